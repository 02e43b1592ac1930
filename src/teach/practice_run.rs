//! A student's way through an endless series of problems.

use serde::{Deserialize, Serialize};

use super::StudentAction;
use super::feedback::{Feedback, Tone};
use crate::practice::{Exercise, Problem, Skill};

/// The problem in hand, and how far the student is with it and with the series.
pub(crate) struct PracticeRun {
    pub problem: Problem,
    /// How many of its questions are answered.
    pub answered: usize,
    /// How many problems have been solved with no answer shown.
    pub solved: usize,
    pub(super) skill: Skill,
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
    pub(super) fn start(seed: u64) -> Self {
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

    /// Does what the student asks, and returns what to say to them.
    pub(super) fn act(&mut self, action: &StudentAction) -> Option<Feedback> {
        match action {
            StudentAction::NextProblem => {
                self.number += 1;
                self.problem = Problem::generate(self.skill, self.seed, self.number);
                self.answered = 0;
                self.was_shown = false;
                None
            }
            StudentAction::Reply(reply) => {
                Feedback::against(self.question()?, reply).or_else(|| self.go_on())
            }
            StudentAction::ShowMe if self.question().is_some() => {
                self.was_shown = true;
                self.go_on()
            }
            _ => None,
        }
    }

    /// Goes on to the next question. After the last, it says how the series stands.
    fn go_on(&mut self) -> Option<Feedback> {
        self.answered += 1;
        if self.question().is_some() {
            return None;
        }
        if self.was_shown {
            return Some(Feedback::new(
                Tone::Help,
                "That is the whole working. Now try one with no *Show me*.",
            ));
        }
        self.solved += 1;
        let text = match self.goal().saturating_sub(self.solved) {
            0 => "*Solved.* This chapter's practice is done, and there are always more problems."
                .to_owned(),
            left => format!("*Solved.* {left} more to go."),
        };
        Some(Feedback::new(Tone::Right, &text))
    }
}
