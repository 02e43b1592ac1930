//! A shape: vertices, and edges between them by index.

use std::fmt;
use std::sync::Arc;

use super::limits::{Fault, SceneError, check_point};
use super::pieces::{Piece, find_pieces};
use crate::geometry::{Point, Segment};

/// What counts as the inside of a shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fill {
    /// Inside is between the first red point and the second, the third and the fourth, and so on.
    #[default]
    EvenOdd,
    /// Inside is wherever the rings' windings do not add up to zero.
    NonZero,
    /// There is no inside: the shape is picked by distance alone.
    Hollow,
}

/// An edge or a vertex of a shape, by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Part {
    /// An index into [`Shape::edges`].
    Edge(usize),
    /// An index into [`Shape::vertices`].
    Vertex(usize),
}

/// A named graph of vertices and edges: a polygon, an open line, a dot, or any mixture.
///
/// Edges are joined when they name the same vertex, never because their coordinates coincide.
/// Cloning is cheap: the clone shares the vertices and edges.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    name: Arc<str>,
    fill: Fill,
    vertices: Arc<Vec<Point>>,
    graph: Arc<Graph>,
}

/// How the vertices are joined. Moving them leaves all this as it is.
#[derive(Debug, PartialEq)]
struct Graph {
    edges: Vec<(usize, usize)>,
    pieces: Vec<Piece>,
    lone_vertices: Vec<usize>,
}

