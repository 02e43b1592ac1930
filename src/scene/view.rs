//! How a scene asks to be shown when it is opened. It changes no answer.

use crate::geometry::{Bounds, Point, Segment, Vector};

/// The `view` section of a scene file: the zoom, P, the overlays and the pitfall to start with.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct View {
    /// The part of the plane to show.
    pub region: Option<Bounds>,
    /// The size of a figure of it.
    pub size_px: Option<Vector>,
    /// Whether a unit is to be one pixel, however much of the region that shows.
    pub one_to_one: bool,
    /// Where P rests while the pointer is elsewhere.
    pub p: Option<Point>,
    /// Whether P starts out held there.
    pub held: bool,
    /// A radius round P, in scene units, in place of the tolerance.
    pub radius: Option<f64>,
    /// The locked edge, by its ends, which unlike its index outlast other edits.
    pub lock: Option<Segment>,
    /// The index of the selection test whose working is shown.
    pub selection: Option<usize>,
    /// The overlays to show, by name, in place of the usual ones.
    pub overlays: Option<Vec<String>>,
    /// The pitfall to switch on, by name.
    pub pitfall: Option<String>,
    /// Why parts of the file's `view` were left out.
    pub warnings: ViewWarnings,
}

/// Messages about parts of a file's `view` that could not be read.
///
/// They are not saved, so they make no two scenes unequal.
#[derive(Clone, Debug, Default)]
pub(crate) struct ViewWarnings(pub Vec<String>);

impl PartialEq for ViewWarnings {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
