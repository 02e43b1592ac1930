//! The projection as arrows.

use super::coordinates::format_point;
use super::label::{Label, LabelKind, Subject};
use super::target::Outline;
use super::{Canvas, along_edge};
use crate::figure::{Detail, Ink, LineStyle, Prose, Reveal, Term};
use crate::geometry::{Case, Point, Segment, Vector, project};
use crate::pick::{Nearest, PickTrace};

/// The length of the shortest arrow that has room for its name.
const MIN_NAMED_PX: f64 = 22.0;
/// The most closest points that are drawn. Of more, none could be told from the rest.
const MAX_CLOSEST_POINTS: usize = 2000;

/// The vectors of a projection, as segments on the screen.
struct ProjectionLayout {
    case: Case,
    a: Segment,
    b: Segment,
    /// The projection, t b, from v₁ to the foot.
    shadow: Segment,
    d: Segment,
    /// v₁ + t b, which is the closest point unless that is clamped.
    foot: Point,
    /// The unit vector along b.
    along: Vector,
    /// The unit vector square to b, on the side that P is not on.
    away: Vector,
}

/// Draws the projection of `p` onto the part in `focus`, in this much `detail`.
pub(super) fn draw(
    canvas: &mut Canvas,
    focus: &Nearest,
    p: Point,
    detail: Detail,
    shows_coordinates: bool,
) {
    let layout = ProjectionLayout::new(canvas, focus, p);
    let (t, reveal) = (focus.projection().t(), detail.reveal());
    if reveal >= Reveal::DotProducts {
        layout.draw_drop(canvas, reveal);
    }
    if detail == Detail::Projection(Reveal::DotProducts) {
        along_edge::draw_dot_product(canvas, layout.shadow, layout.away);
    }
    if reveal >= Reveal::Projection {
        along_edge::draw_ruler(canvas, layout.b, layout.away);
    }
    if reveal >= Reveal::B {
        layout.draw_b(canvas, t);
    }
    if reveal >= Reveal::Projection {
        layout.draw_shadow(canvas, reveal);
    }
    if reveal >= Reveal::A {
        canvas.arrow(layout.a, LineStyle::solid(Ink::A, 3.0));
        name_line(canvas, Term::A, "a", layout.a, 0.5, layout.a_side(t));
    }
    if reveal >= Reveal::Distance {
        layout.draw_d(canvas, t);
    }
    layout.draw_ends(canvas, reveal >= Reveal::Closest, shows_coordinates.then_some(focus.segment));
    if reveal >= Reveal::Closest {
        layout.draw_closest(canvas);
    }
}

impl ProjectionLayout {
    /// Places the projection of `p` onto `focus` on the canvas.
    fn new(canvas: &Canvas, focus: &Nearest, p: Point) -> Self {
        let (projection, viewport) = (focus.projection(), canvas.viewport);
        let b = viewport.screen_segment(focus.segment);
        let d = viewport.screen_segment(Segment::new(projection.closest(), p));
        let foot = viewport.screen_from_world(projection.foot);
        let along = viewport.flipped(projection.b.unit().unwrap_or(Vector::new(1.0, 0.0)));
        let across = along.perpendicular();
        let away = if (d.v2 - b.v1).dot(across) < 0.0 { across } else { -across };
        let case = projection.case();
        let (a, shadow) = (Segment::new(b.v1, d.v2), Segment::new(b.v1, foot));
        Self { case, a, b, shadow, d, foot, along, away }
    }

    /// Whether the projection falls off the edge, so that an end is closest.
    fn is_clamped(&self) -> bool {
        matches!(self.case, Case::Start | Case::End)
    }

    /// Whether v₁ is the closest point.
    fn is_at_start(&self) -> bool {
        matches!(self.case, Case::Point | Case::Start)
    }

