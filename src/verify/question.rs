//! One question of the protocol, of whichever kind, and what every kind can do.

use std::fmt::{self, Display};
use std::ops::Deref;
use std::sync::Arc;

use super::formula::{FormulaExchange, FormulaQuestion};
use super::primitive::PrimitiveQuestion;
use super::{QuestionKind, Reply, SceneQuestion};
use crate::geometry::Point;
use crate::scene::{Scene, SceneError};
use crate::text::format_roundtrip;

/// The most vertices that a report lists for one path. A case that would not shrink may have thousands.
const MAX_LISTED_VERTICES: usize = 12;
/// The longest line of a question that a report prints.
const MAX_PRINTED_BYTES: usize = 500;

/// One line that is sent to the program under test.
#[derive(Clone, Debug)]
pub(crate) enum Question {
    Formula(FormulaQuestion),
    Primitive(PrimitiveQuestion),
    Scene(SceneQuestion),
}

/// What each family of questions can do. Its `Display` is the line that is sent.
pub(crate) trait Askable: Display {
    fn kind(&self) -> QuestionKind;

    /// The radius or the tolerance, which a program may have built in.
    fn threshold(&self) -> Option<f64>;

    /// The user's file and test that it comes from, such as "board.ron, probe 3".
    fn origin(&self) -> Option<&Arc<str>>;

    /// Parses a line in lower case that is not `skip`. The error says what was wanted.
    fn parse_answer(&self, line: &str) -> Result<Reply, String>;

    /// The engine's answer.
    fn correct_reply(&self) -> Reply;

    /// Whether a correct program may give this answer.
    fn accepts(&self, reply: &Reply) -> bool;

    /// Whether every correct program gives an answer that it accepts, whatever its rounding and conventions.
    fn is_fair(&self) -> bool;

    /// The family of questions of its kind that it belongs to, as a teacher would name it.
    fn skill(&self) -> &'static str;

    /// What is true of it that might set a bug off, each in words that can follow "only".
    fn features(&self) -> Vec<&'static str>;

    /// It as a sentence.
    fn in_words(&self) -> String;

    /// Whether it has each of the things that an example is better without.
    fn troubles(&self) -> Vec<bool>;

    fn complexity(&self) -> Complexity;

    /// Variations that may be simpler, with the largest cuts first.
    fn simpler(&self) -> Box<dyn Iterator<Item = Question> + '_>;

    /// A scene that opens on it, whose test has the right answer and notes the program's `reply`.
    fn to_scene(&self, reply: &Reply, note: String) -> Result<Scene, SceneError>;
}

/// A key that sorts simpler questions first: by their vertices, then their digits, then the size of their numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Complexity {
    pub vertex_count: usize,
    characters: usize,
    /// The bits of a positive float, which sort as the float does.
    size: u64,
}

/// A question, with the reply that the program under test gave.
#[derive(Clone)]
pub(crate) struct Exchange<Q = Question> {
    pub question: Q,
    pub reply: Reply,
}

impl Question {
    /// Parses a line that the program printed. The error says what was wanted.
    pub fn parse_reply(&self, line: &str) -> Result<Reply, String> {
        match line.trim().to_lowercase().as_str() {
            "skip" => Ok(Reply::Skip),
            answer => self.parse_answer(answer),
        }
    }

    /// The line that is sent, unless that is too long to print.
    pub fn short_line(&self) -> Option<String> {
        Some(self.to_string()).filter(|line| line.len() <= MAX_PRINTED_BYTES)
    }

    /// Records that it comes from the user's test called `name`.
    pub(super) fn set_origin(&mut self, name: Arc<str>) {
        match self {
            Self::Formula(FormulaQuestion { origin, .. })
            | Self::Scene(SceneQuestion { origin, .. }) => *origin = Some(name),
            Self::Primitive(_) => {}
        }
    }
}

impl Deref for Question {
    type Target = dyn Askable;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Formula(question) => question,
            Self::Primitive(question) => question,
            Self::Scene(question) => question,
        }
    }
}

impl Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}

impl Complexity {
    /// That of a question with this many vertices, which has these `points` and other `numbers`.
    pub fn of(vertex_count: usize, points: impl Iterator<Item = Point>, numbers: &[f64]) -> Self {
        let coordinates: Vec<f64> = points.flat_map(|p| [p.x, p.y]).collect();
        let characters =
            coordinates.iter().chain(numbers).map(|&number| format_roundtrip(number).len()).sum();
        let size: f64 = coordinates.into_iter().map(f64::abs).sum();
        Self { vertex_count, characters, size: size.to_bits() }
    }
}

impl Exchange {
    /// Whether the program answered, and its answer is wrong.
    pub fn is_wrong(&self) -> bool {
        self.reply.is_answer() && !self.question.accepts(&self.reply)
    }

    /// Whether the program answered, and its answer is right.
    pub fn is_right(&self) -> bool {
        self.reply.is_answer() && self.question.accepts(&self.reply)
    }

    /// It as an exchange about a formula, if it is one.
    pub(super) fn about_formula(&self) -> Option<FormulaExchange> {
        let Question::Formula(question) = &self.question else { return None };
        Some(Exchange { question: question.clone(), reply: self.reply.clone() })
    }
}

impl From<FormulaExchange> for Exchange {
    fn from(Exchange { question, reply }: FormulaExchange) -> Self {
        Self { question: Question::Formula(question), reply }
    }
}

/// `items` with one run of them dropped: each half, then each quarter, and so on.
pub(super) fn shortened<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let count = items.len();
    let lengths = std::iter::successors(Some((count / 2).max(1)), |&length| {
        (length > 1).then_some(length / 2)
    });
    lengths.flat_map(move |length| {
        let starts = (0..count).step_by(length);
        starts.map(move |start| [&items[..start], &items[count.min(start + length)..]].concat())
    })
}

/// A point as a report shows it.
pub(super) fn point_in_words(p: Point) -> String {
    format!("({}, {})", format_roundtrip(p.x), format_roundtrip(p.y))
}

/// The first few `points` as a report shows them, with a count if there are more.
pub(super) fn points_in_words(points: &[Point]) -> String {
    let mut words: Vec<_> =
        points.iter().copied().take(MAX_LISTED_VERTICES).map(point_in_words).collect();
    if points.len() > MAX_LISTED_VERTICES {
        words.push(format!("… ({} vertices)", points.len()));
    }
    words.join(" ")
}

/// Writes each of `numbers` after a space, as they are sent to the program.
pub(super) fn write_numbers(
    out: &mut impl fmt::Write,
    numbers: impl IntoIterator<Item = f64>,
) -> fmt::Result {
    numbers.into_iter().try_for_each(|number| write!(out, " {}", format_roundtrip(number)))
}

/// The phrases whose condition holds.
pub(super) fn those_that_hold(
    phrases: impl IntoIterator<Item = (bool, &'static str)>,
) -> Vec<&'static str> {
    phrases.into_iter().filter_map(|(holds, phrase)| holds.then_some(phrase)).collect()
}
