//! The scenes in `scenes/`, built into the program.

use super::from_ron;
use crate::scene::Scene;

/// A scene file that is built into the program.
pub(crate) struct Example {
    /// The file's name without `.ron`.
    pub name: &'static str,
    /// The idea that it shows, which is its heading in the gallery.
    pub group: &'static str,
    text: &'static str,
}

macro_rules! examples {
    ($($group:literal: [$($name:literal),*],)*) => {
        &[$($(Example {
            name: $name,
            group: $group,
            text: include_str!(concat!("../../scenes/", $name, ".ron")),
        },)*)*]
    };
}

/// Every example, in the order of the gallery. The first is what the window opens with.
pub(crate) const EXAMPLES: &[Example] = examples![
    "How near? The projection": ["welcome", "clamps", "five-pixels", "zero-length"],
    "Inside? The red points":
        ["between-pairs", "through-a-vertex", "vertical-edge", "extension", "slivers"],
    "Loops, holes and fill rules": ["open-line", "hole", "tied-holes", "house", "stars"],
    "Ink and regions": ["thick-ink", "highlighter", "box-select", "lasso-and-eraser"],
    "Whole scenes and real numbers": ["overlaps", "shared-border", "far-away", "luxembourg"],
];

impl Example {
    /// The example whose file has this name, without `.ron`.
    pub fn named(name: &str) -> Option<&'static Self> {
        EXAMPLES.iter().find(|example| example.name == name)
    }

    /// Parses the example.
    pub fn scene(&self) -> Scene {
        from_ron(self.text).expect("a test reads every example")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_scene_file_is_an_example_with_a_title_and_a_note() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scenes")).unwrap();
        let files: BTreeSet<_> = folder
            .map(|file| file.unwrap().file_name().into_string().unwrap())
            .filter(|name| name != "course")
            .collect();
        assert_eq!(files, EXAMPLES.iter().map(|example| format!("{}.ron", example.name)).collect());
        for example in EXAMPLES {
            let scene = example.scene();
            assert!(!scene.title().is_empty() && !scene.note().is_empty(), "{}", example.name);
        }
    }
}
