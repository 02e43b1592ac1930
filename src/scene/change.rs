//! Changing a scene in place. Each change keeps it valid and indexed, or fails and leaves it alone.

use std::collections::btree_map::Entry;
use std::sync::Arc;

use super::error::{Fault, Place};
use super::{Probe, Scene, SceneError, SelectionTest, Shape, ShapeId, probe, selection_test};
use crate::geometry::Vector;

impl Scene {
    /// Puts `shape` on top of the stack, and returns its id.
    ///
    /// ```
    /// # use hitlab::{Scene, Shape};
    /// let mut scene = Scene::default();
    /// let id = scene.push(Shape::path("line", [(0.0, 0.0), (4.0, 0.0)])?)?;
    /// assert_eq!(scene.get(id).unwrap().name(), "line");
    /// # Ok::<(), hitlab::SceneError>(())
    /// ```
    ///
    /// # Errors
    /// If another shape has its name, or there would be more than 5 million vertices or edges in all.
    pub fn push(&mut self, shape: Shape) -> Result<ShapeId, SceneError> {
        let id = self.shapes.unused_id();
        self.insert(self.shapes().len(), id, shape)?;
        Ok(id)
    }

    /// Puts a removed shape back under its `id`, at `position` in the stack or at the top if that is beyond it.
    ///
    /// This undoes [`remove`](Scene::remove), so a history of edits can hold ids.
    ///
    /// ```
    /// # use hitlab::{Scene, Shape};
    /// let mut scene = Scene::default();
    /// let below = scene.push(Shape::path("below", [(0.0, 0.0), (1.0, 0.0)])?)?;
    /// let above = scene.push(Shape::path("above", [(0.0, 0.0), (0.0, 1.0)])?)?;
    ///
    /// let position = scene.position(below).unwrap();
    /// let erased = scene.remove(below).unwrap();
    /// scene.restore(below, position, erased)?;
    /// assert_eq!(scene.ids(), [below, above]);
    /// # Ok::<(), hitlab::SceneError>(())
    /// ```
    ///
    /// # Errors
    /// If the id is not that of a shape that was removed from this scene, and as for [`Scene::push`].
    pub fn restore(
        &mut self,
        id: ShapeId,
        position: usize,
        shape: Shape,
    ) -> Result<(), SceneError> {
        if !self.shapes.has_issued(id) || self.contains(id) {
            return Err(Fault::NotRemoved.at(Place::Id));
        }
        self.insert(position.min(self.shapes().len()), id, shape)
    }

    /// Puts `shape` at `position`, under an id that is unused or is that of a removed shape.
    fn insert(&mut self, position: usize, id: ShapeId, shape: Shape) -> Result<(), SceneError> {
        let totals = self.totals.with(&shape)?;
        self.claim_name(&shape, id, position)?;
        self.totals = totals;
        self.shapes.insert(position, id, shape);
        self.finish_edit();
        Ok(())
    }

    /// Puts `shape` in the place of the one with this id, and returns the old one.
    ///
    /// The new shape takes over the id, the position in the stack, and the tests that expect it.
    ///
    /// ```
    /// # use hitlab::{Scene, Shape};
    /// let mut scene = Scene::default();
    /// let thin = Shape::path("line", [(0.0, 0.0), (4.0, 0.0)])?;
    /// let id = scene.push(thin.clone())?;
    /// let old = scene.replace(id, thin.with_width(2.0)?)?;
    /// assert_eq!((old.width(), scene.get(id).unwrap().width()), (0.0, 2.0));
    /// # Ok::<(), hitlab::SceneError>(())
    /// ```
    ///
    /// # Errors
    /// If no shape has the id, and as for [`Scene::push`].
    pub fn replace(&mut self, id: ShapeId, shape: Shape) -> Result<Shape, SceneError> {
        let position = self.position_or_error(id)?;
        let old = self.shapes()[position].clone();
        let totals = self.totals.without(&old).with(&shape)?;
        if shape.name() != old.name() {
            self.claim_name(&shape, id, position)?;
            Arc::make_mut(&mut self.ids_by_name).remove(old.name());
            probe::redirect(&mut self.probes, old.name(), shape.name());
            selection_test::redirect(&mut self.selection_tests, old.name(), shape.name());
        }
        self.totals = totals;
        self.shapes.change_shape(position, |kept| {
            *kept = shape;
            Ok::<_, SceneError>(kept.difference_from(&old))
        })?;
        self.finish_edit();
        Ok(old)
    }

