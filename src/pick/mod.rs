//! What a click hits, and why.
//!
//! `plain` is the algorithm as the articles give it, and the place to start reading. [`pick()`] gets
//! the same answers through the index. Both leave the rule that chooses among shapes to `choice`.

mod choice;
mod explanation;
mod hit;
mod nearest;
mod outcome;
mod pairing;
pub(crate) mod plain;
#[cfg(test)]
mod tests;
mod trace;

pub use explanation::{Explanation, Location, RedPoint, explain};
pub use hit::{Hit, HitKind};
pub use nearest::Nearest;
pub use outcome::ProbeOutcome;
pub(crate) use pairing::{RedPointRole, inside_stretches};
pub(crate) use trace::{Focus, PickTrace};

use crate::geometry::Point;
use crate::index::{Click, Found};
use crate::scene::{Scene, ShapeId};
use choice::Choice;

/// What a click at `p` hits, if anything. Every decision is exact.
///
/// The topmost shape with `p` inside it or on its ink is the *cover*, and hides the shapes beneath.
/// Of the rest, the one whose ink is nearest and within `radius` is hit on its outline; failing that,
/// the cover is hit on its inside. Ink that `p` is on counts as being as far away as its centre line.
/// At equal distances a line or dot wins, then the cover, then the topmost.
///
/// `radius` is in scene units, and one that is negative or NaN reaches only the ink that `p` is on.
/// A point that is not finite hits nothing.
///
/// ```
/// # use hitlab::{HitKind, Scene, Shape, pick};
/// let scene = Scene::new([Shape::ring("field", [(0.0, 0.0), (8.0, 0.0), (0.0, 8.0)])?])?;
/// let kind_at = |p: (f64, f64)| pick(&scene, p, 0.5).map(|hit| hit.kind());
/// assert_eq!(kind_at((2.0, 2.0)), Some(HitKind::Inside));
/// assert_eq!(kind_at((2.0, -0.5)), Some(HitKind::Outline));
/// assert_eq!(kind_at((2.0, -0.6)), None);
/// # Ok::<(), hitlab::SceneError>(())
/// ```
#[inline]
pub fn pick(scene: &Scene, p: impl Into<Point>, radius: f64) -> Option<Hit> {
    let click = Click { p: p.into(), radius };
    if !click.p.is_finite() {
        return None;
    }
    let mut choice = Choice::default();
    let (shape, kind) =
        match scene.index().find_candidates(click, |candidate| choice.offer(candidate)) {
            Found::Cover(cover) => choice.winner(cover)?,
            Found::OnlyOutline(shape) => (shape, HitKind::Outline),
        };
    Some(Hit::new(scene, shape, kind, click.p))
}

/// What a click at `p` hits among the shapes for which `is_wanted` returns true.
///
/// It answers as [`pick()`] would if the others were not there, so a locked or hidden shape hides
/// nothing. `is_wanted` is asked only about shapes near `p`, in no order, and perhaps more than once.
///
/// ```
/// # use hitlab::{Scene, Shape, pick_where};
/// let square = [(0.0, 0.0), (4.0, 0.0), (4.0, 4.0), (0.0, 4.0)];
/// let mut scene = Scene::default();
/// let below = scene.push(Shape::ring("below", square)?)?;
/// let above = scene.push(Shape::ring("above", square)?)?;
///
/// let locked = [above];
/// let hit = pick_where(&scene, (2.0, 2.0), 0.5, |id| !locked.contains(&id));
/// assert_eq!(hit.unwrap().id(), below);
/// # Ok::<(), hitlab::SceneError>(())
/// ```
pub fn pick_where(
    scene: &Scene,
    p: impl Into<Point>,
    radius: f64,
    mut is_wanted: impl FnMut(ShapeId) -> bool,
) -> Option<Hit> {
    let click = Click { p: p.into(), radius };
    if !click.p.is_finite() {
        return None;
    }
    let mut choice = Choice::default();
    let cover = scene.index().find_wanted_candidates(
        click,
        |position| is_wanted(scene.ids()[position]),
        |candidate| choice.offer(candidate),
    );
    let (shape, kind) = choice.winner(cover)?;
    Some(Hit::new(scene, shape, kind, click.p))
}

/// Every shape that a click at `p` would hit if it were alone in the scene, topmost first.
///
/// Nothing hides anything here, so the first need not be the one that [`pick()`] chooses.
///
/// ```
/// # use hitlab::{Scene, Shape, pick_all};
/// let square = [(0.0, 0.0), (4.0, 0.0), (4.0, 4.0), (0.0, 4.0)];
/// let mut scene = Scene::default();
/// let below = scene.push(Shape::ring("below", square)?)?;
/// let above = scene.push(Shape::ring("above", square)?)?;
///
/// let ids: Vec<_> = pick_all(&scene, (2.0, 2.0), 0.5).iter().map(|hit| hit.id()).collect();
/// assert_eq!(ids, [above, below]);
/// # Ok::<(), hitlab::SceneError>(())
/// ```
pub fn pick_all(scene: &Scene, p: impl Into<Point>, radius: f64) -> Vec<Hit> {
    let (index, click) = (scene.index(), Click { p: p.into(), radius });
    if !click.p.is_finite() {
        return Vec::new();
    }
    let ignore = &mut |_, _| {};
    let mut hits = Vec::new();
    for shape in index.positions_in(click.window()).into_iter().rev() {
        if index.part_in_reach(shape, click, ignore).is_some() {
            hits.push(Hit::new(scene, shape, HitKind::Outline, click.p));
        } else if index.has_inside(shape, click.p, ignore) {
            hits.push(Hit::new(scene, shape, HitKind::Inside, click.p));
        }
    }
    hits
}
