//! The projection of P onto one part of a shape.

use crate::geometry::{Distance, Point, Projection, Reach, Segment};
use crate::graph::Part;
use crate::scene::Shape;

/// An edge or lone vertex, and how its nearest point to P was found.
#[derive(Clone, Copy, Debug)]
pub struct Nearest {
    part: Part,
    projection: Projection,
    pub(crate) segment: Segment,
    pub(crate) distance: Distance,
    /// The width of its shape.
    pub(crate) width: f64,
}

impl Nearest {
    /// Projects `p` onto this `part` of `shape`, whether or not another part is nearer.
    pub(crate) fn on(shape: &Shape, part: Part, p: Point) -> Self {
        let segment = shape.graph().segment(part);
        Self {
            part,
            projection: segment.project(p),
            segment,
            distance: Distance::new(segment, p),
            width: shape.width(),
        }
    }

    /// Which edge or lone vertex it is.
    pub fn part(&self) -> Part {
        self.part
    }

    /// The projection of P onto it, step by step.
    pub fn projection(&self) -> &Projection {
        &self.projection
    }

    /// Whether d² ≤ (w/2 + `radius`)², where w is the shape's width.
    ///
    /// It is decided exactly, and not from the rounded distance.
    pub fn is_within(&self, radius: f64) -> bool {
        self.distance.is_in_reach(Reach::of_click(self.width, radius))
    }

    /// Whether P is on the ink round it: the shape has a width w, and d ≤ w/2.
    pub fn is_on_ink(&self) -> bool {
        self.distance.is_on_ink(self.width)
    }
}
