//! Keeping the stored settings up to date, without ever writing over what cannot be read.

use egui::Context;
use serde_json::{Map, Value, json};

use super::platform::SettingsStore;
use super::settings::Settings;
use crate::editor::Notice;

/// The version of the stored form. A later one may only add keys.
const VERSION: u32 = 1;
/// How long the window must keep one size before that is stored.
const STILL_SECONDS: f64 = 0.5;

/// Writes this window's changes of setting to a store that other windows may write to as well.
pub(super) struct SettingsKeeper {
    store: SettingsStore,
    /// This window's settings when they were last read or written.
    stored: Settings,
    /// The window's latest size, and when it took that, in egui's seconds.
    resized: ([f32; 2], f64),
    /// What the user has yet to be told about the store.
    notice: Option<Notice>,
    /// Whether the last write failed, which the user is told only once.
    is_failing: bool,
}

/// The settings in `store`, or the usual ones if it cannot be read.
pub(super) fn read_settings(store: &SettingsStore) -> Settings {
    Settings::from_json(&stored_object(store).unwrap_or_default())
}

/// The object that is in `store`, or why it cannot be read.
fn stored_object(store: &SettingsStore) -> Result<Map<String, Value>, String> {
    let text = store.read()?;
    let text = text.trim_start_matches('\u{FEFF}');
    if text.trim().is_empty() {
        return Ok(Map::new());
    }
    let object: Map<String, Value> =
        serde_json::from_str(text).map_err(|error| error.to_string())?;
    // Refuse progress that cannot be read, which is hours of work. Any other value is soon set again.
    for key in ["completed_lessons", "practice", "records"] {
        if let Some(value) = object.get(key) {
            Settings::check(key, value).map_err(|error| format!("in {key}, {error}"))?;
        }
    }
    Ok(object)
}

impl SettingsKeeper {
    /// A keeper of `store`, and the settings that are in it.
    pub fn open(store: SettingsStore) -> (Self, Settings) {
        let settings = read_settings(&store);
        let mut keeper = Self {
            store,
            resized: (settings.window_size, f64::NEG_INFINITY),
            stored: settings.clone(),
            notice: None,
            is_failing: false,
        };
        keeper.read_or_set_aside();
        (keeper, settings)
    }

    /// Takes what the user has yet to be told about the store.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    /// Stores whichever of `settings` have changed, unless the window is still being resized.
    pub fn update(&mut self, settings: &Settings, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        if settings.window_size != self.resized.0 {
            self.resized = (settings.window_size, now);
        }
        let wait = self.resized.1 + STILL_SECONDS - now;
        if wait > 0.0 {
            ctx.request_repaint_after_secs(wait as f32);
        } else {
            self.store(settings);
        }
    }

    /// Stores whichever of `settings` have changed, and keeps all else that the store has.
    pub fn store(&mut self, settings: &Settings) {
        if *settings == self.stored {
            return;
        }
        let before = std::mem::replace(&mut self.stored, settings.clone());
        let Some(mut object) = self.read_or_set_aside() else { return };
        // Write every setting that is not the default, if the store is empty or has missed a write.
        let before =
            if object.is_empty() || self.is_failing { Settings::default() } else { before };

        let mut merged = settings.clone();
        merged.progress.merge(Settings::from_json(&object).progress, &before.progress);
        let (new, old) = (merged.to_json(), before.to_json());
        for (key, value) in new.as_object().into_iter().flatten() {
            if *value != old[key] {
                object.insert(key.clone(), value.clone());
            }
        }
        object.entry("version").or_insert(json!(VERSION));

        match self.store.write(&format!("{:#}\n", Value::Object(object))) {
            Ok(()) => self.is_failing = false,
            Err(why) => self.report_failure(&why),
        }
        self.store.set_at_risk(self.is_failing && settings.progress.is_begun());
    }

    /// The object in the store. One that cannot be read is set aside first, so that it can be mended.
    ///
    /// There is none if that fails, and the store must then be left alone.
    fn read_or_set_aside(&mut self) -> Option<Map<String, Value>> {
        let why = match stored_object(&self.store) {
            Ok(object) => return Some(object),
            Err(why) => why,
        };
        let unreadable = format!("The settings in {} cannot be read: {why}.", self.store);
        match self.store.set_aside() {
            Ok(place) => {
                self.notice = Some(format!(
                    "{unreadable} They have been moved to {place}, with any progress in the course."
                ));
                Some(Map::new())
            }
            Err(_) => {
                self.report_failure(&unreadable);
                None
            }
        }
    }

    /// Has the user told that nothing is being stored, unless they have been already.
    fn report_failure(&mut self, why: &str) {
        if !self.is_failing {
            self.notice = Some(format!("Your progress and settings are not being kept. {why}"));
        }
        self.is_failing = true;
    }
}
