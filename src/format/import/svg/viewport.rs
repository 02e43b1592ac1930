//! Viewports: the rectangles that `svg` and `symbol` fit their contents into.

use kurbo::{Affine, Rect, Size, Vec2};
use svgtypes::{Align, AspectRatio, ViewBox};

use super::element::Element;
use super::length::Axis;
use super::property::Property;

/// The `viewBox` of `element`, if it has one that is valid.
fn view_box(element: &Element<'_>) -> Option<Rect> {
    let ViewBox { x, y, w, h } = element.attribute("viewBox")?.parse().ok()?;
    Some(Rect::from_origin_size((x, y), (w, h)))
}

/// The size of the picture whose outermost element is `root`, if it gives one.
///
/// There is no window to take a percentage of, so that is taken of the `viewBox`.
pub(super) fn picture_size(root: &Element<'_>) -> Option<Size> {
    let view_size = view_box(root).map(|rect| rect.size());
    let mut root = root.clone();
    (root.units.viewport, root.units.picture) = (view_size, view_size);
    let side = |property| {
        let text = root.geometry(property)?.trim();
        let is_relative = ["%", "vw", "vh"].iter().any(|unit| text.ends_with(unit));
        if is_relative && view_size.is_none() {
            return None;
        }
        root.length(property).filter(|&side| side > 0.0)
    };
    match (side(Property::Width), side(Property::Height), view_size) {
        (Some(width), Some(height), _) => Some(Size::new(width, height)),
        (Some(width), None, Some(view)) => Some(view * (width / view.width)),
        (None, Some(height), Some(view)) => Some(view * (height / view.height)),
        _ => view_size,
    }
}

/// `element` as its children see it, with its `viewBox` fitted into `frame` as `preserveAspectRatio` says.
pub(super) fn fitted<'a>(element: &Element<'a>, frame: Rect) -> Element<'a> {
    let view = view_box(element).unwrap_or(frame.size().to_rect());
    let ratio = element.attribute("preserveAspectRatio").and_then(|text| text.parse().ok());
    let ratio: AspectRatio = ratio.unwrap_or_default();
    let mut scale = Vec2::new(frame.width() / view.width(), frame.height() / view.height());
    if ratio.align != Align::None {
        scale = Vec2::splat(if ratio.slice { scale.x.max(scale.y) } else { scale.x.min(scale.y) });
    }
    let across = match ratio.align {
        Align::XMidYMin | Align::XMidYMid | Align::XMidYMax => 0.5,
        Align::XMaxYMin | Align::XMaxYMid | Align::XMaxYMax => 1.0,
        _ => 0.0,
    };
    let down = match ratio.align {
        Align::XMinYMid | Align::XMidYMid | Align::XMaxYMid => 0.5,
        Align::XMinYMax | Align::XMidYMax | Align::XMaxYMax => 1.0,
        _ => 0.0,
    };
    let left = frame.x0 + across * (frame.width() - view.width() * scale.x) - view.x0 * scale.x;
    let top = frame.y0 + down * (frame.height() - view.height() * scale.y) - view.y0 * scale.y;
    let mut inside = element.clone();
    inside.transform *= Affine::new([scale.x, 0.0, 0.0, scale.y, left, top]);
    inside.units.viewport = Some(view.size());
    inside
}

/// The rectangle of a nested `svg` or a `symbol`, unless it is empty. If its `parent` is a `use`, that may size it.
///
/// It comes from attributes alone, since browsers ignore CSS there.
pub(super) fn frame(element: &Element<'_>, parent: &Element<'_>) -> Option<Rect> {
    let start = |name, axis| element.attribute_length(name, axis).unwrap_or(0.0);
    let side = |name, axis| {
        let sources =
            if parent.node.has_tag_name("use") { &[parent, element][..] } else { &[element] };
        let given = sources.iter().find_map(|source| source.attribute_length(name, axis));
        given.or_else(|| element.units.length("100%", axis)).filter(|&side| side > 0.0)
    };
    let size = (side("width", Axis::X)?, side("height", Axis::Y)?);
    Some(Rect::from_origin_size((start("x", Axis::X), start("y", Axis::Y)), size))
}
