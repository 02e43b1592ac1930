//! The command line: arguments in, lines and an exit status out.

mod check;
mod convert;
mod course;
mod json;
mod page;
mod pages;
mod pick;
mod points;
mod render;
mod results;
mod select;
mod verify;
mod worksheet;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::builder::PossibleValue;
use clap::{Parser, Subcommand, ValueEnum};
use strum::VariantArray;

use crate::console;
use crate::figure::ViewOptions;
pub use crate::format::Opening;
use crate::format::{FileError, Opened, format_names, has_extension, is_same_file, open};
use crate::geometry::Point;
use crate::licences;
use crate::pitfall::Pitfall;
use crate::scene::{Scene, SceneError};
use crate::text::{parse_number, printable_lines};
pub use crate::verify::ProgramSetup;
use crate::verify::{Breakdown, ProtocolError, end_if_interrupted};

/// What did that click hit? Draw shapes, and watch two hit tests work under the cursor.
///
/// With no subcommand, hitlab opens its window. The subcommands need no display.
#[derive(Parser)]
#[command(name = "hitlab", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[arg(help = format!("A folder of pages to play or of scenes to list, or the file to open in the window: {}", format_names()))]
    file: Option<PathBuf>,

    /// Print the licences of hitlab, and of the fonts and libraries in it
    #[arg(long, alias = "licenses", conflicts_with = "file")]
    licences: bool,

    #[command(subcommand)]
    command: Option<CliCommand>,
}

// The subcommands. This is no doc comment, since clap would print that as the program's help.
#[derive(Subcommand)]
enum CliCommand {
    Pick(pick::PickCommand),
    Select(select::SelectCommand),
    Check(check::CheckCommand),
    Render(render::RenderCommand),
    Worksheet(worksheet::WorksheetCommand),
    Course(course::CourseCommand),
    Page(page::PageCommand),
    Results(results::ResultsCommand),
    Verify(verify::VerifyCommand),
    Convert(convert::ConvertCommand),
}

// Reads the optional `X Y` that follows a file.
#[derive(clap::Args)]
struct PointArguments {
    /// The point's x
    #[arg(requires = "y", allow_hyphen_values = true, value_parser = parse_number)]
    x: Option<f64>,

    /// The point's y
    #[arg(allow_hyphen_values = true, value_parser = parse_number)]
    y: Option<f64>,
}

impl PointArguments {
    /// The point, if one was given.
    fn get(&self) -> Option<Point> {
        self.x.zip(self.y).map(Point::from)
    }
}

// Reads the `--pitfall` option.
#[derive(clap::Args)]
struct PitfallOption {
    /// Answer as a program with this classic mistake would
    #[arg(long, value_name = "NAME")]
    pitfall: Option<Pitfall>,
}

impl ValueEnum for Pitfall {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(self.record().mistake.record().summary))
    }
}

/// Why a command could not be carried out. Each of these exits with status 2.
#[derive(Debug, thiserror::Error)]
enum CliError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Scene(#[from] SceneError),
    /// Why the program under test could not be tested.
    #[error("{0}")]
    Program(String),
    #[error("--window opens one file, but it was given {0}")]
    SeveralForWindow(usize),
    #[error("standard input, {0}")]
    Input(String),
    #[error("--{flag} takes an x and a y for each point, but it was given {count} numbers")]
    Unpaired { flag: &'static str, count: usize },
    #[error("there is no probe or selection test to check; the window's Test mode adds them")]
    NoProbes,
    #[error("{}: there is no .ron file in this folder", .0.display())]
    NoScenes(PathBuf),
    #[error(
        "there is no hitlab.html beside this program. Name one with --app. In hitlab's source \
         folder, `.ci/page` builds it as target/web/hitlab.html"
    )]
    NoPage,
    /// The web page that scenes were to be packed into, and what is wrong with it.
    #[error("{}: {}", .0.display(), .1)]
    BadPage(PathBuf, String),
    #[error("nothing was written, since these need mending first:\n{}", .0.join("\n"))]
    BadPages(Vec<String>),
    #[error("there is no hand-in to read. Each is a .json file that a student saves with Hand in")]
    NoHandIns,
    #[error("files that could not be read: {0}")]
    Unreadable(usize),
    /// An output file that is not written, and the reason.
    #[error("{}: cannot write it: {}", .0.display(), .1)]
    Refused(PathBuf, String),
    #[error("cannot write the results: {0}")]
    Output(#[from] io::Error),
    #[error("cannot open a window: {0}\nThe subcommands need none: see `hitlab --help`.")]
    Window(String),
}

