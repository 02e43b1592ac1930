//! The red points, part of the way through being found, sorted and paired.

use super::Canvas;
use super::label::{Label, LabelKind};
use super::scanline::{self, draw_numbered, draw_symbol, screen_position};
use crate::figure::{Ink, LineStyle, Prose, ScanStage};
use crate::geometry::{Segment, Vector};
use crate::graph::Part;
use crate::phrases::phrase;
use crate::pick::{Nearest, PickTrace, RedPointRole};

/// Draws the scanned shape's red points as they stand at `stage`.
pub(super) fn draw(canvas: &mut Canvas, trace: &PickTrace, stage: ScanStage) {
    let Some(index) = trace.scanned_or_focus() else { return };
    let (shape, explanation) = trace.explained_shape(index);
    let points = explanation.red_points();
    let viewport = canvas.viewport;
    match stage {
        ScanStage::Edge { edge, is_done } => {
            let current = Nearest::on(shape, Part::Edge(edge), trace.p);
            scanline::shade_band(canvas, &current);
            scanline::draw_band(canvas, &current, trace.p);
            for (earlier, segment) in shape.graph().segments().enumerate().take(edge) {
                let was_taken = points.iter().any(|point| point.edge() == earlier);
                let stroke = if was_taken {
                    LineStyle::solid(Ink::Red, 3.5)
                } else {
                    LineStyle::dashed(Ink::Paper, 3.0)
                };
                canvas.line(viewport.screen_segment(segment), stroke);
            }
            // Point a finished edge's arrow rightward, as the code's swap has left it.
            let arrow = if is_done { current.segment.rightward() } else { current.segment };
            canvas.arrow(viewport.screen_segment(arrow), LineStyle::solid(Ink::Band, 5.0));
            scanline::draw_scanline(canvas, trace);
            for point in points.iter().filter(|point| point.edge() < edge + usize::from(is_done)) {
                draw_symbol(canvas, screen_position(canvas, trace, point), RedPointRole::Enters);
            }
        }
        ScanStage::Pairs(count) => {
            scanline::draw_scanline(canvas, trace);
            if points.is_empty() {
                call_out(canvas, trace, Prose::words(Ink::Text, phrase!("picture.none-to-sort")));
            }
            for (pair, [low, high]) in points.as_chunks().0.iter().enumerate().take(count) {
                let bar = Segment::new(
                    screen_position(canvas, trace, low),
                    screen_position(canvas, trace, high),
                );
                canvas.line(bar, scanline::span_stroke(pair + 1 == count));
            }
            let numbered = points.iter().enumerate().map(|(index, point)| {
                (index, screen_position(canvas, trace, point), RedPointRole::Enters)
            });
            draw_numbered(canvas, &numbered.collect::<Vec<_>>());
        }
        ScanStage::Corrected { rule, answer } => {
            let text = Prose::with_math(Ink::Text, &phrase!(rule, answer = answer.in_words()));
            call_out(canvas, trace, text);
            scanline::draw_spans(canvas, trace);
            scanline::draw_red_points(canvas, trace);
        }
    }
}

/// Writes `text` on a plate beside P.
fn call_out(canvas: &mut Canvas, trace: &PickTrace, text: Prose) {
    let label = Label::new(LabelKind::Callout(Ink::Red), text).with_gap(24.0);
    canvas.label(label.at(canvas.viewport.screen_from_world(trace.p), Vector::new(1.0, 0.0)));
}
