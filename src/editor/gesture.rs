//! The kinds of change that a user can make, each of which is one undo step.

/// What an undo step did. Changes of one kind merge into one step until the gesture ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Try,
    Nudge,
    Rotate,
    Scale,
    TypeCoordinates,
    Rename,
    SetFill,
    SetWidth,
    ReverseEdges,
    ReverseRings,
    Reorder,
    Duplicate,
    Import,
    Delete,

    AddProbe,
    MoveProbe,
    SetProbeRadius,
    SetExpectation,
    EditProbeNote,
    DeleteProbe,
    AddSelectionTest,
    EditSelectionNote,
    DeleteSelectionTest,
    AcceptTests,

    EditTitle,
    EditNote,
    SetTolerance,
    FlipY,
    RememberView,
    ChangeQuestions,
    TypeQuestion,
}

impl GestureKind {
    /// The words that follow "Undo" or "Redo" in the menu.
    pub fn label(self) -> &'static str {
        match self {
            Self::StartShape => "start shape",
            Self::StartHole => "start hole",
            Self::AddVertex => "add vertex",
            Self::SplitEdge => "split edge",
            Self::Join => "join",
            Self::CloseHole => "close hole",
            Self::Draw => "draw",
            Self::Erase => "erase",
            Self::Move | Self::Try => "move",
            Self::Nudge => "nudge",
            Self::Rotate => "rotate",
            Self::Scale => "scale",
            Self::TypeCoordinates => "type coordinates",
            Self::Rename => "rename",
            Self::SetFill => "set fill",
            Self::SetWidth => "set width",
            Self::ReverseEdges => "reverse",
            Self::ReverseRings => "reverse ring",
            Self::Reorder => "reorder",
            Self::Duplicate => "duplicate",
            Self::Import => "import",
            Self::Delete => "delete",
            Self::AddProbe => "add probe",
            Self::MoveProbe => "move probe",
            Self::SetProbeRadius => "set radius",
            Self::SetExpectation => "set expectation",
            Self::EditProbeNote => "edit probe note",
            Self::DeleteProbe => "delete probe",
            Self::AddSelectionTest => "add selection test",
            Self::EditSelectionNote => "edit test note",
            Self::DeleteSelectionTest => "delete selection test",
            Self::AcceptTests => "accept",
            Self::EditTitle => "edit title",
            Self::EditNote => "edit note",
            Self::SetTolerance => "set tolerance",
            Self::FlipY => "flip y",
            Self::RememberView => "remember view",
            Self::ChangeQuestions | Self::TypeQuestion => "edit questions",
        }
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
