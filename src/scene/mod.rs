//! Scenes that are always valid, and the edits that change them.

mod builder;
mod change;
mod edit;
mod error;
mod limits;
mod lookup;
mod names;
mod page;
mod probe;
mod region;
mod selection_test;
mod settings;
mod shape;
mod test_id;
#[cfg(test)]
pub(crate) mod test_shapes;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use builder::ShapeBuilder;
pub(crate) use edit::{Edit, VertexId};
pub use error::{SceneError, SceneErrorKind};
pub(crate) use limits::{MAX_COUNT, check_number, check_point, check_radius, check_totals};
pub(crate) use lookup::EdgeId;
pub(crate) use names::UniqueNames;
pub(crate) use page::{
    Algorithm, Ask, Choice, Handle, Page, Question, Skill, Slip, Unknown, asks_a_question,
};
pub use probe::{Answer, Probe};
pub use region::Region;
pub(crate) use region::{RegionKind, SelectRule};
pub use selection_test::SelectionTest;
pub(crate) use settings::SceneSettings;
pub use shape::Shape;
pub(crate) use shape::{Style, edges_in_order};
pub(crate) use test_id::TestId;
pub(crate) use view::View;

use crate::index::IndexedShapes;
pub use crate::index::ShapeId;
use limits::Totals;

/// A stack of shapes, bottom first, with everything else that a scene file holds.
///
/// It is always valid and indexed, also after an edit. A clone shares the vertices and edges.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    settings: SceneSettings,
    shapes: IndexedShapes<Shape>,
    /// It is a B-tree, since a hash table would stall one edit in a while to grow.
    ids_by_name: Arc<BTreeMap<Arc<str>, ShapeId>>,
    totals: Totals,
    probes: Vec<Probe>,
    selection_tests: Vec<SelectionTest>,
    /// Whether [`Scene::as_one_edit`] is under way.
    is_in_batch: bool,
}

impl Scene {
    /// A scene of `shapes`, bottom first. It indexes them, in a time that goes with their edges.
    ///
    /// ```
    /// # use hitlab::{Scene, Shape};
    /// let field = Shape::ring("field", [(0.0, 0.0), (4.0, 0.0), (4.0, 3.0)])?;
    /// let road = Shape::path("road", [(0.0, 1.0), (5.0, 1.0)])?;
    /// let scene = Scene::new([field, road])?;
    /// assert_eq!(scene.id_of("road"), Some(scene.ids()[1]));
    /// # Ok::<(), hitlab::SceneError>(())
    /// ```
    ///
    /// # Errors
    /// If two shapes share a name, or there are more than 5 million vertices or edges in all.
    pub fn new(shapes: impl IntoIterator<Item = Shape>) -> Result<Self, SceneError> {
        Self::default().with_shapes(shapes)
    }

    /// The same scene with other shapes. Its tests, title and the rest are kept, but not its ids.
    ///
    /// # Errors
    /// As for [`Scene::new`].
    pub fn with_shapes(&self, shapes: impl IntoIterator<Item = Shape>) -> Result<Self, SceneError> {
        let shapes = shapes.into_iter().collect();
        let scene = Self::from_parts(self.settings.clone(), shapes, self.probes.clone())?;
        Ok(Self { selection_tests: self.selection_tests.clone(), ..scene })
    }

    /// The same scene with another view.
    pub(crate) fn with_view(&self, view: View) -> Self {
        let mut scene = self.clone();
        scene.settings.view = view;
        scene
    }

    /// A copy that asks no questions.
    pub(crate) fn without_page(&self) -> Self {
        let mut scene = self.clone();
        scene.settings.page = None;
        scene
    }

    /// A copy without the texts that no answer depends on.
    pub(crate) fn without_words(&self) -> Self {
        let mut scene = self.clone();
        scene.settings.title.clear();
        scene.settings.note.clear();
        if let Some(page) = &mut scene.settings.page {
            page.chapter.clear();
            page.questions = page.questions.drain(..).map(|question| question.ask.into()).collect();
        }
        scene
    }

    /// Checks and indexes a new scene.
    pub(crate) fn from_parts(
        settings: SceneSettings,
        shapes: Vec<Shape>,
        probes: Vec<Probe>,
    ) -> Result<Self, SceneError> {
        limits::check_settings(&settings)?;
        let totals = Totals::of(&shapes)?;
        probe::check_limits(&probes)?;
        let shapes = IndexedShapes::new(shapes);
        let mut scene = Self {
            settings,
            shapes,
            ids_by_name: Arc::default(),
            totals,
            probes,
            selection_tests: Vec::new(),
            is_in_batch: false,
        };
        for position in 0..scene.shapes().len() {
            scene.claim_name(&scene.shapes()[position].clone(), scene.ids()[position], position)?;
        }
        Ok(scene)
    }

    /// The shapes, bottom first.
    #[inline]
    pub fn shapes(&self) -> &[Shape] {
        self.shapes.as_slice()
    }

    /// The id of each of the [shapes](Self::shapes).
    #[inline]
    pub fn ids(&self) -> &[ShapeId] {
        self.shapes.ids()
    }

    /// The shape with this id, unless it has been removed.
    pub fn get(&self, id: ShapeId) -> Option<&Shape> {
        Some(&self.shapes()[self.position(id)?])
    }

    /// Where the shape with this id is in [`shapes`](Self::shapes), unless it has been removed.
    pub fn position(&self, id: ShapeId) -> Option<usize> {
        self.shapes.position_of(id)
    }

    /// The id of the shape called `name`, if there is one.
    pub fn id_of(&self, name: &str) -> Option<ShapeId> {
        self.ids_by_name.get(name).copied()
    }

    /// The clicks that are kept in the scene as tests.
    pub fn probes(&self) -> &[Probe] {
        &self.probes
    }

    /// The regions that are kept in the scene as tests.
    pub fn selection_tests(&self) -> &[SelectionTest] {
        &self.selection_tests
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

    /// What it asks of a student, if it is a page of a course.
    pub(crate) fn page(&self) -> Option<&Page> {
        self.settings.page.as_ref()
    }

    pub(crate) fn settings(&self) -> &SceneSettings {
        &self.settings
    }

    /// The spatial queries about the shapes.
    #[inline]
    pub(crate) fn index(&self) -> &IndexedShapes<Shape> {
        &self.shapes
    }
}

/// Ids are not saved, so they make no two scenes unequal.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        let Self {
            settings,
            shapes,
            ids_by_name: _,
            totals: _,
            probes,
            selection_tests,
            is_in_batch: _,
        } = self;
        (settings, shapes, probes) == (&other.settings, &other.shapes, &other.probes)
            && *selection_tests == other.selection_tests
    }
}
