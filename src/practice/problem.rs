//! A problem, and making one from a seed.

use fastrand::Rng;

use super::question::Exercise;
use super::{crossing, edge_problem, ink, ring_problem};
use crate::figure::Diagram;
use crate::geometry::{Bounds, Point};
use crate::scene::Skill;

/// The part of the plane that every problem lies in.
pub(crate) const REGION: Bounds =
    Bounds { min: Point::new(-1.5, -1.2), max: Point::new(12.5, 10.2) };

/// A statement, and the lines of working that answer it.
pub(crate) struct Problem {
    pub title: String,
    /// What is given and what is asked, with its formulas between dollar signs.
    pub statement: String,
    pub questions: Vec<Exercise>,
    /// The leads for paper, where the questions' own would give something away by all being in sight.
    pub(super) paper_leads: Option<Vec<String>>,
    pub(super) diagram: Box<dyn Fn(usize) -> Diagram>,
}

impl Problem {
    /// The problem with this `number` in the endless series that `seed` starts.
    ///
    /// The series goes through the skill's cases by turns. Each usual mistake gives its own number.
    pub fn generate(skill: Skill, seed: u64, number: usize) -> Self {
        let series = Rng::with_seed(seed).u64(..);
        let mut random =
            Rng::with_seed(series ^ Rng::with_seed(4 * number as u64 + skill as u64).u64(..));
        // Make one click of each two problems hit and the other miss, in an order that the seed decides.
        let is_hit =
            Rng::with_seed(series ^ (number / 2) as u64).bool() == number.is_multiple_of(2);
        loop {
            let candidate = match skill {
                Skill::Vectors => edge_problem::vectors(&mut random),
                Skill::DotProduct => edge_problem::dot_product(&mut random, number),
                Skill::Projection => edge_problem::projection(&mut random, number, is_hit),
                Skill::RedPoints => ring_problem::red_points(&mut random, number, is_hit),
                Skill::Ink if number.is_multiple_of(2) => ink::thick_line(&mut random, is_hit),
                Skill::Ink => crossing::two_segments(&mut random, is_hit),
            };
            if let Some(problem) = candidate
                && !problem.questions.iter().any(|question| question.hides_a_mistake)
            {
                return problem;
            }
        }
    }

    /// What stands before each blank, on paper.
    pub fn blanks(&self) -> Vec<String> {
        let blanks = || self.questions.iter().map(Exercise::blank).collect();
        self.paper_leads.clone().unwrap_or_else(blanks)
    }

    /// Its picture once this many questions are `answered`. It never shows the answer to the next.
    pub fn diagram(&self, answered: usize) -> Diagram {
        (self.diagram)(answered)
    }
}

/// A point with small whole coordinates, well within the [`REGION`].
pub(super) fn random_point(random: &mut Rng) -> Point {
    Point::new(random.u8(1..=10).into(), random.u8(1..=9).into())
}

/// Whether `value` is a whole number of halves, thirds or whatever `parts` says.
pub(super) fn is_multiple_of_one_over(parts: f64, value: f64) -> bool {
    (value * parts - (value * parts).round()).abs() < 1e-9
}
