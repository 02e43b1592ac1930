//! The edits that carry out each command. Each function returns none if it would change nothing.

use std::collections::BTreeSet;

use super::document::Edits;
use super::selection::{VerticesByShape, points_of};
use super::snap::add_without_noise;
use super::{Item, Selection, Transform};
use crate::geometry::{Bounds, Point, TickStep, Vector};
use crate::graph::{Fill, Part, Piece};
use crate::scene::{
    Edit, Scene, SceneError, SceneSettings, Shape, ShapeBuilder, ShapeId, UniqueNames,
};

/// The edits that move each of `vertices` to where `transform` says.
pub(super) fn move_vertices(
    scene: &Scene,
    vertices: &VerticesByShape,
    transform: impl Fn(Point) -> Point,
) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (&id, indexes) in vertices {
        let from = scene.shape(id).vertices();
        let moves = indexes.iter().map(|&index| (index, transform(from[index])));
        let moves: Vec<_> = moves.filter(|&(index, to)| to != from[index]).collect();
        if !moves.is_empty() {
            edits.push(Edit::MoveVertices(id, moves));
        }
    }
    edits
}

/// Rotates or scales the selection about the middle of its box.
pub(super) fn transform(
    scene: &Scene,
    selection: &Selection,
    how: Transform,
    units_per_px: f64,
) -> Vec<Edit> {
    let vertices = selection.moving_vertices(scene);
    let Some(bounds) = Bounds::around(points_of(scene, &vertices)) else { return Vec::new() };
    move_vertices(scene, &vertices, |at| how.apply(at, bounds.centre(), units_per_px))
}

/// Renames a shape, unless `name` is blank.
pub(super) fn rename(scene: &Scene, id: ShapeId, name: &str) -> Vec<Edit> {
    let shape = scene.shape(id);
    if name.trim().is_empty() || name == shape.name() {
        return Vec::new();
    }
    vec![Edit::Replace(id, shape.clone().with_name(name))]
}

/// Gives the fill rule to each shape that is selected in whole or in part.
pub(super) fn set_fill(scene: &Scene, selection: &Selection, fill: Fill) -> Edits {
    replace_selected(scene, selection, |_, shape| Ok(shape.clone().with_fill(fill)))
}

/// Gives the width to each shape that is selected in whole or in part.
pub(super) fn set_width(scene: &Scene, selection: &Selection, width: f64) -> Edits {
    replace_selected(scene, selection, |_, shape| shape.clone().with_width(width))
}

/// Swaps v₁ and v₂ of each selected edge, and of every edge of a selected shape.
pub(super) fn reverse_edges(scene: &Scene, selection: &Selection) -> Edits {
    replace_selected(scene, selection, |id, shape| {
        let is_whole = selection.contains(Item::whole(id));
        with_edges_reversed(shape, |edge| {
            is_whole || selection.contains(Item::part(id, Part::Edge(edge)))
        })
    })
}

/// Turns round each ring that has a selected edge or vertex, and those of a selected shape.
pub(super) fn reverse_rings(scene: &Scene, selection: &Selection) -> Edits {
    replace_selected(scene, selection, |id, shape| {
        let ring_of = |edge: usize| match shape.graph().pieces()[edge] {
            Piece::Ring { id, .. } => Some(id),
            Piece::Loose | Piece::Web { .. } => None,
        };
        let is_touched = |&edge: &usize| {
            let (v1, v2) = shape.edges()[edge];
            let parts = [Part::Edge(edge), Part::Vertex(v1), Part::Vertex(v2)];
            selection.contains(Item::whole(id))
                || parts.into_iter().any(|part| selection.contains(Item::part(id, part)))
        };
        let rings: BTreeSet<_> =
            (0..shape.edges().len()).filter(is_touched).filter_map(ring_of).collect();
        with_edges_reversed(shape, |edge| ring_of(edge).is_some_and(|ring| rings.contains(&ring)))
    })
}

