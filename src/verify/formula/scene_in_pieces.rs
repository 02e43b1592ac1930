//! A scene's probes and selection tests as questions.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Form, FormulaQuestion};
use crate::geometry::{Bounds, Point};
use crate::graph::Fill;
use crate::scene::{Probe, Region, RegionKind, Scene, SelectRule, SelectionTest, TestId};
use crate::verify::pieces::{Pieces, Ring, outline};
use crate::verify::vertex_list::VertexList;

/// A scene whose shapes are taken apart as they are asked about, each of them once.
pub(crate) struct SceneInPieces {
    pub scene: Scene,
    pieces: HashMap<usize, Pieces>,
}

impl SceneInPieces {
    pub fn new(scene: Scene) -> Self {
        Self { scene, pieces: HashMap::new() }
    }

    /// The questions that the scene's tests give, some of which may be unfair.
    ///
    /// If the scene is the user's, each names the `file` and its test.
    pub fn of_tests(scene: &Scene, file: Option<&str>) -> Vec<FormulaQuestion> {
        let (mut source, mut all) = (Self::new(scene.clone()), Vec::new());
        for test in TestId::all(scene) {
            let questions = match test {
                TestId::Probe(index) => source.of_probe(&scene.probes()[index]),
                TestId::Selection(index) => {
                    source.of_selection_test(&scene.selection_tests()[index])
                }
            };
            let origin: Option<Arc<str>> = file.map(|file| test_name(file, test).into());
            all.extend(
                questions
                    .into_iter()
                    .map(|question| FormulaQuestion { origin: origin.clone(), ..question }),
            );
        }
        all
    }

    /// The pieces of the shape at `position`.
    pub fn pieces(&mut self, position: usize) -> &Pieces {
        self.pieces.entry(position).or_insert_with(|| Pieces::of(&self.scene.shapes()[position]))
    }

    /// The two ways to ask whether a click with this `radius` reaches the shape at `position`.
    pub fn reach_forms(&self, position: usize, radius: f64) -> [Form; 2] {
        let width = self.scene.shapes()[position].width();
        let stroke = Form::stroke(width, radius, self.scene.tolerance_px());
        // Add half of the width to the radius of a `near` question, which has no width of its own.
        [Form::Near { radius: width / 2.0 + radius }, stroke]
    }

    /// The questions about the shape that `probe` names, or else the one that is nearest to it.
    fn of_probe(&mut self, probe: &Probe) -> Vec<FormulaQuestion> {
        let named = probe.expect.shape_name().and_then(|name| self.scene.id_of(name));
        let position = named.map(|id| self.scene.position_of(id)).or_else(|| {
            Some(self.scene.index().nearest_shape(probe.at, Bounds::EVERYWHERE, |_| true)?.0)
        });
        let Some(position) = position else { return Vec::new() };
        let shape = self.scene.shapes()[position].clone();
        let reach_forms = self.reach_forms(position, probe.radius);

        let mut questions = Vec::new();
        let mut ask = |form: Form, vertices: &VertexList| {
            if vertices.len() > 1 || form.fewest_vertices() == 1 {
                questions.push(FormulaQuestion::new(probe.at, form, vertices.clone()));
            }
        };
        if let Some((part, _)) = shape.index().nearest_part(probe.at) {
            ask(Form::Segment, &outline(&shape, &shape.graph().ends(part)));
        }
        let Pieces { rings, paths } = self.pieces(position);
        for Ring { polygon, closed_path } in rings {
            if shape.fill() != Fill::Hollow {
                ask(Form::Polygon, polygon);
            }
            // Ask about the outline only if there is some reach, since otherwise the probe is only about the inside.
            for form in reach_forms.into_iter().filter(|form| form.reach() > 0.0) {
                ask(form, closed_path);
            }
        }
        for path in paths {
            for form in reach_forms {
                ask(form, path);
            }
        }
        questions
    }

    /// The questions about the rings and the paths in and round the box of `test`, if it has one.
    fn of_selection_test(&mut self, test: &SelectionTest) -> Vec<FormulaQuestion> {
        let Some([corner, opposite]) = box_corners(&test.region, test.rule) else {
            return Vec::new();
        };
        let mut questions = Vec::new();
        for position in self.scene.index().positions_in(surroundings(Bounds::new(corner, opposite)))
        {
            for path in self.pieces(position).all_as_paths() {
                questions.push(FormulaQuestion::new(corner, Form::Box { opposite }, path));
            }
        }
        questions
    }
}

/// The corners of `region` as they were dragged, if it selects as a `box` question does.
pub(crate) fn box_corners(region: &Region, rule: SelectRule) -> Option<[Point; 2]> {
    let is_asked = region.kind() == RegionKind::Box && rule == SelectRule::Touching;
    is_asked.then(|| [region.points()[0], region.points()[1]])
}

/// The area whose shapes are asked about for a box: the box, and as far again on every side.
pub(crate) fn surroundings(bounds: Bounds) -> Bounds {
    bounds.grown(bounds.longer_side())
}

/// What a report calls a `test` in the user's `file`, such as "board.ron, probe 3".
pub(crate) fn test_name(file: &str, test: TestId) -> String {
    format!("{file}, {test}")
}
