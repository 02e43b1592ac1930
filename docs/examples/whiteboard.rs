//! A little whiteboard on hitlab and egui: `cargo run --example whiteboard`.
//!
//! The scene is the only copy of the drawing. The board changes it in place, and asks it what is
//! in view, what is under the pointer, what is within the lasso, and what the eraser touches.
//! Each change notes how to take it back, by the id of its stroke.

use std::mem::{replace, take};

use eframe::egui::{
    self, Button, Color32, Key, Modifiers, Painter, Pos2, Response, Sense, Slider, Stroke, Ui,
};
use hitlab::{Bounds, Point, Region, Scene, SceneError, Shape, ShapeId, pick, touching, within};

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
    /// How to take back each gesture, the latest last.
    history: Vec<Vec<Undo>>,
    /// The same for the gesture that is under way.
    gesture: Vec<Undo>,
    error: Option<SceneError>,
}

/// What takes back one change to one stroke.
enum Undo {
    Remove(ShapeId),
    Replace(ShapeId, Shape),
    Restore { id: ShapeId, position: usize, stroke: Shape },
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
                let is_clicked =
                    ui.add_enabled(!self.history.is_empty(), Button::new("Undo")).clicked();
                if is_clicked || ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z))
                {
                    self.error = self.undo().err();
                }
                ui.add(Slider::new(&mut self.width, 1.0..=60.0).text("Width"));
                ui.label(self.error.as_ref().map_or(HELP.to_owned(), SceneError::to_string));
            });
            let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::drag());
            if let Err(error) = self.handle_input(ui, &response) {
                self.error = Some(error);
            }
            if !response.dragged() {
                self.end_gesture();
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
                self.erase(id);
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
            let id = self.scene.push(stroke.with_width(self.width)?)?;
            self.gesture.push(Undo::Remove(id));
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
            Drag::Moving { from } if *from == pointer => {}
            Drag::Moving { from } => {
                // Keep the strokes as they were, since a step back could be rounded differently.
                if self.gesture.is_empty() {
                    let keep = |&id| Some(Undo::Replace(id, self.scene.get(id)?.clone()));
                    self.gesture.extend(self.selected.iter().filter_map(keep));
                }
                for &id in &self.selected {
                    self.scene.translate(id, pointer - *from)?;
                }
                *from = pointer;
            }
            // The sweep covers the whole way from the last frame, so a fast hand skips nothing.
            Drag::Erasing { from } => {
                let sweep = Region::sweep([replace(from, pointer), pointer], ERASER_WIDTH)?;
                for id in touching(&self.scene, &sweep) {
                    self.erase(id);
                }
            }
        }
        Ok(())
    }

    /// Takes a stroke out of the scene, and notes where it was in the stack.
    fn erase(&mut self, id: ShapeId) {
        if let Some(position) = self.scene.position(id)
            && let Some(stroke) = self.scene.remove(id)
        {
            self.gesture.push(Undo::Restore { id, position, stroke });
        }
    }

    /// Adds the gesture to the history, if it changed anything.
    fn end_gesture(&mut self) {
        if !self.gesture.is_empty() {
            self.history.push(take(&mut self.gesture));
        }
    }

    /// Takes back the last gesture. A restored stroke has its old id, so the earlier ones still apply.
    fn undo(&mut self) -> Result<(), SceneError> {
        self.end_gesture();
        (self.selected, self.drag) = (Vec::new(), Drag::None);
        for step in self.history.pop().into_iter().flatten().rev() {
            match step {
                Undo::Remove(id) => drop(self.scene.remove(id)),
                Undo::Replace(id, stroke) => drop(self.scene.replace(id, stroke)?),
                Undo::Restore { id, position, stroke } => {
                    self.scene.restore(id, position, stroke)?
                }
            }
        }
        Ok(())
    }

    /// Paints the strokes in view, and whatever is being dragged out.
    fn paint(&self, painter: &Painter) {
        let view = painter.clip_rect();
        painter.rect_filled(view, 0.0, Color32::WHITE);
        for (id, shape) in self.scene.shapes_in(Bounds::new(to_point(view.min), to_point(view.max)))
        {
            let colour = if self.selected.contains(&id) { SELECTED } else { Color32::BLACK };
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
