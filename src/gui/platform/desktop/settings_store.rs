//! The file that holds the settings.

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use crate::format::write_file;

/// The place where the text of the settings is kept between runs.
pub(in crate::gui) struct SettingsStore(PathBuf);

impl SettingsStore {
    /// The store in the state `folder`, which is made when something is first written.
    pub fn in_folder(folder: &Path) -> Self {
        Self(folder.join("settings.json"))
    }

    /// Its text, which is empty if it has none, or why it cannot be read.
    pub fn read(&self) -> Result<String, String> {
        match fs::read_to_string(&self.0) {
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                Ok(String::new())
            }
            result => result.map_err(|error| error.to_string()),
        }
    }

    /// Replaces its text, or says why it cannot.
    pub fn write(&self, text: &str) -> Result<(), String> {
        if let Some(folder) = self.0.parent() {
            fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        }
        write_file(&self.0, text.as_bytes()).map_err(|error| error.to_string())
    }

    /// Says whether there is progress that it has failed to store. Only a page asks about that on closing.
    pub fn set_at_risk(&self, _: bool) {}

    /// Moves what it holds to a place of its own, and returns that place.
    pub fn set_aside(&self) -> Result<String, String> {
        let mut places = (1..).map(|number| self.0.with_extension(format!("unread-{number}.json")));
        let place = places.find(|place| !place.exists()).expect("the numbers do not end");
        fs::rename(&self.0, &place).map_err(|error| error.to_string())?;
        Ok(place.display().to_string())
    }
}

/// Where it is, for a message.
impl fmt::Display for SettingsStore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}
