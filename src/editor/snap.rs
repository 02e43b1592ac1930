//! Snapping to vertices, grid lines and edges, and moving by round steps.

use super::Pointer;
use crate::geometry::{Bounds, Distance, Point, Segment, TickStep, Vector};
use crate::scene::{Scene, VertexId};

/// The switches for snapping to the grid and to vertices.
#[derive(Clone, Copy)]
pub(crate) struct SnapSettings {
    pub to_grid: bool,
    pub to_vertices: bool,
}

/// How far an arrow key moves things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nudge {
    NextFloat,
    /// A round number that is about a pixel.
    Pixel,
    GridStep,
}

impl Default for SnapSettings {
    fn default() -> Self {
        Self { to_grid: true, to_vertices: true }
    }
}

impl SnapSettings {
    /// Where something let go at `pointer` lands. It snaps only to vertices that pass `is_wanted`.
    pub(super) fn snap(
        self,
        scene: &Scene,
        pointer: Pointer,
        is_wanted: impl Fn(VertexId) -> bool,
    ) -> Point {
        if self.to_vertices
            && let Some(id) = vertex_near(scene, pointer, is_wanted)
        {
            scene.vertex(id)
        } else if self.to_grid {
            TickStep::visible(pointer.units_per_px).snap(pointer.at)
        } else {
            TickStep::decimal(pointer.units_per_px).snap(pointer.at)
        }
    }

    /// Where a dragged P or probe lands. Those snap only while Shift is down.
    pub(super) fn snap_on_shift(self, scene: &Scene, pointer: Pointer) -> Point {
        if pointer.shift { self.snap(scene, pointer, |_| true) } else { pointer.at }
    }
}

impl Nudge {
    /// `at`, moved one step along `direction`, whose parts are each −1, 0 or 1.
    pub(super) fn apply(self, at: Point, direction: Vector, units_per_px: f64) -> Point {
        let next_float = |value: f64, direction: f64| match direction {
            0.0 => value,
            ..0.0 => value.next_down(),
            _ => value.next_up(),
        };
        let by = |ticks: TickStep| add_without_noise(at, direction * ticks.step(), units_per_px);
        match self {
            Self::NextFloat => {
                Point::new(next_float(at.x, direction.x), next_float(at.y, direction.y))
            }
            Self::Pixel => by(TickStep::numbered(units_per_px * 0.7)),
            Self::GridStep => by(TickStep::visible(units_per_px)),
        }
    }
}

/// The nearest vertex that passes `is_wanted` and is close enough to grab. Of equals, the topmost.
pub(super) fn vertex_near(
    scene: &Scene,
    pointer: Pointer,
    is_wanted: impl Fn(VertexId) -> bool,
) -> Option<VertexId> {
    let window = Bounds::in_reach(pointer.at, pointer.grab_radius());
    // Measure in grab radii, so that squared distances neither overflow nor underflow.
    let scale = pointer.grab_radius().max(f64::MIN_POSITIVE).recip();
    let mut best = None;
    for position in scene.index().positions_in(window) {
        let (shape, id) = (&scene.shapes()[position], scene.ids()[position]);
        shape.index().visit_parts_in(window, |part| {
            for vertex in shape.graph().ends(part) {
                let gap = (shape.vertices()[vertex] - pointer.at) * scale;
                let rank = Some((-gap.dot(gap), position, vertex));
                if gap.dot(gap) <= 1.0 && rank > best && is_wanted(VertexId { shape: id, vertex }) {
                    best = rank;
                }
            }
        });
    }
    best.map(|(_, position, vertex)| VertexId { shape: scene.ids()[position], vertex })
}

/// Whether `p` is exactly on `segment`.
pub(super) fn is_on(segment: Segment, p: Point) -> bool {
    Distance::new(segment, p).is_zero()
}

/// A point of `segment` within a few pixels of its closest to `p`, exactly on it if one is found.
///
/// The rounded closest point usually lies just beside the edge. Halves, quarters and so on of the
/// way along round less often, so those are tried first.
pub(super) fn point_on(segment: Segment, p: Point, units_per_px: f64) -> Point {
    let projection = segment.project(p);
    let (closest, t) = (projection.closest(), projection.t().clamp(0.0, 1.0));
    let is_good = |at: Point| at.distance_to(closest) <= 2.0 * units_per_px && is_on(segment, at);

    let with_few_decimals = TickStep::decimal(units_per_px).snap(closest);
    if is_good(with_few_decimals) {
        return with_few_decimals;
    }
    for bits in 1..50 {
        let parts = 2_f64.powi(bits);
        let at = segment.at((t * parts).round() / parts);
        if is_good(at) {
            return at;
        }
    }
    closest
}

/// `from + step`, less the stray last digits that adding decimals leaves, as in 0.1 + 0.2.
pub(super) fn add_without_noise(from: Point, step: Vector, units_per_px: f64) -> Point {
    let fine = TickStep::decimal(units_per_px / 1000.0);
    let add = |from: f64, step: f64| {
        let (sum, tidy) = (from + step, fine.round(from + step));
        let noise = 4.0 * f64::EPSILON * from.abs().max(step.abs());
        if step != 0.0 && (sum - tidy).abs() <= noise { tidy } else { sum }
    };
    Point::new(add(from.x, step.x), add(from.y, step.y))
}
