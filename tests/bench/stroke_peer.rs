//! A whiteboard on parry2d's `Bvh`: an entry for each stroke, over a box for each run of 8 edges.

use hitlab::{Point, Vector};
use parry2d::bounding_volume::{Aabb, BoundingVolume};
use parry2d::partitioning::{Bvh, BvhBuildStrategy, TraversalAction};

use crate::plain::{corners, squared_distance};

const RUN: usize = 8;

/// The box round `points`, in `f32`s that are rounded outward.
#[inline]
pub fn box_round(points: &[Point]) -> Aabb {
    let (min, max) = corners(points);
    let (min, max) = ([min.x, min.y], [max.x, max.y]);
    Aabb::new(
        min.map(|it| (it as f32).next_down()).into(),
        max.map(|it| (it as f32).next_up()).into(),
    )
}

/// The box round a click. Rounding keeps order, so it loses no overlap with a [`box_round`].
#[inline]
pub fn window(p: Point, radius: f64) -> Aabb {
    let corner = |by: f64| [(p.x + by) as f32, (p.y + by) as f32].into();
    Aabb::new(corner(-radius), corner(radius))
}

/// Calls `visit` with each entry of `tree` that overlaps `window`, for as long as it returns true.
#[inline]
pub fn search(tree: &Bvh, window: &Aabb, mut visit: impl FnMut(usize) -> bool) {
    tree.traverse(|node| match node.leaf_data() {
        _ if !node.aabb().intersects(window) => TraversalAction::Prune,
        Some(entry) if !visit(entry as usize) => TraversalAction::EarlyExit,
        _ => TraversalAction::Continue,
    });
}

/// Whether the edge from `v1` to `v2` touches a box, by the separating axes in plain floats.
#[inline]
fn touches_box(v1: Point, v2: Point, min: Point, max: Point) -> bool {
    let (low, high) = corners(&[v1, v2]);
    let (b, half, to_centre) = (v2 - v1, (max - min) * 0.5, min.lerp(max, 0.5) - v1);
    let overlaps = low.x <= max.x && min.x <= high.x && low.y <= max.y && min.y <= high.y;
    overlaps
        && (b.x * to_centre.y - b.y * to_centre.x).abs() <= half.x * b.y.abs() + half.y * b.x.abs()
}

#[derive(Clone)]
pub struct Stroke {
    vertices: Vec<Point>,
    runs: Vec<Aabb>,
    /// Of two strokes at one distance, that with the greater height wins.
    height: usize,
}

impl Stroke {
    pub fn new(vertices: &[Point]) -> Self {
        let runs = vec![Aabb::new_invalid(); (vertices.len() - 1).div_ceil(RUN)];
        let mut stroke = Self { vertices: vertices.to_vec(), runs, height: 0 };
        stroke.refit();
        stroke
    }

    fn run(&self, run: usize) -> &[Point] {
        &self.vertices[run * RUN..self.vertices.len().min(run * RUN + RUN + 1)]
    }

    fn refit(&mut self) {
        for run in 0..self.runs.len() {
            self.runs[run] = box_round(self.run(run));
        }
    }

    fn bounds(&self) -> Aabb {
        self.runs.iter().fold(Aabb::new_invalid(), |all, run| all.merged(run))
    }
}

/// Strokes by number. A number is never used again.
pub struct StrokePeer {
    tree: Bvh,
    strokes: Vec<Option<Stroke>>,
    top: usize,
}

impl StrokePeer {
    pub fn new(strokes: impl Iterator<Item = Stroke>) -> Self {
        let strokes: Vec<_> =
            strokes.enumerate().map(|(height, it)| Stroke { height, ..it }).collect();
        let boxes: Vec<_> = strokes.iter().map(Stroke::bounds).collect();
        let tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &boxes);
        Self { tree, top: strokes.len(), strokes: strokes.into_iter().map(Some).collect() }
    }

    pub fn push(&mut self, stroke: Stroke) {
        self.tree.insert(stroke.bounds(), self.strokes.len() as u32);
        self.strokes.push(Some(stroke));
        self.raise_to_top(self.strokes.len() - 1);
    }

    pub fn translate(&mut self, number: usize, step: Vector) {
        let stroke = self.strokes[number].as_mut().unwrap();
        stroke.vertices.iter_mut().for_each(|vertex| *vertex += step);
        stroke.refit();
        self.tree.reinsert_or_update_with_change_detection(stroke.bounds(), number as u32, 0.0);
    }

    pub fn remove(&mut self, number: usize) {
        self.tree.remove(number as u32);
        self.strokes[number] = None;
    }

    pub fn raise_to_top(&mut self, number: usize) {
        self.top += 1;
        self.strokes[number].as_mut().unwrap().height = self.top;
    }

    /// The numbers of the strokes that touch the box from `min` to `max`, bottom first.
    pub fn touching(&self, min: Point, max: Point) -> Vec<usize> {
        let (window, mut found) = (box_round(&[min, max]), Vec::new());
        search(&self.tree, &window, |number| {
            let stroke = self.strokes[number].as_ref().unwrap();
            let touches = |run: usize| {
                stroke.runs[run].intersects(&window)
                    && stroke
                        .run(run)
                        .array_windows()
                        .any(|&[v1, v2]| touches_box(v1, v2, min, max))
            };
            if (0..stroke.runs.len()).any(touches) {
                found.push((stroke.height, number));
            }
            true
        });
        found.sort_unstable();
        found.into_iter().map(|(_, number)| number).collect()
    }

    /// The number of the nearest stroke in reach.
    pub fn pick(&self, p: Point, radius: f64) -> Option<usize> {
        let window = window(p, radius);
        let (mut nearest, mut least, mut height) = (None, radius * radius, 0);
        search(&self.tree, &window, |number| {
            let stroke = self.strokes[number].as_ref().unwrap();
            for (run, _) in stroke.runs.iter().enumerate().filter(|(_, it)| it.intersects(&window))
            {
                for &[v1, v2] in stroke.run(run).array_windows() {
                    let squared = squared_distance(v1, v2, p);
                    if squared < least || squared == least && stroke.height >= height {
                        (nearest, least, height) = (Some(number), squared, stroke.height);
                    }
                }
            }
            true
        });
        nearest
    }
}
