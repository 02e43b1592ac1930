//! The shapes panel: the list of shapes, the inspector, and the scene's title and note.

use egui::{Button, ScrollArea, TextEdit, Ui};

use super::controls::{heading_row, list, row_from_right};

use super::{Controls, inspector};
use crate::editor::{Command, Item, Selection, SettingChange};
use crate::gui::fields;
use crate::gui::input::{Action, Request};
use crate::gui::style::{bold, space};
use crate::text::printable;

/// Shows the panel.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>) {
    ui.add_space(space::SMALL);
    row_from_right(ui, |ui| {
        controls.close_button(ui, Action::ShapesPanel, "Close the shapes panel");
        heading_row(ui, bold("Shapes, topmost first"));
    });
    ScrollArea::vertical().id_salt("shapes panel").auto_shrink(false).show(ui, |ui| {
        shape_list(ui, controls);
        ui.separator();
        inspector::inspector(ui, controls);
        ui.separator();
        ui.label(bold("Scene"));
        settings(ui, controls);
    });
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
