//! The queries that pictures and tools make: what is in a region, and in how much detail to draw it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::bounds_f32::BoundsF32;
use super::{Click, Indexed, IndexedGraph, IndexedShapes};
use crate::geometry::{Bounds, Closest, Point, Segment};
use crate::graph::{Part, PartIndex};

/// The sizes, in scene units, below which a group of edges need not be drawn edge by edge.
#[derive(Clone, Copy)]
pub(crate) struct DetailLimits {
    /// Any group in a box smaller than this is drawn as a dot.
    pub dot: f64,
    /// A chain in a box smaller than this is drawn as one straight line.
    pub line: f64,
    /// So is a chain in a box thinner than this, however long it is.
    pub thin: f64,
}

/// A bit of an outline, at the detail that can be seen.
pub(crate) enum OutlineDetail {
    /// The box round some edges that are too small to make out.
    Dot(Bounds),
    /// An edge, or a straight line that stands for a chain of small ones.
    Line(Segment),
}

/// The parts and the cells that the index looked at to answer one click.
pub(crate) struct SearchReport {
    /// Each part, with the position of its shape.
    pub parts: BTreeSet<(usize, Part)>,
    /// The cells of the grid. There are none if the trees answered.
    pub cells: Vec<Bounds>,
}

impl IndexedGraph {
    /// The parts whose boxes overlap `window`, and some that are close by.
    pub fn parts_in(&self, window: Bounds) -> Vec<Part> {
        let mut parts = Vec::new();
        self.visit_parts_in(window, |part| parts.push(part));
        parts
    }

    /// How many parts [`Self::parts_in`] would give, found without listing them.
    pub fn count_parts_in(&self, window: Bounds) -> usize {
        let mut count = 0;
        self.bvh.walk(window, |node| {
            let is_within = window.contains(node.bounds.min) && window.contains(node.bounds.max);
            if node.is_leaf || is_within {
                count += node.slots.len();
                return false;
            }
            true
        });
        count
    }

    /// Calls `draw` with the outline in `window`, simplified wherever it is finer than `limits`.
    pub fn visit_outline(
        &self,
        window: Bounds,
        limits: DetailLimits,
        mut draw: impl FnMut(OutlineDetail),
    ) {
        // Draw from the boxes only if their rounding to `f32` is too small to see, which far from the origin it is not.
        let Bounds { min, max } = self.bvh.bounds().to_f64();
        let farthest = (-min.x).max(-min.y).max(max.x).max(max.y);
        let are_boxes_tight = farthest * f64::from(f32::EPSILON) < limits.thin / 4.0;
        self.bvh.walk(window, |node| {
            let size = node.bounds.longer_side();
            if size < limits.dot {
                draw(OutlineDetail::Dot(node.bounds));
                return false;
            }
            let is_chain =
                || !self.bvh.is_reordered() && self.graph.are_head_to_tail(node.slots.clone());
            if size < limits.line && is_chain() {
                draw(OutlineDetail::Line(self.chord(node.slots)));
                return false;
            }
            // Draw the box's own axis and not the chord, since the chain may turn back along it.
            if are_boxes_tight && node.bounds.shorter_side() < limits.thin && is_chain() {
                draw(OutlineDetail::Line(node.bounds.long_axis()));
                return false;
            }
            if node.is_leaf {
                for item in self.bvh.items(node.slots) {
                    draw(OutlineDetail::Line(self.graph.segment_at(PartIndex(item))));
                }
            }
            true
        });
    }
}

impl<S: Indexed> IndexedShapes<S> {
    /// The shapes in a window that are large enough to draw, and the boxes of the rest.
    ///
    /// A *speck* is a box smaller than `speck_size`, which is drawn as a dot in place of the shapes in it.
    pub fn shapes_and_specks_in(
        &self,
        window: Bounds,
        speck_size: f64,
    ) -> (Vec<usize>, Vec<Bounds>) {
        let (mut shapes, mut specks) = (Vec::new(), Vec::new());
        self.tree.walk(BoundsF32::query(window), |bounds, number| {
            if bounds.to_f64().longer_side() < speck_size {
                specks.push(bounds.to_f64());
                return false;
            }
            shapes.extend(number.map(|number| self.position_of_found(number)));
            true
        });
        shapes.sort_unstable();
        (shapes, specks)
    }

    /// Whether the shapes that overlap `view` have more than about `limit` parts with ink in `region`.
    pub fn has_more_parts_than(&self, limit: usize, view: Bounds, region: Bounds) -> bool {
        let mut count = 0;
        self.tree.walk(BoundsF32::query(view), |_, number| {
            if let Some(number) = number
                && count <= limit
            {
                let shape = &self.shapes[self.position_of_found(number)];
                count += shape.index().count_parts_in(region.grown(shape.width() / 2.0));
            }
            count <= limit
        });
        count > limit
    }

    /// The position of the shape nearest to `p`, and its nearest part. Of equals, it is the topmost.
    ///
    /// Only shapes that overlap `window` and pass `is_wanted` are considered.
    pub fn nearest_shape(
        &self,
        p: Point,
        window: Bounds,
        is_wanted: impl Fn(&S) -> bool,
    ) -> Option<(usize, Part)> {
        let mut closest = Closest::default();
        self.tree.search_outward(p, window, |number| {
            let position = self.position_of_found(number);
            let shape = &self.shapes[position];
            if is_wanted(shape)
                && let Some((part, distance)) = shape.index().nearest_part(p)
            {
                closest.offer((Reverse(position), part), distance);
            }
            closest.squared_limit()
        });
        let ((Reverse(position), part), _) = closest.winner()?;
        Some((position, part))
    }

    /// Runs the search of [`Self::find_candidates`], and reports what it looked at.
    pub fn report_search(&self, click: Click) -> SearchReport {
        let mut parts = BTreeSet::new();
        let mut note = |position: usize, part: PartIndex| {
            let graph = self.shapes[position].index().graph();
            // Skip a part that has been removed since the grid was built.
            if part.0 < graph.part_count() {
                parts.insert((position, graph.part(part)));
            }
        };
        let cells = match &self.grid {
            Some(grid) if self.find_candidates_by_grid(click, &mut note, &mut drop).is_some() => {
                grid.cell_bounds_over(click.window())
            }
            _ => {
                self.find_candidates_in_trees(click, |_| true, &mut note, &mut drop);
                Vec::new()
            }
        };
        SearchReport { parts, cells }
    }
}
