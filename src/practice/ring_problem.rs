//! The problem of whether P is inside a polygon. It tries random points once, and may reject them.

use fastrand::Rng;

use super::landing::Landing;
use super::points::Points;
use super::problem::{Problem, is_multiple_of_one_over, random_point};
use super::question::{Exercise, Quantity};
use crate::figure::{Annotation, Detail, Diagram, Ink, Marking, Overlay, Row, format_point};
use crate::geometry::{Crossing, Point, Segment};
use crate::pick::{Explanation, Location, explain};
use crate::scene::Shape;

/// How near P may come to an edge, or a vertex to an edge that it is no end of.
const CLEARANCE: f64 = 0.8;
const COUNTED_TWICE: &str = "You counted a vertex too often. An edge has a red point at its left end, and none at its right end.";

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
    let explanation = explain(&shape, p);
    if (explanation.location() == Location::Inside) != is_inside {
        return None;
    }
    let edges: Vec<Segment> = edges_of(&vertices).collect();

    let mut questions = vec![ask_count(&edges, p, &explanation)];
    let mut found = Vec::new();
    for red_point in explanation.red_points() {
        let Segment { v1, v2 } = edges[red_point.edge()].rightward();
        let ends = format!("${}$ to ${}$", format_point(v1), format_point(v2));
        let mut question =
            Points { v1, v2, p }.ask_height(format!("On the edge from {ends}, $y =$"));
        question.working = Row::with_math(&format!("{ends}: ")).then(question.working.prose).tall();
        questions.push(question);
        found.push(Point::new(p.x, red_point.y()));
    }
    questions.extend([ask_count_below(&edges, p, &explanation), ask_inside(&explanation)]);

    let corners: Vec<String> =
        vertices.iter().map(|&vertex| format!("${}$", format_point(vertex))).collect();
    let count = questions.len();
    Some(Problem {
        title: "Is P inside?",
        statement: format!(
            "A polygon joins {} and closes. Use red points to tell whether $P = {}$ is inside.",
            corners.join(", "),
            format_point(p)
        ),
        questions,
        paper_leads: Some(&[
            "How many red points?",
            "Their heights:",
            "How many are below $P$?",
            "Inside or outside?",
        ]),
        diagram: Box::new(move |answered| {
            let diagram = Diagram::new(Some(shape.clone()), Some(p));
            if answered == count {
                return diagram.showing(&[Overlay::RedPoints, Overlay::Fills], Detail::Full);
            }
            // Draw the scanline only once every height is answered, since it would show those still to be asked.
            let known = found.iter().take(answered.saturating_sub(1));
            let scanline = (answered > found.len()).then_some(Marking::Scanline(p.x));
            let forms = scanline.into_iter().chain(known.map(|&at| Marking::RedPoint(at)));
            diagram.with(forms.map(|form| Annotation::new(form, Ink::Red)))
        }),
    })
}

/// The edges of the ring through `vertices`.
fn edges_of(vertices: &[Point]) -> impl Iterator<Item = Segment> {
    vertices.iter().zip(vertices.iter().cycle().skip(1)).map(|(&v1, &v2)| Segment::new(v1, v2))
}

/// The vertices of a polygon that does not cross itself, and whose parts are well apart.
fn random_ring(random: &mut Rng) -> Option<Vec<Point>> {
    let vertices: Vec<Point> = (0..random.u8(5..=6)).map(|_| random_point(random)).collect();
    let side = |edge: Segment, p: Point| (edge.v2 - edge.v1).perpendicular().dot(p - edge.v1);
    let straddles =
        |edge: Segment, other: Segment| side(edge, other.v1) * side(edge, other.v2) < 0.0;
    for (index, edge) in edges_of(&vertices).enumerate() {
        let mut others = vertices.iter().cycle().skip(index + 2).take(vertices.len() - 2);
        if edge.length() < 2.0
            || edges_of(&vertices).any(|other| straddles(edge, other) && straddles(other, edge))
            || others.any(|&vertex| edge.rough_distance_to(vertex) < CLEARANCE)
        {
            return None;
        }
    }
    Some(vertices)
}

