//! The window. This is the only module that knows of eframe, egui, `egui_plot` and rfd.
//!
//! [`App`] owns the parts and runs each frame. Keys and panels only ask for changes, which `perform`
//! makes. Whatever differs between a desktop and a page is in `platform`.

mod app;
mod app_icon;
mod cache;
mod classroom;
mod dialog;
mod fields;
mod files;
mod input;
mod kept_focus;
mod launch;
mod links;
mod live_figure;
mod mode;
mod notices;
mod paint;
mod panels;
mod perform;
mod platform;
mod plot;
mod presentation;
mod program;
mod sandbox;
mod screen;
mod session;
mod settings;
mod settings_keeper;
mod source;
mod state;
mod stepper;
mod style;
mod thumbnail;

pub use app::App;
pub use launch::run;
