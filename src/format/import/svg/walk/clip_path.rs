//! The `clip-path` of an element: finding its area, and cutting what the element has drawn.

use std::rc::Rc;

use kurbo::{Affine, BezPath, Rect, Shape as _, Size};
use roxmltree::Node;

use super::super::tokens::tokenizer;
use super::super::xml::plain_attribute;
use super::super::{stroke, transform, viewport};
use super::{Clip, Element, Property, Result, Walk};
use crate::graph::Fill;

const NOT_APPLIED: &str =
    "A clip that is a CSS shape, or is fitted to a group or to text, is not applied";

impl<'a> Walk<'a> {
    /// Cuts the shapes from `first` on by any `clip-path` of `element`, which may have an `outline`.
    pub(super) fn apply_clip_path(
        &mut self,
        first: usize,
        element: &Element<'a>,
        outline: Option<&BezPath>,
    ) -> Result<()> {
        if first == self.shapes.len() || !element.style.has(Property::ClipPath) {
            return Ok(());
        }
        let value = element.style.get(Property::ClipPath).unwrap_or_default();
        let Ok(address) = tokenizer(value).expect_url() else {
            element.remark(NOT_APPLIED);
            return Ok(());
        };
        // Cut nothing if the clip path is missing or leads back to itself, as in a browser.
        let node = self.find(&address).filter(|node| !self.open_references.contains(&node.id()));
        let Some(node) = node.filter(|&node| {
            node.has_tag_name("clipPath") && plain_attribute(node, "display") != Some("none")
        }) else {
            return Ok(());
        };
        let mut units = Affine::IDENTITY;
        if plain_attribute(node, "clipPathUnits") == Some("objectBoundingBox") {
            let Some(Rect { x0, y0, x1, y1 }) = outline.map(BezPath::bounding_box) else {
                element.remark(NOT_APPLIED);
                return Ok(());
            };
            units = Affine::new([x1 - x0, 0.0, 0.0, y1 - y0, x0, y0]);
        }
        let key = (node.id(), (element.transform * units).as_coeffs().map(f64::to_bits));
        if !self.clips.contains_key(&key) {
            let clip = self.read_clip(node, units, element)?;
            self.clips.insert(key, Rc::new(clip));
        }
        self.cut(first, &Rc::clone(&self.clips[&key])).map_err(|why| element.error(why))
    }

    /// The area of the `clipPath` at `node`, whose `units` lead to those of the element that it `cuts`.
    fn read_clip(&mut self, node: Node<'a, 'a>, units: Affine, cuts: &Element<'a>) -> Result<Clip> {
        // Work out its style and its viewport from its own ancestors, since it inherits nothing from what it cuts.
        let mut clip = Element { style: Rc::default(), used_root: None, is_in_clip: true, ..*cuts };
        clip.units.viewport = None;
        let ancestors: Vec<_> = node.ancestors().filter(Node::is_element).collect();
        for &ancestor in ancestors.iter().rev() {
            let mut child = Element { depth: cuts.depth + 1, ..clip.child(ancestor, self.sheet)? };
            let frame = match ancestor.tag_name().name() {
                _ if child.is_root() => child.units.picture.map(Size::to_rect),
                "svg" => viewport::frame(&child, &clip),
                _ => None,
            };
            if let Some(frame) = frame {
                child.units.viewport = viewport::fitted(&child, frame).units.viewport;
            }
            clip = child;
        }
        let transform = clip.transform * transform::of(&clip, || None) * units;
        let first = self.shapes.len();
        self.open_references.push(node.id());
        self.visit_children(&Element { transform, ..clip.clone() })?;
        self.apply_clip_path(first, &clip, None)?;
        self.open_references.pop();

        let mut rings = Vec::new();
        for (_, part) in self.shapes.split_off(first) {
            rings.extend(stroke::area_of(&part, &self.geometry)?);
        }
        Clip::new(self.geometry.area(&rings, Fill::NonZero)?)
    }

    /// Cuts the shapes from `first` on, and drops those of which nothing is left.
    pub(super) fn cut(&mut self, first: usize, clip: &Clip) -> Result<()> {
        for (name, mut shape) in self.shapes.split_off(first) {
            clip.cut(&mut shape, &self.geometry)?;
            self.keep(name, shape);
        }
        Ok(())
    }
}
