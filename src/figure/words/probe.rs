//! Answers in a probe's terms, and why a probe fails.

use super::Narrator;
use crate::geometry::Case;
use crate::pick::{PickTrace, ProbeOutcome};
use crate::pitfall::{Comparison, Pitfall};
use crate::scene::{Answer, Probe, Scene};
use crate::text::quoted;

/// An answer in a few words, such as "outline of 'road', case end".
pub(crate) fn describe_answer(answer: &Answer, case: Option<Case>) -> String {
    let answer = match answer {
        Answer::Miss => "miss".to_owned(),
        Answer::Inside(name) => format!("inside {}", quoted(name)),
        Answer::Shape(name) => quoted(name).to_string(),
        Answer::Outline(name) => format!("outline of {}", quoted(name)),
    };
    match case {
        Some(case) => format!("{answer}, case {}", case.name()),
        None => answer,
    }
}

/// What was found for `probe` in a few words, with the case only if the probe asks about that.
pub(crate) fn describe_outcome(probe: &Probe, outcome: &ProbeOutcome) -> String {
    describe_answer(&outcome.answer, probe.case.and(outcome.case))
}

/// Why `outcome`, which came from `pitfall` or else from the engine, is not what `probe` expects.
pub(crate) fn why_it_fails(
    scene: &Scene,
    probe: &Probe,
    outcome: &ProbeOutcome,
    pitfall: Option<Pitfall>,
) -> String {
    if let Some(name) = probe.expect.shape_name()
        && scene.id_of(name).is_none()
    {
        return format!("The scene has no shape called {}", quoted(name));
    }
    if probe.expect == Answer::Miss && outcome.answer == Answer::Miss {
        return "A miss picks no shape, so it has no case to match".to_owned();
    }
    let trace = PickTrace::new(scene, probe.at, probe.radius, None);
    let narrator = Narrator::plain(&trace);
    if let Some(pitfall) = pitfall
        && probe.run(scene) != *outcome
    {
        let section = narrator.pitfall_section(&Comparison::new(pitfall, &trace));
        let rows: Vec<_> = section.rows.iter().map(ToString::to_string).collect();
        return format!("{}: {}", section.heading(), rows.join("; "));
    }
    match trace.focus {
        // Explain the case if the answer is as expected, since nothing else can then be wrong.
        Some(focus) if probe.expect.in_its_terms(&outcome.answer) == probe.expect => {
            let case = super::projection::case_test(focus.nearest.projection());
            format!("The nearest part is {}, where {case}", focus.nearest.part())
        }
        _ => narrator.report(),
    }
}
