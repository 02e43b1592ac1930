//! The working as marks on a canvas.

mod canvas;
mod fills;
mod labels;
mod projection;
mod regions;
mod scanline;
mod shapes;

pub(crate) use canvas::{Canvas, Mark, Stroke};
pub(crate) use fills::Fills;
pub(crate) use shapes::draw_shapes;

use super::{Ink, Overlay, Overlays};
use crate::geometry::Vector;
use crate::pick::Working;
use labels::{Label, Rank};

/// Draws both hit tests over the shapes, as far as `overlays` asks for them.
pub(crate) fn draw_working(
    canvas: &mut Canvas,
    working: &Working,
    overlays: &Overlays,
    held: bool,
) {
    let p = canvas.viewport.screen_from_world(working.p);
    let focus = working.focus.map(|focus| focus.nearest);
    let focus_for = |overlay| focus.as_ref().filter(|_| overlays.shows(overlay));
    let radius_px = working.radius / canvas.viewport.pixel();

    let name = if held { "P (held)" } else { "P" };
    let away = focus.and_then(|focus| (working.p - focus.projection().closest()).unit());
    let away = away.map_or(Vector::new(-1.0, -1.0), |away| canvas.viewport.flipped(away));
    canvas.label(
        Label::new(Rank::Number, name, Ink::Text)
            .at(p, away)
            .clear_by(radius_px.clamp(9.0, 16.0) + 3.0),
    );

    if let Some(focus) = focus_for(Overlay::Regions) {
        regions::draw(canvas, focus);
    }
    if let Some(focus) = focus_for(Overlay::Band) {
        scanline::draw_band(canvas, focus, working.p);
    }
    if overlays.shows(Overlay::EveryEdge) {
        projection::draw_on_every_edge(canvas, working);
    }
    if let Some(focus) = focus_for(Overlay::Origin) {
        projection::draw_from_origin(canvas, focus, working.p);
    }
    if overlays.shows(Overlay::RedPoints) {
        scanline::draw_spans(canvas, working);
    }
    if let Some(focus) = focus_for(Overlay::Projection) {
        projection::draw(canvas, focus, working.p);
    }
    if overlays.shows(Overlay::RedPoints) {
        scanline::draw_red_points(canvas, working);
    }
    if overlays.shows(Overlay::Tolerance) {
        let rim = Stroke::solid(Ink::Text, 1.2);
        canvas.circle(p, radius_px, Some(Ink::Paper.faded(0.45)), Some(rim));
    }
    // Small, so that a tolerance circle of the usual size shows round it.
    canvas.dot(p, if overlays.shows(Overlay::Tolerance) { 2.5 } else { 4.5 }, Ink::Text);
}

#[cfg(test)]
mod tests;
