//! The parts of the picture that can be switched on and off.

use std::collections::BTreeSet;

use strum::VariantArray;

/// A part of the picture that the user can switch. Menus list them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub(crate) enum Overlay {
    Projection,
    Tolerance,
    Loupe,
    ClampRegions,
    Angle,
    Origin,
    EveryEdge,
    RedPoints,
    Band,
    Fills,
    Names,
    Coordinates,
    Probes,
    Map,
    Index,
}

/// An overlay's names and flags: all that is known of it, other than how to draw it.
pub(crate) struct OverlayRecord {
    /// What a scene's `view` calls it. Saved scenes rely on this.
    pub name: &'static str,
    /// What a menu calls it.
    pub label: &'static str,
    /// Whether it is on in a scene that does not list its overlays.
    pub is_on_by_default: bool,
    /// Whether it would give away what a click picks, so that a question must hide it.
    pub shows_answer: bool,
}

impl Overlay {
    /// Every overlay.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// All that is known of this overlay.
    pub fn record(self) -> OverlayRecord {
        let (name, label, is_on_by_default, shows_answer) = match self {
            Self::Projection => ("projection", "Projection", ON, ANSWER),
            Self::Tolerance => ("tolerance", "Tolerance circle", ON, NO_ANSWER),
            Self::Loupe => ("loupe", "Loupe", ON, ANSWER),
            Self::ClampRegions => ("regions", "Clamp regions", OFF, ANSWER),
            Self::Angle => ("angle", "Angle", OFF, ANSWER),
            Self::Origin => ("origin", "v₁ and P from the origin", OFF, ANSWER),
            Self::EveryEdge => ("every-edge", "Closest point on every edge", OFF, ANSWER),
            Self::RedPoints => ("red-points", "Red points", ON, ANSWER),
            Self::Band => ("band", "Band and extension of the edge", ON, ANSWER),
            Self::Fills => ("fills", "Fills", ON, ANSWER),
            Self::Names => ("names", "Shape names", ON, NO_ANSWER),
            Self::Coordinates => ("coordinates", "Coordinates", OFF, NO_ANSWER),
            Self::Probes => ("probes", "Probes", ON, NO_ANSWER),
            Self::Map => ("map", "Map", OFF, ANSWER),
            Self::Index => ("index", "Edges that the index looked at", OFF, ANSWER),
        };
        OverlayRecord { name, label, is_on_by_default, shows_answer }
    }

    /// The overlay that a scene's `view` calls `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|overlay| overlay.record().name == name)
    }
}

// These constants name the flags in the table above, so that its rows can be read.
const ON: bool = true;
const OFF: bool = false;
const ANSWER: bool = true;
const NO_ANSWER: bool = false;

/// The set of overlays that are on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Overlays(BTreeSet<Overlay>);

impl Overlays {
    /// Whether `overlay` is on.
    pub fn shows(&self, overlay: Overlay) -> bool {
        self.0.contains(&overlay)
    }

    /// Switches `overlay` on or off.
    pub fn set(&mut self, overlay: Overlay, is_on: bool) {
        if is_on {
            self.0.insert(overlay);
        } else {
            self.0.remove(&overlay);
        }
    }

    /// The overlays that are on, in the order of the menu.
    pub fn iter(&self) -> impl Iterator<Item = Overlay> {
        self.0.iter().copied()
    }
}

impl FromIterator<Overlay> for Overlays {
    fn from_iter<I: IntoIterator<Item = Overlay>>(overlays: I) -> Self {
        Self(overlays.into_iter().collect())
    }
}
