//! What is asked of a scene: a click, or a region.

use crate::geometry::{Bounds, Point};
use crate::mistake::QuestionKind;
use crate::scene::{Region, RegionKind, Scene, SelectRule, TestId};

/// A click or a region, whose answer is some of a scene's shapes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Query {
    Click { p: Point, radius: f64 },
    Region(Region, SelectRule),
}

impl Query {
    /// That of this `test` of `scene`.
    pub fn of_test(scene: &Scene, test: TestId) -> Self {
        match test {
            TestId::Probe(index) => {
                let probe = &scene.probes()[index];
                Self::Click { p: probe.at, radius: probe.radius }
            }
            TestId::Selection(index) => {
                let test = &scene.selection_tests()[index];
                Self::Region(test.region.clone(), test.rule)
            }
        }
    }

    /// The kind of question that asks it.
    pub fn kind(&self) -> QuestionKind {
        let Self::Region(region, _) = self else { return QuestionKind::Pick };
        match region.kind() {
            RegionKind::Box => QuestionKind::Marquee,
            RegionKind::Lasso => QuestionKind::Lasso,
            RegionKind::Sweep => QuestionKind::Sweep,
        }
    }

    /// P, or the points that the region was made from.
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Click { p, .. } => std::slice::from_ref(p),
            Self::Region(region, _) => region.points(),
        }
    }

    /// How far it reaches beyond its points and edges.
    pub fn reach(&self) -> f64 {
        match self {
            Self::Click { radius, .. } => *radius,
            Self::Region(region, _) => region.width() / 2.0,
        }
    }

    /// The box round all that it reaches.
    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.points().iter().copied())
            .map_or(Bounds::EMPTY, |bounds| bounds.grown(self.reach()))
    }

    /// The same query through other `points`, if they make one.
    pub(super) fn through(&self, points: Vec<Point>) -> Option<Self> {
        match self {
            Self::Click { radius, .. } => {
                Some(Self::Click { p: *points.first()?, radius: *radius })
            }
            Self::Region(region, rule) => {
                let fewest = match region.kind() {
                    RegionKind::Box => 2,
                    RegionKind::Lasso => 3,
                    RegionKind::Sweep => 1,
                };
                if points.len() < fewest {
                    return None;
                }
                Some(Self::Region(Region::new(region.kind(), points, region.width()).ok()?, *rule))
            }
        }
    }

    /// The numbers that come between the kind and the scene on a question's line.
    pub(super) fn numbers(&self) -> Vec<f64> {
        let coordinates: Vec<f64> = self.points().iter().flat_map(|p| [p.x, p.y]).collect();
        let (region, within) = match self {
            Self::Click { radius, .. } => return [coordinates, vec![*radius]].concat(),
            Self::Region(region, rule) => (region, u8::from(*rule == SelectRule::Within).into()),
        };
        let count = region.points().len() as f64;
        match region.kind() {
            RegionKind::Box => [coordinates, vec![within]].concat(),
            RegionKind::Lasso => [vec![within, count], coordinates].concat(),
            RegionKind::Sweep => [vec![region.width(), count], coordinates].concat(),
        }
    }
}
