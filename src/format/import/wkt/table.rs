//! A CSV file with a column of WKT, as QGIS, GeoPandas and databases export it.

use std::borrow::Cow;

use csv::{Reader, ReaderBuilder, StringRecord, Trim};

use super::parser::Parser;
use super::starts_with_a_geometry;
use crate::format::import::builder::SceneBuilder;
use crate::format::import::feature::name_rank;
use crate::progress;
use crate::text::is_table_border;

/// The delimiters to try, and whether a space follows them. A later round is for when none fits.
const ROUNDS: [(&[u8], bool); 3] = [(b",;\t|", false), (b",;\t|", true), (b" ", false)];
/// How many rows are searched for the first geometry.
const ROWS_SEARCHED: usize = 1000;
/// What programs write in a cell that has no geometry, other than nothing.
const NULLS: [&str; 8] = ["null", "none", "na", "n/a", "#n/a", "nan", "\\n", "<null>"];

/// The layout of a table that has a column of WKT.
pub(in crate::format::import) struct WktTable {
    delimiter: u8,
    geometry_column: usize,
    name_column: Option<usize>,
    /// How many cells a row has.
    width: usize,
    /// The index of the header's row, if there is one. Any rows above it are a title.
    header: Option<usize>,
    /// Whether a space follows each delimiter, which would hide from CSV that a cell is in quotes.
    is_padded: bool,
    /// How many cells of the first row that has a geometry have one.
    geometry_cells: usize,
}

impl WktTable {
    /// The layout of `text`, if some delimiter leaves a whole geometry in one of its first cells.
    pub fn find(text: &str) -> Option<Self> {
        ROUNDS.into_iter().find_map(|(delimiters, is_padded)| {
            let tables = delimiters
                .iter()
                .filter_map(|&delimiter| Self::with_delimiter(text, delimiter, is_padded));
            // Choose the delimiter that gives the most cells. The last wins a tie, since one column may hold bare commas.
            tables.max_by_key(|table| table.width)
        })
    }

    /// The layout of `text` when it is split at `delimiter`, if it then has a cell of WKT.
    fn with_delimiter(text: &str, delimiter: u8, is_padded: bool) -> Option<Self> {
        let text = without_padding(text, delimiter, is_padded);
        let mut earlier_rows: Vec<StringRecord> = Vec::new();
        for row in reader(&text, delimiter).into_records().take(ROWS_SEARCHED) {
            let row = row.ok()?;
            let geometries: Vec<usize> =
                (0..row.len()).filter(|&column| is_whole_geometry(&row[column])).collect();
            let Some(&first_geometry) = geometries.first() else {
                earlier_rows.push(row);
                continue;
            };

            let header =
                earlier_rows.iter().position(|other| is_header(other, row.len(), first_geometry));
            let names: Vec<&str> =
                header.map_or(Vec::new(), |header| earlier_rows[header].iter().collect());
            let is_called_geometry = |&column: &usize| {
                let name = names.get(column).map(|name| name.to_lowercase()).unwrap_or_default();
                name == "wkt" || name.contains("geom")
            };
            let geometry_column =
                geometries.iter().copied().find(is_called_geometry).unwrap_or(first_geometry);
            let ranked =
                names.iter().zip(0..).filter_map(|(name, column)| Some((name_rank(name)?, column)));
            let name_column = ranked
                .filter(|(_, column)| !geometries.contains(column))
                .min()
                .map(|(_, column)| column);
            return Some(Self {
                delimiter,
                geometry_column,
                name_column,
                width: row.len(),
                header,
                is_padded,
                geometry_cells: geometries.len(),
            });
        }
        None
    }

    /// Whether its rows have more than one cell.
    pub fn has_several_columns(&self) -> bool {
        self.width > 1
    }

