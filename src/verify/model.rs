//! A hit test as people write it, in plain floats, with any set of mistakes switched on.
//!
//! A pitfall is exact and has one mistake. A model has to be quick, and a real program may have several.

use super::question::{Exchange, Form, Question, Reply};
use crate::geometry::{Bounds, Point, Segment};
use crate::mistake::{End, KeptVertices, Mistake, Padding};

/// The share of a reach within which it is chance whether P is taken to be in it.
const RIM_SHARE: f64 = 1e-6;

/// A guess at the program under test: its mistakes, and the conventions that change how those show.
#[derive(Clone, Debug, Default)]
pub(super) struct Model {
    pub mistakes: Vec<Mistake>,
    pub ray: Ray,
    pub early_out: EarlyOut,
}

/// Which box, rightly grown by the reach, P must be in. It changes no right answer, but it cuts short a false hit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum EarlyOut {
    #[default]
    None,
    PathBox,
    EdgeBoxes,
}

/// The conventions of a point-in-polygon test. They change no right answer, but they do change the wrong ones.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ray {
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

/// What a program tests of a path.
#[derive(Default)]
struct TestedParts {
    edges: Vec<Segment>,
    dots: Vec<Point>,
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

    /// `p` in the frame in which the ray runs straight down.
    fn turned(self, p: Point) -> Point {
        let Point { x, y } = if self.is_horizontal { Point::new(p.y, p.x) } else { p };
        Point::new(x, if self.is_reversed { -y } else { y })
    }
}

impl Model {
    /// The same model with `mistake` too, in place of any other form of it.
    pub fn with(&self, mistake: Mistake) -> Self {
        let mut model = self.without(mistake);
        model.mistakes.push(mistake);
        model
    }

    /// The same model with `mistake` mended.
    pub fn without(&self, mistake: Mistake) -> Self {
        let mut model = self.clone();
        model.mistakes.retain(|own| !own.is_form_of(mistake));
        model
    }

    /// Whether it gives the reply that the program gave, or could with other rounding.
    pub fn predicts(&self, exchange: &Exchange) -> bool {
        let question = &exchange.question;
        exchange.has_reply(self.reply(question))
            || self.is_on_its_rim(question) && !Self::default().is_on_its_rim(question)
    }

    /// Whether P is so nearly at its reach that rounding decides the answer.
    fn is_on_its_rim(&self, question: &Question) -> bool {
        let reach = self.reach(question.form);
        question.form.threshold().is_some()
            && (self.distance(question) - reach).abs() <= RIM_SHARE * reach
    }

    /// The reply that a program with these mistakes would give.
    pub fn reply(&self, question: &Question) -> Reply {
        match question.form {
            Form::Segment if self.has(Mistake::SquaredDistance) => {
                Reply::Distance(self.distance(question).powi(2))
            }
            Form::Segment => Reply::Distance(self.distance(question)),
            Form::Near { .. } | Form::Stroke { .. } => {
                Reply::Hit(self.distance(question) <= self.reach(question.form))
            }
            Form::Polygon => Reply::Hit(self.is_inside(question)),
            Form::Box { opposite } => {
                Reply::Hit(self.touches(question, Bounds::between(question.p, opposite)))
            }
        }
    }

    /// The distance at which a click still hits.
    pub fn reach(&self, form: Form) -> f64 {
        let zoom = if let Form::Stroke { zoom, .. } = form { zoom } else { 1.0 };
        let (mut ink, mut threshold) = (form.width() / 2.0, form.threshold().unwrap_or_default());
        let (mut units_per_px, mut factor) = (zoom.recip(), 1.0);
        for mistake in &self.mistakes {
            match *mistake {
                Mistake::IgnoreWidth => ink = 0.0,
                Mistake::FullWidth => ink *= 2.0,
                Mistake::ZoomedWidth => ink /= zoom,
                Mistake::IgnoreTolerance => units_per_px = 0.0,
                Mistake::UnzoomedTolerance => units_per_px = 1.0,
                Mistake::ToleranceTimesZoom => units_per_px = zoom,
                Mistake::FixedRadius(fixed) => threshold = fixed,
                Mistake::FixedReach(fixed) => return fixed,
                Mistake::ScaledReach(scale) => factor = scale,
                _ => {}
            }
        }
        let reach = factor * (ink + threshold * units_per_px);
        match (self.has(Mistake::UnsquaredRadius), self.has(Mistake::SquaredRadius)) {
            (true, false) => reach.sqrt(),
            (false, true) => reach * reach,
            _ => reach,
        }
    }

