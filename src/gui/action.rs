//! Everything that a menu, a button or a key can ask for, with its name and its keys.

use std::sync::LazyLock;

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::dialog::{Dialog, HelpPage};
use super::mode::Mode;
use super::platform::{self, ABILITIES};
use super::stepper::StepControl;
use crate::editor::{Nudge, ToolKind};
use crate::figure::{ImageFormat, Overlay};
use crate::geometry::Vector;
use crate::pitfall::Pitfall;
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
    /// Makes every probe expect what the engine finds.
    AcceptAll,

    Use(ToolKind),
    /// Ends the pen's path, or drops a probe at P.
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

/// The key combinations for one action.
type Keys = &'static [(Modifiers, Key)];

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const COMMAND: Modifiers = Modifiers::COMMAND;
const COMMAND_SHIFT: Modifiers = COMMAND.plus(SHIFT);

/// Each action that has a fixed name, with its keys. A menu shows the first of them.
const NAMED_ACTIONS: &[(Action, &str, Keys)] = &[
    (Action::New, "New", &[(COMMAND, Key::N)]),
    (Action::Open, "Open…", &[(COMMAND, Key::O)]),
    (Action::Import, "Import…", &[(COMMAND, Key::I)]),
    (Action::Recover, "Recover unsaved work…", &[]),
    (Action::Cut, "Cut", &[(COMMAND, Key::X)]),
    (Action::CopyLatex, "Copy the working as LaTeX", &[]),
    (Action::Copy, "Copy", &[(COMMAND, Key::C)]),
    (Action::Paste, "Paste", &[(COMMAND, Key::V)]),
    (Action::Save, "Save", &[(COMMAND, Key::S)]),
    (Action::SaveAs, "Save As…", &[(COMMAND_SHIFT, Key::S)]),
    (Action::Export, "Export scene as RON…", &[(COMMAND, Key::E)]),
    (Action::CopyLink, "Copy link", &[]),
    (Action::BuiltInDialog, "Built-in file dialog", &[]),
    (Action::Quit, "Quit", &[(COMMAND, Key::Q)]),
    (Action::Undo, "Undo", &[(COMMAND, Key::Z)]),
    (Action::Redo, "Redo", &[(COMMAND_SHIFT, Key::Z), (COMMAND, Key::Y)]),
    (Action::Delete, "Delete", &[(PLAIN, Key::Delete), (PLAIN, Key::Backspace)]),
    (Action::Duplicate, "Duplicate", &[(COMMAND, Key::D)]),
    (Action::SelectAll, "Select all", &[(COMMAND, Key::A)]),
    (Action::ReverseEdges, "Reverse edge", &[(PLAIN, Key::R)]),
    (Action::ReverseRings, "Reverse ring", &[(SHIFT, Key::R)]),
    (Action::Raise, "Raise", &[(PLAIN, Key::CloseBracket)]),
    (Action::Lower, "Lower", &[(PLAIN, Key::OpenBracket)]),
    (Action::Use(ToolKind::Select), "Select", &[(PLAIN, Key::V)]),
    (Action::Use(ToolKind::Pen), "Pen", &[(PLAIN, Key::P)]),
    (Action::Use(ToolKind::Hole), "Hole", &[(PLAIN, Key::O)]),
    (Action::Use(ToolKind::Probe), "Probe", &[(PLAIN, Key::T)]),
    (Action::AcceptAll, "Accept all failing", &[]),
    (Action::Pitfall(None), "None", &[]),
    (Action::Confirm, "Confirm", &[(PLAIN, Key::Enter)]),
    (Action::Escape, "Cancel", &[(PLAIN, Key::Escape)]),
    (Action::SnapToGrid, "Snap to grid", &[(PLAIN, Key::G)]),
    (Action::SnapToVertices, "Snap to vertices", &[(SHIFT, Key::G)]),
    (Action::Hold, "Hold P", &[(PLAIN, Key::H)]),
    (Action::Lock, "Lock edge", &[(PLAIN, Key::L)]),
    (Action::ToVertexX, "P to a vertex's x", &[(PLAIN, Key::X)]),
    (Action::OntoEdge, "P onto the edge", &[(PLAIN, Key::E)]),
    (Action::Fit, "Fit the scene", &[(PLAIN, Key::F)]),
    (Action::UnitPixel, "1 unit = 1 px", &[(PLAIN, Key::Num0)]),
    (Action::ScrollPans, "Scrolling pans (for a trackpad)", &[]),
    (Action::SwitchTo(Mode::Learn), "Learn", &[(COMMAND, Key::Num1)]),
    (Action::SwitchTo(Mode::Explore), "Explore", &[(COMMAND, Key::Num2)]),
    (Action::SwitchTo(Mode::Test), "Test", &[(COMMAND, Key::Num3)]),
    (Action::ShapesPanel, "Shapes and properties", &[(PLAIN, Key::F2)]),
    (Action::Note, "The scene's note", &[]),
    (Action::AllRows, "Every row of the working", &[(PLAIN, Key::W)]),
    (Action::Figure(ImageFormat::Svg), "Export figure as SVG…", &[]),
    (Action::Figure(ImageFormat::Png), "Export figure as PNG…", &[]),
    (Action::Present, "Present", &[(PLAIN, Key::F5)]),
    (Action::HideAnswers, "Hide answers", &[(PLAIN, Key::A)]),
    (Action::RememberView, "Remember this view", &[(COMMAND, Key::R)]),
    (Action::RememberViewAndSave, "Remember this view, and save again", &[]),
    (Action::Previous, "Previous scene", &[(PLAIN, Key::PageUp)]),
    (Action::Next, "Next scene", &[(PLAIN, Key::PageDown)]),
    (Action::StepThrough(Algorithm::Projection), "Step through the projection", &[(PLAIN, Key::S)]),
    (Action::StepThrough(Algorithm::RedPoints), "Step through the red points", &[(SHIFT, Key::S)]),
    (Action::Step(StepControl::First), "First step", &[(PLAIN, Key::Home)]),
    (Action::Step(StepControl::Back), "Step back", &[(PLAIN, Key::Comma)]),
    (Action::Step(StepControl::PlayOrPause), "Play or pause", &[(PLAIN, Key::K)]),
    (Action::Step(StepControl::Forward), "Step forward", &[(PLAIN, Key::Period)]),
    (Action::Step(StepControl::Last), "Last step", &[(PLAIN, Key::End)]),
    (Action::Hint, "Hint", &[]),
    (Action::ShowMe, "Show me", &[]),
    (Action::NextProblem, "Another problem", &[]),
    (Action::Dialog(Some(Dialog::Contents)), "Contents", &[]),
    (Action::Dialog(Some(Dialog::Worksheet)), "Export worksheet…", &[]),
    (Action::Dialog(Some(Dialog::Gallery)), "Examples…", &[]),
    (Action::Dialog(Some(Dialog::Help(HelpPage::Keys))), "Mouse and keys", &[(PLAIN, Key::F1)]),
    (Action::Dialog(Some(Dialog::Help(HelpPage::Glossary))), "Glossary", &[]),
    (Action::Dialog(Some(Dialog::Help(HelpPage::Articles))), "Errors in the articles", &[]),
];

