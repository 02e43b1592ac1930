//! The pick, looking only at the edges that can matter. `plain` looks at all, and is its judge.

use std::ops::Range;

use smallvec::SmallVec;

use super::nearest::Best;
use super::scan::{Tally, scan, winding};
use super::web::Webs;
use super::{Finding, Hit, Reach, choose};
use crate::geometry::{Bounds, Crossing, Distance, Point};
use crate::scene::{Part, Scene, Shape};

/// Tells `look` of each part that is looked at, with its shape's index.
pub(crate) fn pick_looking(
    scene: &Scene,
    p: Point,
    radius: f64,
    mut look: impl FnMut(usize, Part),
) -> Option<Hit> {
    if !p.is_finite() {
        return None;
    }
    let window = window(p, radius);
    let test = |index: usize| finding(&scene.shapes()[index], p, radius, |part| look(index, part));
    // A shape's own tree starts with the same question as the stack would ask of it.
    if scene.shapes().len() == 1 {
        return choose(0..1, test);
    }
    let mut candidates = SmallVec::<[usize; 64]>::new();
    scene.stack().search(window, |index| candidates.push(index));
    candidates.sort_unstable();
    choose(candidates.iter().copied(), test)
}

/// A square round `p` that surely has in it all that is in reach, and the boundary at `p`.
fn window(p: Point, radius: f64) -> Bounds {
    // Rounding cannot carry a side past a float, and the boxes that it is held against are floats.
    Bounds::between(p, p).grown(radius.max(0.0))
}

pub(super) fn finding(shape: &Shape, p: Point, radius: f64, mut look: impl FnMut(Part)) -> Finding {
    let window = window(p, radius);
    let mut best = Best::default();
    shape.tree().search(window, |item| {
        let (part, segment) = shape.item(item);
        look(part);
        if segment.bounds().overlaps(window) {
            best.offer(part, Distance::new(segment, p));
        }
    });
    let is_boundary = || best.0.is_some_and(|(_, distance)| distance.is_zero());
    let in_reach = best.0.filter(|(_, distance)| distance.is_within(radius));
    Finding {
        reach: in_reach
            .map(|(part, distance)| Reach { distance, is_stroke: shape.is_stroke(part) }),
        is_inside: shape.can_have_inside()
            && !is_boundary()
            && tally_looking(shape, p, look).is_inside(shape.fill()),
    }
}

pub(crate) fn tally(shape: &Shape, p: Point) -> Tally {
    tally_looking(shape, p, |_| {})
}

fn tally_looking(shape: &Shape, p: Point, mut look: impl FnMut(Part)) -> Tally {
    let is_below = |crossing: Crossing| crossing.compare_to_height(p.y).is_lt();
    let mut sum = 0;
    let ray = Bounds { max: p, ..Bounds::scanline(p.x) };
    shape.tree().walk(ray, |node| {
        // Wholly below P, a chain's windings add up to that of one edge from its start to its end.
        // Those of a whole ring add up to 0.
        if node.bounds.max.y < p.y
            && let Some(chains) = shape.open_ends(node.items.clone())
        {
            sum += chains
                .into_iter()
                .filter(|chain| !chain.is_empty())
                .map(|chain| chord_winding(shape, chain, p.x))
                .sum::<i64>();
            return false;
        }
        for edge in node.items.take_while(|&item| node.is_leaf && item < shape.edges().len()) {
            look(Part::Edge(edge));
            let segment = shape.segment(Part::Edge(edge));
            let is_all_below = segment.v1.y.max(segment.v2.y) < p.y;
            if segment.band().contains(&p.x)
                && (is_all_below || Crossing::new(segment, p.x).is_some_and(is_below))
            {
                sum += winding(shape, edge);
            }
        }
        true
    });
    if !shape.has_webs() {
        return Tally { winding: sum, webs: 0 };
    }
    let (edges, below): (Vec<_>, Vec<_>) =
        scan(shape, p.x).into_iter().map(|(edge, it)| (edge, is_below(it))).unzip();
    edges.iter().for_each(|&edge| look(Part::Edge(edge)));
    Tally { winding: sum, webs: Webs::at(shape, &edges, p.x).count_holding(|index| below[index]) }
}

fn chord_winding(shape: &Shape, chain: Range<usize>, x: f64) -> i64 {
    let first = chain.start;
    let chord = shape.chord(chain).filter(|chord| chord.band().contains(&x));
    chord.map_or(0, |chord| shape.pieces()[first].winding_along(chord))
}
