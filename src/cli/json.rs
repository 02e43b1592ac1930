//! What `--json` prints. Scripts rely on these keys: add more, but never change one.

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde::Serialize;

use crate::format::{AnswerObject, HitWord};
use crate::geometry::Point;
use crate::graph::Part;
use crate::pick::{self, Explanation, Hit, explain};
use crate::pitfall::{FaultyExplanation, Pitfall};
use crate::scene::{Answer, Scene};

/// Writes `value` as one line of JSON.
pub(super) fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// What `pick --json` prints for one point.
#[derive(Serialize)]
pub(super) struct PickJson {
    at: [f64; 2],
    #[serde(flatten)]
    picked: Picked,
    #[serde(skip_serializing_if = "Option::is_none")]
    pitfall: Option<&'static str>,
    /// The engine's answer, when the main one is a pitfall's.
    #[serde(skip_serializing_if = "Option::is_none")]
    engine: Option<Picked>,
    /// Every shape that the click would hit if it were alone, with `--all`.
    #[serde(skip_serializing_if = "Option::is_none")]
    all: Option<Vec<Picked>>,
    /// The working for each shape, with `--explain`.
    #[serde(skip_serializing_if = "Option::is_none")]
    shapes: Option<Vec<ShapeJson>>,
}

/// What a click hit: the kind of hit, and the shape's position and name.
#[derive(Serialize)]
struct Picked {
    hit: HitWord,
    shape: Option<usize>,
    name: Option<String>,
}

/// What `check --json` prints for one probe or selection test.
#[derive(Serialize)]
pub(super) struct TestJson {
    pub file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub probe: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub selection: Option<usize>,
    pub passed: bool,
    pub expected: TestAnswer,
    /// It is null if the user's program gave no answer.
    pub found: Option<TestAnswer>,
    pub why: Option<String>,
    pub line: Option<usize>,
    pub asked: bool,
}

/// What such a test expects or finds.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum TestAnswer {
    Click(AnswerObject),
    Region(BTreeSet<String>),
}

/// What `select --json` prints: the positions and the names of the shapes, bottom first.
#[derive(Serialize)]
pub(super) struct Selected<'a> {
    shapes: &'a [usize],
    names: Vec<&'a str>,
}

/// What `check --json` prints for one question of a page, for its drawing, or for a file of phrases.
#[derive(Serialize)]
pub(super) struct QuestionJson {
    pub file: String,
    /// Its number, from 1.
    pub question: Option<usize>,
    pub passed: bool,
    pub why: Option<String>,
}

/// The working for one shape.
#[derive(Serialize)]
struct ShapeJson {
    location: &'static str,
    nearest: Option<NearestJson>,
    red_points: Vec<RedPointJson>,
}

/// The nearest edge or lone vertex of a shape, with P's projection onto it.
#[derive(Serialize)]
struct NearestJson {
    #[serde(flatten, with = "PartKey")]
    part: Part,
    case: &'static str,
    t: f64,
    closest: [f64; 2],
    distance: f64,
}

/// A [`Part`] as the key `edge` or `vertex`.
#[derive(Serialize)]
#[serde(remote = "Part", rename_all = "lowercase")]
enum PartKey {
    Edge(usize),
    Vertex(usize),
}

/// A place where the scanline crosses an edge.
#[derive(Serialize)]
struct RedPointJson {
    edge: usize,
    y: f64,
    loose: bool,
}

impl PickJson {
    /// Picks at `p`, as a program with `pitfall` would if one is given.
    pub fn new(
        scene: &Scene,
        p: Point,
        radius: f64,
        pitfall: Option<Pitfall>,
        with_explanations: bool,
    ) -> Self {
        let right = || Picked::new(scene, pick::pick(scene, p, radius));
        let trace = |shape| match pitfall {
            Some(pitfall) => ShapeJson::faulty(&FaultyExplanation::new(pitfall, shape, p, radius)),
            None => ShapeJson::new(&explain(shape, p)),
        };
        Self {
            at: [p.x, p.y],
            picked: pitfall
                .map_or_else(right, |pitfall| Picked::new(scene, pitfall.pick(scene, p, radius))),
            pitfall: pitfall.map(Pitfall::name),
            engine: pitfall.map(|_| right()),
            all: None,
            shapes: with_explanations.then(|| scene.shapes().iter().map(trace).collect()),
        }
    }

    /// The same object, with the key `all` if there are `hits` to list.
    pub fn with_all(self, scene: &Scene, hits: Option<Vec<Hit>>) -> Self {
        let picked = |hit| Picked::new(scene, Some(hit));
        Self { all: hits.map(|hits| hits.into_iter().map(picked).collect()), ..self }
    }
}

impl Picked {
    fn new(scene: &Scene, hit: Option<Hit>) -> Self {
        let answer = AnswerObject::new(&Answer::of(scene, hit), None);
        Self { hit: answer.hit, shape: hit.map(|hit| hit.shape()), name: answer.name }
    }
}

impl<'a> Selected<'a> {
    pub fn new(scene: &'a Scene, shapes: &'a [usize]) -> Self {
        let names = shapes.iter().map(|&position| scene.shapes()[position].name()).collect();
        Self { shapes, names }
    }
}

impl ShapeJson {
    /// The working of a program that has a pitfall.
    fn faulty(explanation: &FaultyExplanation<'_>) -> Self {
        let red_points = explanation.red_points.iter();
        Self {
            location: explanation.location.name(),
            nearest: explanation.nearest.map(|nearest| NearestJson {
                part: nearest.part,
                case: nearest.projection.case.name(),
                t: nearest.projection.t,
                closest: [nearest.projection.closest.x, nearest.projection.closest.y],
                distance: nearest.projection.distance_squared.sqrt(),
            }),
            red_points: red_points
                .map(|red| RedPointJson { edge: red.edge, y: red.y, loose: red.is_loose })
                .collect(),
        }
    }

    fn new(explanation: &Explanation) -> Self {
        let red_point = |red: &pick::RedPoint| RedPointJson {
            edge: red.edge(),
            y: red.y(),
            loose: red.is_loose(),
        };
        Self {
            location: explanation.location().name(),
            nearest: explanation.nearest().map(NearestJson::new),
            red_points: explanation.red_points().iter().map(red_point).collect(),
        }
    }
}

impl NearestJson {
    fn new(nearest: &pick::Nearest) -> Self {
        let projection = nearest.projection();
        Self {
            part: nearest.part(),
            case: projection.case().name(),
            t: projection.t(),
            closest: [projection.closest().x, projection.closest().y],
            distance: projection.distance(),
        }
    }
}
