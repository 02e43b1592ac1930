//! The map: where a pitfall's answer differs from the right one, or else what is clickable.

use std::collections::BTreeMap;

use super::label::{Label, LabelKind, Subject};
use super::tint::Tint;
use super::{Canvas, MapSketch};
use crate::figure::{LineStyle, Viewport};
use crate::geometry::{Bounds, Point, Segment, Vector};
use crate::pick::{HitKind, pick};
use crate::pitfall::Pitfall;
use crate::progress::{self, Cancelled};
use crate::scene::Scene;

/// The width of each column that is sampled.
pub(super) const COLUMN_PX: f64 = 2.0;
/// The most vertical and horizontal lines through vertices that are sampled. The scanline is vertical.
const MAX_LINES: [usize; 2] = [300, 0];
/// How many samples are taken before the work may be put aside or cancelled.
const SAMPLES_BETWEEN_PAUSES: usize = 128;

/// The inputs of a [`HitMap`]: a view, a radius, and perhaps a pitfall to compare with the engine.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct HitMapParams {
    pub viewport: Viewport,
    pub radius: f64,
    pub pitfall: Option<Pitfall>,
}

/// Tinted strips over a view, in its pixels. They show where a click hits or, with a faulty test, where
/// that is wrong.
pub(crate) struct HitMap {
    pub(super) viewport: Viewport,
    /// The tints that a map of this kind can have.
    pub(super) legend: &'static [Tint],
    pub(super) areas: BTreeMap<Tint, Vec<Bounds>>,
    /// Stretches of no width: where the tint in line with a vertex is on neither side of it.
    pub(super) lines: Vec<(Tint, Segment)>,
}

impl HitMapParams {
    /// Makes the map by picking all over the view, which is slow.
    pub async fn sample(&self, scene: &Scene) -> Result<HitMap, Cancelled> {
        let legend =
            if self.pitfall.is_some() { Tint::MISTAKES } else { &[Tint::Outline, Tint::Inside] };
        let mut sketch = MapSketch::new(self.viewport, scene, legend, MAX_LINES);
        progress::begin(|| sketch.expected_count());
        while let Some(p) = sketch.next_points(1).pop() {
            sketch.record(self.tint_at(scene, p));
            if sketch.taken_count().is_multiple_of(SAMPLES_BETWEEN_PAUSES) {
                progress::advance(SAMPLES_BETWEEN_PAUSES)?;
                progress::pause().await;
            }
        }
        Ok(sketch.to_map())
    }

    /// The tint for the kind of hit at `p` or, with a pitfall, for its kind of mistake there.
    /// `None` if there is none.
    fn tint_at(&self, scene: &Scene, p: Point) -> Option<Tint> {
        let right = pick(scene, p, self.radius);
        let Some(pitfall) = self.pitfall else {
            return right.map(|hit| {
                if hit.kind() == HitKind::Inside { Tint::Inside } else { Tint::Outline }
            });
        };
        Tint::of_mistake(pitfall.pick(scene, p, self.radius), right)
    }
}

impl HitMap {
    /// Whether nothing on it is tinted.
    pub fn is_clear(&self) -> bool {
        self.areas.is_empty() && self.lines.is_empty()
    }

    /// Draws the map where it belongs in the canvas's view, which may have moved since it was made.
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let (then, view) = (self.viewport, canvas.viewport);
        let moved = |p: Point| {
            if view == then { p } else { view.screen_from_world(then.world_from_screen(p)) }
        };
        let placed = |strip: &Bounds| {
            Bounds::new(
                view.screen().clamp(moved(strip.min)),
                view.screen().clamp(moved(strip.max)),
            )
        };
        for (tint, strips) in &self.areas {
            tint.paint(canvas, strips.iter().map(placed).collect());
        }
        for &(tint, line) in &self.lines {
            draw_line(canvas, tint, Segment::new(moved(line.v1), moved(line.v2)));
        }
    }
}

