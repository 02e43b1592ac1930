//! Selecting by a region, as a program with a pitfall does it.

use std::collections::BTreeSet;

use super::Pitfall;
use crate::geometry::Segment;
use crate::index::Side;
use crate::scene::{Region, Scene, SelectRule, SelectionTest, Shape};
use crate::select::{names_at, select};

impl Pitfall {
    /// Whether its mistake is in selecting. The others are about clicks, and leave regions to the engine.
    pub fn affects_regions(self) -> bool {
        !self.record().rules.selects_by_edges
    }
}

/// The names of the shapes that `test` finds: with `pitfall` if there is one, or else with the engine.
pub(crate) fn run_selection_test(
    scene: &Scene,
    test: &SelectionTest,
    pitfall: Option<Pitfall>,
) -> BTreeSet<String> {
    names_at(scene, &select_with(scene, &test.region, test.rule, pitfall))
}

/// The positions of the shapes that `region` takes: with `pitfall` if there is one, or else rightly.
pub(crate) fn select_with(
    scene: &Scene,
    region: &Region,
    rule: SelectRule,
    pitfall: Option<Pitfall>,
) -> Vec<usize> {
    if !pitfall.is_some_and(Pitfall::affects_regions) {
        return select(scene, region, rule);
    }
    let is_taken = |shape: &Shape| match (count_vertices_taken(shape, region, rule), rule) {
        (0, _) => false,
        (_, SelectRule::Touching) => true,
        (count, SelectRule::Within) => count == shape.vertices().len(),
    };
    (0..scene.shapes().len()).filter(|&position| is_taken(&scene.shapes()[position])).collect()
}

/// How many vertices of `shape` a region would take by `rule`, if each were a dot by itself.
pub(crate) fn count_vertices_taken(shape: &Shape, region: &Region, rule: SelectRule) -> usize {
    let query = region.query();
    let taken = shape.vertices().iter().filter(|&&vertex| {
        let is_inside = query.side_of(vertex) == Side::Inside;
        let meets = query.meets(Segment::new(vertex, vertex), shape.width());
        match rule {
            SelectRule::Touching => is_inside || meets,
            SelectRule::Within => is_inside && !meets,
        }
    });
    taken.count()
}
