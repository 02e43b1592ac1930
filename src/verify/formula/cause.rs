//! Names the mistake behind a group of wrong answers, but only where the evidence singles it out.

use super::fit::Evidence;
use super::model::Model;
use super::{FormulaExchange, FormulaQuestion, Precision};
use crate::mistake::Mistake;
use crate::verify::{Askable, QuestionKind};

/// The share of the wrong answers that the named mistakes must account for together.
const MIN_EXPLAINED: f64 = 0.9;
/// The p-value below which a trigger that every wrong answer shares is taken to be their cause.
const MAX_CHANCE: f64 = 0.01;
/// The most other mistakes that are named beside one. With more, the evidence says too little.
const MAX_RIVALS: usize = 2;

/// Why a group of answers are wrong.
#[derive(Clone, Debug)]
pub(crate) enum Cause {
    /// They are the answers that `mistake` gives, in a `model` of the whole program. Its `rivals` give them too.
    Fits { mistake: Mistake, rivals: Vec<Mistake>, model: Model },
    /// They come only on the input that triggers this mistake, though they are not quite its answers.
    Resembles(Mistake),
    /// An `f64` can decide them, and an `f32` cannot.
    SinglePrecision,
    /// They are within rounding of being right, even for an `f64`.
    Rounding,
}

/// Some wrong answers, and their cause.
pub(crate) struct Group<'a> {
    pub cause: Cause,
    pub members: Vec<&'a FormulaExchange>,
}

impl Cause {
    /// The name of the mistake, and of any that fit as well.
    pub fn names(&self) -> Vec<&'static str> {
        match self {
            Self::Fits { mistake, rivals, .. } => {
                [mistake].into_iter().chain(rivals).map(|mistake| mistake.name()).collect()
            }
            Self::Resembles(mistake) => vec![mistake.name()],
            Self::SinglePrecision => vec![Mistake::PlainFloats.name()],
            Self::Rounding => vec!["rounding"],
        }
    }

    /// Each mistake that would give such answers to this `kind` of question, and how to mend it.
    pub fn advice(&self, kind: QuestionKind) -> Vec<String> {
        match self {
            Self::Fits { mistake, rivals, model } => {
                let advise = |mistake: &Mistake| {
                    let is_turned = model.ray.is_horizontal
                        && matches!(mistake, Mistake::NoSwap(_) | Mistake::IntegerGradient);
                    let note =
                        if is_turned { " Your ray is horizontal, so read y for x." } else { "" };
                    mistake.advice(kind) + note
                };
                [mistake].into_iter().chain(rivals).map(advise).collect()
            }
            // Give other advice here, since the usual advice tells of NaN and of misses, which these answers are not.
            Self::Resembles(mistake @ (Mistake::ZeroLength | Mistake::ZeroLengthAndDots)) => {
                vec![format!(
                    "{}. It is wrong only where an edge has no length. Such an edge is a point, \
                 so measure from P to that point: `if b·b == 0: C = v1`.",
                    mistake.name()
                )]
            }
            Self::Resembles(mistake) => vec![mistake.advice(kind)],
            Self::SinglePrecision => {
                let record = Mistake::PlainFloats.record();
                vec![format!("{}. {} Write `{}`.", record.name, record.summary, record.right_line)]
            }
            Self::Rounding => {
                vec![
                    "Rounding. Only exact arithmetic can decide a case as close as this."
                        .to_owned(),
                ]
            }
        }
    }

    /// Whether a wrong answer is a clear case of it.
    pub fn covers(&self, exchange: &FormulaExchange) -> bool {
        let question = &exchange.question;
        let is_wrong_even_for = |precision| {
            let mut judged = exchange.clone();
            judged.question.precision = precision;
            judged.question.is_fair() && judged.is_wrong()
        };
        match self {
            // Require that the mistake gives this answer by itself, and that mending it changes the answer.
            Self::Fits { mistake, model, .. } => {
                // Do not count a dot, which may be missed for a reason of its own.
                let is_doubtful = *mistake == Mistake::ZeroLengthAndDots && question.is_dot();
                !is_doubtful
                    && Model { mistakes: vec![*mistake], ..*model }.predicts(exchange)
                    && model.predicts(exchange)
                    && !model.without(*mistake).predicts(exchange)
            }
            Self::Resembles(mistake) => mistake.is_triggered_by(question),
            Self::SinglePrecision => {
                !is_wrong_even_for(Precision::Single) && is_wrong_even_for(Precision::Double)
            }
            Self::Rounding => {
                !is_wrong_even_for(Precision::Single) && !is_wrong_even_for(Precision::Double)
            }
        }
    }
}

