//! The boxes round a piece of text. They are an estimate, since it is measured in the built-in font.

use kurbo::{BezPath, Point, Rect, Shape as _, Vec2};

use super::element::Element;
use super::length::{Axis, USUAL_FONT_SIZE};
use super::property::Property;
use crate::fonts::Face;

/// The runs of one `text` element, laid out from left to right.
#[derive(Default)]
pub(super) struct TextLayout {
    /// The words so far, with one space between each two.
    words: String,
    /// Where the next letter starts, on the baseline.
    pen: Point,
    /// Whether white space has come since the last letter.
    owes_a_space: bool,
    /// The boxes of the chunk in hand, which starts wherever the pen is put at a given x.
    boxes: Vec<Rect>,
    start_x: f64,
    /// The share of the chunk's width that its anchor moves to the left of its start.
    anchor: f64,
    outline: BezPath,
}

impl TextLayout {
    /// Moves the pen as a `text` or a `tspan` says. Of a list of positions, only the first is used.
    pub fn enter(&mut self, element: &Element<'_>) {
        let [x, y, dx, dy] = [("x", Axis::X), ("y", Axis::Y), ("dx", Axis::X), ("dy", Axis::Y)]
            .map(|(name, axis)| element.attribute_length(name, axis));
        if x.is_some() || element.node.has_tag_name("text") {
            self.end_chunk();
            self.start_x = x.unwrap_or(0.0) + dx.unwrap_or(0.0);
            self.anchor = match element.style.get(Property::TextAnchor) {
                Some("middle") => 0.5,
                Some("end") => 1.0,
                _ => 0.0,
            };
            self.owes_a_space = true;
        }
        self.pen = Point::new(x.unwrap_or(self.pen.x), y.unwrap_or(self.pen.y))
            + Vec2::new(dx.unwrap_or(0.0), dy.unwrap_or(0.0));
    }

    /// Adds a run of `text` that is directly inside `element`. It has a box only if it `is_hit`.
    pub fn add(&mut self, text: &str, element: &Element<'_>, is_hit: bool) {
        let run = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        self.owes_a_space |= text.starts_with(|c: char| c.is_ascii_whitespace());
        if run.is_empty() {
            return;
        }
        let space = if self.owes_a_space && !self.words.is_empty() { " " } else { "" };
        self.words.extend([space, &run]);
        self.owes_a_space = text.ends_with(|c: char| c.is_ascii_whitespace());

        let size = element.style.font_size.unwrap_or(USUAL_FONT_SIZE);
        let lead = if self.boxes.is_empty() { "" } else { space };
        let width = size * (Face::Regular.width_of(lead) + Face::Regular.width_of(&run));
        let (ascent, descent) = Face::Regular.ascent_and_descent();
        let properties = [Property::AlignmentBaseline, Property::DominantBaseline];
        let baseline = properties.into_iter().find_map(|property| element.style.get(property));
        let above = match baseline.unwrap_or_default() {
            "central" | "middle" => (ascent + descent) / 2.0,
            "hanging" => 0.2 * ascent,
            "text-before-edge" | "before-edge" => 0.0,
            "text-after-edge" | "after-edge" | "ideographic" => ascent + descent,
            _ => ascent,
        };
        if is_hit {
            let corner = self.pen - Vec2::new(0.0, above * size);
            self.boxes.push(Rect::from_origin_size(corner, (width, (ascent + descent) * size)));
        }
        self.pen.x += width;
    }

    /// Moves the boxes of the chunk in hand as its anchor says, and adds them to the outline.
    fn end_chunk(&mut self) {
        let shift = Vec2::new(-self.anchor * (self.pen.x - self.start_x), 0.0);
        self.outline.extend(self.boxes.drain(..).flat_map(|run| (run + shift).path_elements(0.0)));
    }

    /// The words, and a ring round each run of them.
    pub fn finish(mut self) -> (String, BezPath) {
        self.end_chunk();
        (self.words, self.outline)
    }
}
