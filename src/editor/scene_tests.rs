//! The edits to a scene's probes and selection tests. Each function returns none if it would change nothing.

use super::edits::change_settings;
use crate::geometry::{Case, Point};
use crate::scene::{Answer, Edit, Probe, Scene, SelectionTest, TestId};

/// A new value for one field of a probe.
#[derive(Clone)]
pub(crate) enum ProbeChange {
    At(Point),
    Radius(f64),
    Expectation(Answer, Option<Case>),
    Note(String),
}

/// A change to one field of a selection test.
#[derive(Clone)]
pub(crate) enum SelectionTestChange {
    /// Expects the shape of this name if it was not expected, and the other way about.
    ToggleExpected(String),
    Note(String),
}

impl ProbeChange {
    /// Makes this change to `probe`.
    pub(super) fn apply(self, probe: &mut Probe) {
        match self {
            Self::At(at) => probe.at = at,
            Self::Radius(radius) => probe.radius = radius,
            Self::Expectation(expect, case) => {
                probe.expect = expect;
                probe.case = case;
            }
            Self::Note(note) => probe.note = note,
        }
    }
}

impl SelectionTestChange {
    /// Makes this change to `test`.
    pub(super) fn apply(self, test: &mut SelectionTest) {
        match self {
            Self::ToggleExpected(name) => {
                if !test.expect.remove(&name) {
                    test.expect.insert(name);
                }
            }
            Self::Note(note) => test.note = note,
        }
    }
}

/// Makes these tests expect what the engine finds.
pub(super) fn accept(scene: &Scene, ids: &[TestId]) -> Vec<Edit> {
    let (mut probes, mut tests) = (scene.probes().to_vec(), scene.selection_tests().to_vec());
    for &id in ids {
        match id {
            TestId::Probe(index) => {
                let probe = &mut probes[index];
                probe.accept(&probe.run(scene));
            }
            TestId::Selection(index) => tests[index].expect = tests[index].run(scene),
        }
    }
    let mut edits = change_probes(scene, |all| *all = probes);
    edits.extend(change_selection_tests(scene, |all| *all = tests));
    edits
}

/// Deletes one test.
pub(super) fn delete(scene: &Scene, id: TestId) -> Vec<Edit> {
    match id {
        TestId::Probe(index) => change_probes(scene, |all| drop(all.remove(index))),
        TestId::Selection(index) => {
            let mut edits = change_selection_tests(scene, |all| drop(all.remove(index)));
            // Renumber the test that the view shows, so that it stays the same one.
            edits.extend(change_settings(scene, |settings| {
                settings.view.selection = match settings.view.selection {
                    Some(shown) if shown == index => None,
                    Some(shown) if shown > index => Some(shown - 1),
                    other => other,
                };
            }));
            edits
        }
    }
}

/// Sets the probes to what `change` makes of them.
pub(super) fn change_probes(scene: &Scene, change: impl FnOnce(&mut Vec<Probe>)) -> Vec<Edit> {
    let mut probes = scene.probes().to_vec();
    change(&mut probes);
    if probes == scene.probes() { Vec::new() } else { vec![Edit::SetProbes(probes)] }
}

/// Sets the selection tests to what `change` makes of them.
pub(super) fn change_selection_tests(
    scene: &Scene,
    change: impl FnOnce(&mut Vec<SelectionTest>),
) -> Vec<Edit> {
    let mut tests = scene.selection_tests().to_vec();
    change(&mut tests);
    if tests == scene.selection_tests() { Vec::new() } else { vec![Edit::SetSelectionTests(tests)] }
}
