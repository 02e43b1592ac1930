//! Points, vectors, and the questions that one edge can answer about P or about another edge.
//!
//! `projection`, `scanline` and `intersection` hold the formulas. Each is written once, over any
//! `Number`. It is run in floats with a bound on their error, and on `Exact` fractions only when
//! that leaves a doubt.

mod bounds;
mod capsule;
mod closest;
mod conversions;
mod distance;
mod drawing;
mod estimate;
mod gap;
mod intersection;
mod number;
mod operators;
mod point;
mod projection;
mod reach;
mod scanline;
mod simplify;
mod tick_step;

pub use bounds::Bounds;
pub(crate) use capsule::Capsule;
pub(crate) use closest::Closest;
pub(crate) use distance::Distance;
pub(crate) use gap::Gap;
pub(crate) use point::Segment;
pub use point::{Point, Vector};
pub use projection::{Case, Projection, project};
pub(crate) use reach::Reach;
pub(crate) use scanline::{Crossing, is_left_of_scanline};
pub(crate) use simplify::simplify;
pub(crate) use tick_step::TickStep;
