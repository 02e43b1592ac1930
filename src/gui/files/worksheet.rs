//! What the user wants on a worksheet, and gathering the scenes for it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::classes::course_files;
use crate::gui::platform::FileRef;
use crate::gui::state::WindowState;
use crate::phrases::Phrases;
use crate::scene::{Scene, Skill};
use crate::teach::Course;
use crate::worksheet::Worksheet;

/// The choices in the worksheet's dialog.
#[derive(Clone, PartialEq, Eq)]
pub(in crate::gui) struct WorksheetForm {
    pub title: String,
    /// What generated problems are about. With none, they are the usual mixture.
    pub topics: BTreeSet<Skill>,
    pub source: WorksheetSource,
    pub count: usize,
    pub seed: u32,
    pub has_answers: bool,
}

/// Where a worksheet's questions come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::gui) enum WorksheetSource {
    Generated,
    OpenScene,
    /// The open scene, and the other scene files in its folder.
    Folder,
    /// The pages that Learn mode has in place of the built-in course.
    Class,
}

/// A worksheet whose scene files have yet to be read.
pub(in crate::gui) struct WorksheetOrder {
    pub(super) form: WorksheetForm,
    open_scene: Scene,
    /// The course of Learn mode, if its pages are what is wanted.
    class: Option<Arc<Course>>,
    /// The files that come before the open scene, and those that come after.
    files: (Vec<FileRef>, Vec<FileRef>),
    /// The folder's file of phrases, if it has one.
    phrases: Option<FileRef>,
}

impl Default for WorksheetForm {
    fn default() -> Self {
        Self {
            title: String::new(),
            topics: BTreeSet::new(),
            source: WorksheetSource::Generated,
            count: Worksheet::USUAL_COUNT,
            seed: 1,
            has_answers: false,
        }
    }
}

impl WorksheetForm {
    /// The worksheet that it describes, in a window that is in this `state`.
    pub fn order(&self, state: &WindowState) -> WorksheetOrder {
        let (session, mode) = (&state.sandbox.session, state.sandbox.sandbox_mode());
        let file =
            if self.source == WorksheetSource::Folder { session.source.file() } else { None };
        WorksheetOrder {
            form: self.clone(),
            class: (self.source == WorksheetSource::Class).then(|| state.home_course()),
            phrases: file
                .and_then(|file| course_files(file).into_iter().find(FileRef::holds_phrases)),
            open_scene: session.scene_to_ask(mode),
            files: file.map(FileRef::scenes_beside).unwrap_or_default(),
        }
    }
}

impl WorksheetOrder {
    /// The page, or why one of the files cannot be read.
    pub(super) fn to_html(&self) -> Result<String, String> {
        let WorksheetForm { title, topics, source, count, seed, has_answers } = self.form.clone();
        let phrases = self.phrases.as_ref().map(FileRef::text).transpose()?.unwrap_or_default();
        let (phrases, topics) = (Phrases::parse(&phrases).0, topics.into_iter().collect());
        let mut sheet = Worksheet {
            title,
            phrases,
            scenes: Vec::new(),
            count,
            topics,
            seed: seed.into(),
            has_answers,
        };
        if let Some(class) = &self.class {
            sheet.scenes = class.lessons.iter().map(|lesson| lesson.scene.clone()).collect();
            sheet.phrases = class.phrases.clone();
            sheet.count = 0;
        } else if source != WorksheetSource::Generated {
            let read = |files: &[FileRef]| -> Result<Vec<Scene>, String> {
                files
                    .iter()
                    .map(|file| Ok(file.open().map_err(|error| error.to_string())?.scene))
                    .collect()
            };
            sheet.scenes =
                [read(&self.files.0)?, vec![self.open_scene.clone()], read(&self.files.1)?]
                    .concat();
            sheet.count = 0;
        }
        Ok(sheet.to_html())
    }
}
