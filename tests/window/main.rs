//! The real window, driven by pointer and key events, with no display.

mod class;
mod drawing;
mod driver;
mod exchange;
mod files;
mod formulas;
mod keyboards;
mod large;
mod lessons;
mod modes;
mod monkey;
mod probes;
mod program;
mod questions;
mod recovery;
mod regions;
mod selecting;
mod settings;
mod sketching;
#[path = "../cli/student_build.rs"]
mod student_build;
mod teaching;
mod touch;
mod working;
