//! The reach of a click on a thick edge: the ink, and the tolerance beyond it.

use super::label::{Label, Subject};
use super::target::Outline;
use super::{Canvas, stroke};
use crate::figure::{Ink, LineStyle, Term};
use crate::geometry::{Case, Segment, Vector};
use crate::pick::{Nearest, PickTrace};

/// The length of the shortest bar that has room for its name.
const MIN_NAMED_PX: f64 = 10.0;

/// Draws the line within which a click of this `radius` hits the ink of `focus`, and returns whether that has any.
pub(super) fn draw_contour(canvas: &mut Canvas, focus: &Nearest, radius: f64) -> bool {
    let has_ink = focus.width > stroke::THIN_PX * canvas.viewport.units_per_px();
    if has_ink {
        let dashed = LineStyle::dashed(Ink::Text, 1.2);
        stroke::draw_contour(canvas, focus.segment, focus.width / 2.0 + radius, dashed);
    }
    has_ink
}

/// Draws that line for the part in `focus`, and bars for w/2 and r that lead to it.
pub(super) fn draw(canvas: &mut Canvas, focus: &Nearest, trace: &PickTrace) {
    if !draw_contour(canvas, focus, trace.radius) {
        return;
    }
    let half = focus.width / 2.0;

    // Put the bars on the side away from P, at the end of the edge that is clear of the working.
    let projection = focus.projection();
    let along = match projection.case() {
        Case::Point => projection.a.unit(),
        _ => projection.b.unit(),
    };
    let along = along.unwrap_or(Vector::new(1.0, 0.0));
    let across = along.perpendicular();
    let out = if projection.a.dot(across) > 0.0 { -across } else { across };
    let start = focus.segment.at(if projection.t() < 0.5 { 0.85 } else { 0.15 });
    let side = canvas.viewport.flipped(along);
    let ticks = [0.0, half, half + trace.radius].map(|length| start + out * length);
    let ticks = ticks.map(|tick| canvas.viewport.screen_from_world(tick));
    for (term, symbol, bar) in [
        (Term::Width, "w/2", Segment::new(ticks[0], ticks[1])),
        (Term::Radius, "r", Segment::new(ticks[1], ticks[2])),
    ] {
        if let Some(bar) = canvas.visible_part(bar).filter(|bar| bar.length() > MIN_NAMED_PX) {
            let style = LineStyle::solid(Ink::Text, 1.5);
            canvas.line(bar, style);
            canvas.line(Segment::new(bar.v2 - side * 4.0, bar.v2 + side * 4.0), style);
            canvas.target(term, Outline::Line(bar));
            let label = Label::symbol(term, symbol).naming(Subject::Area);
            canvas.label(label.at(bar.at(0.5), side).with_gap(5.0));
        }
    }
}
