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
mod recovery;
mod regions;
mod selecting;
mod settings;
mod sketching;
mod touch;
mod working;
