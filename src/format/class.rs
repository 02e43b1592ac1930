//! The files of a course, which can be packed into a copy of the web page.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::natural_key;
use crate::phrases;

/// The tag of the page's element that holds the class.
const OPENING_TAG: &str = r#"<script type="application/json" id="class">"#;

/// The texts that a course is made from.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Class {
    /// What it is called, unless its phrases give it a title.
    pub title: String,
    /// The text of its file of phrases, which is empty if it has none.
    pub phrases: String,
    /// Its pages, in order.
    pub scenes: Vec<PackedScene>,
}

/// One scene of a class, with the name of its file.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PackedScene {
    pub name: String,
    pub ron: String,
}

impl Class {
    /// The class of these `files`, each a name and a text. Its pages go by name, with 2 before 10.
    pub fn of_files(title: String, files: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut class = Self { title, ..Self::default() };
        for (name, text) in files {
            if is_phrase_file(Path::new(&name)) {
                class.phrases = text;
            } else {
                class.scenes.push(PackedScene { name, ron: text });
            }
        }
        class.scenes.sort_by_cached_key(|scene| natural_key(Path::new(&scene.name)));
        class
    }

    /// A copy of `page` that holds this class in place of any other, if it is hitlab's page.
    pub fn packed_into(&self, page: &str) -> Option<String> {
        let (before, rest) = page.split_once(OPENING_TAG)?;
        let after = &rest[rest.find("</script>")?..];
        // Escape every `<`, so that nothing in a scene can end the script element.
        let json = serde_json::to_string(self).ok()?.replace('<', r"\u003c");
        Some([before, OPENING_TAG, &json, after].concat())
    }
}

/// Whether `path` has the name of a course's file of phrases.
pub(crate) fn is_phrase_file(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(phrases::FILE_NAME))
}

/// hitlab's web page in the folder that this program really is in, if it is there.
pub(crate) fn page_beside_program() -> Option<PathBuf> {
    let program = std::env::current_exe().and_then(std::fs::canonicalize).ok()?;
    Some(program.with_file_name("hitlab.html")).filter(|page| page.is_file())
}
