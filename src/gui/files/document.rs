//! A scene, and where it came from.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::format::{Example, Opened};
use crate::pitfall::Pitfall;
use crate::scene::Scene;
use crate::text::printable;

pub(in crate::gui) struct Document {
    pub scene: Scene,
    pub source: Source,
    /// What was left out in reading it.
    pub remarks: Vec<String>,
    /// A pitfall to switch on, with P held where it fails.
    pub demonstrates: Option<Pitfall>,
}

pub(in crate::gui) enum Source {
    Nowhere,
    Recovered,
    Example(&'static str),
    Lesson(usize),
    /// A file of another format, which is never saved over.
    Foreign(PathBuf),
    File {
        path: PathBuf,
        modified: Option<SystemTime>,
        has_comments: bool,
    },
}

impl Document {
    pub fn new(scene: Scene, source: Source) -> Self {
        Self { scene, source, remarks: Vec::new(), demonstrates: None }
    }

    pub fn example(name: &'static str) -> Self {
        Self::new(
            Example::named(name).map(Example::scene).unwrap_or_default(),
            Source::Example(name),
        )
    }
}

impl From<Opened> for Document {
    fn from(Opened { scene, path, is_foreign, has_comments, remarks }: Opened) -> Self {
        let source = if is_foreign {
            Source::Foreign(absolute(path))
        } else {
            Source::file(path, has_comments)
        };
        Self { remarks, ..Self::new(scene, source) }
    }
}

fn absolute(path: PathBuf) -> PathBuf {
    std::path::absolute(&path).unwrap_or(path)
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

impl Source {
    /// The file at `path`, as it is at this moment.
    pub fn file(path: PathBuf, has_comments: bool) -> Self {
        Self::File { modified: modified(&path), path: absolute(path), has_comments }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File { path, .. } | Self::Foreign(path) => Some(path),
            _ => None,
        }
    }

    /// What saving over the file would lose, as a question.
    pub fn risk(&self) -> Option<&'static str> {
        let Self::File { path, modified: known, has_comments } = self else { return None };
        if modified(path).is_some_and(|now| Some(now) != *known) {
            return Some("The file has been changed by something else. Replace it?");
        }
        has_comments.then_some("Saving drops the file's comments. Replace it?")
    }

    /// Where a file dialog should start.
    pub fn folder(&self) -> PathBuf {
        let own = self.path().and_then(Path::parent).filter(|folder| folder.is_dir());
        own.map(Path::to_owned)
            .or_else(|| std::env::current_dir().ok())
            .unwrap_or_else(std::env::temp_dir)
    }

    /// The name to offer when saving.
    pub fn file_name(&self) -> String {
        match self {
            Self::Nowhere => "untitled.ron".to_owned(),
            Self::Recovered => "recovered.ron".to_owned(),
            Self::Lesson(index) => format!("lesson-{}.ron", index + 1),
            Self::Example(name) => format!("{name}.ron"),
            Self::File { path, .. } | Self::Foreign(path) => {
                path.file_name().unwrap_or_default().to_string_lossy().into_owned()
            }
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nowhere => write!(f, "untitled"),
            Self::Recovered => write!(f, "recovered work"),
            Self::Lesson(index) => write!(f, "lesson {}", index + 1),
            Self::Example(name) => write!(f, "{name} (example)"),
            Self::File { .. } | Self::Foreign(_) => write!(f, "{}", printable(&self.file_name())),
        }
    }
}
