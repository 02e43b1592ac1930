//! The last page: what has been learned, and how to test one's own code.

use egui::{Button, Rect, ScrollArea, Ui, UiBuilder};

use crate::figure::{Ink, Prose};
use crate::gui::input::Action;
use crate::gui::panels::{Controls, code};
use crate::gui::style::{colour, space, text_size};
use crate::teach::pages;

/// Shows the page's text, at this font `size`.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>, size: f32) {
    let settings = &controls.state.settings;
    let (file, commands) = settings.language.how_to_verify();
    let mut say =
        |ui: &mut Ui, text: &str| controls.prose(ui, &Prose::with_math(Ink::Text, text), size);
    say(
        ui,
        "*That is the end of the course.* You have both tests: how near, by a dot product, and inside, by red points.",
    );
    say(ui, &format!("The program here has them both. Copy it, save it as *{file}*, and run:"));
    let commands: Vec<&str> = commands.lines().collect();
    code::lines(ui, &commands, 0..commands.len(), size - 1.0);
    say(
        ui,
        "hitlab asks it thousands of questions, and checks each answer. Now write the two tests yourself, in their place. For a wrong answer, hitlab gives a small case, and names the likely mistake.",
    );

    let is_left = |id| !settings.completed_lessons.contains(id);
    if let Some(first) = pages().position(|(_, page)| is_left(page.id)) {
        ui.weak(format!(
            "{} of the pages have no tick yet.",
            pages().filter(|(_, page)| is_left(page.id)).count()
        ));
        controls.button(ui, Action::Page(first), Button::new("Go to the first of them"));
    } else {
        say(ui, "Every page has its tick. Well done.");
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
