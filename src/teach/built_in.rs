//! The folder `scenes/course`, built into the program.

use std::sync::{Arc, LazyLock};

use super::course::{Course, id_of};
use crate::format::{Class, from_ron};
use crate::phrases;
use crate::scene::Scene;

macro_rules! pages {
    ($($stem:literal,)*) => {
        &[$((concat!($stem, ".ron"), include_str!(concat!("../../scenes/course/", $stem, ".ron"))),)*]
    };
}

/// The name and the text of each page's file.
const PAGES: &[(&str, &str)] = pages![
    "01-bounding-box",
    "02-arrows",
    "03-edge-arrow",
    "04-length",
    "05-unit-vector",
    "06-vectors-practice",
    "07-vectors-summary",
    "08-dot-product",
    "09-dot-sign",
    "10-right-angle",
    "11-shadow",
    "12-cosine",
    "13-why-it-works",
    "14-dot-product-practice",
    "15-dot-product-summary",
    "16-fraction",
    "17-closest-point",
    "18-clamps",
    "19-no-length",
    "20-no-root",
    "21-projection-practice",
    "22-projection-summary",
    "23-one-red-point",
    "24-pairing",
    "25-through-a-vertex",
    "26-open-shapes",
    "27-holes",
    "28-fill-rules",
    "29-red-points-practice",
    "30-red-points-summary",
    "31-thick-lines",
    "32-which-side",
    "33-segments-cross",
    "34-boxes",
    "35-ink-practice",
    "36-ink-summary",
    "37-nearness-in-code",
    "38-inside-in-code",
    "39-ending",
];

static COURSE: LazyLock<Arc<Course>> = LazyLock::new(|| {
    let files = built_in_files().map(|(name, text)| (name.to_owned(), text.to_owned()));
    let (course, _) = Course::read(&Class::of_files(String::new(), files));
    Arc::new(course.expect("a test reads every page"))
});

/// The name and the text of each file of the built-in course.
pub(crate) fn built_in_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    PAGES.iter().copied().chain([(phrases::FILE_NAME, phrases::BUILT_IN_TEXT)])
}

/// The scene of the built-in page with this `id`, if there is one.
pub(super) fn built_in_scene(id: &str) -> Option<Scene> {
    from_ron(PAGES.iter().find(|(name, _)| id_of(name) == id)?.1).ok()
}

impl Course {
    /// hitlab's own course.
    pub fn built_in() -> Arc<Self> {
        Arc::clone(&COURSE)
    }

    /// Whether it is hitlab's own, and no copy.
    pub fn is_built_in(&self) -> bool {
        std::ptr::eq(self, &**COURSE)
    }
}
