//! Scenes that are always valid, and the edits that change them.

#[cfg(feature = "gui")]
mod builder;
#[cfg(feature = "gui")]
mod edit;
mod id;
mod limits;
#[cfg(feature = "cli")]
mod lookup;
#[cfg(feature = "cli")]
mod names;
mod probe;
mod settings;
mod shape;
#[cfg(test)]
pub(crate) mod test_shapes;
mod view;

use std::collections::HashMap;

#[cfg(feature = "gui")]
pub(crate) use builder::ShapeBuilder;
#[cfg(feature = "gui")]
pub(crate) use edit::{Edit, VertexId};
pub(crate) use id::ShapeId;
#[cfg(feature = "cli")]
pub(crate) use limits::MAX_COUNT;
pub use limits::SceneError;
pub(crate) use limits::{check_number, check_point, check_radius, check_totals};
#[cfg(feature = "cli")]
pub(crate) use lookup::EdgeId;
#[cfg(feature = "cli")]
pub(crate) use names::UniqueNames;
pub(crate) use probe::{Answer, Probe, ShapeRef};
pub(crate) use settings::Settings;
pub use shape::Shape;
pub(crate) use shape::Style;
pub(crate) use view::View;

use crate::index::IndexedShapes;
use id::ShapeIds;

/// A stack of shapes, bottom first, with everything else that a scene file holds.
///
/// Cloning is cheap: the clone shares the vertices and edges.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    settings: Settings,
    shapes: IndexedShapes<Shape>,
    ids: ShapeIds,
    probes: Vec<Probe>,
}

impl Scene {
    /// A scene of `shapes`, bottom first. It indexes them, in a time that goes with their edges.
    ///
    /// # Errors
    /// If two shapes share a name, or there are more than 5 million vertices or edges in all.
    pub fn new(shapes: impl IntoIterator<Item = Shape>) -> Result<Self, SceneError> {
        Self::default().with_shapes(shapes)
    }

    /// The same scene with other shapes. Its probes, title and the rest are kept.
    ///
    /// # Errors
    /// As for [`Scene::new`].
    pub fn with_shapes(&self, shapes: impl IntoIterator<Item = Shape>) -> Result<Self, SceneError> {
        Self::from_parts(self.settings.clone(), shapes.into_iter().collect(), self.probes.clone())
    }

    /// The same scene with another view.
    #[cfg(feature = "gui")]
    pub(crate) fn with_view(&self, view: View) -> Self {
        let mut scene = self.clone();
        scene.settings.view = view;
        scene
    }

    /// Checks and indexes a new scene. The shapes get new ids, and the probes find them by name.
    pub(crate) fn from_parts(
        settings: Settings,
        shapes: Vec<Shape>,
        mut probes: Vec<Probe>,
    ) -> Result<Self, SceneError> {
        limits::check_settings(&settings)?;
        limits::check_shapes_together(&shapes)?;
        probe::check_limits(&probes)?;
        let ids = ShapeIds::new(shapes.len());
        let scene = Self { settings, shapes: IndexedShapes::new(shapes), ids, probes: Vec::new() };
        // Any ids that the probes bring are of another scene.
        for link in probes.iter_mut().filter_map(|probe| probe.expect.shape_mut()) {
            link.id = None;
        }
        scene.link_probes(&mut probes);
        Ok(Self { probes, ..scene })
    }

    /// Brings the probes' links up to date with this scene. Returns whether any changed.
    ///
    /// A link to a shape that is here takes its present name. Any other looks for a shape by name.
    fn link_probes(&self, probes: &mut [Probe]) -> bool {
        let mut ids_by_name = None;
        let mut has_changed = false;
        for link in probes.iter_mut().filter_map(|probe| probe.expect.shape_mut()) {
            if let Some(position) = link.id.and_then(|id| self.ids.position_of(id)) {
                let name = self.shapes()[position].name();
                has_changed |= link.name != name;
                name.clone_into(&mut link.name);
            } else {
                let ids_by_name: &HashMap<&str, ShapeId> = ids_by_name.get_or_insert_with(|| {
                    self.shapes().iter().map(Shape::name).zip(self.ids().iter().copied()).collect()
                });
                let id = ids_by_name.get(link.name()).copied();
                has_changed |= link.id != id;
                link.id = id;
            }
        }
        has_changed
    }

    /// The shapes, bottom first.
    pub fn shapes(&self) -> &[Shape] {
        self.shapes.as_slice()
    }

    /// The title, which may be empty.
    pub fn title(&self) -> &str {
        &self.settings.title
    }

    /// What the author wants a reader to notice, which may be empty.
    pub fn note(&self) -> &str {
        &self.settings.note
    }

    /// How near to an outline a click must be, in logical pixels.
    pub fn tolerance_px(&self) -> f64 {
        self.settings.tolerance_px
    }

    /// Whether y grows down the screen. It changes no answer.
    pub fn y_down(&self) -> bool {
        self.settings.y_down
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The id of each shape, bottom first.
    pub(crate) fn ids(&self) -> &[ShapeId] {
        self.ids.as_slice()
    }

    /// The spatial queries about the shapes.
    #[inline]
    pub(crate) fn index(&self) -> &IndexedShapes<Shape> {
        &self.shapes
    }

    pub(crate) fn probes(&self) -> &[Probe] {
        &self.probes
    }
}

/// Ids are not saved, so they make no two scenes unequal.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        let Self { settings, shapes, ids: _, probes } = self;
        (settings, shapes, probes) == (&other.settings, &other.shapes, &other.probes)
    }
}
