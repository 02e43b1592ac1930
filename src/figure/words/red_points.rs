//! The red points as formulas with their numbers.

use std::cmp::Ordering;
use std::ops::Range;

use super::{Depth, Narrator, Rounded, Row, RowForm, Section, Topic};
use crate::figure::{Ink, Prose, Term};
use crate::graph::{Fill, Piece};
use crate::phrases::phrase;
use crate::pick::{Explanation, Focus, Location, RedPoint, RedPointRole};
use crate::scene::Shape;
use crate::text::format_distinct_full;

impl Narrator<'_> {
    /// Whether P is inside the shape at `position`, and its red points in order with P among them.
    ///
    /// With a `band`, it also tells whether that edge has a red point.
    pub fn red_points(&self, position: usize, band: Option<&Focus>, depth: Depth) -> Section {
        let (shape, explanation) = self.trace.explained_shape(position);
        let answer = match explanation.location() {
            Location::Inside => "Inside",
            Location::Outside => "Outside",
            Location::Boundary => "Boundary",
        };
        let answer = Prose::default().then_bold(Ink::Text, answer);
        let mut rows = vec![Row::sentence(
            answer.then(Ink::Text, format!(": {}", reason(shape, &explanation, self.lower_side()))),
        )];
        // Give a panel the formula only where it is used: for the band, or for red points with all their rows.
        let is_used =
            band.is_some() || depth > Depth::Story && !explanation.red_points().is_empty();
        if is_used || !self.is_illustrated {
            rows.push(Row::equation(Term::Scanline, "y = m (P.x − x₁) + y₁"));
        }
        if depth == Depth::All && (is_used || !self.is_illustrated) {
            rows.push(Row::equation(Term::Gradient, "m = [(y₂ − y₁) / (x₂ − x₁)]").tall());
        }
        if let Some(focus) = band {
            rows.extend(self.band_rows(focus, position));
        }
        if !explanation.red_points().is_empty() {
            rows.extend(self.sorted_list(shape, &explanation, depth));
        }
        Section { topic: Topic::RedPoints, subject: self.name(position), rows }
    }

    /// The word for where the red points of lesser y are, from P.
    fn lower_side(&self) -> &'static str {
        match (self.is_illustrated, self.trace.scene.y_down()) {
            (false, _) => "before",
            (true, false) => "below",
            (true, true) => "above",
        }
    }

    /// A row for each red point and one for P, as they stand on the screen or else in order of y, with a bar beside each span.
    fn sorted_list(&self, shape: &Shape, explanation: &Explanation, depth: Depth) -> Vec<Row> {
        let (points, below) = (explanation.red_points(), explanation.count_below());
        let listed =
            if self.is_illustrated { numbered_red_points(explanation) } else { 0..points.len() };
        let is_inside_above = |count: usize| {
            let spans = &explanation.spans;
            let next = spans.get(spans.partition_point(|span| span.to < count));
            next.is_some_and(|span| span.holds_point_above(count))
        };
        let runs_down = self.is_illustrated && !self.trace.scene.y_down();
        let entry = |label: String, term, prose, [before, after]: [usize; 2]| {
            let [bar_above, bar_below] =
                if runs_down { [after, before] } else { [before, after] }.map(is_inside_above);
            Row { prose, term: Some(term), form: RowForm::Listed { label, bar_above, bar_below } }
        };
        let red_point = |index: usize| {
            let prose = self.red_point(shape, &points[index], depth);
            entry((index + 1).to_string(), Term::RedPoint(index), prose, [index, index + 1])
        };
        let more = |count: usize| {
            (count > 0).then(|| Row::sentence(Prose::words(Ink::Faint, format!("… {count} more"))))
        };

        let mut rows = Vec::from_iter(more(listed.start));
        rows.extend((listed.start..below).map(red_point));
        let p = Prose::math(format!("y {}", self.p_height(explanation).equated()));
        rows.push(entry("P".to_owned(), Term::P, p, [below, below]));
        rows.extend((below..listed.end).map(red_point));
        rows.extend(more(points.len() - listed.end));
        if runs_down {
            rows.reverse();
        }
        rows
    }

    /// A red point's height, and whatever else matters about it.
    fn red_point(&self, shape: &Shape, point: &RedPoint, depth: Depth) -> Prose {
        let mut prose = Prose::math(format!("y {}", self.height(point).equated()));
        if depth == Depth::All {
            let gradient = Rounded::short(point.crossing.gradient()).equated();
            prose = prose.then(Ink::Faint, format!("   edge {}, ", point.edge()));
            prose = prose.then_math(Ink::Faint, format!("m {gradient}"));
        }
        prose.then_prose(role_of(shape, point))
    }

    /// The rows of a step-through: P, and the heights of the red points that are `found` so far.
    pub fn red_points_so_far(&self, found: &[&RedPoint]) -> Vec<Row> {
        const MAX_HEIGHTS: usize = 6;
        let newest = &found[found.len().saturating_sub(MAX_HEIGHTS)..];
        let heights: Vec<String> =
            newest.iter().map(|point| self.coordinate(point.y()).text).collect();
        let list = Prose::words(Ink::Red, phrase!("working.heights") + " ");
        let list = match found.len() {
            0 => Prose::words(Ink::Red, phrase!("working.no-heights")),
            1..=MAX_HEIGHTS => list.then_math(Ink::Red, heights.join(", ")),
            _ => list.then_math(Ink::Red, format!("…, {}", heights.join(", "))),
        };
        let p = Prose::math(format!("P {}", self.point(self.trace.p).equated()));
        vec![Row::sentence(p).about(Term::P), Row::sentence(list).about(Term::Scanline)]
    }

    /// A red point's y, with more digits if it would otherwise read the same as P's.
    fn height(&self, point: &RedPoint) -> Rounded {
        if self.reads_like_p(point) {
            Rounded::new(point.y(), format_distinct_full(point.y(), self.trace.p.y).0)
        } else {
            self.coordinate(point.y())
        }
    }

    /// P's y, with more digits if it would otherwise read the same as a neighbouring red point's.
    fn p_height(&self, explanation: &Explanation) -> Rounded {
        let y = self.trace.p.y;
        let (points, below) = (explanation.red_points(), explanation.count_below());
        let alike = points[below.saturating_sub(1)..points.len().min(below + 1)]
            .iter()
            .filter(|point| self.reads_like_p(point));
        let longest =
            alike.map(|point| format_distinct_full(point.y(), y).1).max_by_key(String::len);
        longest.map_or_else(|| self.coordinate(y), |text| Rounded::new(y, text))
    }

    /// Whether a red point that is not at P's height would be printed as if it were.
    fn reads_like_p(&self, point: &RedPoint) -> bool {
        point.side != Ordering::Equal
            && self.coordinate(point.y()).text == self.coordinate(self.trace.p.y).text
    }
}

