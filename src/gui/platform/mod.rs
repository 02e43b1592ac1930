//! What differs between a desktop and a web page: files, storage, background work and the window.
//!
//! `desktop` and `web` supply the same names, and the rest of the window uses only those.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

use serde::{Deserialize, Serialize};

use crate::format::FileVersion;
use crate::scene::Scene;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use desktop::*;
#[cfg(target_arch = "wasm32")]
pub(super) use web::*;

/// What a file dialog says when it is answered with no name.
const NO_NAME: &str = "Type a name for the file.";

/// What a platform can do, where that changes what the window offers.
pub(super) struct Abilities {
    pub can_quit: bool,
    /// Whether it has folders to look through and save into. If not, a save is a download.
    pub has_folders: bool,
    /// Whether a link can lead to it.
    pub has_address: bool,
    /// Whether it can start another program.
    pub runs_programs: bool,
}

/// How a job stands.
pub(super) enum Poll<T> {
    Busy,
    Done(T),
    Panicked,
}

/// How the system's file dialog ended.
pub(super) enum DialogOutcome {
    Chosen(FileRef),
    Cancelled,
    /// The system has no file dialog.
    Unavailable,
}

/// A scene with changes that are in no file of the user's.
pub(super) struct UnsavedWork {
    pub scene: Scene,
    pub origin: Option<Origin>,
}

/// The file that unsaved work came from. Stored copies rely on these fields.
#[derive(Serialize, Deserialize)]
pub(super) struct Origin {
    pub file: FileRef,
    /// The file's version when it was last read or written, so that a later change is noticed.
    pub version: Option<FileVersion>,
    pub is_foreign: bool,
}

#[cfg(test)]
mod tests {
    use walkdir::WalkDir;

    #[test]
    fn the_rest_of_the_window_uses_nothing_that_only_a_desktop_has() {
        // Forbid grouped imports from `std` too, since they would hide the names below.
        let desktop_only = [
            "std::{",
            "std::fs",
            "std::path",
            "std::thread",
            "std::env",
            "Instant",
            "SystemTime",
            "rfd::",
        ];
        let window = WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/gui")).into_iter();
        for entry in window.filter_entry(|entry| entry.file_name() != "platform") {
            let path = entry.unwrap().into_path();
            if path.is_file() {
                let code = std::fs::read_to_string(&path).unwrap();
                assert_eq!(desktop_only.iter().find(|&name| code.contains(name)), None, "{path:?}");
            }
        }
    }
}
