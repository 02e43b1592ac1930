//! Points in brackets, as source code, JSON and debuggers have them.
//!
//! The innermost brackets are the points, and they must all be items of one list. Anything else that
//! has numbers in it is refused, since a guess would make up a shape that is not there.

use std::borrow::Cow;

use super::columns::find_axes;
use super::parse_number;
use super::source_code::plain_code;
use crate::geometry::Point;

pub(super) const OPENERS: [char; 3] = ['(', '[', '{'];
const CLOSERS: [char; 3] = [')', ']', '}'];
/// The words that programs print for a value that is missing.
const MISSING: [&str; 7] = ["nan", "inf", "infinity", "null", "none", "nil", "undefined"];
/// The names of number types, which a declaration may have in brackets before its list.
const TYPES: [&str; 8] = ["f32", "f64", "i32", "i64", "int", "float", "double", "number"];
/// The names of two fields that are x and y in that order, if they come first.
const PAIRS: [[&str; 2]; 7] = [
    ["first", "second"],
    ["0", "1"],
    ["__0", "__1"],
    ["Item1", "Item2"],
    ["x", "z"],
    ["u", "v"],
    ["left", "top"],
];
/// The deepest that brackets may be nested.
const MAX_DEPTH: usize = 64;
const CUT_SHORT: &str = "its brackets do not match, so it may have been cut short";

/// A pair of brackets that is open, with what has been found in it so far.
#[derive(Default)]
struct Brackets<'a> {
    /// The offset of its opening bracket.
    start: usize,

    /// Its text, with `_` for each pair of brackets inside it. Empty until there is such a pair.
    own_text: String,
    /// The points in it, however deep.
    items: Vec<ListItem<'a>>,
    /// How many pairs of brackets directly in it have points, and whether any has several.
    members: usize,
    has_a_list: bool,
    /// The first value directly in it that is in no point.
    stray: Option<&'a str>,
    /// The first word directly in it that stands for a missing point.
    missing: Option<&'a str>,
}

/// The text of one point, or of a list that has no brackets round each pair.
struct ListItem<'a> {
    text: Cow<'a, str>,
    /// Whether it is the arguments of a call such as `LatLng(…)`.
    is_latitude_first: bool,
}

/// The points in `text`, or `None` if its numbers are not in brackets.
pub(super) fn bracketed_points(
    text: &str,
    remarks: &mut Vec<String>,
) -> Result<Option<Vec<Point>>, String> {
    let code = plain_code(text).replace("<- ", "= ");
    if has_a_row_outside_brackets(&code) || !code.contains(CLOSERS) {
        return Ok(None);
    }
    let items = find_items(&code)?;
    if items.is_empty() {
        return Ok(None);
    }
    if code.contains("...") || code.contains('…') {
        return Err("it has `...` in place of some of its points; print them all".to_owned());
    }
    let is_a_list =
        |value: &str| value.split(is_gap).next().is_some_and(|word| word.contains(OPENERS));
    let lists = fields_of(&code).into_iter().filter(|(_, value)| is_a_list(value));
    if find_axes(&names_of(lists)).is_some() {
        return Err("its x and y are in separate lists; put them in pairs".to_owned());
    }
    if let [only] = &items[..]
        && !only.is_latitude_first
        && fields_of(&only.text).is_empty()
    {
        return flat_points(&only.text).map(Some);
    }
    let mut points = Vec::new();
    for (item, number) in items.iter().zip(1..) {
        points.push(item.point(remarks).map_err(|why| format!("item {number}: {why}"))?);
    }
    Ok(Some(points))
}

/// Whether a line with no brackets in it or round it has several numbers, as a table's rows do.
fn has_a_row_outside_brackets(code: &str) -> bool {
    let mut depth = 0;
    for line in code.lines() {
        if depth == 0 && !line.contains(OPENERS) && values_in(line).count() > 1 {
            return true;
        }
        depth += line.matches(OPENERS).count();
        depth = depth.saturating_sub(line.matches(CLOSERS).count());
    }
    false
}

