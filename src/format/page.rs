//! A page's questions as RON and JSON both spell them: one flat list of fields, of which one says what is asked.

use std::fmt::{self, Formatter};

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::scene::{Algorithm, Ask, Choice, Handle, Page, Question, Skill, Slip, Unknown};

/// A [`Question`] as a file spells it.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Question", default, deny_unknown_fields)]
struct QuestionEntry {
    #[serde(skip_serializing_if = "String::is_empty")]
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    find: Option<Vec<Unknown>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<Vec<Choice>>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    handle: Option<Handle>,
    #[serde(skip_serializing_if = "Option::is_none")]
    until: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    slips: Vec<Slip>,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<Skill>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step_through: Option<Algorithm>,
    #[serde(skip_serializing_if = "String::is_empty")]
    hint: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    explanation: String,
}

impl<'de> Deserialize<'de> for Question {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let entry = QuestionEntry::deserialize(deserializer)?;
        if entry.until.is_none() && (entry.handle.is_some() || !entry.slips.is_empty()) {
            return Err(D::Error::custom("a question with `move` or `slips` needs an `until`"));
        }
        let handle = entry.handle.unwrap_or(Handle::P);
        let asks = [
            entry.find.map(Ask::Find),
            entry.options.map(Ask::Choose),
            entry.until.map(|until| Ask::Move { handle, until, slips: entry.slips }),
            entry.practice.map(Ask::Practice),
            entry.step_through.map(Ask::StepThrough),
        ];
        let mut asks = asks.into_iter().flatten();
        let (Some(ask), None) = (asks.next(), asks.next()) else {
            return Err(D::Error::custom(
                "a question needs just one of `find`, `options`, `until`, `practice` and `step_through`",
            ));
        };
        Ok(Self { ask, text: entry.text, hint: entry.hint, explanation: entry.explanation })
    }
}

impl Serialize for Question {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { ask, text, hint, explanation } = self.clone();
        let words = QuestionEntry { text, hint, explanation, ..QuestionEntry::default() };
        let entry = match ask {
            Ask::Find(unknowns) => QuestionEntry { find: Some(unknowns), ..words },
            Ask::Choose(options) => QuestionEntry { options: Some(options), ..words },
            Ask::Move { handle, until, slips } => {
                QuestionEntry { handle: Some(handle), until: Some(until), slips, ..words }
            }
            Ask::Practice(skill) => QuestionEntry { practice: Some(skill), ..words },
            Ask::StepThrough(algorithm) => QuestionEntry { step_through: Some(algorithm), ..words },
        };
        entry.serialize(serializer)
    }
}

/// Writes the `page` field of a scene file, with a line for each option and each slip.
pub(super) fn write(f: &mut Formatter<'_>, page: &Page) -> fmt::Result {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let layout = PrettyConfig::new().new_line("\n").depth_limit(4);
    let text = options.to_string_pretty(page, layout).expect("a page is plain data");
    writeln!(f, "    page: {},", text.replace('\n', "\n    "))
}
