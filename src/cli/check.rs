//! `hitlab check`.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::pages::check_questions;
use super::{CliError, PitfallOption, ignore_broken_pipe, json, load_and_warn, print_to_stderr};
use crate::figure::{
    describe_answer, describe_names, describe_outcome, why_it_fails, why_selection_fails,
};
use crate::format::{FileError, is_phrase_file, load_text, test_files};
use crate::phrases::Phrases;
use crate::pick::ProbeOutcome;
use crate::pitfall::{run_probe, run_selection_test};
use crate::scene::Scene;
use crate::text::printable;

/// Run the probes and selections of scene files, as a test runner would
///
/// Each question of a page is a test too, which fails if it cannot be answered. So is a phrases.txt.
/// It exits with 1 if a test fails, and with 2 if a file cannot be read or there is no test.
#[derive(clap::Args)]
pub(super) struct CheckCommand {
    /// Scene files, and folders to search for .ron files and for scenes as .json
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    option: PitfallOption,

    /// Print a JSON object for each test
    #[arg(long)]
    json: bool,
}

/// What a file that is checked holds.
enum Checked {
    Scene(Box<Scene>),
    /// The phrases of a course, of which only the faults matter.
    Phrases(Vec<String>),
}

impl Checked {
    fn read(path: &Path) -> Result<Self, FileError> {
        if is_phrase_file(path) {
            return Ok(Self::Phrases(Phrases::parse(&load_text(path)?).1));
        }
        Ok(Self::Scene(Box::new(load_and_warn(path)?)))
    }
}

impl CheckCommand {
    /// Runs every test of every file, and prints the failures and the counts.
    pub fn run(&self) -> Result<ExitCode, CliError> {
        let (mut passed, mut failed, mut unreadable) = (0, 0, 0);
        let mut count = |passes: bool| if passes { passed += 1 } else { failed += 1 };
        for file in self.paths.iter().flat_map(|path| test_files(path)) {
            let (scene, path) = match file.and_then(|path| Ok((Checked::read(&path)?, path))) {
                Ok((Checked::Scene(scene), path)) => (scene, path),
                Ok((Checked::Phrases(faults), path)) => {
                    count(faults.is_empty());
                    ignore_broken_pipe(self.report_page(&path, None, &faults))?;
                    continue;
                }
                Err(error) => {
                    print_to_stderr(error);
                    unreadable += 1;
                    continue;
                }
            };
            for (index, probe) in scene.probes().iter().enumerate() {
                let outcome = run_probe(&scene, probe, self.option.pitfall);
                count(outcome.passes(probe));
                ignore_broken_pipe(self.report_probe(&path, &scene, index, &outcome))?;
            }
            for (index, test) in scene.selection_tests().iter().enumerate() {
                let found = run_selection_test(&scene, test, self.option.pitfall);
                count(found == test.expect);
                ignore_broken_pipe(self.report_selection(&path, &scene, index, &found))?;
            }
            let asked = scene.page().map_or(0, |page| page.questions.len());
            for (index, outcome) in check_questions(&path, &scene).into_iter().enumerate() {
                count(outcome.is_ok());
                let question = (index < asked).then_some(index + 1);
                ignore_broken_pipe(self.report_page(&path, question, outcome.err().as_slice()))?;
            }
        }
        if !self.json {
            ignore_broken_pipe(writeln!(io::stdout(), "{passed} passed, {failed} failed"))?;
        }
        match (unreadable, passed + failed) {
            (0, 0) => Err(CliError::NoProbes),
            (0, _) => Ok(ExitCode::from(u8::from(failed > 0))),
            (count, _) => Err(CliError::Unreadable(count)),
        }
    }

    /// Prints the `faults` of a `question`, or of some other part of a course: always as JSON, and in words if there are any.
    fn report_page(
        &self,
        path: &Path,
        question: Option<usize>,
        faults: &[String],
    ) -> io::Result<()> {
        let (out, file) = (&mut io::stdout().lock(), path.to_string_lossy().into_owned());
        if self.json {
            let why = (!faults.is_empty()).then(|| faults.join("\n"));
            return json::write_line(
                out,
                &json::QuestionJson { file, question, passed: why.is_none(), why },
            );
        }
        faults.iter().try_for_each(|fault| {
            writeln!(out, "FAIL {}\n", printable(&format!("{file}: {fault}")))
        })
    }

    /// Prints one probe's outcome: always as JSON, and in words only if it failed.
    fn report_probe(
        &self,
        path: &Path,
        scene: &Scene,
        index: usize,
        outcome: &ProbeOutcome,
    ) -> io::Result<()> {
        let (out, probe) = (&mut io::stdout().lock(), &scene.probes()[index]);
        let why = (!outcome.passes(probe))
            .then(|| why_it_fails(scene, probe, outcome, self.option.pitfall));
        if self.json {
            return json::write_line(out, &json::ProbeJson::new(path, index, probe, outcome, why));
        }
        let Some(why) = why else { return Ok(()) };
        let file = printable(&path.to_string_lossy());
        writeln!(
            out,
            "FAIL {file}: probe {index} at ({:?}, {:?}), radius {:?}",
            probe.at.x, probe.at.y, probe.radius
        )?;
        let expected = describe_answer(&probe.expect, probe.case);
        write_failure(out, &probe.note, &expected, &describe_outcome(probe, outcome), &why)
    }

    /// Prints what one selection test `found`: always as JSON, and in words only if it failed.
    fn report_selection(
        &self,
        path: &Path,
        scene: &Scene,
        index: usize,
        found: &BTreeSet<String>,
    ) -> io::Result<()> {
        let (out, test) = (&mut io::stdout().lock(), &scene.selection_tests()[index]);
        let why = why_selection_fails(scene, test, found, self.option.pitfall);
        let (file, expected) = (path.to_string_lossy().into_owned(), &test.expect);
        if self.json {
            let passed = why.is_none();
            let line =
                json::SelectionTestJson { file, selection: index, passed, expected, found, why };
            return json::write_line(out, &line);
        }
        let Some(why) = why else { return Ok(()) };
        writeln!(out, "FAIL {}: selection {index}, {}", printable(&file), test.relation())?;
        write_failure(out, &test.note, &describe_names(expected), &describe_names(found), &why)
    }
}

/// Writes the lines under the heading of a failure.
fn write_failure(
    out: &mut impl Write,
    note: &str,
    expected: &str,
    found: &str,
    why: &str,
) -> io::Result<()> {
    if !note.is_empty() {
        writeln!(out, "  note:     {}", printable(note))?;
    }
    writeln!(out, "  expected: {expected}\n  found:    {found}\n  why:      {why}\n")
}
