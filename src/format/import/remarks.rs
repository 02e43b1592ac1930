//! Counting what an importer leaves out or changes, so that the user can be told.

use std::cell::RefCell;
use std::collections::BTreeMap;

/// How often each kind of thing was left out or changed. Every part of a reader may add to it.
#[derive(Clone, Default)]
pub(super) struct Remarks(RefCell<BTreeMap<&'static str, usize>>);

impl Remarks {
    /// Counts one more of `what`, which is a sentence with no full stop.
    pub fn add(&self, what: &'static str) {
        *self.0.borrow_mut().entry(what).or_default() += 1;
    }

    /// A line for each kind of thing, with its count.
    pub fn lines(&self) -> Vec<String> {
        let line = |(what, &count)| {
            if count == 1 { format!("{what}.") } else { format!("{what} ({count} times).") }
        };
        self.0.borrow().iter().map(line).collect()
    }
}
