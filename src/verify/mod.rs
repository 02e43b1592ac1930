//! Tests another program's hit tests over a line protocol, and makes its failures small and clear.
//!
//! A [`Verification`] is one whole run. `live` asks about the scene that is on the screen. A [`Question`] is
//! about one `formula`, one `primitive`, or a `whole_scene`.

mod answer;
mod chance;
mod diagnosis;
mod examiner;
mod example_scene;
mod failure;
mod formula;
#[cfg(not(target_arch = "wasm32"))]
mod interrupt;
pub(crate) mod live;
mod mark;
mod options;
mod picker;
mod pieces;
mod primitive;
#[cfg(not(target_arch = "wasm32"))]
mod program;
mod question;
mod reply;
mod respondent;
mod verification;
mod vertex_list;
mod whole_scene;

pub(crate) use crate::mistake::QuestionKind;
pub(crate) use answer::ProgramAnswer;
pub(crate) use examiner::Examiner;
pub(crate) use failure::Failure;
pub(crate) use formula::MAX_FAIR_COORDINATE;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use interrupt::stop_programs_on_signal;
pub(crate) use mark::{Mark, Tally};
pub use options::ProgramSetup;
pub(crate) use options::VerifyOptions;
pub(crate) use question::{Askable, Exchange, Question};
pub(crate) use reply::Reply;
pub(crate) use respondent::{Breakdown, ErrorSink, ProtocolError, Respondent};
pub(crate) use verification::Verification;
pub(crate) use whole_scene::{Query, SceneQuestion, SentScene};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {
    interrupt::{catch_signals, end_if_interrupted},
    program::Program,
};
