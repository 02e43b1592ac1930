//! Sorts wrong answers into groups, and names a cause only where the evidence singles it out.

use super::QuestionKind;
use super::fairness::Precision;
use super::fit::Evidence;
use super::model::Model;
use super::question::{Exchange, Form, Question, Reply};
use crate::geometry::Point;
use crate::mistake::Mistake;

/// The share of the wrong answers that the named mistakes must account for together.
const MIN_EXPLAINED: f64 = 0.9;
/// The p-value below which a trigger that every wrong answer shares is taken to be their cause.
const MAX_CHANCE: f64 = 0.01;
/// The most other mistakes that are named beside one. With more, the evidence says too little.
const MAX_RIVALS: usize = 2;

/// What a group of wrong answers have in common.
#[derive(Clone, Debug)]
pub(super) enum Diagnosis {
    /// They are the answers that `mistake` gives, in a `model` of the whole program. Its `rivals` give them too.
    Fits { mistake: Mistake, rivals: Vec<Mistake>, model: Model },
    /// They come only on the input that triggers this mistake, though they are not quite its answers.
    Resembles(Mistake),
    /// An `f64` can decide them, and an `f32` cannot.
    SinglePrecision,
    /// They are within rounding of being right, even for an `f64`.
    Rounding,
    /// Only the way in which they are wrong is known.
    Unknown(Symptom),
}

/// The way in which an answer is wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Symptom {
    FalseHit,
    FalseMiss,
    WrongDistance,
    NotANumber,
}

/// Some wrong answers, and what they have in common.
pub(super) struct Group<'a> {
    pub diagnosis: Diagnosis,
    pub members: Vec<&'a Exchange>,
}

impl Symptom {
    const ALL: [Self; 4] = [Self::FalseHit, Self::FalseMiss, Self::WrongDistance, Self::NotANumber];

    /// The symptom of a reply that is known to be wrong.
    fn of(reply: Reply) -> Self {
        match reply {
            Reply::Distance(distance) if distance.is_finite() => Self::WrongDistance,
            Reply::Distance(_) => Self::NotANumber,
            Reply::Hit(true) => Self::FalseHit,
            Reply::Hit(false) | Reply::Skip => Self::FalseMiss,
        }
    }
}

impl Diagnosis {
    /// Its name, as part of a file's.
    pub fn name(&self) -> String {
        let name = match self {
            Self::Fits { mistake, rivals, .. } => {
                let names: Vec<_> =
                    [mistake].into_iter().chain(rivals).map(|mistake| mistake.name()).collect();
                return names.join("-or-");
            }
            Self::Resembles(mistake) => mistake.name(),
            Self::SinglePrecision => Mistake::PlainFloats.name(),
            Self::Rounding => "rounding",
            Self::Unknown(Symptom::FalseHit) => "false-hit",
            Self::Unknown(Symptom::FalseMiss) => "false-miss",
            Self::Unknown(Symptom::WrongDistance) => "wrong-distance",
            Self::Unknown(Symptom::NotANumber) => "not-finite",
        };
        name.to_owned()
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
            Self::Unknown(_) => Vec::new(),
        }
    }

    /// Whether a wrong answer is a clear case of it.
    pub fn covers(&self, exchange: &Exchange) -> bool {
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
            Self::Unknown(symptom) => Symptom::of(exchange.reply) == *symptom,
        }
    }
}

impl Mistake {
    /// Whether `question` has the rare input without which this mistake cannot strike.
    ///
    /// Programs go wrong on such input in too many ways to model. It is false for a mistake that needs none.
    fn is_triggered_by(self, question: &Question) -> bool {
        let is_in_line = |v: &Point| v.x == question.p.x || v.y == question.p.y;
        match self {
            Self::ZeroLength => question.has_zero_length_edge(),
            Self::ZeroLengthAndDots => question.has_zero_length_edge() || question.is_dot(),
            Self::UnsortedCorners => question.has_unsorted_corners(),
            Self::ClosedInterval => {
                question.form == Form::Polygon && question.vertices.iter().any(is_in_line)
            }
            _ => false,
        }
    }
}

