//! One selection in a whole scene, with the working that best shows how it came about.

use super::{Reason, select};
use crate::geometry::{Bounds, Point};
use crate::scene::{Region, Scene, SelectRule};

/// The most shapes whose reasons are shown at once. More could not be told apart.
const MAX_EXPLAINED: usize = 60;
/// The most meetings of one shape with the region that a list looks at, to report one of them.
const MAX_LISTED_MEETINGS: usize = 8;

/// A selection with its working, which the picture, the panel and the command line all read.
///
/// It names shapes by their positions in the stack.
pub(crate) struct RegionTrace<'a> {
    pub scene: &'a Scene,
    pub region: Region,
    pub rule: SelectRule,
    /// The shapes that the region takes, bottom first.
    pub taken: Vec<usize>,
    /// The place that attention is on, which chooses the shape in focus.
    pointer: Point,
    /// The shape whose working is spelled out: the one nearest to the pointer, whether taken or not.
    pub focus: Option<ShapeWorking>,
}

/// Whether a region takes one shape, and why.
#[derive(Clone, Copy)]
pub(crate) struct ShapeWorking {
    pub shape: usize,
    pub is_taken: bool,
    pub reason: Reason,
}

impl<'a> RegionTrace<'a> {
    /// Selects with `region`. With no `pointer`, attention is on the region's last point.
    pub fn new(scene: &'a Scene, region: Region, rule: SelectRule, pointer: Option<Point>) -> Self {
        let pointer = pointer.or(region.points().last().copied()).unwrap_or_default();
        let taken = select(scene, &region, rule);
        let mut trace = Self { scene, region, rule, taken, pointer, focus: None };
        let nearest = scene.index().nearest_shape(pointer, Bounds::EVERYWHERE, |_| true);
        trace.focus = nearest.map(|(shape, _)| trace.working(shape));
        trace
    }

    /// The working for the shape at this position.
    pub fn working(&self, shape: usize) -> ShapeWorking {
        self.working_among(shape, usize::MAX)
    }

    /// As [`Self::working`], for a list of every shape. Its reason is true, but may not be the nearest.
    pub fn quick_working(&self, shape: usize) -> ShapeWorking {
        self.working_among(shape, MAX_LISTED_MEETINGS)
    }

    /// The working for the shape at this position, from at most this many of its meetings with the region.
    fn working_among(&self, shape: usize, max_meetings: usize) -> ShapeWorking {
        let reason = Reason::find(
            &self.scene.shapes()[shape],
            &self.region,
            self.rule,
            self.pointer,
            max_meetings,
        );
        let is_taken = self.taken.binary_search(&shape).is_ok();
        debug_assert_eq!(reason.is_taken_by(self.rule), is_taken, "the index is wrong: {reason:?}");
        ShapeWorking { shape, is_taken, reason }
    }

    /// The working for each shape that is taken. Of a crowd, it is for those nearest to the pointer.
    pub fn workings_of_taken(&self) -> Vec<ShapeWorking> {
        let mut shapes = self.taken.clone();
        if shapes.len() > MAX_EXPLAINED {
            let away = |shape: usize| {
                let bounds = self.scene.shapes()[shape].index().bounds();
                bounds.map_or(f64::INFINITY, |bounds| {
                    bounds.squared_distance_lower_bound(self.pointer)
                })
            };
            shapes.select_nth_unstable_by(MAX_EXPLAINED, |&a, &b| away(a).total_cmp(&away(b)));
            shapes.truncate(MAX_EXPLAINED);
        }
        shapes.into_iter().map(|shape| self.working(shape)).collect()
    }
}
