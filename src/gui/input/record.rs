//! The one record of each action: its name, its keys, and where it can be done.

use egui::{Key, Modifiers};

use super::Action;
use crate::editor::{Nudge, SketchKind, ToolKind};
use crate::figure::{ImageFormat, Overlay};
use crate::geometry::Vector;
use crate::gui::dialog::{Dialog, HelpPage};
use crate::gui::mode::Mode;
use crate::gui::platform::ABILITIES;
use crate::gui::program::ProgramControl;
use crate::gui::stepper::StepControl;
use crate::phrases;
use crate::scene::{Algorithm, RegionKind};
use Scope::{Anywhere, Course, Editing, Sandbox};

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const COMMAND: Modifiers = Modifiers::COMMAND;
const COMMAND_SHIFT: Modifiers = COMMAND.plus(SHIFT);

const KEEP_REGION: &str =
    "Save the last region with the shapes that it takes (Enter).\nWhat a sweep erased comes back";

/// All that is known of an action, other than how to do it.
pub(in crate::gui) struct ActionRecord {
    /// Its name in menus and on buttons.
    pub label: &'static str,
    /// The phrase that a course can give in place of that name, if students see it.
    pub phrase: Option<&'static str>,
    pub scope: Scope,
    /// Its keys. A menu shows the first.
    pub keys: Vec<(Modifiers, Key)>,
    /// What it is for, where its name does not say.
    pub purpose: Option<&'static str>,
    /// Whether this platform has it at all.
    pub is_offered: bool,
    /// Whether what it switches on can be seen only in Test mode.
    pub needs_test_mode: bool,
    /// Whether holding its key down does it again and again.
    pub repeats: bool,
    pub while_typing: WhileTyping,
}

/// Where an action can be done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::gui) enum Scope {
    Anywhere,
    /// In the course, where its key wins over any other use of that key.
    Course,
    Sandbox,
    /// In the sandbox, but not while presenting, which neither changes the scene nor shows its cards.
    Editing,
}

/// Whether an action's key still works while a text field has the keyboard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::gui) enum WhileTyping {
    Never,
    /// Only in the course, where the field is for an answer.
    InCourse,
    Always,
}

impl Scope {
    /// The record of an action that has this scope and `label`, and as yet no key.
    fn named(self, label: &'static str) -> ActionRecord {
        ActionRecord {
            label,
            phrase: None,
            scope: self,
            keys: Vec::new(),
            purpose: None,
            is_offered: true,
            needs_test_mode: false,
            repeats: false,
            while_typing: WhileTyping::Never,
        }
    }

    /// As [`Self::named`], for an action whose name is the phrase called `key`.
    fn worded(self, key: &'static str) -> ActionRecord {
        ActionRecord { phrase: Some(key), ..self.named(phrases::built_in(key).unwrap_or(key)) }
    }
}

impl ActionRecord {
    fn key(self, key: Key) -> Self {
        self.chord(PLAIN, key)
    }

    fn chord(mut self, modifiers: Modifiers, key: Key) -> Self {
        self.keys.push((modifiers, key));
        self
    }

    fn purpose(self, purpose: &'static str) -> Self {
        Self { purpose: Some(purpose), ..self }
    }

    fn offered_if(self, is_offered: bool) -> Self {
        Self { is_offered, ..self }
    }

    fn in_test_mode(self) -> Self {
        Self { needs_test_mode: true, ..self }
    }

    fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    fn while_typing(self) -> Self {
        Self { while_typing: WhileTyping::Always, ..self }
    }

    fn while_answering(self) -> Self {
        Self { while_typing: WhileTyping::InCourse, ..self }
    }
}

