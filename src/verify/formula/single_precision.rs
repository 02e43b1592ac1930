//! The experiment that tells single precision from other causes of narrow failures.
//!
//! A built-in tolerance or a truncation also goes wrong only in close cases. But only a program that
//! keeps P in `f32`s changes its answer exactly where P is rounded from one `f32` to the next.

use super::{Form, FormulaExchange, FormulaQuestion};
use crate::geometry::{Point, Segment};
use crate::verify::respondent::put_to;
use crate::verify::{Breakdown, Question, Respondent};

/// How many times the gap between two different answers is halved.
const HALVINGS: usize = 45;
/// How many gaps are tried. One that closes at a coordinate of 0 shows nothing.
const MAX_GAPS: usize = 3;

/// Whether `program` keeps P in single precision, going by questions between those that it has `answered`.
///
/// Those must all be of one kind.
pub(crate) fn is_shown_by(
    program: &mut dyn Respondent,
    answered: &[&FormulaExchange],
) -> Result<bool, Breakdown> {
    let gaps = answered.windows(2).filter(|pair| differ_only_in_p(pair[0], pair[1]));
    for pair in gaps.take(MAX_GAPS) {
        let (mut low, mut high) = (pair[0].question.clone(), pair[1].question.clone());
        for _ in 0..HALVINGS {
            let middle = halfway(&low, &high);
            if put_to(program, Question::Formula(middle.clone()))?.reply == pair[0].reply {
                low = middle;
            } else {
                high = middle;
            }
        }
        let mut ends = low.query_points().zip(high.query_points());
        if ends.any(|(a, b)| straddle_a_rounding(a.x, b.x) || straddle_a_rounding(a.y, b.y)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether two exchanges ask the same of one shape, at different places, and get different answers.
fn differ_only_in_p(a: &FormulaExchange, b: &FormulaExchange) -> bool {
    let is_box = matches!(a.question.form, Form::Box { .. });
    a.question.vertices[..] == b.question.vertices[..]
        && (is_box || a.question.form == b.question.form)
        && a.reply != b.reply
        && a.reply.is_answer()
        && b.reply.is_answer()
}

/// The question whose P, or whose box, is halfway between those of `a` and `b`.
fn halfway(a: &FormulaQuestion, b: &FormulaQuestion) -> FormulaQuestion {
    let middle = |a: Point, b: Point| Segment::new(a, b).at(0.5);
    let form = match (a.form, b.form) {
        (Form::Box { opposite }, Form::Box { opposite: other }) => {
            Form::Box { opposite: middle(opposite, other) }
        }
        (form, _) => form,
    };
    FormulaQuestion::new(middle(a.p, b.p), form, a.vertices.clone())
}

/// Whether `a` and `b` round to different `f32`s, although they are far closer than those are.
fn straddle_a_rounding(a: f64, b: f64) -> bool {
    let rounded_gap = (f64::from(a as f32) - f64::from(b as f32)).abs();
    rounded_gap > 1000.0 * (a - b).abs()
}
