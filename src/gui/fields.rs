//! Text fields whose changes take effect as they are typed.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Id, TextEdit, Ui};

use crate::geometry::Point;
use crate::text::{exactly, parse_number};

/// What a field holds while it has the keyboard, which need not be a valid value yet.
#[derive(Clone, Default)]
struct Draft(String);

/// One line that shows `value`, until the user starts to replace it. `name` must be unique.
///
/// Returns the text when it changes.
pub(super) fn line(ui: &mut Ui, name: &str, value: &str, width: f32) -> Option<String> {
    let id = Id::unique(("field", name));
    let draft = ui.data_mut(|data| data.remove_temp::<Draft>(id));
    let draft = draft.filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let is_new = draft.is_none();
    let mut text = draft.map_or_else(|| value.to_owned(), |Draft(text)| text);

    let mut output = TextEdit::singleline(&mut text).id(id).desired_width(width).show(ui);
    let response = output.response.response.accessible_name(name);
    if response.has_focus() {
        if is_new && !response.changed() {
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
            output.state.cursor.set_char_range(Some(all));
            output.state.store(ui.ctx(), id);
        }
        ui.data_mut(|data| data.insert_temp(id, Draft(text.clone())));
    }
    response.changed().then_some(text)
}

/// Fields for x and y, with every digit. On a keystroke, returns the point or what is wrong with it.
pub(super) fn point(
    ui: &mut Ui,
    name: &str,
    value: Option<Point>,
) -> Option<Result<Point, String>> {
    let row = ui.horizontal(|ui| {
        ui.label(name);
        let width = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0 - 1.0;
        let mut number = |axis: &str, value: Option<f64>| {
            let typed = line(
                ui,
                &format!("{name} {axis}"),
                &value.map(exactly).unwrap_or_default(),
                width,
            )?;
            // "-" and "1e" are numbers on their way.
            let is_unfinished =
                parse_number(&typed).is_err() && parse_number(&format!("{typed}0")).is_ok();
            (!is_unfinished).then(|| parse_number(&typed))
        };
        (number("x", value.map(|p| p.x)), number("y", value.map(|p| p.y)))
    });
    let ((x, y), old) = (row.inner, value.unwrap_or_default());
    x.map(|x| x.map(|x| Point { x, ..old })).or(y.map(|y| y.map(|y| Point { y, ..old })))
}
