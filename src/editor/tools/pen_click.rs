//! What a click of the pen would do. The click itself, its preview and its hint all follow from this.

use super::pen::Pen;
use crate::editor::history::PenPath;
use crate::editor::snap::{is_on, point_on, vertex_near};
use crate::editor::{Pointer, Workspace};
use crate::geometry::{Bounds, Distance, Point};
use crate::graph::Part;
use crate::pick::{HitKind, pick};
use crate::scene::{EdgeId, Scene, ShapeId, VertexId};
use crate::text::quoted;

/// What the next click will do.
#[derive(Clone, Copy)]
pub(super) enum PenClick {
    NewShape(Point),
    NewHole(ShapeId, Point),
    /// Starts a path from the joint.
    StartAt(Joint),
    /// Draws an edge to a new vertex.
    Extend(PenPath, Point),
    /// Draws an edge to the joint, which ends the path.
    JoinTo(PenPath, Joint),
    CloseHole(PenPath),
    EndPath,
    /// The Hole tool is over no inside, so it cannot start.
    NoPlaceForHole,
}

/// A place on an existing shape where a path can start or end.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Joint {
    Vertex(VertexId),
    /// A point at which the edge is split.
    Edge(EdgeId, Point),
}

/// The marks under the pointer that show where a click of the pen would go.
pub(crate) struct PenPreview {
    /// The tip of the path, to which the rubber band is tied.
    pub from: Option<Point>,
    /// Where the click would land.
    pub to: Point,
    /// Whether it would land on a vertex or an edge, and join that.
    pub joins: bool,
}

impl Joint {
    /// The shape that it is on.
    pub fn shape(self) -> ShapeId {
        match self {
            Self::Vertex(VertexId { shape, .. }) | Self::Edge(EdgeId { shape, .. }, _) => shape,
        }
    }

    /// Where the target is in the scene.
    fn point(self, scene: &Scene) -> Point {
        match self {
            Self::Vertex(id) => scene.vertex(id),
            Self::Edge(_, at) => at,
        }
    }
}

impl Pen {
    /// What a click at `pointer` would do.
    pub(super) fn click_at(&self, workspace: &Workspace, pointer: Pointer) -> PenClick {
        let scene = workspace.document.scene();
        let at = workspace.snapping.snap(scene, pointer, |_| true);
        let joint = if pointer.command { None } else { self.joint_under(workspace, pointer, at) };
        let Some(path) = self.path else {
            if !self.starts_holes {
                return joint.map_or(PenClick::NewShape(at), PenClick::StartAt);
            }
            return match pick(scene, at, 0.0) {
                Some(hit) if hit.kind() == HitKind::Inside => {
                    PenClick::NewHole(scene.ids()[hit.shape()], at)
                }
                _ => PenClick::NoPlaceForHole,
            };
        };
        match joint {
            Some(Joint::Vertex(id)) if is_at_or_next_to(scene, path.tip, id) => PenClick::EndPath,
            Some(Joint::Vertex(id)) if path.is_hole && id == path.first => {
                PenClick::CloseHole(path)
            }
            // Never join a hole to anything, since joined to its outline twice it would become a room of a web.
            Some(_) if path.is_hole => PenClick::Extend(path, at),
            Some(joint @ Joint::Edge(id, _)) if has_end(scene, id, path.tip) => {
                PenClick::StartAt(joint)
            }
            Some(joint) => PenClick::JoinTo(path, joint),
            None => PenClick::Extend(path, at),
        }
    }

    /// The vertex or else the edge under the pointer, or under `snapped`, where a click would land.
    fn joint_under(
        &self,
        workspace: &Workspace,
        pointer: Pointer,
        snapped: Point,
    ) -> Option<Joint> {
        let scene = workspace.document.scene();
        let exactly_at_snapped = Pointer { at: snapped, units_per_px: 0.0, ..pointer };
        let vertex = |is_wanted: &dyn Fn(VertexId) -> bool| {
            vertex_near(scene, pointer, is_wanted)
                .or_else(|| vertex_near(scene, exactly_at_snapped, is_wanted))
        };
        // Prefer a vertex of the path's own shape, so that at a shared corner the path closes and does not merge.
        let is_own = |id: VertexId| self.path.is_some_and(|path| path.tip.shape == id.shape);
        match vertex(&is_own).or_else(|| vertex(&|_| true)) {
            Some(id) => Some(Joint::Vertex(id)),
            None => edge_under(workspace, pointer, snapped),
        }
    }