/// Sorts the `wrong` answers to one kind of question into a few groups, going by the `evidence`.
///
/// Single precision is blamed only if the program has been shown to have it.
pub(super) fn group_by_diagnosis<'a>(
    mut wrong: Vec<&'a Exchange>,
    evidence: &Evidence<'_>,
    is_single_precision: bool,
) -> Vec<Group<'a>> {
    let (model, named) = name_mistakes(evidence);
    let mut groups: Vec<Group<'a>> = Vec::new();
    for diagnosis in named {
        take_group(&mut groups, &mut wrong, diagnosis);
    }
    if let Some(first) = groups.first_mut() {
        // Add to the first group the answers that take several mistakes together, and the odd ones that the model
        // misses. A test of the user's, or a long path, is added only if the model predicts it.
        first.members.extend(wrong.extract_if(.., |exchange| {
            model.predicts(exchange)
                || exchange.question.origin.is_none() && Evidence::admits(exchange)
        }));
    }
    let mut by_rounding = vec![Diagnosis::Rounding];
    if is_single_precision {
        by_rounding.insert(0, Diagnosis::SinglePrecision);
    }
    if wrong.iter().all(|exchange| by_rounding.iter().any(|diagnosis| diagnosis.covers(exchange))) {
        for diagnosis in by_rounding {
            take_group(&mut groups, &mut wrong, diagnosis);
        }
    }
    for symptom in Symptom::ALL {
        take_group(&mut groups, &mut wrong, Diagnosis::Unknown(symptom));
    }
    groups
}

/// Moves the `wrong` answers that `diagnosis` covers into the group of that name, if there are any.
fn take_group<'a>(
    groups: &mut Vec<Group<'a>>,
    wrong: &mut Vec<&'a Exchange>,
    diagnosis: Diagnosis,
) {
    let members: Vec<_> = wrong.extract_if(.., |exchange| diagnosis.covers(exchange)).collect();
    if let Some(group) = groups.iter_mut().find(|group| group.diagnosis.name() == diagnosis.name())
    {
        group.members.extend(members);
    } else if !members.is_empty() {
        groups.push(Group { diagnosis, members });
    }
}

/// The model of the program, with a diagnosis for each mistake that the `evidence` singles out.
///
/// A model that leaves many wrong answers unexplained may only overlap the real bug, so it is not used.
fn name_mistakes(evidence: &Evidence<'_>) -> (Model, Vec<Diagnosis>) {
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
                named.push(Diagnosis::Fits { mistake, rivals, model: model.clone() });
            }
        }
        if named.len() < model.mistakes.len() {
            continue;
        }
        let left: Vec<_> =
            wrong.iter().copied().filter(|exchange| !model.predicts(exchange)).collect();
        let trigger = common_trigger(&left, evidence);
        if trigger.is_some() || left.len() as f64 <= (1.0 - MIN_EXPLAINED) * wrong.len() as f64 {
            named.extend(trigger.map(Diagnosis::Resembles));
            return (model, named);
        }
    }
    (Model::default(), Vec::new())
}

/// The mistake whose trigger each of the `wrong` answers has, if that is too rare to be chance.
fn common_trigger(wrong: &[&Exchange], evidence: &Evidence<'_>) -> Option<Mistake> {
    Mistake::all(wrong.first()?.question.kind()).into_iter().find(|mistake| {
        let is_triggered = |exchange: &&Exchange| mistake.is_triggered_by(&exchange.question);
        let all = &evidence.exchanges;
        let share = all.iter().copied().filter(is_triggered).count() as f64 / all.len() as f64;
        // Require some failure with a real edge, since dots alone go wrong for reasons of their own.
        let is_only_on_dots = wrong.iter().all(|exchange| exchange.question.is_dot());
        let is_about_edges = *mistake == Mistake::ZeroLengthAndDots;
        !(is_about_edges && is_only_on_dots)
            && wrong.iter().all(is_triggered)
            && share.powf(wrong.len() as f64) < MAX_CHANCE
    })
}
