//! What a scene may hold.

use super::error::{Fault, Place, SceneError};
use super::{SceneSettings, Shape};
use crate::geometry::Point;

/// The largest size of a coordinate or a radius.
pub(super) const MAX_MAGNITUDE: f64 = 1e15;
/// The most vertices, and the most edges, that a scene may have.
pub(crate) const MAX_COUNT: usize = 5_000_000;

/// How many vertices and edges a scene has in all.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Totals {
    vertices: usize,
    edges: usize,
}

impl Totals {
    /// The totals once `shape` is added, if a scene may have that many.
    pub fn with(self, shape: &Shape) -> Result<Self, SceneError> {
        let (vertices, edges) =
            (self.vertices + shape.vertices().len(), self.edges + shape.edges().len());
        check_totals(vertices, edges)?;
        Ok(Self { vertices, edges })
    }

    /// The totals once `shape` is taken away.
    pub fn without(self, shape: &Shape) -> Self {
        Self {
            vertices: self.vertices - shape.vertices().len(),
            edges: self.edges - shape.edges().len(),
        }
    }

    /// The totals of `shapes`, if a scene may have that many.
    pub fn of(shapes: &[Shape]) -> Result<Self, SceneError> {
        let vertices = shapes.iter().map(|shape| shape.vertices().len()).sum();
        let edges = shapes.iter().map(|shape| shape.edges().len()).sum();
        check_totals(vertices, edges)?;
        Ok(Self { vertices, edges })
    }
}

/// Checks that a number is finite and no larger than a scene allows.
#[inline]
pub(crate) fn check_number(number: f64) -> Result<(), Fault> {
    if number.abs() <= MAX_MAGNITUDE {
        Ok(())
    } else if number.is_finite() {
        Err(Fault::TooLarge(number))
    } else {
        Err(Fault::NotFinite(number))
    }
}

/// Checks both coordinates with [`check_number`].
#[inline]
pub(crate) fn check_point(point: Point) -> Result<(), Fault> {
    check_number(point.x)?;
    check_number(point.y)
}

/// Checks that a number passes [`check_number`] and is not negative.
pub(crate) fn check_radius(radius: f64) -> Result<(), Fault> {
    check_number(radius)?;
    if radius < 0.0 { Err(Fault::Negative(radius)) } else { Ok(()) }
}

/// Checks that a scene's tolerance is a distance.
pub(super) fn check_settings(settings: &SceneSettings) -> Result<(), SceneError> {
    check_radius(settings.tolerance_px).map_err(|fault| fault.at(Place::Tolerance))
}

/// Checks that a scene may have this many vertices and edges in all.
pub(crate) fn check_totals(vertices: usize, edges: usize) -> Result<(), SceneError> {
    for (count, things) in [(vertices, "vertices"), (edges, "edges")] {
        if count > MAX_COUNT {
            return Err(Fault::TooMany { count, things }.at(Place::AllShapes));
        }
    }
    Ok(())
}
