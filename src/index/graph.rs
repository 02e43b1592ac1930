//! One shape's graph with its index, and the queries about its parts.

use std::sync::{Arc, OnceLock};

use super::bvh::Bvh;
use super::web_clusters::Clusters;
use crate::geometry::{Bounds, Closest, Crossing, Distance, Point, Reach};
use crate::graph::{CrossedWebs, Graph, Part, PartIndex};

/// A [`Graph`] together with the index of its parts. Clones share both.
#[derive(Clone, Debug)]
pub(crate) struct IndexedGraph {
    pub(super) graph: Graph,
    /// Its items are [`PartIndex`]es.
    pub(super) bvh: Bvh,
    /// Built when it is first needed, and only for a graph that has webs.
    pub(super) clusters: OnceLock<Arc<Clusters>>,
}

/// The bounding box of the part that the BVH knows as `item`.
#[inline]
pub(super) fn part_bounds(graph: &Graph, item: usize) -> Bounds {
    graph.segment_at(PartIndex(item)).bounds()
}

impl IndexedGraph {
    /// Indexes `graph`, by building the BVH over its edges and lone vertices.
    pub fn new(graph: Graph) -> Self {
        let bvh = Bvh::new(graph.part_count(), |item| part_bounds(&graph, item));
        Self { graph, bvh, clusters: OnceLock::new() }
    }

    #[inline]
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// A box round all of the parts, perhaps a little too large. An empty graph has none.
    pub fn bounds(&self) -> Option<Bounds> {
        (self.graph.part_count() > 0).then(|| self.bvh.bounds().to_f64())
    }

    /// Calls `visit` with each part whose box overlaps `window`, and with some that are close by.
    pub fn visit_parts_in(&self, window: Bounds, mut visit: impl FnMut(Part)) {
        self.bvh.search(window, |item| visit(self.graph.part(PartIndex(item))));
    }

    /// The edge or lone vertex that is nearest to `p`; of equals, the first.
    ///
    /// There is none in an empty graph, or for a point that is not finite.
    pub fn nearest_part(&self, p: Point) -> Option<(Part, Distance)> {
        if !p.is_finite() {
            return None;
        }
        let (part, distance) =
            self.nearest_part_in_reach(p, Reach::of_click(0.0, f64::INFINITY), |_| {})?;
        Some((self.graph.part(part), distance))
    }

    /// The nearest of the parts that are within `reach` of `p`.
    ///
    /// `observe` is told of each part that is looked at.
    #[inline]
    pub(super) fn nearest_part_in_reach(
        &self,
        p: Point,
        reach: Reach,
        mut observe: impl FnMut(PartIndex),
    ) -> Option<(PartIndex, Distance)> {
        let window = Bounds::in_reach(p, reach.upper_bound());
        let (mut closest, mut limit) = (Closest::default(), f64::INFINITY);
        self.bvh.search_outward(p, window, |item| {
            let part = PartIndex(item);
            observe(part);
            let segment = self.graph.segment_at(part);
            let bounds = segment.bounds();
            if bounds.overlaps(window)
                && bounds.squared_distance_lower_bound(p) <= limit
                && let distance = Distance::new(segment, p)
                && distance.is_in_reach(reach)
            {
                closest.offer(part, distance);
                limit = closest.squared_limit();
            }
            limit
        });
        closest.winner()
    }

    /// Each edge that crosses the scanline at `x`, in order of index, with its red point.
    pub fn crossings(&self, x: f64) -> Vec<(usize, Crossing)> {
        let mut crossings = Vec::new();
        self.visit_parts_in(Bounds::scanline(x), |part| {
            if let Part::Edge(edge) = part
                && let Some(crossing) = Crossing::new(self.graph.segment(part), x)
            {
                crossings.push((edge, crossing));
            }
        });
        crossings.sort_unstable_by_key(|&(edge, _)| edge);
        crossings
    }

    /// The webs that the scanline at `x` crosses, given all of the edges that cross it.
    pub fn crossed_webs(&self, crossed: &[usize], x: f64) -> CrossedWebs {
        let Some(clusters) = self.clusters() else { return CrossedWebs::default() };
        let cluster_of = |vertex| clusters.cluster_of(&self.graph, vertex, x);
        CrossedWebs::with_clusters(&self.graph, crossed, cluster_of)
    }

    /// The clusters of the graph's webs, if it has any. The first call builds them.
    pub(super) fn clusters(&self) -> Option<&Clusters> {
        if !self.graph.has_webs() {
            return None;
        }
        Some(self.clusters.get_or_init(|| Arc::new(Clusters::new(&self.graph))))
    }
}

/// The index follows from the graph.
impl PartialEq for IndexedGraph {
    fn eq(&self, other: &Self) -> bool {
        self.graph == other.graph
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_in_line_with_vertices_is_no_reason_to_look_at_every_edge() {
        let corner = |step: i32| Point::new(f64::from(step / 2), f64::from((step + 1) / 2));
        let edges = (1..4000).map(|next| (next - 1, next)).collect();
        let stairs = IndexedGraph::new(Graph::new((0..4000).map(corner).collect(), edges));
        let graph = stairs.graph();
        for p in [(1000.0, 990.0), (1000.0, 1000.5), (2005.0, 2000.0), (-5.0, 1.0)].map(Point::from)
        {
            let mut looked_at = 0;
            let nearest =
                stairs.nearest_part_in_reach(p, Reach::of_click(0.0, f64::INFINITY), |_| {
                    looked_at += 1
                });
            let distance = |part| Distance::new(graph.segment(part), p);
            let right = graph.parts().min_by(|&a, &b| distance(a).compare(&distance(b)));
            assert_eq!(nearest.map(|(part, _)| graph.part(part)), right);
            assert!(looked_at <= 64, "{p:?}: {looked_at}");
        }
    }
}
