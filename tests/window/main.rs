//! The real window, driven by pointer and key events, with no display.

mod drawing;
mod driver;
mod files;
mod monkey;
mod probes;
mod selecting;
mod working;
