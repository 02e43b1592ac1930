//! Splitting one row of a table into its cells.

use std::borrow::Cow;
use std::collections::HashMap;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

/// The cells of one row, less any empty ones at its end, and the character that parts them.
pub(super) struct TableRow<'a> {
    pub cells: Vec<Cow<'a, str>>,
    pub delimiter: u8,
}

/// Splits rows into cells. It keeps a CSV parser for each delimiter, since they are slow to make.
#[derive(Default)]
pub(super) struct RowSplitter(HashMap<u8, Reader>);

impl RowSplitter {
    /// Splits `text`, by the header's delimiter if it has that. `None` if a quoted cell is still open.
    pub fn split<'a>(
        &mut self,
        text: &'a str,
        header_delimiter: Option<u8>,
    ) -> Option<TableRow<'a>> {
        let text = text.trim_matches([' ', '\r', '\n']);
        let text = text.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(text);
        let delimiter = match header_delimiter {
            Some(delimiter) if delimiter != b' ' && text.as_bytes().contains(&delimiter) => {
                delimiter
            }
            Some(b' ') if guess_delimiter(text) == b'|' => b' ',
            _ => guess_delimiter(text),
        };
        let mut cells: Vec<Cow<'a, str>> = if text.contains('"') {
            self.split_quoted(text, delimiter)?
        } else if delimiter == b' ' {
            text.split_whitespace().map(Cow::from).collect()
        } else {
            text.split(char::from(delimiter)).map(|cell| cell.trim().into()).collect()
        };
        if delimiter == b' ' {
            cells.retain(|cell| !cell.is_empty());
        }
        while cells.last().is_some_and(|cell| cell.is_empty()) {
            cells.pop();
        }
        Some(TableRow { cells, delimiter })
    }

    /// Splits a row that has quotes, by the rules of CSV. `None` if a quoted cell is still open.
    fn split_quoted(&mut self, text: &str, delimiter: u8) -> Option<Vec<Cow<'static, str>>> {
        let reader = self
            .0
            .entry(delimiter)
            .or_insert_with(|| ReaderBuilder::new().delimiter(delimiter).build());
        reader.reset();
        // Remove a space between a delimiter and a quote, or CSV would not see the quote as opening a cell.
        let mark = char::from(delimiter);
        let row = text.replace(&format!("{mark} \""), &format!("{mark}\"")) + "\n";

        let (mut bytes, mut ends) = (vec![0; row.len()], vec![0; row.len() + 1]);
        let (result, _, _, count) = reader.read_record(row.as_bytes(), &mut bytes, &mut ends);
        if result != ReadRecordResult::Record {
            return None;
        }
        let mut cells = Vec::new();
        let mut start = 0;
        for &end in &ends[..count] {
            cells.push(String::from_utf8_lossy(&bytes[start..end]).trim().to_owned().into());
            start = end;
        }
        Some(cells)
    }
}

/// The first of semicolon, tab, comma and `|` that stands outside quotes, or else a space.
fn guess_delimiter(text: &str) -> u8 {
    let outside_quotes = || text.trim_end_matches('\t').split('"').step_by(2);
    let is_used =
        |&delimiter: &u8| outside_quotes().any(|piece| piece.as_bytes().contains(&delimiter));
    [b';', b'\t', b',', b'|'].into_iter().find(is_used).unwrap_or(b' ')
}

/// Whether `line` is one that a database prints round a table: a rule of dashes, or a count of rows.
pub(crate) fn is_table_border(line: &str) -> bool {
    let line = line.trim();
    let count = line
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(" rows)").or(rest.strip_suffix(" row)")));
    line.starts_with("--") && line.chars().all(|c| c == '-' || c == '+')
        || count.is_some_and(|count| count.parse::<usize>().is_ok())
}
