//! Sorts wrong answers into kinds, by finding the pitfall that would have given the same ones.

use super::question::Precision;
use super::{Exchange, Question, QuestionKind, Reply};
use crate::geometry::Point;
use crate::pick::Location;
use crate::pitfall::{FaultyExplanation, Pitfall, Stage, Trigger};

/// The most vertices of a question on which every variant is tried. Each looks at every edge.
const MAX_TRIED_VERTICES: usize = 1000;

/// What a group of wrong answers have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Diagnosis {
    /// They are the answers that this variant of a pitfall gives.
    Fits(PitfallVariant),
    /// They come only where this pitfall would strike, though they are not quite its answers.
    Resembles(Pitfall),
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

/// A pitfall, with one choice of the conventions in which people's code differs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PitfallVariant {
    pub pitfall: Pitfall,
    /// Its ray runs along x, where hitlab's runs along y.
    pub has_horizontal_ray: bool,
    /// It visits the edges from the last to the first.
    walks_backward: bool,
    /// Its ray runs to larger coordinates, which also turns a tie the other way.
    is_mirrored: bool,
    /// It counts the crossings of its ray, where the pitfall pairs them.
    counts_crossings: bool,
}

impl Symptom {
    /// The symptom of a reply that is known to be wrong.
    pub fn of(reply: Reply) -> Self {
        match reply {
            Reply::Distance(distance) if distance.is_finite() => Self::WrongDistance,
            Reply::Distance(_) => Self::NotANumber,
            Reply::Hit(true) => Self::FalseHit,
            Reply::Hit(false) | Reply::Skip => Self::FalseMiss,
        }
    }
}

impl PitfallVariant {
    /// Every variant that could go wrong on this kind of question.
    fn all(kind: QuestionKind) -> impl Iterator<Item = Self> {
        Pitfall::all().flat_map(move |pitfall| {
            let ways = match (pitfall.record().stage, kind) {
                (Stage::Shape, _) => 1,
                (Stage::Projection, QuestionKind::Segment | QuestionKind::Near) => 1,
                (Stage::RedPoints, QuestionKind::Polygon) => 16,
                _ => 0,
            };
            (0..ways).map(move |way| {
                let [counts_crossings, is_mirrored, walks_backward, has_horizontal_ray] =
                    [1, 2, 4, 8].map(|bit| way & bit != 0);
                Self { pitfall, has_horizontal_ray, walks_backward, is_mirrored, counts_crossings }
            })
        })
    }

    /// The reply that a program with this mistake would give.
    fn reply(self, question: &Question) -> Reply {
        let turned =
            question.map_points(|p| if self.has_horizontal_ray { Point::new(p.y, p.x) } else { p });
        let mut question =
            turned.map_points(|p| if self.is_mirrored { Point::new(p.x, -p.y) } else { p });
        if self.walks_backward {
            question.vertices = question.vertices.iter().rev().copied().collect();
        }
        let shape = question.shape();
        let explanation = FaultyExplanation::new(self.pitfall, shape, question.p, question.radius);
        let is_inside = if self.counts_crossings {
            explanation.red_points.iter().filter(|point| point.is_below).count() % 2 == 1
        } else {
            explanation.location != Location::Outside
        };
        match question.kind {
            QuestionKind::Segment if is_inside => Reply::Distance(0.0),
            QuestionKind::Segment => Reply::Distance(
                explanation.nearest.map_or(f64::NAN, |it| it.projection.distance_squared.sqrt()),
            ),
            QuestionKind::Near => Reply::Hit(
                is_inside || explanation.nearest.is_some_and(|it| it.projection.is_in_reach),
            ),
            QuestionKind::Polygon => Reply::Hit(is_inside),
        }
    }

    /// Whether this variant gives the reply that the program gave.
    fn predicts(self, exchange: &Exchange) -> bool {
        exchange.question.replies_agree(self.reply(&exchange.question), exchange.reply)
    }

    /// Whether the program is wrong nearly wherever this variant is, and in the same way. Each
    /// exchange comes with its correct reply.
    fn is_plausible(self, all: &[(&Exchange, Reply)]) -> bool {
        let small = all.iter().filter(|(it, _)| it.question.vertices.len() <= MAX_TRIED_VERTICES);
        let slips = small.filter(|(exchange, right)| {
            !exchange.question.replies_agree(self.reply(&exchange.question), *right)
        });
        let shared: Vec<bool> = slips.map(|(exchange, _)| self.predicts(exchange)).collect();
        10 * shared.iter().filter(|&&is_shared| is_shared).count() >= 8 * shared.len()
    }
}

