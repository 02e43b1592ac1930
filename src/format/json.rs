//! A scene as JSON, for test suites in other languages.
//!
//! It has the fields of a scene file, and every one is always written, so a reader needs no defaults.
//! Where RON has a word with a value in brackets, this has an object with a key for each.

use std::path::Path;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::error::{Cause, DOUBLE_THE_BACKSLASH, NESTED_TOO_DEEP, excerpt};
use super::read::{
    FileNumber, FilePoint, ProbeEntry, RegionEntry, SceneEntry, SelectionEntry, VersionOnly,
    check_version,
};
use super::{VERSION, disk, text};
use crate::geometry::{Case, Point};
use crate::scene::{Answer, Probe, RegionKind, Scene, SelectionTest, Shape, View};

/// A [`Shape`] as it is written. It is read as a scene file's is.
#[derive(Serialize)]
struct ShapeObject<'a> {
    name: &'a str,
    fill: &'static str,
    width: f64,
    vertices: Vec<FilePoint>,
    edges: &'a [(usize, usize)],
}

/// A [`Probe`] as JSON spells it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProbeObject {
    at: FilePoint,
    #[serde(default)]
    radius: FileNumber,
    expect: AnswerObject,
    #[serde(default)]
    note: String,
}

/// An answer and its case, as a JSON scene and `hitlab check --json` both spell them.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AnswerObject {
    #[serde(default)]
    pub hit: HitWord,
    pub name: Option<String>,
    case: Option<String>,
}

/// The kind of an [`Answer`] as JSON spells it.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum HitWord {
    Miss,
    Inside,
    Outline,
    /// Either of those two.
    #[default]
    Any,
}

/// A [`SelectionTest`] as JSON spells it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SelectionObject {
    region: RegionObject,
    #[serde(default)]
    within: bool,
    expect: Vec<String>,
    #[serde(default)]
    note: String,
}

/// A [`Region`](crate::Region) as JSON spells it.
#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
enum RegionObject {
    Box { points: [FilePoint; 2] },
    Lasso { points: Vec<FilePoint> },
    Path { points: Vec<FilePoint>, width: FileNumber },
}

/// A probe that has been read, and whose expectation makes sense.
#[derive(Deserialize)]
#[serde(try_from = "ProbeObject")]
struct CheckedProbe(ProbeEntry);

/// Whether `text` is a JSON object with a list of `shapes` that is empty or has vertices, and no `type`.
pub(super) fn looks_like_a_scene(text: &str) -> bool {
    // Rule out other formats before the text is copied. A comment starts with `/` or `#`.
    if !text.trim_start().starts_with(['{', '/', '#']) || !text.contains("\"shapes\"") {
        return false;
    }
    let text = made_strict(text);
    let value_of = |key| {
        text.split(key)
            .skip(1)
            .find_map(|after: &str| Some(after.trim_start().strip_prefix(':')?.trim_start()))
    };
    let shapes = value_of("\"shapes\"").and_then(|value| value.strip_prefix('['));
    text.trim_start().starts_with(['{', '/'])
        && value_of("\"type\"").is_none()
        && shapes.is_some_and(|list| {
            ["\"vertices\"", "\"ring\"", "\"path\""].iter().any(|key| list.contains(key))
                || !list.contains('{')
                || list.trim_start().starts_with(']')
        })
}

/// Whether the file at `path` looks like a scene in JSON that has tests, even if it is damaged.
///
/// One that cannot be opened, or is cut short, may be, so it counts, and its error is reported.
pub(super) fn may_hold_json_tests(path: &Path) -> bool {
    match disk::read(path).and_then(text::decode) {
        Ok(text) => {
            let has_list = text.contains("\"probes\"") || text.contains("\"selections\"");
            let is_cut_short =
                serde_json::from_str::<IgnoredAny>(&text).is_err_and(|error| error.is_eof());
            is_cut_short || has_list && text.contains("\"expect\"")
        }
        Err(cause) => matches!(cause, Cause::Read(_)),
    }
}

/// Whether the file at `path` reads as a scene in JSON, and has no comments that a new one would lack.
pub(crate) fn holds_json_scene(path: &Path) -> bool {
    disk::read(path).and_then(text::decode).is_ok_and(|text| {
        serde_json::from_str::<IgnoredAny>(&text).is_ok() && from_json(&text).is_ok()
    })
}

/// Reads a scene from its JSON.
pub(super) fn from_json(text: &str) -> Result<Scene, Cause> {
    // Trim the end, so that an error there is shown on the last line that has anything.
    let text = text.trim_end();
    let strict = made_strict(text);
    let parsed = serde_json::from_str::<SceneEntry<CheckedProbe, SelectionObject>>(&strict);
    check_version(match &parsed {
        Ok(scene) => scene.version,
        Err(_) => serde_json::from_str::<VersionOnly>(&strict).ok().and_then(|only| only.version),
    })?;
    Ok(parsed.map_err(|error| syntax_error(text, &error))?.build()?)
}

/// `text` with blanks in place of its comments and trailing commas.
fn made_strict(text: &str) -> String {
    let mut strict = text.to_owned();
    // Ignore a failure, which leaves a stray `/` for the parser to report.
    let _ = json_strip_comments::strip(&mut strict);
    strict
}

/// The JSON of `scene`, with a line for each shape and each test. It loses no bit.
pub(crate) fn to_json(scene: &Scene) -> String {
    let fields = [
        ("version", line(VERSION)),
        ("title", line(scene.title())),
        ("note", line(scene.note())),
        ("tolerance", line(scene.tolerance_px())),
        ("y_down", line(scene.y_down())),
        ("page", line(scene.page())),
        ("view", line(view_object(&scene.settings().view))),
        ("shapes", list(scene.shapes().iter().map(ShapeObject::of))),
        ("probes", list(scene.probes().iter().map(ProbeObject::of))),
        ("selections", list(scene.selection_tests().iter().map(SelectionObject::of))),
    ];
    let fields = fields.map(|(key, value)| format!("  \"{key}\": {value}"));
    format!("{{\n{}\n}}\n", fields.join(",\n"))
}

