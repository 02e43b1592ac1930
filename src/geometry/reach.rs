//! How far ink and a tolerance reach together, as a sum that is never rounded.

use super::number::Number;
use super::{Bounds, Point};

/// The greatest distance between two centre lines that still counts as a hit.
///
/// It is half of each one's width, plus a radius. It keeps those terms, since their sum may be no float.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    widths: [f64; 2],
    radius: f64,
}

impl Reach {
    /// w/2 + radius: the reach of a click, for a shape of this `width`.
    ///
    /// A radius that is negative or NaN reaches the ink itself and no more, so nothing at width 0.
    #[inline]
    pub fn of_click(width: f64, radius: f64) -> Self {
        Self { widths: [width, 0.0], radius: if width > 0.0 { radius.max(0.0) } else { radius } }
    }

    /// w/2: how far the ink of a shape of this `width` spreads from its centre line.
    #[inline]
    pub fn of_ink(width: f64) -> Self {
        Self::between_inks(width, 0.0)
    }

    /// (w₁ + w₂)/2: the distance at which the inks of two shapes meet.
    #[inline]
    pub fn between_inks(width: f64, other_width: f64) -> Self {
        Self { widths: [width, other_width], radius: 0.0 }
    }

    /// Whether it reaches everything or nothing, if the radius is no ordinary distance.
    #[inline]
    pub(super) fn all_or_nothing(self) -> Option<bool> {
        (!(0.0..f64::INFINITY).contains(&self.radius)).then_some(self.radius == f64::INFINITY)
    }

    #[inline]
    fn has_ink(self) -> bool {
        self.widths[0] + self.widths[1] > 0.0
    }

    /// Its square, in the arithmetic of `N`.
    #[inline]
    pub(super) fn squared<N: Number>(self) -> N {
        let mut length = N::of(self.radius);
        if self.has_ink() {
            length = length + (N::of(self.widths[0]) + N::of(self.widths[1])) * N::of(0.5);
        }
        length.clone() * length
    }

    /// Its length as a float, rounded up. It is never negative.
    #[inline]
    pub fn upper_bound(self) -> f64 {
        if !self.has_ink() {
            return self.radius.max(0.0);
        }
        // Round up by two floats, since each of the three operations loses at most half of one.
        ((self.widths[0] + self.widths[1]) / 2.0 + self.radius).next_up().next_up()
    }
}

impl Bounds {
    /// A box that holds every point within `reach` of this one, whatever the rounding.
    #[inline]
    pub(crate) fn padded(self, reach: Reach) -> Self {
        let margin = reach.upper_bound();
        if margin == 0.0 || self == Self::EMPTY {
            return self;
        }
        let Self { min, max } = self.grown(margin);
        Self {
            min: Point::new(min.x.next_down(), min.y.next_down()),
            max: Point::new(max.x.next_up(), max.y.next_up()),
        }
    }
}
