//! Changes to how a shape's vertices are joined.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::{SceneError, Shape};
use crate::geometry::Point;
use crate::graph::Part;

/// A copy of a shape's vertices and edges that can be changed, and then built into a shape.
pub(crate) struct ShapeBuilder {
    original: Shape,
    vertices: Vec<Point>,
    edges: Vec<(usize, usize)>,
}

impl ShapeBuilder {
    /// Starts from the vertices and edges of `shape`.
    pub fn new(shape: &Shape) -> Self {
        Self {
            original: shape.clone(),
            vertices: shape.vertices().to_vec(),
            edges: shape.edges().to_vec(),
        }
    }

    /// The changed shape, which has the name and the style of the original.
    pub fn build(self) -> Result<Shape, SceneError> {
        self.original.with_graph(self.vertices, self.edges)
    }

    /// Adds a vertex with no edges, and returns its index.
    pub fn add_vertex(&mut self, at: Point) -> usize {
        self.vertices.push(at);
        self.vertices.len() - 1
    }

    /// Adds an edge between two vertices, after all the others.
    pub fn add_edge(&mut self, v1: usize, v2: usize) {
        self.edges.push((v1, v2));
    }

    /// Splits an edge in two at a new vertex, and returns that vertex's index.
    ///
    /// Both halves run as the whole did, so a ring keeps its direction.
    pub fn split_edge(&mut self, edge: usize, at: Point) -> usize {
        let middle = self.add_vertex(at);
        let v2 = std::mem::replace(&mut self.edges[edge].1, middle);
        self.add_edge(middle, v2);
        middle
    }

    /// Swaps an edge's v₁ and v₂.
    pub fn reverse_edge(&mut self, edge: usize) {
        let (v1, v2) = self.edges[edge];
        self.edges[edge] = (v2, v1);
    }

    /// Appends the vertices and edges of `other`, numbered on from those here.
    pub fn absorb(&mut self, other: &Shape) {
        let offset = self.vertices.len();
        self.vertices.extend(other.vertices());
        self.edges.extend(other.edges().iter().map(|(v1, v2)| (v1 + offset, v2 + offset)));
    }

    /// Removes `parts`, and any vertex that loses its last edge with them.
    ///
    /// A vertex between just two others is bypassed, so that a polygon stays closed.
    pub fn remove(&mut self, parts: &BTreeSet<Part>) {
        let mut edges: Vec<Option<_>> = self.edges.iter().copied().map(Some).collect();
        for part in parts {
            if let Part::Edge(edge) = *part {
                edges[edge] = None;
            }
        }
        remove_edges_at_vertices(&mut edges, parts);

        // Keep each vertex that had no edge, or still has one.
        let mut keep = vec![true; self.vertices.len()];
        for &(v1, v2) in &self.edges {
            (keep[v1], keep[v2]) = (false, false);
        }
        for &(v1, v2) in edges.iter().flatten() {
            (keep[v1], keep[v2]) = (true, true);
        }
        let mut new_index = Vec::with_capacity(keep.len());
        for (index, vertex) in std::mem::take(&mut self.vertices).into_iter().enumerate() {
            new_index.push(self.vertices.len());
            if keep[index] && !parts.contains(&Part::Vertex(index)) {
                self.vertices.push(vertex);
            }
        }
        self.edges = edges.iter().flatten().map(|&(a, b)| (new_index[a], new_index[b])).collect();
    }
}

/// Sets to `None` each edge at a vertex in `parts`. Where there are just two, one edge takes the
/// place of both.
fn remove_edges_at_vertices(edges: &mut [Option<(usize, usize)>], parts: &BTreeSet<Part>) {
    let mut joined: HashSet<_> =
        edges.iter().flatten().flat_map(|&(a, b)| [(a, b), (b, a)]).collect();
    let mut edges_at: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (index, edge) in edges.iter().enumerate() {
        let Some((v1, v2)) = *edge else { continue };
        for vertex in [v1, v2] {
            if parts.contains(&Part::Vertex(vertex)) {
                edges_at.entry(vertex).or_default().push(index);
            }
        }
    }
    while let Some((vertex, mut indexes)) = edges_at.pop_first() {
        indexes.sort_unstable();
        let taken: Vec<_> = indexes.iter().filter_map(|&i| Some((i, edges[i].take()?))).collect();
        let [(first, (v1, v2)), (_, (w1, w2))] = taken[..] else { continue };
        let beyond = if w1 == vertex { w2 } else { w1 };
        // Give the bypass the lower-numbered edge's place and direction, since a ring takes its own from that edge.
        let (from, to) = if v1 == vertex { (beyond, v2) } else { (v1, beyond) };
        if from != to && joined.insert((from, to)) && joined.insert((to, from)) {
            edges[first] = Some((from, to));
            edges_at.entry(beyond).and_modify(|indexes| indexes.push(first));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::test_shapes::square;

    fn without(shape: &Shape, parts: &[Part]) -> Shape {
        let mut builder = ShapeBuilder::new(shape);
        builder.remove(&parts.iter().copied().collect());
        builder.build().unwrap()
    }

    #[test]
    fn a_ring_stays_closed_until_it_is_down_to_one_edge() {
        let square = square("square", 0.0);
        assert_eq!(without(&square, &[Part::Vertex(1)]).edges(), [(0, 1), (1, 2), (2, 0)]);
        assert_eq!(without(&square, &[Part::Vertex(1), Part::Vertex(2)]).edges(), [(1, 0)]);
    }

    #[test]
    fn a_vertex_goes_with_its_last_edge_but_a_dot_stays() {
        let vertices = [(0.0, 0.0), (1.0, 0.0), (2.0, 0.0), (9.0, 9.0)];
        let shape = Shape::new("line and dot", vertices, [(0, 1), (1, 2)]).unwrap();
        let rest = without(&shape, &[Part::Edge(0)]);
        assert_eq!((rest.vertices(), rest.edges()), (&shape.vertices()[1..], &[(0, 1)][..]));
    }
}
