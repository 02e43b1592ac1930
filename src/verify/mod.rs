//! Tests another program's hit tests over a line protocol, and makes its failures small and clear.
//!
//! A [`Verification`] is one whole run. `live` asks about the scene that is on the screen.

mod advice;
mod cause;
mod example_scene;
mod failure;
mod fairness;
mod fit;
mod generator;
#[cfg(not(target_arch = "wasm32"))]
mod interrupt;

pub(crate) mod live;

mod answer;
mod model;
mod options;
mod picker;
mod pieces;
#[cfg(not(target_arch = "wasm32"))]
mod program;
mod question;
mod respondent;
mod scene_questions;
mod shrink;
mod single_precision;
#[cfg(test)]
mod tests;
mod verification;
mod vertex_list;

pub(crate) use crate::mistake::QuestionKind;
pub(crate) use answer::ProgramAnswer;
pub(crate) use failure::Failure;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use interrupt::stop_programs_on_signal;
pub use options::ProgramSetup;
pub(crate) use options::VerifyOptions;
pub(crate) use question::{Question, Reply};
pub(crate) use respondent::{Breakdown, ErrorSink, ProtocolError, Respondent};
pub(crate) use verification::Verification;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {
    interrupt::{catch_signals, end_if_interrupted},
    program::Program,
};
