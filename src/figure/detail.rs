//! How much of the working is on show.

use crate::geometry::Case;
use crate::pick::Location;

/// How much of the working a picture and its words show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Full,
    /// None of it, so that a class can predict the answer.
    Question,
    /// The projection, part of the way through.
    Projection(Reveal),
    /// The projection, as its code tests for `case`. If the test `holds`, the closest point is known.
    Branch {
        case: Case,
        holds: bool,
    },
    /// The red points of the scanned shape, part of the way through.
    Scan(ScanStage),
}

/// How far the projection is shown: up to and including this quantity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reveal {
    /// Only the ends v₁ and v₂.
    Edge,
    A,
    B,
    DotProducts,
    Projection,
    Closest,
    Distance,
    /// The test of d² against the radius, which is the last step.
    Reach,
}

/// How far the finding, sorting and pairing of the red points is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScanStage {
    /// The edges before `edge` are done, and so is it if `is_done`.
    Edge { edge: usize, is_done: bool },
    /// The points are sorted, and this many pairs are made.
    Pairs(usize),
    /// The points have their final roles, and a `rule` that pairing leaves out has given this `answer`.
    /// The rule is the name of a phrase.
    Corrected { rule: &'static str, answer: Location },
}

impl Detail {
    /// How far the projection is shown, which is all the way unless this says otherwise.
    pub fn reveal(self) -> Reveal {
        match self {
            Self::Projection(reveal) => reveal,
            Self::Branch { holds: false, .. } => Reveal::DotProducts,
            Self::Branch { holds: true, .. } => Reveal::Closest,
            Self::Full | Self::Question | Self::Scan(_) => Reveal::Reach,
        }
    }
}
