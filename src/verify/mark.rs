//! What a program's answers add up to: a count of questions, and a mark that guessing cannot earn.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::{Exchange, Reply};

/// How many questions passed, failed and were skipped. One that the program broke off at has failed.
#[derive(Default, Serialize)]
pub(crate) struct Tally {
    passed: usize,
    failed: usize,
    skipped: usize,
}

/// Whether each skill was shown, by its kind and its name. It is shown only if all of its questions were right.
#[derive(Default)]
pub(crate) struct Mark {
    pub skills: BTreeMap<String, bool>,
}

impl<'a> FromIterator<&'a Exchange> for Tally {
    fn from_iter<I: IntoIterator<Item = &'a Exchange>>(exchanges: I) -> Self {
        let mut tally = Self::default();
        for exchange in exchanges {
            match exchange.reply {
                Reply::Skip => tally.skipped += 1,
                _ if exchange.is_right() => tally.passed += 1,
                _ => tally.failed += 1,
            }
        }
        tally
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} passed, {} failed, {} skipped", self.passed, self.failed, self.skipped)
    }
}

impl Mark {
    /// The share of the skills that were shown, from 0 to 1. With no skills it is 0.
    pub fn share(&self) -> f64 {
        self.shown_count() as f64 / self.skills.len().max(1) as f64
    }

    fn shown_count(&self) -> usize {
        self.skills.values().filter(|&&is_shown| is_shown).count()
    }
}

impl<'a> FromIterator<&'a Exchange> for Mark {
    fn from_iter<I: IntoIterator<Item = &'a Exchange>>(exchanges: I) -> Self {
        let mut skills = BTreeMap::new();
        for exchange in exchanges {
            let name = format!("{}-{}", exchange.question.kind().name(), exchange.question.skill());
            let is_shown = skills.entry(name).or_insert(true);
            *is_shown = *is_shown && exchange.is_right();
        }
        Self { skills }
    }
}

/// A line for the skills that are missing, if any are, and one for the mark.
impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let missing: Vec<&str> = self
            .skills
            .iter()
            .filter(|(_, is_shown)| !**is_shown)
            .map(|(name, _)| name.as_str())
            .collect();
        if !missing.is_empty() {
            writeln!(f, "Skills with a wrong or a missing answer: {}", missing.join(", "))?;
        }
        write!(f, "Mark: {} of {} skills", self.shown_count(), self.skills.len())
    }
}
