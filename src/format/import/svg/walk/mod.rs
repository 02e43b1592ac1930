//! The walk down an SVG's elements in paint order, through groups, viewports and uses.

mod clip_path;
mod paint;

use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

use kurbo::{Affine, BezPath, Shape as _};
use percent_encoding::percent_decode_str;
use roxmltree::{Node, NodeId};

use super::budget::{Budget, MAX_DEPTH, MAX_EXPANDED_BYTES, TOO_LARGE, too_deep};
use super::clip::Clip;
use super::element::Element;
use super::geometry::{FlatShape, Geometry};
use super::length::USUAL_PICTURE_SIZE;
use super::property::Property;
use super::style_sheet::StyleSheet;
use super::xml::{meets_its_conditions, plain_attribute, svg_name};
use super::{Result, outline, transform, viewport};
use crate::progress;

/// What a used element costs of the budget, beyond its attributes. That allows half a million.
const ELEMENT_BYTES: usize = 200;
/// The elements that are drawn where they stand, or that hold such elements.
const DRAWN: &str =
    "svg g a switch use path rect circle ellipse line polyline polygon text image foreignObject";
const ANIMATIONS: &str = "An animation is not applied";

/// One walk through a document, and what it has found.
pub(super) struct Walk<'a> {
    /// What a click could hit, lowest first, with its name.
    pub shapes: Vec<(Cow<'a, str>, FlatShape)>,
    /// Whether all of those are text or foreign objects.
    pub has_only_labels: bool,
    /// Whether `pointer-events: none` has left out an element.
    pub has_let_clicks_through: bool,
    pub geometry: Geometry,
    sheet: &'a StyleSheet,
    obeys_pointer_events: bool,
    elements_by_id: HashMap<&'a str, Node<'a, 'a>>,
    /// The `use` elements and clip paths that led to the element in hand.
    open_references: Vec<NodeId>,
    /// The clip paths that have been worked out, each with the bits of the transform that it had.
    clips: HashMap<(NodeId, [u64; 6]), Rc<Clip>>,
    expansion: Budget,
}

impl<'a> Walk<'a> {
    /// Walks through all that is under `top`. What lies outside the picture is kept, since a plot has no edge.
    pub fn under(
        top: &Element<'a>,
        sheet: &'a StyleSheet,
        obeys_pointer_events: bool,
    ) -> Result<Self> {
        let mut elements_by_id = HashMap::new();
        for node in top.node.descendants() {
            if let Some(id) = plain_attribute(node, "id") {
                elements_by_id.entry(id).or_insert(node);
            }
            match svg_name(node) {
                Some("script") => top.remark("A script is not run"),
                Some("animate" | "animateMotion" | "animateTransform" | "set") => {
                    top.remark(ANIMATIONS)
                }
                _ => {}
            }
        }
        progress::begin(|| top.node.descendants().filter(Node::is_element).count());

        let mut root = Element { name: "", ..top.child(top.node, sheet)? };
        root.units.root_font_size = root.style.font_size;
        let size = viewport::picture_size(&root);
        (root.units.viewport, root.units.picture) = (size, size);
        root.transform = transform::of(&root, || None);
        if let Some(size) = size {
            root = viewport::fitted(&root, size.to_rect());
        }
        let mut walk = Self {
            shapes: Vec::new(),
            has_only_labels: true,
            has_let_clicks_through: false,
            geometry: Geometry::for_picture(size.unwrap_or(USUAL_PICTURE_SIZE)),
            sheet,
            obeys_pointer_events,
            elements_by_id,
            open_references: Vec::new(),
            clips: HashMap::new(),
            expansion: Budget::new(MAX_EXPANDED_BYTES),
        };
        walk.visit_children(&root)?;
        walk.apply_clip_path(0, &root, None)?;
        Ok(walk)
    }

    /// Visits the children of `parent`, or for a `switch` only the first that can be shown.
    fn visit_children(&mut self, parent: &Element<'a>) -> Result<()> {
        let count = if parent.node.has_tag_name("switch") { 1 } else { usize::MAX };
        let children = parent.node.children().filter(|&child| is_drawn(child));
        children.take(count).try_for_each(|child| self.visit(child, parent))
    }

