//! The changes to a scene as values, for undo. Applying an [`Edit`] gives the one that undoes it.

use std::mem::replace;

use super::{
    EdgeId, Probe, Scene, SceneError, SceneSettings, SelectionTest, Shape, ShapeId, limits, probe,
    selection_test,
};
use crate::geometry::{Point, Segment};
use crate::graph::Part;

/// One change to a scene.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// Puts a shape on top of the stack, under a new id.
    Push(Shape),
    Remove(ShapeId),
    /// Puts back a shape that was removed, under its old id.
    Restore {
        position: usize,
        id: ShapeId,
        shape: Shape,
    },
    /// Puts another shape in the place of this one. It keeps the id.
    Replace(ShapeId, Shape),
    /// Moves a shape to this position in the stack.
    Restack(ShapeId, usize),
    /// Moves some of a shape's vertices, each listed once with its new point.
    MoveVertices(ShapeId, Vec<(usize, Point)>),
    SetProbes(Vec<Probe>),
    SetSelectionTests(Vec<SelectionTest>),
    SetSettings(Box<SceneSettings>),
}

/// A vertex of a scene: its shape, and its index there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct VertexId {
    pub shape: ShapeId,
    pub vertex: usize,
}

impl Scene {
    /// Applies all of `edits` or, if they would make the scene invalid, none.
    ///
    /// Returns the edits that undo them, in the order in which to apply those.
    pub(crate) fn apply(&mut self, edits: Vec<Edit>) -> Result<Vec<Edit>, SceneError> {
        let mut inverses = Vec::with_capacity(edits.len());
        let outcome = self.as_one_edit(|scene| scene.apply_all(edits, &mut inverses));
        inverses.reverse();
        match outcome {
            Ok(()) => Ok(inverses),
            Err(error) => {
                self.revert(inverses);
                Err(error)
            }
        }
    }

    /// Applies what [`Scene::apply`] or this function last returned, and returns its inverse.
    pub(crate) fn revert(&mut self, inverses: Vec<Edit>) -> Vec<Edit> {
        let mut edits: Vec<Edit> = self.as_one_edit(|scene| {
            let undo = |edit| scene.apply_one(edit).expect("what was valid once is valid again");
            inverses.into_iter().map(undo).collect()
        });
        edits.reverse();
        edits
    }

    /// Applies `edits` until one fails, and collects their `inverses`.
    fn apply_all(&mut self, edits: Vec<Edit>, inverses: &mut Vec<Edit>) -> Result<(), SceneError> {
        for edit in edits {
            // Save the tests for undo, since renaming back would also take along any that expected the new name already.
            if let Edit::Replace(id, shape) = &edit
                && shape.name() != self.shape(*id).name()
            {
                inverses.push(Edit::SetProbes(self.probes.clone()));
                inverses.push(Edit::SetSelectionTests(self.selection_tests.clone()));
            }
            inverses.push(self.apply_one(edit)?);
        }
        Ok(())
    }

    /// Applies one edit, and returns its inverse.
    fn apply_one(&mut self, edit: Edit) -> Result<Edit, SceneError> {
        match edit {
            Edit::Push(shape) => Ok(Edit::Remove(self.push(shape)?)),
            Edit::Remove(id) => {
                let position = self.position_or_error(id)?;
                let shape = self.remove(id).expect("the shape has a position");
                Ok(Edit::Restore { position, id, shape })
            }
            Edit::Restore { position, id, shape } => {
                self.restore(id, position, shape)?;
                Ok(Edit::Remove(id))
            }
            Edit::Replace(id, shape) => Ok(Edit::Replace(id, self.replace(id, shape)?)),
            Edit::Restack(id, position) => {
                let was_at = self.position_or_error(id)?;
                self.restack(id, position)?;
                Ok(Edit::Restack(id, was_at))
            }
            Edit::MoveVertices(id, mut moves) => {
                let position = self.position_or_error(id)?;
                self.shapes.change_shape(position, |shape| shape.swap_vertices(&mut moves))?;
                Ok(Edit::MoveVertices(id, moves))
            }
            Edit::SetProbes(probes) => {
                let old = self.probes.clone();
                self.set_probes(probes)?;
                Ok(Edit::SetProbes(old))
            }
            Edit::SetSelectionTests(tests) => {
                Ok(Edit::SetSelectionTests(replace(&mut self.selection_tests, tests)))
            }
            Edit::SetSettings(settings) => {
                limits::check_settings(&settings)?;
                Ok(Edit::SetSettings(Box::new(replace(&mut self.settings, *settings))))
            }
        }
    }