impl Shape {
    /// An [`EvenOdd`](Fill::EvenOdd) shape whose `edges` are pairs of indexes into `vertices`.
    ///
    /// # Errors
    /// If a coordinate is not finite or is over 1e15 in size, or an edge names a missing vertex.
    pub fn new(
        name: &str,
        vertices: impl IntoIterator<Item = impl Into<Point>>,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, SceneError> {
        let vertices: Vec<Point> = vertices.into_iter().map(Into::into).collect();
        for (index, &vertex) in vertices.iter().enumerate() {
            check_point(vertex).map_err(|fault| fault.at(place(name, Part::Vertex(index))))?;
        }
        let graph = Graph::new(name, vertices.len(), edges.into_iter().collect())?;
        Ok(Self {
            name: name.into(),
            fill: Fill::default(),
            vertices: Arc::new(vertices),
            graph: Arc::new(graph),
        })
    }

    /// An open line through `vertices`.
    ///
    /// # Errors
    /// As for [`Shape::new`].
    pub fn path(
        name: &str,
        vertices: impl IntoIterator<Item = impl Into<Point>>,
    ) -> Result<Self, SceneError> {
        let vertices: Vec<Point> = vertices.into_iter().map(Into::into).collect();
        let edges = (1..vertices.len()).map(|next| (next - 1, next));
        Self::new(name, vertices, edges)
    }

    /// A polygon through `vertices`. An edge joins the last to the first, so do not repeat it.
    ///
    /// # Errors
    /// As for [`Shape::new`].
    pub fn ring(
        name: &str,
        vertices: impl IntoIterator<Item = impl Into<Point>>,
    ) -> Result<Self, SceneError> {
        let vertices: Vec<Point> = vertices.into_iter().map(Into::into).collect();
        let count = vertices.len();
        Self::new(name, vertices, (0..count).map(|index| (index, (index + 1) % count)))
    }

    /// The same shape under another fill rule.
    #[must_use]
    pub fn with_fill(self, fill: Fill) -> Self {
        Self { fill, ..self }
    }

    pub(crate) fn with_name(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The same shape with each vertex where `moved` says.
    pub(crate) fn moved(&self, moved: impl Fn(Point) -> Point) -> Result<Self, SceneError> {
        let mut moves: Vec<_> = self.vertices.iter().copied().map(moved).enumerate().collect();
        let mut shape = self.clone();
        shape.swap_vertices(&mut moves).map(|()| shape)
    }

    /// The name, which is unique within a scene.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The fill rule.
    pub fn fill(&self) -> Fill {
        self.fill
    }

    /// The vertices.
    pub fn vertices(&self) -> &[Point] {
        &self.vertices
    }

    /// The edges, each from its v₁ to its v₂.
    pub fn edges(&self) -> &[(usize, usize)] {
        &self.graph.edges
    }

    /// The piece that each edge belongs to.
    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.graph.pieces
    }

    /// Where a part lies. A vertex is a segment of no length.
    pub(crate) fn segment(&self, part: Part) -> Segment {
        let (v1, v2) = self.ends(part);
        Segment::new(self.vertices[v1], self.vertices[v2])
    }

    pub(crate) fn ends(&self, part: Part) -> (usize, usize) {
        match part {
            Part::Edge(edge) => self.graph.edges[edge],
            Part::Vertex(vertex) => (vertex, vertex),
        }
    }

    /// Where each edge lies, in order.
    pub(crate) fn segments(&self) -> impl Iterator<Item = Segment> {
        (0..self.edges().len()).map(|edge| self.segment(Part::Edge(edge)))
    }

    /// The edges and then the lone vertices, which is the order that settles a tie.
    pub(crate) fn parts(&self) -> impl Iterator<Item = Part> {
        let lone = self.graph.lone_vertices.iter().copied().map(Part::Vertex);
        (0..self.edges().len()).map(Part::Edge).chain(lone)
    }

    /// Whether `part` is a mere line or dot, which bounds no inside.
    pub(crate) fn is_stroke(&self, part: Part) -> bool {
        match part {
            Part::Edge(edge) => self.fill == Fill::Hollow || self.pieces()[edge] == Piece::Loose,
            Part::Vertex(_) => true,
        }
    }

    /// Moves each listed vertex, and leaves its old place in the list.
    pub(super) fn swap_vertices(&mut self, moves: &mut [(usize, Point)]) -> Result<(), SceneError> {
        for &(index, to) in &*moves {
            check_point(to).map_err(|fault| fault.at(place(&self.name, Part::Vertex(index))))?;
        }
        let vertices = Arc::make_mut(&mut self.vertices);
        for (index, to) in moves {
            std::mem::swap(&mut vertices[*index], to);
        }
        Ok(())
    }
}

impl Graph {
    fn new(name: &str, count: usize, edges: Vec<(usize, usize)>) -> Result<Self, SceneError> {
        let mut is_lone = vec![true; count];
        for (edge, &(v1, v2)) in edges.iter().enumerate() {
            for index in [v1, v2] {
                let missing =
                    || Fault::NoSuchVertex { index, count }.at(place(name, Part::Edge(edge)));
                *is_lone.get_mut(index).ok_or_else(missing)? = false;
            }
        }
        Ok(Self {
            pieces: find_pieces(count, &edges),
            lone_vertices: (0..count).filter(|&vertex| is_lone[vertex]).collect(),
            edges,
        })
    }
}

fn place(name: &str, part: Part) -> String {
    format!("shape {name:?}, {part}")
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Edge(index) => write!(f, "edge {index}"),
            Self::Vertex(index) => write!(f, "vertex {index}"),
        }
    }
}

#[cfg(test)]
impl Shape {
    /// A small tangle on whole numbers below 6, with every kind of piece and coincidence likely.
    pub(crate) fn random(random: &mut fastrand::Rng) -> Self {
        let count = random.usize(3..8);
        let vertices: Vec<_> =
            (0..count).map(|_| (random.u8(..6).into(), random.u8(..6).into())).collect();
        let edges: Vec<_> = (0..random.usize(3..12))
            .map(|_| (random.usize(..count), random.usize(..count)))
            .collect();
        let fills = [Fill::EvenOdd, Fill::EvenOdd, Fill::NonZero, Fill::NonZero, Fill::Hollow];
        Self::new("tangle", vertices, edges).unwrap().with_fill(random.choice(fills).unwrap())
    }
}
