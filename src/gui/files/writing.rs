//! Writing: saves, exports and the clipboard.

use super::prompt::Prompt;
use super::task::TaskHeading;
use super::{FileEvent, Next, Purpose, Workflow};
use crate::editor::{StepId, copy_selection};
use crate::format::{self, FileVersion};
use crate::gui::platform::{self, FileRef};
use crate::gui::source::Source;
use crate::phrases::phrase;
use crate::progress;
use crate::scene::Scene;

/// The heading of the box that reports a failed write.
const NOT_SAVED: &str = "The file was not saved";
/// The question before a save that would undo a change on disk.
const CHANGED_ON_DISK: &str = "The file has been changed by something else. Replace it?";

impl Workflow<'_> {
    /// Saves to the scene's own file, or asks for one. `then` is what to go on to afterwards.
    pub fn save(&mut self, then: Option<Next>) {
        let (purpose, source) = (Purpose::Save { then }, &self.session.source);
        let Source::File { file, .. } = source else { return self.choose_file(purpose) };
        if source.has_changed_on_disk() {
            self.ask(Prompt::Replace { question: CHANGED_ON_DISK, purpose, file: file.clone() });
        } else {
            self.write(purpose, file.clone());
        }
    }

    /// Writes a new file. Over one that exists it asks first, and over an imported one it refuses.
    pub(super) fn write_unless_it_replaces(&mut self, purpose: Purpose, file: FileRef) {
        let source = &self.session.source;
        let is_source = source.file().is_some_and(|open| open.is_same_as(&file));
        if is_source && matches!(source, Source::Foreign(_)) {
            let why = "hitlab never writes over a file that it has imported. Choose another name.";
            self.fail(NOT_SAVED, why);
        } else if file.exists() {
            // Ask before replacing, since not every system dialog does, and none knows of an extension added here.
            let question = if is_source && source.has_changed_on_disk() {
                CHANGED_ON_DISK
            } else {
                "Replace this file?"
            };
            self.ask(Prompt::Replace { question, purpose, file });
        } else {
            self.write(purpose, file);
        }
    }

    /// Writes to `file` whatever `purpose` is about, with no further question.
    pub(super) fn write(&mut self, mut purpose: Purpose, file: FileRef) {
        let document = self.session.editor.document();
        let (scene, step) = (document.kept_scene().clone(), document.history().latest_step());
        let heading = TaskHeading::saving(file.name(), estimated_file_size(&scene));
        let theirs = self.session.source.written().cloned();
        let work = move || {
            let written = purpose.write_to(&file, &scene, theirs.as_ref()).map(|()| file.version());
            let is_cancelled = progress::check().is_err();
            // Call off whatever was to follow a cancelled save, even if it was too late to stop the write.
            if is_cancelled && let Purpose::Save { then } = &mut purpose {
                *then = None;
            }
            (purpose, file, written, is_cancelled)
        };
        self.run(heading, work, move |workflow, (purpose, file, written, is_cancelled)| {
            match written {
                Ok(version) => workflow.after_writing(purpose, file, version, step),
                Err(_) if is_cancelled => workflow.notify("Cancelled: nothing was saved"),
                Err(why) => workflow.fail(NOT_SAVED, why),
            }
        });
    }

    /// Reports a finished write, and after a save goes on to whatever was waiting for it.
    fn after_writing(
        &mut self,
        purpose: Purpose,
        file: FileRef,
        version: Option<FileVersion>,
        step: StepId,
    ) {
        let source = &self.session.source;
        let is_own_file = source.file().is_some_and(|own| own.is_same_as(&file));
        let is_open_scene = |copy: &Scene| copy == self.session.editor.document().kept_scene();
        let then = match purpose {
            Purpose::Save { then } => then,
            Purpose::Export(copy) if is_own_file && is_open_scene(&copy) => None,
            Purpose::Export(copy) => {
                // Count the export as a save if the scene has no file of its own, since the work is now as safe.
                if !matches!(source, Source::File { .. }) && is_open_scene(&copy) {
                    self.events.push(FileEvent::Exported { step });
                }
                return self.notify(platform::written_notice("Exported a copy to", &file));
            }
            Purpose::HandIn(_) => {
                return self.notify(phrase!("hand-in.saved", file));
            }
            _ => return self.notify(platform::written_notice("Saved", &file)),
        };
        self.notify(platform::written_notice("Saved", &file));
        // Base the next save on the text that this one wrote, where that can be read back.
        let written = self
            .session
            .source
            .written()
            .map(|old| file.written_text().unwrap_or_else(|| old.clone()));
        let source = Source::File { file: file.clone().absolute(), version, written };
        self.events.push(FileEvent::Saved { source, step });
        self.has_saved = step == self.session.editor.document().history().latest_step();
        match then {
            // Read the next file again if it is the one just saved, since what was read before is out of date.
            Some(Next::Open(next))
                if next.source.file().is_some_and(|read| read.is_same_as(&file)) =>
            {
                self.open(file);
            }
            Some(next) => self.leave_for(next),
            None => {}
        }
    }

    /// Puts the selection on the clipboard.
    pub fn copy(&mut self) {
        let Ok(scene) = copy_selection(self.session.editor.document()) else { return };
        if scene.shapes().is_empty() {
            return;
        }
        let heading = TaskHeading::copying("the selection", estimated_file_size(&scene));
        self.run(
            heading,
            move || format::to_ron_unless_cancelled(&scene),
            |workflow, text| {
                workflow.ctx.copy_text(text.unwrap_or_default());
                workflow.notify("Copied the selection as RON");
            },
        );
    }
}

/// The estimated size of the saved file, at 80 bytes a part.
fn estimated_file_size(scene: &Scene) -> u64 {
    80 * scene.part_count() as u64
}
