//! Tests another program's hit tests over a line protocol, and makes its failures small and clear.

mod cause;
mod failure;
mod invent;
mod probes;
mod program;
mod question;
mod shrink;

pub(crate) use failure::Failure;
pub(crate) use program::{Breakdown, Program};
pub(crate) use question::{Kind, Question, Reply};

use crate::format::EXAMPLES;
use crate::scene::Scene;
use question::Fairness;

/// What to ask, beyond the user's own probes.
pub(crate) struct Exam {
    pub radius: f64,
    pub is_strict: bool,
    pub seed: u64,
}

/// A question, and what the program made of it.
pub(crate) struct Exchange {
    pub question: Question,
    pub reply: Reply,
}

impl Exam {
    /// The probes of `scenes`, then the catalogue's, then random ones.
    pub fn questions(&self, scenes: &[Scene]) -> Vec<Question> {
        let (theirs, ours) = match self.is_strict {
            true => (Fairness::Exact, Fairness::Exact),
            false => (Fairness::Double, Fairness::Single),
        };
        let asked = scenes.iter().flat_map(|scene| probes::questions(scene, theirs));
        let catalogue =
            EXAMPLES.iter().flat_map(|example| probes::questions(&example.scene(), ours));
        let catalogue = catalogue.map(|question| question.in_pixels(self.radius));
        let invented = invent::questions(self, ours);
        asked.chain(catalogue).chain(invented).filter(Question::is_fair).collect()
    }
}

impl Exchange {
    pub fn is_wrong(&self) -> bool {
        self.reply != Reply::Skip && !self.question.is_same(self.reply, self.question.right_reply())
    }
}
