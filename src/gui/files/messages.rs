//! What the app tells the file handling, and what it hears back.

use std::sync::{Arc, LazyLock};

use super::worksheet::WorksheetOrder;
use crate::editor::{Notice, StepId};
use crate::figure::{Figure, ImageFormat};
use crate::format::{self, Class, WrittenText};
use crate::gui::platform::{ABILITIES, FileRef, RecoveryFile};
use crate::gui::source::{Import, LoadedScene, Source};
use crate::scene::Scene;
use crate::teach::{Course, HandIn};

/// Something for the app to act on, which came of a request or of a prompt's answer.
pub(in crate::gui) enum FileEvent {
    /// This scene replaces the open one now. Unsaved work has been asked about.
    Open(Box<LoadedScene>),
    /// The open file has changed on disk, and this is what it now holds.
    Reload(Box<LoadedScene>),
    /// It has changed, but there is unsaved work here, so the user has to choose.
    OfferReload,
    Import(Box<Import>),
    /// These pages become the course of Learn mode.
    Play(Arc<Course>),
    /// The open scene is to be tried as the page of this course with this index.
    Preview(Arc<Course>, usize),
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
    /// Reading the pages that are to be packed.
    Pages,
    /// Writing those, packed into a copy of this web page.
    Class(Arc<(Class, String)>),
    /// Writing a student's work.
    HandIn(Arc<HandIn>),
    /// Reading what students have handed in.
    HandIns,
    /// Writing this table of their marks.
    Marks(Arc<str>),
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
            Self::Pages => Self::Pages,
            Self::Class(class) => Self::Class(Arc::clone(class)),
            Self::HandIn(hand_in) => Self::HandIn(Arc::clone(hand_in)),
            Self::HandIns => Self::HandIns,
            Self::Marks(table) => Self::Marks(Arc::clone(table)),
        }
    }

    /// Writes to `file` whatever it holds, or else `scene`, which was opened from the text `theirs` if that is given.
    pub(super) fn write_to(
        &self,
        file: &FileRef,
        scene: &Scene,
        theirs: Option<&WrittenText>,
    ) -> Result<(), String> {
        let written = match self {
            Self::Figure(figure, format) => return file.write_figure(figure, *format),
            Self::Worksheet(order) => file.write(order.to_html()?.as_bytes()),
            Self::Export(copy) if copy.shapes() == scene.shapes() => file.save_scene(copy, theirs),
            Self::Export(copy) => file.save_scene(copy, None),
            Self::Class(packing) => {
                let (class, page) = &**packing;
                let packed = Class { title: file.stem(), ..class.clone() }.packed_into(page);
                file.write(packed.ok_or("hitlab.html is not hitlab's web page.")?.as_bytes())
            }
            Self::HandIn(hand_in) => file.write(hand_in.to_json().as_bytes()),
            Self::Marks(table) => file.write(table.as_bytes()),
            Self::Save { .. } => file.save_scene(scene, theirs),
            Self::Open | Self::Import | Self::Pages | Self::HandIns => Ok(()),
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
            Self::Pages if ABILITIES.has_folders => "Choose any page in the folder of the class",
            Self::Pages => "Choose all the pages of the class, with any phrases.txt",
            Self::Class(_) => "Save the class. Its name is the title that students see",
            Self::HandIn(_) => "Save the file to hand in",
            Self::HandIns if ABILITIES.has_folders => "Choose any hand-in in their folder",
            Self::HandIns => "Choose all the hand-ins",
            Self::Marks(_) => "Save the marks",
        }
    }

    /// Whether the file is to be read, and not written.
    pub(super) fn reads(&self) -> bool {
        matches!(self, Self::Open | Self::Import) || self.reads_several()
    }

    /// Whether it is about the file's [companions](FileRef::companions).
    pub(super) fn reads_several(&self) -> bool {
        matches!(self, Self::Pages | Self::HandIns)
    }

    /// The extensions of the files that the dialog lists. A file that is written gets the first.
    pub(super) fn extensions(&self) -> &'static [&'static str] {
        static READABLE: LazyLock<Vec<&str>> = LazyLock::new(format::extensions);
        match self {
            Self::Open | Self::Import => &READABLE,
            Self::Save { .. } | Self::Export(_) | Self::Pages => &["ron"],
            Self::Figure(_, ImageFormat::Svg) => &["svg"],
            Self::Figure(_, ImageFormat::Png) => &["png"],
            Self::Worksheet(_) | Self::Class(_) => &["html"],
            Self::HandIn(_) | Self::HandIns => &["json"],
            Self::Marks(_) => &["csv"],
        }
    }

    /// The name that the dialog offers for a scene from `source`. One for reading offers none.
    pub(super) fn suggested_name(&self, source: &Source) -> Option<String> {
        let (stem, extension) = (source.file_stem(), self.extensions()[0]);
        match self {
            Self::Open | Self::Import | Self::Pages | Self::HandIns => None,
            Self::Class(_) => Some("Homework.html".to_owned()),
            Self::HandIn(hand_in) => Some(hand_in.file_name()),
            Self::Marks(_) => Some("marks.csv".to_owned()),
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
