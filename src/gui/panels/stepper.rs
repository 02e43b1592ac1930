//! The step-through: its controls, its pseudo-code and its variables.

use egui::accesskit::{Live, Role};
use egui::{Align2, FontId, Id, ScrollArea, Sense, Slider, Ui, WidgetInfo, vec2};
use lucide_icons::Icon;

use super::controls::{from_left, row_from_right};
use super::{Controls, working};
use crate::figure::Ink;
use crate::gui::action::Action;
use crate::gui::stepper::{StepControl, Stepper};
use crate::gui::style::{colour, space};
use crate::teach::Step;

/// How many ems the longest line of the pseudo-code is wide.
const CODE_EMS: f32 = 20.5;

/// Shows the controls, the remark, the pseudo-code and the variables of `step`.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>, step: &Step, size: f64) {
    let Some(stepper) = controls.state.presenter.stepper else { return };
    row_from_right(ui, |ui| {
        controls.close_button(ui, Action::StepThrough(stepper.algorithm), "Leave the step-through");
        working::title(ui, &step.variables, size);
    });
    transport(ui, controls, stepper, step);
    ui.add_space(space::SMALL);
    ui.scope(|ui| {
        // Room for the usual remark, so that the code stays put from step to step.
        ui.set_min_height(4.0 * size as f32);
        let remark = controls.prose(ui, &step.caption(), size as f32 - 1.0);
        ui.ctx().accesskit_node_builder(remark.id, |node| node.set_live(Live::Polite));
    });
    ScrollArea::vertical().id_salt("step").auto_shrink(false).show(ui, |ui| {
        code(ui, stepper, step, size as f32);
        ui.separator();
        working::rows(ui, controls, &step.variables, size);
    });
}

/// Shows the icons that move through the steps, and the scrubber.
fn transport(ui: &mut Ui, controls: &mut Controls<'_>, stepper: Stepper, step: &Step) {
    row_from_right(ui, |ui| {
        from_left(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (control, icon) in [
                (StepControl::First, Icon::ChevronFirst),
                (StepControl::Back, Icon::ChevronLeft),
                (
                    StepControl::PlayOrPause,
                    if stepper.is_playing() { Icon::Pause } else { Icon::Play },
                ),
                (StepControl::Forward, Icon::ChevronRight),
                (StepControl::Last, Icon::ChevronLast),
            ] {
                controls.icon_button(ui, Action::Step(control), icon);
            }
            ui.add_space(space::MEDIUM);
            ui.spacing_mut().slider_width = ui.available_width().max(space::LARGE);
            ui.visuals_mut().selection.bg_fill = colour(ui, Ink::Accent);
            let mut number = step.index + 1;
            let scrubber =
                Slider::new(&mut number, 1..=step.count).show_value(false).trailing_fill(true);
            if ui.add(scrubber).accessible_name("Step").changed() {
                controls.perform(Action::Step(StepControl::To(number - 1)));
            }
        });
    });
}

/// Shows the pseudo-code, with the line that has just run lit and scrolled into view.
fn code(ui: &mut Ui, stepper: Stepper, step: &Step, size: f32) {
    let font = FontId::monospace((size - 1.0).min(ui.available_width() / CODE_EMS).max(1.0));
    let shown = (stepper.algorithm, step.index);
    let is_new = ui
        .data_mut(|data| data.get_temp_mut_or(Id::unique("step shown"), None).replace(shown))
        != Some(shown);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (line, code) in stepper.algorithm.code().iter().enumerate() {
            let is_current = line == step.line;
            let (rect, response) = ui.allocate_exact_size(
                vec2(ui.available_width(), (1.4 * font.size).round()),
                Sense::hover(),
            );
            let text = format!("{} {code}", if is_current { '▶' } else { ' ' });
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
            if is_current {
                ui.painter().rect_filled(rect, space::SMALL, colour(ui, Ink::Lit));
                if is_new {
                    response.scroll_to_me(None);
                }
            }
            let ink = colour(ui, if is_current { Ink::Text } else { Ink::Faint });
            ui.painter().text(
                rect.left_center() + vec2(space::SMALL, 0.0),
                Align2::LEFT_CENTER,
                text,
                font.clone(),
                ink,
            );
        }
    });
}
