//! An order for scattered items, in which neighbours in the plane are mostly neighbours in the list.

use crate::geometry::{Bounds, Point};

/// A permutation that sorts items by where they are, and its inverse.
#[derive(Debug)]
pub(super) struct SpatialOrder {
    /// For each slot of the sorted list, the item in it.
    pub item_at: Vec<u32>,
    /// For each item, its slot.
    pub slot_of: Vec<u32>,
}

impl SpatialOrder {
    /// The order for items with these `centres`.
    pub fn new(centres: impl Iterator<Item = Point>) -> Self {
        let mut items: Vec<(Point, u32)> = centres.zip(0..).collect();
        sort_by_splitting(&mut items);
        let item_at: Vec<u32> = items.into_iter().map(|(_, item)| item).collect();
        let mut slot_of = vec![0; item_at.len()];
        for (slot, &item) in item_at.iter().enumerate() {
            slot_of[item as usize] = slot as u32;
        }
        Self { item_at, slot_of }
    }
}

/// Splits the items across the longer side of their box, and then each part, as a k-d tree does.
///
/// It splits at powers of two, which is where the boxes of a BVH divide them.
fn sort_by_splitting(items: &mut [(Point, u32)]) {
    if items.len() <= 8 {
        return;
    }
    let spread = Bounds::around(items.iter().map(|&(centre, _)| centre)).expect("there are items");
    let is_wide = spread.size().x > spread.size().y;
    let along = |(centre, _): &(Point, u32)| if is_wide { centre.x } else { centre.y };
    let half = items.len().next_power_of_two() / 2;
    items.select_nth_unstable_by(half, |a, b| along(a).total_cmp(&along(b)));
    let (first, second) = items.split_at_mut(half);
    sort_by_splitting(first);
    sort_by_splitting(second);
}
