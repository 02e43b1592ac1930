//! The projection as arrows.

use super::canvas::{Canvas, Stroke};
use super::labels::{Label, Rank};
use crate::figure::Ink;
use crate::geometry::{Case, Point, Segment, Vector, project};
use crate::pick::{Nearest, Working};

/// An arrow shorter than this has no room for its name.
const MIN_NAMED_PX: f64 = 22.0;
/// With more closest points than this, none could be told from the rest.
const MAX_CLOSEST_POINTS: usize = 2000;

/// A projection as it lies on the screen.
struct Layout {
    case: Case,
    a: Segment,
    b: Segment,
    /// The projection's arrow, which runs beside b where it would otherwise hide it.
    shadow: Segment,
    d: Segment,
    foot: Point,
    along: Vector,
    /// Square to b, on the side that P is not on.
    away: Vector,
}

pub(super) fn draw(canvas: &mut Canvas, focus: &Nearest, p: Point) {
    let layout = Layout::new(canvas, focus, p);
    layout.draw_lines(canvas);
    layout.draw_labels(canvas, focus.projection().t());
}

impl Layout {
    fn new(canvas: &Canvas, focus: &Nearest, p: Point) -> Self {
        let (projection, viewport) = (focus.projection(), canvas.viewport);
        let b = viewport.screen_segment(focus.segment);
        let d = viewport.screen_segment(Segment::new(projection.closest(), p));
        let foot = viewport.screen_from_world(projection.foot);
        let along = viewport.flipped(projection.b.unit().unwrap_or(Vector::new(1.0, 0.0)));
        let across = along.perpendicular();
        let away = if (d.v2 - b.v1).dot(across) < 0.0 { across } else { -across };
        let case = projection.case();
        let aside = away * if case == Case::Start { 0.0 } else { 9.0 };
        let (a, shadow) = (Segment::new(b.v1, d.v2), Segment::new(b.v1 + aside, foot + aside));
        Self { case, a, b, shadow, d, foot, along, away }
    }

    fn draw_lines(&self, canvas: &mut Canvas) {
        let Segment { v1: closest, v2: p } = self.d;
        let is_clamped = matches!(self.case, Case::Start | Case::End);
        if is_clamped {
            let ghost = Stroke::dashed(Ink::Faint, 1.3);
            let overshoot = (self.foot - closest).unit().unwrap_or_default() * 40.0;
            canvas.line(Segment::new(closest, self.foot + overshoot), ghost);
            canvas.line(Segment::new(self.foot, p), ghost);
        }
        if self.case != Case::Point {
            let ink = if is_clamped { Ink::Faint } else { Ink::Distance };
            draw_right_angle(canvas, self.foot, p, self.b.v1, ink);
        }
        canvas.arrow(self.shadow, Stroke::solid(Ink::Projection, 3.5));
        canvas.arrow(self.b, Stroke::solid(Ink::B, 3.0));
        canvas.arrow(self.a, Stroke::solid(Ink::A, 3.0));
        // From v₁, d and a are the same line, and solid it would hide the arrow.
        let style = if closest == self.b.v1 { Stroke::dashed } else { Stroke::solid };
        canvas.line(self.d, style(Ink::Distance, 3.0));

        if is_clamped {
            canvas.ring(self.foot, 5.0, Ink::Projection);
        }
        canvas.dot(closest, 6.5, Ink::Paper);
        canvas.dot(closest, 5.0, Ink::Distance);
    }

    fn draw_labels(&self, canvas: &mut Canvas, t: f64) {
        let Self { case, a, b, d, along, away, .. } = *self;
        let name = |text, ink| Label::new(Rank::Name, text, ink);
        let remark = |text, ink| Label::new(Rank::Remark, text, ink);

        let is_start = matches!(case, Case::Point | Case::Start);
        canvas.label(
            name(if is_start { "v₁ = closest" } else { "v₁" }, Ink::Text).at(b.v1, away + -along),
        );
        if case != Case::Point {
            let text = if case == Case::End { "v₂ = closest" } else { "v₂" };
            canvas.label(name(text, Ink::Text).at(b.v2, away + along));
        }
        let a_side = beside(a, -away + if t < 0.0 { along } else { -along });
        let d_side = if is_start { -a_side } else { beside(d, along + away * 0.2) };
        name_line(canvas, name("a", Ink::A), a, 0.5, a_side);
        name_line(canvas, name("d", Ink::Distance), d, 0.5, d_side);
        // b is named on the stretch that the projection leaves free, or else on its other side.
        let (b_at, b_side) = if t < 0.85 { (t.max(0.0).midpoint(1.0), away) } else { (0.7, -away) };
        name_line(canvas, name("b", Ink::B), b, b_at, b_side);
        name_line(canvas, remark("projection", Ink::Projection), self.shadow, 0.5, away);
        match case {
            Case::Interior => canvas.label(remark("closest", Ink::Distance).at(d.v1, away + along)),
            Case::Start | Case::End => {
                canvas.label(remark("unclamped", Ink::Projection).at(self.foot, away))
            }
            Case::Point => {}
        }
    }
}

/// Square to `line`, on the side nearer to `hint`.
fn beside(line: Segment, hint: Vector) -> Vector {
    let side = (line.v2 - line.v1).unit().map_or(hint, Vector::perpendicular);
    if side.dot(hint) < 0.0 { -side } else { side }
}

/// Puts a label about the fraction `t` of the way along what can be seen of `line`.
fn name_line(canvas: &mut Canvas, label: Label, line: Segment, t: f64, side: Vector) {
    if let Some(line) = canvas.visible_part(line).filter(|line| line.length() > MIN_NAMED_PX) {
        let places = [t, t - 0.18, t + 0.18].map(|t| (line.at(t.clamp(0.15, 0.93)), side));
        canvas.label(label.at_any(places).clear_by(6.0));
    }
}

fn draw_right_angle(canvas: &mut Canvas, foot: Point, p: Point, v1: Point, ink: Ink) {
    let size = foot.distance_to(p).min(24.0) * 0.6;
    let Some(up) = (p - foot).unit().filter(|_| size > 4.0) else { return };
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
        let label = Label::new(Rank::Remark, name, Ink::Faint);
        name_line(canvas, label, arrow, 0.5, beside(arrow, tip - other));
    }
    canvas.dot(origin, 3.0, Ink::Faint);
    canvas.label(Label::new(Rank::Remark, "origin", Ink::Faint).at(origin, Vector::new(-1.0, 1.0)));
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
