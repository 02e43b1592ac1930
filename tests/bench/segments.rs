//! Two indexes of segments, from which the peers find what is in reach.

use hitlab::Point;
use parry2d::partitioning::{Bvh, BvhBuildStrategy};
use rstar::primitives::{GeomWithData, Line};
use rstar::{AABB, RTree};
use std::ops::ControlFlow::{Break, Continue};

use crate::plain::squared_distance;
use crate::stroke_peer::{box_round, search, window};

/// Edges in a row, as their vertices, with the index of their shape.
pub type Chain = (usize, Vec<Point>);

pub trait Segments {
    fn new(chains: &[Chain]) -> Self;

    /// Calls `visit` with the shape and the d² of each segment in reach, for as long as it returns true.
    fn visit_in_reach(&self, p: Point, radius: f64, visit: impl FnMut(usize, f64) -> bool);
}

/// rstar's tree, with an entry for each segment.
pub struct Rstar(RTree<GeomWithData<Line<[f64; 2]>, usize>>);

impl Segments for Rstar {
    fn new(chains: &[Chain]) -> Self {
        let lines = chains.iter().flat_map(|(shape, vertices)| {
            let line =
                |&[v1, v2]: &[Point; 2]| GeomWithData::new(Line::new(v1.into(), v2.into()), *shape);
            vertices.array_windows().map(line)
        });
        Self(RTree::bulk_load(lines.collect()))
    }

    fn visit_in_reach(&self, p: Point, radius: f64, mut visit: impl FnMut(usize, f64) -> bool) {
        let window = AABB::from_corners([p.x - radius, p.y - radius], [p.x + radius, p.y + radius]);
        let _ = self.0.locate_in_envelope_intersecting_int(window, |line| {
            let squared = squared_distance(line.geom().from.into(), line.geom().to.into(), p);
            if squared > radius * radius || visit(line.data, squared) {
                Continue(())
            } else {
                Break(())
            }
        });
    }
}

/// parry2d's tree, with an entry for each run of 8 edges.
pub struct Parry {
    tree: Bvh,
    /// Each run's shape, and where it starts and ends in `vertices`.
    runs: Vec<[u32; 3]>,
    vertices: Vec<Point>,
}

impl Segments for Parry {
    fn new(chains: &[Chain]) -> Self {
        let (mut runs, mut boxes, mut vertices) = (Vec::new(), Vec::new(), Vec::new());
        for (shape, chain) in chains {
            let first = vertices.len();
            vertices.extend(chain);
            for start in (first..vertices.len() - 1).step_by(8) {
                let end = vertices.len().min(start + 9);
                runs.push([*shape, start, end].map(|it| it as u32));
                boxes.push(box_round(&vertices[start..end]));
            }
        }
        Self { tree: Bvh::from_leaves(BvhBuildStrategy::Binned, &boxes), runs, vertices }
    }

    fn visit_in_reach(&self, p: Point, radius: f64, mut visit: impl FnMut(usize, f64) -> bool) {
        search(&self.tree, &window(p, radius), |run| {
            let [shape, start, end] = self.runs[run].map(|it| it as usize);
            self.vertices[start..end].array_windows().all(|&[v1, v2]| {
                let squared = squared_distance(v1, v2, p);
                squared > radius * radius || visit(shape, squared)
            })
        });
    }
}
