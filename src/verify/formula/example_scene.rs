//! A question as a scene that opens on its working, and has a test with the right answer.

use super::{Form, FormulaQuestion};
use crate::figure::Overlay;
use crate::geometry::TickStep;
use crate::scene::{Region, Scene, SceneError, SceneSettings, SelectRule, Shape};
use crate::verify::example_scene::scene_with_test;
use crate::verify::whole_scene::Query;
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
    let mut settings =
        SceneSettings { title: theirs.beside(&right), note, ..SceneSettings::default() };
    // Store a stroke's tolerance, which with the radius gives the zoom back when the probe is asked again.
    if let Form::Stroke { tolerance_px, .. } = question.form {
        settings.tolerance_px = tolerance_px;
    }
    let click = Query::Click { p: question.p, radius };
    let (query, working) = match question.form {
        Form::Polygon => (click, Overlay::RedPoints),
        Form::Box { opposite } => (
            Query::Region(Region::rectangle(question.p, opposite)?, SelectRule::Touching),
            Overlay::Probes,
        ),
        _ => (click, Overlay::Projection),
    };
    scene_with_test(shapes, &query, &[working, Overlay::Tolerance, Overlay::Fills], settings)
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
