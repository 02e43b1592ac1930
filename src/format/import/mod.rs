//! Opening whatever a shape comes in. A format is known by its content, not by the file's name.
//!
//! Every reader keeps one rule: the scene is right, or its remarks say what was left out.

mod builder;
mod feature;
mod formats;
mod geojson;
mod opened;
mod points;
mod remarks;
mod rows;
mod svg;
mod wkt;

use std::path::Path;

use flate2::read::MultiGzDecoder;

pub(crate) use formats::{Content, extensions, format_names};
pub use opened::{Opened, Opening};
pub(crate) use points::{PointList, PointTable};

use super::error::{Cause, FileError};
use super::{FileVersion, WrittenText, disk, text};
use crate::geometry::Point;
use crate::scene::Shape;

/// Reads a file of any format that hitlab knows, compressed with gzip or not.
pub(crate) fn open(path: &Path) -> Result<Opened, FileError> {
    // Take the version before reading, so that a change during the reading is noticed at the next save.
    let version = FileVersion::of(path);
    let opened = disk::read(path).and_then(read_bytes).map_err(|cause| cause.in_file(path))?;
    Ok(Opened { path: path.to_owned(), version, ..opened })
}

/// As [`open`], for a file that a browser has read. There are no `bytes` if it could not.
#[cfg(target_arch = "wasm32")]
pub(crate) fn open_bytes(path: &Path, bytes: Option<&[u8]>) -> Result<Opened, FileError> {
    let unreadable = || Cause::Read(std::io::Error::other("the browser could not read it"));
    let bytes = bytes.ok_or_else(unreadable).and_then(disk::read_bounded);
    let opened = bytes.and_then(read_bytes).map_err(|cause| cause.in_file(path))?;
    Ok(Opened { path: path.to_owned(), ..opened })
}

/// Reads the bytes of a file.
///
/// Bytes that are not UTF-8 are let pass in a file of another format, unless they would be shown.
fn read_bytes(mut bytes: Vec<u8>) -> Result<Opened, Cause> {
    let is_compressed = bytes.starts_with(&[0x1F, 0x8B]);
    if is_compressed {
        bytes = disk::read_bounded(MultiGzDecoder::new(&bytes[..]))?;
    }
    let (text, garbled) = text::decode_lossily(&bytes, svg::declared_encoding(&bytes));
    drop(bytes);
    if text.contains('\0') {
        return Err(formats::unrecognised("If it is one of those, save it as UTF-8"));
    }
    let written = WrittenText::if_worth_keeping(&text);
    let opened =
        formats::read(&text::normalize_line_ends(text)).and_then(|content| match content {
            Content::Shapes(opened) => Ok(*opened),
            Content::Points(list) => shapes_of(list),
        });
    let is_garbled = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
    let would_show_garble = match &opened {
        Ok(Opened { scene, remarks, is_foreign, .. }) => {
            let has_own_words = !is_foreign
                || scene.has_tests()
                || scene.page().is_some()
                || is_garbled(scene.title())
                || is_garbled(scene.note());
            has_own_words
                || is_garbled(&remarks.concat())
                || scene.shapes().iter().map(Shape::name).any(is_garbled)
        }
        Err(cause) => is_garbled(&cause.to_string()),
    };
    match garbled {
        Some(cause) if would_show_garble => Err(cause),
        _ => opened.map(|opened| {
            if opened.is_foreign || is_compressed {
                Opened { is_foreign: true, ..opened }
            } else {
                Opened { written, ..opened }
            }
        }),
    }
}

/// Reads the text of the clipboard, in whichever format it is.
pub(crate) fn read_text(text: String) -> Result<Content, FileError> {
    formats::read(&text::normalize_line_ends(text)).map_err(FileError::new)
}

/// A file's points as shapes: a ring where the last repeats the first, and otherwise an open path.
fn shapes_of(list: PointList) -> Result<Opened, Cause> {
    let (mut has_a_ring, mut has_a_path) = (false, false);
    let is_closed = |points: &[Point]| {
        let is_closed = points.len() > 3 && points.first() == points.last();
        has_a_ring |= is_closed;
        has_a_path |= !is_closed;
        is_closed
    };
    let mut opened = list.into_scene("points", is_closed).map_err(Cause::Foreign)?;
    let remark = match (has_a_ring, has_a_path) {
        (true, true) => {
            "A group whose last point repeats its first is taken as a ring, and any other as an open path."
        }
        (true, false) => "The points are taken as a ring, since the last repeats the first.",
        (false, _) => {
            "The points are taken as an open path. For a ring, repeat the first at the end."
        }
    };
    opened.remarks.push(remark.to_owned());
    Ok(opened)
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
