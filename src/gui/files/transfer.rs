//! Reading the file that was chosen, or writing it, and what follows from that.

use std::path::{Path, PathBuf};

use eframe::egui::Context;

use super::chore::{Chore, Way};
use super::{Next, Purpose, Source};
use crate::format::{is_same_file, open, save, size_of_file, write_file};
use crate::gui::App;
use crate::progress;
use crate::text::printable;

/// About what a vertex and its edge take in a scene file.
const BYTES_PER_PART: u64 = 80;

pub(super) fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

impl App {
    /// The file is read first, so that a bad one never leads to a question about unsaved work.
    pub(in crate::gui) fn open(&mut self, path: &Path, ctx: &Context) {
        self.read(Purpose::Open, path.to_owned(), ctx);
    }

    pub(super) fn read(&mut self, purpose: Purpose, path: PathBuf, ctx: &Context) {
        let (name, bytes) = (name_of(&path), size_of_file(&path));
        let work = move || open(&path);
        let chore =
            Chore::start((Way::Reading, name), ctx, work, |app, read, ctx| match (read, purpose) {
                (Ok(opened), Purpose::Import) => app.add(&opened.scene, true, &opened.remarks),
                (Ok(opened), _) => app.switch_to(opened.into(), ctx),
                (Err(why), _) => app.fail("That file was not opened", &why),
            });
        self.take_on(chore, bytes, ctx);
    }

    pub(super) fn write(&mut self, purpose: Purpose, path: PathBuf, ctx: &Context) {
        let (name, scene) = (name_of(&path), self.scene().clone());
        let bytes = scene.part_count() as u64 * BYTES_PER_PART;
        let work = move || {
            let written = match &purpose {
                Purpose::Figure(figure, format) => figure
                    .to_bytes(*format)
                    .and_then(|bytes| write_file(&path, &bytes).map_err(|error| error.to_string())),
                _ => save(&scene, &path).map_err(|error| error.to_string()),
            };
            (written, progress::check().is_err(), purpose, path)
        };
        let chore =
            Chore::start((Way::Writing, name), ctx, work, |app, outcome, ctx| match outcome {
                (Ok(()), false, purpose, path) => app.after_writing(purpose, path, ctx),
                // It was too late to stop, but what was to follow the save is still called off.
                (Ok(()), true, Purpose::Save { .. }, path) => {
                    app.after_writing(Purpose::Save { then: None }, path, ctx)
                }
                (Ok(()), true, purpose, path) => app.after_writing(purpose, path, ctx),
                (Err(_), true, ..) => {
                    app.editor.notice = Some("Cancelled: nothing was saved".to_owned())
                }
                (Err(why), false, ..) => app.fail("The file was not saved", &why),
            });
        self.take_on(chore, bytes, ctx);
    }

    fn after_writing(&mut self, purpose: Purpose, path: PathBuf, ctx: &Context) {
        self.editor.notice = Some(format!("Saved {}", path.display()));
        let Purpose::Save { then } = purpose else { return };
        self.editor.mark_saved();
        self.files.source = Source::file(path.clone(), false);
        self.note_recent();
        match then {
            // What was read before this save is out of date if it is the very same file.
            Some(Next::Show(next))
                if next.source.path().is_some_and(|it| is_same_file(it, &path)) =>
            {
                self.open(&path, ctx)
            }
            Some(next) => self.go_on_to(next, ctx),
            None => {}
        }
    }
}
