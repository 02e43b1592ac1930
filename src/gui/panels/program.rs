//! The user's own program: its command, how it is doing, its failures and its standard error.

use egui::{Button, Key, Label, ProgressBar, RichText, ScrollArea, TextEdit, TextStyle, Ui};
use lucide_icons::Icon;

use super::Controls;
use super::controls::{from_left, list, row_from_right};
use crate::figure::Ink;
use crate::gui::input::{Action, Request};
use crate::gui::program::{FullCheck, LiveRun, ProgramControl, Report};
use crate::gui::source::Source;
use crate::gui::style::{bold, colour};
use crate::gui::{fields, platform};
use crate::text::{format_count, printable, printable_lines};
use crate::verify::live::ProgramMap;
use crate::verify::{ProgramAnswer, QuestionKind};

const START: Action = Action::Program(ProgramControl::Start);
/// The height of the box that standard error scrolls in.
const ERROR_OUTPUT_HEIGHT: f32 = 84.0;

/// Shows the field for the command, with the button that starts or stops it.
pub(super) fn command_row(ui: &mut Ui, controls: &mut Controls<'_>) {
    if !START.record().is_offered {
        return;
    }
    let program = &controls.sandbox.program;
    row_from_right(ui, |ui| {
        if program.is_on() {
            controls.icon_button(ui, Action::Program(ProgramControl::Stop), Icon::X);
        } else {
            controls.icon_button(ui, START, Icon::Play);
        }
        from_left(ui, |ui| {
            ui.label(bold("Program"));
            let mut text = program.typed.clone();
            let field = TextEdit::singleline(&mut text)
                .font(TextStyle::Monospace)
                .hint_text(if cfg!(windows) { "py hit.py" } else { "python3 hit.py" })
                .desired_width(ui.available_width());
            let field = fields::add(ui, "Command", field).on_hover_ui(|ui| {
                ui.label("The command that starts your own hit test. There is no shell.");
                ui.label(where_it_starts());
            });
            if field.changed() {
                controls.request(Request::TypeCommand(text));
            }
            if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
                controls.perform(START);
            }
        });
    });
}

/// The sentence that names the folder in which the command starts, which need not be the scene's.
fn where_it_starts() -> String {
    format!("The command starts in {}", printable(&platform::working_folder()))
}

/// Shows all about a program that has been started.
pub(super) fn card(ui: &mut Ui, controls: &mut Controls<'_>) {
    let program = &controls.sandbox.program;
    command_row(ui, controls);
    ui.horizontal(|ui| {
        controls.button(ui, START, Button::new("Restart")).on_hover_text(START.tooltip(ui.ctx()));
        controls.action_button(ui, Action::Program(ProgramControl::Verify));
    });
    if let Some(live) = controls.sandbox.program_on_show() {
        map_row(ui, live);
        question_row(ui, controls, live);
    }
    // After a breakdown, show standard error beside the message and at twice the height, to fit a traceback.
    if let Some(why) = program.breakdown() {
        ui.colored_label(colour(ui, Ink::Fail), printable_lines(&format!("Stopped: {why}")));
        ui.weak(where_it_starts());
        error_output(ui, &program.error_output(), 2.0 * ERROR_OUTPUT_HEIGHT);
    }
    match &program.check {
        Some(FullCheck::Running(job)) => {
            let done = job.meter().fraction().unwrap_or_default();
            let text = if done < 1.0 {
                format!("Verifying: {:.0}%", done * 100.0)
            } else {
                "Looking for causes…".to_owned()
            };
            ui.add(ProgressBar::new(done).text(text)).on_hover_text("Restart cancels it");
        }
        Some(FullCheck::Done(report)) => failures(ui, controls, report),
        None => {}
    }
    if program.breakdown().is_none() {
        error_output(ui, &program.error_output(), ERROR_OUTPUT_HEIGHT);
    }
}

