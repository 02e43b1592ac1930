//! The working as sentences and formulas, for the panel, the figures and the command line alike.

mod band;
mod caption;
mod names;
mod pitfall;
mod probe;

mod projection;
mod red_points;
mod region;
mod rounded;
mod row;
mod sections;
mod vector_rows;
mod verdict;

pub(crate) use probe::{describe_answer, describe_outcome, why_it_fails};
pub(crate) use projection::t_row;
pub(super) use red_points::numbered_red_points;
pub(crate) use region::{describe_names, why_selection_fails};
pub(crate) use rounded::Rounded;
pub(crate) use row::{Depth, Row, RowForm, Section, Topic};
pub(crate) use vector_rows::VectorRows;
pub(super) use verdict::contrast;

use crate::geometry::Point;
use crate::pick::PickTrace;
use crate::text::{format_at_scale, quoted};

/// Puts one pick's working into sentences and formulas. Its lengths are all in scene units.
pub(crate) struct Narrator<'a> {
    trace: &'a PickTrace<'a>,
    /// The radius in pixels, if it is a tolerance that follows the zoom.
    tolerance_px: Option<f64>,
    /// Whether its rows stand beside a picture. They then have a figure, and only the red points round P, from the top down.
    is_illustrated: bool,
}

impl<'a> Narrator<'a> {
    /// A narrator for plain text, which tells everything.
    pub fn plain(trace: &'a PickTrace<'a>) -> Self {
        Self { trace, tolerance_px: None, is_illustrated: false }
    }

    /// A narrator for a panel or a figure.
    pub(super) fn illustrated(trace: &'a PickTrace<'a>, tolerance_px: Option<f64>) -> Self {
        Self { trace, tolerance_px, is_illustrated: true }
    }

    /// The pick that it tells of.
    pub fn trace(&self) -> &'a PickTrace<'a> {
        self.trace
    }

    /// The name of the shape at this position, in quotes.
    fn name(&self, shape: usize) -> String {
        quoted(self.trace.scene.shapes()[shape].name())
    }

    /// A coordinate as it is shown. Far from the origin it gets more digits, to differ from its
    /// neighbours.
    fn coordinate(&self, value: f64) -> Rounded {
        let scale = self.trace.focus.map_or(0.0, |focus| {
            let projection = focus.nearest.projection();
            let (a, b) = (projection.a.length(), projection.b.length());
            // Cap the scale at 30 times the edge's length, so that a short edge's ends still read differently from afar.
            if b > 0.0 { a.clamp(b, 30.0 * b) } else { a }
        });
        Rounded::new(value, format_at_scale(value, scale))
    }

    /// A point as it is shown.
    fn point(&self, p: Point) -> Rounded {
        Rounded::pair(&self.coordinate(p.x), &self.coordinate(p.y))
    }
}
