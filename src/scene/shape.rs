//! A shape: a named graph of vertices and edges, with its fill rule and its width.

use std::ops::Range;
use std::sync::Arc;

use super::error::{Fault, Place, SceneError};
use super::limits::{check_point, check_radius};
use crate::geometry::{Bounds, Point, Vector};
use crate::graph::{Fill, Graph, Part};
use crate::index::{DirtyRegion, Indexed, IndexedGraph};

/// A named graph of vertices and edges: a polygon, an open line, a dot, or any mixture.
///
/// Edges are joined when they name the same vertex, never because their coordinates coincide.
/// Cloning is cheap: the clone shares the vertices and edges.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape(Arc<ShapeData>);

/// What a shape holds. It is behind one pointer, so that a long stack of shapes is quick to shift.
#[derive(Clone, Debug, PartialEq)]
struct ShapeData {
    name: Arc<str>,
    style: Style,
    index: IndexedGraph,
}

/// A shape's attributes, other than its name and its geometry.
///
/// Copies, edits and comparisons take it whole, so that none of them can drop a new attribute.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Style {
    pub fill: Fill,
    pub width: f64,
}

/// The edges that join these `vertices` in order, and the last to the first if they make a ring.
pub(crate) fn edges_in_order(
    vertices: Range<usize>,
    is_ring: bool,
) -> impl Iterator<Item = (usize, usize)> {
    let closing = (is_ring && !vertices.is_empty()).then_some(vertices.start);
    vertices.clone().zip(vertices.skip(1).chain(closing))
}

impl Shape {
    /// An [`EvenOdd`](Fill::EvenOdd) shape whose `edges` are pairs of indexes into `vertices`.
    ///
    /// ```
    /// # use hitlab::Shape;
    /// let fork = Shape::new("fork", [(0.0, 0.0), (0.0, 1.0), (-1.0, 2.0), (1.0, 2.0)], [(0, 1), (1, 2), (1, 3)])?;
    /// assert_eq!(fork.edges().len(), 3);
    /// # Ok::<(), hitlab::SceneError>(())
    /// ```
    ///
    /// # Errors
    /// If a coordinate is not finite or is over 1e15 in size, or an edge names a missing vertex.
    pub fn new(
        name: &str,
        vertices: impl IntoIterator<Item = impl Into<Point>>,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, SceneError> {
        let vertices = vertices.into_iter().map(Into::into).collect();
        let index = checked_graph(name, vertices, edges.into_iter().collect())?;
        Ok(Self(Arc::new(ShapeData { name: name.into(), style: Style::default(), index })))
    }

    /// An open line through `vertices`.
    ///
    /// ```
    /// # use hitlab::Shape;
    /// let line = Shape::path("line", [(0.0, 0.0), (4.0, 0.0), (4.0, 3.0)])?;
    /// let copy = Shape::path("copy", line.vertices())?;
    /// assert_eq!(copy.edges(), [(0, 1), (1, 2)]);
    /// # Ok::<(), hitlab::SceneError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Shape::new`].
    pub fn path(
        name: &str,
        vertices: impl IntoIterator<Item = impl Into<Point>>,
    ) -> Result<Self, SceneError> {
        let vertices: Vec<Point> = vertices.into_iter().map(Into::into).collect();
        let edges = edges_in_order(0..vertices.len(), false);
        Self::new(name, vertices, edges)
    }

    /// A polygon through `vertices`. An edge joins the last to the first, so do not repeat it.
    ///
    /// ```
    /// # use hitlab::Shape;
    /// let triangle = Shape::ring("triangle", [(0.0, 0.0), (4.0, 0.0), (4.0, 3.0)])?;
    /// assert_eq!(triangle.edges(), [(0, 1), (1, 2), (2, 0)]);
    /// # Ok::<(), hitlab::SceneError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Shape::new`].
    pub fn ring(
        name: &str,
        vertices: impl IntoIterator<Item = impl Into<Point>>,
    ) -> Result<Self, SceneError> {
        Self::polygon(name, [vertices])
    }

    /// A polygon with holes: its outline and then each hole, as `rings` listed as for [`Shape::ring`].
    ///
    /// They may run either way round. Under [`Fill::NonZero`], a hole must run against the outline.
    ///
    /// ```
    /// # use hitlab::{Location, Shape, explain};
    /// let outline = [(0.0, 0.0), (9.0, 0.0), (0.0, 9.0)];
    /// let hole = [(1.0, 1.0), (4.0, 1.0), (1.0, 4.0)];
    /// let frame = Shape::polygon("frame", [outline, hole])?;
    /// assert_eq!(explain(&frame, (2.0, 2.0)).location(), Location::Outside);
    /// # Ok::<(), hitlab::SceneError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Shape::new`].
    pub fn polygon(
        name: &str,
        rings: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<Point>>>,
    ) -> Result<Self, SceneError> {
        let (mut vertices, mut edges) = (Vec::<Point>::new(), Vec::new());
        for ring in rings {
            let first = vertices.len();
            vertices.extend(ring.into_iter().map(Into::into));
            edges.extend(edges_in_order(first..vertices.len(), true));
        }
        Self::new(name, vertices, edges)
    }

    /// The same shape under another fill rule.
    #[must_use]
    pub fn with_fill(mut self, fill: Fill) -> Self {
        self.data_mut().style.fill = fill;
        self
    }

    /// The same shape with ink of this `width` round its edges and lone vertices, in scene units.
    ///
    /// The ink is every point within half the width, so its ends and corners are round.
    ///
    /// # Errors
    /// If the width is negative, is not finite or is over 1e15.
    pub fn with_width(mut self, width: f64) -> Result<Self, SceneError> {
        check_radius(width)
            .map_err(|fault| fault.at(Place::Width { shape: self.name().into() }))?;
        // Turn −0 into 0, since it would be saved as no width and come back as another float.
        self.data_mut().style.width = width.abs();
        Ok(self)
    }

    /// The same shape under another name.
    #[must_use]
    pub fn with_name(mut self, name: &str) -> Self {
        self.data_mut().name = name.into();
        self
    }

    /// The name, which is unique within a scene.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The fill rule.
    #[inline]
    pub fn fill(&self) -> Fill {
        self.0.style.fill
    }

    /// The width of its ink, which is 0 unless it was given one.
    #[inline]
    pub fn width(&self) -> f64 {
        self.0.style.width
    }

    /// The vertices.
    pub fn vertices(&self) -> &[Point] {
        self.graph().vertices()
    }

    /// The edges, each from its v₁ to its v₂.
    #[inline]
    pub fn edges(&self) -> &[(usize, usize)] {
        self.graph().edges()
    }

    /// The box round its vertices and its ink, unless it has no vertices. It looks at each vertex.
    ///
    /// ```
    /// # use hitlab::{Bounds, Shape};
    /// let stroke = Shape::path("stroke", [(0.0, 0.0), (4.0, 0.0)])?.with_width(2.0)?;
    /// assert_eq!(stroke.bounds(), Some(Bounds::new((-1.0, -1.0), (5.0, 1.0))));
    /// # Ok::<(), hitlab::SceneError>(())
    /// ```
    pub fn bounds(&self) -> Option<Bounds> {
        Some(Bounds::around(self.vertices().iter().copied())?.grown(self.width() / 2.0))
    }

    pub(crate) fn style(&self) -> Style {
        self.0.style
    }

    /// The vertices and edges, with what is known of how they are joined.
    #[inline]
    pub(crate) fn graph(&self) -> &Graph {
        self.0.index.graph()
    }

    /// The spatial queries about this shape's parts.
    #[inline]
    pub(crate) fn index(&self) -> &IndexedGraph {
        &self.0.index
    }
}

/// What a scene needs, to keep the shape and change it.
impl Shape {
    /// The name, for a table that shares it.
    pub(super) fn shared_name(&self) -> Arc<str> {
        Arc::clone(&self.0.name)
    }

