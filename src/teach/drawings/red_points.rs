//! The drawings of one red point, of red points with no shape, and of the winding number.

use crate::figure::{Annotation, Detail, Diagram, Ink, Marking, Overlay, Row};
use crate::geometry::{Point, Segment};
use crate::pick::{RedPoint, explain};
use crate::practice::{Givens, Points};
use crate::scene::Unknown;

/// The most edges that get an arrow.
const MAX_ARROWS: usize = 100;

fn scanline(p: Point) -> [Annotation; 1] {
    [Annotation::new(Marking::Scanline(p.x), Ink::Red)]
}

/// The red point at this height on the scanline through `p`.
fn red_point(p: Point, y: f64) -> Annotation {
    Annotation::new(Marking::RedPoint(Point { y, ..p }), Ink::Red)
}

/// The red points of the shape, if there is one.
fn red_points_of(givens: &Givens, p: Point) -> Vec<RedPoint> {
    givens.shape().map(|shape| explain(shape, p).red_points().to_vec()).unwrap_or_default()
}

/// The edge and the scanline, with the red point once it `is_revealed`.
pub(super) fn one(_: &Givens, points: Points, is_revealed: bool) -> Diagram {
    let found = points.crossing().map(|crossing| red_point(points.p, crossing.y()));
    Diagram::new(Some(points.shape()), Some(points.p))
        .with(scanline(points.p))
        .revealing(is_revealed, found)
}

/// The red points alone, and the shape that they come from once it `is_revealed`.
pub(super) fn hidden_shape(
    givens: &Givens,
    Points { p, .. }: Points,
    is_revealed: bool,
) -> Diagram {
    if is_revealed {
        let diagram = Diagram::new(givens.shape().cloned(), Some(p)).without(Overlay::Coordinates);
        return diagram.showing(&[Overlay::RedPoints, Overlay::Fills], Detail::Full);
    }
    let red_points = red_points_of(givens, p).into_iter().map(|point| red_point(p, point.y()));
    Diagram::new(None, Some(p)).with(scanline(p)).with(red_points)
}

/// How many red points are below P, and what follows from that.
pub(super) fn counting_rows(givens: &Givens, _: Points) -> Vec<Row> {
    givens.rows(&[Unknown::Below, Unknown::Inside])
}

/// The shape with the direction of each edge, and once it `is_revealed`, what each red point counts.
pub(super) fn directions(givens: &Givens, Points { p, .. }: Points, is_revealed: bool) -> Diagram {
    let edges =
        givens.shape().into_iter().flat_map(|shape| shape.graph().segments()).take(MAX_ARROWS);
    let arrows = edges.map(|edge| {
        Annotation::new(Marking::Arrow(Segment::new(edge.v1, edge.at(0.3))), Ink::Outline)
    });
    let diagram = Diagram::new(givens.shape().cloned(), Some(p))
        .without(Overlay::Coordinates)
        .with(scanline(p))
        .with(arrows);
    if !is_revealed {
        return diagram;
    }
    let counted = |point: RedPoint| {
        red_point(p, point.y()).labelled(if point.winding > 0 { "+1" } else { "−1" })
    };
    diagram
        .showing(&[Overlay::Fills], Detail::Full)
        .with(red_points_of(givens, p).into_iter().map(counted))
}

/// The winding number, and what follows from that.
pub(super) fn winding_rows(givens: &Givens, _: Points) -> Vec<Row> {
    givens.rows(&[Unknown::Winding, Unknown::Inside])
}
