//! The kinds of question that the protocol has.

/// What `hitlab verify` can ask the program under test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
}

impl QuestionKind {
    pub const ALL: [Self; 5] = [Self::Segment, Self::Near, Self::Polygon, Self::Stroke, Self::Box];

    /// The word that starts the question's line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Segment => "segment",
            Self::Near => "near",
            Self::Polygon => "polygon",
            Self::Stroke => "stroke",
            Self::Box => "box",
        }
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
            Self::Segment | Self::Polygon | Self::Stroke => self.name(),
        }
    }

    /// The fewest vertices that a question of this kind can have.
    pub fn fewest_vertices(self) -> usize {
        match self {
            Self::Stroke | Self::Box => 1,
            Self::Segment | Self::Near => 2,
            Self::Polygon => 3,
        }
    }
}
