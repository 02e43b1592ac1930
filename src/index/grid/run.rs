//! Runs: the short stretches of outline that the grid's cells list.

use crate::geometry::{Bounds, Point, Segment, is_left_of_scanline};
use crate::graph::PartIndex;
use crate::index::Indexed;
use crate::index::bounds_f32::BoundsF32;

const MAX_EDGES: usize = 8;

/// Up to 8 consecutive edges of one chain, or else a lone vertex.
///
/// Each cell that its box touches has a copy, on which the sweep notes what is below that cell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct EdgeRun {
    pub bounds: BoundsF32,
    shape: u32,
    first_part: u32,
    /// Where its vertices start in the grid's list of them.
    first_vertex: u32,
    part_count: u8,
    direction: i8,
    /// Whether its start, and its end, is in this cell's column and below the cell.
    pub ends_below: [bool; 2],
    /// The part of the shape's winding that is the same all over the cell.
    ///
    /// Only the first of a shape's runs in the cell has it.
    pub base_winding: i32,
}

impl EdgeRun {
    /// Cuts the shape at `position` into runs, and appends them and their vertices to the lists.
    pub fn cut_shape(
        position: usize,
        shape: &impl Indexed,
        runs: &mut Vec<Self>,
        vertices: &mut Vec<Point>,
    ) {
        let graph = shape.index().graph();
        let segment = |part: usize| graph.segment_at(PartIndex(part));
        let can_have_inside = graph.can_have_inside(shape.fill());
        let mut first = 0;
        while first < graph.part_count() {
            let (end, direction) = match graph.chains().containing(first) {
                Some(chain) => {
                    (chain.end.min(first + MAX_EDGES), graph.pieces()[first].direction())
                }
                None => (first + 1, 0),
            };
            let first_vertex = vertices.len();
            vertices.push(segment(first).v1);
            vertices.extend((first..end).map(|part| segment(part).v2));
            let bounds = Bounds::around(vertices[first_vertex..].iter().copied());
            runs.push(Self {
                bounds: BoundsF32::enclosing(bounds.expect("a run has vertices")),
                shape: position as u32,
                first_part: first as u32,
                first_vertex: first_vertex as u32,
                part_count: (end - first) as u8,
                direction: if can_have_inside { direction as i8 } else { 0 },
                ..Self::default()
            });
            first = end;
        }
    }

    /// The position that its shape had in the stack, when the grid was built.
    #[inline]
    pub fn shape(&self) -> usize {
        self.shape as usize
    }

    /// +1 if its ring runs along it, −1 if against it, and 0 if it is a stroke.
    #[inline]
    pub fn direction(&self) -> i64 {
        self.direction.into()
    }

    /// Whether it is a mere line or dot, which bounds no inside.
    #[inline]
    pub fn is_stroke(&self) -> bool {
        self.direction == 0
    }

    /// Whether both are copies of one run, in different cells.
    #[inline]
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.first_vertex == other.first_vertex
    }

    /// Its own stretch of `all`, the grid's list of vertices.
    #[inline]
    fn vertices<'a>(&self, all: &'a [Point]) -> &'a [Point] {
        &all[self.first_vertex as usize..][..=self.part_count.into()]
    }

    /// Its first vertex and its last.
    #[inline]
    pub fn ends(&self, all: &[Point]) -> [Point; 2] {
        [0, self.part_count.into()].map(|index| self.vertices(all)[index])
    }

    /// Each of its parts, and where that lies.
    #[inline]
    pub fn segments(&self, all: &[Point]) -> impl Iterator<Item = (PartIndex, Segment)> {
        let first = self.first_part as usize;
        let parts = (first..first + usize::from(self.part_count)).map(PartIndex);
        parts.zip(self.vertices(all).windows(2).map(|ends| Segment::new(ends[0], ends[1])))
    }

    /// This run's share of the winding, at `x`, of the edges that the cell does not list.
    ///
    /// The shares of a shape's runs in a cell add up to the winding of all its other edges.
    #[inline]
    pub fn unlisted_winding(&self, all: &[Point], x: f64) -> i64 {
        let Bounds { min, max } = self.bounds.to_f64();
        // Tell an end's side from the run's box where possible, which saves fetching the vertex.
        let is_left = |end: usize| {
            is_left_of_scanline(max.x, x)
                || is_left_of_scanline(min.x, x) && is_left_of_scanline(self.ends(all)[end].x, x)
        };
        let counts = |end: usize| i64::from(self.ends_below[end] && is_left(end));
        i64::from(self.base_winding) + self.direction() * (counts(1) - counts(0))
    }
}
