//! Lengths and their units.

use kurbo::Size;

use crate::format::import::remarks::Remarks;

/// The size of a font that nothing has set, in pixels.
pub(super) const USUAL_FONT_SIZE: f64 = 16.0;

/// The size that a browser gives a picture that has none.
pub(super) const USUAL_PICTURE_SIZE: Size = Size::new(300.0, 150.0);

/// The side of the viewport that a percentage refers to.
#[derive(Clone, Copy)]
pub(super) enum Axis {
    X,
    Y,
    /// A radius, which refers to the root mean square of both sides.
    Diagonal,
}

/// The sizes that an element's lengths can be relative to. One that is `None` is not known.
#[derive(Clone, Copy)]
pub(super) struct Units<'a> {
    /// Where to count a length that is not understood.
    pub remarks: &'a Remarks,
    /// The size of the nearest viewport, for `%`.
    pub viewport: Option<Size>,
    /// The size of the whole picture, for `vw` and `vh`.
    pub picture: Option<Size>,
    /// The size of the element's font, for `em`.
    pub font_size: Option<f64>,
    /// The size of the root's font, for `rem`.
    pub root_font_size: Option<f64>,
}

impl Units<'_> {
    /// The length `text` in pixels. `None` if it is `auto`, or if it is not understood, which is counted.
    pub fn length(&self, text: &str, axis: Axis) -> Option<f64> {
        if ["", "auto"].contains(&text.trim()) {
            return None;
        }
        let length =
            split_unit(text).and_then(|(number, unit)| Some(number * self.size_of(&unit, axis)?));
        if length.is_none() {
            self.remarks.add("A length whose number or unit is not understood is left out");
        }
        length
    }

    /// How many pixels one `unit` is. Where that has to be guessed, the guess is counted.
    fn size_of(&self, unit: &str, axis: Axis) -> Option<f64> {
        let share = |size: Size| match (unit, axis) {
            ("vw", _) | ("%", Axis::X) => size.width / 100.0,
            ("vh", _) | ("%", Axis::Y) => size.height / 100.0,
            ("vmin", _) => size.min_side() / 100.0,
            ("vmax", _) => size.max_side() / 100.0,
            _ => size.width.hypot(size.height) / 2_f64.sqrt() / 100.0,
        };
        let (known, guess) = match unit {
            "%" => (self.viewport.map(share), share(USUAL_PICTURE_SIZE)),
            "vw" | "vh" | "vmin" | "vmax" => (self.picture.map(share), share(USUAL_PICTURE_SIZE)),
            "em" => (self.font_size, USUAL_FONT_SIZE),
            "rem" => (self.root_font_size, USUAL_FONT_SIZE),
            "ex" | "ch" => (None, self.font_size.unwrap_or(USUAL_FONT_SIZE) / 2.0),
            _ => return absolute_size_of(unit),
        };
        if known.is_none() {
            self.remarks
                .add("A length in a unit that depends on the font or the window is an estimate");
        }
        Some(known.unwrap_or(guess))
    }
}

/// How many pixels one `unit` is, if that depends on nothing.
fn absolute_size_of(unit: &str) -> Option<f64> {
    match unit {
        "" | "px" => Some(1.0),
        "in" => Some(96.0),
        "cm" => Some(96.0 / 2.54),
        "mm" => Some(96.0 / 25.4),
        "q" => Some(96.0 / 101.6),
        "pt" => Some(96.0 / 72.0),
        "pc" => Some(16.0),
        _ => None,
    }
}

/// The number that `text` starts with, and the unit after it in lower case, which may be empty.
pub(super) fn split_unit(text: &str) -> Option<(f64, String)> {
    let text = text.trim();
    let digits = text.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '%');
    let number = digits.parse().ok().filter(|number: &f64| number.is_finite())?;
    Some((number, text[digits.len()..].to_ascii_lowercase()))
}

/// The size in pixels that a `font-size`, or a `font` such as `bold 12px/1.5 serif`, gives.
pub(super) fn font_size_of(value: &str, parents: Option<f64>) -> Option<f64> {
    let mut sizes = value.split([' ', '/']).filter_map(split_unit);
    // In a `font`, take the first number that has a unit, since a bare number is the weight.
    let (number, unit) = split_unit(value).or_else(|| sizes.find(|(_, unit)| !unit.is_empty()))?;
    match unit.as_str() {
        _ if value.contains('(') => None,
        "em" => Some(number * parents?),
        "%" => Some(number * parents? / 100.0),
        _ => Some(number * absolute_size_of(&unit)?),
    }
}