    /// Visits `node` as a child of `parent`.
    fn visit(&mut self, node: Node<'a, 'a>, parent: &Element<'a>) -> Result<()> {
        let (tag, mut element) = (node.tag_name().name(), self.enter(node, parent)?);
        let is_group_in_clip = element.is_in_clip && matches!(tag, "g" | "a" | "svg" | "symbol");
        if element.style.is(Property::Display, "none") && tag != "symbol" || is_group_in_clip {
            return Ok(());
        }
        if element.style.has(Property::Animation) || element.style.has(Property::AnimationName) {
            element.remark(ANIMATIONS);
        }
        let outline = outline::of(tag, &element).map_err(|why| element.error(why))?;
        element.transform *=
            transform::of(&element, || outline.as_ref().map(BezPath::bounding_box));
        if element.transform.determinant() == 0.0 {
            return Ok(());
        }
        let first = self.shapes.len();
        match (&outline, tag) {
            (Some(path), _) => self.add_shape(&element, path).map_err(|why| element.error(why))?,
            (None, "text") => self.add_text(&element).map_err(|why| element.error(why))?,
            (None, "use") => {
                let offset = element.point(Property::X, Property::Y).to_vec2();
                element.transform *= Affine::translate(offset);
                self.visit_use(&element)?;
            }
            (None, "svg" | "symbol") => element = self.visit_viewport(&element, parent)?,
            (None, _) => self.visit_children(&element)?,
        }
        self.apply_clip_path(first, &element, outline.as_ref())
    }

    /// `node` as a child of `parent`, unless that goes too deep or expands too much, or the user has cancelled.
    fn enter(&self, node: Node<'a, 'a>, parent: &Element<'a>) -> Result<Element<'a>> {
        if parent.depth > MAX_DEPTH {
            return Err(too_deep());
        }
        let is_copy = parent.used_root.is_some() || parent.is_in_clip;
        if is_copy {
            // Leave `href` out of the cost, since an image's data is never read however often it is used.
            let attributes = node.attributes().filter(|attribute| attribute.name() != "href");
            let values = attributes.map(|attribute| attribute.value().len());
            let children = node.children().map(|child| 1 + child.text().map_or(0, str::len));
            if !self.expansion.spend(ELEMENT_BYTES + values.chain(children).sum::<usize>()) {
                return Err(TOO_LARGE.to_owned());
            }
        }
        progress::advance(usize::from(!is_copy)).map_err(|error| error.to_string())?;
        parent.child(node, self.sheet)
    }

    /// The element that an `address` such as `#a%20b` leads to, if that is in this file.
    fn find(&self, address: &str) -> Option<Node<'a, 'a>> {
        let id = address.trim().strip_prefix('#')?;
        self.elements_by_id.get(&*percent_decode_str(id).decode_utf8_lossy()).copied()
    }

    /// Visits what a `use` refers to, as if it were its child. One that leads back to itself draws nothing.
    fn visit_use(&mut self, element: &Element<'a>) -> Result<()> {
        let node = element.node;
        let prefixed = || node.attributes().find(|attribute| attribute.name() == "href");
        let address = element.attribute("href").or_else(|| Some(prefixed()?.value()));
        let Some(target) = address.and_then(|address| self.find(address)) else {
            element.remark("A <use> of something that is not in the file is left out");
            return Ok(());
        };
        let is_a_loop = self.open_references.contains(&node.id())
            || node.ancestors().any(|above| above == target);
        if !is_a_loop && (is_drawn(target) || target.has_tag_name("symbol")) {
            let style = Rc::new(element.style.for_used_content());
            self.open_references.push(node.id());
            self.visit(target, &Element { style, used_root: Some(target.id()), ..*element })?;
            self.open_references.pop();
        }
        Ok(())
    }

    /// Visits the contents of a nested `svg` or a `symbol`, cuts them to its frame, and returns it as they see it.
    fn visit_viewport(
        &mut self,
        element: &Element<'a>,
        parent: &Element<'a>,
    ) -> Result<Element<'a>> {
        let Some(frame) = viewport::frame(element, parent) else { return Ok(element.clone()) };
        let (first, inside) = (self.shapes.len(), viewport::fitted(element, frame));
        self.visit_children(&inside)?;
        if !element.style.is(Property::Overflow, "visible auto") {
            let area = self.geometry.lines(&(element.transform * frame.to_path(0.0)));
            let cut = area.and_then(Clip::new).and_then(|clip| self.cut(first, &clip));
            cut.map_err(|why| element.error(why))?;
        }
        Ok(inside)
    }
}

/// Whether a browser draws `node` where it stands, or draws what it holds.
fn is_drawn(node: Node<'_, '_>) -> bool {
    svg_name(node).is_some_and(|name| DRAWN.split(' ').any(|tag| tag == name))
        && meets_its_conditions(node)
}
