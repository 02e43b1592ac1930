//! The panel in which a teacher writes a scene's questions, and sees the engine's answers to them.

mod kinds;

use egui::{Button, Frame, ScrollArea, TextEdit, Ui};
use lucide_icons::Icon;

use super::Controls;
use super::controls::{as_heading, heading_row, icon_face, row_from_right, without_padding};
use crate::editor::{Command, SettingChange};
use crate::figure::{Ink, Prose};
use crate::gui::fields;
use crate::gui::input::{Action, Request};
use crate::gui::sandbox::QuestionPanel;
use crate::gui::style::{bold, colour, space, text_size};
use crate::scene::{Page, Question};
use crate::text::{format_roundtrip, format_short, parse_radius};

/// A copy of the scene's questions for the widgets to change, and whether any was changed by typing.
struct Draft {
    page: Page,
    is_typed: bool,
}

/// Shows the panel.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>, panel: &QuestionPanel) {
    row_from_right(ui, |ui| {
        controls.close_button(ui, Action::Questions, "Close the questions");
        controls.primary_button(ui, Action::Preview, "Preview");
        as_heading(&heading_row(ui, bold("Questions")), "Questions");
    });
    let stored = controls.scene().page().cloned().unwrap_or_default();
    let mut draft = Draft { page: stored.clone(), is_typed: false };
    ScrollArea::vertical().id_salt("questions").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = space::MEDIUM;
        about_the_page(ui, controls, &mut draft);
        if !panel.givens.is_empty() {
            controls.prose(ui, &Prose::with_math(Ink::Faint, &panel.givens), text_size::SMALL);
        }
        for index in 0..draft.page.questions.len() {
            let frame =
                Frame::group(ui.style()).fill(colour(ui, Ink::Paper)).inner_margin(space::MEDIUM);
            frame.show(ui, |ui| card(ui, controls, &mut draft, index, panel.answers.get(index)));
        }
        ui.weak("Add a question, in which the student will:");
        ui.horizontal_wrapped(|ui| {
            for ask in kinds::new_asks() {
                if ui.button(kinds::name_of(&ask)).clicked() {
                    draft.page.questions.push(ask.into());
                }
            }
        });
        if controls.scene().page().is_none()
            && ui.button("Only read").on_hover_text("Make it a page that asks nothing").clicked()
        {
            controls.request(Request::SetPage(Page::default(), false));
        }
        if draft.page.questions.len() > stored.questions.len() {
            ui.scroll_to_cursor(None);
        }
        ui.add_space(space::LARGE);
    });
    if draft.page != stored {
        controls.request(Request::SetPage(draft.page, draft.is_typed));
    }
}

/// Shows the fields for the page's title, its text, its chapter and the radius of its click.
fn about_the_page(ui: &mut Ui, controls: &mut Controls<'_>, draft: &mut Draft) {
    let scene = controls.scene();
    let (mut title, mut note) = (scene.title().to_owned(), scene.note().to_owned());
    if line(ui, "Page title", "Title", &mut title) {
        controls.edit(Command::ChangeSetting(SettingChange::Title(title)));
    }
    if paragraph(ui, "Page text", "Text, with $formulas$ and *bold*", &mut note) {
        controls.edit(Command::ChangeSetting(SettingChange::Note(note)));
    }
    draft.is_typed |= line(ui, "Chapter", "Chapter, if any", &mut draft.page.chapter);
    ui.horizontal(|ui| {
        let query = controls.sandbox.session.editor.query();
        let shown = query.radius_override().map_or_else(|| format_short(query.radius(scene, controls.sandbox.units_per_px())), format_roundtrip);
        ui.label("Radius");
        match fields::number(ui, "Radius of the click", &shown, 64.0, parse_radius) {
            Some(Ok(radius)) => controls.request(Request::UseRadius(radius)),
            Some(Err(why)) => controls.request(Request::Notify(why)),
            None => {}
        }
        let lock = controls.button(ui, Action::Lock, Button::new(Action::Lock.label()));
        lock.on_hover_text("Questions are about the edge that is nearest to P. To ask about another, select it and lock it");
    });
}

/// Shows the question with this `index`, and its `answer` or why it has none.
fn card(
    ui: &mut Ui,
    controls: &mut Controls<'_>,
    draft: &mut Draft,
    index: usize,
    answer: Option<&Result<Vec<Prose>, String>>,
) {
    let (questions, name) = (&mut draft.page.questions, format!("Question {}", index + 1));
    let Some(kind) = questions.get(index).map(|question| kinds::name_of(&question.ask)) else {
        return;
    };
    row_from_right(ui, |ui| {
        if icon_button(ui, Icon::Trash2, &format!("{name}: delete")) {
            questions.remove(index);
        }
        if index > 0 && icon_button(ui, Icon::ArrowUp, &format!("{name}: move up")) {
            questions.swap(index - 1, index);
        }
        heading_row(ui, bold(format!("{}. {kind}", index + 1)));
    });
    let Some(Question { ask, text, hint, explanation }) = questions.get_mut(index) else { return };
    draft.is_typed |= paragraph(ui, &format!("{name}: text"), "What is asked", text);
    draft.is_typed |= kinds::show(ui, &name, ask);
    draft.is_typed |= paragraph(ui, &format!("{name}: hint"), "Hint, if any", hint);
    draft.is_typed |= paragraph(
        ui,
        &format!("{name}: explanation"),
        "Explanation, once it is answered",
        explanation,
    );
    match answer {
        Some(Ok(lines)) => {
            for line in lines {
                controls.prose(ui, line, text_size::SMALL);
            }
        }
        Some(Err(why)) => {
            _ = ui.colored_label(
                ui.visuals().error_fg_color,
                format!("It cannot be answered yet: {why}."),
            )
        }
        None => {}
    }
}

/// Shows a field of one line called `name`, which says `prompt` while it is empty. Returns whether it was changed.
fn line(ui: &mut Ui, name: &str, prompt: &str, text: &mut String) -> bool {
    let edit =
        TextEdit::singleline(text).id_salt(name).hint_text(prompt).desired_width(f32::INFINITY);
    fields::add(ui, name, edit).changed()
}

/// As [`line()`], for a field that grows to hold its text.
fn paragraph(ui: &mut Ui, name: &str, prompt: &str, text: &mut String) -> bool {
    let edit = TextEdit::multiline(text)
        .id_salt(name)
        .hint_text(prompt)
        .desired_rows(1)
        .desired_width(f32::INFINITY);
    fields::add(ui, name, edit).changed()
}

/// Shows a button called `name` that is only an icon, and returns whether it was clicked.
fn icon_button(ui: &mut Ui, glyph: Icon, name: &str) -> bool {
    without_padding(ui, |ui| ui.add(icon_face(glyph)))
        .accessible_name(name)
        .on_hover_text(name)
        .clicked()
}
