//! One whole run of `verify`: the questions, the follow-ups, the causes and the shrinking.

use std::collections::HashSet;
use std::fmt;

use super::cause::{Diagnosis, group_by_diagnosis};
use super::fit::Evidence;
use super::picker::Picker;
use super::question::{Exchange, Form};
use super::respondent::put_to;
use super::scene_questions::test_names;
use super::{
    Breakdown, Failure, ProtocolError, Question, QuestionKind, Reply, Respondent, VerifyOptions,
    generator, single_precision,
};
use crate::figure::TestStatus;
use crate::geometry::Bounds;
use crate::scene::Scene;

/// The most boxes that are asked again with their corners sorted.
const MAX_SORTED_BOXES: usize = 200;
/// The most tests of the user's that are named as not asked. The rest are counted.
const MAX_LISTED_TESTS: usize = 5;

/// What came of testing a program.
pub(crate) struct Verification {
    options: VerifyOptions,
    /// The questions that count, with their replies.
    exchanges: Vec<Exchange>,
    pub failures: Vec<Failure>,
    /// The user's tests that the program's answers do not settle.
    unasked_tests: Vec<String>,
    /// The kinds of question for which it has been shown to use single precision.
    single_precision_kinds: Vec<QuestionKind>,
    /// Why the program could not be tested to the end, if it could not.
    pub breakdown: Option<Breakdown>,
    /// Why it did not get through the follow-up questions, if it did not. The failures are then not shrunk.
    follow_up_breakdown: Option<Breakdown>,
}

/// How many questions passed, failed and were skipped.
pub(crate) struct Tally {
    passed: usize,
    failed: usize,
    skipped: usize,
}

impl Verification {
    /// Asks `program` the `questions`, and then whatever else it takes to explain its wrong answers.
    ///
    /// `scenes` are the user's, with their names, from whose tests some of the questions come.
    pub fn run(
        program: &mut dyn Respondent,
        questions: impl IntoIterator<Item = Question>,
        scenes: &[(String, Scene)],
        options: &VerifyOptions,
    ) -> Self {
        let (exchanges, breakdown) = ask_all(program, questions);
        let mut run = Self {
            options: options.clone(),
            exchanges,
            failures: Vec::new(),
            unasked_tests: Vec::new(),
            single_precision_kinds: Vec::new(),
            breakdown,
            follow_up_breakdown: None,
        };
        if run.breakdown.is_none() {
            run.breakdown = run.run_users_tests(program, scenes).err();
        }
        let mut follow_ups = Vec::new();
        if run.breakdown.is_none() {
            (follow_ups, run.follow_up_breakdown) = ask_all(program, run.follow_up_questions());
            if run.follow_up_breakdown.is_none() {
                run.follow_up_breakdown = run.look_for_single_precision(program).err();
            }
            run.breakdown = run.follow_up_breakdown.take_if(|breakdown| {
                matches!(breakdown.error, ProtocolError::Interrupted | ProtocolError::Chatty(_))
            });
        }
        // Look for failures even after a breakdown, since what was found before it is still worth telling.
        run.failures = run.find_failures(&follow_ups);
        if run.breakdown.is_none() && run.follow_up_breakdown.is_none() {
            run.breakdown = run.shrink_and_finish(program).err().map(Breakdown::from);
        }
        // Discard the answers if they may be out of step with their questions, since they then say nothing.
        if let Some(Breakdown { error, .. }) = &run.breakdown
            && let ProtocolError::Chatty(_)
            | ProtocolError::Garbled { .. }
            | ProtocolError::Interrupted = error
        {
            run.failures.clear();
        }
        run
    }

    /// Whether the program has answered anything at all.
    pub fn has_answers(&self) -> bool {
        !self.exchanges.is_empty()
    }

    /// The remark that the failures are not shrunk, if the program broke off at a follow-up question.
    pub fn unshrunk_remark(&self) -> Option<String> {
        let breakdown = self.follow_up_breakdown.as_ref()?;
        Some(format!("the failures are not shrunk, since at a follow-up question {breakdown}"))
    }

