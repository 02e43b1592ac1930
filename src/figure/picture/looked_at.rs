//! The edges that the index looked at for this pick, beside how many there are.

use super::Canvas;
use super::label::{Label, LabelKind};
use crate::figure::{Ink, LineStyle};
use crate::graph::Part;
use crate::index::Click;
use crate::pick::PickTrace;
use crate::text::format_count;

const MAX_DRAWN: usize = 3000;

/// Highlights the edges and the cells that the pick looked at, and counts them in a corner.
pub(super) fn draw(canvas: &mut Canvas, trace: &PickTrace) {
    let shapes = trace.scene.shapes();
    let report = trace.scene.index().report_search(Click { p: trace.p, radius: trace.radius });
    let (mut seen, cells) = (report.parts, report.cells);
    seen.retain(|(_, part)| matches!(part, Part::Edge(_)));
    for &cell in &cells {
        canvas.frame(cell, LineStyle::dashed(Ink::Index, 1.5));
    }
    for &(shape, part) in seen.iter().take(MAX_DRAWN) {
        let edge = canvas.viewport.screen_segment(shapes[shape].graph().segment(part));
        canvas.line(edge, LineStyle::solid(Ink::Selection, 5.0));
    }
    let all: usize = shapes.iter().map(|shape| shape.edges().len()).sum();
    let way = match cells.len() {
        0 => String::new(),
        1 => ", in 1 cell".to_owned(),
        count => format!(", in {count} cells"),
    };
    let text = format!(
        "The index looked at {} of {} edges{way}",
        format_count(seen.len()),
        format_count(all)
    );
    canvas.label(
        Label::words(LabelKind::Callout(Ink::Index), text, Ink::Index)
            .in_a_corner(canvas.viewport.screen()),
    );
}
