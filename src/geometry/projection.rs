//! The closest point of a segment to P, found by projecting **a** onto **b**.

use super::number::{Exact, Number, NumberVector, rounded};
use super::{Point, Segment, Vector};

/// Which part of a segment is closest to P.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Case {
    /// b·b = 0: the segment is a single point.
    Point,
    /// a·b < 0: the projection falls before v₁, so v₁ is closest.
    Start,
    /// 0 ≤ a·b ≤ b·b: the projection falls on the segment.
    Interior,
    /// a·b > b·b: the projection falls past v₂, so v₂ is closest.
    End,
}

/// Every quantity in the projection of P onto a segment, in one kind of [`Number`].
pub(super) struct ProjectionTerms<N> {
    /// P − v₁.
    pub a: NumberVector<N>,
    /// v₂ − v₁.
    pub b: NumberVector<N>,
    a_dot_b: N,
    b_dot_b: N,
    pub case: Case,
    /// a·b / b·b, not clamped.
    t: N,
    /// The vector from the closest point to P.
    pub d: NumberVector<N>,
}

/// Projects `p` onto `segment`. It fails if `N` cannot tell which [`Case`] applies.
#[inline]
pub(super) fn projection_steps<N: Number>(
    segment: Segment,
    p: Point,
) -> Result<ProjectionTerms<N>, N::Doubt> {
    let (v1, v2, p) =
        (NumberVector::<N>::to(segment.v1), NumberVector::to(segment.v2), NumberVector::to(p));
    let zero = N::of(0.0);

    let a = p.minus(&v1);
    let b = v2.minus(&v1);
    let a_dot_b = a.dot(&b);
    let b_dot_b = b.dot(&b);

    let case = if b_dot_b.compare(&zero)?.is_eq() {
        Case::Point
    } else if a_dot_b.compare(&zero)?.is_lt() {
        Case::Start
    } else if a_dot_b.compare(&b_dot_b)?.is_gt() {
        Case::End
    } else {
        Case::Interior
    };

    let t = if case == Case::Point { zero } else { a_dot_b.clone() / b_dot_b.clone() };
    let d = match case {
        Case::Point | Case::Start => a.clone(),
        Case::End => p.minus(&v2),
        Case::Interior => a.minus(&b.times(&t)),
    };
    Ok(ProjectionTerms { a, b, a_dot_b, b_dot_b, case, t, d })
}

/// The working of one projection, for showing. The numbers are worked out exactly, then rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    case: Case,
    t: f64,
    closest: Point,
    distance: f64,
    pub(crate) a: Vector,
    pub(crate) b: Vector,
    pub(crate) a_dot_b: f64,
    pub(crate) b_dot_b: f64,
    /// The projection of a onto b, which is t·b.
    pub(crate) vector: Vector,
    /// v₁ + t·b: where the closest point would be if the segment had no ends.
    pub(crate) foot: Point,
}

/// Projects `p` onto the segment from `v1` to `v2`. It is worked out exactly, and then rounded.
///
/// It is `None` if a coordinate is not finite. It works in fractions, so it is for one segment and not for a search.
///
/// ```
/// # use hitlab::{Case, Point, project};
/// let projection = project((7.0, 4.0), (0.0, 0.0), (4.0, 0.0)).unwrap();
/// assert_eq!((projection.t(), projection.case()), (1.75, Case::End));
/// assert_eq!((projection.closest(), projection.distance()), (Point::new(4.0, 0.0), 5.0));
/// assert_eq!(project((f64::NAN, 0.0), (0.0, 0.0), (4.0, 0.0)), None);
/// ```
pub fn project(
    p: impl Into<Point>,
    v1: impl Into<Point>,
    v2: impl Into<Point>,
) -> Option<Projection> {
    let (p, v1, v2) = (p.into(), v1.into(), v2.into());
    (p.is_finite() && v1.is_finite() && v2.is_finite()).then(|| Segment::new(v1, v2).project(p))
}

impl Segment {
    /// [`project`] for a segment and a `p` that are known to be finite.
    pub fn project(self, p: Point) -> Projection {
        let Ok(ProjectionTerms { a, b, a_dot_b, b_dot_b, case, t, d }) =
            projection_steps::<Exact>(self, p);
        let vector = b.times(&t);
        Projection {
            case,
            t: rounded(&t),
            closest: NumberVector::to(p).minus(&d).rounded_point(),
            distance: rounded_length(d.rounded()),
            a: a.rounded(),
            b: b.rounded(),
            a_dot_b: rounded(&a_dot_b),
            b_dot_b: rounded(&b_dot_b),
            vector: vector.rounded(),
            foot: NumberVector::to(self.v1).plus(&vector).rounded_point(),
        }
    }
}

/// The float nearest to the length of `vector`. A system's own `hypot` may be out in the last digit.
fn rounded_length(vector: Vector) -> f64 {
    let rough = vector.length();
    if rough == 0.0 || !rough.is_finite() {
        return rough.min(f64::MAX);
    }
    // Take one exact step of Newton's method for the square root, which doubles the right digits.
    let [x, y, rough] = [vector.x, vector.y, rough].map(Exact::of);
    let squared = x.clone() * x + y.clone() * y;
    rounded(&((rough.clone() + squared / rough) * Exact::of(0.5)))
}

impl Projection {
    /// The same projection, in a picture whose coordinates are all divided by `divisor`.
    pub(crate) fn shrunk(self, divisor: f64) -> Self {
        let point = |p: Point| Point::new(p.x / divisor, p.y / divisor);
        Self {
            closest: point(self.closest),
            distance: self.distance / divisor,
            a: self.a / divisor,
            b: self.b / divisor,
            a_dot_b: self.a_dot_b / (divisor * divisor),
            b_dot_b: self.b_dot_b / (divisor * divisor),
            vector: self.vector / divisor,
            foot: point(self.foot),
            ..self
        }
    }

    /// Which part of the segment is closest.
    pub fn case(&self) -> Case {
        self.case
    }

    /// a·b / b·b, not clamped: 0 at v₁ and 1 at v₂. It is 0 in the [`Case::Point`].
    pub fn t(&self) -> f64 {
        self.t
    }

    /// The point of the segment that is closest to P.
    pub fn closest(&self) -> Point {
        self.closest
    }

    /// How far P is from [`closest`](Self::closest). It is the length of a rounded vector, so its last digit may be out.
    pub fn distance(&self) -> f64 {
        self.distance
    }
}

impl Case {
    /// Every case, in the order of a menu.
    pub(crate) const ALL: [Self; 4] = [Self::Point, Self::Start, Self::Interior, Self::End];

    /// The word for it in messages and JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Point => "point",
            Self::Start => "start",
            Self::Interior => "interior",
            Self::End => "end",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_length_of_d_is_rounded_to_the_nearest_float() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            // The square of this distance is a whole number that a float holds, and `sqrt` is rounded rightly everywhere.
            let [x, y] = [(); 2].map(|()| f64::from(random.u16(..)));
            let distance = project((x, y), (0.0, 0.0), (0.0, 0.0)).unwrap().distance();
            assert_eq!(distance, (x * x + y * y).sqrt(), "{x} {y}");
        }
        let far = project((f64::MAX, f64::MAX), (f64::MIN, 0.0), (f64::MIN, 1.0)).unwrap();
        assert_eq!((far.case(), far.distance()), (Case::End, f64::MAX));
    }
}
