//! One line of working that a student is asked for, and judging what they give.

use super::landing::Landing;
use super::typed::TypedNumber;
use crate::figure::{Annotation, Row};
use crate::geometry::{Point, Vector};

/// Two numbers that are closer than this could be typed alike.
const TOO_CLOSE_TO_TELL: f64 = 0.1;

/// A line of working to give. Its texts have their formulas between dollar signs.
pub(crate) struct Exercise {
    /// What stands before the answer, such as "$t =$".
    pub lead: String,
    pub answer: Quantity,
    /// The options to choose from, if the answer is a choice.
    pub options: &'static [&'static str],
    pub hint: String,
    /// The whole line, as it is shown once it is answered.
    pub working: Row,
    /// The wrong answers that are recognised, each with what has gone wrong.
    pub(super) mistakes: Vec<(Quantity, String)>,
    /// Whether one of the usual mistakes could not be told from the right answer, or from another.
    pub(super) hides_a_mistake: bool,
    /// What a wrong answer is as a mark, and that mark's label.
    landing: (Landing, &'static str),
}

/// An answer to a question, right or wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Quantity {
    Number(f64),
    Pair(f64, f64),
    /// The option with this index.
    Choice(usize),
}

/// What a student gives as an answer.
pub(crate) enum Attempt {
    /// The text in each field.
    Typed(Vec<String>),
    Chosen(usize),
}

/// What comes of a reply.
pub(crate) enum Judgement {
    Right,
    /// It is no answer yet, for this reason.
    Unreadable(String),
    Wrong {
        why: String,
        mark: Option<Annotation>,
    },
}

impl Exercise {
    /// A question with no mistake that it recognises yet.
    pub fn new(
        lead: impl Into<String>,
        answer: impl Into<Quantity>,
        working: Row,
        hint: impl Into<String>,
    ) -> Self {
        Self {
            lead: lead.into(),
            answer: answer.into(),
            options: &[],
            hint: hint.into(),
            working,
            mistakes: Vec::new(),
            hides_a_mistake: false,
            landing: (Landing::Nowhere, ""),
        }
    }

