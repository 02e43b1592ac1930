//! The shapes panel: the list of shapes, the inspector, and the scene's title and note.

use egui::{Align2, Button, Rect, ScrollArea, TextEdit, Ui};

use super::controls::{ICON_BUTTON_SIZE, heading_row, list, row_from_right};
use super::floating::float;
use super::{Controls, inspector};
use crate::editor::{Command, Item, Selection, SettingChange};
use crate::gui::fields;
use crate::gui::input::{Action, Request};
use crate::gui::style::{bold, card, space};
use crate::text::printable;

const WIDTH: f32 = 236.0;

/// Shows the panel in the top right of `room`, if it is open, and returns its rectangle.
pub(super) fn show(ui: &Ui, controls: &mut Controls<'_>, room: Rect) -> Option<Rect> {
    if !controls.sandbox.shows_shapes_panel || controls.state.is_presenting() {
        return None;
    }
    let height = (room.height() - ICON_BUTTON_SIZE - 3.0 * space::MEDIUM).max(ICON_BUTTON_SIZE);
    Some(float(ui, "shapes", Align2::RIGHT_TOP, room.right_top(), |ui| {
        card(ui, space::MEDIUM).show(ui, |ui| {
            ui.set_width(WIDTH);
            row_from_right(ui, |ui| {
                controls.close_button(ui, Action::ShapesPanel, "Close the shapes panel");
                heading_row(ui, bold("Shapes, topmost first"));
            });
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                shape_list(ui, controls);
                ui.separator();
                inspector::inspector(ui, controls);
                ui.separator();
                ui.label(bold("Scene"));
                settings(ui, controls);
            });
        });
    }))
}

/// Shows the fields for the title, the note and the direction of y.
fn settings(ui: &mut Ui, controls: &mut Controls<'_>) {
    let scene = controls.scene();
    let mut title = scene.title().to_owned();
    let field = TextEdit::singleline(&mut title).hint_text("Title").desired_width(f32::INFINITY);
    if fields::add(ui, "Title", field).changed() {
        controls.edit(Command::ChangeSetting(SettingChange::Title(title)));
    }
    if let Some(note) = fields::note(ui, "Note", scene.note(), 110.0) {
        controls.edit(Command::ChangeSetting(SettingChange::Note(note)));
    }
    let mut y_down = scene.y_down();
    let flip = ui.checkbox(&mut y_down, "y points down");
    if flip.on_hover_text("As in screen coordinates. It changes no answer.").changed() {
        controls.edit(Command::ChangeSetting(SettingChange::YDown(y_down)));
    }
}

/// Shows the shapes' names, topmost first. A click selects one, and with a modifier adds it.
fn shape_list(ui: &mut Ui, controls: &mut Controls<'_>) {
    let (scene, selection) = (controls.scene(), controls.selection());
    let count = scene.shapes().len();
    if count == 0 {
        ui.weak("None yet. Draw one with the pen.");
    }

    let id_in = |row: usize| scene.ids()[count - 1 - row];
    let selected = selection.shapes();
    let clicked = list(ui, "shapes", count, |ui, row| {
        let name = printable(scene.shape(id_in(row)).name());
        ui.add(Button::selectable(selected.contains(&id_in(row)), name).truncate())
    });
    let Some(id) = clicked.map(id_in) else { return };
    if ui.input(|input| input.modifiers.shift || input.modifiers.command) {
        controls.request(Request::Select(selection.toggled(Item::whole(id))));
    } else {
        controls.request(Request::Select(Selection::of_shapes([id])));
    }
}
