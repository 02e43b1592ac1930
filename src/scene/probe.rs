//! A probe: a point, and the answer that the scene's author expects there.

use super::error::{Place, SceneError};
use super::limits::{check_point, check_radius};
use crate::geometry::{Case, Point};

/// A test that is kept in a scene: a click, and what it should pick.
#[derive(Clone, Debug, PartialEq)]
pub struct Probe {
    pub(crate) at: Point,
    pub(crate) radius: f64,
    pub(crate) expect: Answer,
    pub(crate) case: Option<Case>,
    pub(crate) note: String,
}

/// The outcome of a pick, with its shape by name, as a file stores it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// Nothing is hit.
    Miss,
    /// The shape of this name is hit on its inside.
    Inside(String),
    /// The shape of this name is hit on its outline.
    Outline(String),
    /// The shape of this name is hit, on either. A probe can expect this, but a pick always says which.
    Shape(String),
}

impl Probe {
    /// A probe which expects that a click `at` a point, with this `radius`, has this answer.
    pub fn new(at: impl Into<Point>, radius: f64, expect: Answer) -> Self {
        Self { at: at.into(), radius, expect, case: None, note: String::new() }
    }

    /// The same probe, which also expects the picked shape's nearest part to be in this `case`.
    #[must_use]
    pub fn with_case(self, case: Case) -> Self {
        Self { case: Some(case), ..self }
    }

    /// The same probe with a note for its reader.
    #[must_use]
    pub fn with_note(self, note: &str) -> Self {
        Self { note: note.to_owned(), ..self }
    }

    /// Where the click is.
    pub fn at(&self) -> Point {
        self.at
    }

    /// The click's radius. It is in scene units, so that it means the same at any zoom.
    pub fn radius(&self) -> f64 {
        self.radius
    }

    /// What the click should pick.
    pub fn expected(&self) -> &Answer {
        &self.expect
    }

    /// The case that the picked shape's nearest part must be in, if that matters.
    pub fn case(&self) -> Option<Case> {
        self.case
    }

    /// The note, which may be empty.
    pub fn note(&self) -> &str {
        &self.note
    }
}

impl Answer {
    /// The name of the shape that is hit. A miss has none.
    pub fn shape_name(&self) -> Option<&str> {
        match self {
            Self::Miss => None,
            Self::Inside(name) | Self::Outline(name) | Self::Shape(name) => Some(name),
        }
    }

    /// The same answer, without where the shape is hit.
    pub(crate) fn name_only(&self) -> Self {
        self.shape_name().map_or(Self::Miss, |name| Self::Shape(name.to_owned()))
    }

    /// The answer that was `found`, in as much detail as this one has.
    pub(crate) fn in_its_terms(&self, found: &Self) -> Self {
        if matches!(self, Self::Shape(_)) { found.name_only() } else { found.clone() }
    }

    /// The name of the shape that is hit, for changing to another.
    pub(crate) fn shape_name_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Miss => None,
            Self::Inside(name) | Self::Outline(name) | Self::Shape(name) => Some(name),
        }
    }
}

/// Makes each probe that expects the shape called `old` expect the one called `new`.
pub(super) fn redirect(probes: &mut [Probe], old: &str, new: &str) {
    for name in probes.iter_mut().filter_map(|probe| probe.expect.shape_name_mut()) {
        if name == old {
            new.clone_into(name);
        }
    }
}

/// Checks that each probe's point and radius are within a scene's limits.
pub(super) fn check_limits(probes: &[Probe]) -> Result<(), SceneError> {
    for (index, probe) in probes.iter().enumerate() {
        check_point(probe.at).map_err(|fault| fault.at(Place::Probe { index, field: "at" }))?;
        check_radius(probe.radius)
            .map_err(|fault| fault.at(Place::Probe { index, field: "radius" }))?;
    }
    Ok(())
}
