//! Prose laid out in lines.

use std::sync::Arc;

use super::glyphs::Glyphs;
use super::prose::ProseSpan;
use super::{Face, Prose};
use crate::figure::{Ink, Term};
use crate::geometry::{Bounds, Point, Vector};

/// How much larger than words a formula is set. Its fonts have smaller letters.
const MATH_SCALE: f64 = 1.15;
// The lengths below are measured in ems of the words, so that they scale with the text.
const ASCENT: f64 = 0.8;
const DESCENT: f64 = 0.22;
const LINE_GAP: f64 = 0.38;

/// Prose that has been laid out, in pixels from its top left corner.
#[derive(Clone, Default)]
pub(crate) struct Block {
    pub runs: Vec<Run>,
    pub size: Vector,
    /// How far down the first line's baseline is.
    pub baseline: f64,
    /// The prose as plain text.
    pub text: String,
}

/// Words of one colour and face, or one formula, on one line.
#[derive(Clone)]
pub(crate) struct Run {
    /// Where its baseline starts.
    pub start: Point,
    /// How many pixels an em is.
    pub size: f64,
    pub ink: Ink,
    pub content: RunContent,
}

/// What a run has in it.
#[derive(Clone)]
pub(crate) enum RunContent {
    Words(String, Face),
    Formula(Arc<Glyphs>),
}

impl Prose {
    /// Lays it out at this font `size`, breaking lines only where it has a line break.
    pub fn unwrapped(&self, size: f64) -> Block {
        self.wrapped(size, f64::INFINITY)
    }

    /// Lays it out with no wrapping, at this font `size` or as much smaller as fits the `width`.
    pub fn fitted(&self, size: f64, width: f64) -> Block {
        let block = self.unwrapped(size);
        if block.size.x <= width {
            block
        } else {
            self.unwrapped(size * width.max(1.0) / block.size.x)
        }
    }

    /// Lays it out at this font `size`, in lines no longer than `width`.
    pub fn wrapped(&self, size: f64, width: f64) -> Block {
        let mut lines = LineBreaker { size, width: width.max(size), ..LineBreaker::default() };
        for (ink, span) in &self.0 {
            match span {
                ProseSpan::Words(text, face) => lines.add_words(*ink, text, *face),
                ProseSpan::Formula(formula) => match formula.glyphs() {
                    Some(glyphs) => lines.add_formula(*ink, glyphs),
                    None => lines.add_words(*ink, &formula.to_string(), Face::Regular),
                },
            }
        }
        lines.end_line();
        Block { text: self.to_string(), ..lines.block }
    }
}

impl Block {
    /// Where the first relation of its first run starts, such as an equals sign, if that is a formula.
    pub fn first_relation_x(&self) -> Option<f64> {
        let run = self.runs.first()?;
        let RunContent::Formula(glyphs) = &run.content else { return None };
        Some(run.start.x + run.size * glyphs.first_relation_x()?)
    }

    /// The box of each piece of a term's symbol, with its term.
    pub fn terms(&self) -> Vec<(Term, Bounds)> {
        let mut terms = Vec::new();
        for run in &self.runs {
            let RunContent::Formula(glyphs) = &run.content else { continue };
            for piece in &glyphs.pieces {
                terms.extend(piece.term.map(|term| (term, run.place_bounds(piece.bounds))));
            }
        }
        terms
    }
}

impl Run {
    /// The ink of a piece that belongs to `term`. A term has its own, unless the whole run is coloured.
    pub fn ink_of(&self, term: Option<Term>) -> Ink {
        match term {
            Some(term) if self.ink == Ink::Text => term.ink(),
            _ => self.ink,
        }
    }

    /// Where a point of its formula is in the block.
    pub fn place(&self, in_ems: Point) -> Point {
        self.start + (in_ems - Point::default()) * self.size
    }

    /// Where a rectangle of its formula is in the block.
    pub fn place_bounds(&self, in_ems: Bounds) -> Bounds {
        Bounds::new(self.place(in_ems.min), self.place(in_ems.max))
    }
}

