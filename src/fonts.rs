//! The fonts of text and of formulas, and the measurements of their letters.

use std::borrow::Cow;
use std::sync::LazyLock;

use kurbo::BezPath;
use ratex_font::FontId;
use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, MetadataProvider};

/// Inter, in which all text is set. It has every weight in one file.
pub(crate) const TEXT_FONT: &[u8] = damascene_fonts_inter::INTER_VARIABLE;

/// The text font, ready to be read.
static FONT: LazyLock<FontRef<'_>> =
    LazyLock::new(|| FontRef::new(TEXT_FONT).expect("the font is built in"));
/// Where each [`Face`] is among the font's variations.
static WEIGHTS: LazyLock<[Location; 2]> = LazyLock::new(|| {
    [Face::Regular, Face::Bold].map(|face| FONT.axes().location([("wght", face.weight())]))
});

/// A weight of the text font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Regular,
    Bold,
}

impl Face {
    /// Its weight, on the scale of CSS.
    pub fn weight(self) -> f32 {
        match self {
            Self::Regular => 400.0,
            Self::Bold => 600.0,
        }
    }

    /// How far a line of it reaches above the baseline and below it, in ems.
    pub fn ascent_and_descent(self) -> (f64, f64) {
        let metrics = FONT.metrics(Size::new(1.0), &WEIGHTS[self as usize]);
        (metrics.ascent.into(), (-metrics.descent).into())
    }

    /// The width of `text` in ems, without kerning. That of a letter which the font lacks is a guess.
    pub fn width_of(self, text: &str) -> f64 {
        let metrics = FONT.glyph_metrics(Size::new(1.0), &WEIGHTS[self as usize]);
        let letters = FONT.charmap();
        let width = |letter: char| match letters.map(letter) {
            Some(glyph) => metrics.advance_width(glyph).unwrap_or_default(),
            // Allow a little over an em for the scripts of East Asia and for emoji, which start here.
            None if letter >= '\u{2E80}' => 1.1,
            None => 0.65,
        };
        text.chars().map(width).sum::<f32>().into()
    }

    /// Whether the font has every letter of `text`, so that its width is known.
    pub fn has_letters_of(self, text: &str) -> bool {
        let letters = FONT.charmap();
        text.chars().all(|letter| letters.map(letter).is_some())
    }

    /// The outline of `text`, in ems from the start of its baseline, with y down.
    ///
    /// There is none if the font lacks one of its letters, or has an accent to put on another.
    pub fn outline_of(self, text: &str) -> Option<BezPath> {
        let (mut outline, mut x) = (BezPath::new(), 0.0);
        for letter in text.chars() {
            let width = self.width_of(letter.encode_utf8(&mut [0; 4]));
            if width == 0.0 {
                return None;
            }
            let glyph = outline_at(&FONT, &WEIGHTS[self as usize], letter)?;
            outline.extend(kurbo::Affine::translate((x, 0.0)) * glyph);
            x += width;
        }
        Some(outline)
    }
}

/// One of KaTeX's fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MathFont(FontId);

impl MathFont {
    /// Every one of them.
    pub fn all() -> impl Iterator<Item = Self> {
        use FontId::*;
        [
            [MainRegular, MainBold, MainItalic, MainBoldItalic, MathItalic, MathBoldItalic]
                .as_slice(),
            &[Size1Regular, Size2Regular, Size3Regular, Size4Regular],
            &[AmsRegular, CaligraphicRegular, FrakturRegular, FrakturBold, ScriptRegular],
            &[SansSerifRegular, SansSerifBold, SansSerifItalic, TypewriterRegular],
        ]
        .concat()
        .into_iter()
        .map(Self)
    }

    /// The font that RaTeX calls `name`, and its letter for `code`. `None` if it has no such letter.
    pub fn find(name: &str, code: u32) -> Option<(Self, char)> {
        static FONTS: LazyLock<Vec<(MathFont, FontRef<'_>)>> =
            LazyLock::new(|| MathFont::all().map(|font| (font, font.parsed())).collect());
        let (font, parsed) = FONTS.iter().find(|(font, _)| font.name() == name)?;
        let letter = ratex_font::katex_ttf_glyph_char(font.0, code);
        parsed.charmap().map(letter).map(|_| (*font, letter))
    }

    /// What KaTeX calls it, such as "Main-Bold".
    pub fn name(self) -> &'static str {
        self.0.as_str()
    }

    /// The contents of its file.
    pub fn bytes(self) -> &'static [u8] {
        match ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{}.ttf", self.name())) {
            Some(Cow::Borrowed(bytes)) => bytes,
            _ => unreachable!("every one of the fonts is built in"),
        }
    }

    /// Its file, ready to be read.
    fn parsed(self) -> FontRef<'static> {
        FontRef::new(self.bytes()).expect("the font is built in")
    }

    /// The outline of `text`, in ems from the start of its baseline, with y down.
    pub fn outline_of(self, text: &str) -> BezPath {
        let (mut outline, mut x) = (BezPath::new(), 0.0);
        for letter in text.chars() {
            outline.extend(
                kurbo::Affine::translate((x, 0.0))
                    * glyph_outline(self.bytes(), letter).unwrap_or_default(),
            );
            x += self.extent_of(letter).map_or(0.0, |[width, ..]| width);
        }
        outline
    }

    /// How far `letter` reaches to the right, above the baseline and below it, in ems.
    pub fn extent_of(self, letter: char) -> Option<[f64; 3]> {
        let metrics = ratex_font::get_char_metrics(self.0, letter.into())?;
        Some([metrics.width, metrics.height, metrics.depth])
    }
}

/// The outline of `letter` in the `font` file, in ems from the start of its baseline, with y down.
pub(crate) fn glyph_outline(font: &[u8], letter: char) -> Option<BezPath> {
    outline_at(&FontRef::new(font).ok()?, &Location::default(), letter)
}

/// As [`glyph_outline`], for one `variation` of a font that has been read.
fn outline_at(font: &FontRef<'_>, variation: &Location, letter: char) -> Option<BezPath> {
    let glyph = font.outline_glyphs().get(font.charmap().map(letter)?)?;
    let mut pen = PathPen::default();
    // Draw the glyph large and scale it down, since at a size of 1 it would be rounded to 64ths of an em.
    const SIZE: f32 = 1000.0;
    glyph.draw(DrawSettings::unhinted(Size::new(SIZE), variation), &mut pen).ok()?;
    let scale = f64::from(SIZE).recip();
    Some(kurbo::Affine::scale_non_uniform(scale, -scale) * pen.0)
}

/// A pen that collects what a font draws with it.
#[derive(Default)]
struct PathPen(BezPath);

impl OutlinePen for PathPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
