//! Following a locked edge through an edit that moves it or renumbers it, on the screen and in the scene's view.

use super::edits::change_settings;
use crate::geometry::Segment;
use crate::scene::{EdgeId, Edit, Scene, SceneError};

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

/// Applies `edits` as [`Scene::apply`] does, and makes the scene's view lock the same edge wherever that has gone.
///
/// A view names its edge by the two ends, and a page's questions have no answers without it.
pub(super) fn apply_keeping_lock(
    scene: &mut Scene,
    edits: Vec<Edit>,
) -> Result<Vec<Edit>, SceneError> {
    let ends = scene.settings().view.lock;
    let locked = scene.locked_edge().map(|id| LockedEdge::new(scene, id));
    let mut inverses = scene.apply(edits)?;
    if let Some(locked) = locked
        && scene.settings().view.lock == ends
        && let Some(moved) = locked.after_edit(scene).map(|id| scene.segment(id))
        && moved != locked.segment
    {
        let follow = change_settings(scene, |settings| settings.view.lock = Some(moved));
        inverses.splice(..0, scene.apply(follow)?);
    }
    Ok(inverses)
}
