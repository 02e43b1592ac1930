//! The queries behind a selection: which shapes come near a region, and where one meets or enters it.

use super::bounds_f32::BoundsF32;
use super::{Indexed, IndexedGraph, IndexedShapes};
use crate::geometry::{Bounds, Distance, Point, Reach, Segment};
use crate::graph::{Fill, Part, PartIndex};

/// A region as the index sees it: an outline with a fill rule and a width, like any shape.
pub(crate) struct RegionQuery<'a> {
    outline: &'a IndexedGraph,
    fill: Fill,
    width: f64,
    /// The region itself, if it is a box. Four comparisons then place most shapes.
    rectangle: Option<Bounds>,
}

/// One side of a region's outline. A sweep has no inside, but a box that is wholly on its ink is taken as if it had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Inside,
    Outside,
}

impl<'a> RegionQuery<'a> {
    /// The query for the region that `shape` outlines, which may be known to be a `rectangle`.
    pub fn new(shape: &'a impl Indexed, rectangle: Option<Bounds>) -> Self {
        Self { outline: shape.index(), fill: shape.fill(), width: shape.width(), rectangle }
    }

    /// The side that `p` is on. A point of the outline itself is outside.
    #[inline]
    pub fn side_of(&self, p: Point) -> Side {
        if self.outline.contains(p, self.fill, |_| {}) { Side::Inside } else { Side::Outside }
    }

    /// The side that all of `bounds` is on, unless the rim of the region may pass through it.
    #[inline]
    fn side_of_box(&self, bounds: Bounds) -> Option<Side> {
        if let Some(Bounds { min, max }) = self.rectangle {
            let is_inside = (min.x < bounds.min.x)
                & (min.y < bounds.min.y)
                & (bounds.max.x < max.x)
                & (bounds.max.y < max.y);
            return match is_inside {
                true => Some(Side::Inside),
                false => (!bounds.overlaps(Bounds { min, max })).then_some(Side::Outside),
            };
        }
        if self.width > 0.0 {
            return self.side_of_ink(bounds);
        }
        let is_cut =
            self.outline.any_part_in(bounds, |_| true, |segment| segment.touches_box(bounds));
        (!is_cut).then(|| self.side_of(bounds.min))
    }

    /// [`Self::side_of_box`] for a sweep. A box that is wholly on its ink counts as inside.
    #[inline]
    fn side_of_ink(&self, bounds: Bounds) -> Option<Side> {
        let ink = Reach::of_ink(self.width);
        // Stand a circle in for the box, so that one distance from its centre settles most cases.
        let (centre, radius) = bounds.enclosing_circle();
        let covered_within = (self.width / 2.0 - radius).next_down();
        let padded = bounds.padded(ink);
        let mut side = Some(Side::Outside);
        self.outline.any_part_in(
            padded,
            |_| true,
            |segment| {
                let distance = Distance::new(segment, centre);
                if distance.is_within(covered_within) {
                    side = Some(Side::Inside);
                    return true;
                }
                if distance.is_in_reach(Reach::of_click(self.width, radius))
                    && segment.touches_box(padded)
                {
                    side = None;
                }
                // Stop at the first part that cuts a box that is too large for any part to cover.
                side.is_none() && covered_within < 0.0
            },
        );
        side
    }

    /// Whether `shape` meets the region, or has a vertex on this `side` of it. For a sweep, that must be the inside.
    pub fn is_met_or_entered_by(&self, shape: &impl Indexed, side: Side) -> bool {
        let (index, ink) = (shape.index(), Reach::of_ink(shape.width()));
        let mut is_found = false;
        index.bvh.walk(Bounds::EVERYWHERE, |node| {
            if is_found {
                return false;
            }
            if let Some(of_node) = self.side_of_box(node.bounds.padded(ink)) {
                is_found = of_node == side;
                return false;
            }
            if node.is_leaf {
                is_found = index.bvh.items(node.slots).any(|item| {
                    let segment = index.graph.segment_at(PartIndex(item));
                    match self.side_of_box(segment.bounds().padded(ink)) {
                        Some(of_part) => of_part == side,
                        // Test only one end of a part that meets no edge of the region, since both are on one side.
                        None => {
                            self.meets(segment, shape.width()) || self.side_of(segment.v1) == side
                        }
                    }
                });
            }
            true
        });
        is_found
    }

