//! A question as a scene that opens on its working, and has a test with the right answer.

use super::question::Form;
use super::{Question, Reply};
use crate::figure::Overlay;
use crate::pick::ProbeOutcome;
use crate::scene::{Probe, Region, Scene, SceneError, SceneSettings, SelectionTest, Shape, View};

/// A scene that opens on `question`, with a test that has the right answer and notes `theirs`.
pub(super) fn example_scene(
    question: &Question,
    radius: f64,
    theirs: &str,
    note: String,
) -> Result<Scene, SceneError> {
    let (vertices, edges) =
        (question.vertices.iter().copied(), question.shape().edges().iter().copied());
    let shape = Shape::new(question.kind().shape_name(), vertices, edges)?;
    let shapes = vec![shape.with_width(question.form.width())?];
    let right = match question.correct_reply() {
        Reply::Distance(distance) => Reply::Hit(distance <= radius),
        reply => reply,
    };
    let verdict = format!("yours: {theirs}; right: {}", hit_or_miss(right));
    let mut settings = SceneSettings {
        title: verdict.clone(),
        note,
        view: view_of(question, radius),
        ..SceneSettings::default()
    };

    if let Form::Box { opposite } = question.form {
        let taken = (right == Reply::Hit(true)).then_some(question.kind().shape_name());
        let test = SelectionTest::touching(Region::rectangle(question.p, opposite)?, taken);
        let mut scene = Scene::from_parts(settings, shapes, Vec::new())?;
        scene.set_selection_tests([test.with_note(&verdict)]);
        return Ok(scene);
    }
    // Store a stroke's tolerance, which with the radius gives the zoom back when the probe is asked again.
    if let Form::Stroke { tolerance_px, .. } = question.form {
        settings.tolerance_px = tolerance_px;
    }
    let outcome = ProbeOutcome::at(&Scene::new(shapes.clone())?, question.p, radius);
    let probe = Probe::new(question.p, radius, outcome.answer).with_note(&verdict);
    Scene::from_parts(settings, shapes, vec![probe])
}

/// The view that shows the working for `question`, with P held on the spot.
fn view_of(question: &Question, radius: f64) -> View {
    let (working, p) = match question.form {
        Form::Polygon => (Overlay::RedPoints, Some(question.p)),
        Form::Box { .. } => (Overlay::Probes, None),
        _ => (Overlay::Projection, Some(question.p)),
    };
    let overlays = [working, Overlay::Tolerance, Overlay::Fills]
        .map(|overlay| overlay.record().name.to_owned());
    View {
        p,
        held: p.is_some(),
        radius: p.and(Some(radius)),
        overlays: Some(overlays.into()),
        ..View::default()
    }
}

/// "hit" for a yes, and "miss" for anything else.
pub(super) fn hit_or_miss(reply: Reply) -> &'static str {
    if reply == Reply::Hit(true) { "hit" } else { "miss" }
}
