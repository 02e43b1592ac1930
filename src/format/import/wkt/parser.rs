//! The grammar of one WKT geometry, read straight into the shape in hand.
//!
//! The `wkt` crate knows no surfaces, untagged Z or empty points in a list, all of which real files have.

use crate::format::import::builder::SceneBuilder;
use crate::format::import::feature::flat_point;
use crate::geometry::Point;

/// The deepest that geometries may be nested.
const MAX_DEPTH: usize = 64;

/// What a geometry is made of, which is all that matters of its type.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Point,
    Line,
    /// Lines joined end to end.
    CompoundLine,
    /// An outline, and then its holes.
    Polygon,
    /// Other geometries. Those that do not name their type are of this kind.
    Multi(&'static Self),
    Arcs,
}

/// Each type's keyword, without any Z or M.
const TYPES: &[(&str, Kind)] = &[
    ("POINT", Kind::Point),
    ("LINESTRING", Kind::Line),
    ("LINEARRING", Kind::Line),
    ("COMPOUNDCURVE", Kind::CompoundLine),
    ("CIRCULARSTRING", Kind::Arcs),
    ("POLYGON", Kind::Polygon),
    ("CURVEPOLYGON", Kind::Polygon),
    ("TRIANGLE", Kind::Polygon),
    ("MULTIPOINT", Kind::Multi(&Kind::Point)),
    ("MULTILINESTRING", Kind::Multi(&Kind::Line)),
    ("MULTICURVE", Kind::Multi(&Kind::Line)),
    ("MULTIPOLYGON", Kind::Multi(&Kind::Polygon)),
    ("MULTISURFACE", Kind::Multi(&Kind::Polygon)),
    ("POLYHEDRALSURFACE", Kind::Multi(&Kind::Polygon)),
    ("TIN", Kind::Multi(&Kind::Polygon)),
    ("GEOMETRYCOLLECTION", Kind::Multi(&Kind::Point)),
    ("GEOMCOLLECTION", Kind::Multi(&Kind::Point)),
];

/// The kind of the type called `word`, in any letter case and with any Z or M joined on.
fn kind_of(word: &str) -> Option<Kind> {
    let word = word.trim_end_matches(['M', 'm']).trim_end_matches(['Z', 'z']);
    TYPES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, kind)| kind)
}

/// Whether `word` names a type of geometry.
pub(super) fn is_a_type(word: &str) -> bool {
    kind_of(word).is_some()
}

/// A recursive-descent parser that adds what it reads to a builder.
pub(super) struct Parser<'a, 'b> {
    /// The text that has not been read. It starts with no white space.
    rest: &'a str,
    builder: &'b mut SceneBuilder,
}

impl<'a, 'b> Parser<'a, 'b> {
    /// A parser at the start of `text`.
    pub fn new(text: &'a str, builder: &'b mut SceneBuilder) -> Self {
        Self { rest: text.trim_start(), builder }
    }

    /// The text that has not been read. After an error, that is from the place of the error.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Reads one geometry, with any `SRID=4326;` before it.
    pub fn read_geometry(&mut self) -> Result<(), String> {
        if self.take_word("SRID") {
            self.rest =
                self.rest.trim_start_matches(|c: char| c.is_ascii_digit() || " =-".contains(c));
            if !self.take(';') {
                return Err("an SRID must be a number and a semicolon".to_owned());
            }
        }
        match self.read_type() {
            Some(kind) => self.read_body(kind, 0),
            None => Err(self.unexpected("a type of geometry, such as POLYGON")),
        }
    }

    /// Reads a type's keyword with any Z or M after it, if that is what comes next.
    fn read_type(&mut self) -> Option<Kind> {
        let word = self.peek_word();
        let kind = kind_of(word)?;
        self.take_word(word);
        for dimensions in ["ZM", "Z", "M"] {
            self.take_word(dimensions);
        }
        Some(kind)
    }

    /// Reads what follows the keyword of a geometry that is `depth` deep in others.
    fn read_body(&mut self, kind: Kind, depth: usize) -> Result<(), String> {
        if depth > MAX_DEPTH {
            return Err(format!("it is nested more than {MAX_DEPTH} deep"));
        }
        match kind {
            // Read a bare point too, since those of a MULTIPOINT may come without brackets.
            Kind::Point
                if depth > 0 && !self.rest.starts_with('(') && !self.is_at_word("EMPTY") =>
            {
                let point = self.read_point(&mut None)?;
                self.builder.add_path(point.as_slice())
            }
            Kind::Point | Kind::Line | Kind::CompoundLine | Kind::Arcs => {
                let mut points = Vec::new();
                self.read_line(kind, &mut points)?;
                if kind == Kind::Point && points.len() > 1 {
                    return Err("a POINT has one position, and this has several".to_owned());
                }
                self.builder.add_path(&points)
            }
            Kind::Polygon => self.read_polygon(),
            Kind::Multi(&member_kind) => self.read_list(|parser| {
                let kind = parser.read_type().unwrap_or(member_kind);
                parser.read_body(kind, depth + 1)
            }),
        }
    }

