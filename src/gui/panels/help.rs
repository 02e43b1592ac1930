//! The help: the mouse and the keys, the glossary, the errors in the source articles, and the licences.
//!
//! The glossary and the errors are read from the tables in the docs, so that each is written once.

use egui::{
    Button, CollapsingHeader, Context, Stroke, TextStyle, TextWrapMode, Ui, WidgetText, vec2,
};

use super::Controls;
use super::controls::dialog;
use crate::gui::dialog::{Dialog, HelpPage};
use crate::gui::input::Action;
use crate::gui::style::{bold, space};
use crate::licences;

const GLOSSARY: &str = include_str!("../../../docs/glossary.md");
const MATHEMATICS: &str = include_str!("../../../docs/mathematics.md");
/// The parts of the glossary that a user of the window meets.
const GLOSSARY_SECTIONS: [&str; 3] = ["Hit testing", "Scenes", "Showing it"];
const ARTICLES_SECTION: &str = "Errors in the source articles";

/// Each gesture or key, and what it does.
const GESTURES: &[(&str, &str)] = &[
    ("Move the pointer", "P follows it, and both hit tests run"),
    ("H", "Hold P still; then drag it, type it or nudge it"),
    ("Arrow keys", "Nudge a held P, or else the selection, by about a pixel"),
    ("Shift+arrows, Alt+arrows", "Nudge by a grid step, or to the very next float"),
    ("X, E, L", "Put P on a vertex's x, put it on the edge, or lock the edge"),
    ("Pen: click", "Add a vertex, join to a vertex, or split an edge"),
    ("Pen: Ctrl+click", "Add a vertex without joining"),
    ("Enter, Esc", "End the path; Esc also takes back a drag"),
    ("Hole: click", "Draw a ring inside a filled shape, to cut it out"),
    ("Pencil, Rectangle, Ellipse: drag", "Draw a shape; Shift makes a square or a circle"),
    ("Box, Lasso: drag", "Select whole shapes; Shift adds, and J switches touching and within"),
    ("Eraser: drag", "Delete each shape that the sweep touches"),
    ("In Test: Enter", "Keep the last box, lasso or sweep as a selection test"),
    ("Select: click, drag", "Pick or move a vertex, an edge or a shape"),
    ("Select: drag a round handle", "Scale or rotate the selection; Shift keeps it even"),
    ("Select: double-click", "Pick the whole shape"),
    ("Select: Shift+click, Shift+drag", "Add to the selection"),
    ("Select: Ctrl+click, Ctrl+drag", "Reach the shape beneath, and move it"),
    ("Right-click", "Open a menu for what is under the pointer"),
    ("Wheel, pinch", "Zoom at the pointer"),
    ("Right, middle or Space+drag", "Pan; two fingers on a trackpad do too"),
    ("In Learn: H, M, C, Enter", "Take a hint, be shown the answer, open the contents, or go on"),
    ("PageDown, PageUp", "Go through the steps of a step-through, and then the scenes"),
];

/// Shows the help at `page`, in a box over the window.
pub(super) fn show(ctx: &Context, controls: &mut Controls<'_>, page: HelpPage) {
    let tabs = |ui: &mut Ui, controls: &mut Controls<'_>| {
        ui.horizontal_wrapped(|ui| {
            for tab in HelpPage::ALL {
                let action = Action::Dialog(Some(Dialog::Help(tab)));
                let button = Button::selectable(tab == page, action.label()).stroke(Stroke::NONE);
                controls.plain_button(ui, action, button);
            }
        });
    };
    dialog(ctx, controls, 760.0, tabs, |ui, _| match page {
        HelpPage::Keys => {
            for (gesture, effect) in GESTURES {
                entry(ui, &gesture.replace("Ctrl", command_key(ctx)), 0.33, effect);
            }
            ui.weak("The menus and the tooltips show the other keys.");
        }
        HelpPage::Glossary => glossary(ui),
        HelpPage::Articles => articles(ui),
        HelpPage::Licences => licences(ui),
    });
}

