//! The choice of a pitfall, and the card for the one that is on.

use egui::{Button, ComboBox, Label, RichText, Ui};

use super::Controls;
use super::controls::{from_left, row_from_right};
use crate::figure::Ink;
use crate::gui::input::Action;
use crate::gui::style::{bold, colour};
use crate::pitfall::Pitfall;

/// Shows the list of the pitfalls, by their titles.
pub(super) fn chooser(ui: &mut Ui, controls: &mut Controls<'_>) {
    let chosen = controls.sandbox.session.options.pitfall;
    row_from_right(ui, |ui| {
        from_left(ui, |ui| {
            ui.label(bold("Pitfall"));
            let text =
                chosen.map_or("Choose a classic mistake…", |pitfall| pitfall.record().title);
            let list = ComboBox::from_id_salt("pitfall")
                .width(ui.available_width())
                .height(400.0)
                .truncate();
            let shown = list.selected_text(text).show_ui(ui, |ui| {
                for pitfall in [None].into_iter().chain(Pitfall::all().map(Some)) {
                    let action = Action::Pitfall(pitfall);
                    let item = controls.plain_button(
                        ui,
                        action,
                        Button::selectable(pitfall == chosen, action.label()),
                    );
                    if let Some(record) = pitfall.map(|pitfall| pitfall.record().mistake.record()) {
                        item.on_hover_text(format!(
                            "{}\nOn the command line: {}",
                            record.summary, record.name
                        ));
                    }
                }
            });
            shown.response.accessible_name("Pitfall");
        });
    });
}

/// Shows the mistake, and the faulty line over the right one.
pub(super) fn card(ui: &mut Ui, controls: &mut Controls<'_>, pitfall: Pitfall) {
    let record = pitfall.record().mistake.record();
    if !controls.shows_test_controls() {
        ui.label(RichText::new(pitfall.record().title).heading().color(colour(ui, Ink::Pitfall)));
    }
    ui.label(record.summary);
    for (word, line, ink) in
        [("faulty", record.faulty_line, Ink::Pitfall), ("right", record.right_line, Ink::Text)]
    {
        ui.add(Label::new(
            RichText::new(format!("{word:6} {line}")).monospace().color(colour(ui, ink)),
        ));
    }
    // Offer the example only with the test controls, since in a class it would leave the teacher's folder.
    if controls.shows_test_controls() {
        controls
            .button(ui, Action::Demonstrate(pitfall), Button::new("See it fail"))
            .on_hover_text("Open an example in which it gives a wrong answer");
    }
}
