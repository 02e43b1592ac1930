//! Files on a disk, by their paths.

use std::fmt;
use std::path::{Path, PathBuf};

use egui::Context;
use serde::{Deserialize, Serialize};

use crate::figure::{Figure, ImageFormat};
use crate::format::{self, FileError, FileVersion, Opened, WrittenText};
use crate::scene::Scene;
use crate::text::printable;

/// A file that the window can read or write. It need not exist yet.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::gui) struct FileRef(pub(super) PathBuf);

/// A place that holds files.
pub(in crate::gui) type Folder = PathBuf;

impl FileRef {
    pub fn new(path: PathBuf) -> Self {
        Self(path)
    }

    /// The same file by a path that does not depend on the current folder.
    pub fn absolute(self) -> Self {
        std::path::absolute(&self.0).map_or(self, Self)
    }

    /// The same file name, with `extension` added unless it already ends in that.
    pub fn ending_in(self, extension: &str) -> Self {
        if format::has_extension(&self.0, extension) {
            self
        } else {
            Self(self.0.with_added_extension(extension))
        }
    }

    /// The file's name without its folder, safe to show.
    pub fn name(&self) -> String {
        printable(&self.0.file_name().unwrap_or(self.0.as_os_str()).to_string_lossy())
    }

    /// The file's name without its folder or its extension.
    pub fn stem(&self) -> String {
        self.0.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn exists(&self) -> bool {
        self.0.exists()
    }

    /// Whether both exist and are one file, even if they were reached by different links.
    pub fn is_same_as(&self, other: &Self) -> bool {
        format::is_same_file(&self.0, &other.0)
    }

    /// The size in bytes, or 0 if that is not known.
    pub fn size(&self) -> u64 {
        format::size_of_file(&self.0)
    }

    /// The file's present version, if it exists.
    pub fn version(&self) -> Option<FileVersion> {
        FileVersion::of(&self.0)
    }

    /// Reads the file, in whichever format it is.
    pub fn open(&self) -> Result<Opened, FileError> {
        format::open(&self.0)
    }

    /// The file's text, if it is a scene.
    pub fn written_text(&self) -> Option<WrittenText> {
        WrittenText::read(&self.0)
    }

    /// Writes `scene` to the file, all at once or not at all, as a change to any text that it was `written` in.
    pub fn save_scene(
        &self,
        scene: &Scene,
        written: Option<&WrittenText>,
    ) -> Result<(), FileError> {
        match written {
            Some(written) => written.save_with(scene, &self.0),
            None => format::save(scene, &self.0),
        }
    }

    /// Writes `bytes` to the file, all at once or not at all.
    pub fn write(&self, bytes: &[u8]) -> Result<(), FileError> {
        format::write_file(&self.0, bytes)
    }

    /// Writes `figure` to the file in this `format`, or says why it cannot.
    pub fn write_figure(&self, figure: &Figure, format: ImageFormat) -> Result<(), String> {
        self.write(&figure.to_bytes(format)?).map_err(|error| error.to_string())
    }

    /// Whether its extension is `wanted`, in any letter case.
    pub fn has_extension(&self, wanted: &str) -> bool {
        format::has_extension(&self.0, wanted)
    }

    /// Whether it has the name of a course's file of phrases.
    pub fn holds_phrases(&self) -> bool {
        format::is_phrase_file(&self.0)
    }

    /// Reads the file as text, or says why it cannot.
    pub fn text(&self) -> Result<String, String> {
        format::load_text(&self.0).map_err(|error| error.to_string())
    }

    pub fn is_folder(&self) -> bool {
        self.0.is_dir()
    }

    /// The folder that it is, or else the one that it is in.
    fn folder(&self) -> PathBuf {
        let path = self.0.canonicalize().unwrap_or_else(|_| self.clone().absolute().0);
        if path.is_dir() { path } else { self.clone().absolute().0.with_file_name("") }
    }

    /// The name of that folder.
    pub fn folder_name(&self) -> String {
        Self(self.folder()).name()
    }

    /// The files that are read with it, when a whole class is: all of those in that folder.
    pub fn companions(&self) -> Vec<Self> {
        format::files_directly_in(&self.folder()).into_iter().map(Self).collect()
    }

    /// The scenes that `hitlab check` finds in that folder and beneath it, each with its path from there.
    pub fn scenes_beneath(&self) -> Vec<(String, Self)> {
        let folder = self.folder();
        let mut files: Vec<_> = format::test_files(&folder)
            .flatten()
            .filter(|file| !format::is_phrase_file(file))
            .collect();
        files.sort_by_cached_key(|file| {
            (file.parent().map(Path::to_owned), format::natural_key(file))
        });
        let named = |file: PathBuf| {
            (printable(&file.strip_prefix(&folder).unwrap_or(&file).to_string_lossy()), Self(file))
        };
        files.into_iter().map(named).collect()
    }

    /// Whether `file` is in that folder or beneath it.
    pub fn holds(&self, file: &Self) -> bool {
        file.0.canonicalize().is_ok_and(|path| path.starts_with(self.folder()))
    }

    /// The other scene files in its folder, in order: those before it, and those after it.
    pub fn scenes_beside(&self) -> (Vec<Self>, Vec<Self>) {
        let (before, after) = format::scenes_beside(&self.0);
        (before.into_iter().map(Self).collect(), after.into_iter().map(Self).collect())
    }
}

/// The whole path.
impl fmt::Display for FileRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}

/// The file that was dropped on the window in this frame, if one was.
pub(in crate::gui) fn dropped_file(ctx: &Context) -> Option<FileRef> {
    ctx.input(|input| Some(FileRef(input.raw.dropped_files.first()?.path().to_owned())))
}

/// Where a file dialog should start: beside the `open` file if there is one, or else where we are.
pub(in crate::gui) fn dialog_folder(open: Option<&FileRef>) -> Folder {
    match open.and_then(|file| file.0.parent()).filter(|folder| Path::is_dir(folder)) {
        Some(folder) => folder.to_owned(),
        None => std::env::current_dir().unwrap_or_else(|_| std::env::temp_dir()),
    }
}

/// The notice that `file` has been written, which starts with `what_was_done`.
pub(in crate::gui) fn written_notice(what_was_done: &str, file: &FileRef) -> String {
    format!("{what_was_done} {file}")
}
