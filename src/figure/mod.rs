//! The working of a pick as people see it: a picture, and words in the picture's colours.
//!
//! Nothing here decides anything, and nothing here knows what will paint it.

mod detail;
mod export;
mod ink;
mod overlay;
mod picture;
mod setup;
mod status;
mod viewport;
mod words;

pub(crate) use detail::{Detail, Reveal, ScanStage};
pub(crate) use export::{Figure, Format};
pub(crate) use ink::{Ink, Paint, Theme};
pub(crate) use overlay::{Overlay, Overlays};
pub(crate) use picture::{Backdrop, Canvas, Filling, Map, Mark, Picture, Raster, Stroke, Survey};
pub(crate) use setup::Setup;
pub(crate) use status::Status;
pub(crate) use viewport::Viewport;
pub(crate) use words::{Line, Words, answer, found, why_it_fails};
