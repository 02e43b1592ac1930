//! Points in the rows of a table, as people type them and spreadsheets save them.

use super::columns::find_axes;
use crate::format::import::rows::{RowReader, TableRow};
use crate::geometry::{Point, Vector};
use crate::text::parse_number;

/// The most lines before the first point, other than comments. With more, it is likely to be the wrong file.
const MAX_HEADING_LINES: usize = 6;
/// The most remarks, past which rows that may be totals are no longer pointed out one by one.
const MAX_REMARKS: usize = 20;
/// The words that label a row which sums up the others.
const TOTAL_WORDS: [&str; 6] = ["total", "totals", "subtotal", "sum", "mean", "average"];

/// A row's point, and its other cells.
type PointRow = (Point, Vec<String>);

/// A reader of points that takes a line at a time. The points may follow a header, and that a title.
#[derive(Default)]
pub(crate) struct PointTable {
    /// What the user has yet to be told of how the table was read.
    pub remarks: Vec<String>,
    rows: RowReader,
    /// The rows before the first point. Once that has come, it is just the header, if there is one.
    heading: Vec<TableRow>,
    /// The columns of x and y, which are known from the first point on.
    axes: Option<[usize; 2]>,
    /// The delimiter of the last point's row.
    delimiter: Option<u8>,
    /// The decimal mark that has been used so far, if any has.
    decimal_mark: Option<char>,
    /// The sum of the points so far, and how many they are.
    sum: Vector,
    count: usize,
    /// The lines of the first point and of the last, and whether that was the sum of those before it.
    first_line: usize,
    last_line: usize,
    is_last_a_sum: bool,
}

impl PointTable {
    /// Reads the next line, and returns its point if it ends a row that has one, with the row's other cells.
    pub fn read_line(&mut self, line: &str) -> Result<Option<PointRow>, String> {
        let Some(row) = self.rows.read_line(line, self.delimiter_for(line))? else {
            return Ok(None);
        };
        if self.axes.is_none() {
            self.find_axes_over(&row)?;
        }
        let Some(axes) = self.axes else { return self.add_to_heading(row).map(|()| None) };
        if row.text.starts_with("# ") || row.text == "#" {
            return Ok(None);
        }
        // Hold later rows to a semicolon or a tab, since a lone `3,5` would otherwise pass for a point.
        self.rows.is_settled |= b";\t".contains(&row.delimiter);
        self.delimiter = Some(row.delimiter);
        let line = row.line;
        let (p, cells) = self.point_in(row, axes).map_err(|why| format!("line {line}: {why}"))?;
        Ok(self.count_unless_total(p, &cells, line).then_some((p, cells)))
    }

    /// The delimiter to expect in `line`: the table's, or else the header's unless that may be a title's spaces.
    fn delimiter_for(&self, line: &str) -> Option<u8> {
        let header = self.heading.last();
        let names_columns = |row: &TableRow| {
            row.cells.len() > 2 && (self.axes.is_some() || find_axes(&row.cells).is_some())
        };
        match header.map(|row| row.delimiter) {
            _ if self.rows.is_settled => self.delimiter,
            Some(b' ') if line.contains([',', ';', '\t']) || !header.is_some_and(names_columns) => {
                None
            }
            delimiter => delimiter,
        }
    }

    /// Checks that the text did not end inside a quote, or with words that no point followed.
    pub fn finish(&mut self) -> Result<(), String> {
        self.rows.finish()?;
        if self.axes.is_none() && !self.heading.is_empty() {
            return Err(self.stray_heading());
        }
        if self.is_last_a_sum {
            let line = self.last_line;
            self.remarks.push(format!("Line {line} is the sum of the others. Is it a total?"));
        }
        let skipped = (self.last_line + 1 - self.first_line).saturating_sub(self.count.max(1));
        if skipped > 0 {
            self.remarks
                .push(format!("No point starts on {skipped} of the lines among the points."));
        }
        Ok(())
    }

    /// The names of the columns other than x and y.
    pub(super) fn other_names(&self) -> Vec<String> {
        let header = self.heading.last().zip(self.axes);
        header.map(|(header, axes)| without(header.cells.clone(), axes)).unwrap_or_default()
    }

    /// Settles the columns of x and y, if `row` is the first point and not more of the heading.
    fn find_axes_over(&mut self, row: &TableRow) -> Result<(), String> {
        let starts_with_a_number = is_numeric(&row.cells[0]);
        let axes = match self.heading.last() {
            Some(header)
                if is_header_over(header, row)
                    && let Some(axes) = find_axes(&header.cells) =>
            {
                axes.map_err(|why| format!("line {}: {why}", header.line))?
            }
            _ if !starts_with_a_number => return Ok(()),
            _ if self.heading.iter().all(|row| row.text.starts_with('#')) => {
                self.heading.clear();
                [0, 1]
            }
            Some(header) => two_columns(&header.cells).ok_or_else(|| self.stray_heading())?,
            None => [0, 1],
        };
        self.axes = Some(axes);
        self.first_line = row.line;
        self.last_line = row.line;
        if let Some(TableRow { line, cells, .. }) = self.heading.last() {
            let [x, y] = axes.map(|column| &cells[column]);
            self.remarks.push(format!(
                "Line {line} is taken for a header, with x from {x:?} and y from {y:?}."
            ));
        }
        Ok(())
    }

    /// Keeps `row` as a title or a header, less the `#` with which numpy and gnuplot start one.
    fn add_to_heading(&mut self, mut row: TableRow) -> Result<(), String> {
        if row.delimiter == b' ' && row.cells[0] == "#" {
            row.cells.remove(0);
        } else {
            row.cells[0] = row.cells[0].trim_start_matches(['#', ' ']).to_owned();
        }
        while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
        // Keep only the last of several comments, since no other can be a header.
        self.heading.pop_if(|last| last.text.starts_with('#'));
        self.heading.push(row);
        if self.heading.len() > MAX_HEADING_LINES { Err(self.stray_heading()) } else { Ok(()) }
    }

