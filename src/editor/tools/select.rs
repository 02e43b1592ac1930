//! The Select tool: click to pick, drag to move, drag a handle to rotate or scale, drag on nothing to box.

use std::mem::replace;

use super::handles::{Grip, HandleDrag};
use super::items::{item_under, items_in_box};
use super::probe_under;
use crate::editor::gesture::GestureKind;
use crate::editor::selection::{VerticesByShape, points_of};
use crate::editor::snap::add_without_noise;
use crate::editor::{Document, Item, Notice, Pointer, Selection, Workspace, edits};
use crate::geometry::{Bounds, Point};
use crate::scene::{Scene, VertexId};
use crate::text::quoted;

/// What the Select tool is doing. Each `origin` is where the button went down.
pub(in crate::editor) enum SelectState {
    Idle,
    /// The button is down on `item`, or on nothing, and it is not yet known whether this is a click.
    Pressed {
        press: Pointer,
        item: Option<Item>,
    },
    /// The button is down on `vertex`. A drag will move it only for show, and a click brings P there.
    PressedToTry {
        press: Pointer,
        vertex: VertexId,
    },
    /// It is dragging `vertices`. `anchor` is where the one that does the snapping started.
    Moving {
        origin: Point,
        anchor: Point,
        vertices: VerticesByShape,
        kind: GestureKind,
    },
    /// It is dragging one of the handles round the selection.
    Transforming(HandleDrag),
    /// It is dragging out a box. With `adds`, what was selected `before` stays selected.
    Boxing {
        origin: Point,
        corner: Point,
        before: Selection,
        adds: bool,
    },
}

impl SelectState {
    /// Notes what is under the pointer. Nothing changes until it is known whether this is a click
    /// or a drag.
    pub(super) fn press(&mut self, workspace: &Workspace, pointer: Pointer) {
        *self = Self::Pressed { press: pointer, item: item_under(&workspace.document, pointer) };
    }

    /// Moves the dragged vertices or the corner of the box, starting the drag if need be.
    pub(super) fn drag_to(
        &mut self,
        workspace: &mut Workspace,
        pointer: Pointer,
    ) -> Option<Notice> {
        let Workspace { document, snapping, .. } = workspace;
        if let Self::Pressed { press, item } = *self
            && pointer.has_left(press.at)
        {
            *self = Self::begin_drag(document, press, item);
        }
        if let Self::PressedToTry { press, vertex } = *self
            && pointer.has_left(press.at)
        {
            let (anchor, vertices) =
                (document.scene().vertex(vertex), [(vertex.shape, [vertex.vertex].into())].into());
            *self = Self::Moving { origin: press.at, anchor, vertices, kind: GestureKind::Try };
        }
        match self {
            Self::Idle | Self::Pressed { .. } | Self::PressedToTry { .. } => None,
            Self::Transforming(drag) => drag.drag_to(workspace, pointer),
            &mut Self::Moving { origin, anchor, ref vertices, kind } => {
                let unsnapped = Pointer { at: anchor + (pointer.at - origin), ..pointer };
                let to = snapping.snap(document.scene(), unsnapped, |id| !is_among(vertices, id));
                let moved = |at: Point| {
                    if at == anchor {
                        to
                    } else {
                        add_without_noise(at, to - anchor, pointer.units_per_px)
                    }
                };
                let edits = |document: &Document| {
                    Ok(edits::move_vertices(document.scene(), vertices, moved))
                };
                document.change(kind, None, edits).err()
            }
            Self::Boxing { origin, corner, before, adds } => {
                *corner = pointer.at;
                let mut items = items_in_box(document.scene(), Bounds::new(*origin, *corner));
                if *adds {
                    items.extend(before.items());
                }
                document.set_selection(items.into_iter().collect());
                None
            }
        }
    }

    /// The state that a press on `item` turns into, once the pointer has moved away.
    fn begin_drag(document: &mut Document, press: Pointer, item: Option<Item>) -> Self {
        let (origin, before) = (press.at, document.selection().clone());
        if let Some(grip) = Grip::under(document, press) {
            return Self::Transforming(HandleDrag::new(document, grip, origin));
        }
        if let Some(item) = item
            && !press.shift
        {
            if !drags_selection(document, item, press) {
                document.set_selection(Selection::from_iter([item]));
            }
            let vertices = document.selection().moving_vertices(document.scene());
            if let Some(anchor) = nearest_vertex(document.scene(), &vertices, origin) {
                return Self::Moving { origin, anchor, vertices, kind: GestureKind::Move };
            }
        }
        Self::Boxing { origin, corner: origin, before, adds: press.shift }
    }

