//! The command line: arguments in, lines and an exit status out.

mod json;

mod pick;
mod points;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::figure::view_warnings;
use crate::format::{FileError, load};
use crate::scene::Scene;

/// What did that click hit? Draw shapes, and watch two hit tests work under the cursor.
///
/// With no subcommand, hitlab opens its window. The subcommands need no display.
#[derive(Parser)]
#[command(name = "hitlab", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// A scene to open in the window
    file: Option<PathBuf>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Pick(pick::Pick),
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("standard input, line {line}: {why}")]
    Input { line: usize, why: String },
    #[error("cannot write the results: {0}")]
    Output(#[from] io::Error),
    #[error("cannot open a window: {0}\nThe subcommands need none: see `hitlab --help`.")]
    Window(String),
}

/// Opens the window, on a scene and its path if one was named, or says why it cannot.
type OpenWindow = fn(Option<(Scene, PathBuf)>) -> Result<(), String>;

/// Does what the program's arguments say.
pub fn run(open_window: OpenWindow) -> ExitCode {
    match dispatch(Arguments::parse(), open_window) {
        Ok(status) => status,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            tell(failure);
            ExitCode::from(2)
        }
    }
}

fn dispatch(arguments: Arguments, open_window: OpenWindow) -> Result<ExitCode, Failure> {
    match arguments.command {
        Some(Command::Pick(pick)) => pick.run()?,
        None => {
            let opened = arguments.file.map(|path| load(&path).map(|scene| (scene, path)));
            open_window(opened.transpose()?).map_err(Failure::Window)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn load_and_warn(path: &Path) -> Result<Scene, FileError> {
    let scene = load(path)?;
    for warning in view_warnings(&scene) {
        tell(format_args!("warning: {}: {warning}", path.display()));
    }
    Ok(scene)
}

/// Writes to standard error. `eprintln!` would panic if that were a closed pipe.
fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "hitlab: {message}");
}
