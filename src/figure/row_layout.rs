//! A row of working as marks, for the panel and for figures alike.
//!
//! A row's height depends only on its form. One that is too long is set smaller, and never wrapped.

use super::{Block, Ink, LineStyle, Mark, Prose, Row, RowForm, Term};
use crate::geometry::{Bounds, Case, Point, Segment, Vector};

// The lengths below are measured in ems, so that they scale with the text.
/// Where the first relation of each equation starts.
const RELATION_X: f64 = 2.35;
/// Where the formula of a listed red point starts.
const LISTED_X: f64 = 2.35;
/// How far the baseline is below the middle of a row.
const BASELINE_DROP: f64 = 0.32;

/// The share of the gauge that each clamp takes.
const CLAMP_SHARE: f64 = 0.29;

impl Row {
    /// Its height in pixels, at this font `size`.
    pub fn height(&self, size: f64) -> f64 {
        let ems = match self.form {
            RowForm::Equation | RowForm::Sentence => 1.7,
            RowForm::TallEquation | RowForm::Gauge { .. } => 3.0,
            RowForm::Listed { .. } => 1.5,
        };
        (ems * size).round()
    }

    /// Its marks in `frame`, at this font `size`.
    pub fn marks(&self, frame: Bounds, size: f64) -> Vec<Mark> {
        let baseline = (frame.centre().y + BASELINE_DROP * size).round();
        let on_baseline = |indent: f64, block: Block| Mark::Text {
            corner: Point::new(frame.min.x + indent, baseline - block.baseline),
            block,
        };
        let width = frame.size().x;
        match &self.form {
            RowForm::Sentence => vec![on_baseline(0.0, self.prose.fitted(size * 0.94, width))],
            RowForm::Equation | RowForm::TallEquation => {
                let (indent, block) = self.aligned(size, width);
                vec![on_baseline(indent, block)]
            }
            &RowForm::Gauge { t, case } => gauge(frame, size, t, case),
            RowForm::Listed { label, bar_above, bar_below } => {
                let label = match self.term {
                    Some(Term::P) => Prose::math("P"),
                    _ => Prose::default().then_bold(Ink::Red, label),
                };
                let label = label.fitted(size * 0.94, 1.6 * size);
                let mut marks = bar(frame, *bar_above, *bar_below);
                marks.push(on_baseline(1.3 * size - label.size.x / 2.0, label));
                marks.push(on_baseline(
                    LISTED_X * size,
                    self.prose.fitted(size, width - LISTED_X * size),
                ));
                marks
            }
        }
    }

    /// The equation, and the indent that puts its first relation under that of the others.
    fn aligned(&self, size: f64, width: f64) -> (f64, Block) {
        let block = self.prose.unwrapped(size);
        let Some(left) = block.first_relation_x().filter(|&left| left <= RELATION_X * size) else {
            return (0.0, self.prose.fitted(size, width));
        };
        let scale = ((width - RELATION_X * size) / (block.size.x - left)).clamp(0.05, 1.0);
        let block = if scale < 1.0 { self.prose.unwrapped(size * scale) } else { block };
        (RELATION_X * size - left * scale, block)
    }
}

/// The piece of a span's bar that is beside the row in `frame`. It may run on `above` and `below`.
fn bar(frame: Bounds, above: bool, below: bool) -> Vec<Mark> {
    if !above && !below {
        return Vec::new();
    }
    let inset = 0.2 * frame.size().y;
    let top = Point::new(frame.min.x, frame.min.y + if above { 0.0 } else { inset });
    let bottom = Point::new(frame.min.x + 3.0, frame.max.y - if below { 0.0 } else { inset });
    vec![Mark::Columns([Bounds::between(top, bottom)].into(), Ink::Red.into())]
}

/// The marks of a scale from 0 to 1 with a clamp at each end, and a needle at `t`.
fn gauge(frame: Bounds, size: f64, t: f64, case: Case) -> Vec<Mark> {
    let x_at = |share: f64| frame.min.x + share * frame.size().x;
    let (top, bottom) = (frame.min.y + 0.45 * size, frame.min.y + 1.1 * size);
    let beneath = |x: f64, block: Block| Mark::Text {
        corner: Point::new(x - block.size.x / 2.0, bottom + 1.25 * size - block.baseline),
        block,
    };

    let mut marks = Vec::new();
    let middle = if case == Case::Point { Case::Point } else { Case::Interior };
    for (zone, from, to) in [
        (Case::Start, 0.0, CLAMP_SHARE),
        (middle, CLAMP_SHARE, 1.0 - CLAMP_SHARE),
        (Case::End, 1.0 - CLAMP_SHARE, 1.0),
    ] {
        let (paint, ink) = match zone == case {
            true => (Ink::Projection.faded(0.3), Ink::Projection),
            false => (Ink::Faint.faded(0.16), Ink::Faint),
        };
        let strip =
            Bounds::between(Point::new(x_at(from) + 1.0, top), Point::new(x_at(to) - 1.0, bottom));
        marks.push(Mark::Columns([strip].into(), paint));
        let name = Prose::with_math(ink, zone.outcome()).fitted(0.82 * size, 0.85 * strip.size().x);
        marks.push(beneath(strip.centre().x, name));
    }
    for (number, share) in [("0", CLAMP_SHARE), ("1", 1.0 - CLAMP_SHARE)] {
        marks.push(beneath(
            x_at(share),
            Prose::default().then_bold(Ink::Text, number).unwrapped(0.82 * size),
        ));
    }

    // Compress the scale beyond the ends, so that the needle always stays on the gauge.
    let overshoot = t - t.clamp(0.0, 1.0);
    let share = CLAMP_SHARE
        + t.clamp(0.0, 1.0) * (1.0 - 2.0 * CLAMP_SHARE)
        + CLAMP_SHARE * (1.0 - (-1.4 * overshoot.abs()).exp()).copysign(overshoot);
    let needle = Point::new(x_at(share), top - 0.25 * size);
    let needle = Segment::new(needle, needle + Vector::new(0.0, bottom - top + 0.5 * size));
    marks.push(Mark::Line(needle, LineStyle::solid(Ink::Projection, 3.0)));
    marks
}
