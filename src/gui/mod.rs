//! The window. This is the only module that knows of eframe, egui, `egui_plot` and rfd.

mod action;
mod app;
mod class;
mod course;
mod fields;
mod files;
mod input;
mod job;
mod launch;
mod menu;
mod panels;
mod perform;
mod plot;
mod style;
mod switches;

pub use app::App;
pub use launch::run;
