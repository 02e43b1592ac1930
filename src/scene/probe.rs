//! A probe: a point, and the answer that the scene's author expects there.

use super::limits::{SceneError, check_point, check_radius};
use crate::geometry::{Case, Point};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Probe {
    pub at: Point,
    /// In scene units, so that it means the same at any zoom.
    pub radius: f64,
    pub expect: Answer,
    pub case: Option<Case>,
    pub note: String,
}

/// The outcome of a pick, with its shape by name so that it survives a reordering.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Miss,
    Inside(String),
    Outline(String),
}

impl Answer {
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Miss => None,
            Self::Inside(name) | Self::Outline(name) => Some(name),
        }
    }
}

impl Probe {
    /// The same probe, after the shape called `old` has come to be called `new`.
    pub fn following(mut self, old: &str, new: &str) -> Self {
        if let Answer::Inside(name) | Answer::Outline(name) = &mut self.expect
            && name == old
        {
            new.clone_into(name);
        }
        self
    }
}

pub(super) fn check(probes: &[Probe]) -> Result<(), SceneError> {
    for (index, probe) in probes.iter().enumerate() {
        check_point(probe.at).map_err(|fault| fault.at(format!("probe {index}, at")))?;
        check_radius(probe.radius).map_err(|fault| fault.at(format!("probe {index}, radius")))?;
    }
    Ok(())
}
