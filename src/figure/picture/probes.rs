//! Probes on the plot: a disc for one that hits, a ring for one that misses, and a larger badge for
//! one that fails. One with no result is a grey ring. A selection test is its region, in the colour of its status.

use super::Canvas;
use super::label::{Label, LabelKind, Subject};
use super::region::draw_region;
use crate::figure::{Ink, LineStyle, TestStatus};
use crate::geometry::{Point, Segment, Vector};
use crate::pick::pick;
use crate::scene::{Answer, Probe, Scene};

/// With more probes than this, only those that do not pass are numbered.
const MAX_NUMBERED: usize = 30;
const RIGHT: Vector = Vector::new(1.0, 0.0);

/// Short lines, each between two offsets in pixels.
type Strokes = &'static [[(f64, f64); 2]];
const TICK: Strokes = &[[(-3.8, 0.0), (-0.7, 3.2)], [(-1.5, 3.2), (3.8, -3.0)]];
const DASH: Strokes = &[[(-3.8, 0.0), (3.8, 0.0)]];
const CROSS: Strokes = &[[(-5.0, -5.0), (5.0, 5.0)], [(-5.0, 5.0), (5.0, -5.0)]];

/// Draws where the probes are, and nothing of what they hit.
pub(super) fn draw_unanswered(canvas: &mut Canvas, scene: &Scene) {
    // Give the probes' numbers priority if they are few, since a question has to say which is which.
    let kind =
        if scene.probes().len() <= MAX_NUMBERED { LabelKind::Number } else { LabelKind::Remark };
    for (index, probe) in scene.probes().iter().enumerate() {
        let at = canvas.viewport.screen_from_world(probe.at);
        canvas.hollow_dot(at, 5.0, Ink::Faint);
        canvas.label(Label::words(kind, format!("#{index}"), Ink::Faint).at(at, RIGHT));
    }
}

/// Draws each probe with the mark for its status.
pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, statuses: &[TestStatus]) {
    let are_few = statuses.len() <= MAX_NUMBERED;
    for (index, (probe, &status)) in scene.probes().iter().zip(statuses).enumerate() {
        let (at, ink) = (canvas.viewport.screen_from_world(probe.at), status.ink());
        let text = if status == TestStatus::Passes {
            draw_passing(canvas, at, probe.expect != Answer::Miss);
            are_few.then(|| format!("#{index} {}", outcome(scene, probe)))
        } else if matches!(status, TestStatus::Pending | TestStatus::NotAsked) {
            canvas.hollow_dot(at, 6.0, ink);
            are_few.then(|| format!("#{index} {}", status.word()))
        } else {
            canvas.square(at, 11.0, Ink::Paper);
            canvas.square(at, 9.0, ink);
            draw_strokes(canvas, at, CROSS, Ink::Paper);
            Some(match status {
                TestStatus::Fails if are_few => {
                    format!("#{index} fails: it {}", outcome(scene, probe))
                }
                _ => format!("#{index} {}", status.word()),
            })
        };
        if let Some(text) = text {
            canvas.label(Label::words(LabelKind::Remark, text, ink).at(at, RIGHT).with_gap(13.0));
        }
    }
}

/// Draws the region of each selection test. With no `statuses`, it says nothing of how they stand.
pub(super) fn draw_selection_tests(canvas: &mut Canvas, scene: &Scene, statuses: &[TestStatus]) {
    for (index, test) in scene.selection_tests().iter().enumerate() {
        let (status, region) = (statuses.get(index), test.region());
        let has_failed = matches!(status, Some(TestStatus::Fails | TestStatus::CatchesChallenger));
        if statuses.len() > MAX_NUMBERED && !has_failed {
            continue;
        }
        let ink = status.map_or(Ink::Faint, |status| status.ink());
        draw_region(canvas, region, ink, LineStyle::dashed(ink, 1.5));
        let text = format!("selection {index} {}", status.map_or("", |status| status.word()));
        let corners = region.outline().vertices().iter().take(4);
        let places: Vec<_> =
            corners.map(|&corner| (canvas.viewport.screen_from_world(corner), RIGHT)).collect();
        let label = Label::words(LabelKind::Remark, text.trim_end(), ink);
        canvas.label(label.naming(Subject::Area).at_any(places));
    }
}

/// What the click of `probe` does, in one word.
fn outcome(scene: &Scene, probe: &Probe) -> &'static str {
    if pick(scene, probe.at, probe.radius).is_some() { "hits" } else { "misses" }
}

/// Draws a filled disc with a tick if the probe `hits`, or else a ring with a dash.
fn draw_passing(canvas: &mut Canvas, at: Point, hits: bool) {
    let (fill, strokes, ink) =
        if hits { (Ink::Pass, TICK, Ink::Paper) } else { (Ink::Paper, DASH, Ink::Pass) };
    canvas.circle(at, 7.0, Some(fill.into()), Some(LineStyle::solid(Ink::Pass, 1.3)));
    draw_strokes(canvas, at, strokes, ink);
}

/// Draws `strokes` round the point `at`.
fn draw_strokes(canvas: &mut Canvas, at: Point, strokes: Strokes, ink: Ink) {
    for stroke in strokes {
        let [from, to] = stroke.map(|(x, y)| at + Vector::new(x, y));
        canvas.line(Segment::new(from, to), LineStyle::solid(ink, 2.0));
    }
}
