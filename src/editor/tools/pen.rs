//! The Pen and Hole tools: each click adds a vertex, splits an edge, or joins two shapes.

use super::pen_click::{Joint, PenClick};
use crate::editor::document::Edits;
use crate::editor::gesture::GestureKind;
use crate::editor::history::{PenPath, StepId};
use crate::editor::{Document, Notice, Pointer, Selection, Workspace};
use crate::geometry::{Bounds, Point};
use crate::graph::Fill;
use crate::pick::inside_stretches;
use crate::scene::{Edit, Scene, Shape, ShapeBuilder, ShapeId, UniqueNames, VertexId};
use crate::text::quoted;

/// The pen, which is either between paths or drawing one. A click changes that, and nothing drags.
pub(in crate::editor) struct Pen {
    /// Whether this is the Hole tool, whose paths start inside a shape and become rings of it.
    pub starts_holes: bool,
    pub path: Option<PenPath>,
}

impl Pen {
    /// Handles a click, which starts the path, adds to it or ends it.
    pub(super) fn press(&mut self, workspace: &mut Workspace, pointer: Pointer) -> Option<Notice> {
        let click = self.click_at(workspace, pointer);
        let document = &mut workspace.document;
        let outcome = match click {
            PenClick::NewShape(at) => self.start_shape(document, at),
            PenClick::NewHole(shape, at) => self.start_hole(document, shape, at),
            PenClick::StartAt(joint) => self.start_at(document, joint),
            PenClick::Extend(path, at) => self.extend(document, path, at),
            PenClick::JoinTo(path, joint) => self.join(document, path, joint),
            PenClick::CloseHole(path) => return self.close_hole(document, path),
            PenClick::EndPath => return self.end_path(),
            PenClick::NoPlaceForHole => Err("A hole starts inside a filled shape".to_owned()),
        };
        outcome.err()
    }

    /// Stops drawing, and keeps what is drawn. The notice warns of a hole that was left open.
    pub fn end_path(&mut self) -> Option<Notice> {
        let path = self.path.take()?;
        path.is_hole.then(|| "The hole was not closed, so its edges are loose".to_owned())
    }

    /// Stops drawing. A path that has got no further than a new dot was a slip, and is undone.
    pub fn abandon_path(&mut self, document: &mut Document) -> Option<Notice> {
        let path = self.path?;
        if path.is_one_vertex() && path.dot_step == Some(document.history().latest_step()) {
            document.undo(self.path.take());
        }
        self.end_path()
    }

    /// Starts a path from `first`, and selects its shape.
    fn draw_from(
        &mut self,
        document: &mut Document,
        first: VertexId,
        is_hole: bool,
        dot_step: Option<StepId>,
    ) {
        document.set_selection(Selection::of_shapes([first.shape]));
        self.path = Some(PenPath { first, tip: first, is_hole, dot_step });
    }

    /// Adds a shape that is one dot at `at`, and starts a path there.
    fn start_shape(&mut self, document: &mut Document, at: Point) -> Result<(), Notice> {
        let position = document.scene().shapes().len();
        let name = UniqueNames::of(document.scene().shapes()).claim_numbered("shape", position);
        let edits = |_: &Document| Ok(vec![Edit::Push(Shape::path(&name, [at])?)]);
        document.change(GestureKind::StartShape, self.path, edits)?;

        let first = VertexId { shape: document.scene().ids()[position], vertex: 0 };
        self.draw_from(document, first, false, Some(document.history().latest_step()));
        Ok(())
    }

    /// Adds a dot at `at` to `shape`, and starts the path of a hole there.
    fn start_hole(
        &mut self,
        document: &mut Document,
        shape: ShapeId,
        at: Point,
    ) -> Result<(), Notice> {
        let vertex = self.edit_shape(document, GestureKind::StartHole, shape, |builder| {
            builder.add_vertex(at)
        })?;
        let dot_step = Some(document.history().latest_step());
        self.draw_from(document, VertexId { shape, vertex }, true, dot_step);
        Ok(())
    }

    /// Starts a path from a vertex, or from a new one that splits an edge.
    fn start_at(&mut self, document: &mut Document, joint: Joint) -> Result<(), Notice> {
        let vertex = match joint {
            Joint::Vertex(id) => id.vertex,
            Joint::Edge(id, at) => {
                let split = |builder: &mut ShapeBuilder| builder.split_edge(id.edge, at);
                self.edit_shape(document, GestureKind::SplitEdge, id.shape, split)?
            }
        };
        self.draw_from(document, VertexId { shape: joint.shape(), vertex }, false, None);
        Ok(())
    }

