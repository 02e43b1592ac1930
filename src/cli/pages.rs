//! Reading the pages and the phrases that are to be packed or printed.

use std::path::{Path, PathBuf};

use super::{CliError, load_and_warn, refuse_to_overwrite_input};
use crate::format::{
    files_directly_in, files_with_extension, is_phrase_file, load_text, natural_key,
};
use crate::phrases::Phrases;
use crate::scene::Scene;
use crate::teach::check_page;

/// The scenes at `paths` with their files, and the text of any phrases. In a folder, 2 comes before 10.
///
/// It fails if a question cannot be answered, if a phrase has a mistake, or if a file is `output`.
pub(super) fn load_pages(
    paths: &[PathBuf],
    output: &Path,
) -> Result<(Vec<(PathBuf, Scene)>, String), CliError> {
    let (mut pages, mut faults) = (Vec::new(), Vec::new());
    for path in paths.iter().filter(|path| !is_phrase_file(path)) {
        let mut files = files_with_extension(path, "ron").collect::<Result<Vec<_>, _>>()?;
        if files.is_empty() {
            return Err(CliError::NoScenes(path.clone()));
        }
        files.sort_by_cached_key(|file| (file.parent().map(natural_key), natural_key(file)));
        for file in files {
            refuse_to_overwrite_input(&file, output)?;
            let scene = load_and_warn(&file)?;
            let failures = check_questions(&file, &scene).into_iter().filter_map(Result::err);
            faults.extend(failures.map(|fault| format!("{}: {fault}", file.display())));
            pages.push((file, scene));
        }
    }
    let mut phrases = String::new();
    let beside = paths.iter().flat_map(|path| files_directly_in(path));
    if let Some(file) = paths.iter().cloned().chain(beside).find(|file| is_phrase_file(file)) {
        phrases = load_text(&file)?;
        faults.extend(
            Phrases::parse(&phrases).1.iter().map(|fault| format!("{}: {fault}", file.display())),
        );
    }
    if faults.is_empty() { Ok((pages, phrases)) } else { Err(CliError::BadPages(faults)) }
}

/// Whether each question of `scene`, which was read from `file`, can be answered.
pub(super) fn check_questions(file: &Path, scene: &Scene) -> Vec<Result<(), String>> {
    // Read the text again only for its line numbers, and never from a pipe, which would wait for more.
    let has_lines = scene.page().is_some() && file.is_file();
    let text = if has_lines { load_text(file).unwrap_or_default() } else { String::new() };
    check_page(scene, &text)
}
