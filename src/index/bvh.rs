//! A bounding volume hierarchy (BVH) over a list of items.
//!
//! Each leaf is a box round a few consecutive items, and each box above is round 8 boxes. There are
//! no pointers: where a box is in its level says which *slots* of the list it covers. An item's slot
//! is its own number, unless the items were so scattered that they had to be reordered.

use std::ops::Range;
use std::sync::Arc;

use super::block::{BoxBlock, FAN_OUT};
use super::bounds_f32::BoundsF32;
use super::spatial_order::SpatialOrder;
use crate::geometry::{Bounds, Point};

const FAN_OUT_BITS: usize = FAN_OUT.ilog2() as usize;
/// Enough for 8⁹ leaves, far more than a scene can have.
const MAX_LEVELS: usize = 9;
/// Items whose blocks overlap more than this are scattered, and are worth reordering.
const MAX_OVERLAP: f64 = 16.0;

/// The most items that the top block holds by itself, in leaves of 16.
///
/// A pick on a stroke of this size then waits for memory twice: for the shape, and for its vertices.
const MAX_ITEMS_IN_TOP: usize = 128;

/// The most leaves that a nearest-neighbour search takes in any order.
const MAX_UNSORTED_LEAVES: usize = 3;

/// A BVH over a fixed number of items, which may move. Clones share the boxes below the top.
#[derive(Clone, Debug)]
pub(super) struct Bvh {
    item_count: usize,
    /// A leaf has 2 to this power items.
    leaf_bits: usize,
    /// The level of the boxes in `top`. The leaves are level 0.
    top_level: usize,
    top: BoxBlock,
    /// The box round everything.
    root: BoundsF32,
    /// The levels below the top, the leaves first.
    lower: Arc<[BoxBlock]>,
    /// Where each of those levels starts in `lower`, and then where the last one ends.
    level_starts: [u32; MAX_LEVELS],
    order: Option<Arc<SpatialOrder>>,
}

/// One box of the hierarchy, as a walk sees it.
pub(super) struct BvhNode {
    pub bounds: Bounds,
    /// The slots of the items in it.
    pub slots: Range<usize>,
    pub is_leaf: bool,
}

impl Bvh {
    /// A BVH over the items in their own order, unless that makes its boxes overlap too much.
    pub fn new(item_count: usize, bounds_of: impl Fn(usize) -> Bounds) -> Self {
        let mut bvh = Self::without_boxes(item_count);
        bvh.refit_all(&bounds_of);
        if bvh.mean_overlap() > MAX_OVERLAP {
            let centres = (0..item_count).map(|item| bounds_of(item).centre());
            bvh.order = Some(Arc::new(SpatialOrder::new(centres)));
            bvh.refit_all(&bounds_of);
        }
        bvh
    }

    /// The levels for this many items, with every box empty.
    fn without_boxes(item_count: usize) -> Self {
        let leaf_size = match item_count {
            ..=MAX_ITEMS_IN_TOP => item_count.div_ceil(FAN_OUT).next_power_of_two(),
            _ => FAN_OUT,
        };
        let (mut level_starts, mut top_level) = ([0; MAX_LEVELS], 0);
        let mut box_count = item_count.div_ceil(leaf_size);
        while box_count > FAN_OUT {
            // Add a level above, with one box for each block of this one.
            box_count = box_count.div_ceil(FAN_OUT);
            level_starts[top_level + 1] = level_starts[top_level] + box_count as u32;
            top_level += 1;
        }
        let lower = match level_starts[top_level] {
            0 => Arc::default(),
            count => std::iter::repeat_n(BoxBlock::EMPTY, count as usize).collect(),
        };
        let (leaf_bits, top, root) =
            (leaf_size.ilog2() as usize, BoxBlock::EMPTY, BoundsF32::EMPTY);
        Self { item_count, leaf_bits, top_level, top, root, lower, level_starts, order: None }
    }

    /// Block `number` of a level.
    #[inline]
    fn block(&self, level: usize, number: usize) -> &BoxBlock {
        if level == self.top_level {
            &self.top
        } else {
            &self.lower[self.level_starts[level] as usize + number]
        }
    }

    /// Works out box number `index` of a level, from the items or the block that it holds.
    fn refit_box(&mut self, level: usize, index: usize, bounds_of: impl Fn(usize) -> Bounds) {
        let bounds = if level == 0 {
            let boxes = self.items(self.slots(0, index)).map(bounds_of);
            BoundsF32::enclosing(boxes.fold(Bounds::EMPTY, Bounds::union))
        } else {
            self.block(level - 1, index).union()
        };
        let block = if level == self.top_level {
            &mut self.top
        } else {
            &mut Arc::make_mut(&mut self.lower)[self.level_starts[level] as usize + index / FAN_OUT]
        };
        block.set(index % FAN_OUT, bounds);
    }

