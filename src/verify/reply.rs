//! What a program says to one question, and how each sort of answer is spelled.

use std::collections::BTreeSet;

use crate::text::{format_distinct, format_roundtrip};

/// A program's answer to one question, or the reason that there is none.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    /// The program does not answer this kind of question.
    Skip,
    Distance(f64),
    Hit(bool),
    /// The indexes of the shapes that are picked or taken. A pick has one at most.
    Shapes(BTreeSet<usize>),
    /// The program died, hung or garbled its answer.
    BrokeOff,
    /// It was not asked, since the program had broken off too often.
    GivenUp,
}

impl Reply {
    /// Whether it is an answer, right or wrong.
    pub fn is_answer(&self) -> bool {
        matches!(self, Self::Distance(_) | Self::Hit(_) | Self::Shapes(_))
    }

    /// Whether it says that something is hit or taken.
    pub fn is_hit(&self) -> bool {
        match self {
            Self::Shapes(shapes) => !shapes.is_empty(),
            other => *other == Self::Hit(true),
        }
    }

    /// It beside the `right` answer, as "yours: …; right: …".
    pub(super) fn beside(&self, right: &Self) -> String {
        let (theirs, right) = match (self, right) {
            (&Self::Distance(theirs), &Self::Distance(right)) => format_distinct(theirs, right),
            _ => (self.in_words(), right.in_words()),
        };
        format!("yours: {theirs}; right: {right}")
    }

    fn in_words(&self) -> String {
        match self {
            Self::Distance(distance) => format_roundtrip(*distance),
            Self::Hit(true) => "hit".to_owned(),
            Self::Hit(false) => "miss".to_owned(),
            Self::Shapes(shapes) => {
                let indexes: Vec<String> = shapes.iter().map(usize::to_string).collect();
                match indexes.len() {
                    0 => "no shape".to_owned(),
                    1 => format!("shape {}", indexes[0]),
                    _ => format!("shapes {}", indexes.join(", ")),
                }
            }
            Self::BrokeOff => "a crash".to_owned(),
            Self::Skip | Self::GivenUp => "no answer".to_owned(),
        }
    }

    /// Whether `line` could be the answer to some question.
    pub(super) fn could_be(line: &str) -> bool {
        let is_answer = |word: &str| {
            word == "skip" || word.parse::<f64>().is_ok() || word.parse::<bool>().is_ok()
        };
        line.to_lowercase().split(' ').all(is_answer)
    }

    /// Parses a line in lower case as a distance. The error says what was wanted.
    pub(super) fn parse_distance(line: &str) -> Result<Self, String> {
        // Accept `-nan(ind)` and the like, which C runtimes print.
        if line.trim_start_matches('-').starts_with("nan(") {
            return Ok(Self::Distance(f64::NAN));
        }
        line.parse().map(Self::Distance).map_err(|_| "a number".to_owned())
    }

    /// Parses a line in lower case as a yes or a no. The error says what was wanted.
    pub(super) fn parse_yes_or_no(line: &str) -> Result<Self, String> {
        match line {
            "1" | "true" => Ok(Self::Hit(true)),
            "0" | "false" => Ok(Self::Hit(false)),
            _ => Err("1, 0, true or false".to_owned()),
        }
    }
}