    /// The edits that make every test that expects the shape `old` expect the shape `new`.
    pub(crate) fn redirect_tests(&self, old: ShapeId, new: ShapeId) -> [Edit; 2] {
        let (old, new) = (self.shape(old).name(), self.shape(new).name());
        let (mut probes, mut selection_tests) = (self.probes.clone(), self.selection_tests.clone());
        probe::redirect(&mut probes, old, new);
        selection_test::redirect(&mut selection_tests, old, new);
        [Edit::SetProbes(probes), Edit::SetSelectionTests(selection_tests)]
    }

    /// Whether the shape with this id is still in the scene.
    pub(crate) fn contains(&self, id: ShapeId) -> bool {
        self.position(id).is_some()
    }

    /// Where an edge lies.
    pub(crate) fn segment(&self, id: EdgeId) -> Segment {
        self.shape(id.shape).graph().segment(Part::Edge(id.edge))
    }

    /// Where a vertex is.
    pub(crate) fn vertex(&self, id: VertexId) -> Point {
        self.shape(id.shape).vertices()[id.vertex]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Answer;
    use crate::scene::test_shapes::square;

    /// The squares a, b and c, with one probe that expects the shape called `expected`.
    fn three_squares(expected: &str) -> (Scene, [ShapeId; 3]) {
        let probe = Probe::new((0.0, 0.0), 0.0, Answer::Inside(expected.to_owned()));
        let shapes = vec![square("a", 0.0), square("b", 10.0), square("c", 20.0)];
        let scene = Scene::from_parts(SceneSettings::default(), shapes, vec![probe]).unwrap();
        let ids = scene.ids().try_into().unwrap();
        (scene, ids)
    }

    fn link(scene: &Scene) -> (Option<ShapeId>, &str) {
        let name = scene.probes()[0].expect.shape_name().unwrap();
        (scene.id_of(name), name)
    }

    #[test]
    fn an_id_outlasts_a_rename_a_restack_and_the_removal_of_another_shape() {
        let (mut scene, [a, b, c]) = three_squares("b");
        let edits = vec![Edit::Replace(b, square("z", 10.0)), Edit::Restack(a, 2), Edit::Remove(c)];
        let undo = scene.apply(edits).unwrap();
        assert_eq!((scene.ids(), scene.contains(c)), (&[b, a][..], false));
        assert_eq!([scene.shape(a).name(), scene.shape(b).name()], ["a", "z"]);
        assert_eq!(link(&scene), (Some(b), "z"));

        scene.revert(undo);
        assert_eq!((scene.ids(), link(&scene)), (&[a, b, c][..], (Some(b), "b")));
        assert_eq!(scene, three_squares("b").0);
    }

    #[test]
    fn a_probe_keeps_the_name_of_a_removed_shape_and_finds_the_next_to_have_it() {
        let (mut scene, [_, b, _]) = three_squares("b");
        scene.apply(vec![Edit::Remove(b)]).unwrap();
        assert_eq!(link(&scene), (None, "b"));
        scene.apply(vec![Edit::Push(square("b", 30.0))]).unwrap();
        assert_eq!(link(&scene), (Some(scene.ids()[2]), "b"));
        assert_ne!(scene.ids()[2], b);
    }

    #[test]
    fn undoing_a_rename_lets_go_of_a_probe_that_the_new_name_had_caught() {
        let (mut scene, [a, ..]) = three_squares("z");
        let undo = scene.apply(vec![Edit::Replace(a, square("z", 0.0))]).unwrap();
        assert_eq!(link(&scene), (Some(a), "z"));
        scene.revert(undo);
        assert_eq!(link(&scene), (None, "z"));
    }

    #[test]
    fn edits_that_end_in_an_invalid_scene_change_nothing() {
        let (mut scene, [a, b, c]) = three_squares("a");
        let too_far = vec![(0, Point::new(2e15, 0.0))];
        for bad in [Edit::Push(square("b", 0.0)), Edit::MoveVertices(b, too_far)] {
            assert!(scene.apply(vec![Edit::Remove(a), bad]).is_err());
            assert_eq!((&scene, scene.ids()), (&three_squares("a").0, &[a, b, c][..]));
        }
    }

    #[test]
    fn ids_make_no_two_scenes_unequal() {
        let (mut scene, [.., c]) = three_squares("c");
        scene.apply(vec![Edit::Remove(c), Edit::Push(square("c", 20.0))]).unwrap();
        assert_eq!(scene, three_squares("c").0);
    }
}
