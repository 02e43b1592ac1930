//! A question as a scene that opens on its working, and has a test with the right answer.

use super::{Form, FormulaQuestion};
use crate::figure::Overlay;
use crate::geometry::TickStep;
use crate::pick::ProbeOutcome;
use crate::scene::{Probe, Region, Scene, SceneError, SceneSettings, SelectionTest, Shape, View};
use crate::verify::{Askable, Reply};

/// A scene that opens on `question`, with a test that has the right answer and notes the program's `reply`.
pub(super) fn example_scene(
    question: &FormulaQuestion,
    reply: &Reply,
    note: String,
) -> Result<Scene, SceneError> {
    let (radius, theirs) = match (reply, question.correct_reply()) {
        (&Reply::Distance(theirs), Reply::Distance(right)) => {
            let radius = radius_between(theirs, right);
            (radius, Reply::Hit(theirs <= radius))
        }
        _ => (question.form.radius(), reply.clone()),
    };
    let (vertices, edges) =
        (question.vertices.iter().copied(), question.shape().edges().iter().copied());
    let shape = Shape::new(question.kind().shape_name(), vertices, edges)?;
    let shapes = vec![shape.with_width(question.form.width())?];
    let right = match question.correct_reply() {
        Reply::Distance(distance) => Reply::Hit(distance <= radius),
        reply => reply,
    };
    let verdict = theirs.beside(&right);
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
fn view_of(question: &FormulaQuestion, radius: f64) -> View {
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

/// A round radius at which one distance is a hit and the other a miss.
fn radius_between(theirs: f64, right: f64) -> f64 {
    let roomy = (2.0 * right + 1.0).min(1e15);
    // Treat NaN as a very long way, since it too is in reach of no radius.
    let theirs = if theirs.is_nan() { roomy } else { theirs.clamp(0.0, roomy) };
    TickStep::decimal(((theirs - right).abs() / 2.0).max(f64::MIN_POSITIVE))
        .round(theirs.midpoint(right))
        .min(roomy)
}
