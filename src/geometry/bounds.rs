//! Axis-aligned bounding boxes.

use super::{Point, Segment, Vector};

/// An axis-aligned rectangle, its border included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The corner with the least x and the least y.
    pub min: Point,
    /// The corner with the greatest x and the greatest y.
    pub max: Point,
}

impl Bounds {
    /// The rectangle that holds no point. It overlaps nothing, and adds nothing to a union.
    pub(crate) const EMPTY: Self = Self {
        min: Point::new(f64::INFINITY, f64::INFINITY),
        max: Point::new(f64::NEG_INFINITY, f64::NEG_INFINITY),
    };
    /// The rectangle that holds every finite point.
    pub(crate) const EVERYWHERE: Self =
        Self { min: Point::new(f64::MIN, f64::MIN), max: Point::new(f64::MAX, f64::MAX) };

    /// The rectangle with these two opposite corners, in any order.
    #[inline]
    pub fn new(corner: impl Into<Point>, opposite: impl Into<Point>) -> Self {
        let (a, b): (Point, Point) = (corner.into(), opposite.into());
        Self {
            min: Point::new(lesser(a.x, b.x), lesser(a.y, b.y)),
            max: Point::new(greater(a.x, b.x), greater(a.y, b.y)),
        }
    }

    /// The vertical line at `x`, as a rectangle of no width.
    pub(crate) fn scanline(x: f64) -> Self {
        Self { min: Point::new(x, f64::MIN), max: Point::new(x, f64::MAX) }
    }

    /// The ray straight down from `p`, as a rectangle of no width.
    #[inline]
    pub(crate) fn ray_down_from(p: Point) -> Self {
        Self { max: p, ..Self::scanline(p.x) }
    }

    /// The bounding box of the circle of `radius` round `p`. A negative radius counts as 0.
    #[inline]
    pub(crate) fn in_reach(p: Point, radius: f64) -> Self {
        // Grow the point in plain floats. No overlap is lost, since rounding is monotonic and boxes are floats.
        Self { min: p, max: p }.grown(radius.max(0.0))
    }

    /// The bounding box of `points`, if there are any.
    pub(crate) fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        let dots = points.into_iter().map(|point| Self::new(point, point));
        dots.reduce(Self::union)
    }

    /// The smallest rectangle that holds both.
    #[inline]
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self { min: Self::new(self.min, other.min).min, max: Self::new(self.max, other.max).max }
    }

    /// A lower bound on the squared distance from the rectangle to `p`, allowing for rounding.
    #[inline]
    pub(crate) fn squared_distance_lower_bound(self, p: Point) -> f64 {
        let gap = p - self.clamp(p);
        gap.dot(gap).min(f64::MAX) * (1.0 - 8.0 * f64::EPSILON) - f64::MIN_POSITIVE
    }

    /// The width and the height.
    pub fn size(self) -> Vector {
        self.max - self.min
    }

    /// The width or the height, whichever is greater.
    #[inline]
    pub(crate) fn longer_side(self) -> f64 {
        self.size().x.max(self.size().y)
    }

    /// The width or the height, whichever is less.
    #[inline]
    pub(crate) fn shorter_side(self) -> f64 {
        lesser(self.size().x, self.size().y)
    }

    /// The segment through the centre that joins the two shorter sides.
    pub(crate) fn long_axis(self) -> Segment {
        let (Self { min, max }, centre) = (self, self.centre());
        if self.size().x >= self.size().y {
            Segment::new(Point::new(min.x, centre.y), Point::new(max.x, centre.y))
        } else {
            Segment::new(Point::new(centre.x, min.y), Point::new(centre.x, max.y))
        }
    }

    /// The four corners, anticlockwise from `min`.
    pub(crate) fn corners(self) -> [Point; 4] {
        let Self { min, max } = self;
        [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
    }

    /// The point in the middle.
    pub fn centre(self) -> Point {
        self.min.lerp(self.max, 0.5)
    }

    /// The centre and the radius of a circle that holds all of it, whatever the rounding.
    #[inline]
    pub(crate) fn enclosing_circle(self) -> (Point, f64) {
        /// A floor for the radius, to cover a rectangle so small that the squares underflow.
        const TINY: f64 = 1e-150;
        let centre = self.centre();
        let (before, after) = (centre - self.min, self.max - centre);
        let to_corner = Vector::new(greater(before.x, after.x), greater(before.y, after.y));
        (centre, to_corner.dot(to_corner).sqrt() * (1.0 + 8.0 * f64::EPSILON) + TINY)
    }

    /// The rectangle with `margin` added on every side. A negative margin shrinks it.
    #[inline]
    #[must_use]
    pub fn grown(self, margin: f64) -> Self {
        let margin = Vector::new(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Whether `p` is in the rectangle or on its border.
    #[inline]
    pub fn contains(self, p: Point) -> bool {
        self.overlaps(Self { min: p, max: p })
    }

    /// Whether the two share a point. Touching counts.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        // Use `&` and not `&&`, since it has no branch to mispredict.
        (self.min.x <= other.max.x)
            & (other.min.x <= self.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.y <= self.max.y)
    }

    /// The point of the rectangle that is nearest to `p`.
    #[inline]
    pub(crate) fn clamp(self, p: Point) -> Point {
        Self::new(Self::new(p, self.min).max, self.max).min
    }
}

impl Segment {
    /// The segment's bounding box.
    #[inline]
    pub fn bounds(self) -> Bounds {
        Bounds::new(self.v1, self.v2)
    }
}

/// The lesser of two numbers, neither of them NaN. It is one instruction, and [`f64::min`] is several.
#[inline]
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// The greater of two numbers, neither of them NaN.
#[inline]
fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