/// Draws a tinted `line` wide enough to show on both sides of the scanline, and labels it as no wider than a line.
fn draw_line(canvas: &mut Canvas, tint: Tint, line: Segment) {
    let (across, words) = if line.v1.x == line.v2.x {
        (Vector::new(-1.0, 0.0), "at this x only")
    } else {
        (Vector::new(0.0, -1.0), "at this y only")
    };
    let (screen, half_width) = (canvas.viewport.screen(), across * 5.0 * COLUMN_PX);
    let Bounds { min, max } =
        Bounds::new(screen.clamp(line.v1 + half_width), screen.clamp(line.v2 - half_width));
    let strips = (0..((max.x - min.x) / COLUMN_PX).round() as u32).map(|column| {
        let left = min.x + f64::from(column) * COLUMN_PX;
        Bounds::new(Point::new(left, min.y), Point::new(left + COLUMN_PX, max.y))
    });
    tint.paint(canvas, strips.collect());
    canvas.line(line, LineStyle::solid(tint.ink(), 2.0));
    let label = Label::words(LabelKind::Caption, words, tint.ink()).naming(Subject::Area);
    canvas.label(label.at_any([0.3, 0.7].map(|t| (line.at(t), across))).with_gap(13.0));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Example;

    fn map(example: &str, pitfall: Option<Pitfall>) -> HitMap {
        let scene = Example::named(example).unwrap().scene();
        let viewport = Viewport::fitting(scene.bounds(), Vector::new(60.0, 60.0), false);
        let params = HitMapParams { viewport, radius: 3.0 * viewport.units_per_px(), pitfall };
        progress::finish(params.sample(&scene)).unwrap()
    }

    fn tints(map: &HitMap) -> Vec<Tint> {
        map.areas.keys().copied().collect()
    }

    #[test]
    fn false_hits_and_false_misses_are_told_apart() {
        assert_eq!(tints(&map("clamps", Some(Pitfall::NoClamp))), [Tint::FalseHit]);
        assert_eq!(tints(&map("zero-length", Some(Pitfall::ZeroLength))), [Tint::FalseMiss]);
        assert_eq!(tints(&map("clamps", Some(Pitfall::NoSwap))), []);
        assert_eq!(tints(&map("hole", None)), [Tint::Outline, Tint::Inside]);
    }

    #[test]
    fn a_closed_interval_shows_only_in_line_with_a_vertex() {
        let map = map("through-a-vertex", Some(Pitfall::ClosedInterval));
        assert_eq!(tints(&map), []);
        let x_px = map.viewport.screen_from_world(Point::new(4.0, 0.0)).x;
        assert!(!map.lines.is_empty());
        assert!(map.lines.iter().all(|(tint, line)| *tint == Tint::FalseMiss && line.v1.x == x_px));
    }

    #[test]
    fn the_one_vertex_that_matters_has_its_line_among_many_that_do_not() {
        let kite = Example::named("through-a-vertex").unwrap().scene().shapes()[0].clone();
        for count in 60..64 {
            let zigzag =
                (0..count).map(|step| (10.0 + f64::from(step) / 20.0, f64::from(step % 2)));
            let scene =
                Scene::new([kite.clone(), crate::Shape::path("zigzag", zigzag).unwrap()]).unwrap();
            let viewport = Viewport::fitting(scene.bounds(), Vector::new(160.0, 60.0), false);
            let params =
                HitMapParams { viewport, radius: 0.0, pitfall: Some(Pitfall::ClosedInterval) };
            assert!(!progress::finish(params.sample(&scene)).unwrap().is_clear(), "{count}");
        }
    }

    #[test]
    fn a_map_keeps_some_lines_however_many_vertices_are_in_view() {
        for count in [40, 41, 200] {
            let corner = |number: u32| {
                let (sin, cos) =
                    (f64::from(number) * std::f64::consts::TAU / f64::from(count) + 0.1).sin_cos();
                (cos, sin)
            };
            let ring = crate::scene::Shape::ring("ring", (0..count).map(corner)).unwrap();
            let scene = Scene::new([ring]).unwrap();
            let viewport = Viewport::fitting(scene.bounds(), Vector::new(40.0, 40.0), false);
            let params =
                HitMapParams { viewport, radius: 0.0, pitfall: Some(Pitfall::ClosedInterval) };
            let map = progress::finish(params.sample(&scene)).unwrap();
            assert!(!map.lines.is_empty(), "{count} vertices");
        }
    }

    #[test]
    fn a_map_made_from_coarse_to_fine_shows_early_and_ends_with_the_same_tints() {
        for (example, pitfall) in
            [("clamps", Pitfall::NoClamp), ("through-a-vertex", Pitfall::ClosedInterval)]
        {
            let scene = Example::named(example).unwrap().scene();
            let viewport = Viewport::fitting(scene.bounds(), Vector::new(120.0, 120.0), false);
            let radius = 6.0 * viewport.units_per_px();
            let params = HitMapParams { viewport, radius, pitfall: Some(pitfall) };
            let mut sketch = MapSketch::new(viewport, &scene, Tint::MISTAKES, MAX_LINES);
            let mut early = None;
            while let Some(p) = sketch.next_points(1).pop() {
                sketch.record(params.tint_at(&scene, p));
                if sketch.progress() > 0.25 {
                    early.get_or_insert_with(|| tints(&sketch.to_map()));
                }
            }
            let fine = sketch.to_map();
            let cell = |n: u32| [n % 60, n / 60].map(|index| (f64::from(index) + 0.49) * COLUMN_PX);
            for at in (0..3600).map(cell).map(Point::from) {
                let shown = fine
                    .areas
                    .iter()
                    .find(|(_, strips)| strips.iter().any(|strip| strip.contains(at)));
                let right = params.tint_at(&scene, viewport.world_from_screen(at));
                assert_eq!(shown.map(|(&tint, _)| tint), right, "{example} at {at:?}");
            }
            assert_eq!(
                (early, fine.lines.is_empty()),
                (Some(tints(&fine)), pitfall != Pitfall::ClosedInterval)
            );
        }
    }
}
