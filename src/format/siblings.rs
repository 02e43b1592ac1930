//! The scene files that share a folder, in the order in which a teacher would number them.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::folder::{is_ron, is_visible, natural_key};

/// The other scene files in `path`'s folder: those that come before it, and those that come after.
pub(crate) fn scenes_beside(path: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let entries = WalkDir::new(path.parent().unwrap_or(path))
        .max_depth(1)
        .into_iter()
        .filter_entry(is_visible);
    let files = entries.flatten().map(DirEntry::into_path);
    let mut others: Vec<_> =
        files.filter(|file| file != path && is_ron(file) && file.is_file()).collect();
    others.sort_by_cached_key(|file| natural_key(file));
    others.into_iter().partition(|file| natural_key(file) < natural_key(path))
}
