//! Bringing another scene's shapes in, and copying shapes out.

use std::collections::HashMap;

use super::document::Edits;
use super::scene_tests::{change_probes, change_selection_tests};
use super::snap::add_without_noise;
use super::{Document, Pointer};
use crate::geometry::{Point, TickStep};
use crate::scene::{
    Edit, Probe, Region, Scene, SceneError, SceneSettings, SelectionTest, UniqueNames,
};

/// The edits that put the shapes and tests of `other` on top of `scene`, under names that are free.
///
/// With `keeps_upright`, they are mirrored if its y runs the other way, so that they look the same.
/// With `centre_on`, they are moved so that their middle is about there.
pub(super) fn import(
    scene: &Scene,
    other: &Scene,
    keeps_upright: bool,
    centre_on: Option<Pointer>,
) -> Edits {
    let flips = keeps_upright && other.y_down() != scene.y_down();
    // Mirror y by subtracting it from zero, since negating could give −0.
    let upright = |p: Point| if flips { Point::new(p.x, 0.0 - p.y) } else { p };
    // Shift by a whole number of grid steps, so that round coordinates stay round.
    let shift = centre_on.zip(other.bounds()).map(|(Pointer { at, units_per_px, .. }, bounds)| {
        let step = TickStep::visible(units_per_px)
            .snap(Point::default() + (at - upright(bounds.centre())));
        (step - Point::default(), units_per_px)
    });
    let placed = |p: Point| match shift {
        Some((step, units_per_px)) => add_without_noise(upright(p), step, units_per_px),
        None => upright(p),
    };

    let mut names = UniqueNames::of(scene.shapes());
    let mut new_names = HashMap::new();
    let mut edits = Vec::new();
    for shape in other.shapes() {
        let name = names.claim(shape.name());
        edits.push(Edit::Push(shape.map_points(placed)?.with_name(&name)));
        new_names.insert(shape.name(), name);
    }

    let new_name = |name: &String| new_names.get(name.as_str()).unwrap_or(name).clone();
    let probes = other.probes().iter().map(|probe| {
        let mut probe = Probe { at: placed(probe.at), ..probe.clone() };
        if let Some(name) = probe.expect.shape_name_mut() {
            *name = new_name(name);
        }
        probe
    });
    edits.extend(change_probes(scene, |all| all.extend(probes)));

    let mut tests = Vec::new();
    for test in other.selection_tests() {
        let points = test.region.points().iter().copied().map(placed).collect();
        let region = Region::new(test.region.kind(), points, test.region.width())?;
        let expect = test.expect.iter().map(new_name).collect();
        tests.push(SelectionTest { region, expect, ..test.clone() });
    }
    edits.extend(change_selection_tests(scene, |all| all.extend(tests)));
    Ok(edits)
}

/// The selection as a scene of its own: the selected vertices, and the edges among them.
pub(crate) fn copy_selection(document: &Document) -> Result<Scene, SceneError> {
    let (scene, selection) = (document.scene(), document.selection());
    let selected_vertices = selection.vertices(scene);
    let mut shapes = Vec::new();
    for id in selection.shapes_bottom_first(scene) {
        let shape = scene.shape(id);
        let kept: Vec<usize> = selected_vertices[&id].iter().copied().collect();
        let new_index = |vertex| kept.binary_search(&vertex).ok();
        let vertices = kept.iter().map(|&vertex| shape.vertices()[vertex]);
        let edges = shape.edges().iter().filter_map(|&(v1, v2)| new_index(v1).zip(new_index(v2)));
        shapes.push(shape.clone().with_graph(vertices.collect(), edges.collect())?);
    }
    let settings = SceneSettings { y_down: scene.y_down(), ..SceneSettings::default() };
    Scene::from_parts(settings, shapes, Vec::new())
}
