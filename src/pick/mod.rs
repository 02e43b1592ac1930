//! What a click hits, and why.

mod explanation;
mod indexed;
mod nearest;
mod outcome;
#[cfg(test)]
mod plain;
mod scan;
mod spans;
mod web;
mod working;

pub use explanation::{Explanation, RedPoint, explain};
pub(crate) use indexed::{pick_looking, tally};
pub use nearest::Nearest;
pub(crate) use nearest::{nearest_part, nearest_shape};
pub(crate) use outcome::Outcome;
pub(crate) use scan::{Tally, scan};
pub(crate) use spans::{Role, inside_stretches};
pub(crate) use working::{Focus, Working};

use crate::geometry::{Distance, Point};
use crate::scene::{Scene, Shape};

/// Where a point is in relation to one shape. No tolerance enters into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Location {
    /// In the filled area, and on no edge.
    Inside,
    /// Exactly on an edge or a lone vertex.
    Boundary,
    /// Anywhere else.
    Outside,
}

/// How a shape was hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HitKind {
    /// One of its edges or lone vertices is within the radius.
    Outline,
    /// The point is inside it, and no visible outline is within the radius.
    Inside,
}

/// The shape that a click picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    shape: usize,
    kind: HitKind,
}

/// Who wins at equal distances, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// So that a road along a border can be picked.
    Stroke,
    /// So that, of two countries, the one that P is in is picked.
    Cover,
    Other,
}

/// What a click at `p` hits, if anything. Every decision is exact.
///
/// The topmost shape with `p` inside it is the *cover*, and hides the shapes beneath. Of the rest,
/// the nearest within `radius` is hit on its outline; failing that, the cover is hit on its inside.
/// At equal distances a line or dot wins, then the cover, then the topmost.
///
/// `radius` is in scene units, and nothing is within one that is negative or NaN. A point that is
/// not finite hits nothing.
pub fn pick(scene: &Scene, p: impl Into<Point>, radius: f64) -> Option<Hit> {
    pick_looking(scene, p.into(), radius, |_, _| {})
}

/// Whether a click would hit `shape` if it were alone.
pub(crate) fn hits(shape: &Shape, p: Point, radius: f64) -> bool {
    let found = indexed::finding(shape, p, radius, |_| {});
    found.is_inside || found.reach.is_some()
}

/// What the two hit tests make of one shape.
#[derive(Default)]
pub(crate) struct Finding {
    /// Its nearest part, if that is in reach.
    pub reach: Option<Reach>,
    pub is_inside: bool,
}

pub(crate) struct Reach {
    pub distance: Distance,
    /// Whether the part is a mere line or dot.
    pub is_stroke: bool,
}

/// Chooses among `shapes`, from the last down to the cover, by what `test` finds of each.
pub(crate) fn choose(
    shapes: impl DoubleEndedIterator<Item = usize>,
    mut test: impl FnMut(usize) -> Finding,
) -> Option<Hit> {
    let mut best: Option<(usize, Distance, Rank)> = None;
    let mut cover = None;
    for index in shapes.rev() {
        let Finding { reach, is_inside } = test(index);
        if let Some(Reach { distance, is_stroke }) = reach {
            let rank = match (is_stroke, is_inside) {
                (true, _) => Rank::Stroke,
                (false, true) => Rank::Cover,
                (false, false) => Rank::Other,
            };
            let is_beaten = |(_, theirs, their_rank): &(_, Distance, Rank)| {
                distance.compare(theirs).then(rank.cmp(their_rank)).is_lt()
            };
            if best.as_ref().is_none_or(is_beaten) {
                best = Some((index, distance, rank));
            }
        }
        if is_inside {
            cover = Some(index);
            break;
        }
    }
    let outline = best.map(|(shape, ..)| Hit { shape, kind: HitKind::Outline });
    outline.or(cover.map(|shape| Hit { shape, kind: HitKind::Inside }))
}

/// Where `p` is, given its `distance` from the shape's nearest part.
fn locate(shape: &Shape, p: Point, distance: &Distance) -> Location {
    if distance.is_zero() {
        Location::Boundary
    } else if tally(shape, p).is_inside(shape.fill()) {
        Location::Inside
    } else {
        Location::Outside
    }
}

impl Hit {
    /// The shape's index in [`Scene::shapes`].
    pub fn shape(&self) -> usize {
        self.shape
    }

    /// How it was hit.
    pub fn kind(&self) -> HitKind {
        self.kind
    }
}

impl Location {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Inside => "inside",
            Self::Boundary => "boundary",
            Self::Outside => "outside",
        }
    }
}
