//! Following the locked edge through an edit that renumbers its shape's edges.

use crate::geometry::Segment;
use crate::scene::{EdgeId, Scene};

/// The locked edge as it was just before an edit.
pub(super) struct LockedEdge {
    id: EdgeId,
    /// How many edges its shape had. An edit that keeps the count keeps their numbers.
    edge_count: usize,
    segment: Segment,
}

impl LockedEdge {
    /// A lock on the edge `id`, as it now is in `scene`.
    pub fn new(scene: &Scene, id: EdgeId) -> Self {
        Self { id, edge_count: scene.shape(id.shape).edges().len(), segment: scene.segment(id) }
    }

    /// The same edge in the edited `scene`, unless it has been deleted or split.
    pub fn after_edit(&self, scene: &Scene) -> Option<EdgeId> {
        if !scene.contains(self.id.shape) {
            // Look the edge up by its ends, since its shape may have been merged into another.
            return scene.find_edge(self.segment);
        }
        let graph = scene.shape(self.id.shape).graph();
        if graph.edges().len() == self.edge_count {
            return Some(self.id);
        }
        let edge = graph.segments().position(|segment| segment == self.segment)?;
        Some(EdgeId { edge, ..self.id })
    }
}
