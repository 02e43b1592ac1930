//! A little whiteboard on hitlab and egui: `cargo run --example whiteboard`.
//!
//! The scene is the only copy of the drawing. The board changes it in place, and asks it what is
//! under the pointer, what is within the lasso, and what the eraser touches.

use std::mem::take;

use eframe::egui::{self, Color32, Key, Painter, Pos2, Response, Sense, Slider, Stroke, Ui};
use hitlab::{Point, Region, Scene, SceneError, Shape, ShapeId, pick, touching, within};

/// How near to a stroke's ink a click must be. One unit of the scene is one pixel here.
const RADIUS: f64 = 4.0;
const ERASER_WIDTH: f64 = 20.0;
const HELP: &str = "Select: click a stroke, or lasso several. Then drag them, or press Delete.";
const SELECTED: Color32 = Color32::from_rgb(30, 100, 220);

fn main() -> eframe::Result {
    let board = Board { width: 8.0, ..Board::default() };
    eframe::run_native("Whiteboard", Default::default(), Box::new(|_| Ok(Box::new(board))))
}

#[derive(Default)]
struct Board {
    scene: Scene,
    /// An id stays with its stroke, however many others are added or erased.
    selected: Vec<ShapeId>,
    tool: Tool,
    /// The width of the next stroke.
    width: f64,
    drag: Drag,
    /// How many strokes have been drawn, which gives each a name of its own.
    drawn: usize,
    error: Option<SceneError>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Pencil,
    Select,
    Eraser,
}

/// What the pointer is doing while its button is down.
#[derive(Default)]
enum Drag {
    #[default]
    None,
    /// Drawing a stroke, which joins the scene when it is finished.
    Drawing(Vec<Point>),
    Lassoing(Vec<Point>),
    /// Moving the selection. The pointer was last at `from`.
    Moving {
        from: Point,
    },
    Erasing {
        from: Point,
    },
}

impl eframe::App for Board {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        egui::CentralPanel::default().show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.selectable_value(&mut self.tool, Tool::Pencil, "Pencil");
                ui.selectable_value(&mut self.tool, Tool::Select, "Select");
                ui.selectable_value(&mut self.tool, Tool::Eraser, "Eraser");
                ui.add(Slider::new(&mut self.width, 1.0..=60.0).text("Width"));
                ui.label(self.error.as_ref().map_or(HELP.to_owned(), SceneError::to_string));
            });
            let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::drag());
            if let Err(error) = self.handle_input(ui, &response) {
                self.error = Some(error);
            }
            self.paint(&painter);
        });
    }
}

impl Board {
    /// Draws, selects, moves and erases.
    fn handle_input(&mut self, ui: &Ui, response: &Response) -> Result<(), SceneError> {
        if ui.input(|input| input.key_pressed(Key::Delete) || input.key_pressed(Key::Backspace)) {
            for id in take(&mut self.selected) {
                self.scene.remove(id);
            }
        }
        let Some(pointer) = response.interact_pointer_pos().map(to_point) else { return Ok(()) };
        if response.drag_started() {
            self.error = None;
            // The pointer may have moved on within the frame, so ask where it came down.
            let pressed = ui.input(|input| input.pointer.press_origin());
            self.start_drag(pressed.map_or(pointer, to_point));
        }
        self.drag_to(pointer)?;
        if response.drag_stopped()
            && let Drag::Drawing(points) = take(&mut self.drag)
        {
            self.drawn += 1;
            let stroke = Shape::path(&format!("stroke {}", self.drawn), points)?;
            self.scene.push(stroke.with_width(self.width)?)?;
        }
        Ok(())
    }

    /// Starts what the tool does. Select takes hold of the stroke at `from`, or else starts a lasso.
    fn start_drag(&mut self, from: Point) {
        let stroke = pick(&self.scene, from, RADIUS).map(|hit| hit.id());
        let stroke = stroke.filter(|_| self.tool == Tool::Select);
        if stroke.is_none_or(|id| !self.selected.contains(&id)) {
            self.selected = Vec::from_iter(stroke);
        }
        self.drag = match self.tool {
            Tool::Pencil => Drag::Drawing(vec![from]),
            Tool::Select if stroke.is_some() => Drag::Moving { from },
            Tool::Select => Drag::Lassoing(vec![from]),
            Tool::Eraser => Drag::Erasing { from },
        };
    }

    /// Follows the pointer.
    fn drag_to(&mut self, pointer: Point) -> Result<(), SceneError> {
        match &mut self.drag {
            Drag::None => {}
            Drag::Drawing(points) | Drag::Lassoing(points) if points.last() == Some(&pointer) => {}
            Drag::Drawing(points) => points.push(pointer),
            Drag::Lassoing(points) => {
                points.push(pointer);
                self.selected = within(&self.scene, &Region::lasso(points.iter().copied())?)?;
            }
            Drag::Moving { from } => {
                for &id in &self.selected {
                    self.scene.translate(id, pointer - *from)?;
                }
                *from = pointer;
            }
            // The sweep covers the whole way from the last frame, so a fast hand skips nothing.
            Drag::Erasing { from } => {
                for id in touching(&self.scene, &Region::sweep([*from, pointer], ERASER_WIDTH)?) {
                    self.scene.remove(id);
                }
                *from = pointer;
            }
        }
        Ok(())
    }

    /// Paints the strokes, and whatever is being dragged out.
    fn paint(&self, painter: &Painter) {
        painter.rect_filled(painter.clip_rect(), 0.0, Color32::WHITE);
        for (shape, id) in self.scene.shapes().iter().zip(self.scene.ids()) {
            let colour = if self.selected.contains(id) { SELECTED } else { Color32::BLACK };
            paint_ink(painter, shape.vertices(), shape.width(), colour);
        }
        match &self.drag {
            Drag::Drawing(points) => paint_ink(painter, points, self.width, Color32::BLACK),
            Drag::Lassoing(points) => {
                paint_ink(painter, &[points, &points[..1]].concat(), 1.0, SELECTED)
            }
            Drag::Erasing { from } => paint_ink(painter, &[*from], ERASER_WIDTH, Color32::GRAY),
            Drag::Moving { .. } | Drag::None => {}
        }
    }
}

/// Paints a path with round ends and corners, which is just the ink that picks.
fn paint_ink(painter: &Painter, points: &[Point], width: f64, colour: Color32) {
    for &point in points {
        painter.circle_filled(to_pos(point), width as f32 / 2.0, colour);
    }
    for &ends in points.array_windows() {
        painter.line_segment(ends.map(to_pos), Stroke::new(width as f32, colour));
    }
}

fn to_point(pos: Pos2) -> Point {
    Point::new(pos.x.into(), pos.y.into())
}

fn to_pos(point: Point) -> Pos2 {
    Pos2::new(point.x as f32, point.y as f32)
}
