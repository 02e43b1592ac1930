//! The radius of a held P, in scene units.
//!
//! A tolerance in pixels comes to another radius on each size of screen. A held P is a prepared
//! question, so it keeps one radius, and with that one answer.

use super::Viewport;
use crate::geometry::{Point, TickStep, Vector};
use crate::pick::pick_all;
use crate::scene::Scene;

/// The size of a figure whose scene gives none.
pub(crate) const USUAL_SIZE_PX: Vector = Vector::new(760.0, 600.0);

/// The radius of the P that the view of `scene` holds, if it holds one and gives no radius for it.
///
/// It is what the tolerance comes to at the view's own size.
pub(crate) fn implied_radius(scene: &Scene) -> Option<f64> {
    let view = &scene.settings().view;
    let p = if view.held && view.radius.is_none() { view.p? } else { return None };
    let size_px = view.size_px.unwrap_or(USUAL_SIZE_PX);
    let viewport = Viewport::remembered(scene, size_px)
        .unwrap_or_else(|| Viewport::around(scene, Some(p), size_px));
    Some(tolerance_in_units(scene, p, viewport.units_per_px()))
}

/// The scene's tolerance at this zoom, as the roundest radius with which a click at `p` hits the same.
pub(crate) fn tolerance_in_units(scene: &Scene, p: Point, units_per_px: f64) -> f64 {
    let exact = scene.tolerance_px() * units_per_px;
    let hits = pick_all(scene, p, exact);
    let steps = (0..8).map(|digits| TickStep::decimal(units_per_px / 10_f64.powi(digits)));
    let mut rounded = steps.map(|step| step.round(exact));
    rounded.find(|&radius| pick_all(scene, p, radius) == hits).unwrap_or(exact)
}
