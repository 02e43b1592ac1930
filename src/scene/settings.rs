//! What a scene holds besides its shapes and its probes.

use super::{Page, View};

/// A scene's title, note, display settings and questions.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SceneSettings {
    pub title: String,
    pub note: String,
    /// How near to an outline a click must be, in logical pixels.
    pub tolerance_px: f64,
    /// Whether y grows down the screen.
    pub y_down: bool,
    pub view: View,
    pub page: Option<Page>,
}

impl Default for SceneSettings {
    fn default() -> Self {
        Self {
            title: String::new(),
            note: String::new(),
            tolerance_px: 5.0,
            y_down: false,
            view: View::default(),
            page: None,
        }
    }
}
