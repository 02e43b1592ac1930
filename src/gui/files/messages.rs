//! What the app tells the file handling, and what it hears back.

use std::sync::{Arc, LazyLock};

use super::worksheet::WorksheetOrder;
use crate::editor::{Notice, StepId};
use crate::figure::{Figure, ImageFormat};
use crate::format;
use crate::gui::platform::{FileRef, RecoveryFile};
use crate::gui::source::{Import, LoadedScene, Source};
use crate::scene::Scene;

/// Something for the app to act on, which came of a request or of a prompt's answer.
pub(in crate::gui) enum FileEvent {
    /// This scene replaces the open one now. Unsaved work has been asked about.
    Open(Box<LoadedScene>),
    Import(Box<Import>),
    /// The scene, as it was at `step`, is now in the file `source`.
    Saved {
        source: Source,
        step: StepId,
    },
    /// The scene has no file of its own, and as it was at `step` it is now in a copy.
    Exported {
        step: StepId,
    },
    Notice(Notice),
    /// A line for each file that could not be read on the way to the next scene.
    Skipped(Vec<String>),
    /// The write that kept the window from closing has ended.
    MayClose,
}

/// What will take the open scene's place, once any unsaved work has been dealt with.
pub(in crate::gui) enum Next {
    Open(Box<LoadedScene>),
    /// Work that another window left unsaved, and the file that it was found in.
    Restore(RecoveryFile, Box<LoadedScene>),
    Quit,
}

/// What a file is being chosen for.
pub(in crate::gui) enum Purpose {
    Open,
    /// Adding its shapes to the open scene.
    Import,
    /// Saving the scene, and `then` perhaps leaving it.
    Save {
        then: Option<Next>,
    },
    /// Writing a copy of this scene, and going on with the file that is open.
    Export(Box<Scene>),
    Figure(Arc<Figure>, ImageFormat),
    Worksheet(Arc<WorksheetOrder>),
}

/// Which way to go through a list of scenes.
#[derive(Clone, Copy)]
pub(in crate::gui) enum Direction {
    Back,
    Forward,
}

impl Next {
    /// Opening `loaded`.
    pub fn open(loaded: LoadedScene) -> Self {
        Self::Open(Box::new(loaded))
    }
}

impl Purpose {
    /// A copy of it that leaves out whatever was to follow a save.
    pub(super) fn by_itself(&self) -> Self {
        match self {
            Self::Open => Self::Open,
            Self::Import => Self::Import,
            Self::Save { .. } => Self::Save { then: None },
            Self::Export(scene) => Self::Export(scene.clone()),
            Self::Figure(figure, format) => Self::Figure(Arc::clone(figure), *format),
            Self::Worksheet(order) => Self::Worksheet(Arc::clone(order)),
        }
    }

    /// Writes to `file` the figure, the worksheet or the copy that it holds, or else `scene`.
    pub(super) fn write_to(&self, file: &FileRef, scene: &Scene) -> Result<(), String> {
        let written = match self {
            Self::Figure(figure, format) => return file.write_figure(figure, *format),
            Self::Worksheet(order) => file.write(order.to_html()?.as_bytes()),
            Self::Export(copy) => file.save_scene(copy),
            Self::Save { .. } | Self::Open | Self::Import => file.save_scene(scene),
        };
        written.map_err(|error| error.to_string())
    }

    /// The title of the file dialog.
    pub(super) fn heading(&self) -> &'static str {
        match self {
            Self::Open => "Open a scene",
            Self::Import => "Add a file's shapes to the scene",
            Self::Save { .. } => "Save the scene",
            Self::Export(_) => "Export the scene as RON",
            Self::Figure(..) => "Export the figure",
            Self::Worksheet(_) => "Export the worksheet",
        }
    }

    /// Whether the file is to be read, and not written.
    pub(super) fn reads(&self) -> bool {
        matches!(self, Self::Open | Self::Import)
    }

    /// The extensions of the files that the dialog lists. A file that is written gets the first.
    pub(super) fn extensions(&self) -> &'static [&'static str] {
        static READABLE: LazyLock<Vec<&str>> = LazyLock::new(format::extensions);
        match self {
            Self::Open | Self::Import => &READABLE,
            Self::Save { .. } | Self::Export(_) => &["ron"],
            Self::Figure(_, ImageFormat::Svg) => &["svg"],
            Self::Figure(_, ImageFormat::Png) => &["png"],
            Self::Worksheet(_) => &["html"],
        }
    }

    /// The name that the dialog offers for a scene from `source`. One for reading offers none.
    pub(super) fn suggested_name(&self, source: &Source) -> Option<String> {
        let (stem, extension) = (source.file_stem(), self.extensions()[0]);
        match self {
            Self::Open | Self::Import => None,
            Self::Save { .. } | Self::Export(_) => Some(format!("{stem}.{extension}")),
            // Add `.figure` to the name, so that it differs from the SVG that the scene may have come from.
            Self::Figure(..) => Some(format!("{stem}.figure.{extension}")),
            Self::Worksheet(order) if order.form.has_answers => Some("answers.html".to_owned()),
            Self::Worksheet(_) => Some("worksheet.html".to_owned()),
        }
    }
}

impl Direction {
    /// The index that is one step from `index`, unless that is off the end of `count` things.
    pub fn step_from(self, index: usize, count: usize) -> Option<usize> {
        match self {
            Self::Back => index.checked_sub(1),
            Self::Forward => (index + 1 < count).then_some(index + 1),
        }
    }

    /// The word for a scene that lies this way.
    pub(super) fn adjective(self) -> &'static str {
        match self {
            Self::Back => "earlier",
            Self::Forward => "next",
        }
    }
}
