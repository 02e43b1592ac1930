//! A course: its pages in order, and the phrases that go with them.

use std::path::Path;

use super::lesson::{Lesson, check_page};
use crate::format::{Class, from_ron};
use crate::phrases::{self, Phrases};
use crate::scene::{Scene, UniqueNames};
use crate::text::printable;

/// Pages to go through. There is always at least one.
pub(crate) struct Course {
    pub title: String,
    pub lessons: Vec<Lesson>,
    pub phrases: Phrases,
}

impl Course {
    /// The course of those pages of `class` that can be read, if any can, and a message for each thing that is left out.
    pub fn read(class: &Class) -> (Option<Self>, Vec<String>) {
        let (phrases, faults) = Phrases::parse(&class.phrases);
        let mut faults: Vec<_> =
            faults.iter().map(|fault| format!("{}: {fault}", phrases::FILE_NAME)).collect();
        let mut pages = Vec::new();
        for page in &class.scenes {
            match from_ron(&page.ron) {
                Ok(scene) => pages.push((page.name.as_str(), scene)),
                Err(error) => faults.push(format!("{}: {error}", printable(&page.name))),
            }
        }
        let title = phrases.own("course.title").unwrap_or(&class.title);
        let course = Self { title: printable(title), lessons: lessons_of(title, pages), phrases };
        (Some(course).filter(|course| !course.lessons.is_empty()), faults)
    }

    /// All that is wrong with `class`, each with its file and its line. This tries every question.
    pub fn faults_of(class: &Class) -> Vec<String> {
        let mut faults = Self::read(class).1;
        for page in &class.scenes {
            let Ok(scene) = from_ron(&page.ron) else { continue };
            let failures = check_page(&scene, &page.ron).into_iter().filter_map(Result::err);
            faults.extend(failures.map(|fault| format!("{}: {fault}", printable(&page.name))));
        }
        faults
    }

    /// The index of the page that a link calls `id`, if there is one.
    pub fn position_of(&self, id: &str) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.id == id)
    }

    /// The runs of pages that stand under one heading.
    pub fn chapters(&self) -> impl Iterator<Item = &[Lesson]> {
        self.lessons.chunk_by(|a, b| a.chapter() == b.chapter())
    }
}

/// A lesson for each of the `pages`, which come with the names of their files. No two get the same id.
fn lessons_of(title: &str, pages: Vec<(&str, Scene)>) -> Vec<Lesson> {
    let mut ids = UniqueNames::default();
    pages
        .into_iter()
        .map(|(name, scene)| Lesson::new(title, name.to_owned(), ids.claim(&id_of(name)), scene))
        .collect()
}

/// The id of the page in the file called `name`. It leaves out a leading number, so that pages can be renumbered.
pub(super) fn id_of(name: &str) -> String {
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    match stem.trim_start_matches(|c: char| c.is_ascii_digit() || "-_. ".contains(c)) {
        "" => stem.into_owned(),
        id => id.to_owned(),
    }
}
