//! The question in hand: the working so far, what is asked, what is said back, and the ways to get help.

use egui::accesskit::Live;
use egui::{Button, Frame, Id, Response, RichText, Ui, UiBuilder};
use lucide_icons::Icon;

use super::answer;
use crate::editor::Nudge;
use crate::figure::{Ink, Prose, RowForm, format_point};
use crate::geometry::Vector;
use crate::gui::classroom::Classroom;
use crate::gui::input::Action;
use crate::gui::panels::Controls;
use crate::gui::panels::controls::{announce, icon_face, without_padding};
use crate::gui::style::{colour, icon, space};
use crate::phrases::phrase;
use crate::teach::{Feedback, OpenPage, Posed, Task, Tone};

/// Shows all of that, at this font `size`. After a new turn, typing goes straight into the answer.
pub(super) fn show(
    ui: &mut Ui,
    controls: &mut Controls<'_>,
    room: &Classroom,
    size: f32,
    is_new_turn: bool,
) {
    let page = &room.page;
    if let Some((run, posed)) = page.practice().zip(page.question()) {
        for text in
            [&posed.text, &run.problem.statement].into_iter().filter(|text| !text.is_empty())
        {
            announce(&controls.prose(ui, &Prose::with_math(Ink::Text, text), size));
        }
    }
    let givens = page.givens_in_words();
    if !givens.is_empty() {
        controls.prose(ui, &Prose::with_math(Ink::Faint, &givens), size);
    }
    rows(ui, controls, page, size);
    let Some(posed) = page.question() else { return };

    if page.is_feedback_earlier {
        feedback(ui, controls, page.feedback.as_ref(), size);
    }
    let has_box = page.exercise().is_some() || page.practice().is_none() && !posed.text.is_empty();
    if has_box {
        // Give the box an id of its own, so that its buttons keep the keyboard as rows come and go above it.
        ui.scope_builder(UiBuilder::new().scope_id(Id::unique("task")), |ui| {
            tinted(ui, Ink::AccentTint, |ui| task(ui, controls, room, posed, size, is_new_turn));
        });
    }
    if !page.is_feedback_earlier && page.feedback.is_some() {
        // Give the reply a new id in each turn, so that a screen reader says it again if the same mistake is made again.
        ui.scope_builder(UiBuilder::new().scope_id(Id::unique(("reply", room.turn))), |ui| {
            feedback(ui, controls, page.feedback.as_ref(), size)
        });
    }
    let hint = page.hint.as_deref().map(|hint| Feedback::new(Tone::Help, hint));
    feedback(ui, controls, hint.as_ref(), size);
    if !controls.state.is_presenting() {
        // Give the buttons new ids for each line, so that a double-click does not show two answers.
        ui.push_id((page.place(), page.has_answer_to_show()), |ui| {
            ui.horizontal_wrapped(|ui| ways_on(ui, controls, page))
        });
        if page.is_finished() && page.was_shown() {
            ui.weak(phrase!("page.no-tick"));
        }
    }
}

/// Shows the rows of working, with no gaps between them. A screen reader says each as it changes.
fn rows(ui: &mut Ui, controls: &mut Controls<'_>, page: &OpenPage, size: f32) {
    let rows = page.rows();
    if rows.is_empty() {
        return;
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for row in &rows {
            // Wrap a sentence, which may have a teacher's long name for a shape in it.
            if matches!(row.form, RowForm::Sentence)
                && row.prose.unwrapped(f64::from(size) + 1.0).size.x > ui.available_width().into()
            {
                ui.add_space(space::SMALL);
                announce(&controls.prose(ui, &row.prose, size));
                ui.add_space(space::SMALL);
            } else {
                announce(&controls.row(ui, row, f64::from(size) + 1.0));
            }
        }
    });
}

/// Shows what `posed` asks, and the way to answer it.
fn task(
    ui: &mut Ui,
    controls: &mut Controls<'_>,
    room: &Classroom,
    posed: &Posed,
    size: f32,
    is_new_turn: bool,
) {
    let page = &room.page;
    if page.practice().is_none() {
        let (number, count, text) = (page.place().0 + 1, page.questions().len(), &posed.text);
        let words = match count {
            1 => text.clone(),
            _ => phrase!("page.question", number, count, text),
        };
        if !words.is_empty() {
            let ink = if page.is_question_done() { Ink::Faint } else { Ink::Text };
            announce(&controls.prose(ui, &Prose::with_math(ink, &words), size));
        }
    }
    match (&posed.task, page.exercise()) {
        (_, Some(exercise)) => answer::show(ui, controls, room, exercise, size, is_new_turn),
        (Task::Move(_), _) => arrows(ui, controls, page, size),
        (Task::StepThrough(algorithm), _) => {
            controls.button(
                ui,
                Action::StepThrough(*algorithm),
                Button::new(phrase!("button.step-through")),
            );
        }
        _ => {}
    }
}

