//! One question of the protocol: its line, its right answer, and whether it is fair to ask.

use std::fmt;

use super::outline::Outline;
use crate::geometry::{Bounds, Point};
use crate::graph::Fill;
use crate::pick::Nearest;
use crate::scene::{Shape, check_point};
use crate::text::format_roundtrip;

/// What `hitlab verify` asks the program under test: the distance to a segment, nearness to a path,
/// or being inside a ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QuestionKind {
    /// How far is P from this segment?
    Segment,
    /// Is P within the radius of this open path?
    Near,
    /// Is P inside this ring?
    Polygon,
}

/// The arithmetic that a correct program may use and still get a question right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Precision {
    /// `f32`.
    Single,
    /// `f64`.
    Double,
    /// Exact arithmetic, with no rounding.
    Exact,
}

/// One line that is sent to the program under test: a point, and a segment, a path or a ring to
/// test it against.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub kind: QuestionKind,
    pub p: Point,
    /// The radius of a `near` question, and 0 for the other kinds.
    pub radius: f64,
    pub vertices: Outline,
    pub(super) precision: Precision,
}

/// A program's answer to one question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reply {
    /// The program does not answer this kind of question.
    Skip,
    Distance(f64),
    Hit(bool),
}

/// The size of coordinate from which no question is fair to a program that uses `f32`.
const MAX_FAIR_COORDINATE: f64 = 10_000.0;

impl QuestionKind {
    pub const ALL: [Self; 3] = [Self::Segment, Self::Near, Self::Polygon];

    /// The word that starts the question's line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Segment => "segment",
            Self::Near => "near",
            Self::Polygon => "polygon",
        }
    }

    /// What its shape is called in a saved scene.
    pub(super) fn shape_name(self) -> &'static str {
        if self == Self::Near { "path" } else { self.name() }
    }

    /// The fewest vertices that a question of this kind can have.
    pub(super) fn fewest_vertices(self) -> usize {
        if self == Self::Polygon { 3 } else { 2 }
    }
}

impl Question {
    /// The question's vertices as a path or a ring. It panics if they are outside a scene's limits,
    /// which a fair question's never are.
    pub(super) fn shape(&self) -> &Shape {
        self.vertices.shape(self.kind == QuestionKind::Polygon)
    }

    /// The edge of the question's shape that is nearest to P.
    pub(super) fn nearest(&self) -> Nearest {
        let shape = self.shape();
        let (part, _) = shape.index().nearest_part(self.p).expect("a question has vertices");
        Nearest::on(shape, part, self.p)
    }

    /// The engine's exact answer.
    pub fn correct_reply(&self) -> Reply {
        match self.kind {
            QuestionKind::Segment => Reply::Distance(self.nearest().projection().distance()),
            QuestionKind::Near => Reply::Hit(self.nearest().is_within(self.radius)),
            QuestionKind::Polygon => {
                Reply::Hit(self.shape().index().winding_at(self.p).is_inside(Fill::EvenOdd))
            }
        }
    }

    /// Whether two replies agree, as nearly as this question demands.
    pub(super) fn replies_agree(&self, a: Reply, b: Reply) -> bool {
        match (a, b) {
            (Reply::Distance(a), Reply::Distance(b)) => {
                (a - b).abs() <= self.tolerance() || !a.is_finite() && !b.is_finite()
            }
            _ => a == b,
        }
    }

    /// Whether two vertices in a row are equal.
    pub fn has_zero_length_edge(&self) -> bool {
        self.vertices.windows(2).any(|ends| ends[0] == ends[1])
    }

