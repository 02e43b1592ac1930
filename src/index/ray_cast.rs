//! Point in polygon for one shape, by casting a ray down from P through its BVH.

use std::ops::Range;

use super::IndexedGraph;
use crate::geometry::{Bounds, Point, Segment};
use crate::graph::{Fill, PartIndex, WindingCount};

/// The result of casting a ray down from P through one shape.
struct RayCast {
    count: WindingCount,
    /// Whether P is exactly on an edge or a lone vertex.
    is_on_boundary: bool,
}

impl IndexedGraph {
    /// How the rings and webs surround `p`. An edge that `p` is on is not counted.
    pub fn winding_at(&self, p: Point) -> WindingCount {
        self.cast_ray_down(p, |_| {}).count
    }

    /// Whether `p` is strictly inside under the rule `fill`. False on the boundary.
    #[inline]
    pub(super) fn contains(&self, p: Point, fill: Fill, observe: impl FnMut(PartIndex)) -> bool {
        if !self.graph.can_have_inside(fill) || !self.bvh.bounds().to_f64().contains(p) {
            return false;
        }
        let RayCast { count, is_on_boundary } = self.cast_ray_down(p, observe);
        !is_on_boundary && count.is_inside(fill)
    }

    /// Adds up the edges below `p`. `observe` is told of each part that is looked at.
    fn cast_ray_down(&self, p: Point, mut observe: impl FnMut(PartIndex)) -> RayCast {
        let (mut winding, mut is_on_boundary) = (0, false);
        self.bvh.walk(Bounds::ray_down_from(p), |node| {
            if node.slots.len() > 1
                && node.bounds.max.y < p.y
                && let Some(of_node) = self.winding_from_chain_ends(node.slots.clone(), p.x)
            {
                winding += of_node;
                return false;
            }
            if node.is_leaf {
                for item in self.bvh.items(node.slots) {
                    observe(PartIndex(item));
                    match self.graph.segment_at(PartIndex(item)).winding_round(p) {
                        Some(0) => {}
                        Some(of_edge) => winding += self.graph.pieces()[item].direction() * of_edge,
                        None => is_on_boundary = true,
                    }
                }
            }
            true
        });
        let webs = if self.graph.has_webs() { self.count_webs_holding(p, observe) } else { 0 };
        RayCast { count: WindingCount { winding, webs }, is_on_boundary }
    }

    /// The winding of the edges in the BVH's `slots`, which must be wholly below P, at P's `x`.
    ///
    /// It looks only at the chains at the two ends, since a whole ring between them adds up to 0.
    /// It is `None` if the edges are not listed in a way that allows that.
    #[inline]
    fn winding_from_chain_ends(&self, slots: Range<usize>, x: f64) -> Option<i64> {
        let (first, last) = (self.chain_at(slots.start)?, self.chain_at(slots.end - 1)?);
        let winding = |edges: Range<usize>| {
            let direction = self.graph.pieces()[edges.start].direction();
            direction * self.chord(edges).crossing_direction(x)
        };
        if first == last {
            Some(winding(slots))
        } else if self.graph.chains().has_whole_rings() {
            Some(winding(slots.start..first.end) + winding(last.start..slots.end))
        } else {
            None
        }
    }

    /// The chain that contains the edge in the BVH's `slot`.
    ///
    /// It is `None` for a lone vertex, or if the BVH reordered the edges.
    #[inline]
    fn chain_at(&self, slot: usize) -> Option<Range<usize>> {
        if self.bvh.is_reordered() { None } else { self.graph.chains().containing(slot) }
    }

    /// The segment from the start of the first of `edges` to the end of the last.
    #[inline]
    pub(super) fn chord(&self, edges: Range<usize>) -> Segment {
        let first = self.graph.segment_at(PartIndex(edges.start));
        let last = self.graph.segment_at(PartIndex(edges.end - 1));
        Segment::new(first.v1, last.v2)
    }

    /// How many webs have a loop that goes round `p`.
    fn count_webs_holding(&self, p: Point, mut observe: impl FnMut(PartIndex)) -> i64 {
        let (mut edges, mut is_below) = (Vec::new(), Vec::new());
        for (edge, crossing) in self.crossings(p.x) {
            observe(PartIndex(edge));
            edges.push(edge);
            is_below.push(crossing.compare_to_height(p.y).is_lt());
        }
        self.crossed_webs(&edges, p.x).count_holding(|point| is_below[point])
    }
}
