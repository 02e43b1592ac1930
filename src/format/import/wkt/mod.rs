//! WKT, the well-known text of GIS programs and databases: a shape for each geometry.

mod parser;
mod table;

use std::sync::LazyLock;

use regex_lite::Regex;

use super::builder::SceneBuilder;
use crate::progress;
use parser::Parser;
use table::WktTable;

/// How WKT starts, even with a type that is misspelled or unknown.
///
/// That is with an SRID, or with words and then `EMPTY`, or two numbers in brackets with only a space
/// between them. The comma in `Point(1, 2)` marks source code.
static START: LazyLock<Regex> = LazyLock::new(|| {
    let (words, number) = (r"[a-z][a-z\s]*", r"([-+.]*\d[-+.\de]*|nan)");
    let first_point = format!(r"\([a-z\s(]*({number}\s+{number}[-+.\de\sna]*([,)]|$)|empty)");
    let start = format!(r"(?i)^(srid=|geometrycollection|{words}(\sempty\b|{first_point}))");
    Regex::new(&start).expect("the pattern is valid")
});

/// Whether `text` starts as WKT does.
fn starts_like_wkt(text: &str) -> bool {
    let text = text.trim_start_matches(is_between_geometries);
    START.is_match(&text[..text.floor_char_boundary(400)])
}

/// Whether `text` starts with WKT of a known type, and not with a name such as "Block (12 14)".
fn starts_with_a_geometry(text: &str) -> bool {
    let text = text.trim_start_matches(is_between_geometries);
    let word = text.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    (parser::is_a_type(word) || word.eq_ignore_ascii_case("SRID")) && starts_like_wkt(text)
}

/// Whether `text` is WKT, or a table with a column of it.
pub(super) fn recognises(text: &str) -> bool {
    starts_like_wkt(text) || WktTable::find(text).is_some()
}

/// Reads geometries that follow one another, or a table.
pub(super) fn read(text: &str) -> Result<SceneBuilder, String> {
    let mut builder = SceneBuilder::default();
    let Err(why) = read_geometries(text, &mut builder) else { return Ok(builder) };
    // Try the text as a table only if the error is in its first row. A later error is the WKT's own.
    let is_in_first_row = |table: &WktTable| {
        !starts_with_a_geometry(text) || builder.shape_count() == 1 && table.first.cells.len() > 1
    };
    match WktTable::find(text) {
        Some(table) if is_in_first_row(&table) => table.read(text),
        _ => Err(why),
    }
}

/// Reads geometries that follow one another, on one line or many.
fn read_geometries(text: &str, builder: &mut SceneBuilder) -> Result<(), String> {
    progress::begin(|| text.len());
    let mut rest = text.trim_start_matches(is_between_geometries);
    while !rest.is_empty() {
        let mut parser = Parser::new(rest, builder);
        let outcome = parser.read_geometry();
        let after = parser.rest();
        if let Err(why) = outcome.and_then(|()| builder.end_feature("")) {
            // Place an error at the very end on the last line that has anything.
            let place = (text.len() - after.len()).min(text.trim_end().len());
            let line = text[..place].split('\n').count();
            return Err(format!("line {line}: {why}"));
        }
        progress::advance(rest.len() - after.len()).map_err(|error| error.to_string())?;
        rest = after.trim_start_matches(is_between_geometries);
    }
    Ok(())
}

/// Whether `c` may stand between two geometries, as it does in a list or in a column of quoted cells.
fn is_between_geometries(c: char) -> bool {
    c.is_whitespace() || ";,\"'".contains(c)
}
