//! The page that has the whole program: how to test it, and which pages are still to be done.

use egui::{Button, Rect, ScrollArea, Ui, UiBuilder};

use crate::figure::{Ink, Prose};
use crate::gui::classroom::Classroom;
use crate::gui::input::Action;
use crate::gui::panels::{Controls, code};
use crate::gui::style::{colour, space, text_size};
use crate::phrases::phrase;

/// Shows what follows the page's own text, at this font `size`.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>, room: &Classroom, size: f32) {
    let settings = &controls.state.settings;
    let (file, commands) = settings.language.how_to_verify();
    let mut say =
        |ui: &mut Ui, text: String| controls.prose(ui, &Prose::with_math(Ink::Text, &text), size);
    say(ui, phrase!("code.how-to-verify", file));
    let commands: Vec<&str> = commands.lines().collect();
    code::lines(ui, &commands, 0..commands.len(), size - 1.0);

    let lessons = &room.course.lessons;
    if let Some(first) = lessons.iter().position(|lesson| !settings.progress.has_passed(lesson)) {
        let count = lessons.len() - settings.progress.count_passed(&room.course);
        ui.weak(phrase!("page.count-left", count));
        controls.button(ui, Action::Page(first), Button::new(phrase!("button.first-left")));
    } else {
        say(ui, phrase!("page.all-done"));
    }
}

/// Shows the whole program in `frame`, where the other pages have their pictures.
pub(super) fn show_program(ui: &mut Ui, controls: &mut Controls<'_>, frame: Rect) {
    ui.painter().rect_filled(frame, 0.0, colour(ui, Ink::Paper));
    let mut ui =
        ui.new_child(UiBuilder::new().id_salt("program").max_rect(frame.shrink(space::LARGE)));
    code::language_row(&mut ui, controls);
    ui.separator();
    let lines: Vec<&str> = controls.state.settings.language.program().lines().collect();
    ScrollArea::both()
        .auto_shrink(false)
        .show(&mut ui, |ui| code::lines(ui, &lines, 0..0, text_size::BODY));
}
