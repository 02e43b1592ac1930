//! What a pick found, in a probe's terms.

use super::{Hit, HitKind, pick};
use crate::geometry::{Case, Point};
use crate::scene::{Answer, Probe, Scene};

/// The answer and the case that a pick found, to be compared with a probe's expectation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProbeOutcome {
    pub(crate) answer: Answer,
    pub(crate) case: Option<Case>,
}

impl Probe {
    /// What a pick in `scene` finds for this probe's click.
    pub fn run(&self, scene: &Scene) -> ProbeOutcome {
        ProbeOutcome::at(scene, self.at, self.radius)
    }

    /// Whether a pick in `scene` finds what this probe expects.
    pub fn passes(&self, scene: &Scene) -> bool {
        self.run(scene).passes(self)
    }

    /// Makes it expect `outcome`, in as much detail as it expected before.
    pub(crate) fn accept(&mut self, outcome: &ProbeOutcome) {
        self.expect = self.expect.in_its_terms(&outcome.answer);
        self.case = self.case.and(outcome.case);
    }
}

impl ProbeOutcome {
    /// What the engine finds at `p`.
    pub(crate) fn at(scene: &Scene, p: Point, radius: f64) -> Self {
        let hit = pick(scene, p, radius);
        let nearest = hit.and_then(|hit| scene.shapes()[hit.shape()].index().nearest_part(p));
        Self { answer: Answer::of(scene, hit), case: nearest.map(|(_, distance)| distance.case()) }
    }

    /// What was picked.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// The case of the picked shape's nearest part. A miss has none.
    pub fn case(&self) -> Option<Case> {
        self.case
    }

    /// Whether this is what `probe` expects.
    pub(crate) fn passes(&self, probe: &Probe) -> bool {
        probe.expect.in_its_terms(&self.answer) == probe.expect
            && (probe.case.is_none() || probe.case == self.case)
    }
}

impl Answer {
    /// The answer for what a pick in `scene` returned.
    pub(crate) fn of(scene: &Scene, hit: Option<Hit>) -> Self {
        let Some(hit) = hit else { return Self::Miss };
        let name = scene.shapes()[hit.shape()].name().to_owned();
        match hit.kind() {
            HitKind::Outline => Self::Outline(name),
            HitKind::Inside => Self::Inside(name),
        }
    }
}
