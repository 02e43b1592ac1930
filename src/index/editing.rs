//! Changes to indexed graphs and shapes, which keep the index true.

use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use super::block::FAN_OUT;
use super::bounds_f32::BoundsF32;
use super::graph::part_bounds;
use super::id::{ShapeId, move_within};
use super::rtree::RTree;
use super::shapes::{bounds_if_thick, ink_bounds, parts_of};
use super::{Indexed, IndexedGraph, IndexedShapes};
use crate::geometry::{Bounds, Point, Vector};
use crate::graph::PartIndex;

/// Where a change to a shape can have changed the answer to a click.
#[derive(Clone, Copy)]
pub(crate) enum DirtyRegion {
    /// Only in this box, which holds the changed edges as they were and as they are.
    Within(Bounds),
    /// Anywhere that the shape was or is.
    WholeShape,
}

impl IndexedGraph {
    /// Where a click could have another answer if `other` took this graph's place.
    pub fn difference_from(&self, other: &Self) -> DirtyRegion {
        let (ours, theirs) = (&self.graph, &other.graph);
        if ours.vertices().len() != theirs.vertices().len() || ours.edges() != theirs.edges() {
            return DirtyRegion::WholeShape;
        }
        // Mark the shape's own boxes as dirty if it has moved far, since they cover fewer cells than one round both.
        if !self.bvh.bounds().overlaps(other.bvh.bounds()) {
            return DirtyRegion::WholeShape;
        }
        let (mut changed, mut changed_count) = (Bounds::EMPTY, 0);
        for part in (0..ours.part_count()).map(PartIndex) {
            let (before, after) = (ours.segment_at(part), theirs.segment_at(part));
            if before != after {
                changed = changed.union(before.bounds()).union(after.bounds());
                changed_count += 1;
            }
        }
        // Do the same if all of it has changed.
        if changed_count == ours.part_count() {
            DirtyRegion::WholeShape
        } else {
            DirtyRegion::Within(changed)
        }
    }

    /// Moves every vertex by `step`.
    pub fn translate(&mut self, step: Vector) {
        for vertex in self.graph.vertices_mut() {
            *vertex += step;
        }
        self.clusters = OnceLock::new();
        self.bvh.refit_all(|item| part_bounds(&self.graph, item));
    }
}

impl IndexedGraph {
    /// When more vertices than this move, every box is worked out again.
    const MAX_REFITTED_VERTICES: usize = 4;

    /// Moves each listed vertex to its point, and leaves its old point in the list.
    pub fn swap_vertices(&mut self, moves: &mut [(usize, Point)]) -> DirtyRegion {
        let vertices = self.graph.vertices_mut();
        for (vertex, to) in &mut *moves {
            std::mem::swap(&mut vertices[*vertex], to);
        }
        self.clusters = OnceLock::new();

        let graph = &self.graph;
        if moves.len() > Self::MAX_REFITTED_VERTICES {
            self.bvh.refit_all(|item| part_bounds(graph, item));
            return DirtyRegion::WholeShape;
        }
        let mut changed = Bounds::EMPTY;
        for &(vertex, was_at) in &*moves {
            changed = changed.union(Bounds::new(was_at, was_at));
            for PartIndex(item) in graph.parts_at(vertex) {
                self.bvh.refit(item, |item| part_bounds(graph, item));
                changed = changed.union(part_bounds(graph, item));
            }
        }
        DirtyRegion::Within(changed)
    }

    /// Whether the next point-in-polygon test must first build the clusters of the webs.
    pub fn needs_web_clusters(&self) -> bool {
        self.graph.has_webs() && self.clusters.get().is_none()
    }
}

impl<S: Indexed> IndexedShapes<S> {
    /// The id for the next new shape.
    pub fn unused_id(&self) -> ShapeId {
        self.ids.unused()
    }

    /// Puts `shape` at `position`, under an id that is unused or is that of a removed shape.
    pub fn insert(&mut self, position: usize, id: ShapeId, shape: S) {
        self.part_count += parts_of(&shape);
        self.renewal.pay(id, parts_of(&shape));
        self.shapes.insert(position, shape);
        self.ids.insert(position, id);
        self.update_trees(id, Some(position));
        self.mark_stale(&self.footprint(position));
    }

