//! A page's column: its text, its live numbers, its task, what it says back, and the way on.

use egui::accesskit::Live;
use egui::{
    Align, Button, Frame, Id, Label, Margin, Panel, ProgressBar, Response, RichText, ScrollArea, Ui,
};
use lucide_icons::Icon;

use super::{answer, ending};
use crate::figure::{Ink, Prose, Row};
use crate::gui::course::Course;
use crate::gui::dialog::Dialog;
use crate::gui::input::Action;
use crate::gui::panels::Controls;
use crate::gui::panels::controls::{from_left, row_from_right};
use crate::gui::style::{bold, colour, icon, space};
use crate::teach::{Activity, Feedback, LessonRun, OpenPage, PracticeRun, Tone, page_count, pages};

/// Shows the column, with its text at this font `size`.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>, course: &Course, size: f32) {
    let page = &course.page;
    if !controls.state.is_presenting() {
        progress_row(ui, controls, page);
    }
    let frame = Frame::NONE.inner_margin(Margin::symmetric(0, space::MEDIUM as i8));
    Panel::bottom("page buttons")
        .frame(frame)
        .resizable(false)
        .show(ui, |ui| page_buttons(ui, controls, page));

    // Detect a new turn, after which the keyboard goes back to the question and the reply scrolls into view.
    let is_covered = controls.state.dialog.is_some() || controls.files.is_asking();
    let turn = (course.id, course.turn, is_covered);
    let is_new_turn = ui
        .data_mut(|data| data.get_temp_mut_or(Id::unique("turn"), None).replace(turn))
        != Some(turn)
        && !is_covered;
    if is_new_turn && let Some(focused) = ui.memory(|memory| memory.focused()) {
        ui.memory_mut(|memory| memory.surrender_focus(focused));
    }
    ScrollArea::vertical().id_salt(course.id).auto_shrink(false).show(ui, |ui| {
        // Use smaller gaps in practice, whose working needs more of the height than a lesson does.
        let is_practice = matches!(page.activity, Activity::Practice(_));
        ui.spacing_mut().item_spacing.y = if is_practice { space::MEDIUM } else { space::LARGE };
        ui.add_space(space::MEDIUM);
        let title = match &page.activity {
            Activity::Practice(run) => run.problem.title,
            _ => page.page.title,
        };
        ui.label(bold(title).size((1.35 * size).round()));
        match &page.activity {
            Activity::Lesson(run) => lesson(ui, controls, course, run, size, is_new_turn),
            Activity::Practice(run) => practice(ui, controls, course, run, size, is_new_turn),
            Activity::Ending => ending::show(ui, controls, size),
        }
        if is_new_turn && course.turn > 0 {
            ui.scroll_to_cursor(None::<Align>);
        }
    });
}

/// Shows the button for the contents, where in the course the page is, and a bar of the ticks so far.
fn progress_row(ui: &mut Ui, controls: &mut Controls<'_>, page: &OpenPage) {
    let completed = &controls.state.settings.completed_lessons;
    row_from_right(ui, |ui| {
        if completed.contains(page.page.id) {
            named_icon(ui, icon(Icon::CircleCheck).color(colour(ui, Ink::Pass)), "Page done")
                .on_hover_text("You have done this page");
        }
        from_left(ui, |ui| {
            controls.icon_button(ui, Action::Dialog(Some(Dialog::Contents)), Icon::List);
            let place = match &page.activity {
                Activity::Practice(run) if !page.is_finished() => {
                    format!("{} of {} solved", run.solved, run.goal())
                }
                Activity::Practice(run) => format!("{} solved", run.solved),
                _ => format!("page {} of {}", page.index + 1, page_count()),
            };
            ui.add(
                Label::new(RichText::new(format!("{} · {place}", page.chapter.title)).weak())
                    .truncate(),
            );
        });
    });
    let done = pages().filter(|(_, page)| completed.contains(page.id)).count();
    ui.scope(|ui| {
        ui.visuals_mut().extreme_bg_color = colour(ui, Ink::Border);
        let bar = ProgressBar::new(done as f32 / page_count() as f32).desired_height(space::SMALL);
        ui.add(bar.fill(colour(ui, Ink::Accent))).accessible_name(format!("Pages done: {done}"));
    });
}

/// Shows a lesson's text, and then its prediction, or else its live numbers and its task.
fn lesson(
    ui: &mut Ui,
    controls: &mut Controls<'_>,
    course: &Course,
    run: &LessonRun,
    size: f32,
    is_new_turn: bool,
) {
    let page = &course.page;
    controls.prose(ui, &Prose::with_math(Ink::Text, run.lesson.text), size);
    if let Some((question, prediction)) = run.question.as_ref().zip(run.lesson.prediction.as_ref())
    {
        tinted(ui, Ink::AccentTint, |ui| {
            controls.prose(
                ui,
                &Prose::with_math(Ink::Text, &format!("*Predict.* {}", prediction.prompt)),
                size,
            );
            answer::show(ui, controls, course, question, size, is_new_turn);
        });
        feedback(ui, controls, page.feedback.as_ref(), size);
        return help(ui, controls, course, size);
    }

    rows(ui, controls, run.rows().iter(), size);
    // Show feedback on the prediction above the task, and feedback on the task below it.
    let is_about_prediction = !run.has_begun_task;
    if is_about_prediction {
        feedback(ui, controls, page.feedback.as_ref(), size);
    }
    tinted(ui, Ink::AccentTint, |ui| {
        let (word, ink) =
            if run.is_task_done { ("Done", Ink::Faint) } else { ("Try it", Ink::Text) };
        controls.prose(
            ui,
            &Prose::with_math(ink, &format!("*{word}.* {}", run.lesson.task.text)),
            size,
        );
        if let Some(algorithm) = run.algorithm() {
            controls.button(
                ui,
                Action::StepThrough(algorithm),
                Button::new("Step through the code"),
            );
        }
    });
    if !is_about_prediction {
        feedback(ui, controls, page.feedback.as_ref(), size);
    }
    if !run.is_task_done && run.algorithm().is_none() {
        help(ui, controls, course, size);
    } else if run.is_task_done && !page.is_passed() {
        ui.weak("You were shown an answer. For the page's tick, restart it and try by yourself.");
    }
}

