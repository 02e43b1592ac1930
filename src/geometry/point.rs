//! Points, vectors and line segments.

/// A place in the plane.
///
/// Wherever one is asked for, a pair or an array of `f64` will do, and so will a borrowed point,
/// or a borrowed pair or array of `f64` or `f32`.
///
/// ```
/// # use hitlab::Point;
/// let pointer = [1.5_f32, 2.0];
/// assert_eq!(Point::from(&pointer), Point::from((1.5, 2.0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// The horizontal coordinate.
    pub x: f64,
    /// The vertical coordinate. "Below" always means a smaller `y`.
    pub y: f64,
}

/// A step from one [`Point`] to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Vector {
    /// The horizontal part.
    pub x: f64,
    /// The vertical part.
    pub y: f64,
}

/// The line segment from `v1` to `v2`, which may be the same point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Segment {
    pub v1: Point,
    pub v2: Point,
}

impl Point {
    /// The point at (`x`, `y`).
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// Whether neither coordinate is infinite or NaN.
    #[inline]
    pub(crate) fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }

    /// How far it is to `other`.
    pub fn distance_to(self, other: Self) -> f64 {
        (other - self).length()
    }

    /// The point that is the fraction `t` of the way to `other`.
    #[must_use]
    pub fn lerp(self, other: Self, t: f64) -> Self {
        self + (other - self) * t
    }
}

impl Vector {
    /// The step of `x` across and `y` up.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The length, without the underflow of squaring a tiny number.
    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }
}

impl Segment {
    pub const fn new(v1: Point, v2: Point) -> Self {
        Self { v1, v2 }
    }

    /// The same segment from `v2` to `v1`.
    pub fn reversed(self) -> Self {
        Self::new(self.v2, self.v1)
    }

    pub fn length(self) -> f64 {
        self.v1.distance_to(self.v2)
    }
}
