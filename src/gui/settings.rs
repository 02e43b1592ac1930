//! The user's choices and progress that survive a restart, and their stored form.

use egui::{Context, ThemePreference};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::teach::{Language, Progress};

/// A [`ThemePreference`] as it is stored.
#[derive(Serialize, Deserialize)]
#[serde(remote = "ThemePreference", rename_all = "lowercase")]
enum StoredTheme {
    System,
    Light,
    Dark,
}

/// What is kept from one run to the next, other than files. The names of the fields are the stored keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    #[serde(with = "StoredTheme")]
    pub theme: ThemePreference,
    /// How much everything is enlarged.
    pub text_size: f32,
    /// The window's width and height inside its frame, in the system's logical pixels.
    pub window_size: [f32; 2],
    #[serde(rename = "maximized")]
    pub is_maximized: bool,
    /// Whether a wheel pans, for systems on which a trackpad looks like a wheel.
    pub scroll_pans: bool,
    #[serde(rename = "welcome_dismissed")]
    pub is_welcome_dismissed: bool,
    /// The language that code is shown in.
    pub language: Language,
    #[serde(flatten)]
    pub progress: Progress,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemePreference::System,
            text_size: 1.0,
            // Start at a size that fits a screen of 1280 by 720, with a title bar and a task bar.
            window_size: [1200.0, 640.0],
            is_maximized: false,
            scroll_pans: false,
            is_welcome_dismissed: false,
            language: Language::default(),
            progress: Progress::default(),
        }
    }
}

impl Settings {
    /// The least and the most that everything may be enlarged.
    pub const TEXT_SIZES: [f32; 2] = [0.5, 4.0];
    pub const MIN_WINDOW_SIZE: [f32; 2] = [800.0, 500.0];

    /// The settings in a stored `object`. Each one that is missing or cannot be read has its default.
    pub fn from_json(object: &Map<String, Value>) -> Self {
        let mut readable = object.clone();
        readable.retain(|key, value| Self::check(key, value).is_ok());
        let mut settings = Self::deserialize(readable).unwrap_or_default();

        let ([smallest, largest], least) = (Self::TEXT_SIZES, Self::MIN_WINDOW_SIZE);
        settings.text_size = settings.text_size.clamp(smallest, largest);
        settings.window_size =
            [0, 1].map(|side| settings.window_size[side].clamp(least[side], 8000.0));
        settings
    }

    /// Fails if `value` is not one that can be stored under `key`.
    pub fn check(key: &str, value: &Value) -> serde_json::Result<()> {
        Self::deserialize(json!({ key: value })).map(drop)
    }

    /// The settings as the object that is stored.
    pub fn to_json(&self) -> Value {
        let mut object = json!(self);
        object["text_size"] = json!((f64::from(self.text_size) * 100.0).round() / 100.0);
        object
    }

    /// Takes note of the settings that egui and the system keep: the theme and the two sizes.
    pub fn follow_window(&mut self, ctx: &Context) {
        self.theme = ctx.options(|options| options.theme_preference);
        self.text_size = ctx.zoom_factor();
        let (is_maximized, is_full, inner) = ctx.input(|input| {
            let window = input.viewport();
            (window.maximized == Some(true), window.fullscreen == Some(true), input.content_rect())
        });
        if !is_full {
            self.is_maximized = is_maximized;
        }
        if !is_full && !is_maximized {
            self.window_size = (inner.size() * self.text_size).round().into();
        }
    }
}
