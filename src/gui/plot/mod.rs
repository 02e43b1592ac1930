//! The plot: where it is in the window, what it shows, and painting that.

mod backdrop_cache;
mod grid;
mod hit_map_cache;
mod loupe_timer;
mod selection_marks;
mod texture;
mod tool_marks;

use std::cell::RefCell;

use egui::{Context, Pos2, Rect, Ui, pos2, vec2};

use super::paint::MarkPainter;
use crate::editor::{Editor, Pointer};
use crate::figure::{
    Canvas, Drawing, HitMapParams, Layers, Mark, Overlay, Picture, TestStatuses, ViewOptions,
    Viewport,
};
use crate::geometry::{Bounds, Point, Vector};
use crate::scene::Scene;
use backdrop_cache::BackdropCache;
use hit_map_cache::HitMapCache;
use loupe_timer::LoupeTimer;
use texture::RasterTexture;

/// The view of the scene in the middle of the window, with the slow parts of its picture.
pub(super) struct Plot {
    pub viewport: Viewport,
    frame: Rect,
    fit: FitState,
    /// Whether a fit is to the region that the scene remembers, if it has one.
    fits_remembered_region: bool,
    /// Whether the grid has a line for each whole number and no others, so that steps can be counted.
    has_whole_grid: bool,
    backdrop: BackdropCache,
    hit_map: HitMapCache,
    texture: RefCell<Option<RasterTexture>>,
    loupe: RefCell<LoupeTimer>,
}

/// Whether the view is to be fitted to the scene.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FitState {
    /// It will be, at the next layout.
    Pending,
    /// The user has not moved the view since it was fitted, so a resize fits it again.
    Fitted,
    /// The user has panned or zoomed, so it stays as they left it.
    Moved,
}

impl Default for Plot {
    fn default() -> Self {
        Self {
            viewport: Viewport::fitting(None, Vector::new(1.0, 1.0), false),
            frame: Rect::ZERO,
            fit: FitState::Pending,
            fits_remembered_region: true,
            has_whole_grid: false,
            backdrop: BackdropCache::default(),
            texture: RefCell::default(),
            loupe: RefCell::default(),
            hit_map: HitMapCache::default(),
        }
    }
}

impl Plot {
    /// The rectangle of the window that the plot takes.
    pub fn frame(&self) -> Rect {
        self.frame
    }

    /// The point of the scene that is at a place in the window.
    pub fn world_from_window(&self, at: Pos2) -> Point {
        self.viewport.world_from_screen(self.screen_from_window(at))
    }

    /// The place in the window of a point of the scene.
    pub fn window_from_world(&self, p: Point) -> Pos2 {
        self.window_from_screen(self.viewport.screen_from_world(p))
    }

    /// A place in the window, as pixels from the plot's top left corner.
    pub fn screen_from_window(&self, at: Pos2) -> Point {
        Point::new((at.x - self.frame.left()).into(), (at.y - self.frame.top()).into())
    }

    /// The place in the window that is `p` pixels from the plot's top left corner.
    fn window_from_screen(&self, p: Point) -> Pos2 {
        pos2(p.x as f32, p.y as f32) + self.frame.min.to_vec2()
    }

    /// A plot in the same place, which will fit itself to whatever scene it is shown next.
    pub fn for_another_scene(&self) -> Self {
        Self { viewport: self.viewport, frame: self.frame, ..Self::default() }
    }

    /// Whether its view is that of its scene, which it is not until the first layout.
    pub fn is_laid_out(&self) -> bool {
        self.fit != FitState::Pending
    }

    /// Fits the view to the whole scene, at the next layout.
    pub fn fit_to_scene(&mut self) {
        self.fits_remembered_region = false;
        self.fit = FitState::Pending;
    }

    /// Shows `viewport`, and fits the view no more.
    pub fn keep_viewport(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.fit = FitState::Moved;
    }

    /// Slides the picture by `step_px`.
    pub fn pan(&mut self, step_px: Vector) {
        self.viewport.pan(step_px);
        self.fit = FitState::Moved;
    }

    /// Sets the zoom, and keeps still what is at `pivot` in the window.
    pub fn zoom_to(&mut self, units_per_px: f64, pivot: Pos2) {
        self.viewport.zoom_to(units_per_px, self.screen_from_window(pivot));
        self.fit = FitState::Moved;
    }

    /// Zooms about the middle until one unit is one pixel.
    pub fn zoom_to_one_unit_per_px(&mut self) {
        self.zoom_to(1.0, self.frame.center());
    }