    /// Takes out the shape at `position`.
    pub fn remove(&mut self, position: usize) -> S {
        self.mark_stale(&self.footprint(position));
        let id = self.ids.remove(position);
        self.update_trees(id, None);
        let shape = self.shapes.remove(position);
        self.part_count -= parts_of(&shape);
        self.renewal.pay(id, parts_of(&shape));
        shape
    }

    /// Moves the shape at the position `from` to the position `to`.
    pub fn restack(&mut self, from: usize, to: usize) {
        self.mark_stale(&self.footprint(from));
        self.renewal.pay(self.ids()[from], parts_of(&self.shapes[from]));
        self.ids.restack(from, to);
        move_within(&mut self.shapes, from, to);
    }

    /// Lets `change` alter the shape at `position`. If that fails, it must leave the shape as it was.
    pub fn change_shape<E>(
        &mut self,
        position: usize,
        change: impl FnOnce(&mut S) -> Result<DirtyRegion, E>,
    ) -> Result<(), E> {
        let entry = |shape: &S| (ink_bounds(shape), shape.is_thick());
        let (old_entry, before) = (entry(&self.shapes[position]), self.footprint(position));
        let old_parts = parts_of(&self.shapes[position]);
        let extent = change(&mut self.shapes[position])?;
        let parts = parts_of(&self.shapes[position]);
        self.part_count = self.part_count - old_parts + parts;
        self.renewal.pay(self.ids()[position], parts);
        if entry(&self.shapes[position]) != old_entry {
            self.update_trees(self.ids()[position], Some(position));
        }
        match extent {
            DirtyRegion::Within(_) if self.shapes[position].is_thick() => {}
            DirtyRegion::Within(changed) => self.mark_stale(&[changed]),
            DirtyRegion::WholeShape => {
                self.mark_stale(&before);
                self.mark_stale(&self.footprint(position));
            }
        }
        Ok(())
    }

    /// Gives the R-trees the box of the shape with this id, which is at `position` or was removed.
    fn update_trees(&mut self, id: ShapeId, position: Option<usize>) {
        let shape = position.map(|position| &self.shapes[position]);
        Arc::make_mut(&mut self.tree).set(id.number, shape.map_or(BoundsF32::EMPTY, ink_bounds));
        if self.thick.is_some() || shape.is_some_and(Indexed::is_thick) {
            let thick = self.thick.get_or_insert_with(|| Arc::new(RTree::new(std::iter::empty())));
            Arc::make_mut(thick).set(id.number, shape.map_or(BoundsF32::EMPTY, bounds_if_thick));
        }
    }

    /// Does a slice of the work on a new grid, if one is due and edits have paid for it.
    ///
    /// Call it once after an edit, or after a batch of them.
    pub fn renew_grid(&mut self) {
        let is_due =
            self.grid.as_ref().is_none_or(|grid| grid.is_due_for_renewal(self.shapes.len()));
        if is_due && self.renewal.is_paid_for(self.part_count) {
            self.renewal.begin(&self.shapes, self.ids.as_slice());
        }
        if let Some(grid) = self.renewal.advance() {
            self.grid = Some(grid);
        }
    }

    /// The boxes in which the shape at `position` matters to the grid.
    ///
    /// A thick one is not in the grid at all, and one with no inside matters only along its edges.
    fn footprint(&self, position: usize) -> SmallVec<[Bounds; FAN_OUT]> {
        let shape = &self.shapes[position];
        let IndexedGraph { graph, bvh, .. } = shape.index();
        let mut boxes = SmallVec::new();
        if shape.is_thick() {
            return boxes;
        }
        if graph.can_have_inside(shape.fill()) {
            boxes.push(bvh.bounds().to_f64());
        } else {
            bvh.walk(Bounds::EVERYWHERE, |top_node| {
                boxes.push(top_node.bounds);
                false
            });
        }
        boxes
    }

    /// Stops the grid from answering any click that reaches into one of the `regions`.
    fn mark_stale(&mut self, regions: &[Bounds]) {
        let all = regions.iter().copied().fold(Bounds::EMPTY, Bounds::union);
        if all == Bounds::EMPTY {
            return;
        }
        self.renewal.mark_stale(all);
        if let Some(grid) = &mut self.grid {
            for &region in regions {
                grid.mark_stale(region);
            }
        }
        self.grid.take_if(|grid| grid.is_worn_out());
    }
}
