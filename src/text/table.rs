//! Points in rows of text, as people type them and spreadsheets save them.

use std::mem::take;

use super::cells::{RowSplitter, TableRow, is_table_border};
use super::columns::find_axes;
use super::parse_number;
use crate::geometry::Point;

/// The most lines before the first point. With more, it is likely to be the wrong file.
const MAX_HEADING_LINES: usize = 6;
/// The longest that a row may grow while a quoted cell in it is open.
const MAX_QUOTED_BYTES: usize = 1 << 16;

/// A reader of points that takes a line at a time. The points may follow a header, and that a title.
#[derive(Default)]
pub(crate) struct PointTable {
    splitter: RowSplitter,
    /// How many lines have been read.
    line: usize,
    /// The line on which the row in hand began.
    row_line: usize,
    /// The start of a row whose quoted cell goes on in the next line.
    unfinished_row: String,
    /// The rows before the first point. The last may be a header.
    heading: Vec<HeadingRow>,
    /// Where the coordinates are, which is known from the first point on.
    layout: Option<ColumnLayout>,
    /// How many empty rows there have been since the last point.
    recent_empty_rows: usize,
    oddities: Oddities,
    remarks: Vec<String>,
}

/// Counts of the lines that gave no point of their own, so that the answers are fewer than the lines.
#[derive(Default)]
struct Oddities {
    empty_rows: usize,
    comments: usize,
    borders: usize,
    continued_lines: usize,
}

/// A row that comes before the first point.
struct HeadingRow {
    line: usize,
    text: String,
    cells: Vec<String>,
    delimiter: u8,
    /// Whether it has names for both x and y.
    names_axes: bool,
}

/// Which cells of a row hold the coordinates.
#[derive(Clone, Copy)]
struct ColumnLayout {
    x: usize,
    y: usize,
    /// The most cells that a row may have.
    width: usize,
    /// The header's delimiter, if there is a header.
    header_delimiter: Option<u8>,
}

/// The layout of a table that has no header.
const BARE: ColumnLayout = ColumnLayout { x: 0, y: 1, width: 2, header_delimiter: None };

impl PointTable {
    /// Reads every line of `text`.
    pub fn read_all(&mut self, text: &str) -> Result<Vec<Point>, String> {
        let mut points = Vec::new();
        for line in text.lines().flat_map(|line| line.split('\r')) {
            points.extend(self.read_line(line)?);
        }
        self.finish()?;
        Ok(points)
    }

    /// Reads the next line, and returns its point if it ends a row that has one.
    pub fn read_line(&mut self, line: &str) -> Result<Option<Point>, String> {
        self.line += 1;
        let mut line = line.trim_start_matches('\u{FEFF}');
        let whole_row;
        self.oddities.continued_lines += usize::from(!self.unfinished_row.is_empty());
        if self.unfinished_row.is_empty() {
            self.row_line = self.line;
        } else if line.contains('"') {
            whole_row = take(&mut self.unfinished_row) + "\n" + line;
            line = &whole_row;
        } else {
            // Skip a line in the middle of a quoted cell, which is no coordinate.
            return Ok(None);
        }

        let header_delimiter = match self.layout {
            Some(layout) => layout.header_delimiter,
            None => self.heading.last().filter(|row| row.names_axes).map(|row| row.delimiter),
        };
        let Some(mut row) = self.splitter.split(line, header_delimiter) else {
            if line.len() > MAX_QUOTED_BYTES {
                return Err(self.unclosed_quote());
            }
            self.unfinished_row = line.to_owned();
            return Ok(None);
        };
        // Treat repeated tabs as padding if there is no header to count the columns by.
        if self.heading.is_empty()
            && row.delimiter == b'\t'
            && row.cells.iter().all(|cell| cell.is_empty() || is_numeric(cell))
        {
            row.cells.retain(|cell| !cell.is_empty());
        }
        if is_table_border(line) {
            self.oddities.borders += 1;
            return Ok(None);
        }
        if row.cells.is_empty() {
            self.recent_empty_rows += usize::from(self.layout.is_some());
            return Ok(None);
        }

        self.read_row(&row, line)
    }

    /// Reads a `row` that was split from `text` and is not empty, as a point or as part of the heading.
    fn read_row(&mut self, row: &TableRow<'_>, text: &str) -> Result<Option<Point>, String> {
        let layout = match self.layout {
            Some(layout) => layout,
            None => {
                let Some(layout) = self.layout_if_first_point(row)? else {
                    // Keep only the last of several comments, since no other can be a header.
                    if self.heading.len() > 1 && self.heading[0].text.starts_with('#') {
                        self.heading.remove(0);
                        self.oddities.comments += 1;
                    }
                    self.heading.push(HeadingRow::new(self.row_line, text, row));
                    let is_too_long = self.heading.len() > MAX_HEADING_LINES;
                    return if is_too_long { Err(self.stray_heading()) } else { Ok(None) };
                };
                self.begin_points(layout);
                layout
            }
        };
        match layout.point_in(row, text) {
            Ok(point) => {
                self.oddities.empty_rows += take(&mut self.recent_empty_rows);
                Ok(Some(point))
            }
            Err(_) if text.starts_with("# ") || text.trim() == "#" => {
                self.oddities.comments += 1;
                Ok(None)
            }
            Err(why) => Err(format!("line {}: {why}", self.row_line)),
        }
    }

