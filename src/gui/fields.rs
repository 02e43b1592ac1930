//! Text fields whose changes take effect as they are typed.

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{Context, Id, Key, Margin, Response, ScrollArea, TextEdit, Ui};

use super::style::space;
use crate::geometry::Point;
use crate::text::{format_roundtrip, parse_number};

/// A field's texts while it has the keyboard.
#[derive(Clone, Default)]
struct Draft {
    /// What is typed, which need not be a valid value yet.
    typed: String,
    /// What it held before, which Esc brings back.
    original: String,
}

/// Adds `field` under `name`, which is what a screen reader calls it.
pub(super) fn add(ui: &mut Ui, name: &str, field: TextEdit<'_>) -> Response {
    let response = ui
        .add(field.margin(Margin::symmetric(space::MEDIUM as i8, space::SMALL as i8)))
        .accessible_name(name);
    // Clear the field's own undo when it is left, since one field serves many vertices and scenes.
    if !response.has_focus() {
        change_state(&response, TextEditState::clear_undoer);
    }
    response
}

/// Selects the whole `text` of a field, so that typing replaces it.
pub(super) fn select_all(field: &Response, text: &str) {
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    change_state(field, |state| state.cursor.set_char_range(Some(all)));
}

/// Applies `change` to the cursor and undo state that egui keeps for a field.
fn change_state(field: &Response, change: impl FnOnce(&mut TextEditState)) {
    if let Some(mut state) = TextEditState::load(&field.ctx, field.id) {
        change(&mut state);
        state.store(&field.ctx, field.id);
    }
}

/// Shows a one-line field, and returns its text when that changes. `name` must be unique.
///
/// The field shows `value` until the user starts to type over it. Esc brings back what it held.
pub(super) fn line(ui: &mut Ui, name: &str, value: &str, width: f32) -> Option<String> {
    Some(changed_draft(ui, name, value, width)?.typed)
}

/// The id of the field called `name`, under which its [`Draft`] is kept too.
fn id_of(name: &str) -> Id {
    Id::unique(("field", name))
}

/// Makes the field called `name` show its value again, in place of whatever has been typed.
pub(super) fn forget_draft(ui: &Ui, name: &str) {
    ui.data_mut(|data| data.remove::<Draft>(id_of(name)));
}

/// As [`line()`], but it also returns what the field held before.
fn changed_draft(ui: &mut Ui, name: &str, value: &str, width: f32) -> Option<Draft> {
    let id = id_of(name);
    let draft = ui.data_mut(|data| data.remove_temp::<Draft>(id));
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    // Restore the original text on Esc even with no focus, which egui has already taken away by then.
    let restored = match &draft {
        Some(Draft { typed, original }) if typed != original && is_escaped(ui.ctx()) => {
            Some(Draft { typed: original.clone(), original: original.clone() })
        }
        _ => None,
    };
    let draft = if has_focus { draft } else { None };
    let is_new = draft.is_none();
    let mut draft =
        draft.unwrap_or_else(|| Draft { typed: value.to_owned(), original: value.to_owned() });

    let response =
        add(ui, name, TextEdit::singleline(&mut draft.typed).id(id).desired_width(width));
    // Ask egui's memory and not the response, which has no focus while another window is in front.
    if ui.memory(|memory| memory.has_focus(id)) {
        if is_new && !response.changed() {
            select_all(&response, &draft.typed);
        }
        ui.data_mut(|data| data.insert_temp(id, draft.clone()));
    }
    restored.or(response.changed().then_some(draft))
}

/// Whether Esc has been pressed in this frame.
pub(super) fn is_escaped(ctx: &Context) -> bool {
    ctx.input(|input| input.key_pressed(Key::Escape))
}

/// Shows a field for a number. On a keystroke, it returns the number or what is wrong with it.
pub(super) fn number(
    ui: &mut Ui,
    name: &str,
    shown: &str,
    width: f32,
    parse: fn(&str) -> Result<f64, String>,
) -> Option<Result<f64, String>> {
    let Draft { typed, original } = changed_draft(ui, name, shown, width)?;
    // Report an error if a field that began empty is empty again, since several different values have no number to restore.
    if typed.is_empty() && original.is_empty() {
        return Some(Err("what was typed has been taken back".to_owned()));
    }
    // Go back to the old number while the text is only the start of one, such as "", "-" or "1e".
    let is_unfinished = parse(&typed).is_err() && parse(&format!("{typed}0")).is_ok();
    if is_unfinished { parse(&original).ok().map(Ok) } else { Some(parse(&typed)) }
}

/// Shows a field of wrapped text that scrolls past `height`, and returns its text when that
/// changes.
pub(super) fn note(ui: &mut Ui, name: &str, value: &str, height: f32) -> Option<String> {
    let mut text = value.to_owned();
    let field = TextEdit::multiline(&mut text)
        .hint_text("Note")
        .desired_rows(2)
        .desired_width(f32::INFINITY);
    let area = ScrollArea::vertical().id_salt(name).max_height(height).min_scrolled_height(height);
    area.show(ui, |ui| add(ui, name, field)).inner.changed().then_some(text)
}

/// Shows `name` and then the fields of [`point`].
pub(super) fn labelled_point(
    ui: &mut Ui,
    name: &str,
    value: Point,
) -> Option<Result<Point, String>> {
    let row = ui.horizontal(|ui| {
        ui.label(name);
        point(ui, name, Some(value))
    });
    row.inner
}

/// Fills the rest of a row with fields for x and y. On a keystroke, it returns the point or its fault.
pub(super) fn point(
    ui: &mut Ui,
    name: &str,
    value: Option<Point>,
) -> Option<Result<Point, String>> {
    let width =
        ((ui.available_width() - ui.spacing().item_spacing.x) / 2.0 - 1.0).clamp(20.0, 170.0);
    let mut number = |axis: &str, value: Option<f64>| {
        let shown = value.map(format_roundtrip).unwrap_or_default();
        number(ui, &format!("{name} {axis}"), &shown, width, parse_number)
    };
    let typed = (number("x", value.map(|p| p.x)), number("y", value.map(|p| p.y)));
    let old = value.unwrap_or_default();
    match typed {
        (Some(typed), _) => Some(typed.map(|x| Point { x, ..old })),
        (None, Some(typed)) => Some(typed.map(|y| Point { y, ..old })),
        (None, None) => None,
    }
}
