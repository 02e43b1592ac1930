//! The answer of the user's own program, beside the right one.

use super::QuestionKind;
use super::picker::Replies;
use crate::figure::{Challenge, ChallengerName, Ink, Prose, describe_answer};
use crate::geometry::Point;
use crate::scene::Answer;

/// What the program under test makes of a click or a region.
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
    /// What to say of a click at `p` that the program's `replies` make `theirs`, where `right` is the engine's.
    pub(super) fn on_click(p: Point, theirs: Answer, right: Answer, replies: &Replies) -> Self {
        let Some(kinds) = QuestionKind::list(replies.answered.iter().copied()) else {
            return Self::Skips;
        };
        if theirs != right {
            Self::Differs { p, theirs, right, is_ranked: replies.is_ranked }
        } else if replies.wrong.is_some() {
            Self::WrongOnTheWay(right)
        } else if replies.has_fair_difference {
            Self::TooClose(right)
        } else if replies.are_decisive {
            Self::Agrees(right)
        } else {
            Self::PartlyAsked { kinds, right, is_ranked: replies.is_ranked }
        }
    }

    /// What the picture is to show of it, if anything.
    pub fn challenge(&self) -> Option<Challenge> {
        let name = |says| ChallengerName { tag: "yours", says };
        Some(match self.clone() {
            Self::Skips => return None,
            // Keep the engine's verdict on a region that it is right about, since the panel says so.
            Self::Selects(misjudged) if misjudged.is_empty() => return None,
            Self::Selects(misjudged) => {
                Challenge::Region { name: name("Your program takes"), misjudged }
            }
            Self::Waiting => {
                Challenge::Remark(Prose::words(Ink::Faint, "Waiting for your program…"))
            }
            Self::Agrees(answer) => Challenge::remark("Here your program is right: ", &answer),
            Self::TooClose(answer) => {
                Challenge::remark("Too close to call, so either is fair. The engine says ", &answer)
            }
            Self::PartlyAsked { kinds, right, is_ranked } => {
                let rest = if is_ranked { "ranks the shapes" } else { "does the rest" };
                Challenge::remark(
                    &format!("Your {kinds} answers are right. The engine {rest}: "),
                    &right,
                )
            }
            Self::WrongOnTheWay(answer) => Challenge::Remark(
                Prose::default()
                    .then_bold(Ink::Pitfall, "Your program gets a question wrong")
                    .then(Ink::Text, ", though the click still comes to ")
                    .then_bold(Ink::Text, describe_answer(&answer, None)),
            ),
            Self::Differs { p, theirs, right, is_ranked } => {
                let says = if is_ranked {
                    "Ranked by the engine, your answers give"
                } else {
                    "Your program says"
                };
                Challenge::Click { name: name(says), p, theirs, right }
            }
        })
    }
}
