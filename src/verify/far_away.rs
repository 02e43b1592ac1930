//! The experiment that tells single precision from other causes of narrow failures.
//!
//! A built-in tolerance or a truncation also goes wrong only in close cases. But only single
//! precision goes wrong in easy cases once they are moved far from the origin.

use super::fairness::Precision;
use super::fit::Evidence;
use super::question::{Exchange, Question, Reply};
use crate::geometry::Vector;

/// How far the questions are moved. There, neighbouring `f32`s are 128 apart.
const OFFSET: f64 = (1 << 30) as f64;
/// How many questions are moved.
const QUESTION_COUNT: usize = 100;
/// The share of them that single precision gets wrong, at the least.
const MIN_WRONG_SHARE: f64 = 0.1;

/// Some easy questions that the program has `answered` rightly, moved far from the origin.
pub(super) fn questions<'a>(answered: impl Iterator<Item = &'a Exchange>) -> Vec<Question> {
    // A shape that has collapsed to a point is missed, so only the other answers would show it.
    let easy = answered.filter(|exchange| {
        !matches!(exchange.reply, Reply::Skip | Reply::Hit(false))
            && Evidence::admits(exchange)
            && !exchange.is_wrong()
    });
    let moved = easy.map(|exchange| Question {
        precision: Precision::Double,
        origin: None,
        ..exchange.question.map_points(|p| p + Vector::new(OFFSET, OFFSET))
    });
    moved.filter(Question::is_fair).take(QUESTION_COUNT).collect()
}

/// Whether the answers to the moved [`questions`] among these `follow_ups` show single precision.
pub(super) fn shows_single_precision<'a>(follow_ups: impl Iterator<Item = &'a Exchange>) -> bool {
    let moved: Vec<_> =
        follow_ups.filter(|exchange| exchange.question.p.x > OFFSET / 2.0).collect();
    let wrong = moved.iter().filter(|exchange| exchange.is_wrong()).count();
    wrong > 0 && wrong as f64 >= MIN_WRONG_SHARE * moved.len() as f64
}
