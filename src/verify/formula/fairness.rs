//! Which questions are fair: those on which all correct programs agree, whatever their rounding and conventions.

use super::{Form, FormulaQuestion};
use crate::geometry::Bounds;
use crate::graph::Fill;
use crate::scene::check_point;
use crate::verify::Reply;

/// The size of coordinate from which no question is fair to a program that uses `f32`.
pub(crate) const MAX_FAIR_COORDINATE: f64 = 10_000.0;

/// The arithmetic that a correct program may use and still get a question right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Precision {
    /// `f32`.
    Single,
    /// `f64`.
    Double,
    /// Exact arithmetic, with no rounding.
    Exact,
}

impl FormulaQuestion {
    /// Whether every correct program of this `precision` gives the same answer.
    pub fn is_fair_to(&self, precision: Precision) -> bool {
        if !self.is_valid() || self.form == Form::Polygon && self.turns_on_a_convention() {
            return false;
        }
        let (largest, tolerance) = (self.largest_coordinate(), self.tolerance(precision));
        match (precision, self.form) {
            (Precision::Single, _) => {
                let is_above_rounding = tolerance >= 16.0 * largest * f64::from(f32::EPSILON);
                largest < MAX_FAIR_COORDINATE && is_above_rounding && self.is_clear_by(tolerance)
            }
            (Precision::Exact, Form::Polygon) => true,
            // Call a click on the very rim unfair even when exact, since whether that is in reach is a convention.
            (Precision::Exact, Form::Near { .. }) => self.is_clear_by(0.0),
            (Precision::Double | Precision::Exact, _) => self.is_clear_by(tolerance),
        }
    }

    /// Whether the protocol allows it, and a scene could hold it.
    pub fn is_valid(&self) -> bool {
        self.vertices.len() >= self.form.fewest_vertices()
            && self.vertices.is_within_limits()
            && self.query_points().all(|p| check_point(p).is_ok())
    }

    /// Whether the answer stays the same if P, or each side of a box, moves by `margin`.
    pub fn is_clear_by(&self, margin: f64) -> bool {
        let distance = || self.nearest().projection().distance();
        match self.form {
            Form::Segment => true,
            Form::Near { .. } | Form::Stroke { .. } => {
                (distance() - self.form.reach()).abs() > margin
            }
            Form::Polygon => distance() > margin,
            Form::Box { opposite } => {
                let bounds = Bounds::new(self.p, opposite);
                let has_a_core = bounds.size().x.min(bounds.size().y) > 2.0 * margin;
                has_a_core && self.vertices.touches(bounds.grown(-margin))
                    || !self.vertices.touches(bounds.grown(margin))
            }
        }
    }

    /// Whether two replies agree, as nearly as this question demands.
    pub fn replies_agree(&self, a: &Reply, b: &Reply) -> bool {
        match (a, b) {
            (Reply::Distance(a), Reply::Distance(b)) => {
                (a - b).abs() <= self.tolerance(self.precision) || !a.is_finite() && !b.is_finite()
            }
            _ => a == b,
        }
    }

    /// Whether P is on the ring, or where the fill rules differ. The protocol settles neither.
    fn turns_on_a_convention(&self) -> bool {
        let winding_count = self.shape().index().winding_at(self.p);
        winding_count.is_inside(Fill::EvenOdd) != winding_count.is_inside(Fill::NonZero)
            || self.nearest().distance.is_zero()
    }

    /// How far off a distance may be, which is also how far P must be from any change of answer.
    fn tolerance(&self, precision: Precision) -> f64 {
        match precision {
            Precision::Single => self.bounds().longer_side() / 1000.0,
            // Allow a distance some rounding even when the decisions are exact.
            Precision::Double | Precision::Exact => self.largest_coordinate() * 1e-13,
        }
    }

    /// The largest absolute value of any coordinate, P's included.
    fn largest_coordinate(&self) -> f64 {
        let Bounds { min, max } = self.bounds();
        [min.x, min.y, max.x, max.y].map(f64::abs).into_iter().fold(0.0, f64::max)
    }

    /// The box round the vertices and P. With P in it, even an edge of no length has a size.
    fn bounds(&self) -> Bounds {
        let around_p = self.query_points().map(|p| Bounds::new(p, p));
        around_p.chain(self.vertices.bounds()).fold(Bounds::EMPTY, Bounds::union)
    }
}
