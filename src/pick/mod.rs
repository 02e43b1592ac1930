//! What a click hits, and why.

mod explanation;
mod nearest;
mod outcome;
mod scan;
mod spans;
mod web;
mod working;

pub use explanation::{Explanation, RedPoint, explain};
pub use nearest::Nearest;
pub(crate) use nearest::nearest_part;
pub(crate) use outcome::Outcome;
pub(crate) use scan::{Tally, tally};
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
    pick_among(scene.shapes(), p.into(), radius)
}

pub(crate) fn pick_among(shapes: &[Shape], p: Point, radius: f64) -> Option<Hit> {
    choose(shapes, |shape| {
        let (part, distance) = nearest_part(shape, p)?;
        let is_inside = locate(shape, p, &distance) == Location::Inside;
        Some(Finding {
            distance,
            is_in_reach: distance.is_within(radius),
            is_stroke: shape.is_stroke(part),
            is_inside,
        })
    })
}

/// What the two hit tests make of one shape.
pub(crate) struct Finding {
    pub distance: Distance,
    pub is_in_reach: bool,
    /// Whether its nearest part is a mere line or dot.
    pub is_stroke: bool,
    pub is_inside: bool,
}

/// Chooses among the shapes, from the top down to the cover, by what `test` finds of each.
pub(crate) fn choose(shapes: &[Shape], test: impl Fn(&Shape) -> Option<Finding>) -> Option<Hit> {
    let mut best: Option<(usize, Finding)> = None;
    let mut cover = None;
    for (index, shape) in shapes.iter().enumerate().rev() {
        let Some(found) = test(shape) else { continue };
        cover = found.is_inside.then_some(index);
        if found.is_in_reach && best.as_ref().is_none_or(|(_, best)| found.beats(best)) {
            best = Some((index, found));
        }
        if cover.is_some() {
            break;
        }
    }
    let outline = best.map(|(shape, _)| Hit { shape, kind: HitKind::Outline });
    outline.or(cover.map(|shape| Hit { shape, kind: HitKind::Inside }))
}

impl Finding {
    fn beats(&self, other: &Self) -> bool {
        self.distance.compare(&other.distance).then(self.rank().cmp(&other.rank())).is_lt()
    }

    fn rank(&self) -> Rank {
        match (self.is_stroke, self.is_inside) {
            (true, _) => Rank::Stroke,
            (false, true) => Rank::Cover,
            (false, false) => Rank::Other,
        }
    }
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
