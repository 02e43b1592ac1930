//! The same pick from geo's interval tree for insides, and rstar's box queries for the rest.

use std::cmp::Reverse;
use std::ops::ControlFlow::Continue;

use geo::indexed::IntervalTreeMultiPolygon;
use geo::{BoundingRect, Contains, LineString, MultiPolygon, Polygon};
use hitlab::{Fill, Point, Scene, Shape};
use rstar::primitives::{GeomWithData, Line, Rectangle};
use rstar::{AABB, PointDistance, RTree};

use crate::workloads::edges;

pub struct Peer {
    areas: RTree<GeomWithData<Rectangle<[f64; 2]>, usize>>,
    insides: Vec<Option<IntervalTreeMultiPolygon<f64>>>,
    segments: RTree<GeomWithData<Line<[f64; 2]>, usize>>,
}

/// The shape's closed runs of edges. geo counts the crossings of all of a polygon's rings together.
fn polygon(shape: &Shape) -> Option<MultiPolygon> {
    let runs = shape.edges().chunk_by(|a, b| a.1 == b.0);
    let rings = runs.filter(|run| run[0].0 == run[run.len() - 1].1);
    let corner = |&(v1, _): &(usize, usize)| (shape.vertices()[v1].x, shape.vertices()[v1].y);
    let mut rings = rings
        .filter(|_| shape.fill() != Fill::Hollow)
        .map(|run| run.iter().map(corner).collect::<LineString>());
    Some(Polygon::new(rings.next()?, rings.collect()).into())
}

impl Peer {
    pub fn new(scene: &Scene) -> Self {
        let polygons: Vec<_> = scene.shapes().iter().map(polygon).collect();
        let areas = polygons.iter().enumerate().filter_map(|(index, polygon)| {
            let polygon = &polygon.as_ref()?.0[0];
            let rings: geo::MultiLineString =
                [polygon.exterior()].into_iter().chain(polygon.interiors()).cloned().collect();
            let bounds = rings.bounding_rect()?;
            Some(GeomWithData::new(
                Rectangle::from_corners(bounds.min().into(), bounds.max().into()),
                index,
            ))
        });
        // With its ends in order, a border is the same distance from both of its sides.
        let segments = edges(scene).map(|(index, v1, v2)| {
            let [a, b] = [[v1.x, v1.y], [v2.x, v2.y]];
            GeomWithData::new(if a < b { Line::new(a, b) } else { Line::new(b, a) }, index)
        });
        Self {
            areas: RTree::bulk_load(areas.collect()),
            insides: polygons
                .iter()
                .map(|it| it.as_ref().map(IntervalTreeMultiPolygon::new))
                .collect(),
            segments: RTree::bulk_load(segments.collect()),
        }
    }

    pub fn pick(&self, Point { x, y }: Point, radius: f64) -> Option<usize> {
        let mut cover = None;
        let _ = self.areas.locate_in_envelope_intersecting_int(AABB::from_point([x, y]), |area| {
            let is_inside = || {
                self.insides[area.data].as_ref().is_some_and(|it| it.contains(&geo::Coord { x, y }))
            };
            if Some(area.data) > cover && is_inside() {
                cover = Some(area.data);
            }
            Continue::<()>(())
        });
        // At radius 0, a point that is inside needs no look at the segments.
        if radius == 0.0 && cover.is_some() {
            return cover;
        }
        let mut best = None;
        let window = AABB::from_corners([x - radius, y - radius], [x + radius, y + radius]);
        let _ = self.segments.locate_in_envelope_intersecting_int(window, |segment| {
            // Near-equal distances are a tie, which hitlab finds exactly.
            let squared = segment.geom().distance_2(&[x, y]);
            let rank = (squared, Some(segment.data) != cover, Reverse(segment.data));
            let is_better = best.is_none_or(|best: (f64, bool, Reverse<usize>)| {
                if (squared - best.0).abs() <= 1e-9 * squared {
                    (rank.1, rank.2) < (best.1, best.2)
                } else {
                    squared < best.0
                }
            });
            if Some(segment.data) >= cover && squared <= radius * radius && is_better {
                best = Some(rank);
            }
            Continue::<()>(())
        });
        best.map(|(.., Reverse(index))| index).or(cover)
    }
}