/// The red points that the picture numbers and the panel lists. More would hide each other.
pub(in crate::figure) fn numbered_red_points(explanation: &Explanation) -> Range<usize> {
    const MAX_ON_EACH_SIDE: usize = 12;
    let below = explanation.count_below();
    below.saturating_sub(MAX_ON_EACH_SIDE)
        ..explanation.red_points().len().min(below + MAX_ON_EACH_SIDE)
}

/// What a red point of `shape` counts for, if that is anything but one of a pair.
pub(super) fn role_of(shape: &Shape, point: &RedPoint) -> Prose {
    let mut prose = Prose::default();
    if point.winding != 0 && shape.fill() == Fill::NonZero {
        prose = prose.then(Ink::Red, if point.winding > 0 { "  counts +1" } else { "  counts −1" });
    }
    match point.role {
        RedPointRole::Loose => prose.then(Ink::Red, "  loose"),
        RedPointRole::Divider => prose.then(Ink::Red, "  divider"),
        _ => prose,
    }
}

/// Why P is inside, outside or on the boundary. The red points that count are on this `side` of it.
fn reason(shape: &Shape, explanation: &Explanation, side: &str) -> String {
    if let (Location::Boundary, Some(nearest)) = (explanation.location(), explanation.nearest()) {
        return format!("P is exactly on {}", nearest.part());
    }
    let points = explanation.red_points();
    let has_ring = points.iter().any(|point| matches!(point.piece, Piece::Ring { .. }));
    let has_web = points.iter().any(|point| matches!(point.piece, Piece::Web { .. }));
    let before = explanation.count_paired_below();
    let (winding, webs) = (explanation.winding_count.winding, explanation.winding_count.webs);
    let parity = |count: i64| if count % 2 == 0 { "even" } else { "odd" };
    let sum = Rounded::short(winding as f64);
    match shape.fill() {
        Fill::Hollow => "a hollow shape has no inside".to_owned(),
        _ if points.is_empty() => "no edge has a red point at this x".to_owned(),
        _ if !has_ring && !has_web => "loose points have no partners".to_owned(),
        _ if !has_ring && webs == 0 => "no loop of the web goes round P".to_owned(),
        _ if !has_ring && webs == 1 => "a loop of the web goes round P".to_owned(),
        Fill::EvenOdd if !has_web => {
            format!("{before} counted {side} P, an {} number", parity(before as i64))
        }
        Fill::NonZero if !has_web => format!("the windings {side} P add up to {sum}"),
        Fill::EvenOdd => {
            format!(
                "webs round P ({webs}) + winding {} is {}",
                sum.operand(),
                parity(winding + webs)
            )
        }
        Fill::NonZero => format!("webs round P count {webs}, and the winding is {sum}"),
    }
}
