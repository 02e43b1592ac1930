//! What a student has done on one page, over all the times that it was open.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The tries on a page. Stored settings and hand-ins rely on these fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PageRecord {
    /// How many answers were given, right or wrong.
    pub tries: u32,
    /// How many of those were wrong.
    pub wrong: u32,
    /// Whether an answer was ever shown.
    pub shown: bool,
    /// How often each mistake was named.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub mistakes: BTreeMap<String, u32>,
}

impl PageRecord {
    /// Counts a wrong answer, which has the mistake called `name` if it was recognised.
    pub(super) fn count_wrong(&mut self, name: Option<String>) {
        let mistakes = name.into_iter().map(|name| (name, 1)).collect();
        self.add(Self { tries: 1, wrong: 1, shown: false, mistakes });
    }

    /// Adds the `later` tries to these.
    pub(super) fn add(&mut self, later: Self) {
        self.tries = self.tries.saturating_add(later.tries);
        self.wrong = self.wrong.saturating_add(later.wrong);
        self.shown |= later.shown;
        for (name, count) in later.mistakes {
            let total = self.mistakes.entry(name).or_default();
            *total = total.saturating_add(count);
        }
    }

    /// Takes in another window's copy of the record, which may have gone further.
    pub(super) fn merge(&mut self, other: Self) {
        let shown = self.shown || other.shown;
        if other.tries > self.tries {
            *self = other;
        }
        self.shown = shown;
    }
}
