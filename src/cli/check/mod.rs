//! `hitlab check`.

mod outcome;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use outcome::{Outcome, Standing};

use super::pages::check_questions;
use super::verify::TimeoutOption;
use super::{CliError, PitfallOption, ignore_broken_pipe, json, load_and_warn, print_to_stderr};
use crate::format::{
    FileVersion, WrittenText, is_phrase_file, lines_of_items, load_text, test_files,
};
use crate::phrases::Phrases;
use crate::scene::{Scene, TestId};
use crate::text::printable;
use crate::verify::{Examiner, Program, ProgramSetup, SentScene, catch_signals};

/// How often a program may break off at one family of tests, before the rest of those are not asked.
const PATIENCE: usize = 10;

/// Run the probes and selections of scene files, as a test runner would
///
/// With a COMMAND after `--`, it runs them through your own program, which answers the `pick`, `marquee`,
/// `lasso` and `sweep` questions of `hitlab verify`. Only the names of shapes are then compared.
///
/// With none, each question of a page is a test too, which fails if it cannot be answered. So is a phrases.txt.
///
/// It exits with 1 if a test fails or is not asked, and with 2 if a file cannot be read, there is no test, or
/// your program breaks off.
#[derive(clap::Args)]
pub(super) struct CheckCommand {
    /// Scene files, and folders to search for .ron files and for scenes as .json
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    option: PitfallOption,

    /// Make each failing test expect what is found now, and change nothing else in its file
    #[arg(long, conflicts_with_all = ["pitfall", "json"])]
    accept: bool,

    /// Print a JSON object for each test
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    timeout: TimeoutOption,

    /// Your program and its arguments, run without a shell
    #[arg(last = true, conflicts_with = "pitfall")]
    command: Vec<OsString>,
}

/// A scene whose tests have been run.
struct CheckedScene {
    path: PathBuf,
    /// The file's version when it was read.
    version: Option<FileVersion>,
    scene: Scene,
    outcomes: Vec<Outcome>,
}

/// How many tests have come to each end.
#[derive(Default)]
struct Counts {
    passed: usize,
    failed: usize,
    accepted: usize,
    not_asked: usize,
    /// How many files could not be read.
    unreadable: usize,
}

impl CheckCommand {
    /// Runs every test of every file, and prints the failures and the counts.
    pub fn run(&self) -> Result<ExitCode, CliError> {
        if self.command.is_empty() {
            return self.check_files(None)?.exit_status();
        }
        let setup = ProgramSetup {
            command: self.command.clone(),
            timeout: self.timeout.get(),
            ..ProgramSetup::default()
        };
        catch_signals();
        let mut program = Program::start(&setup, None)?;
        let mut examiner = Examiner::new(&mut program, PATIENCE);
        let counts = self.check_files(Some(&mut examiner))?;
        match examiner.breakdowns.first() {
            Some(first) => Err(CliError::Program(first.to_string())),
            None => counts.exit_status(),
        }
    }

    /// Runs the tests with the engine, or with the program that `examiner` asks.
    fn check_files(&self, mut examiner: Option<&mut Examiner<'_>>) -> Result<Counts, CliError> {
        let (mut counts, mut held_back) = (Counts::default(), Vec::new());
        for file in self.paths.iter().flat_map(|path| test_files(path)) {
            let checked = match file {
                Ok(path) if is_phrase_file(&path) && examiner.is_some() => Ok(()),
                Ok(path) if is_phrase_file(&path) => self.check_phrases(&path, &mut counts),
                Ok(path) => self.run_tests(path, examiner.as_deref_mut()).and_then(|checked| {
                    if self.accept && examiner.is_some() {
                        held_back.push(checked);
                        return Ok(());
                    }
                    self.report(checked, self.accept, &mut counts)
                }),
                Err(error) => Err(error.into()),
            };
            counts.go_on_after(checked)?;
        }
        // Accept a program's answers only once it has got to the end in good order, since otherwise they prove nothing.
        if let Some(examiner) = &mut examiner {
            examiner.finish()?;
            for checked in held_back {
                let reported = self.report(checked, examiner.breakdowns.is_empty(), &mut counts);
                counts.go_on_after(reported)?;
            }
        }
        if !self.json {
            let mut line = format!("{} passed, {} failed", counts.passed, counts.failed);
            if self.accept {
                line += &format!(", {} accepted", counts.accepted);
            }
            if examiner.is_some() {
                line += &format!(", {} not asked", counts.not_asked);
            }
            ignore_broken_pipe(writeln!(io::stdout(), "{line}"))?;
        }
        Ok(counts)
    }

    fn check_phrases(&self, path: &Path, counts: &mut Counts) -> Result<(), CliError> {
        let faults = Phrases::parse(&load_text(path)?).1;
        Ok(self.report_page(path, None, &faults, counts)?)
    }

