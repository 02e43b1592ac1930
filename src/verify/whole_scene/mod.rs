//! The questions about a whole scene: which shape a click picks, and which a box, a lasso or an eraser takes.

mod fairness;
mod features;
pub(super) mod generator;
mod query;
mod question;
mod sent_scene;
mod sent_shape;
mod simpler;
#[cfg(test)]
mod tests;

pub(crate) use query::Query;
pub(crate) use question::SceneQuestion;
pub(crate) use sent_scene::SentScene;
