//! A shape taken apart, since the protocol knows only paths and rings.

use std::collections::HashMap;

use super::vertex_list::VertexList;
use crate::graph::{Part, Piece};
use crate::scene::Shape;

/// The rings of a shape, and the open paths that the rest of it makes.
pub(super) struct Pieces {
    pub rings: Vec<Ring>,
    /// A vertex with no edge is a path of one.
    pub paths: Vec<VertexList>,
}

/// A ring as it is sent to the program under test: as a polygon, and as a closed path.
pub(super) struct Ring {
    pub polygon: VertexList,
    /// The same, with its last vertex in front of its first as well.
    pub closed_path: VertexList,
}

impl Pieces {
    /// Takes `shape` apart.
    pub fn of(shape: &Shape) -> Self {
        let ring = |vertices: &Vec<usize>| Ring {
            polygon: outline(shape, &vertices[1..]),
            closed_path: outline(shape, vertices),
        };
        let mut paths: Vec<_> = paths(shape).iter().map(|path| outline(shape, path)).collect();
        for part in shape.graph().parts() {
            if let Part::Vertex(vertex) = part {
                paths.push(outline(shape, &[vertex]));
            }
        }
        Self { rings: rings(shape).iter().map(ring).collect(), paths }
    }

    /// Every piece as a path, with each ring closed.
    pub fn all_as_paths(&self) -> Vec<VertexList> {
        let rings = self.rings.iter().map(|ring| &ring.closed_path);
        rings.chain(&self.paths).cloned().collect()
    }
}

/// The outline through these `vertices` of `shape`.
pub(super) fn outline(shape: &Shape, vertices: &[usize]) -> VertexList {
    vertices.iter().map(|&vertex| shape.vertices()[vertex]).collect()
}

/// Each ring's vertices in order, with the last put in front of the first as well.
fn rings(shape: &Shape) -> Vec<Vec<usize>> {
    let mut next = HashMap::new();
    let mut starts = Vec::new();
    for (edge, (&(v1, v2), piece)) in shape.edges().iter().zip(shape.graph().pieces()).enumerate() {
        if let Piece::Ring { id, backward } = *piece {
            let (from, to) = if backward { (v2, v1) } else { (v1, v2) };
            next.insert((id, from), to);
            // Start each ring at its first edge, whose number is the ring's id.
            if id as usize == edge {
                starts.push((id, from));
            }
        }
    }
    let walk = |(id, start): (u32, usize)| {
        let onward = |&vertex: &usize| next.get(&(id, vertex)).copied().filter(|&to| to != start);
        let mut ring: Vec<usize> = std::iter::successors(Some(start), onward).collect();
        ring.insert(0, ring[ring.len() - 1]);
        ring
    };
    starts.into_iter().map(walk).collect()
}

/// The vertices of each open path: the edges on no ring, joined wherever one starts at the end of
/// the one before.
fn paths(shape: &Shape) -> Vec<Vec<usize>> {
    let edges = shape.edges().iter().zip(shape.graph().pieces());
    let edges: Vec<_> = edges
        .filter(|(_, piece)| !matches!(piece, Piece::Ring { .. }))
        .map(|(&edge, _)| edge)
        .collect();
    let runs = edges.chunk_by(|(_, end), (start, _)| end == start);
    runs.map(|run| [run[0].0].into_iter().chain(run.iter().map(|&(_, end)| end)).collect())
        .collect()
}