impl Action {
    /// All that is known of this action.
    #[expect(clippy::too_many_lines, reason = "it is a table, with a row for each action")]
    pub fn record(self) -> ActionRecord {
        match self {
            Self::New => Anywhere.named("New").chord(COMMAND, Key::N).while_typing(),
            Self::Open => Anywhere.named("Open…").chord(COMMAND, Key::O).while_typing(),
            Self::Import => Editing.named("Import…").chord(COMMAND, Key::I),
            Self::Reload => ActionRecord {
                is_offered: ABILITIES.has_folders,
                ..Anywhere.named("Reload from disk")
            },
            Self::ListFolder => ActionRecord {
                is_offered: ABILITIES.has_folders,
                ..Anywhere.named("Scenes in this folder…").chord(COMMAND_SHIFT, Key::O)
            },
            Self::Recover => Anywhere.named("Recover unsaved work…"),
            Self::Save => Anywhere.named("Save").chord(COMMAND, Key::S).while_typing(),
            Self::SaveAs => Anywhere.named("Save As…").chord(COMMAND_SHIFT, Key::S).while_typing(),
            Self::Export => {
                Anywhere.named("Export scene as RON…").chord(COMMAND, Key::E).while_typing()
            }
            Self::Figure(ImageFormat::Svg) => Anywhere.named("Export figure as SVG…"),
            Self::Figure(ImageFormat::Png) => Anywhere.named("Export figure as PNG…"),
            Self::WriteWorksheet => Anywhere.named("Export…"),
            Self::CopyLink => Anywhere.named("Copy link").offered_if(ABILITIES.has_address),
            Self::ConfirmDownload => Anywhere.named("It arrived"),
            Self::OpenInOwnTab => Anywhere.named("Open in its own tab"),
            Self::BuiltInDialog => {
                Anywhere.named("Built-in file dialog").offered_if(ABILITIES.has_folders)
            }
            Self::Example(_) => Anywhere.named("Open an example"),
            Self::Quit => Anywhere
                .named("Quit")
                .chord(COMMAND, Key::Q)
                .while_typing()
                .offered_if(ABILITIES.can_quit),
            Self::Undo => Editing.named("Undo").chord(COMMAND, Key::Z).repeating(),
            Self::Redo => Editing
                .named("Redo")
                .chord(COMMAND_SHIFT, Key::Z)
                .chord(COMMAND, Key::Y)
                .repeating(),
            Self::Cut => Editing.named("Cut").chord(COMMAND, Key::X),
            Self::Copy => Sandbox.named("Copy").chord(COMMAND, Key::C),
            Self::CopyLatex => Anywhere.named("Copy the working as LaTeX"),
            Self::Paste => Editing.named("Paste").chord(COMMAND, Key::V),
            Self::Delete => Editing.named("Delete").key(Key::Delete).key(Key::Backspace),
            Self::Duplicate => Editing.named("Duplicate").chord(COMMAND, Key::D),
            Self::SelectAll => Editing.named("Select all").chord(COMMAND, Key::A),
            Self::ReverseEdges => Editing.named("Reverse edge").key(Key::R),
            Self::ReverseRings => Editing.named("Reverse ring").chord(SHIFT, Key::R),
            Self::Raise => Editing.named("Raise").key(Key::CloseBracket),
            Self::Lower => Editing.named("Lower").key(Key::OpenBracket),
            Self::AcceptAll => Editing
                .named("Accept all failing")
                .purpose("Make each test that fails expect the engine's answer"),
            Self::Use(tool) => tool_record(tool),
            Self::SelectWithin => Editing.named("Touching or within").key(Key::J),
            Self::KeepRegion => Editing.named("Keep as a test").purpose(KEEP_REGION),
            Self::Confirm => Sandbox.named("Confirm").key(Key::Enter),
            Self::Escape => Anywhere.named("Cancel").key(Key::Escape),
            Self::SnapToGrid => Sandbox.named("Snap to grid").key(Key::G),
            Self::SnapToVertices => Sandbox.named("Snap to vertices").chord(SHIFT, Key::G),
            Self::Hold => Sandbox
                .named("Hold P")
                .key(Key::H)
                .purpose("Keep P where it is, so that it can be dragged or typed"),
            Self::Lock => Sandbox.named("Lock edge").key(Key::L),
            Self::ToVertexX => Sandbox.named("P to a vertex's x").key(Key::X),
            Self::OntoEdge => Sandbox.named("P onto the edge").key(Key::E),
            Self::Nudge(way, nudge) => nudge_record(way, nudge),
            Self::Fit => Sandbox.named("Fit the scene").key(Key::F),
            Self::UnitPixel => Sandbox.named("1 unit = 1 px").key(Key::Num0),
            Self::ScrollPans => Anywhere.named("Scrolling pans (for a trackpad)"),
            Self::SwitchTo(mode) => mode_record(mode),
            Self::ShowFailures => Sandbox.named("Show the tests"),
            Self::ShapesPanel => Editing.named("Shapes and properties").key(Key::F2),
            Self::Note => Editing.named("The scene's note"),
            Self::AllRows => Sandbox.named("Every row of the working").key(Key::W),
            Self::Show(overlay) => overlay_record(overlay),
            Self::Dialog(dialog) => dialog_record(dialog),
            Self::Pitfall(None) => Sandbox.named("None"),
            Self::Pitfall(Some(pitfall)) => Sandbox.named(pitfall.record().title).in_test_mode(),
            Self::Demonstrate(_) => Anywhere.named("See it fail"),
            Self::Program(control) => program_record(control),
            Self::Page(_) => Course.named("Open a page"),
            Self::Choose(option) => {
                let record = Course.named("Choose an answer");
                match Key::from_name(&(option + 1).to_string()) {
                    Some(key) => record.key(key),
                    None => record,
                }
            }
            Self::Hint => Course.worded("button.hint").key(Key::H),
            Self::ShowMe => Course.worded("button.show-me").key(Key::M),
            Self::NextProblem => Course.worded("button.another-problem"),
            Self::NextQuestion => Course.worded("button.next-question"),
            Self::HandIn => Course.worded("button.save-hand-in"),
            Self::StartAgain => Course.worded("button.wipe"),
            Self::ExplorePage => Course.worded("button.explore-page"),
            Self::Questions => Editing.named("Write questions").key(Key::F3).while_typing(),
            Self::Preview => Sandbox.named("Preview as a student").key(Key::F4).while_typing(),
            Self::EndPreview => Course.named("End the preview"),
            Self::PackClass => Anywhere.named("Pack a class…"),
            Self::ReadHandIns => Anywhere.named("Read hand-ins…"),
            Self::CopyFigure { shows_working: false } => Sandbox.named("Copy a live figure"),
            Self::CopyFigure { shows_working: true } => {
                Sandbox.named("Copy a live figure with its working")
            }
            Self::ResetFigure => Sandbox.named("Reset the figure"),
            Self::GoOn => Course.named("Go on").key(Key::Enter),
            Self::Present => Anywhere.worded("button.present").key(Key::F5).while_answering(),
            Self::HideAnswers => Sandbox.named("Hide answers").key(Key::A),
            Self::RememberView => Sandbox.named("Remember this view").chord(COMMAND, Key::R),
            Self::RememberViewAndSave => Sandbox.named("Remember this view, and save again"),
            Self::Previous => {
                Anywhere.worded("button.previous-scene").key(Key::PageUp).while_answering()
            }
            Self::Next => Anywhere.worded("button.next-scene").key(Key::PageDown).while_answering(),
            Self::StepThrough(Algorithm::Projection) => {
                Anywhere.named("Step through the projection").key(Key::S)
            }
            Self::StepThrough(Algorithm::RedPoints) => {
                Anywhere.named("Step through the red points").chord(SHIFT, Key::S)
            }
            Self::Step(control) => step_record(control),
        }
    }
}

