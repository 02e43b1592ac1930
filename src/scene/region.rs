//! A region that selects shapes: a box, a lasso, or the sweep of an eraser.

use super::Shape;
use super::error::{Fault, Place, SceneError};
use super::limits::{check_point, check_radius};
use crate::geometry::{Bounds, Point};
use crate::graph::Fill;
use crate::index::RegionQuery;

/// A box, a lasso or a sweep, for [`touching`](crate::touching) and [`within`](crate::within).
///
/// It is indexed as a shape is, so a long lasso is quick too. Cloning is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    kind: RegionKind,
    /// The points that it was given: two opposite corners for a box, and else every vertex.
    points: Vec<Point>,
    outline: Shape,
}

/// The three forms of a [`Region`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RegionKind {
    Box,
    Lasso,
    Sweep,
}

/// Which shapes a region takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SelectRule {
    #[default]
    Touching,
    Within,
}

impl Region {
    /// The upright box with these two opposite corners, in any order.
    ///
    /// # Errors
    /// If a coordinate is not finite or is over 1e15 in size.
    pub fn rectangle(
        corner: impl Into<Point>,
        opposite: impl Into<Point>,
    ) -> Result<Self, SceneError> {
        Self::new(RegionKind::Box, vec![corner.into(), opposite.into()], 0.0)
    }

    /// The ring through `points`. Whatever it winds round is inside, however often it crosses itself.
    ///
    /// # Errors
    /// As for [`Region::rectangle`].
    pub fn lasso(points: impl IntoIterator<Item = impl Into<Point>>) -> Result<Self, SceneError> {
        Self::new(RegionKind::Lasso, points.into_iter().map(Into::into).collect(), 0.0)
    }

    /// All that a round eraser of this `width` covers, as it moves straight from each of `points` to the next.
    ///
    /// # Errors
    /// As for [`Region::rectangle`], and if the width is negative, is not finite or is over 1e15.
    pub fn sweep(
        points: impl IntoIterator<Item = impl Into<Point>>,
        width: f64,
    ) -> Result<Self, SceneError> {
        Self::new(RegionKind::Sweep, points.into_iter().map(Into::into).collect(), width)
    }

    /// Checks and indexes a region. A box must be given two points.
    pub(crate) fn new(
        kind: RegionKind,
        points: Vec<Point>,
        width: f64,
    ) -> Result<Self, SceneError> {
        for (index, &point) in points.iter().enumerate() {
            check_point(point).map_err(|fault| fault.at(Place::RegionPoint(index)))?;
        }
        check_radius(width).map_err(|fault| fault.at(Place::RegionWidth))?;
        let outline = match kind {
            RegionKind::Box => Shape::ring("", Bounds::new(points[0], points[1]).corners())?,
            RegionKind::Lasso => Shape::ring("", points.iter().copied())?.with_fill(Fill::NonZero),
            RegionKind::Sweep => Shape::path("", points.iter().copied())?.with_width(width)?,
        };
        Ok(Self { kind, points, outline })
    }

    /// The points that it was made from. A box has its two corners.
    pub(crate) fn points(&self) -> &[Point] {
        &self.points
    }

    /// The width of a sweep. A box or a lasso has a width of 0.
    pub(crate) fn width(&self) -> f64 {
        self.outline.width()
    }

    pub(crate) fn kind(&self) -> RegionKind {
        self.kind
    }

    /// Its edges, its fill rule and its width, as a shape with no name.
    pub(crate) fn outline(&self) -> &Shape {
        &self.outline
    }

    /// The region as the index takes it.
    pub(crate) fn query(&self) -> RegionQuery<'_> {
        let is_box = self.kind == RegionKind::Box;
        RegionQuery::new(&self.outline, is_box.then(|| Bounds::new(self.points[0], self.points[1])))
    }

    /// Checks that it can select by `rule`. Nothing can be within a sweep.
    pub(crate) fn check_rule(&self, rule: SelectRule) -> Result<(), SceneError> {
        if self.kind == RegionKind::Sweep && rule == SelectRule::Within {
            return Err(Fault::NoInside.at(Place::Within));
        }
        Ok(())
    }
}

impl RegionKind {
    /// The word for it in messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Box => "box",
            Self::Lasso => "lasso",
            Self::Sweep => "sweep",
        }
    }
}
