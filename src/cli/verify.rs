//! `hitlab verify`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use indicatif::{ProgressBar, ProgressFinish};

use super::{
    CliError, OpenWindow, ignore_broken_pipe, load_and_warn, open_window_on, print_to_stderr,
};
use crate::figure::{describe_answer, describe_names, describe_outcome};
use crate::format::{is_phrase_file, save_as_new, test_files};
use crate::scene::Scene;
use crate::text::{parse_radius, printable};
use crate::verify::{
    Breakdown, Failure, Program, ProgramSetup, QuestionKind, Verification, VerifyOptions,
    catch_signals,
};

/// Find the bug in your own hit test, in any language
///
/// Your program reads one question a line, and answers each with one line, or with `skip`:
///
///   segment PX PY X1 Y1 X2 Y2             the distance from P to the segment
///   near PX PY R N X1 Y1 ... XN YN        1 if P is within R of the open path, else 0
///   polygon PX PY N X1 Y1 ... XN YN       1 if P is inside the ring, else 0
///   stroke PX PY W T ZOOM N X1 Y1 ...     1 if P is within W/2 + T/ZOOM of the open path, else 0
///   box AX AY BX BY N X1 Y1 ...           1 if the open path touches the box from A to B, else 0
///
/// In the last two, N may be 1.
///
/// It exits with 1 for wrong answers, and with 2 if the program could not be tested.
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub(super) struct VerifyCommand {
    /// Scenes and folders whose tests are asked first; with --window, the one file to open
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Open the window, and show your program's answers under the cursor
    #[arg(long, conflicts_with = "save")]
    window: bool,

    /// Ask only these kinds of question, with commas between them
    #[arg(long, value_name = "KIND,...", value_delimiter = ',', default_value = "all")]
    #[arg(value_parser = kind_names())]
    ask: Vec<String>,

    /// R of hitlab's own `near` questions, and T of its `stroke` questions
    #[arg(long, value_name = "R", default_value_t = VerifyOptions::default().radius)]
    #[arg(allow_hyphen_values = true, value_parser = parse_radius)]
    radius: f64,

    /// Ask down to the last bit, which only exact arithmetic passes
    #[arg(long)]
    strict: bool,

    /// Write each kind of failure to this folder as a scene, overwriting nothing
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,

    /// Which random questions to ask
    #[arg(long, value_name = "N", default_value_t = VerifyOptions::default().seed)]
    seed: u64,

    /// How long to wait for each answer
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(default_value_t = ProgramSetup::default().timeout.as_secs_f64())]
    timeout: f64,

    /// Your program and its arguments, run without a shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

/// The words that `--ask` takes.
fn kind_names() -> PossibleValuesParser {
    PossibleValuesParser::new(QuestionKind::ALL.map(QuestionKind::name).into_iter().chain(["all"]))
}

/// Parses a time in seconds, which must be above 0 once it is rounded to nanoseconds.
fn parse_seconds(text: &str) -> Result<f64, String> {
    let seconds = parse_radius(text)?;
    let is_zero = Duration::from_secs_f64(seconds).is_zero();
    if is_zero { Err("it must be above 0".to_owned()) } else { Ok(seconds) }
}

impl VerifyCommand {
    /// Tests the program and prints the report, or opens the window on it.
    ///
    /// The status is 1 if the report has a wrong answer.
    pub fn run(&self, open_window: OpenWindow) -> Result<ExitCode, CliError> {
        let setup = self.setup();
        if self.window {
            if self.paths.len() > 1 {
                return Err(CliError::SeveralForWindow(self.paths.len()));
            }
            open_window_on(self.paths.first().cloned(), Some(setup), open_window)?;
            return Ok(ExitCode::SUCCESS);
        }
        let scenes = self.load_scenes()?;
        let (questions, unfair) = setup.options.questions(&scenes);
        if unfair > 0 {
            print_to_stderr(format_args!(
                "questions from your tests that have no one fair answer, and are not asked: {unfair}"
            ));
        }
        catch_signals();
        let mut program =
            Program::start(&setup, None).map_err(|error| CliError::Program(error.to_string()))?;
        let bar = ProgressBar::new(questions.len() as u64).with_finish(ProgressFinish::AndClear);
        let run = Verification::run(
            &mut program,
            bar.wrap_iter(questions.into_iter()),
            &scenes,
            &setup.options,
        );
        drop((program, bar));
        self.report(&run)
    }

