//! A click near an edge, which may have a width: its working, its questions and its problems.

use std::cmp::Ordering;

use fastrand::Rng;

use super::edge_problem::{given, has_easy_t, random_points};
use super::expression::compare;
use super::landing::Landing;
use super::points::Points;
use super::problem::{Problem, REGION};
use super::question::{Exercise, Quantity};
use crate::figure::{
    Detail, Diagram, Ink, Overlay, Prose, Reveal, Rounded, Row, Term, format_point,
};
use crate::geometry::{Case, Point, Segment};
use crate::phrases::phrase;
use crate::pick::explain;
use crate::scene::Shape;
use crate::text::format_short;

/// An edge with ink of some width, and a click at P with some radius.
#[derive(Clone, Copy)]
pub(crate) struct InkClick {
    pub points: Points,
    pub width: f64,
    pub radius: f64,
}

impl InkClick {
    /// How far from the edge a click hits.
    pub(super) fn reach(self) -> f64 {
        self.width / 2.0 + self.radius
    }

    /// Whether the engine finds that the click hits.
    pub fn is_hit(self) -> bool {
        explain(&self.shape(), self.points.p)
            .nearest()
            .is_some_and(|nearest| nearest.is_within(self.radius))
    }

    /// A click at `p` with this `radius`, on the part of `shape` that is nearest to it, if it has any.
    pub(super) fn on_nearest(shape: &Shape, p: Point, radius: f64) -> Option<Self> {
        let Segment { v1, v2 } = explain(shape, p).nearest()?.segment;
        Some(Self { points: Points { v1, v2, p }, width: shape.width(), radius })
    }

    /// Fails if it hits on paper and misses in the engine, so that no answer would be right by both.
    pub(super) fn check_rounding(self) -> Result<(), &'static str> {
        let (distance, reach) = (self.points.projection().distance(), self.reach());
        let is_on_the_limit = distance == reach
            || reach > 0.0 && compare(distance / reach, 1.0) == Some(Ordering::Equal);
        if is_on_the_limit && !self.is_hit() {
            return Err(
                "P is on the limit of reach on paper, but just beyond it once the decimals are rounded to binary",
            );
        }
        Ok(())
    }

    /// The edge as a shape, with its width.
    fn shape(self) -> Shape {
        self.points.shape().with_width(self.width).expect("the width is a shape's")
    }

    /// Its picture, which has the reach and the verdict once it `is_revealed`.
    pub fn diagram(self, is_revealed: bool) -> Diagram {
        let diagram = Diagram {
            radius: self.radius,
            ..Diagram::new(Some(self.shape()), Some(self.points.p))
        };
        match is_revealed {
            true => diagram.showing(&[Overlay::Projection, Overlay::Tolerance], Detail::Full),
            false => diagram.showing(&[Overlay::Projection], Detail::Projection(Reveal::Closest)),
        }
    }

    /// The row for the reach.
    pub fn reach_row(self) -> Row {
        let [half, radius, reach] =
            [self.width / 2.0, self.radius, self.reach()].map(Rounded::short);
        let sum = Rounded::made_of(format!("{half} + {radius}"), &[&half, &radius]);
        Row::equation(Term::Width, format!("w/2 + r {}", sum.equated_to(reach)))
    }

    /// The row that compares d² with the square of the reach.
    pub fn verdict_row(self) -> Row {
        let formula = if self.width > 0.0 { "(w/2 + r)²" } else { "r²" };
        let (relation, outcome) =
            if self.is_hit() { ('≤', "working.hits") } else { ('>', "working.misses") };
        let square = Rounded::short(self.reach().powi(2)).equated();
        Row::equation(Term::Distance, format!("d² {relation} {formula} {square}"))
            .then(Prose::with_math(Ink::Text, &format!(": {}", phrase!(outcome))))
    }

    /// Asks how far from the edge a click hits.
    pub fn ask_reach(self) -> Exercise {
        let hint = phrase!("hint.reach");
        Exercise::new(phrase!("ask.reach"), self.reach(), self.reach_row(), hint)
            .landing(Landing::DistanceFrom(self.points.projection().closest()), "yours.reach")
            .usual_mistake(self.width + self.radius, "mistake.whole-width")
            .usual_mistake(self.radius, "mistake.no-width")
            .mistake(self.width / 2.0, "mistake.no-radius")
    }

    /// Asks whether the click hits.
    pub(super) fn ask_hit(self) -> Exercise {
        let key = if self.width > 0.0 { "hint.in-reach-of-ink" } else { "hint.in-reach" };
        let hint = phrase!(key, square = format_short(self.reach().powi(2)));
        let right = Quantity::Choice(usize::from(!self.is_hit()));
        Exercise::new(phrase!("ask.in-reach"), right, self.verdict_row(), hint)
            .among(&["option.hits", "option.misses"])
    }
}

/// A problem on a thick line, whose click `is_hit` or not. It tries random points once, and may reject them.
///
/// Ignoring the width gives the wrong answer to each hit, and not halving it does to each miss.
pub(super) fn thick_line(random: &mut Rng, is_hit: bool) -> Option<Problem> {
    let points = random_points(random).filter(|&points| has_easy_t(points, Case::Interior))?;
    let click = InkClick { points, width: f64::from(random.u8(2..=4)), radius: 1.0 };
    let InkClick { width, radius, .. } = click;
    let is_in_view =
        [points.v1, points.v2].iter().all(|&end| REGION.grown(-width / 2.0).contains(end));
    if !is_in_view
        || click.is_hit() != is_hit
        || points.is_within(radius)
        || !points.is_within(width + radius)
    {
        return None;
    }
    let closest = format_point(points.projection().closest());
    let questions = vec![points.ask_distance_squared(), click.ask_reach(), click.ask_hit()];
    Some(Problem {
        title: phrase!("problem.ink-title"),
        statement: given(points) + &phrase!("problem.ink", closest, width, radius),
        questions,
        paper_leads: None,
        diagram: Box::new(move |answered| click.diagram(answered == 3)),
    })
}
