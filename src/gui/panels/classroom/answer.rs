//! The fields or the buttons that answer a question.

use egui::{
    Align, Align2, Button, Id, Key, Layout, Response, Sense, TextEdit, Ui, UiBuilder, Vec2, vec2,
};

use crate::figure::{Ink, Prose};
use crate::geometry::Point;
use crate::gui::classroom::Classroom;
use crate::gui::input::{Action, Request};
use crate::gui::paint::MarkPainter;
use crate::gui::panels::Controls;
use crate::gui::panels::controls::{accent_face, announce};
use crate::gui::style::space;
use crate::gui::{fields, platform};
use crate::phrases::phrase;
use crate::practice::{Attempt, Exercise};
use crate::teach::StudentAction;

const FIELD_WIDTH: f32 = 62.0;
const ROW_HEIGHT: f32 = 34.0;

/// What has been typed, and which question it was typed for.
#[derive(Clone, Default)]
struct TypedAnswer {
    question: (u64, usize, (usize, usize)),
    texts: Vec<String>,
}

/// Shows the way to answer `question`. With `takes_focus`, typing goes straight into it.
pub(super) fn show(
    ui: &mut Ui,
    controls: &mut Controls<'_>,
    room: &Classroom,
    question: &Exercise,
    size: f32,
    takes_focus: bool,
) {
    let lead = Prose::with_math(Ink::Text, &question.lead);
    // Put the lead on the fields' line only if it is short.
    let is_inline = lead.unwrapped(size.into()).size.x < 0.4 * f64::from(ui.available_width())
        && question.options.is_empty();
    if !is_inline && !question.lead.is_empty() {
        announce(&controls.prose(ui, &lead, size));
    }
    let row = Layout::left_to_right(Align::Center).with_main_wrap(!question.options.is_empty());
    ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW_HEIGHT), row, |ui| {
        ui.spacing_mut().item_spacing.x = space::MEDIUM;
        if is_inline && !question.lead.is_empty() {
            announce(&controls.block(ui, &lead.unwrapped(size.into())));
        }
        for (index, option) in question.options.iter().enumerate() {
            // Give the options new ids for each line, so that a double-click does not answer the next line too.
            let id = Id::unique(("option", index, room.page.place()));
            option_button(ui, controls, id, Action::Choose(index), option, size);
        }
        if question.options.is_empty() {
            typed_answer(ui, controls, room, question, size, takes_focus);
        }
    });
}

/// Shows a button for `action` with the words of an `option`, which may have formulas and take several lines.
fn option_button(
    ui: &mut Ui,
    controls: &mut Controls<'_>,
    id: Id,
    action: Action,
    option: &str,
    size: f32,
) {
    let padding = vec2(space::MEDIUM + space::SMALL, space::MEDIUM);
    let width = ui.max_rect().width() - 2.0 * padding.x - space::SMALL;
    let block = Prose::with_math(Ink::Text, option).wrapped(size.into(), width.into());
    let words = vec2(block.size.x as f32, block.size.y as f32);
    let (rect, _) = ui
        .allocate_exact_size((words + 2.0 * padding).max(Vec2::splat(ROW_HEIGHT)), Sense::hover());
    let mut place = ui.new_child(UiBuilder::new().scope_id(id).max_rect(rect));
    let button = controls.plain_button(&mut place, action, Button::new("").min_size(rect.size()));
    MarkPainter::new(ui.painter().clone(), rect.center() - words / 2.0)
        .paint_block(Point::default(), &block);
    button.accessible_name(&block.text);
}

/// Shows a field for each number of the answer, and Check.
fn typed_answer(
    ui: &mut Ui,
    controls: &mut Controls<'_>,
    room: &Classroom,
    question: &Exercise,
    size: f32,
    takes_focus: bool,
) {
    let asked = (room.id, room.page.practice().map_or(0, |run| run.number), room.page.place());
    let draft_id = Id::unique("answer");
    let draft = ui
        .data(|data| data.get_temp::<TypedAnswer>(draft_id))
        .filter(|draft| draft.question == asked);
    let mut texts = draft
        .map_or_else(|| vec![String::new(); question.answer.numbers().len()], |draft| draft.texts);

    let mut mark = |ui: &mut Ui, text: &str| {
        let mark = controls.block(ui, &Prose::math(text).unwrapped(size.into()));
        ui.ctx().accesskit_node_builder(mark.id, |node| node.set_value(""));
    };
    ui.spacing_mut().item_spacing.x = space::SMALL;
    let boxes = match &mut texts[..] {
        [x, y] => {
            mark(ui, "(");
            let first = field(ui, "button.first-number", x);
            mark(ui, ",");
            let second = field(ui, "button.second-number", y);
            mark(ui, ")");
            vec![first, second]
        }
        texts => texts.iter_mut().map(|text| field(ui, "button.answer", text)).collect(),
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
    // Give Check a new id for each line, so that a double-click does not check the next line too.
    let check = ui.push_id(asked, |ui| ui.add(accent_face(ui, &phrase!("button.check")))).inner;
    if check.clicked() || is_entered && !is_on_its_way {
        controls.request(Request::Study(StudentAction::Reply(Attempt::Typed(texts.clone()))));
    }
    // On a phone, leave the field until it is tapped, or the keyboard would cover what has yet to be read.
    let waits_for_a_tap = platform::is_finger_in_use()
        || room.turn == 0 && ui.input(|input| input.has_touch_screen());
    if takes_focus && !waits_for_a_tap || is_on_its_way {
        let index = first_empty.unwrap_or(0);
        boxes[index].request_focus();
        fields::select_all(&boxes[index], &texts[index]);
    }
    ui.data_mut(|data| data.insert_temp(draft_id, TypedAnswer { question: asked, texts }));
}

/// Shows a field for one number, whose name is the phrase `key`. Coming to it selects what it holds.
fn field(ui: &mut Ui, key: &str, text: &mut String) -> Response {
    let edit =
        TextEdit::singleline(text).id(Id::unique(("answer", key))).desired_width(FIELD_WIDTH);
    let response = fields::add(ui, &phrase!(key), edit.char_limit(40).align(Align2::CENTER_CENTER));
    // Scroll to the field whenever the window's height changes, as it does when a phone's keyboard comes up.
    let height = ui.ctx().content_rect().height();
    let last_height = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(response.id.with("height"), height), height)
    });
    if response.has_focus() && height != last_height {
        response.scroll_to_me(Some(Align::Center));
    }
    let is_tapped = response.clicked() && platform::is_finger_in_use();
    if (response.gained_focus() || is_tapped) && !response.changed() {
        fields::select_all(&response, text);
    }
    response
}
