//! A formula laid out as letters, rules and outlines.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use kurbo::{BezPath, PathEl, Shape as _, Stroke, StrokeOpts};
use ratex_layout::LayoutOptions;
use ratex_types::color::Color;
use ratex_types::display_item::DisplayItem;
use ratex_types::path_command::PathCommand;

use super::{Formula, MathFont};
use crate::figure::Term;
use crate::geometry::{Bounds, Point, Vector};

/// How many layouts are kept. Those with live numbers soon go out of use.
const MAX_KEPT: usize = 400;
/// The most ems that a formula may be wide, and tall. A note can ask for any size.
const MAX_SIZE: Vector = Vector::new(200.0, 20.0);
/// The red and the green of a colour that stands for a term. Its blue says which.
const TERM_COLOUR: [u8; 2] = [0x01, 0x02];

/// A formula's layout. It is in ems from the start of its baseline, with y down.
pub(crate) struct Glyphs {
    pub pieces: Vec<GlyphPiece>,
    pub bounds: Bounds,
}

/// One thing to paint of a formula, and the term whose symbol it belongs to.
pub(crate) struct GlyphPiece {
    pub shape: PieceShape,
    pub bounds: Bounds,
    pub term: Option<Term>,
}

/// What a piece of a formula looks like.
pub(crate) enum PieceShape {
    /// Letters whose baseline starts at `start`. With no `font`, they are in the text font.
    Letters { start: Point, size: f64, font: Option<MathFont>, text: String },
    /// A rectangle that fills the piece's bounds, such as a fraction's bar.
    Rule,
    /// A filled outline, such as a tall bracket.
    Outline(BezPath),
}

impl Formula {
    /// Its layout, or `None` if its LaTeX has a mistake.
    pub(super) fn glyphs(&self) -> Option<Arc<Glyphs>> {
        thread_local! {
            static KEPT: RefCell<HashMap<Formula, Option<Arc<Glyphs>>>> = RefCell::default();
        }
        KEPT.with_borrow_mut(|kept| {
            if kept.len() >= MAX_KEPT {
                kept.clear();
            }
            kept.entry(self.clone()).or_insert_with(|| Glyphs::new(self).map(Arc::new)).clone()
        })
    }
}

impl Glyphs {
    /// Lays out `formula`. RaTeX keeps nothing but colours through its layout, so each term has one.
    fn new(formula: &Formula) -> Option<Self> {
        let mut terms = Vec::new();
        let latex = formula.translated(|symbol, term| {
            let ([red, green], blue) = (TERM_COLOUR, terms.len());
            terms.push(term);
            let coloured = format!(r"\textcolor{{#{red:02x}{green:02x}{blue:02x}}}{{{symbol}}}");
            // Mark a coloured dot as a binary operator again, or it would lose the spaces round it.
            if term == Term::DotProduct { format!(r"\mathbin{{{coloured}}}") } else { coloured }
        });
        let term_of = |colour: Color| {
            let [red, green, blue] =
                [colour.r, colour.g, colour.b].map(|part| (part * 255.0).round() as u8);
            if [red, green] == TERM_COLOUR { terms.get(usize::from(blue)).copied() } else { None }
        };

        let layout =
            ratex_layout::layout(&ratex_parser::parse(&latex).ok()?, &LayoutOptions::default());
        ratex_layout::validate_layout(&layout).ok()?;
        let list = ratex_layout::to_display_list(&layout);
        let mut pieces: Vec<GlyphPiece> = Vec::new();
        for item in &list.items {
            let (shape, bounds, colour) = convert(item, list.height);
            let piece = GlyphPiece { shape, bounds, term: term_of(colour) };
            if !pieces.last_mut().is_some_and(|last| last.join_digit(&piece)) {
                pieces.push(piece);
            }
        }
        let bounds = Bounds::new(Point::new(0.0, -list.height), Point::new(list.width, list.depth));
        let limit = Bounds::centred(Point::default(), MAX_SIZE * 2.0);
        let is_within = |frame: Bounds| limit.contains(frame.min) && limit.contains(frame.max);
        (is_within(bounds) && pieces.iter().all(|piece| is_within(piece.bounds)))
            .then_some(Self { pieces, bounds })
    }

    /// Where its first relation starts, such as an equals sign, by which rows are aligned.
    pub fn first_relation_x(&self) -> Option<f64> {
        self.pieces.iter().find_map(|piece| match &piece.shape {
            PieceShape::Letters { start, text, .. } if text.contains(['=', '≈', '≤', '<', '>']) => {
                Some(start.x)
            }
            _ => None,
        })
    }
}