impl From<Breakdown> for CliError {
    fn from(breakdown: Breakdown) -> Self {
        Self::Program(breakdown.to_string())
    }
}

impl From<ProtocolError> for CliError {
    fn from(error: ProtocolError) -> Self {
        Self::Program(error.to_string())
    }
}

/// Opens the window, with any file and any program under test that were named, or says why it cannot.
type OpenWindow = fn(Option<Opening>, Option<ProgramSetup>) -> Result<(), String>;

/// Does what the program's arguments say, and returns its exit status.
pub fn run(open_window: OpenWindow) -> ExitCode {
    // Expand patterns such as `*.ron` with `wild`, since Windows leaves that to the program.
    let arguments = Arguments::parse_from(select::with_negatives_spaced(wild::args_os()));
    let status = match dispatch(arguments, open_window) {
        Ok(status) => status,
        Err(CliError::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            print_to_stderr(failure);
            ExitCode::from(2)
        }
    };
    end_if_interrupted();
    status
}

/// Runs the subcommand, or opens the window if there is none.
fn dispatch(arguments: Arguments, open_window: OpenWindow) -> Result<ExitCode, CliError> {
    match arguments.command {
        Some(CliCommand::Pick(pick)) => pick.run()?,
        Some(CliCommand::Select(select)) => select.run()?,
        Some(CliCommand::Check(check)) => return check.run(),
        Some(CliCommand::Render(render)) => render.run()?,
        Some(CliCommand::Worksheet(worksheet)) => worksheet.run()?,
        Some(CliCommand::Course(course)) => course.run()?,
        Some(CliCommand::Page(page)) => page.run()?,
        Some(CliCommand::Results(results)) => results.run()?,
        Some(CliCommand::Verify(verify)) => return verify.run(open_window),
        Some(CliCommand::Convert(convert)) => convert.run()?,
        None if arguments.licences => io::stdout().write_all(licences::full_text().as_bytes())?,
        None => open_window_on(arguments.file, None, open_window)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Shows the window until it is closed. A small `file` is read first, so that a bad one is an error here.
fn open_window_on(
    file: Option<PathBuf>,
    program: Option<ProgramSetup>,
    open_window: OpenWindow,
) -> Result<(), CliError> {
    let opening = match file {
        // Leave the file for the window to read, since this console would close before an error could be seen.
        Some(path) if console::is_ours_alone() => Some(Opening::Later(path)),
        file => file.map(Opening::of).transpose()?,
    };
    open_window(opening, program).map_err(CliError::Window)
}

/// Opens a file of any format, and prints what was left out of it to standard error.
fn load_and_warn(path: &Path) -> Result<Scene, FileError> {
    let Opened { scene, remarks, .. } = open(path)?;
    for remark in remarks {
        print_to_stderr(format_args!("{}: {remark}", path.display()));
    }
    for warning in ViewOptions::of(&scene).1 {
        print_to_stderr(format_args!("warning: {}: {warning}", path.display()));
    }
    Ok(scene)
}

/// Fails unless `output` is named as a web page.
fn require_html(output: &Path) -> Result<(), CliError> {
    if has_extension(output, "html") || has_extension(output, "htm") {
        return Ok(());
    }
    Err(CliError::Refused(output.to_owned(), "its name must end in .html".to_owned()))
}

/// Prints one message to standard error, with nothing in it that a terminal would act on.
///
/// Unlike `eprintln!`, it does not panic if that is a closed pipe.
fn print_to_stderr(message: impl Display) {
    let _ = writeln!(io::stderr(), "hitlab: {}", printable_lines(&message.to_string()));
}

/// Treats a write to a closed pipe as a success. The run then goes on, so that `| head` cannot turn
/// a failure into a pass.
fn ignore_broken_pipe(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

/// Fails if `output` is the same file as `input`.
fn refuse_to_overwrite_input(input: &Path, output: &Path) -> Result<(), CliError> {
    if is_same_file(input, output) {
        return Err(CliError::Refused(
            output.to_owned(),
            "it is the file that is being read".to_owned(),
        ));
    }
    Ok(())
}

/// The help for an argument that is a file to read.
fn file_help() -> String {
    format!("The file to read: {}", format_names())
}
