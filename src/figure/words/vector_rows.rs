//! The rows for a, b and their products, which the panel and the course both show.

use super::{Rounded, Row};
use crate::figure::Term;
use crate::geometry::{Point, Projection, Segment, Vector};
use crate::phrases::phrase;

/// Writes the first rows of the projection of `p` onto `edge`.
pub(crate) struct VectorRows {
    pub edge: Segment,
    pub p: Point,
    pub projection: Projection,
    /// Whether each subtraction, sum and division is written out, as a student would write it.
    pub shows_arithmetic: bool,
}

impl VectorRows {
    pub fn a(&self) -> Row {
        Row::equation(Term::A, format!("a = P − v₁ {}", self.arrow_to(self.p)))
    }

    pub fn b(&self) -> Row {
        Row::equation(Term::B, format!("b = v₂ − v₁ {}", self.arrow_to(self.edge.v2)))
    }

    pub fn a_dot_b(&self) -> Row {
        Row::equation(
            Term::DotProduct,
            format!("a·b {}", self.dot_b(self.projection.a, self.projection.a_dot_b)),
        )
    }

    pub fn b_dot_b(&self) -> Row {
        Row::equation(
            Term::B,
            format!("b·b {}", self.dot_b(self.projection.b, self.projection.b_dot_b)),
        )
    }

    /// The row for the length of b.
    pub fn length(&self) -> Row {
        let Projection { b, b_dot_b, .. } = self.projection;
        let root = if self.shows_arithmetic {
            format!("√⟨{}⟩ = √⟨{b_dot_b}⟩", Rounded::sum_of_squares(b))
        } else {
            "√⟨b·b⟩".to_owned()
        };
        Row::equation(Term::B, format!("‖b‖ = {root} {}", Rounded::short(b.length()).equated()))
    }

    /// The row for the unit vector along b.
    pub fn unit(&self) -> Row {
        let b = self.projection.b;
        let Some(unit) = b.unit().map(Rounded::vector) else {
            return Row::with_math(&phrase!("working.no-direction")).tall();
        };
        let [x, y, length] = [b.x, b.y, b.length()].map(Rounded::short);
        let value = if self.shows_arithmetic {
            Rounded::made_of(format!("([{x} / {length}], [{y} / {length}])"), &[&length])
                .equated_to(unit)
        } else {
            unit.equated()
        };
        Row::equation(Term::B, format!("b̂ = [b / ‖b‖] {value}")).tall()
    }

    /// The equals sign and the value of the arrow from v₁ to `tip`.
    fn arrow_to(&self, tip: Point) -> String {
        if self.shows_arithmetic {
            format!("= {}", Rounded::difference(tip, self.edge.v1))
        } else {
            Rounded::vector(tip - self.edge.v1).equated()
        }
    }

    /// The equals sign and the working of `u`·b, which comes to `value`.
    fn dot_b(&self, u: Vector, value: f64) -> String {
        Rounded::dot_product(u, self.projection.b).equated_to(Rounded::short(value))
    }
}
