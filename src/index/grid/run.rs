//! Runs: the short stretches of outline that the grid's cells list.

use std::ops::Range;

use super::layout::{CellCoord, CellRange, GridLayout};
use crate::geometry::{Bounds, Point, Segment, is_left_of_scanline};
use crate::graph::PartIndex;
use crate::index::Indexed;
use crate::index::bounds_f32::BoundsF32;

const MAX_EDGES: usize = 8;
/// A run may have one edge for every so many parts in the scene, up to [`MAX_EDGES`].
const PARTS_PER_EDGE_OF_RUN: usize = 100;

/// Up to 8 consecutive edges of one chain, or else a lone vertex.
///
/// Each cell that it may touch has a copy, on which the sweep notes what is below that cell.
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
    /// The most edges to a run, in a scene of `part_count` parts.
    ///
    /// A small scene has long edges, so the box round several of them would cover much of it.
    pub fn max_edges(part_count: usize) -> usize {
        (part_count / PARTS_PER_EDGE_OF_RUN).clamp(1, MAX_EDGES)
    }

    /// The parts of each run of `shape` in turn, with at most `max_edges` to a run.
    pub fn parts_of_each(
        shape: &impl Indexed,
        max_edges: usize,
    ) -> impl Iterator<Item = Range<usize>> {
        let (graph, mut end) = (shape.index().graph(), 0);
        std::iter::from_fn(move || {
            let first = end;
            end = graph
                .chains()
                .containing(first)
                .map_or(first + 1, |chain| chain.end.min(first + max_edges));
            (first < graph.part_count()).then_some(first..end)
        })
    }

    /// The run of these `parts` of the shape at `position`. Its vertices are appended to the list.
    pub fn new(
        position: usize,
        shape: &impl Indexed,
        parts: Range<usize>,
        vertices: &mut Vec<Point>,
    ) -> Self {
        let (graph, Range { start: first, end }) = (shape.index().graph(), parts);
        let segment = |part: usize| graph.segment_at(PartIndex(part));
        let may_enclose = first < graph.edges().len() && graph.can_have_inside(shape.fill());
        let first_vertex = vertices.len();
        vertices.push(segment(first).v1);
        vertices.extend((first..end).map(|part| segment(part).v2));
        let bounds = Bounds::around(vertices[first_vertex..].iter().copied());
        Self {
            bounds: BoundsF32::enclosing(bounds.expect("a run has vertices")),
            shape: position as u32,
            first_part: first as u32,
            first_vertex: first_vertex as u32,
            part_count: (end - first) as u8,
            direction: if may_enclose { graph.pieces()[first].direction() as i8 } else { 0 },
            ..Self::default()
        }
    }

    /// Of the `box_cells` that its box has in one column, those that list it. For one edge, they are those along it.
    #[inline]
    fn listing_cells(
        &self,
        box_cells: CellRange,
        layout: &GridLayout,
        all_vertices: &[Point],
    ) -> CellRange {
        if self.part_count > 1 {
            return box_cells;
        }
        let [v1, v2] = self.ends(all_vertices);
        layout.cells_along(Segment::new(v1, v2), box_cells.min.column)
    }

    /// Whether `cell` is the highest in its column that lists it.
    pub fn is_highest_in(
        &self,
        cell: CellCoord,
        layout: &GridLayout,
        all_vertices: &[Point],
    ) -> bool {
        let box_cells = layout.cells_over(self.bounds.to_f64()).in_column(cell.column);
        self.listing_cells(box_cells, layout, all_vertices).max == cell
    }

    /// How many cells list it.
    #[inline]
    pub fn cell_count(&self, layout: &GridLayout, all_vertices: &[Point]) -> usize {
        match self.part_count {
            1 => self.visit_cells(layout, all_vertices, |_| {}),
            _ => layout.cells_over(self.bounds.to_f64()).count(),
        }
    }

    /// Calls `visit` with the index of each cell that lists it, and returns how many there are.
    #[inline]
    pub fn visit_cells(
        &self,
        layout: &GridLayout,
        all_vertices: &[Point],
        mut visit: impl FnMut(usize),
    ) -> usize {
        let (box_cells, mut count) = (layout.cells_over(self.bounds.to_f64()), 0);
        for column in box_cells.columns() {
            let cells = self.listing_cells(box_cells.in_column(column), layout, all_vertices);
            (layout.index_of(cells.min)..layout.index_of(cells.max) + 1).for_each(&mut visit);
            count += cells.count();
        }
        count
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

    /// Its own stretch of `all_vertices`, the grid's list of vertices.
    #[inline]
    fn vertices<'a>(&self, all_vertices: &'a [Point]) -> &'a [Point] {
        &all_vertices[self.first_vertex as usize..][..=self.part_count.into()]
    }

    /// Its first vertex and its last.
    #[inline]
    pub fn ends(&self, all_vertices: &[Point]) -> [Point; 2] {
        [0, self.part_count.into()].map(|index| self.vertices(all_vertices)[index])
    }

    /// Each of its parts, and where that lies.
    #[inline]
    pub fn segments(&self, all_vertices: &[Point]) -> impl Iterator<Item = (PartIndex, Segment)> {
        let first = self.first_part as usize;
        let parts = (first..first + usize::from(self.part_count)).map(PartIndex);
        parts.zip(self.vertices(all_vertices).windows(2).map(|ends| Segment::new(ends[0], ends[1])))
    }

    /// This run's share of the winding, at `x`, of the edges that the cell does not list.
    ///
    /// The shares of a shape's runs in a cell add up to the winding of all its other edges.
    #[inline]
    pub fn unlisted_winding(&self, all_vertices: &[Point], x: f64) -> i64 {
        let Bounds { min, max } = self.bounds.to_f64();
        // Tell an end's side from the run's box where possible, which saves fetching the vertex.
        let is_left = |end: usize| {
            is_left_of_scanline(max.x, x)
                || is_left_of_scanline(min.x, x)
                    && is_left_of_scanline(self.ends(all_vertices)[end].x, x)
        };
        let counts = |end: usize| i64::from(self.ends_below[end] && is_left(end));
        i64::from(self.base_winding) + self.direction() * (counts(1) - counts(0))
    }
}