    /// The vertices, and then P.
    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        self.vertices.iter().copied().chain([self.p])
    }

    /// The largest absolute value of any coordinate, P's included.
    pub(super) fn largest_coordinate(&self) -> f64 {
        let Bounds { min, max } = self.bounds();
        [min.x, min.y, max.x, max.y].map(f64::abs).into_iter().fold(0.0, f64::max)
    }

    /// The box round the vertices and P. With P in it, even an edge of no length has a size.
    fn bounds(&self) -> Bounds {
        let at_p = Bounds::between(self.p, self.p);
        self.vertices.bounds().map_or(at_p, |bounds| bounds.union(at_p))
    }

    /// How far off a distance may be, which is also how far P must be from any change of answer.
    fn tolerance(&self) -> f64 {
        match self.precision {
            Precision::Single => self.bounds().longer_side() / 1000.0,
            // A distance is a rounded thing even when the decisions are exact.
            Precision::Double | Precision::Exact => self.largest_coordinate() * 1e-13,
        }
    }

    /// How far P would have to move for the answer to change.
    fn margin(&self) -> f64 {
        let distance = || self.nearest().projection().distance();
        match self.kind {
            QuestionKind::Segment => f64::INFINITY,
            QuestionKind::Near => (distance() - self.radius).abs(),
            QuestionKind::Polygon => distance(),
        }
    }

    /// Whether every correct program of this precision gives the same answer, whatever its
    /// conventions for the boundary and the fill rule.
    pub(super) fn is_fair(&self) -> bool {
        let is_valid = self.vertices.len() >= self.kind.fewest_vertices()
            && self.vertices.is_within_limits()
            && check_point(self.p).is_ok();
        // The protocol fixes neither the fill rule nor which side the boundary is on.
        let has_one_answer = || {
            let winding_count = self.shape().index().winding_at(self.p);
            winding_count.is_inside(Fill::EvenOdd) == winding_count.is_inside(Fill::NonZero)
                && !self.nearest().distance.is_zero()
        };
        let largest = self.largest_coordinate();
        let is_clear = || match self.precision {
            Precision::Single => {
                let is_above_rounding =
                    self.tolerance() >= 16.0 * largest * f64::from(f32::EPSILON);
                largest < MAX_FAIR_COORDINATE
                    && is_above_rounding
                    && self.margin() > self.tolerance()
            }
            Precision::Double => self.margin() > self.tolerance(),
            // Whether the very rim is in reach is a convention, like the boundary.
            Precision::Exact => self.kind == QuestionKind::Polygon || self.margin() > 0.0,
        };
        is_valid && (self.kind != QuestionKind::Polygon || has_one_answer()) && is_clear()
    }

    /// The same question with `change` applied to P and to every vertex.
    pub(super) fn map_points(&self, change: impl Fn(Point) -> Point) -> Self {
        Self {
            p: change(self.p),
            vertices: self.vertices.iter().copied().map(&change).collect(),
            ..*self
        }
    }

    /// A `near` question scaled so that its radius is `radius`. One with no radius is made 20 times
    /// larger, and other kinds stay as they are.
    pub(super) fn scaled_to_radius(self, radius: f64) -> Self {
        if self.kind != QuestionKind::Near {
            return self;
        }
        let scale = if self.radius > 0.0 && radius > 0.0 { radius / self.radius } else { 20.0 };
        Self { radius, ..self.map_points(|p| Point::new(p.x * scale, p.y * scale)) }
    }

    /// Parses a line that the program printed. `None` if it is no answer to this kind of question.
    pub(super) fn parse_reply(&self, line: &str) -> Option<Reply> {
        match (self.kind, line.trim().to_lowercase().as_str()) {
            (_, "skip") => Some(Reply::Skip),
            // C runtimes print such things as -nan(ind).
            (QuestionKind::Segment, word) if word.trim_start_matches('-').starts_with("nan(") => {
                Some(Reply::Distance(f64::NAN))
            }
            (QuestionKind::Segment, word) => word.parse().ok().map(Reply::Distance),
            (_, "1" | "true") => Some(Reply::Hit(true)),
            (_, "0" | "false") => Some(Reply::Hit(false)),
            _ => None,
        }
    }
}

/// The line that is sent.
impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {} {}",
            self.kind.name(),
            format_roundtrip(self.p.x),
            format_roundtrip(self.p.y)
        )?;
        if self.kind == QuestionKind::Near {
            write!(f, " {}", format_roundtrip(self.radius))?;
        }
        if self.kind != QuestionKind::Segment {
            write!(f, " {}", self.vertices.len())?;
        }
        f.write_str(self.vertices.text())
    }
}
