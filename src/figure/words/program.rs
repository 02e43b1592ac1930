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
pub(crate) enum ProgramVerdict {
    /// It has been too long about its answer.
    Waiting,
    /// It skips all that it is asked here, or there is nothing to ask.
    Skips,
    /// Its own answers settle the click, and rightly.
    Agrees(Answer),
    /// Its answers to these `kinds` of question are right, but it took the engine to get from them to `right`.
    PartlyAsked { kinds: String, right: Answer, is_ranked: bool },
    /// It gets a question wrong, and the click comes to the right answer all the same.
    WrongOnTheWay(Answer),
    /// It differs only where correct programs may. This is the engine's answer.
    TooClose(Answer),
    Differs {
        p: Point,
        theirs: Answer,
        right: Answer,
        /// Whether the engine chose `theirs` from several shapes that the program says yes to.
        is_ranked: bool,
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
            Self::PartlyAsked { kinds, right, is_ranked } => {
                let rest = if *is_ranked { "ranks the shapes" } else { "does the rest" };
                ending_in(&format!("Your {kinds} answers are right. The engine {rest}: "), right)
            }
            Self::WrongOnTheWay(answer) => Prose::default()
                .then_bold(Ink::Pitfall, "Your program gets a question wrong")
                .then_prose(ending_in(", though the click still comes to ", answer)),
            Self::Differs { theirs, right, is_ranked, .. } => contrast(
                if *is_ranked {
                    "Ranked by the engine, your answers give "
                } else {
                    "Your program says "
                },
                describe_answer(theirs, None),
                describe_answer(right, None),
            ),
        })
    }
}
