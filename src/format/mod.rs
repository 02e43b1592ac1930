//! Scene files: reading them, writing them, and the examples that are built in.

#[cfg(feature = "cli")]
mod class;
mod disk;
mod error;
#[cfg(feature = "cli")]
mod examples;
#[cfg(feature = "cli")]
mod file_version;
#[cfg(feature = "cli")]
mod folder;
#[cfg(feature = "cli")]
mod import;
#[cfg(feature = "cli")]
mod json;
mod keywords;
mod lenient;
#[cfg(feature = "gui")]
mod link;
mod page;
mod read;
mod replace;
#[cfg(feature = "gui")]
mod siblings;
mod syntax;
mod text;
mod view;
mod write;
#[cfg(feature = "cli")]
mod written;

pub use disk::{load, save};
pub(crate) use disk::{load_text, save_private, write_file};
pub use error::{FileError, FileErrorKind};
#[cfg(feature = "cli")]
pub use import::Opening;
pub use read::from_ron;
pub(crate) use syntax::lines_of_items;
pub use write::to_ron;
pub(crate) use write::to_ron_unless_cancelled;
#[cfg(feature = "cli")]
pub(crate) use {
    class::{Class, PackedScene, is_phrase_file, page_beside_program},
    examples::{EXAMPLES, Example},
    file_version::FileVersion,
    folder::{
        files_directly_in, files_with_extension, has_extension, is_large, is_same_file,
        natural_key, save_as_new, size_of_file, test_files,
    },
    import::{Content, Opened, PointList, PointTable, extensions, format_names, open, read_text},
    json::{AnswerObject, HitWord, holds_json_scene, to_json},
    written::WrittenText,
};
#[cfg(feature = "gui")]
pub(crate) use {link::Link, siblings::scenes_beside};

#[cfg(target_arch = "wasm32")]
pub(crate) use {disk::text_of, import::open_bytes};

/// The newest version of the file format. Every scene is saved in it.
const VERSION: usize = 3;
