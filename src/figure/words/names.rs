//! What a student reads for the engine's own terms.

use crate::graph::Part;
use crate::phrases::phrase;
use crate::pick::Location;

impl Part {
    /// Its name in the current phrases, such as "edge 2".
    pub(crate) fn in_words(self) -> String {
        match self {
            Self::Edge(number) => phrase!("picture.edge", number),
            Self::Vertex(number) => phrase!("picture.vertex", number),
        }
    }
}

impl Location {
    /// Its name in the current phrases.
    pub(crate) fn in_words(self) -> String {
        phrase!(match self {
            Self::Inside => "working.inside",
            Self::Outside => "working.outside",
            Self::Boundary => "working.boundary",
        })
    }
}
