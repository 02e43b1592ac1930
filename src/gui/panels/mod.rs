//! What surrounds the plot.

mod formulas;
mod help;
mod inspector;
mod p_controls;
mod scene;

use eframe::egui::{Label, Panel, RichText, Ui};

pub(super) use formulas::formulas;
pub(super) use help::help;

use crate::figure::Words;

/// The side panels grow with the window, and always leave the plot the most room.
fn width_for(ui: &Ui, share: f32, least: f32, most: f32) -> f32 {
    let window = ui.ctx().content_rect().width();
    (window * share).clamp(least, most).min(window * share * 1.3)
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

pub(super) fn verdict(ui: &mut Ui, words: Option<&Words<'_>>) {
    let text = match words {
        Some(words) => RichText::new(words.verdict()).strong(),
        None => RichText::new("Move the pointer over the plot: it is P").weak(),
    };
    ui.add(Label::new(text.size(20.0)).truncate());
}
