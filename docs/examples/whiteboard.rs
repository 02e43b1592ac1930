//! A little whiteboard on hitlab and egui: `cargo run --example whiteboard`.
//!
//! The scene is the only copy of the drawing. The board changes it in place, and asks it what is
//! under the pointer.

use eframe::egui::{self, Color32, Key, Painter, Pos2, Response, Sense, Stroke, Ui};
use hitlab::{Point, Scene, SceneError, Shape, ShapeId, pick};

/// How near to a stroke a click must be. One unit of the scene is one pixel here.
const RADIUS: f64 = 6.0;
const HELP: &str =
    "Drag to draw. Click a stroke to select it, drag it to move it, Delete to erase it.";
const SELECTED: Color32 = Color32::from_rgb(30, 100, 220);

fn main() -> eframe::Result {
    eframe::run_native("Whiteboard", Default::default(), Box::new(|_| Ok(Box::<Board>::default())))
}

#[derive(Default)]
struct Board {
    scene: Scene,
    /// An id stays with its stroke, however many others are added or erased.
    selected: Option<ShapeId>,
    drag: Drag,
    /// How many strokes have been drawn, which gives each a name of its own.
    drawn: usize,
    error: Option<SceneError>,
}

/// What the pointer is doing while its button is down.
#[derive(Default)]
enum Drag {
    #[default]
    None,
    /// Drawing a stroke, which joins the scene when it is finished.
    Drawing(Vec<Point>),
    /// Moving a stroke. The pointer was last at `from`.
    Moving { id: ShapeId, from: Point },
}

impl eframe::App for Board {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        egui::CentralPanel::default().show(ui, |ui| {
            ui.label(self.error.as_ref().map_or(HELP.to_owned(), SceneError::to_string));
            let (response, painter) =
                ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
            if let Err(error) = self.handle_input(ui, &response) {
                self.error = Some(error);
            }
            self.paint(&painter, response.hover_pos());
        });
    }
}

impl Board {
    /// Draws, selects, moves and erases.
    fn handle_input(&mut self, ui: &Ui, response: &Response) -> Result<(), SceneError> {
        if ui.input(|input| input.key_pressed(Key::Delete) || input.key_pressed(Key::Backspace))
            && let Some(id) = self.selected.take()
        {
            self.scene.remove(id);
            self.drag = Drag::None;
        }
        let Some(pointer) = response.interact_pointer_pos().map(to_point) else { return Ok(()) };
        if response.clicked() {
            self.selected = self.stroke_at(pointer);
        }
        if response.drag_started() {
            self.error = None;
            // A drag is noticed only once the pointer has moved on, so ask where it came down.
            let pressed = ui.input(|input| input.pointer.press_origin());
            self.start_drag(pressed.map_or(pointer, to_point))?;
        }
        self.drag_to(pointer)?;
        if response.drag_stopped() {
            self.finish_drag()?;
        }
        Ok(())
    }

    /// The hit test: the nearest stroke that is within [`RADIUS`] of `p`.
    fn stroke_at(&self, p: Point) -> Option<ShapeId> {
        pick(&self.scene, p, RADIUS).map(|hit| hit.id())
    }

    /// Takes hold of the stroke at `from` and brings it to the front, or else starts a new one.
    fn start_drag(&mut self, from: Point) -> Result<(), SceneError> {
        self.selected = self.stroke_at(from);
        if let Some(id) = self.selected {
            self.scene.restack(id, usize::MAX)?;
            self.drag = Drag::Moving { id, from };
        } else {
            self.drag = Drag::Drawing(vec![from]);
        }
        Ok(())
    }

    /// Follows the pointer with the stroke that is being drawn or moved.
    fn drag_to(&mut self, pointer: Point) -> Result<(), SceneError> {
        match &mut self.drag {
            Drag::Drawing(points) if points.last() != Some(&pointer) => points.push(pointer),
            Drag::Moving { id, from } => {
                self.scene.translate(*id, pointer - *from)?;
                *from = pointer;
            }
            Drag::Drawing(_) | Drag::None => {}
        }
        Ok(())
    }

    /// Adds to the scene any stroke that was being drawn.
    fn finish_drag(&mut self) -> Result<(), SceneError> {
        if let Drag::Drawing(points) = std::mem::take(&mut self.drag) {
            self.drawn += 1;
            self.scene.push(Shape::path(&format!("stroke {}", self.drawn), points)?)?;
        }
        Ok(())
    }

    /// Paints the strokes, and a ring on the closest point of the one under the pointer.
    fn paint(&self, painter: &Painter, pointer: Option<Pos2>) {
        painter.rect_filled(painter.clip_rect(), 0.0, Color32::WHITE);
        let paint_line = |points: &[Point], colour| {
            painter.line(points.iter().copied().map(to_pos).collect(), Stroke::new(2.5, colour));
        };
        for (shape, &id) in self.scene.shapes().iter().zip(self.scene.ids()) {
            paint_line(
                shape.vertices(),
                if self.selected == Some(id) { SELECTED } else { Color32::BLACK },
            );
        }
        if let Drag::Drawing(points) = &self.drag {
            paint_line(points, Color32::BLACK);
        } else if let Some(hit) = pointer.and_then(|at| pick(&self.scene, to_point(at), RADIUS))
            && let Some(nearest) = hit.nearest(&self.scene)
        {
            let closest = to_pos(nearest.projection().closest());
            painter.circle_stroke(closest, RADIUS as f32, Stroke::new(1.5, SELECTED));
        }
    }
}

fn to_point(pos: Pos2) -> Point {
    Point::new(pos.x.into(), pos.y.into())
}

fn to_pos(point: Point) -> Pos2 {
    Pos2::new(point.x as f32, point.y as f32)
}
