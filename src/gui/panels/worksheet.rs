//! The box that asks what to put on a worksheet.

use egui::{Button, Context, DragValue, Key, RadioButton, TextEdit, Ui};
use strum::VariantArray;

use super::Controls;
use super::controls::small_dialog;
use crate::gui::fields;
use crate::gui::files::{WorksheetForm, WorksheetSource};
use crate::gui::input::{Action, Request};
use crate::gui::platform::ABILITIES;
use crate::scene::Skill;
use crate::worksheet::Worksheet;

/// Shows the box over the window.
pub(super) fn show(ctx: &Context, controls: &mut Controls<'_>) {
    let (state, mut form) = (controls.state, controls.state.worksheet.clone());
    let had_focus = ctx.egui_wants_keyboard_input();
    small_dialog(ctx, controls, "Export a worksheet", |ui, controls| {
        ui.weak("One web page, to print on A4 or Letter.");
        fields::add(
            ui,
            "Title",
            TextEdit::singleline(&mut form.title).hint_text("Title").desired_width(f32::INFINITY),
        );
        source_choice(ui, controls, &mut form);
        if form.source == WorksheetSource::Generated {
            problem_choices(ui, &mut form);
        }
        ui.checkbox(&mut form.has_answers, "With the answers");
        if form != state.worksheet {
            controls.request(Request::DescribeWorksheet(form));
        }
        ui.horizontal(|ui| {
            controls.primary_button(ui, Action::WriteWorksheet, "Export…");
            controls.plain_button(ui, Action::Dialog(None), Button::new("Cancel"));
        });
    });
    if ctx.input(|input| input.key_pressed(Key::Enter)) && !had_focus {
        controls.perform(Action::WriteWorksheet);
    }
}

/// Shows a radio button for each place that the questions can come from.
fn source_choice(ui: &mut Ui, controls: &Controls<'_>, form: &mut WorksheetForm) {
    let (scene, state) = (controls.scene(), controls.state);
    let has_folder = ABILITIES.has_folders && controls.sandbox.session.source.file().is_some();
    for (source, label, is_offered, is_possible) in [
        (WorksheetSource::Generated, "Generated problems", true, true),
        (
            WorksheetSource::OpenScene,
            "The open scene, as it is on screen",
            true,
            !scene.shapes().is_empty() || scene.page().is_some(),
        ),
        (WorksheetSource::Folder, "Every scene in its folder", ABILITIES.has_folders, has_folder),
        (WorksheetSource::Class, "Every page of the class", state.has_class(), state.has_class()),
    ] {
        if is_offered
            && ui.add_enabled(is_possible, RadioButton::new(form.source == source, label)).clicked()
        {
            form.source = source;
        } else if form.source == source && !is_possible {
            form.source = WorksheetSource::Generated;
        }
    }
}

/// Shows the topics, the number and the seed of the generated problems.
fn problem_choices(ui: &mut Ui, form: &mut WorksheetForm) {
    ui.weak("Tick their topics, or none for a mixture:");
    ui.horizontal_wrapped(|ui| {
        for &skill in Skill::VARIANTS {
            if ui.checkbox(&mut form.topics.contains(&skill), skill.names().1).clicked()
                && !form.topics.remove(&skill)
            {
                form.topics.insert(skill);
            }
        }
    });
    ui.horizontal(|ui| {
        ui.label("How many");
        ui.add(DragValue::new(&mut form.count).range(1..=Worksheet::MAX_COUNT))
            .accessible_name("How many");
        ui.label("Seed");
        ui.add(DragValue::new(&mut form.seed))
            .accessible_name("Seed")
            .on_hover_text("The same seed gives the same problems");
    });
}
