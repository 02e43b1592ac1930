//! A selection test: a region, and the shapes that the scene's author expects it to take.

use std::collections::BTreeSet;

use super::region::SelectRule;
use super::{Region, SceneError};

/// A test that is kept in a scene, and is to a region what a [`Probe`](crate::Probe) is to a click.
#[derive(Clone, Debug, PartialEq)]
pub struct SelectionTest {
    pub(crate) region: Region,
    pub(crate) rule: SelectRule,
    pub(crate) expect: BTreeSet<String>,
    pub(crate) note: String,
}

impl SelectionTest {
    /// A test which expects that just the shapes with these `names` touch `region`.
    pub fn touching(region: Region, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let expect = names.into_iter().map(Into::into).collect();
        Self { region, rule: SelectRule::Touching, expect, note: String::new() }
    }

    /// A test which expects that just the shapes with these `names` are within `region`.
    ///
    /// # Errors
    /// If the region is a sweep, which has no inside.
    pub fn within(
        region: Region,
        names: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<Self, SceneError> {
        region.check_rule(SelectRule::Within)?;
        Ok(Self { rule: SelectRule::Within, ..Self::touching(region, names) })
    }

    /// The same test with a note for its reader.
    #[must_use]
    pub fn with_note(self, note: &str) -> Self {
        Self { note: note.to_owned(), ..self }
    }

    /// The region that selects.
    pub fn region(&self) -> &Region {
        &self.region
    }

    /// Whether it takes the shapes that are within the region, and not those that touch it.
    pub fn is_within(&self) -> bool {
        self.rule == SelectRule::Within
    }

    /// The names of the shapes that the region should take.
    pub fn expected(&self) -> &BTreeSet<String> {
        &self.expect
    }

    /// The note, which may be empty.
    pub fn note(&self) -> &str {
        &self.note
    }

    /// Its rule and its kind of region in a few words, such as "within a lasso".
    pub(crate) fn relation(&self) -> String {
        let rule = if self.is_within() { "within" } else { "touching" };
        format!("{rule} a {}", self.region.kind().name())
    }
}

/// Makes each test that expects the shape called `old` expect the one called `new`.
pub(super) fn redirect(tests: &mut [SelectionTest], old: &str, new: &str) {
    for test in tests {
        if test.expect.remove(old) {
            test.expect.insert(new.to_owned());
        }
    }
}
