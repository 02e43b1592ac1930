//! What came of one probe or selection test, with the engine or with the user's program, and its report.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use crate::cli::json::{self, TestJson};
use crate::figure::{
    describe_answer, describe_names, describe_outcome, why_it_fails, why_selection_fails,
};
use crate::format::AnswerObject;
use crate::pick::ProbeOutcome;
use crate::pitfall::{Pitfall, run_probe, run_selection_test};
use crate::scene::{Answer, Probe, Scene, SelectionTest, TestId};
use crate::select::names_at;
use crate::text::printable;
use crate::verify::{
    Askable, Breakdown, Examiner, Query, Question, Reply, SceneQuestion, SentScene,
};

/// What came of one test.
pub(super) struct Outcome {
    test: TestId,
    pub standing: Standing,
    /// What was found, if there was an answer.
    found: Option<Found>,
    /// Why it did not pass.
    why: Option<String>,
    /// The line that the user's program was sent, if that is short enough to print.
    asked_as: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    Passed,
    Failed,
    /// It failed, and its file now expects what was found.
    Accepted,
    NotAsked,
}

/// The answer that a test got.
enum Found {
    Click(ProbeOutcome),
    Region(BTreeSet<String>),
}

impl Outcome {
    /// Runs a `test` of `scene` on the engine, or on a `pitfall`.
    pub fn of_engine(scene: &Scene, test: TestId, pitfall: Option<Pitfall>) -> Self {
        let (found, why) = match test {
            TestId::Probe(index) => {
                let probe = &scene.probes()[index];
                let outcome = run_probe(scene, probe, pitfall);
                let why =
                    (!outcome.passes(probe)).then(|| why_it_fails(scene, probe, &outcome, pitfall));
                (Found::Click(outcome), why)
            }
            TestId::Selection(index) => {
                let test = &scene.selection_tests()[index];
                let names = run_selection_test(scene, test, pitfall);
                let why = why_selection_fails(scene, test, &names, pitfall);
                (Found::Region(names), why)
            }
        };
        let standing = if why.is_none() { Standing::Passed } else { Standing::Failed };
        Self { test, standing, found: Some(found), why, asked_as: None }
    }

    /// Puts a `test` of `scene` to the user's program. There is nothing `sent` if the scene cannot be.
    pub fn of_program(
        scene: &Scene,
        sent: Option<&SentScene>,
        test: TestId,
        examiner: &mut Examiner<'_>,
    ) -> Result<Self, Breakdown> {
        let not_asked = |why: String| Self {
            test,
            standing: Standing::NotAsked,
            found: None,
            why: Some(why),
            asked_as: None,
        };
        let Some(sent) = sent else {
            return Ok(not_asked(
                "The scene has a filled shape with a divider, which the protocol cannot spell"
                    .to_owned(),
            ));
        };
        let question = SceneQuestion::new(sent.clone(), Query::of_test(scene, test));
        let exchange = examiner.ask(Question::Scene(question.clone()))?;
        let failed = |why: String| Self {
            standing: Standing::Failed,
            asked_as: exchange.question.short_line(),
            ..not_asked(why)
        };
        let shapes = match &exchange.reply {
            Reply::Shapes(shapes) => shapes,
            Reply::Skip => {
                return Ok(not_asked(format!("Your program skips `{}`", question.kind().name())));
            }
            Reply::BrokeOff => {
                return Ok(failed(
                    examiner
                        .breakdowns
                        .last()
                        .map(|last| last.error.to_string())
                        .unwrap_or_default(),
                ));
            }
            _ => return Ok(not_asked("Your program has broken off too often".to_owned())),
        };

        let names_of =
            |shapes: &BTreeSet<usize>| names_at(scene, &Vec::from_iter(shapes.iter().copied()));
        let (names, expected) = (names_of(shapes), test.expected_names(scene));
        let outcome = if names == expected {
            Self { test, standing: Standing::Passed, found: None, why: None, asked_as: None }
        } else {
            let engines = names_of(&question.engines_shapes());
            failed(if engines == names {
                "The engine agrees with your program, so the test may be out of date".to_owned()
            } else if exchange.is_right() {
                format!("Good editors differ here. The engine finds {}", describe_names(&engines))
            } else if engines == expected {
                "The engine agrees with the test".to_owned()
            } else {
                format!("The engine finds {}", describe_names(&engines))
            })
        };
        let found = match question.query {
            Query::Click { .. } => Found::Click(ProbeOutcome {
                answer: names.first().cloned().map_or(Answer::Miss, Answer::Shape),
                case: None,
            }),
            Query::Region(..) => Found::Region(names),
        };
        Ok(Self { found: Some(found), ..outcome })
    }

