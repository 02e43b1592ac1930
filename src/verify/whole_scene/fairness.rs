//! Which questions about a scene are fair: those that no rounding, and no sensible way of ranking shapes, can upset.

use super::sent_shape::are_simple_rings;
use super::{Query, SceneQuestion};
use crate::geometry::{Bounds, Point};
use crate::pick::{HitKind, pick_all};
use crate::scene::{Region, RegionKind, Shape};
use crate::verify::vertex_list::VertexList;
use crate::verify::{Askable, Reply};

/// The most points of a lasso that is looked at to see if it crosses itself, which takes every pair of edges.
const MAX_PLAIN_LASSO: usize = 500;

/// A shape whose outline is in reach of a click.
struct Contender {
    position: usize,
    /// From P to its centre line.
    distance: f64,
    half_width: f64,
}

/// The measures by which good editors choose the nearest shape: the engine's, the centre line, and the ink in two ways.
const MEASURES: [fn(&Contender) -> f64; 4] = [
    |shape| {
        if shape.distance <= shape.half_width {
            shape.distance
        } else {
            shape.distance - shape.half_width
        }
    },
    |shape| shape.distance,
    |shape| shape.distance - shape.half_width,
    |shape| (shape.distance - shape.half_width).max(0.0),
];

impl SceneQuestion {
    /// How far from a change of answer it must be for a program that uses `f32`.
    pub(super) fn margin_for_single_precision(&self) -> f64 {
        let size = Bounds::around(self.points()).map_or(0.0, Bounds::longer_side);
        (size / 1000.0).max(16.0 * f64::from(f32::EPSILON) * largest_coordinate(self.points()))
    }

    /// Whether the answers that it accepts stay the same if the query moves by `margin`, or by the rounding of an `f64`.
    pub fn is_clear_by(&self, margin: f64) -> bool {
        let positions = self.scene().index().positions_in(self.query.bounds().grown(margin));
        let near = || positions.iter().map(|&position| &self.scene().shapes()[position]);
        let corners = near().flat_map(|shape| shape.vertices().iter()).chain(self.query.points());
        let margin = margin.max(1e-13 * largest_coordinate(corners.copied()));
        match self.query {
            Query::Click { p, radius } => {
                near().all(|shape| is_click_clear(shape, p, radius, margin))
                    && self.is_ranking_settled(p, radius, margin)
            }
            Query::Region(ref region, _) => {
                near().all(|shape| is_region_clear(shape, region, margin))
            }
        }
    }

    /// Whether its region, if it has one, has an area and does not cross itself.
    pub(super) fn has_plain_region(&self) -> bool {
        match &self.query {
            Query::Region(region, _) if region.kind() != RegionKind::Sweep => {
                let outline: VertexList = region.outline().vertices().iter().copied().collect();
                outline.len() <= MAX_PLAIN_LASSO && are_simple_rings([&outline].into_iter())
            }
            _ => true,
        }
    }

    /// Whether each way of choosing the nearest outline that no fill hides gives a shape that is accepted.
    fn is_ranking_settled(&self, p: Point, radius: f64, margin: f64) -> bool {
        let mut contenders = Vec::new();
        for hit in pick_all(self.scene(), p, radius) {
            let shape = &self.scene().shapes()[hit.shape()];
            if hit.kind() == HitKind::Outline {
                contenders.push(Contender {
                    position: hit.shape(),
                    distance: distance_to(shape, p),
                    half_width: shape.width() / 2.0,
                });
            }
            if shape.index().winding_at(p).is_inside(shape.fill()) {
                break;
            }
        }
        MEASURES.iter().all(|measure| {
            let least = contenders.iter().map(measure).fold(f64::INFINITY, f64::min);
            let mut nearest = contenders.iter().filter(|shape| measure(shape) <= least + margin);
            nearest.all(|shape| self.accepts(&Reply::Shapes([shape.position].into())))
        })
    }
}

/// Whether `p` is over `margin` from the rim of the shape's reach, and from where it starts to hide what is beneath.
fn is_click_clear(shape: &Shape, p: Point, radius: f64, margin: f64) -> bool {
    let (distance, half_width) = (distance_to(shape, p), shape.width() / 2.0);
    [0.0, half_width, half_width + radius].iter().all(|border| (distance - border).abs() > margin)
}

/// Whether no vertex of the shape or of the region is within `margin` of just touching the other.
fn is_region_clear(shape: &Shape, region: &Region, margin: f64) -> bool {
    let reach = (shape.width() + region.width()) / 2.0;
    let is_clear = |from: &Shape, to: &Shape| {
        from.vertices().iter().all(|&vertex| (distance_to(to, vertex) - reach).abs() > margin)
    };
    is_clear(shape, region.outline()) && is_clear(region.outline(), shape)
}

/// The distance from `p` to the centre line of `shape`, which is infinite if that has no vertices.
fn distance_to(shape: &Shape, p: Point) -> f64 {
    let nearest = shape.index().nearest_part(p);
    nearest.map_or(f64::INFINITY, |(part, _)| shape.graph().segment(part).rough_distance_to(p))
}

fn largest_coordinate(points: impl Iterator<Item = Point>) -> f64 {
    points.map(|p| p.x.abs().max(p.y.abs())).fold(0.0, f64::max)
}
