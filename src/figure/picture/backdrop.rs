//! The slow part of the picture, which is kept until the scene or the view changes.
//!
//! Fills are the engine's own spans, a column of pixels at a time.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::close_up::close_up_strips;
use super::raster::{Raster, SPECK_PX};
use super::stroke::parts_in_view;
use crate::figure::Viewport;
use crate::geometry::{Bounds, Point};
use crate::pick::inside_stretches;
use crate::progress;
use crate::scene::{Scene, Shape};

/// The most edges in view that are drawn as lines. More are drawn as pixels.
const MAX_STROKED: usize = 4000;

/// How many times over the ink of edges may cover the view, and still be drawn edge by edge.
const MAX_INK_LAYERS: f64 = 8.0;

/// In a scene of more shapes than this, specks may be twice as large until the view is still.
const MAX_SHAPES_ON_THE_MOVE: usize = 50_000;

/// The most strips of fill that are drawn one by one. More are drawn as pixels.
const MAX_STRIPS: usize = 250_000;
/// The most strips that are kept beside a raster, to colour whichever shape is picked.
const MAX_KEPT_STRIPS: usize = 1_000_000;

/// The shapes in one view and their fills, which stay the same as P moves.
#[derive(Default)]
pub(crate) struct Backdrop {
    /// The shapes in view, bottom first. A raster leaves out those that are mere specks.
    pub(super) shapes: Vec<usize>,
    /// The upright strips that fill each shape, by its position.
    fills: HashMap<usize, Arc<[Bounds]>>,
    /// All the fills and edges, if there are too many to draw one by one.
    pub(super) raster: Option<Arc<Raster>>,
    /// Whether the fills were put off, to be worked out later.
    pub is_unfinished: bool,
}

/// Whether to work out the fills.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FillPolicy {
    No,
    /// Only if that is quick, since the view or the scene is still on the move.
    IfQuick,
    Yes,
}

impl Backdrop {
    /// Works out the backdrop of `scene` in `viewport`, with fills in strips `column_px` wide.
    pub fn new(
        scene: &Scene,
        viewport: &Viewport,
        column_px: f64,
        fill_policy: FillPolicy,
    ) -> Self {
        progress::finish(Self::with_pauses(scene, viewport, column_px, fill_policy))
    }

    /// As [`Self::new`], with a pause after each column and each shape.
    pub async fn with_pauses(
        scene: &Scene,
        viewport: &Viewport,
        column_px: f64,
        fill_policy: FillPolicy,
    ) -> Self {
        let world = viewport.world().grown(10.0 * viewport.units_per_px());
        let is_crowded = |region| scene.index().has_more_parts_than(MAX_STROKED, world, region);
        let has_many_edges = is_crowded(world);
        let has_many_strips = !has_many_edges
            && fill_policy != FillPolicy::No
            && estimated_strips(scene, viewport, column_px) > MAX_STRIPS;
        let has_deep_ink = !has_many_edges && ink_layers(scene, viewport) > MAX_INK_LAYERS;
        let mut raster =
            (has_many_edges || has_many_strips || has_deep_ink).then(|| Raster::new(viewport));
        // Count the edges in the view's whole columns, since a span depends on those above and below the view too.
        let columns = Bounds::scanline(world.min.x).union(Bounds::scanline(world.max.x));
        let is_unfinished =
            fill_policy == FillPolicy::IfQuick && (has_many_strips || is_crowded(columns));

        let is_hurried = is_unfinished && scene.shapes().len() > MAX_SHAPES_ON_THE_MOVE;
        let speck_px = match raster {
            None => 0.0,
            Some(_) if is_hurried => 2.0 * SPECK_PX,
            Some(_) => SPECK_PX,
        };
        let (shapes, specks) =
            scene.index().shapes_and_specks_in(world, speck_px * viewport.units_per_px());
        let column_px = if raster.is_some() { 1.0 } else { column_px };

        let mut fills = KeptFills::default();
        for &index in &shapes {
            let shape = &scene.shapes()[index];
            if fill_policy != FillPolicy::No
                && !is_unfinished
                && shape.graph().can_have_inside(shape.fill())
            {
                let strips = fill_strips(shape, viewport, column_px).await;
                if let Some(raster) = &mut raster {
                    for &strip in &strips {
                        raster.fill(strip);
                    }
                }
                fills.push(index, strips);
            }
            if let Some(raster) = &mut raster {
                raster.outline(shape);
            }
            progress::pause().await;
        }
        if let Some(raster) = &mut raster {
            for speck in specks {
                raster.blot(speck);
            }
        }
        Self {
            shapes,
            fills: fills.by_shape.into_iter().collect(),
            raster: raster.map(Arc::new),
            is_unfinished,
        }
    }

    /// The backdrop of a small `viewport` with few edges in it, which is quick enough to make in every frame.
    ///
    /// It asks only about the stretches between the edges in view, however many more the scanline crosses.
    pub(super) fn close_up(scene: &Scene, viewport: &Viewport, has_fills: bool) -> Self {
        let shapes = scene.index().positions_in(viewport.world());
        let is_filled = |&&position: &&usize| {
            let shape = &scene.shapes()[position];
            has_fills && shape.graph().can_have_inside(shape.fill())
        };
        let fills = shapes
            .iter()
            .filter(is_filled)
            .map(|&position| (position, close_up_strips(scene, position, viewport).into()));
        Self { fills: fills.collect(), shapes, ..Self::default() }
    }

    /// The strips that fill the shape at this position. There are none if they were not worked out.
    pub(super) fn fill_of(&self, shape: usize) -> Arc<[Bounds]> {
        self.fills.get(&shape).cloned().unwrap_or_default()
    }
}

