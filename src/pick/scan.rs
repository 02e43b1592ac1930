//! A shape's red points on one scanline, and what those below P add up to.

use super::web::Webs;
use crate::geometry::{Crossing, Point};
use crate::scene::{Fill, Piece, Shape};

/// An edge that has a red point.
#[derive(Clone, Copy)]
pub(super) struct Crossed {
    pub edge: usize,
    pub piece: Piece,
    pub crossing: Crossing,
}

impl Crossed {
    /// +1 where a ring passes rightward, −1 where it passes leftward, and 0 off rings.
    pub fn winding(&self) -> i64 {
        match self.piece {
            Piece::Ring { backward, .. } if self.crossing.runs_rightward() == backward => -1,
            Piece::Ring { .. } => 1,
            Piece::Loose | Piece::Web { .. } => 0,
        }
    }
}

/// The red points at `x`, in the order of their edges.
pub(super) fn scan(shape: &Shape, x: f64) -> Vec<Crossed> {
    let crossed = |(edge, segment)| {
        let crossing = Crossing::new(segment, x)?;
        Some(Crossed { edge, piece: shape.pieces()[edge], crossing })
    };
    shape.segments().enumerate().filter_map(crossed).collect()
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
    pub fn is_inside(self, fill: Fill) -> bool {
        match fill {
            Fill::EvenOdd => (self.winding + self.webs) % 2 != 0,
            Fill::NonZero => self.winding != 0 || self.webs > 0,
            Fill::Hollow => false,
        }
    }
}

pub(crate) fn tally(shape: &Shape, p: Point) -> Tally {
    let points = scan(shape, p.x);
    let below: Vec<bool> =
        points.iter().map(|point| point.crossing.compare_to_height(p.y).is_lt()).collect();
    let counted = points.iter().zip(&below).filter(|(_, below)| **below);
    Tally {
        winding: counted.map(|(point, _)| point.winding()).sum(),
        webs: Webs::new(shape, &points).count_holding(|index| below[index]),
    }
}
