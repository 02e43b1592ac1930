//! From RON text to a scene.

use ron::extensions::Extensions;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use super::error::{Cause, FileError};
use super::keywords::{FillEntry, expectation, optional_case};
use super::{VERSION, lenient, text, view};
use crate::geometry::{Case, Point};
use crate::graph::Fill;
use crate::progress;
use crate::scene::{
    Answer, Page, Probe, Region, Scene, SceneError, SceneSettings, SelectionTest, Shape,
    check_number, check_totals, edges_in_order,
};

/// Reads a scene from the text of a scene file.
///
/// # Errors
/// If the text is not a valid scene, or is of a newer version than this library reads.
pub fn from_ron(text: &str) -> Result<Scene, FileError> {
    parse(&text::normalize_line_ends(text)).map_err(FileError::new)
}

/// Parses a scene strictly, and then leniently if that fails.
pub(super) fn parse(text: &str) -> Result<Scene, Cause> {
    if text.trim().is_empty() {
        return Err(Cause::Empty);
    }
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let read = |text: &str| {
        // Estimate the count of numbers from the brackets, nearly all of which open a pair.
        progress::begin(|| 2 * text.bytes().filter(|&byte| byte == b'(').count());
        let parsed = options.from_str::<SceneEntry>(text);
        progress::check().map(|()| parsed)
    };
    let parsed = match read(text)? {
        Err(_) => read(&lenient::normalised(text))?,
        parsed => parsed,
    };
    // Read the version even if parsing failed, since a newer file's version is the real cause of its unknown fields.
    let version = match &parsed {
        Ok(scene) => scene.version,
        Err(_) => options.from_str::<VersionOnly>(text).ok().and_then(|only| only.version),
    };
    check_version(version)?;
    Ok(parsed.map_err(|error| Cause::syntax(text, &error))?.build()?)
}

/// Fails unless this release reads the `version` that a file states.
pub(super) fn check_version(version: Option<WholeNumber>) -> Result<(), Cause> {
    match version.map_or(1, |WholeNumber(version)| version) {
        0 => Err(Cause::VersionZero),
        version if version > VERSION => Err(Cause::Newer(version)),
        _ => Ok(()),
    }
}

/// A scene file of which only the version is read, since the rest may be of a newer format.
#[derive(Deserialize)]
#[serde(rename = "Scene")]
pub(super) struct VersionOnly {
    pub version: Option<WholeNumber>,
}

/// A [`Scene`] as a file spells it. JSON has its own forms of a probe, `P`, and of a selection test, `S`.
#[derive(Deserialize)]
#[serde(rename = "Scene", deny_unknown_fields)]
pub(super) struct SceneEntry<P = ProbeEntry, S = SelectionEntry> {
    pub version: Option<WholeNumber>,
    #[serde(default)]
    title: String,
    #[serde(default)]
    note: String,
    tolerance: Option<FileNumber>,
    #[serde(default)]
    y_down: bool,
    view: Option<ron::Value>,
    page: Option<Page>,
    shapes: Vec<ShapeEntry>,
    #[serde(default = "Vec::new")]
    probes: Vec<P>,
    #[serde(default = "Vec::new")]
    selections: Vec<S>,
}

/// A [`Shape`] as a file spells it. A plain ring or path needs no list of edges.
#[derive(Deserialize)]
#[serde(rename = "Shape", deny_unknown_fields)]
struct ShapeFields {
    name: Option<String>,
    #[serde(default, with = "FillEntry")]
    fill: Fill,
    #[serde(default)]
    width: FileNumber,
    vertices: Option<Vec<FilePoint>>,
    edges: Option<Vec<(WholeNumber, WholeNumber)>>,
    ring: Option<Vec<FilePoint>>,
    path: Option<Vec<FilePoint>>,
}

/// A shape that has been read, with its edges spelled out.
struct ShapeEntry {
    name: Option<String>,
    fill: Fill,
    width: FileNumber,
    vertices: Vec<FilePoint>,
    edges: Vec<(usize, usize)>,
}

impl<'de> Deserialize<'de> for ShapeEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ShapeFields { name, fill, width, vertices, edges, ring, path } =
            ShapeFields::deserialize(deserializer)?;
        let (edges, vertices) = match (vertices, edges, ring, path) {
            (Some(vertices), Some(edges), None, None) => (
                edges.into_iter().map(|(WholeNumber(v1), WholeNumber(v2))| (v1, v2)).collect(),
                vertices,
            ),
            (None, None, Some(ring), None) => (edges_in_order(0..ring.len(), true).collect(), ring),
            (None, None, None, Some(path)) => {
                (edges_in_order(0..path.len(), false).collect(), path)
            }
            (Some(_), None, None, None) => {
                return Err(D::Error::custom(
                    "missing field named `edges`; for a plain ring or an open path, write `ring` or `path` in place of `vertices`",
                ));
            }
            (None, _, None, None) => {
                return Err(D::Error::custom("missing field named `vertices`, `ring` or `path`"));
            }
            _ => {
                return Err(D::Error::custom(
                    "a shape has either a `ring`, or a `path`, or `vertices` and `edges`",
                ));
            }
        };
        Ok(Self { name, fill, width, vertices, edges })
    }
}

