//! The walk down an SVG's elements in paint order, through groups, viewports and uses.

use std::collections::HashMap;

use kurbo::{Affine, BezPath, PathEl, Rect, Shape as _, Size};
use roxmltree::{Document, Node, NodeId};

use super::budget::{Budget, MAX_DEPTH, MAX_EXPANDED_BYTES, too_deep, too_large};
use super::element::Element;
use super::length::{Axis, Units};
use super::property::Property;
use super::style::ComputedStyle;
use super::style_sheet::StyleSheet;
use super::viewport::Clip;
use super::xml::{meets_its_conditions, plain_attribute, svg_name};
use super::{outline, stroke, transform, viewport};
use crate::format::import::remarks::Remarks;
use crate::graph::Fill;
use crate::progress;
use crate::scene::check_radius;

/// What a used element costs of the budget, beyond its attributes. That allows half a million.
const ELEMENT_BYTES: usize = 200;
/// The elements that hold others, and those that have an outline.
const DRAWN: &[&str] = &[
    "svg", "g", "a", "switch", "use", "path", "rect", "circle", "ellipse", "line", "polyline",
    "polygon",
];

const ANIMATIONS: &str = "not applied, animations";

/// An outline that a click could hit, in the picture's pixels.
pub(super) struct HitPath<'a> {
    pub name: &'a str,
    pub path: BezPath,
    pub fill: Fill,
    /// The width of its stroke, or 0 if a click cannot hit that.
    pub width: f64,
}

/// What a walk does with each outline.
type Sink<'a> = dyn FnMut(HitPath<'_>) -> Result<(), String> + 'a;

/// The parent, transform and name that an element takes from its ancestors.
#[derive(Clone, Copy)]
struct Context<'a> {
    parent: Element<'a>,
    /// The transform from the parent's coordinates to the picture's.
    transform: Affine,
    /// The id of the nearest ancestor that has one, which names an element that has none.
    name: &'a str,
    /// The element that the nearest `use` refers to, if one brought this in.
    ///
    /// An id in such a copy names only the original, and selectors see nothing outside the copy.
    used_root: Option<NodeId>,
    depth: usize,
}

/// The state of one walk.
struct Walk<'a, 'w> {
    sheet: &'a StyleSheet,
    elements_by_id: HashMap<&'a str, Node<'a, 'a>>,
    /// The `use` elements that led to the element in hand.
    open_uses: Vec<NodeId>,
    clips: Vec<Clip>,
    expansion: Budget,
    remarks: &'w mut Remarks,
    sink: &'w mut Sink<'w>,
}

/// The size of the picture, if its root gives one.
pub(super) fn picture_size(document: &Document<'_>, sheet: &StyleSheet) -> Option<Size> {
    let (node, remarks) = (document.root_element(), &mut Remarks::default());
    let style = ComputedStyle::default()
        .of_child(&sheet.declarations_for(node, None, remarks).ok()?, remarks);
    viewport::picture_size(&root_element(node, &style), remarks)
}

/// The outermost element, before its size is known.
fn root_element<'a>(node: Node<'a, 'a>, style: &'a ComputedStyle) -> Element<'a> {
    let font_size = style.font_size;
    Element {
        node,
        style,
        units: Units { viewport: None, picture: None, font_size, root_font_size: font_size },
    }
}

/// Gives `sink` each outline of `document` that a click could hit, lowest first.
pub(super) fn walk<'w>(
    document: &Document<'_>,
    sheet: &StyleSheet,
    remarks: &'w mut Remarks,
    sink: &'w mut Sink<'w>,
) -> Result<(), String> {
    let mut elements_by_id = HashMap::new();
    for node in document.descendants() {
        if let Some(id) = plain_attribute(node, "id") {
            elements_by_id.entry(id).or_insert(node);
        }
        match svg_name(node) {
            Some("script") => remarks.add("left out, scripts"),
            Some("animate" | "animateMotion" | "animateTransform" | "set") => {
                remarks.add(ANIMATIONS)
            }
            _ => {}
        }
    }
    progress::begin(|| document.descendants().filter(Node::is_element).count());
    let expansion = Budget::new(MAX_EXPANDED_BYTES);
    let mut walk = Walk {
        sheet,
        elements_by_id,
        open_uses: Vec::new(),
        clips: Vec::new(),
        expansion,
        remarks,
        sink,
    };
    walk.visit_root(document.root_element())
}

