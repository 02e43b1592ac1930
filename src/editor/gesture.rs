//! The kinds of change that a user can make, each of which is one undo step.

/// What an undo step did. Changes of one kind merge into one step until the gesture ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum GestureKind {
    StartShape,
    StartHole,
    AddVertex,
    SplitEdge,
    Join,
    CloseHole,
    Draw,
    Erase,

    Move,
    /// A move that is only for show, and is kept out of the history and the file.
    #[strum(to_string = "move")]
    Try,
    Nudge,
    Rotate,
    Scale,
    TypeCoordinates,
    Rename,
    SetFill,
    SetWidth,
    #[strum(to_string = "reverse")]
    ReverseEdges,
    #[strum(to_string = "reverse ring")]
    ReverseRings,
    Reorder,
    Duplicate,
    Import,
    Delete,

    AddProbe,
    MoveProbe,
    #[strum(to_string = "set radius")]
    SetProbeRadius,
    SetExpectation,
    EditProbeNote,
    DeleteProbe,
    AddSelectionTest,
    #[strum(to_string = "edit test note")]
    EditSelectionNote,
    DeleteSelectionTest,
    #[strum(to_string = "accept")]
    AcceptTests,

    EditTitle,
    EditNote,
    SetTolerance,
    FlipY,
    RememberView,
    #[strum(to_string = "edit questions")]
    ChangeQuestions,
    #[strum(to_string = "edit questions")]
    TypeQuestion,
}

impl GestureKind {
    /// The words that follow "Undo" or "Redo" in the menu: its name, unless that is given another.
    pub fn label(self) -> String {
        <&str>::from(self).replace('_', " ")
    }

    /// Whether it is what one click of the pen does.
    pub(super) fn is_pen_click(self) -> bool {
        matches!(
            self,
            Self::StartShape
                | Self::StartHole
                | Self::AddVertex
                | Self::SplitEdge
                | Self::Join
                | Self::CloseHole
        )
    }

    /// Whether it goes on over many frames, as a drag or typing does, and so stays open to amend.
    pub(super) fn is_continuous(self) -> bool {
        matches!(
            self,
            Self::Move
                | Self::Try
                | Self::Rotate
                | Self::Scale
                | Self::SetWidth
                | Self::EditSelectionNote
                | Self::TypeCoordinates
                | Self::Rename
                | Self::MoveProbe
                | Self::SetProbeRadius
                | Self::EditProbeNote
                | Self::EditTitle
                | Self::EditNote
                | Self::SetTolerance
                | Self::TypeQuestion
        )
    }
}
