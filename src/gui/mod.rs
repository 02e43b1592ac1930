//! The window. This is the only module that knows of eframe, egui, `egui_plot` and rfd.
//!
//! [`App`] owns the parts and runs each frame. Keys and panels only ask for changes, which `perform`
//! makes. Whatever differs between a desktop and a page is in `platform`.

mod action;
mod action_state;
mod app;
mod app_icon;
mod cache;
mod click_guard;
mod course;
mod dialog;
mod fields;
mod files;
mod input;
mod keyboard;
mod launch;
mod links;
mod mode;
mod notices;
mod paint;
mod panels;
mod perform;
mod platform;
mod plot;
mod presenter;
mod program;
mod request;
mod session;
mod settings;
mod settings_keeper;
mod source;
mod state;
mod stepper;
mod style;
mod thumbnail;
mod touch;

pub use app::App;
pub use launch::run;