    /// Whether it failed with an answer that its test could expect.
    pub fn can_be_accepted(&self) -> bool {
        self.standing == Standing::Failed && self.found.is_some()
    }

    /// Makes its test, among these of its scene, expect what was found.
    pub fn record_in(&self, probes: &mut [Probe], selections: &mut [SelectionTest]) {
        match (self.test, &self.found) {
            (TestId::Probe(index), Some(Found::Click(outcome))) => probes[index].accept(outcome),
            (TestId::Selection(index), Some(Found::Region(names))) => {
                selections[index].expect.clone_from(names)
            }
            _ => {}
        }
    }

    /// Prints it: always as JSON, and in words unless it passed. Its test is on this `line` of the file at `path`.
    pub fn report(
        &self,
        scene: &Scene,
        path: &Path,
        line: Option<usize>,
        is_json: bool,
    ) -> io::Result<()> {
        let out = &mut io::stdout().lock();
        if is_json {
            return json::write_line(out, &self.to_json(scene, path, line));
        }
        let word = match self.standing {
            Standing::Passed => return Ok(()),
            Standing::Failed => "FAIL",
            Standing::Accepted => "ACCEPTED",
            Standing::NotAsked => "NOT ASKED",
        };
        let (asked, note, expected) = match self.test {
            TestId::Probe(index) => {
                let Probe { at, radius, note, expect, case } = &scene.probes()[index];
                (
                    format!(" at ({:?}, {:?}), radius {radius:?}", at.x, at.y),
                    note,
                    describe_answer(expect, *case),
                )
            }
            TestId::Selection(index) => {
                let test = &scene.selection_tests()[index];
                (format!(", {}", test.relation()), &test.note, describe_names(&test.expect))
            }
        };
        let found = match (self.test, &self.found) {
            (TestId::Probe(index), Some(Found::Click(outcome))) => {
                Some(describe_outcome(&scene.probes()[index], outcome))
            }
            (_, Some(Found::Region(names))) => Some(describe_names(names)),
            _ => None,
        };
        let file = printable(&path.to_string_lossy());
        writeln!(out, "{word} {file}: {}{asked}", self.test)?;
        let rows = [
            ("note:", (!note.is_empty()).then(|| printable(note))),
            ("expected:", Some(expected)),
            ("found:", found),
            ("why:", self.why.clone()),
            ("asked as:", self.asked_as.clone()),
            ("at:", line.map(|line| format!("{file}:{line}"))),
        ];
        for (label, text) in rows {
            if let Some(text) = text {
                writeln!(out, "  {label:9} {text}")?;
            }
        }
        writeln!(out)
    }

    fn to_json(&self, scene: &Scene, path: &Path, line: Option<usize>) -> TestJson {
        let answer =
            |answer: &Answer, case| json::TestAnswer::Click(AnswerObject::new(answer, case));
        let (probe, selection, expected) = match self.test {
            TestId::Probe(index) => {
                let probe = &scene.probes()[index];
                (Some(index), None, answer(&probe.expect, probe.case))
            }
            TestId::Selection(index) => {
                (None, Some(index), json::TestAnswer::Region(self.test.expected_names(scene)))
            }
        };
        TestJson {
            file: path.to_string_lossy().into_owned(),
            probe,
            selection,
            passed: self.standing == Standing::Passed,
            expected,
            found: self.found.as_ref().map(|found| match found {
                Found::Click(outcome) => answer(&outcome.answer, outcome.case),
                Found::Region(names) => json::TestAnswer::Region(names.clone()),
            }),
            why: self.why.clone(),
            line,
            asked: self.standing != Standing::NotAsked,
        }
    }
}
