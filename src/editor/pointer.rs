//! The pointer, as the editor sees it.

use crate::geometry::Point;

/// How near the pointer must be to a vertex, an edge, a probe or a held P to take hold of it.
const GRAB_PX: f64 = 9.0;
/// The same for a finger, which is less exact.
const FINGER_GRAB_PX: f64 = 20.0;
/// A press that wanders less than this is still a click.
const CLICK_PX: f64 = 4.0;

/// The pointer over the plot, in scene units, with the modifier keys that are down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pointer {
    pub at: Point,
    pub units_per_px: f64,
    pub is_finger: bool,
    pub shift: bool,
    /// Ctrl, or ⌘ on a Mac.
    pub command: bool,
    /// Whether probes are on show. Those that are not cannot be clicked.
    pub sees_probes: bool,
}

impl Pointer {
    /// How near something must be for the pointer to take hold of it, in scene units.
    pub(super) fn grab_radius(self) -> f64 {
        let px = if self.is_finger { FINGER_GRAB_PX } else { GRAB_PX };
        px * self.units_per_px
    }

    /// Whether it is far enough from `origin`, where the button went down, to make that a drag.
    pub(super) fn has_left(self, origin: Point) -> bool {
        origin.distance_to(self.at) > CLICK_PX * self.units_per_px
    }
}
