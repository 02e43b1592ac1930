//! The edge laid flat: the textbook's figure of a projection, which is legible for any edge and any P.
//!
//! The edge always has the same length and P is always above it, so each label has a place of its own.

use super::projection::draw_right_angle;
use super::target::Outline;
use super::{Canvas, Drawing};
use crate::figure::{Ink, LineStyle, Prose, Term, Viewport};
use crate::geometry::{Bounds, Case, Point, Projection, Segment, Vector};

/// The share of the width that each clamp takes.
const CLAMP_SHARE: f64 = 0.25;

// The lengths below are in ems, so that they scale with the text.
/// How far the edge is below the top.
const EDGE_Y: f64 = 3.6;
/// How far below the edge the names of its points are, then the lines for t b and b, and the regions' names.
const ROWS_Y: [f64; 4] = [0.8, 1.75, 2.65, 3.6];
/// The heights of P between which it is drawn to scale.
const TRUE_HEIGHTS: [f64; 2] = [1.5, 2.3];
/// The least height of a P that is not in line with the edge.
const MIN_HEIGHT: f64 = 1.2;

/// Where P is beside an edge, measured in lengths of that edge.
#[derive(Clone, Copy)]
pub(crate) struct FlatEdge {
    case: Case,
    t: f64,
    /// How far P is from the edge's line.
    height: f64,
}

/// The figure while it is being drawn, with its points on the screen.
struct FlatLayout {
    canvas: Canvas,
    case: Case,
    em: f64,
    edge: Segment,
    p: Point,
}

impl FlatEdge {
    /// Its height, in ems.
    pub const HEIGHT: f64 = 7.8;

    /// The figure of `projection`. With `is_on_the_edge`, P is exactly on it, whatever rounding says.
    pub fn of(projection: &Projection, is_on_the_edge: bool) -> Self {
        let (a, b) = (projection.a, projection.b);
        let height = match b.unit() {
            _ if is_on_the_edge => 0.0,
            Some(_) if a.x * b.y == a.y * b.x && projection.case() != Case::Interior => 0.0,
            Some(along) => (a.dot(along.perpendicular()).abs() / b.length()).max(f64::MIN_POSITIVE),
            None => f64::INFINITY,
        };
        Self { case: projection.case(), t: projection.t(), height }
    }

    /// Draws it `width` pixels wide, at the font size `em`.
    pub fn draw(self, width: f64, em: f64) -> Drawing {
        let size = Vector::new(width, (Self::HEIGHT * em).round());
        let (clamp_px, y) = (CLAMP_SHARE * width, (EDGE_Y * em).round());
        let mut edge = Segment::new(Point::new(clamp_px, y), Point::new(width - clamp_px, y));
        let (x, is_x_true) = self.x_of_p(edge, clamp_px - 0.7 * em);
        let (rise, is_height_true) = self.rise_of_p(edge.length() / em);
        let mut p = Point::new(x, y - rise * em);
        if self.case == Case::Point {
            edge = Segment::new(edge.at(0.5), edge.at(0.5));
            p.x = edge.v1.x;
        }
        let canvas = Canvas::new(Viewport::fitting(None, size, true));
        let mut layout = FlatLayout { canvas, case: self.case, em, edge, p };
        layout.draw_regions();
        layout.canvas.begin_working();
        layout.draw_edge();
        layout.draw_a_and_d();
        layout.draw_points();
        match (is_x_true && self.case != Case::Point, is_height_true) {
            (true, true) => {}
            (true, false) => layout.write_aside("height not to scale"),
            (false, _) => layout.write_aside("not to scale"),
        }
        layout.canvas.finish()
    }

    /// The x of P beside `edge`, and whether that is to scale. Past a clamp it slows, to stay within `room`.
    fn x_of_p(self, edge: Segment, room: f64) -> (f64, bool) {
        let t = if self.t.is_nan() { 0.0 } else { self.t };
        let (end, overshoot) =
            (edge.at(t.clamp(0.0, 1.0)).x, (t - t.clamp(0.0, 1.0)) * edge.length());
        let (true_room, excess) = (0.6 * room, overshoot.abs() - 0.6 * room);
        if excess <= 0.0 {
            return (end + overshoot, true);
        }
        let slowed = (room - true_room) * (1.0 - (room - true_room) / (room - true_room + excess));
        (end + (true_room + slowed).copysign(overshoot), false)
    }