/// Shows a problem, the lines that are done, and the one that is being asked for.
fn practice(
    ui: &mut Ui,
    controls: &mut Controls<'_>,
    course: &Course,
    run: &PracticeRun,
    size: f32,
    is_new_turn: bool,
) {
    controls.prose(ui, &Prose::with_math(Ink::Text, &run.problem.statement), size);
    rows(
        ui,
        controls,
        run.problem.questions[..run.answered].iter().map(|question| &question.working),
        size,
    );
    if let Some(question) = run.question() {
        tinted(ui, Ink::AccentTint, |ui| {
            answer::show(ui, controls, course, question, size, is_new_turn)
        });
    }
    feedback(ui, controls, course.page.feedback.as_ref(), size);
    match run.question() {
        Some(_) => help(ui, controls, course, size),
        None if course.page.is_finished() => controls.action_button(ui, Action::NextProblem),
        None => controls.primary_button(ui, Action::NextProblem, Action::NextProblem.label()),
    }
}

/// Shows `rows` of working, with no gaps between them.
fn rows<'a>(
    ui: &mut Ui,
    controls: &mut Controls<'_>,
    rows: impl ExactSizeIterator<Item = &'a Row>,
    size: f32,
) {
    if rows.len() == 0 {
        return;
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for row in rows {
            controls.row(ui, row, f64::from(size) + 1.0);
        }
    });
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

/// Shows what the page has last said to the student, if anything. A screen reader says it too.
fn feedback(ui: &mut Ui, controls: &mut Controls<'_>, feedback: Option<&Feedback>, size: f32) {
    let Some(feedback) = feedback else { return };
    let (name, mark, ink, tint) = match feedback.tone {
        Tone::Right => ("Right:", Icon::CircleCheck, Ink::Pass, Ink::PassTint),
        Tone::Wrong => ("Not yet:", Icon::CircleAlert, Ink::Pitfall, Ink::Lit),
        Tone::Help => ("Help:", Icon::Lightbulb, Ink::Faint, Ink::Control),
    };
    tinted(ui, tint, |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal_top(|ui| {
            named_icon(ui, icon(mark).size(size + 1.0).color(colour(ui, ink)), name);
            // Wrap a little short, so that a full stop that hangs over the end of a line does not widen the box.
            let width = ui.available_width() - space::MEDIUM;
            let words = controls.block(ui, &feedback.prose.wrapped(size.into(), width.into()));
            ui.ctx().accesskit_node_builder(words.id, |node| node.set_live(Live::Polite));
        });
    });
}

/// Shows an `icon` that a screen reader calls `name`.
fn named_icon(ui: &mut Ui, icon: RichText, name: &str) -> Response {
    let label = ui.label(icon);
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_value(name));
    label
}

/// Shows any hint that has been asked for, and the buttons Hint and Show me.
fn help(ui: &mut Ui, controls: &mut Controls<'_>, course: &Course, size: f32) {
    let hint = course.page.hint.as_deref().map(|hint| Feedback::new(Tone::Help, hint));
    feedback(ui, controls, hint.as_ref(), size);
    // Give the buttons new ids in each turn, so that a double-click does not show two answers.
    ui.push_id(course.turn, |ui| {
        ui.horizontal(|ui| {
            controls.action_button(ui, Action::Hint);
            controls.action_button(ui, Action::ShowMe);
        });
    });
}

/// Shows Restart, Back and Next, which stands out once the page is finished.
fn page_buttons(ui: &mut Ui, controls: &mut Controls<'_>, page: &OpenPage) {
    row_from_right(ui, |ui| {
        ui.spacing_mut().item_spacing.x = space::MEDIUM;
        ui.spacing_mut().button_padding.x = space::LARGE;
        if page.index + 1 == page_count() {
            controls.primary_button(ui, Action::Next, "Go and explore");
        } else if page.is_finished() {
            // Give Next an id apart from Skip's, so that a double-click does not skip the next page.
            ui.push_id("next", |ui| controls.primary_button(ui, Action::Next, "Next"));
        } else {
            controls.button(ui, Action::Next, Button::new("Skip"));
        }
        if page.index > 0 {
            controls.button(ui, Action::Previous, Button::new("Back"));
        }
        if page.lesson().is_some() {
            from_left(ui, |ui| {
                controls.button(ui, Action::Page(page.index), Button::new("Restart"))
            });
        }
    });
}
