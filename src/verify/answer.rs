//! What is said of the program's answer to the click or the region that is on show.

use super::QuestionKind;
use super::picker::Replies;
use crate::figure::{Challenge, ChallengerName, Ink, Prose, TestStatus, describe_answer};
use crate::geometry::Point;
use crate::scene::Answer;

/// The program's answer to a query, as the picture and the panel show it.
pub(crate) struct ProgramAnswer {
    /// What goes in the picture, if the engine's own verdict is not to stand.
    pub challenge: Option<Challenge>,
    /// The line of the first question that it got wrong on the way.
    pub wrong_line: Option<String>,
    /// What the panel says if no line is wrong, and there is anything to say.
    pub remark: Option<String>,
}

impl ProgramAnswer {
    /// What is shown while the program is too long about its answer.
    pub fn awaited() -> Self {
        Self {
            challenge: Some(Challenge::Remark(Prose::words(
                Ink::Faint,
                "Waiting for your program…",
            ))),
            wrong_line: None,
            remark: Some("It is slow to answer here".to_owned()),
        }
    }

    /// The answer to a click at `p` that the program's `replies` make `theirs`, where `right` is the engine's.
    pub(super) fn to_click(p: Point, theirs: Answer, right: Answer, replies: Replies) -> Self {
        let Some(kinds) = QuestionKind::list(replies.answered.iter().copied()) else {
            return Self::new(None, Some("There is nothing to ask it here"), replies);
        };
        // Give only the name of what a program picks in a whole scene, since that is all that it has said.
        let theirs = if replies.is_whole && theirs != right { theirs.name_only() } else { theirs };
        let challenge = if replies.is_whole && replies.has_fair_difference {
            let words = format!(
                "Your program says {}, which is fair here. The engine says ",
                describe_answer(&theirs, None)
            );
            Challenge::remark(&words, &right)
        } else if theirs != right {
            let says = if replies.is_ranked {
                "Ranked by the engine, your answers give"
            } else {
                "Your program says"
            };
            Challenge::Click { name: yours(says), p, theirs, right }
        } else if replies.wrong.is_some() {
            Challenge::Remark(
                Prose::default()
                    .then_bold(Ink::Pitfall, "Your program gets a question wrong")
                    .then(Ink::Text, ", though the click still comes to ")
                    .then_bold(Ink::Text, describe_answer(&right, None)),
            )
        } else if replies.has_fair_difference {
            Challenge::remark("Too close to call, so either is fair. The engine says ", &right)
        } else if replies.are_decisive {
            Challenge::remark(
                "Here your program is right: ",
                &if replies.is_whole { right.name_only() } else { right },
            )
        } else {
            let rest = if replies.is_ranked { "ranks the shapes" } else { "does the rest" };
            Challenge::remark(
                &format!("Your {kinds} answers are right. The engine {rest}: "),
                &right,
            )
        };
        Self::new(Some(challenge), None, replies)
    }

    /// The answer to a region, of whose shapes the program's `replies` have `misjudged` these.
    pub(super) fn to_region(misjudged: Vec<(usize, bool)>, replies: Replies) -> Self {
        if replies.is_whole && replies.has_fair_difference {
            Self::new(
                None,
                Some("It differs here, but fairly: a backdrop, or a close call"),
                replies,
            )
        } else if !misjudged.is_empty() {
            let challenge = Challenge::Region { name: yours("Your program takes"), misjudged };
            Self::new(Some(challenge), None, replies)
        } else if replies.status() == TestStatus::Passes {
            Self::new(
                None,
                Some(if replies.is_whole {
                    "It is right about this region"
                } else {
                    "It is right about this box"
                }),
                replies,
            )
        } else {
            Self::new(None, Some("Not asked: its answers cannot settle this region"), replies)
        }
    }

    /// An answer with this `remark`, unless the `replies` have skipped kinds to tell of.
    fn new(challenge: Option<Challenge>, remark: Option<&str>, replies: Replies) -> Self {
        let skipped =
            QuestionKind::list(replies.skipped).map(|kinds| format!("Left to the engine: {kinds}"));
        Self {
            challenge,
            wrong_line: replies.wrong.map(|exchange| exchange.question.to_string()),
            remark: skipped.or(remark.map(str::to_owned)),
        }
    }
}

/// The program's name in a picture, where these words come before its answer.
fn yours(says: &'static str) -> ChallengerName {
    ChallengerName { tag: "yours", says }
}
