//! One line of working that a student is asked for, and judging what they give.

use super::landing::Landing;
use super::typed::TypedNumber;
use crate::figure::{Annotation, Row};
use crate::geometry::{Point, Vector};
use crate::phrases::phrase;
use crate::scene::Unknown;

/// Two numbers that are closer than this could be typed alike.
const TOO_CLOSE_TO_TELL: f64 = 0.1;

/// A line of working to give. Its texts have their formulas between dollar signs.
pub(crate) struct Exercise {
    /// What stands before the answer, such as "$t =$".
    pub lead: String,
    pub answer: Quantity,
    /// The options to choose from, if the answer is a choice.
    pub options: Vec<String>,
    pub hint: String,
    /// The whole line, as it is shown once it is answered.
    pub working: Row,
    /// What a page asked for by it, if that was one of the engine's quantities.
    pub unknown: Option<Unknown>,
    /// What it adds to the picture once it is answered.
    pub finding: Option<Annotation>,
    /// The wrong answers that are recognised.
    pub(super) mistakes: Vec<(Quantity, Mistake)>,
    /// Whether one of the usual mistakes could not be told from the right answer, or from another.
    pub(super) hides_a_mistake: bool,
    /// How much further off a decimal may be, for being worked from a rounded answer to an earlier line.
    slack: f64,
    /// What a wrong answer is as a mark, and the phrase for that mark's label.
    landing: Option<(Landing, &'static str)>,
}

/// What has gone wrong in an answer.
#[derive(Clone)]
pub(crate) struct Mistake {
    /// What a hand-in calls it: the name of its phrase, or a teacher's own words.
    pub name: String,
    /// What the student is told.
    pub why: String,
}

impl From<&str> for Mistake {
    /// The mistake that the phrase called `key` explains.
    fn from(key: &str) -> Self {
        Self { name: key.to_owned(), why: phrase!(key) }
    }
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
        /// The name of the mistake, if it is one that is recognised.
        name: Option<String>,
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
            options: Vec::new(),
            unknown: None,
            finding: None,
            slack: 0.0,
            hint: hint.into(),
            working,
            mistakes: Vec::new(),
            hides_a_mistake: false,
            landing: None,
        }
    }

    /// The same question, as a choice among the phrases called `options`.
    pub fn among(self, options: &[&str]) -> Self {
        Self { options: options.iter().map(|key| phrase!(key)).collect(), ..self }
    }

    /// The same question, whose wrong answers are drawn as `landing` says, with the phrase `label`.
    pub fn landing(self, landing: Landing, label: &'static str) -> Self {
        Self { landing: Some((landing, label)), ..self }
    }

    /// The same question, whose answer moves `gain` times as far as an `earlier` number that may have been rounded.
    pub(super) fn carrying(self, earlier: f64, gain: f64) -> Self {
        let rounding = (earlier - (earlier * 100.0).round() / 100.0).abs();
        Self { slack: self.slack + rounding * gain.abs(), ..self }
    }

    /// The same question, which explains a `wrong` answer unless that is one that it knows already.
    pub fn mistake(mut self, wrong: impl Into<Quantity>, mistake: impl Into<Mistake>) -> Self {
        let wrong = wrong.into();
        if !self.knows(wrong) {
            self.mistakes.push((wrong, mistake.into()));
        }
        self
    }

    /// As [`Self::mistake`], for one so common that a problem is chosen to bring it out.
    pub fn usual_mistake(mut self, wrong: impl Into<Quantity>, key: &str) -> Self {
        let wrong = wrong.into();
        self.hides_a_mistake |= self.knows(wrong);
        self.mistake(wrong, key)
    }

    /// The same question, which knows what comes of losing a minus sign.
    ///
    /// Where another mistake gives the same answer, the student is told of both, since either may be theirs.
    pub(super) fn lost_signs<T: Into<Quantity>>(
        mut self,
        wrong: impl IntoIterator<Item = T>,
    ) -> Self {
        const LOST: &str = "mistake.lost-sign";
        let also = phrase!("mistake.or-lost-sign");
        for wrong in wrong.into_iter().map(Into::into) {
            match self.mistakes.iter_mut().find(|(known, _)| known.is_like(wrong)) {
                Some((_, other)) if other.name == LOST || other.why.ends_with(&also) => {}
                Some((_, other)) => other.why = format!("{} {also}", other.why),
                None => self = self.mistake(wrong, LOST),
            }
        }
        self
    }

    /// Whether `answer` could be taken for the right one, or for a mistake that is recognised.
    fn knows(&self, answer: Quantity) -> bool {
        self.answer.is_like(answer) || self.mistakes.iter().any(|(known, _)| known.is_like(answer))
    }

    /// Each of its texts.
    #[cfg(test)]
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let whys = self.mistakes.iter().map(|(_, mistake)| &mistake.why);
        [&self.lead, &self.hint].into_iter().chain(whys).chain(&self.options).map(String::as_str)
    }

    /// The words of the right option, if it is a choice.
    pub fn right_option(&self) -> Option<&str> {
        let Quantity::Choice(right) = self.answer else { return None };
        Some(&self.options[right])
    }

    /// What stands before its blank on paper: its lead, and any options.
    pub fn blank(&self) -> String {
        match self.options[..] {
            [] => self.lead.clone(),
            _ => format!("{} ({})", self.lead, self.options.join(" / ")).trim().to_owned(),
        }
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
            Attempt::Chosen(option) => self.judge_choice(Quantity::Choice(*option)),
            Attempt::Typed(texts) => self.judge_texts(texts),
        }
    }

    /// Whether the `chosen` option is right, and if it is not, why.
    fn judge_choice(&self, chosen: Quantity) -> Judgement {
        match self.mistakes.iter().find(|(wrong, _)| *wrong == chosen) {
            _ if chosen == self.answer => Judgement::Right,
            Some((_, mistake)) => mistake.clone().judged(None),
            None => Judgement::Wrong { why: self.hint.clone(), name: None, mark: None },
        }
    }

    /// Whether the `texts` in the boxes are right, and if they are not, why.
    fn judge_texts(&self, texts: &[String]) -> Judgement {
        if texts.iter().any(|text| text.trim().is_empty()) {
            return Judgement::Unreadable(phrase!("reply.empty"));
        }
        let numbers: Option<Vec<_>> = texts.iter().map(|text| TypedNumber::parse(text)).collect();
        let judgement = numbers.map(|numbers| self.judge_numbers(&numbers));
        // Take a comma for that of a pair if a decimal comma makes no sense, as in "10,4" for a whole number.
        if let (Quantity::Number(right), [text]) = (self.answer, texts)
            && text.contains([',', ';'])
            && matches!(judgement, None | Some(Judgement::Wrong { name: None, .. }))
            && (judgement.is_none() || right.fract() == 0.0)
        {
            return Mistake::from("mistake.pair-for-number").judged(None);
        }
        judgement.unwrap_or_else(|| Judgement::Unreadable(phrase!("reply.unreadable")))
    }

    /// Whether the `typed` numbers are right, and if they are not, why.
    fn judge_numbers(&self, typed: &[TypedNumber]) -> Judgement {
        let matches = |answer: Quantity, test: &dyn Fn(TypedNumber, f64) -> bool| {
            let numbers = answer.numbers();
            numbers.len() == typed.len()
                && typed.iter().zip(numbers).all(|(&number, value)| test(number, value))
        };
        let is_right = |number: TypedNumber, value| number.is_within(self.slack, value);
        if matches(self.answer, &is_right) {
            return Judgement::Right;
        }
        let mark = self.landing.and_then(|(landing, label)| match typed {
            [only] => landing.annotation(Quantity::Number(only.value), &phrase!(label)),
            [x, y] => landing.annotation(Quantity::Pair(x.value, y.value), &phrase!(label)),
            _ => None,
        });
        let known =
            self.mistakes.iter().find(|(wrong, _)| matches(*wrong, &TypedNumber::is_close_to));
        if let Some((_, mistake)) = known {
            return mistake.clone().judged(mark);
        }
        let why = phrase!(match (self.answer, typed) {
            _ if matches(self.answer, &TypedNumber::is_roughly) => "reply.too-rough",
            (Quantity::Number(right), [only]) if only.is(-right) => "reply.wrong-sign",
            (Quantity::Number(right), [only])
                if right.fract() == 0.0 && only.value.fract() != 0.0 =>
                "reply.not-whole",
            (Quantity::Pair(x, _), &[first, _]) if is_right(first, x) => "reply.second-wrong",
            (Quantity::Pair(_, y), &[_, second]) if is_right(second, y) => "reply.first-wrong",
            _ => "reply.wrong",
        });
        Judgement::Wrong { why, name: None, mark }
    }
}

impl Mistake {
    /// The judgement of an answer that has this mistake, and lands at any `mark`.
    fn judged(self, mark: Option<Annotation>) -> Judgement {
        Judgement::Wrong { why: self.why, name: Some(self.name), mark }
    }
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