/// `value` as JSON on one line.
fn line(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("every key is a string")
}

/// An array with one of `items` on each line.
fn list(items: impl Iterator<Item = impl Serialize>) -> String {
    let lines: Vec<String> = items.map(line).collect();
    if lines.is_empty() {
        "[]".to_owned()
    } else {
        format!("[\n    {}\n  ]", lines.join(",\n    "))
    }
}

/// The fields of `view` that are set.
fn view_object(view: &View) -> Value {
    let mut object = json!({
        "region": view.region.map(|region| [pair(region.min), pair(region.max)]),
        "size": view.size_px.map(|size| [size.x, size.y]),
        "one_to_one": view.one_to_one.then_some(true),
        "p": view.p.map(pair),
        "held": view.held.then_some(true),
        "radius": view.radius,
        "lock": view.lock.map(|edge| [pair(edge.v1), pair(edge.v2)]),
        "selection": view.selection,
        "overlays": view.overlays,
        "pitfall": view.pitfall,
    });
    if let Value::Object(fields) = &mut object {
        fields.retain(|_, value| !value.is_null());
    }
    object
}

fn pair(p: Point) -> FilePoint {
    (FileNumber(p.x), FileNumber(p.y))
}

impl<'a> ShapeObject<'a> {
    fn of(shape: &'a Shape) -> Self {
        let vertices = shape.vertices().iter().copied().map(pair).collect();
        Self {
            name: shape.name(),
            fill: shape.fill().name(),
            width: shape.width(),
            vertices,
            edges: shape.edges(),
        }
    }
}

impl AnswerObject {
    pub fn new(answer: &Answer, case: Option<Case>) -> Self {
        let hit = match answer {
            Answer::Miss => HitWord::Miss,
            Answer::Inside(_) => HitWord::Inside,
            Answer::Outline(_) => HitWord::Outline,
            Answer::Shape(_) => HitWord::Any,
        };
        Self {
            hit,
            name: answer.shape_name().map(str::to_owned),
            case: case.map(|case| case.name().to_owned()),
        }
    }
}

impl ProbeObject {
    fn of(probe: &Probe) -> Self {
        let expect = AnswerObject::new(&probe.expect, probe.case);
        Self {
            at: pair(probe.at),
            radius: FileNumber(probe.radius),
            expect,
            note: probe.note.clone(),
        }
    }
}

impl TryFrom<ProbeObject> for CheckedProbe {
    type Error = &'static str;

    fn try_from(
        ProbeObject { at, radius, expect, note }: ProbeObject,
    ) -> Result<Self, Self::Error> {
        let answer = match (expect.hit, expect.name) {
            (HitWord::Miss, None) => Answer::Miss,
            (HitWord::Inside, Some(name)) => Answer::Inside(name),
            (HitWord::Outline, Some(name)) => Answer::Outline(name),
            (HitWord::Any, Some(name)) => Answer::Shape(name),
            (HitWord::Miss, Some(_)) => return Err("a probe that expects a miss has no `name`"),
            (_, None) => return Err("a probe that expects a hit needs the `name` of its shape"),
        };
        let case = Case::ALL.into_iter().find(|case| Some(case.name()) == expect.case.as_deref());
        if case.is_none() && expect.case.is_some() {
            return Err("a probe's `case` is `point`, `start`, `interior` or `end`");
        }
        Ok(Self(ProbeEntry { at, radius, expect: answer, case, note }))
    }
}

impl From<CheckedProbe> for ProbeEntry {
    fn from(CheckedProbe(entry): CheckedProbe) -> Self {
        entry
    }
}

impl SelectionObject {
    fn of(test: &SelectionTest) -> Self {
        let points: Vec<FilePoint> = test.region.points().iter().copied().map(pair).collect();
        let region = match test.region.kind() {
            RegionKind::Box => RegionObject::Box { points: [points[0], points[1]] },
            RegionKind::Lasso => RegionObject::Lasso { points },
            RegionKind::Sweep => {
                RegionObject::Path { points, width: FileNumber(test.region.width()) }
            }
        };
        let expect = test.expect.iter().cloned().collect();
        Self { region, within: test.is_within(), expect, note: test.note.clone() }
    }
}

impl From<SelectionObject> for SelectionEntry {
    fn from(SelectionObject { region, within, expect, note }: SelectionObject) -> Self {
        let region = match region {
            RegionObject::Box { points: [corner, opposite] } => RegionEntry::Box(corner, opposite),
            RegionObject::Lasso { points } => RegionEntry::Lasso(points),
            RegionObject::Path { points, width } => RegionEntry::Path(points, width),
        };
        Self { region, within, expect, note }
    }
}

/// Turns the error from reading `text` as JSON into one with an excerpt.
fn syntax_error(text: &str, error: &serde_json::Error) -> Cause {
    let message = error.to_string();
    let place = format!(" at line {} column {}", error.line(), error.column());
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    // Turn the column into characters, since serde_json counts bytes.
    let column = line[..line.floor_char_boundary(error.column())].chars().count().max(1);
    let message = match message.strip_suffix(&place).unwrap_or(&message) {
        "invalid escape" => DOUBLE_THE_BACKSLASH,
        "recursion limit exceeded" => NESTED_TOO_DEEP,
        other => other,
    };
    Cause::Syntax {
        line: error.line(),
        column,
        message: message.to_owned(),
        excerpt: excerpt(line, column),
    }
}