    /// Whether questions of this `kind` were asked.
    pub fn has_asked(&self, kind: QuestionKind) -> bool {
        self.options.kinds.contains(&kind)
    }

    /// The line that says that only one R or T was tried, if so and the program has passed with it.
    pub fn one_threshold_line(&self) -> Option<String> {
        let answered = self.exchanges.iter().filter(|exchange| exchange.reply != Reply::Skip);
        let mut thresholds = answered.filter_map(|exchange| exchange.question.form.threshold());
        let only = thresholds.next()?;
        (self.failures.is_empty() && thresholds.all(|other| other == only)).then(|| {
            format!("Not tried: any R or T but {only}. Run it again with another --radius.")
        })
    }

    /// The lines that name the user's tests which the program's answers do not settle, and say why.
    pub fn unasked_test_lines(&self) -> Vec<String> {
        let (listed, others) =
            self.unasked_tests.split_at(self.unasked_tests.len().min(MAX_LISTED_TESTS));
        let mut lines: Vec<_> =
            listed.iter().map(|name| format!("Your test is not asked: {name}")).collect();
        if !others.is_empty() {
            lines.push(format!("The same goes for {} more.", others.len()));
        }
        if !listed.is_empty() {
            lines.push(
                "Such a test turns on a skipped kind, the order of shapes, a region with no question, ink that only a box touches, or too close a call."
                    .to_owned(),
            );
        }
        lines
    }

    /// How the questions of one `kind` went, or with `None` all of them.
    pub fn tally(&self, kind: Option<QuestionKind>) -> Tally {
        let asked = self
            .exchanges
            .iter()
            .filter(|exchange| kind.is_none_or(|kind| exchange.question.kind() == kind));
        let skipped = asked.clone().filter(|exchange| exchange.reply == Reply::Skip).count();
        let failed = asked.clone().filter(|exchange| exchange.is_wrong()).count();
        Tally { passed: asked.count() - failed - skipped, failed, skipped }
    }

    /// The complaint that the program skips a question although it answers others of that kind, if it does.
    ///
    /// One at an unusual radius or tolerance does not count, since a program may have that built in.
    pub fn selective_skip(&self) -> Option<String> {
        let usual = self.exchanges.iter().filter(|exchange| {
            exchange
                .question
                .form
                .threshold()
                .is_none_or(|threshold| threshold == self.options.radius)
        });
        let (skipped, answered): (Vec<_>, Vec<_>) =
            usual.partition(|exchange| exchange.reply == Reply::Skip);
        let mut kinds = QuestionKind::ALL.to_vec();
        kinds.retain(|&kind| answered.iter().any(|exchange| exchange.question.kind() == kind));
        let first =
            skipped.into_iter().find(|exchange| kinds.contains(&exchange.question.kind()))?;
        let line = first.question.to_string();
        Some(format!("it answers some questions of a kind, but skips others, such as: {line:.300}"))
    }

    /// Runs each test of the user's `scenes` on the whole scene, as the window does, to see if it is settled.
    fn run_users_tests(
        &mut self,
        program: &mut dyn Respondent,
        scenes: &[(String, Scene)],
    ) -> Result<(), Breakdown> {
        let wrong = self.exchanges.iter().filter(|exchange| exchange.is_wrong());
        let failed: HashSet<_> =
            wrong.filter_map(|exchange| exchange.question.origin.clone()).collect();
        for (file, scene) in scenes {
            let mut picker = Picker::new(scene.clone(), self.options.clone());
            for (index, name) in test_names(file, scene).enumerate() {
                if failed.contains(name.as_str()) {
                    continue;
                }
                let replies = picker.run_test(program, index)?;
                if replies.status() == TestStatus::NotAsked {
                    self.unasked_tests.push(name);
                } else if let Some(mut wrong) = replies.wrong {
                    // Record the wrong answer under the test's name, though it is about a shape that the test does not name.
                    wrong.question.origin = Some(name.into());
                    self.exchanges.push(wrong);
                }
            }
        }
        Ok(())
    }

