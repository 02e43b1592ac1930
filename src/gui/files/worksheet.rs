//! What the user wants on a worksheet, and gathering the scenes for it.

use crate::gui::mode::SandboxMode;
use crate::gui::platform::FileRef;
use crate::gui::session::Session;
use crate::scene::Scene;
use crate::worksheet::Worksheet;

/// The choices in the worksheet's dialog.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::gui) struct WorksheetForm {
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
}

/// A worksheet whose scene files have yet to be read.
pub(in crate::gui) struct WorksheetOrder {
    pub(super) form: WorksheetForm,
    open_scene: Scene,
    /// The files that come before the open scene, and those that come after.
    files: (Vec<FileRef>, Vec<FileRef>),
}

impl Default for WorksheetForm {
    fn default() -> Self {
        Self {
            source: WorksheetSource::Generated,
            count: Worksheet::USUAL_COUNT,
            seed: 1,
            has_answers: false,
        }
    }
}

impl WorksheetForm {
    /// The worksheet that it describes, while `session` is open in `mode`.
    pub fn order(self, session: &Session, mode: SandboxMode) -> WorksheetOrder {
        let file =
            if self.source == WorksheetSource::Folder { session.source.file() } else { None };
        WorksheetOrder {
            form: self,
            open_scene: session.scene_as_shown(mode),
            files: file.map(FileRef::scenes_beside).unwrap_or_default(),
        }
    }
}

impl WorksheetOrder {
    /// The page, or why one of the files cannot be read.
    pub(super) fn to_html(&self) -> Result<String, String> {
        let WorksheetForm { source, count, seed, has_answers } = self.form;
        let mut sheet = Worksheet { scenes: Vec::new(), count, seed: seed.into(), has_answers };
        if source != WorksheetSource::Generated {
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
