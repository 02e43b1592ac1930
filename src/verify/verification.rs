//! One whole run of `verify`: the questions, the follow-ups, the causes and the shrinking.

use std::collections::{BTreeSet, HashSet};

use strum::VariantArray;

use super::diagnosis::{Diagnosis, Symptom};
use super::formula::scene_in_pieces::test_name;
use super::formula::{
    Cause, Evidence, Form, FormulaExchange, FormulaQuestion, generator, group_by_cause,
    single_precision,
};
use super::picker::Picker;
use super::respondent::put_to;
use super::{
    Askable, Breakdown, Examiner, Exchange, Failure, Mark, ProtocolError, Question, QuestionKind,
    Reply, Respondent, Tally, VerifyOptions,
};
use crate::figure::TestStatus;
use crate::geometry::Bounds;
use crate::scene::{Scene, TestId};

/// The most boxes that are asked again with their corners sorted.
const MAX_SORTED_BOXES: usize = 200;
/// The most tests of the user's that are named as not asked. The rest are counted.
const MAX_LISTED_TESTS: usize = 5;
/// How often a program may break off at one skill, before the rest of that skill's questions fail unasked.
const PATIENCE: usize = 3;

/// What came of testing a program.
#[derive(Default)]
pub(crate) struct Verification {
    options: VerifyOptions,
    /// The questions that count, with their replies.
    exchanges: Vec<Exchange>,
    pub failures: Vec<Failure>,
    /// The user's tests that the program's answers do not settle.
    unasked_tests: Vec<String>,
    /// The kinds of question for which it has been shown to use single precision.
    single_precision_kinds: Vec<QuestionKind>,
    /// Each time that the program broke off at a question that counts.
    pub breakdowns: Vec<Breakdown>,
    /// Why it did not get through the follow-up questions, if it did not. The failures are then not shrunk.
    follow_up_breakdown: Option<Breakdown>,
}

impl Verification {
    /// Asks `program` the `questions`, and then whatever else it takes to explain its wrong answers.
    ///
    /// `scenes` are the user's, with their names, from whose tests some of the questions come. It fails if the run is
    /// interrupted, or if the answers are out of step with their questions and so say nothing.
    pub fn run(
        program: &mut dyn Respondent,
        questions: impl IntoIterator<Item = Question>,
        scenes: &[(String, Scene)],
        options: &VerifyOptions,
    ) -> Result<Self, Breakdown> {
        let mut examiner = Examiner::new(program, PATIENCE);
        let exchanges = questions
            .into_iter()
            .map(|question| examiner.ask(question))
            .collect::<Result<_, _>>()?;
        let mut run = Self { options: options.clone(), exchanges, ..Self::default() };
        run.run_users_tests(&mut examiner, scenes)?;
        if !examiner.can_go_on() {
            run.failures = run.find_failures(&[]);
        } else if let Err(breakdown) = run.explain_failures(examiner.program) {
            if !breakdown.is_about_one_question() {
                return Err(breakdown);
            }
            run.follow_up_breakdown = Some(breakdown);
        } else {
            examiner.finish()?;
        }
        run.breakdowns = examiner.breakdowns;
        if options.required.is_empty()
            && run.exchanges.iter().all(|exchange| exchange.reply == Reply::Skip)
        {
            return Err(ProtocolError::SkippedAll.into());
        }
        Ok(run)
    }

    /// Whether the program has answered anything at all.
    pub fn has_answers(&self) -> bool {
        self.exchanges.iter().any(|exchange| exchange.reply.is_answer())
    }

