//! A click or a region as a scene that opens on it, and has a test with the right answer.

use super::Query;
use crate::figure::Overlay;
use crate::pick::ProbeOutcome;
use crate::scene::{Probe, Scene, SceneError, SceneSettings, SelectionTest, Shape, View};

/// The scene of `shapes` that opens on `query`, with `verdict` as its title and as the note of its test.
pub(crate) fn example_scene(
    shapes: Vec<Shape>,
    query: &Query,
    verdict: String,
    note: String,
) -> Result<Scene, SceneError> {
    let overlays = [Overlay::Projection, Overlay::Tolerance, Overlay::Fills, Overlay::Names];
    let mut view = View {
        overlays: Some(overlays.map(|overlay| overlay.record().name.to_owned()).into()),
        ..View::default()
    };
    let bare = Scene::new(shapes.clone())?;
    let (mut probes, mut selections) = (Vec::new(), Vec::new());
    match *query {
        Query::Click { p, radius } => {
            view = View { p: Some(p), held: true, radius: Some(radius), ..view };
            probes.push(
                Probe::new(p, radius, ProbeOutcome::at(&bare, p, radius).answer)
                    .with_note(&verdict),
            );
        }
        Query::Region(ref region, rule) => {
            view.selection = Some(0);
            let test = SelectionTest {
                region: region.clone(),
                rule,
                expect: Default::default(),
                note: verdict.clone(),
            };
            selections.push(SelectionTest { expect: test.run(&bare), ..test });
        }
    }
    let mut scene = Scene::from_parts(
        SceneSettings { title: verdict, note, view, ..SceneSettings::default() },
        shapes,
        probes,
    )?;
    scene.set_selection_tests(selections);
    Ok(scene)
}