    /// Marks and names v₁ and v₂, with any `coordinates`. With `tells_closest`, one that is the
    /// closest point says so.
    fn draw_ends(&self, canvas: &mut Canvas, tells_closest: bool, coordinates: Option<Segment>) {
        let mut ends = vec![(Term::V1, "v₁", self.is_at_start(), self.b.v1, -self.along)];
        if self.case != Case::Point {
            ends.push((Term::V2, "v₂", self.case == Case::End, self.b.v2, self.along));
        }
        for (term, symbol, is_closest, end, side) in ends {
            canvas.dot(end, 4.0, Ink::Text);
            canvas.target(term, Outline::Point(end));
            let mut name = if is_closest && tells_closest {
                format!("C = {symbol}")
            } else {
                symbol.to_owned()
            };
            if let Some(Segment { v1, v2 }) = coordinates {
                name += &format!(" = {}", format_point(if term == Term::V1 { v1 } else { v2 }));
            }
            canvas.label(Label::symbol(term, &name).at(end, side));
        }
    }

    /// Draws the way from P square onto the edge's line, unless d will be that.
    fn draw_drop(&self, canvas: &mut Canvas, reveal: Reveal) {
        if self.case == Case::Point {
            return;
        }
        let Segment { v1: closest, v2: p } = self.d;
        let ghost = LineStyle::dashed(Ink::Faint, 1.3);
        let is_d = self.case == Case::Interior && reveal >= Reveal::Distance;
        if !is_d {
            canvas.line(Segment::new(self.foot, p), ghost);
        }
        draw_right_angle(
            canvas,
            self.foot,
            p,
            self.b.v1,
            if is_d { Ink::Distance } else { Ink::Faint },
        );
        if self.is_clamped() {
            let overshoot = (self.foot - closest).unit().unwrap_or_default() * 40.0;
            canvas.line(Segment::new(closest, self.foot + overshoot), ghost);
        }
    }

    /// Draws and names the projection's arrow, whose tip is on the foot.
    fn draw_shadow(&self, canvas: &mut Canvas, reveal: Reveal) {
        let mut arrow = self.shadow;
        // Past the end, only tint b and start the arrow at v₂, since a solid arrow would hide the whole of b.
        if self.case == Case::End {
            canvas.line(self.b, LineStyle::solid(Ink::Projection.faded(0.22), 10.0));
            arrow.v1 = self.b.v2;
        }
        canvas.arrow(arrow, LineStyle::solid(Ink::Projection, 4.5));
        // Put the label on the stretch of the projection that it does not share with b, if there is one.
        let at = if self.case == Case::End {
            (self.b.length() / self.shadow.length()).midpoint(1.0)
        } else {
            0.5
        };
        name_line(canvas, Term::T, "t b", self.shadow, at, self.away);
        if self.is_clamped() && reveal >= Reveal::Closest {
            let label = Label::words(LabelKind::Remark, "unclamped", Ink::Projection);
            canvas.label(label.of(Term::T).at(self.foot, self.away));
        }
    }

    /// Draws and labels the arrow b.
    fn draw_b(&self, canvas: &mut Canvas, t: f64) {
        if self.case == Case::Point {
            let label = Label::new(LabelKind::Number, Prose::math("b = (0, 0)")).of(Term::B);
            return canvas.label(label.at(self.b.v1, self.along));
        }
        canvas.arrow(self.b, LineStyle::solid(Ink::B, 3.0));
        // Put b's label on the stretch that the projection leaves free, or else on b's other side.
        let (at, side) =
            if t < 0.85 { (t.max(0.0).midpoint(1.0), self.away) } else { (0.7, -self.away) };
        name_line(canvas, Term::B, "b", self.b, at, side);
    }

    /// The side of the arrow a on which its name is clear of the rest.
    fn a_side(&self, t: f64) -> Vector {
        normal_towards(self.a, -self.away + if t < 0.0 { self.along } else { -self.along })
    }

    /// Draws and labels the line d, from the closest point to P.
    fn draw_d(&self, canvas: &mut Canvas, t: f64) {
        // Dash d when it starts at v₁, since it then lies along a and would hide that arrow.
        let (stroke, side) = if self.is_at_start() {
            (LineStyle::dashed(Ink::Distance, 3.0), -self.a_side(t))
        } else {
            (
                LineStyle::solid(Ink::Distance, 3.0),
                normal_towards(self.d, self.along + self.away * 0.2),
            )
        };
        canvas.line(self.d, stroke);
        name_line(canvas, Term::Distance, "d", self.d, 0.5, side);
    }

