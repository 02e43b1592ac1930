//! The working as marks on a canvas.

mod along_edge;
mod annotation;
mod backdrop;
mod canvas;
mod clamp_regions;
mod close_up;
mod coordinates;
mod drawing;
mod edge_numbers;
mod flat_edge;
mod hit_map;
mod label;
mod legend;
mod looked_at;
mod loupe;
mod map_sketch;
mod pitfall;
mod placing;
mod probes;
mod projection;
mod raster;
mod reach;
mod region;
mod scan_stage;
mod scanline;
mod shapes;
mod stroke;
mod target;
mod tint;

pub(crate) use annotation::{Annotation, Marking};
pub(crate) use backdrop::{Backdrop, FillPolicy};
pub(crate) use canvas::Canvas;
pub(crate) use coordinates::format_point;
pub(crate) use drawing::Drawing;
pub(crate) use flat_edge::FlatEdge;
pub(crate) use hit_map::{HitMap, HitMapParams};
pub(crate) use loupe::Loupe;
pub(crate) use map_sketch::MapSketch;
pub(crate) use raster::Raster;
pub(crate) use stroke::{draw_outline, glow_width};
pub(crate) use tint::Tint;

use super::{
    Axes, Challenge, Depth, Detail, Ink, LineStyle, Narrator, Overlay, Overlays, Reveal, Term,
    TestStatuses, ViewOptions,
};
use crate::figure::Viewport;
use crate::geometry::Vector;
use crate::pick::{Nearest, PickTrace};
use crate::pitfall::{Comparison, Pitfall};
use crate::scene::Scene;
use crate::select::RegionTrace;

use label::Label;
use std::borrow::Cow;
use target::Outline;

/// A scene with the working of a pick or a selection on it, ready to be drawn on a [`Canvas`] or put into words.
pub(crate) struct Picture<'a> {
    pub scene: &'a Scene,
    pub(super) overlays: Overlays,
    pub(super) detail: Detail,
    /// How many rows its sections have.
    pub depth: Depth,
    layers: Layers<'a>,
    /// There is none while there is no P.
    pub(super) query: Option<PictureQuery<'a>>,
    /// The working of the pitfall that is switched on, for the same click.
    pub(super) comparison: Option<Comparison<'a>>,
    /// The selection that is shown, in place of any pick.
    pub(super) region: Option<RegionTrace<'a>>,
    /// The pitfall that is switched on, unless a region is shown and its mistake is not in selecting.
    pub(super) pitfall: Option<Pitfall>,
    /// What a pitfall or another hit test makes of the click or the region.
    pub challenge: Option<Challenge>,
    pub(super) annotations: &'a [Annotation],
    /// Whether its words go with it, so that the edges that they name need their numbers.
    pub(super) numbers_edges: bool,
}

/// The parts of a picture that are slow to work out, and so are made beforehand and kept.
pub(crate) struct Layers<'a> {
    pub backdrop: &'a Backdrop,
    pub map: Option<&'a HitMap>,
    pub statuses: &'a TestStatuses,
}

/// The pick at P that a picture shows.
pub(crate) struct PictureQuery<'a> {
    pub trace: PickTrace<'a>,
    /// The radius in pixels, if it is a tolerance that follows the zoom.
    pub tolerance_px: Option<f64>,
}

impl PictureQuery<'_> {
    /// The narrator for a panel or a caption.
    pub fn narrator(&self) -> Narrator<'_> {
        Narrator::illustrated(&self.trace, self.tolerance_px)
    }
}

impl<'a> Picture<'a> {
    /// The picture of `scene` and `query` under these `options`. It runs their pitfall, if any.
    pub fn new(
        scene: &'a Scene,
        options: ViewOptions,
        detail: Detail,
        layers: Layers<'a>,
        query: Option<PictureQuery<'a>>,
    ) -> Self {
        let (mut comparison, mut challenge) = (None, None);
        if let (Some(pitfall), Some(PictureQuery { trace, .. })) = (options.pitfall, &query) {
            let working = comparison.insert(Comparison::new(pitfall, trace));
            challenge = Some(Challenge::of_click(working, trace));
        }
        Self {
            scene,
            overlays: options.overlays,
            detail,
            depth: Depth::Story,
            layers,
            query,
            comparison,
            region: None,
            pitfall: options.pitfall,
            challenge,
            annotations: &[],
            numbers_edges: true,
        }
    }

