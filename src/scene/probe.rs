//! A probe: a point, and the answer that the scene's author expects there.

use super::ShapeId;
use super::limits::{SceneError, check_point, check_radius};
use crate::geometry::{Case, Point};

/// A test that is kept in a scene: a click, and what it should pick.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Probe {
    pub at: Point,
    /// The click's radius in scene units, so that it means the same at any zoom.
    pub radius: f64,
    pub expect: Answer,
    /// The case that the picked shape's nearest part must be in, if that matters.
    pub case: Option<Case>,
    pub note: String,
}

/// The outcome of a pick, with its shape by id and by name, so that it outlasts edits and can be
/// saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Miss,
    Inside(ShapeRef),
    Outline(ShapeRef),
}

/// A probe's link to a shape.
///
/// The id keeps hold of the shape through edits, and the scene keeps the name up to date from it.
/// The name is what a file stores, and all that is left when the scene has no such shape.
#[derive(Clone, Debug, Eq)]
pub(crate) struct ShapeRef {
    pub(super) id: Option<ShapeId>,
    pub(super) name: String,
}

impl Answer {
    /// The shape that is hit. A miss has none.
    pub fn shape(&self) -> Option<&ShapeRef> {
        match self {
            Self::Miss => None,
            Self::Inside(shape) | Self::Outline(shape) => Some(shape),
        }
    }

    /// The shape that is hit, for changing to another.
    pub fn shape_mut(&mut self) -> Option<&mut ShapeRef> {
        match self {
            Self::Miss => None,
            Self::Inside(shape) | Self::Outline(shape) => Some(shape),
        }
    }
}

impl ShapeRef {
    /// A link to whichever shape is called `name`. A scene finds the id when it is given the probe.
    pub fn named(name: impl Into<String>) -> Self {
        Self { id: None, name: name.into() }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The shape's id, unless the scene has no shape of this name.
    #[cfg(feature = "cli")]
    pub fn id(&self) -> Option<ShapeId> {
        self.id
    }
}

/// Ids are not saved, so they make no two scenes unequal. Within a scene, names are unique.
impl PartialEq for ShapeRef {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// Checks that each probe's point and radius are within a scene's limits.
pub(super) fn check_limits(probes: &[Probe]) -> Result<(), SceneError> {
    for (index, probe) in probes.iter().enumerate() {
        check_point(probe.at).map_err(|fault| fault.at(format!("probe {index}, at")))?;
        check_radius(probe.radius).map_err(|fault| fault.at(format!("probe {index}, radius")))?;
    }
    Ok(())
}
