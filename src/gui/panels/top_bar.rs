//! The bar at the top: the menus, the switch between the modes, and a few icons.

use egui::{
    Align, Align2, Atom, Button, FontId, Frame, Layout, Rect, RichText, Stroke, Ui, UiBuilder,
    Vec2, vec2,
};
use lucide_icons::Icon;

use super::{Controls, menu};
use crate::figure::Ink;
use crate::gui::dialog::Dialog;
use crate::gui::input::Action;
use crate::gui::mode::Mode;
use crate::gui::style::{bold, colour, space, text_size};

const MODE_SIZE: Vec2 = vec2(76.0, 28.0);
const SWITCH_MARGIN: f32 = 3.0;
/// The width that the icons at the right need.
const ICONS_WIDTH: f32 = 190.0;

/// Shows the bar.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>) {
    let bar = ui.max_rect();
    let centred = |height: f32| Rect::from_center_size(bar.center(), vec2(bar.width(), height));
    let menus_end =
        menu::menu_bar(&mut ui.new_child(UiBuilder::new().max_rect(centred(28.0))), controls);

    let size = vec2(3.0 * MODE_SIZE.x, MODE_SIZE.y) + vec2(2.0, 2.0) * SWITCH_MARGIN;
    let left = (bar.center().x - size.x / 2.0).max(menus_end + space::MEDIUM).round();
    let switch = Rect::from_min_size(centred(size.y).with_min_x(left).min, size);
    mode_switch(&mut ui.new_child(UiBuilder::new().max_rect(switch)), controls);

    // Leave the icons out of a narrow window, where they would run over the switch. The menus have them too.
    if bar.right() - switch.right() > ICONS_WIDTH {
        let icons = UiBuilder::new().max_rect(bar).layout(Layout::right_to_left(Align::Center));
        corner_icons(&mut ui.new_child(icons), controls);
    }
}

/// Shows a button for each mode, in one frame.
fn mode_switch(ui: &mut Ui, controls: &mut Controls<'_>) {
    let frame =
        Frame::NONE.fill(colour(ui, Ink::Control)).corner_radius(8).inner_margin(SWITCH_MARGIN);
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.horizontal(|ui| {
            for action in Mode::ALL.map(Action::SwitchTo) {
                let is_on = controls.is_on(action) == Some(true);
                let text = if is_on { bold(action.label()) } else { RichText::new(action.label()) };
                let button = Button::selectable(is_on, (Atom::grow(), text, Atom::grow()));
                let button = button.min_size(MODE_SIZE).stroke(Stroke::NONE);
                let button = if is_on { button.fill(colour(ui, Ink::Paper)) } else { button };
                let response = controls.plain_button(ui, action, button);
                if action == Action::SwitchTo(Mode::TEST)
                    && let Some(count) = controls.state.unseen_failure_count()
                {
                    paint_failure_badge(ui, response.rect, count);
                }
                response.on_hover_text(action.tooltip(ui.ctx()));
            }
        });
    });
}

/// Paints the `count` of failing tests in a red disc, at the top right of `button`.
fn paint_failure_badge(ui: &Ui, button: Rect, count: usize) {
    let centre = button.right_top() + vec2(-7.0, 7.0);
    let text = if count < 100 { count.to_string() } else { "99+".to_owned() };
    ui.painter().circle_filled(centre, 10.0, colour(ui, Ink::Fail));
    let font = FontId::proportional(if count < 100 { text_size::SMALL } else { 9.0 });
    ui.painter().text(centre, Align2::CENTER_CENTER, text, font, colour(ui, Ink::Paper));
}

/// Shows the icons at the right, from right to left.
fn corner_icons(ui: &mut Ui, controls: &mut Controls<'_>) {
    ui.spacing_mut().item_spacing.x = space::SMALL;
    controls.icon_button(ui, Action::Present, Icon::Presentation);
    if controls.state.allows(Action::ShapesPanel) {
        controls.icon_button(ui, Action::ShapesPanel, Icon::Layers);
        controls.icon_button(ui, Action::Dialog(Some(Dialog::Gallery)), Icon::LayoutGrid);
        controls.icon_button(ui, Action::Redo, Icon::Redo2);
        controls.icon_button(ui, Action::Undo, Icon::Undo2);
    }
}
