//! What a click hits, and why.
//!
//! `plain` is the algorithm as the articles give it, and the place to start reading. [`pick()`] gets
//! the same answers through the index. Both leave the rule that chooses among shapes to `choice`.

mod choice;
mod explanation;
mod nearest;
#[cfg(feature = "cli")]
mod outcome;
mod pairing;
#[cfg(feature = "cli")]
pub(crate) mod plain;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
mod trace;

pub use choice::{Hit, HitKind};
pub use explanation::{Explanation, Location, RedPoint, explain};
pub use nearest::Nearest;
#[cfg(feature = "cli")]
pub(crate) use outcome::ProbeOutcome;
#[cfg(feature = "cli")]
pub(crate) use pairing::{RedPointRole, inside_stretches};
#[cfg(feature = "gui")]
pub(crate) use trace::Focus;
#[cfg(feature = "cli")]
pub(crate) use trace::PickTrace;

use crate::geometry::Point;
use crate::index::{Click, Found};
use crate::scene::Scene;
use choice::Choice;

/// What a click at `p` hits, if anything. Every decision is exact.
///
/// The topmost shape with `p` inside it is the *cover*, and hides the shapes beneath. Of the rest,
/// the nearest within `radius` is hit on its outline; failing that, the cover is hit on its inside.
/// At equal distances a line or dot wins, then the cover, then the topmost.
///
/// `radius` is in scene units, and nothing is within one that is negative or NaN. A point that is
/// not finite hits nothing.
#[inline]
pub fn pick(scene: &Scene, p: impl Into<Point>, radius: f64) -> Option<Hit> {
    let click = Click { p: p.into(), radius };
    if !click.p.is_finite() {
        return None;
    }
    let mut choice = Choice::default();
    match scene.index().find_candidates(click, |candidate| choice.offer(candidate)) {
        Found::Cover(cover) => choice.hit(cover),
        Found::OnlyOutline(shape) => Some(Hit::on_outline(shape)),
    }
}
