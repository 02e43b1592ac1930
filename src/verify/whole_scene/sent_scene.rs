//! A scene as the protocol has it.

use std::sync::Arc;

use super::sent_shape::SentShape;
use crate::scene::{Scene, SceneError, Shape};

/// A scene with its shapes as paths, and their text. Many questions share one, so none of that is made twice.
#[derive(Clone, Debug)]
pub(crate) struct SentScene(Arc<Shared>);

/// What the clones of a [`SentScene`] share.
#[derive(Debug)]
struct Shared {
    scene: Scene,
    shapes: Vec<SentShape>,
    text: String,
}

impl SentScene {
    /// `scene` as it is sent, unless it has a filled web, which cannot be.
    pub fn of(scene: &Scene) -> Option<Self> {
        let shapes = scene.shapes().iter().map(SentShape::of).collect::<Option<_>>()?;
        Some(Self::new(scene.clone(), shapes))
    }

    /// The scene of these `shapes`, each named after its index, if they are within a scene's limits.
    pub(super) fn with_shapes(shapes: Vec<SentShape>) -> Option<Self> {
        let scene = Scene::new(named_by_index(&shapes).ok()?).ok()?;
        Some(Self::new(scene, shapes))
    }

    fn new(scene: Scene, shapes: Vec<SentShape>) -> Self {
        let mut text = format!(" {}", shapes.len());
        for shape in &shapes {
            shape.write(&mut text).expect("a string takes any text");
        }
        Self(Arc::new(Shared { scene, shapes, text }))
    }

    pub fn scene(&self) -> &Scene {
        &self.0.scene
    }

    pub(super) fn shapes(&self) -> &[SentShape] {
        &self.0.shapes
    }

    /// The end of a question's line.
    pub(super) fn text(&self) -> &str {
        &self.0.text
    }
}

/// `shapes` as a scene has them, each named after the index that the protocol knows it by.
pub(super) fn named_by_index(shapes: &[SentShape]) -> Result<Vec<Shape>, SceneError> {
    shapes
        .iter()
        .enumerate()
        .map(|(index, shape)| shape.to_shape(&format!("shape {index}")))
        .collect()
}
