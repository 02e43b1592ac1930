//! The scene's title and note, at the top of the side panel. On the first screen, it offers the lessons.

use egui::Ui;

use super::Controls;
use super::controls::{heading_row, row_from_right};
use crate::figure::Prose;
use crate::gui::input::Action;
use crate::gui::mode::Mode;
use crate::gui::screen::Screen;
use crate::gui::style::{bold, text_size};
use crate::text::printable;

/// Shows the note, unless there is none or it has been dismissed. A presentation has it as its headline.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>) {
    let (scene, sandbox) = (controls.scene(), controls.sandbox);
    let is_welcome = sandbox.session.source.is_welcome();
    let has_a_place =
        !controls.state.is_presenting() && (!is_welcome || sandbox.mode() == Mode::EXPLORE);
    if !has_a_place || !controls.state.shows_note() || scene.note().trim().is_empty() {
        return;
    }
    row_from_right(ui, |ui| {
        controls.close_button(ui, Action::Note, "Dismiss the note");
        if is_welcome {
            controls.primary_button(ui, Action::SwitchTo(Mode::Learn), "Take the lessons");
            heading_row(ui, bold("New here?"));
        } else {
            heading_row(ui, bold(printable(&format!("{:.200}", scene.title()))));
        }
    });
    controls.prose(ui, &Prose::of_note(scene), text_size::BODY);
    ui.separator();
}
