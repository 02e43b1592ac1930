//! What a pick returns.

use super::Nearest;
use crate::geometry::Point;
use crate::scene::{Scene, ShapeId};

/// How a shape was hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HitKind {
    /// One of its edges or lone vertices, or the ink round one, is within the radius.
    Outline,
    /// The point is inside it, and no visible outline is within the radius.
    Inside,
}

/// The shape that a click picks. Two hits are equal if they have the same index and the same kind.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    shape: usize,
    kind: HitKind,
    id: ShapeId,
    p: Point,
}

impl Hit {
    /// The hit of a click at `p` on the shape at this position in `scene`.
    #[inline]
    pub(crate) fn new(scene: &Scene, shape: usize, kind: HitKind, p: Point) -> Self {
        Self { shape, kind, id: scene.ids()[shape], p }
    }

    /// The shape's index in [`Scene::shapes`]. An edit can change that, so keep the [id](Self::id).
    pub fn shape(&self) -> usize {
        self.shape
    }

    /// The shape's id.
    pub fn id(&self) -> ShapeId {
        self.id
    }

    /// How it was hit.
    pub fn kind(&self) -> HitKind {
        self.kind
    }

    /// The shape's nearest edge or lone vertex to the click, with the closest point on it.
    ///
    /// It is worked out now, from the shape as it is in `scene`. There is none if that has been removed.
    pub fn nearest(&self, scene: &Scene) -> Option<Nearest> {
        let shape = scene.get(self.id)?;
        let (part, _) = shape.index().nearest_part(self.p)?;
        Some(Nearest::on(shape, part, self.p))
    }
}

impl PartialEq for Hit {
    fn eq(&self, other: &Self) -> bool {
        (self.shape, self.kind) == (other.shape, other.kind)
    }
}

impl Eq for Hit {}
