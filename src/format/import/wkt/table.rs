//! A table with a column of WKT, as QGIS, GeoPandas and databases export it.

use super::parser::Parser;
use super::starts_with_a_geometry;
use crate::format::import::builder::SceneBuilder;
use crate::format::import::feature::name_rank;
use crate::format::import::rows::{RowReader, TableRow};
use crate::progress;

/// How many lines are searched for the first geometry.
const LINES_SEARCHED: usize = 1000;
/// What programs write in a cell that has no geometry, other than nothing.
const NULLS: [&str; 8] = ["null", "none", "na", "n/a", "#n/a", "nan", "\\n", "<null>"];

/// The layout of a table that has a column of WKT.
pub(super) struct WktTable {
    /// The header, if there is one. Any rows above it are a title.
    header: Option<TableRow>,
    /// The first row that has a geometry.
    pub first: TableRow,
    /// The columns in which that row has one.
    geometry_columns: Vec<usize>,
}

impl WktTable {
    /// The layout of `text`, if one of its first rows has a whole geometry in a cell.
    pub fn find(text: &str) -> Option<Self> {
        let (mut reader, mut earlier) = (RowReader::default(), Vec::<TableRow>::new());
        for line in text.lines().take(LINES_SEARCHED) {
            let delimiter = earlier.last().map(|row| row.delimiter).filter(|&mark| mark != b' ');
            let Some(mut row) = reader.read_line(line, delimiter).ok()? else { continue };
            // Take a bare geometry for a table of one column, whose commas and spaces need no quotes.
            if row.cells.iter().all(|cell| !is_whole_geometry(cell)) && is_whole_geometry(&row.text)
            {
                for row in earlier.iter_mut().chain([&mut row]) {
                    row.cells = vec![row.text.clone()];
                }
            }
            let is_wkt = |&column: &usize| is_whole_geometry(&row.cells[column]);
            let geometry_columns: Vec<usize> = (0..row.cells.len()).filter(is_wkt).collect();
            if let Some(&column) = geometry_columns.first() {
                // Prefer a header that calls the column a geometry, since a title can have as many cells.
                earlier.retain(|other| is_header(&other.cells, row.cells.len(), column));
                let named =
                    earlier.iter().position(|other| is_called_geometry(&other.cells[column]));
                let header = earlier.into_iter().nth(named.unwrap_or(0));
                return Some(Self { header, first: row, geometry_columns });
            }
            earlier.push(row);
        }
        None
    }

    /// Reads a shape from each row of `text`.
    pub fn read(&self, text: &str) -> Result<SceneBuilder, String> {
        let names = self.header.as_ref().map_or(&[][..], |header| &header.cells);
        // Of the columns that are called geometry, prefer one that starts with WKT to one that starts blank.
        let named = (0..names.len()).filter(|&column| is_called_geometry(&names[column]));
        let with_wkt = named.clone().filter(|column| self.geometry_columns.contains(column));
        let blank = named.filter(|&column| is_null(&self.first.cells[column]));
        let geometry = with_wkt.chain(blank).next().unwrap_or(self.geometry_columns[0]);
        let others = (0..names.len()).filter(|column| !self.geometry_columns.contains(column));
        let ranked = others.filter_map(|column| Some((name_rank(&names[column])?, column)));
        let name = ranked.min().map(|(_, column)| column);

        let (mut builder, mut reader) = (SceneBuilder::default(), RowReader::default());
        if self.geometry_columns != [geometry] {
            builder.remarks.add("Left out every column of WKT but one");
        }
        progress::begin(|| text.len());
        for line in text.lines() {
            progress::advance(line.len()).map_err(|error| error.to_string())?;
            let Some(row) = reader.read_line(line, Some(self.first.delimiter))? else { continue };
            match &self.header {
                Some(header) if row.line < header.line => {
                    builder.remarks.add("Left out a line above the header")
                }
                Some(header) if row.line == header.line => {}
                _ => self
                    .read_row(&row, geometry, name, &mut builder)
                    .map_err(|why| format!("line {}: {why}", row.line))?,
            }
        }
        reader.finish().map(|()| builder)
    }

    /// Adds the shape of one row, from its column of `geometry` and any column of its `name`.
    fn read_row(
        &self,
        row: &TableRow,
        geometry: usize,
        name: Option<usize>,
        builder: &mut SceneBuilder,
    ) -> Result<(), String> {
        let wkt = match row.cells.get(geometry) {
            // Take the whole row of a table of one column, whose commas need no quotes.
            _ if self.first.cells.len() == 1 => row.text.trim_matches('"'),
            Some(cell) => cell,
            None => return Err("the row ends before the column of WKT".to_owned()),
        };
        if !is_null(wkt) {
            let mut parser = Parser::new(wkt, builder);
            parser.read_geometry()?;
            if !parser.rest().is_empty() {
                return Err(format!("`{:.30}` follows the geometry in its cell", parser.rest()));
            }
        }
        builder
            .end_feature(name.and_then(|column| row.cells.get(column)).map_or("", String::as_str))
    }
}

/// Whether a column's `name` says that it holds geometry.
fn is_called_geometry(name: &str) -> bool {
    name.eq_ignore_ascii_case("wkt") || name.to_lowercase().contains("geom")
}

/// Whether `cells` could name the columns of a table of this `width`, and are no title or broken row.
fn is_header(cells: &[String], width: usize, geometry_column: usize) -> bool {
    let Some(name) = cells.get(geometry_column) else { return false };
    // Tell a geometry from a name such as `ST_AsText(geom)` by what follows the bracket.
    let has_coordinates =
        name.split_once('(').is_some_and(|(_, inside)| !inside.starts_with(char::is_alphabetic));
    let is_a_name = !is_null(name) && name.contains(char::is_alphabetic) && !has_coordinates;
    cells.len() == width
        && is_a_name
        && cells.iter().filter(|cell| !cell.is_empty()).count() >= width.min(2)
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
