//! What is selected.

use std::collections::{BTreeMap, BTreeSet};

use crate::geometry::{Bounds, Point};
use crate::graph::Part;
use crate::scene::{Scene, ShapeId, TestId};

/// Something that can be selected: a whole shape, or one part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Item {
    pub shape: ShapeId,
    /// `None` stands for the whole shape.
    pub part: Option<Part>,
}

impl Item {
    /// All of a shape.
    pub fn whole(shape: ShapeId) -> Self {
        Self { shape, part: None }
    }

    /// One edge or vertex of a shape.
    pub fn part(shape: ShapeId, part: Part) -> Self {
        Self { shape, part: Some(part) }
    }
}

/// The selected shapes and parts, or else the selected test.
#[derive(Clone, Debug, Default)]
pub(crate) struct Selection {
    items: BTreeSet<Item>,
    test: Option<TestId>,
}

/// The indexes of some vertices, grouped by their shape.
pub(super) type VerticesByShape = BTreeMap<ShapeId, BTreeSet<usize>>;

impl Selection {
    /// A selection of these whole shapes.
    pub fn of_shapes(shapes: impl IntoIterator<Item = ShapeId>) -> Self {
        shapes.into_iter().map(Item::whole).collect()
    }

    /// A selection of just the probe with this index.
    pub fn of_probe(index: usize) -> Self {
        Self::of_test(TestId::Probe(index))
    }

    /// A selection of just this test.
    pub fn of_test(test: TestId) -> Self {
        Self { items: BTreeSet::new(), test: Some(test) }
    }

    /// The selected test, if it is a test that is selected.
    pub fn test(&self) -> Option<TestId> {
        self.test
    }

    /// The index of the selected probe, if it is a probe that is selected.
    pub fn probe(&self) -> Option<usize> {
        if let Some(TestId::Probe(index)) = self.test { Some(index) } else { None }
    }

    /// The selected shapes and parts.
    pub fn items(&self) -> impl ExactSizeIterator<Item = Item> {
        self.items.iter().copied()
    }

    /// Whether any shape or part is selected.
    pub fn has_items(&self) -> bool {
        !self.items.is_empty()
    }

    /// Whether this very item is selected. A part of a selected shape is not.
    pub fn contains(&self, item: Item) -> bool {
        self.items.contains(&item)
    }

    /// The selected item, if there is just one.
    pub fn single_item(&self) -> Option<Item> {
        if self.items.len() == 1 { self.items.first().copied() } else { None }
    }

    /// The shapes that are selected, in whole or in part.
    pub fn shapes(&self) -> BTreeSet<ShapeId> {
        self.items().map(|item| item.shape).collect()
    }

    /// The same as [`Self::shapes`], in the order of the stack.
    pub(super) fn shapes_bottom_first(&self, scene: &Scene) -> Vec<ShapeId> {
        let mut shapes: Vec<_> = self.shapes().into_iter().collect();
        shapes.sort_by_key(|&id| scene.position_of(id));
        shapes
    }

    /// The selected edges and vertices of one shape.
    pub(super) fn parts_of(&self, shape: ShapeId) -> BTreeSet<Part> {
        let of_shape =
            self.items.range(Item::whole(shape)..).take_while(|item| item.shape == shape);
        of_shape.filter_map(|item| item.part).collect()
    }

    /// A copy with `item` added if it was not selected, and removed if it was. Any test is
    /// deselected.
    pub fn toggled(&self, item: Item) -> Self {
        let mut items = self.items.clone();
        if !items.remove(&item) {
            items.insert(item);
        }
        Self { items, test: None }
    }

    /// The selection less each edge that has a selected end, and so only follows that end.
    ///
    /// A box round a corner takes the two edges that cross it too, yet moves or deletes just the corner.
    pub fn without_trailing_edges(&self, scene: &Scene) -> Self {
        let trails = |&Item { shape, part }: &Item| {
            let Some(edge @ Part::Edge(_)) = part else { return false };
            let ends = scene.shape(shape).graph().ends(edge);
            ends.into_iter().any(|end| self.contains(Item::part(shape, Part::Vertex(end))))
        };
        self.items().filter(|item| !trails(item)).collect()
    }

    /// The vertices that move when the selection does.
    pub(super) fn moving_vertices(&self, scene: &Scene) -> VerticesByShape {
        self.without_trailing_edges(scene).vertices(scene)
    }

    /// Every vertex of every selected item.
    pub(super) fn vertices(&self, scene: &Scene) -> VerticesByShape {
        let mut vertices = VerticesByShape::new();
        for item in self.items() {
            let graph = scene.shape(item.shape).graph();
            let of_shape = vertices.entry(item.shape).or_default();
            match item.part {
                Some(part) => of_shape.extend(graph.ends(part)),
                None => of_shape.extend(0..graph.vertices().len()),
            }
        }
        vertices
    }
}

/// Where each of `vertices` is.
pub(super) fn points_of(scene: &Scene, vertices: &VerticesByShape) -> impl Iterator<Item = Point> {
    vertices.iter().flat_map(|(&shape, indexes)| {
        let all = scene.shape(shape).vertices();
        indexes.iter().map(|&vertex| all[vertex])
    })
}

/// The room that the moving vertices of a selection take up.
#[derive(Clone, Copy)]
pub(super) struct SelectionExtent {
    pub bounds: Bounds,
    /// The width of the widest ink round any of them.
    pub width: f64,
}

impl SelectionExtent {
    /// The extent of `selection`, unless it has no vertex.
    pub fn of(scene: &Scene, selection: &Selection) -> Option<Self> {
        let vertices = selection.moving_vertices(scene);
        let width = vertices.keys().map(|&id| scene.shape(id).width()).fold(0.0, f64::max);
        Some(Self { bounds: Bounds::around(points_of(scene, &vertices))?, width })
    }
}

impl FromIterator<Item> for Selection {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        Self { items: items.into_iter().collect(), test: None }
    }
}