/// What the scanline through `p` does, unless that makes an awkward problem.
fn scan_of(vertices: &[Point], p: Point) -> Option<Scan> {
    if edges_of(vertices).any(|edge| edge.rough_distance_to(p) < CLEARANCE) {
        return None;
    }
    let crossings = edges_of(vertices).filter_map(|edge| Crossing::new(edge, p.x));
    let heights: Vec<f64> = crossings.map(|crossing| crossing.approximate_y()).collect();
    let is_easy = |&y: &f64| is_multiple_of_one_over(3.0, y) || is_multiple_of_one_over(4.0, y);
    if heights.is_empty() || heights.len() > 4 || !heights.iter().all(is_easy) {
        return None;
    }
    let in_line: Vec<&Point> = vertices.iter().filter(|vertex| vertex.x == p.x).collect();
    let [vertex] = in_line[..] else {
        return in_line.is_empty().then_some(Scan::Plain(heights.len()));
    };
    let starting_there = edges_of(vertices).filter(|edge| edge.rightward().v1 == *vertex).count();
    match starting_there {
        0 => Some(Scan::TouchingVertex),
        1 if vertex.y < p.y => Some(Scan::ThroughVertex),
        _ => None,
    }
}

/// The vertices in line with `p` at which an edge ends on the right, once for each such edge.
fn right_ends_in_line(edges: &[Segment], p: Point) -> Vec<Point> {
    edges.iter().map(|edge| edge.rightward().v2).filter(|end| end.x == p.x).collect()
}

/// Asks how many red points there are.
fn ask_count(edges: &[Segment], p: Point, explanation: &Explanation) -> Exercise {
    let (count, x) = (explanation.red_points().len(), p.x);
    let left_out = right_ends_in_line(edges, p);
    let working = Row::with_math(&match left_out[..] {
        [] => format!("{count} edges have $x₁ ≤ {x} < x₂$, so {count} red points"),
        [vertex] => {
            format!("{count} red points: the vertex ${}$ counts once", format_point(vertex))
        }
        [vertex, ..] => {
            format!("{count} red points: the vertex ${}$ does not count", format_point(vertex))
        }
    });
    let hint =
        format!("Count the edges whose left end has $x ≤ {x}$, and whose right end has $x > {x}$.");
    let question = Exercise::new("How many red points?", count as f64, working, hint);
    let Some(&vertex) = left_out.first() else { return question };
    let question = question
        .landing(Landing::Mark(vertex), "look at this vertex")
        .usual_mistake((count + left_out.len()) as f64, COUNTED_TWICE)
        .mistake(count as f64 + 1.0, COUNTED_TWICE);
    match left_out.len() {
        1 => question.mistake(
            count as f64 - 1.0,
            "The vertex counts once, for the edge that has its left end there.",
        ),
        _ => question,
    }
}

/// Asks how many red points are below P.
fn ask_count_below(edges: &[Segment], p: Point, explanation: &Explanation) -> Exercise {
    let (below, all, y) = (explanation.count_below(), explanation.red_points().len(), p.y);
    let working = Row::with_math(&format!("Red points with $y < {y}$, below $P$: {below}"));
    let hint = format!("Count the heights that are less than $P.y = {y}$.");
    let left_out = right_ends_in_line(edges, p).iter().filter(|end| end.y < y).count();
    Exercise::new("How many are below $P$?", below as f64, working, hint)
        .mistake((below + left_out) as f64, COUNTED_TWICE)
        .mistake((all - below) as f64, "That is how many are above $P$.")
}

/// Asks whether P is inside.
fn ask_inside(explanation: &Explanation) -> Exercise {
    let is_inside = explanation.location() == Location::Inside;
    let (parity, place) = if is_inside { ("odd", "inside") } else { ("even", "outside") };
    let working =
        Row::with_math(&format!("{} is {parity}, so $P$ is *{place}*", explanation.count_below()));
    let hint = "Come up from far below. Each red point takes you in or out, so an odd number leaves you inside.";
    Exercise::new("So $P$ is", Quantity::Choice(usize::from(!is_inside)), working, hint)
        .among(&["Inside", "Outside"])
}
