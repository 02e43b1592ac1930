//! The one reader of tables, which turns lines into rows of cells. Points and WKT both come through it.

use std::collections::HashMap;
use std::mem::take;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

/// One row of a table.
pub(super) struct TableRow {
    /// The line on which it begins, counted from 1.
    pub line: usize,
    pub text: String,
    pub cells: Vec<String>,
    pub delimiter: u8,
}

/// Makes rows of lines that are given one at a time, so that a stream can be answered as it comes.
#[derive(Default)]
pub(super) struct RowReader {
    /// A CSV parser for each delimiter, since they are slow to make.
    parsers: HashMap<u8, Reader>,
    /// How many lines have been read.
    pub line_count: usize,
    /// Whether the table has shown its delimiter, so that a row without it is a cell short.
    pub is_settled: bool,
    /// The line on which the row in hand began.
    row_line: usize,
    /// The start of a row whose quoted cell goes on in the next line.
    unfinished: String,
}

impl RowReader {
    /// Reads the next line, and returns the row that it ends, unless that is empty or a database's border.
    ///
    /// The row is split at the `preferred` delimiter, if it has that or the table [is settled](Self::is_settled).
    pub fn read_line(
        &mut self,
        line: &str,
        preferred: Option<u8>,
    ) -> Result<Option<TableRow>, String> {
        /// The longest that a row may grow while a quoted cell in it is open.
        const MAX_QUOTED_BYTES: usize = 1 << 16;
        self.line_count += 1;
        if self.unfinished.is_empty() {
            self.row_line = self.line_count;
        } else {
            self.unfinished.push('\n');
        }
        let may_end_the_row = self.unfinished.is_empty() || line.contains('"');
        self.unfinished += line.trim_start_matches('\u{FEFF}').trim_matches([' ', '\r', '\n']);
        if !may_end_the_row {
            return Ok(None);
        }
        let text = take(&mut self.unfinished);
        let bare = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(&text);
        let delimiter = match preferred {
            Some(delimiter) if self.is_settled || bare.contains(char::from(delimiter)) => delimiter,
            _ => guess_delimiter(bare),
        };
        let Some(cells) = self.split(bare, delimiter) else {
            let is_too_long = text.len() > MAX_QUOTED_BYTES && text.contains('\n');
            self.unfinished = text;
            return if is_too_long { self.finish().map(|()| None) } else { Ok(None) };
        };
        let is_row = cells.iter().any(|cell| !cell.is_empty()) && !is_border(&text);
        Ok(is_row.then_some(TableRow { line: self.row_line, text, cells, delimiter }))
    }

    /// Checks that the text did not end inside a quote.
    pub fn finish(&self) -> Result<(), String> {
        if self.unfinished.is_empty() {
            Ok(())
        } else {
            Err(format!("line {}: a quote is not closed", self.row_line))
        }
    }

    /// Splits `text` by the rules of CSV. `None` if a quoted cell is still open.
    fn split(&mut self, text: &str, delimiter: u8) -> Option<Vec<String>> {
        let new_parser = || ReaderBuilder::new().delimiter(delimiter).build();
        let parser = self.parsers.entry(delimiter).or_insert_with(new_parser);
        parser.reset();
        // Remove a space between a delimiter and a quote, or CSV would not see the quote as opening a cell.
        let mark = char::from(delimiter);
        let row = text.replace(&format!("{mark} \""), &format!("{mark}\"")) + "\n";
        let (mut bytes, mut ends) = (vec![0; row.len()], vec![0; row.split(mark).count() + 2]);
        let (result, _, _, count) = parser.read_record(row.as_bytes(), &mut bytes, &mut ends[1..]);
        let cell =
            |ends: &[usize]| String::from_utf8_lossy(&bytes[ends[0]..ends[1]]).trim().to_owned();
        let cells = ends[..=count].windows(2).map(cell);
        let cells = cells.filter(|cell| delimiter != b' ' || !cell.is_empty());
        (result == ReadRecordResult::Record || text.is_empty()).then(|| cells.collect())
    }
}

/// The first of semicolon, tab, `|` and comma that stands outside quotes, or else a space.
fn guess_delimiter(text: &str) -> u8 {
    let outside_quotes = || text.trim_end_matches('\t').split('"').step_by(2);
    let is_used =
        |delimiter: &u8| outside_quotes().any(|piece| piece.as_bytes().contains(delimiter));
    [b';', b'\t', b'|', b','].into_iter().find(is_used).unwrap_or(b' ')
}

/// Whether `line` is one that a database prints round a table: a rule of dashes, or a count of rows.
fn is_border(line: &str) -> bool {
    let is_count = line.starts_with('(') && (line.ends_with(" rows)") || line.ends_with(" row)"));
    is_count || line.starts_with("--") && line.chars().all(|c| c == '-' || c == '+')
}
