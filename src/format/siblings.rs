//! The scene files that share a folder, in the order in which a teacher would number them.

use std::path::{Path, PathBuf};

use super::folder::{files_directly_in, has_extension, natural_key};

/// The other scene files in `path`'s folder: those that come before it, and those that come after.
pub(crate) fn scenes_beside(path: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let files = files_directly_in(path.parent().unwrap_or(path)).into_iter();
    let others = files.filter(|file| file != path && has_extension(file, "ron"));
    others.partition(|file| natural_key(file) < natural_key(path))
}
