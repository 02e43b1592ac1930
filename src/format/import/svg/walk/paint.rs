//! The shape that a click can hit of an element which paints: an outline, a box, or text.

use std::borrow::Cow;

use kurbo::BezPath;

use super::super::{outline, stroke::StrokedPath, style::Clickable, text::TextLayout};
use super::{Element, FlatShape, Property, Result, Walk, svg_name};
use crate::graph::Fill;

impl<'a> Walk<'a> {
    /// Adds the outline of `element`, which is `path`, if a click could hit it.
    pub(super) fn add_shape(&mut self, element: &Element<'a>, path: &BezPath) -> Result<()> {
        let is_label = element.node.has_tag_name("foreignObject");
        if is_label && element.style.is(Property::PointerEvents, "none") {
            element.remark("A label in HTML is left out, since only a browser can place it");
        } else if element.style.is(Property::PointerEvents, "bounding-box") {
            element.remark("An element with pointer-events: bounding-box is taken as its outline");
        }
        let parts = self.clickable(element);
        let fill = if outline::encloses_something(path) { parts.inside } else { Fill::Hollow };
        let shape = if parts.outline {
            StrokedPath::of(element, path).into_shape(fill, &self.geometry)?
        } else if fill != Fill::Hollow {
            FlatShape::new(self.geometry.lines(&(element.transform * path))?, fill, 0.0)
        } else {
            return Ok(());
        };
        self.has_only_labels &= is_label || element.is_in_clip || shape.lines.is_empty();
        self.keep(element.name.into(), shape);
        Ok(())
    }

    /// Adds the boxes of a `text` element, named by its id or else its words.
    pub(super) fn add_text(&mut self, element: &Element<'a>) -> Result<()> {
        let mut layout = TextLayout::default();
        self.lay_out(element, &mut layout)?;
        let (words, boxes) = layout.finish();
        if !boxes.is_empty() {
            element.remark("The box of a piece of text is an estimate, from the built-in font");
        }
        let lines = self.geometry.lines(&(element.transform * boxes))?;
        let name = element.id().map_or(words.into(), Cow::from);
        self.keep(name, FlatShape::new(lines, Fill::NonZero, 0.0));
        Ok(())
    }

    /// Adds the runs of a `text` or a `tspan` to `layout`.
    fn lay_out(&mut self, element: &Element<'a>, layout: &mut TextLayout) -> Result<()> {
        if element.style.is(Property::Display, "none") {
            return Ok(());
        }
        let parts = self.clickable(element);
        let is_hit = parts.inside != Fill::Hollow || parts.outline;
        layout.enter(element);
        for child in element.node.children() {
            match (svg_name(child), child.text()) {
                (Some("tspan" | "a"), _) => self.lay_out(&self.enter(child, element)?, layout)?,
                (Some("textPath"), _) => element.remark("Text along a path is left out"),
                (_, Some(text)) if child.is_text() => layout.add(text, element, is_hit),
                _ => {}
            }
        }
        Ok(())
    }

    /// What a click can hit of `element`, or what counts of it in a clip path.
    fn clickable(&mut self, element: &Element<'a>) -> Clickable {
        if element.is_in_clip {
            return element.style.as_clip();
        }
        let tag = element.node.tag_name().name();
        self.has_let_clicks_through |=
            element.style.is(Property::PointerEvents, "none") && tag != "foreignObject";
        // Always obey `pointer-events` for a foreign object, since draw.io makes each as large as the picture.
        let obeys = self.obeys_pointer_events || tag == "foreignObject";
        element.style.clickable(obeys, matches!(tag, "image" | "foreignObject"), |address| {
            let server = self.find(address).and_then(svg_name);
            matches!(server, Some("linearGradient" | "radialGradient" | "pattern"))
        })
    }

    /// Puts `shape` on top of the others, unless it is empty.
    pub(super) fn keep(&mut self, name: Cow<'a, str>, shape: FlatShape) {
        if !shape.lines.is_empty() {
            self.shapes.push((name, shape));
        }
    }
}
