//! The row of choices for the tool in hand, at the top of the side panel.

use egui::{Button, Slider, SliderClamping, Ui};

use super::Controls;
use super::controls::{from_left, row_from_right};
use crate::editor::ToolKind;
use crate::gui::input::{Action, Request};
use crate::gui::style::bold;
use crate::scene::RegionKind;

/// The widest that a slider makes the ink or the eraser.
const MAX_WIDTH_PX: f64 = 80.0;

/// Shows the row, if the tool has any choices.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>) {
    let editor = &controls.sandbox.session.editor;
    if !editor.tool().works_by_dragging() {
        return;
    }
    let mut settings = editor.tool_settings();
    row_from_right(ui, |ui| {
        from_left(ui, |ui| match editor.tool() {
            ToolKind::Region(RegionKind::Sweep) => {
                width_slider(ui, "Eraser width", &mut settings.eraser_px)
            }
            ToolKind::Region(_) => rule_switch(ui, controls),
            _ => width_slider(ui, "Ink width", &mut settings.ink_px),
        });
    });
    if settings != editor.tool_settings() {
        controls.request(Request::SetToolSettings(settings));
    }
    ui.separator();
}

/// Adds the two buttons that choose which shapes a box or a lasso takes.
fn rule_switch(ui: &mut Ui, controls: &mut Controls<'_>) {
    ui.label(bold("Take shapes"));
    let is_within = controls.is_on(Action::SelectWithin) == Some(true);
    for (label, is_chosen, meaning) in [
        ("Touching", !is_within, "Those that meet it, or have a vertex inside"),
        ("Within", is_within, "Those that are wholly inside, ink and all"),
    ] {
        let tooltip = format!("{}\n{meaning}", Action::SelectWithin.tooltip(ui.ctx()));
        if ui.add(Button::selectable(is_chosen, label)).on_hover_text(tooltip).clicked()
            && !is_chosen
        {
            controls.perform(Action::SelectWithin);
        }
    }
}

/// Adds a slider called `name` for a width in pixels.
fn width_slider(ui: &mut Ui, name: &str, px: &mut f64) {
    let label = ui.label(bold(name));
    ui.spacing_mut().slider_width = (ui.available_width() - 80.0).max(40.0);
    let slider = Slider::new(px, 0.0..=MAX_WIDTH_PX).clamping(SliderClamping::Always).integer();
    ui.add(slider.suffix(" px")).labelled_by(label.id);
}
