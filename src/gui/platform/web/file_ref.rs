//! Files in a page: read from bytes that the browser hands over, and written as downloads.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use egui::Context;
use serde::{Deserialize, Serialize};

use super::host::{self, Upload};
use super::storage;
use crate::figure::{Figure, ImageFormat};
use crate::format::{self, Class, FileError, FileVersion, Opened};
use crate::scene::Scene;
use crate::text::printable;

/// The class that is packed into the page, or why it cannot be read.
static CLASS: LazyLock<Result<Vec<FileRef>, String>> = LazyLock::new(|| {
    let scenes = Class::from_json(&host::packed_class())?.scenes.into_iter();
    Ok(scenes
        .map(|scene| FileRef { name: scene.name, bytes: Some(scene.ron.into_bytes().into()) })
        .collect())
});

/// A file that has been handed to the page, or a name to download one under.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::gui) struct FileRef {
    name: String,
    #[serde(skip)]
    bytes: Option<Arc<[u8]>>,
}

/// A place that holds files. A page has none to choose from.
pub struct Folder;

impl FileRef {
    pub fn new(path: PathBuf) -> Self {
        Self { name: path.to_string_lossy().into_owned(), bytes: None }
    }

    /// The file of a finished `upload`, unless that was cancelled.
    pub(super) fn uploaded(upload: &Upload) -> Option<Self> {
        Some(Self { name: upload.name()?, bytes: upload.bytes().map(Arc::from) })
    }

    pub fn absolute(self) -> Self {
        self
    }

    /// The same name, with `extension` added unless it already ends in that.
    pub fn ending_in(self, extension: &str) -> Self {
        if format::has_extension(self.path(), extension) {
            self
        } else {
            Self { name: format!("{}.{extension}", self.name), ..self }
        }
    }

    fn path(&self) -> &Path {
        Path::new(&self.name)
    }

    /// The file's name, safe to show.
    pub fn name(&self) -> String {
        printable(&self.name)
    }

    /// The file's name without its extension.
    pub fn stem(&self) -> String {
        self.path().file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether a write would replace a file. A download never does.
    pub fn exists(&self) -> bool {
        false
    }

    /// Whether a write to one would change the other. A download changes nothing.
    pub fn is_same_as(&self, _: &Self) -> bool {
        false
    }

    pub fn size(&self) -> u64 {
        self.bytes.as_ref().map_or(0, |bytes| bytes.len() as u64)
    }

    /// The file's present version, which a page cannot know.
    pub fn version(&self) -> Option<FileVersion> {
        None
    }

    /// Reads the file, in whichever format it is.
    pub fn open(&self) -> Result<Opened, FileError> {
        let opened = format::open_bytes(self.path(), self.bytes.as_deref())?;
        // Report no comments, since a save in the page is a download and leaves the file itself alone.
        Ok(Opened { has_comments: false, ..opened })
    }

    /// Downloads `scene`.
    pub fn save_scene(&self, scene: &Scene) -> Result<(), FileError> {
        let ron = format::to_ron(scene);
        self.write(ron.as_bytes())?;
        storage::doubt_download(&self.name(), ron);
        Ok(())
    }

    /// Downloads `bytes`.
    pub fn write(&self, bytes: &[u8]) -> Result<(), FileError> {
        host::download(&self.name, bytes);
        Ok(())
    }

    /// Downloads `figure` in this `format`. The browser makes a PNG, which keeps the page small.
    pub fn write_figure(&self, figure: &Figure, format: ImageFormat) -> Result<(), String> {
        match format {
            ImageFormat::Svg => host::download(&self.name, figure.to_svg().as_bytes()),
            ImageFormat::Png => host::download_as_png(&self.name, &figure.to_outlined_svg()),
        }
        Ok(())
    }

    /// Its index among the scenes of the page's class, if it is one, and not an upload of the same name.
    pub fn index_in_class(&self) -> Option<usize> {
        let is_this = |file: &Self| match (&file.bytes, &self.bytes) {
            (Some(theirs), Some(ours)) => Arc::ptr_eq(theirs, ours),
            // Match restored work by name, which is all that it has of its file.
            _ => file.name == self.name,
        };
        CLASS.as_deref().unwrap_or_default().iter().position(is_this)
    }

    /// The scenes of the page's class that come before it and after it, if it is one of them.
    pub fn scenes_beside(&self) -> (Vec<Self>, Vec<Self>) {
        let class = CLASS.as_deref().unwrap_or_default();
        match self.index_in_class() {
            Some(index) => (class[..index].to_vec(), class[index + 1..].to_vec()),
            None => (Vec::new(), Vec::new()),
        }
    }
}

impl fmt::Display for FileRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

/// The scene with this `index` in the class that is packed into the page, if there is one.
pub(in crate::gui) fn packed_scene(index: usize) -> Option<FileRef> {
    CLASS.as_ref().ok()?.get(index).cloned()
}

/// Why the page's class cannot be read, if it cannot.
pub(super) fn class_failure() -> Option<String> {
    CLASS.as_ref().err().cloned()
}

/// A file that has been dropped on the page, if one has.
pub(in crate::gui) fn dropped_file(_: &Context) -> Option<FileRef> {
    FileRef::uploaded(&host::take_dropped()?)
}

/// Where a file dialog should start, which is the browser's business.
pub(in crate::gui) fn dialog_folder(_: Option<&FileRef>) -> Folder {
    Folder
}

/// The notice that `file` has been written. All that a page can know is that it was sent.
pub(in crate::gui) fn written_notice(_what_was_done: &str, file: &FileRef) -> String {
    let advice =
        if host::is_framed() { ". If nothing arrived, open this page in its own tab." } else { "" };
    format!("Sent {file} to your downloads{advice}")
}
