//! The working of a pick as people see it: a picture, and words in the picture's colours.
//!
//! Nothing here decides anything, and nothing here knows what will paint it.

mod ink;
mod overlay;
mod picture;
mod status;
mod viewport;
mod words;

pub(crate) use ink::{Ink, Paint, Theme};
pub(crate) use overlay::{Overlay, Overlays, view_warnings};
pub(crate) use picture::{Canvas, Fills, Map, Mark, Picture, Stroke, Survey};
pub(crate) use status::Status;
pub(crate) use viewport::Viewport;
pub(crate) use words::{Line, Section, Words, answer, found, why_it_fails};
