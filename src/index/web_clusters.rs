//! Which of a web's vertices are joined on one side of a scanline, for every scanline at once.
//!
//! A *cluster* is a set of vertices that web edges join without crossing the scanline. Knowing the
//! clusters, a test of a web has only the edges that do cross to look at.

use crate::geometry::is_left_of_scanline;
use crate::graph::{Graph, Part};

/// The clusters of a graph's webs, on each side of any scanline.
#[derive(Debug)]
pub(super) struct Clusters {
    /// An edge is wholly on the left once the scanline has passed its right end.
    left: LinkForest,
    /// An edge is wholly on the right until the scanline reaches its left end.
    right: LinkForest,
}

/// A union-find that remembers at which x each link was made, so that it can answer for any x.
#[derive(Debug)]
struct LinkForest(Vec<ClusterLink>);

/// A vertex's link to its parent. A root is its own parent.
#[derive(Clone, Copy, Debug)]
struct ClusterLink {
    parent: usize,
    x: f64,
}

impl Clusters {
    /// Sorts the edges of the graph's webs, and records their clusters for every scanline.
    pub fn new(graph: &Graph) -> Self {
        let web_edges = (0..graph.edges().len()).filter(|&edge| graph.pieces()[edge].is_web());
        let rightward = |edge: usize| graph.segment(Part::Edge(edge)).rightward();

        let mut by_right_end: Vec<_> =
            web_edges.clone().map(|edge| (rightward(edge).v2.x, edge)).collect();
        by_right_end.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let mut by_left_end: Vec<_> = web_edges.map(|edge| (rightward(edge).v1.x, edge)).collect();
        by_left_end.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));

        Self {
            left: LinkForest::new(graph, by_right_end),
            right: LinkForest::new(graph, by_left_end),
        }
    }

    /// The vertex that stands for the cluster of `vertex`, at the scanline `scan_x`.
    pub fn cluster_of(&self, graph: &Graph, vertex: usize, scan_x: f64) -> usize {
        if is_left_of_scanline(graph.vertices()[vertex].x, scan_x) {
            self.left.root(vertex, |x| is_left_of_scanline(x, scan_x))
        } else {
            self.right.root(vertex, |x| !is_left_of_scanline(x, scan_x))
        }
    }
}

impl LinkForest {
    /// Joins the ends of each of `edges` in turn, noting the x that comes with it.
    fn new(graph: &Graph, edges: Vec<(f64, usize)>) -> Self {
        let count = graph.vertices().len();
        let mut forest =
            Self((0..count).map(|vertex| ClusterLink { parent: vertex, x: 0.0 }).collect());
        let mut ranks = vec![0_u8; count];
        for (x, edge) in edges {
            let (v1, v2) = graph.edges()[edge];
            let [a, b] = [v1, v2].map(|end| forest.root(end, |_| true));
            if a != b {
                let (child, parent) = if ranks[a] <= ranks[b] { (a, b) } else { (b, a) };
                forest.0[child] = ClusterLink { parent, x };
                ranks[parent] = ranks[parent].max(ranks[child] + 1);
            }
        }
        forest
    }

    /// The root of `vertex`, following only the links whose x passes `is_linked`.
    fn root(&self, mut vertex: usize, is_linked: impl Fn(f64) -> bool) -> usize {
        loop {
            let ClusterLink { parent, x } = self.0[vertex];
            if parent == vertex || !is_linked(x) {
                return vertex;
            }
            vertex = parent;
        }
    }
}