    /// Reads a shape from each row of `text`.
    pub fn read(&self, text: &str) -> Result<SceneBuilder, String> {
        let mut builder = SceneBuilder::default();
        for _ in 1..self.geometry_cells {
            builder.remarks.add("left out, other columns of WKT");
        }
        if self.header.is_none() {
            for _ in self.geometry_cells..self.width {
                builder.remarks.add("left out, columns that no header names");
            }
        }
        progress::begin(|| text.len());
        let text = without_padding(text, self.delimiter, self.is_padded);
        for (index, row) in reader(&text, self.delimiter).into_records().enumerate() {
            let row = row.map_err(|error| error.to_string())?;
            if Some(index) < self.header && !is_blank_or_border(&row) {
                builder.remarks.add("left out, lines above the header");
            }
            if Some(index) <= self.header {
                continue;
            }
            let line = row.position().map_or(0, csv::Position::line);
            self.read_row(&row, &mut builder).map_err(|why| format!("line {line}: {why}"))?;
            progress::advance(row.as_slice().len()).map_err(|error| error.to_string())?;
        }
        Ok(builder)
    }

    /// Adds the shape of one row.
    fn read_row(&self, row: &StringRecord, builder: &mut SceneBuilder) -> Result<(), String> {
        if is_blank_or_border(row) {
            if row.len() > 1 && row.as_slice().is_empty() {
                builder.remarks.add("left out, empty rows");
            }
            return Ok(());
        }
        let Some(geometry) = row.get(self.geometry_column) else {
            builder.remarks.add("left out, rows that end before the column of WKT");
            return Ok(());
        };
        if !is_null(geometry) {
            let mut parser = Parser::new(geometry, builder);
            parser.read_geometry()?;
            if !parser.rest().is_empty() {
                return Err(format!(
                    "{:?} follows the geometry in its cell",
                    format!("{:.30}", parser.rest())
                ));
            }
        }
        builder.end_feature(self.name_column.and_then(|column| row.get(column)).unwrap_or_default())
    }
}

/// A CSV reader that takes every row as data, however many cells it has.
fn reader(text: &str, delimiter: u8) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    builder.from_reader(text.as_bytes())
}

/// `text` with no space between a `delimiter` and a quote, if it `is_padded` in that way.
fn without_padding(text: &str, delimiter: u8, is_padded: bool) -> Cow<'_, str> {
    let mark = char::from(delimiter);
    if is_padded {
        text.replace(&format!("{mark} \""), &format!("{mark}\"")).into()
    } else {
        text.into()
    }
}

/// Whether `row` could name the columns of a table of this `width`, and is no title or broken row.
fn is_header(row: &StringRecord, width: usize, geometry_column: usize) -> bool {
    let Some(name) = row.get(geometry_column) else { return false };
    // Tell a geometry from a name such as `ST_AsText(geom)` by what follows the bracket.
    let has_coordinates =
        name.split_once('(').is_some_and(|(_, inside)| !inside.starts_with(char::is_alphabetic));
    let is_a_name = !is_null(name)
        && name.contains(char::is_alphabetic)
        && !name.starts_with(char::is_numeric)
        && !has_coordinates;
    row.len() == width
        && is_a_name
        && row.iter().filter(|cell| !cell.is_empty()).count() >= width.min(2)
}

/// Whether a cell is WKT that its delimiter has neither cut short nor run into the next cell.
fn is_whole_geometry(cell: &str) -> bool {
    let is_ended = cell.ends_with(')') || cell.to_ascii_uppercase().ends_with("EMPTY");
    starts_with_a_geometry(cell)
        && is_ended
        && cell.matches('(').count() == cell.matches(')').count()
}

/// Whether a cell stands for no geometry.
fn is_null(cell: &str) -> bool {
    cell.is_empty() || NULLS.iter().any(|null| cell.eq_ignore_ascii_case(null))
}

/// Whether a row is blank, or is only a border that a database prints.
fn is_blank_or_border(row: &StringRecord) -> bool {
    row.as_slice().is_empty() || is_table_border(row.as_slice())
}
