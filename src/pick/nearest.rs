//! The part of a shape that is nearest to P.

use crate::geometry::{Distance, Point, Projection, Segment, project};
use crate::scene::{Part, Shape};

/// The nearest edge or lone vertex; of equals, the first. A point that is not finite has none.
pub(crate) fn nearest_part(shape: &Shape, p: Point) -> Option<(Part, Distance)> {
    if !p.is_finite() {
        return None;
    }
    let distances = shape.parts().map(|part| (part, Distance::new(shape.segment(part), p)));
    distances.min_by(|(_, a), (_, b)| a.compare(b))
}

/// An edge or lone vertex, and how its nearest point to P was found.
#[derive(Clone, Copy, Debug)]
pub struct Nearest {
    part: Part,
    projection: Projection,
    pub(crate) segment: Segment,
    pub(crate) distance: Distance,
}

impl Nearest {
    pub(crate) fn on(shape: &Shape, part: Part, p: Point) -> Self {
        let segment = shape.segment(part);
        Self { part, projection: project(segment, p), segment, distance: Distance::new(segment, p) }
    }

    /// Which edge or lone vertex it is.
    pub fn part(&self) -> Part {
        self.part
    }

    /// The working.
    pub fn projection(&self) -> &Projection {
        &self.projection
    }

    /// Whether d² ≤ `radius`², decided exactly and not from the rounded distance.
    pub fn is_within(&self, radius: f64) -> bool {
        self.distance.is_within(radius)
    }
}
