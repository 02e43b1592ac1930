//! Which part of the scene is shown, and how large.

use crate::geometry::{Bounds, Point, Segment, Vector};
use crate::scene::{Scene, Shape};

/// The mapping from scene units to pixels, with equal scale on both axes.
///
/// *World* coordinates are the scene's. *Screen* coordinates are logical pixels from the picture's
/// top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    centre: Point,
    /// The width of one pixel in scene units.
    units_per_px: f64,
    pub size_px: Vector,
    pub y_down: bool,
}

/// The limit of zooming in. Any further, and the screen position of a far vertex could overflow.
const MIN_UNITS_PER_PX: f64 = 1e-290;
/// The limit of zooming out, at which the largest scene can be seen whole.
const MAX_UNITS_PER_PX: f64 = 2e13;
/// The limit of panning, in each direction.
const MAX_CENTRE: f64 = 1e15;

impl Viewport {
    /// How many times larger than what it is fitted to a view is.
    const FIT_MARGIN: f64 = 1.25;

    /// A view of all of `bounds`, with a margin. With no bounds, it shows from 0 to 10.
    pub fn fitting(bounds: Option<Bounds>, size_px: Vector, y_down: bool) -> Self {
        let bounds = bounds.unwrap_or(Bounds::new(Point::default(), Point::new(10.0, 10.0)));
        Self::filled_by(
            Bounds::centred(bounds.centre(), bounds.size() * Self::FIT_MARGIN),
            size_px,
            y_down,
        )
    }

    /// The closest view that still shows all of `bounds`.
    pub fn filled_by(bounds: Bounds, size_px: Vector, y_down: bool) -> Self {
        let size = bounds.size();
        let units_per_px = (size.x / size_px.x).max(size.y / size_px.y);
        let units_per_px = if units_per_px > 0.0 { units_per_px } else { 0.02 };
        Self { centre: bounds.centre(), units_per_px, size_px, y_down }.limited()
    }

    /// A view of all of the scene's shapes with their ink, of its tests, and of `p` with any radius that the scene gives it.
    pub fn around(scene: &Scene, p: Option<Point>, size_px: Vector) -> Self {
        let regions = scene.selection_tests().iter().map(|test| test.region().outline());
        let inks = scene.shapes().iter().chain(regions).filter_map(Shape::bounds);
        let probes = Bounds::around(scene.probes().iter().map(|probe| probe.at));
        let click =
            p.map(|p| Bounds::in_reach(p, scene.settings().view.radius.unwrap_or_default()));
        Self::fitting(
            inks.chain(probes).chain(click).reduce(Bounds::union),
            size_px,
            scene.y_down(),
        )
    }

    /// The view that the scene remembers, if it has one, as large as fits.
    ///
    /// One that was at 1 unit to the pixel stays so.
    pub fn remembered(scene: &Scene, size_px: Vector) -> Option<Self> {
        let view = &scene.settings().view;
        let mut viewport = Self::filled_by(view.region?, size_px, scene.y_down());
        if view.one_to_one {
            viewport.zoom_to(1.0, viewport.screen().centre());
        }
        Some(viewport)
    }

    /// This view, brought within the limits and to where neighbouring pixels are different floats.
    fn limited(self) -> Self {
        let centre =
            Bounds::new(Point::default(), Point::default()).grown(MAX_CENTRE).clamp(self.centre);
        let least = (centre.x.abs().max(centre.y.abs()) * f64::EPSILON).max(MIN_UNITS_PER_PX);
        Self { centre, units_per_px: self.units_per_px.max(least).min(MAX_UNITS_PER_PX), ..self }
    }

    /// The same part of the scene, in pixels that are `factor` times as wide.
    pub fn with_larger_pixels(self, factor: f64) -> Self {
        Self {
            units_per_px: self.units_per_px * factor,
            size_px: self.size_px * factor.recip(),
            ..self
        }
    }

    /// The width of one pixel in scene units.
    pub fn units_per_px(&self) -> f64 {
        self.units_per_px
    }

    /// The point of the scene that is in the middle.
    pub fn centre(&self) -> Point {
        self.centre
    }

    /// The picture's rectangle, in pixels.
    #[inline]
    pub fn screen(&self) -> Bounds {
        Bounds::new(Point::default(), Point::default() + self.size_px)
    }

    /// The rectangle of the scene that is in view.
    pub fn world(&self) -> Bounds {
        Bounds::centred(self.centre, self.size_px * self.units_per_px)
    }

    /// Turns a direction in the scene into one on the screen, or back.
    pub fn flipped(&self, step: Vector) -> Vector {
        if self.y_down { step } else { Vector::new(step.x, -step.y) }
    }

    /// Where a point of the scene is on the screen.
    #[inline]
    pub fn screen_from_world(&self, p: Point) -> Point {
        self.screen().centre() + self.flipped(p - self.centre) * self.units_per_px.recip()
    }

    /// Where a segment of the scene is on the screen.
    #[inline]
    pub fn screen_segment(&self, Segment { v1, v2 }: Segment) -> Segment {
        Segment::new(self.screen_from_world(v1), self.screen_from_world(v2))
    }

    /// The point of the scene that is at a place on the screen.
    pub fn world_from_screen(&self, p_px: Point) -> Point {
        self.centre + self.flipped(p_px - self.screen().centre()) * self.units_per_px
    }

    /// Slides the picture by `step_px`.
    pub fn pan(&mut self, step_px: Vector) {
        *self = Self { centre: self.centre - self.flipped(step_px) * self.units_per_px, ..*self }
            .limited();
    }

    /// Sets the zoom, and keeps still what is at `pivot_px`.
    pub fn zoom_to(&mut self, units_per_px: f64, pivot_px: Point) {
        let pivot = self.world_from_screen(pivot_px);
        *self = Self { units_per_px, ..*self }.limited();
        self.pan(pivot_px - self.screen_from_world(pivot));
    }
}
