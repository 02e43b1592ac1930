//! The rules taken word for word, in fractions, with no thought for speed.
//!
//! It shares nothing with the engine, not even its big-number crate: loops are found by trying
//! every walk, and pieces by merging loops that share an edge.

use std::collections::BTreeSet;

use hitlab::{Case, Fill, HitKind, Location, Part, Point, Shape};
use num_rational::BigRational as Fraction;
use num_traits::{Signed, Zero};

pub fn exact(value: f64) -> Fraction {
    Fraction::from_float(value).unwrap()
}

pub struct Nearest {
    pub part: Part,
    pub case: Case,
    pub t: Fraction,
    pub closest: [Fraction; 2],
    pub distance_squared: Fraction,
}

fn project(part: Part, v1: Point, v2: Point, p: Point) -> Nearest {
    let [v1, v2, p] = [v1, v2, p].map(|point| [exact(point.x), exact(point.y)]);
    let minus = |u: &[Fraction; 2], v: &[Fraction; 2]| [&u[0] - &v[0], &u[1] - &v[1]];
    let dot = |u: &[Fraction; 2], v: &[Fraction; 2]| &u[0] * &v[0] + &u[1] * &v[1];
    let (a, b) = (minus(&p, &v1), minus(&v2, &v1));
    let is_point = dot(&b, &b).is_zero();
    let t = if is_point { exact(0.0) } else { dot(&a, &b) / dot(&b, &b) };
    let (case, closest) = if is_point {
        (Case::Point, v1)
    } else if t < exact(0.0) {
        (Case::Start, v1)
    } else if t > exact(1.0) {
        (Case::End, v2)
    } else {
        (Case::Interior, [&v1[0] + &t * &b[0], &v1[1] + &t * &b[1]])
    };
    let d = minus(&p, &closest);
    Nearest { part, case, t, closest, distance_squared: dot(&d, &d) }
}

fn nearest(shape: &Shape, p: Point) -> Option<Nearest> {
    let at = shape.vertices();
    let edges = shape.edges().iter().enumerate();
    let on_edges = edges.map(|(edge, &(v1, v2))| project(Part::Edge(edge), at[v1], at[v2], p));
    let lone = (0..at.len()).filter(|&v| shape.edges().iter().all(|&(v1, v2)| v != v1 && v != v2));
    let on_vertices = lone.map(|vertex| project(Part::Vertex(vertex), at[vertex], at[vertex], p));
    on_edges.chain(on_vertices).min_by_key(|nearest| nearest.distance_squared.clone())
}

fn red_y(shape: &Shape, edge: usize, x: f64) -> Option<Fraction> {
    let [v1, v2] = <[usize; 2]>::from(shape.edges()[edge]).map(|vertex| shape.vertices()[vertex]);
    (v1.x.min(v2.x) <= x && x < v1.x.max(v2.x)).then(|| {
        let m = (exact(v2.y) - exact(v1.y)) / (exact(v2.x) - exact(v1.x));
        m * (exact(x) - exact(v1.x)) + exact(v1.y)
    })
}

/// Steps of `(edge, from, to)`, the first along the lowest-numbered edge, the way that it runs.
type Loop = Vec<(usize, usize, usize)>;

fn loops(shape: &Shape) -> Vec<Loop> {
    let edges = shape.edges().iter().enumerate().map(|(edge, &(v1, v2))| (edge, v1, v2));
    let edges: Vec<_> = edges.filter(|(_, v1, v2)| v1 != v2).collect();
    let mut walks: Vec<Loop> = edges.iter().map(|&step| vec![step]).collect();
    let mut loops = Vec::new();
    while let Some(walk) = walks.pop() {
        let ((first_edge, start, _), (_, _, here)) = (walk[0], walk[walk.len() - 1]);
        if here == start {
            loops.push(walk);
            continue;
        }
        for step in edges.iter().flat_map(|&(edge, v1, v2)| [(edge, v1, v2), (edge, v2, v1)]) {
            let is_new = walk.iter().all(|&(edge, _, to)| edge != step.0 && to != step.2);
            if step.0 > first_edge && step.1 == here && is_new {
                walks.push([walk.as_slice(), &[step]].concat());
            }
        }
    }
    loops
}

fn pieces(shape: &Shape) -> Vec<Vec<Loop>> {
    let mut pieces: Vec<Vec<Loop>> = Vec::new();
    for new in loops(shape) {
        let edges: BTreeSet<usize> = new.iter().map(|step| step.0).collect();
        let shares_an_edge =
            |piece: &mut Vec<Loop>| piece.iter().flatten().any(|step| edges.contains(&step.0));
        let merged = pieces.extract_if(.., shares_an_edge).flatten().chain([new]).collect();
        pieces.push(merged);
    }
    pieces
}

pub struct Working {
    pub location: Location,
    pub nearest: Option<Nearest>,
    /// For each edge.
    pub red_ys: Vec<Option<Fraction>>,
    pub is_loose: Vec<bool>,
}