/// The record of taking up `tool`.
fn tool_record(tool: ToolKind) -> ActionRecord {
    const BY_CORNERS: &str = "Drag from corner to corner";
    const BY_REGION: &str = "Drag to select whole shapes, and see why each is taken";
    match tool {
        ToolKind::Select => {
            Editing.named("Select").key(Key::V).purpose("Click to select, and drag to move")
        }
        ToolKind::Pen => Editing
            .named("Pen")
            .key(Key::P)
            .purpose("Click to add vertices, and click the first to close the shape"),
        ToolKind::Hole => {
            Editing.named("Hole").key(Key::O).purpose("Draw a ring inside a shape, to cut it out")
        }
        ToolKind::Sketch(SketchKind::Pencil) => {
            Editing.named("Pencil").key(Key::D).purpose("Drag to draw freehand")
        }
        ToolKind::Sketch(SketchKind::Rectangle) => {
            Editing.named("Rectangle").key(Key::U).purpose(BY_CORNERS)
        }
        ToolKind::Sketch(SketchKind::Ellipse) => {
            Editing.named("Ellipse").key(Key::Y).purpose(BY_CORNERS)
        }
        ToolKind::Region(RegionKind::Box) => {
            Editing.named("Box select").key(Key::B).purpose(BY_REGION)
        }
        ToolKind::Region(RegionKind::Lasso) => {
            Editing.named("Lasso select").chord(SHIFT, Key::B).purpose(BY_REGION)
        }
        ToolKind::Region(RegionKind::Sweep) => {
            Editing.named("Eraser").key(Key::Q).purpose("Drag to delete each shape that it touches")
        }
        ToolKind::Probe => Editing
            .named("Probe")
            .key(Key::T)
            .purpose("Click to save that click and its answer as a test")
            .in_test_mode(),
    }
}

/// The record of the arrow key that points this `way` on the screen.
fn nudge_record(way: Vector, nudge: Nudge) -> ActionRecord {
    let key = match (way.x, way.y) {
        (..0.0, _) => Key::ArrowLeft,
        (0.0, ..0.0) => Key::ArrowUp,
        (0.0, _) => Key::ArrowDown,
        _ => Key::ArrowRight,
    };
    let (label, modifiers) = match nudge {
        Nudge::Pixel => ("Nudge by a pixel", PLAIN),
        Nudge::GridStep => ("Nudge by a grid step", SHIFT),
        Nudge::NextFloat => ("Nudge to the next float", Modifiers::ALT),
    };
    Anywhere.named(label).chord(modifiers, key).repeating()
}