    /// Works out every box, from the leaves up. The items keep their slots.
    pub fn refit_all(&mut self, bounds_of: impl Fn(usize) -> Bounds) {
        for level in 0..=self.top_level {
            for index in 0..self.item_count.div_ceil(1 << self.bits_at(level)) {
                self.refit_box(level, index, &bounds_of);
            }
        }
        self.root = self.top.union();
    }

    /// Works out again the boxes round one item that has moved.
    pub fn refit(&mut self, item: usize, bounds_of: impl Fn(usize) -> Bounds) {
        let slot = self.order.as_ref().map_or(item, |order| order.slot_of[item] as usize);
        for level in 0..=self.top_level {
            self.refit_box(level, slot >> self.bits_at(level), &bounds_of);
        }
        self.root = self.top.union();
    }

    /// Whether an item's slot may differ from its number.
    #[inline]
    pub fn is_reordered(&self) -> bool {
        self.order.is_some()
    }

    /// The items in these slots.
    #[inline]
    pub fn items(&self, slots: Range<usize>) -> impl Iterator<Item = usize> {
        slots.map(|slot| self.order.as_ref().map_or(slot, |order| order.item_at[slot] as usize))
    }

    /// A box round everything, perhaps a little too large. It is empty if there are no items.
    #[inline]
    pub fn bounds(&self) -> BoundsF32 {
        self.root
    }

    /// How many of the blocks of leaves lie over a point of the whole box, on average.
    fn mean_overlap(&self) -> f64 {
        let area = |bounds: Bounds| bounds.size().x * bounds.size().y;
        let of_leaves = &self.lower[..self.level_starts[1] as usize];
        let total: f64 = of_leaves.iter().map(|block| area(block.union().to_f64())).sum();
        total / area(self.root.to_f64())
    }

    /// A box at `level` has 2 to this power slots under it.
    #[inline]
    fn bits_at(&self, level: usize) -> usize {
        self.leaf_bits + FAN_OUT_BITS * level
    }

    /// The slots under box number `index` of a level.
    #[inline]
    fn slots(&self, level: usize, index: usize) -> Range<usize> {
        let bits = self.bits_at(level);
        index << bits..self.item_count.min((index + 1) << bits)
    }

    /// Calls `visit` with the nodes that overlap `window`, depth first.
    ///
    /// It goes down into a node only if `visit` returns true for it.
    #[inline]
    pub fn walk(&self, window: Bounds, mut visit: impl FnMut(BvhNode) -> bool) {
        self.walk_block(self.top_level, 0, BoundsF32::query(window), &mut visit);
    }

    /// [`Self::walk`] from block `number` of a level down.
    fn walk_block(
        &self,
        level: usize,
        number: usize,
        window: BoundsF32,
        visit: &mut impl FnMut(BvhNode) -> bool,
    ) {
        let block = self.block(level, number);
        for child in block.overlapping(window) {
            let index = number * FAN_OUT + child;
            let node = BvhNode {
                bounds: block.get(child).to_f64(),
                slots: self.slots(level, index),
                is_leaf: level == 0,
            };
            if visit(node) && level > 0 {
                self.walk_block(level - 1, index, window, visit);
            }
        }
    }

    /// Calls `visit` with the items of every leaf that overlaps `window`.
    #[inline]
    pub fn search(&self, window: Bounds, mut visit: impl FnMut(usize)) {
        self.walk(window, |node| {
            if node.is_leaf {
                self.items(node.slots).for_each(&mut visit);
            }
            true
        });
    }

    /// A nearest-neighbour search: calls `visit` with the items in `window`, nearer boxes first.
    ///
    /// `visit` returns the least squared distance so far, and the search skips the boxes beyond it.
    #[inline]
    pub fn search_outward(&self, p: Point, window: Bounds, mut visit: impl FnMut(usize) -> f64) {
        let window = BoundsF32::query(window);
        if self.top_level == 0 && self.top.overlapping(window).count() <= MAX_UNSORTED_LEAVES {
            // Visit the leaves in any order, since so few are quicker to look at than to sort.
            for leaf in self.top.overlapping(window) {
                self.slots(0, leaf).for_each(|item| _ = visit(item));
            }
        } else {
            self.search_block_outward(self.top_level, 0, p, window, f64::INFINITY, &mut visit);
        }
    }

    /// [`Self::search_outward`] from block `number` of a level down. Returns the new squared limit.
    fn search_block_outward(
        &self,
        level: usize,
        number: usize,
        p: Point,
        window: BoundsF32,
        limit: f64,
        visit: &mut impl FnMut(usize) -> f64,
    ) -> f64 {
        let block = self.block(level, number);
        block.visit_outward(p, window, limit, |child, limit| {
            let index = number * FAN_OUT + child;
            if level == 0 {
                self.items(self.slots(0, index)).fold(limit, |_, item| visit(item))
            } else {
                self.search_block_outward(level - 1, index, p, window, limit, visit)
            }
        })
    }
}
