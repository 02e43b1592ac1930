//! The row at the top of the side panel: P's coordinates, and the ways to place it.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{PopupCloseBehavior, Slider, SliderClamping, Ui};
use lucide_icons::Icon;

use super::controls::{from_left, icon_face, row_from_right};
use super::{Controls, menu};
use crate::editor::{Command, SettingChange};
use crate::figure::Prose;
use crate::gui::fields;
use crate::gui::input::{Action, Request};
use crate::gui::screen::Screen;
use crate::gui::style::text_size;
use crate::text::format_short;

/// Shows the row.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>) {
    row_from_right(ui, |ui| {
        let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let more = MenuButton::from_button(icon_face(Icon::Ellipsis)).config(stays_open);
        let (more, _) = more.ui(ui, |ui| more_items(ui, controls));
        more.accessible_name("More about P")
            .on_hover_text("The tolerance, and ways to place P exactly");
        controls.icon_button(ui, Action::Hold, Icon::Pin);
        from_left(ui, |ui| {
            controls.block(ui, &Prose::math("P =").unwrapped(text_size::LARGE.into()));
            match fields::point(ui, "P", controls.sandbox.p()) {
                Some(Ok(p)) => controls.request(Request::HoldP(p)),
                Some(Err(why)) => controls.request(Request::Notify(why)),
                None => {}
            }
        });
    });
}

/// Adds the items that place P and choose its edge, and the control of its radius.
fn more_items(ui: &mut Ui, controls: &mut Controls<'_>) {
    ui.set_width(280.0);
    for action in [Action::ToVertexX, Action::OntoEdge, Action::Lock, Action::CopyLatex] {
        if menu::item(ui, controls, action).clicked() {
            ui.close();
        }
    }
    ui.separator();
    ui.horizontal(|ui| radius_control(ui, controls));
}

/// Shows the slider for the tolerance, or the radius that stands in for it.
fn radius_control(ui: &mut Ui, controls: &mut Controls<'_>) {
    if let Some(radius) = controls.sandbox.session.editor.query().radius_override() {
        ui.label(format!("Radius {}, in units", format_short(radius)));
        if ui.button("Use tolerance").clicked() {
            controls.request(Request::UseTolerance);
        }
        return;
    }
    let label = ui.label("Tolerance");
    ui.spacing_mut().slider_width = (ui.available_width() - 70.0).max(40.0);
    let mut px = controls.scene().tolerance_px();
    let slider = Slider::new(&mut px, 0.0..=60.0)
        .clamping(SliderClamping::Edits)
        .min_decimals(0)
        .max_decimals(1);
    if ui.add(slider.suffix(" px")).labelled_by(label.id).changed() {
        controls.edit(Command::ChangeSetting(SettingChange::TolerancePx(px)));
    }
}
