//! An element of the picture, with its style worked out.

use std::rc::Rc;

use kurbo::Affine;
use roxmltree::{Node, NodeId};

use super::length::{Axis, Units};
use super::property::Property;
use super::style::ComputedStyle;
use super::style_sheet::StyleSheet;
use super::xml::plain_attribute;
use crate::format::import::remarks::Remarks;

/// An element at one place in the picture. One that is used twice has another style each time.
#[derive(Clone)]
pub(super) struct Element<'a> {
    pub node: Node<'a, 'a>,
    pub style: Rc<ComputedStyle>,
    pub units: Units<'a>,
    /// The transform from the coordinates inside it to the picture's.
    pub transform: Affine,
    /// Its id, or else that of the nearest ancestor that has one.
    pub name: &'a str,
    /// The element that the nearest `use` refers to, if one brought this in.
    ///
    /// An id in such a copy names only the original, and selectors see nothing outside the copy.
    pub used_root: Option<NodeId>,
    /// Whether it is part of a clip path, where only outlines count and not how they are painted.
    pub is_in_clip: bool,
    pub depth: usize,
}

impl<'a> Element<'a> {
    /// What stands above the root `node`, where everything has its initial value.
    pub fn above(node: Node<'a, 'a>, remarks: &'a Remarks) -> Self {
        let units =
            Units { remarks, viewport: None, picture: None, font_size: None, root_font_size: None };
        let (style, transform) = (Rc::default(), Affine::IDENTITY);
        Self {
            node,
            style,
            units,
            transform,
            name: "",
            used_root: None,
            is_in_clip: false,
            depth: 0,
        }
    }

    /// Its child `node`, as `sheet` styles it. The child's own transform has yet to be applied.
    pub fn child(&self, node: Node<'a, 'a>, sheet: &StyleSheet) -> Result<Self, String> {
        let declarations = sheet.declarations_for(node, self.used_root, self.units.remarks)?;
        let style = Rc::new(self.style.of_child(&declarations, self.units.remarks));
        let units = Units { font_size: style.font_size, ..self.units };
        let child = Self { node, style, units, depth: self.depth + 1, ..*self };
        Ok(Self { name: child.id().unwrap_or(self.name), ..child })
    }

    /// Its own id, unless it is in a copy.
    pub fn id(&self) -> Option<&'a str> {
        self.attribute("id").filter(|id| !id.is_empty() && self.used_root.is_none())
    }

    /// The error `why`, with the line and the tag of this element.
    pub fn error(&self, why: impl std::fmt::Display) -> String {
        let line = self.node.document().text_pos_at(self.node.range().start).row;
        format!("line {line}, <{}>: {why}", self.node.tag_name().name())
    }

    /// The value of its attribute called `name`.
    pub fn attribute(&self, name: &str) -> Option<&'a str> {
        plain_attribute(self.node, name)
    }

    /// Counts `what` as something about it that the user should know.
    pub fn remark(&self, what: &'static str) {
        self.units.remarks.add(what);
    }

    /// Whether it is the outermost `svg`.
    pub fn is_root(&self) -> bool {
        self.node.parent_element().is_none()
    }

    /// The text of a property such as `width`, from CSS or else from the attribute of that name.
    pub fn geometry(&self, property: Property) -> Option<&str> {
        self.style.get(property).or_else(|| self.attribute(property.name()))
    }

    /// The length in pixels that a property such as `width` gives, if it gives one.
    pub fn length(&self, property: Property) -> Option<f64> {
        let axis = match property {
            Property::X | Property::Width | Property::Cx | Property::Rx => Axis::X,
            Property::R => Axis::Diagonal,
            _ => Axis::Y,
        };
        self.units.length(self.geometry(property)?, axis)
    }

    /// The length in pixels that its attribute called `name` gives. Of a list, it is the first.
    pub fn attribute_length(&self, name: &str, axis: Axis) -> Option<f64> {
        self.units.length(self.attribute(name)?.trim().split([' ', ',']).next()?, axis)
    }

    /// The point that the properties `x` and `y` give. Each is 0 unless it is set.
    pub fn point(&self, x: Property, y: Property) -> kurbo::Point {
        let [x, y] = [x, y].map(|property| self.length(property).unwrap_or(0.0));
        kurbo::Point::new(x, y)
    }
}
