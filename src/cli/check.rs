//! `hitlab check`.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{CliError, PitfallOption, ignore_broken_pipe, json, load_and_warn, print_to_stderr};
use crate::figure::{
    describe_answer, describe_names, describe_outcome, why_it_fails, why_selection_fails,
};
use crate::format::test_files;
use crate::pick::ProbeOutcome;
use crate::pitfall::{run_probe, run_selection_test};
use crate::scene::Scene;
use crate::text::printable;

/// Run the probes and selections of scene files, as a test runner would
///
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

impl CheckCommand {
    /// Runs every test of every file, and prints the failures and the counts.
    pub fn run(&self) -> Result<ExitCode, CliError> {
        let (mut passed, mut failed, mut unreadable) = (0, 0, 0);
        let mut count = |passes: bool| if passes { passed += 1 } else { failed += 1 };
        for file in self.paths.iter().flat_map(|path| test_files(path)) {
            let (scene, path) = match file.and_then(|path| Ok((load_and_warn(&path)?, path))) {
                Ok(loaded) => loaded,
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
