//! The classic mistakes of hit testing, as code that runs.
//!
//! Each pitfall gets one step wrong. The other steps are the engine's, so wherever its answer
//! differs from the right one, that mistake is the cause. `record` has all that is known of each.

mod comparison;
mod explanation;
mod f32_math;
mod projection;
mod record;
mod region;
mod rules;
mod scanline;
#[cfg(test)]
mod tests;

use strum::VariantArray;

pub(crate) use comparison::Comparison;
pub(crate) use explanation::{FaultyExplanation, FaultyNearest};
pub(crate) use record::Stage;
pub(crate) use region::{count_vertices_taken, run_selection_test, select_with};
pub(crate) use rules::InkRule;

use crate::geometry::Point;
use crate::pick::{Hit, ProbeOutcome, plain};
use crate::scene::{Answer, Probe, Scene};

/// A classic mistake in a hit test. Menus and help list them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Pitfall {
    BoundingBox,
    NoClamp,
    ReversedClamp,
    ZeroLength,
    UnsquaredRadius,
    NoSwap,
    IntegerGradient,
    ClosedInterval,
    PairLooseEdges,
    PlainFloats,
    IgnoreWidth,
    FullWidth,
    UnpaddedBox,
    VerticesOnly,
}

impl Pitfall {
    /// Every pitfall.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// What the command line and scene files call it.
    pub fn name(self) -> &'static str {
        self.record().mistake.name()
    }

    /// The pitfall with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|pitfall| pitfall.name() == name)
    }

    /// What a program with this mistake picks.
    pub fn pick(self, scene: &Scene, p: Point, radius: f64) -> Option<Hit> {
        plain::pick_by(scene, p, |shape| FaultyExplanation::new(self, shape, p, radius).verdict())
    }

    /// Every shape that a program with this mistake would pick if it were alone, topmost first.
    pub fn pick_all(self, scene: &Scene, p: Point, radius: f64) -> Vec<Hit> {
        plain::pick_all_by(scene, p, |shape| {
            FaultyExplanation::new(self, shape, p, radius).verdict()
        })
    }
}

/// What a probe finds: with `pitfall` if there is one, or else with the engine.
pub(crate) fn run_probe(scene: &Scene, probe: &Probe, pitfall: Option<Pitfall>) -> ProbeOutcome {
    let Some(pitfall) = pitfall else { return probe.run(scene) };
    let hit = pitfall.pick(scene, probe.at, probe.radius);
    let nearest = hit.and_then(|hit| {
        let shape = &scene.shapes()[hit.shape()];
        FaultyExplanation::new(pitfall, shape, probe.at, probe.radius).nearest
    });
    ProbeOutcome {
        answer: Answer::of(scene, hit),
        case: nearest.map(|nearest| nearest.projection.case),
    }
}
