//! The boxes in which a student hands in their work, or wipes it for the next at the same computer.

use egui::{Button, Context, Key, TextEdit};

use crate::gui::classroom::Classroom;
use crate::gui::dialog::Dialog;
use crate::gui::fields;
use crate::gui::input::{Action, Request};
use crate::gui::panels::Controls;
use crate::gui::panels::controls::small_dialog;
use crate::gui::style::space;
use crate::phrases::phrase;

/// Shows the box that asks for the student's name, and says what the file will hold.
pub(in crate::gui::panels) fn show(ctx: &Context, controls: &mut Controls<'_>, room: &Classroom) {
    let asking = || room.course.lessons.iter().filter(|lesson| !lesson.is_only_read());
    let done =
        asking().filter(|lesson| controls.state.settings.progress.has_passed(lesson)).count();
    small_dialog(ctx, controls, &Action::Dialog(Some(Dialog::HandIn)).label(), |ui, controls| {
        ui.label(phrase!("hand-in.done", done, count = asking().count()));
        ui.label(phrase!("hand-in.what"));
        let (label, mut name) = (phrase!("hand-in.name"), controls.state.student_name.clone());
        let edit = TextEdit::singleline(&mut name)
            .hint_text(&label)
            .char_limit(80)
            .desired_width(f32::INFINITY);
        let field = fields::add(ui, &label, edit);
        let has_name = !name.trim().is_empty();
        if field.changed() {
            controls.request(Request::TypeName(name));
        }
        if field.lost_focus() && has_name && ui.input(|input| input.key_pressed(Key::Enter)) {
            controls.perform(Action::HandIn);
        } else if !ui.is_sizing_pass()
            && ui.memory(|memory| memory.focused().is_none())
            && !ui.input(|input| input.has_touch_screen())
        {
            field.request_focus();
        }
        ui.add_space(space::SMALL);
        ui.horizontal_wrapped(|ui| {
            ui.add_enabled_ui(has_name, |ui| {
                controls.primary_button(ui, Action::HandIn, &Action::HandIn.label())
            });
            controls.plain_button(
                ui,
                Action::Dialog(None),
                Button::new(Action::Dialog(None).label()),
            );
            controls.action_button(ui, Action::Dialog(Some(Dialog::StartAgain)));
        });
    });
}

/// Shows the box that asks before the work is wiped.
pub(in crate::gui::panels) fn show_start_again(ctx: &Context, controls: &mut Controls<'_>) {
    small_dialog(
        ctx,
        controls,
        &Action::Dialog(Some(Dialog::StartAgain)).label(),
        |ui, controls| {
            ui.label(phrase!("hand-in.wipe"));
            ui.horizontal_wrapped(|ui| {
                controls.primary_button(
                    ui,
                    Action::Dialog(Some(Dialog::HandIn)),
                    &phrase!("button.keep"),
                );
                controls.action_button(ui, Action::StartAgain);
            });
        },
    );
}
