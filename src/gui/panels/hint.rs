//! The line beneath the plot that says what the keys and the next click will do.

use egui::{Align, Label, Layout, RichText, Ui};

use super::{classroom, help};
use crate::figure::Face;
use crate::gui::sandbox::Showing;
use crate::gui::state::WindowState;
use crate::gui::style::text_size;

const STEPPING_HINT: &str =
    "Full stop: step forward · Comma: step back · K: play · Drag P to try elsewhere · H: leave";
const CLASS_HINT: &str =
    "A: hide or show the answers · H: hold P · S, Shift+S: step through · PageDown: next";

/// Shows as many whole parts of the hint as fit in what is left of `ui`, at its right.
pub(super) fn show(ui: &mut Ui, state: &WindowState) {
    let hint = state
        .classroom()
        .map_or_else(|| sandbox_hint(state), |page| classroom::key_hint(page, state.is_lecture()));
    let whole = hint.replace("Ctrl+click", &format!("{}+click", help::command_key(ui.ctx())));
    let mut shown = whole.as_str();
    while Face::Regular.width_of(shown) as f32 * text_size::SMALL > ui.available_width()
        && let Some((start, _)) = shown.rsplit_once(" · ")
    {
        shown = start;
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let label = ui.add(Label::new(RichText::new(shown).small().weak()).truncate());
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_value(whole.as_str()));
        if shown != whole {
            label.on_hover_text(&whole);
        }
    });
}

/// What the keys and the next click will do in the sandbox.
fn sandbox_hint(state: &WindowState) -> String {
    let sandbox = &state.sandbox;
    match sandbox.showing() {
        Showing::Steps { .. } => STEPPING_HINT.to_owned(),
        Showing::Working if !state.is_presenting() => {
            sandbox.session.editor.hint(sandbox.pointer())
        }
        // Keep the tool's hint from a class, since it names what a click would pick.
        Showing::Working | Showing::Question | Showing::Answer => CLASS_HINT.to_owned(),
    }
}
