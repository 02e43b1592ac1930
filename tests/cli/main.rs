//! The `hitlab` program, run as a script would run it.

mod causes;
mod check;
mod course;
mod import;
mod import_maps;
mod import_svg;
mod import_svg_paint;
mod import_tables;
mod json;
mod page;
mod pick;
mod pitfalls;
mod render;
mod select;
mod student_build;
mod verify;
mod worksheet;

use std::io::Write;
use std::process::{Command, Stdio};

struct Run {
    status: i32,
    out: String,
    err: String,
}

/// The program with no display, in the package's folder, with its three streams piped.
fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hitlab"));
    command.args(arguments).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn hitlab(arguments: &[&str], input: &str) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

fn scene_file(text: impl AsRef<[u8]>) -> (tempfile::TempPath, String) {
    let file = tempfile::Builder::new().suffix(".ron").tempfile().unwrap().into_temp_path();
    std::fs::write(&file, text).unwrap();
    let path = file.to_str().unwrap().to_owned();
    (file, path)
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_points_to_the_subcommands() {
    let run = hitlab(&[], "");
    assert_eq!(run.status, 2);
    assert!(run.err.starts_with("hitlab: cannot open a window"), "{}", run.err);
    assert!(run.err.contains("subcommands") && !run.err.contains(".rs"), "{}", run.err);
}

#[test]
fn a_bad_file_is_reported_before_any_window() {
    let (_file, path) = scene_file("(shapes: [], colour: 1)");
    let run = hitlab(&[&path], "");
    assert_eq!((run.status, run.out.as_str()), (2, ""));
    assert!(run.err.starts_with(&format!("hitlab: {path}: line 1, column 14")), "{}", run.err);
}