    /// Ends the heading, and remarks on which line was taken for a header and which columns are used.
    fn begin_points(&mut self, layout: ColumnLayout) {
        self.layout = Some(layout);
        if let (Some(header), Some(_)) = (self.heading.last(), layout.header_delimiter) {
            let (line, x, y) = (header.line, &header.cells[layout.x], &header.cells[layout.y]);
            self.remarks.push(format!(
                "line {line} is taken for a header, with x from {x:?} and y from {y:?}"
            ));
        } else {
            self.oddities.comments += self.heading.len();
        }
    }

    /// Checks that the text did not end inside a quote, or with words that no point followed.
    pub fn finish(&mut self) -> Result<(), String> {
        if !self.unfinished_row.is_empty() {
            return Err(self.unclosed_quote());
        }
        if self.layout.is_none() && !self.heading.is_empty() {
            return Err(self.stray_heading());
        }
        let Oddities { empty_rows, comments, borders, continued_lines } = take(&mut self.oddities);
        for (count, what) in [
            (empty_rows, "skipped, empty rows between points"),
            (comments, "skipped, lines that start with #"),
            (borders, "skipped, rules of dashes and counts of rows"),
            (continued_lines, "lines that go on with a cell in quotes"),
        ] {
            if count > 0 {
                self.remarks.push(format!("{what}: {count}"));
            }
        }
        Ok(())
    }

    /// What the user has yet to be told of how the table was read.
    pub fn take_remarks(&mut self) -> Vec<String> {
        take(&mut self.remarks)
    }

    /// The table's layout if `row` is its first point, or `None` if the row is more heading.
    fn layout_if_first_point(&self, row: &TableRow<'_>) -> Result<Option<ColumnLayout>, String> {
        if let Some(header) = self.heading.last()
            && header.is_header_over(row)
            && let Some(axes) = find_axes(&header.cells)
        {
            let (x, y) = axes.map_err(|why| format!("line {}: {why}", header.line))?;
            return Ok(Some(header.layout(x, y)));
        }
        if !is_numeric(&row.cells[0]) {
            return Ok(None);
        }
        match self.heading.last() {
            _ if self.heading.iter().all(|row| row.text.starts_with('#')) => Ok(Some(BARE)),
            Some(header) if header.is_two_words() => Ok(Some(header.layout(0, 1))),
            _ => Err(self.stray_heading()),
        }
    }

    /// The error for lines before the first point that turn out to be no heading.
    fn stray_heading(&self) -> String {
        let first = &self.heading[0];
        format!("line {}: {}", first.line, not_a_point(&first.text))
    }

    /// The error for a quoted cell that does not end.
    fn unclosed_quote(&self) -> String {
        format!("line {}: a quote is not closed", self.row_line)
    }
}

impl HeadingRow {
    /// Keeps `row`, less the `#` with which numpy and gnuplot start a header.
    fn new(line: usize, text: &str, row: &TableRow<'_>) -> Self {
        let mut cells: Vec<String> = row.cells.iter().map(|cell| cell.to_string()).collect();
        if row.delimiter == b' ' && cells[0] == "#" {
            cells.remove(0);
        } else {
            cells[0] = cells[0].trim_start_matches(['#', ' ']).to_owned();
        }
        let names_axes = find_axes(&cells).is_some();
        Self { line, text: text.trim().to_owned(), cells, delimiter: row.delimiter, names_axes }
    }

    /// Whether it could be the header of `row`, and not a title such as "Points as x and y".
    fn is_header_over(&self, row: &TableRow<'_>) -> bool {
        let has_a_number = row.cells.iter().any(|cell| is_numeric(cell));
        let is_followed_by_header = !has_a_number && Self::new(0, "", row).names_axes;
        let is_sentence = self.delimiter == b' ' && self.cells.len() > 3;
        !is_followed_by_header
            && (!is_sentence || has_a_number && self.cells.len() == row.cells.len())
    }

    /// Whether it is two words, which are taken as the names of x and y whatever they are.
    fn is_two_words(&self) -> bool {
        self.cells.len() == 2 && self.cells.iter().all(|name| name.starts_with(char::is_alphabetic))
    }

    /// The layout of a table with this header, whose coordinates are in the columns `x` and `y`.
    fn layout(&self, x: usize, y: usize) -> ColumnLayout {
        ColumnLayout { x, y, width: self.cells.len(), header_delimiter: Some(self.delimiter) }
    }
}

