//! Points from standard input.

use std::io::{BufRead, BufReader, Read, Write};
use std::vec;

use encoding_rs_io::DecodeReaderBytes;

use super::{CliError, print_to_stderr};
use crate::format::{PointList, PointTable};
use crate::geometry::Point;

/// The longest line, and the longest list in brackets. Endless input then cannot fill the memory.
const MAX_BYTES: usize = 64 << 20;

/// A stream of points. A table's are given as each row comes, and a list in brackets is read whole.
pub(super) struct PointStream<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    line: Vec<u8>,
    /// Whether the last line ended with a carriage return, which may be half of a line end.
    is_after_return: bool,
    table: PointTable,
    /// All that has been read, until the table gives its first point.
    beginning: Option<String>,
    /// The rest of the points, if the input proved to be a list in brackets.
    list: Option<vec::IntoIter<Point>>,
}

impl<R: Read> PointStream<R> {
    /// A stream from `input`, which is UTF-8, or UTF-16 with a byte-order mark.
    pub fn new(input: R) -> Self {
        Self {
            input: BufReader::new(DecodeReaderBytes::new(input)),
            line: Vec::new(),
            is_after_return: false,
            table: PointTable::default(),
            beginning: Some(String::new()),
            list: None,
        }
    }

    /// The next point, if there is one.
    ///
    /// It flushes `answers` before it waits, since the asker may want them before sending more.
    pub fn next(&mut self, answers: &mut impl Write) -> Result<Option<Point>, CliError> {
        if let Some(list) = &mut self.list {
            return Ok(list.next());
        }
        let table_error = match self.next_in_table(answers) {
            Err(CliError::Input(why)) => why,
            other => return other,
        };
        let Some(mut text) = self.beginning.take().filter(|text| PointList::may_be_bracketed(text))
        else {
            return Err(CliError::Input(table_error));
        };
        while self.read_line(answers)? {
            text += &String::from_utf8_lossy(&self.line);
            if text.len() > MAX_BYTES {
                return Err(too_long());
            }
        }
        let list = PointList::read_bracketed(&text)
            .map_err(|why| CliError::Input(format!("taken as a list: {why}")))?
            .ok_or(CliError::Input(table_error))?;
        report(list.remarks);
        Ok(self.list.insert(list.points.into_iter()).next())
    }

    /// The next point of the input, taken as a table.
    fn next_in_table(&mut self, answers: &mut impl Write) -> Result<Option<Point>, CliError> {
        while self.read_line(answers)? {
            let line = String::from_utf8_lossy(&self.line);
            if let Some(beginning) = &mut self.beginning
                && beginning.len() <= MAX_BYTES
            {
                *beginning += &line;
            }
            if let Some((p, _)) = self.table.read_line(&line).map_err(CliError::Input)? {
                self.beginning = None;
                report(std::mem::take(&mut self.table.remarks));
                return Ok(Some(p));
            }
        }
        self.table.finish().map_err(CliError::Input)?;
        report(std::mem::take(&mut self.table.remarks));
        Ok(None)
    }

    /// Reads the next line into `self.line`, however it ends. Returns whether there was one.
    fn read_line(&mut self, answers: &mut impl Write) -> Result<bool, CliError> {
        self.line.clear();
        while self.line.len() < MAX_BYTES {
            if self.input.buffer().is_empty() {
                answers.flush()?;
            }
            let ready =
                self.input.fill_buf().map_err(|error| CliError::Input(error.to_string()))?;
            if std::mem::take(&mut self.is_after_return) && ready.starts_with(b"\n") {
                self.input.consume(1);
                continue;
            }
            let end = ready.iter().position(|byte| b"\r\n".contains(byte));
            let taken = end.map_or(ready.len(), |end| end + 1);
            self.line.extend(&ready[..taken]);
            self.input.consume(taken);
            if end.is_some() || taken == 0 {
                if let Some(last @ b'\r') = self.line.last_mut() {
                    *last = b'\n';
                    self.is_after_return = true;
                }
                return Ok(!self.line.is_empty());
            }
        }
        Err(too_long())
    }
}

/// The error for input that goes on for too long to be held.
fn too_long() -> CliError {
    CliError::Input("a line, or a list in brackets, is too long: the limit is 64 MiB".to_owned())
}

/// Tells the user of `remarks` about the input.
fn report(remarks: Vec<String>) {
    for remark in remarks {
        print_to_stderr(format_args!("standard input: {remark}"));
    }
}
