//! The area to which a clip path or a viewport cuts shapes.

use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_shape::float::area::Area;
use kurbo::Rect;

use super::geometry::{FlatShape, Geometry, Polyline, is_dot};
use super::{Result, stroke};
use crate::graph::Fill;
use crate::pick::pick;
use crate::scene::{Region, Scene, Shape};
use crate::select::touching;

/// An area, indexed so that the many shapes which are wholly inside or outside it are quickly told.
pub(super) struct Clip {
    area: Vec<Polyline>,
    /// The area as a scene of one shape.
    index: Scene,
}

impl Clip {
    /// The clip to `area`, whose rings do not cross.
    pub fn new(area: Vec<Polyline>) -> Result<Self> {
        let index = Shape::polygon("area", area.clone()).and_then(|shape| Scene::new([shape]));
        Ok(Self { area, index: index.map_err(|error| error.to_string())? })
    }

    /// Takes from `shape` what is outside. It keeps its centre line and width if it is thin, or loses nothing.
    pub fn cut(&self, shape: &mut FlatShape, geometry: &Geometry) -> Result<()> {
        // Pay a step even for a quick answer, since clips within clips ask about a shape again and again.
        geometry.pay_for(&[], &[])?;
        let (fill, half_width) = (shape.style.fill, shape.style.width / 2.0);
        let middle = shape.bounds.center();
        let is_inside = pick(&self.index, (middle.x, middle.y), 0.0).is_some();
        // Let ink that is otherwise inside stick out by a pixel, as a stroke may anywhere.
        let overhang = (half_width - geometry.pixel).max(0.0) - geometry.noise();
        let margin = if is_inside { overhang } else { half_width };
        let Rect { x0, y0, x1, y1 } = shape.bounds.inflate(margin, margin);
        let region = Region::rectangle((x0, y0), (x1, y1)).map_err(|error| error.to_string())?;
        let has_a_dot = shape.lines.iter().any(|line| is_dot(line));
        // A box that touches none of the area's edges is wholly inside it, or wholly outside.
        if touching(&self.index, &region).is_empty() {
            if !is_inside {
                shape.lines.clear();
            }
        } else if fill == Fill::Hollow && overhang <= 0.0 && !has_a_dot {
            let lines = geometry.lines_in(&shape.lines, &self.area)?;
            *shape = FlatShape::new(lines, fill, shape.style.width);
        } else {
            let whole = stroke::area_of(shape, geometry)?;
            let inside = geometry.combine(&whole, OverlayRule::Intersect, &self.area)?;
            if inside.area().abs() < whole.area().abs() * (1.0 - 1e-9) {
                *shape = FlatShape::new(inside, Fill::NonZero, 0.0);
            }
        }
        Ok(())
    }
}
