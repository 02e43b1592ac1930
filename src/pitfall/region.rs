//! Selecting by a region, as a program with a pitfall does it.

use super::Pitfall;
use crate::geometry::Segment;
use crate::index::Side;
use crate::scene::{Region, Scene, SelectRule, Shape};
use crate::select::select;

/// The positions of the shapes that `region` takes: with `pitfall` if there is one, or else rightly.
pub(crate) fn select_with(
    scene: &Scene,
    region: &Region,
    rule: SelectRule,
    pitfall: Option<Pitfall>,
) -> Vec<usize> {
    if pitfall.is_none_or(|pitfall| pitfall.record().rules.selects_by_edges) {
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
