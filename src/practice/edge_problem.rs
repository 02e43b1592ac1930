//! The problems about an edge and P. Each function tries random points once, and may reject them.

use std::cmp::Ordering;

use fastrand::Rng;

use super::ink::InkClick;
use super::points::Points;
use super::problem::{Problem, is_multiple_of_one_over, random_point};
use super::question::Exercise;
use super::working;
use crate::figure::{
    Annotation, Detail, Diagram, Marking, Overlay, Reveal, Rounded, Term, format_point,
};
use crate::geometry::{Case, Segment};
use crate::phrases::phrase;

/// The cases that the problems on the projection take by turns.
const CASES: [Case; 5] = [Case::Interior, Case::End, Case::Start, Case::Interior, Case::Point];

/// Three points that are well apart, on an edge that is neither level nor upright.
pub(super) fn random_points(random: &mut Rng) -> Option<Points> {
    let points =
        Points { v1: random_point(random), v2: random_point(random), p: random_point(random) };
    let b = points.b();
    let is_clear = b.x * b.y != 0.0
        && b.length() >= 4.0
        && b.unit()?.perpendicular().dot(points.a()).abs() > 1.2;
    is_clear.then_some(points)
}

/// The sentences that give the three points and name the two arrows, with a space after them.
pub(super) fn given(Points { v1, v2, p }: Points) -> String {
    let [v1, v2, p] = [v1, v2, p].map(format_point);
    phrase!("problem.given", v1, v2, p) + " "
}

/// How much is drawn while the first two questions, which ask for a and b, are being answered.
fn arrows_revealed(answered: usize) -> Reveal {
    [Reveal::Edge, Reveal::A, Reveal::B][answered.min(2)]
}

/// A problem on arrows and length, in which the length is a whole number.
pub(super) fn vectors(random: &mut Rng) -> Option<Problem> {
    let points = random_points(random).filter(|points| points.b().length().fract() == 0.0)?;
    let unit = Segment::new(points.v1, points.v1 + points.b().unit()?);
    Some(Problem {
        title: phrase!("problem.vectors-title"),
        statement: given(points) + &phrase!("problem.vectors"),
        questions: vec![points.ask_a(), points.ask_b(), points.ask_length(), points.ask_unit()],
        paper_leads: None,
        diagram: Box::new(move |answered| {
            let unit =
                (answered == 4).then(|| Annotation::of_term(Marking::Bar(unit), Term::B, "b̂"));
            points.diagram(arrows_revealed(answered)).with(unit)
        }),
    })
}

/// A problem on the dot product. By turns it is positive, negative and zero.
pub(super) fn dot_product(random: &mut Rng, number: usize) -> Option<Problem> {
    let sign = [Ordering::Greater, Ordering::Less, Ordering::Equal][number % 3];
    let points = random_points(random).filter(|points| {
        points.b().length().fract() == 0.0
            && points.a().dot(points.b()).partial_cmp(&0.0) == Some(sign)
    })?;
    let label =
        phrase!("working.shadow", working = Rounded::short(points.shadow_length()).equated());
    Some(Problem {
        title: phrase!("problem.dot-product-title"),
        statement: given(points) + &phrase!("problem.dot-product"),
        questions: vec![
            points.ask_a(),
            points.ask_b(),
            points.ask_a_dot_b(),
            points.ask_angle(),
            points.ask_length(),
            points.ask_shadow(),
        ],
        paper_leads: None,
        diagram: Box::new(move |answered| {
            let diagram = points.diagram(arrows_revealed(answered));
            let with_angle = |diagram: Diagram| {
                diagram.showing(&[Overlay::Angle], Detail::Projection(Reveal::B))
            };
            match answered {
                0..4 => diagram,
                4..6 => with_angle(diagram),
                _ => with_angle(diagram).with(points.shadow_marks(label.clone())),
            }
        }),
    })
}

/// A problem on the whole test of distance, whose click `is_hit` or not. It takes the [`CASES`] by turns.
pub(super) fn projection(random: &mut Rng, number: usize, is_hit: bool) -> Option<Problem> {
    let (case, mut points) = (CASES[number % CASES.len()], random_points(random)?);
    if case == Case::Point {
        points.v2 = points.v1;
    } else if !has_easy_t(points, case) {
        return None;
    }
    let distance_squared = working::distance_squared_of(points);
    // Choose a radius just above or below d, so that d² has to be worked out and the radius squared.
    let radius = distance_squared.sqrt().floor() + f64::from(u8::from(is_hit));
    if !(2.0..=5.0).contains(&radius)
        || distance_squared <= radius
        || points.is_within(radius) != is_hit
    {
        return None;
    }

    let mut questions = vec![points.ask_a(), points.ask_b()];
    if case == Case::Point {
        questions.push(points.ask_b_dot_b());
    } else {
        questions.extend([points.ask_a_dot_b(), points.ask_b_dot_b(), points.ask_t()]);
    }
    questions.extend([
        points.ask_closest(),
        points.ask_distance_squared(),
        InkClick { points, width: 0.0, radius }.ask_hit(),
    ]);
    let count = questions.len();
    // List the usual lines on paper for an edge of no length, since a missing line for t would give the case away.
    let paper_leads = (case == Case::Point).then(|| {
        let mut leads: Vec<String> = questions.iter().map(Exercise::blank).collect();
        leads.insert(2, "$a·b =$".to_owned());
        leads.insert(4, "$t =$".to_owned());
        leads
    });
    Some(Problem {
        title: phrase!("problem.projection-title"),
        statement: given(points) + &phrase!("problem.projection", radius),
        questions,

        paper_leads,
        diagram: Box::new(move |answered| {
            let mut diagram = match count - answered {
                0 => points.diagram(Reveal::Reach).showing(&[Overlay::Tolerance], Detail::Full),
                1 => points.diagram(Reveal::Distance),
                2 => points.diagram(Reveal::Closest),
                _ => points.diagram(arrows_revealed(answered)),
            };
            diagram.radius = radius;
            diagram
        }),
    })
}

/// Whether t is a simple fraction that is clearly in this `case`, and C is on a half of the grid.
pub(super) fn has_easy_t(points: Points, case: Case) -> bool {
    let b = points.b();
    let t = points.a().dot(b) / b.dot(b);
    let is_in_case = match case {
        Case::Start => (-0.8..=-0.2).contains(&t),
        Case::End => (1.2..=1.8).contains(&t),
        _ => {
            (0.2..=0.8).contains(&t)
                && [b.x, b.y].iter().all(|part| is_multiple_of_one_over(2.0, t * part))
        }
    };
    is_in_case && [3.0, 4.0, 10.0].iter().any(|&parts| is_multiple_of_one_over(parts, t))
}