    /// Ends a drag, or selects what was clicked.
    pub(super) fn release(&mut self, workspace: &mut Workspace) {
        match replace(self, Self::Idle) {
            Self::Idle | Self::Boxing { .. } => {}
            Self::Moving { .. } | Self::Transforming(_) => workspace.document.end_gesture(),
            Self::PressedToTry { press, .. } => workspace.query.hold(press.at),
            Self::Pressed { press, item } => {
                workspace.select(selection_after_click(&workspace.document, press, item));
            }
        }
    }

    /// Ends a drag, and takes back its move or its selection.
    pub(super) fn cancel(&mut self, workspace: &mut Workspace) {
        match replace(self, Self::Idle) {
            Self::Idle | Self::Pressed { .. } | Self::PressedToTry { .. } => {}
            Self::Moving { .. } | Self::Transforming(_) => workspace.document.cancel_gesture(),
            Self::Boxing { before, .. } => workspace.document.set_selection(before),
        }
    }

    /// What the keys and the next click will do.
    pub(super) fn hint(&self, workspace: &Workspace, pointer: Option<Pointer>) -> String {
        match self {
            Self::Idle | Self::Pressed { .. } | Self::PressedToTry { .. } => {
                hint_for_click(workspace, pointer)
            }
            Self::Moving { .. } => "Release: drop it here · Esc: put it back".to_owned(),
            Self::Transforming(drag) => drag.hint(),
            Self::Boxing { .. } => "Release: select these · Esc: cancel".to_owned(),
        }
    }
}

/// The selection that a click on `item`, or on nothing, leaves.
fn selection_after_click(document: &Document, click: Pointer, item: Option<Item>) -> Selection {
    if click.shift || item.is_none() && Grip::under(document, click).is_some() {
        return match item {
            Some(item) => document.selection().toggled(item),
            None => document.selection().items().collect(),
        };
    }
    match probe_under(document.scene(), click) {
        Some(index) => Selection::of_probe(index),
        None => Selection::from_iter(item),
    }
}

/// Whether a drag from `item` moves what is already selected, and not `item` alone.
fn drags_selection(document: &Document, item: Item, press: Pointer) -> bool {
    let selection = document.selection();
    selection.contains(item)
        || selection.contains(Item::whole(item.shape))
        || press.command && selection.has_items()
}

/// The point of whichever of `vertices` is nearest to `p`.
fn nearest_vertex(scene: &Scene, vertices: &VerticesByShape, p: Point) -> Option<Point> {
    points_of(scene, vertices).min_by(|a, b| a.distance_to(p).total_cmp(&b.distance_to(p)))
}

/// Whether the vertex `id` is one of `vertices`.
fn is_among(vertices: &VerticesByShape, id: VertexId) -> bool {
    vertices.get(&id.shape).is_some_and(|indexes| indexes.contains(&id.vertex))
}

/// The hint while nothing is being dragged, which says what is under the pointer.
fn hint_for_click(workspace: &Workspace, pointer: Option<Pointer>) -> String {
    let scene = workspace.document.scene();
    if let Some(grip) = pointer.and_then(|pointer| Grip::under(&workspace.document, pointer)) {
        return grip.hint().to_owned();
    }
    if let Some(index) = pointer.and_then(|pointer| probe_under(scene, pointer)) {
        return format!(
            "Click: hold P at probe {index}, with its radius · T: the Probe tool, to move it"
        );
    }
    let name = |shape| quoted(scene.shape(shape).name());
    match pointer.and_then(|pointer| item_under(&workspace.document, pointer)) {
        Some(Item { shape, part: Some(part) })
            if workspace.document.selection().contains(Item::whole(shape)) =>
        {
            format!("Drag: move {} · Click: select only {part}, to move that", name(shape))
        }
        Some(Item { shape, part: Some(part) }) => format!(
            "Click: select {part} of {} · Drag: move it · Double-click: whole shape · \
             Shift+click: add",
            name(shape)
        ),
        Some(Item { shape, part: None }) => format!(
            "Click: select {} · Drag: move it · Ctrl+click: the shape beneath · H: hold P",
            name(shape)
        ),
        None if workspace.query.held().is_some() => "Arrow keys: nudge P · X: to a vertex's x · \
            E: onto the edge · H: let go · Drag: box-select"
            .to_owned(),
        None => "Drag: box-select · Wheel: zoom · Right-drag: pan · P: pen · H: hold P · \
            L: lock the edge"
            .to_owned(),
    }
}
