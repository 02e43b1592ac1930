//! The three regions of the plane in which the start, the interior and the end are closest.

use super::Canvas;
use super::label::{Label, LabelKind, Subject};
use crate::figure::{Ink, LineStyle, Prose};
use crate::geometry::{Bounds, Case, Point, Segment, Vector};
use crate::phrases::phrase;
use crate::pick::Nearest;

/// Shades and names the three regions of the edge in `focus`.
pub(super) fn draw(canvas: &mut Canvas, focus: &Nearest) {
    for case in [Case::Start, Case::Interior, Case::End] {
        let opacity = if case == focus.projection().case() { 0.09 } else { 0.05 };
        draw_region(canvas, focus, case, opacity);
    }
}

/// Draws what the code asks about when it tests for `case`, and says at `p` how the test comes out.
pub(super) fn draw_test(canvas: &mut Canvas, focus: &Nearest, case: Case, p: Point) {
    let [mut anchor, middle] =
        [p, focus.segment.at(0.5)].map(|at| canvas.viewport.screen_from_world(at));
    if case == Case::Point {
        let b = canvas.viewport.screen_segment(focus.segment);
        canvas.line(b, LineStyle::solid(Ink::B.faded(0.25), 14.0));
        anchor = canvas.visible_part(b).map_or(middle, |b| b.at(0.5));
    } else {
        draw_region(canvas, focus, case, 0.13);
    }
    let answer =
        phrase!(if case == focus.projection().case() { "picture.yes" } else { "picture.no" });
    let test = Prose::math(case.condition()).then(Ink::Text, "? ").then_bold(Ink::Text, answer);
    let label = Label::new(LabelKind::Callout(Ink::B), test);
    canvas.label(label.at(anchor, Vector::new(1.0, 1.0)).with_gap(18.0));
}

/// Shades and names the region in which P has this `case`, and draws its borders.
fn draw_region(canvas: &mut Canvas, focus: &Nearest, case: Case, opacity: f32) {
    let Some(along) = focus.projection().b.unit() else { return };
    let along = canvas.viewport.flipped(along);
    let Segment { v1, v2 } = canvas.viewport.screen_segment(focus.segment);
    let (ink, sides): (_, &[_]) = match case {
        Case::Point => return,
        Case::Start => (Ink::B, &[(v1, -along)]),
        Case::Interior => (Ink::Projection, &[(v1, along), (v2, -along)]),
        Case::End => (Ink::B, &[(v2, along)]),
    };
    canvas.shade(sides, ink.faded(opacity));
    for &(end, _) in sides {
        canvas.endless_line(end, along.perpendicular(), LineStyle::dashed(Ink::B.faded(0.3), 1.0));
    }
    let text = Prose::with_math(ink, &format!("${}$: {}", case.condition(), case.outcome()));
    let places = caption_places(&canvas.area_within(sides), canvas.viewport.screen());
    canvas.label(Label::new(LabelKind::Caption, text).naming(Subject::Area).at_any(places));
}

/// Places just inside a region where it meets the rim of the screen, far from the working.
fn caption_places(corners: &[Point], screen: Bounds) -> Vec<(Point, Vector)> {
    let mut borders: Vec<_> = Segment::sides_of(corners).collect();
    borders.retain(|border| border.length() > 60.0 && !screen.grown(-1.0).contains(border.at(0.5)));
    borders.sort_by(|a, b| b.length().total_cmp(&a.length()));
    let places = borders.into_iter().flat_map(|border| {
        let inward = (border.v2 - border.v1).unit().unwrap_or_default().perpendicular();
        let along: &[f64] =
            if border.length() > 300.0 { &[0.5, 0.7, 0.3, 0.85, 0.15] } else { &[0.5] };
        along.iter().map(move |&t| (border.at(t) + inward, inward))
    });
    places.collect()
}
