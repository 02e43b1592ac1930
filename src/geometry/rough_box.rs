//! Boxes of `f32`, which take half the room of [`Bounds`] and never claim to miss what they meet.

use super::{Bounds, Point};

/// Left, bottom, right and top.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct RoughBox(pub(super) [f32; 4]);

impl RoughBox {
    /// Rounded outward, for keeping.
    pub fn around(Bounds { min, max }: Bounds) -> Self {
        let down = |x: f64| if f64::from(x as f32) > x { (x as f32).next_down() } else { x as f32 };
        Self([down(min.x), down(min.y), -down(-max.x), -down(-max.y)])
    }

    /// Rounded the quick way, for asking. That cannot carry a side past one of a box that is kept.
    #[inline]
    pub fn window(Bounds { min, max }: Bounds) -> Self {
        Self([min.x, min.y, max.x, max.y].map(|side| (side as f32).clamp(f32::MIN, f32::MAX)))
    }

    /// Having no branches, it has none to mispredict.
    #[inline]
    pub fn overlaps(self, Self(other): Self) -> bool {
        let [left, bottom, right, top] = self.0;
        (left <= other[2]) & (bottom <= other[3]) & (other[0] <= right) & (other[1] <= top)
    }

    #[inline]
    pub fn bounds(self) -> Bounds {
        let [left, bottom, right, top] = self.0.map(f64::from);
        Bounds { min: Point::new(left, bottom), max: Point::new(right, top) }
    }
}
