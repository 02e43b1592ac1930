//! One edge's band and red point, as formulas with their numbers.

use super::{Narrator, Rounded, Row};
use crate::figure::{Ink, Prose, Term};
use crate::geometry::{Crossing, Segment};
use crate::graph::Part;
use crate::pick::Focus;
use crate::text::format_distinct_full;

impl Narrator<'_> {
    /// The two rows that say whether the edge in `focus` has a red point, and why.
    pub(super) fn band_rows(&self, focus: &Focus, scanned: usize) -> [Row; 2] {
        let (part, segment) = (focus.nearest.part(), focus.nearest.segment);
        let mut name = part.to_string();
        if scanned != focus.shape {
            name += &format!(" of {}", self.name(focus.shape));
        }
        let band = match part {
            Part::Vertex(_) => " has no band".to_owned(),
            Part::Edge(_) if segment.is_vertical() => " has $x₁ = x₂$, and so no band".to_owned(),
            Part::Edge(_) => format!(" has the band ${}$", self.band_inequality(segment)),
        };
        let band = Prose::words(Ink::Band, name).then_prose(Prose::with_math(Ink::Band, &band));
        let height = match self.height_formula(segment) {
            Some(formula) => Prose::default().then_math(Ink::Band, formula),
            None => Prose::with_math(Ink::Band, "$P.x$ is not in it, so it has no red point"),
        };
        [band, height].map(|prose| Row::sentence(prose).about(Term::Band))
    }

    /// The edge's band as a formula, such as "1 ≤ x < 4".
    pub fn band_inequality(&self, segment: Segment) -> String {
        let rightward = segment.rightward();
        let (start, end) = (rightward.v1.x, rightward.v2.x);
        let (from, to) = match (self.coordinate(start).text, self.coordinate(end).text) {
            (from, to) if from == to => format_distinct_full(start, end),
            ends => ends,
        };
        format!("{from} ≤ x < {to}")
    }

    /// The formula for the edge's red point with its numbers put in, if it has one.
    pub fn height_formula(&self, segment: Segment) -> Option<String> {
        let crossing = Crossing::new(segment, self.trace.p.x)?;
        let [x, x1, y1, y] = [self.trace.p.x, segment.v1.x, segment.v1.y, crossing.y()]
            .map(|value| self.coordinate(value));
        let m = Rounded::short(crossing.gradient());
        let working = format!("{m}×({x} − {}) + {}", x1.operand(), y1.operand());
        Some(format!("y {}", Rounded::made_of(working, &[&m, &x, &x1, &y1]).equated_to(y)))
    }
}
