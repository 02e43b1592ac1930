//! Points in brackets, as source code, JSON and debuggers have them.
//!
//! The innermost brackets are the points, and they must all be items of one list. Anything else that
//! has numbers in it is refused, since a guess would make up a shape that is not there.

use std::str::Chars;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::columns::{find_axes, has_word};
use crate::geometry::Point;
use crate::text::parse_number;

pub(super) const OPENERS: [char; 3] = ['(', '[', '{'];
const CLOSERS: [char; 3] = [')', ']', '}'];
/// The words that programs print for a value that is missing.
const MISSING: [&str; 7] = ["nan", "inf", "infinity", "null", "none", "nil", "undefined"];
/// The deepest that brackets may be nested.
const MAX_DEPTH: usize = 64;

/// What is no part of a list: a comment, the type round one of numpy's numbers, or an index such as `[0] =`.
///
/// Its groups are what to keep, and the first is a string, in which none of those counts.
static NOISE: LazyLock<Regex> = LazyLock::new(|| {
    let noise = r#"("[^"\n]*"|'#\w+')|(?://|#).*|/\*(?s:.*?)(?:\*/|\z)|np\.\w+\(([^()\[,]*)\)|\[\d+\][ \t]*([=:{(a-zA-Z])"#;
    Regex::new(noise).expect("the pattern is valid")
});
/// The name and the sign that start a field such as `name: value` or `name = value`.
static FIELD_NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(\w+)["']?\s*(?:[:=]|<-)"#).expect("the pattern is valid"));

/// What a pair of brackets holds.
enum Contents {
    /// No point, as in an array's size or a type.
    Other,
    Point(Point),
    List(Vec<Point>),
}

/// The points in `text`, or `None` if its numbers are not in brackets.
pub(super) fn bracketed_points(
    text: &str,
    remarks: &mut Vec<String>,
) -> Result<Option<Vec<Point>>, String> {
    let code = NOISE.replace_all(text, "$1$2$3");
    if !code.contains(OPENERS) {
        return Ok(None);
    }
    if code.contains("...") || code.contains('…') {
        return Err("it has `...` in place of some of its points; print them all".to_owned());
    }
    Ok(match read_brackets(&mut code.chars(), 0, "", remarks)?? {
        Contents::Other => None,
        Contents::Point(p) => Some(vec![p]),
        Contents::List(points) => Some(points),
    })
}

/// Reads `rest` up to the bracket that closes this `depth`. `name` is the word before the one that opened it.
///
/// The outer error is about the brackets. The inner one counts only if these contents turn out to matter.
fn read_brackets(
    rest: &mut Chars<'_>,
    depth: usize,
    name: &str,
    remarks: &mut Vec<String>,
) -> Result<Result<Contents, String>, String> {
    let (mut own_text, mut members) = (String::new(), Vec::new());
    loop {
        match (rest.next(), depth) {
            (Some(c), MAX_DEPTH) if OPENERS.contains(&c) => {
                return Err(format!("its brackets are nested more than {MAX_DEPTH} deep"));
            }
            (Some(c), _) if OPENERS.contains(&c) => {
                let name = own_text.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
                members.push(read_brackets(rest, depth + 1, name, remarks)?);
                own_text += " _ ";
            }
            (Some(c), _) if !CLOSERS.contains(&c) => own_text.push(c),
            (None, 0) | (Some(_), 1..) => break,
            _ => return Err("its brackets do not match, so it may have been cut short".to_owned()),
        }
    }
    let (names, values) = fields_of(&own_text);
    let has_a_list = members.iter().any(|member| matches!(member, Ok(Contents::List(_))));
    Ok(match find_axes(&names) {
        Some(_) if has_a_list => {
            Err("it has a list of points beside an x and a y; give only one".to_owned())
        }
        Some(axes) => axes.and_then(|axes| named_point(&names, &values, axes, remarks)),
        None if !members.is_empty() => gathered(members, &own_text, depth),
        None if names.len() == 2
            && !names.iter().any(|name| has_word(name, "x") || has_word(name, "y")) =>
        {
            named_point(&names, &values, [0, 1], remarks)
        }
        None if !names.is_empty() && values_in(&own_text).next().is_some() => {
            Err("a point's fields have no names for x and y".to_owned())
        }
        None => positional_point(&own_text, name, remarks),
    })
}

/// The list that the `members` of one pair of brackets make, given the text between them.
fn gathered(
    members: Vec<Result<Contents, String>>,
    own_text: &str,
    depth: usize,
) -> Result<Contents, String> {
    let (mut points, mut lists, mut has_other) = (Vec::new(), Vec::new(), false);
    for member in members {
        match member? {
            Contents::Other => has_other = true,
            Contents::Point(p) => points.push(p),
            Contents::List(list) => lists.push(list),
        }
    }
    // Look for values between the points, but not at a label such as the 0 of `0: (…)`.
    let mut strays =
        own_text.split([',', '\n']).filter(|piece| !piece.contains([':', '='])).flat_map(values_in);
    match (lists.len(), points.len()) {
        (0, 0) => Ok(Contents::Other),
        (1, 0) | (0, 1) if own_text.matches("\":").count() > 1 => {
            Err("it holds other things besides points".to_owned())
        }
        (1, 0) => Ok(Contents::List(lists.remove(0))),
        (0, _) if let Some(stray) = strays.next() => {
            Err(format!("{stray:?} stands among its points, and is not one"))
        }
        (0, _) if has_other && (depth > 0 || points.len() > 1) => {
            Err("one of its items is not a pair of numbers".to_owned())
        }
        (0, 1) => Ok(Contents::Point(points[0])),
        (0, _) => Ok(Contents::List(points)),
        _ => Err("it has several lists of points, and hitlab reads one at a time".to_owned()),
    }
}

/// The point in the fields with these `names` and `values`, whose x and y are those at `axes`.
fn named_point(
    names: &[String],
    values: &[&str],
    [x, y]: [usize; 2],
    remarks: &mut Vec<String>,
) -> Result<Contents, String> {
    if values[x].starts_with('_') {
        return Err("its x and y are in separate lists; put them in pairs".to_owned());
    }
    if names.len() > 2 || !names[x].eq_ignore_ascii_case("x") {
        let remark = format!("Each x is from {:?} and each y from {:?}.", names[x], names[y]);
        if remarks.pop().is_some_and(|earlier| earlier != remark) {
            return Err("its points do not all have their fields in one order".to_owned());
        }
        remarks.push(remark);
    }
    Ok(Contents::Point(Point::new(parse_literal(values[x])?, parse_literal(values[y])?)))
}

/// The point whose numbers are in `text`, in the brackets of a call to `name` if that is not empty.
fn positional_point(text: &str, name: &str, remarks: &mut Vec<String>) -> Result<Contents, String> {
    let mut values: Vec<&str> = values_in(text).collect();
    if name.to_lowercase().ends_with("latlng") || name.to_lowercase().ends_with("latlon") {
        *remarks = vec!["Each pair is a latitude and a longitude, so x is its second.".to_owned()];
        values.reverse();
    }
    match values[..] {
        [] | [_] => Ok(Contents::Other),
        [_, _] if text.trim_end_matches([',', ' ', '\n']).matches(',').count() > 1 => {
            Err(format!("({}) is not a pair of numbers", text.trim()))
        }
        [x, y] => Ok(Contents::Point(Point::new(parse_literal(x)?, parse_literal(y)?))),
        _ => Err(format!(
            "one pair of brackets has {} numbers; put the points in pairs, each in its own",
            values.len()
        )),
    }
}

/// The name and the value of each field in `text`.
fn fields_of(text: &str) -> (Vec<String>, Vec<&str>) {
    let is_gap = |c: char| c.is_whitespace() || ",;\"'".contains(c);
    let names = FIELD_NAME.captures_iter(text).map(|field| field[1].to_owned());
    let values = FIELD_NAME.split(text).skip(1);
    let values = values.map(|value| value.trim_end_matches('.').trim_matches(is_gap));
    (names.collect(), values.collect())
}

/// The words of `text` that should be numbers: all but names, such as `vec2` and `.x`.
fn values_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;:=\"'".contains(c)).filter(|word| {
        let is_name =
            word.trim_start_matches('.').starts_with(|c: char| c.is_alphabetic() || c == '_');
        !word.is_empty() && !is_name || MISSING.contains(&word.to_lowercase().as_str())
    })
}

/// Parses a number as source code has it, such as `1.5f` or `2_f32`.
fn parse_literal(word: &str) -> Result<f64, String> {
    let digits = word.trim_end_matches("f32").trim_end_matches("f64");
    parse_number(digits.trim_end_matches(['f', 'F', 'd', 'D', 'L', '_']))
        .or_else(|_| parse_number(word))
}
