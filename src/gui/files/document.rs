//! A scene, and where it came from.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::format::Example;
use crate::pitfall::Pitfall;
use crate::scene::Scene;
use crate::text::printable;

pub(in crate::gui) struct Document {
    pub scene: Scene,
    pub source: Source,
    /// A pitfall to switch on, with P held where it fails.
    pub demonstrates: Option<Pitfall>,
}

pub(in crate::gui) enum Source {
    Nowhere,
    Example(&'static str),
    Lesson(usize),
    File { path: PathBuf, modified: Option<SystemTime> },
}

impl Document {
    pub fn blank() -> Self {
        Self { scene: Scene::default(), source: Source::Nowhere, demonstrates: None }
    }

    pub fn example(name: &'static str) -> Self {
        let scene = Example::named(name).map(Example::scene).unwrap_or_default();
        Self { scene, source: Source::Example(name), ..Self::blank() }
    }

    pub fn file(scene: Scene, path: PathBuf) -> Self {
        Self { scene, source: Source::file(path), ..Self::blank() }
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

impl Source {
    /// The file at `path`, as it is at this moment.
    pub fn file(path: PathBuf) -> Self {
        Self::File { modified: modified(&path), path: std::path::absolute(&path).unwrap_or(path) }
    }

    pub fn has_changed_on_disk(&self) -> bool {
        let Self::File { path, modified: known } = self else { return false };
        modified(path).is_some_and(|now| Some(now) != *known)
    }

    /// Where a file dialog should start.
    pub fn folder(&self) -> PathBuf {
        let own = if let Self::File { path, .. } = self { path.parent() } else { None };
        let own = own.filter(|folder| folder.is_dir()).map(Path::to_owned);
        own.or_else(|| std::env::current_dir().ok()).unwrap_or_else(std::env::temp_dir)
    }

    /// The name to offer when saving.
    pub fn file_name(&self) -> String {
        match self {
            Self::Nowhere => "untitled.ron".to_owned(),
            Self::Lesson(index) => format!("lesson-{}.ron", index + 1),
            Self::Example(name) => format!("{name}.ron"),
            Self::File { path, .. } => {
                path.file_name().unwrap_or_default().to_string_lossy().into_owned()
            }
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nowhere => write!(f, "untitled"),
            Self::Lesson(index) => write!(f, "lesson {}", index + 1),
            Self::Example(name) => write!(f, "{name} (example)"),
            Self::File { .. } => write!(f, "{}", printable(&self.file_name())),
        }
    }
}
