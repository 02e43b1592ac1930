//! The pick as the articles do it, by looking at every edge.
//!
//! It is slow and easy to check, so it is the judge of the index. The pitfalls are this same loop
//! with one step done wrongly.

use super::choice::Choice;
use super::pairing::Pairing;
use super::{Hit, HitKind};
use crate::geometry::{Crossing, Distance, Point, Reach};
use crate::graph::{CrossedWebs, Part};
use crate::index::{OutlineCandidate, PartInReach};
use crate::scene::{Scene, Shape};

/// The results of both hit tests for one shape.
#[derive(Clone, Copy, Default)]
pub(crate) struct ShapeVerdict {
    /// The nearest part, if it is in reach.
    pub part_in_reach: Option<PartInReach>,
    /// Whether P is strictly inside.
    pub is_inside: bool,
}

/// What a click at `p`, which must be finite, hits.
pub(super) fn pick(scene: &Scene, p: Point, radius: f64) -> Option<Hit> {
    pick_by(scene, p, |shape| test_shape(shape, p, radius))
}

/// Runs `test` on the shapes from the topmost down, until one covers P, and chooses among them.
pub(crate) fn pick_by(
    scene: &Scene,
    p: Point,
    test: impl Fn(&Shape) -> ShapeVerdict,
) -> Option<Hit> {
    let (mut choice, mut cover) = (Choice::default(), None);
    for (position, shape) in scene.shapes().iter().enumerate().rev() {
        let ShapeVerdict { part_in_reach, is_inside } = test(shape);
        let is_cover = is_inside || part_in_reach.is_some_and(|part| part.is_on_ink());
        if let Some(part) = part_in_reach {
            choice.offer(OutlineCandidate { shape: position, is_cover, part });
        }
        if is_cover {
            cover = Some(position);
            break;
        }
    }
    choice.winner(cover).map(|(shape, kind)| Hit::new(scene, shape, kind, p))
}

/// Runs `test` on every shape, topmost first, and lists those that it would hit if they were alone.
pub(crate) fn pick_all_by(
    scene: &Scene,
    p: Point,
    test: impl Fn(&Shape) -> ShapeVerdict,
) -> Vec<Hit> {
    let mut hits = Vec::new();
    for (position, shape) in scene.shapes().iter().enumerate().rev() {
        let ShapeVerdict { part_in_reach, is_inside } = test(shape);
        if part_in_reach.is_some() {
            hits.push(Hit::new(scene, position, HitKind::Outline, p));
        } else if is_inside {
            hits.push(Hit::new(scene, position, HitKind::Inside, p));
        }
    }
    hits
}

/// Runs both hit tests on one shape.
fn test_shape(shape: &Shape, p: Point, radius: f64) -> ShapeVerdict {
    let Some((part, distance)) = nearest_part(shape, p) else { return ShapeVerdict::default() };
    let (width, is_stroke) = (shape.width(), shape.graph().is_stroke(part, shape.fill()));
    let is_in_reach = distance.is_in_reach(Reach::of_click(width, radius));
    ShapeVerdict {
        part_in_reach: is_in_reach.then_some(PartInReach { distance, width, is_stroke }),
        is_inside: !distance.is_zero() && is_between_a_pair(shape, p),
    }
}

/// Point-to-segment distance: projects `p` onto every part, and keeps the first that is nearest.
pub(super) fn nearest_part(shape: &Shape, p: Point) -> Option<(Part, Distance)> {
    let graph = shape.graph();
    let distances = graph.parts().map(|part| (part, Distance::new(graph.segment(part), p)));
    distances.min_by(|(_, a), (_, b)| a.compare(b))
}

/// Each edge that crosses the scanline at `x`, in order of index, with its red point.
pub(super) fn crossings(shape: &Shape, x: f64) -> Vec<(usize, Crossing)> {
    let mut crossings = Vec::new();
    for (edge, segment) in shape.graph().segments().enumerate() {
        if let Some(crossing) = Crossing::new(segment, x) {
            crossings.push((edge, crossing));
        }
    }
    crossings
}

/// Point in polygon: finds the red points, sorts and pairs them, and looks for `p` within a pair.
fn is_between_a_pair(shape: &Shape, p: Point) -> bool {
    let find_webs = |edges: &[usize]| CrossedWebs::new(shape.graph(), edges);
    let pairing = Pairing::new(shape, crossings(shape, p.x), find_webs);
    let below = pairing.count_below(p.y);
    pairing.spans.iter().any(|span| span.holds_point_above(below))
}
