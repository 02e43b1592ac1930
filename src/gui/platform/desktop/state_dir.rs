//! The folder in which hitlab keeps recent files and unsaved work between runs.

use std::fs;
use std::path::PathBuf;

use egui::Context;

use super::autosaver::Autosaver;
use super::{FileRef, Folder, RecoveryFile};
use crate::format::write_file;
use crate::gui::platform::UnsavedWork;

const MAX_RECENT: usize = 10;
/// The subfolder that holds the copies of unsaved work.
const RECOVERY_FOLDER: &str = "recovery";

/// The folder of things that outlast a run, which all of a user's windows share.
pub(in crate::gui) struct StateDir {
    folder: PathBuf,
    autosaver: Autosaver,
}

/// The folder that the system sets aside for such things.
pub(in crate::gui) fn usual_state_folder() -> Folder {
    dirs::state_dir()
        .or_else(dirs::data_local_dir)
        .unwrap_or_else(std::env::temp_dir)
        .join("hitlab")
}

impl StateDir {
    /// The state in `folder`, which is made when something is first kept there.
    pub fn new(folder: Folder) -> Self {
        let autosaver = Autosaver::new(folder.join(RECOVERY_FOLDER), None);
        Self { folder, autosaver }
    }

    /// Sets what this window's recovery file is to hold. `None` stands for no unsaved work.
    pub fn autosave(&self, work: Option<UnsavedWork>, ctx: &Context) {
        self.autosaver.set_unsaved(work, ctx);
    }

    /// Why unsaved work has no up-to-date copy, for as long as that is so.
    pub fn autosave_failure(&mut self) -> Option<String> {
        self.autosaver.failure().map(str::to_owned)
    }

    /// Discards this window's recovery file, and goes on with `file`, which was left behind.
    ///
    /// That way there is no moment at which the recovered work has no copy.
    pub fn adopt(&mut self, file: RecoveryFile, ctx: &Context) {
        self.autosave(None, ctx);
        self.autosaver = Autosaver::new(self.folder.join(RECOVERY_FOLDER), Some(file));
    }

    /// The recovery files that no running window has, newest first.
    pub fn left_behind(&self) -> Vec<RecoveryFile> {
        RecoveryFile::left_behind(&self.folder.join(RECOVERY_FOLDER))
    }

    /// The copies of saved scenes that may not have arrived. A desktop knows that a save worked, and keeps none.
    pub fn unconfirmed_downloads(&self) -> Vec<RecoveryFile> {
        Vec::new()
    }

    /// The recent files, newest first. They are read each time, since another window may add one.
    pub fn recent_files(&self) -> Vec<FileRef> {
        self.recent_paths().into_iter().map(FileRef).collect()
    }

    /// Puts `file` at the head of the recent files.
    pub fn note_recent(&self, FileRef(path): &FileRef) {
        let mut paths = self.recent_paths();
        paths.retain(|old| old != path);
        paths.insert(0, path.clone());
        paths.truncate(MAX_RECENT);
        if let Ok(json) = serde_json::to_vec(&paths) {
            // Ignore any failure, since the list of recent files is only a convenience.
            let _ = fs::create_dir_all(&self.folder);
            let _ = write_file(&self.recent_list(), &json);
        }
    }

    /// The recently used files, newest first. A list that cannot be read is empty.
    fn recent_paths(&self) -> Vec<PathBuf> {
        let text = fs::read_to_string(self.recent_list()).unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_default()
    }

    /// The file that lists the recently used files.
    fn recent_list(&self) -> PathBuf {
        self.folder.join("recent.json")
    }
}
