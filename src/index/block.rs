//! Eight boxes that are tested at once. The nodes of both kinds of tree are made of these.

use smallvec::SmallVec;
use wide::f32x8;

use super::bounds_f32::BoundsF32;
use crate::geometry::Point;

/// How many boxes a [`BoxBlock`] has, and so how many children a node of a tree has at most.
pub(super) const FAN_OUT: usize = 8;

/// Sibling boxes, stored as their lefts, bottoms, rights and tops for the processor's vector unit.
#[derive(Clone, Copy, Debug)]
pub(super) struct BoxBlock([[f32; FAN_OUT]; 4]);

impl BoxBlock {
    /// A block in which each box is [`BoundsF32::EMPTY`].
    pub const EMPTY: Self = {
        let [left, bottom, right, top] = BoundsF32::EMPTY.0;
        Self([[left; FAN_OUT], [bottom; FAN_OUT], [right; FAN_OUT], [top; FAN_OUT]])
    };

    /// Stores the box of one child.
    #[inline]
    pub fn set(&mut self, child: usize, BoundsF32(sides): BoundsF32) {
        for (row, side) in self.0.iter_mut().zip(sides) {
            row[child] = side;
        }
    }

    /// The box of one child.
    #[inline]
    pub fn get(&self, child: usize) -> BoundsF32 {
        let [left, bottom, right, top] = &self.0;
        BoundsF32([left[child], bottom[child], right[child], top[child]])
    }

    /// The box round all eight.
    #[inline]
    pub fn union(&self) -> BoundsF32 {
        (1..FAN_OUT).fold(self.get(0), |union, child| union.union(self.get(child)))
    }

    /// The children whose boxes overlap `window`, in order.
    #[inline]
    pub fn overlapping(&self, window: BoundsF32) -> impl Iterator<Item = usize> {
        let [left, bottom, right, top] = self.0.map(f32x8::from_array);
        let window = window.0.map(f32x8::splat);
        let across = left.simd_le(window[2]) & right.simd_ge(window[0]);
        let up = bottom.simd_le(window[3]) & top.simd_ge(window[1]);
        let mut bits = (across & up).to_bitmask();
        std::iter::from_fn(move || {
            if bits == 0 {
                return None;
            }
            let child = bits.trailing_zeros() as usize % FAN_OUT;
            bits &= bits - 1;
            Some(child)
        })
    }

    /// One step of a nearest-neighbour search: visits the children in `window`, nearest to `p` first.
    ///
    /// `limit` is the squared distance beyond which a box is skipped. `visit` is given a child and
    /// the limit, and returns a new limit. So does this.
    #[inline]
    pub fn visit_outward(
        &self,
        p: Point,
        window: BoundsF32,
        mut limit: f64,
        mut visit: impl FnMut(usize, f64) -> f64,
    ) -> f64 {
        let mut children = SmallVec::<[_; FAN_OUT]>::new();
        for child in self.overlapping(window) {
            children.push((self.get(child).to_f64().squared_distance_lower_bound(p), child));
        }
        if children.len() > 1 {
            children.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        }
        for &(gap, child) in &children {
            if gap > limit {
                break;
            }
            limit = visit(child, limit);
        }
        limit
    }
}