    /// How many ems P is drawn above an edge that is `length` ems long, and whether that is to scale.
    fn rise_of_p(self, length: f64) -> (f64, bool) {
        let (rise, [low, high]) = (self.height * length, TRUE_HEIGHTS);
        if self.height == 0.0 || (low..=high).contains(&rise) {
            (rise, true)
        } else if rise < low {
            (MIN_HEIGHT + (low - MIN_HEIGHT) * rise / low, false)
        } else {
            (high, false)
        }
    }
}

impl FlatLayout {
    /// The point of the edge that is closest to P.
    fn closest(&self) -> Point {
        Point::new(self.p.x.clamp(self.edge.v1.x, self.edge.v2.x), self.edge.v1.y)
    }

    /// The point at `x` in one of the [`ROWS_Y`].
    fn in_row(&self, row: usize, x: f64) -> Point {
        Point::new(x, self.edge.v1.y + ROWS_Y[row] * self.em)
    }

    /// Writes a formula with its middle at the height of `at`, and this `share` of its width to the left of that.
    ///
    /// It returns the width.
    fn write(&mut self, notation: &str, at: Point, share: f64) -> f64 {
        let block = Prose::math(notation).unwrapped(self.em);
        let width = block.size.x;
        let left = (at.x - share * width).min(self.canvas.viewport.size_px.x - width).max(0.0);
        self.canvas.text(Point::new(left, at.y + 0.3 * self.em - block.baseline), block);
        width
    }

    /// Writes a few small words in the top corner that is farther from P.
    fn write_aside(&mut self, words: &str) {
        let width = self.canvas.viewport.size_px.x;
        let block = Prose::words(Ink::Faint, words).fitted(0.75 * self.em, 0.4 * width);
        let left = if self.p.x > width / 2.0 { 4.0 } else { width - block.size.x - 4.0 };
        self.canvas.text(Point::new(left, 3.0), block);
    }

    /// Tints and names the three regions. The one that P is in stands out.
    fn draw_regions(&mut self) {
        let (screen, Segment { v1, v2 }) = (self.canvas.viewport.screen(), self.edge);
        let regions: &[_] = match self.case {
            Case::Point => &[(Case::Point, 0.0, screen.max.x)],
            _ => &[
                (Case::Start, 0.0, v1.x),
                (Case::Interior, v1.x, v2.x),
                (Case::End, v2.x, screen.max.x),
            ],
        };
        for &(case, left, right) in regions {
            let (ink, opacity) =
                if case == self.case { (Ink::Projection, 0.13) } else { (Ink::Faint, 0.07) };
            let strip =
                Bounds::new(Point::new(left + 1.0, 0.0), Point::new(right - 1.0, screen.max.y));
            self.canvas.columns([strip].into(), ink.faded(opacity));
            let name = Prose::with_math(ink, &case.outcome())
                .fitted(0.78 * self.em, 0.92 * (right - left));
            let baseline = self.in_row(3, left.midpoint(right)) + Vector::new(0.0, 0.28 * self.em);
            self.canvas.text(baseline - Vector::new(name.size.x / 2.0, name.baseline), name);
        }
    }

    /// Draws the edge and its line, with t b and b beneath it as dimension lines.
    fn draw_edge(&mut self) {
        if self.case == Case::Point {
            self.write("b = (0, 0)", self.in_row(2, self.p.x), 0.5);
            return;
        }
        let Segment { v1, v2 } = self.edge;
        self.canvas.endless_line(
            v1,
            Vector::new(1.0, 0.0),
            LineStyle::dashed(Ink::Faint.faded(0.7), 1.0),
        );
        self.canvas.line(self.edge, LineStyle::solid(Ink::Outline, 2.5));
        for (row, term, symbol, x) in [(1, Term::T, "t b", self.p.x), (2, Term::B, "b", v2.x)] {
            let line = Segment::new(self.in_row(row, v1.x), self.in_row(row, x));
            let (style, way) =
                (LineStyle::solid(term.ink(), 2.2), Vector::new((x - v1.x).signum(), 0.0));
            self.canvas.target(term, Outline::Line(line));
            // Name a long arrow in a gap in its middle, and a short one beyond its tail.
            if line.length() > 4.0 * self.em {
                let gap = way * (self.write(symbol, line.at(0.5), 0.5) / 2.0 + 0.3 * self.em);
                self.canvas.line(Segment::new(line.v1, line.at(0.5) - gap), style);
                self.canvas.arrow(Segment::new(line.at(0.5) + gap, line.v2), style);
            } else {
                self.write(symbol, line.v1 - way * (0.3 * self.em), way.x.max(0.0));
                self.canvas.arrow(line, style);
            }
        }
    }