/// A [`Probe`] as a file spells it.
#[derive(Deserialize)]
#[serde(rename = "Probe", deny_unknown_fields)]
pub(super) struct ProbeEntry {
    pub at: FilePoint,
    #[serde(default)]
    pub radius: FileNumber,
    #[serde(deserialize_with = "expectation")]
    pub expect: Answer,
    #[serde(default, deserialize_with = "optional_case")]
    pub case: Option<Case>,
    #[serde(default)]
    pub note: String,
}

/// A [`SelectionTest`] as a file spells it.
#[derive(Deserialize)]
#[serde(rename = "Selection", deny_unknown_fields)]
pub(super) struct SelectionEntry {
    pub region: RegionEntry,
    #[serde(default)]
    pub within: bool,
    pub expect: Vec<String>,
    #[serde(default)]
    pub note: String,
}

/// A [`Region`] as a file spells it.
#[derive(Deserialize)]
#[serde(rename = "region")]
pub(super) enum RegionEntry {
    Box(FilePoint, FilePoint),
    Lasso(Vec<FilePoint>),
    Path(Vec<FilePoint>, FileNumber),
}

/// A number within the limits. Checking it while parsing gives an error its line and column.
#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct FileNumber(pub f64);

impl<'de> Deserialize<'de> for FileNumber {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        progress::advance(1).map_err(D::Error::custom)?;
        let number = f64::deserialize(deserializer)?;
        check_number(number).map(|()| Self(number)).map_err(D::Error::custom)
    }
}

/// An index or a version. It is read as a float, since ron would blame `1.5` on a missing comma.
#[derive(Clone, Copy)]
pub(super) struct WholeNumber(usize);

impl<'de> Deserialize<'de> for WholeNumber {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let FileNumber(number) = FileNumber::deserialize(deserializer)?;
        if number >= 0.0 && number.fract() == 0.0 {
            Ok(Self(number as usize))
        } else {
            Err(D::Error::custom(format!("expected a whole number from 0 up, but found {number}")))
        }
    }
}

/// A point whose coordinates are within the limits.
pub(super) type FilePoint = (FileNumber, FileNumber);

fn point((FileNumber(x), FileNumber(y)): FilePoint) -> Point {
    Point::new(x, y)
}

impl<P: Into<ProbeEntry>, S: Into<SelectionEntry>> SceneEntry<P, S> {
    /// Makes the scene, if it is valid.
    pub fn build(self) -> Result<Scene, SceneError> {
        // Check the limits on the entries first, since a built shape takes far more room than its entry.
        let vertices = self.shapes.iter().map(|shape| shape.vertices.len()).sum();
        check_totals(vertices, self.shapes.iter().map(|shape| shape.edges.len()).sum())?;
        let settings = SceneSettings {
            title: self.title,
            note: self.note,
            tolerance_px: self.tolerance.map_or(SceneSettings::default().tolerance_px, |px| px.0),
            y_down: self.y_down,
            view: self.view.map(view::read).unwrap_or_default(),
            page: self.page,
        };
        let shapes = self.shapes.into_iter().enumerate().map(|(index, shape)| shape.build(index));
        let probes = self.probes.into_iter().map(|probe| probe.into().build()).collect();
        let mut scene = Scene::from_parts(settings, shapes.collect::<Result<_, _>>()?, probes)?;
        let tests = self.selections.into_iter().enumerate();
        let tests = tests
            .map(|(index, test)| test.into().build().map_err(|error| error.in_selection(index)));
        scene.set_selection_tests(tests.collect::<Result<Vec<_>, _>>()?);
        Ok(scene)
    }
}

impl ShapeEntry {
    /// Makes the shape, if it is valid. One with no name is named after its `index`.
    fn build(self, index: usize) -> Result<Shape, SceneError> {
        let name = self.name.unwrap_or_else(|| format!("shape {index}"));
        let shape = Shape::new(&name, self.vertices.into_iter().map(point), self.edges)?;
        shape.with_fill(self.fill).with_width(self.width.0)
    }
}

impl ProbeEntry {
    fn build(self) -> Probe {
        let Self { at, radius: FileNumber(radius), expect, case, note } = self;
        Probe { at: point(at), radius, expect, case, note }
    }
}

impl SelectionEntry {
    /// Makes the test, if it is valid.
    fn build(self) -> Result<SelectionTest, SceneError> {
        let region = match self.region {
            RegionEntry::Box(corner, opposite) => Region::rectangle(point(corner), point(opposite)),
            RegionEntry::Lasso(points) => Region::lasso(points.into_iter().map(point)),
            RegionEntry::Path(points, FileNumber(width)) => {
                Region::sweep(points.into_iter().map(point), width)
            }
        }?;
        let test = if self.within {
            SelectionTest::within(region, self.expect)?
        } else {
            SelectionTest::touching(region, self.expect)
        };
        Ok(test.with_note(&self.note))
    }
}
