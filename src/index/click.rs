//! The query behind a pick: which shape covers P, and which outlines are in reach of it.

use smallvec::SmallVec;

use super::bounds_f32::BoundsF32;
use super::rtree::RTree;
use super::{Indexed, IndexedShapes};
use crate::geometry::{Bounds, Distance, Point, Reach};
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
    /// Whether it is also the topmost shape that has P inside or on its ink.
    pub is_cover: bool,
    pub part: PartInReach,
}

/// What a pick needs to know of a shape's nearest part, which is in reach.
#[derive(Clone, Copy)]
pub(crate) struct PartInReach {
    /// The distance to its centre line.
    pub distance: Distance,
    /// The width of its shape.
    pub width: f64,
    /// Whether the part is a mere line or dot, which bounds no inside.
    pub is_stroke: bool,
}

/// What a search for a click found.
#[derive(Clone, Copy)]
pub(crate) enum Found {
    /// The *cover*, which is the topmost shape with P inside or on its ink, if there is one.
    Cover(Option<usize>),
    /// Just this shape is in reach and nothing could cover it, so no candidate was offered.
    OnlyOutline(usize),
}

/// A callback for each part that a search looks at. It is given the shape's position, and the part.
pub(crate) trait PartObserver: FnMut(usize, PartIndex) {}

impl<F: FnMut(usize, PartIndex)> PartObserver for F {}

/// Room for the positions of the shapes that are tested together, with no allocation.
type Batch = SmallVec<[u32; 128]>;

/// Room for the thick shapes that are in reach of a click, by position.
type ThickShapes = SmallVec<[(usize, PartInReach); 8]>;

impl PartInReach {
    /// Whether P is on its ink.
    #[inline]
    pub fn is_on_ink(&self) -> bool {
        self.distance.is_on_ink(self.width)
    }
}