    /// Draws and names a and d. Behind v₁ they are one line, so d is a broad band beneath the arrow.
    fn draw_a_and_d(&mut self) {
        let (em, v1, p) = (self.em, self.edge.v1, self.p);
        let (d, foot) = (Segment::new(self.closest(), p), Point::new(p.x, v1.y));
        let (is_in_line, is_at_start) = (p == foot, matches!(self.case, Case::Start | Case::Point));
        let lift = Vector::new(0.0, if is_in_line { -0.5 * em } else { 0.0 });
        let a = Segment::new(v1 + lift, p + lift);
        if self.case == Case::Interior {
            draw_right_angle(&mut self.canvas, foot, p, v1, Ink::Distance);
        } else {
            // At a clamp, only tick the foot. A line from there up to P would be taken for d.
            let tick = Vector::new(0.0, 0.2 * em);
            self.canvas.line(
                Segment::new(foot - tick, foot + tick),
                LineStyle::solid(Ink::Projection, 1.5),
            );
        }
        let is_band = is_at_start && !is_in_line;
        let style = if is_band {
            LineStyle::solid(Ink::Distance.faded(0.4), 8.0)
        } else {
            LineStyle::solid(Ink::Distance, 3.0)
        };
        self.canvas.line(d, style);
        self.canvas.arrow(a, LineStyle::solid(Ink::A, 2.2));
        self.canvas.target(Term::Distance, Outline::Line(d));
        self.canvas.target(Term::A, Outline::Line(a));

        let right = Vector::new(em, 0.0);
        if is_band {
            self.write("d = ‖a‖", Point::new(v1.x, v1.y - 0.75 * em) + right * 0.6, 0.0);
        } else if !is_in_line || a.length() > 4.5 * em {
            let up = (a.v2 - a.v1).unit().unwrap_or_default().perpendicular();
            self.write(
                "a",
                a.at(0.4) + up * (0.7 * em).copysign(if up.y == 0.0 { -up.x } else { -up.y }),
                0.5,
            );
        }
        match (is_in_line, self.case) {
            (true, Case::Start | Case::End) if d.length() > 2.0 * em => {
                self.write("d", self.in_row(0, d.at(0.85).x), 0.5);
            }
            (false, Case::End) => {
                let below = (d.v2 - d.v1).unit().unwrap_or_default().perpendicular();
                self.write("d", d.at(0.75) + below * (0.5 * em).copysign(below.x + below.y), 0.5);
            }
            (false, Case::Interior) => {
                self.write("d", d.at(0.55) + right * 0.95, 0.0);
            }
            _ => {}
        }
    }

    /// Draws and names v₁, v₂, C and P.
    fn draw_points(&mut self) {
        let (em, Segment { v1, v2 }, closest) = (self.em, self.edge, self.closest());
        for (term, at) in
            [(Term::V1, v1), (Term::V2, v2), (Term::Closest, closest), (Term::P, self.p)]
        {
            self.canvas.dot(at, 0.24 * em, term.ink());
            self.canvas.target(term, Outline::Point(at));
        }
        let is_in_line = self.p.y == v1.y;
        let name = if self.p == closest && self.case != Case::Start && self.case != Case::End {
            "P = C"
        } else {
            "P"
        };
        self.write(
            name,
            self.p - Vector::new(0.0, if is_in_line { 1.3 * em } else { 0.8 * em }),
            0.5,
        );

        let [before_v1, after_v2] = [v1.x - 0.3 * em, v2.x + 0.3 * em].map(|x| self.in_row(0, x));
        match self.case {
            Case::Point => self.write("C = v₁ = v₂", self.in_row(0, v1.x), 0.5),
            Case::Start => self.write("C = v₁", before_v1, 0.0),
            Case::Interior | Case::End => self.write("v₁", before_v1, 1.0),
        };
        match self.case {
            Case::Point => return,
            Case::End => self.write("C = v₂", after_v2, 1.0),
            Case::Start | Case::Interior => self.write("v₂", after_v2, 0.0),
        };
        if self.case == Case::Interior && !is_in_line {
            let x = closest.x.min(v2.x - 1.1 * em).max(v1.x + 1.1 * em);
            self.write("C", self.in_row(0, x), 0.5);
        }
    }
}
