//! The real window, driven by pointer and key events, with no display.

mod drawing;
mod driver;
mod files;
mod monkey;
mod selecting;
mod working;
