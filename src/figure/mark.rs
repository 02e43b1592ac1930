//! The things that a painter is asked to paint.

use std::sync::Arc;

use super::picture::Raster;
use super::{Block, Ink, Paint};
use crate::geometry::{Bounds, Point, Segment};

/// One thing to paint, in screen coordinates. The window and the SVG writer each paint these.
#[derive(Clone)]
pub(crate) enum Mark {
    Line(Segment, LineStyle),
    /// Every point within `radius` of any of `lines`. They overlap, so it cannot be faded.
    Stroke {
        lines: Vec<Segment>,
        radius: f64,
        ink: Ink,
    },
    /// A convex polygon.
    Area(Vec<Point>, Paint),
    Circle {
        centre: Point,
        radius: f64,
        fill: Option<Paint>,
        rim: Option<LineStyle>,
    },
    /// Upright strips that abut, to be painted with no smoothing.
    Columns(Arc<[Bounds]>, Paint),
    /// An image that covers the whole screen.
    Raster(Arc<Raster>),
    /// A picture within the picture. Its marks are measured from the corner of `frame`, and cut off at its rim.
    Inset {
        frame: Bounds,
        marks: Vec<Self>,
    },
    /// Words and formulas, with their top left at `corner`.
    Text {
        corner: Point,
        block: Block,
    },
}

/// How a line is drawn: its paint, its width in pixels, and any dashes.
#[derive(Clone, Copy)]
pub(crate) struct LineStyle {
    pub paint: Paint,
    pub width: f64,
    /// The length of a dash, and of the gap after it.
    pub dash: Option<f64>,
}

impl LineStyle {
    pub fn solid(paint: impl Into<Paint>, width: f64) -> Self {
        Self { paint: paint.into(), width, dash: None }
    }

    /// A fine dotted line, which cannot be taken for an edge or a vector.
    pub fn dotted(paint: impl Into<Paint>) -> Self {
        Self { dash: Some(2.0), ..Self::solid(paint, 1.0) }
    }

    pub fn dashed(paint: impl Into<Paint>, width: f64) -> Self {
        Self { dash: Some(3.0 + 1.5 * width), ..Self::solid(paint, width) }
    }
}
