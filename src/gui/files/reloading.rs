//! Following the open file as it changes on disk.

use super::task::TaskHeading;
use super::{FileEvent, Workflow};
use crate::gui::platform::FileWatcher;
use crate::gui::source::Source;

impl Workflow<'_> {
    /// Reloads the open file if it has changed on disk, or offers to if that would lose work.
    pub(super) fn follow_open_file(&mut self) {
        let source = &self.session.source;
        let Some(file) = source.file().cloned() else {
            self.files.watcher = None;
            return;
        };
        let watched = self.files.watcher.take().filter(|(path, _)| *path == file.to_string());
        let is_new = watched.is_none();
        let (_, watcher) = self.files.watcher.insert(
            watched.unwrap_or_else(|| (file.to_string(), FileWatcher::new(&file, self.ctx))),
        );
        if self.session.editor.is_dragging() {
            return;
        }
        // Check a scene file's own version too, since the change may be a save from this window.
        let has_changed = match source {
            Source::File { .. } => {
                (watcher.take_change() || is_new) && source.has_changed_on_disk()
            }
            _ => watcher.take_change(),
        };
        if has_changed && self.session.is_unsaved() {
            self.events.push(FileEvent::OfferReload);
        } else if has_changed {
            self.run(
                TaskHeading::reading(file.name(), file.size()),
                move || file.open(),
                |workflow, result| match result {
                    Ok(opened) => workflow.events.push(FileEvent::Reload(Box::new(opened.into()))),
                    Err(error) => workflow.notify(format!(
                        "The file has changed on disk, but was not reloaded. {error}"
                    )),
                },
            );
        }
    }

    /// Opens the open file again, once any unsaved work has been asked about.
    pub fn reload(&mut self) {
        match self.session.source.file() {
            Some(file) => self.open(file.clone()),
            None => self.notify("This scene has no file to reload."),
        }
    }
}
