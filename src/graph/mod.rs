//! A shape's vertices and edges as a graph: how they are joined, and what they enclose.

mod chains;
mod fill;
mod part;
mod pieces;
mod union_find;
mod webs;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use chains::Chains;
pub use fill::Fill;
pub(crate) use fill::WindingCount;
pub use part::Part;
pub(crate) use part::PartIndex;
pub(crate) use pieces::Piece;
pub(crate) use webs::CrossedWebs;

use crate::geometry::{Point, Segment};

/// Vertices, and the edges that join them by index. Clones share both.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    vertices: Arc<[Point]>,
    topology: Arc<Topology>,
    // Keep two facts about the topology here, so that a pick on a stroke need not fetch all of it from memory.
    /// How many edges at the start of the list go from vertex i to vertex i + 1.
    edges_in_order: usize,
    has_loops: bool,
}

/// The edges of a graph, and all that follows from them alone. Moving vertices leaves it as it is.
#[derive(Debug)]
struct Topology {
    edges: Vec<(usize, usize)>,
    /// For each edge, the piece that it belongs to.
    pieces: Vec<Piece>,
    /// The vertices that no edge touches.
    lone_vertices: Vec<usize>,
    chains: Chains,
    has_webs: bool,
}

impl Graph {
    /// Works out how `vertices` are joined. Each edge must name two of them.
    pub fn new(vertices: Vec<Point>, edges: Vec<(usize, usize)>) -> Self {
        let mut is_lone = vec![true; vertices.len()];
        for &(v1, v2) in &edges {
            is_lone[v1] = false;
            is_lone[v2] = false;
        }
        let pieces = pieces::find_pieces(vertices.len(), &edges);
        let has_loops = pieces.iter().any(|&piece| piece != Piece::Loose);
        let edges_in_order = (0..).zip(&edges).take_while(|&(i, &edge)| edge == (i, i + 1)).count();
        let topology = Topology {
            lone_vertices: (0..vertices.len()).filter(|&vertex| is_lone[vertex]).collect(),
            chains: Chains::new(&edges, &pieces),
            has_webs: pieces.iter().any(|piece| piece.is_web()),
            pieces,
            edges,
        };
        Self { vertices: vertices.into(), topology: Arc::new(topology), edges_in_order, has_loops }
    }

    #[inline]
    pub fn vertices(&self) -> &[Point] {
        &self.vertices
    }

    /// The vertices, for moving. They are copied first if a clone shares them.
    pub fn vertices_mut(&mut self) -> &mut [Point] {
        Arc::make_mut(&mut self.vertices)
    }

    /// The edges, each as the indexes of its v₁ and its v₂.
    #[inline]
    pub fn edges(&self) -> &[(usize, usize)] {
        &self.topology.edges
    }

    /// For each edge, the piece that it belongs to.
    #[inline]
    pub fn pieces(&self) -> &[Piece] {
        &self.topology.pieces
    }

    #[inline]
    pub fn chains(&self) -> &Chains {
        &self.topology.chains
    }

    /// Whether any edge is on a closed loop.
    #[inline]
    pub fn has_loops(&self) -> bool {
        self.has_loops
    }

    /// Whether any edge is on more than one loop.
    #[inline]
    pub fn has_webs(&self) -> bool {
        self.topology.has_webs
    }

    /// Whether any point could be inside under the rule `fill`.
    #[inline]
    pub fn can_have_inside(&self, fill: Fill) -> bool {
        self.has_loops() && fill != Fill::Hollow
    }

    /// Whether `part` is a mere line or dot, which bounds no inside under the rule `fill`.
    #[inline]
    pub fn is_stroke(&self, part: Part, fill: Fill) -> bool {
        match part {
            Part::Edge(edge) => !self.can_have_inside(fill) || self.pieces()[edge] == Piece::Loose,
            Part::Vertex(_) => true,
        }
    }

    /// How many edges and lone vertices there are.
    pub fn part_count(&self) -> usize {
        self.edges().len() + self.topology.lone_vertices.len()
    }

    /// The edge or lone vertex with this number.
    #[inline]
    pub fn part(&self, PartIndex(index): PartIndex) -> Part {
        if index < self.edges_in_order {
            return Part::Edge(index);
        }
        match index.checked_sub(self.edges().len()) {
            None => Part::Edge(index),
            Some(lone) => Part::Vertex(self.topology.lone_vertices[lone]),
        }
    }

    /// Where the edge or lone vertex with this number lies.
    #[inline(always)]
    pub fn segment_at(&self, PartIndex(index): PartIndex) -> Segment {
        if index < self.edges_in_order {
            Segment::new(self.vertices[index], self.vertices[index + 1])
        } else {
            self.segment(self.part(PartIndex(index)))
        }
    }

    /// Whether these parts are edges that follow on from each other, and so make one line.
    #[inline]
    pub fn are_head_to_tail(&self, parts: Range<usize>) -> bool {
        parts.end <= self.edges_in_order
            || self.chains().containing(parts.start).is_some_and(|chain| parts.end <= chain.end)
    }

    /// The edges and then the lone vertices, which is the order that settles a tie.
    pub fn parts(&self) -> impl Iterator<Item = Part> {
        let lone = self.topology.lone_vertices.iter().copied().map(Part::Vertex);
        (0..self.edges().len()).map(Part::Edge).chain(lone)
    }

    /// The edges that end at `vertex`, or the vertex itself if it is a lone one.
    pub fn parts_at(&self, vertex: usize) -> Vec<PartIndex> {
        let mut parts = Vec::new();
        for (index, &(v1, v2)) in self.edges().iter().enumerate() {
            if v1 == vertex || v2 == vertex {
                parts.push(PartIndex(index));
            }
        }
        if let Some(lone) = self.topology.lone_vertices.iter().position(|&lone| lone == vertex) {
            parts.push(PartIndex(self.edges().len() + lone));
        }
        parts
    }

    /// The indexes of a part's v₁ and v₂. A vertex is both of its own ends.
    #[inline]
    pub fn ends(&self, part: Part) -> [usize; 2] {
        match part {
            Part::Edge(edge) => self.edges()[edge].into(),
            Part::Vertex(vertex) => [vertex, vertex],
        }
    }

    /// Where a part lies. A vertex is a segment of no length.
    #[inline]
    pub fn segment(&self, part: Part) -> Segment {
        let [v1, v2] = self.ends(part);
        Segment::new(self.vertices[v1], self.vertices[v2])
    }

    /// Where each edge lies, in order.
    pub fn segments(&self) -> impl Iterator<Item = Segment> {
        (0..self.edges().len()).map(|edge| self.segment(Part::Edge(edge)))
    }

    /// What a red point on `edge` adds to the winding number of the points above it.
    ///
    /// It is +1 if the edge's ring runs rightward along it, −1 if leftward, and 0 if it is on no ring.
    pub fn winding_of(&self, edge: usize) -> i64 {
        let direction = self.pieces()[edge].direction();
        if self.segment(Part::Edge(edge)).runs_rightward() { direction } else { -direction }
    }
}

/// The rest of a graph follows from its vertices and edges.
impl PartialEq for Graph {
    fn eq(&self, other: &Self) -> bool {
        self.vertices() == other.vertices() && self.edges() == other.edges()
    }
}
