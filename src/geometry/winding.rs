//! What one edge adds to a winding, with the short cuts that settle most edges by their boxes.

use std::cmp::Ordering;

use super::{Crossing, Point, Segment};

impl Segment {
    /// +1 if it passes rightward below `p`, −1 if leftward, or else 0. `None` if `p` is on it.
    #[inline]
    pub fn winding_round(self, p: Point) -> Option<i64> {
        let Self { v1, v2 } = self;
        let passing = i64::from(v1.x <= p.x) - i64::from(v2.x <= p.x);
        if !self.bounds().contains(p) {
            return Some(passing * i64::from(v1.y < p.y));
        }
        if p == v1 || p == v2 {
            return None;
        }
        // In its box, P is on a vertical edge or a dot, which has no crossing.
        match Crossing::extended(self, p.x)?.compare_to_height(p.y) {
            Ordering::Less => Some(passing),
            Ordering::Equal => None,
            Ordering::Greater => Some(0),
        }
    }
}