    /// The program and the settings that the arguments give.
    fn setup(&self) -> ProgramSetup {
        let mut kinds = QuestionKind::ALL.to_vec();
        kinds.retain(|kind| self.ask.iter().any(|name| name == kind.name() || name == "all"));
        let options =
            VerifyOptions { kinds, radius: self.radius, is_strict: self.strict, seed: self.seed };
        ProgramSetup {
            command: self.command.clone(),
            timeout: Duration::from_secs_f64(self.timeout),
            options,
        }
    }

    /// The user's scenes, each with the name of its file.
    fn load_scenes(&self) -> Result<Vec<(String, Scene)>, CliError> {
        let mut scenes = Vec::new();
        for file in self.paths.iter().flat_map(|path| test_files(path)) {
            let file = file?;
            if is_phrase_file(&file) {
                continue;
            }
            let (name, scene) = (printable(&file.to_string_lossy()), load_and_warn(&file)?);
            warn_of_wrong_expectations(&name, &scene);
            scenes.push((name, scene));
        }
        Ok(scenes)
    }

    /// Prints the failures and the counts, and returns the exit status.
    fn report(&self, run: &Verification) -> Result<ExitCode, CliError> {
        for failure in &run.failures {
            self.report_failure(failure)?;
        }
        if let Some(breakdown) = &run.breakdown {
            return Err(CliError::Program(self.describe_breakdown(breakdown, run)?));
        }
        if let Some(remark) = run.unshrunk_remark() {
            print_to_stderr(remark);
        }
        let skip = run.selective_skip();
        let mut text = skip.as_ref().map(|skip| format!("FAIL: {skip}\n\n")).unwrap_or_default();
        for line in run.unasked_test_lines().into_iter().chain(run.one_threshold_line()) {
            text += &format!("{line}\n");
        }
        for kind in QuestionKind::ALL {
            let outcome = if run.has_asked(kind) {
                run.tally(Some(kind)).to_string()
            } else {
                "not asked".to_owned()
            };
            text += &format!("{:8} {outcome}\n", format!("{}:", kind.name()));
        }
        ignore_broken_pipe(writeln!(io::stdout(), "{text}{}", run.tally(None)))?;
        Ok(ExitCode::from(u8::from(!run.failures.is_empty() || skip.is_some())))
    }

    /// Prints one failure, and saves it as a scene if `--save` was given.
    fn report_failure(&self, failure: &Failure) -> Result<(), CliError> {
        let print = |line: String| ignore_broken_pipe(writeln!(io::stdout(), "{line}"));
        print(format!(
            "FAIL {} ({} like it): {}",
            failure.name(),
            failure.count(),
            failure.summary()
        ))?;
        for detail in [failure.cause_lines(), failure.origin_lines()].concat() {
            print(format!("  {detail}"))?;
        }
        if let Some(line) = failure.line() {
            print(format!("  asked as: {line}"))?;
        }
        if let Some(folder) = &self.save {
            let path = save_as_new(&failure.to_scene()?, folder, &failure.name())?;
            print(format!("  saved as: {}", printable(&path.to_string_lossy())))?;
        }
        Ok(print(String::new())?)
    }

    /// The error for a program that broke off. `--save` saves the question on which it died.
    fn describe_breakdown(
        &self,
        breakdown: &Breakdown,
        run: &Verification,
    ) -> Result<String, CliError> {
        if run.has_answers()
            && let Some(folder) = &self.save
            && let Some((name, scene)) = breakdown.crash_scene()
        {
            let path = save_as_new(&scene?, folder, &name)?;
            return Ok(format!("{breakdown}\nIt is saved as {}", path.display()));
        }
        Ok(breakdown.to_string())
    }
}

/// Warns of each test in `file` that expects something else than the engine finds.
fn warn_of_wrong_expectations(file: &str, scene: &Scene) {
    let warn = |test: String, expected: String, found: String| {
        print_to_stderr(format_args!(
            "warning: {file}, {test} expects {expected}, but the engine finds {found}. \
             Your program is held to the engine's answer"
        ));
    };
    for (index, probe) in scene.probes().iter().enumerate() {
        let outcome = probe.run(scene);
        if !outcome.passes(probe) {
            let expected = describe_answer(&probe.expect, probe.case);
            warn(format!("probe {index}"), expected, describe_outcome(probe, &outcome));
        }
    }
    for (index, test) in scene.selection_tests().iter().enumerate() {
        let found = test.run(scene);
        if found != test.expect {
            warn(
                format!("selection {index}"),
                describe_names(&test.expect),
                describe_names(&found),
            );
        }
    }
}
