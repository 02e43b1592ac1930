//! Viewports: the rectangles that `svg` and `symbol` fit their contents into.

use kurbo::{Affine, BezPath, Rect, Shape as _, Size, Vec2};
use svgtypes::{Align, AspectRatio, ViewBox};

use super::element::Element;
use super::property::Property;
use crate::format::import::remarks::Remarks;

/// The coordinates inside a viewport.
pub(super) struct ViewportContents {
    /// The transform from them to the coordinates that the viewport itself is placed in.
    pub transform: Affine,
    /// The size that percentages refer to there.
    pub size: Size,
}

/// The `viewBox` of `element`, if it has one that is valid.
fn view_box(element: &Element<'_>) -> Option<Rect> {
    let ViewBox { x, y, w, h } = element.attribute("viewBox")?.parse().ok()?;
    Some(Rect::from_origin_size((x, y), (w, h)))
}

/// The size of the picture whose outermost element is `root`, if it gives one.
///
/// There is no window to take a percentage of, so that is taken of the `viewBox`.
pub(super) fn picture_size(root: &Element<'_>, remarks: &mut Remarks) -> Option<Size> {
    let view_size = view_box(root).map(|rect| rect.size());
    let mut root = *root;
    (root.units.viewport, root.units.picture) = (view_size, view_size);
    let mut side = |property| {
        let is_relative = ["%", "vw", "vh"]
            .iter()
            .any(|unit| root.geometry(property).is_some_and(|text| text.trim().ends_with(unit)));
        if is_relative && view_size.is_none() {
            return None;
        }
        root.length(property, remarks).filter(|&side| side > 0.0)
    };
    match (side(Property::Width), side(Property::Height), view_size) {
        (Some(width), Some(height), _) => Some(Size::new(width, height)),
        (Some(width), None, Some(view)) => Some(view * (width / view.width)),
        (None, Some(height), Some(view)) => Some(view * (height / view.height)),
        _ => view_size,
    }
}

/// Fits the `viewBox` of `element` into `frame`, as its `preserveAspectRatio` says.
pub(super) fn contents(
    element: &Element<'_>,
    frame: Rect,
    remarks: &mut Remarks,
) -> ViewportContents {
    let Some(view) = view_box(element) else {
        if element.attribute("viewBox").is_some() {
            remarks.add("left out, each viewBox that is not valid");
        }
        return ViewportContents {
            transform: Affine::translate(frame.origin().to_vec2()),
            size: frame.size(),
        };
    };
    let ratio: AspectRatio = element
        .attribute("preserveAspectRatio")
        .and_then(|text| text.parse().ok())
        .unwrap_or_default();
    let mut scale = Vec2::new(frame.width() / view.width(), frame.height() / view.height());
    if ratio.align != Align::None {
        scale = Vec2::splat(if ratio.slice { scale.x.max(scale.y) } else { scale.x.min(scale.y) });
    }
    let (across, down) = match ratio.align {
        Align::None | Align::XMinYMin => (0.0, 0.0),
        Align::XMidYMin => (0.5, 0.0),
        Align::XMaxYMin => (1.0, 0.0),
        Align::XMinYMid => (0.0, 0.5),
        Align::XMidYMid => (0.5, 0.5),
        Align::XMaxYMid => (1.0, 0.5),
        Align::XMinYMax => (0.0, 1.0),
        Align::XMidYMax => (0.5, 1.0),
        Align::XMaxYMax => (1.0, 1.0),
    };
    let left = frame.x0 + across * (frame.width() - view.width() * scale.x) - view.x0 * scale.x;
    let top = frame.y0 + down * (frame.height() - view.height() * scale.y) - view.y0 * scale.y;
    ViewportContents {
        transform: Affine::new([scale.x, 0.0, 0.0, scale.y, left, top]),
        size: view.size(),
    }
}

/// A nested viewport that hides what reaches outside it.
pub(super) struct Clip {
    pub frame: Rect,
    /// The transform from the picture's coordinates to the frame's.
    pub from_picture: Affine,
}

impl Clip {
    /// Whether it hides more of `path`, which is in the picture's coordinates, than rounding could.
    pub fn cuts(&self, path: &BezPath) -> bool {
        let margin = self.frame.size() * 1e-3;
        let bounds = (self.from_picture * path).bounding_box();
        !self.frame.inflate(margin.width, margin.height).contains_rect(bounds)
    }
}