    /// The same question, as a choice among `options`.
    pub fn among(self, options: &'static [&'static str]) -> Self {
        Self { options, ..self }
    }

    /// The same question, whose wrong answers are drawn as `landing` says, with this `label`.
    pub fn landing(self, landing: Landing, label: &'static str) -> Self {
        Self { landing: (landing, label), ..self }
    }

    /// The same question, which explains a `wrong` answer unless that is one that it knows already.
    pub fn mistake(mut self, wrong: impl Into<Quantity>, why: impl Into<String>) -> Self {
        let wrong = wrong.into();
        if !self.knows(wrong) {
            self.mistakes.push((wrong, why.into()));
        }
        self
    }

    /// As [`Self::mistake`], for one so common that a problem is chosen to bring it out.
    pub fn usual_mistake(mut self, wrong: impl Into<Quantity>, why: impl Into<String>) -> Self {
        let wrong = wrong.into();
        self.hides_a_mistake |= self.knows(wrong);
        self.mistake(wrong, why)
    }

    /// Whether `answer` could be taken for the right one, or for a mistake that is recognised.
    fn knows(&self, answer: Quantity) -> bool {
        self.answer.is_like(answer) || self.mistakes.iter().any(|(known, _)| known.is_like(answer))
    }

    /// Each of its texts.
    #[cfg(test)]
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        [&self.lead, &self.hint]
            .into_iter()
            .chain(self.mistakes.iter().map(|(_, why)| why))
            .map(String::as_str)
    }

    /// The two numbers of `text`, if a whole pair has been typed into the first box.
    ///
    /// A bare comma parts them only if the answer is whole. Otherwise it is a decimal comma.
    pub fn split_pair(&self, text: &str) -> Option<[String; 2]> {
        let inside = text.trim().trim_matches(['(', ')']);
        let is_whole = self.answer.numbers().iter().all(|number| number.fract() == 0.0);
        let parted = inside.split_once(';').or(inside.split_once(", "));
        let (first, second) =
            if parted.is_none() && is_whole { inside.split_once(',')? } else { parted? };
        Some([first, second].map(|number| number.trim().to_owned()))
    }

    /// Whether `reply` is right, and if it is not, why.
    pub fn judge(&self, reply: &Attempt) -> Judgement {
        match reply {
            Attempt::Chosen(option) if self.answer == Quantity::Choice(*option) => Judgement::Right,
            Attempt::Chosen(option) => {
                let mistake =
                    self.mistakes.iter().find(|(wrong, _)| *wrong == Quantity::Choice(*option));
                Judgement::Wrong {
                    why: mistake.map_or(&self.hint, |(_, why)| why).clone(),
                    mark: None,
                }
            }
            Attempt::Typed(texts) => {
                match texts.iter().map(|text| read(text)).collect::<Result<Vec<_>, _>>() {
                    Ok(numbers) => self.judge_numbers(&numbers),
                    Err(why) => Judgement::Unreadable(why.to_owned()),
                }
            }
        }
    }

    /// Whether the `typed` numbers are right, and if they are not, why.
    fn judge_numbers(&self, typed: &[TypedNumber]) -> Judgement {
        let matches = |answer: Quantity, test: fn(TypedNumber, f64) -> bool| {
            let numbers = answer.numbers();
            numbers.len() == typed.len()
                && typed.iter().zip(numbers).all(|(&number, value)| test(number, value))
        };
        if matches(self.answer, TypedNumber::is) {
            return Judgement::Right;
        }
        let mistake =
            self.mistakes.iter().find(|(wrong, _)| matches(*wrong, TypedNumber::is_close_to));
        let why = match (mistake, self.answer, typed) {
            (Some((_, why)), ..) => why,
            _ if matches(self.answer, TypedNumber::is_roughly) => {
                "Close, but not right to two places. Give more decimals, or a fraction."
            }
            (_, Quantity::Number(right), [only])
                if right.fract() == 0.0 && only.value.fract() != 0.0 =>
            {
                "That is not it. The answer is one whole number."
            }
            (_, Quantity::Pair(x, _), [first, _]) if first.is(x) => {
                "The first number is right. Look again at the second."
            }
            (_, Quantity::Pair(_, y), [_, second]) if second.is(y) => {
                "The second number is right. Look again at the first."
            }
            (_, Quantity::Number(right), [only]) if only.is(-right) => {
                "The size is right. Look again at the signs."
            }
            _ => "That is not it. Work it out again, or take a hint.",
        };
        let (landing, label) = self.landing;
        let mark = match typed {
            [only] => landing.annotation(Quantity::Number(only.value), label),
            [x, y] => landing.annotation(Quantity::Pair(x.value, y.value), label),
            _ => None,
        };
        Judgement::Wrong { why: why.to_owned(), mark }
    }
}

/// The number in a field's `text`, or what to tell the student.
fn read(text: &str) -> Result<TypedNumber, &'static str> {
    if text.trim().is_empty() {
        return Err("Put a number in each box.");
    }
    TypedNumber::parse(text)
        .ok_or("Type one number in each box, worked out: such as −3, 3/4 or 0.75.")
}

impl Quantity {
    /// The numbers that are typed for it. A choice has none.
    pub fn numbers(self) -> Vec<f64> {
        match self {
            Self::Number(value) => vec![value],
            Self::Pair(x, y) => vec![x, y],
            Self::Choice(_) => Vec::new(),
        }
    }

    /// Whether a reply could stand for both it and `other`.
    fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Choice(_), _) | (_, Self::Choice(_)) => self == other,
            _ => self
                .numbers()
                .into_iter()
                .zip(other.numbers())
                .all(|(a, b)| (a - b).abs() < TOO_CLOSE_TO_TELL),
        }
    }
}

impl From<f64> for Quantity {
    fn from(value: f64) -> Self {
        Self::Number(value)
    }
}

impl From<Vector> for Quantity {
    fn from(Vector { x, y }: Vector) -> Self {
        Self::Pair(x, y)
    }
}

impl From<Point> for Quantity {
    fn from(Point { x, y }: Point) -> Self {
        Self::Pair(x, y)
    }
}
