//! What a desktop has: paths, threads, file dialogs, other programs and a native window.

mod autosaver;
mod browser;
mod file_ref;
mod file_watcher;
mod job;
mod recovery;
mod settings_store;
mod state_dir;
mod system_dialog;
mod window;

use egui::{Key, KeyboardShortcut, Modifiers};

pub(in crate::gui) use browser::FileBrowser;
pub(in crate::gui) use file_ref::{FileRef, Folder, dialog_folder, dropped_file, written_notice};
pub(in crate::gui) use file_watcher::FileWatcher;
pub(in crate::gui) use job::Job;
pub(in crate::gui) use recovery::RecoveryFile;
pub(in crate::gui) use settings_store::SettingsStore;
pub(in crate::gui) use state_dir::{StateDir, usual_state_folder};
pub(in crate::gui) use system_dialog::{DialogParent, SystemDialog};
pub(in crate::gui) use window::run_window;

use super::Abilities;
use crate::format::{Class, page_beside_program};
use crate::verify::{
    ErrorSink, Program, ProgramSetup, ProtocolError, Respondent, stop_programs_on_signal,
};

/// The font of the icons.
pub(in crate::gui) const ICON_FONT: &[u8] = lucide_icons::LUCIDE_FONT_BYTES;

pub(in crate::gui) const ABILITIES: Abilities =
    Abilities { can_quit: true, has_folders: true, has_address: false, runs_programs: true };

/// Starts the program under test, and sends each line of its standard error to `errors`.
pub(in crate::gui) fn start_program(
    setup: &ProgramSetup,
    errors: ErrorSink,
) -> Result<Box<dyn Respondent>, ProtocolError> {
    stop_programs_on_signal();
    Ok(Box::new(Program::start(setup, Some(errors))?))
}

/// The folder in which the program under test is started.
pub(in crate::gui) fn working_folder() -> String {
    std::env::current_dir().unwrap_or_default().display().to_string()
}

/// The key that stands in for `shortcut`. On a desktop, every key is the window's own.
pub(in crate::gui) fn usable_shortcut(shortcut: (Modifiers, Key)) -> (Modifiers, Key) {
    shortcut
}

/// Keeps the keys of this table for the window. On a desktop, nothing else would take them.
pub(in crate::gui) fn claim_keys(_: impl Iterator<Item = (String, KeyboardShortcut)>) {}

/// Says which action a key has just asked for. Only a page has anyone to tell.
pub(in crate::gui) fn note_key(_: &str) {}

/// The address that links start with. A window has none.
pub(in crate::gui) fn address() -> String {
    String::new()
}

/// What follows the `#` of a link that has just been followed. None leads to a window.
pub(in crate::gui) fn take_fragment() -> Option<String> {
    None
}

/// Sets what follows the `#` of the address. A window has no address to keep it in.
pub(in crate::gui) fn note_fragment(_: &str) {}

/// The class that is packed into the program, which is empty, since only a page can hold one.
pub(in crate::gui) fn packed_class() -> Result<Class, String> {
    Ok(Class::default())
}

/// The text of hitlab's web page, to pack a class into, or why there is none.
pub(in crate::gui) fn own_page() -> Result<String, String> {
    let missing = "A class is a copy of hitlab.html, and there is none beside this program. Put it there, or open it in a browser and pack the class in that.";
    FileRef::new(page_beside_program().ok_or(missing)?).text()
}

/// What follows the `#` of the address, if that is a live figure's. None leads to a window.
pub(in crate::gui) fn figure_fragment() -> Option<String> {
    None
}

/// What the user should be told at the start. On a desktop, trouble is told when it comes.
pub(in crate::gui) fn opening_warning() -> Option<String> {
    None
}

/// The warning that the app is in a frame whose storage may not last. A window is in none.
pub(in crate::gui) fn frame_warning() -> Option<String> {
    None
}

/// Opens the app outside its frame, which only a page can be in.
pub(in crate::gui) fn open_in_own_tab() {}

/// The names of saved scenes that may not have arrived. A desktop knows whether a save has worked.
pub(in crate::gui) fn downloads_in_doubt() -> Vec<String> {
    Vec::new()
}

/// Lets go of the copies of downloads, of which a desktop has none.
pub(in crate::gui) fn confirm_downloads() {}

/// Whether the pointer is a finger, in a frame with no touch event. A desktop sends the two together.
pub(in crate::gui) fn is_finger_in_use() -> bool {
    false
}

/// Whether the user has left full screen by a key that the window never saw. A desktop passes every key on.
pub(in crate::gui) fn take_left_fullscreen() -> bool {
    false
}
