//! Marks that a lesson or a problem adds to a picture, which come of no pick.

use super::Canvas;
use super::coordinates::format_point;
use super::label::{Label, LabelKind, Subject};
use super::scanline::draw_symbol;
use super::target::Outline;
use crate::figure::{Ink, LineStyle, Prose, Term};
use crate::geometry::{Point, Segment, Vector};
use crate::phrases::phrase;
use crate::pick::RedPointRole;

/// How far from the rim of the screen a guess that lies beyond it is cut off.
const RIM_PX: f64 = 24.0;

/// One added mark, with its colour and its label.
#[derive(Clone)]
pub(crate) struct Annotation {
    form: Marking,
    ink: Ink,
    /// Its label, with any formulas between dollar signs. It is empty if there is none.
    text: String,
    term: Option<Term>,
}

/// What an annotation looks like, in scene units.
#[derive(Clone, Copy)]
pub(crate) enum Marking {
    /// A dot, with its label on this side.
    Dot(Point, Vector),
    /// A line's label goes on its right, as seen from its start.
    Arrow(Segment),
    Dashes(Segment),
    /// A broad bar, for a shadow.
    Bar(Segment),
    Circle {
        centre: Point,
        radius: f64,
    },
    /// A tint over all that is on this side of a point.
    HalfPlane(Point, Vector),
    /// The vertical line at this x.
    Scanline(f64),
    RedPoint(Point),
    /// The glow round a point that can be moved.
    Handle(Point),
    /// The way to a place that a student's answer leads to, which may be off the screen.
    Guess(Segment),
}

impl Annotation {
    /// A mark with no label.
    pub fn new(form: Marking, ink: Ink) -> Self {
        Self { form, ink, text: String::new(), term: None }
    }

    /// The mark of `term`, in its colour and labelled with its `symbol`.
    pub fn of_term(form: Marking, term: Term, symbol: &str) -> Self {
        Self { form, ink: term.ink(), text: format!("${symbol}$"), term: Some(term) }
    }

    /// A dot for `term`, labelled on that `side` with its `symbol` and its coordinates.
    pub fn named_point(term: Term, symbol: &str, at: Point, side: Vector) -> Self {
        Self::of_term(Marking::Dot(at, side), term, &format!("{symbol} = {}", format_point(at)))
    }

    /// The same mark, labelled with `text`.
    pub fn labelled(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }

    /// Whether it goes above the working, and not beneath.
    pub(super) fn is_on_top(&self) -> bool {
        matches!(self.form, Marking::Guess(_) | Marking::Dot(..))
    }

