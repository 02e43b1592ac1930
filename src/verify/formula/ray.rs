//! Point in polygon as people write it, in plain floats, with any set of mistakes switched on.

use super::FormulaQuestion;
use crate::geometry::{Point, Segment};
use crate::mistake::{End, Mistake, RayEnd, Side};

/// The conventions of a point-in-polygon test. They change no right answer, but they do change the wrong ones.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ray {
    /// It runs along x, where hitlab's runs along y.
    pub is_horizontal: bool,
    /// It runs to larger coordinates.
    is_reversed: bool,
    /// Of an edge's two ends, it is the greater that counts as crossed.
    counts_greater_end: bool,
    rule: InsideRule,
}

/// How the crossings of a ray decide whether P is inside.
#[derive(Clone, Copy, Debug, Default)]
enum InsideRule {
    #[default]
    Pairs,
    Parity,
    Winding,
}

impl Ray {
    /// Every choice of conventions, with hitlab's own first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).flat_map(|bits| {
            let [counts_greater_end, is_reversed, is_horizontal] =
                [1, 2, 4].map(|bit| bits & bit != 0);
            [InsideRule::Pairs, InsideRule::Parity, InsideRule::Winding].map(|rule| Self {
                is_horizontal,
                is_reversed,
                counts_greater_end,
                rule,
            })
        })
    }

    /// Whether a program with these `mistakes` takes P to be inside the question's ring.
    pub fn is_inside(self, question: &FormulaQuestion, mistakes: &[Mistake]) -> bool {
        let (ring, p) = (&question.vertices, self.turned(question.p));
        let mut edges: Vec<Segment> = Segment::sides_of(ring).collect();
        let mut ray_end = f64::NEG_INFINITY;
        for mistake in mistakes {
            match *mistake {
                Mistake::OneDirection(inside)
                    if ring.is_anticlockwise() != (inside == Side::Left) =>
                {
                    return false;
                }
                Mistake::ClosingEdgeMissed => edges.truncate(ring.len() - 1),
                Mistake::StalePrevious(end) => {
                    let stale = if end == End::First { ring[0] } else { ring[ring.len() - 1] };
                    edges = ring.iter().map(|&vertex| Segment::new(stale, vertex)).collect();
                }
                Mistake::ShortRay(RayEnd::At(end)) => ray_end = self.turned(Point::new(end, end)).y,
                Mistake::ShortRay(RayEnd::After(length)) => ray_end = p.y - length,
                _ => {}
            }
        }
        if mistakes.contains(&Mistake::BoundingBox) {
            return !question.is_outside_the_box();
        }
        if mistakes.contains(&Mistake::ConvexOnly) {
            let sides = || {
                edges
                    .iter()
                    .map(|edge| (edge.v2 - edge.v1).perpendicular().dot(question.p - edge.v1))
            };
            return sides().all(|side| side >= 0.0) || sides().all(|side| side <= 0.0);
        }
        let (mut on_ray, mut off_ray, mut winding) = (0, 0, 0);
        for Segment { v1, v2 } in edges {
            let edge = Segment::new(self.turned(v1), self.turned(v2));
            match self.crossing_height(edge, p.x, mistakes) {
                Some(y) if (y < p.y) != (y < ray_end) => {
                    on_ray += 1;
                    winding += if edge.runs_rightward() { 1 } else { -1 };
                }
                Some(_) => off_ray += 1,
                None => {}
            }
        }
        match self.rule {
            InsideRule::Pairs => on_ray % 2 == 1 && off_ray > 0,
            InsideRule::Parity => on_ray % 2 == 1,
            InsideRule::Winding => winding != 0,
        }
    }

    /// `p` in the frame in which the ray runs straight down.
    fn turned(self, p: Point) -> Point {
        let Point { x, y } = if self.is_horizontal { Point::new(p.y, p.x) } else { p };
        Point::new(x, if self.is_reversed { -y } else { y })
    }

    /// The height at which `edge` is taken to cross the scanline at `x`, if it is taken to.
    fn crossing_height(self, edge: Segment, x: f64, mistakes: &[Mistake]) -> Option<f64> {
        let Segment { v1, v2 } = edge.rightward();
        if x < v1.x || x > v2.x || v1.x == v2.x {
            return None;
        }
        let uncounted_end = if self.counts_greater_end { v1.x } else { v2.x };
        let greater_end = if edge.runs_rightward() { End::Last } else { End::First };
        if x == uncounted_end && !mistakes.contains(&Mistake::ClosedInterval)
            || mistakes.contains(&Mistake::NoSwap(greater_end))
        {
            return None;
        }
        let m = (v2.y - v1.y) / (v2.x - v1.x);
        let m = if mistakes.contains(&Mistake::IntegerGradient) { m.trunc() } else { m };
        Some(m * (x - v1.x) + v1.y)
    }
}
