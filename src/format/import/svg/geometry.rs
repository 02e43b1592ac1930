//! Shapes with straight edges, and the accuracy and the budgets with which a picture's curves become them.

use kurbo::{BezPath, PathEl, Rect, Size};

use super::Result;
use super::budget::Budget;
use crate::format::import::builder::{SceneBuilder, too_many_vertices};
use crate::geometry::{Point, TickStep};
use crate::graph::Fill;
use crate::scene::{MAX_COUNT, Style, check_number};

/// How far an edge may stray from its curve, as a share of the picture's longer side.
const FLATNESS: f64 = 0.5e-4;
/// The detail that coordinates keep, as a share of that side. Finer digits are only rounding noise.
const PRECISION: f64 = 1e-9;

/// Points that are joined by edges. It is closed if the last is the first, or if it is filled.
pub(super) type Polyline = Vec<[f64; 2]>;

/// Whether `line` has no length.
pub(super) fn is_dot(line: &[[f64; 2]]) -> bool {
    line.iter().all(|&point| point == line[0])
}

/// A shape with straight edges, in the picture's pixels.
pub(super) struct FlatShape {
    pub lines: Vec<Polyline>,
    pub style: Style,
    /// The box round its lines, without its ink.
    pub bounds: Rect,
}

impl FlatShape {
    pub fn new(lines: Vec<Polyline>, fill: Fill, width: f64) -> Self {
        let boxes = lines.iter().flatten().map(|&[x, y]| Rect::new(x, y, x, y));
        let bounds = boxes.reduce(|all, next| all.union(next)).unwrap_or_default();
        Self { lines, style: Style { fill, width }, bounds }
    }
}

/// Flattens and combines the outlines of one picture.
pub(super) struct Geometry {
    /// How far a centre line with a width may be from the stroke that it stands for.
    ///
    /// It is a pixel, or less in a picture that is so small that it can only be meant to be enlarged.
    pub pixel: f64,
    side: f64,
    vertices: Budget,
    /// The work that is left for unions and intersections.
    pub steps: Budget,
}

impl Geometry {
    /// A geometry that is as accurate as a picture of this `size` needs.
    pub fn for_picture(size: Size) -> Self {
        let side = size.max_side().clamp(1e-30, 1e15);
        // Allow for twice the limit, since a ring repeats a vertex and a clip takes some away.
        let (vertices, steps) = (Budget::new(2 * MAX_COUNT), Budget::new(MAX_COUNT));
        Self { pixel: (side / 16.0).min(1.0), side, vertices, steps }
    }

    /// The size of a difference that is only rounding noise.
    pub fn noise(&self) -> f64 {
        PRECISION * self.side
    }

    /// How far an edge may stray from a curve that lies in `bounds`, which have to be within a scene's limits.
    ///
    /// It grows for a curve that is vastly larger than the picture, which would otherwise never be finished.
    pub fn tolerance(&self, bounds: Rect) -> Result<f64> {
        for number in [bounds.x0, bounds.y0, bounds.x1, bounds.y1] {
            check_number(number).map_err(|fault| fault.to_string())?;
        }
        Ok((FLATNESS * self.side).max(PRECISION * bounds.size().max_side()))
    }

    /// The subpaths of `path` as polylines. A move with nothing after it paints nothing, and is left out.
    pub fn lines(&self, path: &BezPath) -> Result<Vec<Polyline>> {
        if !path.is_finite() {
            return Err("its coordinates are too large to work with".to_owned());
        }
        let tolerance = self.tolerance(path.control_box())?;
        let mut lines: Vec<Polyline> = Vec::new();
        let steps = path.iter().take_while(|_| !self.vertices.is_spent());
        kurbo::flatten(steps, tolerance, |step| {
            self.vertices.spend(1);
            match (step, lines.last_mut()) {
                (PathEl::MoveTo(to), _) => lines.push(vec![[to.x, to.y]]),
                (PathEl::LineTo(to), Some(line)) => line.push([to.x, to.y]),
                (PathEl::ClosePath, Some(line)) => line.push(line[0]),
                _ => {}
            }
        });
        lines.retain(|line| line.len() > 1);
        if self.vertices.is_spent() { Err(too_many_vertices()) } else { Ok(lines) }
    }

    /// Adds `shape` to `builder`, rounded.
    pub fn add(&self, builder: &mut SceneBuilder, name: &str, shape: &FlatShape) -> Result<()> {
        let rounding = TickStep::decimal(self.noise());
        for line in &shape.lines {
            let mut points: Vec<Point> =
                line.iter().map(|&point| rounding.snap(point.into())).collect();
            points.dedup();
            if shape.style.fill != Fill::Hollow
                || points.first() == points.last() && points.len() > 3
            {
                builder.add_ring(&points)?;
            } else {
                builder.add_path(&points)?;
            }
        }
        builder.end_shape(name, Style { width: rounding.round(shape.style.width), ..shape.style })
    }
}
