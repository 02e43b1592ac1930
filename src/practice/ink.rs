//! A click near an edge that has a width: its working, its questions and its problems.

use fastrand::Rng;

use super::edge_problem::{given, has_easy_t, random_points};
use super::landing::Landing;
use super::points::Points;
use super::problem::{Problem, REGION};
use super::question::{Exercise, Quantity};
use crate::figure::{Detail, Diagram, Ink, Overlay, Prose, Reveal, Row, Term, format_point};
use crate::geometry::Case;
use crate::scene::Shape;

/// An edge with ink of some width, and a click at P with some radius.
#[derive(Clone, Copy)]
pub(crate) struct InkClick {
    pub points: Points,
    pub width: f64,
    pub radius: f64,
}

impl InkClick {
    /// How far from the edge a click hits.
    fn reach(self) -> f64 {
        self.width / 2.0 + self.radius
    }

    /// Whether the engine finds that the click hits.
    pub fn is_hit(self) -> bool {
        self.points.is_within(self.reach())
    }

    /// The edge as a shape, with its width.
    fn shape(self) -> Shape {
        self.points.shape().with_width(self.width).expect("the width is small")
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
        let Self { width, radius, .. } = self;
        Row::equation(
            Term::Width,
            format!("w/2 + r = {} + {radius} = {}", width / 2.0, self.reach()),
        )
    }

    /// The row that compares d² with the square of the reach.
    pub fn verdict_row(self) -> Row {
        let (relation, outcome) = if self.is_hit() { ('≤', "hits") } else { ('>', "misses") };
        Row::equation(
            Term::Distance,
            format!("d² {relation} (w/2 + r)² = {}", self.reach().powi(2)),
        )
        .then(Prose::with_math(Ink::Text, &format!(": the click *{outcome}*")))
    }

    /// Asks how far from the edge a click hits.
    pub fn ask_reach(self) -> Exercise {
        let hint = "Go from the edge to the rim of the ink, and then the radius further.";
        Exercise::new("The reach is", self.reach(), self.reach_row(), hint)
            .landing(Landing::DistanceFrom(self.points.projection().closest()), "your reach")
            .usual_mistake(
                self.width + self.radius,
                "That adds the whole width. Only half of the ink is on each side.",
            )
            .usual_mistake(
                self.radius,
                "That is the radius alone, which leaves most of the ink a miss.",
            )
            .mistake(self.width / 2.0, "That is the rim of the ink. The radius reaches beyond it.")
    }

    /// Asks whether the click hits.
    fn ask_hit(self) -> Exercise {
        let hint =
            format!("Square the reach, and compare $d²$ with that: ${}$.", self.reach().powi(2));
        let right = Quantity::Choice(usize::from(!self.is_hit()));
        Exercise::new("The click", right, self.verdict_row(), hint).among(&["Hits", "Misses"])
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
        title: "Does the click hit the ink?",
        statement: format!(
            "{} Its closest point is $C = {closest}$. The ink is $w = {width}$ wide, and the radius is $r = {radius}$.",
            given(points)
        ),
        questions,
        paper_leads: None,
        diagram: Box::new(move |answered| click.diagram(answered == 3)),
    })
}
