//! The user's choices and progress that survive a restart, and their stored form.

use egui::{Context, ThemePreference};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::teach::{Language, Progress};

/// The names by which the themes are stored.
const THEMES: [(ThemePreference, &str); 3] = [
    (ThemePreference::System, "system"),
    (ThemePreference::Light, "light"),
    (ThemePreference::Dark, "dark"),
];

/// What is kept from one run to the next, other than files.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Settings {
    pub theme: ThemePreference,
    /// How much everything is enlarged.
    pub text_size: f32,
    /// The window's width and height inside its frame, in the system's logical pixels.
    pub window_size: [f32; 2],
    pub is_maximized: bool,
    /// Whether a wheel pans, for systems on which a trackpad looks like a wheel.
    pub scroll_pans: bool,
    pub is_welcome_dismissed: bool,
    /// The language that code is shown in.
    pub language: Language,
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
        fn get<T: DeserializeOwned>(object: &Map<String, Value>, key: &str) -> Option<T> {
            T::deserialize(object.get(key)?).ok()
        }
        let default = Self::default();
        let theme = THEMES.iter().find(|(_, name)| object.get("theme") == Some(&json!(name)));
        let language = Language::ALL
            .into_iter()
            .find(|language| object.get("language") == Some(&json!(language.name())));
        let ([smallest, largest], least) = (Self::TEXT_SIZES, Self::MIN_WINDOW_SIZE);
        let size: [f32; 2] = get(object, "window_size").unwrap_or(default.window_size);
        Self {
            theme: theme.map_or(default.theme, |(theme, _)| *theme),
            text_size: get(object, "text_size")
                .unwrap_or(default.text_size)
                .clamp(smallest, largest),
            window_size: [0, 1].map(|side| size[side].clamp(least[side], 8000.0)),
            is_maximized: get(object, "maximized").unwrap_or_default(),
            scroll_pans: get(object, "scroll_pans").unwrap_or_default(),
            is_welcome_dismissed: get(object, "welcome_dismissed").unwrap_or_default(),
            language: language.unwrap_or_default(),
            progress: Progress {
                completed: get(object, "completed_lessons").unwrap_or_default(),
                last_page: get(object, "last_page"),
                practice: get(object, "practice").unwrap_or_default(),
                records: get(object, "records").unwrap_or_default(),
                bookmarks: get(object, "bookmarks").unwrap_or_default(),
                restarts: get(object, "restarts").unwrap_or_default(),
            },
        }
    }

    /// Each setting's key, and its value as it is stored.
    pub fn to_json(&self) -> [(&'static str, Value); 13] {
        let theme = THEMES.iter().find(|(theme, _)| *theme == self.theme).map(|(_, name)| name);
        [
            ("theme", json!(theme)),
            ("text_size", json!((f64::from(self.text_size) * 100.0).round() / 100.0)),
            ("window_size", json!(self.window_size)),
            ("maximized", json!(self.is_maximized)),
            ("scroll_pans", json!(self.scroll_pans)),
            ("welcome_dismissed", json!(self.is_welcome_dismissed)),
            ("language", json!(self.language.name())),
            ("completed_lessons", json!(self.progress.completed)),
            ("last_page", json!(self.progress.last_page)),
            ("practice", json!(self.progress.practice)),
            ("records", json!(self.progress.records)),
            ("bookmarks", json!(self.progress.bookmarks)),
            ("restarts", json!(self.progress.restarts)),
        ]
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