impl GlyphPiece {
    /// Takes in `next` if both are parts of one number, and returns whether it did.
    ///
    /// A painter puts each piece on a whole pixel, which would space single digits unevenly.
    fn join_digit(&mut self, next: &Self) -> bool {
        let (
            PieceShape::Letters { start, size, font, text },
            PieceShape::Letters {
                start: next_start,
                size: next_size,
                font: next_font,
                text: digit,
            },
        ) = (&mut self.shape, &next.shape)
        else {
            return false;
        };
        let is_number = |text: &str| text.chars().all(|c| c.is_ascii_digit() || c == '.');
        let follows = Point::new(self.bounds.max.x, start.y).distance_to(*next_start) < 1e-6;
        let joins = is_number(text)
            && is_number(digit)
            && follows
            && (*size, *font, self.term) == (*next_size, *next_font, next.term);
        if joins {
            *text += digit;
            self.bounds = self.bounds.union(next.bounds);
        }
        joins
    }
}

/// The shape, the bounds and the colour of `item`, from a list whose baseline is at this `height`.
fn convert(item: &DisplayItem, height: f64) -> (PieceShape, Bounds, Color) {
    let at = |x: f64, y: f64| Point::new(x, y - height);
    match *item {
        DisplayItem::GlyphPath { x, y, scale, ref font, char_code, color } => {
            let found = MathFont::find(font, char_code);
            let letter = found.map(|(_, letter)| letter).or(char::from_u32(char_code));
            let letter =
                letter.filter(|letter| !letter.is_control()).unwrap_or(char::REPLACEMENT_CHARACTER);
            let font = found.map(|(font, _)| font);
            let [width, above, below] =
                font.and_then(|font| font.extent_of(letter)).unwrap_or([1.0, 0.8, 0.2]);
            let bounds =
                Bounds::new(at(x, y - above * scale), at(x + width * scale, y + below * scale));
            let shape =
                PieceShape::Letters { start: at(x, y), size: scale, font, text: letter.into() };
            (shape, bounds, color)
        }
        DisplayItem::Line { x, y, width, thickness, color, .. } => {
            let bounds = Bounds::centred(at(x + width / 2.0, y), Vector::new(width, thickness));
            (PieceShape::Rule, bounds, color)
        }
        // Shrink a background rectangle to nothing, since in the text's own colour it would hide what stands on it.
        DisplayItem::Rect { x, y, width, height, color } if width.min(height) > 0.3 => {
            (PieceShape::Rule, Bounds::new(at(x, y), at(x, y)), color)
        }
        DisplayItem::Rect { x, y, width, height, color } => {
            (PieceShape::Rule, Bounds::new(at(x, y), at(x + width, y + height)), color)
        }
        DisplayItem::Path { x, y, ref commands, fill, color } => {
            let mut path: BezPath = commands.iter().map(path_element).collect();
            path.apply_affine(kurbo::Affine::translate((x, y - height)));
            if !fill {
                path = kurbo::stroke(path, &Stroke::new(0.05), &StrokeOpts::default(), 0.01);
            }
            let kurbo::Rect { x0, y0, x1, y1 } = path.bounding_box();
            (PieceShape::Outline(path), Bounds::new(Point::new(x0, y0), Point::new(x1, y1)), color)
        }
    }
}

/// One of RaTeX's path commands as one of kurbo's.
fn path_element(command: &PathCommand) -> PathEl {
    let at = kurbo::Point::new;
    match *command {
        PathCommand::MoveTo { x, y } => PathEl::MoveTo(at(x, y)),
        PathCommand::LineTo { x, y } => PathEl::LineTo(at(x, y)),
        PathCommand::QuadTo { x1, y1, x, y } => PathEl::QuadTo(at(x1, y1), at(x, y)),
        PathCommand::CubicTo { x1, y1, x2, y2, x, y } => {
            PathEl::CurveTo(at(x1, y1), at(x2, y2), at(x, y))
        }
        PathCommand::Close => PathEl::ClosePath,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_symbol_knows_its_term_and_a_number_is_one_piece() {
        let glyphs = Formula::Notation("t = [a·b / 12.5]".to_owned()).glyphs().unwrap();
        let mut found: Vec<_> = glyphs
            .pieces
            .iter()
            .map(|piece| match &piece.shape {
                PieceShape::Letters { text, .. } => (text.as_str(), piece.term),
                _ => ("bar", piece.term),
            })
            .collect();
        found.sort_by_key(|(text, _)| *text);
        assert_eq!(
            found,
            [
                ("12.5", None),
                ("=", None),
                ("a", Some(Term::A)),
                ("b", Some(Term::B)),
                ("bar", None),
                ("t", Some(Term::T)),
                ("⋅", Some(Term::DotProduct)),
            ]
        );
    }
}
