//! The projection onto a segment as a program does it in floats, rightly and in each wrong way.

use crate::geometry::{Case, Distance, Point, Reach, Segment};

/// A pitfall's projection of P onto one segment. Any of its numbers may be NaN.
#[derive(Clone, Copy)]
pub(crate) struct FaultyProjection {
    pub case: Case,
    pub t: f64,
    pub closest: Point,
    pub distance_squared: f64,
    pub is_in_reach: bool,
    /// The distance to rank it by against other segments. NaN has none.
    pub(super) distance: Option<Distance>,
}

/// The projection with no mistake in it.
pub(super) fn right(segment: Segment, p: Point, reach: Reach) -> FaultyProjection {
    in_floats(segment, p, right_case).measured_exactly(segment, p, reach)
}

/// The projection onto the endless line through the segment.
pub(super) fn with_no_clamp(segment: Segment, p: Point, reach: Reach) -> FaultyProjection {
    with_case_test(
        segment,
        p,
        reach,
        |_, b_dot_b| {
            if b_dot_b == 0.0 { Case::Point } else { Case::Interior }
        },
    )
}

/// The projection with the test for the end turned round.
pub(super) fn with_reversed_clamp(segment: Segment, p: Point, reach: Reach) -> FaultyProjection {
    with_case_test(segment, p, reach, |a_dot_b, b_dot_b| match right_case(a_dot_b, b_dot_b) {
        Case::Interior | Case::End if b_dot_b > a_dot_b => Case::End,
        Case::Interior | Case::End => Case::Interior,
        case @ (Case::Point | Case::Start) => case,
    })
}

/// The projection that divides by b·b even when that is 0.
pub(super) fn with_no_zero_check(segment: Segment, p: Point, reach: Reach) -> FaultyProjection {
    let projection = in_floats(segment, p, clamped_case);
    if projection.t.is_nan() {
        projection.measured_to_its_closest(p, reach)
    } else {
        projection.measured_exactly(segment, p, reach)
    }
}

/// Chooses the case from a·b and b·b.
type CaseTest = fn(f64, f64) -> Case;

/// The case that a correct program finds from these dot products.
fn right_case(a_dot_b: f64, b_dot_b: f64) -> Case {
    if b_dot_b == 0.0 { Case::Point } else { clamped_case(a_dot_b, b_dot_b) }
}

/// The right case, if the segment has a length.
fn clamped_case(a_dot_b: f64, b_dot_b: f64) -> Case {
    if a_dot_b < 0.0 {
        Case::Start
    } else if a_dot_b > b_dot_b {
        Case::End
    } else {
        Case::Interior
    }
}

/// The projection by a faulty `test`, which does no harm where it happens to choose the right case.
fn with_case_test(segment: Segment, p: Point, reach: Reach, test: CaseTest) -> FaultyProjection {
    let projection = in_floats(segment, p, test);
    if projection.case == Distance::new(segment, p).case() {
        projection.measured_exactly(segment, p, reach)
    } else {
        projection.measured_to_its_closest(p, reach)
    }
}

/// The case, t and the closest point in plain `f64`s. The distance is yet to be tested.
fn in_floats(Segment { v1, v2 }: Segment, p: Point, test: CaseTest) -> FaultyProjection {
    let (a, b) = (p - v1, v2 - v1);
    let case = test(a.dot(b), b.dot(b));
    let t = if case == Case::Point { 0.0 } else { a.dot(b) / b.dot(b) };
    let closest = match case {
        Case::Point | Case::Start => v1,
        Case::End => v2,
        Case::Interior => v1 + b * t,
    };
    let distance_squared = (p - closest).dot(p - closest);
    FaultyProjection { case, t, closest, distance_squared, is_in_reach: false, distance: None }
}

impl FaultyProjection {
    /// Takes the engine's case and distance, since rounding is not the mistake that is on show.
    fn measured_exactly(self, segment: Segment, p: Point, reach: Reach) -> Self {
        let distance = Distance::new(segment, p);
        let is_in_reach = distance.is_in_reach(reach);
        Self { case: distance.case(), is_in_reach, distance: Some(distance), ..self }
    }

    /// Tests the distance to its own, wrong, closest point.
    fn measured_to_its_closest(self, p: Point, reach: Reach) -> Self {
        let distance = distance_between(self.closest, p);
        Self {
            is_in_reach: distance.is_some_and(|distance| distance.is_in_reach(reach)),
            distance,
            ..self
        }
    }
}

/// The exact distance between two points, if both are finite.
pub(super) fn distance_between(closest: Point, p: Point) -> Option<Distance> {
    (closest.is_finite() && p.is_finite()).then(|| Distance::new(Segment::new(closest, closest), p))
}
