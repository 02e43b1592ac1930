//! A node of the R-tree.

use crate::index::block::{BoxBlock, FAN_OUT};
use crate::index::bounds_f32::BoundsF32;

/// Up to 8 children with their boxes. The slots from `count` on have empty boxes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub boxes: BoxBlock,
    children: [u32; FAN_OUT],
    count: u32,
    /// The node that has this one as a child. It means nothing in the root.
    pub parent: u32,
}

/// A child and the box round it. The child is an item in a leaf, and a node's number in any other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub child: u32,
    pub bounds: BoundsF32,
}

impl Node {
    pub const EMPTY: Self =
        Self { boxes: BoxBlock::EMPTY, children: [0; FAN_OUT], count: 0, parent: 0 };

    /// How many children it has.
    pub fn count(&self) -> usize {
        self.count as usize
    }

    /// The child in `slot`, with its box.
    #[inline]
    pub fn entry(&self, slot: usize) -> Entry {
        Entry { child: self.children[slot], bounds: self.boxes.get(slot) }
    }

    /// The slot of `child`, which must be here.
    pub fn slot_of(&self, child: u32) -> usize {
        self.children.iter().position(|&own| own == child).expect("a child knows its parent")
    }

    /// Adds a child. There must be room.
    pub fn push(&mut self, entry: Entry) {
        self.set(self.count(), entry);
        self.count += 1;
    }

    /// Takes out `child`, and moves the last child into its slot.
    pub fn remove(&mut self, child: u32) {
        self.count -= 1;
        self.set(self.slot_of(child), self.entry(self.count()));
        self.boxes.set(self.count(), BoundsF32::EMPTY);
    }

    fn set(&mut self, slot: usize, Entry { child, bounds }: Entry) {
        self.children[slot] = child;
        self.boxes.set(slot, bounds);
    }

    /// The child whose box would grow least to take in `bounds`. Of equals, it is the smallest.
    pub fn best_child_for(&self, bounds: BoundsF32) -> u32 {
        let (mut best, mut least) = (0, (f32::INFINITY, f32::INFINITY));
        for slot in 0..self.count() {
            let size = self.boxes.get(slot).half_perimeter();
            let growth = self.boxes.get(slot).union(bounds).half_perimeter() - size;
            if (growth, size) < least {
                (best, least) = (slot, (growth, size));
            }
        }
        self.children[best]
    }
}
