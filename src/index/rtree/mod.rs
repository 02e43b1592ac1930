//! An R-tree: a tree of boxes to which items can be added, and from which they can be removed.
//!
//! Each node holds the boxes of up to 8 children. The children of a leaf are items, and every leaf is
//! at the same depth. This file builds and searches the tree, and `editing` changes it.

mod editing;
mod node;

use smallvec::SmallVec;

use super::block::FAN_OUT;
use super::bounds_f32::BoundsF32;
use super::spatial_order::SpatialOrder;
use crate::geometry::{Bounds, Point};
use node::{Entry, Node};

/// An R-tree whose items are small whole numbers.
#[derive(Clone, Debug)]
pub(super) struct RTree {
    nodes: Vec<Node>,
    root: u32,
    /// The root's level. Leaves are at level 0.
    height: usize,
    /// The places in `nodes` that are not in use.
    free: Vec<u32>,
    /// For each item, the leaf that holds it, or [`NOWHERE`].
    leaf_of: Vec<u32>,
}

/// The leaf of an item that is not in the tree.
const NOWHERE: u32 = u32::MAX;

impl RTree {
    /// A tree of the items 0, 1, 2 and so on, which have these `boxes`. It leaves out any that is empty.
    pub fn new(boxes: impl Iterator<Item = BoundsF32>) -> Self {
        let all = (0..).zip(boxes).map(|(child, bounds)| Entry { child, bounds });
        let all: Vec<_> = all.filter(|entry| entry.bounds != BoundsF32::EMPTY).collect();
        let order = SpatialOrder::new(all.iter().map(|entry| entry.bounds.to_f64().centre()));
        let mut entries: Vec<_> = order.item_at.iter().map(|&index| all[index as usize]).collect();

        let nodes = Vec::with_capacity(entries.len() / (FAN_OUT - 1) + 2);
        let mut tree = Self { nodes, root: 0, height: 0, free: Vec::new(), leaf_of: Vec::new() };
        while entries.len() > FAN_OUT {
            let level = tree.height;
            entries = entries.chunks(FAN_OUT).map(|chunk| tree.add_node(level, chunk)).collect();
            tree.height += 1;
        }
        tree.root = tree.add_node(tree.height, &entries).child;
        tree
    }

    /// Makes a node at `level` that holds `entries`, and returns the entry for it in its parent.
    fn add_node(&mut self, level: usize, entries: &[Entry]) -> Entry {
        let node = self.free.pop().unwrap_or_else(|| {
            self.nodes.push(Node::EMPTY);
            self.nodes.len() as u32 - 1
        });
        for &entry in entries {
            self.attach(node, level, entry);
        }
        Entry { child: node, bounds: self.node(node).boxes.union() }
    }

    /// Puts `entry` in a `node` at `level` that has room, and records where its child now is.
    fn attach(&mut self, node: u32, level: usize, entry: Entry) {
        self.node_mut(node).push(entry);
        if level > 0 {
            self.node_mut(entry.child).parent = node;
            return;
        }
        let item = entry.child as usize;
        if item >= self.leaf_of.len() {
            self.leaf_of.resize(item + 1, NOWHERE);
        }
        self.leaf_of[item] = node;
    }

    #[inline]
    fn node(&self, node_index: u32) -> &Node {
        &self.nodes[node_index as usize]
    }

    #[inline]
    fn node_mut(&mut self, node_index: u32) -> &mut Node {
        &mut self.nodes[node_index as usize]
    }

    /// Calls `visit` with each item whose box overlaps `window`, in no order.
    #[inline]
    pub fn search(&self, window: BoundsF32, mut visit: impl FnMut(u32)) {
        self.walk(window, |_, item| {
            if let Some(item) = item {
                visit(item);
            }
            true
        });
    }

    /// Calls `visit` with each box that overlaps `window`, and with its item if it is an item's box.
    ///
    /// It goes down into a box only if `visit` returns true for it.
    #[inline]
    pub fn walk(&self, window: BoundsF32, mut visit: impl FnMut(BoundsF32, Option<u32>) -> bool) {
        let mut to_visit = SmallVec::<[(u32, u32); 64]>::new();
        let (mut node_index, mut level) = (self.root, self.height as u32);
        loop {
            let node = self.node(node_index);
            for slot in node.boxes.overlapping(window) {
                let Entry { child, bounds } = node.entry(slot);
                if level == 0 {
                    visit(bounds, Some(child));
                } else if visit(bounds, None) {
                    to_visit.push((child, level - 1));
                }
            }
            let Some(next) = to_visit.pop() else { return };
            (node_index, level) = next;
        }
    }
}

impl RTree {
    /// A nearest-neighbour search: calls `visit` with the items in `window`, nearer boxes first.
    ///
    /// `visit` returns the least squared distance so far, and the search skips the boxes beyond it.
    pub fn search_outward(&self, p: Point, window: Bounds, mut visit: impl FnMut(u32) -> f64) {
        let window = BoundsF32::query(window);
        self.search_node_outward(self.root, self.height, p, window, f64::INFINITY, &mut visit);
    }

    /// [`Self::search_outward`] from one node down. Returns the new squared limit.
    fn search_node_outward(
        &self,
        node_index: u32,
        level: usize,
        p: Point,
        window: BoundsF32,
        limit: f64,
        visit: &mut impl FnMut(u32) -> f64,
    ) -> f64 {
        let node = self.node(node_index);
        node.boxes.visit_outward(p, window, limit, |slot, limit| {
            let child = node.entry(slot).child;
            if level == 0 {
                visit(child)
            } else {
                self.search_node_outward(child, level - 1, p, window, limit, visit)
            }
        })
    }
}
