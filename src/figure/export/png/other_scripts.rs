//! Words that our own font cannot set by itself, as the glyphs of the system's fonts.

use std::collections::HashMap;
use std::sync::Arc;

use fontique::{Collection, CollectionOptions, FontWeight, GenericFamily, Script, SourceCache};
use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};
use unicode_bidi::{BidiClass, ParagraphBidiInfo, bidi_class};
use vello_cpu::Glyph;
use vello_cpu::peniko::{Blob, FontData};

use crate::figure::export::lettering::Words;
use crate::figure::{Face, TEXT_FONT};

/// The fonts that are installed, with our own before them.
pub(super) struct SystemFonts {
    collection: Collection,
    files: SourceCache,
    own_font: FontData,
    /// The font that was found for each letter, since a search may open every font.
    found: HashMap<(char, bool), FontData>,
}

/// Glyphs of one font, each at its place in the block.
pub(super) struct Stretch {
    pub font: FontData,
    /// Where the words' weight is among the font's variations.
    pub variation: Vec<i16>,
    pub glyphs: Vec<Glyph>,
}

impl SystemFonts {
    pub fn new() -> Self {
        Self {
            collection: Collection::new(CollectionOptions::default()),
            files: SourceCache::default(),
            own_font: FontData::new(Blob::new(Arc::new(TEXT_FONT)), 0),
            found: HashMap::new(),
        }
    }

    /// The glyphs of `words` from left to right, joined and ordered as their scripts ask.
    pub fn shape(&mut self, words: &Words<'_>) -> Vec<Stretch> {
        let bidi = ParagraphBidiInfo::new(words.text, None);
        let (levels, runs) = bidi.visual_runs(0..words.text.len());
        let (mut stretches, mut x) = (Vec::new(), words.start.x as f32);
        for run in runs {
            let is_right_to_left = levels[run.start].is_rtl();
            let mut pieces = self.split_by_font(&words.text[run], words.face);
            if is_right_to_left {
                pieces.reverse();
            }
            for (font, text) in pieces {
                stretches.extend(Stretch::new(font, &text, is_right_to_left, words, &mut x));
            }
        }
        stretches
    }

    /// Cuts `text` wherever it needs another font.
    fn split_by_font(&mut self, text: &str, face: Face) -> Vec<(FontData, String)> {
        let mut pieces: Vec<(FontData, String)> = Vec::new();
        for letter in text.chars() {
            let font = self.font_for(letter, face);
            // Keep an accent or a joiner with the letter before it, since the two are shaped together.
            let is_attached = matches!(bidi_class(letter), BidiClass::NSM | BidiClass::BN);
            match pieces.last_mut() {
                Some((last, text)) if *last == font || is_attached => text.push(letter),
                _ => pieces.push((font, letter.into())),
            }
        }
        pieces
    }

    /// The font to set `letter` in. If none has it, that is our own, which shows a box.
    fn font_for(&mut self, letter: char, face: Face) -> FontData {
        let key = (letter, face == Face::Bold);
        if let Some(font) = self.found.get(&key) {
            return font.clone();
        }
        let is_ours = has_letter(&self.own_font, letter);
        let installed = if is_ours { None } else { self.installed_font_for(letter, face) };
        let font = installed.unwrap_or_else(|| self.own_font.clone());
        self.found.insert(key, font.clone());
        font
    }

    /// A font that has `letter`: the system's choice for its script if possible, and otherwise any.
    fn installed_font_for(&mut self, letter: char, face: Face) -> Option<FontData> {
        let mut families = Vec::new();
        if let Some(script) = script_of(letter) {
            families.extend(self.collection.fallback_families(script));
        }
        for generic in [GenericFamily::SansSerif, GenericFamily::Emoji] {
            families.extend(self.collection.generic_families(generic));
        }
        // Sort the rest by name, so that the same figure always gets the same font.
        let mut names: Vec<String> = self.collection.family_names().map(str::to_owned).collect();
        names.sort_unstable();
        families.extend(names.iter().filter_map(|name| self.collection.family_id(name)));
        families.into_iter().find_map(|id| {
            let (family, weight) = (self.collection.family(id)?, FontWeight::new(face.weight()));
            let info = family.match_font(Default::default(), Default::default(), weight, false)?;
            let font = FontData::new(info.load(Some(&mut self.files))?, info.index());
            has_letter(&font, letter).then_some(font)
        })
    }
}

impl Stretch {
    /// Shapes `text`, which is a piece of `words`, to start at `x`. It moves `x` on to the end.
    fn new(
        font: FontData,
        text: &str,
        is_right_to_left: bool,
        words: &Words<'_>,
        x: &mut f32,
    ) -> Option<Self> {
        let weight = [("wght", words.face.weight())];
        let parsed = FontRef::from_index(font.data.as_ref(), font.index).ok()?;
        let units_per_em = parsed.metrics(Size::unscaled(), LocationRef::default()).units_per_em;
        let scale = words.size as f32 / f32::from(units_per_em);
        let variation =
            parsed.axes().location(weight).coords().iter().map(|at| at.to_bits()).collect();

        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_right_to_left {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        let (file, _) = font.data.clone().into_raw_parts();
        let shaper = harfrust::Font::new(harfrust::font::Blob::from(file), font.index)?;
        let shaper = shaper.instance_builder().variations(weight).build();
        harfrust::shape(&ShaperFont::new(&shaper), &mut buffer, ShapeOptions::new()).ok()?;

        let mut glyphs = Vec::new();
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            glyphs.push(Glyph {
                id: info.glyph_id,
                x: *x + position.x_offset as f32 * scale,
                y: words.start.y as f32 - position.y_offset as f32 * scale,
            });
            *x += position.x_advance as f32 * scale;
        }
        Some(Self { font, variation, glyphs })
    }
}

/// Whether `font` has a glyph for `letter`.
fn has_letter(font: &FontData, letter: char) -> bool {
    FontRef::from_index(font.data.as_ref(), font.index)
        .is_ok_and(|parsed| parsed.charmap().map(letter).is_some())
}

/// The script that `letter` belongs to. Marks and symbols belong to none.
fn script_of(letter: char) -> Option<Script> {
    let mut buffer = Buffer::new();
    buffer.push(letter.into(), 0);
    buffer.guess_segment_properties();
    Some(Script::from_bytes(buffer.script()?.tag().to_be_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Point;

    fn glyphs(text: &str) -> Vec<Glyph> {
        let words = Words { start: Point::default(), text, face: Face::Regular, size: 10.0 };
        SystemFonts::new().shape(&words).into_iter().flat_map(|stretch| stretch.glyphs).collect()
    }

    #[test]
    fn an_accent_is_put_on_its_letter() {
        let ids = |text| glyphs(text).iter().map(|glyph| glyph.id).collect::<Vec<_>>();
        assert_eq!(ids("cafe\u{301}s"), ids("caf\u{E9}s"));
    }

    #[test]
    fn words_that_run_from_right_to_left_have_their_number_on_the_left() {
        let shaped = glyphs("\u{5D0}\u{5D1} 7");
        assert_eq!((shaped.len(), shaped[0].id), (4, glyphs("7")[0].id));
        assert!(shaped.is_sorted_by(|a, b| a.x < b.x));
    }
}
