//! The frame round a selection, with a handle at each corner to scale it and two knobs to rotate it.

use crate::editor::selection::VerticesByShape;
use crate::editor::{Document, Notice, Pointer, Transform, Workspace, edits};
use crate::geometry::{Bounds, Point, Segment, Vector};
use crate::text::format_short;

/// The gap between the selection's ink and its frame, which keeps the handles clear of the vertices.
const MARGIN_PX: f64 = 16.0;
/// The length of the stalk that a knob is on.
const STALK_PX: f64 = 24.0;
/// The degrees that a rotation goes by, while Shift is down.
const COARSE_DEGREES: f64 = 15.0;

/// Where the handles of the selection are, in scene units.
pub(crate) struct Handles {
    pub frame: Bounds,
    /// The lines from the frame to the knobs. One is above and one below, since either may be out of sight.
    pub stalks: [Segment; 2],
    /// The box round the vertices themselves.
    bounds: Bounds,
}

/// The handle that the pointer is on, with the places that its drag is measured by.
#[derive(Clone, Copy)]
pub(super) enum Grip {
    /// The vertices' box has this `corner` dragged, while the `opposite` one stays still.
    Corner {
        corner: Point,
        opposite: Point,
    },
    Knob {
        centre: Point,
    },
}

/// A drag of a handle.
pub(in crate::editor) struct HandleDrag {
    grip: Grip,
    /// Where the button went down.
    origin: Point,
    vertices: VerticesByShape,
    /// What the drag has done so far.
    transform: Option<Transform>,
}

impl Handles {
    /// The handles of the selection. One vertex or one edge has none, since its ends can be dragged.
    pub(in crate::editor) fn of(document: &Document, units_per_px: f64) -> Option<Self> {
        if document.selection().single_item().is_some_and(|item| item.part.is_some()) {
            return None;
        }
        let extent =
            document.selection_extent().filter(|extent| extent.bounds.longer_side() > 0.0)?;
        let frame = extent.bounds.grown(extent.width / 2.0 + MARGIN_PX * units_per_px);
        let stalks = [(frame.max.y, STALK_PX), (frame.min.y, -STALK_PX)].map(|(y, length_px)| {
            let root = Point::new(frame.centre().x, y);
            Segment::new(root, root + Vector::new(0.0, length_px * units_per_px))
        });
        Some(Self { frame, stalks, bounds: extent.bounds })
    }
}

impl Grip {
    /// The handle that a press at `pointer` would take hold of.
    pub fn under(document: &Document, pointer: Pointer) -> Option<Self> {
        let Handles { frame, stalks, bounds } = Handles::of(document, pointer.units_per_px)?;
        let is_near = |handle: Point| handle.distance_to(pointer.at) <= pointer.grab_radius();
        if stalks.iter().any(|stalk| is_near(stalk.v2)) {
            return Some(Self::Knob { centre: bounds.centre() });
        }
        let (index, corners) = (frame.corners().into_iter().position(is_near)?, bounds.corners());
        Some(Self::Corner { corner: corners[index], opposite: corners[(index + 2) % 4] })
    }

    /// What a drag of it will do.
    pub fn hint(self) -> &'static str {
        match self {
            Self::Corner { .. } => "Drag: scale · Shift: keep the proportions · F2: type a number",
            Self::Knob { .. } => "Drag: rotate · Shift: by steps of 15° · F2: type a number",
        }
    }
}

impl HandleDrag {
    /// The start of a drag of `grip`, from `origin`.
    pub(super) fn new(document: &Document, grip: Grip, origin: Point) -> Self {
        let vertices = document.selection().moving_vertices(document.scene());
        Self { grip, origin, vertices, transform: None }
    }

    /// Rotates or scales the selection, so that the handle follows `pointer`.
    pub(super) fn drag_to(
        &mut self,
        workspace: &mut Workspace,
        pointer: Pointer,
    ) -> Option<Notice> {
        let (transform, pivot) = match self.grip {
            Grip::Knob { centre } => {
                let degrees = (self.origin - centre).angle_to(pointer.at - centre)?.to_degrees();
                let step = if pointer.shift { COARSE_DEGREES } else { 1.0 };
                (Transform::Rotate((degrees / step).round() * step), centre)
            }
            Grip::Corner { corner, opposite } => {
                let unsnapped = Pointer { at: corner + (pointer.at - self.origin), ..pointer };
                let to = workspace.snapping.snap(workspace.document.scene(), unsnapped, |_| false);
                let factors = scale_factors(corner - opposite, to - opposite, pointer.shift)?;
                (Transform::Scale(factors), opposite)
            }
        };
        self.transform = Some(transform);
        let moved = |at| transform.apply(at, pivot, pointer.units_per_px);
        let edits =
            |document: &Document| Ok(edits::move_vertices(document.scene(), &self.vertices, moved));
        workspace.document.change(transform.kind(), None, edits).err()
    }

    /// How far the drag has come, and what the keys will do.
    pub(super) fn hint(&self) -> String {
        let progress = match self.transform {
            Some(Transform::Rotate(degrees)) => {
                format!("Rotated by {}° · Shift: by steps of 15°", format_short(degrees + 0.0))
            }
            Some(Transform::Scale(Vector { x, y })) => {
                let [x, y] = [x, y].map(|factor| format_short((factor * 100.0).round()));
                format!("Scaled to {x}% by {y}% · Shift: keep the proportions")
            }
            None => self.grip.hint().to_owned(),
        };
        format!("{progress} · Esc: put it back")
    }
}

/// The factors that turn the diagonal `from` into `to`, unless they would flatten the selection.
///
/// If it `keeps_proportions`, the one factor is the t of the projection of `to` onto `from`.
fn scale_factors(from: Vector, to: Vector, keeps_proportions: bool) -> Option<Vector> {
    let ratio = |to: f64, from: f64| if from == 0.0 { 1.0 } else { to / from };
    let factors = if keeps_proportions {
        Vector::new(1.0, 1.0) * ratio(to.dot(from), from.dot(from))
    } else {
        Vector::new(ratio(to.x, from.x), ratio(to.y, from.y))
    };
    (factors.x != 0.0 && factors.y != 0.0).then_some(factors)
}
