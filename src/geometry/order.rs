//! An order for scattered things, in which neighbours in the plane are mostly neighbours in the row.

use super::{Bounds, Point};

#[derive(Debug)]
pub(super) struct Order {
    pub item_at: Vec<u32>,
    pub place_of: Vec<u32>,
}

impl Order {
    pub fn new(centres: impl Iterator<Item = Point>) -> Self {
        let mut items: Vec<(Point, u32)> = centres.zip(0..).collect();
        halve(&mut items);
        let item_at: Vec<u32> = items.into_iter().map(|(_, item)| item).collect();
        let mut place_of = vec![0; item_at.len()];
        item_at.iter().zip(0..).for_each(|(&item, place)| place_of[item as usize] = place);
        Self { item_at, place_of }
    }
}

/// Parts them across their longer side, again and again, at powers of two, as a tree's boxes do.
fn halve(items: &mut [(Point, u32)]) {
    let Some(spread) = Bounds::around(items.iter().map(|it| it.0)).filter(|_| items.len() > 8)
    else {
        return;
    };
    let is_wide = spread.size().x > spread.size().y;
    let along = |(centre, _): &(Point, u32)| if is_wide { centre.x } else { centre.y };
    let half = items.len().next_power_of_two() / 2;
    items.select_nth_unstable_by(half, |a, b| along(a).total_cmp(&along(b)));
    let (first, second) = items.split_at_mut(half);
    halve(first);
    halve(second);
}
