//! Seeded random scenes, with clicks and regions that are aimed at their shapes.

use std::f64::consts::TAU;

use fastrand::Rng;

use super::sent_shape::{SentPath, SentShape};
use super::{Query, SceneQuestion, SentScene};
use crate::geometry::{Bounds, Point, Segment, Vector};
use crate::graph::Fill;
use crate::scene::{Region, RegionKind, SelectRule};
use crate::verify::chance::{Chance, rounded, unit_for};
use crate::verify::{Question, QuestionKind, VerifyOptions};

const SCENES_FOR_CLICKS: usize = 150;
const CLICKS_PER_SCENE: usize = 8;
const SCENES_FOR_REGIONS: usize = 70;
const REGIONS_PER_SCENE: usize = 5;
/// How many shapes a scene may have. Those over ten catch indexes that are sorted as text.
const SHAPE_COUNTS: [usize; 10] = [1, 1, 1, 1, 2, 3, 4, 6, 12, 15];

/// The random questions of this `kind`, for the seed in `options`. Some may be unfair.
pub(crate) fn questions(kind: QuestionKind, options: &VerifyOptions) -> Vec<Question> {
    let mut generator = Generator {
        random: Rng::with_seed(options.seed ^ kind as u64),
        unit: unit_for(options.radius),
    };
    let (scenes, queries) = if kind == QuestionKind::Pick {
        (SCENES_FOR_CLICKS, CLICKS_PER_SCENE)
    } else {
        (SCENES_FOR_REGIONS, REGIONS_PER_SCENE)
    };
    let mut questions = Vec::new();
    for _ in 0..scenes {
        let sent = generator.scene();
        for _ in 0..queries {
            let target = &sent.shapes()[generator.random.usize(..sent.shapes().len())];
            let query = match kind {
                QuestionKind::Marquee => generator.dragged_region(RegionKind::Box, target),
                QuestionKind::Lasso => generator.dragged_region(RegionKind::Lasso, target),
                QuestionKind::Sweep => generator.sweep(target),
                _ => Query::Click {
                    p: generator.point_at(target, options.radius),
                    radius: options.radius,
                },
            };
            questions.push(SceneQuestion::new(sent.clone(), query));
        }
    }
    questions.into_iter().filter(SceneQuestion::has_plain_region).map(Question::Scene).collect()
}

/// A seeded source of random scenes and queries.
struct Generator {
    random: Rng,
    /// The scale of all that it makes.
    unit: f64,
}

impl Generator {
    /// A scene whose shapes are close enough together to overlap.
    fn scene(&mut self) -> SentScene {
        let count = self.random.one_of(&SHAPE_COUNTS);
        let origin = Point::new(
            self.random.one_of(&[0.0, -150.0, 400.0]),
            self.random.one_of(&[0.0, -150.0, 300.0]),
        );
        let mut shapes = Vec::new();
        while shapes.len() < count {
            let centre = origin
                + Vector::new(self.random.f64(), self.random.f64()) * (60.0 + 15.0 * count as f64);
            let shape = self
                .shape(centre)
                .map_points(|p| rounded(Point::new(p.x * self.unit, p.y * self.unit), self.unit));
            if shape.is_plain() {
                shapes.push(shape);
            }
        }
        SentScene::with_shapes(shapes).expect("the shapes are small")
    }

    /// A dot, an open path, or a ring that may have holes, round `centre` and not yet scaled.
    fn shape(&mut self, centre: Point) -> SentShape {
        let width = self.random.one_of(&[0.0, 0.0, 0.0, 2.0, 8.0, 20.0]) * self.unit;
        let mut rings = match self.random.u8(..10) {
            0 => return SentShape::path([centre].into_iter().collect(), width),
            1 | 2 => {
                let mut path = self.star(centre, 5, 20.0, 100.0);
                self.random.shuffle(&mut path);
                return SentShape::path(
                    path.into_iter().take(self.random.usize(2..=4)).collect(),
                    width,
                );
            }
            3 => {
                let half = Vector::new(
                    self.random.one_of(&[30.0, 50.0, 80.0]),
                    self.random.one_of(&[30.0, 50.0]),
                );
                vec![Bounds::new(centre - half, centre + half).corners().into()]
            }
            4..=6 => {
                let count = self.random.usize(3..=7);
                vec![self.star(centre, count, 30.0, 100.0)]
            }
            7 | 8 => vec![self.star(centre, 5, 85.0, 110.0), self.star(centre, 4, 25.0, 45.0)],
            _ => {
                let [left, right] = [-30.0, 30.0].map(|x| centre + Vector::new(x, 0.0));
                vec![
                    self.star(centre, 6, 90.0, 110.0),
                    self.star(left, 3, 18.0, 28.0),
                    self.star(right, 4, 18.0, 28.0),
                ]
            }
        };
        let (outer, holes) = rings.split_at_mut(1);
        for ring in if self.random.bool() { outer } else { holes } {
            ring.reverse();
        }
        let paths = rings
            .into_iter()
            .map(|ring| SentPath { is_closed: true, vertices: ring.into_iter().collect() });
        SentShape { fill: self.random.one_of(&Fill::ALL), width, paths: paths.collect() }
    }

