//! The way that the pointer has come since the button went down.

use crate::editor::Pointer;
use crate::geometry::{Point, simplify};

/// How far a freehand path may be from where the pointer went. The eye sees no less.
const STRAY_PX: f64 = 0.75;

/// Each place that the pointer has been seen at in one drag.
pub(super) struct Trail {
    points: Vec<Point>,
    pub press: Pointer,
    pub latest: Pointer,
    /// Whether it has gone further than a click would.
    pub has_moved: bool,
}

impl Trail {
    /// A trail that starts at `press`.
    pub fn new(press: Pointer) -> Self {
        Self { points: vec![press.at], press, latest: press, has_moved: false }
    }

    /// Goes on to `pointer`.
    pub fn extend_to(&mut self, pointer: Pointer) {
        if pointer.at != self.latest.at {
            self.points.push(pointer.at);
        }
        self.latest = pointer;
        self.has_moved |= pointer.has_left(self.press.at);
    }

    /// The trail as a path, with only the vertices that can be seen.
    ///
    /// It goes by the zoom at the press, so that a zoom in mid-drag changes nothing that is drawn already.
    pub fn simplified(&self) -> Vec<Point> {
        simplify(&self.points, STRAY_PX * self.press.units_per_px)
    }
}
