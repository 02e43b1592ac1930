//! Rotating and scaling about a pivot, with round coordinates kept round where they can be.

use super::gesture::GestureKind;
use super::snap::add_without_noise;
use crate::geometry::{Point, Vector};

/// A rotation or a scaling. It moves vertices, and leaves the width of their ink as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transform {
    /// A turn by this many degrees, from the x axis towards the y axis.
    Rotate(f64),
    /// A stretch by this factor along each axis. A negative one mirrors.
    Scale(Vector),
}

impl Transform {
    /// The kind of undo step that it makes.
    pub(super) fn kind(self) -> GestureKind {
        match self {
            Self::Rotate(_) => GestureKind::Rotate,
            Self::Scale(_) => GestureKind::Scale,
        }
    }

    /// Where it takes the point `at`, if `pivot` stays still.
    pub(super) fn apply(self, at: Point, pivot: Point, units_per_px: f64) -> Point {
        let arm = at - pivot;
        let new_arm = match self {
            Self::Rotate(degrees) => {
                let (sin, cos) = sin_cos(degrees);
                arm * cos + arm.perpendicular() * sin
            }
            Self::Scale(factor) => Vector::new(arm.x * factor.x, arm.y * factor.y),
        };
        // Keep a coordinate whose arm has not changed, since going by way of the pivot could alter its last digit.
        let to = add_without_noise(pivot, new_arm, units_per_px);
        Point::new(
            if new_arm.x == arm.x { at.x } else { to.x },
            if new_arm.y == arm.y { at.y } else { to.y },
        )
    }
}

/// The sine and the cosine of an angle. They are exact for right angles, so upright stays upright.
fn sin_cos(degrees: f64) -> (f64, f64) {
    match degrees.rem_euclid(360.0) {
        0.0 => (0.0, 1.0),
        90.0 => (1.0, 0.0),
        180.0 => (0.0, -1.0),
        270.0 => (-1.0, 0.0),
        other => other.to_radians().sin_cos(),
    }
}
