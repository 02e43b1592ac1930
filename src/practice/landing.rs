//! Where a wrong answer would land on the plot.

use super::question::Quantity;
use crate::figure::{Annotation, Ink, Marking};
use crate::geometry::{Point, Segment, Vector};

/// What an answer means as a mark.
#[derive(Clone, Copy)]
pub(crate) enum Landing {
    /// A pair is an arrow from this point.
    ArrowFrom(Point),
    /// A pair is a place, reached from this point.
    PlaceFrom(Point),
    /// A number is how many such steps to take from a point.
    Steps(Point, Vector),
    /// A number is a distance from this point.
    DistanceFrom(Point),
    /// A number is the square of a distance from this point.
    SquareFrom(Point),
    /// A number is a height on the vertical line through this point.
    HeightAt(Point),
    /// A wrong answer has no place, but is likely to be about this point.
    Mark(Point),
}

impl Landing {
    /// The mark of a wrong `answer` with this label, if it has a place.
    pub(super) fn annotation(self, answer: Quantity, label: &str) -> Option<Annotation> {
        let guess = |from, to| Marking::Guess(Segment::new(from, to));
        let form = match (self, answer) {
            (Self::ArrowFrom(tail), Quantity::Pair(x, y)) => guess(tail, tail + Vector::new(x, y)),
            (Self::PlaceFrom(start), Quantity::Pair(x, y)) => guess(start, Point::new(x, y)),
            (Self::Steps(start, step), Quantity::Number(count)) => {
                guess(start, start + step * count)
            }
            (Self::Mark(at), _) => guess(at, at),
            // Mark the guess with no line from P, which would cross the edge at the right answer.
            (Self::HeightAt(p), Quantity::Number(y)) => guess(Point { y, ..p }, Point { y, ..p }),
            (Self::DistanceFrom(centre), Quantity::Number(radius)) if radius > 0.0 => {
                Marking::Circle { centre, radius }
            }
            (Self::SquareFrom(centre), Quantity::Number(square)) if square > 0.0 => {
                Marking::Circle { centre, radius: square.sqrt() }
            }
            _ => return None,
        };
        Some(Annotation::new(form, Ink::Pitfall).labelled(label))
    }
}
