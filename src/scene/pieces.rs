//! Splits a shape into loose edges, rings and webs: its graph's biconnected components.

use crate::geometry::Segment;

/// What an edge is a part of. A piece is known by its lowest-numbered edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    /// No loop runs through the edge, so it encloses nothing.
    Loose,
    /// Just one loop does. `backward` is whether the loop takes this edge from v₂ to v₁.
    Ring { id: u32, backward: bool },
    /// Several loops do.
    Web { id: u32 },
}

impl Piece {
    /// +1 if the piece is a ring that runs rightward along `segment`, −1 if leftward, or else 0.
    #[inline]
    pub fn winding_along(self, segment: Segment) -> i64 {
        if segment.runs_rightward() { self.sense() } else { -self.sense() }
    }

    /// +1 if the piece is a ring that takes the edge from v₁ to v₂, −1 if the other way, or else 0.
    #[inline]
    pub fn sense(self) -> i64 {
        let Self::Ring { backward, .. } = self else { return 0 };
        if backward { -1 } else { 1 }
    }
}

/// An edge, as the search walked it.
#[derive(Clone, Copy)]
struct Step {
    edge: usize,
    backward: bool,
    closes_a_loop: bool,
}

/// A vertex on the search's present path.
struct Visit {
    vertex: usize,
    /// The least depth that an edge from this vertex, or from one beneath it, leads back to.
    reach: usize,
    /// How many steps were pending before the one that led here.
    steps_before: usize,
}

/// The piece of each edge, by Hopcroft and Tarjan's depth-first search.
///
/// The path is kept in a `Vec`, since a long outline would overflow the call stack.
pub(super) fn find_pieces(vertex_count: usize, edges: &[(usize, usize)]) -> Vec<Piece> {
    let mut pieces = vec![Piece::Loose; edges.len()];
    let mut unwalked = Unwalked::new(vertex_count, edges);
    let mut depths: Vec<Option<usize>> = vec![None; vertex_count];
    let mut path: Vec<Visit> = Vec::new();
    let mut steps: Vec<Step> = Vec::new();

    for root in 0..vertex_count {
        if depths[root].is_none() {
            depths[root] = Some(0);
            path.push(Visit { vertex: root, reach: 0, steps_before: 0 });
        }
        while let Some(mut here) = path.pop() {
            let depth = path.len();
            if let Some(edge) = unwalked.take_one_from(here.vertex) {
                let (v1, v2) = edges[edge];
                let backward = v1 != here.vertex;
                let next = if backward { v1 } else { v2 };
                let seen_at = depths[next];
                let steps_before = steps.len();
                steps.push(Step { edge, backward, closes_a_loop: seen_at.is_some() });
                here.reach = here.reach.min(seen_at.unwrap_or(depth));
                path.push(here);
                if seen_at.is_none() {
                    depths[next] = Some(depth + 1);
                    path.push(Visit { vertex: next, reach: depth + 1, steps_before });
                }
            } else if let Some(parent) = path.last_mut() {
                parent.reach = parent.reach.min(here.reach);
                // No loop from here gets past the parent, so the steps since then are one piece.
                if here.reach + 1 >= depth {
                    classify(&steps[here.steps_before..], &mut pieces);
                    steps.truncate(here.steps_before);
                }
            }
        }
    }
    pieces
}

fn classify(steps: &[Step], pieces: &mut [Piece]) {
    let Some(lowest) = steps.iter().min_by_key(|step| step.edge) else { return };
    let id = lowest.edge as u32;
    let loops = steps.iter().filter(|step| step.closes_a_loop).count();
    for step in steps {
        pieces[step.edge] = match loops {
            0 => Piece::Loose,
            // The search goes once round a ring, so its steps all point the same way round.
            1 => Piece::Ring { id, backward: step.backward != lowest.backward },
            _ => Piece::Web { id },
        };
    }
}

/// The edges at each vertex that the search has yet to walk, as linked lists.
struct Unwalked {
    /// For each vertex, the head of its list. End `2 * edge` is at v₁, and the next is at v₂.
    first_end: Vec<Option<usize>>,
    next_end: Vec<Option<usize>>,
    walked: Vec<bool>,
}

impl Unwalked {
    fn new(vertex_count: usize, edges: &[(usize, usize)]) -> Self {
        let mut first_end = vec![None; vertex_count];
        let ends = edges.iter().flat_map(|&(v1, v2)| [v1, v2]).enumerate();
        let next_end = ends.map(|(end, vertex)| first_end[vertex].replace(end)).collect();
        // An edge from a vertex to itself is loose, so it is never walked.
        let walked = edges.iter().map(|(v1, v2)| v1 == v2).collect();
        Self { first_end, next_end, walked }
    }

    fn take_one_from(&mut self, vertex: usize) -> Option<usize> {
        loop {
            let end = self.first_end[vertex]?;
            self.first_end[vertex] = self.next_end[end];
            if !std::mem::replace(&mut self.walked[end / 2], true) {
                return Some(end / 2);
            }
        }
    }
}
