//! Which actions can be done just now, and which of the switches among them are on.

use super::action::Action;
use super::files::Files;
use super::state::WindowState;
use crate::graph::Piece;

/// Whether `action` can be done. A button for one that cannot is greyed, and its key does nothing.
pub(super) fn is_enabled(action: Action, state: &WindowState) -> bool {
    let document = state.session.editor.document();
    let selection = document.selection();
    match action {
        Action::Save | Action::SaveAs | Action::RememberViewAndSave => state.policy().can_save,
        Action::Use(_) => state.policy().can_use_tools,
        Action::ShapesPanel => state.policy().shows_scene_cards,
        Action::Note => state.policy().shows_scene_cards && !state.scene().note().is_empty(),
        Action::Step(_) => state.presenter.stepper.is_some(),
        Action::Undo => document.is_trying() || document.history().undo_kind().is_some(),
        Action::Redo => document.history().redo_kind().is_some(),
        Action::ReverseRings => selection.shapes().into_iter().any(|id| {
            let pieces = state.scene().shape(id).graph().pieces();
            pieces.iter().any(|piece| matches!(piece, Piece::Ring { .. }))
        }),
        Action::Delete => selection.has_items() || selection.probe().is_some(),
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

/// Whether the action's switch is on, or `None` if it is no switch.
pub(super) fn is_on(action: Action, state: &WindowState, files: &Files) -> Option<bool> {
    let editor = &state.session.editor;
    Some(match action {
        Action::Use(tool) => editor.tool() == tool,
        Action::SnapToGrid => editor.workspace.snapping.to_grid,
        Action::SnapToVertices => editor.workspace.snapping.to_vertices,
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
