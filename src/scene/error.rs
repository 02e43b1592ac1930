//! Why a shape, a scene or an edit is not valid.

use std::fmt;

use super::limits::{MAX_COUNT, MAX_MAGNITUDE};
use crate::graph::Part;

/// Why a shape, a scene or an edit is not valid. Its text names the place and the cause.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{place}: {fault}")]
pub struct SceneError {
    place: Place,
    pub(crate) fault: Fault,
}

/// The cause of a [`SceneError`], for a program to match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SceneErrorKind {
    /// A number is infinite or NaN.
    NotFinite,
    /// A number is over 1e15 in size.
    TooLarge,
    /// A distance or a width is negative.
    Negative,
    /// An edge names a vertex that its shape does not have.
    NoSuchVertex,
    /// Two shapes would share a name.
    DuplicateName,
    /// The scene would have more than 5 million vertices or edges.
    TooMany,
    /// No shape in the scene has the id.
    NoSuchShape,
    /// Shapes were asked for within a sweep, which has no inside.
    NoInside,
    /// The id to restore is not that of a shape that was removed from the scene.
    NotRemoved,
}

/// The cause in a [`SceneError`], without the place.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("{0} is not a finite number")]
    NotFinite(f64),
    #[error("{0:e} is too large: the limit is {MAX_MAGNITUDE:e}")]
    TooLarge(f64),
    #[error("{0:?} is negative, and a distance cannot be")]
    Negative(f64),
    #[error(
        "there is no vertex {index}: indexes start at 0, and the number of vertices is {count}"
    )]
    NoSuchVertex { index: usize, count: usize },
    #[error("two shapes cannot share the name {0:?}")]
    DuplicateName(String),
    #[error("{count} {things} is too many: the limit is {MAX_COUNT} a scene")]
    TooMany { count: usize, things: &'static str },
    #[error("its shape was removed, or is in another scene")]
    NoSuchShape,
    #[error("a sweep has no inside, so shapes can only touch it")]
    NoInside,
    #[error("only a shape that was removed from this scene can be restored")]
    NotRemoved,
}

/// The place in a [`SceneError`].
#[derive(Clone, Debug)]
pub(super) enum Place {
    Part {
        shape: String,
        part: Part,
    },
    Width {
        shape: String,
    },
    /// Two shapes, by their positions in the stack.
    TwoShapes(usize, usize),
    AllShapes,
    Id,
    Probe {
        index: usize,
        field: &'static str,
    },
    Tolerance,
    /// One of the points that a region was given, by its index.
    RegionPoint(usize),
    RegionWidth,
    Within,
    /// A selection test, by its index.
    Selection(usize),
}

impl SceneError {
    /// What is wrong.
    pub fn kind(&self) -> SceneErrorKind {
        match self.fault {
            Fault::NotFinite(_) => SceneErrorKind::NotFinite,
            Fault::TooLarge(_) => SceneErrorKind::TooLarge,
            Fault::Negative(_) => SceneErrorKind::Negative,
            Fault::NoSuchVertex { .. } => SceneErrorKind::NoSuchVertex,
            Fault::DuplicateName(_) => SceneErrorKind::DuplicateName,
            Fault::TooMany { .. } => SceneErrorKind::TooMany,
            Fault::NoSuchShape => SceneErrorKind::NoSuchShape,
            Fault::NoInside => SceneErrorKind::NoInside,
            Fault::NotRemoved => SceneErrorKind::NotRemoved,
        }
    }

    /// The name of the shape that is at fault, if one is.
    pub fn shape_name(&self) -> Option<&str> {
        match (&self.place, &self.fault) {
            (Place::Part { shape: name, .. } | Place::Width { shape: name }, _)
            | (_, Fault::DuplicateName(name)) => Some(name),
            _ => None,
        }
    }

    /// The edge or vertex of that shape that is at fault, if one is.
    pub fn part(&self) -> Option<Part> {
        match self.place {
            Place::Part { part, .. } => Some(part),
            _ => None,
        }
    }

    /// The index of the probe that is at fault, if one is.
    pub fn probe(&self) -> Option<usize> {
        match self.place {
            Place::Probe { index, .. } => Some(index),
            _ => None,
        }
    }

    /// The same fault, as that of the selection test with this index.
    pub(crate) fn in_selection(self, index: usize) -> Self {
        self.fault.at(Place::Selection(index))
    }
}

impl Fault {
    /// The error for this fault at `place`.
    pub(super) fn at(self, place: Place) -> SceneError {
        SceneError { place, fault: self }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Part { shape, part } => write!(f, "shape {shape:?}, {part}"),
            Self::Width { shape } => write!(f, "shape {shape:?}, width"),
            Self::TwoShapes(first, second) => write!(f, "shapes {first} and {second}"),
            Self::AllShapes => f.write_str("shapes"),
            Self::Id => f.write_str("shape id"),
            Self::Probe { index, field } => write!(f, "probe {index}, {field}"),
            Self::Tolerance => f.write_str("tolerance"),
            Self::RegionPoint(index) => write!(f, "region, point {index}"),
            Self::RegionWidth => f.write_str("region, width"),
            Self::Within => f.write_str("within"),
            Self::Selection(index) => write!(f, "selection {index}"),
        }
    }
}
