//! A question about one path or ring: its line, and its right answer.

use std::fmt;
use std::sync::Arc;

use super::example_scene::example_scene;
use super::{Precision, features, simpler};
use crate::geometry::{Bounds, Point, Reach};
use crate::graph::Fill;
use crate::pick::Nearest;
use crate::scene::{Scene, SceneError, Shape};
use crate::text::format_roundtrip;
use crate::verify::question::{Complexity, point_in_words, points_in_words, write_numbers};
use crate::verify::vertex_list::VertexList;
use crate::verify::{Askable, Exchange, Question, QuestionKind, Reply};

/// A click or a box, and the vertices to test it against.
#[derive(Clone, Debug)]
pub(crate) struct FormulaQuestion {
    /// P, or the corner at which the drag of a box starts.
    pub p: Point,
    pub form: Form,
    pub vertices: VertexList,
    pub precision: Precision,
    /// The user's file and test that it comes from, such as "board.ron, probe 3".
    pub origin: Option<Arc<str>>,
}

/// A kind of question, with the numbers that only that kind has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    Segment,
    Near {
        radius: f64,
    },
    Polygon,
    /// `zoom` is in pixels a unit.
    Stroke {
        width: f64,
        tolerance_px: f64,
        zoom: f64,
    },
    Box {
        opposite: Point,
    },
}

/// A question about a formula, with the program's reply.
pub(crate) type FormulaExchange = Exchange<FormulaQuestion>;

impl Form {
    /// A click on ink of this `width`, at the zoom at which `tolerance_px` comes to `radius` units.
    ///
    /// Where no zoom does that, the zoom is 1.
    pub fn stroke(width: f64, radius: f64, tolerance_px: f64) -> Self {
        let zoom = tolerance_px / radius;
        if (1e-15..=1e15).contains(&zoom) {
            Self::Stroke { width, tolerance_px, zoom }
        } else {
            Self::Stroke { width, tolerance_px: radius, zoom: 1.0 }
        }
    }

    pub fn kind(self) -> QuestionKind {
        match self {
            Self::Segment => QuestionKind::Segment,
            Self::Near { .. } => QuestionKind::Near,
            Self::Polygon => QuestionKind::Polygon,
            Self::Stroke { .. } => QuestionKind::Stroke,
            Self::Box { .. } => QuestionKind::Box,
        }
    }

    /// The fewest vertices that a question of this form can have.
    pub fn fewest_vertices(self) -> usize {
        match self {
            Self::Stroke { .. } | Self::Box { .. } => 1,
            Self::Segment | Self::Near { .. } => 2,
            Self::Polygon => 3,
        }
    }

    /// The width of the path's ink, which only a stroke has.
    pub fn width(self) -> f64 {
        if let Self::Stroke { width, .. } = self { width } else { 0.0 }
    }

    /// The click's radius in scene units. It is 0 for the kinds that have none.
    pub fn radius(self) -> f64 {
        match self {
            Self::Near { radius } => radius,
            Self::Stroke { tolerance_px, zoom, .. } => tolerance_px / zoom,
            Self::Segment | Self::Polygon | Self::Box { .. } => 0.0,
        }
    }

    /// How far from the centre line a click still hits.
    pub fn reach(self) -> f64 {
        self.width() / 2.0 + self.radius()
    }

    /// The number that a program may have built in: R of `near`, or T of `stroke`.
    pub fn threshold(self) -> Option<f64> {
        match self {
            Self::Near { radius } => Some(radius),
            Self::Stroke { tolerance_px, .. } => Some(tolerance_px),
            Self::Segment | Self::Polygon | Self::Box { .. } => None,
        }
    }

    /// The numbers that follow P on the question's line.
    pub fn numbers(self) -> Vec<f64> {
        match self {
            Self::Segment | Self::Polygon => Vec::new(),
            Self::Near { radius } => vec![radius],
            Self::Stroke { width, tolerance_px, zoom } => vec![width, tolerance_px, zoom],
            Self::Box { opposite } => vec![opposite.x, opposite.y],
        }
    }
}

impl FormulaQuestion {
    /// A question of hitlab's own, which is meant to be fair to a program that uses `f32`.
    pub fn new(p: Point, form: Form, vertices: VertexList) -> Self {
        Self { p, form, vertices, precision: Precision::Single, origin: None }
    }

    /// The question's vertices as a path or a ring. It panics if they are outside a scene's limits,
    /// which a fair question's never are.
    pub fn shape(&self) -> &Shape {
        self.vertices.shape(self.form == Form::Polygon)
    }

    /// The part of the question's shape that is nearest to P.
    pub fn nearest(&self) -> Nearest {
        let shape = self.shape();
        let (part, _) = shape.index().nearest_part(self.p).expect("a question has vertices");
        Nearest::on(shape, part, self.p)
    }

    /// Whether two vertices in a row are equal.
    pub fn has_zero_length_edge(&self) -> bool {
        self.vertices.windows(2).any(|ends| ends[0] == ends[1])
    }

    /// Whether it is about a path of one vertex.
    pub fn is_dot(&self) -> bool {
        self.vertices.len() == 1
    }

    /// Whether P has the x or the y of a vertex, so that a ray along an axis may run through that.
    pub fn is_in_line_with_a_vertex(&self) -> bool {
        self.vertices.iter().any(|vertex| vertex.x == self.p.x || vertex.y == self.p.y)
    }

    /// Whether P is outside the box round the vertices.
    pub fn is_outside_the_box(&self) -> bool {
        self.vertices.bounds().is_none_or(|bounds| !bounds.contains(self.p))
    }

