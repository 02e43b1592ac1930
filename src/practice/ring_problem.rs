//! The problem of whether P is inside a polygon. It tries random points once, and may reject them.

use fastrand::Rng;

use super::problem::{Problem, is_multiple_of_one_over, random_point};
use super::ring_questions::RingQuestions;
use crate::figure::{Annotation, Detail, Diagram, Ink, Marking, Overlay, format_point};
use crate::geometry::{Crossing, Point, Segment};
use crate::phrases::phrase;
use crate::pick::Location;
use crate::scene::Shape;

/// How near P may come to an edge, or a vertex to an edge that it is no end of.
const CLEARANCE: f64 = 0.8;

/// What the scanline does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scan {
    /// It meets no vertex, and has this many red points.
    Plain(usize),
    /// Below P, it meets a vertex where the outline goes on across it.
    ThroughVertex,
    /// It meets a vertex where the outline turns back.
    TouchingVertex,
}

/// A problem on the red points, in which P `is_inside` or not. It takes each kind of [`Scan`] by turns.
pub(super) fn red_points(random: &mut Rng, number: usize, is_inside: bool) -> Option<Problem> {
    let wanted =
        [Scan::Plain(2), Scan::ThroughVertex, Scan::Plain(4), Scan::TouchingVertex][number % 4];
    let vertices = random_ring(random)?;
    let p =
        (0..20).map(|_| random_point(random)).find(|&p| scan_of(&vertices, p) == Some(wanted))?;
    let shape = Shape::ring("polygon", vertices.iter().copied()).ok()?;
    let ring = RingQuestions::new(&shape, p, false);
    if (ring.explanation.location() == Location::Inside) != is_inside {
        return None;
    }
    let mut questions = ring.ask_red_points();
    questions.extend([ring.ask_count_below(), ring.ask_inside()]);
    let findings: Vec<_> = questions.iter().map(|question| question.finding.clone()).collect();

    let corners: Vec<String> =
        vertices.iter().map(|&vertex| format!("${}$", format_point(vertex))).collect();
    let paper_leads = ["ask.red-points", "ask.heights", "ask.below", "ask.inside-on-paper"];
    Some(Problem {
        title: phrase!("problem.red-points-title"),
        statement: phrase!("problem.red-points", corners = corners.join(", "), p = format_point(p)),
        questions,
        paper_leads: Some(paper_leads.map(|key| phrase!(key)).into()),
        diagram: Box::new(move |answered| {
            let diagram = Diagram::new(Some(shape.clone()), Some(p));
            if answered == findings.len() {
                return diagram.showing(&[Overlay::RedPoints, Overlay::Fills], Detail::Full);
            }
            let scanline = Annotation::new(Marking::Scanline(p.x), Ink::Red);
            diagram.with([scanline]).with(findings[..answered].iter().flatten().cloned())
        }),
    })
}

/// The vertices of a polygon that does not cross itself, and whose parts are well apart.
fn random_ring(random: &mut Rng) -> Option<Vec<Point>> {
    let vertices: Vec<Point> = (0..random.u8(5..=6)).map(|_| random_point(random)).collect();
    for (index, edge) in Segment::sides_of(&vertices).enumerate() {
        let mut others = vertices.iter().cycle().skip(index + 2).take(vertices.len() - 2);
        if edge.length() < 2.0
            || Segment::sides_of(&vertices).any(|other| edge.crosses(other))
            || others.any(|&vertex| edge.rough_distance_to(vertex) < CLEARANCE)
        {
            return None;
        }
    }
    Some(vertices)
}

/// What the scanline through `p` does, unless that makes an awkward problem.
fn scan_of(vertices: &[Point], p: Point) -> Option<Scan> {
    if Segment::sides_of(vertices).any(|edge| edge.rough_distance_to(p) < CLEARANCE) {
        return None;
    }
    let crossings = Segment::sides_of(vertices).filter_map(|edge| Crossing::new(edge, p.x));
    let heights: Vec<f64> = crossings.map(|crossing| crossing.approximate_y()).collect();
    let is_easy = |&y: &f64| is_multiple_of_one_over(3.0, y) || is_multiple_of_one_over(4.0, y);
    if heights.is_empty() || heights.len() > 4 || !heights.iter().all(is_easy) {
        return None;
    }
    let in_line: Vec<&Point> = vertices.iter().filter(|vertex| vertex.x == p.x).collect();
    let [vertex] = in_line[..] else {
        return in_line.is_empty().then_some(Scan::Plain(heights.len()));
    };
    let starting_there =
        Segment::sides_of(vertices).filter(|edge| edge.rightward().v1 == *vertex).count();
    match starting_there {
        0 => Some(Scan::TouchingVertex),
        1 if vertex.y < p.y => Some(Scan::ThroughVertex),
        _ => None,
    }
}
