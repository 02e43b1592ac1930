//! PageUp and PageDown: going through a folder of scenes, the examples or the lessons.

use std::path::Path;

use eframe::egui::Context;

use super::{Document, Source};
use crate::format::{EXAMPLES, open, scenes_beside};
use crate::gui::App;
use crate::teach::LESSONS;

impl App {
    pub(in crate::gui) fn turn_page(&mut self, is_forward: bool, ctx: &Context) {
        let beside = |index: usize, count| {
            index.checked_add_signed(if is_forward { 1 } else { -1 }).filter(|&index| index < count)
        };
        let mut skipped = Vec::new();
        let next = match &self.files.source {
            Source::Nowhere | Source::Recovered => None,
            Source::Lesson(index) => match beside(*index, LESSONS.len()) {
                Some(index) => return self.start_lesson(index),
                None if is_forward => return self.leave_lessons(),
                None => None,
            },
            Source::Example(name) => {
                let index = EXAMPLES.iter().position(|example| example.name == *name);
                index
                    .and_then(|index| beside(index, EXAMPLES.len()))
                    .map(|index| Document::example(EXAMPLES[index].name))
            }
            Source::File { path, .. } | Source::Foreign(path) => {
                neighbour(path, is_forward, &mut skipped)
            }
        };
        match next {
            Some(document) => self.switch_to(document, ctx),
            None => {
                self.editor.notice = Some(format!(
                    "There is no {} scene",
                    if is_forward { "next" } else { "earlier" }
                ))
            }
        }
        if !skipped.is_empty() {
            self.editor.notice = Some(
                skipped.into_iter().chain(self.editor.notice.take()).collect::<Vec<_>>().join("\n"),
            );
        }
    }
}

/// The next scene that opens. One bad file must not bar the way in front of a class.
fn neighbour(path: &Path, is_forward: bool, skipped: &mut Vec<String>) -> Option<Document> {
    let (before, after) = scenes_beside(path);
    let candidates = if is_forward { after } else { before.into_iter().rev().collect() };
    candidates.into_iter().find_map(|path| match open(&path) {
        Ok(opened) => Some(opened.into()),
        Err(error) => {
            skipped
                .push(format!("Skipped {}", error.to_string().lines().next().unwrap_or_default()));
            None
        }
    })
}
