//! Bounding boxes in single precision.

use crate::geometry::{Bounds, Point};

/// A box of `f32`s: left, bottom, right and top. It takes half the memory of [`Bounds`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct BoundsF32(pub [f32; 4]);

impl BoundsF32 {
    /// A box that is inside out, so that it overlaps no finite window and adds nothing to a union.
    pub const EMPTY: Self = Self([f32::INFINITY, f32::INFINITY, -f32::INFINITY, -f32::INFINITY]);

    /// A box to store: the smallest that encloses the bounds, so its sides are rounded outward.
    #[inline]
    pub fn enclosing(Bounds { min, max }: Bounds) -> Self {
        let down = |x: f64| if f64::from(x as f32) > x { (x as f32).next_down() } else { x as f32 };
        Self([down(min.x), down(min.y), -down(-max.x), -down(-max.y)])
    }

    /// A box to query with, rounded to nearest, which is quicker.
    ///
    /// Rounding is monotonic and stored boxes are rounded outward, so no overlap is lost.
    #[inline]
    pub fn query(Bounds { min, max }: Bounds) -> Self {
        Self([min.x, min.y, max.x, max.y].map(|side| (side as f32).clamp(f32::MIN, f32::MAX)))
    }

    /// Whether the two share a point. It has no branches to mispredict.
    #[inline]
    pub fn overlaps(self, Self(other): Self) -> bool {
        let [left, bottom, right, top] = self.0;
        (left <= other[2]) & (bottom <= other[3]) & (other[0] <= right) & (other[1] <= top)
    }

    /// The smallest box that holds both.
    #[inline]
    pub fn union(self, Self(other): Self) -> Self {
        let lesser =
            |side: usize| if self.0[side] < other[side] { self.0[side] } else { other[side] };
        let greater =
            |side: usize| if self.0[side] > other[side] { self.0[side] } else { other[side] };
        Self([lesser(0), lesser(1), greater(2), greater(3)])
    }

    /// The width plus the height, which is how the R-tree measures a box.
    #[inline]
    pub fn half_perimeter(self) -> f32 {
        let [left, bottom, right, top] = self.0;
        (right - left) + (top - bottom)
    }

    /// The same box in `f64`s.
    #[inline]
    pub fn to_f64(self) -> Bounds {
        let [left, bottom, right, top] = self.0.map(f64::from);
        Bounds { min: Point::new(left, bottom), max: Point::new(right, top) }
    }
}