/// The keys that mean something else in the course, where there is no scene for them to act on.
const COURSE_KEYS: &[(Key, Action)] = &[
    (Key::Num1, Action::Choose(0)),
    (Key::Num2, Action::Choose(1)),
    (Key::Num3, Action::Choose(2)),
    (Key::H, Action::Hint),
    (Key::M, Action::ShowMe),
    (Key::C, Action::Dialog(Some(Dialog::Contents))),
    (Key::Enter, Action::GoOn),
];

/// The key that switches an overlay.
fn overlay_key(overlay: Overlay) -> (Modifiers, Key) {
    match overlay {
        Overlay::Projection => (PLAIN, Key::Num1),
        Overlay::Tolerance => (PLAIN, Key::Num2),
        Overlay::Regions => (PLAIN, Key::Num3),
        Overlay::Angle => (PLAIN, Key::N),
        Overlay::Origin => (PLAIN, Key::Num4),
        Overlay::EveryEdge => (PLAIN, Key::Num5),
        Overlay::RedPoints => (PLAIN, Key::Num6),
        Overlay::Band => (PLAIN, Key::Num7),
        Overlay::Fills => (PLAIN, Key::Num8),
        Overlay::Names => (PLAIN, Key::Num9),
        Overlay::Coordinates => (PLAIN, Key::C),
        Overlay::Probes => (SHIFT, Key::T),
        Overlay::Map => (PLAIN, Key::M),
        Overlay::Index => (PLAIN, Key::I),
    }
}

/// Every key that does something, with its action.
static BINDINGS: LazyLock<Vec<(Action, KeyboardShortcut)>> = LazyLock::new(|| {
    let mut bindings = Vec::new();
    let mut bind =
        |action, (modifiers, key)| bindings.push((action, KeyboardShortcut::new(modifiers, key)));
    for &(action, _, shortcuts) in NAMED_ACTIONS {
        for &shortcut in shortcuts.iter().filter(|_| action.is_offered()) {
            bind(action, platform::usable_shortcut(shortcut));
        }
    }
    for overlay in Overlay::all() {
        bind(Action::Show(overlay), overlay_key(overlay));
    }
    for (key, direction) in [
        (Key::ArrowLeft, Vector::new(-1.0, 0.0)),
        (Key::ArrowRight, Vector::new(1.0, 0.0)),
        (Key::ArrowUp, Vector::new(0.0, -1.0)),
        (Key::ArrowDown, Vector::new(0.0, 1.0)),
    ] {
        bind(Action::Nudge(direction, Nudge::Pixel), (PLAIN, key));
        bind(Action::Nudge(direction, Nudge::GridStep), (SHIFT, key));
        bind(Action::Nudge(direction, Nudge::NextFloat), (Modifiers::ALT, key));
    }
    bindings
});

