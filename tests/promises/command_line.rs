//! The JSON and the exit statuses of the subcommands, on the catalogue as it was released.
//!
//! Each file in `answers/` is a transcript. A line `$ ARGUMENTS` runs the program, the lines after
//! it are the JSON that it prints, and `exit N` is its status. `$TMP` is an empty folder. An object
//! may gain keys, and the sentence under `why` may be reworded.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

#[test]
fn pick() {
    replay(include_str!("answers/pick.txt"));
}

#[test]
fn check() {
    replay(include_str!("answers/check.txt"));
}

#[test]
fn ink_and_regions() {
    replay(include_str!("answers/regions.txt"));
}

#[test]
fn exit_statuses() {
    replay(include_str!("answers/statuses.txt"));
}

fn replay(transcript: &str) {
    let folder = tempfile::tempdir().unwrap();
    let mut lines = transcript.lines().peekable();
    while let Some(command) = lines.next() {
        let arguments = command.strip_prefix("$ ").unwrap().split(' ');
        // A scene that has been redrawn since the release is kept under `released/`.
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let released = root.join("tests/promises/released");
        let is_redrawn = command.split(' ').any(|word| released.join(word).is_file());
        let output = Command::new(env!("CARGO_BIN_EXE_hitlab"))
            .args(arguments.map(|word| word.replace("$TMP", folder.path().to_str().unwrap())))
            .current_dir(if is_redrawn { &released } else { root })
            .output()
            .unwrap();

        let mut printed = str::from_utf8(&output.stdout).unwrap().lines();
        while let Some(frozen) = lines.next_if(|line| line.starts_with('{')) {
            let found = printed.next().unwrap_or("null");
            let [frozen, found] = [frozen, found].map(|it| serde_json::from_str(it).unwrap());
            assert!(includes(&found, &frozen), "{command}\nfrozen: {frozen}\nfound: {found}");
        }
        if command.contains("--json") {
            assert_eq!(printed.next(), None, "{command}");
        }
        let status = format!("exit {}", output.status.code().unwrap());
        assert_eq!(Some(status.as_str()), lines.next(), "{command}");
    }
}

/// Whether `found` has everything that `frozen` has.
fn includes(found: &Value, frozen: &Value) -> bool {
    match (found, frozen) {
        (Value::Object(found), Value::Object(frozen)) => {
            frozen.iter().all(|(key, frozen)| match found.get(key) {
                Some(found) if key == "why" => found.is_string() == frozen.is_string(),
                Some(found) => includes(found, frozen),
                None => false,
            })
        }
        (Value::Array(found), Value::Array(frozen)) => {
            found.len() == frozen.len() && found.iter().zip(frozen).all(|(a, b)| includes(a, b))
        }
        _ => found == frozen,
    }
}
