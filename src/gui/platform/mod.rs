//! What only a desktop has: paths, threads, clocks, file dialogs and a native window.
//!
//! The rest of the window reaches these only through the names below, so another platform has just
//! this folder to supply.

mod autosaver;
mod browser;
mod file_ref;
mod job;
mod recovery;
mod settings_store;
mod state_dir;
mod system_dialog;
mod window;

pub(super) use autosaver::UnsavedWork;
pub(super) use browser::FileBrowser;
pub(super) use file_ref::{FileRef, Folder, dialog_folder, dropped_file};
pub(super) use job::{Job, Poll};
pub(super) use recovery::{Origin, RecoveryFile};
pub(super) use settings_store::SettingsStore;
pub(super) use state_dir::{StateDir, usual_state_folder};
pub(super) use system_dialog::{DialogOutcome, DialogParent, SystemDialog};
pub(super) use window::run_window;

#[cfg(test)]
mod tests {
    use walkdir::WalkDir;

    #[test]
    fn the_rest_of_the_window_uses_nothing_that_only_a_desktop_has() {
        let desktop_only =
            ["std::fs", "std::path", "std::thread", "std::env", "Instant", "SystemTime", "rfd::"];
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
