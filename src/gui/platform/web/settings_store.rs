//! The settings, in the browser's local storage.

use std::fmt;

use super::{Folder, host};

const KEY: &str = "hitlab.settings";

/// The place where the text of the settings is kept between visits.
pub(in crate::gui) struct SettingsStore;

impl SettingsStore {
    pub fn in_folder(_: &Folder) -> Self {
        Self
    }

    /// Its text, which is empty if it has none. Unlike a file, it is always text.
    pub fn read(&self) -> Result<String, String> {
        Ok(host::read(KEY).unwrap_or_default())
    }

    /// Replaces its text, or says why it cannot.
    pub fn write(&self, text: &str) -> Result<(), String> {
        host::write(KEY, text).map_or(Ok(()), Err)
    }

    /// Says whether there is progress that it has failed to store, so that closing the page asks first.
    pub fn set_at_risk(&self, is_at_risk: bool) {
        host::set_at_risk("progress", is_at_risk);
    }

    /// Moves what it holds to a key of its own, and returns that place.
    pub fn set_aside(&self) -> Result<String, String> {
        let mut keys = (1..).map(|number| format!("{KEY}.unread-{number}"));
        let key = keys.find(|key| host::read(key).is_none()).expect("the numbers do not end");
        if let Some(why) = host::write(&key, &self.read()?) {
            return Err(why);
        }
        host::remove(KEY);
        Ok(format!("the key {key}"))
    }
}

/// Where it is, for a message.
impl fmt::Display for SettingsStore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the browser's storage")
    }
}
