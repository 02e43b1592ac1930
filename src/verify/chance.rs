//! The random choices, the scale and the rounding that the generators of questions share.

use std::f64::consts::TAU;

use fastrand::Rng;

use crate::geometry::{Point, Segment, Vector};

/// Random choices among places on a shape.
pub(super) trait Chance {
    /// One of `choices`, at random.
    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T;

    /// A random edge of the path through `vertices`, of which there must be two or more.
    fn edge_of(&mut self, vertices: &[Point]) -> Segment;

    /// A random point `distance` from the edge: to one side, or round one of its ends.
    fn point_beside(&mut self, edge: Segment, distance: f64) -> Point;
}

impl Chance for Rng {
    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.usize(..choices.len())]
    }

    fn edge_of(&mut self, vertices: &[Point]) -> Segment {
        let index = self.usize(1..vertices.len());
        Segment::new(vertices[index - 1], vertices[index])
    }

    fn point_beside(&mut self, edge: Segment, distance: f64) -> Point {
        let (sin, cos) = (self.f64() * TAU).sin_cos();
        let direction = (edge.v2 - edge.v1).unit();
        match direction {
            Some(along) if self.u8(..3) > 0 => {
                edge.at(self.f64()) + along.perpendicular() * distance.copysign(sin)
            }
            _ => self.one_of(&[edge.v1, edge.v2]) + Vector::new(cos, sin) * distance,
        }
    }
}

/// The scale of the shapes for this `radius`. Shapes of a few hundred units suit a radius of 5.
pub(super) fn unit_for(radius: f64) -> f64 {
    if radius > 0.0 { (radius / 5.0).log2().round().clamp(-30.0, 3.0).exp2() } else { 1.0 }
}

/// `p` with each coordinate rounded to a multiple of `step`.
pub(super) fn rounded(p: Point, step: f64) -> Point {
    Point::new((p.x / step).round() * step + 0.0, (p.y / step).round() * step + 0.0)
}
