//! Files in a page: read from bytes that the browser hands over, and written as downloads.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;
use serde::{Deserialize, Serialize};

use super::host::{self, Upload};
use super::storage;
use crate::figure::{Figure, ImageFormat};
use crate::format::{self, FileError, FileVersion, Opened, WrittenText};
use crate::scene::Scene;
use crate::text::printable;

/// A file that has been handed to the page, or a name to download one under.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::gui) struct FileRef {
    name: String,
    #[serde(skip)]
    bytes: Option<Arc<[u8]>>,
    /// The other files that were chosen with it.
    #[serde(skip)]
    others: Vec<Self>,
}

/// A place that holds files. A page has none to choose from.
pub struct Folder;

impl FileRef {
    pub fn new(path: PathBuf) -> Self {
        Self { name: path.to_string_lossy().into_owned(), bytes: None, others: Vec::new() }
    }

    /// The file of a finished `upload`, unless that was cancelled.
    pub(super) fn uploaded(upload: &Upload) -> Option<Self> {
        let others = upload.others().iter().filter_map(Self::uploaded).collect();
        Some(Self { name: upload.name()?, bytes: upload.bytes().map(Arc::from), others })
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
        format::open_bytes(self.path(), self.bytes.as_deref())
    }

    /// The file's text, which a page cannot read again.
    pub fn written_text(&self) -> Option<WrittenText> {
        None
    }

    /// Downloads `scene`, as a change to any text that it was `written` in.
    pub fn save_scene(
        &self,
        scene: &Scene,
        written: Option<&WrittenText>,
    ) -> Result<(), FileError> {
        let ron = written
            .and_then(|written| written.changed_to(scene).ok())
            .unwrap_or_else(|| format::to_ron(scene));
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

    /// Whether its extension is `wanted`, in any letter case.
    pub fn has_extension(&self, wanted: &str) -> bool {
        format::has_extension(self.path(), wanted)
    }

    /// Whether it has the name of a course's file of phrases.
    pub fn holds_phrases(&self) -> bool {
        format::is_phrase_file(self.path())
    }

    /// Reads the file as text, or says why it cannot.
    pub fn text(&self) -> Result<String, String> {
        let bytes = self
            .bytes
            .as_deref()
            .ok_or_else(|| format!("{self}: the browser could not read it"))?;
        format::text_of(self.path(), bytes.to_vec()).map_err(|error| error.to_string())
    }

    /// Whether it is a folder, which a page is never handed.
    pub fn is_folder(&self) -> bool {
        false
    }

    /// The name of its folder, which a page is not told.
    pub fn folder_name(&self) -> String {
        String::new()
    }

    /// The files that are read with it, when a whole class is: itself, and those that were chosen with it.
    pub fn companions(&self) -> Vec<Self> {
        [Self { others: Vec::new(), ..self.clone() }]
            .into_iter()
            .chain(self.others.clone())
            .collect()
    }

    /// The scenes in its folder and beneath it, which a page cannot see.
    pub fn scenes_beneath(&self) -> Vec<(String, Self)> {
        Vec::new()
    }

    /// Whether `file` is in its folder, which a page is not told.
    pub fn holds(&self, _file: &Self) -> bool {
        false
    }

    /// The other scene files in its folder, which a page cannot see.
    pub fn scenes_beside(&self) -> (Vec<Self>, Vec<Self>) {
        (Vec::new(), Vec::new())
    }
}

impl fmt::Display for FileRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

/// Would notice that a file has changed, but a page has only a copy of it.
pub(in crate::gui) struct FileWatcher;

impl FileWatcher {
    pub fn new(_: &FileRef, _: &Context) -> Self {
        Self
    }

    pub fn take_change(&self) -> bool {
        false
    }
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
