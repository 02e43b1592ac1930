//! The projection as arrows.

use super::canvas::{Canvas, Stroke};
use super::labels::Label;
use crate::figure::Ink;
use crate::geometry::{Case, Point, Segment, Vector, project};
use crate::pick::{Nearest, Working};

/// An arrow shorter than this has no room for its name.
const MIN_NAMED_PX: f64 = 16.0;
/// With more closest points than this, none could be told from the rest.
const MAX_CLOSEST_POINTS: usize = 2000;

pub(super) fn draw(canvas: &mut Canvas, focus: &Nearest, p: Point) {
    let projection = focus.projection();
    let Segment { v1, v2 } = canvas.viewport.screen_segment(focus.segment);
    let [p, foot, closest] =
        [p, projection.foot, projection.closest()].map(|at| canvas.viewport.screen_from_world(at));
    let along = canvas.viewport.flipped(projection.b.unit().unwrap_or(Vector::new(1.0, 0.0)));
    let across = along.perpendicular();
    let to_p = if (p - v1).dot(across) < 0.0 { -across } else { across };
    let case = projection.case();
    let is_clamped = matches!(case, Case::Start | Case::End);

    if is_clamped {
        let ghost = Stroke::dashed(Ink::Faint, 1.3);
        let overshoot = (foot - closest).unit().unwrap_or_default() * 40.0;
        canvas.line(Segment::new(closest, foot + overshoot), ghost);
        canvas.line(Segment::new(foot, p), ghost);
    }
    if case != Case::Point {
        let ink = if is_clamped { Ink::Faint } else { Ink::Distance };
        draw_right_angle(canvas, foot, p, v1, ink);
    }

    let (a, b, shadow) = (Segment::new(v1, p), Segment::new(v1, v2), Segment::new(v1, foot));
    canvas.arrow(shadow, Stroke::solid(Ink::Projection, 6.0));
    canvas.arrow(b, Stroke::solid(Ink::B, 2.6));
    canvas.arrow(a, Stroke::solid(Ink::A, 2.6));
    // From v₁, d and a are the same line, and solid it would hide the arrow.
    let d_style = if closest == v1 { Stroke::dashed } else { Stroke::solid };
    canvas.line(Segment::new(closest, p), d_style(Ink::Distance, 2.6));

    if is_clamped {
        canvas.ring(foot, 5.0, Ink::Projection);
    }
    canvas.dot(closest, 6.5, Ink::Paper);
    canvas.dot(closest, 5.0, Ink::Distance);

    let (start_name, end_name) = match case {
        Case::Point => ("v₁ = closest", None),
        Case::Start => ("v₁ = closest", Some("v₂")),
        Case::Interior => ("v₁", Some("v₂")),
        Case::End => ("v₁", Some("v₂ = closest")),
    };
    canvas.label(Label::name(start_name, Ink::Text, v1, -along + -to_p));
    if let Some(name) = end_name {
        canvas.label(Label::name(name, Ink::Text, v2, along + -to_p));
    }
    let past_foot = if projection.t() < 0.0 { -along } else { along };
    let d_side = if case == Case::Interior { along } else { to_p * -0.2 + past_foot };
    name_line(canvas, a, 0.5, |at| Label::name("a", Ink::A, at, beside(a, -past_foot + to_p)));
    let d = Segment::new(closest, p);
    name_line(canvas, d, 0.5, |at| Label::name("d", Ink::Distance, at, beside(d, d_side)));
    // Each is named on the stretch that the other leaves free.
    let b_at =
        if (0.0..0.85).contains(&projection.t()) { (1.0 + projection.t()) / 2.0 } else { 0.75 };
    name_line(canvas, b, b_at, |at| Label::name("b", Ink::B, at, -to_p));
    name_line(canvas, shadow, 0.45, |at| Label::remark("projection", Ink::Projection, at, -to_p));
    match case {
        Case::Interior => canvas.label(Label::remark("closest", Ink::Distance, closest, -to_p)),
        Case::Start | Case::End => {
            canvas.label(Label::remark("unclamped", Ink::Projection, foot, -to_p))
        }
        Case::Point => {}
    }
}

/// Square to `line`, on the side nearer to `hint`.
fn beside(line: Segment, hint: Vector) -> Vector {
    let side = (line.v2 - line.v1).unit().map_or(hint, Vector::perpendicular);
    if side.dot(hint) < 0.0 { -side } else { side }
}

/// Puts a label the fraction `t` of the way along what can be seen of `line`.
fn name_line(canvas: &mut Canvas, line: Segment, t: f64, label: impl FnOnce(Point) -> Label) {
    let visible = canvas.visible_part(line);
    if let Some(visible) = visible.filter(|line| line.v1.distance_to(line.v2) > MIN_NAMED_PX) {
        canvas.label(label(visible.at(t)));
    }
}

fn draw_right_angle(canvas: &mut Canvas, foot: Point, p: Point, v1: Point, ink: Ink) {
    let size = foot.distance_to(p).min(24.0) * 0.6;
    let Some(up) = (p - foot).unit().filter(|_| size > 4.0) else { return };
    // On the side away from v₁, where the projection's arrowhead does not hide it.
    let out = beside(Segment::new(foot, p), foot - v1) * size;
    let corner = foot + up * size + out;
    for end in [foot + up * size, foot + out] {
        canvas.line(Segment::new(corner, end), Stroke::solid(ink, 1.5));
    }
}

/// v₁ and P as position vectors, whose difference is a.
pub(super) fn draw_from_origin(canvas: &mut Canvas, focus: &Nearest, p: Point) {
    let [origin, v1, p] =
        [Point::default(), focus.segment.v1, p].map(|at| canvas.viewport.screen_from_world(at));
    for (name, tip, other) in [("vector v₁", v1, p), ("vector P", p, v1)] {
        let arrow = Segment::new(origin, tip);
        canvas.arrow(arrow, Stroke::solid(Ink::Faint, 1.8));
        name_line(canvas, arrow, 0.5, |at| {
            Label::remark(name, Ink::Faint, at, beside(arrow, tip - other))
        });
    }
    canvas.dot(origin, 3.0, Ink::Faint);
    canvas.label(Label::remark("origin", Ink::Faint, origin, Vector::new(-1.0, 1.0)));
}

pub(super) fn draw_on_every_edge(canvas: &mut Canvas, working: &Working) {
    let viewport = canvas.viewport;
    let segments = working.scene.shapes().iter().flat_map(|shape| shape.segments());
    let in_view = segments.filter(|&segment| viewport.world().clip(segment).is_some());
    for segment in in_view.take(MAX_CLOSEST_POINTS) {
        let d =
            viewport.screen_segment(Segment::new(project(segment, working.p).closest(), working.p));
        canvas.line(d, Stroke::solid(Ink::Distance.faded(0.4), 1.0));
        canvas.dot(d.v1, 3.5, Ink::Distance);
    }
}
