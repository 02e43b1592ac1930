//! A shape's red points on one scanline, and what those below P add up to.

use super::web::Webs;
use crate::geometry::{Crossing, Point};
use crate::scene::{Fill, Part, Piece, Shape};

/// Each edge that has a red point at `x`, in order, with that point.
pub(super) fn scan(shape: &Shape, x: f64) -> impl Iterator<Item = (usize, Crossing)> {
    let edges = shape.segments().enumerate();
    edges.filter_map(move |(edge, segment)| Some((edge, Crossing::new(segment, x)?)))
}

/// +1 if the edge's ring runs rightward along it, −1 if leftward, and 0 if it is on no ring.
pub(super) fn winding(shape: &Shape, edge: usize) -> i64 {
    let Piece::Ring { backward, .. } = shape.pieces()[edge] else { return 0 };
    if shape.segment(Part::Edge(edge)).runs_rightward() == backward { -1 } else { 1 }
}

/// What surrounds a point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    /// The sum of the rings' windings.
    pub winding: i64,
    /// How many webs hold the point.
    pub webs: i64,
}

impl Tally {
    /// From the `edges` that have red points, and whether each of those is below the point.
    pub fn new(shape: &Shape, edges: &[usize], is_below: &[bool]) -> Self {
        let below = edges.iter().zip(is_below).filter(|(_, is_below)| **is_below);
        Self {
            winding: below.map(|(&edge, _)| winding(shape, edge)).sum(),
            webs: Webs::new(shape, edges).count_holding(|index| is_below[index]),
        }
    }

    pub fn is_inside(self, fill: Fill) -> bool {
        match fill {
            Fill::EvenOdd => (self.winding + self.webs) % 2 != 0,
            Fill::NonZero => self.winding != 0 || self.webs > 0,
            Fill::Hollow => false,
        }
    }
}

pub(crate) fn tally(shape: &Shape, p: Point) -> Tally {
    let points = scan(shape, p.x).map(|(edge, point)| (edge, point.compare_to_height(p.y).is_lt()));
    let (edges, is_below): (Vec<_>, Vec<_>) = points.unzip();
    Tally::new(shape, &edges, &is_below)
}