    /// Takes out the shape with this id, if there is one. The shapes above it move down one place.
    ///
    /// ```
    /// # use hitlab::{Scene, Shape};
    /// let mut scene = Scene::default();
    /// let id = scene.push(Shape::path("line", [(0.0, 0.0), (4.0, 0.0)])?)?;
    /// assert_eq!(scene.remove(id).unwrap().name(), "line");
    /// assert_eq!(scene.remove(id), None);
    /// # Ok::<(), hitlab::SceneError>(())
    /// ```
    pub fn remove(&mut self, id: ShapeId) -> Option<Shape> {
        let shape = self.shapes.remove(self.position(id)?);
        Arc::make_mut(&mut self.ids_by_name).remove(shape.name());
        self.totals = self.totals.without(&shape);
        self.finish_edit();
        Some(shape)
    }

    /// Moves every vertex of the shape with this id by `step`.
    ///
    /// Each sum is rounded, so the opposite step may not bring a vertex back exactly. To undo a move,
    /// keep the old shape, which is cheap to clone, and [`replace`](Scene::replace) it.
    ///
    /// ```
    /// # use hitlab::{Point, Scene, Shape};
    /// let mut scene = Scene::default();
    /// let id = scene.push(Shape::path("dot", [(1.0, 1.0)])?)?;
    /// scene.translate(id, (2.0, 0.5))?;
    /// assert_eq!(scene.get(id).unwrap().vertices(), [Point::new(3.0, 1.5)]);
    /// # Ok::<(), hitlab::SceneError>(())
    /// ```
    ///
    /// # Errors
    /// If no shape has the id, or a coordinate would not be finite or would be over 1e15 in size.
    pub fn translate(&mut self, id: ShapeId, step: impl Into<Vector>) -> Result<(), SceneError> {
        let (position, step) = (self.position_or_error(id)?, step.into());
        self.shapes.change_shape(position, |shape| shape.translate(step))?;
        self.finish_edit();
        Ok(())
    }

    /// Moves the shape with this id to `position` in the stack, or to the top if that is beyond it.
    ///
    /// ```
    /// # use hitlab::{Scene, Shape};
    /// let mut scene = Scene::default();
    /// let first = scene.push(Shape::path("first", [(0.0, 0.0)])?)?;
    /// let second = scene.push(Shape::path("second", [(0.0, 0.0)])?)?;
    /// scene.restack(first, usize::MAX)?;
    /// assert_eq!(scene.ids(), [second, first]);
    /// # Ok::<(), hitlab::SceneError>(())
    /// ```
    ///
    /// # Errors
    /// If no shape has the id.
    pub fn restack(&mut self, id: ShapeId, position: usize) -> Result<(), SceneError> {
        let from = self.position_or_error(id)?;
        self.shapes.restack(from, position.min(self.shapes().len() - 1));
        self.finish_edit();
        Ok(())
    }

    /// Puts `probes` in the place of the scene's own.
    ///
    /// # Errors
    /// If a number is not finite or is over 1e15 in size, or a radius is negative.
    pub fn set_probes(
        &mut self,
        probes: impl IntoIterator<Item = Probe>,
    ) -> Result<(), SceneError> {
        let probes: Vec<_> = probes.into_iter().collect();
        probe::check_limits(&probes)?;
        self.probes = probes;
        Ok(())
    }

    /// Puts `tests` in the place of the scene's own selection tests.
    pub fn set_selection_tests(&mut self, tests: impl IntoIterator<Item = SelectionTest>) {
        self.selection_tests = tests.into_iter().collect();
    }

    /// Makes the edits in `batch` count as one, so that together they wait for only one slice of a new grid.
    pub(super) fn as_one_edit<T>(&mut self, batch: impl FnOnce(&mut Self) -> T) -> T {
        let was_in_batch = std::mem::replace(&mut self.is_in_batch, true);
        let outcome = batch(self);
        self.is_in_batch = was_in_batch;
        self.finish_edit();
        outcome
    }

    /// Lets the index catch up a little, unless more edits of a batch are to come.
    fn finish_edit(&mut self) {
        if !self.is_in_batch {
            self.shapes.renew_grid();
        }
    }

    /// The position of the shape with this id, or an error if there is no such shape.
    pub(super) fn position_or_error(&self, id: ShapeId) -> Result<usize, SceneError> {
        self.position(id).ok_or_else(|| Fault::NoSuchShape.at(Place::Id))
    }

    /// Records the name of the `shape` with this id and position, unless another shape has it.
    pub(super) fn claim_name(
        &mut self,
        shape: &Shape,
        id: ShapeId,
        position: usize,
    ) -> Result<(), SceneError> {
        match Arc::make_mut(&mut self.ids_by_name).entry(shape.shared_name()) {
            Entry::Vacant(free) => {
                free.insert(id);
                Ok(())
            }
            Entry::Occupied(taken) => {
                let owner = *taken.get();
                let place = Place::TwoShapes(self.position_or_error(owner)?, position);
                Err(Fault::DuplicateName(shape.name().to_owned()).at(place))
            }
        }
    }
}