    /// Whether `segment`, with ink of this `width`, meets any part of the region.
    pub fn meets(&self, segment: Segment, width: f64) -> bool {
        self.any_meeting(segment, width, |_| true)
    }

    /// Whether `segment`, with ink of this `width`, meets a part of the region that passes `test`.
    pub fn any_meeting(
        &self,
        segment: Segment,
        width: f64,
        mut test: impl FnMut(Segment) -> bool,
    ) -> bool {
        let reach = Reach::between_inks(width, self.width);
        let window = segment.bounds().padded(reach);
        // Pass over small nodes that the edge does not come near, since a long slanting edge's box is mostly empty.
        let is_near = |node: Bounds| {
            node.longer_side() > window.longer_side() || segment.touches_box(node.padded(reach))
        };
        self.outline
            .any_part_in(window, is_near, |other| segment.meets(other, reach) && test(other))
    }

    /// Calls `visit` with each part of `shape` that may meet the region, and where that part lies.
    pub fn visit_parts_near_outline(
        &self,
        shape: &impl Indexed,
        mut visit: impl FnMut(Part, Segment),
    ) {
        let (index, ink) = (shape.index(), Reach::of_ink(shape.width()));
        index.bvh.walk(Bounds::EVERYWHERE, |node| {
            let is_near = match self.side_of_box(node.bounds.padded(ink)) {
                None => true,
                // Keep what is on the ink of a sweep, since that meets it.
                Some(Side::Inside) => self.width > 0.0,
                Some(Side::Outside) => false,
            };
            if is_near && node.is_leaf {
                for part in index.bvh.items(node.slots).map(PartIndex) {
                    visit(index.graph.part(part), index.graph.segment_at(part));
                }
            }
            is_near
        });
    }
}

impl IndexedGraph {
    /// Whether any part whose box overlaps `window` passes `test`. It stops at the first that does.
    ///
    /// It looks only in the nodes whose boxes pass `is_near`.
    #[inline]
    fn any_part_in(
        &self,
        window: Bounds,
        is_near: impl Fn(Bounds) -> bool,
        mut test: impl FnMut(Segment) -> bool,
    ) -> bool {
        let mut is_found = false;
        self.bvh.walk(window, |node| {
            if is_found || !is_near(node.bounds) {
                return false;
            }
            if node.is_leaf {
                is_found = self.bvh.items(node.slots).map(PartIndex).any(|part| {
                    let segment = self.graph.segment_at(part);
                    segment.bounds().overlaps(window) && test(segment)
                });
            }
            !is_found
        });
        is_found
    }
}

impl<S: Indexed> IndexedShapes<S> {
    /// The positions of the shapes that meet `region` or have a vertex inside it, bottom first.
    pub fn touching(&self, region: &RegionQuery<'_>) -> Vec<usize> {
        self.select(region, |shape| region.is_met_or_entered_by(shape, Side::Inside))
    }

    /// The positions of the shapes that do not meet `region` and have no vertex outside it, bottom first.
    pub fn within(&self, region: &RegionQuery<'_>) -> Vec<usize> {
        self.select(region, |shape| !region.is_met_or_entered_by(shape, Side::Outside))
    }

    /// The shapes whose boxes are inside `region`, and those by its outline that pass `is_taken`.
    ///
    /// A shape with no vertices is in no tree, and so is never taken.
    fn select(&self, region: &RegionQuery<'_>, is_taken: impl Fn(&S) -> bool) -> Vec<usize> {
        let window = region.outline.bvh.bounds().to_f64().padded(Reach::of_ink(region.width));
        let mut positions = Vec::new();
        self.tree.walk(BoundsF32::query(window), |bounds, number| {
            let side = region.side_of_box(bounds.to_f64());
            if side == Some(Side::Outside) {
                return false;
            }
            if let Some(position) = number.map(|number| self.position_of_found(number))
                && (side == Some(Side::Inside) || is_taken(&self.shapes[position]))
            {
                positions.push(position);
            }
            true
        });
        positions.sort_unstable();
        positions
    }
}
