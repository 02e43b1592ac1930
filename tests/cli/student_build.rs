//! The built form of `student.rs`, for the tests of the command line and of the window.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// Built here, since `cargo test --test cli` builds no examples.
pub static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let name = format!("student-{}{}", std::process::id(), std::env::consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/student.rs");
    let rustc = Command::new("rustc")
        .args(["--edition=2024", "-O", "-Cstrip=symbols", source, "-o"])
        .arg(&program)
        .status();
    assert!(rustc.unwrap().success());
    program
});