/// The points in `code`, which must all be items of one list.
fn find_items(code: &str) -> Result<Vec<ListItem<'_>>, String> {
    // Start with the whole text as the outermost group, though it has no brackets.
    let (mut group, mut outer_groups) = (Brackets::default(), Vec::new());
    let mut after_bracket = 0;
    for (at, bracket) in code.match_indices(|c| OPENERS.contains(&c) || CLOSERS.contains(&c)) {
        let between = &code[after_bracket..at];
        after_bracket = at + 1;
        if bracket.starts_with(OPENERS) {
            group.add_text(between);
            group.own_text.push('_');
            outer_groups
                .push(std::mem::replace(&mut group, Brackets { start: at, ..Brackets::default() }));
            if outer_groups.len() > MAX_DEPTH {
                return Err(format!("its brackets are nested more than {MAX_DEPTH} deep"));
            }
            continue;
        }
        let mut inner = std::mem::replace(&mut group, outer_groups.pop().ok_or(CUT_SHORT)?);
        let before = &code[..inner.start];
        if !inner.own_text.is_empty() {
            inner.add_text(between);
            group.add(inner.into_items()?)?;
        } else if is_an_item(before, &code[inner.start..=at], &code[at + 1..]) {
            group.add(vec![ListItem::new(before, between, bracket)?])?;
        }
    }
    if !outer_groups.is_empty() {
        return Err(CUT_SHORT.to_owned());
    }
    // Accept any text round a list, since a console may print even `undefined` there.
    group.add_text(&code[after_bracket..]);
    match group.missing {
        Some(missing) if !group.has_a_list && group.members > 0 => Err(not_a_point(missing)),
        _ => Ok(group.items),
    }
}

/// The message for a `value` that stands in a list of points.
fn not_a_point(value: &str) -> String {
    format!("{value:?} stands among its points, and is not one")
}

impl<'a> Brackets<'a> {
    /// Adds `text` that is directly in it, before or after a pair of brackets.
    fn add_text(&mut self, text: &'a str) {
        self.own_text += text;
        self.stray = self.stray.or_else(|| stray_values(text).next());
        self.missing = self.missing.or_else(|| stray_values(text).find(|word| is_missing(word)));
    }

    /// The points of a group that has brackets inside. Its own x and y make it one point.
    fn into_items(self) -> Result<Vec<ListItem<'a>>, String> {
        if find_axes(&names_of(fields_of(&self.own_text))).is_some() {
            if self.has_a_list {
                return Err("it has a list of points beside an x and a y; give only one".to_owned());
            }
            return Ok(vec![ListItem { text: self.own_text.into(), is_latitude_first: false }]);
        }
        match (self.stray, self.missing, self.members) {
            (Some(value), _, 2..) | (_, Some(value), 1..) => Err(not_a_point(value)),
            _ => Ok(self.items),
        }
    }

    /// Adds the `items` of a pair of brackets that is directly in it.
    fn add(&mut self, items: Vec<ListItem<'a>>) -> Result<(), String> {
        if items.is_empty() {
            return Ok(());
        }
        self.members += 1;
        self.has_a_list |= items.len() > 1;
        if self.has_a_list && self.members > 1 {
            return Err("it has several lists of points, and hitlab reads one at a time".to_owned());
        }
        self.items.extend(items);
        Ok(())
    }
}

/// Whether innermost `brackets` hold a point, and not a call's arguments, an index or an array's size.
fn is_an_item(before: &str, brackets: &str, after: &str) -> bool {
    let inside = &brackets[1..brackets.len() - 1];
    match values_in(inside).count() {
        0 => inside.contains(',') && !inside.split(',').all(|word| TYPES.contains(&word.trim())),
        1 if brackets.starts_with('[') && !inside.contains(',') => {
            let follows_a_name =
                before.ends_with(|c: char| c.is_alphanumeric() || c == '_' || c == ']');
            let after = after.trim_start_matches([' ', '\t']);
            let labels_what_follows =
                after.starts_with(['=', ':', '{', '(']) || after.starts_with(char::is_alphabetic);
            !follows_a_name && !labels_what_follows && !inside.contains(';')
        }
        _ => true,
    }
}

/// The values in text that stands `between` brackets, other than a label such as the 0 of `0: (…)`.
fn stray_values(between: &str) -> impl Iterator<Item = &str> {
    between.split([',', '\n']).filter(|field| !field.contains([':', '='])).flat_map(values_in)
}

/// Whether `word` is one that programs print for a value that is missing.
fn is_missing(word: &str) -> bool {
    MISSING.iter().any(|missing| word.eq_ignore_ascii_case(missing))
}

/// The words of `text` that should be numbers: all but names, such as `vec2` and `.x`.
fn values_in(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || ",;:=\"'".contains(c));
    words.filter(|word| {
        let is_name =
            word.trim_start_matches('.').starts_with(|c: char| c.is_alphabetic() || c == '_');
        !word.is_empty() && (!is_name || is_missing(word))
    })
}

/// Parses a number as source code has it, such as `1.5f` or `2_f32`.
fn parse_literal(word: &str) -> Result<f64, String> {
    let digits = word.trim_end_matches("f32").trim_end_matches("f64");
    parse_number(digits.trim_end_matches(['f', 'F', 'd', 'D', 'L', '_']))
        .or_else(|_| parse_number(word))
}

