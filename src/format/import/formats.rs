//! The one table of the formats that hitlab reads.

use super::builder::SceneBuilder;
use super::{Opened, PointList, geojson, svg, wkt};
use crate::format::error::Cause;
use crate::format::{json, lenient, read};

/// A format that hitlab reads.
struct FileFormat {
    /// What the help and the errors call it.
    name: &'static str,
    /// The usual extensions of its files, for dialogs. A format is known by its content, and never by these.
    extensions: &'static [&'static str],
    /// Whether a text is of this format, given that it is of none that comes before it in the table.
    recognises: fn(&str) -> bool,
    read: fn(&str) -> Result<Content, Cause>,
}

/// The result of reading a text.
pub(crate) enum Content {
    Shapes(Box<Opened>),
    /// Bare points, which may be meant as a ring or as a path.
    Points(PointList),
}

const FORMATS: [FileFormat; 6] = [
    FileFormat {
        name: "a scene",
        extensions: &["ron"],
        recognises: lenient::looks_like_a_scene,
        read: |text| Ok(Opened::native(read::parse(text)?).into()),
    },
    FileFormat {
        name: "a scene as JSON",
        extensions: &["json"],
        recognises: json::looks_like_a_scene,
        read: |text| Ok(Opened::imported(json::from_json(text)?, Vec::new()).into()),
    },
    FileFormat {
        name: "SVG",
        extensions: &["svg", "svgz"],
        recognises: svg::recognises,
        read: |text| built(svg::read(text)),
    },
    FileFormat {
        name: "WKT",
        extensions: &["wkt"],
        recognises: wkt::recognises,
        read: |text| built(wkt::read(text)),
    },
    FileFormat {
        name: "GeoJSON",
        extensions: &["geojson", "geojsonl"],
        recognises: geojson::recognises,
        read: |text| built(geojson::read(text)),
    },
    FileFormat {
        name: "a table or list of points",
        extensions: &["csv", "tsv", "txt"],
        recognises: |_| true,
        read: |text| match PointList::read(text) {
            Ok(list) => Ok(Content::Points(list)),
            Err(why) if PointList::starts_as_a_table(text) => Err(Cause::Foreign(why)),
            Err(why) => Err(unrecognised(&format!("As points, it fails: {why}"))),
        },
    },
];

/// The names of the formats, as a list in a sentence.
pub(crate) fn format_names() -> String {
    let [others @ .., last] = FORMATS.map(|format| format.name);
    format!("{}, or {last}", others.join(", "))
}

/// The usual extensions of the files that open, packed or not.
pub(crate) fn extensions() -> Vec<&'static str> {
    FORMATS.iter().flat_map(|format| format.extensions).copied().chain(["gz"]).collect()
}

/// Reads `text` as the first format that recognises it.
pub(super) fn read(text: &str) -> Result<Content, Cause> {
    let format = FORMATS.iter().find(|format| (format.recognises)(text));
    (format.expect("the last format takes any text").read)(text)
}

/// The error for a file that is of none of the formats, with a sentence of `detail`.
pub(super) fn unrecognised(detail: &str) -> Cause {
    Cause::Foreign(format!(
        "this is not {}.\n{detail}.\nGDAL's `ogr2ogr` turns other maps, such as Esri's, KML or WKB, into GeoJSON, \
         and drawing programs export SVG.",
        format_names()
    ))
}

/// The shapes that an importer has gathered, or its error.
fn built(builder: Result<SceneBuilder, String>) -> Result<Content, Cause> {
    builder.and_then(SceneBuilder::finish).map(Content::from).map_err(Cause::Foreign)
}

impl From<Opened> for Content {
    fn from(opened: Opened) -> Self {
        Self::Shapes(Box::new(opened))
    }
}
