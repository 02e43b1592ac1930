//! What a scene may hold, and how a breach is reported.

use crate::geometry::Point;

const MAX_MAGNITUDE: f64 = 1e15;
pub(crate) const MAX_COUNT: usize = 5_000_000;

/// Why a shape or a scene is not valid. Its text names the place and the cause.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{place}: {fault}")]
pub struct SceneError {
    place: String,
    pub(crate) fault: Fault,
}

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("{0} is not a finite number")]
    NotFinite(f64),
    #[error("{0:e} is too large: the limit is {MAX_MAGNITUDE:e}")]
    TooLarge(f64),
    #[error("{0:?} is negative, and a distance cannot be")]
    Negative(f64),
    #[error(
        "there is no vertex {index}: indexes start at 0, and the number of vertices is {count}"
    )]
    NoSuchVertex { index: usize, count: usize },
    #[error("two shapes cannot share the name {0:?}")]
    DuplicateName(String),
    #[error("{count} {things} is too many: the limit is {MAX_COUNT} a scene")]
    TooMany { count: usize, things: &'static str },
}

impl Fault {
    pub fn at(self, place: impl Into<String>) -> SceneError {
        SceneError { place: place.into(), fault: self }
    }
}

pub(crate) fn check_number(number: f64) -> Result<(), Fault> {
    if !number.is_finite() {
        Err(Fault::NotFinite(number))
    } else if number.abs() > MAX_MAGNITUDE {
        Err(Fault::TooLarge(number))
    } else {
        Ok(())
    }
}

pub(crate) fn check_point(point: Point) -> Result<(), Fault> {
    check_number(point.x).and(check_number(point.y))
}

pub(crate) fn check_radius(radius: f64) -> Result<(), Fault> {
    check_number(radius)?;
    if radius < 0.0 { Err(Fault::Negative(radius)) } else { Ok(()) }
}

pub(super) fn check_count(count: usize, things: &'static str) -> Result<(), Fault> {
    if count > MAX_COUNT { Err(Fault::TooMany { count, things }) } else { Ok(()) }
}