    /// Draws the mark and adds its label.
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let (viewport, ink) = (canvas.viewport, self.ink);
        let on_screen = |at| viewport.screen_from_world(at);
        match self.form {
            Marking::Dot(at, side) => {
                canvas.dot(on_screen(at), 4.5, ink);
                self.name_point(canvas, on_screen(at), viewport.flipped(side));
            }
            Marking::Arrow(line) => {
                canvas.arrow(viewport.screen_segment(line), LineStyle::solid(ink, 3.0));
                self.name_line(canvas, line, 7.0);
            }
            Marking::Dashes(line) => {
                canvas.line(viewport.screen_segment(line), LineStyle::dashed(ink, 1.5));
                self.name_line(canvas, line, 7.0);
            }
            Marking::Bar(line) => {
                canvas.line(viewport.screen_segment(line), LineStyle::solid(ink.faded(0.4), 14.0));
                self.name_line(canvas, line, 13.0);
            }
            Marking::Circle { centre, radius } => {
                let (centre, radius) = (on_screen(centre), radius / viewport.units_per_px());
                canvas.circle(centre, radius, None, Some(LineStyle::solid(ink, 1.5)));
                let ways =
                    [(0.6, -0.8), (-0.6, -0.8), (0.6, 0.8), (-0.6, 0.8), (1.0, 0.0), (-1.0, 0.0)];
                let places =
                    ways.map(|(x, y)| Vector::new(x, y)).map(|way| (centre + way * radius, way));
                self.add_label(canvas, |label| label.naming(Subject::Area).at_any(places));
            }
            Marking::HalfPlane(at, side) => self.draw_half_plane(canvas, at, side),
            Marking::Scanline(x) => {
                let (at, down) = (on_screen(Point::new(x, 0.0)), Vector::new(0.0, 1.0));
                canvas.endless_line(at, down, LineStyle::solid(ink.faded(0.6), 1.2));
            }
            Marking::RedPoint(at) => {
                draw_symbol(canvas, on_screen(at), RedPointRole::Enters);
                self.name_point(canvas, on_screen(at), Vector::new(1.0, 0.0));
            }
            Marking::Handle(at) => {
                let rim = LineStyle::solid(ink.faded(0.7), 1.5);
                canvas.circle(on_screen(at), 11.0, Some(ink.faded(0.22)), Some(rim));
            }
            Marking::Guess(way) => self.draw_guess(canvas, viewport.screen_segment(way)),
        }
    }

    /// Tints one `side` of the line through `at`, and labels the corner that lies deepest in it.
    fn draw_half_plane(&self, canvas: &mut Canvas, at: Point, side: Vector) {
        let (at, side) = (canvas.viewport.screen_from_world(at), canvas.viewport.flipped(side));
        canvas.shade(&[(at, side)], self.ink.faded(0.08));
        let room = canvas.viewport.screen().grown(-RIM_PX);
        let depth = |corner: &Point| (*corner - at).dot(side);
        let deepest = room.corners().into_iter().max_by(|a, b| depth(a).total_cmp(&depth(b)));
        let places = deepest.map(|corner| (corner, room.centre() - corner));
        self.add_label(canvas, |label| label.naming(Subject::Area).at_any(places));
    }

    /// Draws a dashed `way` on the screen, and a ring where it ends or an arrow where it leaves.
    fn draw_guess(&self, canvas: &mut Canvas, way: Segment) {
        let room = canvas.viewport.screen().grown(-RIM_PX);
        let (end, mut text) =
            (room.clip(way).map_or(room.clamp(way.v2), |clipped| clipped.v2), self.text.clone());
        let (visible, stroke) = (Segment::new(way.v1, end), LineStyle::dashed(self.ink, 2.0));
        if room.contains(way.v2) {
            canvas.line(visible, stroke);
            canvas.hollow_dot(end, 6.0, self.ink);
        } else {
            canvas.arrow(visible, stroke);
            text = phrase!("picture.off-the-plot", label = text);
        }
        let label = Label::new(LabelKind::Callout(self.ink), Prose::with_math(self.ink, &text));
        let side = (way.v2 - way.v1).unit().unwrap_or(Vector::new(1.0, 1.0));
        canvas.label(label.at(end, side).with_gap(12.0));
    }

    /// Puts its label on that `side` of a point of the screen.
    fn name_point(&self, canvas: &mut Canvas, at: Point, side: Vector) {
        if let Some(term) = self.term {
            canvas.target(term, Outline::Point(at));
        }
        self.add_label(canvas, |label| label.at(at, side).with_gap(14.0));
    }

    /// Puts its label `gap` pixels to the right of a `line` of the scene, if that has a length.
    fn name_line(&self, canvas: &mut Canvas, line: Segment, gap: f64) {
        let Some(along) = (line.v2 - line.v1).unit() else { return };
        let side = canvas.viewport.flipped(-along.perpendicular());
        let Some(line) = canvas.visible_part(canvas.viewport.screen_segment(line)) else { return };
        if let Some(term) = self.term {
            canvas.target(term, Outline::Line(line));
        }
        let places = [0.5, 0.35, 0.65, 0.8].map(|t| (line.at(t), side));
        self.add_label(canvas, |label| label.naming(Subject::Area).at_any(places).with_gap(gap));
    }

    /// Adds its label, if it has one, with the anchors that `place` gives it.
    fn add_label(&self, canvas: &mut Canvas, place: impl FnOnce(Label) -> Label) {
        if self.text.is_empty() {
            return;
        }
        let prose = Prose::with_math(self.ink, &self.text);
        canvas.label(place(match self.term {
            Some(term) => Label::new(LabelKind::Name, prose).of(term),
            None if matches!(self.form, Marking::Circle { .. }) => {
                Label::new(LabelKind::Callout(self.ink), prose)
            }
            None => Label::new(LabelKind::Number, prose),
        }));
    }
}
