//! Probes on the plot: a tick for one that passes, and a larger badge for one that does not.

use super::Canvas;
use super::label::{Label, LabelKind};
use crate::figure::{Ink, LineStyle, ProbeStatus};
use crate::geometry::{Point, Segment, Vector};
use crate::scene::Scene;

/// With more probes than this, only those that do not pass are numbered.
const MAX_NUMBERED: usize = 30;

/// Draws where the probes are, and nothing of whether they pass.
pub(super) fn draw_unanswered(canvas: &mut Canvas, scene: &Scene) {
    for (index, probe) in scene.probes().iter().enumerate() {
        let at = canvas.viewport.screen_from_world(probe.at);
        canvas.hollow_dot(at, 5.0, Ink::Faint);
        canvas.label(
            Label::words(LabelKind::Remark, format!("#{index}"), Ink::Faint)
                .at(at, Vector::new(1.0, 0.0)),
        );
    }
}

/// Draws each probe with the mark for its status.
pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, statuses: &[ProbeStatus]) {
    for (index, (probe, &status)) in scene.probes().iter().zip(statuses).enumerate() {
        let at = canvas.viewport.screen_from_world(probe.at);
        let ink = status.ink();
        let strokes = |canvas: &mut Canvas, ink: Ink, lines: [[(f64, f64); 2]; 2]| {
            for line in lines {
                let [from, to]: [Point; 2] = line.map(|(x, y)| at + Vector::new(x, y));
                canvas.line(Segment::new(from, to), LineStyle::solid(ink, 2.0));
            }
        };
        let label = if status == ProbeStatus::Passes {
            canvas.circle(at, 7.0, Some(Ink::Paper.into()), Some(LineStyle::solid(ink, 1.3)));
            strokes(canvas, ink, [[(-3.8, 0.0), (-0.7, 3.2)], [(-1.5, 3.2), (3.8, -3.0)]]);
            (statuses.len() <= MAX_NUMBERED)
                .then(|| Label::words(LabelKind::Caption, format!("#{index}"), ink))
        } else {
            canvas.square(at, 11.0, Ink::Paper);
            canvas.square(at, 9.0, ink);
            strokes(canvas, Ink::Paper, [[(-5.0, -5.0), (5.0, 5.0)], [(-5.0, 5.0), (5.0, -5.0)]]);
            Some(Label::words(LabelKind::Remark, format!("#{index} {}", status.word()), ink))
        };
        if let Some(label) = label {
            canvas.label(label.at(at, Vector::new(1.0, 0.0)).with_gap(13.0));
        }
    }
}
