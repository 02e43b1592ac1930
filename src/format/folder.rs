//! Finding scene files.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::error::{Cause, FileError};

pub(crate) fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"))
}

/// `path` itself if it is a file, or else the `.ron` files beneath it that are not hidden, by name.
pub(crate) fn scene_files(path: &Path) -> impl Iterator<Item = Result<PathBuf, FileError>> {
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_visible);
    entries.filter_map(move |entry| match entry {
        Ok(entry) => {
            let is_wanted = !entry.path().is_dir() && (entry.depth() == 0 || is_ron(entry.path()));
            is_wanted.then(|| Ok(entry.into_path()))
        }
        Err(error) => {
            let place = error.path().unwrap_or(path).to_owned();
            let cause =
                error.into_io_error().unwrap_or_else(|| io::Error::other("it links to itself"));
            Some(Err(FileError::new(Cause::Read(cause)).in_file(&place)))
        }
    })
}
