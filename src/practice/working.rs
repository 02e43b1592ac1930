//! Each line of working as a student would write it out, with every number put in.

use std::cmp::Ordering;

use super::points::Points;
use crate::figure::{Ink, Prose, Rounded, Row, Term, t_row};
use crate::geometry::{Case, Point, Segment};
use crate::phrases::phrase;

/// A number with the usual few digits.
fn number(value: f64) -> Rounded {
    Rounded::short(value)
}

/// A point as `(x, y)`.
fn point(p: Point) -> Rounded {
    Rounded::vector(p - Point::default())
}

/// The cross product b × a with its numbers put in, and its result.
///
/// Its factors stand in brackets, since × here is the sign of the cross product.
pub(super) fn cross_product(points: Points) -> String {
    let (a, b) = (points.a(), points.b());
    let product = |u: f64, v: f64| format!("({})({})", number(u), number(v));
    format!("{} − {} = {}", product(b.x, a.y), product(b.y, a.x), number(points.b_cross_a()))
}

/// `top` over `bottom`, and what that comes to.
pub(crate) fn quotient(top: f64, bottom: f64) -> String {
    let (over, under) = (number(top), number(bottom));
    Rounded::made_of(format!("[{over} / {under}]"), &[&over, &under])
        .equated_to(number(top / bottom))
}

/// The row that tells the angle from the sign of a·b.
pub(crate) fn angle(points: Points) -> Row {
    let Some(angle) = points.a().angle_to(points.b()) else {
        return Row::with_math(&phrase!("working.no-angle"));
    };
    let degrees =
        Rounded::new(angle.abs().to_degrees(), format!("{:.0}", angle.abs().to_degrees()))
            .equated();
    let key = match points.sign_of_a_dot_b() {
        Ordering::Equal => "working.right-angle",
        Ordering::Greater => "working.acute",
        Ordering::Less => "working.obtuse",
    };
    Row { term: Some(Term::Angle), ..Row::with_math(&phrase!(key, angle = degrees + "°")) }
}

/// The row that gives cos θ as the shadow's fraction of a.
pub(crate) fn cosine(points: Points) -> Row {
    if points.a().angle_to(points.b()).is_none() {
        return angle(points).tall();
    }
    let fraction = quotient(points.shadow_length(), points.a().length());
    Row::equation(Term::Angle, format!("cos θ {fraction}")).tall()
}

/// The row for the length of a's shadow.
pub(crate) fn shadow(points: Points) -> Row {
    let worked = quotient(points.projection().a_dot_b, points.b().length());
    Row::with_math(&phrase!("working.shadow", working = format!("= [a·b / ‖b‖] {worked}"))).tall()
}

/// The row for t.
pub(crate) fn t(points: Points) -> Row {
    t_row(&points.projection()).tall()
}

/// The row for the closest point.
pub(crate) fn closest(points: Points) -> Row {
    let projection = points.projection();
    let result = point(projection.closest());
    let at_end = |end: &str, why: &str| {
        Row::equation(Term::Closest, format!("C = {end} = {result}"))
            .then(Prose::with_math(Ink::Text, &format!(", {}", phrase!("working.since", why))))
    };
    match projection.case() {
        Case::Point => at_end("v₁", "b·b = 0"),
        Case::Start => at_end("v₁", "t < 0"),
        Case::End => at_end("v₂", "t > 1"),
        Case::Interior => {
            let step = Rounded::vector(projection.vector);
            let sum = Rounded::made_of(format!("{} + {step}", point(points.v1)), &[&step]);
            Row::equation(Term::Closest, format!("C = v₁ + t b {}", sum.equated_to(result)))
        }
    }
}

/// The square of P's distance from the edge.
pub(crate) fn distance_squared_of(points: Points) -> f64 {
    let d = points.p - points.projection().closest();
    d.dot(d)
}

/// The row for d².
pub(crate) fn distance_squared(points: Points) -> Row {
    let worked = Rounded::sum_of_squares(points.p - points.projection().closest())
        .equated_to(number(distance_squared_of(points)));
    Row::equation(Term::Distance, format!("d² = ‖P − C‖² {worked}"))
}

/// The row for the edge's gradient.
pub(crate) fn gradient(points: Points) -> Row {
    let Segment { v1, v2 } = points.edge().rightward();
    if v1.x == v2.x {
        return Row::with_math(&phrase!("working.no-gradient")).tall();
    }
    Row::equation(
        Term::Gradient,
        format!("m = [(y₂ − y₁) / (x₂ − x₁)] {}", quotient(v2.y - v1.y, v2.x - v1.x)),
    )
    .tall()
}

/// The row for the height of the edge's red point.
pub(crate) fn height(points: Points) -> Row {
    let Some(y) = points.height() else {
        let is_at_end = points.p.x == points.edge().rightward().v2.x;
        let key = if is_at_end { "working.right-end" } else { "working.out-of-band" };
        return Row::with_math(&phrase!(key)).tall();
    };
    let (Segment { v1, v2 }, x) = (points.edge().rightward(), number(points.p.x));
    let (rise, run) = (number(v2.y - v1.y), number(v2.x - v1.x));
    let [x1, y1] = [v1.x, v1.y].map(|value| number(value).operand());
    let y = number(y).equated();
    Row::equation(Term::Scanline, format!("y = [{rise} / {run}]×({x} − {x1}) + {y1} {y}")).tall()
}
