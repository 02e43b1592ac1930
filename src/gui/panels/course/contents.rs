//! The course's contents, with a tick for each page that is done.

use egui::{Button, Context, Stroke, Ui};
use lucide_icons::Icon;

use crate::figure::Ink;
use crate::gui::input::Action;
use crate::gui::panels::Controls;
use crate::gui::panels::controls::dialog;
use crate::gui::style::{bold, colour, icon, space, text_size};
use crate::teach::{CHAPTERS, Page, page_count, pages};

/// The least width of a chapter's column.
const CHAPTER_WIDTH: f32 = 270.0;

/// Shows the contents in a box over the window.
pub(in crate::gui::panels) fn show(ctx: &Context, controls: &mut Controls<'_>) {
    let completed = &controls.state.settings.completed_lessons;
    let done = pages().filter(|(_, page)| completed.contains(page.id)).count();
    let heading = |ui: &mut Ui, _: &mut Controls<'_>| {
        ui.heading("Contents");
        ui.weak(format!("{done} of {} pages done", page_count()));
    };
    dialog(ctx, controls, 920.0, heading, |ui, controls| {
        let across = ((ui.available_width() / CHAPTER_WIDTH) as usize).max(1);
        let (mut number, mut index) = (0, 0);
        for row in CHAPTERS.chunks(across) {
            ui.add_space(space::LARGE);
            ui.columns(across, |columns| {
                for (ui, chapter) in columns.iter_mut().zip(row) {
                    number += 1;
                    ui.label(bold(format!("{number}. {}", chapter.title)));
                    ui.spacing_mut().item_spacing.y = space::SMALL;
                    for page in chapter.pages {
                        entry(ui, controls, index, page, completed.contains(page.id));
                        index += 1;
                    }
                }
            });
        }
    });
}

/// Shows the button that opens `page`, which has this `index`.
fn entry(ui: &mut Ui, controls: &mut Controls<'_>, index: usize, page: &Page, is_done: bool) {
    let (mark, ink) =
        if is_done { (Icon::CircleCheck, Ink::Pass) } else { (Icon::Circle, Ink::Faint) };
    let is_open = controls.state.course().is_some_and(|course| course.page.index == index);
    let face = (icon(mark).size(text_size::BODY).color(colour(ui, ink)), page.title);
    let button = Button::selectable(is_open, face).stroke(Stroke::NONE).truncate();
    let name = format!("{}. {}{}", index + 1, page.title, if is_done { ", done" } else { "" });
    controls.plain_button(ui, Action::Page(index), button).accessible_name(name);
}
