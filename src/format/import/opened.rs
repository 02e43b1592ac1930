//! A scene as it comes out of a file.

use std::path::PathBuf;

use super::open;
use crate::format::{FileError, FileVersion, WrittenText, folder};
use crate::scene::Scene;

/// A scene that has just been read, with what there is to say about the reading.
pub struct Opened {
    pub(crate) scene: Scene,
    /// The file, or an empty path for text that was pasted.
    pub(crate) path: PathBuf,
    /// The file's version from just before it was read.
    pub(crate) version: Option<FileVersion>,
    /// Whether it was anything but a plain scene file, and so must never be saved over.
    pub(crate) is_foreign: bool,
    /// The text of a scene file, whose comments and layout a save keeps.
    pub(crate) written: Option<WrittenText>,
    /// What was left out or changed on the way in.
    pub(crate) remarks: Vec<String>,
}

impl Opened {
    /// A scene that was read from hitlab's own format.
    pub(super) fn native(scene: Scene) -> Self {
        Self { is_foreign: false, ..Self::imported(scene, Vec::new()) }
    }

    /// A scene that was read from some other format.
    pub(super) fn imported(scene: Scene, remarks: Vec<String>) -> Self {
        Self {
            scene,
            path: PathBuf::new(),
            version: None,
            is_foreign: true,
            written: None,
            remarks,
        }
    }
}

/// The file that a window starts on: already read if it is small, or a path to read later if it is
/// large.
pub enum Opening {
    /// A small one is read first, so that a bad one is an error on the terminal.
    Done(Box<Opened>),
    /// A large one, or the folder of a course, is left to the window, which shows the progress.
    Later(PathBuf),
}

impl Opening {
    /// Reads the file at `path` now if it is small, and otherwise leaves it for later.
    pub(crate) fn of(path: PathBuf) -> Result<Self, FileError> {
        if path.is_dir() || folder::is_large(folder::size_of_file(&path)) {
            return Ok(Self::Later(path));
        }
        open(&path).map(|opened| Self::Done(Box::new(opened)))
    }
}

impl From<(Scene, PathBuf)> for Opening {
    fn from((scene, path): (Scene, PathBuf)) -> Self {
        Self::Done(Box::new(Opened {
            version: FileVersion::of(&path),
            path,
            ..Opened::native(scene)
        }))
    }
}
