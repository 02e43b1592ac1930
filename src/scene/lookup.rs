//! What the index asks of a shape.

use std::ops::Range;

use super::clusters::Clusters;
use super::shape::PartTree;
use super::{Fill, Part, Shape};
use crate::geometry::{Bounds, Segment};

impl Shape {
    #[inline]
    pub(crate) fn tree(&self) -> &PartTree {
        &self.tree
    }

    /// The part that the tree knows as `item`, and where it lies.
    #[inline]
    pub(crate) fn item(&self, item: usize) -> (Part, Segment) {
        self.graph.item(&self.vertices, item)
    }

    pub(crate) fn part_count(&self) -> usize {
        self.tree.item_count()
    }

    /// The item after the chain that `item` is in. A lone vertex is a chain by itself.
    pub(super) fn end_of_chain(&self, item: usize) -> Option<usize> {
        let last = self.graph.chains.get(item).map_or(item, |chain| chain[1] as usize);
        (item < self.part_count()).then_some(last + 1)
    }

    /// From the start of the first edge at the tree's `places` to the end of the last, if they are one chain.
    #[inline]
    pub(crate) fn chord(&self, places: Range<usize>) -> Option<Segment> {
        let (Range { start, end }, edges) = (places, self.edges());
        let is_chain = self.chain_at(end - 1)?.start <= start;
        is_chain
            .then(|| Segment::new(self.vertices[edges[start].0], self.vertices[edges[end - 1].1]))
    }

    /// The chains at the two ends of `places`, if all between are whole rings or have no winding.
    #[inline]
    pub(crate) fn open_ends(&self, places: Range<usize>) -> Option<[Range<usize>; 2]> {
        let (first, last) = (self.chain_at(places.start)?, self.chain_at(places.end - 1)?);
        if first == last {
            return Some([places, 0..0]);
        }
        self.graph.has_whole_rings.then_some([places.start..first.end, last.start..places.end])
    }

    /// A tree that has sorted its edges has parted the chains.
    #[inline]
    fn chain_at(&self, place: usize) -> Option<Range<usize>> {
        let [first, last] = *self.graph.chains.get(place).filter(|_| !self.tree.is_sorted())?;
        Some(first as usize..last as usize + 1)
    }

    /// The parts that may be in `region`.
    pub(crate) fn parts_near(&self, region: Bounds) -> Vec<Part> {
        let mut parts = Vec::new();
        self.tree.search(region, |item| parts.push(self.item(item).0));
        parts
    }

    /// How many those are, found without listing them.
    pub(crate) fn count_near(&self, region: Bounds) -> usize {
        let mut count = 0;
        self.tree.walk(region, |node| {
            let is_settled = node.is_leaf
                || region.contains(node.bounds.min) && region.contains(node.bounds.max);
            count += if is_settled { node.places.len() } else { 0 };
            !is_settled
        });
        count
    }

    #[inline]
    pub(crate) fn has_loops(&self) -> bool {
        self.graph.has_loops
    }

    #[inline]
    pub(crate) fn can_have_inside(&self) -> bool {
        self.has_loops() && self.fill != Fill::Hollow
    }

    #[inline]
    pub(crate) fn has_webs(&self) -> bool {
        self.graph.has_webs
    }

    /// Whether the next question about its inside would have to sort a great many edges first.
    pub(crate) fn is_slow_to_ask(&self) -> bool {
        self.has_webs() && self.clusters.peek().is_none() && self.part_count() > 50_000
    }

    pub(crate) fn clusters(&self) -> &Clusters {
        self.clusters.get(|| Clusters::new(self))
    }
}
