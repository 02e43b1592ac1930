//! `hitlab verify`.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use indicatif::{ProgressBar, ProgressFinish};
use serde_json::json;

use super::{
    CliError, OpenWindow, ignore_broken_pipe, load_and_warn, open_window_on, print_to_stderr,
};
use crate::figure::{describe_answer, describe_names, describe_outcome};
use crate::format::{is_phrase_file, save_as_new, test_files};
use crate::scene::Scene;
use crate::text::{parse_radius, printable};
use crate::verify::{
    Breakdown, Failure, MAX_FAIR_COORDINATE, Program, ProgramSetup, ProtocolError, QuestionKind,
    Verification, VerifyOptions, catch_signals,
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
///   rectangle PX PY R FILLED CX CY W H UX UY   1 if P hits the rectangle whose side W lies along U, else 0
///   ellipse PX PY R FILLED CX CY W H UX UY     the same for the ellipse that fits it
///
///   pick PX PY R SCENE                    the index of the shape that is hit, from 0 at the bottom, or -1
///   marquee AX AY BX BY WITHIN SCENE      the indexes of the shapes that the box takes, or -1
///   lasso WITHIN N X1 Y1 ... SCENE        the same for a lasso
///   sweep W N X1 Y1 ... SCENE             the same for an eraser of width W
///
/// SCENE is a count, and each shape as FILL WIDTH K and K paths. FILL is 0 for hollow, 1 for even-odd or 2 for
/// non-zero. A path is CLOSED N X1 Y1 ... XN YN. N may be 1 there, and in stroke, box and sweep.
///
/// It exits with 1 for wrong answers, and with 2 if the program breaks off or could not be tested.
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub(super) struct VerifyCommand {
    /// Scenes and folders whose tests are asked first; with --window, the one file to open
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Open the window, and show your program's answers under the cursor
    #[arg(long, conflicts_with_all = ["save", "json", "require"])]
    window: bool,

    /// Ask only these kinds of question, with commas between them
    #[arg(long, value_name = "KIND,...", value_delimiter = ',', default_value = "all")]
    #[arg(value_parser = kind_names())]
    ask: Vec<String>,

    /// Fail if your program skips one of these kinds, and mark it on just these
    #[arg(long, value_name = "KIND,...", value_delimiter = ',', value_parser = kind_names())]
    require: Vec<String>,

    /// Print the counts, the skills, the mark and the causes as one JSON object
    #[arg(long)]
    json: bool,

    /// R of hitlab's own questions, and T of its `stroke` questions
    #[arg(long, value_name = "R", default_value_t = VerifyOptions::default().radius)]
    #[arg(allow_hyphen_values = true, value_parser = parse_threshold)]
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

    #[command(flatten)]
    timeout: TimeoutOption,

    /// Your program and its arguments, run without a shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

// Reads the `--timeout` option.
#[derive(clap::Args)]
pub(super) struct TimeoutOption {
    /// How long to wait for each answer of your program's
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(default_value_t = ProgramSetup::default().timeout.as_secs_f64())]
    timeout: f64,
}

impl TimeoutOption {
    pub fn get(&self) -> Duration {
        Duration::from_secs_f64(self.timeout)
    }
}

/// The words that `--ask` and `--require` take.
fn kind_names() -> PossibleValuesParser {
    PossibleValuesParser::new(QuestionKind::all().map(QuestionKind::name).chain(["all"]))
}

/// Parses the radius of hitlab's own questions, which must leave some of them a miss.
fn parse_threshold(text: &str) -> Result<f64, String> {
    match parse_radius(text)? {
        radius @ ..=MAX_FAIR_COORDINATE => Ok(radius),
        _ => Err(format!(
            "it must be at most {MAX_FAIR_COORDINATE}, or too few of hitlab's own clicks would miss to test a program"
        )),
    }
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
        let bar = ProgressBar::new(questions.len() as u64).with_finish(ProgressFinish::AndClear);
        let run = Program::start(&setup, None).map_err(Breakdown::from).and_then(|mut program| {
            Verification::run(
                &mut program,
                bar.wrap_iter(questions.into_iter()),
                &scenes,
                &setup.options,
            )
        });
        drop(bar);
        match run {
            Ok(run) => self.report(&run),
            // Give a script that reads the JSON a mark of 0, even though no answer can be counted.
            Err(breakdown)
                if self.json && !matches!(breakdown.error, ProtocolError::Interrupted) =>
            {
                print_json(&Verification::default(), Vec::new(), Some(breakdown.to_string()))?;
                Err(breakdown.into())
            }
            Err(breakdown) => Err(breakdown.into()),
        }
    }

    /// The program and the settings that the arguments give.
    fn setup(&self) -> ProgramSetup {
        let is_among = |names: &[String], kind: QuestionKind| {
            names.iter().any(|name| name == kind.name() || name == "all")
        };
        let all = QuestionKind::all();
        let options = VerifyOptions {
            kinds: all
                .clone()
                .filter(|&kind| is_among(&self.ask, kind) || is_among(&self.require, kind))
                .collect(),
            required: all.filter(|&kind| is_among(&self.require, kind)).collect(),
            radius: self.radius,
            is_strict: self.strict,
            seed: self.seed,
        };
        ProgramSetup { command: self.command.clone(), timeout: self.timeout.get(), options }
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

    /// Prints the failures and the counts, saves the failures if `--save` was given, and returns the exit status.
    fn report(&self, run: &Verification) -> Result<ExitCode, CliError> {
        let mut failures = Vec::new();
        for failure in &run.failures {
            let saved_as = self.save.as_ref().map(|folder| {
                Ok::<_, CliError>(save_as_new(&failure.to_scene()?, folder, &failure.name())?)
            });
            failures.push(failure_report(failure, saved_as.transpose()?));
        }
        let (complaints, error) = (run.skip_complaints(), self.describe_breakdowns(run)?);
        failures.extend(complaints.iter().map(|complaint| format!("FAIL: {complaint}")));
        if let Some(remark) = run.unshrunk_remark() {
            print_to_stderr(remark);
        }
        let has_failed = !failures.is_empty();
        if self.json {
            print_json(run, failures, error.clone())?;
        } else {
            print_words(run, &failures)?;
        }
        error
            .map_or(Ok(ExitCode::from(u8::from(has_failed))), |error| Err(CliError::Program(error)))
    }

    /// The error for a program that broke off, if it did. `--save` saves the first question on which it died.
    fn describe_breakdowns(&self, run: &Verification) -> Result<Option<String>, CliError> {
        let Some(report) = run.breakdown_report() else { return Ok(None) };
        if run.has_answers()
            && let Some(folder) = &self.save
            && let Some((name, scene)) = run.breakdowns.iter().find_map(Breakdown::crash_scene)
        {
            let path = save_as_new(&scene?, folder, &name)?;
            return Ok(Some(format!(
                "{report}\nThe first at which it died is saved as {}",
                path.display()
            )));
        }
        Ok(Some(report))
    }
}

/// The lines about one failure, which may have been `saved_as` a scene.
fn failure_report(failure: &Failure, saved_as: Option<PathBuf>) -> String {
    let mut lines = vec![format!(
        "FAIL {} ({} like it): {}",
        failure.name(),
        failure.count(),
        failure.summary()
    )];
    lines.extend(failure.cause_lines());
    lines.extend(failure.origin_lines());
    lines.extend(failure.line().map(|line| format!("asked as: {line}")));
    lines.extend(saved_as.map(|path| format!("saved as: {}", printable(&path.to_string_lossy()))));
    lines.join("\n  ")
}

/// Prints the reports of the `failures`, then the mark, and last the counts.
fn print_words(run: &Verification, failures: &[String]) -> io::Result<()> {
    let mut lines: Vec<String> = failures.iter().map(|failure| format!("{failure}\n")).collect();
    lines.extend(run.unasked_test_lines());
    lines.extend(run.one_threshold_line());
    lines.push(run.mark().to_string());
    for kind in QuestionKind::all() {
        let outcome = if run.has_asked(kind) {
            run.tally(Some(kind)).to_string()
        } else {
            "not asked".to_owned()
        };
        lines.push(format!("{:8} {outcome}", format!("{}:", kind.name())));
    }
    ignore_broken_pipe(writeln!(io::stdout(), "{}\n{}", lines.join("\n"), run.tally(None)))
}

/// Prints the same as one JSON object, with the `error` that makes the exit status 2, if there is one.
fn print_json(run: &Verification, failures: Vec<String>, error: Option<String>) -> io::Result<()> {
    let (kinds, mark) =
        (QuestionKind::all().map(|kind| (kind.name(), run.tally(Some(kind)))), run.mark());
    let report = json!({
        "kinds": BTreeMap::from_iter(kinds),
        "skills": mark.skills,
        "mark": mark.share(),
        "causes": run.causes(),
        "failures": failures,
        "error": error,
    });
    ignore_broken_pipe(writeln!(io::stdout(), "{report}"))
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
