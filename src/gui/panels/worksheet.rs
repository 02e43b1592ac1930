//! The box that asks what to put on a worksheet.

use egui::{Button, Context, DragValue, Frame, Id, Key, Modal, RadioButton};

use super::Controls;
use crate::gui::files::WorksheetSource;
use crate::gui::input::{Action, Request};
use crate::gui::platform::ABILITIES;
use crate::gui::style::space;
use crate::worksheet::Worksheet;

/// Shows the box over the window.
pub(super) fn show(ctx: &Context, controls: &mut Controls<'_>) {
    let (state, mut form) = (controls.state, controls.state.worksheet);
    // Count a packed class as a folder, since a page has no real ones.
    let has_folder = state
        .sandbox
        .session
        .source
        .file()
        .is_some_and(|file| ABILITIES.has_folders || file.index_in_class().is_some());
    let had_focus = ctx.egui_wants_keyboard_input();
    let frame = Frame::popup(&ctx.global_style()).inner_margin(space::LARGE);
    let modal = Modal::new(Id::unique("worksheet")).frame(frame).show(ctx, |ui| {
        ui.set_width(380_f32.min(ctx.content_rect().width() - 4.0 * space::LARGE));
        ui.heading("Export a worksheet");
        ui.weak("One web page, to print on A4 or Letter.");
        ui.add_space(space::MEDIUM);
        for (source, label, is_possible) in [
            (WorksheetSource::Generated, "Generated problems", true),
            (
                WorksheetSource::OpenScene,
                "The open scene, as it is on screen",
                !state.sandbox.scene().shapes().is_empty(),
            ),
            (WorksheetSource::Folder, "Every scene in its folder", has_folder),
        ] {
            let is_offered =
                is_possible || source != WorksheetSource::Folder || ABILITIES.has_folders;
            if is_offered
                && ui
                    .add_enabled(is_possible, RadioButton::new(form.source == source, label))
                    .clicked()
            {
                form.source = source;
            } else if form.source == source && !is_possible {
                form.source = WorksheetSource::Generated;
            }
        }
        ui.add_space(space::MEDIUM);
        ui.add_enabled_ui(form.source == WorksheetSource::Generated, |ui| {
            ui.horizontal(|ui| {
                ui.label("How many");
                ui.add(DragValue::new(&mut form.count).range(1..=Worksheet::MAX_COUNT))
                    .accessible_name("How many");
                ui.label("Seed");
                ui.add(DragValue::new(&mut form.seed)).accessible_name("Seed");
            });
            ui.weak("The same seed gives the same problems.");
        });
        ui.add_space(space::MEDIUM);
        ui.checkbox(&mut form.has_answers, "With the answers");
        if form != state.worksheet {
            controls.request(Request::DescribeWorksheet(form));
        }
        ui.add_space(space::MEDIUM);
        ui.horizontal(|ui| {
            controls.primary_button(ui, Action::WriteWorksheet, "Export…");
            controls.plain_button(ui, Action::Dialog(None), Button::new("Cancel"));
        });
    });
    if ctx.input(|input| input.key_pressed(Key::Enter)) && !had_focus {
        controls.perform(Action::WriteWorksheet);
    }
    if modal.should_close() {
        controls.perform(Action::Dialog(None));
    }
}
