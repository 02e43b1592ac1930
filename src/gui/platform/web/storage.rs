//! The unsaved work, in the browser's local storage.

use std::cell::RefCell;
use std::fmt::Display;
use std::time::Duration;

use egui::Context;
use serde::{Deserialize, Serialize};
use web_time::SystemTime;

use super::{FileRef, Folder, host};
use crate::format::{from_ron, to_ron};
use crate::gui::platform::{Origin, UnsavedWork};
use crate::scene::Scene;

/// What stands for the key of the copy of a download, which is not in the local storage.
const DOWNLOAD_KEY: &str = "hitlab.download";
/// The most vertices and edges that are copied. Browsers store about 5 MB for a site.
const MAX_COPIED_PARTS: usize = 40_000;

thread_local! {
    /// The unsaved scene, which may be too large to store, for the page to rescue if the app stops.
    static UNSAVED: RefCell<Option<Scene>> = const { RefCell::new(None) };
}

/// Unsaved work as it is stored. Stored copies rely on these fields.
#[derive(Default, Serialize, Deserialize)]
struct StoredWork {
    /// When it was stored, in seconds since 1970.
    time: u64,
    origin: Option<Origin>,
    ron: String,
}

/// The place for things that outlast a visit.
pub(in crate::gui) fn usual_state_folder() -> Folder {
    Folder
}

/// What to tell the user, if the browser lets the page store nothing.
pub(super) fn failure() -> Option<String> {
    const TRIAL_KEY: &str = "hitlab.trial";
    let why = host::write(TRIAL_KEY, "");
    host::remove(TRIAL_KEY);
    why.map(|why| {
        format!(
            "Your progress, settings and unsaved work will be lost when this page closes. {why}"
        )
    })
}

/// The RON of the unsaved scene, if there is one.
pub(super) fn unsaved_ron() -> Option<String> {
    UNSAVED.with_borrow(|scene| scene.as_ref().map(to_ron))
}

/// Keeps a copy of a scene's `ron`, which is being downloaded as `name`, until the user confirms that.
///
/// A page is not told whether a download was cancelled or forbidden, so the scene is still at risk.
pub(super) fn doubt_download(name: &str, ron: String) {
    if let Ok(text) = serde_json::to_string(&StoredWork { time: now(), origin: None, ron }) {
        host::keep_download(name, &text);
    }
}

/// The text to store for `scene`, unless that is too large.
fn stored_text(scene: &Scene, origin: Option<Origin>) -> Option<String> {
    if scene.part_count() > MAX_COPIED_PARTS {
        return None;
    }
    serde_json::to_string(&StoredWork { time: now(), origin, ron: to_ron(scene) }).ok()
}

/// The present time, in seconds since 1970.
fn now() -> u64 {
    SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs()
}

/// The unsaved work that an earlier visit left.
pub(in crate::gui) struct RecoveryFile {
    key: String,
    text: String,
}

impl RecoveryFile {
    /// What it holds. A copy that is damaged holds no scene.
    fn work(&self) -> StoredWork {
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    /// Reads the work that it holds, and the file that the work came from, if it names one.
    ///
    /// The error says where the copy is, and what is wrong with it.
    pub fn load(&self) -> Result<(Scene, Option<Origin>), String> {
        let failed = |why: &dyn Display| format!("{} in the browser's storage: {why}", self.key);
        let work: StoredWork = serde_json::from_str(&self.text).map_err(|error| failed(&error))?;
        Ok((from_ron(&work.ron).map_err(|error| failed(&error))?, work.origin))
    }

    /// A few words on where it comes from.
    pub fn provenance(&self) -> Option<&'static str> {
        Some(if self.key == DOWNLOAD_KEY {
            "A save that may not have arrived"
        } else if host::is_own_work(&self.key) {
            "From this tab"
        } else {
            "From another tab or visit"
        })
    }

    pub fn size(&self) -> u64 {
        self.text.len() as u64
    }

    /// How long ago the work was stored.
    pub fn age(&self) -> Duration {
        Duration::from_secs(now().saturating_sub(self.work().time))
    }

    /// Deletes the work that it holds.
    pub fn clear(&self) {
        if self.key == DOWNLOAD_KEY {
            host::drop_download(&self.text);
        } else {
            host::remove(&self.key);
        }
    }
}

/// This tab's part of the storage.
pub(in crate::gui) struct StateDir {
    /// Why the last attempt to copy the unsaved work failed, if it did.
    failure: RefCell<Option<String>>,
}

impl StateDir {
    pub fn new(_: Folder) -> Self {
        Self { failure: RefCell::default() }
    }

    /// Stores this tab's unsaved work at once. `None` stands for no unsaved work.
    pub fn autosave(&self, work: Option<UnsavedWork>, _: &Context) {
        // Keep the work marked as at risk even if it is stored, since a private window throws its storage away.
        host::set_at_risk("work", work.is_some());
        UNSAVED.set(work.as_ref().map(|work| work.scene.clone()));
        let failure = match work.map(|work| stored_text(&work.scene, work.origin)) {
            None => host::keep_work(None),
            Some(None) => Some("The scene is too large for the browser's storage.".to_owned()),
            Some(text) => host::keep_work(text),
        };
        self.failure.replace(failure);
    }

    /// Why unsaved work has no up-to-date copy, for as long as that is so.
    pub fn autosave_failure(&mut self) -> Option<String> {
        self.failure.borrow().clone()
    }

    /// Makes the work in `file` this tab's own.
    pub fn adopt(&mut self, file: RecoveryFile, _: &Context) {
        // Clear the old copy before storing the new, since there may be no room for both.
        file.clear();
        host::keep_work(Some(file.text));
    }

    /// The unsaved work that no open tab has, with this tab's own first.
    pub fn left_behind(&self) -> Vec<RecoveryFile> {
        let keys = host::work_left_behind().into_iter();
        keys.filter_map(|key| Some(RecoveryFile { text: host::read(&key)?, key })).collect()
    }

    /// The copies of the saved scenes whose downloads may never have arrived, newest first.
    pub fn unconfirmed_downloads(&self) -> Vec<RecoveryFile> {
        let texts = host::download_texts().into_iter().rev();
        texts.map(|text| RecoveryFile { text, key: DOWNLOAD_KEY.to_owned() }).collect()
    }

    /// The recent files. A page cannot open a file again by itself, so it lists none.
    pub fn recent_files(&self) -> Vec<FileRef> {
        Vec::new()
    }

    pub fn note_recent(&self, _: &FileRef) {}
}