    /// Where a click would land, unless it would draw nothing.
    pub(super) fn preview(&self, workspace: &Workspace, pointer: Pointer) -> Option<PenPreview> {
        let scene = workspace.document.scene();
        let (to, joins) = match self.click_at(workspace, pointer) {
            PenClick::NewShape(at) | PenClick::NewHole(_, at) | PenClick::Extend(_, at) => {
                (at, false)
            }
            PenClick::StartAt(joint) | PenClick::JoinTo(_, joint) => (joint.point(scene), true),
            PenClick::CloseHole(path) => (scene.vertex(path.first), true),
            PenClick::EndPath | PenClick::NoPlaceForHole => return None,
        };
        Some(PenPreview { from: self.path.map(|path| scene.vertex(path.tip)), to, joins })
    }

    /// What the keys and the next click will do.
    pub(super) fn hint(&self, workspace: &Workspace, pointer: Option<Pointer>) -> String {
        let name = |shape| quoted(workspace.document.scene().shape(shape).name());
        let place = |joint: Joint| match joint {
            Joint::Vertex(id) => format!("vertex {} of {}", id.vertex, name(id.shape)),
            Joint::Edge(id, _) => format!("a split in edge {} of {}", id.edge, name(id.shape)),
        };
        let unjoined = "Ctrl+click: draw without joining";
        let click = match pointer.map(|pointer| self.click_at(workspace, pointer)) {
            Some(PenClick::NewShape(_)) => "start a new shape".to_owned(),
            Some(PenClick::NewHole(shape, _)) => format!("start a hole in {}", name(shape)),
            Some(PenClick::StartAt(joint)) => format!("start from {} · {unjoined}", place(joint)),
            Some(PenClick::Extend(..)) => "add a vertex · Click the first vertex: close".to_owned(),
            Some(PenClick::JoinTo(path, joint)) if joint == Joint::Vertex(path.first) => {
                "close the loop".to_owned()
            }
            Some(PenClick::JoinTo(_, joint)) => format!("join to {} · {unjoined}", place(joint)),
            Some(PenClick::CloseHole(_)) => "close the hole".to_owned(),
            Some(PenClick::EndPath) => "end the path".to_owned(),
            None if !self.starts_holes => "add a vertex on the plot".to_owned(),
            Some(PenClick::NoPlaceForHole) | None => {
                "start a hole, inside a filled shape".to_owned()
            }
        };
        let keys = match self.path {
            Some(_) => "Enter or Esc: end · Backspace: take back",
            None => "V or Esc: select",
        };
        format!("Click: {click} · {keys}")
    }
}

/// The point at which a click would split an edge, if the pointer or `snapped` is on one.
fn edge_under(workspace: &Workspace, pointer: Pointer, snapped: Point) -> Option<Joint> {
    let scene = workspace.document.scene();
    let (position, part) = scene.index().nearest_shape(pointer.at, Bounds::EVERYWHERE, |_| true)?;
    let Part::Edge(edge) = part else { return None };
    let id = EdgeId { shape: scene.ids()[position], edge };
    let segment = scene.segment(id);
    if workspace.snapping.to_grid && is_on(segment, snapped) {
        Some(Joint::Edge(id, snapped))
    } else if Distance::new(segment, pointer.at).is_within(pointer.grab_radius()) {
        Some(Joint::Edge(id, point_on(segment, pointer.at, pointer.units_per_px)))
    } else {
        None
    }
}

/// Whether `other` is the vertex `tip`, or is joined to it by an edge.
///
/// A second edge between the same two vertices could not be seen, so the pen draws none.
fn is_at_or_next_to(scene: &Scene, tip: VertexId, other: VertexId) -> bool {
    let (a, b) = (tip.vertex, other.vertex);
    let joins_them = |&edge: &(usize, usize)| edge == (a, b) || edge == (b, a);
    tip.shape == other.shape && (a == b || scene.shape(tip.shape).edges().iter().any(joins_them))
}

/// Whether `vertex` is one of the ends of `edge`.
fn has_end(scene: &Scene, edge: EdgeId, vertex: VertexId) -> bool {
    let ends = scene.shape(edge.shape).graph().ends(Part::Edge(edge.edge));
    edge.shape == vertex.shape && ends.contains(&vertex.vertex)
}