impl Walk<'_, '_> {
    /// Visits the outermost `svg`. What lies outside it is kept, since a plot has no edge.
    fn visit_root(&mut self, node: Node<'_, '_>) -> Result<(), String> {
        let style = ComputedStyle::default()
            .of_child(&self.sheet.declarations_for(node, None, self.remarks)?, self.remarks);
        let mut root = root_element(node, &style);
        let size = viewport::picture_size(&root, self.remarks);
        (root.units.viewport, root.units.picture) = (size, size);
        self.count_effects(&style);

        let mut transform = transform::of(&root, || None, self.remarks);
        if let Some(size) = size {
            let contents = viewport::contents(&root, size.to_rect(), self.remarks);
            transform *= contents.transform;
            root.units.viewport = Some(contents.size);
        }
        self.visit_children(&Context {
            parent: root,
            transform,
            name: "",
            used_root: None,
            depth: 1,
        })
    }

    /// Visits the children of the element that `context` is inside.
    fn visit_children(&mut self, context: &Context<'_>) -> Result<(), String> {
        let parent = context.parent.node;
        for child in parent
            .children()
            .filter(|&child| svg_name(child).is_some() && meets_its_conditions(child))
        {
            self.visit(child, context)?;
            // Stop after the first child that a `switch` can show, since it shows only that one.
            if parent.has_tag_name("switch")
                && !["title", "desc", "metadata"].contains(&child.tag_name().name())
            {
                break;
            }
        }
        Ok(())
    }

    /// Visits one element, if it is of a kind that is drawn where it stands.
    fn visit(&mut self, node: Node<'_, '_>, context: &Context<'_>) -> Result<(), String> {
        self.check_limits(node, context)?;
        let tag = svg_name(node).unwrap_or_default();
        let is_used_symbol = tag == "symbol" && context.parent.node.has_tag_name("use");
        if !DRAWN.contains(&tag) && !is_used_symbol {
            self.count_if_left_out(tag);
            return Ok(());
        }
        let declarations = self.sheet.declarations_for(node, context.used_root, self.remarks)?;
        let style = context.parent.style.of_child(&declarations, self.remarks);
        let element = Element {
            node,
            style: &style,
            units: Units { font_size: style.font_size, ..context.parent.units },
        };

        let outline = outline::of(tag, &element, self.remarks).map_err(|why| placed(node, &why))?;
        let outline_box = || outline.as_ref().map(BezPath::bounding_box);
        let transform = context.transform * transform::of(&element, outline_box, self.remarks);
        if style.is(Property::Display, &["none"]) && !is_used_symbol
            || transform.determinant() == 0.0
        {
            self.remarks.add("left out, hidden elements");
            return Ok(());
        }
        self.count_effects(&style);

        let name = match element.attribute("id") {
            Some(id) if !id.is_empty() && context.used_root.is_none() => id,
            _ => context.name,
        };
        let inside =
            Context { parent: element, transform, name, depth: context.depth + 1, ..*context };
        match (outline, tag) {
            (Some(outline), _) => {
                self.add_shape(outline, &inside).map_err(|why| placed(node, &why))
            }
            (None, "use") => self.visit_use(&inside),
            (None, "svg" | "symbol") => self.visit_viewport(&inside, &context.parent),
            (None, _) => self.visit_children(&inside),
        }
    }

    /// Fails if visiting `node` would go too deep or expand too much, or if the user has cancelled.
    fn check_limits(&self, node: Node<'_, '_>, context: &Context<'_>) -> Result<(), String> {
        if context.depth > MAX_DEPTH {
            return Err(too_deep());
        }
        if context.used_root.is_some() {
            // Leave `href` out of the cost, since an image's data is never read however often it is used.
            let attributes = node.attributes().filter(|attribute| attribute.name() != "href");
            let bytes = attributes.map(|attribute| attribute.value().len()).sum::<usize>()
                + node.children().count();
            if !self.expansion.spend(ELEMENT_BYTES + bytes) {
                return Err(too_large());
            }
        }
        progress::advance(usize::from(context.used_root.is_none()))
            .map_err(|error| error.to_string())
    }

    /// Visits what a `use` refers to, as if it were the child of the `use`.
    fn visit_use(&mut self, context: &Context<'_>) -> Result<(), String> {
        let element = context.parent;
        let prefixed = || {
            element
                .node
                .attributes()
                .find(|attribute| attribute.name() == "href")
                .map(|attribute| attribute.value())
        };
        let id = element
            .attribute("href")
            .or_else(prefixed)
            .and_then(|href| href.trim().strip_prefix('#'));
        let Some(&target) = id.and_then(|id| self.elements_by_id.get(id)) else {
            self.remarks.add("left out, uses of what is not in the file");
            return Ok(());
        };
        let mut ancestors = element.node.ancestors();
        if self.open_uses.contains(&element.node.id())
            || ancestors.any(|ancestor| ancestor == target)
        {
            self.remarks.add("left out, uses that lead back to themselves");
            return Ok(());
        }
        let offset =
            Affine::translate(element.point(Property::X, Property::Y, self.remarks).to_vec2());
        let style = element.style.for_used_content();
        self.open_uses.push(element.node.id());
        self.visit(
            target,
            &Context {
                parent: Element { style: &style, ..element },
                transform: context.transform * offset,
                used_root: Some(target.id()),
                ..*context
            },
        )?;
        self.open_uses.pop();
        Ok(())
    }