    /// Finds out whether the program uses single precision, for each kind that it fails in close cases.
    fn look_for_single_precision(&mut self, program: &mut dyn Respondent) -> Result<(), Breakdown> {
        for kind in QuestionKind::ALL {
            if self.wrong(kind).into_iter().any(|wrong| Diagnosis::SinglePrecision.covers(wrong)) {
                let easy = self.exchanges.iter().filter(|exchange| {
                    exchange.question.kind() == kind && Evidence::admits(exchange)
                });
                if single_precision::is_shown_by(program, &easy.collect::<Vec<_>>())? {
                    self.single_precision_kinds.push(kind);
                }
            }
        }
        Ok(())
    }

    /// The wrong answers to one kind of question.
    fn wrong(&self, kind: QuestionKind) -> Vec<&Exchange> {
        self.exchanges
            .iter()
            .filter(|exchange| exchange.question.kind() == kind && exchange.is_wrong())
            .collect()
    }

    /// The questions that tell apart the causes of the wrong answers. They do not count in a tally.
    fn follow_up_questions(&self) -> Vec<Question> {
        let mut questions = Vec::new();
        for kind in [QuestionKind::Near, QuestionKind::Stroke] {
            if !self.wrong(kind).is_empty() {
                questions.extend(generator::follow_ups(kind, &self.options));
            }
        }
        for Exchange { question, .. } in
            self.wrong(QuestionKind::Box).into_iter().take(MAX_SORTED_BOXES)
        {
            if let Some(Bounds { min, max }) = Bounds::around(question.query_points())
                && question.has_unsorted_corners()
            {
                questions.push(Question::new(
                    min,
                    Form::Box { opposite: max },
                    question.vertices.clone(),
                ));
            }
        }
        questions.retain(Question::is_fair);
        questions
    }

    /// Groups the wrong answers into failures, with the `follow_ups` as more evidence.
    fn find_failures(&self, follow_ups: &[Exchange]) -> Vec<Failure> {
        let mut failures = Vec::new();
        for kind in QuestionKind::ALL {
            let wrong = self.wrong(kind);
            if !wrong.is_empty() {
                let all = self.exchanges.iter().chain(follow_ups);
                let answered = all.filter(|exchange| {
                    exchange.question.kind() == kind && exchange.reply != Reply::Skip
                });
                let evidence = Evidence::new(kind, answered, self.options.radius);
                let is_single_precision = self.single_precision_kinds.contains(&kind);
                let groups = group_by_diagnosis(wrong, &evidence, is_single_precision);
                failures.extend(groups.into_iter().filter_map(Failure::of));
            }
        }
        failures
    }

    /// Shrinks each failure, and lets the program end. It fails too if every question was skipped.
    fn shrink_and_finish(&mut self, program: &mut dyn Respondent) -> Result<(), ProtocolError> {
        for failure in &mut self.failures {
            failure.shrink(program)?;
        }
        program.finish()?;
        if self.exchanges.iter().all(|exchange| exchange.reply == Reply::Skip) {
            return Err(ProtocolError::SkippedAll);
        }
        Ok(())
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} passed, {} failed, {} skipped", self.passed, self.failed, self.skipped)
    }
}

/// Asks each question in turn, until they end or the program breaks off.
fn ask_all(
    program: &mut dyn Respondent,
    questions: impl IntoIterator<Item = Question>,
) -> (Vec<Exchange>, Option<Breakdown>) {
    let mut exchanges: Vec<Exchange> = Vec::new();
    for question in questions {
        let kind = question.kind();
        match put_to(program, question) {
            Ok(exchange) => exchanges.push(exchange),
            Err(mut breakdown) => {
                breakdown.is_on_a_new_kind = !exchanges.is_empty()
                    && exchanges.iter().all(|earlier| earlier.question.kind() != kind);
                return (exchanges, Some(breakdown));
            }
        }
    }
    (exchanges, None)
}
