//! Points from standard input.

use std::io::{BufRead, BufReader, Read};

use super::Failure;
use crate::geometry::Point;
use crate::text::parse_number;

/// Far longer than any two numbers, and short enough that endless input cannot fill the memory.
const MAX_LINE_BYTES: u64 = 1 << 16;

/// Reads one point a line, and skips blank lines.
pub(super) struct Points<R> {
    input: BufReader<R>,
    line: usize,
}

impl<R: Read> Points<R> {
    pub fn new(input: R) -> Self {
        Self { input: BufReader::new(input), line: 0 }
    }

    /// Whether the next point may have to be waited for.
    pub fn may_wait(&self) -> bool {
        !self.input.buffer().trim_ascii_start().contains(&b'\n')
    }

    pub fn next(&mut self) -> Result<Option<Point>, Failure> {
        self.read_point().map_err(|why| Failure::Input { line: self.line, why })
    }

    fn read_point(&mut self) -> Result<Option<Point>, String> {
        loop {
            self.line += 1;
            let mut text = String::new();
            match self.input.by_ref().take(MAX_LINE_BYTES).read_line(&mut text) {
                Ok(0) => return Ok(None),
                Ok(length) if length as u64 == MAX_LINE_BYTES => {
                    return Err("the line is too long to be a point".to_owned());
                }
                Ok(_) => {}
                Err(error) => return Err(error.to_string()),
            }
            let text = text.trim_start_matches('\u{FEFF}').trim();
            if !text.is_empty() {
                return parse_point(text).map(Some);
            }
        }
    }
}

fn parse_point(text: &str) -> Result<Point, String> {
    let words: Vec<&str> = if text.contains(',') {
        text.split(',').collect()
    } else {
        text.split_whitespace().collect()
    };
    match words[..] {
        [x, y] => Ok(Point::new(parse_number(x)?, parse_number(y)?)),
        _ => Err(format!("expected two numbers such as `1.5 -2`, but found {text:?}")),
    }
}
