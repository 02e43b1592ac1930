//! Finding scene files.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::error::{Cause, FileError};
use super::json::may_hold_json_tests;
use super::{is_phrase_file, save};
use crate::scene::Scene;

/// Whether both paths lead to one file that exists, once links are followed.
pub(crate) fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// Whether the file's extension is `wanted`, in any letter case.
pub(crate) fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// `path` itself if it is a file, or else the files beneath it that have this `extension` and are not hidden, by name.
pub(crate) fn files_with_extension(
    path: &Path,
    extension: &'static str,
) -> impl Iterator<Item = Result<PathBuf, FileError>> {
    files_in(path, move |file| has_extension(file, extension))
}

/// As [`files_with_extension`], for the `.ron` files, any phrases, and the `.json` files that have a scene's tests in them.
pub(crate) fn test_files(path: &Path) -> impl Iterator<Item = Result<PathBuf, FileError>> {
    files_in(path, |file| {
        has_extension(file, "ron")
            || is_phrase_file(file)
            || has_extension(file, "json") && may_hold_json_tests(file)
    })
}

/// The files that are in `folder` itself and are not hidden, with 2 before 10.
pub(crate) fn files_directly_in(folder: &Path) -> Vec<PathBuf> {
    let entries =
        WalkDir::new(folder).min_depth(1).max_depth(1).into_iter().filter_entry(is_visible);
    let mut files: Vec<_> =
        entries.flatten().map(DirEntry::into_path).filter(|file| file.is_file()).collect();
    files.sort_by_cached_key(|file| natural_key(file));
    files
}

/// `path` itself if it is a file, or else the files beneath it that are wanted and not hidden, by name.
fn files_in(
    path: &Path,
    is_wanted: impl Fn(&Path) -> bool,
) -> impl Iterator<Item = Result<PathBuf, FileError>> {
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_visible);
    entries.filter_map(move |entry| match entry {
        Ok(entry) => {
            let is_taken =
                !entry.path().is_dir() && (entry.depth() == 0 || is_wanted(entry.path()));
            is_taken.then(|| Ok(entry.into_path()))
        }
        Err(error) => {
            let place = error.path().unwrap_or(path).to_owned();
            let cause =
                error.into_io_error().unwrap_or_else(|| io::Error::other("it links to itself"));
            Some(Err(Cause::Read(cause).in_file(&place)))
        }
    })
}

/// Whether a search should look at `entry`: it is the starting point, or its name starts with no
/// dot.
fn is_visible(entry: &DirEntry) -> bool {
    entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// A key that sorts file names as people number them, with 2 before 10.
pub(crate) fn natural_key(path: &Path) -> (Vec<u8>, PathBuf) {
    let name = path.file_stem().unwrap_or_default().as_encoded_bytes().to_ascii_lowercase();
    let runs = name.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let padded = runs.flat_map(|run| {
        let zeros = if run[0].is_ascii_digit() { 20_usize.saturating_sub(run.len()) } else { 0 };
        std::iter::repeat_n(b'0', zeros).chain(run.iter().copied())
    });
    (padded.collect(), path.to_owned())
}

/// Saves into `folder` as `name.ron`, or `name-2.ron` and so on, never over another file.
pub(crate) fn save_as_new(scene: &Scene, folder: &Path, name: &str) -> Result<PathBuf, FileError> {
    let failed = |error| Cause::Write(error).in_file(folder);
    fs::create_dir_all(folder).map_err(failed)?;
    let mut path = folder.join(format!("{name}.ron"));
    for number in 2.. {
        match File::create_new(&path) {
            Ok(_) => break,
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                path.set_file_name(format!("{name}-{number}.ron"))
            }
            Err(error) => return Err(failed(error)),
        }
    }
    if let Err(error) = save(scene, &path) {
        // Remove the empty file that claimed the name, or it would stop the next run that reads the folder.
        let _ = fs::remove_file(&path);
        return Err(error);
    }
    Ok(path)
}

/// The size of a file in bytes. It is 0 for a pipe, or a file that is not there.
pub(crate) fn size_of_file(path: &Path) -> u64 {
    path.metadata().map_or(0, |metadata| metadata.len())
}

/// Whether so many bytes take long enough to read or write that someone would notice.
pub(crate) fn is_large(bytes: u64) -> bool {
    bytes >= 1_000_000
}
