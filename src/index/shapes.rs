//! A scene's shapes with their index, and the queries about whole shapes.

use std::sync::Arc;

use super::IndexedGraph;
use super::bounds_f32::BoundsF32;
use super::grid::{GridSnapshot, Renewal};
use super::id::{ShapeId, ShapeIds};
use super::rtree::RTree;
use crate::geometry::{Bounds, Reach};
use crate::graph::Fill;
use crate::progress;

/// What the index needs to know of a shape. It keeps this module from depending on `scene`.
///
/// A clone must be cheap, since a grid is built from clones.
pub(crate) trait Indexed: Clone + Send + Sync + 'static {
    /// The shape's graph, with the index of its parts.
    fn index(&self) -> &IndexedGraph;

    /// The rule that decides what is inside it.
    fn fill(&self) -> Fill;

    /// How wide its ink is. A shape is *thick* if this is more than 0, and *thin* otherwise.
    fn width(&self) -> f64;

    #[inline]
    fn is_thick(&self) -> bool {
        self.width() > 0.0
    }
}

/// The box round a shape and its ink.
///
/// Each shape is padded by its own width, so a wide one makes no search for the others any wider.
pub(super) fn ink_bounds(shape: &impl Indexed) -> BoundsF32 {
    BoundsF32::enclosing(shape.index().bvh.bounds().to_f64().padded(Reach::of_ink(shape.width())))
}

/// The box round a thick shape. A thin one has the empty box, which keeps it out of a tree.
pub(super) fn bounds_if_thick(shape: &impl Indexed) -> BoundsF32 {
    if shape.is_thick() { ink_bounds(shape) } else { BoundsF32::EMPTY }
}

/// How many edges and lone vertices `shape` has.
pub(super) fn parts_of(shape: &impl Indexed) -> usize {
    shape.index().graph().part_count()
}

/// A stack of shapes, bottom first, together with their index. Clones share the index until one
/// of them is edited.
///
/// Queries name a shape by its *position* in the stack.
#[derive(Clone, Debug)]
pub(crate) struct IndexedShapes<S> {
    pub(super) shapes: Vec<S>,
    pub(super) ids: ShapeIds,
    /// Its items are the numbers of the shapes' ids.
    pub(super) tree: Arc<RTree>,
    /// The same for the thick shapes alone, which the grid leaves out, if there have been any.
    pub(super) thick: Option<Arc<RTree>>,
    pub(super) grid: Option<GridSnapshot>,
    pub(super) renewal: Renewal,
    pub(super) part_count: usize,
}

impl<S: Indexed> IndexedShapes<S> {
    /// Builds the whole of the index, so that no pick has to wait for a part of it.
    pub fn new(shapes: Vec<S>) -> Self {
        for shape in &shapes {
            shape.index().clusters();
        }
        let ids = ShapeIds::new(shapes.len());
        let has_thick = shapes.iter().any(Indexed::is_thick);
        Self {
            tree: Arc::new(RTree::new(shapes.iter().map(ink_bounds))),
            thick: has_thick.then(|| Arc::new(RTree::new(shapes.iter().map(bounds_if_thick)))),
            grid: progress::finish(GridSnapshot::new(&shapes, ids.as_slice())),
            renewal: Renewal::default(),
            part_count: shapes.iter().map(parts_of).sum(),
            ids,
            shapes,
        }
    }

    /// How many edges and lone vertices there are in all.
    pub fn part_count(&self) -> usize {
        self.part_count
    }

    /// The shapes, bottom first.
    #[inline]
    pub fn as_slice(&self) -> &[S] {
        &self.shapes
    }

    /// The id of each shape, bottom first.
    #[inline]
    pub fn ids(&self) -> &[ShapeId] {
        self.ids.as_slice()
    }

    /// The position of the shape with this id, if it is in the stack.
    #[inline]
    pub fn position_of(&self, id: ShapeId) -> Option<usize> {
        self.ids.position_of(id)
    }

    /// Whether this id was given to a shape of the stack, which may since have been removed.
    pub fn has_issued(&self, id: ShapeId) -> bool {
        self.ids.has_issued(id)
    }

    /// The position of a shape that the tree or the grid has found, and knows by its id's `number`.
    #[inline]
    pub(super) fn position_of_found(&self, number: u32) -> usize {
        self.ids.position_of_number(number).expect("the index finds no shape that has been removed")
    }

    /// The positions of the shapes whose boxes, ink included, overlap `window`, bottom first.
    pub fn positions_in(&self, window: Bounds) -> Vec<usize> {
        let mut positions = Vec::new();
        self.tree.search(BoundsF32::query(window), |number| {
            positions.push(self.position_of_found(number))
        });
        positions.sort_unstable();
        positions
    }
}

impl<S: Indexed> Default for IndexedShapes<S> {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

/// The index follows from the shapes, and ids are not saved, so neither makes two stacks unequal.
impl<S: PartialEq> PartialEq for IndexedShapes<S> {
    fn eq(&self, other: &Self) -> bool {
        self.shapes == other.shapes
    }
}