/// Replaces each shape that is selected in whole or in part with what `change` makes of it.
fn replace_selected(
    scene: &Scene,
    selection: &Selection,
    change: impl Fn(ShapeId, &Shape) -> Result<Shape, SceneError>,
) -> Edits {
    let mut edits = Vec::new();
    for id in selection.shapes() {
        let changed = change(id, scene.shape(id))?;
        if changed != *scene.shape(id) {
            edits.push(Edit::Replace(id, changed));
        }
    }
    Ok(edits)
}

/// A copy of `shape` with v₁ and v₂ swapped on each edge that passes `is_chosen`.
fn with_edges_reversed(
    shape: &Shape,
    is_chosen: impl Fn(usize) -> bool,
) -> Result<Shape, SceneError> {
    let mut builder = ShapeBuilder::new(shape);
    for edge in (0..shape.edges().len()).filter(|&edge| is_chosen(edge)) {
        builder.reverse_edge(edge);
    }
    builder.build()
}

/// Moves the selected shapes one place up the stack.
pub(super) fn raise(scene: &Scene, selection: &Selection) -> Vec<Edit> {
    let positions = (0..scene.ids().len()).rev();
    step_towards_first(scene, &selection.shapes(), positions)
}

/// Moves the selected shapes one place down the stack.
pub(super) fn lower(scene: &Scene, selection: &Selection) -> Vec<Edit> {
    step_towards_first(scene, &selection.shapes(), 0..scene.ids().len())
}

/// Moves each `chosen` shape one place towards the first of `positions`, unless it is already as near
/// as the other chosen shapes allow.
fn step_towards_first(
    scene: &Scene,
    chosen: &BTreeSet<ShapeId>,
    positions: impl Iterator<Item = usize>,
) -> Vec<Edit> {
    let mut edits = Vec::new();
    // Track the present position of the last shape that is not chosen.
    let mut gap = None;
    for position in positions {
        let id = scene.ids()[position];
        if !chosen.contains(&id) {
            gap = Some(position);
        } else if let Some(to) = &mut gap {
            edits.push(Edit::Restack(id, *to));
            *to = position;
        }
    }
    edits
}

/// Copies the selected shapes to the top of the stack, a grid step away.
pub(super) fn duplicate(scene: &Scene, selection: &Selection, units_per_px: f64) -> Edits {
    let step = Vector::new(1.0, 1.0) * TickStep::visible(units_per_px).step();
    let mut names = UniqueNames::of(scene.shapes());
    let mut edits = Vec::new();
    for id in selection.shapes_bottom_first(scene) {
        let shape = scene.shape(id);
        let copy = shape.map_points(|vertex| add_without_noise(vertex, step, units_per_px))?;
        edits.push(Edit::Push(copy.with_name(&names.claim(shape.name()))));
    }
    Ok(edits)
}

/// Deletes the selected shapes and parts, and any shape that is left with no vertex.
pub(super) fn delete(scene: &Scene, selection: &Selection) -> Edits {
    let selection = selection.without_trailing_edges(scene);
    let mut edits = Vec::new();
    // Remove from the top down, so that each removal shifts as few shapes as possible.
    for id in selection.shapes_bottom_first(scene).into_iter().rev() {
        if selection.contains(Item::whole(id)) {
            edits.push(Edit::Remove(id));
            continue;
        }
        let mut builder = ShapeBuilder::new(scene.shape(id));
        builder.remove(&selection.parts_of(id));
        let rest = builder.build()?;
        edits.push(if rest.vertices().is_empty() {
            Edit::Remove(id)
        } else {
            Edit::Replace(id, rest)
        });
    }
    Ok(edits)
}

/// Sets the settings to what `change` makes of them.
pub(super) fn change_settings(scene: &Scene, change: impl FnOnce(&mut SceneSettings)) -> Vec<Edit> {
    let mut settings = scene.settings().clone();
    change(&mut settings);
    if settings == *scene.settings() {
        Vec::new()
    } else {
        vec![Edit::SetSettings(Box::new(settings))]
    }
}
