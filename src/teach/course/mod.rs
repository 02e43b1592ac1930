//! The chapters of the course, and their pages in order.

mod code;
mod dot_product;
mod ink;
mod projection;
mod red_points;
#[cfg(test)]
mod tests;
mod vectors;

use super::lesson::Lesson;
use crate::practice::Skill;

/// Every chapter, in order.
pub(crate) const CHAPTERS: &[Chapter] = &[
    Chapter { title: "Vectors", pages: vectors::PAGES },
    Chapter { title: "The dot product", pages: dot_product::PAGES },
    Chapter { title: "The projection", pages: projection::PAGES },
    Chapter { title: "Red points", pages: red_points::PAGES },
    Chapter { title: "Ink and regions", pages: ink::PAGES },
    Chapter { title: "In code", pages: code::PAGES },
];

/// A few pages on one subject.
pub(crate) struct Chapter {
    pub title: &'static str,
    pub pages: &'static [Page],
}

/// One page of the course.
pub(crate) struct Page {
    /// What the stored progress calls it. It never changes.
    pub id: &'static str,
    pub title: &'static str,
    pub(super) kind: PageKind,
}

/// What a page has on it.
pub(super) enum PageKind {
    Lesson(Lesson),
    Practice(Skill),
    Ending,
}

/// Every page in order, each with its chapter.
pub(crate) fn pages() -> impl Iterator<Item = (&'static Chapter, &'static Page)> {
    CHAPTERS.iter().flat_map(|chapter| chapter.pages.iter().map(move |page| (chapter, page)))
}

/// How many pages the course has.
pub(crate) fn page_count() -> usize {
    pages().count()
}
