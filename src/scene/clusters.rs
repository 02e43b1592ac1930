//! Which of a web's vertices are joined on one side of a scanline, for every scanline at once.

use super::{Part, Piece, Shape};

/// For the left of any x, and for the right of it.
#[derive(Debug)]
pub(crate) struct Clusters([Forest; 2]);

/// A union-find that remembers when each link was made, so that it can answer for any earlier time.
#[derive(Debug)]
struct Forest(Vec<(usize, f64)>);

impl Clusters {
    pub(super) fn new(shape: &Shape) -> Self {
        let band = |edge| shape.segment(Part::Edge(edge)).band();
        Self([
            Forest::new(shape, |edge| band(edge).end),
            Forest::new(shape, |edge| -band(edge).start),
        ])
    }

    /// One vertex that stands for all that `vertex` is joined to by web edges that do not cross `x`.
    pub fn of(&self, vertex: usize, is_left: bool, x: f64) -> usize {
        // An edge is on the left once x has reached its right end, and on the right until x reaches its left.
        if is_left { self.0[0].root(vertex, x) } else { self.0[1].root(vertex, (-x).next_down()) }
    }
}

impl Forest {
    fn new(shape: &Shape, time_of: impl Fn(usize) -> f64) -> Self {
        let webbed = (0..shape.edges().len())
            .filter(|&edge| matches!(shape.pieces()[edge], Piece::Web { .. }));
        let mut links: Vec<_> = webbed.map(|edge| (time_of(edge), edge)).collect();
        links.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));

        let mut forest = Self(vec![(0, f64::INFINITY); shape.vertices().len()]);
        let mut ranks = vec![0_u8; shape.vertices().len()];
        for (time, edge) in links {
            let mut roots =
                <[usize; 2]>::from(shape.edges()[edge]).map(|end| forest.root(end, time));
            roots.sort_by_key(|&root| ranks[root]);
            let [lesser, greater] = roots;
            if lesser != greater {
                forest.0[lesser] = (greater, time);
                ranks[greater] = ranks[greater].max(ranks[lesser] + 1);
            }
        }
        forest
    }

    fn root(&self, mut vertex: usize, time: f64) -> usize {
        while let (parent, linked) = self.0[vertex]
            && linked <= time
            && linked.is_finite()
        {
            vertex = parent;
        }
        vertex
    }
}