    /// Draws the dot of the closest point.
    fn draw_closest(&self, canvas: &mut Canvas) {
        canvas.dot(self.d.v1, 5.0, Ink::Distance);
        canvas.target(Term::Closest, Outline::Point(self.d.v1));
        if self.case == Case::Interior {
            canvas.label(Label::symbol(Term::Closest, "C").at(self.d.v1, self.away).with_gap(10.0));
        }
    }
}

/// The unit vector square to `line`, on the side nearer to `hint`.
fn normal_towards(line: Segment, hint: Vector) -> Vector {
    let side = (line.v2 - line.v1).unit().map_or(hint, Vector::perpendicular);
    if side.dot(hint) < 0.0 { -side } else { side }
}

/// Notes that `line` stands for `term`, and labels it with its `symbol` as [`label_line`] does.
pub(super) fn name_line(
    canvas: &mut Canvas,
    term: Term,
    symbol: &str,
    line: Segment,
    t: f64,
    side: Vector,
) {
    canvas.target(term, Outline::Line(line));
    label_line(canvas, Label::symbol(term, symbol), line, t, side);
}

/// Puts a label about the fraction `t` of the way along what can be seen of `line`.
fn label_line(canvas: &mut Canvas, label: Label, line: Segment, t: f64, side: Vector) {
    if let Some(line) = canvas.visible_part(line).filter(|line| line.length() > MIN_NAMED_PX) {
        let places =
            [t, t - 0.15, t + 0.15, t - 0.3, t + 0.3].map(|t| (line.at(t.clamp(0.15, 0.93)), side));
        canvas.label(label.naming(Subject::Line(line)).at_any(places).with_gap(8.0));
    }
}

/// Draws the little square at `foot`, on the side away from `v1`, if there is room.
fn draw_right_angle(canvas: &mut Canvas, foot: Point, p: Point, v1: Point, ink: Ink) {
    let size = foot.distance_to(p).min(24.0) * 0.6;
    if size <= 4.0 {
        return;
    }
    let Some(up) = (p - foot).unit() else { return };
    let out = normal_towards(Segment::new(foot, p), foot - v1) * size;
    let corner = foot + up * size + out;
    for end in [foot + up * size, foot + out] {
        canvas.line(Segment::new(corner, end), LineStyle::solid(ink, 1.5));
    }
}

/// Draws v₁ and P as position vectors, whose difference is a.
pub(super) fn draw_from_origin(canvas: &mut Canvas, focus: &Nearest, p: Point) {
    let [origin, v1, p] =
        [Point::default(), focus.segment.v1, p].map(|at| canvas.viewport.screen_from_world(at));
    for (name, tip, other) in [("vector v₁", v1, p), ("vector P", p, v1)] {
        let arrow = Segment::new(origin, tip);
        canvas.arrow(arrow, LineStyle::solid(Ink::Faint, 1.8));
        let label = Label::words(LabelKind::Remark, name, Ink::Faint);
        label_line(canvas, label, arrow, 0.5, normal_towards(arrow, tip - other));
    }
    canvas.dot(origin, 3.0, Ink::Faint);
    canvas.label(
        Label::words(LabelKind::Remark, "origin", Ink::Faint).at(origin, Vector::new(-1.0, 1.0)),
    );
}

/// Draws the closest point of every part in view, or asks the user to zoom in.
pub(super) fn draw_on_every_edge(canvas: &mut Canvas, trace: &PickTrace) {
    let viewport = canvas.viewport;
    let (scene, world) = (trace.scene, viewport.world());
    if scene.index().has_more_parts_than(MAX_CLOSEST_POINTS, world, world) {
        let label = Label::words(
            LabelKind::Callout(Ink::Distance),
            "Zoom in to see every edge's closest point",
            Ink::Distance,
        );
        return canvas.label(label.in_a_corner(viewport.screen()));
    }
    let shapes = scene.index().shapes_in(world).into_iter().map(|index| &scene.shapes()[index]);
    for segment in shapes.flat_map(|shape| {
        shape.index().parts_in(world).into_iter().map(|part| shape.graph().segment(part))
    }) {
        let d = viewport.screen_segment(Segment::new(project(segment, trace.p).closest(), trace.p));
        canvas.line(d, LineStyle::solid(Ink::Distance.faded(0.4), 1.0));
        canvas.dot(d.v1, 3.5, Ink::Distance);
    }
}
