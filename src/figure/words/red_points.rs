//! The red points as formulas with their numbers.

use std::cmp::Ordering;

use super::{Line, Section, Words, departures, operand};
use crate::figure::Ink;
use crate::pick::{Explanation, Focus, Location, RedPoint, Role};
use crate::scene::{Fill, Part, Piece, Shape};
use crate::text::{fully_apart, short};

/// On each side of P in the window. The rest are counted.
const MAX_LISTED: usize = 12;
const NO_BREAK_SPACE: &str = "\u{A0}";

impl Words<'_> {
    /// The red points of a shape in sorted order, with P in its place among them.
    pub fn red_points(&self, shape: usize) -> Section {
        let heading = format!("Red points of {}", self.name(shape));
        let (shape, explanation) = self.working.shape(shape);
        let points = explanation.red_points();
        let mut lines = Vec::new();
        if points.is_empty() {
            lines.push(Line::of(Ink::Faint, "No edge has a red point at this x."));
        } else {
            let formula = |text| Line::of(Ink::Faint, text);
            lines.push(formula("m = (y₂ − y₁) / (x₂ − x₁)").departing(departures::REAL_DIVISION));
            lines.push(formula("y = m (P.x − x₁) + y₁, sorted:").departing(departures::LAST_POINT));

            let below = explanation.count_below();
            let limit = if self.pixel.is_some() { MAX_LISTED } else { points.len() };
            let (first, end) = (below.saturating_sub(limit), points.len().min(below + limit));
            let row = |index: usize| self.red_point(shape, index, &points[index]);
            let more = |count| (count > 0).then(|| Line::of(Ink::Faint, format!("… {count} more")));
            lines.extend(more(first));
            lines.extend((first..below).map(row));
            lines.push(Line::of(Ink::Text, format!("P   y = {}", self.p_height(explanation))));
            lines.extend((below..end).map(row));
            lines.extend(more(points.len() - end));
        }
        let location = explanation.location().name();
        let conclusion = format!("{}: {location}", reason(shape, explanation));
        lines.push(Line::of(Ink::Text, conclusion).departing(departures::BOUNDARY));
        (heading, lines)
    }

    /// Whether the edge in focus has a red point, and why.
    pub(super) fn band(&self, focus: &Focus, scanned: Option<usize>) -> Option<Line> {
        let nearest = focus.nearest;
        let part @ Part::Edge(_) = nearest.part() else { return None };
        let is_of_another = scanned.is_some_and(|shape| shape != focus.shape);
        let part = if is_of_another {
            format!("{part} of {}", self.name(focus.shape))
        } else {
            part.to_string()
        };
        let band = nearest.segment.band();
        let text = if band.is_empty() {
            format!("{part} has x₁ = x₂, so it never has a red point")
        } else {
            let outcome =
                if band.contains(&self.working.p.x) { "has a red point" } else { "is ignored" };
            let (from, to) = (self.coordinate(band.start), self.coordinate(band.end));
            let band = format!("{from} ≤ x < {to}").replace(' ', NO_BREAK_SPACE);
            format!("{part} {outcome}: its band is {band}")
        };
        Some(Line::of(Ink::Band, text).departing(departures::SWAP))
    }

    fn red_point(&self, shape: &Shape, index: usize, point: &RedPoint) -> Line {
        let remark = match point.role {
            Role::Loose => "  loose".to_owned(),
            Role::Divider => "  divider".to_owned(),
            _ => String::new(),
        };
        let winding = match point.winding {
            winding if winding != 0 && shape.fill() == Fill::NonZero => {
                format!("  {}1", if winding > 0 { '+' } else { '−' })
            }
            _ => String::new(),
        };
        Line::of(Ink::Red, format!("{}   y = {}", index + 1, self.height(point)))
            .then(Ink::Faint, format!("   edge {}, m = {}", point.edge(), short(point.gradient)))
            .then(Ink::Red, winding + &remark)
    }

    /// A red point's y, with more digits if it would otherwise read the same as P's.
    fn height(&self, point: &RedPoint) -> String {
        if self.reads_like_p(point) {
            fully_apart(point.y(), self.working.p.y).0
        } else {
            self.coordinate(point.y())
        }
    }

    fn p_height(&self, explanation: &Explanation) -> String {
        let y = self.working.p.y;
        let alike = explanation.red_points().iter().filter(|point| self.reads_like_p(point));
        let longest = alike.map(|point| fully_apart(point.y(), y).1).max_by_key(String::len);
        longest.unwrap_or_else(|| self.coordinate(y))
    }

    fn reads_like_p(&self, point: &RedPoint) -> bool {
        point.side != Ordering::Equal
            && self.coordinate(point.y()) == self.coordinate(self.working.p.y)
    }
}

/// Why P is inside, outside or on the boundary.
fn reason(shape: &Shape, explanation: &Explanation) -> String {
    if let (Location::Boundary, Some(nearest)) = (explanation.location(), explanation.nearest()) {
        return format!("P is exactly on {}", nearest.part());
    }
    let points = explanation.red_points();
    let has_ring = points.iter().any(|point| matches!(point.piece, Piece::Ring { .. }));
    let has_web = points.iter().any(|point| matches!(point.piece, Piece::Web { .. }));
    let before =
        points[..explanation.count_below()].iter().filter(|point| !point.is_loose()).count();
    let (winding, webs) = (explanation.tally.winding, explanation.tally.webs);
    let parity = |count: i64| if count % 2 == 0 { "even" } else { "odd" };
    let sum = short(winding as f64);
    match shape.fill() {
        Fill::Hollow => "A hollow shape has no inside".to_owned(),
        _ if points.is_empty() => "Nothing to pair".to_owned(),
        _ if !has_ring && !has_web => "Loose points have no partners".to_owned(),
        _ if !has_ring && webs == 0 => "No loop of the web goes round P".to_owned(),
        _ if !has_ring && webs == 1 => "A loop of the web goes round P".to_owned(),
        Fill::EvenOdd if !has_web => {
            format!("{before} counted before P, an {} number", parity(before as i64))
        }
        Fill::NonZero if !has_web => format!("The windings before P add up to {sum}"),
        Fill::EvenOdd => {
            format!(
                "Webs round P ({webs}) + winding {} is {}",
                operand(sum),
                parity(winding + webs)
            )
        }
        Fill::NonZero => format!("Webs round P: {webs}, and the winding is {sum}"),
    }
}
