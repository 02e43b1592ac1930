//! Learn mode: a page's column of text, and its picture beside that.

mod answer;
mod class_bar;
mod column;
mod contents;
mod ending;
mod hand_in;
mod page_buttons;
mod question;
mod stage;

use egui::Ui;

use super::{Controls, stepper, working};
use crate::gui::classroom::Classroom;
use crate::gui::screen::Screen;
use crate::gui::style::space;
use crate::phrases::phrase;
use crate::teach::Task;
pub(super) use class_bar::show as show_class_bar;
pub(super) use contents::show as show_contents;
pub(super) use hand_in::{show as show_hand_in, show_start_again};

/// Shows the open page: its picture in `ui`, and its words or its step-through at the `side`.
pub(super) fn show(ui: &mut Ui, side: &mut Ui, controls: &mut Controls<'_>, room: &Classroom) {
    let (picture, step) = (room.picture(), room.step());
    let drawing = (!room.page.shows_program()).then(|| stage::draw(ui, controls, room, &picture));

    let size = working::font_size(side);
    side.add_space(space::MEDIUM);
    match &step {
        Some(step) => stepper::show(side, controls, step, size),
        None => column::show(side, controls, room, (size as f32 - 2.0).max(15.0)),
    }

    let Some(mut drawing) = drawing else {
        return ending::show_program(ui, controls, room.plot.frame());
    };
    if let Some(term) = controls.lit {
        drawing.light(term);
    }
    room.plot.paint(ui, &drawing);
}

/// What the keys will do on the open page, for the status bar.
pub(super) fn key_hint(room: &Classroom, is_lecture: bool) -> String {
    let page = &room.page;
    phrase!(match (page.exercise(), page.task()) {
        _ if is_lecture => "keys.lecture",
        _ if room.stepper().is_some() => "keys.stepping",
        (Some(line), _) if line.options.is_empty() => "keys.typing",
        (Some(_), _) => "keys.choosing",
        (None, Some(Task::Move(_))) if !page.is_question_done() => "keys.moving",
        _ => "keys.reading",
    })
}
