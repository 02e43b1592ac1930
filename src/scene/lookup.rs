//! What the index asks of a shape.

use std::ops::Range;

use super::clusters::Clusters;
use super::shape::{Graph, PartTree};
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

    /// From the start of the first of `items` to the end of the last, if they are one chain.
    #[inline]
    pub(crate) fn chord(&self, items: Range<usize>) -> Option<Segment> {
        let Graph { edges, chains, .. } = &*self.graph;
        let is_chain = chains.get(items.end - 1)?[0] as usize <= items.start;
        is_chain.then(|| {
            Segment::new(self.vertices[edges[items.start].0], self.vertices[edges[items.end - 1].1])
        })
    }

    /// The chains at the two ends of `items`, if all between are whole rings or have no winding.
    #[inline]
    pub(crate) fn open_ends(&self, items: Range<usize>) -> Option<[Range<usize>; 2]> {
        let end_of_first = self.graph.chains.get(items.start)?[1] as usize + 1;
        let start_of_last = self.graph.chains.get(items.end - 1)?[0] as usize;
        match end_of_first >= items.end {
            true => Some([items, 0..0]),
            false => self
                .graph
                .has_whole_rings
                .then_some([items.start..end_of_first, start_of_last..items.end]),
        }
    }

    /// The parts that may be in `region`, in order.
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
            count += if is_settled { node.items.len() } else { 0 };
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
