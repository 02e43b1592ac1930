//! What surrounds the plot.

mod formulas;
mod help;
mod inspector;
mod p_controls;
mod pitfall;
mod probes;
mod scene;

use eframe::egui::{Align, Label, Layout, Panel, Response, RichText, ScrollArea, TextStyle, Ui};

pub(super) use formulas::formulas;
pub(super) use help::help;

use super::style::colour;
use crate::figure::{Ink, Words};
use crate::pitfall::Trial;

const LISTED_ROWS: f32 = 8.0;

/// The side panels grow with the window, and always leave the plot the most room.
fn width_for(ui: &Ui, share: f32, least: f32, most: f32) -> f32 {
    let window = ui.ctx().content_rect().width();
    (window * share).clamp(least, most).min(window * share * 1.3)
}

/// Too narrow for two side panels, as when the text is enlarged for a projector.
pub(super) fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < 900.0
}

pub(super) fn scene_panel(ui: &Ui) -> Panel {
    Panel::left("scene").resizable(false).exact_size(width_for(ui, 0.17, 196.0, 280.0))
}

pub(super) fn working_panel(ui: &Ui) -> Panel {
    Panel::right("working").resizable(false).exact_size(width_for(ui, 0.27, 316.0, 440.0))
}

pub(super) fn status(ui: &mut Ui, hint: &str) {
    ui.add(Label::new(hint).truncate().selectable(false));
}

pub(super) fn verdict(ui: &mut Ui, words: Option<&Words<'_>>, trial: Option<&Trial<'_>>) {
    let text = match (words, trial) {
        (Some(words), Some(trial)) => {
            RichText::new(words.contrast(trial)).color(colour(ui, Ink::Pitfall))
        }
        (Some(words), None) => RichText::new(words.verdict()).strong(),
        (None, _) => RichText::new("Move the pointer over the plot: it is P").weak(),
    };
    let size = (2.1 * ui.available_width() / text.text().chars().count() as f32).clamp(13.0, 20.0);
    ui.add(Label::new(text.size(size.floor())).truncate());
}

/// A list of `count` buttons, of which only those in sight are made. Returns the one clicked.
fn list(
    ui: &mut Ui,
    name: &str,
    count: usize,
    row: impl Fn(&mut Ui, usize) -> Response,
) -> Option<usize> {
    let row_height = ui.text_style_height(&TextStyle::Button) + 2.0 * ui.spacing().button_padding.y;
    let height = LISTED_ROWS * (row_height + ui.spacing().item_spacing.y);
    let area = ScrollArea::vertical().id_salt(name).max_height(height).min_scrolled_height(height);
    let shown = area.show_rows(ui, row_height, count, |ui, rows| {
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            rows.filter(|&index| row(ui, index).clicked()).last()
        })
    });
    shown.inner.inner
}
