//! The questions that test one formula on one path or ring, and the search for the mistake behind wrong answers to them.

mod advice;
mod cause;
mod example_scene;
mod fairness;
mod features;
mod fit;
pub(super) mod generator;
mod model;
mod question;
mod ray;
pub(super) mod scene_in_pieces;
mod simpler;
pub(super) mod single_precision;
#[cfg(test)]
mod tests;

pub(super) use cause::{Cause, group_by_cause};
pub(crate) use fairness::MAX_FAIR_COORDINATE;
pub(super) use fairness::Precision;
pub(super) use fit::Evidence;
pub(super) use question::{Form, FormulaExchange, FormulaQuestion};
