//! Telling a format from the text itself, whatever the file is called.

use std::ops::Range;

use super::wkt::{WktTable, starts_like_wkt, starts_with_a_geometry};
use super::{geojson, unsupported};
use crate::format::json;
use crate::format::lenient::starts_like_a_scene;

/// What a text seems to be, and so which reader it is given to.
pub(super) enum FileFormat {
    Scene,
    /// A scene as JSON.
    JsonScene,
    Svg,
    GeoJson,
    /// GeoJSON at this place, with other text round it.
    EmbeddedGeoJson(Range<usize>),
    Wkt,
    WktTable(WktTable),
    /// A format that hitlab does not read, with the message that says so.
    Unsupported(String),
    /// None of the others, so perhaps a list of points.
    Unknown,
}

/// Guesses the format of `text`, mostly from how it starts.
pub(super) fn detect(text: &str) -> FileFormat {
    let start = text.trim_start();
    // Give a file that is empty or cut short to the scene reader, which has the best message for it.
    let is_stub = start.is_empty() || start.starts_with('(') && !start.contains(char::is_numeric);
    if is_stub || starts_like_a_scene(start) {
        return FileFormat::Scene;
    }
    if start.starts_with('<') {
        return FileFormat::Svg;
    }
    if json::looks_like_a_scene(start) {
        return FileFormat::JsonScene;
    }
    if start.starts_with(['{', '[', '\u{1E}']) {
        if let Some(refusal) = unsupported::json(start) {
            return FileFormat::Unsupported(refusal);
        }
        let has_geojson_key = ["\"coordinates\"", "\"features\"", "\"geometry\"", "\"geometries\""]
            .iter()
            .any(|key| start.contains(key));
        if has_geojson_key || start.starts_with('{') && start.contains("\"type\"") {
            return FileFormat::GeoJson;
        }
    }
    if starts_with_a_geometry(start) {
        FileFormat::Wkt
    } else if let Some(table) = WktTable::find(text) {
        FileFormat::WktTable(table)
    } else if starts_like_wkt(start) {
        // Take it as WKT all the same, so that the WKT reader says that the type is unknown.
        FileFormat::Wkt
    } else if let Some(refusal) = unsupported::text(start) {
        FileFormat::Unsupported(refusal)
    } else if has_a_shapes_field(text) {
        FileFormat::Scene
    } else if let Some(place) = geojson::find_embedded(text) {
        FileFormat::EmbeddedGeoJson(place)
    } else {
        FileFormat::Unknown
    }
}

/// Whether `text` has a scene's `shapes` field, and not just that word in a name or a title.
fn has_a_shapes_field(text: &str) -> bool {
    text.split("shapes")
        .skip(1)
        .any(|after| after.trim_start_matches(['"', ' ']).starts_with([':', '[']))
}
