//! Whether a web holds P: whether any of its loops winds round it.
//!
//! Think of each vertex as being on a floor of a building. Crossing the scanline rightward below P
//! goes up one floor, and every other edge is level. A loop winds round P just when it comes back
//! on another floor, so the web holds P just when its vertices cannot all be given a floor.
//!
//! Vertices that are joined without crossing the scanline are on one floor wherever P is, so each
//! such *cluster* is treated as one vertex.

use std::collections::{BTreeMap, HashMap};

use super::union_find::OffsetUnionFind;
use super::{Graph, Part, Piece};

/// The webs that one scanline crosses, by id, each reduced to the edges that cross.
#[derive(Default)]
pub(crate) struct CrossedWebs(BTreeMap<u32, Vec<CrossingEdge>>);

/// An edge of a web that has a red point, and the clusters that it joins.
struct CrossingEdge {
    /// The red point's index in the list that the webs were made from.
    point: usize,
    left: usize,
    right: usize,
}

impl CrossedWebs {
    /// The webs with edges among `crossed`. It finds the clusters by looking at every edge.
    pub fn new(graph: &Graph, crossed: &[usize]) -> Self {
        if !crossed.iter().any(|&edge| graph.pieces()[edge].is_web()) {
            return Self::default();
        }
        let mut is_crossed = vec![false; graph.edges().len()];
        for &edge in crossed {
            is_crossed[edge] = true;
        }
        let mut clusters = OffsetUnionFind::new(graph.vertices().len());
        for (edge, &(v1, v2)) in graph.edges().iter().enumerate() {
            if graph.pieces()[edge].is_web() && !is_crossed[edge] {
                clusters.join(v1, v2, 0);
            }
        }
        Self::with_clusters(graph, crossed, |vertex| clusters.find(vertex).0)
    }

    /// The webs with edges among `crossed`, given a function that names each vertex's cluster.
    pub fn with_clusters(
        graph: &Graph,
        crossed: &[usize],
        mut cluster_of: impl FnMut(usize) -> usize,
    ) -> Self {
        // Group the crossings by web, and number each web's clusters from 0, so that its union-find can be small.
        let mut webs: BTreeMap<u32, (HashMap<usize, usize>, Vec<CrossingEdge>)> = BTreeMap::new();
        for (point, &edge) in crossed.iter().enumerate() {
            let Piece::Web { id } = graph.pieces()[edge] else { continue };
            let (numbers, edges) = webs.entry(id).or_default();
            let (v1, v2) = graph.edges()[edge];
            let runs_rightward = graph.segment(Part::Edge(edge)).runs_rightward();
            let ends = if runs_rightward { [v1, v2] } else { [v2, v1] };
            let [left, right] = ends.map(|vertex| {
                let unused = numbers.len();
                *numbers.entry(cluster_of(vertex)).or_insert(unused)
            });
            edges.push(CrossingEdge { point, left, right });
        }
        Self(webs.into_iter().map(|(id, (_, edges))| (id, edges)).collect())
    }

    /// How many of the webs hold a point. `is_below` says which red points are below that point.
    pub fn count_holding(&self, is_below: impl Fn(usize) -> bool) -> i64 {
        self.0.values().map(|edges| i64::from(holds(edges, &is_below))).sum()
    }

    /// For each of `count` red points, whether it is on a web that holds the points just above it.
    ///
    /// The webs must have been made from red points in sorted order.
    pub fn holding_above_each(&self, count: usize) -> Vec<bool> {
        let mut is_holding = vec![false; count];
        for edges in self.0.values() {
            let mut floors = OffsetUnionFind::new(2 * edges.len());
            mark_holding(edges, &mut floors, &mut is_holding);
        }
        is_holding
    }
}

/// Marks each of `edges` whose web holds the points just above its red point.
///
/// The web's other edges must be in `floors` already: the lower ones rising, and the higher level.
/// Above any red point in one half of `edges`, the other half is all below or all above, so it is
/// joined once for them all. That takes n log n joins, where a test for each red point would take n².
fn mark_holding(edges: &[CrossingEdge], floors: &mut OffsetUnionFind, is_holding: &mut [bool]) {
    let checkpoint = floors.checkpoint();
    if let [edge] = edges {
        is_holding[edge.point] = !floors.join(edge.left, edge.right, 1);
        return floors.roll_back(checkpoint);
    }
    let (lower, upper) = edges.split_at(edges.len() / 2);
    for (half, others, rise) in [(lower, upper, 0), (upper, lower, 1)] {
        if others.iter().all(|edge| floors.join(edge.left, edge.right, rise)) {
            mark_holding(half, floors, is_holding);
        } else {
            for edge in half {
                is_holding[edge.point] = true;
            }
        }
        floors.roll_back(checkpoint);
    }
}

/// Whether the web with these crossing `edges` holds a point: whether its floors contradict.
fn holds(edges: &[CrossingEdge], is_below: impl Fn(usize) -> bool) -> bool {
    let mut floors = OffsetUnionFind::new(2 * edges.len());
    !edges.iter().all(|edge| floors.join(edge.left, edge.right, is_below(edge.point).into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halving_agrees_with_a_test_at_each_red_point() {
        let mut random = fastrand::Rng::with_seed(9);
        let mut held_and_not = [0, 0];
        for _ in 0..2000 {
            let count = random.usize(1..24);
            // Give the clusters on the left even numbers, and those on the right odd ones.
            let mut cluster = || 2 * random.usize(..count);
            let edges = (0..count).map(|point| CrossingEdge {
                point,
                left: cluster(),
                right: cluster() + 1,
            });
            let webs = CrossedWebs(BTreeMap::from([(0, edges.collect())]));
            for (last, is_held) in webs.holding_above_each(count).into_iter().enumerate() {
                assert_eq!(i64::from(is_held), webs.count_holding(|point| point <= last));
                held_and_not[usize::from(is_held)] += 1;
            }
        }
        assert!(held_and_not.iter().all(|&count| count > 3000), "{held_and_not:?}");
    }
}
