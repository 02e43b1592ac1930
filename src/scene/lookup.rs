//! Finding a scene's shapes, edges and vertices.

use super::{Scene, Shape, ShapeId};
use crate::geometry::{Bounds, Point, Segment};

/// An edge of a scene: its shape, and its index there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EdgeId {
    pub shape: ShapeId,
    pub edge: usize,
}

impl Scene {
    /// The position in the stack of a shape, which must be in the scene.
    pub(crate) fn position_of(&self, id: ShapeId) -> usize {
        self.position(id).expect("an id is dropped when its shape is removed")
    }

    /// The shape with this id, which must be in the scene.
    pub(crate) fn shape(&self, id: ShapeId) -> &Shape {
        &self.shapes()[self.position_of(id)]
    }

    /// The topmost edge with just these ends, either way round.
    pub(crate) fn find_edge(&self, wanted: Segment) -> Option<EdgeId> {
        for (shape, &id) in self.shapes().iter().zip(self.ids()).rev() {
            let is_wanted = |segment| segment == wanted || segment == wanted.reversed();
            if let Some(edge) = shape.graph().segments().position(is_wanted) {
                return Some(EdgeId { shape: id, edge });
            }
        }
        None
    }

    /// The vertices of every shape.
    pub(crate) fn all_vertices(&self) -> impl Iterator<Item = Point> {
        self.shapes().iter().flat_map(Shape::vertices).copied()
    }

    /// The bounding box of every vertex, if there are any.
    pub(crate) fn bounds(&self) -> Option<Bounds> {
        Bounds::around(self.all_vertices())
    }

    /// How many edges and lone vertices there are.
    pub(crate) fn part_count(&self) -> usize {
        self.shapes().iter().map(|shape| shape.graph().part_count()).sum()
    }

    /// Whether it has a probe or a selection test.
    pub(crate) fn has_tests(&self) -> bool {
        !self.probes().is_empty() || !self.selection_tests().is_empty()
    }
}
