//! A click or a region as a scene that opens on it, and has a test with the right answer.

use super::whole_scene::Query;
use crate::figure::Overlay;
use crate::pick::ProbeOutcome;
use crate::scene::{Probe, Scene, SceneError, SceneSettings, SelectionTest, Shape, View};
use crate::select::{names_at, select};

/// The scene of `shapes` that opens on `query`, with `verdict` as its title and as the note of its test.
pub(super) fn example_scene(
    shapes: Vec<Shape>,
    query: &Query,
    verdict: String,
    note: String,
) -> Result<Scene, SceneError> {
    let overlays = [Overlay::Projection, Overlay::Tolerance, Overlay::Fills, Overlay::Names];
    scene_with_test(
        shapes,
        query,
        &overlays,
        SceneSettings { title: verdict, note, ..SceneSettings::default() },
    )
}

/// As [`example_scene`], with these `overlays` and `settings`. The title is also the note of the test.
pub(super) fn scene_with_test(
    shapes: Vec<Shape>,
    query: &Query,
    overlays: &[Overlay],
    mut settings: SceneSettings,
) -> Result<Scene, SceneError> {
    let overlays = Some(overlays.iter().map(|overlay| overlay.record().name.to_owned()).collect());
    let bare = Scene::new(shapes.clone())?;
    let (mut probes, mut selections) = (Vec::new(), Vec::new());
    match *query {
        Query::Click { p, radius } => {
            settings.view =
                View { p: Some(p), held: true, radius: Some(radius), overlays, ..View::default() };
            let right = ProbeOutcome::at(&bare, p, radius).answer;
            probes.push(Probe::new(p, radius, right).with_note(&settings.title));
        }
        Query::Region(ref region, rule) => {
            settings.view = View { selection: Some(0), overlays, ..View::default() };
            let expect = names_at(&bare, &select(&bare, region, rule));
            selections.push(SelectionTest {
                region: region.clone(),
                rule,
                expect,
                note: settings.title.clone(),
            });
        }
    }
    let mut scene = Scene::from_parts(settings, shapes, probes)?;
    scene.set_selection_tests(selections);
    Ok(scene)
}
