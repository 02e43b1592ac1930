//! Learn mode: a page's column of text, and its picture beside that.

mod answer;
mod column;
mod contents;
mod ending;
mod stage;

use egui::Ui;

use super::{Controls, stepper, working};
use crate::gui::course::Course;
use crate::gui::screen::Screen;
use crate::gui::style::space;
use crate::teach::Activity;
pub(super) use contents::show as show_contents;

/// Shows the open page: its picture in `ui`, and its words or its step-through at the `side`.
pub(super) fn show(ui: &mut Ui, side: &mut Ui, controls: &mut Controls<'_>, course: &Course) {
    let (picture, step) = (course.picture(), course.step());
    let is_ending = matches!(course.page.activity, Activity::Ending);
    let drawing = (!is_ending).then(|| stage::draw(ui, controls, course, &picture));

    let size = working::font_size(side);
    side.add_space(space::MEDIUM);
    match &step {
        Some(step) => stepper::show(side, controls, step, size),
        None => column::show(side, controls, course, (size as f32 - 2.0).max(15.0)),
    }

    let Some(mut drawing) = drawing else {
        return ending::show_program(ui, controls, course.plot.frame());
    };
    if let Some(term) = controls.lit {
        drawing.light(term);
    }
    course.plot.paint(ui, &drawing);
}

/// What the keys will do on the open page, for the status bar.
pub(super) fn key_hint(course: &Course) -> &'static str {
    let page = &course.page;
    match (page.question(), &page.activity) {
        _ if course.stepper().is_some() => {
            "Enter or PageDown: next step · PageUp: step back · Arrow keys: move P"
        }
        (Some(question), _) if question.options.is_empty() => {
            "Type a whole number, a fraction or a decimal · Tab: next box or button · Enter: check"
        }
        (Some(_), _) => "1, 2, 3: choose · H: hint · M: show me · PageDown: skip",
        (None, Activity::Lesson(run)) if !run.is_task_done && run.algorithm().is_none() => {
            "Drag the glowing point, or use the arrow keys · H: hint · M: show me · PageDown: skip"
        }
        _ => "Enter: go on · PageDown, PageUp: turn the page · C: contents",
    }
}
