//! The shapes and parts that a click or a box of the Select tool takes.

use crate::editor::snap::vertex_near;
use crate::editor::{Document, Item, Pointer};
use crate::geometry::Bounds;
use crate::graph::Part;
use crate::pick::{HitKind, pick, pick_all};
use crate::scene::{Region, Scene, SelectRule};
use crate::select::select;

/// What a click would select. The engine's pick chooses the shape.
pub(crate) fn item_under(document: &Document, pointer: Pointer) -> Option<Item> {
    let scene = document.scene();
    let hit = pick(scene, pointer.at, document.tolerance_radius(pointer.units_per_px))?;
    if pointer.command {
        return Some(Item::whole(scene.ids()[next_shape_down(document, pointer, hit.shape())]));
    }
    let shape = scene.ids()[hit.shape()];
    if let Some(id) = vertex_near(scene, pointer, |id| id.shape == shape) {
        return Some(Item::part(shape, Part::Vertex(id.vertex)));
    }
    let part = match hit.kind() {
        HitKind::Outline => {
            scene.shape(shape).index().nearest_part(pointer.at).map(|(part, _)| part)
        }
        HitKind::Inside => None,
    };
    Some(Item { shape, part })
}

/// Of the shapes at the pointer, the position of the next one down, going round from the bottom.
///
/// It counts from the selected shape if that is one of them, and otherwise from the `picked` one.
fn next_shape_down(document: &Document, pointer: Pointer, picked: usize) -> usize {
    let (scene, radius) = (document.scene(), document.tolerance_radius(pointer.units_per_px));
    let here: Vec<usize> =
        pick_all(scene, pointer.at, radius).iter().map(|hit| hit.shape()).collect();
    let selected = document.selection().single_item().map(|item| scene.position_of(item.shape));
    let from = selected.filter(|position| here.contains(position)).unwrap_or(picked);
    here.iter().find(|&&position| position < from).or(here.first()).copied().unwrap_or(picked)
}

/// The shapes that have every vertex in `bounds`. Of the rest, it takes the vertices that are
/// inside and the edges that cross it, ink and all.
pub(super) fn items_in_box(scene: &Scene, bounds: Bounds) -> Vec<Item> {
    let Ok(region) = Region::rectangle(bounds.min, bounds.max) else { return Vec::new() };
    let (query, mut items) = (region.query(), Vec::new());
    for position in select(scene, &region, SelectRule::Touching) {
        let (shape, id) = (&scene.shapes()[position], scene.ids()[position]);
        let all = shape.vertices();
        let inside: Vec<_> =
            (0..all.len()).filter(|&vertex| bounds.contains(all[vertex])).collect();
        if inside.len() == all.len() {
            items.push(Item::whole(id));
            continue;
        }
        items.extend(inside.into_iter().map(|vertex| Item::part(id, Part::Vertex(vertex))));
        query.visit_parts_near_outline(shape, |part, segment| {
            let is_inside = bounds.contains(segment.v1) && bounds.contains(segment.v2);
            if !is_inside && query.meets(segment, shape.width()) {
                items.push(Item::part(id, part));
            }
        });
    }
    items
}