    /// Reads a polygon's rings.
    fn read_polygon(&mut self) -> Result<(), String> {
        self.builder.start_polygon();
        let mut is_outline = true;
        self.read_list(|parser| {
            let (kind, mut ring) = (parser.read_type().unwrap_or(Kind::Line), Vec::new());
            parser.read_line(kind, &mut ring)?;
            parser.builder.add_polygon_ring(&ring, is_outline)?;
            is_outline &= ring.is_empty();
            Ok(())
        })
    }

    /// Reads a line of this `kind` onto the end of `points`.
    fn read_line(&mut self, kind: Kind, points: &mut Vec<Point>) -> Result<(), String> {
        match kind {
            Kind::Point | Kind::Line => {
                let mut dimensions = None;
                self.read_list(|parser| {
                    points.extend(parser.read_point(&mut dimensions)?);
                    // Count one fewer than the points, since a ring's last point repeats its first.
                    parser.builder.check_room_for(points.len().saturating_sub(1))
                })
            }
            Kind::CompoundLine => {
                self.read_list(|parser| match parser.read_type().unwrap_or(Kind::Line) {
                    Kind::CompoundLine => Err(parser.unexpected("a plain line")),
                    kind => parser.read_line(kind, points),
                })?;
                // Drop the repeated points, since each line starts where the one before ends.
                points.dedup();
                Ok(())
            }
            Kind::Arcs if self.take_word("EMPTY") => Ok(()),
            Kind::Arcs => Err(
                "hitlab's edges are straight, and a CIRCULARSTRING is not. Straighten it where \
                it came from: by ST_CurveToLine in PostGIS, or `-nlt CONVERT_TO_LINEAR` in ogr2ogr"
                    .to_owned(),
            ),
            Kind::Polygon | Kind::Multi(_) => Err(self.unexpected("a line")),
        }
    }

    /// Reads two to four numbers. `dimensions` is how many the line's other points have, if known.
    fn read_point(&mut self, dimensions: &mut Option<usize>) -> Result<Option<Point>, String> {
        let (text, after) =
            self.rest.split_at(self.rest.find([',', '(', ')']).unwrap_or(self.rest.len()));
        let numbers: Result<Vec<f64>, _> =
            text.split_whitespace().take(5).map(str::parse).collect();
        match numbers.as_deref() {
            // Require as many numbers as the other points have, which catches a missing comma.
            Ok(all @ [x, y, more @ ..])
                if more.len() <= 2 && *dimensions.get_or_insert(all.len()) == all.len() =>
            {
                self.rest = after;
                Ok(flat_point(*x, *y, !more.is_empty(), &self.builder.remarks))
            }
            _ if after.is_empty() || text.is_empty() => Err(self.unexpected("a point")),
            _ => Err(format!(
                "{:.40} is not a point: is a comma missing?",
                text.lines().next().unwrap_or(text).trim()
            )),
        }
    }

    /// Reads `EMPTY`, or items in brackets with commas between them.
    fn read_list(
        &mut self,
        mut read_item: impl FnMut(&mut Self) -> Result<(), String>,
    ) -> Result<(), String> {
        if self.take_word("EMPTY") {
            return Ok(());
        }
        if !self.take('(') {
            return Err(self.unexpected("`(` or EMPTY"));
        }
        if self.take(')') {
            return Ok(());
        }
        loop {
            read_item(self)?;
            if self.take(')') {
                return Ok(());
            }
            if !self.take(',') {
                return Err(self.unexpected("`,` or `)`"));
            }
        }
    }

    /// The letters that come next.
    fn peek_word(&self) -> &'a str {
        self.rest.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default()
    }

    /// Whether `word` comes next, in any letter case.
    fn is_at_word(&self, word: &str) -> bool {
        self.peek_word().eq_ignore_ascii_case(word)
    }

    /// Reads `word` if it comes next, and returns whether it did.
    fn take_word(&mut self, word: &str) -> bool {
        let is_next = self.is_at_word(word);
        if is_next {
            self.rest = self.rest[word.len()..].trim_start();
        }
        is_next
    }

    /// Reads `mark` if it comes next, and returns whether it did.
    fn take(&mut self, mark: char) -> bool {
        let Some(after) = self.rest.strip_prefix(mark) else { return false };
        self.rest = after.trim_start();
        true
    }

    /// The error for finding something else where `wanted` should be.
    fn unexpected(&self, wanted: &str) -> String {
        match self.rest.lines().next() {
            Some(found) => format!("expected {wanted}, but found {:?}", format!("{found:.30}")),
            None => "the geometry ends too soon: a bracket is missing".to_owned(),
        }
    }
}
