//! The key to the map's tints, in a corner of the picture.

use super::Canvas;
use super::hit_map::COLUMN_PX;
use super::label::REMARK_SIZE;
use super::tint::Tint;
use crate::figure::{Ink, Prose};
use crate::geometry::{Bounds, Vector};

const ROW_PX: f64 = 22.0;
const MARGIN_PX: f64 = 8.0;
const SWATCH_COLUMNS: u8 = 12;

/// Draws a swatch and a few words for each of `tints`.
pub(super) fn draw(canvas: &mut Canvas, tints: &[Tint]) {
    let words = |tint: &Tint| Prose::words(Ink::Text, tint.meaning()).unwrapped(REMARK_SIZE);
    let text_left = f64::from(SWATCH_COLUMNS) * COLUMN_PX + MARGIN_PX;
    let width = text_left + tints.iter().map(|tint| words(tint).size.x).fold(0.0, f64::max);
    let size = Vector::new(width + 2.0 * MARGIN_PX, ROW_PX * tints.len() as f64 + 10.0);
    let corner = canvas.plate_in_a_corner(size).min;

    for (row, tint) in tints.iter().enumerate() {
        let top_left = corner + Vector::new(MARGIN_PX, MARGIN_PX + ROW_PX * row as f64);
        let lefts = (0..SWATCH_COLUMNS)
            .map(|column| top_left + Vector::new(f64::from(column) * COLUMN_PX, 0.0));
        let strips = lefts.map(|left| Bounds::new(left, left + Vector::new(COLUMN_PX, 16.0)));
        tint.paint(canvas, strips.collect());
        canvas.text(top_left + Vector::new(text_left, 1.0), words(tint));
    }
}
