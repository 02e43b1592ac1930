//! Words and mathematics, set in type for the window and for figures alike.
//!
//! [`Prose`] is words with [`Formula`]s among them. It is laid out as a [`Block`], which any painter
//! can draw. The formulas are laid out by the RaTeX crates, in KaTeX's fonts.

mod block;

mod formula;
mod glyphs;
mod markup;
mod prose;

pub(crate) use crate::fonts::{Face, MathFont, TEXT_FONT, glyph_outline};
pub(crate) use block::{Block, Run, RunContent};
pub(crate) use formula::Formula;
pub(crate) use glyphs::PieceShape;
pub(crate) use prose::Prose;
pub(super) use prose::ProseSpan;
