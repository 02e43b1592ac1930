//! The sandbox's side panel: the working or the step-through, under whichever controls the mode has.

use egui::{ScrollArea, Ui};

use super::{
    Controls, note, p_controls, pitfall, probes, program, questions, selection_tests, stepper,
    tool_options, working,
};
use crate::figure::Picture;
use crate::gui::style::space;
use crate::teach::Step;

/// Shows the panel for `picture`, or for the `step` of a step-through.
pub(super) fn show(
    ui: &mut Ui,
    controls: &mut Controls<'_>,
    picture: &Picture<'_>,
    step: Option<&Step>,
) {
    let size = working::font_size(ui);
    ui.add_space(space::SMALL);
    if !controls.state.is_presenting() {
        p_controls::show(ui, controls);
        ui.separator();
    }
    tool_options::show(ui, controls);
    if let Some(step) = step {
        return stepper::show(ui, controls, step, size);
    }
    if let Some(panel) = &controls.sandbox.questions
        && !controls.state.is_presenting()
    {
        return questions::show(ui, controls, panel);
    }
    let height = ui.available_height();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let top = ui.cursor().top();
        note::show(ui, controls);
        if controls.shows_test_controls() {
            test_controls(ui, controls);
        }
        if let Some(pitfall) = controls.sandbox.options().pitfall {
            pitfall::card(ui, controls, pitfall);
        }
        if controls.shows_test_controls() || controls.sandbox.options().pitfall.is_some() {
            ui.separator();
        }
        working::show(ui, controls, picture, height - (ui.cursor().top() - top));
    });
}

/// Shows the lists of tests, with the program under test or else the choice of what to test.
fn test_controls(ui: &mut Ui, controls: &mut Controls<'_>) {
    let has_program = controls.sandbox.program.is_on();
    program::way_back(ui, controls);
    if has_program {
        program::card(ui, controls);
        ui.separator();
    }
    probes::show(ui, controls);
    selection_tests::show(ui, controls);
    if !has_program {
        ui.separator();
        if controls.sandbox.options().pitfall.is_none() {
            program::command_row(ui, controls);
        }
        pitfall::chooser(ui, controls);
    }
}
