//! A student's way through an endless series of problems.

use super::StudentAction;
use super::feedback::{Feedback, Tone};
use crate::practice::{Problem, Question, Skill};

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

impl PracticeRun {
    /// The first problem of the series that `seed` starts.
    pub(super) fn new(skill: Skill, seed: u64) -> Self {
        let problem = Problem::generate(skill, seed, 0);
        Self { problem, answered: 0, solved: 0, skill, seed, number: 0, was_shown: false }
    }

    /// How many problems must be solved for the page to be done: enough to meet the main cases.
    pub fn goal(&self) -> usize {
        if self.skill == Skill::Projection { 3 } else { 2 }
    }

    /// The question that is being asked, unless the problem is finished.
    pub fn question(&self) -> Option<&Question> {
        self.problem.questions.get(self.answered)
    }

    /// Does what the student asks, and returns what to say to them.
    pub(super) fn act(&mut self, action: &StudentAction) -> Option<Feedback> {
        match action {
            StudentAction::NextProblem => {
                self.number += 1;
                self.problem = Problem::generate(self.skill, self.seed, self.number);
                (self.answered, self.was_shown) = (0, false);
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
