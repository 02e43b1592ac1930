//! The three regions of the plane in which the start, the interior and the end are closest.

use super::canvas::{Canvas, Stroke};
use super::labels::Label;
use crate::figure::Ink;
use crate::geometry::{Case, Point, Segment, Vector};
use crate::pick::Nearest;

pub(super) fn draw(canvas: &mut Canvas, focus: &Nearest) {
    let Some(along) = focus.projection().b.unit() else { return };
    let along = canvas.viewport.flipped(along);
    let Segment { v1, v2 } = canvas.viewport.screen_segment(focus.segment);
    let regions: [(Case, &str, &[(Point, Vector)]); 3] = [
        (Case::Start, "start: a·b < 0", &[(v1, -along)]),
        (Case::Interior, "interior: 0 ≤ a·b ≤ b·b", &[(v1, along), (v2, -along)]),
        (Case::End, "end: a·b > b·b", &[(v2, along)]),
    ];
    for (case, text, sides) in regions {
        let ink = if case == Case::Interior { Ink::Projection } else { Ink::B };
        let opacity = if case == focus.projection().case() { 0.09 } else { 0.055 };
        canvas.shade(sides, ink.faded(opacity));
        if let Some((anchor, side)) = caption_place(&canvas.area_within(sides), along) {
            canvas.label(Label::caption(text, ink, anchor, side));
        }
    }
    for end in [v1, v2] {
        canvas.endless_line(end, along.perpendicular(), Stroke::dashed(Ink::B.faded(0.5), 1.0));
    }
}

/// Just inside a region's rim, out to one side of the edge and away from the working.
fn caption_place(corners: &[Point], along: Vector) -> Option<(Point, Vector)> {
    let share = (corners.len() as f64).recip();
    let first = *corners.first()?;
    let middle = corners.iter().fold(first, |sum, &corner| sum + (corner - first) * share);

    let across = along.perpendicular();
    let outward = if across.x + across.y > 0.0 { -across } else { across };
    let borders = corners.iter().zip(corners.iter().cycle().skip(1));
    let midpoints = borders.map(|(&from, &to)| from.towards(to, 0.5));
    let how_far_out = |p: &Point| (*p - middle).dot(outward);
    let rim = midpoints.max_by(|a, b| how_far_out(a).total_cmp(&how_far_out(b)))?;
    let inward = (middle - rim).unit()?;
    (middle.distance_to(rim) > 30.0).then_some((rim + inward * 4.0, inward))
}
