//! A course's contents, with a tick for each page that is done.

use egui::{Button, Context, Stroke, Ui};
use lucide_icons::Icon;

use crate::figure::Ink;
use crate::gui::classroom::Classroom;
use crate::gui::dialog::{Dialog, HelpPage};
use crate::gui::input::Action;
use crate::gui::panels::Controls;
use crate::gui::panels::controls::{as_heading, dialog};
use crate::gui::style::{bold, colour, icon, space, text_size};
use crate::phrases::phrase;
use crate::teach::Lesson;

/// The least width of a chapter's column.
const CHAPTER_WIDTH: f32 = 270.0;

/// Shows the contents in a box over the window.
pub(in crate::gui::panels) fn show(ctx: &Context, controls: &mut Controls<'_>, room: &Classroom) {
    let (course, chapters) = (&room.course, room.course.chapters().collect::<Vec<_>>());
    let (done, count) =
        (controls.state.settings.progress.count_passed(course), course.lessons.len());
    let heading = |ui: &mut Ui, _: &mut Controls<'_>| {
        let title = Action::Dialog(Some(Dialog::Contents)).label();
        as_heading(&ui.heading(&title), &title);
        ui.weak(phrase!("page.count-done", done, count));
    };
    dialog(
        ctx,
        controls,
        if chapters.len() > 1 { 920.0 } else { 460.0 },
        heading,
        |ui, controls| {
            let across = ((ui.available_width() / CHAPTER_WIDTH) as usize).max(1);
            let mut index = 0;
            for row in chapters.chunks(across) {
                ui.add_space(space::LARGE);
                ui.columns(across, |columns| {
                    for (ui, chapter) in columns.iter_mut().zip(row) {
                        let title = chapter[0].chapter();
                        if !title.is_empty() {
                            as_heading(&ui.label(bold(&title)), &title);
                        }
                        ui.spacing_mut().item_spacing.y = space::SMALL;
                        for lesson in *chapter {
                            entry(ui, controls, index, lesson, index == room.index);
                            index += 1;
                        }
                    }
                });
            }
            ui.add_space(space::LARGE);
            ui.horizontal(|ui| {
                controls.action_button(ui, Action::Dialog(Some(Dialog::HandIn)));
                // Offer the licences here too, since a packed class has no menus.
                let licences = Action::Dialog(Some(Dialog::Help(HelpPage::Licences)));
                controls.plain_button(ui, licences, Button::new(phrase!("button.licences")));
            });
        },
    );
}

/// Shows the button that opens `lesson`, which has this `index`.
fn entry(ui: &mut Ui, controls: &mut Controls<'_>, index: usize, lesson: &Lesson, is_open: bool) {
    let (title, is_done) = (lesson.title(), controls.state.settings.progress.has_passed(lesson));
    let (mark, ink) =
        if is_done { (Icon::CircleCheck, Ink::Pass) } else { (Icon::Circle, Ink::Faint) };
    let face = (icon(mark).size(text_size::BODY).color(colour(ui, ink)), title.as_str());
    let button = Button::selectable(is_open, face).stroke(Stroke::NONE).truncate();
    let page = format!("{}. {title}", index + 1);
    let name = if is_done { phrase!("page.entry-done", page) } else { page };
    controls.plain_button(ui, Action::Page(index), button).accessible_name(name);
}