    /// The distance from P to the path. It is NaN if nothing is measured.
    pub fn distance(&self, question: &Question) -> f64 {
        let (p, bounds) = (question.p, question.vertices.bounds().unwrap_or(Bounds::EMPTY));
        if self.box_padding(question.form).is_some_and(|padding| !bounds.grown(padding).contains(p))
        {
            return f64::NAN;
        }
        if self.has(Mistake::BoundingBox) {
            return p.distance_to(bounds.clamp(p));
        }
        let TestedParts { mut edges, dots } = self.tested_parts(question);
        if self.has(Mistake::UnpaddedEdgeBoxes) {
            edges.retain(|edge| edge.bounds().contains(p));
        } else if self.early_out == EarlyOut::EdgeBoxes {
            let reach = self.reach(question.form);
            edges.retain(|edge| edge.bounds().grown(reach).contains(p));
        }
        let closest = edges.into_iter().map(|edge| self.closest_point(edge, p)).chain(dots);
        closest.map(|closest| p.distance_to(closest)).fold(f64::NAN, f64::min)
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    /// How far the box that rules out a path is grown, if there is such a box.
    fn box_padding(&self, form: Form) -> Option<f64> {
        let too_little = self.mistakes.iter().find_map(|mistake| match mistake {
            Mistake::UnpaddedBox(Padding::Nothing) => Some(0.0),
            Mistake::UnpaddedBox(Padding::Ink) => Some(form.width() / 2.0),
            Mistake::UnpaddedBox(Padding::Tolerance) => {
                Some(self.with(Mistake::IgnoreWidth).reach(form))
            }
            _ => None,
        });
        too_little.or_else(|| (self.early_out == EarlyOut::PathBox).then(|| self.reach(form)))
    }

    /// The edges and the lone vertices of the question's path that get tested.
    fn tested_parts(&self, question: &Question) -> TestedParts {
        let path = &question.vertices;
        let misses_dots = self.has(Mistake::DotMissed) || self.has(Mistake::ZeroLengthAndDots);
        if question.is_dot() && misses_dots {
            return TestedParts::default();
        }
        if question.is_dot() || self.has(Mistake::VerticesOnly) {
            return TestedParts { edges: Vec::new(), dots: path.to_vec() };
        }
        let (mut edges, mut dots): (Vec<_>, _) = (path.edges().collect(), Vec::new());
        for mistake in &self.mistakes {
            if let Mistake::EndEdgeMissed(end, kept) = *mistake
                && !edges.is_empty()
            {
                let Segment { v1: inner, v2: outer } = match end {
                    End::First => edges.remove(0).reversed(),
                    End::Last => edges.remove(edges.len() - 1),
                };
                match kept {
                    KeptVertices::Neither => {}
                    KeptVertices::Inner => dots.push(inner),
                    KeptVertices::Both => dots.extend([inner, outer]),
                }
            }
        }
        if self.has(Mistake::FirstEdgeOnly) {
            edges.truncate(1);
        }
        if self.has(Mistake::PathClosed) {
            edges.push(Segment::new(path[path.len() - 1], path[0]));
        }
        TestedParts { edges, dots }
    }

    /// The point that is taken to be the closest to `p` on `edge`. It may be NaN.
    fn closest_point(&self, edge: Segment, p: Point) -> Point {
        let (a, b) = (p - edge.v1, edge.v2 - edge.v1);
        let mut t =
            a.dot(b) / if self.has(Mistake::UnsquaredLength) { b.length() } else { b.dot(b) };
        let keeps_nan = self.has(Mistake::ZeroLength) || self.has(Mistake::ZeroLengthAndDots);
        if t.is_nan() && !keeps_nan {
            return edge.v1;
        }
        let (mut least, mut greatest) = (0.0, 1.0);
        for mistake in &self.mistakes {
            match mistake {
                Mistake::EdgeBoxes => return edge.bounds().clamp(p),
                Mistake::NoClamp => (least, greatest) = (f64::MIN, f64::MAX),
                Mistake::OneSidedClamp(End::First) => least = f64::MIN,
                Mistake::OneSidedClamp(End::Last) => greatest = f64::MAX,
                Mistake::NoCaps if !(0.0..=1.0).contains(&t) => t = f64::NAN,
                Mistake::ReversedClamp if t >= 0.0 => {
                    t = t.max(1.0);
                    greatest = f64::MAX;
                }
                _ => {}
            }
        }
        edge.v1 + b * t.clamp(least, greatest)
    }

    /// Whether the question's path is taken to touch `bounds`.
    fn touches(&self, question: &Question, bounds: Bounds) -> bool {
        if self.has(Mistake::UnsortedCorners) && question.has_unsorted_corners() {
            return false;
        }
        if self.has(Mistake::BoundingBox) {
            return question.vertices.bounds().is_some_and(|around| around.overlaps(bounds));
        }
        if self.has(Mistake::WithinOnly) {
            return question.vertices.iter().all(|&vertex| bounds.contains(vertex));
        }
        let TestedParts { edges, dots } = self.tested_parts(question);
        let sees_inside = !self.has(Mistake::SidesOnly);
        let is_taken = |edge: &Segment| {
            if bounds.contains(edge.v1) && bounds.contains(edge.v2) {
                sees_inside
            } else if self.has(Mistake::EdgeBoxes) {
                edge.bounds().overlaps(bounds)
            } else {
                edge.touches_box(bounds)
            }
        };
        edges.iter().any(is_taken) || sees_inside && dots.iter().any(|&dot| bounds.contains(dot))
    }

    /// Whether P is taken to be inside the question's ring.
    fn is_inside(&self, question: &Question) -> bool {
        let (ring, p) = (&question.vertices, self.ray.turned(question.p));
        if self.has(Mistake::BoundingBox) {
            return ring.bounds().is_some_and(|around| around.contains(question.p));
        }
        let closing = Segment::new(ring[ring.len() - 1], ring[0]);
        let closing = if self.has(Mistake::ClosingEdgeMissed) { None } else { Some(closing) };
        let (mut below, mut above, mut winding) = (0, 0, 0);
        for Segment { v1, v2 } in ring.edges().chain(closing) {
            let edge = Segment::new(self.ray.turned(v1), self.ray.turned(v2));
            match self.crossing_height(edge, p.x) {
                Some(y) if y < p.y => {
                    below += 1;
                    winding += if edge.runs_rightward() { 1 } else { -1 };
                }
                Some(_) => above += 1,
                None => {}
            }
        }
        match self.ray.rule {
            InsideRule::Pairs => below % 2 == 1 && above > 0,
            InsideRule::Parity => below % 2 == 1,
            InsideRule::Winding => winding != 0,
        }
    }

    /// The height at which `edge` is taken to cross the scanline at `x`, if it is taken to.
    fn crossing_height(&self, edge: Segment, x: f64) -> Option<f64> {
        let Segment { v1, v2 } = edge.rightward();
        let is_spanned = if self.has(Mistake::ClosedInterval) {
            v1.x <= x && x <= v2.x && v1.x < v2.x
        } else if self.ray.counts_greater_end {
            v1.x < x && x <= v2.x
        } else {
            v1.x <= x && x < v2.x
        };
        let greater_end = if edge.runs_rightward() { End::Last } else { End::First };
        if !is_spanned || self.has(Mistake::NoSwap(greater_end)) {
            return None;
        }
        let m = (v2.y - v1.y) / (v2.x - v1.x);
        let m = if self.has(Mistake::IntegerGradient) { m.trunc() } else { m };
        Some(m * (x - v1.x) + v1.y)
    }
}
