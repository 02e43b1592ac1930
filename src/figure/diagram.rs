//! All that a still picture is made from, for one that belongs to no open document.

use super::picture::HitMap;
use super::{
    Annotation, Backdrop, Detail, FillPolicy, HitMapParams, Layers, Loupe, Overlay, Picture,
    PictureQuery, TestStatuses, ViewOptions, Viewport, implied_radius,
};
use crate::geometry::{Point, TickStep, Vector};
use crate::pick::PickTrace;
use crate::pitfall::Pitfall;
use crate::progress;
use crate::scene::{Region, Scene, SelectRule, Shape};
use crate::select::RegionTrace;
use crate::text::format_count;

/// The most parts for which a figure's map of a pitfall is sampled at every pixel.
///
/// A pitfall looks at every edge for each sample, so a larger scene gets a coarser map.
const MAX_PARTS_FOR_FINE_MAP: f64 = 150.0;
/// The most parts for which it is made at all. Its cells are then about 12 px wide.
const MAX_PARTS_FOR_MAP: usize = 5000;

/// A scene, a click on it, and what to show of the click's working.
#[derive(Clone)]
pub(crate) struct Diagram {
    pub scene: Scene,
    pub p: Option<Point>,
    pub radius: f64,
    /// A region whose working is shown, in place of the click's.
    pub region: Option<(Region, SelectRule)>,
    pub options: ViewOptions,
    pub detail: Detail,
    pub annotations: Vec<Annotation>,
    /// Whether edges get the numbers by which a verdict or the engine's working names them.
    pub numbers_edges: bool,
}

/// A diagram in one viewport, with the slow parts of its picture worked out.
pub(crate) struct FramedDiagram {
    pub diagram: Diagram,
    backdrop: Backdrop,
    map: Option<HitMap>,
    statuses: TestStatuses,
}

impl Diagram {
    /// A diagram of any `shape` and `p` with their coordinates, and with no working yet.
    pub fn new(shape: Option<Shape>, p: Option<Point>) -> Self {
        Self {
            scene: Scene::new(shape).expect("one shape is a valid scene"),
            p,
            radius: 0.0,
            region: None,
            options: ViewOptions {
                overlays: [Overlay::Coordinates].into_iter().collect(),
                pitfall: None,
            },
            detail: Detail::Question,
            annotations: Vec::new(),
            numbers_edges: false,
        }
    }

    /// The diagram that `scene` asks for, with its viewport of this size.
    ///
    /// Where `p` or `radius` is not given, it comes from the scene's view, or else its first probe.
    /// A scene with neither shows its first selection test, if it has one. A view may name another.
    pub fn of_scene(
        scene: Scene,
        p: Option<Point>,
        radius: Option<f64>,
        size_px: Vector,
    ) -> (Self, Viewport) {
        let view = &scene.settings().view;
        let shown_test =
            if p.is_none() { ViewOptions::selection_test_in_question(&scene) } else { None };
        let asked = p.or(view.p);
        let probe = if asked.is_none() { scene.probes().first() } else { None };
        let p = asked.or(probe.map(|probe| probe.at));
        let test = shown_test.map(|index| &scene.selection_tests()[index]);
        let region = test.map(|test| (test.region.clone(), test.rule));
        let p = if region.is_some() { None } else { p.or_else(|| default_p(&scene)) };
        let viewport = viewport_showing(&scene, p, size_px);
        // Turn the tolerance into a round number of scene units, since pixels mean nothing on paper.
        let tolerance = TickStep::decimal(viewport.units_per_px())
            .round(scene.tolerance_px() * viewport.units_per_px());
        let radius = radius
            .or(view.radius)
            .or(implied_radius(&scene))
            .or(probe.map(|probe| probe.radius))
            .unwrap_or(tolerance);
        let (options, detail) = (ViewOptions::of(&scene).0, Detail::Full);
        let diagram = Self {
            scene,
            p,
            radius,
            region,
            options,
            detail,
            annotations: Vec::new(),
            numbers_edges: true,
        };
        let viewport = diagram.with_room_for_loupe(viewport);
        (diagram, viewport)
    }

    /// `viewport`, with the scene moved aside if a loupe is needed and would cover it. A remembered view stays as it is.
    fn with_room_for_loupe(&self, viewport: Viewport) -> Viewport {
        let free_px = viewport.size_px - Vector::new(Loupe::ROOM_PX, 0.0);
        let would_cover = self
            .scene
            .bounds()
            .is_some_and(|bounds| viewport.screen_from_world(bounds.max).x > free_px.x - 16.0);
        let may_move = viewport == Viewport::around(&self.scene, self.p, viewport.size_px)
            && free_px.x > 2.0 * Loupe::ROOM_PX;
        if !(would_cover && may_move && self.options.overlays.shows(Overlay::Loupe))
            || self.query().is_none_or(|query| !Loupe::would_help(&query.trace, &viewport))
        {
            return viewport;
        }
        let mut moved = Viewport::around(&self.scene, self.p, free_px);
        moved.size_px = viewport.size_px;
        moved.pan(Vector::new(-Loupe::ROOM_PX / 2.0, 0.0));
        moved
    }

