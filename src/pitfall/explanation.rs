//! Both hit tests on one shape, with one mistake in them.

use std::borrow::Cow;

use super::Pitfall;
use super::projection::FaultyProjection;
use super::rules::HitTestRules;
use super::scanline::FaultyHeight;
use crate::geometry::{Bounds, Point};
use crate::graph::{CrossedWebs, Graph, Part, Piece, WindingCount};
use crate::index::PartInReach;
use crate::pick::Location;
use crate::pick::plain::ShapeVerdict;
use crate::scene::Shape;

/// A pitfall's working on one shape: the faulty twin of [`Explanation`](crate::Explanation).
pub(crate) struct FaultyExplanation<'a> {
    /// What is tested: the shape itself, or the box that stands in for it.
    pub shape: Cow<'a, Shape>,
    /// The part that it finds nearest. There is none if it tests none, or every distance is NaN.
    pub nearest: Option<FaultyNearest>,
    /// From the lowest up.
    pub red_points: Vec<FaultyRedPoint>,
    pub location: Location,
    /// The width that it takes the shape to have.
    width: f64,
}

/// One part of a shape, and a pitfall's projection of P onto it.
#[derive(Clone, Copy)]
pub(crate) struct FaultyNearest {
    pub part: Part,
    pub projection: FaultyProjection,
}

/// A red point, as a pitfall finds it.
#[derive(Clone, Copy)]
pub(crate) struct FaultyRedPoint {
    pub edge: usize,
    pub y: f64,
    pub is_below: bool,
    /// Whether it is left out of the pairing.
    pub is_loose: bool,
}

impl<'a> FaultyExplanation<'a> {
    /// Runs both tests on every part of `shape`, with the steps of `pitfall`.
    pub fn new(pitfall: Pitfall, shape: &'a Shape, p: Point, radius: f64) -> Self {
        let rules = &pitfall.record().rules;
        let shape = (rules.stand_in)(shape).map_or(Cow::Borrowed(shape), Cow::Owned);

        let is_ruled_out =
            !rules.pads_box && !vertex_box(&shape).is_some_and(|bounds| bounds.contains(p));
        let nearest =
            if is_ruled_out { None } else { FaultyNearest::of(pitfall, &shape, p, radius) };
        let red_points = red_points(rules, shape.graph(), p);
        let location = if nearest
            .and_then(|nearest| nearest.projection.distance)
            .is_some_and(|distance| distance.is_zero())
        {
            Location::Boundary
        } else if is_inside(&shape, &red_points) {
            Location::Inside
        } else {
            Location::Outside
        };
        let width = rules.ink.apparent_width(shape.width());
        Self { nearest, red_points, location, shape, width }
    }

    /// The box round the vertices of what is tested, if it has any.
    pub fn vertex_box(&self) -> Option<Bounds> {
        vertex_box(&self.shape)
    }

    /// The outcome of both tests, in the form that the plain pick chooses by.
    pub(super) fn verdict(&self) -> ShapeVerdict {
        let mut part_in_reach = None;
        if let Some(FaultyNearest { part, projection }) = self.nearest
            && projection.is_in_reach
            && let Some(distance) = projection.distance
        {
            let is_stroke = self.shape.graph().is_stroke(part, self.shape.fill());
            part_in_reach = Some(PartInReach { distance, width: self.width, is_stroke });
        }
        ShapeVerdict { part_in_reach, is_inside: self.location == Location::Inside }
    }
}

impl FaultyNearest {
    /// The part of `shape` that `pitfall` finds nearest to `p`, unless every distance is NaN.
    fn of(pitfall: Pitfall, shape: &Shape, p: Point, radius: f64) -> Option<Self> {
        let all = shape.graph().parts().map(|part| Self::on(pitfall, shape, part, p, radius));
        let ranked = all.filter_map(|nearest| Some((nearest, nearest.projection.distance?)));
        Some(ranked.min_by(|(_, a), (_, b)| a.compare(b))?.0)
    }

    /// Projects `p` onto this `part` of `shape` as `pitfall` does, whether or not another is nearer.
    pub(super) fn on(pitfall: Pitfall, shape: &Shape, part: Part, p: Point, radius: f64) -> Self {
        let rules = &pitfall.record().rules;
        let reach = rules.reach(shape.width(), radius);
        let projection = (rules.project)(shape.graph().segment(part), p, reach);
        Self { part, projection }
    }
}

/// The red points as a pitfall's `rules` find them, perhaps wrongly: first those that it takes to
/// be below P, and then by height.
fn red_points(rules: &HitTestRules, graph: &Graph, p: Point) -> Vec<FaultyRedPoint> {
    let mut points = Vec::new();
    for (edge, segment) in graph.segments().enumerate() {
        if let Some(FaultyHeight { y, is_below }) = (rules.red_point)(segment, p) {
            let is_loose = graph.pieces()[edge] == Piece::Loose && !rules.pairs_loose_edges;
            points.push(FaultyRedPoint { edge, y, is_below, is_loose });
        }
    }
    points.sort_by(|a, b| b.is_below.cmp(&a.is_below).then(a.y.total_cmp(&b.y)));
    points
}

/// Whether P is inside by the shape's fill rule, going by whatever red points were found.
fn is_inside(shape: &Shape, points: &[FaultyRedPoint]) -> bool {
    let graph = shape.graph();
    let paired: Vec<_> = points.iter().filter(|point| !point.is_loose).collect();
    // Answer outside if no point is above P, since a last point with no partner opens no span.
    if paired.iter().all(|point| point.is_below) {
        return false;
    }
    let winding_of = |edge: usize| match graph.pieces()[edge] {
        // Wind a loose edge by the way that it runs, since it has no ring to take a direction from.
        Piece::Loose if graph.segment(Part::Edge(edge)).runs_rightward() => 1,
        Piece::Loose => -1,
        Piece::Ring { .. } | Piece::Web { .. } => graph.winding_of(edge),
    };
    let edges: Vec<_> = paired.iter().map(|point| point.edge).collect();
    let count = WindingCount {
        winding: paired
            .iter()
            .filter(|point| point.is_below)
            .map(|point| winding_of(point.edge))
            .sum(),
        webs: CrossedWebs::new(graph, &edges).count_holding(|point| paired[point].is_below),
    };
    count.is_inside(shape.fill())
}

/// The box round the vertices of `shape`, if it has any.
fn vertex_box(shape: &Shape) -> Option<Bounds> {
    Bounds::around(shape.vertices().iter().copied())
}

/// The shape's bounding box, as a ring of the same name and width. A shape with no vertices has none.
pub(super) fn box_around(shape: &Shape) -> Option<Shape> {
    Shape::ring(shape.name(), vertex_box(shape)?.corners()).ok()?.with_width(shape.width()).ok()
}