/// Whether `c` parts the words of a list.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",;\"'".contains(c)
}

/// The name and the value of each `name: value` or `name = value` in `item`.
fn fields_of(item: &str) -> Vec<(&str, &str)> {
    // Split at each `:` or `=`, so that every piece but the last holds one value and the next field's name.
    let mut pieces = item.split([':', '=']).peekable();
    let mut fields = Vec::new();
    let mut name: Option<&str> = None;
    while let Some(piece) = pieces.next() {
        let (value, next_name) = match pieces.peek() {
            Some(_) => {
                let piece = piece.trim_end_matches(is_gap);
                piece.rsplit_once(is_gap).unwrap_or(("", piece))
            }
            None => (piece, ""),
        };
        if let Some(name) = name {
            fields.push((name.trim_start_matches('.'), value.trim_matches(is_gap)));
        }
        name = Some(next_name);
    }
    fields
}

/// The names of `fields`.
fn names_of<'a>(fields: impl IntoIterator<Item = (&'a str, &'a str)>) -> Vec<String> {
    fields.into_iter().map(|(name, _)| name.to_owned()).collect()
}

impl<'a> ListItem<'a> {
    /// The item that is `inside` brackets, given the code `before` them and the closing `bracket`.
    fn new(before: &str, inside: &'a str, bracket: &str) -> Result<Self, String> {
        let name = before.trim_end().rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or("");
        let is_a_call = bracket == ")" && !name.is_empty() && fields_of(inside).is_empty();
        let has_spaced_pair = inside.split(',').any(|part| values_in(part).count() > 1);
        if is_a_call && has_spaced_pair && !inside.starts_with(char::is_alphabetic) {
            return Err(
                "it has WKT, which hitlab reads as shapes; give points as x and y".to_owned()
            );
        }
        let name = name.to_lowercase();
        let is_latitude_first = is_a_call && (name.ends_with("latlng") || name.ends_with("latlon"));
        Ok(Self { text: inside.into(), is_latitude_first })
    }

    /// The point that it gives, by its fields' names or else by their order.
    fn point(&self, remarks: &mut Vec<String>) -> Result<Point, String> {
        let mut remark = |text: String| {
            if remarks.is_empty() {
                remarks.push(text);
            }
        };
        let fields = fields_of(&self.text);
        let names = names_of(fields.iter().copied());
        let mut values: Vec<&str> = match find_axes(&names).transpose()? {
            Some((x, y)) => {
                if fields.len() > 2 {
                    let (x, y) = (&names[x], &names[y]);
                    remark(format!(
                        "x is from {x:?} and y from {y:?}, and other fields are left out"
                    ));
                }
                vec![fields[x].1, fields[y].1]
            }
            None if fields.is_empty() => values_in(&self.text).collect(),
            None if PAIRS.iter().any(|pair| names.iter().take(2).eq(pair)) => {
                remark(format!("x is from {:?} and y from {:?}", names[0], names[1]));
                fields.iter().map(|(_, value)| *value).collect()
            }
            None => return Err("its fields have no names for x and y".to_owned()),
        };
        if self.is_latitude_first {
            remark(
                "each pair is taken as a latitude and a longitude, so x is its second".to_owned(),
            );
            values.reverse();
        }
        match values[..] {
            [x, y] => Ok(Point::new(parse_literal(x)?, parse_literal(y)?)),
            _ => Err(format!("a point has two numbers, and this has {}", values.len())),
        }
    }
}

/// The points of a list that has one number after another, with no brackets round each pair.
fn flat_points(list: &str) -> Result<Vec<Point>, String> {
    for separator in [';', ',', '\n'] {
        let rows = list.split(separator).map(|row| values_in(row).count());
        let lengths: Vec<usize> = rows.filter(|&length| length > 0).collect();
        // Refuse a third coordinate. In bare lines, which may be broken anywhere, only threes throughout show one.
        let is_not_pairs = match separator {
            '\n' => lengths.iter().all(|&length| length == 3),
            _ => lengths.iter().any(|&length| length > 2),
        };
        if lengths.len() > 1 && is_not_pairs {
            return Err("its rows have more than the two numbers of a point".to_owned());
        }
    }
    let numbers: Vec<f64> = values_in(list).map(parse_literal).collect::<Result<_, _>>()?;
    match numbers.as_chunks() {
        (pairs, []) => Ok(pairs.iter().map(|&[x, y]| Point::new(x, y)).collect()),
        _ => Err(format!("it has {} numbers, which do not make pairs", numbers.len())),
    }
}
