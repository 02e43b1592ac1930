//! A shape: vertices, and edges between them by index.

use std::fmt;
use std::sync::Arc;

use super::Cache;
use super::clusters::Clusters;
use super::limits::{Fault, SceneError, check_point};
use super::pieces::{Piece, find_pieces};
use crate::geometry::{BoxTree, Point, Segment};

/// Runs of 8 parts.
pub(super) type PartTree = BoxTree<3>;

/// When more vertices than this move, the tree is built again and not mended.
const MAX_REFITTED: usize = 4;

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

impl Fill {
    /// From the sum of the rings' windings round a point, and how many webs hold it.
    #[inline]
    pub(crate) fn is_inside(self, winding: i64, webs: i64) -> bool {
        match self {
            Self::EvenOdd => (winding + webs) % 2 != 0,
            Self::NonZero => winding != 0 || webs > 0,
            Self::Hollow => false,
        }
    }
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
#[derive(Clone, Debug)]
pub struct Shape {
    name: Arc<str>,
    pub(super) fill: Fill,
    pub(super) vertices: Arc<Vec<Point>>,
    pub(super) graph: Arc<Graph>,
    /// Its items are the parts, numbered as in [`Shape::parts`].
    pub(super) tree: PartTree,
    pub(super) clusters: Cache<Clusters>,
}

/// How the vertices are joined. Moving them leaves all this as it is.
#[derive(Debug)]
pub(super) struct Graph {
    pub(super) edges: Vec<(usize, usize)>,
    pieces: Vec<Piece>,
    lone_vertices: Vec<usize>,
    /// For each edge, the first and last of its chain: edges in a row, head to tail, in one piece.
    pub(super) chains: Vec<[u32; 2]>,
    /// Whether each ring is one chain.
    pub(super) has_whole_rings: bool,
    pub(super) has_loops: bool,
    pub(super) has_webs: bool,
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
            tree: graph.tree(&vertices),
            vertices: Arc::new(vertices),
            graph: Arc::new(graph),
            clusters: Cache::default(),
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
    #[inline]
    pub fn edges(&self) -> &[(usize, usize)] {
        &self.graph.edges
    }

    /// The piece that each edge belongs to.
    #[inline]
    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.graph.pieces
    }

    /// Where a part lies. A vertex is a segment of no length.
    #[inline]
    pub(crate) fn segment(&self, part: Part) -> Segment {
        let (v1, v2) = self.ends(part);
        Segment::new(self.vertices[v1], self.vertices[v2])
    }

    #[inline]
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
        for (index, to) in &mut *moves {
            std::mem::swap(&mut vertices[*index], to);
        }
        self.clusters = Cache::default();
        if moves.len() > MAX_REFITTED {
            self.tree.refit_all(|item| self.graph.item(vertices, item).1.bounds());
            return Ok(());
        }
        let tree = &mut self.tree;
        for &(vertex, _) in &*moves {
            let lone = self.graph.lone_vertices.iter().map(|&lone| (lone, lone));
            let ends = self.graph.edges.iter().copied().chain(lone).enumerate();
            ends.filter(|&(_, (v1, v2))| v1 == vertex || v2 == vertex).for_each(|(item, _)| {
                tree.refit(item, |item| self.graph.item(vertices, item).1.bounds())
            });
        }
        Ok(())
    }
}

/// All the rest follows from these.
impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        (self.name(), self.fill, self.vertices(), self.edges())
            == (other.name(), other.fill, other.vertices(), other.edges())
    }
}

impl Graph {
    #[inline]
    pub(super) fn item(&self, vertices: &[Point], item: usize) -> (Part, Segment) {
        match self.edges.get(item) {
            Some(&(v1, v2)) => (Part::Edge(item), Segment::new(vertices[v1], vertices[v2])),
            None => {
                let lone = self.lone_vertices[item - self.edges.len()];
                (Part::Vertex(lone), Segment::new(vertices[lone], vertices[lone]))
            }
        }
    }

    fn tree(&self, vertices: &[Point]) -> PartTree {
        BoxTree::new(self.edges.len() + self.lone_vertices.len(), |item| {
            self.item(vertices, item).1.bounds()
        })
    }

    fn new(name: &str, count: usize, edges: Vec<(usize, usize)>) -> Result<Self, SceneError> {
        let mut is_lone = vec![true; count];
        for (edge, &(v1, v2)) in edges.iter().enumerate() {
            for index in [v1, v2] {
                let missing =
                    || Fault::NoSuchVertex { index, count }.at(place(name, Part::Edge(edge)));
                *is_lone.get_mut(index).ok_or_else(missing)? = false;
            }
        }
        let pieces = find_pieces(count, &edges);
        let (mut chains, mut has_whole_rings, mut first) =
            (Vec::with_capacity(edges.len()), true, 0);
        for last in 0..edges.len() {
            let next = edges.get(last + 1).filter(|_| pieces[last + 1] == pieces[last]);
            if next.is_none_or(|next| next.0 != edges[last].1) {
                chains.resize(last + 1, [first as u32, last as u32]);
                has_whole_rings &=
                    edges[first].0 == edges[last].1 || !matches!(pieces[last], Piece::Ring { .. });
                first = last + 1;
            }
        }
        Ok(Self {
            chains,
            has_whole_rings,
            has_loops: pieces.iter().any(|&piece| piece != Piece::Loose),
            has_webs: pieces.iter().any(|piece| matches!(piece, Piece::Web { .. })),
            pieces,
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