impl Action {
    /// The action for a key with these modifiers `held`, if there is one.
    pub fn for_key(key: Key, held: Modifiers) -> Option<Self> {
        let with = |matches: fn(&Modifiers, Modifiers) -> bool| {
            BINDINGS
                .iter()
                .copied()
                .find(|(_, keys)| keys.logical_key == key && matches(&held, keys.modifiers))
        };
        // Shift may be down for snapping. And some keyboards need Alt just to type a digit or a mark.
        let may_ignore_extras = !held.alt || is_digit(key) || is_punctuation(key);
        let mut binding = with(Modifiers::matches_exact);
        if binding.is_none() && may_ignore_extras {
            binding = with(Modifiers::matches_logically);
        }
        binding.map(|(action, _)| action)
    }

    /// The action for a key in the course.
    pub fn for_key_in_course(key: Key, held: Modifiers) -> Option<Self> {
        let own =
            COURSE_KEYS.iter().find(|&&(bound, _)| bound == key && !held.command && !held.ctrl);
        own.map(|&(_, action)| action).or_else(|| Self::for_key(key, held))
    }

    /// The first key combination for the action, if it has any.
    pub fn shortcut(self) -> Option<KeyboardShortcut> {
        let in_course =
            COURSE_KEYS.iter().map(|&(key, action)| (action, KeyboardShortcut::new(PLAIN, key)));
        BINDINGS
            .iter()
            .copied()
            .chain(in_course)
            .find(|(action, _)| *action == self)
            .map(|(_, shortcut)| shortcut)
    }

    /// The action's key as a menu shows it, or nothing if it has none.
    pub fn shortcut_text(self, ctx: &Context) -> String {
        let Some(shortcut) = self.shortcut() else { return String::new() };
        // egui spells these out.
        ctx.format_shortcut(&shortcut)
            .replace("OpenBracket", "[")
            .replace("CloseBracket", "]")
            .replace("Comma", ",")
            .replace("Period", ".")
    }

    /// The action's name in menus and on buttons. It is empty for one whose button brings its own.
    pub fn label(self) -> &'static str {
        match self {
            Self::Show(overlay) => overlay.record().label,
            Self::Pitfall(Some(pitfall)) => pitfall.record().title,
            _ => NAMED_ACTIONS
                .iter()
                .find(|(action, ..)| *action == self)
                .map_or("", |(_, label, _)| label),
        }
    }

    /// Its name and its key, and what it is for where the name does not say.
    pub fn tooltip(self, ctx: &Context) -> String {
        let mut tooltip = self.label().to_owned();
        if self.shortcut().is_some() {
            tooltip += &format!(" ({})", self.shortcut_text(ctx));
        }
        let purpose = match self {
            Self::SwitchTo(Mode::Learn) => "A course on vectors and both hit tests, with practice",
            Self::SwitchTo(Mode::Explore) => "Draw, and watch both hit tests work",
            Self::SwitchTo(Mode::Test) => "Save clicks as tests, and try the classic mistakes",
            Self::Use(ToolKind::Select) => "Click to select, and drag to move",
            Self::Use(ToolKind::Pen) => {
                "Click to add vertices, and click the first to close the shape"
            }
            Self::Use(ToolKind::Hole) => "Draw a ring inside a shape, to cut it out",
            Self::Use(ToolKind::Probe) => "Click to save that click and its answer as a test",
            Self::Hold => "Keep P where it is, so that it can be dragged or typed",
            Self::Show(Overlay::Regions) => "Where an end of the edge is the closest point",
            Self::Show(Overlay::Map) => {
                "What a click picks at every pixel, or where a pitfall is wrong"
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
            _ => true,
        }
    }

    /// Whether it changes the scene's shapes or probes, or leads only to that.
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

/// Whether `key` is one of the ten digits.
pub(super) fn is_digit(key: Key) -> bool {
    key.name().starts_with(|c: char| c.is_ascii_digit())
}

/// Whether `key` is one of the marks that shortcuts use.
pub(super) fn is_punctuation(key: Key) -> bool {
    matches!(key, Key::OpenBracket | Key::CloseBracket | Key::Comma | Key::Period)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shortcut_leads_to_its_own_action() {
        for &(action, shortcut) in &*BINDINGS {
            assert_eq!(Action::for_key(shortcut.logical_key, shortcut.modifiers), Some(action));
        }
    }
}
