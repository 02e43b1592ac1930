//! Which shapes a box, a lasso or a sweep takes, and why.
//!
//! Two shapes *meet* when a part of one comes within half of both widths of a part of the other.
//! With that, and the point-in-polygon test on a vertex, both rules follow.

mod reason;
mod trace;

use std::collections::BTreeSet;

pub(crate) use reason::{Approach, Reason};
pub(crate) use trace::{RegionTrace, ShapeWorking};

use crate::scene::{Region, Scene, SceneError, SelectRule, SelectionTest, ShapeId};

/// The shapes that touch `region`, bottom first. Every decision is exact.
///
/// A shape touches a region if its edges or ink meet the region's, or if one of its vertices is
/// inside. So a small box in the middle of a large filled shape leaves that shape alone.
///
/// ```
/// # use hitlab::{Region, Scene, Shape, touching};
/// let mut scene = Scene::default();
/// let line = scene.push(Shape::path("line", [(0.0, 0.0), (4.0, 0.0)])?)?;
/// assert_eq!(touching(&scene, &Region::rectangle((1.0, -1.0), (2.0, 1.0))?), [line]);
/// assert_eq!(touching(&scene, &Region::sweep([(0.0, 3.0), (4.0, 3.0)], 5.0)?), []);
/// # Ok::<(), hitlab::SceneError>(())
/// ```
pub fn touching(scene: &Scene, region: &Region) -> Vec<ShapeId> {
    ids_at(scene, select(scene, region, SelectRule::Touching))
}

/// The shapes that are wholly within `region`, ink and all, bottom first. Every decision is exact.
///
/// A shape that meets the region's outline is not within it, and nor is one with no vertices.
///
/// ```
/// # use hitlab::{Region, Scene, Shape, within};
/// let mut scene = Scene::default();
/// let line = scene.push(Shape::path("line", [(0.0, 0.0), (4.0, 0.0)])?)?;
/// let lasso = Region::lasso([(-2.0, -1.0), (6.0, -1.0), (2.0, 3.0)])?;
/// assert_eq!(within(&scene, &lasso)?, [line]);
/// assert_eq!(within(&scene, &Region::rectangle((1.0, -1.0), (2.0, 1.0))?)?, []);
/// # Ok::<(), hitlab::SceneError>(())
/// ```
///
/// # Errors
/// If the region is a sweep, which has no inside.
pub fn within(scene: &Scene, region: &Region) -> Result<Vec<ShapeId>, SceneError> {
    region.check_rule(SelectRule::Within)?;
    Ok(ids_at(scene, select(scene, region, SelectRule::Within)))
}

/// The positions of the shapes that `region` takes by `rule`, bottom first.
pub(crate) fn select(scene: &Scene, region: &Region, rule: SelectRule) -> Vec<usize> {
    match rule {
        SelectRule::Touching => scene.index().touching(&region.query()),
        SelectRule::Within => scene.index().within(&region.query()),
    }
}

/// The positions `taken`, with each of the `changes`: a position, and whether it is taken after all.
pub(crate) fn amended(taken: &[usize], changes: &[(usize, bool)]) -> Vec<usize> {
    let mut taken: BTreeSet<usize> = taken.iter().copied().collect();
    for &(position, is_taken) in changes {
        if is_taken {
            taken.insert(position);
        } else {
            taken.remove(&position);
        }
    }
    taken.into_iter().collect()
}

/// The ids of the shapes at these `positions`.
fn ids_at(scene: &Scene, positions: Vec<usize>) -> Vec<ShapeId> {
    positions.into_iter().map(|position| scene.ids()[position]).collect()
}

/// The names of the shapes at these `positions`.
pub(crate) fn names_at(scene: &Scene, positions: &[usize]) -> BTreeSet<String> {
    positions.iter().map(|&position| scene.shapes()[position].name().to_owned()).collect()
}

impl SelectionTest {
    /// The names of the shapes that this test's region takes in `scene`.
    pub fn run(&self, scene: &Scene) -> BTreeSet<String> {
        names_at(scene, &select(scene, &self.region, self.rule))
    }

    /// Whether its region takes just the shapes that it expects in `scene`.
    pub fn passes(&self, scene: &Scene) -> bool {
        self.run(scene) == self.expect
    }
}
