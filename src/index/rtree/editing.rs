//! Adding to the R-tree and removing from it. Either changes only the nodes on one path to the root.

use super::node::{Entry, Node};
use super::{NOWHERE, RTree};
use crate::index::block::FAN_OUT;
use crate::index::bounds_f32::BoundsF32;

/// The fewest children that a split leaves in either half.
const MIN_AFTER_SPLIT: usize = 3;

impl RTree {
    /// Gives `item` this box, whether or not it is in the tree yet. An empty box takes it out.
    pub fn set(&mut self, item: u32, bounds: BoundsF32) {
        self.remove(item);
        if bounds != BoundsF32::EMPTY {
            let leaf =
                (0..self.height).fold(self.root, |node, _| self.node(node).best_child_for(bounds));
            self.insert(leaf, 0, Entry { child: item, bounds });
        }
    }

    /// Takes `item` out, if it is in the tree. A node goes when its last child does.
    fn remove(&mut self, item: u32) {
        let Some(leaf) = self.leaf_of.get_mut(item as usize).filter(|leaf| **leaf != NOWHERE)
        else {
            return;
        };
        let mut node = std::mem::replace(leaf, NOWHERE);
        self.node_mut(node).remove(item);
        while node != self.root && self.node(node).count() == 0 {
            let parent = self.node(node).parent;
            self.node_mut(parent).remove(node);
            self.free.push(node);
            node = parent;
        }
        self.refit_above(node);

        while self.height > 0 && self.node(self.root).count() == 1 {
            let old_root = std::mem::replace(self.node_mut(self.root), Node::EMPTY);
            self.free.push(self.root);
            self.root = old_root.entry(0).child;
            self.height -= 1;
        }
    }

    /// Adds `entry` to a `node` at `level`. A full node splits in two, and its parent takes the new half.
    fn insert(&mut self, node: u32, level: usize, entry: Entry) {
        if self.node(node).count() < FAN_OUT {
            self.attach(node, level, entry);
            return self.refit_above(node);
        }
        let full = *self.node(node);
        let entries =
            std::array::from_fn(|slot| if slot < FAN_OUT { full.entry(slot) } else { entry });
        let (entries, kept) = best_split(entries);

        *self.node_mut(node) = Node::EMPTY;
        self.node_mut(node).parent = full.parent;
        for &entry in &entries[..kept] {
            self.attach(node, level, entry);
        }
        let new_half = self.add_node(level, &entries[kept..]);
        if node == self.root {
            let old_half = Entry { child: node, bounds: self.node(node).boxes.union() };
            self.height += 1;
            self.root = self.add_node(self.height, &[old_half, new_half]).child;
        } else {
            self.refit_above(node);
            self.insert(full.parent, level + 1, new_half);
        }
    }

    /// Works out again the boxes round `node`, until it reaches one that does not change.
    fn refit_above(&mut self, mut node: u32) {
        while node != self.root {
            let (bounds, above) = (self.node(node).boxes.union(), self.node(node).parent);
            let parent = self.node_mut(above);
            let slot = parent.slot_of(node);
            if parent.boxes.get(slot) == bounds {
                return;
            }
            parent.boxes.set(slot, bounds);
            node = above;
        }
    }
}

/// The entries of an overfull node in order along x or y, and how many go in the first half.
///
/// Of all such splits, it is the one whose halves have the smallest boxes.
fn best_split(mut entries: [Entry; FAN_OUT + 1]) -> ([Entry; FAN_OUT + 1], usize) {
    let size = |half: &[Entry]| {
        half.iter()
            .fold(BoundsF32::EMPTY, |union, entry| union.union(entry.bounds))
            .half_perimeter()
    };
    let (mut best, mut least) = ((entries, MIN_AFTER_SPLIT), f32::INFINITY);
    for axis in 0..2 {
        let middle = |entry: &Entry| entry.bounds.0[axis] + entry.bounds.0[axis + 2];
        entries.sort_unstable_by(|a, b| middle(a).total_cmp(&middle(b)));
        for kept in MIN_AFTER_SPLIT..=entries.len() - MIN_AFTER_SPLIT {
            let total = size(&entries[..kept]) + size(&entries[kept..]);
            if total < least {
                (best, least) = ((entries, kept), total);
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    #[test]
    fn a_search_finds_just_what_overlaps_as_the_tree_grows_and_shrinks_to_nothing() {
        let mut random = Rng::with_seed(1);
        let random_box = |random: &mut Rng| {
            let [x, y, width, height] = [99, 99, 9, 9].map(|end| f32::from(random.u8(..end)));
            BoundsF32([x, y, x + width, y + height])
        };
        let mut boxes: Vec<_> = (0..100).map(|_| random_box(&mut random)).collect();
        let mut tree = RTree::new(boxes.iter().copied());
        boxes.resize(900, BoundsF32::EMPTY);
        for (share_removed, height) in [(0.0, 3), (0.7, 3), (1.0, 0), (0.1, 3)] {
            for item in random.choose_multiple(0..900, 900) {
                let is_removed = random.f64() < share_removed;
                boxes[item] = if is_removed { BoundsF32::EMPTY } else { random_box(&mut random) };
                tree.set(item as u32, boxes[item]);

                let (window, mut found) = (random_box(&mut random), Vec::new());
                tree.search(window, |item| found.push(item as usize));
                found.sort_unstable();
                assert!(
                    found.into_iter().eq((0..900).filter(|&item| boxes[item].overlaps(window)))
                );
            }
            assert_eq!(tree.height, height);
        }
        assert!(tree.nodes.len() < 300, "nodes should be used again: {}", tree.nodes.len());
    }
}
