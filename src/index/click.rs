//! The query behind a pick: which shape covers P, and which outlines are in reach of it.

use smallvec::SmallVec;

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

/// The result of a search for a click: the cover if there is one, or else the one shape in reach if
/// nothing could cover it.
#[derive(Clone, Copy)]
pub(crate) enum Found {
    /// The *cover*, which is the topmost shape with P inside, if there is one.
    Cover(Option<usize>),
    /// Just this shape is in reach and nothing could cover it, so no candidate was offered.
    OnlyOutline(usize),
}

/// A callback for each part that a search looks at. It is given the shape's position, and the part.
pub(super) trait PartObserver: FnMut(usize, PartIndex) {}

impl<F: FnMut(usize, PartIndex)> PartObserver for F {}

/// Room for the positions of the shapes that are tested together, with no allocation.
type Batch = SmallVec<[usize; 128]>;

impl Click {
    /// The box that anything within reach must overlap.
    #[inline]
    pub(super) fn window(self) -> Bounds {
        Bounds::in_reach(self.p, self.radius)
    }
}

impl<S: Indexed> IndexedShapes<S> {
    /// Finds the cover, and offers each outline that is in reach and is not beneath it.
    #[inline]
    pub fn find_candidates(&self, click: Click, mut offer: impl FnMut(OutlineCandidate)) -> Found {
        let ignore = &mut |_, _| {};
        if let Some(grid) = &self.grid
            && let Ok(found) = grid.find_candidates(&self.shapes, click, ignore, &mut offer)
        {
            return found;
        }
        Found::Cover(self.find_candidates_in_bvh(click, ignore, &mut offer))
    }

    /// [`Self::find_candidates`] by the BVHs, which serve any scene and any radius. Returns the cover.
    pub(super) fn find_candidates_in_bvh(
        &self,
        click: Click,
        observe: &mut impl PartObserver,
        offer: &mut impl FnMut(OutlineCandidate),
    ) -> Option<usize> {
        let cover = self.find_cover(click.p, observe);
        let window = click.window();
        self.bvh().search(window, |position| {
            if Some(position) < cover {
                return;
            }
            let shape = &self.shapes[position];
            let nearest =
                shape.index().nearest_part_in(window, click.p, |part| observe(position, part));
            if let Some((part, distance)) = nearest
                && distance.is_within(click.radius)
            {
                let is_stroke = shape.index().graph().is_stroke(part, shape.fill());
                let part = PartInReach { distance, is_stroke };
                offer(OutlineCandidate {
                    shape: position,
                    is_cover: Some(position) == cover,
                    part,
                });
            }
        });
        cover
    }

    /// The topmost shape that has `p` strictly inside.
    ///
    /// The BVH gives shapes in no order. They are sorted a batch at a time, to avoid allocating.
    fn find_cover(&self, p: Point, observe: &mut impl PartObserver) -> Option<usize> {
        let mut cover = None;
        let mut test_topmost_first = |batch: &mut Batch| {
            batch.sort_unstable();
            for position in batch.drain(..).rev() {
                if Some(position) < cover {
                    break;
                }
                let shape = &self.shapes[position];
                if shape.index().contains(p, shape.fill(), |part| observe(position, part)) {
                    cover = Some(position);
                }
            }
        };
        let mut batch = Batch::new();
        self.bvh().search(Bounds::between(p, p), |position| {
            batch.push(position);
            if batch.len() == batch.inline_size() {
                test_topmost_first(&mut batch);
            }
        });
        test_topmost_first(&mut batch);
        cover
    }
}
