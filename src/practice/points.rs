//! An edge and a point P, which is all that most questions are about.

use std::cmp::Ordering;

use super::ink::InkClick;
use crate::figure::{Annotation, Detail, Diagram, Ink, Marking, Overlay, Reveal, VectorRows};
use crate::geometry::{Crossing, Point, Projection, Segment, Vector};
use crate::scene::Shape;

/// The two ends of an edge, and P.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Points {
    pub v1: Point,
    pub v2: Point,
    pub p: Point,
}

impl Points {
    pub fn edge(self) -> Segment {
        Segment::new(self.v1, self.v2)
    }

    /// The arrow from v₁ to P.
    pub fn a(self) -> Vector {
        self.p - self.v1
    }

    /// The arrow from v₁ to v₂.
    pub fn b(self) -> Vector {
        self.v2 - self.v1
    }

    /// The projection of P onto the edge, as it is on paper.
    pub fn projection(self) -> Projection {
        let (whole, factor) = self.in_whole_numbers();
        whole.edge().project(whole.p).shrunk(factor)
    }

    /// Whether the engine, which has only floats, finds another case than there is on paper.
    pub fn is_clamped_by_rounding(self) -> bool {
        self.edge().project(self.p).case() != self.projection().case()
    }

    /// b × a, as it is on paper.
    pub fn b_cross_a(self) -> f64 {
        let (whole, factor) = self.in_whole_numbers();
        whole.edge().cross_product(whole.p) / (factor * factor) + 0.0
    }

    /// The height of the edge's red point as it is on paper, if it has one.
    pub fn height(self) -> Option<f64> {
        let (whole, factor) = self.in_whole_numbers();
        Some(whole.crossing()?.y() / factor)
    }

    /// The points multiplied by the power of ten that clears their decimals, and that power. It is 1 if there is none.
    ///
    /// A float cannot hold 0.1, so with the points as they are, a sum that is 0 on paper would come to 4e−17 or so.
    fn in_whole_numbers(self) -> (Self, f64) {
        let points = [self.v1, self.v2, self.p];
        for factor in [1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6] {
            let whole = points.map(|p| Point::new((p.x * factor).round(), (p.y * factor).round()));
            if whole.map(|p| Point::new(p.x / factor, p.y / factor)) == points {
                let [v1, v2, p] = whole;
                return (Self { v1, v2, p }, factor);
            }
        }
        (self, 1.0)
    }

    /// The rows for a, b and their products, with the arithmetic written out.
    pub fn rows(self) -> VectorRows {
        VectorRows {
            edge: self.edge(),
            p: self.p,
            projection: self.projection(),
            shows_arithmetic: true,
        }
    }

    /// Whether the engine finds P within `radius` of the edge.
    pub fn is_within(self, radius: f64) -> bool {
        InkClick { points: self, width: 0.0, radius }.is_hit()
    }

    /// The sign of a·b as it is on paper, where decimals such as 0.1 are exact.
    pub fn sign_of_a_dot_b(self) -> Ordering {
        self.projection().a_dot_b.partial_cmp(&0.0).unwrap_or(Ordering::Equal)
    }

    /// The length of the shadow that a casts along b, which is negative behind v₁.
    pub fn shadow_length(self) -> f64 {
        self.projection().t() * self.b().length()
    }

    /// The edge's red point, if the scanline through P meets it.
    pub fn crossing(self) -> Option<Crossing> {
        Crossing::new(self.edge(), self.p.x)
    }

    /// The edge as a shape.
    pub fn shape(self) -> Shape {
        Shape::path("line", [self.v1, self.v2]).expect("the coordinates are those of a scene")
    }

    /// The picture of the projection, as far as `reveal`.
    pub fn diagram(self, reveal: Reveal) -> Diagram {
        Diagram::new(Some(self.shape()), Some(self.p))
            .showing(&[Overlay::Projection], Detail::Projection(reveal))
    }

    /// The shadow of a as a bar with this `label`, and the dashes that lead from P down to its end.
    pub fn shadow_marks(self, label: String) -> [Annotation; 2] {
        let foot = self.projection().foot;
        // Turn the bar so that its label goes on the side that P is not on.
        let shadow = Segment::new(self.v1, foot);
        let is_p_on_the_left = (foot - self.v1).perpendicular().dot(self.a()) >= 0.0;
        [
            Annotation::new(Marking::Dashes(Segment::new(self.p, foot)), Ink::Faint),
            Annotation::new(
                Marking::Bar(if is_p_on_the_left { shadow } else { shadow.reversed() }),
                Ink::Projection,
            )
            .labelled(label),
        ]
    }
}
