//! The projection as arrows.

use super::coordinates::format_point;
use super::label::{Label, LabelKind, Subject};
use super::target::Outline;
use super::{Canvas, along_edge};
use crate::figure::{Detail, Ink, LineStyle, Overlay, Overlays, Prose, Reveal, Term};
use crate::geometry::{Case, Point, Segment, Vector};
use crate::phrases::phrase;
use crate::pick::{Nearest, PickTrace};

/// The length of the shortest arrow that has room for its name.
const MIN_NAMED_PX: f64 = 34.0;
/// How far to the side a vector is moved, if it would otherwise lie on another.
const LANE_PX: f64 = 12.0;
/// The length of the shortest arrow that is moved so. A shorter one would look like a stray speck.
const MIN_MOVED_PX: f64 = 18.0;
/// How near to the edge's line P is, when the eye cannot tell which side of it P is on.
const ON_THE_LINE_PX: f64 = 2.5;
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
    /// The step that takes b and the projection off the scanline, if they would lie along it.
    aside: Vector,
}

/// Draws the projection of `p` onto the part in `focus`, in this much `detail`.
pub(super) fn draw(
    canvas: &mut Canvas,
    focus: &Nearest,
    p: Point,
    detail: Detail,
    overlays: &Overlays,
) {
    let layout = ProjectionLayout::new(canvas, focus, p, overlays.shows(Overlay::RedPoints));
    let shows_coordinates = overlays.shows(Overlay::Coordinates);
    let (t, reveal) = (focus.projection().t(), detail.reveal());
    if reveal >= Reveal::DotProducts {
        layout.draw_drop(canvas, reveal);
    }
    if detail == Detail::Projection(Reveal::DotProducts) {
        along_edge::draw_dot_product(canvas, layout.shadow, layout.away);
    }
    // Rule the edge only while t is being taught, since the whole working has it laid flat in the panel.
    if reveal >= Reveal::Projection && detail != Detail::Full {
        along_edge::draw_ruler(canvas, layout.b, layout.away);
    }
    if reveal >= Reveal::B {
        layout.draw_b(canvas, t, reveal >= Reveal::Projection);
    }
    if reveal >= Reveal::Projection {
        layout.draw_shadow(canvas, reveal);
    }
    if reveal >= Reveal::A {
        layout.draw_a(canvas, t, reveal >= Reveal::B);
    }
    if reveal >= Reveal::Distance {
        layout.draw_d(canvas);
    }
    // Call an end C only if it is clear of P, whose name would otherwise run on into "P  C = v₁".
    let tells_closest = reveal >= Reveal::Closest && layout.d.length() > 1.5 * LANE_PX;
    layout.draw_ends(canvas, tells_closest, shows_coordinates.then_some(focus.segment));
    if reveal >= Reveal::Closest {
        layout.draw_closest(canvas);
    }
}

impl ProjectionLayout {
    /// Places the projection of `p` onto `focus` on the canvas.
    fn new(canvas: &Canvas, focus: &Nearest, p: Point, has_scanline: bool) -> Self {
        let (projection, viewport) = (focus.projection(), canvas.viewport);
        let b = viewport.screen_segment(focus.segment);
        let d = viewport.screen_segment(Segment::new(projection.closest(), p));
        let foot = viewport.screen_from_world(projection.foot);
        let along = viewport.flipped(projection.b.unit().unwrap_or(Vector::new(1.0, 0.0)));
        let across = along.perpendicular();
        let height = (d.v2 - b.v1).dot(across);
        let side_of_a = if height.abs() < ON_THE_LINE_PX {
            // Put a on the side on which the scanline leans away from the edge, so that the two do not cross.
            -across.x * along.x
        } else {
            height
        };
        let away = if side_of_a < 0.0 { across } else { -across };
        let is_on_scanline = has_scanline
            && b.length() > MIN_MOVED_PX
            && [b.v1, b.v2].iter().all(|end| (end.x - d.v2.x).abs() < LANE_PX / 2.0);
        let aside = away * if is_on_scanline { LANE_PX } else { 0.0 };
        let case = projection.case();
        let (a, shadow) = (Segment::new(b.v1, d.v2), Segment::new(b.v1, foot));
        Self { case, a, b, shadow, d, foot, along, away, aside }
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
            let name = if is_closest && tells_closest {
                format!("C = {symbol}")
            } else {
                symbol.to_owned()
            };
            let label = match coordinates {
                Some(Segment { v1, v2 }) => Label::name(
                    term,
                    &format!("{name} = {}", format_point(if term == Term::V1 { v1 } else { v2 })),
                ),
                None if is_closest && tells_closest => {
                    Label::name(term, &name).or_just(LabelKind::Symbol, Prose::math(symbol))
                }
                None => Label::symbol(term, &name),
            };
            let places = [side, self.away, -self.away].map(|side| (end, side));
            canvas.label(label.at_any(places).with_gap(10.0));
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
        let arrow = moved(self.shadow, self.aside);
        canvas.arrow(arrow, LineStyle::solid(Ink::Projection, 4.0));
        // Put the label on the stretch of the projection that has no b beside it, if there is one.
        let at = if self.case == Case::End {
            (self.b.length() / self.shadow.length()).midpoint(1.0)
        } else {
            0.5
        };
        name_line(canvas, Term::T, "t b", arrow, at, self.away);
        if self.is_clamped() && reveal >= Reveal::Closest && self.height() > MIN_NAMED_PX {
            let label =
                Label::words(LabelKind::Remark, phrase!("picture.unclamped"), Ink::Projection);
            let onward = (self.foot - self.d.v1).unit().unwrap_or_default();
            let places =
                [0.0, 30.0].map(|further| (self.foot + onward * further, self.away + onward));
            canvas.label(label.of(Term::T).naming(Subject::Area).at_any(places));
        }
    }

