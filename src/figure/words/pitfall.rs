//! A pitfall's working, in the same terms as the right one.

use super::{Narrator, Rounded, Row, Section, Topic, describe_answer};
use crate::figure::{Ink, Prose};
use crate::geometry::Bounds;
use crate::pitfall::{Comparison, FaultyExplanation, FaultyNearest, InkRule, Pitfall, Stage};
use crate::scene::Answer;
use crate::text::{format_distinct, quoted};

/// The most red points that are listed on each side of P.
const MAX_LISTED: usize = 6;

impl Narrator<'_> {
    /// The pitfall's answer beside the right one, in one line.
    pub fn contrast(&self, comparison: &Comparison<'_>) -> String {
        let name = comparison.pitfall.name();
        let [faulty, right] = [comparison.hit, self.trace.hit]
            .map(|hit| describe_answer(&Answer::of(self.trace.scene, hit), None));
        if comparison.hit == self.trace.hit {
            format!("{name}: {faulty}, the same as the right test")
        } else {
            format!("{name}: {faulty}; right: {right}")
        }
    }

    /// The pitfall's working for the step that it gets wrong.
    pub fn pitfall_section(&self, comparison: &Comparison<'_>) -> Section {
        let mut rows = Vec::new();
        if comparison.pitfall == Pitfall::PlainFloats {
            rows.push(faulty(&format!("in f32, $P {}$", self.point(comparison.p).equated())));
        }
        if let Some(explanation) = comparison.faulty_box() {
            rows.extend(self.faulty_box(comparison.stage(), explanation));
        }
        if comparison.stage() == Stage::Region {
            rows.push(faulty("a click is no region, so nothing goes wrong"));
        }
        if let Some(nearest) = comparison.faulty_nearest() {
            rows.extend(self.faulty_projection(comparison, nearest));
        }
        if let Some(explanation) = comparison.faulty_scan() {
            rows.extend(self.faulty_red_points(explanation));
        }
        let subject = comparison.explanation.as_ref().map(|working| quoted(working.shape.name()));
        Section {
            topic: Topic::Pitfall(comparison.pitfall),
            subject: subject.unwrap_or_default(),
            rows,
        }
    }

    /// The rows about the box that is tested in the shape's place, or that rules the shape out.
    fn faulty_box(&self, stage: Stage, explanation: &FaultyExplanation<'_>) -> Vec<Row> {
        let Some(Bounds { min, max }) = explanation.vertex_box() else { return Vec::new() };
        let location = explanation.location.name();
        let outcome = match (stage, explanation.nearest) {
            (Stage::BoxCheck, None) => "P is outside the box, so no edge is tested".to_owned(),
            (Stage::BoxCheck, Some(_)) => "P is in the box, so the edges are tested".to_owned(),
            (_, Some(nearest)) if nearest.projection.is_in_reach => {
                format!("for the box, P is {location}, and its border is in reach")
            }
            _ => format!("for the box, P is {location}"),
        };
        let corners = format!("the box is from ${}$ to ${}$", self.point(min), self.point(max));
        vec![faulty(&corners), faulty(&outcome)]
    }

    /// The rows of the pitfall's projection.
    fn faulty_projection(&self, comparison: &Comparison<'_>, nearest: &FaultyNearest) -> [Row; 3] {
        let (projection, rules) = (&nearest.projection, &comparison.pitfall.record().rules);
        let width = rules.ink.apparent_width(comparison.width());
        let reach = width / 2.0 + self.trace.radius;
        let name = match rules.ink {
            InkRule::Half if width > 0.0 => "(w/2 + r)",
            InkRule::Full => "(w + r)",
            InkRule::Half | InkRule::Ignored => "r",
        };
        let (name, limit) = match rules.squares_radius {
            true => (format!("{name}²"), reach * reach),
            false => (name.to_owned(), reach),
        };
        let (d2_text, limit_text) = format_distinct(projection.distance_squared, limit);
        let d2 = Rounded::new(projection.distance_squared, d2_text).equated();
        let limit = Rounded::new(limit, limit_text).equated();
        let test = match projection.is_in_reach {
            true => format!("$d² {d2} ≤ {name} {limit}$: in reach"),
            false if projection.distance_squared.is_nan() => format!("$d² {d2}$ is never in reach"),
            false => format!("$d² {d2} > {name} {limit}$: out of reach"),
        };
        let (t, case) = (Rounded::short(projection.t).equated(), projection.case.name());
        [
            faulty(&format!("{}: $t {t}$, case {case}", nearest.part)),
            faulty(&format!("$C {}$", self.point(projection.closest).equated())),
            faulty(&test),
        ]
    }

    /// The rows of the pitfall's red points: their heights, and how many are on each side of P.
    fn faulty_red_points(&self, explanation: &FaultyExplanation<'_>) -> [Row; 2] {
        let counted: Vec<_> =
            explanation.red_points.iter().filter(|point| !point.is_loose).collect();
        let (below, above) = counted.split_at(counted.partition_point(|point| point.is_below));
        let shown_below = &below[below.len().saturating_sub(MAX_LISTED)..];
        let shown_above = &above[..above.len().min(MAX_LISTED)];

        let mut heights = Vec::new();
        if shown_below.len() < below.len() {
            heights.push("…".to_owned());
        }
        heights.extend(shown_below.iter().map(|point| self.coordinate(point.y).text));
        heights.push("P".to_owned());
        heights.extend(shown_above.iter().map(|point| self.coordinate(point.y).text));
        if shown_above.len() < above.len() {
            heights.push("…".to_owned());
        }
        [
            faulty(&format!("sorted by y: ${}$", heights.join(", "))),
            faulty(&format!(
                "{} before P and {} after: {}",
                below.len(),
                above.len(),
                explanation.location.name()
            )),
        ]
    }
}

/// A row in the colour of mistakes, from `text` that has its formulas between dollar signs.
pub(super) fn faulty(text: &str) -> Row {
    Row::sentence(Prose::with_math(Ink::Pitfall, text))
}
