//! Turning an outline's curves into straight edges.

use kurbo::{PathEl, Size};

use super::walk::HitPath;
use crate::format::import::builder::SceneBuilder;
use crate::geometry::{Point, TickStep};
use crate::graph::Fill;
use crate::scene::Style;

/// How far an edge may stray from its curve, as a share of the picture's longer side.
const FLATNESS: f64 = 0.5e-4;
/// The detail that coordinates keep, as a share of that side. Finer digits are only rounding noise.
const PRECISION: f64 = 1e-9;

/// Flattens the outlines of one picture.
pub(super) struct Flattener {
    tolerance: f64,
    rounding: TickStep,
}

impl Flattener {
    /// A flattener that is as accurate as a picture of this `size` needs.
    pub fn for_picture(size: Size) -> Self {
        let side = if size.max_side().is_normal() { size.max_side() } else { 1.0 };
        Self { tolerance: FLATNESS * side, rounding: TickStep::decimal(PRECISION * side) }
    }

    /// Adds `hit` to `builder` as one shape.
    pub fn add(&self, builder: &mut SceneBuilder, hit: &HitPath<'_>) -> Result<(), String> {
        let point = |p: kurbo::Point| self.rounding.snap(Point::new(p.x, p.y));
        // Make each subpath a ring if the path is filled, since a fill closes them all.
        let is_filled = hit.fill != Fill::Hollow;
        let mut line = Vec::new();
        for &segment in hit.path.elements() {
            match segment {
                PathEl::MoveTo(to) => {
                    end_subpath(builder, &mut line, is_filled)?;
                    line.push(point(to));
                }
                PathEl::LineTo(to) => line.push(point(to)),
                PathEl::QuadTo(a, to) => self.add_curve(builder, &mut line, &[a, to].map(point))?,
                PathEl::CurveTo(a, b, to) => {
                    self.add_curve(builder, &mut line, &[a, b, to].map(point))?
                }
                PathEl::ClosePath => builder.add_ring(&std::mem::take(&mut line))?,
            }
        }
        end_subpath(builder, &mut line, is_filled)?;
        builder.end_shape(hit.name, Style { fill: hit.fill, width: self.rounding.round(hit.width) })
    }

    /// Adds a Bézier curve from the end of `line`, in equal steps. `rest` has its other control points.
    ///
    /// Wang's formula gives the number of steps in advance, so too many are refused before any is made.
    fn add_curve(
        &self,
        builder: &SceneBuilder,
        line: &mut Vec<Point>,
        rest: &[Point],
    ) -> Result<(), String> {
        let controls = [line.last().copied().as_slice(), rest].concat();
        let bends = controls.windows(3).map(|p| ((p[0] - p[1]) + (p[2] - p[1])).length());
        let (bend, degree) = (bends.fold(0.0, f64::max), rest.len() as f64);
        let steps = (degree * (degree - 1.0) * bend / (8.0 * self.tolerance)).sqrt().ceil();
        let steps = steps.clamp(1.0, 1e9) as usize;
        builder.check_room_for(line.len() + steps)?;
        for step in 1..steps {
            line.push(self.rounding.snap(point_on_curve(&controls, step as f64 / steps as f64)));
        }
        line.extend(rest.last());
        Ok(())
    }
}

/// Adds the subpath in `line`, which has no closing segment, and empties `line`.
fn end_subpath(
    builder: &mut SceneBuilder,
    line: &mut Vec<Point>,
    is_filled: bool,
) -> Result<(), String> {
    match std::mem::take(line) {
        // Add nothing for a move with no line after it, which paints nothing.
        line if line.len() < 2 => Ok(()),
        line if is_filled => builder.add_ring(&line),
        line => builder.add_path(&line),
    }
}

/// The point at `t` on the Bézier curve with these `controls`, by de Casteljau's algorithm.
fn point_on_curve(controls: &[Point], t: f64) -> Point {
    let mut points = controls.to_vec();
    for count in (1..points.len()).rev() {
        for index in 0..count {
            points[index] = points[index].lerp(points[index + 1], t);
        }
    }
    points[0]
}
