//! The kinds of question that the protocol has.

use strum::{IntoStaticStr, VariantArray};

/// What `hitlab verify` can ask the program under test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum QuestionKind {
    /// How far is P from this segment?
    Segment,
    /// Is P within the radius of this open path?
    Near,
    /// Is P inside this ring?
    Polygon,
    /// Does a click hit this open path, given its width, a tolerance in pixels and a zoom?
    Stroke,
    /// Does this open path touch a box?
    Box,
    /// Does a click hit this rectangle, which may be turned?
    Rectangle,
    /// Does a click hit the ellipse that fits such a rectangle?
    Ellipse,
    /// Which shape of this scene does a click hit?
    Pick,
    /// Which shapes of this scene does a box take?
    Marquee,
    /// Which does a lasso take?
    Lasso,
    /// Which does an eraser take?
    Sweep,
}

impl QuestionKind {
    /// Every kind, in the order in which they are asked and listed.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// Those that test one formula on one path or ring. The catalogue's mistakes show in these.
    pub const FORMULAS: [Self; 5] =
        [Self::Segment, Self::Near, Self::Polygon, Self::Stroke, Self::Box];

    /// The word that starts the question's line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The names of `kinds` with commas between them, if there are any.
    pub fn list(kinds: impl IntoIterator<Item = Self>) -> Option<String> {
        let names: Vec<_> = kinds.into_iter().map(Self::name).collect();
        (!names.is_empty()).then(|| names.join(", "))
    }

    /// What its shape is called in a saved scene.
    pub fn shape_name(self) -> &'static str {
        match self {
            Self::Near | Self::Box => "path",
            _ => self.name(),
        }
    }
}
