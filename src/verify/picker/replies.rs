//! How a program did on the questions for one click or one region.

use std::collections::BTreeSet;

use crate::figure::TestStatus;
use crate::verify::{Exchange, QuestionKind};

/// How the program did on the questions for one click or one region.
#[derive(Default)]
pub(crate) struct Replies {
    /// The kinds that it answered.
    pub answered: BTreeSet<QuestionKind>,
    /// The kinds that it skipped.
    pub skipped: BTreeSet<QuestionKind>,
    /// Whether it answered for the whole scene itself, so that the engine had no part in the outcome.
    pub is_whole: bool,
    /// Whether such an answer is what a test expects, if it was asked for a test.
    pub is_as_expected: Option<bool>,
    /// Whether it differed from the engine where that is no fault.
    pub has_fair_difference: bool,
    /// The first that it got wrong.
    pub wrong: Option<Exchange>,
    /// Whether its answers settle the outcome by themselves, with nothing left to the engine.
    pub are_decisive: bool,
    /// Whether the engine chose among several shapes that the click would hit.
    pub is_ranked: bool,
}

impl Replies {
    /// How a test stands that these replies are about.
    pub fn status(&self) -> TestStatus {
        match self.is_as_expected {
            Some(true) => TestStatus::Passes,
            Some(false) => TestStatus::CatchesChallenger,
            None if self.wrong.is_some() => TestStatus::CatchesChallenger,
            None if self.are_decisive && !self.has_fair_difference => TestStatus::Passes,
            None => TestStatus::NotAsked,
        }
    }
}
