//! A student's way through an endless series of problems.

use serde::{Deserialize, Serialize};

use super::feedback::{Feedback, Tone};
use crate::phrases::phrase;
use crate::practice::{Exercise, Problem};
use crate::scene::Skill;

/// The problem in hand, and how far the student is with it and with the series.
pub(crate) struct PracticeRun {
    pub problem: Problem,
    /// How many of its questions are answered.
    pub answered: usize,
    /// How many problems have been solved with no answer shown.
    pub solved: usize,
    pub skill: Skill,
    seed: u64,
    /// The problem's number in the series.
    pub number: usize,
    was_shown: bool,
}

/// How far a student is with a series, from which the same problem and lines come back.
///
/// Stored settings rely on these fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PracticePlace {
    seed: u64,
    number: u16,
    answered: u16,
    solved: u16,
    was_shown: bool,
}

impl PracticePlace {
    /// The start of the series that `seed` gives.
    pub fn start(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// Whether more has been done here than at `other`.
    pub fn is_ahead_of(self, other: Self) -> bool {
        (self.solved, self.number, self.answered) > (other.solved, other.number, other.answered)
    }

    /// Whether anything has been done in the series.
    pub fn is_begun(self) -> bool {
        self != Self::start(self.seed)
    }
}

impl PracticeRun {
    /// The series of this `skill`, at `place`.
    pub(super) fn new(skill: Skill, place: PracticePlace) -> Self {
        let PracticePlace { seed, was_shown, .. } = place;
        let number = usize::from(place.number);
        let problem = Problem::generate(skill, seed, number);
        let answered = usize::from(place.answered).min(problem.questions.len());
        Self { problem, answered, solved: place.solved.into(), skill, seed, number, was_shown }
    }

    /// How far the student has got.
    pub fn place(&self) -> PracticePlace {
        let [number, answered, solved] = [self.number, self.answered, self.solved]
            .map(|count| count.try_into().unwrap_or(u16::MAX));
        PracticePlace { seed: self.seed, number, answered, solved, was_shown: self.was_shown }
    }

    /// How many problems must be solved for the page to be done: enough to meet the main cases.
    pub fn goal(&self) -> usize {
        if self.skill == Skill::Projection { 3 } else { 2 }
    }

    /// The question that is being asked, unless the problem is finished.
    pub fn question(&self) -> Option<&Exercise> {
        self.problem.questions.get(self.answered)
    }

    /// Leaves the problem for the next of the series, solved or not.
    pub(super) fn next_problem(&mut self) {
        self.number += 1;
        self.problem = Problem::generate(self.skill, self.seed, self.number);
        self.answered = 0;
        self.was_shown = false;
    }

    /// Goes on from a line that was answered, or that `was_shown`. After the last, it says how the series stands.
    pub(super) fn go_on(&mut self, was_shown: bool) -> Option<Feedback> {
        self.answered += 1;
        self.was_shown |= was_shown;
        if self.question().is_some() {
            return None;
        }
        if self.was_shown {
            return Some(Feedback::new(Tone::Help, &phrase!("practice.shown")));
        }
        self.solved += 1;
        let text = match self.goal().saturating_sub(self.solved) {
            0 => phrase!("practice.done"),
            left => phrase!("practice.solved", left),
        };
        Some(Feedback::new(Tone::Right, &text))
    }

    /// Hides the last line that was answered, and returns whether there was one. It counts as shown.
    pub(super) fn take_back(&mut self) -> bool {
        let Some(answered) = self.answered.checked_sub(1) else { return false };
        self.answered = answered;
        self.was_shown = true;
        true
    }
}
