//! What a web page has: downloads, the browser's storage, one thread and a canvas.
//!
//! The scripts in `page` are the browser's side, and [`host`] lists what it offers.

mod bridge;
mod dialogs;
mod file_ref;
mod host;
mod job;
mod keys;
mod mirror;
mod settings_store;
mod storage;
mod wheel;
mod window;

pub(in crate::gui) use dialogs::{DialogParent, FileBrowser, SystemDialog};
pub(in crate::gui) use file_ref::{
    FileRef, FileWatcher, Folder, dialog_folder, dropped_file, written_notice,
};
pub(in crate::gui) use host::{
    address, confirm_downloads, downloads_in_doubt, figure_fragment, is_finger_in_use,
    note_fragment, note_key, open_in_own_tab, take_fragment, take_left_fullscreen,
};
pub(in crate::gui) use job::Job;
pub(in crate::gui) use keys::{claim_keys, usable_shortcut};
pub(in crate::gui) use settings_store::SettingsStore;
pub(in crate::gui) use storage::{RecoveryFile, StateDir, usual_state_folder};
pub(in crate::gui) use window::run_window;

use super::Abilities;
use crate::format::Class;
use crate::verify::{ErrorSink, ProgramSetup, ProtocolError, Respondent};

/// The font of the icons, cut down to those that are used.
pub(in crate::gui) const ICON_FONT: &[u8] = include_bytes!(env!(
    "HITLAB_ICON_FONT",
    "Build the page with .ci/page, which makes the font of its icons."
));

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

/// What the user should be told at the start, if anything.
pub(in crate::gui) fn opening_warning() -> Option<String> {
    storage::failure()
}

/// The class that is packed into the page, which may be empty, or why it cannot be read.
pub(in crate::gui) fn packed_class() -> Result<Class, String> {
    serde_json::from_str(&host::packed_class())
        .map_err(|error| format!("The scenes in this page are damaged: {error}"))
}

/// The text of this page, to pack a class into.
pub(in crate::gui) fn own_page() -> Result<String, String> {
    Ok(host::own_page())
}

/// The warning that the page is in a frame whose storage may not last, if it is.
pub(in crate::gui) fn frame_warning() -> Option<String> {
    let warning =
        "Inside another site's page, the browser may not keep your progress or your work.";
    host::is_in_another_site().then(|| warning.to_owned())
}
