//! The column of the lesson in hand: its text, its tasks, its live numbers and the way on.

use std::cmp::Ordering;

use egui::containers::menu::MenuButton;
use egui::{Button, Frame, Id, Margin, Panel, ProgressBar, RichText, ScrollArea, Ui};
use lucide_icons::Icon;

use super::controls::{from_left, icon_face, row_from_right};
use super::{Controls, inspector, p_controls};
use crate::figure::{Ink, Prose};
use crate::gui::action::Action;
use crate::gui::style::{bold, colour, icon, space, text_size};
use crate::teach::{LESSONS, LessonProgress};

/// Shows the lesson with its text at about this font `size`. `show_working` adds its numbers.
pub(super) fn show(
    ui: &mut Ui,
    controls: &mut Controls<'_>,
    size: f64,
    show_working: impl FnOnce(&mut Ui, &mut Controls<'_>),
) {
    let Some(progress) = controls.state.lesson.as_ref().map(|lesson| &lesson.progress) else {
        return;
    };
    let (lesson, size) = (progress.lesson(), size as f32 - 1.0);
    if !controls.policy.shows_headline {
        contents_row(ui, controls, progress);
    }
    let frame = Frame::NONE.inner_margin(Margin::symmetric(0, space::MEDIUM as i8));
    Panel::bottom("lesson buttons").frame(frame).resizable(false).show(ui, |ui| {
        inspector::ring_controls(ui, controls);
        buttons(ui, controls, progress);
    });
    ScrollArea::vertical().id_salt(progress.index).auto_shrink(false).show(ui, |ui| {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = space::MEDIUM;
            if !controls.policy.shows_headline {
                ui.add_space(space::SMALL);
                ui.label(bold(lesson.title).size(text_size::TITLE.max(1.3 * size)));
            }
            controls.prose(ui, &Prose::with_math(Ink::Text, lesson.text), size);
            ui.add_space(space::SMALL);
            tasks(ui, controls, progress, size);
        });
        ui.add_space(space::SMALL);
        show_working(ui, controls);
        if controls.policy.shows_p_fields {
            ui.separator();
            p_controls::show(ui, controls);
        }
    });
}

/// Shows the lesson's number, the list of all the lessons, and a bar of how many are done.
fn contents_row(ui: &mut Ui, controls: &mut Controls<'_>, progress: &LessonProgress) {
    let completed = &controls.state.settings.completed_lessons;
    row_from_right(ui, |ui| {
        from_left(ui, |ui| {
            let (contents, _) = MenuButton::from_button(icon_face(Icon::List)).ui(ui, |ui| {
                for (index, lesson) in LESSONS.iter().enumerate() {
                    let name = format!("{}. {}", index + 1, lesson.title);
                    let done = if completed.contains(lesson.id) { "done" } else { "" };
                    let item = Button::selectable(index == progress.index, name.as_str())
                        .right_text(RichText::new(done).color(colour(ui, Ink::Pass)));
                    controls
                        .plain_button(ui, Action::Lesson(index), item)
                        .accessible_name(format!("{name} {done}").trim());
                }
            });
            contents.accessible_name("All the lessons").on_hover_text("All the lessons");
            ui.weak(format!("Lesson {} of {}", progress.index + 1, LESSONS.len()));
        });
    });
    let done = LESSONS.iter().filter(|lesson| completed.contains(lesson.id)).count();
    ui.scope(|ui| {
        ui.visuals_mut().extreme_bg_color = colour(ui, Ink::Border);
        let bar = ProgressBar::new(done as f32 / LESSONS.len() as f32).desired_height(space::SMALL);
        ui.add(bar.fill(colour(ui, Ink::Accent))).accessible_name(format!("Lessons done: {done}"));
    });
}

/// Shows how each task stands in a tinted box, and at the end what to take away.
fn tasks(ui: &mut Ui, controls: &mut Controls<'_>, progress: &LessonProgress, size: f32) {
    let lesson = progress.lesson();
    let frame = Frame::NONE
        .fill(colour(ui, Ink::AccentTint))
        .corner_radius(space::MEDIUM)
        .inner_margin(space::MEDIUM);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().interact_size.y = 0.0;
        for (index, task) in lesson.tasks.iter().enumerate() {
            let (word, mark, mark_ink, ink) = match index.cmp(&progress.tasks_done) {
                Ordering::Less => ("Done", Icon::CircleCheck, Ink::Pass, Ink::Faint),
                Ordering::Equal => ("Now", Icon::CircleArrowRight, Ink::Accent, Ink::Text),
                Ordering::Greater => ("Then", Icon::Circle, Ink::Faint, Ink::Faint),
            };
            ui.horizontal_top(|ui| {
                let mark = ui.label(icon(mark).size(size + 1.0).color(colour(ui, mark_ink)));
                ui.ctx()
                    .accesskit_node_builder(mark.id, |node| node.set_value(format!("{word}: ")));
                controls.prose(ui, &Prose::with_math(ink, task.text), size);
            });
        }
        if progress.is_complete() {
            controls.prose(ui, &Prose::with_math(Ink::Text, lesson.takeaway), size);
        }
    });
    // Each task that is done brings the box into view once, and then leaves the scrolling to the user.
    let stage = (progress.index, progress.tasks_done);
    let last =
        ui.data_mut(|data| data.get_temp_mut_or(Id::unique("lesson stage"), None).replace(stage));
    if last != Some(stage) && progress.tasks_done > 0 {
        shown.response.scroll_to_me(None);
    }
}

/// Shows Restart, Back and Next, which stands out once the tasks are done.
fn buttons(ui: &mut Ui, controls: &mut Controls<'_>, progress: &LessonProgress) {
    row_from_right(ui, |ui| {
        ui.spacing_mut().item_spacing.x = space::MEDIUM;
        ui.spacing_mut().button_padding.x = space::LARGE;
        let next = if progress.index + 1 == LESSONS.len() { "Finish" } else { "Next" };
        if progress.is_complete() {
            controls.primary_button(ui, Action::Next, next);
        } else {
            controls.button(ui, Action::Next, Button::new(next));
        }
        if progress.index > 0 {
            controls.button(ui, Action::Previous, Button::new("Back"));
        }
        from_left(ui, |ui| {
            controls.button(ui, Action::Lesson(progress.index), Button::new("Restart"))
        });
    });
}
