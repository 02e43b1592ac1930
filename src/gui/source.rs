//! Scenes on their way into the window, and where the open one came from.

use std::fmt;
use std::sync::Arc;

use super::platform::{FileRef, Origin};
use crate::editor::Pointer;
use crate::format::{EXAMPLES, Example, FileVersion, Link, Opened, WrittenText};
use crate::pitfall::Pitfall;
use crate::scene::Scene;
use crate::text::printable;

/// A scene that is ready to take the open one's place.
pub(super) struct LoadedScene {
    pub scene: Scene,
    pub source: Source,
    /// What was left out in reading it.
    pub remarks: Vec<String>,
    /// A pitfall to switch on, with P held where it fails.
    pub demonstrates: Option<Pitfall>,
    /// Whether it has changes that are in no file of the user's.
    pub is_unsaved: bool,
}

/// A scene whose shapes are to be added to the open one.
pub(super) struct Import {
    pub scene: Scene,
    /// Whether to mirror the shapes if its y runs the other way, so that they look the same.
    pub keeps_upright: bool,
    /// Where to put their middle. With `None`, they keep their coordinates.
    pub centre_on: Option<Pointer>,
    /// What was left out in reading it.
    pub remarks: Vec<String>,
}

/// Where a scene came from, which decides its name and whether Save needs a dialog.
pub(super) enum Source {
    Untitled,
    /// Unsaved work that another window left behind, and that came from no file.
    Recovered,
    /// A scene that came in a link, as it was packed there.
    Link(Arc<str>),
    /// The built-in scene of this name.
    Example(&'static str),
    /// A copy of a page of a course, with the name of its file less the extension.
    Page(String),
    /// A failure from a verification, with the file that was open before it.
    Failure {
        name: String,
        opened_from: Option<FileRef>,
    },
    /// A file of another format, which is never saved over.
    Foreign(FileRef),
    /// A scene file, with its `version` when it was last read or written here.
    File {
        file: FileRef,
        version: Option<FileVersion>,
        /// Its text as it was last read or written here, if that is at hand. A save keeps its comments and its layout.
        written: Option<WrittenText>,
    },
}

impl LoadedScene {
    /// A scene with nothing to remark on.
    pub fn new(scene: Scene, source: Source) -> Self {
        Self { scene, source, remarks: Vec::new(), demonstrates: None, is_unsaved: false }
    }

    /// Unsaved work that another window left, which goes on as the file that it came from, if any.
    pub fn recovered(scene: Scene, origin: Option<Origin>) -> Self {
        let source = match origin {
            None => Source::Recovered,
            Some(Origin { file, is_foreign: true, .. }) => Source::Foreign(file),
            Some(Origin { file, version, .. }) => {
                Source::File { written: file.written_text(), file, version }
            }
        };
        Self { is_unsaved: true, ..Self::new(scene, source) }
    }

    /// A new, empty scene.
    pub fn untitled() -> Self {
        Self::new(Scene::default(), Source::Untitled)
    }

    /// The built-in scene called `name`.
    pub fn example(name: &'static str) -> Self {
        let scene = Example::named(name).map(Example::scene).unwrap_or_default();
        Self::new(scene, Source::Example(name))
    }

    /// The built-in scene in which `pitfall` fails, with that pitfall on.
    pub fn failing(pitfall: Pitfall) -> Self {
        Self { demonstrates: Some(pitfall), ..Self::example(pitfall.record().example) }
    }
}

impl From<Opened> for LoadedScene {
    fn from(Opened { scene, path, version, is_foreign, written, remarks }: Opened) -> Self {
        let file = FileRef::new(path);
        let source = if is_foreign {
            Source::Foreign(file.absolute())
        } else {
            Source::File { file: file.absolute(), version, written }
        };
        Self { remarks, ..Self::new(scene, source) }
    }
}

impl From<Opened> for Import {
    fn from(Opened { scene, remarks, .. }: Opened) -> Self {
        Self { scene, keeps_upright: true, centre_on: None, remarks }
    }
}

impl Source {
    /// What a recovery copy has to record of the file that the scene came from, if there is one.
    pub fn origin(&self) -> Option<Origin> {
        let file = self.file()?.clone();
        Some(match *self {
            Self::File { version, .. } => Origin { file, version, is_foreign: false },
            _ => Origin { file, version: None, is_foreign: true },
        })
    }

    /// The file that the scene came from, if it came from one.
    pub fn file(&self) -> Option<&FileRef> {
        match self {
            Self::File { file, .. } | Self::Foreign(file) => Some(file),
            Self::Untitled
            | Self::Recovered
            | Self::Link(_)
            | Self::Example(_)
            | Self::Page(_)
            | Self::Failure { .. } => None,
        }
    }

    /// The source of the failure called `name`, when that takes this one's place.
    pub fn failure(&self, name: String) -> Self {
        let opened_from = match self {
            Self::Failure { opened_from, .. } => opened_from.clone(),
            other => other.file().cloned(),
        };
        Self::Failure { name, opened_from }
    }

    /// The link that opened it, if one did.
    pub fn link(&self) -> Option<Link> {
        if let Self::Link(packed) = self { Some(Link::Scene(packed.clone())) } else { None }
    }

    /// Whether it is the example that the window opens with.
    pub fn is_welcome(&self) -> bool {
        matches!(self, Self::Example(name) if *name == EXAMPLES[0].name)
    }

    /// Its number among the scenes that the page keys go through, and how many those are.
    pub fn page(&self) -> Option<(usize, usize)> {
        match self {
            Self::Untitled
            | Self::Recovered
            | Self::Link(_)
            | Self::Page(_)
            | Self::Failure { .. } => None,
            Self::Example(name) => Some((
                EXAMPLES.iter().position(|example| example.name == *name)? + 1,
                EXAMPLES.len(),
            )),
            Self::File { file, .. } | Self::Foreign(file) => {
                let (before, after) = file.scenes_beside();
                Some((before.len() + 1, before.len() + 1 + after.len()))
            }
        }
    }

    /// Whether it is a scene file that something else has changed since it was last read or written here.
    pub fn has_changed_on_disk(&self) -> bool {
        matches!(self, Self::File { file, version, .. } if file.version().is_some_and(|now| Some(now) != *version))
    }

    /// The text whose comments and layout a save keeps, if there is any.
    pub fn written(&self) -> Option<&WrittenText> {
        if let Self::File { written, .. } = self { written.as_ref() } else { None }
    }

    /// The name to offer when saving, without its extension.
    pub fn file_stem(&self) -> String {
        match self {
            Self::Untitled => "untitled".to_owned(),
            Self::Link(_) => "linked".to_owned(),
            Self::Recovered => "recovered".to_owned(),
            Self::Example(name) => (*name).to_owned(),
            Self::Page(name) | Self::Failure { name, .. } => name.clone(),
            Self::File { file, .. } | Self::Foreign(file) => file.stem(),
        }
    }
}

/// What the title bar and the prompts call the scene.
impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Untitled => write!(f, "untitled"),
            Self::Link(_) => write!(f, "linked scene"),
            Self::Recovered => write!(f, "recovered work"),
            Self::Example(name) => write!(f, "{name} (example)"),
            Self::Page(name) => write!(f, "{} (copy)", printable(name)),
            Self::Failure { name, .. } => write!(f, "{name} (failure)"),
            Self::File { file, .. } | Self::Foreign(file) => write!(f, "{}", file.name()),
        }
    }
}
