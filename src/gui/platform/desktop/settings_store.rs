//! The file that holds the settings.

use std::fs;
use std::path::{Path, PathBuf};

use crate::format::write_file;

/// The place where the text of the settings is kept between runs.
pub(in crate::gui) struct SettingsStore(PathBuf);

impl SettingsStore {
    /// The store in the state `folder`, which is made when something is first written.
    pub fn in_folder(folder: &Path) -> Self {
        Self(folder.join("settings.json"))
    }

    /// Its text, which is empty if it has none or cannot be read.
    pub fn read(&self) -> String {
        fs::read_to_string(&self.0).unwrap_or_default()
    }

    /// Replaces its text. Settings are a convenience, so a failure is no reason to trouble anyone.
    pub fn write(&self, text: &str) {
        if self.0.parent().is_some_and(|folder| fs::create_dir_all(folder).is_ok()) {
            let _ = write_file(&self.0, text.as_bytes());
        }
    }
}
