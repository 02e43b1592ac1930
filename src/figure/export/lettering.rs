//! A run of a block as the words and the outlines that a figure is lettered with.

use kurbo::{Affine, BezPath, Rect, Shape as _};

use crate::figure::{Face, Ink, PieceShape, Run, RunContent};
use crate::geometry::{Bounds, Point};

/// One piece of a run, measured from the corner of its block.
pub(super) enum Lettering<'a> {
    Words(Words<'a>),
    /// A piece of a formula. It is no text, since a viewer is unlikely to have its fonts.
    Outline(BezPath),
}

/// Words on one line.
pub(super) struct Words<'a> {
    /// Where the baseline starts.
    pub start: Point,
    pub text: &'a str,
    pub face: Face,
    /// How many pixels an em is.
    pub size: f64,
}

impl Words<'_> {
    /// Their outline in our own font, unless that cannot set them.
    pub fn outline(&self) -> Option<BezPath> {
        Some(placed_at(self.start, self.size) * self.face.outline_of(self.text)?)
    }
}

/// The pieces of `run`, each with its ink.
pub(super) fn lettering_of(run: &Run) -> Vec<(Lettering<'_>, Ink)> {
    let glyphs = match &run.content {
        RunContent::Words(text, face) => {
            let words = Words { start: run.start, text, face: *face, size: run.size };
            return vec![(Lettering::Words(words), run.ink)];
        }
        RunContent::Formula(glyphs) => glyphs,
    };
    let in_block = |outline: BezPath| Lettering::Outline(placed_at(run.start, run.size) * outline);
    let pieces = glyphs.pieces.iter().map(|piece| {
        let lettering = match &piece.shape {
            PieceShape::Letters { start, size, font: None, text } => Lettering::Words(Words {
                start: run.place(*start),
                text,
                face: Face::Regular,
                size: size * run.size,
            }),
            PieceShape::Letters { start, size, font: Some(font), text } => {
                in_block(placed_at(*start, *size) * font.outline_of(text))
            }
            PieceShape::Rule => in_block(rect(piece.bounds).to_path(0.1)),
            PieceShape::Outline(outline) => in_block(outline.clone()),
        };
        (lettering, run.ink_of(piece.term))
    });
    pieces.collect()
}

/// The transform from ems to pixels, for letters of this `size` whose baseline starts at `start`.
fn placed_at(start: Point, size: f64) -> Affine {
    Affine::translate((start.x, start.y)) * Affine::scale(size)
}

/// `bounds` as the rectangle that kurbo draws.
pub(super) fn rect(Bounds { min, max }: Bounds) -> Rect {
    Rect::new(min.x, min.y, max.x, max.y)
}
