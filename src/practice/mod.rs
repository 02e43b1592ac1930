//! Problems with small whole numbers, whose working a student gives a line at a time.
//!
//! The lessons, the practice and the worksheets all ask these [`Exercise`]s. The engine gives the
//! right answers.

mod crossing;
mod edge_problem;
mod edge_questions;
mod ink;
mod landing;
mod points;
mod problem;
mod question;
mod ring_problem;
#[cfg(test)]
mod tests;
mod typed;
pub(crate) mod working;

pub(crate) use crossing::{SegmentPair, SideTest};
pub(crate) use ink::InkClick;
pub(crate) use landing::Landing;
pub(crate) use points::Points;
pub(crate) use problem::{Problem, REGION, Skill};
pub(crate) use question::{Attempt, Exercise, Judgement, Quantity};
