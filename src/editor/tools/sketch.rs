//! The Pencil, Rectangle and Ellipse tools. One drag draws one ordinary shape.

use std::f64::consts::TAU;

use super::settings::width_in_units;
use super::trail::Trail;
use crate::editor::gesture::GestureKind;
use crate::editor::snap::add_without_noise;
use crate::editor::{Document, Notice, Pointer, Selection, Workspace};
use crate::geometry::{Bounds, Point, TickStep, Vector};
use crate::scene::{Edit, SceneError, Shape, UniqueNames};

/// How far the edges of an ellipse may be from the true curve.
const SAG_PX: f64 = 0.25;
/// The most vertices in a quarter of an ellipse.
const MAX_QUARTER_VERTICES: f64 = 64.0;

/// What a drag draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SketchKind {
    Pencil,
    Rectangle,
    Ellipse,
}

/// A tool that draws by dragging. The scene changes only when the button comes up.
pub(in crate::editor) struct SketchTool {
    pub kind: SketchKind,
    trail: Option<Trail>,
}

impl SketchTool {
    pub(super) fn new(kind: SketchKind) -> Self {
        Self { kind, trail: None }
    }

    pub(super) fn is_dragging(&self) -> bool {
        self.trail.is_some()
    }

    /// Starts a shape, and puts the selection's marks out of its way.
    pub(super) fn press(&mut self, workspace: &mut Workspace, pointer: Pointer) {
        workspace.select(Selection::default());
        self.trail = Some(Trail::new(pointer));
    }

    pub(super) fn drag_to(&mut self, pointer: Pointer) {
        if let Some(trail) = &mut self.trail {
            trail.extend_to(pointer);
        }
    }

    /// Adds the shape to the scene, as one undo step.
    pub(super) fn release(&mut self, workspace: &mut Workspace) -> Option<Notice> {
        let trail = self.trail.take()?;
        let noun = self.kind.noun();
        let Some(shape) = self.kind.shape(workspace, &trail) else {
            return Some(format!("Drag from corner to corner to draw the {noun}"));
        };
        let edits = |document: &Document| {
            let shapes = document.scene().shapes();
            let name = UniqueNames::of(shapes).claim_numbered(noun, shapes.len());
            Ok(vec![Edit::Push(shape?.with_name(&name))])
        };
        workspace.document.change(GestureKind::Draw, None, edits).err()
    }

    /// The shape that letting go would add.
    pub(super) fn preview(&self, workspace: &Workspace) -> Option<Shape> {
        self.kind.shape(workspace, self.trail.as_ref()?)?.ok()
    }

    /// What the keys and the next drag will do.
    pub(super) fn hint(&self) -> String {
        let gesture = match self.kind {
            SketchKind::Pencil => "Drag: draw freehand · Click: a dot",
            SketchKind::Rectangle => "Drag: a rectangle · Shift: a square",
            SketchKind::Ellipse => "Drag: an ellipse · Shift: a circle",
        };
        format!(
            "{gesture} · {}",
            if self.is_dragging() { "Esc: cancel" } else { "V or Esc: select" }
        )
    }
}

impl SketchKind {
    /// The word that its shapes are named with.
    fn noun(self) -> &'static str {
        match self {
            Self::Pencil => "stroke",
            Self::Rectangle => "rectangle",
            Self::Ellipse => "ellipse",
        }
    }

    /// The shape that `trail` draws. A rectangle or an ellipse that would be flat is none.
    fn shape(self, workspace: &Workspace, trail: &Trail) -> Option<Result<Shape, SceneError>> {
        let (noun, units_per_px) = (self.noun(), trail.press.units_per_px);
        let shape = match self {
            Self::Pencil => Shape::path(noun, trail.simplified()),
            Self::Rectangle => Shape::ring(noun, dragged_box(workspace, trail)?.corners()),
            Self::Ellipse => {
                Shape::ring(noun, ellipse(dragged_box(workspace, trail)?, units_per_px))
            }
        };
        let width = width_in_units(workspace.tool_settings.ink_px, units_per_px);
        Some(shape.and_then(|shape| shape.with_width(width)))
    }
}

/// The box between the snapped ends of `trail`, unless it is flat. With Shift, it is a square.
fn dragged_box(workspace: &Workspace, trail: &Trail) -> Option<Bounds> {
    let snap = |pointer| workspace.snapping.snap(workspace.document.scene(), pointer, |_| true);
    let (from, mut to) = (snap(trail.press), snap(trail.latest));
    if trail.latest.shift {
        let Vector { x, y } = to - from;
        let side = x.abs().max(y.abs());
        let diagonal = Vector::new(side.copysign(x), side.copysign(y));
        to = add_without_noise(from, diagonal, trail.latest.units_per_px);
    }
    (trail.has_moved && from.x != to.x && from.y != to.y).then(|| Bounds::new(from, to))
}

/// The vertices of the ellipse that fills `bounds`. One is at the middle of each side.
fn ellipse(bounds: Bounds, units_per_px: f64) -> Vec<Point> {
    let (centre, radii) = (bounds.centre(), bounds.size() * 0.5);
    // Find the widest angle θ that one edge may span: a chord of a circle of radius r sags by about r θ² / 8.
    let widest_angle = (8.0 * SAG_PX * units_per_px / radii.x.max(radii.y)).sqrt();
    let count = 4 * (TAU / 4.0 / widest_angle).ceil().clamp(3.0, MAX_QUARTER_VERTICES) as u32;
    let fine = TickStep::decimal(units_per_px / 10.0);
    let vertex = |index: u32| {
        let (sin, cos) = (TAU * f64::from(index) / f64::from(count)).sin_cos();
        fine.snap(centre + Vector::new(radii.x * cos, radii.y * sin))
    };
    (0..count).map(vertex).collect()
}
