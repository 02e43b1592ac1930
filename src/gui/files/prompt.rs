//! The questions about files, each in a box over the window.

use std::mem::discriminant;

use egui::{Context, Id, Key, Label, Modal, Modifiers, RichText, ScrollArea, Ui};

use super::found_work::FoundWork;
use super::suite::Suite;
use super::task::FileTask;
use super::{Next, Purpose};
use crate::teach::Results;

use crate::format::PointList;
use crate::gui::platform::{ABILITIES, FileBrowser, FileRef, SystemDialog};
use crate::gui::source::Source;

/// A box that must be answered before anything else can happen. It holds what it is waiting to do.
pub(super) enum Prompt {
    /// Save the changes before going on?
    Unsaved(Next),
    /// Restore any of this work, which other windows left?
    Recover(Vec<FoundWork>),
    /// Paste these points as a ring, or as a path?
    RingOrPath(PointList),
    /// Save these as a table?
    Results(Results),
    /// Open one of these scenes?
    Suite(Suite),
    Busy(FileTask),
    SystemDialog(Purpose, SystemDialog),
    BuiltInDialog(Purpose, FileBrowser),
    /// Write over this file?
    Replace {
        question: &'static str,
        purpose: Purpose,
        file: FileRef,
    },
    Failed {
        heading: &'static str,
        why: String,
    },
}

/// The user's answer to a prompt. Each prompt has its own words for the first three.
#[derive(Clone)]
pub(super) enum PromptAnswer {
    Yes,
    No,
    Cancel,
    /// A file was chosen, in the built-in dialog or in a list.
    Chosen(FileRef),
    /// Restore the work that has this index in the list.
    Restore(usize),
    Discard(usize),
}

use PromptAnswer::{Cancel, No, Yes};

impl Prompt {
    /// Shows the box for one frame, and returns the answer if one is given. Esc always cancels.
    pub fn show(&mut self, ctx: &Context, source: &Source) -> Option<PromptAnswer> {
        let modal = Modal::new(Id::unique(("prompt", discriminant(self)))).show(ctx, |ui| {
            let width: f32 =
                if matches!(self, Self::Failed { .. } | Self::Results(_)) { 620.0 } else { 460.0 };
            ui.set_width(width.min(ctx.content_rect().width() - 48.0));
            ui.spacing_mut().item_spacing.y = 8.0;
            self.show_contents(ui, source)
        });
        let is_escaped = ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        let is_entered = ctx.input(|input| input.key_pressed(Key::Enter));
        let by_key = match self {
            _ if is_escaped => Some(Cancel),
            Self::Unsaved(_) if is_entered => Some(Yes),
            Self::Failed { .. } if is_entered => Some(Cancel),
            _ => None,
        };
        modal.inner.or(by_key)
    }

    /// Shows the text and the buttons, and returns the answer if one is clicked.
    fn show_contents(&mut self, ui: &mut Ui, source: &Source) -> Option<PromptAnswer> {
        match self {
            Self::Unsaved(_) => {
                ui.heading(format!("Save your changes to {source}?"));
                buttons(ui, &[("Save", Yes), ("Discard", No), ("Cancel", Cancel)])
            }
            Self::Recover(list) => {
                ui.heading("There is unsaved work from last time");
                let chosen = FoundWork::show_list(ui, list);
                buttons(ui, &[("Later", Cancel)]).or(chosen)
            }
            Self::RingOrPath(list) => {
                ui.heading(format!("Paste {} points as:", list.points.len()));
                buttons(ui, &[("Ring", Yes), ("Open path", No), ("Cancel", Cancel)])
            }
            Self::Results(results) => {
                ui.heading("Results");
                ScrollArea::vertical().max_height(0.6 * ui.ctx().content_rect().height()).show(
                    ui,
                    |ui| {
                        for remark in &results.remarks {
                            ui.colored_label(ui.visuals().error_fg_color, remark);
                        }
                        ui.label(format!(
                            "{}\nThe students:\n{}",
                            results.report(),
                            results.students_in_words().trim_end()
                        ));
                    },
                );
                ui.weak("A student can write anything into their file. This is for practice, and proves nothing in an exam.");
                buttons(ui, &[("Save the marks as CSV…", Yes), ("Close", Cancel)])
            }
            Self::Suite(suite) => {
                let chosen = suite.show(ui);
                buttons(ui, &[("Close", Cancel)]).or(chosen.map(PromptAnswer::Chosen))
            }
            Self::Busy(task) => {
                task.show_progress(ui);
                buttons(ui, &[("Cancel", Cancel)])
            }
            Self::SystemDialog(purpose, _) => {
                ui.heading(purpose.heading());
                ui.label("Choose a file in your system's dialog.");
                // In a page, offer a button that opens the chooser again, since Safari opens it only during a click.
                let other_way = if ABILITIES.has_folders {
                    "Use the built-in dialog"
                } else {
                    "Choose a file…"
                };
                buttons(ui, &[(other_way, No), ("Cancel", Cancel)])
            }
            Self::BuiltInDialog(purpose, browser) => {
                ui.heading(purpose.heading());
                let chosen = browser.show(ui);
                let verb = if purpose.reads() { "Open" } else { "Save" };
                buttons(ui, &[(verb, Yes), ("Cancel", Cancel)]).or(chosen.map(PromptAnswer::Chosen))
            }
            Self::Replace { question, file, .. } => {
                ui.heading(*question);
                ui.label(file.to_string());
                buttons(ui, &[("Replace", Yes), ("Choose another", No), ("Cancel", Cancel)])
            }
            Self::Failed { heading, why } => {
                ui.heading(*heading);
                // Show the reason in fixed width, so that the caret of a syntax error stands under its column.
                ui.add(Label::new(RichText::new(why.as_str()).monospace()).wrap());
                ui.label("Your scene is as it was.");
                buttons(ui, &[("OK", Cancel)])
            }
        }
    }
}

/// Shows a row of buttons, and returns the answer of the one that is clicked.
fn buttons(ui: &mut Ui, choices: &[(&str, PromptAnswer)]) -> Option<PromptAnswer> {
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        for (label, answer) in choices {
            if ui.button(*label).clicked() {
                clicked = Some(answer.clone());
            }
        }
    });
    clicked
}
