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
    pub const ALL: [Self; 11] = [
        Self::Segment,
        Self::Near,
        Self::Polygon,
        Self::Stroke,
        Self::Box,
        Self::Rectangle,
        Self::Ellipse,
        Self::Pick,
        Self::Marquee,
        Self::Lasso,
        Self::Sweep,
    ];
    /// Those that test one formula on one path or ring. The catalogue's mistakes show in these.
    pub const FORMULAS: [Self; 5] =
        [Self::Segment, Self::Near, Self::Polygon, Self::Stroke, Self::Box];

    /// The word that starts the question's line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Segment => "segment",
            Self::Near => "near",
            Self::Polygon => "polygon",
            Self::Stroke => "stroke",
            Self::Box => "box",
            Self::Rectangle => "rectangle",
            Self::Ellipse => "ellipse",
            Self::Pick => "pick",
            Self::Marquee => "marquee",
            Self::Lasso => "lasso",
            Self::Sweep => "sweep",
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
            _ => self.name(),
        }
    }
}
