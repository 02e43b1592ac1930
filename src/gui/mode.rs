//! The window's three uses, as the switch at the top offers them.

use crate::figure::{Overlay, ViewOptions};
use crate::scene::Scene;

/// The overlays that belong to Test mode.
const TEST_OVERLAYS: [Overlay; 2] = [Overlay::Probes, Overlay::Map];

/// A position of the switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    /// The course.
    Learn,
    Sandbox(SandboxMode),
}

/// One of the two uses of the user's own scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum SandboxMode {
    #[default]
    Explore,
    /// With its tests, the pitfalls, the map and the user's own program.
    Test,
}

impl Mode {
    pub const EXPLORE: Self = Self::Sandbox(SandboxMode::Explore);
    pub const TEST: Self = Self::Sandbox(SandboxMode::Test);

    /// Every mode, in the order of the switch.
    pub const ALL: [Self; 3] = [Self::Learn, Self::EXPLORE, Self::TEST];
}

impl SandboxMode {
    /// The mode in which `scene` opens: Test if its view asks for what only that shows.
    pub fn for_scene(scene: &Scene) -> Self {
        let ViewOptions { overlays, pitfall } = ViewOptions::of(scene).0;
        let asks_for_probes = scene.settings().view.overlays.is_some()
            && overlays.shows(Overlay::Probes)
            && scene.has_tests();
        let shows_a_test = ViewOptions::shown_selection_test(scene).is_some();
        if pitfall.is_some() || overlays.shows(Overlay::Map) || asks_for_probes || shows_a_test {
            Self::Test
        } else {
            Self::Explore
        }
    }

    /// Whether `overlay` can be seen in this mode.
    pub fn has_overlay(self, overlay: Overlay) -> bool {
        self == Self::Test || !TEST_OVERLAYS.contains(&overlay)
    }

    /// Those of the `chosen` options that this mode has.
    pub fn narrow(self, chosen: &ViewOptions) -> ViewOptions {
        ViewOptions {
            overlays: chosen.overlays.iter().filter(|&overlay| self.has_overlay(overlay)).collect(),
            pitfall: if self == Self::Test { chosen.pitfall } else { None },
        }
    }
}

/// The index of the selection test that `scene` opens on. Only Test mode opens on one.
pub(super) fn opening_selection_test(scene: &Scene) -> Option<usize> {
    match SandboxMode::for_scene(scene) {
        SandboxMode::Test => ViewOptions::selection_test_in_question(scene),
        SandboxMode::Explore => None,
    }
}
