//! The query behind a pick: which shape covers P, and which outlines are in reach of it.

use smallvec::SmallVec;

use super::bounds_f32::BoundsF32;
use super::{Indexed, IndexedShapes};
use crate::geometry::{Bounds, Distance, Point};
use crate::graph::PartIndex;

/// A finite point, and how near to an outline it must be to hit it.
#[derive(Clone, Copy)]
pub(crate) struct Click {
    pub p: Point,
    pub radius: f64,
}

/// A shape that a click could hit on its outline.
pub(crate) struct OutlineCandidate {
    /// The shape's position in the stack.
    pub shape: usize,
    /// Whether it is also the topmost shape that has P inside.
    pub is_cover: bool,
    pub part: PartInReach,
}

/// What a pick needs to know of a shape's nearest part, which is within the radius.
#[derive(Clone, Copy)]
pub(crate) struct PartInReach {
    pub distance: Distance,
    /// Whether the part is a mere line or dot, which bounds no inside.
    pub is_stroke: bool,
}

/// What a search for a click found.
#[derive(Clone, Copy)]
pub(crate) enum Found {
    /// The *cover*, which is the topmost shape with P inside, if there is one.
    Cover(Option<usize>),
    /// Just this shape is in reach and nothing could cover it, so no candidate was offered.
    OnlyOutline(usize),
}

/// A callback for each part that a search looks at. It is given the shape's position, and the part.
pub(crate) trait PartObserver: FnMut(usize, PartIndex) {}

impl<F: FnMut(usize, PartIndex)> PartObserver for F {}

/// Room for the positions of the shapes that are tested together, with no allocation.
type Batch = SmallVec<[u32; 128]>;

impl Click {
    /// The box that anything within reach must overlap.
    #[inline]
    pub fn window(self) -> Bounds {
        Bounds::in_reach(self.p, self.radius)
    }
}

impl<S: Indexed> IndexedShapes<S> {
    /// Finds the cover, and offers each outline that is in reach and is not beneath it.
    #[inline]
    pub fn find_candidates(&self, click: Click, mut offer: impl FnMut(OutlineCandidate)) -> Found {
        let ignore = &mut |_, _| {};
        // The grid knows each shape by the number of its id.
        let position = |number: usize| self.position_of_found(number as u32);
        let offer_from_grid = &mut |candidate: OutlineCandidate| {
            offer(OutlineCandidate { shape: position(candidate.shape), ..candidate });
        };
        match self.grid.as_ref().map(|grid| grid.find_candidates(click, ignore, offer_from_grid)) {
            Some(Ok(Found::Cover(cover))) => Found::Cover(cover.map(position)),
            Some(Ok(Found::OnlyOutline(number))) => Found::OnlyOutline(position(number)),
            Some(Err(_)) | None => {
                Found::Cover(self.find_candidates_in_trees(click, ignore, &mut offer))
            }
        }
    }

    /// [`Self::find_candidates`] by the trees, which serve any scene and any radius. Returns the cover.
    ///
    /// The R-tree gives shapes in no order. They are sorted a batch at a time, to avoid allocating.
    #[inline]
    pub(super) fn find_candidates_in_trees(
        &self,
        click: Click,
        observe: &mut impl PartObserver,
        offer: &mut impl FnMut(OutlineCandidate),
    ) -> Option<usize> {
        let window = BoundsF32::query(click.window());
        let (mut batch, mut is_only_batch, mut cover) = (Batch::new(), true, None);
        let mut has_loops = false;
        self.tree.search(window, |number| {
            if batch.len() == batch.inline_size() {
                cover = self.cover_among(&mut batch, cover, click.p, observe);
                batch.clear();
                is_only_batch = false;
            }
            let position = self.position_of_found(number);
            batch.push(position as u32);
            // Asking now also fetches the shape from memory, while the search goes on.
            has_loops |= self.shapes[position].index().graph().has_loops();
        });
        if has_loops {
            cover = self.cover_among(&mut batch, cover, click.p, observe);
        }

        let mut offer_outline = |position: usize| {
            if Some(position) >= cover
                && let Some(part) = self.part_in_reach(position, click, observe)
            {
                offer(OutlineCandidate {
                    shape: position,
                    is_cover: Some(position) == cover,
                    part,
                });
            }
        };
        if is_only_batch {
            batch.iter().for_each(|&position| offer_outline(position as usize));
        } else {
            self.tree.search(window, |number| offer_outline(self.position_of_found(number)));
        }
        cover
    }

    /// The topmost shape that has `p` strictly inside, out of `batch` and the `cover` so far.
    #[inline]
    fn cover_among(
        &self,
        batch: &mut [u32],
        cover: Option<usize>,
        p: Point,
        observe: &mut impl PartObserver,
    ) -> Option<usize> {
        batch.sort_unstable();
        let topmost_first = batch.iter().rev().map(|&position| position as usize);
        let mut above_cover = topmost_first.take_while(|&position| Some(position) > cover);
        above_cover.find(|&position| self.has_inside(position, p, observe)).or(cover)
    }

    /// Whether the shape at `position` has `p` strictly inside.
    #[inline]
    pub fn has_inside(&self, position: usize, p: Point, observe: &mut impl PartObserver) -> bool {
        let shape = &self.shapes[position];
        shape.index().contains(p, shape.fill(), |part| observe(position, part))
    }

    /// The nearest part of the shape at `position`, if it is within the radius.
    #[inline]
    pub fn part_in_reach(
        &self,
        position: usize,
        click: Click,
        observe: &mut impl PartObserver,
    ) -> Option<PartInReach> {
        let shape = &self.shapes[position];
        let (part, distance) =
            shape.index().nearest_part_in_reach(click, |part| observe(position, part))?;
        let graph = shape.index().graph();
        Some(PartInReach { distance, is_stroke: graph.is_stroke(graph.part(part), shape.fill()) })
    }
}
