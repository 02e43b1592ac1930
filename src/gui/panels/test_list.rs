//! What the list of probes and the list of selection tests have in common.

use egui::text::LayoutJob;
use egui::{Button, Label, Response, RichText, TextFormat, TextStyle, Ui};

use super::Controls;
use super::controls::{from_left, row_from_right};
use crate::editor::Command;
use crate::figure::{Ink, TestStatus};
use crate::gui::input::Action;
use crate::gui::style::{bold, colour};
use crate::scene::TestId;

/// Shows the heading of a list, and how its tests stand.
pub(super) fn heading(ui: &mut Ui, controls: &Controls<'_>, title: &str, statuses: &[TestStatus]) {
    row_from_right(ui, |ui| {
        from_left(ui, |ui| {
            ui.label(bold(title));
            if controls.sandbox.shows_answers() && !statuses.is_empty() {
                let summary = summary(statuses, has_challenger(controls));
                ui.add(Label::new(RichText::new(summary).weak()).truncate());
            }
        })
    });
}

/// Whether a pitfall or the user's program is being run on the tests too.
fn has_challenger(controls: &Controls<'_>) -> bool {
    controls.sandbox.options().pitfall.is_some() || controls.sandbox.shows_program()
}

/// The line over the list, such as "2 of 5 fail".
fn summary(statuses: &[TestStatus], has_challenger: bool) -> String {
    let count = |wanted: TestStatus| statuses.iter().filter(|&&status| status == wanted).count();
    let (all, passing) = (statuses.len(), count(TestStatus::Passes));
    if passing == all {
        return if has_challenger {
            format!("0 of {all} catch it")
        } else {
            format!("{all} of {all} pass")
        };
    }
    let mut parts: Vec<String> = Vec::new();
    for (status, words) in [
        (TestStatus::Fails, "fail"),
        (TestStatus::CatchesChallenger, "catch it"),
        (TestStatus::Pending, "pending"),
        (TestStatus::NotAsked, "not asked"),
    ] {
        match count(status) {
            0 => {}
            number if parts.is_empty() => parts.push(format!("{number} of {all} {words}")),
            number => parts.push(format!("{number} {words}")),
        }
    }
    parts.join(", ")
}

/// Adds the row for one test: how it stands, and what is `expected` of it. Its `note` is its tooltip.
pub(super) fn row(
    ui: &mut Ui,
    controls: &Controls<'_>,
    test: TestId,
    expected: &str,
    note: &str,
) -> Response {
    let statuses = controls.sandbox.session.test_statuses();
    let (noun, index, status) = match test {
        TestId::Probe(index) => ("Probe", index, statuses.probes[index]),
        TestId::Selection(index) => ("Selection", index, statuses.selections[index]),
    };
    let is_selected = controls.selection().test() == Some(test);
    if !controls.sandbox.shows_answers() {
        return ui.add(Button::selectable(is_selected, format!("{noun} {index}")));
    }
    let font = TextStyle::Button.resolve(ui.style());
    let wants = if status == TestStatus::Passes { "" } else { "wants " };
    let mut row = LayoutJob::default();
    for (text, ink) in [
        (format!("#{index} {}: ", status.word()), status.ink()),
        (format!("{wants}{expected}"), Ink::Faint),
    ] {
        row.append(&text, 0.0, TextFormat::simple(font.clone(), colour(ui, ink)));
    }
    let row = ui.add(Button::selectable(is_selected, row).truncate());
    let row = row.accessible_name(format!("{noun} {index} {}", status.word()));
    if note.is_empty() { row } else { row.on_hover_text(note) }
}

/// Shows that the test called `name` passes, or else what it has `wrongly_found`.
pub(super) fn verdict(
    ui: &mut Ui,
    controls: &Controls<'_>,
    name: &str,
    wrongly_found: Option<String>,
) {
    match wrongly_found {
        Some(found) => {
            ui.colored_label(colour(ui, Ink::Fail), format!("{name} fails: found {found}"))
        }
        None if has_challenger(controls) => ui.label(bold(format!("{name} passes the right test"))),
        None => ui.label(bold(format!("{name} passes"))),
    };
}

/// Shows the buttons that accept the selected `test`, if it `fails`, and that delete it.
pub(super) fn buttons(ui: &mut Ui, controls: &mut Controls<'_>, test: TestId, fails: bool) {
    ui.horizontal(|ui| {
        let accept = ui.add_enabled(fails, Button::new("Accept"));
        if accept.on_hover_text("Expect what is found now").clicked() {
            controls.edit(Command::AcceptTests(vec![test]));
        }
        controls.action_button(ui, Action::Delete);
    });
}
