//! What a lesson is made of: one idea, something to predict, and something to do.

use super::Algorithm;
use crate::figure::{Diagram, Row};
use crate::geometry::Point;
use crate::practice::{Exercise, Points};

/// A page that teaches one idea.
///
/// In its texts, formulas stand between dollar signs, and each new word between asterisks.
pub(crate) struct Lesson {
    pub text: &'static str,
    pub(super) start: Points,
    /// What is asked while the picture still hides the answer.
    pub prediction: Option<Prediction>,
    pub task: Task,
    /// What is said once the task is done.
    pub(super) takeaway: &'static str,
    /// The picture. The flag is whether any prediction has been made.
    pub(super) diagram: fn(Points, bool) -> Diagram,
    /// The live numbers.
    pub(super) rows: fn(Points) -> Vec<Row>,
}

/// A question about a lesson's points as they start.
pub(crate) struct Prediction {
    pub prompt: &'static str,
    pub(super) question: fn(Points) -> Exercise,
}

/// Something to do in a lesson's picture.
pub(crate) struct Task {
    pub text: &'static str,
    pub(super) hint: &'static str,
    /// The only point that can be moved.
    pub(super) handle: Handle,
    pub(super) goal: Goal,
}

/// One of a lesson's points.
#[derive(Clone, Copy)]
pub(super) enum Handle {
    P,
    V1,
    V2,
}

/// What completes a task.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// Putting the handle where `judge` accepts it, as it does at `solution`.
    Place { judge: fn(Points) -> Outcome, solution: (i8, i8) },
    /// Reaching the last step of this algorithm.
    LastStep(Algorithm),
}

/// How near a task is to being done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Done,
    /// A likely slip, and what to say of it.
    NearMiss(&'static str),
    NotYet,
}

impl Handle {
    /// Where this one of the `points` is.
    pub fn of(self, points: Points) -> Point {
        match self {
            Self::P => points.p,
            Self::V1 => points.v1,
            Self::V2 => points.v2,
        }
    }

    /// The `points` with this one moved `to` another place.
    pub fn moved(self, points: Points, to: Point) -> Points {
        match self {
            Self::P => Points { p: to, ..points },
            Self::V1 => Points { v1: to, ..points },
            Self::V2 => Points { v2: to, ..points },
        }
    }
}
