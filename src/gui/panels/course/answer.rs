//! The fields or the buttons that answer a question.

use egui::{Align, Align2, Button, Id, Key, Layout, Response, TextEdit, Ui, vec2};

use crate::figure::{Ink, Prose};
use crate::gui::course::Course;
use crate::gui::fields;
use crate::gui::input::{Action, Request};
use crate::gui::panels::Controls;
use crate::gui::panels::controls::accent_face;
use crate::gui::style::space;
use crate::practice::{Attempt, Exercise};
use crate::teach::{Activity, StudentAction};

const FIELD_WIDTH: f32 = 62.0;
const ROW_HEIGHT: f32 = 34.0;

/// What has been typed, and which question it was typed for.
#[derive(Clone, Default)]
struct TypedAnswer {
    question: (u64, usize, usize),
    texts: Vec<String>,
}

/// Shows the way to answer `question`. With `takes_focus`, typing goes straight into it.
pub(super) fn show(
    ui: &mut Ui,
    controls: &mut Controls<'_>,
    course: &Course,
    question: &Exercise,
    size: f32,
    takes_focus: bool,
) {
    let lead = Prose::with_math(Ink::Text, &question.lead);
    // Put the lead on the fields' line only if it is short.
    let is_inline = lead.unwrapped(size.into()).size.x < 0.4 * f64::from(ui.available_width())
        && question.options.is_empty();
    if !is_inline && !question.lead.is_empty() {
        controls.prose(ui, &lead, size);
    }
    let row = Layout::left_to_right(Align::Center).with_main_wrap(!question.options.is_empty());
    ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW_HEIGHT), row, |ui| {
        ui.spacing_mut().item_spacing.x = space::MEDIUM;
        if is_inline && !question.lead.is_empty() {
            controls.block(ui, &lead.unwrapped(size.into()));
        }
        for (index, option) in question.options.iter().enumerate() {
            let action = Action::Choose(index);
            controls
                .plain_button(ui, action, Button::new(*option))
                .on_hover_text(action.shortcut_text(ui.ctx()));
        }
        if question.options.is_empty() {
            typed_answer(ui, controls, course, question, size, takes_focus);
        }
    });
}

/// Shows a field for each number of the answer, and Check.
fn typed_answer(
    ui: &mut Ui,
    controls: &mut Controls<'_>,
    course: &Course,
    question: &Exercise,
    size: f32,
    takes_focus: bool,
) {
    let asked = match &course.page.activity {
        Activity::Practice(run) => (course.id, run.number, run.answered),
        _ => (course.id, 0, 0),
    };
    let draft_id = Id::unique("answer");
    let draft = ui
        .data(|data| data.get_temp::<TypedAnswer>(draft_id))
        .filter(|draft| draft.question == asked);
    let mut texts = draft
        .map_or_else(|| vec![String::new(); question.answer.numbers().len()], |draft| draft.texts);

    let mut mark =
        |ui: &mut Ui, text: &str| controls.block(ui, &Prose::math(text).unwrapped(size.into()));
    ui.spacing_mut().item_spacing.x = space::SMALL;
    let boxes = match &mut texts[..] {
        [x, y] => {
            mark(ui, "(");
            let first = field(ui, "First number", x);
            mark(ui, ",");
            let second = field(ui, "Second number", y);
            mark(ui, ")");
            vec![first, second]
        }
        texts => texts.iter_mut().map(|text| field(ui, "Answer", text)).collect(),
    };
    ui.add_space(space::SMALL);
    let is_entered =
        boxes.iter().any(Response::lost_focus) && ui.input(|input| input.key_pressed(Key::Enter));
    if let [first, second] = &texts[..]
        && second.is_empty()
        && boxes[0].lost_focus()
        && let Some(pair) = question.split_pair(first)
    {
        texts = pair.into();
    }
    let first_empty = texts.iter().position(|text| text.trim().is_empty());
    let is_on_its_way = is_entered && boxes[0].lost_focus() && first_empty == Some(1);
    // Give Check a new id in each turn, so that a double-click does not check the next line too.
    let check = ui.push_id(course.turn, |ui| ui.add(accent_face(ui, "Check"))).inner;
    if check.clicked() || is_entered && !is_on_its_way {
        controls.request(Request::Study(StudentAction::Reply(Attempt::Typed(texts.clone()))));
    }
    // On a phone, do not focus the field at first, or the keyboard would cover the page before it is read.
    let waits_for_a_tap = course.turn == 0 && ui.input(|input| input.has_touch_screen());
    if takes_focus && !waits_for_a_tap || is_on_its_way {
        let index = first_empty.unwrap_or(0);
        boxes[index].request_focus();
        fields::select_all(&boxes[index], &texts[index]);
    }
    ui.data_mut(|data| data.insert_temp(draft_id, TypedAnswer { question: asked, texts }));
}

/// Shows a field for one number. Coming to it by Tab selects what it holds.
fn field(ui: &mut Ui, name: &str, text: &mut String) -> Response {
    let edit =
        TextEdit::singleline(text).id(Id::unique(("answer", name))).desired_width(FIELD_WIDTH);
    let response = fields::add(ui, name, edit.char_limit(24).align(Align2::CENTER_CENTER));
    // Scroll to the field whenever the window's height changes, as it does when a phone's keyboard comes up.
    let height = ui.ctx().content_rect().height();
    let last_height = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(response.id.with("height"), height), height)
    });
    if response.has_focus() && height != last_height {
        response.scroll_to_me(Some(Align::Center));
    }
    if response.gained_focus() && !response.changed() {
        fields::select_all(&response, text);
    }
    response
}