/// A block that is being filled, a line at a time.
#[derive(Default)]
struct LineBreaker {
    size: f64,
    width: f64,
    /// The lines that are finished.
    block: Block,
    /// The runs of the line in hand, which have yet to be given their y.
    line: Vec<Run>,
    /// Where the next run would start.
    x: f64,
    /// Where the line in hand ends, leaving out any spaces.
    end_x: f64,
}

impl LineBreaker {
    /// Adds `text`. It breaks at spaces, and inside a word only if that is longer than a whole line.
    fn add_words(&mut self, ink: Ink, text: &str, face: Face) {
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                self.end_line();
            }
            for word in line.split_inclusive(' ') {
                if face.width_of(word) * self.size <= self.width {
                    self.add_word(ink, word, face);
                } else {
                    word.split_inclusive(|_| true)
                        .for_each(|letter| self.add_word(ink, letter, face));
                }
            }
        }
    }

    /// Adds a `word` with any space after it, as part of the last run if it can.
    fn add_word(&mut self, ink: Ink, word: &str, face: Face) {
        let width = face.width_of(word.trim_end()) * self.size;
        let is_punctuation = word.trim_end().chars().all(|c| ",.:;?".contains(c));
        if self.x + width > self.width && !self.line.is_empty() && !is_punctuation {
            self.end_line();
        }
        match self.line.last_mut() {
            Some(Run { ink: last_ink, content: RunContent::Words(text, last_face), .. })
                if (*last_ink, *last_face) == (ink, face) =>
            {
                *text += word;
            }
            _ => self.start_run(ink, self.size, RunContent::Words(word.to_owned(), face)),
        }
        if width > 0.0 {
            self.end_x = self.x + width;
        }
        self.x += face.width_of(word) * self.size;
    }

    /// Adds a formula, which is never broken. One that is longer than a whole line is set smaller.
    fn add_formula(&mut self, ink: Ink, glyphs: Arc<Glyphs>) {
        let ems = glyphs.bounds.size().x;
        let size = (self.size * MATH_SCALE).min(self.width / ems);
        if self.x + ems * size > self.width && !self.line.is_empty() {
            self.end_line();
        }
        self.start_run(ink, size, RunContent::Formula(glyphs));
        self.x += ems * size;
        self.end_x = self.x;
    }

    /// Starts a run where the line has got to.
    fn start_run(&mut self, ink: Ink, size: f64, content: RunContent) {
        self.line.push(Run { start: Point::new(self.x, 0.0), size, ink, content });
    }

    /// Puts the line in hand beneath those that are finished.
    fn end_line(&mut self) {
        let (mut ascent, mut descent) = (ASCENT * self.size, DESCENT * self.size);
        for run in &self.line {
            if let RunContent::Formula(glyphs) = &run.content {
                // Let a bracket or a subscript reach halfway into the gap, so that most lines are evenly spaced.
                let allowance = LINE_GAP * self.size / 2.0;
                ascent = ascent.max(-glyphs.bounds.min.y * run.size - allowance);
                descent = descent.max(glyphs.bounds.max.y * run.size - allowance);
            }
        }
        let block = &mut self.block;
        let is_first = block.size.y == 0.0;
        let baseline = if is_first { ascent } else { block.size.y + LINE_GAP * self.size + ascent };
        if is_first {
            block.baseline = baseline;
        }
        for run in self.line.drain(..) {
            block.runs.push(Run { start: Point::new(run.start.x, baseline), ..run });
        }
        block.size = Vector::new(block.size.x.max(self.end_x), baseline + descent);
        (self.x, self.end_x) = (0.0, 0.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapped_prose_keeps_within_its_width_and_loses_nothing() {
        let words = format!("some short words, {} and\nmore ", "long".repeat(30));
        let block = Prose::words(Ink::Text, &words).then_math(Ink::Text, "1 + ".repeat(40) + "1");
        let block = block.wrapped(16.0, 200.0);
        assert!((150.0..=200.001).contains(&block.size.x), "{:?}", block.size);
        let set = block.runs.iter().filter_map(|run| match &run.content {
            RunContent::Words(text, _) => Some(text.as_str()),
            RunContent::Formula(_) => None,
        });
        assert_eq!(set.collect::<String>(), words.replace('\n', ""));
    }
}
