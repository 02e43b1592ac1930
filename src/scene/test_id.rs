//! Naming one of a scene's tests, whether it is a probe or a selection test.

use std::collections::BTreeSet;
use std::fmt;

use super::Scene;

/// One of a scene's tests, by its index among those of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TestId {
    Probe(usize),
    Selection(usize),
}

impl TestId {
    /// Every test of `scene`: its probes, and then its selection tests.
    pub fn all(scene: &Scene) -> impl Iterator<Item = Self> + use<> {
        let probes = (0..scene.probes().len()).map(Self::Probe);
        probes.chain((0..scene.selection_tests().len()).map(Self::Selection))
    }

    /// The names of the shapes that it expects, in `scene`.
    pub fn expected_names(self, scene: &Scene) -> BTreeSet<String> {
        match self {
            Self::Probe(index) => {
                scene.probes()[index].expect.shape_name().map(str::to_owned).into_iter().collect()
            }
            Self::Selection(index) => scene.selection_tests()[index].expect.clone(),
        }
    }
}

/// What a report calls it, such as "probe 3".
impl fmt::Display for TestId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Probe(index) => write!(f, "probe {index}"),
            Self::Selection(index) => write!(f, "selection {index}"),
        }
    }
}
