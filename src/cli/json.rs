//! What `--json` prints. Scripts rely on these keys: add more, but never change one.

use std::io::{self, Write};

use serde::Serialize;

use crate::geometry::Point;
use crate::pick::{self, Explanation, HitKind, explain};
use crate::scene::{Part, Scene};

pub(super) fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

#[derive(Serialize)]
pub(super) struct Pick<'a> {
    at: [f64; 2],
    hit: &'static str,
    shape: Option<usize>,
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shapes: Option<Vec<Shape>>,
}

#[derive(Serialize)]
struct Shape {
    location: &'static str,
    nearest: Option<Nearest>,
    red_points: Vec<RedPoint>,
}

#[derive(Serialize)]
struct Nearest {
    #[serde(flatten, with = "PartKey")]
    part: Part,
    case: &'static str,
    t: f64,
    closest: [f64; 2],
    distance: f64,
}

#[derive(Serialize)]
#[serde(remote = "Part", rename_all = "lowercase")]
enum PartKey {
    Edge(usize),
    Vertex(usize),
}

#[derive(Serialize)]
struct RedPoint {
    edge: usize,
    y: f64,
    loose: bool,
}

impl<'a> Pick<'a> {
    pub fn new(scene: &'a Scene, p: Point, radius: f64, with_working: bool) -> Self {
        let hit = pick::pick(scene, p, radius);
        let working =
            || scene.shapes().iter().map(|shape| Shape::new(&explain(shape, p))).collect();
        Self {
            at: [p.x, p.y],
            hit: match hit.map(|hit| hit.kind()) {
                Some(HitKind::Outline) => "outline",
                Some(HitKind::Inside) => "inside",
                None => "miss",
            },
            shape: hit.map(|hit| hit.shape()),
            name: hit.map(|hit| scene.shapes()[hit.shape()].name()),
            shapes: with_working.then(working),
        }
    }
}

impl Shape {
    fn new(explanation: &Explanation) -> Self {
        let red_point =
            |red: &pick::RedPoint| RedPoint { edge: red.edge(), y: red.y(), loose: red.is_loose() };
        Self {
            location: explanation.location().name(),
            nearest: explanation.nearest().map(Nearest::new),
            red_points: explanation.red_points().iter().map(red_point).collect(),
        }
    }
}

impl Nearest {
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