    /// Draws an edge from the tip of `path` to a new vertex at `at`.
    fn extend(&mut self, document: &mut Document, path: PenPath, at: Point) -> Result<(), Notice> {
        let vertex =
            self.edit_shape(document, GestureKind::AddVertex, path.tip.shape, |builder| {
                let vertex = builder.add_vertex(at);
                builder.add_edge(path.tip.vertex, vertex);
                vertex
            })?;
        self.path = Some(PenPath { tip: VertexId { vertex, ..path.tip }, ..path });
        Ok(())
    }

    /// Draws an edge from the tip of `path` to `joint`, and ends the path.
    fn join(&mut self, document: &mut Document, path: PenPath, joint: Joint) -> Result<(), Notice> {
        let mut shapes = [path.tip.shape, joint.shape()];
        shapes.sort_by_key(|&id| document.scene().position_of(id));
        let [lower, upper] = shapes;
        let edits =
            |document: &Document| join_edits(document.scene(), lower, upper, path.tip, joint);
        document.change(GestureKind::Join, self.path, edits)?;
        document.set_selection(Selection::of_shapes([lower]));
        self.path = None;
        Ok(())
    }

    /// Closes the ring so that it runs against what surrounds it, as `NonZero` needs of a hole.
    ///
    /// The notice says why, if it still makes no hole.
    fn close_hole(&mut self, document: &mut Document, path: PenPath) -> Option<Notice> {
        let PenPath { first, tip, .. } = path;
        let shape = document.scene().shape(tip.shape);
        let ring_vertices = shape.vertices()[first.vertex..=tip.vertex].iter().copied();
        let ring = Shape::ring("", ring_vertices).expect("the vertices are from a valid shape");
        let within = point_within(&ring);
        let runs_with_outline = within.is_some_and(|p| {
            ring.index().winding_at(p).winding * shape.index().winding_at(p).winding > 0
        });
        // Number the new ring's edges: the path's, which are the last in the shape, and then the closing edge.
        let ring_edges = shape.edges().len() - (tip.vertex - first.vertex)..=shape.edges().len();

        let closed = self.edit_shape(document, GestureKind::CloseHole, tip.shape, |builder| {
            builder.add_edge(tip.vertex, first.vertex);
            if runs_with_outline {
                for edge in ring_edges {
                    builder.reverse_edge(edge);
                }
            }
        });
        self.path = None;
        closed.err().or_else(|| why_no_hole(document.scene().shape(tip.shape), within?))
    }

    /// Changes how one shape is joined up, as one undo step. Returns what `change` does.
    fn edit_shape<T>(
        &self,
        document: &mut Document,
        kind: GestureKind,
        shape: ShapeId,
        change: impl FnOnce(&mut ShapeBuilder) -> T,
    ) -> Result<T, Notice> {
        let mut builder = ShapeBuilder::new(document.scene().shape(shape));
        let outcome = change(&mut builder);
        document.change(kind, self.path, |_| Ok(vec![Edit::Replace(shape, builder.build()?)]))?;
        Ok(outcome)
    }
}

/// The edits that draw an edge from `tip` to `joint`, which are on the shapes `lower` and `upper`.
///
/// If those are two shapes, the lower takes in the upper and its tests.
fn join_edits(scene: &Scene, lower: ShapeId, upper: ShapeId, tip: VertexId, joint: Joint) -> Edits {
    let kept = scene.shape(lower);
    let mut builder = ShapeBuilder::new(kept);
    let mut edits = Vec::new();
    if upper != lower {
        builder.absorb(scene.shape(upper));
        edits.push(Edit::Remove(upper));
        edits.extend(scene.redirect_tests(upper, lower));
    }
    // Renumber the upper shape's vertices and edges, which now follow the lower shape's.
    let offset = |shape: ShapeId, count: usize| if shape == lower { 0 } else { count };
    let new_index = |id: VertexId| id.vertex + offset(id.shape, kept.vertices().len());
    let end = match joint {
        Joint::Vertex(id) => new_index(id),
        Joint::Edge(id, at) => {
            builder.split_edge(id.edge + offset(id.shape, kept.edges().len()), at)
        }
    };
    builder.add_edge(new_index(tip), end);
    edits.push(Edit::Replace(lower, builder.build()?));
    Ok(edits)
}

/// Some point inside `ring`, unless it is flat.
fn point_within(ring: &Shape) -> Option<Point> {
    let x = Bounds::around(ring.vertices().iter().copied())?.centre().x;
    let (low, high) = inside_stretches(ring, x).next()?;
    Some(Point::new(x, low.midpoint(high)))
}

/// A notice, if the point `in_ring` of a new ring is still inside `shape`.
fn why_no_hole(shape: &Shape, in_ring: Point) -> Option<Notice> {
    if !shape.index().winding_at(in_ring).is_inside(shape.fill()) {
        return None;
    }
    let name = quoted(shape.name());
    Some(if shape.fill() == Fill::NonZero {
        format!("One ring makes no hole here: try the EvenOdd fill for {name}")
    } else {
        format!("The ring strays out of the inside of {name}, and adds to it there")
    })
}
