//! The questions about a rectangle or an ellipse, which an editor keeps as a size and a turn, and not as vertices.

use std::f64::consts::TAU;
use std::fmt;
use std::sync::Arc;

use fastrand::Rng;

use super::chance::{Chance, rounded, unit_for};
use super::example_scene::example_scene;
use super::question::{Complexity, point_in_words, those_that_hold, write_numbers};
use super::{Askable, Query, Question, QuestionKind, Reply, VerifyOptions};
use crate::geometry::{Point, Segment, Vector};
use crate::graph::Fill;
use crate::scene::{Scene, SceneError, Shape};
use crate::text::format_roundtrip;

const QUESTIONS_PER_KIND: usize = 400;
/// How many edges stand for an ellipse. They stray from it by under a fifth of the least margin of a fair question.
const ELLIPSE_EDGES: u8 = 120;
/// The share of the radius by which an ellipse's outline may be out, since good editors draw one as a polygon.
const ELLIPSE_SLACK: f64 = 0.3;
/// Unit vectors that have short decimals, with the plainest first.
const DIRECTIONS: [(f64, f64); 8] = [
    (1.0, 0.0),
    (0.8, 0.6),
    (0.0, 1.0),
    (0.6, -0.8),
    (-0.6, 0.8),
    (0.96, 0.28),
    (-0.28, -0.96),
    (0.8, -0.6),
];

/// A click, and a rectangle or the ellipse that fits it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PrimitiveQuestion {
    kind: QuestionKind,
    p: Point,
    radius: f64,
    is_filled: bool,
    centre: Point,
    size: Vector,
    /// The unit vector along which the width lies.
    along: Vector,
}

/// The random questions of this `kind`, for the seed in `options`. Some may be unfair.
pub(super) fn questions(
    kind: QuestionKind,
    options: &VerifyOptions,
) -> impl Iterator<Item = Question> {
    let mut random = Rng::with_seed(options.seed ^ kind as u64);
    (0..QUESTIONS_PER_KIND).map(move |_| {
        Question::Primitive(PrimitiveQuestion::random(kind, options.radius, &mut random))
    })
}

impl PrimitiveQuestion {
    /// A question with P inside, or else about `radius` from the outline.
    fn random(kind: QuestionKind, radius: f64, random: &mut Rng) -> Self {
        let unit = unit_for(radius);
        let (long, short) =
            (random.one_of(&[200.0, 240.0, 300.0]), random.one_of(&[40.0, 60.0, 100.0, 200.0]));
        let (width, height) = random.one_of(&[(long, short), (long, short), (short, long)]);
        let (x, y) = if random.u8(..3) == 0 { DIRECTIONS[0] } else { random.one_of(&DIRECTIONS) };
        let centre = Point::new(
            f64::from(random.i32(-30..=50)) * 10.0 * unit,
            f64::from(random.i32(-30..=50)) * 10.0 * unit,
        );
        let size = Vector::new(width, height) * unit;
        let question = Self {
            kind,
            p: centre,
            radius,
            is_filled: random.bool(),
            centre,
            size,
            along: Vector::new(x, y),
        };

        let edge = random.edge_of(&question.outline());
        let p = if random.u8(..4) == 0 {
            centre.lerp(edge.at(random.f64()), 1.5 * random.f64())
        } else {
            let distance = (if radius > 0.0 { radius } else { 5.0 })
                * random.one_of(&[0.3, 0.6, 0.6, 1.4, 1.7, 3.0]);
            random.point_beside(edge, distance)
        };
        Self { p: rounded(p, unit / 4.0), ..question }
    }

    /// Where P is in the shape's own frame, in which the outline reaches 1 along each axis.
    fn place_of_p(&self) -> Vector {
        let offset = self.p - self.centre;
        Vector::new(
            2.0 * offset.dot(self.along) / self.size.x,
            2.0 * offset.dot(self.along.perpendicular()) / self.size.y,
        )
    }

    /// The point that is at this `place` in that frame.
    fn point_at(&self, place: Vector) -> Point {
        self.centre
            + self.along * (place.x * self.size.x / 2.0)
            + self.along.perpendicular() * (place.y * self.size.y / 2.0)
    }

    /// The vertices of the outline, with the first again at the end.
    fn outline(&self) -> Vec<Point> {
        let places: Vec<(f64, f64)> = if self.kind == QuestionKind::Rectangle {
            vec![(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)]
        } else {
            (0..=ELLIPSE_EDGES)
                .map(|step| (TAU * f64::from(step) / f64::from(ELLIPSE_EDGES)).sin_cos())
                .collect()
        };
        places.into_iter().map(|(x, y)| self.point_at(Vector::new(x, y))).collect()
    }

    /// The distance from P to the outline.
    fn distance(&self) -> f64 {
        let outline = self.outline();
        let edges = outline.windows(2).map(|ends| Segment::new(ends[0], ends[1]));
        edges.map(|edge| edge.rough_distance_to(self.p)).fold(f64::INFINITY, f64::min)
    }

    fn is_inside(&self) -> bool {
        let place = self.place_of_p();
        if self.kind == QuestionKind::Rectangle {
            place.x.abs().max(place.y.abs()) < 1.0
        } else {
            place.length() < 1.0
        }
    }