/// Shows each word of the glossary with its meaning.
fn glossary(ui: &mut Ui) {
    for section in GLOSSARY_SECTIONS {
        ui.heading(section);
        for cells in table_rows(GLOSSARY, section) {
            match &cells[..] {
                [word, meaning, others] if !others.is_empty() => {
                    entry(
                        ui,
                        word,
                        0.2,
                        &format!("{meaning}. Elsewhere called: {}", others.to_lowercase()),
                    );
                }
                [word, meaning, ..] => entry(ui, word, 0.2, meaning),
                _ => {}
            }
        }
        ui.add_space(space::MEDIUM);
    }
}

/// Shows where hitlab parts from the articles, and why.
fn articles(ui: &mut Ui) {
    ui.label(
        "hitlab follows two articles: \"Selection Detection with Vector Math\" (kennethnym.com, 2025) for \
         the projection, and \"Selecting a Geometrical Object\" by Lea Hayes (CodeGuru, 2004) for the red \
         points. It departs from them in these places.",
    );
    ui.add_space(space::MEDIUM);
    for cells in table_rows(MATHEMATICS, ARTICLES_SECTION) {
        if let [article, claim, trouble, remedy] = &cells[..] {
            entry(ui, article, 0.2, &format!("{claim}. {trouble}.\nIn hitlab: {remedy}."));
        }
    }
}

/// Shows each licence under a heading that opens it.
fn licences(ui: &mut Ui) {
    ui.label(
        "hitlab is free to use and to pass on. It holds the work of others, under these licences.",
    );
    for (index, (heading, text)) in licences::sections().enumerate() {
        // Wrap the heading here, since egui would let it run on and widen the box.
        let width = ui.available_width() - ui.spacing().indent - space::LARGE;
        let heading = WidgetText::from(heading).into_galley(
            ui,
            Some(TextWrapMode::Wrap),
            width,
            TextStyle::Button,
        );
        CollapsingHeader::new(heading).id_salt(index).show(ui, |ui| ui.label(text.trim()));
    }
}

/// Shows `name` in bold in this `share` of the width, with `text` beside it.
fn entry(ui: &mut Ui, name: &str, share: f32, text: &str) {
    let name_width = share * ui.available_width();
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal_top(|ui| {
        ui.allocate_ui(vec2(name_width, 0.0), |ui| {
            ui.set_width(name_width);
            ui.vertical(|ui| ui.label(bold(name)));
        });
        ui.vertical(|ui| ui.label(text));
    });
    ui.add_space(space::SMALL);
}

/// The cells of each row of the table under `heading` in a Markdown `page`, as plain text.
fn table_rows(page: &str, heading: &str) -> Vec<Vec<String>> {
    let lines = page.lines().skip_while(|line| line.strip_prefix("## ") != Some(heading));
    let table =
        lines.skip_while(|line| !line.starts_with('|')).take_while(|line| line.starts_with('|'));
    let cells = |row: &str| {
        row[1..].split_terminator('|').map(|cell| cell.trim().replace(['`', '*'], "")).collect()
    };
    // Skip the table's own heading and the rule beneath it.
    table.skip(2).map(cells).collect()
}

/// What the user's keyboard calls the Ctrl key. A page learns that only when it runs.
pub(super) fn command_key(ctx: &Context) -> &'static str {
    if ctx.os().is_mac() { "Cmd" } else { "Ctrl" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_docs_have_the_tables_that_the_help_shows() {
        for section in GLOSSARY_SECTIONS {
            assert!(table_rows(GLOSSARY, section).len() > 5, "{section}");
        }
        let errors = table_rows(MATHEMATICS, ARTICLES_SECTION);
        assert_eq!(errors.iter().map(Vec::len).collect::<Vec<_>>(), [4; 7]);
    }
}