/// The fills of the topmost shapes, as many as fit in [`MAX_KEPT_STRIPS`]. Clicks mostly pick those.
#[derive(Default)]
struct KeptFills {
    /// Each shape's position and strips, bottom first.
    by_shape: VecDeque<(usize, Arc<[Bounds]>)>,
    strips: usize,
}

impl KeptFills {
    /// Keeps the fill of a shape that is above all the others, and drops the lowest if need be.
    fn push(&mut self, shape: usize, strips: Vec<Bounds>) {
        self.strips += strips.len();
        while self.strips > MAX_KEPT_STRIPS
            && let Some((_, lowest)) = self.by_shape.pop_front()
        {
            self.strips -= lowest.len();
        }
        self.by_shape.push_back((shape, strips.into()));
    }
}

/// About how many times over the edges' ink would cover `viewport`. Few edges must be in view.
fn ink_layers(scene: &Scene, viewport: &Viewport) -> f64 {
    let (size, px_per_unit) = (viewport.size_px, viewport.units_per_px().recip());
    let mut layers = 0.0;
    for (_, shape) in scene.shapes_in(viewport.world()) {
        let width_px = shape.width() * px_per_unit;
        for part in parts_in_view(viewport, shape) {
            let length_px = (shape.graph().segment(part).length() * px_per_unit).min(size.length());
            layers += (width_px * (length_px + width_px) / (size.x * size.y)).min(1.0);
        }
    }
    layers
}

/// About how many strips the fills in `viewport` would take, erring high. Few edges must be in view.
fn estimated_strips(scene: &Scene, viewport: &Viewport, column_px: f64) -> usize {
    let world = viewport.world();
    let width_in_view = |bounds: Bounds| world.clamp(bounds.max).x - world.clamp(bounds.min).x;
    let mut width = 0.0;
    for (_, shape) in scene.shapes_in(world) {
        if shape.graph().can_have_inside(shape.fill()) {
            // Estimate the shape's strips: in each column, one as tall as the view, and one more for each two edges.
            let edges =
                shape.index().parts_in(world).into_iter().map(|part| shape.graph().segment(part));
            width += shape.index().bounds().map_or(0.0, width_in_view);
            width += edges.map(|edge| width_in_view(edge.bounds())).sum::<f64>() / 2.0;
        }
    }
    (width / viewport.units_per_px() / column_px) as usize
}

/// The inside of `shape` as upright strips on the screen, from the engine's spans in each column.
pub(super) async fn fill_strips(shape: &Shape, viewport: &Viewport, column_px: f64) -> Vec<Bounds> {
    let screen = viewport.screen();
    let Some(Bounds { min, max }) = shape.index().bounds() else { return Vec::new() };
    let [left, right] =
        [min, max].map(|corner| screen.clamp(viewport.screen_from_world(corner)).x / column_px);

    let mut strips: Vec<Bounds> = Vec::new();
    for column in left.floor() as u32..right.ceil() as u32 {
        // Stop early once the work is cancelled, since nobody will look at the backdrop.
        if progress::check().is_err() {
            break;
        }
        progress::pause().await;
        let left = f64::from(column) * column_px;
        let x = viewport.world_from_screen(Point::new(left + column_px / 2.0, 0.0)).x;
        for (low, high) in inside_stretches(shape, x) {
            let [from, to] = [low, high].map(|y| viewport.screen_from_world(Point::new(x, y)).y);
            let corner = |x, y| screen.clamp(Point::new(x, y));
            let strip = Bounds::new(corner(left, from), corner(left + column_px, to));
            // Merge this strip into the last if the gap between them is too thin to see.
            if let Some(last) = strips.last_mut()
                && last.min.x == strip.min.x
                && last.grown(0.5).overlaps(strip)
            {
                *last = last.union(strip);
            } else if strip.size().y > 0.0 {
                strips.push(strip);
            }
        }
    }
    strips
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Vector;
    use crate::scene::test_shapes::square;

    #[test]
    fn a_pile_of_broad_strokes_is_drawn_as_pixels_and_the_same_in_thin_ink_is_not() {
        let is_raster = |width: f64| {
            let stroke = |y: u8| {
                let vertices = (0..20).map(|x| (f64::from(5 * x), f64::from(y) / 2.0));
                Shape::path(&y.to_string(), vertices).unwrap().with_width(width).unwrap()
            };
            let scene = Scene::new((0..150).map(stroke)).unwrap();
            let viewport = Viewport::fitting(scene.bounds(), Vector::new(600.0, 600.0), false);
            Backdrop::new(&scene, &viewport, 1.0, FillPolicy::Yes).raster.is_some()
        };
        assert_eq!([1.0, 30.0].map(is_raster), [false, true]);
    }

    #[test]
    fn a_pile_of_fills_is_drawn_as_pixels_and_only_the_topmost_are_kept() {
        let backdrop = |count: usize, fill_policy| {
            let scene =
                Scene::new((0..count).map(|number| square(&number.to_string(), 0.0))).unwrap();
            let viewport = Viewport::fitting(scene.bounds(), Vector::new(600.0, 600.0), false);
            Backdrop::new(&scene, &viewport, 1.0, fill_policy)
        };
        let (few, pile) = (backdrop(9, FillPolicy::IfQuick), backdrop(900, FillPolicy::IfQuick));
        assert!(few.raster.is_none() && !few.fill_of(0).is_empty());
        assert!(pile.raster.is_some() && pile.is_unfinished && pile.fills.is_empty());

        let mut fills = KeptFills::default();
        for shape in 0..5 {
            fills.push(shape, vec![Bounds::EVERYWHERE; MAX_KEPT_STRIPS / 2]);
        }
        assert_eq!(fills.by_shape.iter().map(|(shape, _)| *shape).collect::<Vec<_>>(), [3, 4]);
    }
}
