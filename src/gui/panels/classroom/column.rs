//! A page's column: where the student is in the course, the page's text, and its question.

use egui::scroll_area::ScrollSource;
use egui::{Align, Id, Label, ProgressBar, RichText, ScrollArea, Ui, UiBuilder};
use lucide_icons::Icon;

use super::question::{self, named_icon};
use super::{ending, page_buttons};
use crate::figure::{Ink, Prose};
use crate::gui::classroom::Classroom;
use crate::gui::dialog::Dialog;
use crate::gui::input::Action;
use crate::gui::panels::Controls;
use crate::gui::panels::controls::{announce, as_heading, from_left, has_changed, row_from_right};
use crate::gui::style::{bold, colour, icon, space};
use crate::phrases::phrase;

/// The height of the row of buttons at the foot.
const BUTTONS_HEIGHT: f32 = 46.0;
/// A column that is lower than this, as on a small phone or above a keyboard, has its buttons at the end of the page.
const MIN_HEIGHT_FOR_BUTTONS: f32 = 270.0;

/// Shows the column, with its text at this font `size`.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>, room: &Classroom, size: f32) {
    let has_buttons =
        !controls.state.is_presenting() && ui.available_height() >= MIN_HEIGHT_FOR_BUTTONS;
    if has_buttons {
        progress_row(ui, controls, room);
    }
    let rest = ui.available_rect_before_wrap();
    let (body, foot) =
        rest.split_top_bottom_at_y(rest.bottom() - if has_buttons { BUTTONS_HEIGHT } else { 0.0 });
    let ends_in_buttons = !has_buttons && !controls.state.is_presenting();
    // Give the page an id of its own, so that its fields keep the keyboard when the rows round it go.
    page(
        &mut ui.new_child(UiBuilder::new().scope_id(Id::unique("page")).max_rect(body)),
        controls,
        room,
        size,
        ends_in_buttons,
    );
    if has_buttons {
        ui.painter().hline(
            foot.x_range(),
            foot.top(),
            ui.visuals().widgets.noninteractive.bg_stroke,
        );
        let row = UiBuilder::new()
            .id_salt("page buttons")
            .max_rect(foot.with_min_y(foot.top() + space::MEDIUM));
        page_buttons::show(&mut ui.new_child(row), controls, room);
    }
}

/// Shows the page's title, its text and its question, which scroll, and after them any buttons that have no other place.
fn page(
    ui: &mut Ui,
    controls: &mut Controls<'_>,
    room: &Classroom,
    size: f32,
    ends_in_buttons: bool,
) {
    let page = &room.page;
    // Detect a new turn, after which the keyboard goes back to the question and the reply scrolls into view.
    let is_covered = controls.state.dialog.is_some() || controls.files.is_asking();
    let turn = (room.id, room.turn, is_covered);
    let is_new_turn = has_changed(ui, "turn", turn) && !is_covered;
    // Leave the focus on an arrow button that is being pressed again and again.
    let is_moving = page.has_moved() && !page.is_question_done();
    if is_new_turn
        && !is_moving
        && let Some(focused) = ui.memory(|memory| memory.focused())
    {
        ui.memory_mut(|memory| memory.surrender_focus(focused));
    }
    // Scroll at any drag. By default egui waits until it has seen a touch, and so loses a phone's first swipe.
    let area = ScrollArea::vertical().id_salt(room.id).scroll_source(ScrollSource::ALL);
    area.auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y =
            if page.practice().is_some() { space::MEDIUM } else { space::LARGE };
        ui.add_space(space::MEDIUM);
        let lesson = room.lesson();
        let has_text = !lesson.scene.note().trim().is_empty();
        let title = match page.practice() {
            Some(run) if !has_text => run.problem.title.clone(),
            _ => lesson.title(),
        };
        let heading = ui.label(bold(&title).size((1.35 * size).round()));
        as_heading(&heading, &title);
        announce(&heading);
        for fault in &page.faults {
            controls.prose(ui, &Prose::words(Ink::Fail, fault), size);
        }
        if has_text {
            controls.paragraphs(ui, &Prose::of_note(&lesson.scene), size);
        }
        question::show(ui, controls, room, size, is_new_turn);
        if page.shows_program() {
            ending::show(ui, controls, room, size);
        }
        if is_new_turn && room.turn > 0 {
            ui.scroll_to_cursor(None::<Align>);
        }
        if ends_in_buttons {
            page_buttons::show(ui, controls, room);
            // Scroll to the page's buttons after its last answer.
            if is_new_turn && room.turn > 0 && page.is_finished() {
                ui.scroll_to_cursor(None::<Align>);
            }
            progress_row(ui, controls, room);
        }
    });
}

/// Shows the button for the contents, where in the course the page is, and a bar of the ticks so far.
fn progress_row(ui: &mut Ui, controls: &mut Controls<'_>, room: &Classroom) {
    let (progress, count) = (&controls.state.settings.progress, room.course.lessons.len());
    let is_passed =
        if room.is_preview { room.page.is_passed() } else { progress.has_passed(room.lesson()) };
    row_from_right(ui, |ui| {
        if is_passed {
            let name = phrase!("page.done");
            named_icon(ui, icon(Icon::CircleCheck).color(colour(ui, Ink::Pass)), &name)
                .on_hover_text(name);
        }
        from_left(ui, |ui| {
            controls.icon_button(ui, Action::Dialog(Some(Dialog::Contents)), Icon::List);
            let place = match room.page.practice() {
                Some(run) if run.solved < run.goal() => {
                    phrase!("practice.solved-of", solved = run.solved, goal = run.goal())
                }
                Some(run) => phrase!("practice.solved-in-all", solved = run.solved),
                None => phrase!("page.number", number = room.index + 1, count),
            };
            let place = match room.lesson().chapter().as_str() {
                "" => place,
                chapter => format!("{chapter} · {place}"),
            };
            ui.add(Label::new(RichText::new(place).weak()).truncate());
        });
    });
    let done = if room.is_preview { 0 } else { progress.count_passed(&room.course) };
    ui.scope(|ui| {
        ui.visuals_mut().extreme_bg_color = colour(ui, Ink::Border);
        let bar = ProgressBar::new(done as f32 / count as f32).desired_height(space::SMALL);
        ui.add(bar.fill(colour(ui, Ink::Accent))).accessible_name(phrase!(
            "page.count-done",
            done,
            count
        ));
    });
}