    /// The point in `row`, and its other cells. The row must have just the cells that the header has.
    fn point_in(&mut self, mut row: TableRow, axes: [usize; 2]) -> Result<PointRow, String> {
        let width = self.heading.last().map_or(2, |header| header.cells.len());
        // Treat repeated tabs as padding if there is no header to count the columns by.
        if self.heading.is_empty() && row.delimiter == b'\t' {
            row.cells.retain(|cell| !cell.is_empty());
        }
        while row.cells.len() > width && row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
        match row.cells.len() {
            count if count == width => {}
            count if count > 1 && width > 2 => {
                return Err(format!("it has {count} cells, and the header has {width}"));
            }
            _ => return Err(not_a_point(&row.text)),
        }
        let [x, y] = axes.map(|column| self.parse(&row.cells[column], row.delimiter));
        Ok((Point::new(x?, y?), without(row.cells, axes)))
    }

    /// Parses a number with a decimal point or a decimal comma, whichever the table has used so far.
    ///
    /// Semicolons go with decimal commas. Elsewhere, a comma before three digits could mark thousands.
    fn parse(&mut self, cell: &str, delimiter: u8) -> Result<f64, String> {
        if let Some((whole, part)) = cell.split_once(',')
            && delimiter != b';'
            && part.len() == 3
            && whole.trim_start_matches('-') != "0"
        {
            return Err(format!("{cell:?} is ambiguous: write {whole}{part} or {whole}.{part}"));
        }
        let number = parse_number(&cell.replace(',', ".")).or_else(|_| parse_number(cell))?;
        if let Some(mark) = cell.chars().find(|c| ".,".contains(*c))
            && *self.decimal_mark.get_or_insert(mark) != mark
        {
            return Err(format!(
                "{cell:?} has another decimal mark than the numbers before it; use one, and no mark for thousands"
            ));
        }
        Ok(number)
    }

    /// Counts `p` as a point and returns true, unless its `cells` call it a total and it is the sum so far.
    fn count_unless_total(&mut self, p: Point, cells: &[String], line: usize) -> bool {
        let is_total_word = |word: &str| TOTAL_WORDS.contains(&word.to_lowercase().as_str());
        let is_labelled = cells.iter().any(|cell| cell.split([' ', ':']).any(is_total_word));
        let is_sum =
            self.count > 1 && p.distance_to(Point::default() + self.sum) < 1e-3 * self.sum.length();
        if is_labelled && is_sum {
            self.remarks.push(format!("Left out line {line}, which holds totals."));
            return false;
        }
        if is_labelled && self.remarks.len() < MAX_REMARKS {
            self.remarks.push(format!("Line {line} is taken for a point. Is it a total?"));
        }
        self.sum += p - Point::default();
        self.count += 1;
        self.last_line = line;
        self.is_last_a_sum = is_sum;
        true
    }

    /// The error for lines before the first point that turn out to be no heading.
    fn stray_heading(&self) -> String {
        format!("line {}: {}", self.heading[0].line, not_a_point(&self.heading[0].text))
    }
}

/// Whether `header` could name the columns of `row`, and is no title such as "Points as x and y".
fn is_header_over(header: &TableRow, row: &TableRow) -> bool {
    let has_a_number = row.cells.iter().any(|cell| is_numeric(cell));
    let is_sentence = header.delimiter == b' ' && header.cells.len() > 3;
    if has_a_number {
        !is_sentence || header.cells.len() == row.cells.len()
    } else {
        !is_sentence && find_axes(&row.cells).is_none()
    }
}

/// The two columns of a table that has only two, whatever their `names`, apart from the unnamed index of pandas.
fn two_columns(names: &[String]) -> Option<[usize; 2]> {
    match names {
        [_, _] if names.iter().all(|name| name.starts_with(char::is_alphabetic)) => Some([0, 1]),
        [index, _, _] if index.is_empty() => Some([1, 2]),
        _ => None,
    }
}

/// `cells` less those in the columns of the `axes`.
fn without(mut cells: Vec<String>, [x, y]: [usize; 2]) -> Vec<String> {
    cells.remove(x.max(y));
    cells.remove(x.min(y));
    cells
}

/// The message for a line that should be a point and is not.
fn not_a_point(line: &str) -> String {
    let found = format!("{:.60}", line.trim());
    format!("expected two numbers, such as `1.5 -2` or `1,5;-2`, but found {found:?}")
}

/// Whether a cell is a number, with a decimal point or a decimal comma.
fn is_numeric(cell: &str) -> bool {
    cell.replace(',', ".").replace('−', "-").parse::<f64>().is_ok()
}

#[cfg(test)]
mod tests {
    use super::super::PointList;
    use super::*;

    fn read(text: &str) -> Result<PointList, String> {
        PointList::read_table(&text.replace("\r\n", "\n").replace('\r', "\n"))
    }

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
                read(text).map(|list| list.points),
                Ok(vec![Point::new(1.5, -2.0), Point::new(3.0, 4.0)]),
                "{text}"
            );
        }
    }

    #[test]
    fn lines_that_give_no_point_are_counted() {
        let list = read("x,y,note\n1,2,\"a\n5,6\"\n,,\n3,4,\n# the end\n\n").unwrap();
        assert_eq!(list.points, [Point::new(1.0, 2.0), Point::new(3.0, 4.0)]);
        assert_eq!(list.remarks[1..], ["No point starts on 2 of the lines among the points."]);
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
            assert!(read(text).err().unwrap().starts_with(wanted), "{text}");
        }
    }
}