    /// Where a click could have another answer if `other` took this shape's place.
    pub(super) fn difference_from(&self, other: &Self) -> DirtyRegion {
        if self.style() == other.style() {
            self.index().difference_from(other.index())
        } else {
            DirtyRegion::WholeShape
        }
    }

    /// Moves every vertex by `step`, unless that would take one out of a scene's limits.
    pub(super) fn translate(&mut self, step: Vector) -> Result<DirtyRegion, SceneError> {
        check_vertices(self.name(), self.vertices().iter().map(|&at| at + step).enumerate())?;
        self.data_mut().index.translate(step);
        Ok(DirtyRegion::WholeShape)
    }

    /// What the shape holds, for changing. It is copied first if a clone shares it.
    fn data_mut(&mut self) -> &mut ShapeData {
        Arc::make_mut(&mut self.0)
    }
}

/// The changes that the window's edits are made of. Each keeps whatever it does not name.
impl Shape {
    /// The same shape with other vertices and edges.
    pub(crate) fn with_graph(
        mut self,
        vertices: Vec<Point>,
        edges: Vec<(usize, usize)>,
    ) -> Result<Self, SceneError> {
        self.data_mut().index = checked_graph(self.name(), vertices, edges)?;
        Ok(self)
    }

    /// A copy of the shape with `transform` applied to each vertex.
    pub(crate) fn map_points(
        &self,
        transform: impl Fn(Point) -> Point,
    ) -> Result<Self, SceneError> {
        let mut moves: Vec<_> =
            self.vertices().iter().copied().map(transform).enumerate().collect();
        let mut shape = self.clone();
        shape.swap_vertices(&mut moves)?;
        Ok(shape)
    }

    /// Moves each listed vertex to its point, and leaves its old point in the list.
    pub(super) fn swap_vertices(
        &mut self,
        moves: &mut [(usize, Point)],
    ) -> Result<DirtyRegion, SceneError> {
        check_vertices(self.name(), moves.iter().copied())?;
        Ok(self.data_mut().index.swap_vertices(moves))
    }
}

impl Indexed for Shape {
    #[inline]
    fn index(&self) -> &IndexedGraph {
        &self.0.index
    }

    #[inline]
    fn fill(&self) -> Fill {
        self.0.style.fill
    }

    #[inline]
    fn width(&self) -> f64 {
        self.0.style.width
    }
}

/// Checks the vertices and edges of the shape called `name`, and indexes them.
fn checked_graph(
    name: &str,
    vertices: Vec<Point>,
    edges: Vec<(usize, usize)>,
) -> Result<IndexedGraph, SceneError> {
    check_vertices(name, vertices.iter().copied().enumerate())?;
    let count = vertices.len();
    for (edge, &(v1, v2)) in edges.iter().enumerate() {
        for index in [v1, v2] {
            if index >= count {
                return Err(error_at(name, Part::Edge(edge), Fault::NoSuchVertex { index, count }));
            }
        }
    }
    Ok(IndexedGraph::new(Graph::new(vertices, edges)))
}

/// Checks these numbered `vertices` of the shape called `name`.
fn check_vertices(
    name: &str,
    vertices: impl Iterator<Item = (usize, Point)>,
) -> Result<(), SceneError> {
    for (vertex, point) in vertices {
        check_point(point).map_err(|fault| error_at(name, Part::Vertex(vertex), fault))?;
    }
    Ok(())
}

/// The error for a `fault` in one part of the shape called `name`.
fn error_at(name: &str, part: Part, fault: Fault) -> SceneError {
    fault.at(Place::Part { shape: name.to_owned(), part })
}
