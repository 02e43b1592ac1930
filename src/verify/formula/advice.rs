//! The advice that goes with a cause, fitted to the kind of question that showed it.

use crate::geometry::TickStep;
use crate::mistake::{Mistake, MistakeRecord};
use crate::text::format_short;
use crate::verify::QuestionKind;

impl Mistake {
    /// Its name, what goes wrong in answers of this `kind`, and how to mend it.
    pub fn advice(self, kind: QuestionKind) -> String {
        let MistakeRecord { name, summary, faulty_line, right_line, .. } = self.record();
        let advice = match self {
            // Mention both ways of getting this wrong, since a count of crossings cannot tell twice from never.
            Self::ClosedInterval => format!(
                "Where the ray runs through a vertex, both of its edges count it, or neither does. \
                 Put the ends in order along the axis that the ray crosses, and include just one: `{right_line}`."
            ),
            Self::VerticesOnly if kind != QuestionKind::Box => {
                "It measures to the vertices, so the middle of a long edge is a miss. Project P onto each edge."
                    .to_owned()
            }
            Self::BoundingBox if kind == QuestionKind::Box => {
                "It tests whether the path's bounding box overlaps, which is only a first check. Then test each edge."
                    .to_owned()
            }
            Self::IgnoreWidth | Self::FullWidth => {
                let [right, faulty] =
                    [right_line, faulty_line].map(|line| line.replace("radius", "tolerance / zoom"));
                format!("{summary} Write `{right}`, not `{faulty}`.")
            }
            Self::ScaledReach(factor) => format!(
                "It reaches about {} times as far as it should, at every radius that it answers. \
                 Look for a stray factor, or a diameter taken for a radius.",
                roughly(factor)
            ),
            Self::FixedRadius(radius) => format!(
                "It uses about {}, whatever {} it is sent. If that is meant, give it as --radius, \
                 and answer `skip` to any other.",
                roughly(radius),
                if kind == QuestionKind::Stroke { "tolerance" } else { "radius" }
            ),
            Self::FixedReach(reach) => format!(
                "It reaches about {} units, whatever the width, the tolerance and the zoom are. \
                 Write `reach = w / 2 + tolerance / zoom`.",
                roughly(reach)
            ),
            Self::ZeroLengthAndDots => format!(
                "{summary} Write `{right_line}`, not `{faulty_line}`. A path of one vertex fails too: test it as such an edge."
            ),
            _ => format!("{summary} Write `{right_line}`, not `{faulty_line}`."),
        };
        format!("{name}. {advice}")
    }
}

/// A fitted `number` to the two digits that the evidence is good for.
fn roughly(number: f64) -> String {
    format_short(TickStep::decimal(number / 10.0).round(number))
}
