//! A small picture of a scene, by which to know it in a list.

use egui::{Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::mode::SandboxMode;
use super::paint::MarkPainter;
use super::session::opening_options;
use super::style::{colour, space};
use crate::figure::{Canvas, Detail, Diagram, Ink, Mark, Viewport};
use crate::geometry::Vector;

use crate::scene::Scene;

/// A thumbnail is drawn this much larger than it is shown, which keeps its lines and dots in scale.
const OVERSIZE: f32 = 2.0;

/// The marks of a scene as it opens, less its text.
pub(super) struct Thumbnail(Vec<Mark>);

impl Thumbnail {
    pub const SIZE: Vec2 = vec2(154.0, 96.0);

    /// Draws `scene`.
    pub fn of(scene: &Scene) -> Self {
        let size = Self::SIZE * OVERSIZE;
        let p = scene.settings().view.p;
        let viewport = Viewport::around(scene, p, Vector::new(size.x.into(), size.y.into()));
        let options = SandboxMode::Explore.narrow(&opening_options(scene).0);
        let diagram = Diagram {
            scene: scene.clone(),
            options,
            detail: Detail::Full,
            ..Diagram::new(None, p)
        };
        let framed = diagram.framed(viewport);
        let picture = framed.picture();
        let mut canvas = Canvas::new(viewport);
        picture.draw_scene(&mut canvas);
        picture.draw_working(&mut canvas);
        let mut marks = Vec::new();
        for mark in canvas.finish_without_text() {
            match mark {
                // Turn a raster into strips, since only the plot keeps a texture.
                Mark::Raster(raster) => marks.extend(raster.to_marks()),
                other => marks.push(other),
            }
        }
        Self(marks)
    }

    /// Paints it with its top left at `corner`. Its frame stands out if it `is_chosen`.
    pub fn paint(&self, ui: &Ui, corner: Pos2, is_chosen: bool) {
        let frame = Rect::from_min_size(corner, Self::SIZE);
        ui.painter().rect_filled(frame, space::MEDIUM, colour(ui, Ink::Paper));
        let painter =
            MarkPainter::new(ui.painter_at(frame.shrink(2.0)), corner).scaled(OVERSIZE.recip());
        for mark in &self.0 {
            painter.paint(mark);
        }
        let (width, ink) = if is_chosen { (2.0, Ink::Accent) } else { (1.0, Ink::Border) };
        let stroke = Stroke::new(width, colour(ui, ink));
        ui.painter().rect_stroke(frame, space::MEDIUM, stroke, StrokeKind::Inside);
    }
}