    /// Brings the view up to date with the scene and the `frame`.
    pub fn lay_out(&mut self, frame: Rect, scene: &Scene) {
        let frame = Rect::from_min_size(frame.min, frame.size().max(vec2(1.0, 1.0)));
        let size_px = Vector::new(frame.width().into(), frame.height().into());
        self.viewport.size_px = size_px;
        self.viewport.y_down = scene.y_down();

        if self.fit == FitState::Pending || self.fit == FitState::Fitted && frame != self.frame {
            self.viewport = match Viewport::remembered(scene, size_px) {
                Some(remembered) if self.fits_remembered_region => remembered,
                _ => Viewport::around(scene, scene.settings().view.p, size_px),
            };
            self.fit = FitState::Fitted;
        }
        self.frame = frame;
    }

    /// Puts the plot in `frame`, as a fixed view of `region`.
    pub fn show_region(&mut self, frame: Rect, region: Bounds, y_down: bool) {
        self.frame = Rect::from_min_size(frame.min, frame.size().max(vec2(1.0, 1.0)));
        let size_px = Vector::new(self.frame.width().into(), self.frame.height().into());
        self.viewport = Viewport::filled_by(region, size_px, y_down);
        self.has_whole_grid = (5.0..=30.0).contains(&region.longer_side());
    }

    /// Whether it shows the region that `scene` remembers, or is fitted if that remembers none.
    pub fn shows_remembered_region(&self, scene: &Scene) -> bool {
        let Some(remembered) = Viewport::remembered(scene, self.viewport.size_px) else {
            return self.fit != FitState::Moved;
        };
        let (there, here) = (remembered.world(), self.viewport.world());
        there.min.distance_to(here.min).max(there.max.distance_to(here.max))
            < self.viewport.units_per_px()
    }

    /// Brings up to date the parts of the picture that are too slow to work out in every frame.
    pub fn prepare(&mut self, ctx: &Context, editor: &Editor, options: &ViewOptions) {
        let viewport = self.viewport;
        self.backdrop.update(ctx, editor, viewport, options.overlays.shows(Overlay::Fills));
        let radius = editor.query().radius(editor.scene(), viewport.units_per_px());
        let params = HitMapParams { viewport, radius, pitfall: options.pitfall };
        self.hit_map.update(
            ctx,
            editor.document(),
            options.overlays.shows(Overlay::Map).then_some(params),
        );
    }

    /// The slow parts of the picture as of the last [`Self::prepare`], which must have been called, with these `statuses`.
    pub fn layers<'a>(&'a self, statuses: &'a TestStatuses) -> Layers<'a> {
        Layers { backdrop: self.backdrop.backdrop(), map: self.hit_map.map(), statuses }
    }

    /// How far the next hit map has come, if the user is waiting for it.
    pub fn hit_map_progress(&self) -> Option<f32> {
        self.hit_map.progress()
    }

    /// Draws `picture`, with the marks of any `editor` and its pointer between the two layers.
    pub fn draw(
        &self,
        ctx: &Context,
        picture: &Picture<'_>,
        editor: Option<(&Editor, Option<Pointer>)>,
    ) -> Drawing {
        let mut canvas = Canvas::new(self.viewport);
        picture.draw_scene(&mut canvas);
        if let Some((editor, pointer)) = editor {
            // Draw no hover preview in a question, since it would give the answer away.
            let hovering = if picture.is_question() { None } else { pointer };
            selection_marks::draw(&mut canvas, editor, hovering);
        }
        picture.draw_working(&mut canvas);
        if let Some((editor, pointer)) = editor {
            tool_marks::draw(&mut canvas, editor, pointer);
        }
        let pointer = ctx.pointer_hover_pos().map(|at| self.screen_from_window(at));
        self.loupe.borrow_mut().draw(ctx, picture, &mut canvas, pointer);
        canvas.finish()
    }

    /// Paints `drawing`, clipped to the plot.
    pub fn paint(&self, ui: &Ui, drawing: &Drawing) {
        let painter = MarkPainter::new(ui.painter_at(self.frame), self.frame.min).with_halos();
        for mark in &drawing.marks {
            if let Mark::Raster(raster) = mark {
                let mut kept = self.texture.borrow_mut();
                kept.take_if(|texture| !texture.shows(raster, ui));
                let texture = kept.get_or_insert_with(|| RasterTexture::new(raster.clone(), ui));
                texture.paint(&painter.painter, self.frame.min);
            } else {
                painter.paint(mark);
            }
        }
    }
}