    /// Whether it is about a box whose first corner does not have both the least x and the least y.
    pub fn has_unsorted_corners(&self) -> bool {
        matches!(self.form, Form::Box { opposite } if opposite.x < self.p.x || opposite.y < self.p.y)
    }

    /// P, or both corners of a box.
    pub fn query_points(&self) -> impl Iterator<Item = Point> + use<> {
        let opposite = if let Form::Box { opposite } = self.form { Some(opposite) } else { None };
        [self.p].into_iter().chain(opposite)
    }

    /// The vertices, and then the [`Self::query_points`].
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.vertices.iter().copied().chain(self.query_points())
    }

    /// The same question with `change` applied to each of its points.
    pub fn map_points(&self, change: impl Fn(Point) -> Point) -> Self {
        let form = match self.form {
            Form::Box { opposite } => Form::Box { opposite: change(opposite) },
            form => form,
        };
        let vertices = self.vertices.iter().copied().map(&change).collect();
        Self { p: change(self.p), form, vertices, ..self.clone() }
    }

    /// The like question whose [threshold](Form::threshold) is `wanted`, if it is of a kind that has one.
    ///
    /// A `near` question is scaled, and a `stroke` is zoomed.
    pub fn with_threshold(self, wanted: f64) -> Self {
        let radius = self.form.radius();
        // Use an arbitrary scale if either radius is 0, since no scale leads to or from that.
        let scale = if radius > 0.0 && wanted > 0.0 { wanted / radius } else { 20.0 };
        match self.form {
            Form::Near { .. } => {
                let scaled = self.map_points(|p| Point::new(p.x * scale, p.y * scale));
                Self { form: Form::Near { radius: wanted }, ..scaled }
            }
            Form::Stroke { width, .. } => {
                Self { form: Form::Stroke { width, tolerance_px: wanted, zoom: scale }, ..self }
            }
            Form::Segment | Form::Polygon | Form::Box { .. } => self,
        }
    }
}

impl Askable for FormulaQuestion {
    fn kind(&self) -> QuestionKind {
        self.form.kind()
    }

    fn threshold(&self) -> Option<f64> {
        self.form.threshold()
    }

    fn origin(&self) -> Option<&Arc<str>> {
        self.origin.as_ref()
    }

    fn parse_answer(&self, line: &str) -> Result<Reply, String> {
        if self.form == Form::Segment {
            Reply::parse_distance(line)
        } else {
            Reply::parse_yes_or_no(line)
        }
    }

    fn correct_reply(&self) -> Reply {
        match self.form {
            Form::Segment => Reply::Distance(self.nearest().projection().distance()),
            Form::Near { .. } | Form::Stroke { .. } => {
                let reach = Reach::of_click(self.form.width(), self.form.radius());
                Reply::Hit(self.nearest().distance.is_in_reach(reach))
            }
            Form::Polygon => {
                Reply::Hit(self.shape().index().winding_at(self.p).is_inside(Fill::EvenOdd))
            }
            Form::Box { opposite } => {
                Reply::Hit(self.vertices.touches(Bounds::new(self.p, opposite)))
            }
        }
    }

    fn accepts(&self, reply: &Reply) -> bool {
        self.replies_agree(reply, &self.correct_reply())
    }

    fn is_fair(&self) -> bool {
        self.is_fair_to(self.precision)
    }

    fn skill(&self) -> &'static str {
        features::skill_of(self)
    }

    fn features(&self) -> Vec<&'static str> {
        features::of(self)
    }

    fn in_words(&self) -> String {
        let (p, vertices) = (point_in_words(self.p), points_in_words(&self.vertices));
        match self.form {
            Form::Segment => format!("How far is {p} from the segment {vertices}?"),
            Form::Near { radius } => {
                format!("Is {p} within {} of the path {vertices}?", format_roundtrip(radius))
            }
            Form::Polygon => format!("Is {p} inside the polygon {vertices}?"),
            Form::Stroke { width, tolerance_px, zoom } => {
                let [width, tolerance, zoom] = [width, tolerance_px, zoom].map(format_roundtrip);
                format!(
                    "Does {p} hit the stroke {vertices} of width {width}, within {tolerance} px at zoom {zoom}?"
                )
            }
            Form::Box { opposite } => {
                format!(
                    "Does the box from {p} to {} touch the path {vertices}?",
                    point_in_words(opposite)
                )
            }
        }
    }

    fn troubles(&self) -> Vec<bool> {
        simpler::TROUBLES.iter().map(|has| has(self)).collect()
    }

    fn complexity(&self) -> Complexity {
        Complexity::of(self.vertices.len(), self.points(), &self.form.numbers())
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Question> + '_> {
        Box::new(simpler::simpler_questions(self).map(Question::Formula))
    }

    fn to_scene(&self, reply: &Reply, note: String) -> Result<Scene, SceneError> {
        example_scene(self, reply, note)
    }
}

/// The line that is sent.
impl fmt::Display for FormulaQuestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind().name())?;
        write_numbers(f, [self.p.x, self.p.y].into_iter().chain(self.form.numbers()))?;
        if self.form != Form::Segment {
            write!(f, " {}", self.vertices.len())?;
        }
        f.write_str(self.vertices.text())
    }
}

impl FormulaExchange {
    /// Whether the program answered, and its answer is wrong.
    pub fn is_wrong(&self) -> bool {
        self.reply.is_answer() && !self.question.accepts(&self.reply)
    }

    /// Whether the program's reply is `reply`, as nearly as the question demands.
    pub fn has_reply(&self, reply: &Reply) -> bool {
        self.question.replies_agree(&self.reply, reply)
    }
}