    /// Whether its sides are not along the axes.
    fn is_turned(&self) -> bool {
        self.along.x != 0.0 && self.along.y != 0.0
    }

    /// The question about the `changed` shape, with P at the same place in its frame.
    fn carrying_p(&self, changed: Self) -> Self {
        Self {
            p: rounded(changed.point_at(self.place_of_p()), unit_for(self.radius) / 4.0),
            ..changed
        }
    }

    /// The numbers on its line.
    fn numbers(&self) -> [f64; 10] {
        let Self { p, radius, is_filled, centre, size, along, .. } = *self;
        [
            p.x,
            p.y,
            radius,
            u8::from(is_filled).into(),
            centre.x,
            centre.y,
            size.x,
            size.y,
            along.x,
            along.y,
        ]
    }
}

impl Askable for PrimitiveQuestion {
    fn kind(&self) -> QuestionKind {
        self.kind
    }

    fn threshold(&self) -> Option<f64> {
        Some(self.radius)
    }

    fn origin(&self) -> Option<&Arc<str>> {
        None
    }

    fn parse_answer(&self, line: &str) -> Result<Reply, String> {
        Reply::parse_yes_or_no(line)
    }

    fn correct_reply(&self) -> Reply {
        Reply::Hit(self.is_filled && self.is_inside() || self.distance() <= self.radius)
    }

    fn accepts(&self, reply: &Reply) -> bool {
        *reply == self.correct_reply()
    }

    fn is_fair(&self) -> bool {
        let mut margin = self.size.x.max(self.size.y) / 1000.0;
        if self.kind == QuestionKind::Ellipse {
            margin = margin.max(ELLIPSE_SLACK * self.radius.max(5.0 * unit_for(self.radius)));
        }
        let distance =
            if self.is_filled && self.is_inside() { -self.distance() } else { self.distance() };
        (distance - self.radius).abs() > margin
    }

    fn skill(&self) -> &'static str {
        match (self.is_turned(), self.is_filled) {
            (true, _) => "turned",
            (false, true) => "filled",
            (false, false) => "hollow",
        }
    }

    fn features(&self) -> Vec<&'static str> {
        let place = self.place_of_p();
        those_that_hold([
            (self.is_turned(), "on shapes that are turned off the axes"),
            (self.along != Vector::new(1.0, 0.0), "where U is not (1, 0)"),
            (self.is_filled, "on filled shapes"),
            (!self.is_filled, "on hollow shapes"),
            (self.is_inside(), "where P is inside the outline"),
            (!self.is_inside(), "where P is outside the outline"),
            (place.x.abs() > 1.0 && place.y.abs() > 1.0, "where P is beyond a corner"),
            (self.size.x != self.size.y, "where the width and the height differ"),
            (
                self.size.x.max(self.size.y) >= 2.0 * self.size.x.min(self.size.y),
                "on shapes at least twice as long as they are wide",
            ),
        ])
    }

    fn in_words(&self) -> String {
        let [radius, width, height] = [self.radius, self.size.x, self.size.y].map(format_roundtrip);
        let [p, centre, along] =
            [self.p, self.centre, Point::default() + self.along].map(point_in_words);
        let (fill, noun) = (if self.is_filled { "filled" } else { "hollow" }, self.kind.name());
        format!(
            "Does {p} hit, within {radius}, the {fill} {width} by {height} {noun} at {centre} whose width lies along {along}?"
        )
    }

    fn troubles(&self) -> Vec<bool> {
        Vec::new()
    }

    fn complexity(&self) -> Complexity {
        Complexity::of(
            0,
            [self.p, self.centre, Point::default() + self.size].into_iter(),
            &self.numbers(),
        )
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Question> + '_> {
        let unit = unit_for(self.radius);
        let mut changed = vec![Self { centre: Point::default(), ..*self }];
        changed.extend(
            DIRECTIONS[..2].iter().map(|&(x, y)| Self { along: Vector::new(x, y), ..*self }),
        );
        changed.extend(
            [(200.0, 40.0), (200.0, 100.0)]
                .map(|(x, y)| Self { size: Vector::new(x, y) * unit, ..*self }),
        );
        let mut questions: Vec<Self> =
            changed.into_iter().map(|changed| self.carrying_p(changed)).collect();
        for step in [10.0 * unit, unit] {
            questions.extend(
                questions
                    .clone()
                    .into_iter()
                    .chain([*self])
                    .map(|question| Self { p: rounded(question.p, step), ..question }),
            );
        }
        Box::new(questions.into_iter().map(Question::Primitive))
    }

    fn to_scene(&self, reply: &Reply, note: String) -> Result<Scene, SceneError> {
        let vertices = self
            .outline()
            .into_iter()
            .skip(1)
            .map(|vertex| rounded(vertex, unit_for(self.radius) / 64.0));
        let shape = Shape::ring(self.kind.name(), vertices)?.with_fill(if self.is_filled {
            Fill::EvenOdd
        } else {
            Fill::Hollow
        });
        example_scene(
            vec![shape],
            &Query::Click { p: self.p, radius: self.radius },
            reply.beside(&self.correct_reply()),
            note,
        )
    }
}

impl fmt::Display for PrimitiveQuestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.name())?;
        write_numbers(f, self.numbers())
    }
}