    /// The same picture, with the working of a selection in place of the pick's, if there is one.
    pub fn with_region(self, trace: Option<RegionTrace<'a>>) -> Self {
        let Some(trace) = trace else { return self };
        let pitfall = self.pitfall.filter(|pitfall| pitfall.affects_regions());
        let challenge = pitfall.map(|pitfall| Challenge::of_region(pitfall, &trace));
        Self { region: Some(trace), pitfall, query: None, comparison: None, challenge, ..self }
    }

    /// The pick that is shown, if there is a P.
    fn trace(&self) -> Option<&PickTrace<'a>> {
        Some(&self.query.as_ref()?.trace)
    }

    /// The narrator of the pick that is shown, if there is a P.
    pub fn narrator(&self) -> Option<Narrator<'_>> {
        Some(self.query.as_ref()?.narrator())
    }

    /// Whether it hides the answer, for a class to predict.
    pub fn is_question(&self) -> bool {
        self.detail == Detail::Question
    }

    /// Draws all of it, for a picture that has no pointer over it. The loupe is open if it is needed.
    pub(super) fn still(&self, viewport: Viewport) -> Canvas {
        let mut canvas = Canvas::new(viewport);
        self.draw_scene(&mut canvas);
        self.draw_working(&mut canvas);
        if Loupe::is_needed(self, &viewport) {
            Loupe::default().draw(self, &mut canvas, None);
        }
        canvas
    }

    /// Draws the lower layer: the axes, the shading, the shapes and the map.
    pub fn draw_scene(&self, canvas: &mut Canvas) {
        Axes::of(&canvas.viewport).draw(canvas);
        // Draw the shading before the fills, so that a fill is one tone wherever it lies.
        if let Some(focus) = self.focus_for(Overlay::ClampRegions) {
            clamp_regions::draw(canvas, focus);
        }
        if let (Detail::Branch { case, .. }, Some(trace)) = (self.detail, self.trace())
            && let Some(focus) = &trace.focus
        {
            clamp_regions::draw_test(canvas, &focus.nearest, case, trace.p);
        }
        if let Some(focus) = self.focus_for(Overlay::Band) {
            scanline::shade_band(canvas, focus);
        }
        shapes::draw(canvas, self.scene, self.layers.backdrop, &self.overlays, &self.picked());
        if let Some(map) = self.map() {
            map.draw(canvas);
        }
    }

    /// The positions of the shapes that are coloured as picked. None are under a map, whose tints would then differ from the legend's.
    fn picked(&self) -> Cow<'_, [usize]> {
        match &self.region {
            _ if self.detail != Detail::Full || self.map().is_some() => Cow::default(),
            Some(region) => Cow::from(&region.taken),
            None => self
                .trace()
                .and_then(|trace| trace.hit)
                .map(|hit| hit.shape())
                .into_iter()
                .collect(),
        }
    }

    /// Draws the upper layer: both hit tests, the pitfall's, the probes and P.
    pub fn draw_working(&self, canvas: &mut Canvas) {
        canvas.begin_working();
        for annotation in self.annotations.iter().filter(|annotation| !annotation.is_on_top()) {
            annotation.draw(canvas);
        }
        if self.overlays.shows(Overlay::Coordinates) {
            let ends = self
                .focus_for(Overlay::Projection)
                .map(|focus| [focus.segment.v1, focus.segment.v2]);
            coordinates::draw(canvas, self.scene, ends.as_slice().as_flattened());
        }
        if let Some(trace) = self.trace() {
            self.draw_hit_tests(canvas, trace);
            if self.numbers_edges {
                edge_numbers::draw(canvas, self, trace);
            }
        }
        if let (Some(trace), Some(comparison)) = (self.trace(), &self.comparison) {
            pitfall::draw(canvas, trace, comparison);
        }
        if let (Some(_), Some(challenge)) = (&self.query, &self.challenge) {
            pitfall::draw_callout(canvas, challenge);
        }
        if let Some(shown) = &self.region {
            let style = LineStyle::solid(Ink::Selection, 2.0);
            region::draw_region(canvas, &shown.region, Ink::Selection, style);
            if !self.is_question() {
                region::draw_reasons(canvas, shown, self.challenge.as_ref());
            }
        } else if self.overlays.shows(Overlay::Probes) {
            self.draw_tests(canvas);
        }
        if let Some(trace) = self.trace() {
            self.draw_p(canvas, trace);
        }
        for annotation in self.annotations.iter().filter(|annotation| annotation.is_on_top()) {
            annotation.draw(canvas);
        }
        if let Some(map) = self.map() {
            legend::draw(canvas, map.legend);
        }
    }

    /// The map, which is about clicks, and so gives way to a region.
    fn map(&self) -> Option<&HitMap> {
        if self.region.is_none() { self.layers.map } else { None }
    }

    /// Draws the selection tests and the probes.
    fn draw_tests(&self, canvas: &mut Canvas) {
        if self.is_question() {
            probes::draw_selection_tests(canvas, self.scene, &[]);
            probes::draw_unanswered(canvas, self.scene);
        } else {
            probes::draw_selection_tests(canvas, self.scene, &self.layers.statuses.selections);
            probes::draw(canvas, self.scene, &self.layers.statuses.probes);
        }
    }

    /// The edge in focus, if `overlay` is on.
    fn focus_for(&self, overlay: Overlay) -> Option<&Nearest> {
        let focus = self.trace()?.focus.as_ref()?;
        self.overlays.shows(overlay).then_some(&focus.nearest)
    }

    /// Draws the overlays of the projection and the red points, lowest first.
    fn draw_hit_tests(&self, canvas: &mut Canvas, trace: &PickTrace) {
        if let Detail::Scan(stage) = self.detail {
            return scan_stage::draw(canvas, trace, stage);
        }
        let shows = |overlay| self.overlays.shows(overlay);
        if let Some(focus) = self.focus_for(Overlay::Band) {
            scanline::draw_band(canvas, focus, trace.p);
        }
        if shows(Overlay::Index) {
            looked_at::draw(canvas, trace);
        }
        if shows(Overlay::EveryEdge) {
            projection::draw_on_every_edge(canvas, trace);
        }
        if let Some(focus) = self.focus_for(Overlay::Origin) {
            projection::draw_from_origin(canvas, focus, trace.p);
        }
        if shows(Overlay::RedPoints) {
            scanline::draw_spans(canvas, trace);
        }
        if let Some(focus) = self.focus_for(Overlay::Tolerance)
            && self.detail.reveal() == Reveal::Reach
            && !self.is_question()
        {
            reach::draw(canvas, focus, trace);
        }
        if let Some(focus) = self.focus_for(Overlay::Angle) {
            along_edge::draw_angle(canvas, focus, trace.p);
        }
        if let Some(focus) = self.focus_for(Overlay::Projection) {
            let detail =
                if self.is_question() { Detail::Projection(Reveal::Edge) } else { self.detail };
            projection::draw(canvas, focus, trace.p, detail, &self.overlays);
        }
        if shows(Overlay::RedPoints) {
            scanline::draw_red_points(canvas, trace);
        }
    }

    /// Draws P with its name, and the circle of the tolerance.
    fn draw_p(&self, canvas: &mut Canvas, trace: &PickTrace) {
        let p = canvas.viewport.screen_from_world(trace.p);
        let radius_px = trace.radius / canvas.viewport.units_per_px();
        let shows_tolerance =
            self.overlays.shows(Overlay::Tolerance) && self.detail.reveal() == Reveal::Reach;
        // Shrink P's dot inside a small tolerance circle, so that the circle still shows.
        let dot_px = if shows_tolerance && radius_px < 9.0 { 2.5 } else { 4.5 };
        canvas.dot(p, dot_px + 2.0, Ink::Paper);
        if shows_tolerance {
            canvas.circle(
                p,
                radius_px,
                Some(Ink::Text.faded(0.05)),
                Some(LineStyle::solid(Ink::Text, 1.2)),
            );
            canvas.target(Term::Radius, Outline::Circle { centre: p, radius: radius_px });
        }
        canvas.dot(p, dot_px, Ink::Text);
        canvas.target(Term::P, Outline::Point(p));

        let away =
            trace.focus.and_then(|focus| (trace.p - focus.nearest.projection().closest()).unit());
        let away = away.map_or(Vector::new(-1.0, -1.0), |away| canvas.viewport.flipped(away));
        let name = match self.overlays.shows(Overlay::Coordinates) {
            true => format!("P = {}", format_point(trace.p)),
            false => "P".to_owned(),
        };
        // Lean to the side of the scanline that the red points' numbers leave free.
        let lean = if self.overlays.shows(Overlay::RedPoints) {
            -scanline::side_of_numbers(canvas, p.x)
        } else {
            Vector::default()
        };
        // Stand beyond a small circle, and inside a large one.
        let gap =
            if shows_tolerance && radius_px < 30.0 { (radius_px + 4.0).max(14.0) } else { 14.0 };
        canvas.label(Label::name(Term::P, &name).at(p, away + lean * 0.9).with_gap(gap));
    }
}

#[cfg(test)]
mod sweep_tests;
#[cfg(test)]
mod tests;