/// Shows the button that goes back to the user's own file, while a failure is open in its place.
pub(super) fn way_back(ui: &mut Ui, controls: &mut Controls<'_>) {
    if let Source::Failure { opened_from: Some(file), .. } = &controls.sandbox.session.source
        && ui.add(Button::new(format!("Back to {}", file.name())).truncate()).clicked()
    {
        controls.request(Request::OpenFile(file.clone()));
    }
}

/// Shows how far the map has come, or what it has found. It claims only the clicks that were tried.
fn map_row(ui: &mut Ui, live: &LiveRun) {
    let text = match &live.map {
        None => String::new(),
        Some(ProgramMap { progress, .. }) if *progress < 1.0 => {
            format!("Mapping: {:.0}%", progress * 100.0)
        }
        Some(ProgramMap { map, tally, .. }) => {
            match QuestionKind::list(tally.kinds.iter().copied()) {
                None => "Nothing was answered".to_owned(),
                Some(_) if !map.is_clear() => "Wrong where tinted".to_owned(),
                Some(_) if tally.wrong > 0 => {
                    format!("No area to tint, but wrong clicks: {}", format_count(tally.wrong))
                }
                Some(kinds) => {
                    format!("No difference in {} clicks: {kinds}", format_count(tally.answered))
                }
            }
        }
    };
    ui.horizontal(|ui| ui.add(Label::new(RichText::new(text).weak()).truncate()));
}

/// Shows the question that the program gets wrong at the pointer. Its height is fixed, so nothing jumps.
fn question_row(ui: &mut Ui, controls: &mut Controls<'_>, live: &LiveRun) {
    let text = match &live.answer {
        Some(ProgramAnswer { wrong_line: Some(line), .. }) => {
            let shown =
                RichText::new(format!("{line:.200}")).monospace().color(colour(ui, Ink::Pitfall));
            let row = ui.add(Button::selectable(false, shown).truncate());
            if row.on_hover_text("The line that it answers wrongly. Click to copy it").clicked() {
                ui.ctx().copy_text(line.clone());
                controls.request(Request::Notify("Copied the question".to_owned()));
            }
            return;
        }
        Some(ProgramAnswer { remark: Some(remark), .. }) => remark,
        _ => "A question that it gets wrong shows here",
    };
    ui.horizontal(|ui| ui.add(Label::new(RichText::new(text).weak()).truncate()));
}

/// Shows the outcome of a verification, with a row that opens each failure.
fn failures(ui: &mut Ui, controls: &mut Controls<'_>, report: &Report) {
    if report.is_outdated {
        ui.weak("Before the restart, it failed these:");
    } else {
        ui.label(printable_lines(&report.summary));
    }
    let source = &controls.sandbox.session.source;
    let clicked = list(ui, "failures", report.failures.len(), |ui, index| {
        let failure = &report.failures[index];
        let name = failure.name();
        let is_open = matches!(source, Source::Failure { name: open, .. } if *open == name);
        let text = RichText::new(format!("{name}: {} wrong", failure.count()))
            .color(colour(ui, Ink::Pitfall));
        let row = ui.add(Button::selectable(is_open, text).truncate());
        row.accessible_name(name).on_hover_text(
            [vec![failure.summary()], failure.cause_lines(), failure.origin_lines()]
                .concat()
                .join("\n"),
        )
    });
    if let Some(index) = clicked {
        controls.perform(Action::Program(ProgramControl::OpenFailure(index)));
    }
}

/// Shows the end of the program's standard error, if it has written any.
fn error_output(ui: &mut Ui, text: &str, height: f32) {
    if text.is_empty() {
        return;
    }
    ui.label(bold("Standard error"));
    let area = ScrollArea::vertical()
        .id_salt("standard error")
        .stick_to_bottom(true)
        .auto_shrink([false, true]);
    area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.add(Label::new(RichText::new(text).monospace()).wrap().selectable(true));
    });
}
