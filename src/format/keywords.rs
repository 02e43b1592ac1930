//! The words that a scene file has for fill rules, cases, answers and regions.
//!
//! Each enum here is how serde reads the words, and keeps serde out of the public API. A test holds
//! them to the words that are written.

use ron::value::RawValue;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::geometry::Case;
use crate::graph::Fill;
use crate::scene::{Answer, RegionKind};

/// A [`Fill`] as a file spells it.
#[derive(Deserialize)]
#[serde(remote = "Fill", rename = "Fill")]
pub(super) enum FillEntry {
    EvenOdd,
    NonZero,
    Hollow,
}

/// A [`Case`] as a file spells it.
#[derive(Deserialize)]
#[serde(remote = "Case", rename = "Case")]
enum CaseEntry {
    Point,
    Start,
    Interior,
    End,
}

/// An [`Answer`] as a file spells it, with the shape by name.
#[derive(Deserialize)]
#[serde(rename = "expect")]
enum AnswerEntry {
    Miss,
    Inside(String),
    Outline(String),
}

/// The word that is written for an answer, before the name of any shape. A name alone has none.
pub(super) fn answer_keyword(answer: &Answer) -> &'static str {
    match answer {
        Answer::Miss => "Miss",
        Answer::Inside(_) => "Inside",
        Answer::Outline(_) => "Outline",
        Answer::Shape(_) => "",
    }
}

/// The word that is written for a region, before its points.
pub(super) fn region_keyword(kind: RegionKind) -> &'static str {
    match kind {
        RegionKind::Box => "Box",
        RegionKind::Lasso => "Lasso",
        RegionKind::Sweep => "Path",
    }
}

/// One answer of each kind that has a word.
fn sample_answers() -> [Answer; 3] {
    [Answer::Miss, Answer::Inside(String::new()), Answer::Outline(String::new())]
}

/// Every word that can stand as a value in a scene file.
pub(super) fn all_keywords() -> Vec<String> {
    let mut words = vec!["true", "false"];
    words.extend(Fill::ALL.map(Fill::name));
    words.extend([RegionKind::Box, RegionKind::Lasso, RegionKind::Sweep].map(region_keyword));
    words.extend(sample_answers().iter().map(answer_keyword));
    let cases = Case::ALL.map(|case| format!("{case:?}"));
    words.into_iter().map(str::to_owned).chain(cases).collect()
}

/// Reads a probe's `expect` from RON, where it is a word such as `Miss`, or just a name in quotes.
pub(super) fn expectation<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Answer, D::Error> {
    // Take its text first, since ron cannot try one type and then another.
    let text = Box::<RawValue>::deserialize(deserializer)?;
    if let Ok(name) = text.into_rust() {
        return Ok(Answer::Shape(name));
    }
    text.into_rust::<AnswerEntry>().map(Answer::from).map_err(|error| match error.code {
        ron::Error::NoSuchEnumVariant { expected, found, .. } => {
            D::Error::unknown_variant(&found, expected)
        }
        _ => D::Error::custom(r#"expected Miss, Inside("name"), Outline("name") or just "name""#),
    })
}

/// Reads a probe's `case`, which may be absent.
pub(super) fn optional_case<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Case>, D::Error> {
    #[derive(Deserialize)]
    #[serde(transparent)]
    struct Given(#[serde(with = "CaseEntry")] Case);
    Ok(Option::deserialize(deserializer)?.map(|Given(case)| case))
}

impl From<AnswerEntry> for Answer {
    fn from(entry: AnswerEntry) -> Self {
        match entry {
            AnswerEntry::Miss => Self::Miss,
            AnswerEntry::Inside(name) => Self::Inside(name),
            AnswerEntry::Outline(name) => Self::Outline(name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_word_that_is_written_reads_back() {
        let reader = |text| ron::Deserializer::from_str(text).unwrap();
        for fill in Fill::ALL {
            assert_eq!(FillEntry::deserialize(&mut reader(fill.name())), Ok(fill));
        }
        for case in Case::ALL {
            let word = format!("{case:?}");
            assert_eq!(
                CaseEntry::deserialize(&mut ron::Deserializer::from_str(&word).unwrap()),
                Ok(case)
            );
        }
        for answer in sample_answers() {
            let name = if answer == Answer::Miss { "" } else { "(\"\")" };
            let entry: AnswerEntry =
                ron::from_str(&format!("{}{name}", answer_keyword(&answer))).unwrap();
            assert_eq!(Answer::from(entry), answer);
        }
    }
}
