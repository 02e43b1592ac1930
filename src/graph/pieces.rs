//! Splits a graph into its biconnected components: loose edges, rings and webs.

/// The biconnected component that an edge is in. Its `id` is its lowest-numbered edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    /// No loop runs through the edge, so it encloses nothing.
    Loose,
    /// Just one loop runs through it. `backward` is whether the loop takes it from v₂ to v₁.
    Ring { id: u32, backward: bool },
    /// Several loops run through it.
    Web { id: u32 },
}

impl Piece {
    /// +1 if the piece is a ring that takes the edge from v₁ to v₂, −1 if the other way, or else 0.
    #[inline]
    pub fn direction(self) -> i64 {
        let Self::Ring { backward, .. } = self else { return 0 };
        if backward { -1 } else { 1 }
    }

    /// Whether this piece is a web: several loops that share edges.
    pub fn is_web(self) -> bool {
        matches!(self, Self::Web { .. })
    }
}

/// An edge, and the way that the depth-first search went along it.
#[derive(Clone, Copy)]
struct WalkedEdge {
    edge: usize,
    backward: bool,
    closes_a_loop: bool,
}

/// A vertex on the search's present path.
struct Visit {
    vertex: usize,
    /// The least depth that an edge from this vertex, or from one beneath it, leads back to.
    low_link: usize,
    /// How many steps were pending before the one that led here.
    steps_before: usize,
}

/// The piece of each edge, by Hopcroft and Tarjan's depth-first search.
///
/// The path is kept in a `Vec`, since a long outline would overflow the call stack.
pub(super) fn find_pieces(vertex_count: usize, edges: &[(usize, usize)]) -> Vec<Piece> {
    let mut pieces = vec![Piece::Loose; edges.len()];
    let mut unwalked = UnwalkedEdges::new(vertex_count, edges);
    let mut depths: Vec<Option<usize>> = vec![None; vertex_count];
    let mut path: Vec<Visit> = Vec::new();
    let mut walked: Vec<WalkedEdge> = Vec::new();

    for root in 0..vertex_count {
        if depths[root].is_none() {
            depths[root] = Some(0);
            path.push(Visit { vertex: root, low_link: 0, steps_before: 0 });
        }
        while let Some(mut here) = path.pop() {
            let depth = path.len();
            if let Some(edge) = unwalked.take_one_from(here.vertex) {
                let (v1, v2) = edges[edge];
                let backward = v1 != here.vertex;
                let next = if backward { v1 } else { v2 };
                let seen_at = depths[next];
                let steps_before = walked.len();
                walked.push(WalkedEdge { edge, backward, closes_a_loop: seen_at.is_some() });
                here.low_link = here.low_link.min(seen_at.unwrap_or(depth));
                path.push(here);
                if seen_at.is_none() {
                    depths[next] = Some(depth + 1);
                    path.push(Visit { vertex: next, low_link: depth + 1, steps_before });
                }
            } else if let Some(parent) = path.last_mut() {
                parent.low_link = parent.low_link.min(here.low_link);
                // Close off the steps since the parent as one piece, since no loop from here gets past the parent.
                if here.low_link + 1 >= depth {
                    classify(&walked[here.steps_before..], &mut pieces);
                    walked.truncate(here.steps_before);
                }
            }
        }
    }
    pieces
}

/// Records whether the `walked` edges make a loose edge, a ring or a web, by how many loops they
/// close.
fn classify(walked: &[WalkedEdge], pieces: &mut [Piece]) {
    let Some(lowest) = walked.iter().min_by_key(|step| step.edge) else { return };
    let id = lowest.edge as u32;
    let loops = walked.iter().filter(|step| step.closes_a_loop).count();
    for step in walked {
        pieces[step.edge] = match loops {
            0 => Piece::Loose,
            // Take each edge's direction from its step, since the search goes once round a ring and always one way.
            1 => Piece::Ring { id, backward: step.backward != lowest.backward },
            _ => Piece::Web { id },
        };
    }
}

/// The edges at each vertex that the search has yet to walk, as linked lists.
struct UnwalkedEdges {
    /// For each vertex, the head of its list. End `2 * edge` is at v₁, and the next is at v₂.
    first_end: Vec<Option<usize>>,
    next_end: Vec<Option<usize>>,
    walked: Vec<bool>,
}

impl UnwalkedEdges {
    /// A search of this graph that has visited nothing yet.
    fn new(vertex_count: usize, edges: &[(usize, usize)]) -> Self {
        let mut first_end = vec![None; vertex_count];
        let ends = edges.iter().flat_map(|&(v1, v2)| [v1, v2]).enumerate();
        let next_end = ends.map(|(end, vertex)| first_end[vertex].replace(end)).collect();
        // Mark each edge from a vertex to itself as walked already, since it is loose.
        let walked = edges.iter().map(|(v1, v2)| v1 == v2).collect();
        Self { first_end, next_end, walked }
    }

    /// The next unwalked edge at `vertex`, which is then marked as walked.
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
