//! The `coordinates` of a GeoJSON geometry, in which any member may be null or empty.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

use super::antimeridian;
use crate::format::import::builder::SceneBuilder;
use crate::format::import::feature::flat_point;
use crate::geometry::Point;

/// A JSON list of `T`, or null.
type List<T> = Option<Vec<T>>;

/// A list of numbers that stands for a point. A missing x or y, or one that is no number, is NaN.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
struct Position {
    x: f64,
    y: f64,
    /// How many numbers the list has. With none it is an empty point.
    length: usize,
}

/// Adds the `coordinates` of a geometry whose type is `kind` to the shape in hand.
pub(super) fn add(
    builder: &mut SceneBuilder,
    kind: &str,
    coordinates: Option<&RawValue>,
) -> Result<(), String> {
    let json = coordinates.map_or("null", RawValue::get);
    // Check the limit before parsing, which takes more room than the text. A vertex has at most two brackets.
    builder.check_room_for(json.bytes().filter(|&byte| byte == b'[').count() / 2)?;
    builder.check_room_for(json.bytes().filter(|&byte| byte == b',').count() / 8)?;
    let is_empty = json.chars().all(|c| c.is_whitespace() || "[],".contains(c));
    let json = if is_empty { "[]" } else { json };
    match kind.to_ascii_lowercase().as_str() {
        "point" if json == "null" => Ok(()),
        "point" => add_line(builder, &[parse(json, kind)?]),
        "multipoint" => {
            let positions: List<Position> = parse(json, kind)?;
            positions.unwrap_or_default().chunks(1).try_for_each(|one| add_line(builder, one))
        }
        "linestring" => add_line(builder, &parse::<List<_>>(json, kind)?.unwrap_or_default()),
        "multilinestring" => {
            let lines: List<List<_>> = parse(json, kind)?;
            lines.iter().flatten().flatten().try_for_each(|line| add_line(builder, line))
        }
        "polygon" => add_polygon(builder, &parse::<List<_>>(json, kind)?.unwrap_or_default()),
        "multipolygon" => {
            let polygons: List<List<_>> = parse(json, kind)?;
            polygons.iter().flatten().flatten().try_for_each(|rings| add_polygon(builder, rings))
        }
        _ => Err(format!("{kind:?} is no type of GeoJSON object")),
    }
}

/// Parses the coordinates of a geometry whose type is `kind`.
fn parse<T: DeserializeOwned>(json: &str, kind: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| {
        if error.is_data() {
            format!("the coordinates of the {kind} that ends here are nested too deep, or not deep enough")
        } else {
            format!("the {kind} that ends here has a number that is out of range")
        }
    })
}

/// Adds an open line, or a lone vertex.
fn add_line(builder: &mut SceneBuilder, positions: &[Position]) -> Result<(), String> {
    let points = points(builder, positions);
    builder.add_path(&points)
}

/// Adds an outline and its holes.
fn add_polygon(builder: &mut SceneBuilder, rings: &[List<Position>]) -> Result<(), String> {
    builder.start_polygon();
    let mut is_outline = true;
    for positions in rings.iter().flatten() {
        let ring = points(builder, positions);
        if ring.is_empty() {
            continue;
        }
        let pieces = antimeridian::cut(&ring);
        if pieces.is_some() {
            builder.remarks.add("Cut a ring where it crosses longitude 180");
        }
        for piece in pieces.unwrap_or_else(|| vec![ring]) {
            builder.add_polygon_ring(&piece, is_outline)?;
        }
        is_outline = false;
    }
    Ok(())
}

/// The points of those `positions` that have one.
fn points(builder: &mut SceneBuilder, positions: &[Position]) -> Vec<Point> {
    let given = positions.iter().filter(|position| position.length > 0);
    given.filter_map(|at| flat_point(at.x, at.y, at.length > 2, &builder.remarks)).collect()
}

impl TryFrom<Value> for Position {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let number = |value: &Value| value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        let [x, y] = [0, 1].map(|axis| number(&value[axis]).unwrap_or(f64::NAN));
        match value {
            Value::Array(list) if !list.iter().any(Value::is_array) => {
                Ok(Self { x, y, length: list.len() })
            }
            // Take an object for no point too, since a `NaN` in the place of a whole position has become one.
            Value::Null | Value::Object(_) => Ok(Self { x, y, length: 2 }),
            _ => Err("it is no list of numbers"),
        }
    }
}
