//! The plot: where it is in the window, what it shows, and painting that.

mod grid;
mod paint;
mod tool_marks;

use std::cell::OnceCell;

use eframe::egui::{Pos2, Rect, Ui, pos2, vec2};

use crate::editor::{Editor, Pointer};
use crate::figure::{Canvas, Fills, Overlays, Viewport, draw_shapes, draw_working};
use crate::geometry::{Bounds, Point, Vector};
use crate::pick::Working;

pub(super) struct Plot {
    pub viewport: Viewport,
    frame: Rect,
    fit: Fit,
    fills: OnceCell<Fills>,
    /// The scene's revision, the view and the display's scale that `fills` are good for.
    fills_key: Option<(u64, Viewport, f32)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Wanted,
    /// The user has not moved the view since it was fitted, so a resize fits it again.
    Kept,
    Left,
}

impl Default for Plot {
    fn default() -> Self {
        Self {
            viewport: Viewport::fitting(None, Vector::new(1.0, 1.0), false),
            frame: Rect::ZERO,
            fit: Fit::Wanted,
            fills: OnceCell::new(),
            fills_key: None,
        }
    }
}

impl Plot {
    pub fn frame(&self) -> Rect {
        self.frame
    }

    pub fn world_from_window(&self, at: Pos2) -> Point {
        self.viewport.world_from_screen(self.screen_from_window(at))
    }

    pub fn window_from_world(&self, p: Point) -> Pos2 {
        self.window_from_screen(self.viewport.screen_from_world(p))
    }

    fn screen_from_window(&self, at: Pos2) -> Point {
        Point::new((at.x - self.frame.left()).into(), (at.y - self.frame.top()).into())
    }

    fn window_from_screen(&self, p: Point) -> Pos2 {
        pos2(p.x as f32, p.y as f32) + self.frame.min.to_vec2()
    }

    /// For a scene that has nothing to do with the last.
    pub fn start_afresh(&mut self) {
        self.fills_key = None;
        self.fit();
    }

    pub fn fit(&mut self) {
        self.fit = Fit::Wanted;
    }

    pub fn pan(&mut self, step_px: Vector) {
        self.viewport.pan(step_px);
        self.fit = Fit::Left;
    }

    pub fn zoom_to(&mut self, pixel: f64, pivot: Pos2) {
        self.viewport.zoom_to(pixel, self.screen_from_window(pivot));
        self.fit = Fit::Left;
    }

    /// Brings the view up to date with the scene, and with the room that the window gives it.
    fn lay_out(&mut self, frame: Rect, editor: &Editor, pixels_per_point: f32) {
        let frame = Rect::from_min_size(frame.min, frame.size().max(vec2(1.0, 1.0)));
        let scene = editor.scene();
        let size_px = Vector::new(frame.width().into(), frame.height().into());
        (self.viewport.size_px, self.viewport.y_down) = (size_px, scene.y_down());

        if self.fit == Fit::Wanted || self.fit == Fit::Kept && frame != self.frame {
            let corners = scene.bounds().into_iter().flat_map(Bounds::corners);
            let p = editor.p(None).filter(|_| !scene.shapes().is_empty());
            self.viewport =
                Viewport::fitting(Bounds::around(corners.chain(p)), size_px, scene.y_down());
            self.fit = Fit::Kept;
        } else if frame.right_top() == self.frame.right_top() {
            // Wider numbers on the y axis must not slide the scene from under the pointer.
            self.viewport.pan(Vector::new(f64::from(self.frame.left() - frame.left()) / 2.0, 0.0));
        }
        self.frame = frame;

        let key = Some((editor.revision(), self.viewport, pixels_per_point));
        if std::mem::replace(&mut self.fills_key, key) != key {
            self.fills.take();
        }
    }

    pub fn paint(
        &self,
        ui: &Ui,
        editor: &Editor,
        working: Option<&Working<'_>>,
        overlays: &Overlays,
        pointer: Option<Pointer>,
    ) {
        let scene = editor.scene();
        let column_px = f64::from(ui.pixels_per_point().recip());
        let fills = self.fills.get_or_init(|| Fills::new(scene, &self.viewport, column_px));
        let picked = working.and_then(|working| working.hit).map(|hit| hit.shape());

        let mut canvas = Canvas::new(self.viewport);
        draw_shapes(&mut canvas, scene, fills, overlays, picked);
        tool_marks::draw_selection(&mut canvas, editor, pointer);
        if let Some(working) = working {
            draw_working(&mut canvas, working, overlays, editor.held_p().is_some());
        }
        tool_marks::draw_tool(&mut canvas, editor, pointer);
        self.paint_marks(ui, canvas.finish());
        if let Some(notice) = &editor.notice {
            self.paint_notice(ui, notice);
        }
    }
}
