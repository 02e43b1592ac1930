//! Everything that a menu, a button or a key can ask for.

mod keys;

use egui::Context;

pub(super) use keys::{is_digit, is_punctuation};

use super::dialog::Dialog;
use super::mode::Mode;
use super::platform::ABILITIES;
use super::program::ProgramControl;
use super::stepper::StepControl;
use crate::editor::{Nudge, SketchKind, ToolKind};
use crate::figure::{ImageFormat, Overlay};
use crate::geometry::Vector;
use crate::pitfall::Pitfall;
use crate::scene::RegionKind;
use crate::teach::Algorithm;

/// A named thing to do, which a menu item, a button and a key can all ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    New,
    Open,
    Import,
    /// Opens the recent file with this index.
    Recent(usize),
    Recover,
    Save,
    SaveAs,
    /// Writes a copy of the scene.
    Export,
    /// Exports the picture.
    Figure(ImageFormat),
    /// Writes the worksheet that its dialog describes.
    WriteWorksheet,
    /// Puts a link to the scene or the page of the course on the clipboard.
    CopyLink,
    /// Says that a saved scene has arrived in the downloads, so that the page can let go of it.
    ConfirmDownload,
    OpenInOwnTab,
    BuiltInDialog,
    /// Opens the built-in scene of this name.
    Example(&'static str),
    Quit,

    Undo,
    Redo,
    Cut,
    Copy,
    /// Puts the working on the clipboard.
    CopyLatex,
    Paste,
    Delete,
    Duplicate,
    SelectAll,
    ReverseEdges,
    ReverseRings,
    Raise,
    Lower,
    /// Makes every test expect what the engine finds.
    AcceptAll,

    Use(ToolKind),
    /// Switches the box and the lasso between taking what they touch and what is within them.
    SelectWithin,
    /// Keeps the last region as a selection test.
    KeepRegion,
    /// Ends the pen's path, drops a probe at P, or keeps a region.
    Confirm,
    Escape,
    SnapToGrid,
    SnapToVertices,

    /// Holds P still, or lets it go.
    Hold,
    /// Locks an edge in focus, or unlocks it.
    Lock,
    ToVertexX,
    OntoEdge,
    /// Moves P or the selection a step, in a direction on the screen.
    Nudge(Vector, Nudge),

    Fit,
    /// Zooms until one unit is one pixel.
    UnitPixel,
    ScrollPans,
    SwitchTo(Mode),
    /// Goes to Test mode, from the notice that some tests fail.
    ShowFailures,
    ShapesPanel,
    /// Shows or hides the card with the scene's note.
    Note,
    /// Shows every row of the working, or only those that tell the story.
    AllRows,
    /// Switches an overlay.
    Show(Overlay),
    /// Opens a box over the window, or with `None` closes it.
    Dialog(Option<Dialog>),

    /// Switches a pitfall on, or with `None` any off.
    Pitfall(Option<Pitfall>),
    /// Opens the example in which a pitfall fails.
    Demonstrate(Pitfall),
    Program(ProgramControl),

    /// Opens the page of the course with this index.
    Page(usize),
    /// Answers a page's question with the option that has this index.
    Choose(usize),
    Hint,
    ShowMe,
    NextProblem,
    /// Does whatever a page of the course has left to offer.
    GoOn,

    Present,
    HideAnswers,
    RememberView,
    RememberViewAndSave,
    /// Goes back a step, a page, an example or a file in the folder.
    Previous,
    Next,
    StepThrough(Algorithm),
    Step(StepControl),
}

impl Action {
    /// Its name and its key, and what it is for where the name does not say.
    pub fn tooltip(self, ctx: &Context) -> String {
        let mut tooltip = self.label().to_owned();
        if self.shortcut().is_some() {
            tooltip += &format!(" ({})", self.shortcut_text(ctx));
        }
        let purpose = match self {
            Self::SwitchTo(Mode::Learn) => "A course on vectors and both hit tests, with practice",
            Self::SwitchTo(Mode::Explore) => "Draw, and watch both hit tests work",
            Self::SwitchTo(Mode::Test) => {
                "Save clicks as tests, and try the classic mistakes or your own code"
            }
            Self::Use(ToolKind::Select) => "Click to select, and drag to move",
            Self::Use(ToolKind::Pen) => {
                "Click to add vertices, and click the first to close the shape"
            }
            Self::Use(ToolKind::Hole) => "Draw a ring inside a shape, to cut it out",
            Self::Use(ToolKind::Sketch(SketchKind::Pencil)) => "Drag to draw freehand",
            Self::Use(ToolKind::Sketch(_)) => "Drag from corner to corner",
            Self::Use(ToolKind::Region(RegionKind::Sweep)) => {
                "Drag to delete each shape that it touches"
            }
            Self::Use(ToolKind::Region(_)) => {
                "Drag to select whole shapes, and see why each is taken"
            }
            Self::KeepRegion => {
                "Save the last region with the shapes that it takes (Enter).\nWhat a sweep erased comes back"
            }
            Self::Use(ToolKind::Probe) => "Click to save that click and its answer as a test",
            Self::Program(ProgramControl::Start) => {
                "It reads questions and prints answers, as for `hitlab verify`"
            }
            Self::Program(ProgramControl::Verify) => {
                "Ask it thousands of questions, and list a small case of each failure"
            }
            Self::AcceptAll => "Make each test that fails expect the engine's answer",
            Self::Hold => "Keep P where it is, so that it can be dragged or typed",
            Self::Show(Overlay::ClampRegions) => "Where an end of the edge is the closest point",
            Self::Show(Overlay::Map) => {
                "What a click picks at every pixel, or where a pitfall or your program is wrong"
            }
            _ => return tooltip,
        };
        format!("{tooltip}\n{purpose}")
    }

    /// Whether this platform has it at all.
    pub fn is_offered(self) -> bool {
        match self {
            Self::Quit => ABILITIES.can_quit,
            Self::BuiltInDialog => ABILITIES.has_folders,
            Self::CopyLink => ABILITIES.has_address,
            Self::Program(ProgramControl::Start) => ABILITIES.runs_programs,
            _ => true,
        }
    }

    /// Whether it changes the scene's shapes or tests, or leads only to that.
    pub fn edits_scene(self) -> bool {
        use Action::*;
        matches!(
            self,
            Import
                | Undo
                | Redo
                | Cut
                | Paste
                | Delete
                | Duplicate
                | SelectAll
                | ReverseEdges
                | ReverseRings
                | Raise
                | Lower
                | AcceptAll
                | Use(_)
                | SelectWithin
                | KeepRegion
        )
    }

    /// Whether what it switches on can be seen only in Test mode.
    pub fn needs_test_mode(self) -> bool {
        match self {
            Self::Use(ToolKind::Probe) | Self::Pitfall(Some(_)) => true,
            Self::Show(overlay) => !Mode::Explore.has_overlay(overlay),
            _ => false,
        }
    }

    /// Whether its key still means this while text is being typed.
    pub fn works_while_typing(self) -> bool {
        matches!(
            self,
            Self::New | Self::Open | Self::Save | Self::SaveAs | Self::Export | Self::Quit
        )
    }

    /// Whether its key still means this while an answer is being typed in the course.
    pub fn works_while_answering(self) -> bool {
        matches!(self, Self::Next | Self::Previous | Self::Present | Self::SwitchTo(_))
    }

    /// Whether holding its key down does it again and again.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Self::Nudge(..)
                | Self::Undo
                | Self::Redo
                | Self::Step(StepControl::Back)
                | Self::Step(StepControl::Forward)
        )
    }
}
