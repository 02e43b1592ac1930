//! A hit test as people write it, in plain floats, with any set of mistakes switched on.
//!
//! A pitfall is exact and has one mistake. A model has to be quick, and a real program may have several.

use super::features::is_level_or_vertical;
use super::ray::Ray;
use super::{Form, FormulaExchange, FormulaQuestion};
use crate::geometry::{Bounds, Point, Segment};
use crate::mistake::{Axis, End, KeptVertices, Mistake, Padding, Side, Straight};
use crate::verify::Reply;

/// The share of a reach within which it is chance whether P is taken to be in it.
const RIM_SHARE: f64 = 1e-6;

/// A guess at the program under test: its mistakes, and the conventions that change how those show.
#[derive(Clone, Debug, Default)]
pub(crate) struct Model {
    pub mistakes: Vec<Mistake>,
    pub ray: Ray,
    pub early_out: EarlyOut,
}

/// Which box, rightly grown by the reach, P must be in. It changes no right answer, but it cuts short a false hit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum EarlyOut {
    #[default]
    None,
    PathBox,
    EdgeBoxes,
}

/// What a program tests of a path.
#[derive(Default)]
struct TestedParts {
    edges: Vec<Segment>,
    dots: Vec<Point>,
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
    pub fn predicts(&self, exchange: &FormulaExchange) -> bool {
        let question = &exchange.question;
        exchange.has_reply(&self.reply(question))
            || self.is_on_its_rim(question) && !Self::default().is_on_its_rim(question)
    }

    /// Whether P is so nearly at its reach that rounding decides the answer.
    fn is_on_its_rim(&self, question: &FormulaQuestion) -> bool {
        let reach = self.reach(question.form);
        question.form.threshold().is_some()
            && (self.distance(question) - reach).abs() <= RIM_SHARE * reach
    }

    /// The reply that a program with these mistakes would give.
    pub fn reply(&self, question: &FormulaQuestion) -> Reply {
        match question.form {
            Form::Segment if self.has(Mistake::SquaredDistance) => {
                Reply::Distance(self.distance(question).powi(2))
            }
            Form::Segment => Reply::Distance(self.distance(question)),
            Form::Near { .. } | Form::Stroke { .. } => {
                Reply::Hit(self.distance(question) <= self.reach(question.form))
            }
            Form::Polygon => Reply::Hit(self.ray.is_inside(question, &self.mistakes)),
            Form::Box { opposite } => {
                Reply::Hit(self.touches(question, Bounds::new(question.p, opposite)))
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
    pub fn distance(&self, question: &FormulaQuestion) -> f64 {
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
        let to_edges = edges.into_iter().map(|edge| self.distance_to_edge(edge, p));
        to_edges.chain(dots.into_iter().map(|dot| p.distance_to(dot))).fold(f64::NAN, f64::min)
    }

    /// What is taken for the distance from `p` to `edge`. It may be negative, or NaN.
    fn distance_to_edge(&self, edge: Segment, p: Point) -> f64 {
        let leftness = (edge.v2 - edge.v1).perpendicular().dot(p - edge.v1);
        let mut sign = 1.0;
        for mistake in &self.mistakes {
            match *mistake {
                Mistake::AxisGap(axis) => return gap_along(axis, edge, p),
                Mistake::SumOfDistances => {
                    return p.distance_to(edge.v1) + p.distance_to(edge.v2) - edge.length();
                }
                Mistake::SignedDistance(Side::Left) if leftness < 0.0 => sign = -1.0,
                Mistake::SignedDistance(Side::Right) if leftness > 0.0 => sign = -1.0,
                _ => {}
            }
        }
        sign * p.distance_to(self.closest_point(edge, p))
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
    fn tested_parts(&self, question: &FormulaQuestion) -> TestedParts {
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
        for mistake in &self.mistakes {
            let Mistake::StraightEdgeMissed(which) = *mistake else { continue };
            let thickness =
                path.bounds().map_or(0.0, |bounds| bounds.size().x.min(bounds.size().y));
            edges.retain(|&edge| match which {
                Straight::Vertical => edge.v1.x != edge.v2.x,
                Straight::Level => edge.v1.y != edge.v2.y,
                Straight::Both => !is_level_or_vertical(edge),
                Straight::WholePath => thickness > 0.0,
                Straight::ThinPath => thickness >= 1.0,
            });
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
    fn touches(&self, question: &FormulaQuestion, bounds: Bounds) -> bool {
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
}

/// The gap from `p` to `edge` along an `axis`. It is NaN if the edge does not lie that way from `p`.
fn gap_along(axis: Axis, edge: Segment, p: Point) -> f64 {
    let (a, b) = (p - edge.v1, edge.v2 - edge.v1);
    let is_vertical = axis == Axis::Y || axis == Axis::Nearer && b.x.abs() >= b.y.abs();
    let t = if is_vertical { a.x / b.x } else { a.y / b.y };
    if (0.0..=1.0).contains(&t) { p.distance_to(edge.v1 + b * t) } else { f64::NAN }
}
