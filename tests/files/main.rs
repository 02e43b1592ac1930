//! Reading and saving scene files.

mod reading;
mod saving;

/// As version 1 saved it. It must open, whole, for ever.
const VERSION_1: &str = include_str!("version-1.ron");
/// The same for version 2, which adds widths and selection tests.
const VERSION_2: &str = include_str!("version-2.ron");
