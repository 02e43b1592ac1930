//! The questions that a student is asked, a line of working at a time, and judging the answers.
//!
//! A page's questions, generated problems and worksheets all ask these [`Exercise`]s. The engine
//! gives the right answers.

mod crossing;
mod edge_problem;
mod edge_questions;
mod expression;
mod givens;
mod goal;
mod ink;
mod landing;
mod points;
mod problem;
mod question;
mod ring_problem;
mod ring_questions;
#[cfg(test)]
mod tests;
mod typed;
mod unknowns;
pub(crate) mod working;

pub(crate) use crossing::{SegmentPair, SideTest};
pub(crate) use givens::Givens;
pub(crate) use goal::{Goal, NAMES, grids, snapped};
pub(crate) use points::Points;
pub(crate) use problem::{Problem, REGION};
pub(crate) use question::{Attempt, Exercise, Judgement, Mistake, Quantity};