impl ColumnLayout {
    /// The point in `row`, which was split from `text`.
    fn point_in(self, row: &TableRow<'_>, text: &str) -> Result<Point, String> {
        match (row.cells.get(self.x), row.cells.get(self.y)) {
            (Some(x), Some(y)) if row.cells.len() <= self.width => {
                Ok(Point::new(parse_cell(x, row.delimiter)?, parse_cell(y, row.delimiter)?))
            }
            _ => Err(not_a_point(text)),
        }
    }
}

/// The message for a line that should be a point and is not.
fn not_a_point(line: &str) -> String {
    let shown: String = line.trim().chars().take(60).collect();
    format!("expected two numbers, such as `1.5 -2` or `1,5;-2`, but found {shown:?}")
}

/// Whether a cell is a number, with a decimal point or a decimal comma.
fn is_numeric(cell: &str) -> bool {
    cell.replace(',', ".").replace('−', "-").parse::<f64>().is_ok()
}

/// Parses a number that may have a decimal comma.
///
/// Semicolons go with decimal commas. Elsewhere, a comma before three digits could mark thousands.
fn parse_cell(cell: &str, delimiter: u8) -> Result<f64, String> {
    match cell.split_once(',') {
        Some((whole, part))
            if delimiter != b';' && part.len() == 3 && whole.trim_start_matches('-') != "0" =>
        {
            Err(format!("{cell:?} is ambiguous: write {whole}{part} or {whole}.{part}"))
        }
        Some((whole, part)) if !cell.contains('.') && !part.contains(',') => {
            parse_number(&format!("{whole}.{part}"))
        }
        _ => parse_number(cell),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_as_people_save_them_read_alike() {
        for text in [
            "1.5 -2\n\n  3   4  ",
            "\u{FEFF}x,y\r\n1.5,-2\r\n3, 4\r\n,\r\n",
            "Survey of 2026;;\n\nX;Y\n1,5;-2;\n3;4",
            "1,5\t-2\n3\t\t4\t",
            "\"1,5\",\"-2\"\n(3, 4)",
            "name,POINT_Y,POINT_X\n\"a,7\",-2,1.5\n,4,3",
            "\tx\ty\n0\t1.5\t-2\n1\t3\t4",
            "# x y\n1.5 -2\n3 4",
            "# made by a script\n# t y z x\n0 -2 0 1.5\n1 4 0 3",
            "# Points as x and y\n1.5 -2\n3 4",
            "Points as x and y\nx,y\n1.5,-2\n3,4",
            "note,x,y\n\"two\n\nlines, \"\"5;6\"\"\",1.5,-2\n5\" pipe; bent,3,4",
            "x, note, y\r1.5, \"a, b\", -2\r3, c, 4",
            "\"a\nnote\";x;y\n;1,5;-2\n;3;4",
            "name,lat,lon\nwell,-2,1.5\ngate,4,3",
            "x y name\n1.5 -2 A|B\n3 4 C",
            "# a\n# b\n#\n# c\n# d\n# e\n# f\n# g\n# x y\n1.5 -2\n#\n3 4",
        ] {
            assert_eq!(
                PointTable::default().read_all(text),
                Ok(vec![Point::new(1.5, -2.0), Point::new(3.0, 4.0)]),
                "{text}"
            );
        }
    }

    #[test]
    fn lines_that_give_no_point_are_counted() {
        let mut table = PointTable::default();
        let points = table.read_all("x,y,note\n1,2,\"a\n5,6\"\n,,\n3,4\n# the end\n\n").unwrap();
        assert_eq!(points, [Point::new(1.0, 2.0), Point::new(3.0, 4.0)]);
        assert_eq!(
            table.take_remarks()[1..],
            [
                "skipped, empty rows between points: 1",
                "skipped, lines that start with #: 1",
                "lines that go on with a cell in quotes: 1"
            ]
        );
    }

    #[test]
    fn nothing_is_skipped_or_guessed() {
        for (text, wanted) in [
            ("1 2\nx y\n3 4", "line 2"),
            ("1 2\n1,5 2,5", "line 2: expected two numbers"),
            ("1,234\t5", "line 1: \"1,234\" is ambiguous"),
            ("oops\n1 2", "line 1"),
            ("oops 2\n1 2", "line 1"),
            ("1 oops\n1 2", "line 1"),
            ("x y", "line 1"),
            ("nan nan\n1 2", "line 1: NaN"),
            ("1 2 3", "line 1"),
            ("x,y\n#N/A,#N/A\n3,3", "line 2"),
            ("x,y,note\n1,2,\"a\nb\"\n3,oops,c", "line 4"),
            ("x,y,note\n1,2,\"a\n3,4,b", "line 2: a quote is not closed"),
            ("x1,y1,x2,y2\n1,2,3,4", "line 1: columns"),
            ("1.0f 2.0f\n3 4", "line 1"),
            ("name\tx\ty\tz\nb\t\t2\t3", "line 2"),
        ] {
            assert!(
                PointTable::default().read_all(text).unwrap_err().starts_with(wanted),
                "{text}"
            );
        }
    }
}
