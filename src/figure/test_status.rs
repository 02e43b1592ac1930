//! How each probe and each selection test stands, for the plot and the list alike.

use super::Ink;
use crate::pitfall::{Pitfall, run_probe, run_selection_test};
use crate::scene::{Probe, Scene, SelectionTest};

/// The status of each of a scene's tests, in order.
pub(crate) struct TestStatuses {
    pub probes: Vec<TestStatus>,
    pub selections: Vec<TestStatus>,
}

/// The indexes of the tests that the program under test fails.
#[cfg(feature = "gui")]
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct CaughtTests {
    pub probes: Vec<usize>,
    pub selections: Vec<usize>,
    /// Whether it answered any question about the probes. If not, their passing says nothing of it.
    pub has_answered_probes: bool,
    pub has_answered_selections: bool,
}

/// Whether a test passes, with the engine and with the pitfall or the program that is switched on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TestStatus {
    Passes,
    /// The engine does not give what the test expects.
    Fails,
    /// The engine does, and the pitfall or the program does not.
    CatchesPitfall,
}

impl TestStatuses {
    /// No statuses, for a picture that shows no tests.
    #[cfg(feature = "gui")]
    pub const NONE: &Self = &Self { probes: Vec::new(), selections: Vec::new() };

    /// Runs each of the scene's tests.
    pub fn of(scene: &Scene, pitfall: Option<Pitfall>) -> Self {
        let of_probe = |probe: &Probe| {
            TestStatus::of(pitfall, |with| run_probe(scene, probe, with).passes(probe))
        };
        let of_selection = |test: &SelectionTest| {
            TestStatus::of(pitfall, |with| run_selection_test(scene, test, with) == test.expect)
        };
        Self {
            probes: scene.probes().iter().map(of_probe).collect(),
            selections: scene.selection_tests().iter().map(of_selection).collect(),
        }
    }

    /// The same statuses, with each test that passes marked if it has `caught` the program under test.
    #[cfg(feature = "gui")]
    pub fn catching(mut self, caught: &CaughtTests) -> Self {
        for (statuses, indexes) in
            [(&mut self.probes, &caught.probes), (&mut self.selections, &caught.selections)]
        {
            for &index in indexes {
                if let Some(status @ TestStatus::Passes) = statuses.get_mut(index) {
                    *status = TestStatus::CatchesPitfall;
                }
            }
        }
        self
    }

    /// The probes' statuses, and then the selection tests'.
    #[cfg(feature = "gui")]
    pub fn all(&self) -> impl Iterator<Item = TestStatus> {
        self.probes.iter().chain(&self.selections).copied()
    }
}

impl TestStatus {
    /// The status of a test, given whether it `passes` with a pitfall or with none.
    fn of(pitfall: Option<Pitfall>, passes: impl Fn(Option<Pitfall>) -> bool) -> Self {
        if !passes(None) {
            Self::Fails
        } else if pitfall.is_some() && !passes(pitfall) {
            Self::CatchesPitfall
        } else {
            Self::Passes
        }
    }

    /// The words that follow a test's number, as in "#2 fails".
    pub fn word(self) -> &'static str {
        match self {
            Self::Passes => "passes",
            Self::Fails => "fails",
            Self::CatchesPitfall => "catches it",
        }
    }

    /// The colour that the test is shown in.
    pub fn ink(self) -> Ink {
        match self {
            Self::Passes => Ink::Pass,
            Self::Fails => Ink::Fail,
            Self::CatchesPitfall => Ink::Pitfall,
        }
    }
}
