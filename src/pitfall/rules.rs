//! The steps that a hit test is made of, any one of which a pitfall may replace.

use super::projection::{self, FaultyProjection};
use super::scanline::{self, FaultyHeight};
use crate::geometry::{Point, Reach, Segment};
use crate::scene::Shape;

/// A table of the functions and flags that the hit tests are made of. A pitfall replaces one with
/// a faulty one.
pub(crate) struct HitTestRules {
    /// Gives the shape to test in the real one's place, if there is one.
    pub stand_in: fn(&Shape) -> Option<Shape>,
    /// Whether the box that rules a shape out is grown by the reach, as it should be.
    pub pads_box: bool,
    /// Gives P as the program holds it.
    pub stored_point: fn(Point) -> Point,
    /// Projects P onto a segment, and tests the distance against a reach.
    pub project: fn(Segment, Point, Reach) -> FaultyProjection,
    pub ink: InkRule,
    /// Whether d² is compared with the reach squared, as it should be.
    pub squares_radius: bool,
    /// Finds an edge's red point on the scanline through P.
    pub red_point: fn(Segment, Point) -> Option<FaultyHeight>,
    /// Whether red points on loose edges are paired, as they should not be.
    pub pairs_loose_edges: bool,
    /// Whether a region tests the edges as well as the vertices, as it should.
    pub selects_by_edges: bool,
}

/// How much of a shape's width is taken to lie on each side of its centre line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum InkRule {
    Half,
    Ignored,
    Full,
}

/// The rules with nothing wrong in them.
pub(super) const RIGHT_RULES: HitTestRules = HitTestRules {
    stand_in: |_| None,
    pads_box: true,
    stored_point: |p| p,
    project: projection::right,
    ink: InkRule::Half,
    squares_radius: true,
    red_point: scanline::right,
    pairs_loose_edges: false,
    selects_by_edges: true,
};

impl HitTestRules {
    /// How far from an edge a click with this `radius` really hits a shape of this `width`.
    pub fn reach(&self, width: f64, radius: f64) -> Reach {
        let meant = Reach::of_click(self.ink.apparent_width(width), radius);
        if self.squares_radius { meant } else { Reach::of_click(0.0, meant.upper_bound().sqrt()) }
    }
}

impl InkRule {
    /// How wide ink of this `width` is, to a program that has this rule.
    pub fn apparent_width(self, width: f64) -> f64 {
        match self {
            Self::Half => width,
            Self::Ignored => 0.0,
            Self::Full => 2.0 * width,
        }
    }
}
