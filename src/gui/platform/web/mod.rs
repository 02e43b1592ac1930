//! What a web page has: downloads, the browser's storage, one thread and a canvas.
//!
//! The scripts in `page` are the browser's side, and [`host`] lists what it offers.

mod bridge;
mod dialogs;
mod file_ref;
mod host;
mod job;
mod settings_store;
mod storage;
mod window;

use egui::{Key, Modifiers};

pub(in crate::gui) use {
    dialogs::{DialogParent, FileBrowser, SystemDialog},
    file_ref::{FileRef, Folder, dialog_folder, dropped_file, first_packed_scene, written_notice},
    host::{address, is_finger_in_use, note_lesson, take_fragment},
    job::Job,
    settings_store::SettingsStore,
    storage::{RecoveryFile, StateDir, usual_state_folder},
    window::run_window,
};

use super::Abilities;
use crate::verify::{ErrorSink, ProgramSetup, ProtocolError, Respondent};

pub(in crate::gui) const ABILITIES: Abilities =
    Abilities { can_quit: false, has_folders: false, has_address: true, runs_programs: false };

/// Refuses to start the program under test, which a page cannot do.
pub(in crate::gui) fn start_program(
    _: &ProgramSetup,
    _: ErrorSink,
) -> Result<Box<dyn Respondent>, ProtocolError> {
    Err(ProtocolError::CannotStart("a program".into(), std::io::ErrorKind::Unsupported.into()))
}

/// The folder in which the program under test is started. A page has neither.
pub(in crate::gui) fn working_folder() -> String {
    String::new()
}

/// The key that stands in for `shortcut`, if the browser keeps that for a new window or a reload.
pub(in crate::gui) fn usable_shortcut(shortcut: (Modifiers, Key)) -> (Modifiers, Key) {
    match shortcut {
        (Modifiers::COMMAND, key @ (Key::N | Key::R)) => (Modifiers::ALT, key),
        (_, Key::F5) => (Modifiers::ALT, Key::P),
        _ => shortcut,
    }
}

/// What the user should be told at the start, if anything.
pub(in crate::gui) fn opening_warning() -> Option<String> {
    file_ref::class_failure().or_else(storage::failure)
}
