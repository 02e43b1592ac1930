//! The program to test, and the settings that decide which questions it is asked.

use std::ffi::OsString;
use std::time::Duration;

use super::fairness::Precision;
use super::scene_questions::SceneQuestions;
use super::{Question, QuestionKind, generator};
use crate::format::EXAMPLES;
use crate::scene::Scene;

/// A command that starts a program under test, and how that is to be tested.
#[derive(Clone)]
pub struct ProgramSetup {
    /// The program and its arguments.
    pub(crate) command: Vec<OsString>,
    /// How long it has for each answer.
    pub(crate) timeout: Duration,
    pub(crate) options: VerifyOptions,
}

/// The settings that decide which questions are asked.
#[derive(Clone)]
pub(crate) struct VerifyOptions {
    pub kinds: Vec<QuestionKind>,
    /// R of hitlab's own `near` questions, and T of its `stroke` questions.
    pub radius: f64,
    /// Whether to ask what only exact arithmetic gets right.
    pub is_strict: bool,
    /// The seed of the random questions.
    pub seed: u64,
}

impl Default for ProgramSetup {
    fn default() -> Self {
        Self {
            command: Vec::new(),
            timeout: Duration::from_secs(5),
            options: VerifyOptions::default(),
        }
    }
}

impl Default for VerifyOptions {
    fn default() -> Self {
        Self { kinds: QuestionKind::ALL.into(), radius: 5.0, is_strict: false, seed: 0 }
    }
}

impl VerifyOptions {
    /// The questions to ask: from the tests of the user's named `scenes`, then from the built-in
    /// scenes, then random ones.
    ///
    /// Also returns how many from `scenes` were left out as unfair.
    pub fn questions(&self, scenes: &[(String, Scene)]) -> (Vec<Question>, usize) {
        let is_asked = |question: &Question| self.kinds.contains(&question.kind());
        let users =
            scenes.iter().flat_map(|(file, scene)| SceneQuestions::of_tests(scene, Some(file)));
        let (mut questions, unfair): (Vec<_>, Vec<_>) = users
            .filter(is_asked)
            .map(|question| self.as_users_own(question))
            .partition(Question::is_fair);

        let catalogue =
            EXAMPLES.iter().flat_map(|example| SceneQuestions::of_tests(&example.scene(), None));
        let catalogue = catalogue.map(|question| question.with_threshold(self.radius));
        let precision = if self.is_strict { Precision::Exact } else { Precision::Single };
        let own = catalogue.chain(generator::questions(self)).filter(is_asked);
        questions.extend(
            own.map(|question| Question { precision, ..question }).filter(Question::is_fair),
        );
        (questions, unfair.len())
    }

    /// `question` with the precision that a point of the user's own choosing calls for.
    ///
    /// The user chose it, so a close decision is asked even if it takes an `f64`.
    pub(super) fn as_users_own(&self, question: Question) -> Question {
        let precision = if self.is_strict {
            Precision::Exact
        } else if question.kind() == QuestionKind::Segment || question.is_fair_to(Precision::Single)
        {
            Precision::Single
        } else {
            Precision::Double
        };
        Question { precision, ..question }
    }
}
