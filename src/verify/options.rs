//! The program to test, and the settings that decide which questions it is asked.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::time::Duration;

use super::formula::scene_in_pieces::SceneInPieces;
use super::formula::{self, FormulaQuestion, Precision};
use super::{Askable, Question, QuestionKind, primitive, whole_scene};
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
    /// Those of the kinds that the program may not skip, and is marked on.
    pub required: BTreeSet<QuestionKind>,
    /// R of hitlab's own questions, and T of its `stroke` questions.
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
        Self {
            kinds: QuestionKind::all().collect(),
            required: BTreeSet::new(),
            radius: 5.0,
            is_strict: false,
            seed: 0,
        }
    }
}

impl VerifyOptions {
    /// The questions to ask: from the tests of the user's named `scenes`, then from the built-in
    /// scenes, then random ones.
    ///
    /// Also returns how many from `scenes` were left out as unfair.
    pub fn questions(&self, scenes: &[(String, Scene)]) -> (Vec<Question>, usize) {
        let is_asked = |question: &FormulaQuestion| self.kinds.contains(&question.kind());
        let users =
            scenes.iter().flat_map(|(file, scene)| SceneInPieces::of_tests(scene, Some(file)));
        let (mut questions, unfair): (Vec<_>, Vec<_>) = users
            .filter(is_asked)
            .map(|question| self.as_users_own(question))
            .partition(Askable::is_fair);

        let catalogue =
            EXAMPLES.iter().flat_map(|example| SceneInPieces::of_tests(&example.scene(), None));
        let catalogue = catalogue.map(|question| question.with_threshold(self.radius));
        let precision = if self.is_strict { Precision::Exact } else { Precision::Single };
        let own = catalogue.chain(formula::generator::questions(self)).filter(is_asked);
        questions.extend(
            own.map(|question| FormulaQuestion { precision, ..question }).filter(Askable::is_fair),
        );
        let mut questions: Vec<_> = questions.into_iter().map(Question::Formula).collect();
        for &kind in &self.kinds {
            let generated = match kind {
                _ if QuestionKind::FORMULAS.contains(&kind) => continue,
                QuestionKind::Rectangle | QuestionKind::Ellipse => {
                    primitive::questions(kind, self).collect()
                }
                _ => whole_scene::generator::questions(kind, self),
            };
            questions.extend(generated.into_iter().filter(|question| question.is_fair()));
        }
        (questions, unfair.len())
    }

    /// `question` with the precision that a point of the user's own choosing calls for.
    ///
    /// The user chose it, so a close decision is asked even if it takes an `f64`.
    pub(super) fn as_users_own(&self, question: FormulaQuestion) -> FormulaQuestion {
        let precision = if self.is_strict {
            Precision::Exact
        } else if question.kind() == QuestionKind::Segment || question.is_fair_to(Precision::Single)
        {
            Precision::Single
        } else {
            Precision::Double
        };
        FormulaQuestion { precision, ..question }
    }
}
