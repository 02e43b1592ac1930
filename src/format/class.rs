//! A teacher's scenes, packed into a copy of the web page.

use serde::{Deserialize, Serialize};

/// The tag of the page's element that holds the class.
const OPENING_TAG: &str = r#"<script type="application/json" id="class">"#;

/// The scenes of a page, in the order in which it steps through them.
#[derive(Serialize, Deserialize)]
pub(crate) struct Class {
    pub scenes: Vec<PackedScene>,
}

/// One scene of a class, with a file name that no other has.
#[derive(Serialize, Deserialize)]
pub(crate) struct PackedScene {
    pub name: String,
    pub ron: String,
}

impl Class {
    /// A copy of `page` that holds this class in place of any other, if it is hitlab's page.
    pub fn packed_into(&self, page: &str) -> Option<String> {
        let (before, rest) = page.split_once(OPENING_TAG)?;
        let after = &rest[rest.find("</script>")?..];
        // Escape every `<`, so that nothing in a scene can end the script element.
        let json = serde_json::to_string(self).ok()?.replace('<', r"\u003c");
        Some([before, OPENING_TAG, &json, after].concat())
    }

    /// The class whose element has this text, or why it cannot be read.
    #[cfg(target_arch = "wasm32")]
    pub fn from_json(json: &str) -> Result<Self, String> {
        serde_json::from_str(json)
            .map_err(|error| format!("The scenes in this page are damaged: {error}"))
    }
}
