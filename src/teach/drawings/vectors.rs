//! The drawings of a bounding box, of an arrow's components, and of its length.

use super::claim_row;
use crate::figure::{Annotation, Detail, Diagram, Ink, Marking, Overlay, Reveal, Row, Term};
use crate::geometry::{Bounds, Point, Segment};
use crate::phrases::phrase;
use crate::pick::{Location, explain};
use crate::practice::{Givens, Points};
use crate::text::format_short;

/// The sides of `bounds`, dashed in this `ink`.
pub(super) fn dashed_box(bounds: Bounds, ink: Ink) -> [Annotation; 4] {
    let corners = bounds.corners();
    [0, 1, 2, 3].map(|side| {
        Annotation::new(Marking::Dashes(Segment::new(corners[side], corners[(side + 1) % 4])), ink)
    })
}

/// The shape with the box round it.
pub(super) fn bounding_box(givens: &Givens, points: Points, _: bool) -> Diagram {
    let bounds = givens.shape().and_then(|shape| shape.index().bounds());
    Diagram::new(givens.shape().cloned(), Some(points.p))
        .showing(&[Overlay::Fills], Detail::Full)
        .without(Overlay::Coordinates)
        .with(bounds.into_iter().flat_map(|bounds| dashed_box(bounds, Ink::Pitfall)))
}

/// Whether P is in the box, and whether it is in the shape.
pub(super) fn bounding_box_rows(givens: &Givens, points: Points) -> Vec<Row> {
    let Some(shape) = givens.shape() else { return Vec::new() };
    vec![
        claim_row(
            "working.in-box",
            shape.index().bounds().is_some_and(|bounds| bounds.contains(points.p)),
        ),
        claim_row("working.in-shape", explain(shape, points.p).location() != Location::Outside),
    ]
}

/// The arrow a, with its components once it `is_revealed`.
pub(super) fn components_of_a(_: &Givens, points: Points, is_revealed: bool) -> Diagram {
    let tail_alone = Points { v2: points.v1, ..points };
    tail_alone
        .diagram(Reveal::A)
        .revealing(is_revealed, components(Segment::new(points.v1, points.p)))
}

/// The edge, as the arrow b with its components once it `is_revealed`.
pub(super) fn components_of_b(_: &Givens, points: Points, is_revealed: bool) -> Diagram {
    edge(points, is_revealed).revealing(is_revealed, components(points.edge()))
}

/// The arrow b, with its components and the circle through its tip once it `is_revealed`.
pub(super) fn length(_: &Givens, points: Points, is_revealed: bool) -> Diagram {
    let circle = Annotation::new(
        Marking::Circle { centre: points.v1, radius: points.b().length() },
        Ink::Faint,
    );
    edge(points, true).revealing(is_revealed, components(points.edge()).chain([circle]))
}

/// The arrow b and the circle of radius 1, with the unit vector once it `is_revealed`.
pub(super) fn unit(_: &Givens, points: Points, is_revealed: bool) -> Diagram {
    let circle = Annotation::new(Marking::Circle { centre: points.v1, radius: 1.0 }, Ink::Faint);
    let unit = points.b().unit().map(|unit| Segment::new(points.v1, points.v1 + unit));
    edge(points, true).with([circle]).revealing(
        is_revealed,
        unit.map(|unit| Annotation::of_term(Marking::Bar(unit), Term::B, "b̂")),
    )
}

/// A picture of the edge's two ends with no P, and of b if it `has_arrow`.
fn edge(points: Points, has_arrow: bool) -> Diagram {
    let (b, line) = (points.b(), points.edge());
    let joining = match has_arrow {
        true => Annotation::of_term(Marking::Arrow(line), Term::B, "b"),
        false => Annotation::new(Marking::Dashes(line), Ink::Outline),
    };
    Diagram::new(None, None).with([
        joining,
        Annotation::named_point(Term::V1, "v₁", points.v1, -b),
        Annotation::named_point(Term::V2, "v₂", points.v2, b),
    ])
}

/// The labels of the steps across and the steps up that go from `start` to `end`.
pub(super) fn component_labels(start: Point, end: Point) -> [String; 2] {
    let step = end - start;
    let across = if step.x < 0.0 { "picture.left" } else { "picture.right" };
    let up = if step.y < 0.0 { "picture.down" } else { "picture.up" };
    [(across, step.x), (up, step.y)]
        .map(|(key, steps)| phrase!(key, steps = format_short(steps.abs())))
}

/// The two components of `arrow`, each labelled on its outer side.
fn components(arrow: Segment) -> impl Iterator<Item = Annotation> {
    let (step, corner) = (arrow.v2 - arrow.v1, Point::new(arrow.v2.x, arrow.v1.y));
    let legs = [Segment::new(arrow.v1, corner), Segment::new(corner, arrow.v2)];
    legs.into_iter().zip(component_labels(arrow.v1, arrow.v2)).map(move |(leg, label)| {
        let leg = if step.x * step.y < 0.0 { leg.reversed() } else { leg };
        Annotation::new(Marking::Dashes(leg), Ink::Faint).labelled(label)
    })
}