    /// What there is to say of the times that the program broke off, if it did: the first, and what came of them all.
    pub fn breakdown_report(&self) -> Option<String> {
        let first = self.breakdowns.first()?;
        let unasked =
            self.exchanges.iter().filter(|exchange| exchange.reply == Reply::GivenUp).count();
        let mut report = format!(
            "{first}\nQuestions at which it broke off, which count as failed: {}",
            self.breakdowns.len()
        );
        if unasked > 0 {
            report += &format!(
                "\nOthers like them that were not asked, and count as failed too: {unasked}"
            );
        }
        Some(report)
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
        let answered = self.exchanges.iter().filter(|exchange| exchange.reply.is_answer());
        let mut thresholds = answered.filter_map(|exchange| exchange.question.threshold());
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
                "Such a test turns on a skipped kind, a filled web, a rule on which good editors differ, or too close a call."
                    .to_owned(),
            );
        }
        lines
    }

    /// How the questions of one `kind` went, or with `None` all of them.
    pub fn tally(&self, kind: Option<QuestionKind>) -> Tally {
        self.exchanges
            .iter()
            .filter(|exchange| kind.is_none_or(|kind| exchange.question.kind() == kind))
            .collect()
    }

    /// The mark for the kinds that are required, or else for those that the program did not skip.
    pub fn mark(&self) -> Mark {
        let kinds = if self.options.required.is_empty() {
            self.attempted_kinds()
        } else {
            self.options.required.clone()
        };
        self.unexcused().filter(|exchange| kinds.contains(&exchange.question.kind())).collect()
    }

    /// The names of the likely causes of all the failures.
    pub fn causes(&self) -> BTreeSet<&'static str> {
        self.failures.iter().flat_map(Failure::causes).collect()
    }

    /// A complaint for the required kinds that the program skips, and one if it skips only some questions of a kind.
    pub fn skip_complaints(&self) -> Vec<String> {
        let attempted = self.attempted_kinds();
        let missing = QuestionKind::list(self.options.required.difference(&attempted).copied());
        let mut complaints =
            Vec::from_iter(missing.map(|kinds| format!("it skips what is required: {kinds}")));
        let mut skipped = self.unexcused().filter(|exchange| exchange.reply == Reply::Skip);
        if let Some(first) = skipped.find(|exchange| attempted.contains(&exchange.question.kind()))
        {
            let line = first.question.to_string();
            complaints.push(format!(
                "it answers some questions of a kind, but skips others, such as: {line:.300}"
            ));
        }
        complaints
    }

    /// The exchanges, less those that were skipped at an unusual radius or tolerance, since a program may have that built in.
    fn unexcused(&self) -> impl Iterator<Item = &Exchange> {
        self.exchanges.iter().filter(|Exchange { question, reply }| {
            *reply != Reply::Skip
                || question.threshold().is_none_or(|threshold| threshold == self.options.radius)
        })
    }

    /// The kinds of which the program did not skip every question.
    fn attempted_kinds(&self) -> BTreeSet<QuestionKind> {
        let attempts = self.exchanges.iter().filter(|exchange| exchange.reply != Reply::Skip);
        attempts.map(|exchange| exchange.question.kind()).collect()
    }

    /// Runs each test of the user's `scenes` on the whole scene, as the window does, to see if it is settled.
    fn run_users_tests(
        &mut self,
        examiner: &mut Examiner<'_>,
        scenes: &[(String, Scene)],
    ) -> Result<(), Breakdown> {
        let from_tests =
            self.exchanges.iter().filter(|exchange| exchange.question.origin().is_some());
        let wrong =
            from_tests.filter(|exchange| exchange.reply != Reply::Skip && !exchange.is_right());
        let failed: HashSet<_> =
            wrong.filter_map(|exchange| exchange.question.origin().cloned()).collect();
        let most_breakdowns = examiner.breakdowns.len() + PATIENCE;
        for (file, scene) in scenes {
            let mut picker = Picker::new(scene.clone(), self.options.clone());
            for test in TestId::all(scene) {
                let name = test_name(file, test);
                if !examiner.can_go_on() || examiner.breakdowns.len() == most_breakdowns {
                    self.unasked_tests.push(name);
                    continue;
                }
                let replies = match picker.run_test(examiner.program, test) {
                    Ok(replies) => replies,
                    Err(breakdown) => {
                        examiner.recover_from(breakdown)?;
                        self.unasked_tests.push(name);
                        continue;
                    }
                };
                let has_failed = failed.contains(name.as_str());
                if replies.status() != TestStatus::Passes && replies.wrong.is_none() && !has_failed
                {
                    self.unasked_tests.push(name);
                } else if let Some(mut wrong) = replies.wrong
                    && (replies.is_whole || !has_failed)
                {
                    wrong.question.set_origin(name.into());
                    self.exchanges.push(wrong);
                }
            }
        }
        Ok(())
    }

    /// Groups the wrong answers into failures, and asks `program` more to find their causes and to shrink them.
    fn explain_failures(&mut self, program: &mut dyn Respondent) -> Result<(), Breakdown> {
        let mut follow_ups = Vec::new();
        let asked = self.follow_up_questions().into_iter().try_for_each(|question| {
            follow_ups.push(put_to(program, Question::Formula(question))?);
            Ok(())
        });
        let asked = asked.and_then(|()| self.look_for_single_precision(program));
        // Look for failures even after a breakdown, since what was found before it is still worth telling.
        self.failures = self.find_failures(&follow_ups);
        asked?;
        Ok(self.failures.iter_mut().try_for_each(|failure| failure.shrink(program))?)
    }

    /// Finds out whether the program uses single precision, for each kind that it fails in close cases.
    fn look_for_single_precision(&mut self, program: &mut dyn Respondent) -> Result<(), Breakdown> {
        for kind in QuestionKind::FORMULAS {
            if self.wrong(kind).iter().any(|wrong| Cause::SinglePrecision.covers(wrong)) {
                let answered: Vec<_> =
                    answers_to(kind, &self.exchanges).filter_map(Exchange::about_formula).collect();
                let easy: Vec<_> =
                    answered.iter().filter(|exchange| Evidence::admits(exchange)).collect();
                if single_precision::is_shown_by(program, &easy)? {
                    self.single_precision_kinds.push(kind);
                }
            }
        }
        Ok(())
    }

    /// The wrong answers to one kind of question about a formula.
    fn wrong(&self, kind: QuestionKind) -> Vec<FormulaExchange> {
        answers_to(kind, &self.exchanges)
            .filter(|exchange| exchange.is_wrong())
            .filter_map(Exchange::about_formula)
            .collect()
    }

    /// The questions that tell apart the causes of the wrong answers. They do not count in a tally.
    fn follow_up_questions(&self) -> Vec<FormulaQuestion> {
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
                questions.push(FormulaQuestion::new(
                    min,
                    Form::Box { opposite: max },
                    question.vertices,
                ));
            }
        }
        questions.retain(Askable::is_fair);
        questions
    }

    /// Groups the wrong answers into failures, with the `follow_ups` as more evidence.
    fn find_failures(&self, follow_ups: &[Exchange]) -> Vec<Failure> {
        let mut failures = Vec::new();
        for kind in QuestionKind::all() {
            let answered: Vec<&Exchange> = answers_to(kind, &self.exchanges).collect();
            let mut unexplained: Vec<Exchange> =
                answered.iter().copied().filter(|exchange| exchange.is_wrong()).cloned().collect();
            if QuestionKind::FORMULAS.contains(&kind) && !unexplained.is_empty() {
                let all = answered.iter().copied().chain(answers_to(kind, follow_ups));
                let all: Vec<_> = all.filter_map(Exchange::about_formula).collect();
                let (evidence, wrong) =
                    (Evidence::new(kind, all.iter(), self.options.radius), self.wrong(kind));
                let mut left: Vec<_> = wrong.iter().collect();
                for group in group_by_cause(
                    &mut left,
                    &evidence,
                    self.single_precision_kinds.contains(&kind),
                ) {
                    let members: Vec<Exchange> =
                        group.members.into_iter().cloned().map(Exchange::from).collect();
                    failures.extend(Failure::of(Diagnosis::Known(group.cause), &members));
                }
                unexplained = left.into_iter().cloned().map(Exchange::from).collect();
            }
            for &symptom in Symptom::VARIANTS {
                let members: Vec<_> = unexplained
                    .extract_if(.., |exchange| Symptom::of(exchange) == symptom)
                    .collect();
                if !members.is_empty() {
                    failures.extend(Failure::of(
                        Diagnosis::of_unknown_cause(symptom, &members, &answered),
                        &members,
                    ));
                }
            }
        }
        failures
    }
}

/// Those of the `exchanges` in which the program answered this `kind` of question.
fn answers_to(kind: QuestionKind, exchanges: &[Exchange]) -> impl Iterator<Item = &Exchange> {
    exchanges
        .iter()
        .filter(move |exchange| exchange.question.kind() == kind && exchange.reply.is_answer())
}
