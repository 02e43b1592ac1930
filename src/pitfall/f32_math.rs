//! Both tests with nothing wrong but their precision: every input and every step is an `f32`.

use super::projection::{FaultyProjection, distance_between};
use super::scanline::FaultyHeight;
use crate::geometry::{Case, Point, Reach, Segment};

/// `p` rounded to a pair of `f32`s.
fn narrow(p: Point) -> [f32; 2] {
    [p.x as f32, p.y as f32]
}

/// A pair of `f32`s as a point.
fn widen([x, y]: [f32; 2]) -> Point {
    Point::new(x.into(), y.into())
}

/// `p` as a pair of `f32`s holds it.
pub(super) fn rounded(p: Point) -> Point {
    widen(narrow(p))
}

/// The projection of `p` onto `segment`, and the test against `reach`.
pub(super) fn project(segment: Segment, p: Point, reach: Reach) -> FaultyProjection {
    let reach = reach.upper_bound() as f32;
    let [[x1, y1], [x2, y2], [px, py]] = [segment.v1, segment.v2, p].map(narrow);
    let (ax, ay, bx, by) = (px - x1, py - y1, x2 - x1, y2 - y1);
    let (a_dot_b, b_dot_b) = (ax * bx + ay * by, bx * bx + by * by);
    let t = if b_dot_b == 0.0 { 0.0 } else { a_dot_b / b_dot_b };
    let (case, [x, y]) = if b_dot_b == 0.0 {
        (Case::Point, [x1, y1])
    } else if a_dot_b < 0.0 {
        (Case::Start, [x1, y1])
    } else if a_dot_b > b_dot_b {
        (Case::End, [x2, y2])
    } else {
        (Case::Interior, [x1 + t * bx, y1 + t * by])
    };
    let distance_squared = (px - x) * (px - x) + (py - y) * (py - y);
    FaultyProjection {
        case,
        t: t.into(),
        closest: widen([x, y]),
        distance_squared: distance_squared.into(),
        is_in_reach: distance_squared <= reach * reach,
        distance: distance_between(widen([x, y]), rounded(p)),
    }
}

/// The red point of `segment` on the scanline through `p`, if it has one.
pub(super) fn red_point(segment: Segment, p: Point) -> Option<FaultyHeight> {
    if !Segment::new(rounded(segment.v1), rounded(segment.v2)).crosses_scanline(rounded(p).x) {
        return None;
    }
    let [[x1, y1], [x2, y2], [px, py]] = [segment.v1, segment.v2, p].map(narrow);
    let y = (y2 - y1) / (x2 - x1) * (px - x1) + y1;
    Some(FaultyHeight { y: y.into(), is_below: y < py })
}
