//! The choices that go with the tools, which last from one scene to the next.

use crate::geometry::TickStep;
use crate::scene::SelectRule;

/// How the tools draw, erase and select.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ToolSettings {
    /// Which shapes a box or a lasso takes.
    pub rule: SelectRule,
    /// The width on the screen of the ink of a new stroke, rectangle or ellipse.
    pub ink_px: f64,
    /// The eraser's width on the screen.
    pub eraser_px: f64,
}

impl Default for ToolSettings {
    fn default() -> Self {
        Self { rule: SelectRule::Touching, ink_px: 6.0, eraser_px: 20.0 }
    }
}

/// A width on the screen as a width in scene units, with no more digits than can be seen.
pub(super) fn width_in_units(px: f64, units_per_px: f64) -> f64 {
    TickStep::decimal(units_per_px / 2.0).round(px * units_per_px)
}