pub fn work(shape: &Shape, p: Point) -> Working {
    let edges = 0..shape.edges().len();
    let red_ys: Vec<_> = edges.clone().map(|edge| red_y(shape, edge, p.x)).collect();
    let is_below: Vec<_> =
        red_ys.iter().map(|y| y.as_ref().is_some_and(|y| *y < exact(p.y))).collect();
    let winding = |steps: &Loop| -> i64 {
        let x = |vertex: usize| shape.vertices()[vertex].x;
        let below = steps.iter().filter(|step| is_below[step.0]);
        below.map(|&(_, from, to)| if x(from) < x(to) { 1 } else { -1 }).sum()
    };
    let pieces = pieces(shape);
    let (rings, webs): (Vec<_>, Vec<_>) = pieces.iter().partition(|piece| piece.len() == 1);
    let windings: i64 = rings.iter().map(|ring| winding(&ring[0])).sum();
    let holding = webs.iter().filter(|web| web.iter().any(|steps| winding(steps) != 0)).count();
    let is_inside = match shape.fill() {
        Fill::EvenOdd => (windings + holding as i64) % 2 != 0,
        Fill::NonZero => windings != 0 || holding > 0,
        _ => false,
    };
    let nearest = nearest(shape, p);
    let location = match &nearest {
        Some(nearest) if nearest.distance_squared.is_zero() => Location::Boundary,
        _ if is_inside => Location::Inside,
        _ => Location::Outside,
    };
    let is_loose = edges.map(|edge| pieces.iter().flatten().flatten().all(|step| step.0 != edge));
    Working { location, nearest, red_ys, is_loose: is_loose.collect() }
}

/// The distance √`squared` − `less`, which compares exactly.
struct Gap {
    squared: Fraction,
    less: Fraction,
}

impl Gap {
    /// Whether √a − s < √b − t, which is √a < √b + k for k = s − t.
    fn is_less_than(&self, other: &Self) -> bool {
        let (a, b, k) = (&self.squared, &other.squared, &self.less - &other.less);
        let (k_squared, zero) = (&k * &k, exact(0.0));
        if k < zero && *b <= k_squared {
            return false;
        }
        // Both sides are now positive, so this is a − b − k² < 2k√b. x·|x| keeps the order of x.
        let left = a - b - k_squared;
        &left * left.abs() < exact(4.0) * &k * k.abs() * b
    }
}

fn half(width: f64) -> Fraction {
    exact(width) / exact(2.0)
}

pub fn pick(shapes: &[Shape], workings: &[Working], radius: f64) -> Option<(usize, HitKind)> {
    let is_within = |index: usize, reach: Fraction| {
        let nearest = workings[index].nearest.as_ref();
        nearest.is_some_and(|nearest| nearest.distance_squared <= &reach * &reach)
    };
    let width = |index: usize| shapes[index].width();
    let is_on_ink = |index: usize| width(index) > 0.0 && is_within(index, half(width(index)));
    let cover = (0..shapes.len())
        .rfind(|&index| workings[index].location == Location::Inside || is_on_ink(index));
    let in_reach = (cover.unwrap_or(0)..shapes.len()).filter_map(|index| {
        let nearest = workings[index].nearest.as_ref()?;
        let is_stroke = match nearest.part {
            Part::Edge(edge) => {
                shapes[index].fill() == Fill::Hollow || workings[index].is_loose[edge]
            }
            _ => true,
        };
        let rank = (!is_stroke, !is_stroke && cover != Some(index), std::cmp::Reverse(index));
        let less = if is_on_ink(index) { exact(0.0) } else { half(width(index)) };
        let gap = Gap { squared: nearest.distance_squared.clone(), less };
        is_within(index, half(width(index)) + exact(radius)).then_some((gap, rank, index))
    });
    let best = in_reach.min_by(|(a, rank_a, _), (b, rank_b, _)| {
        b.is_less_than(a).cmp(&a.is_less_than(b)).then(rank_a.cmp(rank_b))
    });
    best.map(|(.., index)| (index, HitKind::Outline))
        .or(cover.map(|index| (index, HitKind::Inside)))
}

/// The ends of each edge of `shape`, and each vertex as a segment of no length.
fn segments(shape: &Shape) -> impl Iterator<Item = [Point; 2]> {
    let at = shape.vertices();
    let lone = (0..at.len()).filter(|&v| shape.edges().iter().all(|&(v1, v2)| v != v1 && v != v2));
    shape.edges().iter().map(|&(v1, v2)| [at[v1], at[v2]]).chain(lone.map(|vertex| [at[vertex]; 2]))
}

/// Whether two segments have a point in common, found by solving for where their lines meet.
fn cross([p1, p2]: [Point; 2], [q1, q2]: [Point; 2]) -> bool {
    let step = |from: Point, to: Point| [exact(to.x) - exact(from.x), exact(to.y) - exact(from.y)];
    let determinant = |u: &[Fraction; 2], v: &[Fraction; 2]| &u[0] * &v[1] - &u[1] * &v[0];
    let (along_p, along_q, between) = (step(p1, p2), step(q1, q2), step(p1, q1));
    let divisor = determinant(&along_p, &along_q);
    !divisor.is_zero()
        && [&along_p, &along_q].into_iter().all(|along| {
            (exact(0.0)..=exact(1.0)).contains(&(determinant(&between, along) / &divisor))
        })
}

/// Whether a part of one shape is within half of both widths of a part of the other.
pub fn meet(one: &Shape, other: &Shape) -> bool {
    let reach = half(one.width()) + half(other.width());
    let is_near = |[v1, v2]: [Point; 2], p| {
        project(Part::Edge(0), v1, v2, p).distance_squared <= &reach * &reach
    };
    segments(one).any(|a| {
        segments(other).any(|b| {
            cross(a, b)
                || a.iter().any(|&end| is_near(b, end))
                || b.iter().any(|&end| is_near(a, end))
        })
    })
}
