//! Problems with small whole numbers, whose working a student gives a line at a time.
//!
//! The lessons, the practice and the worksheets all ask these [`Question`]s. The engine gives the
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

pub(crate) use problem::{Problem, REGION, Skill};
#[cfg(feature = "gui")]
pub(crate) use {
    crossing::{SegmentPair, SideTest},
    ink::InkClick,
    landing::Landing,
    points::Points,
    question::{Answer, Judgement, Question, Reply},
};