/// Shows a button for each way that the handle can move, and where it is. They are for a finger or a screen reader.
fn arrows(ui: &mut Ui, controls: &mut Controls<'_>, page: &OpenPage, size: f32) {
    let Some((handle, at)) = page.handle() else { return };
    let point = handle.symbol();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = space::SMALL;
        for (x, y, glyph, key) in [
            (-1.0, 0.0, Icon::ArrowLeft, "button.move-left"),
            (1.0, 0.0, Icon::ArrowRight, "button.move-right"),
            (0.0, -1.0, Icon::ArrowUp, "button.move-up"),
            (0.0, 1.0, Icon::ArrowDown, "button.move-down"),
        ] {
            let (action, face) = (
                Action::Nudge(Vector::new(x, y), Nudge::GridStep),
                icon_face(glyph).frame_when_inactive(true),
            );
            without_padding(ui, |ui| controls.plain_button(ui, action, face))
                .accessible_name(phrase!(key, point));
        }
        ui.add_space(space::MEDIUM);
        let place = Prose::math(format!("{point} = {}", format_point(at)));
        announce(&controls.block(ui, &place.fitted(size.into(), ui.available_width().into())));
    });
}

/// Shows the buttons that give help with the question, or lead on from it.
fn ways_on(ui: &mut Ui, controls: &mut Controls<'_>, page: &OpenPage) {
    match page.task() {
        Some(Task::Think) if page.has_answer_to_show() => {
            controls.primary_button(ui, Action::ShowMe, &phrase!("button.show-working"));
        }
        Some(Task::StepThrough(_)) => {}
        _ if page.has_answer_to_show() => {
            controls.action_button(ui, Action::Hint);
            controls.action_button(ui, Action::ShowMe);
        }
        _ => {}
    }
    if page.is_question_done() && page.has_next_question() {
        controls.primary_button(ui, Action::NextQuestion, &Action::NextQuestion.label());
    }
    match page.practice() {
        Some(_) if page.has_answer_to_show() || page.is_question_done() => {
            controls.action_button(ui, Action::NextProblem)
        }
        Some(_) => controls.primary_button(ui, Action::NextProblem, &Action::NextProblem.label()),
        None => {}
    }
}

/// Shows `contents` in a box of this `tint`.
fn tinted(ui: &mut Ui, tint: Ink, contents: impl FnOnce(&mut Ui)) {
    let frame =
        Frame::NONE.fill(colour(ui, tint)).corner_radius(space::MEDIUM).inner_margin(space::MEDIUM);
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = space::MEDIUM;
        contents(ui);
    });
}

/// Shows something that the page has said to the student, if there is anything. A screen reader says it too.
fn feedback(ui: &mut Ui, controls: &mut Controls<'_>, feedback: Option<&Feedback>, size: f32) {
    let Some(feedback) = feedback else { return };
    let (name, mark, ink, tint) = match feedback.tone {
        Tone::Right => ("reply.mark-right", Icon::CircleCheck, Ink::Pass, Ink::PassTint),
        Tone::Wrong => ("reply.mark-wrong", Icon::CircleAlert, Ink::Pitfall, Ink::Lit),
        Tone::Help => ("reply.mark-help", Icon::Lightbulb, Ink::Faint, Ink::Control),
    };
    tinted(ui, tint, |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal_top(|ui| {
            let mark =
                named_icon(ui, icon(mark).size(size + 1.0).color(colour(ui, ink)), &phrase!(name));
            // Wrap a little short, so that a full stop that hangs over the end of a line does not widen the box.
            let width = ui.available_width() - space::MEDIUM;
            let words = controls.block(ui, &feedback.prose.wrapped(size.into(), width.into()));
            announce(&words);
            if feedback.tone == Tone::Wrong {
                for id in [mark.id, words.id] {
                    ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Assertive));
                }
            }
        });
    });
}

/// Shows an `icon` that a screen reader calls `name`.
pub(super) fn named_icon(ui: &mut Ui, icon: RichText, name: &str) -> Response {
    let label = ui.label(icon);
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_value(name));
    label
}
