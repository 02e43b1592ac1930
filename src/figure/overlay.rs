//! The parts of the picture that can be switched on and off.

use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Overlay {
    Projection,
    Tolerance,
    Regions,
    Origin,
    EveryEdge,
    RedPoints,
    Band,
    Fills,
    Names,
    Probes,
    Map,
    Index,
}

impl Overlay {
    pub const ALL: [Self; 12] = [
        Self::Projection,
        Self::Tolerance,
        Self::Regions,
        Self::Origin,
        Self::EveryEdge,
        Self::RedPoints,
        Self::Band,
        Self::Fills,
        Self::Names,
        Self::Probes,
        Self::Map,
        Self::Index,
    ];

    /// Those that are on unless a scene says otherwise.
    pub const USUAL: [Self; 7] = [
        Self::Projection,
        Self::Tolerance,
        Self::RedPoints,
        Self::Band,
        Self::Fills,
        Self::Names,
        Self::Probes,
    ];

    /// What a scene's `view` calls it. Saved scenes rely on these.
    pub fn name(self) -> &'static str {
        match self {
            Self::Projection => "projection",
            Self::Tolerance => "tolerance",
            Self::Regions => "regions",
            Self::Origin => "origin",
            Self::EveryEdge => "every-edge",
            Self::RedPoints => "red-points",
            Self::Band => "band",
            Self::Fills => "fills",
            Self::Names => "names",
            Self::Probes => "probes",
            Self::Map => "map",
            Self::Index => "index",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Projection => "Projection",
            Self::Tolerance => "Tolerance circle",
            Self::Regions => "Clamp regions",
            Self::Origin => "v₁ and P from the origin",
            Self::EveryEdge => "Closest point on every edge",
            Self::RedPoints => "Red points",
            Self::Band => "Band and extension of the edge",
            Self::Fills => "Fills",
            Self::Names => "Shape names",
            Self::Probes => "Probes",
            Self::Map => "Map of hits, or of a pitfall's errors",
            Self::Index => "Edges that the index looked at",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|overlay| overlay.name() == name)
    }
}

/// The overlays that are on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Overlays(BTreeSet<Overlay>);

impl Overlays {
    pub fn shows(&self, overlay: Overlay) -> bool {
        self.0.contains(&overlay)
    }

    pub fn set(&mut self, overlay: Overlay, is_on: bool) {
        if is_on {
            self.0.insert(overlay)
        } else {
            self.0.remove(&overlay)
        };
    }
}

impl FromIterator<Overlay> for Overlays {
    fn from_iter<I: IntoIterator<Item = Overlay>>(overlays: I) -> Self {
        Self(overlays.into_iter().collect())
    }
}
