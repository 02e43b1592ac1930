//! The answer of the user's own program, beside the right one.

use super::describe_answer;
use super::verdict::contrast;
use crate::figure::{Ink, Prose};
use crate::geometry::Point;
use crate::scene::Answer;

/// What the program under test makes of a click or a region.
///
/// It comes a moment after the question, so it holds all that is said of it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window runs a program live"))]
pub(crate) enum ProgramVerdict {
    /// It has been too long about its answer.
    Waiting,
    /// It skips all that it is asked here, or there is nothing to ask.
    Skips,
    Agrees(Answer),
    /// It differs only where correct programs may. This is the engine's answer.
    TooClose(Answer),
    Differs {
        p: Point,
        theirs: Answer,
        right: Answer,
    },
    /// The shapes that it wrongly takes or leaves: the position of each, and whether it takes it.
    Selects(Vec<(usize, bool)>),
}

impl ProgramVerdict {
    /// The sentence that goes in place of the engine's verdict on a click, if there is anything to say.
    pub(in crate::figure) fn caption(&self) -> Option<Prose> {
        let ending_in = |start: &str, answer: &Answer| {
            Prose::words(Ink::Text, start).then_bold(Ink::Text, describe_answer(answer, None))
        };
        Some(match self {
            Self::Skips | Self::Selects(_) => return None,
            Self::Waiting => Prose::words(Ink::Faint, "Waiting for your program…"),
            Self::Agrees(answer) => ending_in("Here your program is right: ", answer),
            Self::TooClose(answer) => {
                ending_in("Too close to call, so either is fair. The engine says ", answer)
            }
            Self::Differs { theirs, right, .. } => contrast(
                "Your program says ",
                describe_answer(theirs, None),
                describe_answer(right, None),
            ),
        })
    }
}
