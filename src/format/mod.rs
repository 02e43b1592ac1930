//! Scene files: reading them, writing them, and the examples that are built in.

mod disk;
mod error;
#[cfg(feature = "cli")]
mod examples;
mod read;
mod text;
mod view;
mod write;

pub use disk::{load, save};
pub use error::FileError;
#[cfg(feature = "cli")]
pub(crate) use examples::EXAMPLES;
pub use read::from_ron;
pub use write::to_ron;

/// The newest version of the file format, and the one that is written.
const VERSION: u64 = 1;
