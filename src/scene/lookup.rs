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

    /// The edge that the scene's view locks, if it names one that is there.
    pub(crate) fn locked_edge(&self) -> Option<EdgeId> {
        self.find_edge(self.settings().view.lock?)
    }

    /// Whether the scene's view locks an edge that is not there.
    pub(crate) fn is_locked_edge_missing(&self) -> bool {
        self.settings().view.lock.is_some() && self.locked_edge().is_none()
    }

    /// The vertices of every shape.
    pub(crate) fn all_vertices(&self) -> impl Iterator<Item = Point> {
        self.shapes().iter().flat_map(Shape::vertices).copied()
    }

    /// The box round every shape and its ink, unless no shape has a vertex. It looks at each vertex.
    ///
    /// ```
    /// # use hitlab::{Bounds, Scene, Shape};
    /// let scene = Scene::new([Shape::path("a", [(0.0, 0.0)])?, Shape::path("b", [(4.0, 3.0)])?])?;
    /// assert_eq!(scene.bounds(), Some(Bounds::new((0.0, 0.0), (4.0, 3.0))));
    /// # Ok::<(), hitlab::SceneError>(())
    /// ```
    pub fn bounds(&self) -> Option<Bounds> {
        self.shapes().iter().filter_map(Shape::bounds).reduce(Bounds::union)
    }

    /// The shapes that may show in `viewport`, bottom first, which is the order to paint them in.
    ///
    /// They are those whose [boxes](Shape::bounds) overlap it, and any that miss it only by the
    /// rounding of an `f32`. The others are not looked at.
    ///
    /// ```
    /// # use hitlab::{Bounds, Scene, Shape};
    /// let scene = Scene::new([Shape::path("near", [(1.0, 1.0)])?, Shape::path("far", [(90.0, 1.0)])?])?;
    /// let viewport = Bounds::new((0.0, 0.0), (16.0, 9.0));
    /// let names: Vec<_> = scene.shapes_in(viewport).map(|(_, shape)| shape.name()).collect();
    /// assert_eq!(names, ["near"]);
    /// # Ok::<(), hitlab::SceneError>(())
    /// ```
    pub fn shapes_in(&self, viewport: Bounds) -> impl Iterator<Item = (ShapeId, &Shape)> {
        let positions = self.index().positions_in(viewport).into_iter();
        positions.map(|position| (self.ids()[position], &self.shapes()[position]))
    }

    /// How many edges and lone vertices there are.
    pub(crate) fn part_count(&self) -> usize {
        self.index().part_count()
    }

    /// Whether it has a probe or a selection test.
    pub(crate) fn has_tests(&self) -> bool {
        !self.probes().is_empty() || !self.selection_tests().is_empty()
    }
}
