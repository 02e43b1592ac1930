//! An element of the picture, with its style worked out.

use roxmltree::Node;

use super::length::{Axis, Units};
use super::property::Property;
use super::style::ComputedStyle;
use super::xml::plain_attribute;
use crate::format::import::remarks::Remarks;

/// An element at one place in the picture. One that is used twice has another style each time.
#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    pub node: Node<'a, 'a>,
    pub style: &'a ComputedStyle,
    pub units: Units,
}

impl<'a> Element<'a> {
    /// The value of its attribute called `name`.
    pub fn attribute(&self, name: &str) -> Option<&'a str> {
        plain_attribute(self.node, name)
    }

    /// Whether it is the outermost `svg`.
    pub fn is_root(&self) -> bool {
        self.node.parent_element().is_none()
    }

    /// The text of a property such as `width`, from CSS or else from the attribute of that name.
    pub fn geometry(&self, property: Property) -> Option<&'a str> {
        self.style.get(property).or_else(|| self.attribute(property.name()))
    }

    /// The length in pixels that a property such as `width` gives, if it gives one.
    pub fn length(&self, property: Property, remarks: &mut Remarks) -> Option<f64> {
        let axis = match property {
            Property::X | Property::Width | Property::Cx | Property::Rx => Axis::X,
            Property::R => Axis::Diagonal,
            _ => Axis::Y,
        };
        self.units.length(self.geometry(property)?, axis, remarks)
    }

    /// The point that the properties `x` and `y` give. Each is 0 unless it is set.
    pub fn point(&self, x: Property, y: Property, remarks: &mut Remarks) -> kurbo::Point {
        let [x, y] = [x, y].map(|property| self.length(property, remarks).unwrap_or(0.0));
        kurbo::Point::new(x, y)
    }
}
