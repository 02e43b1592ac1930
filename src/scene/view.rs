//! How a scene asks to be shown when it is opened. It changes no answer.

use crate::geometry::Point;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct View {
    /// Where P rests while the pointer is elsewhere.
    pub p: Option<Point>,
    /// Whether P starts out held there.
    pub held: bool,
    /// The overlays to show, by name, in place of the usual ones.
    pub overlays: Option<Vec<String>>,
    /// Why parts of the file's `view` were left out.
    pub warnings: Vec<String>,
}