impl Diagnosis {
    /// The pitfall that is blamed, if one is.
    pub fn pitfall(self) -> Option<Pitfall> {
        match self {
            Self::Fits(PitfallVariant { pitfall, .. }) | Self::Resembles(pitfall) => Some(pitfall),
            Self::Rounding | Self::Unknown(_) => None,
        }
    }

    /// Whether a wrong answer belongs in this group.
    pub fn covers(self, exchange: &Exchange) -> bool {
        let question = &exchange.question;
        let is_fair_to = |precision| {
            let judged =
                Exchange { question: Question { precision, ..question.clone() }, ..*exchange };
            judged.question.is_fair() && judged.is_wrong()
        };
        match self {
            Self::Fits(variant) => variant.predicts(exchange),
            Self::Resembles(pitfall) => match pitfall.record().trigger {
                Some(Trigger::ZeroLengthEdge) => question.has_zero_length_edge(),
                Some(Trigger::RayThroughVertex) => {
                    let is_in_line = |v: &Point| v.x == question.p.x || v.y == question.p.y;
                    question.kind == QuestionKind::Polygon
                        && question.vertices.iter().any(is_in_line)
                }
                Some(Trigger::NeedsDoublePrecision) => {
                    !is_fair_to(Precision::Single) && is_fair_to(Precision::Double)
                }
                None => false,
            },
            Self::Rounding => !is_fair_to(Precision::Single) && !is_fair_to(Precision::Double),
            Self::Unknown(symptom) => Symptom::of(exchange.reply) == symptom,
        }
    }
}

/// Sorts the wrong answers to one kind of question into a few groups, each with its diagnosis.
pub(super) fn group_by_diagnosis(
    kind: QuestionKind,
    exchanges: &[Exchange],
) -> Vec<(Diagnosis, Vec<&Exchange>)> {
    let answered =
        exchanges.iter().filter(|it| it.question.kind == kind && it.reply != Reply::Skip);
    let mut unexplained: Vec<&Exchange> =
        answered.clone().filter(|exchange| exchange.is_wrong()).collect();
    if unexplained.is_empty() {
        return Vec::new();
    }
    let all: Vec<_> =
        answered.map(|exchange| (exchange, exchange.question.correct_reply())).collect();
    // A program that always says the same, or nearly always the opposite, has some other trouble.
    let is_lost = all.iter().all(|(exchange, _)| exchange.reply == all[0].0.reply)
        || 10 * unexplained.len() > 9 * all.len();
    let variants = PitfallVariant::all(kind).filter(|it| !is_lost && it.is_plausible(&all));
    let wrong = unexplained.len();

    // A cause must account for this share of what is left, so that chance does not name one.
    let mut causes: Vec<(Diagnosis, f64)> =
        variants.map(|variant| (Diagnosis::Fits(variant), 0.4)).collect();
    for pitfall in Pitfall::all() {
        let share = match pitfall.record().trigger {
            Some(Trigger::ZeroLengthEdge | Trigger::RayThroughVertex) => 1.0,
            Some(Trigger::NeedsDoublePrecision) => 0.1,
            None => continue,
        };
        causes.push((Diagnosis::Resembles(pitfall), share));
    }
    causes.push((Diagnosis::Rounding, 0.9));
    let symptoms =
        [Symptom::FalseHit, Symptom::FalseMiss, Symptom::WrongDistance, Symptom::NotANumber];

    let mut groups: Vec<(Diagnosis, Vec<&Exchange>)> = Vec::new();
    loop {
        let count =
            |cause: Diagnosis| unexplained.iter().filter(|exchange| cause.covers(exchange)).count();
        let counted = causes.iter().map(|&(cause, share)| (cause, share, count(cause)));
        let likely = counted.filter(|&(_, share, count)| {
            count > 0 && count as f64 >= share * unexplained.len() as f64
        });
        let best = likely
            .rev()
            .max_by_key(|&(cause, _, count)| (matches!(cause, Diagnosis::Fits(_)), count));
        let unknown = symptoms.map(Diagnosis::Unknown).into_iter().find(|&cause| count(cause) > 0);
        if let Some((Diagnosis::Fits(_), members)) = groups.first_mut()
            && !matches!(best, Some((Diagnosis::Fits(_), ..)))
            && 10 * unexplained.len() <= wrong
        {
            // No program is exactly one of the variants. If these are another bug, they will show once that is mended.
            members.append(&mut unexplained);
            return groups;
        }
        let Some(cause) = best.map(|(cause, ..)| cause).or(unknown) else { return groups };
        if let Diagnosis::Fits(PitfallVariant { pitfall, .. }) = cause {
            // Once named, a pitfall is not named again for the odd answer in which the program differs.
            causes.retain(|(other, _)| other.pitfall() != Some(pitfall));
        }
        groups
            .push((cause, unexplained.extract_if(.., |exchange| cause.covers(exchange)).collect()));
    }
}
