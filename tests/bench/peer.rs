//! The same pick from geo for the insides, and an index of segments for the rest.

use std::cmp::Reverse;
use std::ops::ControlFlow::Continue;
use std::panic;

use geo::indexed::IntervalTreeMultiPolygon;
use geo::{BoundingRect, Coord, Intersects, LineString, MonoPoly, MultiPolygon};
use geo::{Polygon, Rect, Winding, monotone_subdivision};
use hitlab::{Fill, HitKind, Point, Scene, Shape};
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

use crate::segments::{Chain, Segments};

/// geo's two indexed forms of a polygon.
#[derive(Clone, Copy)]
pub enum Form {
    IntervalTree,
    Monotone,
}

enum Area {
    Whole(IntervalTreeMultiPolygon<f64>),
    Piece(MonoPoly<f64>),
}

type Corners = Rectangle<[f64; 2]>;

/// The insides of a scene's shapes, each with the index of its shape.
pub struct Areas(RTree<GeomWithData<Corners, (usize, Area)>>);

/// The outlines of a scene's shapes.
pub struct Outlines<S> {
    all: S,
    /// Just those that bound no area. At radius 0 the areas know their own boundaries.
    strokes: S,
    shape_count: usize,
}

fn chains(shape: &Shape) -> impl Iterator<Item = &[(usize, usize)]> {
    shape.edges().chunk_by(|a, b| a.1 == b.0)
}

fn is_closed(chain: &[(usize, usize)]) -> bool {
    chain[0].0 == chain[chain.len() - 1].1
}

/// The shape's closed chains. A clockwise one is a hole in the one before.
fn polygons(shape: &Shape) -> Vec<Polygon> {
    let corner = |&(v1, _): &(usize, usize)| (shape.vertices()[v1].x, shape.vertices()[v1].y);
    let mut polygons: Vec<Polygon> = Vec::new();
    for chain in chains(shape).filter(|chain| is_closed(chain) && shape.fill() != Fill::Hollow) {
        let mut ring: LineString = chain.iter().map(corner).collect();
        ring.close();
        ring.0.dedup();
        match polygons.last_mut().filter(|_| ring.is_cw()) {
            Some(outline) => outline.interiors_push(ring),
            None => polygons.push(Polygon::new(ring, Vec::new())),
        }
    }
    polygons
}

/// Each island is an area by itself, so that its box is tight.
fn areas(polygon: Polygon, form: Form) -> Vec<(Rect, Area)> {
    if let Form::Monotone = form
        && let Some(pieces) = subdivided(&polygon)
    {
        return pieces.into_iter().map(|it| (it.bounding_rect(), Area::Piece(it))).collect();
    }
    let holes = polygon.interiors().iter().flat_map(LineString::coords);
    let corners: LineString = polygon.exterior().coords().chain(holes).copied().collect();
    let whole = Area::Whole(IntervalTreeMultiPolygon::new(&MultiPolygon::from(polygon)));
    vec![(corners.bounding_rect().unwrap(), whole)]
}

/// geo panics on some polygons that touch themselves. Those keep the other form.
fn subdivided(polygon: &Polygon) -> Option<Vec<MonoPoly<f64>>> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let pieces = panic::catch_unwind(|| monotone_subdivision([polygon.clone()]));
    panic::set_hook(usual_hook);
    pieces.ok()
}

impl Area {
    fn contains(&self, at: Coord) -> bool {
        match self {
            Self::Whole(whole) => whole.intersects(&at),
            Self::Piece(piece) => piece.intersects(&at),
        }
    }
}

impl Areas {
    pub fn new(scene: &Scene, form: Form) -> Self {
        let areas = scene.shapes().iter().enumerate().flat_map(|(index, shape)| {
            let areas = polygons(shape).into_iter().flat_map(|polygon| areas(polygon, form));
            areas.map(move |(bounds, area)| {
                let corners = Rectangle::from_corners(bounds.min().into(), bounds.max().into());
                GeomWithData::new(corners, (index, area))
            })
        });
        Self(RTree::bulk_load(areas.collect()))
    }

    fn cover(&self, Point { x, y }: Point) -> Option<usize> {
        let mut cover = None;
        let _ = self.0.locate_in_envelope_intersecting_int(AABB::from_point([x, y]), |area| {
            let (index, area) = &area.data;
            if Some(*index) > cover && area.contains(Coord { x, y }) {
                cover = Some(*index);
            }
            Continue::<()>(())
        });
        cover
    }
}

impl<S: Segments> Outlines<S> {
    pub fn new(scene: &Scene) -> Self {
        let (mut all, mut strokes) = (Vec::<Chain>::new(), Vec::new());
        for (index, shape) in scene.shapes().iter().enumerate() {
            for chain in chains(shape) {
                let ends = [chain[0].0].into_iter().chain(chain.iter().map(|&(_, v2)| v2));
                all.push((index, ends.map(|end| shape.vertices()[end]).collect()));
                if shape.fill() == Fill::Hollow || !is_closed(chain) {
                    strokes.extend(all.last().cloned());
                }
            }
        }
        Self { all: S::new(&all), strokes: S::new(&strokes), shape_count: scene.shapes().len() }
    }

    pub fn pick(&self, areas: &Areas, p: Point, radius: f64) -> Option<(usize, HitKind)> {
        let segments = if radius > 0.0 { &self.all } else { &self.strokes };
        let inside = |cover: Option<usize>| cover.map(|it| (it, HitKind::Inside));
        // With one shape, any segment in reach settles it.
        if self.shape_count == 1 {
            let mut hit = None;
            segments.visit_in_reach(p, radius, |_, _| {
                hit = Some((0, HitKind::Outline));
                false
            });
            return hit.or_else(|| inside(areas.cover(p)));
        }
        let cover = areas.cover(p);
        let mut best: Option<(f64, (bool, Reverse<usize>))> = None;
        segments.visit_in_reach(p, radius, |shape, squared| {
            // Near-equal distances are a tie, which hitlab finds exactly.
            let rank = (Some(shape) != cover, Reverse(shape));
            let is_better = best.is_none_or(|(least, its_rank)| {
                let is_tie = (squared - least).abs() <= 1e-9 * squared;
                if is_tie { rank < its_rank } else { squared < least }
            });
            if Some(shape) >= cover && is_better {
                best = Some((squared, rank));
            }
            true
        });
        best.map(|(_, (_, Reverse(shape)))| (shape, HitKind::Outline)).or(inside(cover))
    }
}