    /// Visits the contents of a nested `svg` or a `symbol`. If its `parent` is a `use`, that may size it.
    fn visit_viewport(
        &mut self,
        context: &Context<'_>,
        parent: &Element<'_>,
    ) -> Result<(), String> {
        let mut element = context.parent;
        let [width, height] =
            [(Property::Width, Axis::X), (Property::Height, Axis::Y)].map(|(side, axis)| {
                let of_use = if parent.node.has_tag_name("use") {
                    parent.length(side, self.remarks)
                } else {
                    None
                };
                let given = of_use.or_else(|| element.length(side, self.remarks));
                given.or_else(|| element.units.length("100%", axis, self.remarks)).unwrap_or(0.0)
            });
        if width <= 0.0 || height <= 0.0 {
            self.remarks.add("left out, hidden elements");
            return Ok(());
        }
        let frame = Rect::from_origin_size(
            element.point(Property::X, Property::Y, self.remarks),
            (width, height),
        );
        let contents = viewport::contents(&element, frame, self.remarks);
        element.units.viewport = Some(contents.size);

        let outer_clips = self.clips.len();
        if !element.style.is(Property::Overflow, &["visible", "auto"]) {
            self.clips.push(Clip { frame, from_picture: context.transform.inverse() });
        }
        self.visit_children(&Context {
            parent: element,
            transform: context.transform * contents.transform,
            ..*context
        })?;
        self.clips.truncate(outer_clips);
        Ok(())
    }

    /// Passes on the `outline` of the element that `context` is inside, if a click could hit it.
    fn add_shape(&mut self, outline: BezPath, context: &Context<'_>) -> Result<(), String> {
        let style = context.parent.style;
        let parts = style.clickable(|id| {
            let tag = self.elements_by_id.get(id).and_then(|&node| svg_name(node));
            matches!(tag, Some("linearGradient" | "radialGradient" | "pattern"))
        });
        let has_segments = outline.elements().iter().any(|step| !matches!(step, PathEl::MoveTo(_)));
        let is_hit = has_segments && parts.outline
            || parts.inside.is_some() && outline::encloses_something(&outline);
        if !is_hit {
            self.remarks.add(if style.is(Property::PointerEvents, &["none"]) {
                "left out, elements that let clicks through (pointer-events: none)"
            } else {
                "left out, elements that are not painted"
            });
            return Ok(());
        }
        let markers =
            [Property::Marker, Property::MarkerStart, Property::MarkerMid, Property::MarkerEnd];
        if markers.into_iter().any(|marker| style.has(marker)) {
            self.remarks.add("left out, markers");
        }
        if style.is(Property::PointerEvents, &["bounding-box"]) {
            self.remarks.add("left out, the boxes of elements with pointer-events: bounding-box");
        }
        let mut width = 0.0;
        if parts.outline {
            let (element, is_filled) = (&context.parent, parts.inside.is_some());
            width = stroke::width(element, &outline, is_filled, context.transform, self.remarks);
            check_radius(width).map_err(|fault| format!("the width of its stroke: {fault}"))?;
        }
        let path = context.transform * outline;
        if self.clips.iter().any(|clip| clip.cuts(&path)) {
            self.remarks.add("kept whole, shapes that a nested viewport clips");
        }
        (self.sink)(HitPath {
            name: context.name,
            path,
            fill: parts.inside.unwrap_or(Fill::Hollow),
            width,
        })
    }

    /// Counts an element that a browser draws and a scene has no place for.
    fn count_if_left_out(&mut self, tag: &str) {
        match tag {
            "text" | "flowRoot" => self.remarks.add("left out, text elements"),
            "image" => self.remarks.add("left out, images"),
            "foreignObject" => self.remarks.add("left out, foreign objects"),
            _ => {}
        }
    }

    /// Counts the effects in an element's `style` that change how it looks, and are not applied.
    fn count_effects(&mut self, style: &ComputedStyle) {
        for (property, remark) in [
            (Property::ClipPath, "not applied, clips"),
            (Property::Mask, "not applied, masks"),
            (Property::Filter, "not applied, filters"),
            (Property::Animation, ANIMATIONS),
            (Property::AnimationName, ANIMATIONS),
        ] {
            if style.has(property) {
                self.remarks.add(remark);
            }
        }
    }
}

/// The error `why`, with the line and the tag of the element that it is about.
fn placed(node: Node<'_, '_>, why: &str) -> String {
    let line = node.document().text_pos_at(node.range().start).row;
    format!("line {line}, <{}>: {why}", node.tag_name().name())
}
