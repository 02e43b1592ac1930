//! Opening whatever a shape comes in. A format is known by its content, not by the file's name.
//!
//! Every reader keeps one rule: the scene is right, or its remarks say what was left out.

mod builder;
mod detect;
mod feature;
mod geojson;
mod opened;
mod remarks;
mod svg;
mod unsupported;
mod wkt;

use std::path::Path;

use flate2::read::MultiGzDecoder;

pub use opened::{Opened, Opening};

use super::error::{Cause, FileError};
use super::{FileVersion, disk, from_ron, json, lenient, text};
use crate::text::PointList;
use detect::{FileFormat, detect};

/// The usual extensions of the files that open, for file dialogs.
pub(crate) const EXTENSIONS: &[&str] =
    &["ron", "svg", "svgz", "geojson", "geojsonl", "json", "wkt", "csv", "tsv", "txt", "gz"];

/// The result of reading a text: finished shapes, or bare points that may be a ring or a path.
pub(crate) enum Content {
    Shapes(Box<Opened>),
    /// Bare points, which may be meant as a ring or as a path.
    Points(PointList),
}

/// Reads a file of any format that hitlab knows, compressed with gzip or not.
pub(crate) fn open(path: &Path) -> Result<Opened, FileError> {
    // Take the version before reading, so that a change during the reading is noticed at the next save.
    let version = FileVersion::of(path);
    let opened = disk::read(path).map_err(FileError::new).and_then(read_bytes);
    let opened = opened.map_err(|error| error.in_file(path))?;
    Ok(Opened { path: path.to_owned(), version, ..opened })
}

/// As [`open`], for a file that a browser has read. There are no `bytes` if it could not.
#[cfg(target_arch = "wasm32")]
pub(crate) fn open_bytes(path: &Path, bytes: Option<&[u8]>) -> Result<Opened, FileError> {
    let unreadable = || Cause::Read(std::io::Error::other("the browser could not read it"));
    let bytes = bytes.ok_or_else(unreadable).and_then(disk::read_bounded).map_err(FileError::new);
    let opened = bytes.and_then(read_bytes).map_err(|error| error.in_file(path))?;
    Ok(Opened { path: path.to_owned(), ..opened })
}

/// Reads the bytes of a file. A list of points becomes one shape.
fn read_bytes(mut bytes: Vec<u8>) -> Result<Opened, FileError> {
    let is_compressed = bytes.starts_with(&[0x1F, 0x8B]);
    if is_compressed {
        bytes = disk::read_bounded(MultiGzDecoder::new(&bytes[..])).map_err(FileError::new)?;
    }
    if let Some(refusal) = unsupported::binary(&bytes) {
        return Err(foreign_error(refusal));
    }
    let (text, remark) = if let Some(text) = svg::decode_as_declared(&bytes) {
        (text, None)
    } else if let Some(text) = table_in_windows_1252(&bytes) {
        (
            text,
            Some("guessed, the encoding: it is not UTF-8, and is read as Windows-1252".to_owned()),
        )
    } else {
        (text::decode(bytes).map_err(FileError::new)?, None)
    };
    let mut opened = match read_text(text)? {
        Content::Shapes(opened) => *opened,
        Content::Points(list) => shape_of(list)?,
    };
    opened.remarks.extend(remark);
    opened.is_foreign |= is_compressed;
    Ok(opened)
}

/// The text of a table that is not Unicode, in the encoding that Excel mostly saves CSV in.
fn table_in_windows_1252(bytes: &[u8]) -> Option<String> {
    if str::from_utf8(bytes).is_ok() || bytes.contains(&0) {
        return None;
    }
    let text = encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let is_a_table = match detect(&text) {
        FileFormat::WktTable(_) => true,
        FileFormat::Unknown => PointList::read(&text).is_ok(),
        _ => false,
    };
    is_a_table.then(|| text.into_owned())
}

/// Reads the text of a file or of the clipboard, in whichever format it is.
pub(crate) fn read_text(text: String) -> Result<Content, FileError> {
    let text = text::normalize_line_ends(text).into_owned();
    let builder = match detect(&text) {
        FileFormat::Scene => {
            let opened = Opened::native(from_ron(&text)?, lenient::has_comments(&text));
            return Ok(Content::Shapes(Box::new(opened)));
        }
        FileFormat::JsonScene => {
            let opened = Opened::imported(json::from_json(&text)?, Vec::new());
            return Ok(Content::Shapes(Box::new(opened)));
        }
        FileFormat::Svg => svg::read(&text),
        FileFormat::GeoJson => geojson::read(&text),
        FileFormat::EmbeddedGeoJson(place) => geojson::read_embedded(&text, place),
        FileFormat::Wkt => wkt::read(&text),
        FileFormat::WktTable(table) => table.read(&text),
        FileFormat::Unsupported(refusal) => Err(refusal),
        FileFormat::Unknown => {
            let list = PointList::read(&text).map_err(Cause::Unrecognised);
            return list.map(Content::Points).map_err(FileError::new);
        }
    };
    // Free the text before building the scene, since it may be as large as the scene.
    drop(text);
    let opened = builder.and_then(|builder| builder.finish()).map_err(foreign_error)?;
    Ok(Content::Shapes(Box::new(opened)))
}

/// A file's points as one shape: a ring if the last repeats the first, and otherwise an open path.
fn shape_of(list: PointList) -> Result<Opened, FileError> {
    let scene = list.to_scene("points", list.is_closed()).map_err(FileError::new)?;
    let remark = if list.is_closed() {
        "a list of points, taken as a ring since the last repeats the first"
    } else {
        "a list of points, taken as an open path; for a ring, repeat the first at the end"
    };
    let mut remarks = list.remarks;
    remarks.push(remark.to_owned());
    Ok(Opened::imported(scene, remarks))
}

/// The error for a file of another format that cannot be imported.
fn foreign_error(why: String) -> FileError {
    FileError::new(Cause::Foreign(why))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mangled_files_of_every_kind_never_panic() {
        let samples = [
            include_str!("../../../tests/files/drawing.svg"),
            include_str!("../../../tests/files/map.geojson"),
            include_str!("../../../tests/files/shapes.wkt"),
            include_str!("../../../tests/files/typed.ron"),
            include_str!("../../../tests/files/diagram.svg"),
            include_str!("../../../tests/files/version-2.json"),
            "id;wkt;name\n1;\"CURVEPOLYGON (COMPOUNDCURVE ((0 0, 1 1), (1 1, 0 1)))\";a\n2;;b",
            "[0] = {x=0.5f y=-1e3}, ImVec2(1.f, 2.f)\n[[3, 4]]",
            "Survey\nx;y\n1,5;2\n\"3\"\t4",
        ];
        let scraps = [
            "(", ")", "[", "]", "{", "}", "<", ">", "\"", ",", " ", "-", ".", "e99", "0", "é",
            "/*", "Z", "\n", "EMPTY", "#", "&",
        ];
        let mut random = fastrand::Rng::with_seed(7);
        let mut opened = 0;
        for sample in samples.into_iter().cycle().take(6300) {
            let mut text: Vec<String> = sample.chars().map(String::from).collect();
            for _ in 0..random.usize(1..4) {
                let at = random.usize(..text.len());
                let run = at..text.len().min(at + random.usize(..3));
                text.splice(run, [random.choice(scraps).unwrap().to_owned()]);
            }
            opened += usize::from(read_text(text.concat()).is_ok());
        }
        assert!(opened > 300, "the mangling should often leave a file readable: {opened}");
    }
}
