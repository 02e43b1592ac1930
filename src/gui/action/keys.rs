//! The name and the keys of each action.

use std::sync::LazyLock;

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::Action;
use crate::editor::{Nudge, SketchKind, ToolKind};
use crate::figure::{ImageFormat, Overlay};
use crate::geometry::Vector;
use crate::gui::dialog::{Dialog, HelpPage};
use crate::gui::mode::Mode;
use crate::gui::platform;
use crate::gui::program::ProgramControl;
use crate::gui::stepper::StepControl;
use crate::scene::RegionKind;
use crate::teach::Algorithm;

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
    (Action::ConfirmDownload, "It arrived", &[]),
    (Action::OpenInOwnTab, "Open in its own tab", &[]),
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
    (Action::Use(ToolKind::Sketch(SketchKind::Pencil)), "Pencil", &[(PLAIN, Key::D)]),
    (Action::Use(ToolKind::Sketch(SketchKind::Rectangle)), "Rectangle", &[(PLAIN, Key::U)]),
    (Action::Use(ToolKind::Sketch(SketchKind::Ellipse)), "Ellipse", &[(PLAIN, Key::Y)]),
    (Action::Use(ToolKind::Region(RegionKind::Box)), "Box select", &[(PLAIN, Key::B)]),
    (Action::Use(ToolKind::Region(RegionKind::Lasso)), "Lasso select", &[(SHIFT, Key::B)]),
    (Action::Use(ToolKind::Region(RegionKind::Sweep)), "Eraser", &[(PLAIN, Key::Q)]),
    (Action::SelectWithin, "Touching or within", &[(PLAIN, Key::J)]),
    (Action::KeepRegion, "Keep as a test", &[]),
    (Action::Use(ToolKind::Probe), "Probe", &[(PLAIN, Key::T)]),
    (Action::AcceptAll, "Accept all failing", &[]),
    (Action::Pitfall(None), "None", &[]),
    (Action::Program(ProgramControl::Start), "Start or restart your program", &[(PLAIN, Key::F6)]),
    (Action::Program(ProgramControl::Stop), "Stop your program", &[]),
    (Action::Program(ProgramControl::Verify), "Verify", &[]),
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
    (Action::ShowFailures, "Show the tests", &[]),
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
        Overlay::ClampRegions => (PLAIN, Key::Num3),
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
    /// Every key that does something, with the [code](Self::code) of its action. Those of the course come last.
    pub fn table_of_keys() -> impl Iterator<Item = (String, KeyboardShortcut)> {
        let anywhere = BINDINGS.iter().map(|&(action, shortcut)| (action.code(), shortcut));
        let in_course = COURSE_KEYS.iter().map(|&(key, action)| {
            (format!("course: {}", action.code()), KeyboardShortcut::new(PLAIN, key))
        });
        anywhere.chain(in_course)
    }

    /// A text that tells it from every other action, for the page's script.
    pub fn code(self) -> String {
        format!("{self:?}")
    }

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
}

/// Whether `key` is one of the ten digits.
pub(in crate::gui) fn is_digit(key: Key) -> bool {
    key.name().starts_with(|c: char| c.is_ascii_digit())
}

/// Whether `key` is one of the marks that shortcuts use.
pub(in crate::gui) fn is_punctuation(key: Key) -> bool {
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
