//! A row of working as marks, for the panel and for figures alike.
//!
//! A row's height depends only on its form. One that is too long is set smaller, and never wrapped.

use super::{Block, FlatEdge, Ink, Mark, Prose, Row, RowForm, Term};
use crate::geometry::{Bounds, Point};

// The lengths below are measured in ems, so that they scale with the text.
/// Where the first relation of each equation starts.
const RELATION_X: f64 = 2.35;
/// Where the formula of a listed red point starts.
const LISTED_X: f64 = 2.35;
/// How far the baseline is below the middle of a row.
const BASELINE_DROP: f64 = 0.32;

impl Row {
    /// The height of an entry in the list of red points, in ems.
    pub const LISTED_EMS: f64 = 1.35;

    /// Its height in ems.
    pub fn ems(&self) -> f64 {
        match self.form {
            RowForm::Equation | RowForm::Sentence => 1.6,
            RowForm::TallEquation => 2.9,
            RowForm::Figure(_) => FlatEdge::HEIGHT + 0.3,
            RowForm::Listed { .. } => Self::LISTED_EMS,
        }
    }

    /// Its height in pixels, at this font `size`.
    pub fn height(&self, size: f64) -> f64 {
        (self.ems() * size).round()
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
            RowForm::Figure(figure) => {
                vec![Mark::Inset { frame, marks: figure.draw(width, size).marks }]
            }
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
    vec![Mark::Columns([Bounds::new(top, bottom)].into(), Ink::Red.into())]
}
