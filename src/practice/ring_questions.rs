//! The questions about a shape's red points, each with its hint and the mistakes that it recognises.

use super::landing::Landing;
use super::points::Points;
use super::question::{Exercise, Quantity};
use crate::figure::{Row, format_point};
use crate::geometry::{Point, Segment};
use crate::graph::{Fill, Part, Piece};
use crate::phrases::phrase;
use crate::pick::{Explanation, Location, explain};
use crate::scene::Shape;
use crate::text::format_short;

const COUNTED_TWICE: &str = "mistake.vertex-twice";

/// A shape, and the engine's working for the scanline through P.
pub(crate) struct RingQuestions<'a> {
    shape: &'a Shape,
    p: Point,
    /// Whether y grows down the screen, so that "below" would mislead.
    y_down: bool,
    pub explanation: Explanation,
}

impl<'a> RingQuestions<'a> {
    pub fn new(shape: &'a Shape, p: Point, y_down: bool) -> Self {
        Self { shape, p, y_down, explanation: explain(shape, p) }
    }

    /// The vertices in line with P at which an edge ends on the right, once for each such edge.
    fn right_ends_in_line(&self) -> Vec<Point> {
        let sloping = self.shape.graph().segments().filter(|edge| !edge.is_vertical());
        sloping.map(|edge| edge.rightward().v2).filter(|end| end.x == self.p.x).collect()
    }

    /// Asks how many red points there are, and then for the height of each.
    pub fn ask_red_points(&self) -> Vec<Exercise> {
        let mut questions = vec![self.ask_count()];
        for red_point in self.explanation.red_points() {
            let Segment { v1, v2 } =
                self.shape.graph().segment(Part::Edge(red_point.edge())).rightward();
            let (start, end) = (format_point(v1), format_point(v2));
            let lead = phrase!("ask.height-on", start, end);
            let mut question = Points { v1, v2, p: self.p }.ask_height(lead);
            let edge = phrase!("working.edge", start, end) + " ";
            question.working = Row::with_math(&edge).then(question.working.prose).tall();
            questions.push(question);
        }
        questions
    }

    /// Asks how many red points there are.
    pub fn ask_count(&self) -> Exercise {
        let (count, x) = (self.explanation.red_points().len(), format_short(self.p.x));
        let left_out = self.right_ends_in_line();
        let working = Row::with_math(&phrase!("working.count", x, count));
        let hint = phrase!("hint.red-points", x);
        let question = Exercise::new(phrase!("ask.red-points"), count as f64, working, hint);
        let Some(&vertex) = left_out.first() else { return question };
        let question = question
            .landing(Landing::Mark(vertex), "yours.vertex")
            .usual_mistake((count + left_out.len()) as f64, COUNTED_TWICE)
            .mistake(count as f64 + 1.0, COUNTED_TWICE);
        match left_out.len() {
            1 => question.mistake(count as f64 - 1.0, "mistake.vertex-left-out"),
            _ => question,
        }
    }

    /// Asks how many red points have a lesser y than P.
    pub fn ask_count_below(&self) -> Exercise {
        let (below, all) = (self.explanation.count_below(), self.explanation.red_points().len());
        let y = format_short(self.p.y);
        let working = Row::with_math(&phrase!("working.below", y, count = below));
        let hint = phrase!("hint.below", y);
        let lead = if self.y_down { "ask.lesser-y" } else { "ask.below" };
        let left_out = self.right_ends_in_line().iter().filter(|end| end.y < self.p.y).count();
        Exercise::new(phrase!(lead), below as f64, working, hint)
            .mistake((below + left_out) as f64, COUNTED_TWICE)
            .mistake((all - below) as f64, "mistake.other-side")
            .mistake(all as f64, "mistake.both-sides")
    }

    /// Asks for the winding number of the shape's rings.
    pub fn ask_winding(&self) -> Exercise {
        let (below, sum) = (self.explanation.count_below(), self.explanation.winding_count.winding);
        let mut terms = "0".to_owned();
        for red_point in &self.explanation.red_points()[..below] {
            if matches!(red_point.piece, Piece::Ring { .. }) {
                terms += if red_point.winding > 0 { " + 1" } else { " − 1" };
            }
        }
        let working = format!("{terms} = {}", format_short(sum as f64));
        let working = Row::with_math(&phrase!("working.winding", working));
        let hint = phrase!("hint.winding");
        Exercise::new(phrase!("ask.winding"), sum as f64, working, hint)
            .mistake(0.0, "mistake.windings-cancelled")
            .mistake(below as f64, "mistake.windings-counted")
    }

    /// Asks whether P is inside.
    pub fn ask_inside(&self) -> Exercise {
        let (location, count) = (self.explanation.location(), self.explanation.count_below());
        let pieces = self.shape.graph().pieces();
        let is_plain = self.shape.fill() == Fill::EvenOdd
            && pieces.iter().all(|piece| matches!(piece, Piece::Ring { .. }));
        let is_open = !self.shape.graph().has_loops();
        let (right, working) = match location {
            Location::Boundary => (2, "working.on-outline"),
            Location::Inside if is_plain => (0, "working.odd"),
            Location::Outside if is_plain => (1, "working.even"),
            _ if is_open => (1, "working.open"),
            Location::Inside => (0, "working.filled"),
            Location::Outside => (1, "working.not-filled"),
        };
        let hint = phrase!(if is_plain { "hint.inside" } else { "hint.inside-otherwise" });
        let options = ["option.inside", "option.outside", "option.on-outline"];
        let working = Row::with_math(&phrase!(working, count));
        Exercise::new(phrase!("ask.inside"), Quantity::Choice(right), working, hint).among(&options)
    }
}