    /// Runs the tests of the scene at `path`.
    fn run_tests(
        &self,
        path: PathBuf,
        mut examiner: Option<&mut Examiner<'_>>,
    ) -> Result<CheckedScene, CliError> {
        let version = FileVersion::of(&path);
        let scene = load_and_warn(&path)?;
        let sent = examiner.as_ref().and_then(|_| SentScene::of(&scene));
        let mut outcomes = Vec::new();
        for test in TestId::all(&scene) {
            outcomes.push(match &mut examiner {
                Some(examiner) => Outcome::of_program(&scene, sent.as_ref(), test, examiner)?,
                None => Outcome::of_engine(&scene, test, self.option.pitfall),
            });
        }

        Ok(CheckedScene { path, version, scene, outcomes })
    }

    /// Counts and prints the outcomes of one scene. If it `accepts` them, it first records them in the file.
    fn report(
        &self,
        checked: CheckedScene,
        accepts: bool,
        counts: &mut Counts,
    ) -> Result<(), CliError> {
        let CheckedScene { ref path, version, scene, mut outcomes } = checked;
        // Read the text again only if a line is to be named, and never from a pipe, which would wait for more.
        let needs_text = path.is_file()
            && outcomes.iter().any(|outcome| self.json || outcome.standing != Standing::Passed);
        let written = if needs_text { WrittenText::read(path) } else { None };
        let text = written.as_ref().map_or("", WrittenText::as_str);
        let lines =
            [lines_of_items(text, &["probes"]), lines_of_items(text, &["selections"])].concat();
        let saved = if accepts {
            accept(&scene, &mut outcomes, written.as_ref(), path, version)
        } else {
            Ok(())
        };
        for (index, outcome) in outcomes.iter().enumerate() {
            match outcome.standing {
                Standing::Passed => counts.passed += 1,
                Standing::Failed => counts.failed += 1,
                Standing::Accepted => counts.accepted += 1,
                Standing::NotAsked => counts.not_asked += 1,
            }
            ignore_broken_pipe(outcome.report(&scene, path, lines.get(index).copied(), self.json))?;
        }

        if self.command.is_empty() {
            let asked = scene.page().map_or(0, |page| page.questions.len());
            for (index, outcome) in check_questions(path, &scene).into_iter().enumerate() {
                self.report_page(
                    path,
                    (index < asked).then_some(index + 1),
                    outcome.err().as_slice(),
                    counts,
                )?;
            }
        }
        saved
    }

    /// Counts a `question`, or some other part of a course, and prints its `faults`: always as JSON, and in words if there are any.
    fn report_page(
        &self,
        path: &Path,
        question: Option<usize>,
        faults: &[String],
        counts: &mut Counts,
    ) -> io::Result<()> {
        if faults.is_empty() {
            counts.passed += 1;
        } else {
            counts.failed += 1;
        }
        let (out, file) = (&mut io::stdout().lock(), path.to_string_lossy().into_owned());
        ignore_broken_pipe(if self.json {
            let why = (!faults.is_empty()).then(|| faults.join("\n"));
            json::write_line(
                out,
                &json::QuestionJson { file, question, passed: why.is_none(), why },
            )
        } else {
            faults.iter().try_for_each(|fault| {
                writeln!(out, "FAIL {}\n", printable(&format!("{file}: {fault}")))
            })
        })
    }
}

impl Counts {
    /// Prints and counts the error of a file that could not be read or written, so that the run can go on. Any other ends it.
    fn go_on_after(&mut self, checked: Result<(), CliError>) -> Result<(), CliError> {
        if let Err(error @ (CliError::File(_) | CliError::Refused(..))) = checked {
            print_to_stderr(error);
            self.unreadable += 1;
            return Ok(());
        }
        checked
    }

    fn exit_status(&self) -> Result<ExitCode, CliError> {
        match (self.unreadable, self.passed + self.failed + self.accepted + self.not_asked) {
            (0, 0) => Err(CliError::NoProbes),
            (0, _) => Ok(ExitCode::from(u8::from(self.failed + self.not_asked > 0))),
            (count, _) => Err(CliError::Unreadable(count)),
        }
    }
}

/// Makes the file at `path` expect what its failing tests have found. It was read at this `version`, as `written`.
fn accept(
    scene: &Scene,
    outcomes: &mut [Outcome],
    written: Option<&WrittenText>,
    path: &Path,
    version: Option<FileVersion>,
) -> Result<(), CliError> {
    let mut acceptable: Vec<&mut Outcome> =
        outcomes.iter_mut().filter(|outcome| outcome.can_be_accepted()).collect();
    if acceptable.is_empty() {
        return Ok(());
    }
    let refusal = |why: &str| Err(CliError::Refused(path.to_owned(), why.to_owned()));
    let Some(written) = written else {
        return refusal("only a plain .ron or .json scene can take new answers");
    };
    if FileVersion::of(path) != version {
        return refusal("something else changed it while its tests ran");
    }
    let (mut probes, mut selections) = (scene.probes().to_vec(), scene.selection_tests().to_vec());
    acceptable.iter().for_each(|outcome| outcome.record_in(&mut probes, &mut selections));
    let mut accepted =
        Scene::from_parts(scene.settings().clone(), scene.shapes().to_vec(), probes)?;
    accepted.set_selection_tests(selections);
    written.save_with(&accepted, path)?;
    acceptable.iter_mut().for_each(|outcome| outcome.standing = Standing::Accepted);
    Ok(())
}
