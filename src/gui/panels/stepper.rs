//! The step-through: its controls, its code and its variables.

use egui::{Align, ScrollArea, Slider, Ui};
use lucide_icons::Icon;

use super::controls::{announce, from_left, has_changed, row_from_right};
use super::{Controls, code, working};
use crate::figure::Ink;
use crate::gui::input::Action;
use crate::gui::stepper::{StepControl, Stepper};
use crate::gui::style::{colour, space};
use crate::phrases::phrase;
use crate::teach::Step;

/// The share of the height under the remark that the code takes. The variables have the rest.
const CODE_SHARE: f32 = 0.48;

/// The least height in which a step can be read.
const MIN_HEIGHT: f32 = 420.0;

/// Shows `step`. A panel that is too low for it, as on a phone, scrolls.
pub(super) fn show(ui: &mut Ui, controls: &mut Controls<'_>, step: &Step, size: f64) {
    if ui.available_height() >= MIN_HEIGHT {
        return show_whole(ui, controls, step, size);
    }
    ScrollArea::vertical().id_salt("step").auto_shrink(false).show(ui, |ui| {
        ui.set_height(MIN_HEIGHT);
        show_whole(ui, controls, step, size);
    });
}

/// Shows the controls, the remark, the code and the variables of `step`.
fn show_whole(ui: &mut Ui, controls: &mut Controls<'_>, step: &Step, size: f64) {
    let Some(stepper) = controls.state.screen().stepper() else { return };
    row_from_right(ui, |ui| {
        controls.close_button(
            ui,
            Action::StepThrough(stepper.algorithm),
            &phrase!("button.leave-steps"),
        );
        working::title(ui, &step.variables, size);
    });
    transport(ui, controls, stepper, step);
    ui.add_space(space::SMALL);
    ui.scope(|ui| {
        // Reserve room for the usual remark, so that the code stays put from step to step.
        ui.set_min_height(4.0 * size as f32);
        announce(&controls.prose(ui, &step.caption(), size as f32 - 1.0));
    });
    code::language_row(ui, controls);
    let height = CODE_SHARE * ui.available_height();
    let code_area =
        ScrollArea::both().id_salt("code").max_height(height).min_scrolled_height(height);
    code_area.auto_shrink(false).show(ui, |ui| listing(ui, controls, stepper, step, size as f32));
    ui.separator();
    ScrollArea::vertical().id_salt("variables").auto_shrink(false).stick_to_bottom(true).show(
        ui,
        |ui| {
            working::rows(ui, controls, &step.variables, size);
        },
    );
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
            if ui.add(scrubber).accessible_name(phrase!("button.step")).changed() {
                controls.perform(Action::Step(StepControl::To(number - 1)));
            }
        });
    });
}

/// Shows the code, with the statement that has just run lit and scrolled into view.
fn listing(ui: &mut Ui, controls: &Controls<'_>, stepper: Stepper, step: &Step, size: f32) {
    let language = controls.state.settings.language;
    let lines = language.listing(stepper.algorithm);
    let lit = step.statement.map_or(0..0, |statement| statement.lines_in(&lines));
    let shown = (stepper.algorithm, step.index, language, lit.start);
    let is_new_step = has_changed(ui, "step shown", shown);
    if let Some(lit) = code::lines(ui, &lines, lit, size - 1.0)
        && is_new_step
    {
        ui.scroll_to_rect(lit.with_max_x(lit.left()), Some(Align::Center));
    }
}
