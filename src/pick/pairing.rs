//! Sorting the red points and pairing them up into the inside stretches of a scanline.

use std::collections::HashSet;

use crate::geometry::Crossing;
use crate::graph::{CrossedWebs, Piece, WindingCount};
use crate::scene::Shape;

/// A longest inside stretch of a scanline, between two red points given by their sorted indexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub from: usize,
    pub to: usize,
}

/// What a red point does to the scanline, going up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RedPointRole {
    /// Outside below, inside above.
    Enters,
    /// Inside below, outside above.
    Leaves,
    /// Inside on both sides.
    Divider,
    /// Outside on both sides: the tip of a corner, or any point of a hollow shape.
    Grazes,
    /// On a loose edge, so it has no partner and is not counted.
    Loose,
}

/// A shape's red points on one scanline, sorted and paired into spans.
pub(super) struct Pairing {
    /// The red points from the lowest up. Those at one height are in the order of their edges.
    pub points: Vec<Crossing>,
    /// The edge of each point.
    pub edges: Vec<usize>,
    /// The role of each point.
    pub roles: Vec<RedPointRole>,
    pub spans: Vec<Span>,
    webs: CrossedWebs,
}

impl Span {
    /// Whether the span holds a point that has `count` red points below it.
    pub fn holds_point_above(self, count: usize) -> bool {
        self.from < count && count <= self.to
    }
}

impl Pairing {
    /// The pairing on the scanline at `x`, with the index to find the red points.
    pub fn at(shape: &Shape, x: f64) -> Self {
        let index = shape.index();
        Self::new(shape, index.crossings(x), |edges| index.crossed_webs(edges, x))
    }

    /// Sorts and pairs `crossings`. `find_webs` is given their edges, once those are sorted.
    pub fn new(
        shape: &Shape,
        mut crossings: Vec<(usize, Crossing)>,
        find_webs: impl FnOnce(&[usize]) -> CrossedWebs,
    ) -> Self {
        crossings.sort_by(|(_, a), (_, b)| a.compare(b));
        let (edges, points): (Vec<_>, Vec<_>) = crossings.into_iter().unzip();
        let webs = find_webs(&edges);
        let mut pairing = Self { points, edges, roles: Vec::new(), spans: Vec::new(), webs };
        pairing.pair_up(shape);
        pairing
    }

    /// Goes up the scanline. A span opens where the fill rule turns to inside, and closes where it
    /// turns back, which for a plain polygon is at every second point.
    fn pair_up(&mut self, shape: &Shape) {
        let graph = shape.graph();
        let is_loose = |point: usize| graph.pieces()[self.edges[point]] == Piece::Loose;
        let mut count = WindingCount::default();
        let is_held_above = self.webs.holding_above_each(self.points.len());
        let mut holding_webs = HashSet::new();
        let mut span_start = None;

        // Pass all the points at one height together, since they have no stretch between them.
        for level in self.points.chunk_by(|a, b| a.compare(b).is_eq()) {
            let passed = self.roles.len()..self.roles.len() + level.len();
            for point in passed.clone() {
                let edge = self.edges[point];
                count.winding += graph.winding_of(edge);
                if let Piece::Web { id } = graph.pieces()[edge] {
                    if is_held_above[point] {
                        holding_webs.insert(id);
                    } else {
                        holding_webs.remove(&id);
                    }
                    count.webs = holding_webs.len() as i64;
                }
            }

            let mut counted = passed.clone().filter(|&point| !is_loose(point));
            let role = match (span_start, count.is_inside(shape.fill())) {
                (None, true) => {
                    span_start = counted.next_back();
                    RedPointRole::Enters
                }
                (Some(from), false) => {
                    let to = counted.next().expect("loose points alone change no count");
                    self.spans.push(Span { from, to });
                    span_start = None;
                    RedPointRole::Leaves
                }
                (Some(_), true) => RedPointRole::Divider,
                (None, false) => RedPointRole::Grazes,
            };
            for point in passed {
                self.roles.push(if is_loose(point) { RedPointRole::Loose } else { role });
            }
        }
    }

    /// How many red points are below the height `y`.
    pub fn count_below(&self, y: f64) -> usize {
        self.points.partition_point(|point| point.compare_to_height(y).is_lt())
    }

    /// What the lowest `count` red points add up to, for a point just above them.
    pub fn winding_count_above(&self, shape: &Shape, count: usize) -> WindingCount {
        WindingCount {
            winding: self.edges[..count].iter().map(|&edge| shape.graph().winding_of(edge)).sum(),
            webs: self.webs.count_holding(|point| point < count),
        }
    }
}

/// The lower and upper y of each span at `x`. The window shades these, so what is shaded picks.
pub(crate) fn inside_stretches(shape: &Shape, x: f64) -> impl Iterator<Item = (f64, f64)> {
    let Pairing { points, spans, .. } = Pairing::at(shape, x);
    let y = move |index: usize| points[index].approximate_y();
    spans.into_iter().map(move |span| (y(span.from), y(span.to)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pick::{Location, explain};
    use crate::scene::test_shapes::random_tangle;

    fn roles(shape: &Shape, x: f64) -> Vec<RedPointRole> {
        Pairing::at(shape, x).roles
    }

    #[test]
    fn a_beam_divides_a_tail_is_loose_and_a_tip_grazes() {
        let vertices = [(0.0, 0.0), (4.0, 0.0), (4.0, 3.0), (0.0, 3.0), (2.0, 5.0), (0.0, 7.0)];
        let edges = [(0, 1), (1, 2), (2, 3), (3, 0), (2, 4), (4, 3), (4, 5)];
        let house = Shape::new("house", vertices, edges).unwrap();
        assert_eq!(
            roles(&house, 1.0),
            [
                RedPointRole::Enters,
                RedPointRole::Divider,
                RedPointRole::Leaves,
                RedPointRole::Loose
            ]
        );
        assert_eq!(inside_stretches(&house, 1.0).collect::<Vec<_>>(), [(0.0, 4.0)]);

        let arrow = Shape::ring("arrow", [(0.0, 0.0), (2.0, -1.0), (2.0, 1.0)]).unwrap();
        assert_eq!(roles(&arrow, 0.0), [RedPointRole::Grazes, RedPointRole::Grazes]);
        assert_eq!(inside_stretches(&arrow, 0.0).count(), 0);
    }

    #[test]
    fn what_is_shaded_is_what_is_inside() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let shape = random_tangle(&mut random);
            let x = f64::from(random.u8(..12)) / 2.0;
            let stretches: Vec<_> = inside_stretches(&shape, x).collect();
            for y in (0..20).map(|step| f64::from(step) / 4.0) {
                let explanation = explain(&shape, (x, y));
                let is_inside = explanation.location() == Location::Inside;
                assert_eq!(explanation.span_holding_p().is_some(), is_inside, "{shape:?} {x} {y}");
                if explanation.location() != Location::Boundary {
                    let is_shaded = stretches.iter().any(|&(low, high)| low < y && y < high);
                    assert_eq!(is_shaded, is_inside, "{shape:?} at ({x}, {y})");
                }
            }
        }
    }
}