/// The record of going to `mode`.
fn mode_record(mode: Mode) -> ActionRecord {
    let (label, key, purpose) = match mode {
        Mode::Learn => {
            ("Learn", Key::Num1, "A course on vectors and both hit tests, with practice")
        }
        Mode::EXPLORE => ("Explore", Key::Num2, "Draw, and watch both hit tests work"),
        Mode::TEST => (
            "Test",
            Key::Num3,
            "Save clicks as tests, and try the classic mistakes or your own code",
        ),
    };
    Anywhere.named(label).chord(COMMAND, key).purpose(purpose).while_answering()
}

/// The record of switching `overlay`.
fn overlay_record(overlay: Overlay) -> ActionRecord {
    let record = Sandbox.named(overlay.record().label);
    match overlay {
        Overlay::Projection => record.key(Key::Num1),
        Overlay::Tolerance => record.key(Key::Num2),
        Overlay::ClampRegions => {
            record.key(Key::Num3).purpose("Where an end of the edge is the closest point")
        }
        Overlay::Loupe => record
            .key(Key::Z)
            .purpose("Enlarges the place round P, when an edge is too near to see"),
        Overlay::Angle => record.key(Key::N),
        Overlay::Origin => record.key(Key::Num4),
        Overlay::EveryEdge => record.key(Key::Num5),
        Overlay::RedPoints => record.key(Key::Num6),
        Overlay::Band => record.key(Key::Num7),
        Overlay::Fills => record.key(Key::Num8),
        Overlay::Names => record.key(Key::Num9),
        Overlay::Coordinates => record.key(Key::C),
        Overlay::Probes => record.chord(SHIFT, Key::T).in_test_mode(),
        Overlay::Map => record
            .key(Key::M)
            .purpose(
                "What a click picks at every pixel, or where a pitfall or your program is wrong",
            )
            .in_test_mode(),
        Overlay::Index => record.key(Key::I),
    }
}

/// The record of opening `dialog`, or with `None` of closing it.
fn dialog_record(dialog: Option<Dialog>) -> ActionRecord {
    match dialog {
        None => Anywhere.worded("button.close"),
        Some(Dialog::Contents) => Course.worded("button.contents").key(Key::C),
        Some(Dialog::HandIn) => Course.worded("button.hand-in"),
        Some(Dialog::StartAgain) => Course.worded("button.start-again"),
        Some(Dialog::Worksheet) => Anywhere.named("Export worksheet…"),
        Some(Dialog::Gallery) => Anywhere.named("Examples…"),
        Some(Dialog::Help(HelpPage::Keys)) => Anywhere.named("Mouse and keys").key(Key::F1),
        Some(Dialog::Help(HelpPage::Glossary)) => Anywhere.named("Glossary"),
        Some(Dialog::Help(HelpPage::Articles)) => Anywhere.named("Errors in the articles"),
        Some(Dialog::Help(HelpPage::Licences)) => Anywhere.named("Licences"),
    }
}

/// The record of a `control` of the program under test.
fn program_record(control: ProgramControl) -> ActionRecord {
    match control {
        ProgramControl::Start => Sandbox
            .named("Start or restart your program")
            .key(Key::F6)
            .purpose("It reads questions and prints answers, as for `hitlab verify`")
            .offered_if(ABILITIES.runs_programs),
        ProgramControl::Stop => Sandbox.named("Stop your program"),
        ProgramControl::Verify => Sandbox
            .named("Verify")
            .purpose("Ask it thousands of questions, and list a small case of each failure"),
        ProgramControl::OpenFailure(_) => Sandbox.named("Open a failure"),
    }
}

/// The record of a `control` of the step-through.
fn step_record(control: StepControl) -> ActionRecord {
    match control {
        StepControl::First => Anywhere.worded("button.first-step").key(Key::Home),
        StepControl::Back => Anywhere.worded("button.step-back").key(Key::Comma).repeating(),
        StepControl::PlayOrPause => Anywhere.worded("button.play").key(Key::K),
        StepControl::Forward => Anywhere.worded("button.step-forward").key(Key::Period).repeating(),
        StepControl::Last => Anywhere.worded("button.last-step").key(Key::End),
        StepControl::To(_) | StepControl::PlayOn => Anywhere.named("Go to a step"),
    }
}
