//! A scene, and where it came from.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::format::EXAMPLES;
use crate::scene::Scene;
use crate::text::printable;

pub(in crate::gui) struct Document {
    pub scene: Scene,
    pub source: Source,
}

pub(in crate::gui) enum Source {
    Nowhere,
    Example(&'static str),
    File(PathBuf),
}

impl Document {
    pub fn blank() -> Self {
        Self { scene: Scene::default(), source: Source::Nowhere }
    }

    pub fn example(index: usize) -> Self {
        Self { scene: EXAMPLES[index].scene(), source: Source::Example(EXAMPLES[index].name) }
    }

    pub fn file(scene: Scene, path: PathBuf) -> Self {
        Self { scene, source: Source::File(std::path::absolute(&path).unwrap_or(path)) }
    }
}

impl Source {
    /// Where a file dialog should start.
    pub fn folder(&self) -> PathBuf {
        let own = if let Self::File(path) = self { path.parent() } else { None };
        let own = own.filter(|folder| folder.is_dir()).map(Path::to_owned);
        own.or_else(|| std::env::current_dir().ok()).unwrap_or_else(std::env::temp_dir)
    }

    /// The name to offer when saving.
    pub fn file_name(&self) -> String {
        match self {
            Self::Nowhere => "untitled.ron".to_owned(),
            Self::Example(name) => format!("{name}.ron"),
            Self::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nowhere => write!(f, "untitled"),
            Self::Example(name) => write!(f, "{name} (example)"),
            Self::File(_) => write!(f, "{}", printable(&self.file_name())),
        }
    }
}
