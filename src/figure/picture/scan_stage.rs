//! The red points, part of the way through being found, sorted and paired.

use super::canvas::{Canvas, Stroke};
use super::scanline::{self, draw_point, place};
use crate::figure::{Ink, ScanStage};
use crate::geometry::Segment;
use crate::pick::{Nearest, Role, Working};
use crate::scene::Part;

pub(super) fn draw(canvas: &mut Canvas, working: &Working, stage: ScanStage) {
    let Some(index) = working.scanned_or_focus() else { return };
    let (shape, explanation) = working.shape(index);
    let points = explanation.red_points();
    let viewport = canvas.viewport;
    match stage {
        ScanStage::Edge { edge, is_done } => {
            let current = Nearest::on(shape, Part::Edge(edge), working.p);
            scanline::shade_band(canvas, &current);
            scanline::draw_band(canvas, &current, working.p);
            for (earlier, segment) in shape.segments().enumerate().take(edge) {
                let was_taken = points.iter().any(|point| point.edge() == earlier);
                let stroke = if was_taken {
                    Stroke::solid(Ink::Red, 3.5)
                } else {
                    Stroke::dashed(Ink::Paper, 3.0)
                };
                canvas.line(viewport.screen_segment(segment), stroke);
            }
            canvas.arrow(viewport.screen_segment(current.segment), Stroke::solid(Ink::Band, 5.0));
            scanline::draw_line(canvas, working);
            for point in points.iter().filter(|point| point.edge() < edge + usize::from(is_done)) {
                draw_point(canvas, place(canvas, working, point), Role::Enters, None);
            }
        }
        ScanStage::Pairs(count) => {
            scanline::draw_line(canvas, working);
            for (pair, [low, high]) in points.as_chunks().0.iter().enumerate().take(count) {
                let bar = Segment::new(place(canvas, working, low), place(canvas, working, high));
                canvas.line(bar, scanline::bar(pair + 1 == count));
            }
            for (index, point) in points.iter().enumerate() {
                draw_point(canvas, place(canvas, working, point), Role::Enters, Some(index));
            }
        }
        ScanStage::Spans => {
            scanline::draw_spans(canvas, working);
            scanline::draw_red_points(canvas, working);
        }
    }
}
