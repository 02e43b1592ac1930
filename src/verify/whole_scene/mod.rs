//! The questions about a whole scene: which shape a click picks, and which a box, a lasso or an eraser takes.

mod example_scene;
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

pub(super) use example_scene::example_scene;
pub(crate) use query::Query;
pub(crate) use question::SceneQuestion;
pub(crate) use sent_scene::SentScene;
