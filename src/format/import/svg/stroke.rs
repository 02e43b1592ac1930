//! An element's stroke as a width of ink, and the ways in which that only approximates it.
//!
//! Ink is every point within half the width of the outline. That is exactly a stroke with round ends,
//! round corners and no dashes.

use kurbo::{Affine, BezPath, PathEl, PathSeg, Vec2};

use super::element::Element;
use super::length::Axis;
use super::property::Property;
use crate::format::import::remarks::Remarks;

/// The least turn that is a corner, in radians. Rounded path data leaves smaller ones in smooth curves.
const MIN_CORNER: f64 = 0.02;
/// The share by which a transform's scale may differ with direction, and still be even.
const EVENNESS: f64 = 1e-3;

/// The width of the stroke of `element` in the picture's pixels, which `transform` leads to.
///
/// It counts each way in which ink along `outline` differs from that stroke.
pub(super) fn width(
    element: &Element<'_>,
    outline: &BezPath,
    is_filled: bool,
    transform: Affine,
    remarks: &mut Remarks,
) -> f64 {
    let style = element.style;
    let subpaths = subpaths(outline);
    if subpaths.iter().any(Subpath::has_ends) && !style.is(Property::StrokeLinecap, &["round"]) {
        remarks.add("made round, strokes with flat or square ends");
    }
    if subpaths.iter().any(Subpath::has_corner) && !style.is(Property::StrokeLinejoin, &["round"]) {
        remarks.add("made round, strokes with mitred or bevelled corners");
    }
    if style.get(Property::StrokeDasharray).is_some_and(has_gaps) {
        remarks.add("made solid, dashed strokes");
    }
    if is_filled && subpaths.iter().any(Subpath::is_closed_only_by_a_fill) {
        remarks.add("closed, strokes of open paths that have a fill");
    }

    let given = style.get(Property::StrokeWidth);
    let given = given.and_then(|text| element.units.length(text, Axis::Diagonal, remarks));
    let width = given.unwrap_or(1.0);
    if style.is(Property::VectorEffect, &["non-scaling-stroke"]) {
        return width;
    }
    if !is_even(transform) {
        remarks.add("given one width, strokes that are scaled unevenly");
    }
    width * transform.determinant().abs().sqrt()
}

/// Whether a value of `stroke-dasharray` leaves gaps. One that is all zeros is a solid line.
fn has_gaps(dashes: &str) -> bool {
    dashes.contains(|c: char| ('1'..='9').contains(&c))
}

/// Whether `transform` scales every direction alike, so that it keeps a circle round.
fn is_even(transform: Affine) -> bool {
    let [a, b, c, d, ..] = transform.as_coeffs();
    let (x, y) = (Vec2::new(a, b), Vec2::new(c, d));
    let allowed = EVENNESS * (x.hypot2() + y.hypot2());
    (x.hypot2() - y.hypot2()).abs() <= allowed && 2.0 * x.dot(y).abs() <= allowed
}

/// A run of an outline's segments with no move in it.
struct Subpath<'a>(&'a [PathEl]);

/// The subpaths of `outline`. A move with nothing after it is none.
fn subpaths(outline: &BezPath) -> Vec<Subpath<'_>> {
    let runs = outline.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
    runs.filter(|run| run.len() > 1).map(Subpath).collect()
}

impl Subpath<'_> {
    fn is_open(&self) -> bool {
        self.0.last() != Some(&PathEl::ClosePath)
    }

    /// Whether its stroke has ends, since it is open or has no length.
    fn has_ends(&self) -> bool {
        self.is_open()
            || kurbo::segments(self.0.iter().copied())
                .all(|segment| end_directions(segment).is_none())
    }

    /// Whether a fill would give it an edge that its stroke does not have.
    fn is_closed_only_by_a_fill(&self) -> bool {
        let is_one_line = matches!(self.0, [_, PathEl::LineTo(_)]);
        let ends = [self.0[0], self.0[self.0.len() - 1]].map(|element| element.end_point());
        self.is_open() && !is_one_line && ends[0] != ends[1]
    }

    /// Whether one of its segments starts in another direction than the one before it ends in.
    fn has_corner(&self) -> bool {
        let mut segments: Vec<[Vec2; 2]> =
            kurbo::segments(self.0.iter().copied()).filter_map(end_directions).collect();
        if !self.is_open() {
            segments.extend(segments.first().copied());
        }
        segments.windows(2).any(|pair| {
            let (before, after) = (pair[0][1], pair[1][0]);
            before.cross(after).atan2(before.dot(after)).abs() > MIN_CORNER
        })
    }
}

/// The directions in which `segment` starts and ends. One that stays at a point has none.
fn end_directions(segment: PathSeg) -> Option<[Vec2; 2]> {
    let curve = segment.to_cubic();
    let controls = [curve.p0, curve.p1, curve.p2, curve.p3];
    let second = controls.into_iter().find(|&control| control != curve.p0)?;
    let last_but_one = controls.into_iter().rfind(|&control| control != curve.p3)?;
    Some([second - curve.p0, curve.p3 - last_but_one])
}
