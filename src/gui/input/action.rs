//! Everything that a menu, a button or a key can ask for.

use strum::{EnumIter, IntoEnumIterator};

use crate::gui::dialog::{Dialog, HelpPage};
use crate::gui::mode::Mode;
use crate::phrases::phrase;

use crate::editor::{Nudge, ToolKind};
use crate::figure::{ImageFormat, Overlay};
use crate::geometry::Vector;
use crate::gui::program::ProgramControl;
use crate::gui::stepper::StepControl;
use crate::pitfall::Pitfall;

use crate::scene::Algorithm;

/// A named thing to do, which a menu item, a button and a key can all ask for.
///
/// The forms of a variant that carries a value are listed by [`Action::all`].
#[derive(Clone, Copy, Debug, PartialEq, EnumIter)]
pub(in crate::gui) enum Action {
    New,
    Open,
    Import,
    Reload,
    ListFolder,
    Recover,
    Save,
    SaveAs,
    /// Writes a copy of the scene.
    Export,
    /// Exports the picture.
    #[strum(disabled)]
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
    #[strum(disabled)]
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

    #[strum(disabled)]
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
    #[strum(disabled)]
    Nudge(Vector, Nudge),

    Fit,
    /// Zooms until one unit is one pixel.
    UnitPixel,
    ScrollPans,
    #[strum(disabled)]
    SwitchTo(Mode),
    /// Goes to Test mode, from the notice that some tests fail.
    ShowFailures,
    ShapesPanel,
    /// Shows or hides the scene's note.
    Note,
    /// Shows every row of the working, or only those that tell the story.
    AllRows,
    /// Switches an overlay.
    #[strum(disabled)]
    Show(Overlay),
    /// Opens a box over the window, or with `None` closes it.
    #[strum(disabled)]
    Dialog(Option<Dialog>),

    /// Switches a pitfall on, or with `None` any off.
    #[strum(disabled)]
    Pitfall(Option<Pitfall>),
    /// Opens the example in which a pitfall fails.
    #[strum(disabled)]
    Demonstrate(Pitfall),
    #[strum(disabled)]
    Program(ProgramControl),

    /// Opens the page of the course with this index.
    #[strum(disabled)]
    Page(usize),
    /// Answers a page's question with the option that has this index.
    #[strum(disabled)]
    Choose(usize),
    Hint,
    ShowMe,
    NextProblem,
    NextQuestion,
    /// Writes the student's work to a file.
    HandIn,
    /// Wipes the progress in the course that is on show.
    StartAgain,
    /// Opens the page's scene in the sandbox.
    ExplorePage,
    /// Does whatever a page of the course has left to offer.
    GoOn,

    /// Opens or closes the panel in which a scene's questions are written.
    Questions,
    /// Shows the open scene as a student would have it.
    Preview,
    EndPreview,
    PackClass,
    ReadHandIns,
    /// Puts the HTML of a live figure on the clipboard.
    #[strum(disabled)]
    CopyFigure {
        shows_working: bool,
    },
    /// Puts a live figure back as it started.
    ResetFigure,

    Present,
    HideAnswers,
    RememberView,
    RememberViewAndSave,
    /// Goes back a step, a page, an example or a file in the folder.
    Previous,
    Next,
    #[strum(disabled)]
    StepThrough(Algorithm),
    #[strum(disabled)]
    Step(StepControl),
}

impl Action {
    /// Every action that could have a key, which leaves out those that name a file, a page or a pitfall.
    pub fn all() -> Vec<Self> {
        use StepControl::{Back, First, Forward, Last, PlayOrPause};
        let mut all: Vec<Self> = Self::iter().collect();
        all.extend(ToolKind::ALL.map(Self::Use));
        all.extend(Mode::ALL.map(Self::SwitchTo));
        all.push(Self::Program(ProgramControl::Start));
        all.extend([Algorithm::Projection, Algorithm::RedPoints].map(Self::StepThrough));
        all.extend([First, Back, PlayOrPause, Forward, Last].map(Self::Step));
        all.extend(Overlay::all().map(Self::Show));
        for nudge in [Nudge::Pixel, Nudge::GridStep, Nudge::NextFloat] {
            let ways = [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)];
            all.extend(ways.map(|(x, y)| Self::Nudge(Vector::new(x, y), nudge)));
        }
        all.extend(HelpPage::ALL.map(|page| Self::Dialog(Some(Dialog::Help(page)))));
        all.push(Self::Dialog(Some(Dialog::Contents)));
        all.extend((0..9).map(Self::Choose));
        all
    }

    /// Its name in menus and on buttons.
    pub fn label(self) -> String {
        let record = self.record();
        record.phrase.map_or_else(|| record.label.to_owned(), |key| phrase!(key))
    }
}