impl Mistake {
    /// Whether `question` has the rare input without which this mistake cannot strike.
    ///
    /// Programs go wrong on such input in too many ways to model. It is false for a mistake that needs none.
    fn is_triggered_by(self, question: &FormulaQuestion) -> bool {
        match self {
            Self::ZeroLength => question.has_zero_length_edge(),
            Self::ZeroLengthAndDots => question.has_zero_length_edge() || question.is_dot(),
            Self::UnsortedCorners => question.has_unsorted_corners(),
            Self::ClosedInterval => question.is_in_line_with_a_vertex(),
            Self::ShortRay(_) => question.is_outside_the_box(),
            _ => false,
        }
    }
}

/// Takes from the `wrong` answers to one kind of question those whose cause the `evidence` shows, in groups.
///
/// Single precision is blamed only if the program has been shown to have it.
pub(crate) fn group_by_cause<'a>(
    wrong: &mut Vec<&'a FormulaExchange>,
    evidence: &Evidence<'_>,
    is_single_precision: bool,
) -> Vec<Group<'a>> {
    let (model, named) = name_mistakes(evidence);
    let mut groups: Vec<Group<'a>> = Vec::new();
    for cause in named {
        take_group(&mut groups, wrong, cause);
    }
    if let Some(first) = groups.first_mut() {
        // Add to the first group the answers that take several mistakes together, and the odd ones that the model
        // misses. A test of the user's, or a long path, is added only if the model predicts it.
        first.members.extend(wrong.extract_if(.., |exchange| {
            model.predicts(exchange)
                || exchange.question.origin.is_none() && Evidence::admits(exchange)
        }));
    }
    let mut by_rounding = vec![Cause::Rounding];
    if is_single_precision {
        by_rounding.insert(0, Cause::SinglePrecision);
    }
    if wrong.iter().all(|exchange| by_rounding.iter().any(|cause| cause.covers(exchange))) {
        for cause in by_rounding {
            take_group(&mut groups, wrong, cause);
        }
    }
    groups
}

/// Moves the `wrong` answers that `cause` covers into the group of that name, if there are any.
fn take_group<'a>(groups: &mut Vec<Group<'a>>, wrong: &mut Vec<&'a FormulaExchange>, cause: Cause) {
    let members: Vec<_> = wrong.extract_if(.., |exchange| cause.covers(exchange)).collect();
    if let Some(group) = groups.iter_mut().find(|group| group.cause.names() == cause.names()) {
        group.members.extend(members);
    } else if !members.is_empty() {
        groups.push(Group { cause, members });
    }
}

/// The model of the program, with a cause for each mistake that the `evidence` singles out.
///
/// A model that leaves many wrong answers unexplained may only overlap the real bug, so it is not used.
fn name_mistakes(evidence: &Evidence<'_>) -> (Model, Vec<Cause>) {
    let wrong: Vec<_> =
        evidence.exchanges.iter().copied().filter(|exchange| exchange.is_wrong()).collect();
    if wrong.is_empty() {
        return (Model::default(), Vec::new());
    }
    for model in [evidence.best_model(), Model::default()] {
        let mut named = Vec::new();
        for &mistake in &model.mistakes {
            let rivals = evidence.rivals(&model, mistake);
            if rivals.len() <= MAX_RIVALS {
                named.push(Cause::Fits { mistake, rivals, model: model.clone() });
            }
        }
        if named.len() < model.mistakes.len() {
            continue;
        }
        let left: Vec<_> =
            wrong.iter().copied().filter(|exchange| !model.predicts(exchange)).collect();
        let trigger = common_trigger(&left, evidence);
        if trigger.is_some() || left.len() as f64 <= (1.0 - MIN_EXPLAINED) * wrong.len() as f64 {
            named.extend(trigger.map(Cause::Resembles));
            return (model, named);
        }
    }
    (Model::default(), Vec::new())
}

/// The mistake whose trigger each of the `wrong` answers has, if that is too rare to be chance.
fn common_trigger(wrong: &[&FormulaExchange], evidence: &Evidence<'_>) -> Option<Mistake> {
    Mistake::all(wrong.first()?.question.kind()).into_iter().find(|mistake| {
        let is_triggered =
            |exchange: &&FormulaExchange| mistake.is_triggered_by(&exchange.question);
        let all = &evidence.exchanges;
        let share = all.iter().copied().filter(is_triggered).count() as f64 / all.len() as f64;
        // Require some failure with a real edge, since dots alone go wrong for reasons of their own.
        let is_only_on_dots = wrong.iter().all(|exchange| exchange.question.is_dot());
        let is_about_edges = *mistake == Mistake::ZeroLengthAndDots;
        // Allow a short ray a few other failures, since a ray that is a segment also has trouble with vertices.
        let needed = if matches!(mistake, Mistake::ShortRay(_)) { MIN_EXPLAINED } else { 1.0 };
        let count = wrong.iter().copied().filter(is_triggered).count() as f64;
        !(is_about_edges && is_only_on_dots)
            && count >= needed * wrong.len() as f64
            && share.powf(count) < MAX_CHANCE
    })
}
