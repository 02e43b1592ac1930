//! Unsaved work that was left behind, and the list in which it is offered back.

use std::time::Duration;

use egui::{Label, ScrollArea, Sense, Ui};

use super::prompt::PromptAnswer;
use crate::gui::platform::RecoveryFile;
use crate::gui::source::LoadedScene;
use crate::gui::style::{bold, space};
use crate::gui::thumbnail::Thumbnail;
use crate::text::quoted;

/// The height that the box needs for its heading and its last row, besides the list.
const OTHER_HEIGHT: f32 = 170.0;

/// One recovery copy, and what is in it.
pub(super) struct FoundWork {
    pub file: RecoveryFile,
    /// Its scene and a picture of that, or where the copy is and why it cannot be read.
    pub contents: Result<(Box<LoadedScene>, Thumbnail), String>,
    age: Duration,
}

impl FoundWork {
    /// Reads `file`.
    pub fn read(file: RecoveryFile) -> Self {
        let contents = file.load().map(|(scene, origin)| {
            let thumbnail = Thumbnail::of(&scene);
            (Box::new(LoadedScene::recovered(scene, origin)), thumbnail)
        });
        Self { age: file.age(), file, contents }
    }

    /// Shows a row for each of the copies in `list`, and returns the answer if a button is clicked.
    pub fn show_list(ui: &mut Ui, list: &[Self]) -> Option<PromptAnswer> {
        let height = (ui.ctx().content_rect().height() - OTHER_HEIGHT).max(Thumbnail::SIZE.y);
        let mut answer = None;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for (index, found) in list.iter().enumerate() {
                // Put the list's length in the row's id, so that a row that moves up has new buttons.
                let row =
                    ui.push_id((index, list.len()), |ui| found.show_row(ui, index, list.len()));
                answer = answer.take().or(row.inner);
                ui.separator();
            }
        });
        answer
    }

    /// Shows its row, which has this `index` among `count`.
    fn show_row(&self, ui: &mut Ui, index: usize, count: usize) -> Option<PromptAnswer> {
        let row = ui.horizontal_top(|ui| {
            if let Ok((_, thumbnail)) = &self.contents {
                let (frame, _) = ui.allocate_exact_size(Thumbnail::SIZE, Sense::hover());
                thumbnail.paint(ui, frame.min, false);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = space::SMALL;
                let number = (count > 1).then(|| format!("{} of {count}", index + 1));
                let heading: Vec<_> =
                    number.as_deref().into_iter().chain(self.file.provenance()).collect();
                if !heading.is_empty() {
                    ui.add(Label::new(bold(heading.join(": "))).wrap());
                }
                ui.add(Label::new(self.description()).wrap());
                ui.horizontal(|ui| self.show_buttons(ui, index)).inner
            })
        });
        row.inner.inner
    }

    /// Shows Restore, if there is anything to restore, and Discard.
    fn show_buttons(&self, ui: &mut Ui, index: usize) -> Option<PromptAnswer> {
        let is_restored = self.contents.is_ok() && ui.button("Restore").clicked();
        let is_discarded = ui.button("Discard").clicked();
        if is_restored {
            Some(PromptAnswer::Restore(index))
        } else {
            is_discarded.then_some(PromptAnswer::Discard(index))
        }
    }

    /// What it is and how old, or why it cannot be read.
    fn description(&self) -> String {
        let LoadedScene { scene, source, .. } = match &self.contents {
            Ok((loaded, _)) => &**loaded,
            Err(why) => {
                return format!(
                    "This copy cannot be read. {}",
                    why.lines().next().unwrap_or_default()
                );
            }
        };
        let title = match (source.file(), scene.title()) {
            (Some(origin), _) => origin.name(),
            (None, "") => "An untitled scene".to_owned(),
            (None, title) => quoted(title),
        };
        format!("{title}, last changed {}. Shapes: {}.", time_ago(self.age), scene.shapes().len())
    }
}

/// An age in words, such as "3 hours ago".
fn time_ago(age: Duration) -> String {
    match age.as_secs() / 60 {
        0 => "just now".to_owned(),
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
