//! How each probe and each selection test stands, for the plot and the list alike.

use super::Ink;
use crate::pitfall::{Pitfall, run_probe, run_selection_test};
use crate::scene::{Probe, Scene, SelectionTest};

/// The status of each of a scene's tests, in order.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct TestStatuses {
    pub probes: Vec<TestStatus>,
    pub selections: Vec<TestStatus>,
}

/// Whether a test passes, with the engine and with the challenger that is switched on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TestStatus {
    Passes,
    /// The engine does not give what the test expects.
    Fails,
    /// The engine does, and the challenger does not.
    CatchesChallenger,
    /// The challenger has yet to answer.
    Pending,
    /// The challenger's own answers do not settle it, so it says nothing of the challenger.
    NotAsked,
}

impl TestStatuses {
    /// No statuses, for a picture that shows no tests.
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

    /// The same `status` for every test of `scene`.
    pub fn uniform(scene: &Scene, status: TestStatus) -> Self {
        Self {
            probes: vec![status; scene.probes().len()],
            selections: vec![status; scene.selection_tests().len()],
        }
    }

    /// These statuses of the engine's, with a `challenger`'s in place of each that passes.
    pub fn with_challenger(mut self, challenger: &Self) -> Self {
        for (ours, theirs) in
            [(&mut self.probes, &challenger.probes), (&mut self.selections, &challenger.selections)]
        {
            for (index, status) in ours.iter_mut().enumerate() {
                if *status == TestStatus::Passes {
                    *status = theirs.get(index).copied().unwrap_or(TestStatus::Pending);
                }
            }
        }
        self
    }

    /// How many of the tests the engine fails.
    pub fn failure_count(&self) -> usize {
        self.all().filter(|&status| status == TestStatus::Fails).count()
    }

    /// The probes' statuses, and then the selection tests'.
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
            Self::CatchesChallenger
        } else {
            Self::Passes
        }
    }

    /// The words that follow a test's number, as in "#2 fails".
    pub fn word(self) -> &'static str {
        match self {
            Self::Passes => "passes",
            Self::Fails => "fails",
            Self::CatchesChallenger => "catches it",
            Self::Pending => "pending",
            Self::NotAsked => "not asked",
        }
    }

    /// The colour that the test is shown in.
    pub fn ink(self) -> Ink {
        match self {
            Self::Passes => Ink::Pass,
            Self::Fails => Ink::Fail,
            Self::CatchesChallenger => Ink::Pitfall,
            Self::Pending | Self::NotAsked => Ink::Faint,
        }
    }
}
