//! What a group of wrong answers have in common: a cause if one is known, and otherwise the input on which they come.

use strum::{Display, VariantArray};

use super::formula::Cause;
use super::{Exchange, QuestionKind, Reply};

/// The p-value below which a feature that every wrong answer has is worth telling of.
const MAX_CHANCE: f64 = 0.001;
/// The largest share of the questions that such a feature may have. One that nearly all have says little.
const MAX_SHARE: f64 = 0.85;
/// The most features that are given for one group.
const MAX_FEATURES: usize = 2;

/// What is known of a group of wrong answers.
#[derive(Clone, Debug)]
pub(super) enum Diagnosis {
    Known(Cause),
    /// No cause fits. They are wrong in the same way, and their questions all have these features.
    Unknown {
        symptom: Symptom,
        features: Vec<&'static str>,
    },
}

/// The way in which an answer is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Symptom {
    FalseHit,
    FalseMiss,
    WrongShape,
    WrongDistance,
    #[strum(serialize = "not-finite")]
    NotANumber,
}

impl Symptom {
    /// The symptom of an answer that is known to be wrong.
    pub fn of(Exchange { question, reply }: &Exchange) -> Self {
        match (reply, question.correct_reply()) {
            (Reply::Distance(distance), _) if distance.is_finite() => Self::WrongDistance,
            (Reply::Distance(_), _) => Self::NotANumber,
            (Reply::Shapes(theirs), Reply::Shapes(right)) if !right.is_subset(theirs) => {
                let has_picked = question.kind() == QuestionKind::Pick && !theirs.is_empty();
                if has_picked { Self::WrongShape } else { Self::FalseMiss }
            }
            _ if reply.is_hit() => Self::FalseHit,
            _ => Self::FalseMiss,
        }
    }

    /// Whether an answer to this question could have been wrong in this way.
    fn could_show_in(self, Exchange { question, .. }: &Exchange) -> bool {
        let takes_several = matches!(
            question.kind(),
            QuestionKind::Marquee | QuestionKind::Lasso | QuestionKind::Sweep
        );
        match self {
            Self::FalseHit => takes_several || !question.correct_reply().is_hit(),
            Self::FalseMiss | Self::WrongShape => question.correct_reply().is_hit(),
            Self::WrongDistance | Self::NotANumber => true,
        }
    }
}

impl Diagnosis {
    /// What the `wrong` answers with this `symptom` have in common, that the `answered` questions of their kind seldom have.
    pub fn of_unknown_cause(symptom: Symptom, wrong: &[Exchange], answered: &[&Exchange]) -> Self {
        let mut shared = wrong[0].question.features();
        for exchange in wrong {
            let own = exchange.question.features();
            shared.retain(|feature| own.contains(feature));
        }
        let comparable = answered.iter().filter(|exchange| symptom.could_show_in(exchange));
        let mut pool: Vec<_> = comparable.map(|exchange| exchange.question.features()).collect();
        let mut features = Vec::new();
        // Take the rarest feature first, and then judge the others among the questions that have that one.
        while features.len() < MAX_FEATURES {
            let counts = shared
                .iter()
                .map(|feature| (pool.iter().filter(|own| own.contains(feature)).count(), *feature));
            let Some((count, rarest)) = counts.min() else { break };
            let share = count as f64 / pool.len() as f64;
            if share > MAX_SHARE || share.powf(wrong.len() as f64) > MAX_CHANCE {
                break;
            }
            pool.retain(|own| own.contains(&rarest));
            features.push(rarest);
        }
        Self::Unknown { symptom, features }
    }

    /// Its name, as part of a file's.
    pub fn name(&self) -> String {
        match self {
            Self::Known(cause) => cause.names().join("-or-"),
            Self::Unknown { symptom, .. } => symptom.to_string(),
        }
    }

    /// A line for each likely cause of such answers to this `kind` of question, or else for what they have in common.
    pub fn lines(&self, kind: QuestionKind) -> Vec<String> {
        match self {
            Self::Known(cause) => {
                let labels =
                    ["likely cause"].into_iter().chain(std::iter::repeat("or, just as likely"));
                labels
                    .zip(cause.advice(kind))
                    .map(|(label, advice)| format!("{label}: {advice}"))
                    .collect()
            }
            Self::Unknown { features, .. } if features.is_empty() => Vec::new(),
            Self::Unknown { features, .. } => {
                vec![format!("in common: These come only {}.", features.join(", and only "))]
            }
        }
    }

    /// Whether a wrong answer is a clear case of it.
    pub fn covers(&self, exchange: &Exchange) -> bool {
        match self {
            Self::Known(cause) => {
                exchange.about_formula().is_some_and(|exchange| cause.covers(&exchange))
            }
            Self::Unknown { symptom, features } => {
                let own = exchange.question.features();
                Symptom::of(exchange) == *symptom
                    && features.iter().all(|feature| own.contains(feature))
            }
        }
    }
}