    /// How far P is from the edge's line.
    fn height(&self) -> f64 {
        self.foot.distance_to(self.d.v2)
    }

    /// Whether P is behind v₁ with too little room between a and the projection for d, which then goes outside a.
    fn is_narrow_behind(&self) -> bool {
        let height = self.height();
        self.case == Case::Start
            && (LANE_PX..4.0 * LANE_PX).contains(&height)
            && height < self.shadow.length()
    }

    /// Draws and labels the arrow b. It moves aside as far as the projection, if that `has_shadow`, would hide it.
    fn draw_b(&self, canvas: &mut Canvas, t: f64, has_shadow: bool) {
        if self.case == Case::Point {
            let label = Label::new(LabelKind::Remark, Prose::math("b = (0, 0)")).of(Term::B);
            return canvas.label(label.at(self.b.v1, self.along));
        }
        let uncovered_px = (1.0 - t) * self.b.length();
        let is_hidden =
            has_shadow && self.b.length() > MIN_MOVED_PX && t > 0.5 && uncovered_px < MIN_NAMED_PX;
        let lanes = if is_hidden { 1.0 } else { 0.0 };
        let arrow = moved(self.b, self.aside + self.away * (lanes * LANE_PX));
        canvas.arrow(arrow, LineStyle::solid(Ink::B, 3.0));
        let at = if is_hidden || !has_shadow { 0.5 } else { t.max(0.0).midpoint(1.0) };
        name_line(canvas, Term::B, "b", arrow, at, self.away);
    }

    /// Draws and labels the arrow a. It keeps its tip a lane from the edge's line, if that `has_arrows` on it.
    fn draw_a(&self, canvas: &mut Canvas, t: f64, has_arrows: bool) {
        let is_crowded = has_arrows && self.case != Case::Point && self.a.length() > MIN_MOVED_PX;
        let lift = if is_crowded { (LANE_PX - self.height()).max(0.0) } else { 0.0 };
        let arrow = moved(self.a, -self.away * lift);
        canvas.arrow(arrow, LineStyle::solid(Ink::A, 3.0));
        let side =
            normal_towards(self.a, -self.away + if t < 0.0 { self.along } else { -self.along });
        let side = if self.is_narrow_behind() { -side } else { side };
        name_line(canvas, Term::A, "a", arrow, 0.5, side);
    }

    /// Draws and labels the line d, from the closest point to P.
    ///
    /// Where it would lie on a or on the projection, it is moved aside as a dimension line.
    fn draw_d(&self, canvas: &mut Canvas) {
        let is_in_line = self.is_clamped() && self.height() < LANE_PX;
        let side = match self.case {
            Case::Interior => self.along,
            Case::Point => normal_towards(self.d, self.along),
            _ if is_in_line => self.away,
            Case::Start if self.is_narrow_behind() => {
                normal_towards(self.d, self.along - self.away)
            }
            Case::Start => normal_towards(self.d, self.away - self.along),
            Case::End => normal_towards(self.d, self.away + self.along),
        };
        let shift = match (is_in_line, self.is_at_start()) {
            _ if self.d.length() < MIN_NAMED_PX => 0.0,
            (true, _) => LANE_PX + self.height(),
            (false, true) => 0.75 * LANE_PX,
            (false, false) => 0.0,
        };
        let line = moved(self.d, side * shift);
        if shift > 0.0 {
            for (end, moved_end) in [(self.d.v1, line.v1), (self.d.v2, line.v2)] {
                canvas.line(
                    Segment::new(end, moved_end + side * 4.0),
                    LineStyle::solid(Ink::Distance, 1.0),
                );
            }
        }
        canvas.line(line, LineStyle::solid(Ink::Distance, 3.0));
        name_line(canvas, Term::Distance, "d", line, 0.5, side);
    }

    /// Draws the dot of the closest point.
    fn draw_closest(&self, canvas: &mut Canvas) {
        let has_room = self.d.length() > 1.5 * LANE_PX;
        canvas.dot(self.d.v1, if has_room { 5.0 } else { 3.0 }, Ink::Distance);
        canvas.target(Term::Closest, Outline::Point(self.d.v1));
        if self.case == Case::Interior && has_room {
            canvas.label(Label::symbol(Term::Closest, "C").at(self.d.v1, self.away).with_gap(10.0));
        }
    }
}

/// `line`, moved by `step`.
fn moved(line: Segment, step: Vector) -> Segment {
    Segment::new(line.v1 + step, line.v2 + step)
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
            [t, t - 0.15, t + 0.15, t - 0.3, t + 0.3].map(|t| (line.at(t.clamp(0.25, 0.88)), side));
        canvas.label(label.naming(Subject::Line(line)).at_any(places).with_gap(8.0));
    }
}

/// Draws the little square at `foot`, on the side away from `v1`, if there is room.
pub(super) fn draw_right_angle(canvas: &mut Canvas, foot: Point, p: Point, v1: Point, ink: Ink) {
    let size = foot.distance_to(p).min(20.0) * 0.6;
    if size <= 10.0 {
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
    let shapes = scene.shapes_in(world).map(|(_, shape)| shape);
    for segment in shapes.flat_map(|shape| {
        shape.index().parts_in(world).into_iter().map(|part| shape.graph().segment(part))
    }) {
        let d = viewport.screen_segment(Segment::new(segment.project(trace.p).closest(), trace.p));
        canvas.line(d, LineStyle::solid(Ink::Distance.faded(0.4), 1.0));
        canvas.dot(d.v1, 3.5, Ink::Distance);
    }
}