    /// An anticlockwise ring of `count` vertices, each between `least` and `most` from `centre`.
    fn star(&mut self, centre: Point, count: usize, least: f64, most: f64) -> Vec<Point> {
        let start = self.random.f64();
        let vertex = |index: usize| {
            let (sin, cos) =
                (TAU * (start + (index as f64 + 0.4 * self.random.f64()) / count as f64)).sin_cos();
            centre + Vector::new(cos, sin) * (least + (most - least) * self.random.f64())
        };
        (0..count).map(vertex).collect()
    }

    /// A point anywhere over `target`, or else near the rim of its reach with this `radius`.
    fn point_at(&mut self, target: &SentShape, radius: f64) -> Point {
        let path = &target.paths[self.random.usize(..target.paths.len())];
        let p = if self.random.u8(..3) == 0 {
            let bounds =
                path.vertices.bounds().expect("a path has vertices").grown(15.0 * self.unit);
            bounds.min
                + Vector::new(
                    bounds.size().x * self.random.f64(),
                    bounds.size().y * self.random.f64(),
                )
        } else {
            let edges: Vec<Segment> = Segment::sides_of(&path.vertices).collect();
            let reach = (target.width / 2.0 + radius).max(2.0 * self.unit);
            let (edge, share) =
                (self.random.one_of(&edges), self.random.one_of(&[0.3, 0.6, 0.8, 1.25, 2.0]));
            self.random.point_beside(edge, reach * share)
        };
        rounded(p, self.unit / 2.0)
    }

    /// A box or a lasso that is round `target`, or else at some part of it.
    fn dragged_region(&mut self, kind: RegionKind, target: &SentShape) -> Query {
        let rule =
            self.random.one_of(&[SelectRule::Touching, SelectRule::Touching, SelectRule::Within]);
        let (centre, half) = if rule == SelectRule::Within || self.random.u8(..5) == 0 {
            let bounds = Bounds::around(target.vertices()).expect("a shape has vertices");
            let bounds = bounds.grown(self.random.one_of(&[3.0, 6.0, 15.0, 40.0]) * self.unit);
            (bounds.centre(), bounds.size() * self.random.one_of(&[0.4, 0.5, 0.5, 0.5]))
        } else {
            let half = Vector::new(
                self.random.one_of(&[5.0, 12.0, 40.0]),
                self.random.one_of(&[5.0, 12.0, 40.0]),
            ) * self.unit;
            (self.point_at(target, half.x), half)
        };
        let points = if kind == RegionKind::Box {
            let half = Vector::new(
                self.random.one_of(&[half.x, -half.x]),
                self.random.one_of(&[half.y, -half.y]),
            );
            vec![centre - half, centre + half]
        } else {
            let count = self.random.usize(3..=9);
            let mut lasso = self.star(centre, count, 0.6 * half.length(), 1.8 * half.length());
            if self.random.bool() {
                lasso.reverse();
            }
            lasso
        };
        Query::Region(self.region(kind, points, 0.0), rule)
    }

    /// An eraser that rests at `target`, or moves past it in steps that may jump right over an edge.
    fn sweep(&mut self, target: &SentShape) -> Query {
        let width = self.random.one_of(&[0.0, 4.0, 10.0, 24.0]) * self.unit;
        let aim = self.point_at(target, width / 2.0);
        let (count, stride) = (
            self.random.one_of(&[1, 2, 2, 3, 4]),
            self.random.one_of(&[8.0, 25.0, 60.0]) * self.unit,
        );
        let points =
            if count == 1 { vec![aim] } else { self.star(aim, count, stride / 2.0, stride) };
        Query::Region(self.region(RegionKind::Sweep, points, width), SelectRule::Touching)
    }

    /// The region through `points`, once they are rounded.
    fn region(&self, kind: RegionKind, points: Vec<Point>, width: f64) -> Region {
        let points = points.into_iter().map(|p| rounded(p, self.unit)).collect();
        Region::new(kind, points, width).expect("the region is small")
    }
}