    /// The same diagram with these `overlays` on too, in this much `detail`.
    pub fn showing(mut self, overlays: &[Overlay], detail: Detail) -> Self {
        for &overlay in overlays {
            self.options.overlays.set(overlay, true);
            // Bring the loupe with the tolerance, which is what it enlarges.
            if overlay == Overlay::Tolerance {
                self.options.overlays.set(Overlay::Loupe, true);
            }
        }
        Self { detail, ..self }
    }

    /// The same diagram with `overlay` off.
    pub fn without(mut self, overlay: Overlay) -> Self {
        self.options.overlays.set(overlay, false);
        self
    }

    /// The same diagram with these `annotations` too.
    pub fn with(mut self, annotations: impl IntoIterator<Item = Annotation>) -> Self {
        self.annotations.extend(annotations);
        self
    }

    /// The same diagram with these `annotations` too, once the answer that they show `is_revealed`.
    pub fn revealing(
        self,
        is_revealed: bool,
        annotations: impl IntoIterator<Item = Annotation>,
    ) -> Self {
        if is_revealed { self.with(annotations) } else { self }
    }

    /// The same diagram, less whatever would give away what the click hits.
    pub fn into_question(self) -> Self {
        let is_locked = self.scene.locked_edge().is_some();
        Self {
            options: self.options.as_question(&self.scene, is_locked),
            detail: Detail::Question,
            ..self
        }
    }

    /// The pick at P, if there is a P.
    pub fn query(&self) -> Option<PictureQuery<'_>> {
        let trace = PickTrace::new(&self.scene, self.p?, self.radius, self.scene.locked_edge());
        Some(PictureQuery { trace, tolerance_px: None })
    }

    /// Why a figure of `scene` cannot have the map of `pitfall`, if it cannot.
    pub fn why_no_map(scene: &Scene, pitfall: Option<Pitfall>) -> Option<String> {
        let is_too_slow = pitfall.is_some() && scene.part_count() > MAX_PARTS_FOR_MAP;
        is_too_slow.then(|| {
            format!(
                "a figure has a pitfall's map only for {} edges or fewer, so that is left out",
                format_count(MAX_PARTS_FOR_MAP)
            )
        })
    }

    /// Works out the fills, the map and the probes for `viewport`.
    pub fn framed(self, viewport: Viewport) -> FramedDiagram {
        let (scene, ViewOptions { overlays, pitfall }) = (&self.scene, &self.options);
        let mut map = None;
        if overlays.shows(Overlay::Map) && Self::why_no_map(scene, *pitfall).is_none() {
            let edges_per_sample = if pitfall.is_some() { scene.part_count() } else { 1 };
            let coarseness = (edges_per_sample as f64 / MAX_PARTS_FOR_FINE_MAP).sqrt().max(1.0);
            let viewport = viewport.with_larger_pixels(coarseness);
            let params = HitMapParams { viewport, radius: self.radius, pitfall: *pitfall };
            map = progress::finish(params.sample(scene)).ok();
        }
        let fills = if overlays.shows(Overlay::Fills) { FillPolicy::Yes } else { FillPolicy::No };
        let backdrop = Backdrop::new(scene, &viewport, 1.0, fills);
        let statuses = TestStatuses::of(scene, *pitfall);
        FramedDiagram { diagram: self, backdrop, map, statuses }
    }
}

impl FramedDiagram {
    /// Its picture.
    pub fn picture(&self) -> Picture<'_> {
        let Self { diagram, backdrop, map, statuses } = self;
        let layers = Layers { backdrop, map: map.as_ref(), statuses };
        let mut picture = Picture::new(
            &diagram.scene,
            diagram.options.clone(),
            diagram.detail,
            layers,
            diagram.query(),
        );
        picture.annotations = &diagram.annotations;
        picture.numbers_edges = diagram.numbers_edges;
        let region = diagram.region.clone();
        picture.with_region(
            region.map(|(region, rule)| RegionTrace::new(&diagram.scene, region, rule, diagram.p)),
        )
    }
}

/// The viewport that the scene remembers, or the whole scene if `p` would be outside that.
fn viewport_showing(scene: &Scene, p: Option<Point>, size_px: Vector) -> Viewport {
    let shows_p = |viewport: &Viewport| {
        p == scene.settings().view.p || p.is_none_or(|p| viewport.world().contains(p))
    };
    let remembered = Viewport::remembered(scene, size_px).filter(shows_p);
    remembered.unwrap_or_else(|| Viewport::around(scene, p, size_px))
}

/// A P near the middle of the scene, for a figure that is given none.
fn default_p(scene: &Scene) -> Option<Point> {
    scene.bounds().map(|bounds| {
        let extent = bounds.size().length();
        let extent = if extent > 0.0 { extent } else { 10.0 };
        TickStep::decimal(extent / 40.0).snap(bounds.centre() + Vector::new(-0.08, 0.11) * extent)
    })
}
