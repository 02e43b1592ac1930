//! Which actions can be done just now, and which of the switches among them are on.

use super::files::Files;
use super::input::{Action, Scope};
use super::program::ProgramControl;
use super::state::WindowState;
use crate::graph::Piece;
use crate::scene::SelectRule;
use crate::teach::{LessonRun, OpenPage};

/// Whether `action` can be done. A button for one that cannot is greyed, and its key does nothing.
pub(super) fn is_enabled(action: Action, state: &WindowState) -> bool {
    if let Some(course) = state.course() {
        return is_enabled_in_course(action, &course.page, state);
    }
    let document = state.session.editor.document();
    let selection = document.selection();
    match action {
        Action::Undo if document.is_trying() => true,
        _ if action.record().scope == Scope::Editing && !state.policy().can_edit => false,
        Action::Note => !state.scene().note().is_empty(),
        Action::Step(_) => state.presenter.stepper.is_some(),
        Action::Undo => document.history().undo_kind().is_some(),
        Action::Redo => document.history().redo_kind().is_some(),
        Action::ReverseRings => selection.shapes().into_iter().any(|id| {
            let pieces = state.scene().shape(id).graph().pieces();
            pieces.iter().any(|piece| matches!(piece, Piece::Ring { .. }))
        }),
        Action::Delete => selection.has_items() || selection.test().is_some(),
        Action::Program(ProgramControl::Start) => {
            action.record().is_offered && !state.program.typed.trim().is_empty()
        }
        Action::KeepRegion => state.session.editor.has_region_to_keep(),
        Action::Cut
        | Action::Copy
        | Action::Duplicate
        | Action::ReverseEdges
        | Action::Raise
        | Action::Lower => selection.has_items(),
        Action::CopyLatex | Action::Lock | Action::ToVertexX | Action::OntoEdge => {
            !state.scene().shapes().is_empty()
        }
        _ => true,
    }
}

/// Whether `action` can be done while `page` is on show. Nothing may change the scene that it hides.
fn is_enabled_in_course(action: Action, page: &OpenPage, state: &WindowState) -> bool {
    use Action::*;
    match action {
        Choose(option) => page.question().is_some_and(|question| option < question.options.len()),
        StepThrough(algorithm) => page.lesson().and_then(LessonRun::algorithm) == Some(algorithm),
        Step(_) => state.presenter.stepper.is_some(),
        _ => matches!(action.record().scope, Scope::Anywhere | Scope::Course),
    }
}

/// Whether the action's switch is on, or `None` if it is no switch.
pub(super) fn is_on(action: Action, state: &WindowState, files: &Files) -> Option<bool> {
    let editor = &state.session.editor;
    Some(match action {
        Action::Use(tool) => editor.tool() == tool,
        Action::SelectWithin => editor.tool_settings().rule == SelectRule::Within,
        Action::SnapToGrid => editor.snapping().to_grid,
        Action::SnapToVertices => editor.snapping().to_vertices,
        Action::Hold => editor.query().held().is_some(),
        Action::Lock => editor.document().locked().is_some(),
        Action::BuiltInDialog => !files.uses_system_dialog,
        Action::ScrollPans => state.settings.scroll_pans,
        Action::SwitchTo(mode) => state.mode() == mode,
        Action::ShapesPanel => state.shows_shapes_panel,
        Action::Note => state.shows_note(),
        Action::AllRows => state.shows_all_rows,
        Action::Show(overlay) => state.session.options.overlays.shows(overlay),
        Action::Pitfall(pitfall) => state.session.options.pitfall == pitfall,
        Action::Present => state.presenter.is_presenting(),
        Action::HideAnswers => state.presenter.hides_answers,
        Action::StepThrough(algorithm) => state.presenter.is_stepping_through(algorithm),
        _ => return None,
    })
}
