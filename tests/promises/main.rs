//! What a release promises to programs that were written against it.
//!
//! These tests and their files are frozen. A later release adds to them, and changes a line only
//! to correct a wrong result.

#[cfg(feature = "cli")]
mod command_line;
mod editing;
mod library;
mod regions;
