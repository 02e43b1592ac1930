//! The built form of `student.rs`, for the tests of the command line and of the window.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// Built here, since `cargo test --test cli` builds no examples. Each version of the source is built once.
pub static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let version =
        BuildHasherDefault::<DefaultHasher>::default().hash_one(include_str!("student.rs"));
    let name = format!("student-{version:x}{}", std::env::consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name);
    if program.exists() {
        return program;
    }
    // Build it aside and then move it, so that another test program never starts half of one.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let built = folder.path().join(name);
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/student.rs");
    let rustc = Command::new("rustc")
        .args(["--edition=2024", "-O", "-Cstrip=symbols", source, "-o"])
        .arg(&built)
        .status();
    assert!(rustc.unwrap().success());
    assert!(std::fs::rename(built, &program).is_ok() || program.exists());
    program
});
