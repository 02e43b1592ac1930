//! The drawings of what a dot product means: its sign, the shadow, and the way to the closest point.

use super::vectors::component_labels;
use crate::figure::{
    Annotation, Detail, Diagram, Ink, Marking, Overlay, Reveal, Rounded, Row, Term,
};
use crate::geometry::{Point, Segment, Vector};
use crate::phrases::phrase;
use crate::practice::{Givens, Points, working};

/// The arrows a and b, with the angle between them once that `is_shown`.
fn arrows(points: Points, is_shown: bool) -> Diagram {
    let overlays: &[_] = if is_shown { &[Overlay::Angle] } else { &[] };
    points.diagram(Reveal::B).showing(overlays, Detail::Projection(Reveal::B))
}

/// The marks of a's shadow, with its length once it `is_revealed`. An edge of no length has none.
fn shadow_marks(points: Points, is_revealed: bool) -> impl Iterator<Item = Annotation> {
    let label = match is_revealed {
        true => {
            phrase!("working.shadow", working = Rounded::short(points.shadow_length()).equated())
        }
        false => phrase!("picture.shadow"),
    };
    points.b().unit().map(|_| points.shadow_marks(label)).into_iter().flatten()
}

/// The two arrows, and once it `is_revealed`, their angle and the sides on which a·b is positive and negative.
pub(super) fn ahead_and_behind(_: &Givens, points: Points, is_revealed: bool) -> Diagram {
    let sides =
        [(points.b(), Ink::Pass, "picture.ahead"), (-points.b(), Ink::Fail, "picture.behind")];
    let tint = |(side, ink, key)| {
        Annotation::new(Marking::HalfPlane(points.v1, side), ink).labelled(phrase!(key))
    };
    arrows(points, is_revealed).revealing(is_revealed, sides.map(tint))
}

/// The two arrows and the shadow.
pub(super) fn shadow(_: &Givens, points: Points, is_revealed: bool) -> Diagram {
    arrows(points, false).with(shadow_marks(points, is_revealed))
}

/// a·b, by its components and by the shadow.
pub(super) fn shadow_rows(_: &Givens, points: Points) -> Vec<Row> {
    [points.rows().a_dot_b()].into_iter().chain(shadow_times_length(points)).collect()
}

/// The two arrows, their angle and the shadow.
pub(super) fn cosine(_: &Givens, points: Points, _: bool) -> Diagram {
    arrows(points, true).with(shadow_marks(points, true))
}

/// The cosine, and a·b both from that and by its components.
pub(super) fn cosine_rows(_: &Givens, points: Points) -> Vec<Row> {
    let mut rows = vec![working::cosine(points)];
    if let Some(angle) = points.a().angle_to(points.b()) {
        let cosine = if points.sign_of_a_dot_b().is_eq() { 0.0 } else { angle.cos() };
        let [a, b, cosine] = [points.a().length(), points.b().length(), cosine].map(Rounded::short);
        let product = Rounded::made_of(format!("{a}×{b}×{}", cosine.operand()), &[&a, &b, &cosine]);
        let result = Rounded::short(points.projection().a_dot_b);
        rows.push(Row::equation(
            Term::DotProduct,
            format!("‖a‖‖b‖ cos θ {}", product.equated_to(result)),
        ));
    }
    rows.push(points.rows().a_dot_b());
    rows
}

/// The two components of a, each in the colour of its shadow. Those get their lengths once it `is_revealed`.
pub(super) fn two_shadows(_: &Givens, points: Points, is_revealed: bool) -> Diagram {
    let (a, along) = (points.a(), points.b().unit().unwrap_or_default());
    let corner = Point::new(points.p.x, points.v1.y);
    let foot = |at: Point| points.v1 + along * (at - points.v1).dot(along);
    // Set the second shadow aside if the two run opposite ways, since they would hide each other.
    let aside =
        along.perpendicular() * if a.x * a.y * along.x * along.y < 0.0 { -0.28 } else { 0.0 };
    let legs = [
        (points.v1, corner, Ink::Distance, Vector::default()),
        (corner, points.p, Ink::Projection, aside),
    ];
    let mut diagram = points.diagram(Reveal::B).without(Overlay::Coordinates);
    for ((from, to, ink, aside), name) in
        legs.into_iter().zip(component_labels(points.v1, points.p))
    {
        let length = Rounded::short((to - from).dot(along)).equated();
        let label =
            if is_revealed { phrase!("working.shadow", working = length) } else { String::new() };
        diagram = diagram.with([
            Annotation::new(Marking::Dashes(Segment::new(to, foot(to))), Ink::Faint),
            Annotation::new(Marking::Bar(Segment::new(foot(from) + aside, foot(to) + aside)), ink)
                .labelled(label),
            Annotation::new(Marking::Arrow(Segment::new(from, to)), ink).labelled(name),
        ]);
    }
    diagram
}

/// The sum of the two shadows, and a·b both from that and by its components.
pub(super) fn two_shadows_rows(givens: &Givens, points: Points) -> Vec<Row> {
    let sum = points.b().unit().map(|unit| {
        let working = Rounded::dot_product(points.a(), unit)
            .equated_to(Rounded::short(points.shadow_length()));
        Row::with_math(&phrase!("working.shadow", working))
    });
    sum.into_iter().chain(shadow_rows(givens, points).into_iter().rev()).collect()
}

/// The row that gives a·b as the shadow times the length of b, if that has a length.
fn shadow_times_length(points: Points) -> Option<Row> {
    points.b().unit()?;
    let [shadow, length] = [points.shadow_length(), points.b().length()].map(Rounded::short);
    let product = Rounded::made_of(format!("{shadow}×{length}"), &[&shadow, &length]);
    let working = product.equated_to(Rounded::short(points.projection().a_dot_b));
    Some(Row::with_math(&phrase!("working.shadow-times-length", working)))
}

/// The shadow, as the vector t b on a ruled edge once it `is_revealed`.
pub(super) fn fraction(_: &Givens, points: Points, is_revealed: bool) -> Diagram {
    match is_revealed {
        true => points.diagram(Reveal::Projection),
        false => points.diagram(Reveal::B).with(shadow_marks(points, false)),
    }
}

/// The two arrows, and the way to the closest point once it `is_revealed`.
pub(super) fn closest_point(_: &Givens, points: Points, is_revealed: bool) -> Diagram {
    points.diagram(if is_revealed { Reveal::Closest } else { Reveal::B })
}