impl Click {
    /// The box that the ink or the edges of anything in reach must overlap.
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
        self.find_candidates_by_grid(click, ignore, &mut offer).unwrap_or_else(|| {
            Found::Cover(self.find_candidates_in_trees(click, |_| true, ignore, &mut offer))
        })
    }

    /// As [`Self::find_candidates`], as if the stack had only the shapes whose positions pass `is_wanted`.
    ///
    /// It returns the cover. The grid is no help, since a cell forgets what its covering shape hides.
    pub fn find_wanted_candidates(
        &self,
        click: Click,
        is_wanted: impl FnMut(usize) -> bool,
        mut offer: impl FnMut(OutlineCandidate),
    ) -> Option<usize> {
        self.find_candidates_in_trees(click, is_wanted, &mut |_, _| {}, &mut offer)
    }

    /// [`Self::find_candidates`] by the grid, and by the tree of the thick shapes that it leaves out.
    ///
    /// It is `None`, and has offered nothing, if there is no grid or the grid declines.
    #[inline]
    pub(super) fn find_candidates_by_grid(
        &self,
        click: Click,
        observe: &mut impl PartObserver,
        offer: &mut impl FnMut(OutlineCandidate),
    ) -> Option<Found> {
        let grid = self.grid.as_ref()?;
        let (mut thick, mut thick_cover) = (ThickShapes::new(), None);
        if let Some(tree) = &self.thick {
            thick_cover = self.gather_thick_shapes(tree, click, &mut thick, observe);
        }

        // Turn the positions that the shapes had into those that they have. A removed shape has none.
        let position = |shape: usize| self.position_of_found(grid.numbers()[shape]);
        let observe_in_grid = &mut |shape: usize, part| {
            if let Some(position) = self.ids.position_of_number(grid.numbers()[shape]) {
                observe(position, part);
            }
        };
        let offer_from_grid = &mut |candidate: OutlineCandidate| {
            let shape = position(candidate.shape);
            if Some(shape) > thick_cover {
                offer(OutlineCandidate { shape, ..candidate });
            }
        };
        let has_challengers = thick_cover.is_some() || !thick.is_empty();
        let cover = match grid
            .find_candidates(click, has_challengers, observe_in_grid, offer_from_grid)
            .ok()?
        {
            Found::OnlyOutline(shape) => return Some(Found::OnlyOutline(position(shape))),
            Found::Cover(cover) => cover.map(position).max(thick_cover),
        };
        for &(shape, part) in thick.iter().filter(|&&(shape, _)| Some(shape) >= cover) {
            offer(OutlineCandidate { shape, is_cover: Some(shape) == cover, part });
        }
        Some(Found::Cover(cover))
    }

    /// Lists the shapes of `tree` that are in reach, and returns the topmost of them all to cover P.
    fn gather_thick_shapes(
        &self,
        tree: &RTree,
        click: Click,
        in_reach: &mut ThickShapes,
        observe: &mut impl PartObserver,
    ) -> Option<usize> {
        let mut cover = None;
        tree.search(BoundsF32::query(click.window()), |number| {
            let position = self.position_of_found(number);
            if Some(position) < cover {
                return;
            }
            let part = self.part_in_reach(position, click, observe);
            if part.is_some_and(|part| part.is_on_ink())
                || self.has_inside(position, click.p, observe)
            {
                cover = Some(position);
            }
            in_reach.extend(part.map(|part| (position, part)));
        });
        cover
    }

    /// [`Self::find_candidates`] by the trees, which serve any scene and any radius. Returns the cover.
    ///
    /// The R-tree gives shapes in no order. They are sorted a batch at a time, to avoid allocating.
    #[inline]
    pub(super) fn find_candidates_in_trees(
        &self,
        click: Click,
        mut is_wanted: impl FnMut(usize) -> bool,
        observe: &mut impl PartObserver,
        offer: &mut impl FnMut(OutlineCandidate),
    ) -> Option<usize> {
        let window = BoundsF32::query(click.window());
        let (mut batch, mut is_only_batch, mut cover) = (Batch::new(), true, None);
        let mut may_be_covered = false;
        self.tree.search(window, |number| {
            let position = self.position_of_found(number);
            if !is_wanted(position) {
                return;
            }
            if batch.len() == batch.inline_size() {
                cover = self.cover_among(&mut batch, cover, click.p, observe);
                batch.clear();
                is_only_batch = false;
            }
            batch.push(position as u32);
            // Ask now whether the shape can cover others, which also fetches it from memory while the search goes on.
            let shape = &self.shapes[position];
            may_be_covered |= shape.index().graph().has_loops() | shape.is_thick();
        });
        if may_be_covered {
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
            self.tree.search(window, |number| {
                let position = self.position_of_found(number);
                if is_wanted(position) {
                    offer_outline(position);
                }
            });
        }
        cover
    }

    /// The topmost shape that has `p` strictly inside or on its ink, out of `batch` and the `cover` so far.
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
        let covers = |&position: &usize| {
            self.has_inside(position, p, observe) || self.has_on_ink(position, p, observe)
        };
        above_cover.find(covers).or(cover)
    }

    /// Whether the shape at `position` has `p` on its ink.
    #[inline]
    fn has_on_ink(&self, position: usize, p: Point, observe: &mut impl PartObserver) -> bool {
        self.shapes[position].is_thick()
            && self.part_in_reach(position, Click { p, radius: 0.0 }, observe).is_some()
    }

    /// Whether the shape at `position` has `p` strictly inside.
    #[inline]
    pub fn has_inside(&self, position: usize, p: Point, observe: &mut impl PartObserver) -> bool {
        let shape = &self.shapes[position];
        shape.index().contains(p, shape.fill(), |part| observe(position, part))
    }

    /// The nearest part of the shape at `position`, if it is in reach.
    #[inline]
    pub fn part_in_reach(
        &self,
        position: usize,
        click: Click,
        observe: &mut impl PartObserver,
    ) -> Option<PartInReach> {
        let shape = &self.shapes[position];
        let (width, observe) = (shape.width(), |part| observe(position, part));
        let reach = Reach::of_click(width, click.radius);
        let (part, distance) = shape.index().nearest_part_in_reach(click.p, reach, observe)?;
        let graph = shape.index().graph();
        Some(PartInReach {
            distance,
            width,
            is_stroke: graph.is_stroke(graph.part(part), shape.fill()),
        })
    }
}
