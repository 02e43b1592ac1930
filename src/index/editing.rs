//! Changes to indexed graphs and shapes, which keep the index true.

use std::sync::{Arc, OnceLock};

use super::graph::part_bounds;
use super::shapes::shape_bounds;
use super::{Indexed, IndexedGraph, IndexedShapes};
use crate::geometry::Point;
use crate::graph::PartIndex;

impl IndexedGraph {
    /// When more vertices than this move, every box is worked out again.
    const MAX_REFITTED_VERTICES: usize = 4;

    /// Moves each listed vertex to its point, and leaves its old point in the list.
    pub fn swap_vertices(&mut self, moves: &mut [(usize, Point)]) {
        let vertices = self.graph.vertices_mut();
        for (vertex, to) in &mut *moves {
            std::mem::swap(&mut vertices[*vertex], to);
        }
        self.clusters = OnceLock::new();

        let graph = &self.graph;
        if moves.len() > Self::MAX_REFITTED_VERTICES {
            return self.bvh.refit_all(|item| part_bounds(graph, item));
        }
        for &(vertex, _) in &*moves {
            for PartIndex(item) in graph.parts_at(vertex) {
                self.bvh.refit(item, |item| part_bounds(graph, item));
            }
        }
    }

    /// Whether the next point-in-polygon test must first build the clusters of the webs.
    pub fn needs_web_clusters(&self) -> bool {
        self.graph.has_webs() && self.clusters.get().is_none()
    }
}

impl<S: Indexed> IndexedShapes<S> {
    /// Lets `change` add, remove, replace or reorder shapes.
    pub fn change_stack<T>(&mut self, change: impl FnOnce(&mut Vec<S>) -> T) -> T {
        self.bvh = OnceLock::new();
        self.grid = None;
        change(&mut self.shapes)
    }

    /// Lets `change` alter the shape at `position`, and refits the boxes round it.
    pub fn change_shape<T>(&mut self, position: usize, change: impl FnOnce(&mut S) -> T) -> T {
        self.grid = None;
        let outcome = change(&mut self.shapes[position]);
        if let Some(bvh) = self.bvh.get_mut() {
            Arc::make_mut(bvh).refit(position, |_| shape_bounds(&self.shapes[position]));
        }
        outcome
    }
}
