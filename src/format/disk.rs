//! Scene files on disk.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::error::{Cause, FileError};
use super::replace::{Readers, replace_file};
use super::{read, text, to_ron_unless_cancelled};

use crate::scene::Scene;

/// The size of the largest file that is read or written.
const MAX_BYTES: u64 = 512 << 20;

/// Reads the scene file at `path`.
///
/// # Errors
/// If the file cannot be read, is over 512 MiB, or is not a valid scene.
pub fn load(path: impl AsRef<Path>) -> Result<Scene, FileError> {
    let path = path.as_ref();
    read::parse(&load_text(path)?).map_err(|cause| cause.in_file(path))
}

/// Reads any text file, as editors really save it.
pub(crate) fn load_text(path: &Path) -> Result<String, FileError> {
    text_of(path, read(path).map_err(|cause| cause.in_file(path))?)
}

/// The text in the `bytes` of the file at `path`, with each line ending in `\n`.
pub(crate) fn text_of(path: &Path, bytes: Vec<u8>) -> Result<String, FileError> {
    let text = text::decode(bytes).map_err(|cause| cause.in_file(path))?;
    Ok(text::normalize_line_ends(text).into_owned())
}

/// Writes `scene` to `path`, all at once: whatever goes wrong, the old file stays whole.
///
/// A symbolic link is followed, and an existing file keeps its permissions.
///
/// # Errors
/// If the file is read-only or cannot be written, or would be too large to load again.
pub fn save(scene: &Scene, path: impl AsRef<Path>) -> Result<(), FileError> {
    let path = path.as_ref();
    write_file(path, text_to_save(scene, "", path)?.as_bytes())
}

/// As [`save`], but with a line of `comment` at the top, and for only its owner to read.
pub(crate) fn save_private(scene: &Scene, comment: &str, path: &Path) -> Result<(), FileError> {
    let text = text_to_save(scene, &format!("// {comment}\n"), path)?;
    write_for(Readers::OwnerOnly, path, text.as_bytes())
}

/// The text of the scene file `path`, which starts with `heading`.
fn text_to_save(scene: &Scene, heading: &str, path: &Path) -> Result<String, FileError> {
    let mut text =
        to_ron_unless_cancelled(scene).map_err(|cancelled| Cause::from(cancelled).in_file(path))?;
    text.insert_str(0, heading);
    fit_to_load(text).map_err(|cause| cause.in_file(path))
}

/// A scene's `text` in a size that can be loaded again, if it will go.
pub(super) fn fit_to_load(text: String) -> Result<String, Cause> {
    fit_within(text, MAX_BYTES)
}

/// A scene's text in at most `limit` bytes. If need be it loses its indents, which can be half of
/// it.
fn fit_within(text: String, limit: u64) -> Result<String, Cause> {
    if text.len() as u64 <= limit {
        return Ok(text);
    }
    let unindented: String =
        text.split_inclusive('\n').map(|line| line.trim_start_matches(' ')).collect();
    if unindented.len() as u64 <= limit { Ok(unindented) } else { Err(Cause::TooLarge) }
}

/// Writes any file as safely as [`save`] writes a scene.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_for(Readers::Usual, path, bytes)
}

/// Writes a file all at once, for these `readers`.
fn write_for(readers: Readers, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace_file(path, bytes, readers).map_err(|error| Cause::Write(error).in_file(path))
}

/// The bytes of a file, unless there are more than [`MAX_BYTES`].
pub(super) fn read(path: &Path) -> Result<Vec<u8>, Cause> {
    let file = File::open(path).map_err(Cause::Read)?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES) {
        return Err(Cause::TooLarge);
    }
    read_bounded(file)
}

/// Reads to the end, but fails past [`MAX_BYTES`]. This is for pipes and compressed data, whose
/// length is not known in advance.
pub(super) fn read_bounded(file: impl Read) -> Result<Vec<u8>, Cause> {
    let mut bytes = Vec::new();
    let count = file.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(Cause::Read)?;
    if count as u64 > MAX_BYTES { Err(Cause::TooLarge) } else { Ok(bytes) }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::sync::Arc;

    use super::*;
    use crate::format::from_ron;
    use crate::progress::ProgressMeter;
    use crate::scene::Shape;

    #[test]
    fn a_scene_that_is_too_large_with_its_indents_is_saved_without_them() {
        let shape = Shape::ring("two\n  lines", [(0.0, 0.0), (1.0, 0.0), (0.5, 2.0)]).unwrap();
        let scene = Scene::new([shape]).unwrap();
        let text = to_ron_unless_cancelled(&scene).unwrap();
        assert_eq!(fit_within(text.clone(), text.len() as u64).unwrap(), text);
        let shorter = fit_within(text.clone(), text.len() as u64 - 1).unwrap();
        assert_eq!(from_ron(&shorter).unwrap(), scene);
        assert!(fit_within(text, shorter.len() as u64 - 1).is_err());
    }

    #[test]
    fn reading_and_writing_tell_their_progress_and_stop_when_they_are_told_to() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("line.ron");
        let line = |count: u8| {
            Scene::new([Shape::path("line", (0..count).map(|x| (x.into(), 0.0))).unwrap()]).unwrap()
        };
        let meter = Arc::<ProgressMeter>::default();
        let watched = || {
            save(&line(200), &path).unwrap();
            assert_eq!(meter.fraction(), Some(1.0));
            load(&path).unwrap();
            assert!(meter.fraction().is_some_and(|fraction| (0.95..1.0).contains(&fraction)));

            meter.cancel();
            let errors = [save(&line(3), &path), write_file(&path, b"?"), load(&path).map(drop)];
            assert!(
                errors.iter().all(|error| error
                    .as_ref()
                    .unwrap_err()
                    .to_string()
                    .ends_with("cancelled"))
            );
        };
        meter.watch(watched);
        assert_eq!(load(&path).unwrap(), line(200));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
