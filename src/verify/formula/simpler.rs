//! Smaller and rounder variations of a question about a formula.

use super::{Form, FormulaQuestion};
use crate::geometry::{Point, Vector};
use crate::verify::question::shortened;

/// The most vertices for which rounder coordinates are tried. With more, vertices are only dropped.
const FEW_VERTICES: usize = 12;

/// What an example is better without. The first three bring bugs of their own, which may well crash a
/// program that has them, and the rest make a poor picture.
pub(super) const TROUBLES: [fn(&FormulaQuestion) -> bool; 6] = [
    FormulaQuestion::has_zero_length_edge,
    FormulaQuestion::is_dot,
    FormulaQuestion::has_unsorted_corners,
    is_flat,
    is_smaller_than_its_reach,
    has_points_that_hide_each_other,
];

/// Whether the question is about a polygon or a box with no area.
fn is_flat(question: &FormulaQuestion) -> bool {
    if let Form::Box { opposite } = question.form {
        return opposite.x == question.p.x || opposite.y == question.p.y;
    }
    let spokes = || question.vertices.iter().map(|&vertex| vertex - question.vertices[0]);
    let across =
        spokes().find(|&spoke| spoke != Vector::default()).unwrap_or_default().perpendicular();
    question.form == Form::Polygon && spokes().all(|spoke| spoke.dot(across) == 0.0)
}

/// Whether the path is so small that the circle round P would dwarf it.
fn is_smaller_than_its_reach(question: &FormulaQuestion) -> bool {
    question
        .vertices
        .bounds()
        .is_some_and(|bounds| bounds.longer_side() < 2.0 * question.form.reach())
}

/// Whether two of its few points are at one place, or a vertex is in line with a side of its box.
fn has_points_that_hide_each_other(question: &FormulaQuestion) -> bool {
    let points: Vec<Point> = question.points().collect();
    let is_box = matches!(question.form, Form::Box { .. });
    let is_in_line =
        |v: &Point| question.query_points().any(|corner| corner.x == v.x || corner.y == v.y);
    question.vertices.len() <= FEW_VERTICES
        && ((1..points.len()).any(|index| points[..index].contains(&points[index]))
            || is_box && question.vertices.iter().any(is_in_line))
}

/// Variations that may be simpler than `question`, with the largest cuts first.
pub(super) fn simpler_questions(
    question: &FormulaQuestion,
) -> impl Iterator<Item = FormulaQuestion> {
    let count = question.vertices.len();
    let with_fewer = shortened(&question.vertices)
        .map(|kept| FormulaQuestion { vertices: kept.into_iter().collect(), ..question.clone() });
    let rounder = if count <= FEW_VERTICES { rounder_questions(question) } else { Vec::new() };
    let plainer = plainer_forms(question.form)
        .into_iter()
        .map(|form| FormulaQuestion { form, ..question.clone() });
    with_fewer.chain(plainer).chain(rounder)
}

/// Variations of a stroke that have a plainer width or zoom.
fn plainer_forms(form: Form) -> Vec<Form> {
    let Form::Stroke { width, tolerance_px, zoom } = form else { return Vec::new() };
    let choices = [(0.0, zoom), (8.0, zoom), (width, 1.0), (width, 4.0)];
    choices.map(|(width, zoom)| Form::Stroke { width, tolerance_px, zoom }).into()
}

/// Variations of `question` that have rounder coordinates.
fn rounder_questions(question: &FormulaQuestion) -> Vec<FormulaQuestion> {
    let [xs, ys] = [|p: Point| p.x, |p: Point| p.y].map(|axis| {
        let mut values: Vec<f64> = question.points().map(axis).collect();
        values.sort_by(f64::total_cmp);
        values.dedup();
        values
    });
    let rank = |values: &[f64], value: f64| values.partition_point(|&other| other < value) as f64;
    let mut candidates = vec![question.map_points(|p| Point::new(p.x - xs[0], p.y - ys[0]))];
    // Try each coordinate's rank in its place, which keeps their order and which of them are equal.
    candidates.extend([1.0, 2.0, 10.0].map(|step| {
        question.map_points(|p| Point::new(rank(&xs, p.x) * step, rank(&ys, p.y) * step))
    }));
    for divisor in [10.0, 4.0, 2.0, 1.0] {
        let shrunk = |value: f64| (value / divisor).round() + 0.0;
        candidates.push(question.map_points(|p| Point::new(shrunk(p.x), shrunk(p.y))));
    }
    // Change equal coordinates together, since being in line is often what makes the program fail.
    let swap = |value: f64, old: f64, new: f64| if value == old { new } else { value };
    for &x in &xs {
        candidates.extend(
            rounder_numbers(x)
                .map(|new| question.map_points(|p| Point { x: swap(p.x, x, new), ..p })),
        );
    }
    for &y in &ys {
        candidates.extend(
            rounder_numbers(y)
                .map(|new| question.map_points(|p| Point { y: swap(p.y, y, new), ..p })),
        );
    }
    candidates
}

/// Numbers that are near `value` or smaller, and have fewer digits.
fn rounder_numbers(value: f64) -> impl Iterator<Item = f64> {
    let to_digits = move |digits: usize| format!("{value:.digits$e}").parse().unwrap_or(value);
    let nearby = [(value / 2.0).trunc(), value.trunc(), value.trunc() - value.signum()];
    [0.0].into_iter().chain((0..16).map(to_digits)).chain(nearby).map(|number| number + 0.0)
}
