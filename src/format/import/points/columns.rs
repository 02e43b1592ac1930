//! Telling from a table's header which columns hold x and y.

use heck::ToSnakeCase;
use std::collections::HashMap;

/// The names for x and y that go together.
const AXIS_PAIRS: [(&str, &str); 6] = [
    ("x", "y"),
    ("lon", "lat"),
    ("lng", "lat"),
    ("long", "lat"),
    ("longitude", "latitude"),
    ("easting", "northing"),
];

/// The longest name that is searched for a twin. Anything longer is a sentence.
const MAX_NAME_BYTES: usize = 100;

/// The columns that could hold x, and those that could hold y.
type Candidates = [Vec<usize>; 2];

/// The columns whose `names` fit x and y best. `None` unless both are named.
///
/// It is an error if two columns fit one axis equally well.
pub(super) fn find_axes(names: &[String]) -> Option<Result<[usize; 2], String>> {
    let bare_names: Vec<String> = names.iter().map(|name| bare(name)).collect();
    let called = |pairs: &[(&str, &str)]| {
        candidates(names.len(), pairs, |column, axis| bare_names[column] == axis)
    };
    let with_a_word =
        candidates(names.len(), &AXIS_PAIRS, |column, axis| has_word(&names[column], axis));
    // Take both axes from the first way of naming that has both, so that a stray `X` is never paired with `lat`.
    let best_first =
        [called(&AXIS_PAIRS[..1]), called(&AXIS_PAIRS[1..]), twins(&bare_names), with_a_word];
    let [xs, ys] =
        best_first.into_iter().find(|both| both.iter().all(|columns| !columns.is_empty()))?;

    for (axis, columns) in [("x", &xs), ("y", &ys)] {
        if let [first, second, ..] = columns[..] {
            let (first, second) = (&names[first], &names[second]);
            return Some(Err(format!(
                "columns {first:?} and {second:?} could both be {axis}; rename or remove one"
            )));
        }
    }
    (xs != ys).then(|| Ok([xs[0], ys[0]]))
}

/// A name in lower case, without any unit in brackets after it.
fn bare(name: &str) -> String {
    name.split(['(', '[']).next().unwrap_or(name).trim().to_lowercase()
}

/// Of `count` columns, those that `fit` the name for x in one of `pairs`, and those that fit one for y.
fn candidates(
    count: usize,
    pairs: &[(&str, &str)],
    fit: impl Fn(usize, &str) -> bool,
) -> Candidates {
    let xs = (0..count).filter(|&column| pairs.iter().any(|(x, _)| fit(column, x)));
    let ys = (0..count).filter(|&column| pairs.iter().any(|(_, y)| fit(column, y)));
    [xs.collect(), ys.collect()]
}

/// The columns whose names are alike but for the axis, such as `cx` and `cy`, or `intptlon` and `intptlat`.
fn twins(names: &[String]) -> Candidates {
    let columns: HashMap<&str, usize> = names.iter().map(String::as_str).zip(0..).collect();
    let (mut xs, mut ys) = (Vec::new(), Vec::new());
    for (column, name) in names.iter().enumerate().filter(|(_, name)| name.len() <= MAX_NAME_BYTES)
    {
        for (x, y) in AXIS_PAIRS {
            for (at, _) in name.match_indices(x) {
                let twin = [&name[..at], y, &name[at + x.len()..]].concat();
                if let Some(&other) = columns.get(twin.as_str()) {
                    xs.push(column);
                    ys.push(other);
                }
            }
        }
    }
    xs.dedup();
    ys.dedup();
    [xs, ys]
}

/// Whether `word` is one of those of `name`. `decimalLatitude`, `POINT_X`, `XPos` and `x1` each have two.
pub(super) fn has_word(name: &str, word: &str) -> bool {
    name.to_snake_case().split(|c: char| !c.is_alphabetic()).any(|own| own == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn axes(header: &str) -> Option<Result<[usize; 2], String>> {
        find_axes(&header.split(',').map(str::to_owned).collect::<Vec<_>>())
    }

    #[test]
    fn the_best_name_wins_wherever_it_stands() {
        for (header, columns) in [
            ("x_err,y_err,x,y", [2, 3]),
            ("x1,y1,X (mm),Y [mm]", [2, 3]),
            ("long_name,lat,lon", [2, 1]),
            ("decimalLatitude,decimalLongitude", [1, 0]),
            ("posY,posX", [1, 0]),
            ("YPos,XPos", [1, 0]),
            ("index,cy,cx,max", [2, 1]),
            ("YCOORD,XCOORD", [1, 0]),
            ("lat,lon,X,Y", [2, 3]),
            ("X,longitude,latitude", [1, 2]),
            ("INTPTLAT,INTPTLON", [1, 0]),
            ("decimallatitude,decimallongitude", [1, 0]),
            ("x_err,y_err,latitude,lon", [3, 2]),
            ("Height (y),Width (x)", [1, 0]),
        ] {
            assert_eq!(axes(header), Some(Ok(columns)), "{header}");
        }
    }

    #[test]
    fn two_equal_candidates_are_an_error_that_names_both() {
        for (header, both) in [
            ("x1,y1,x2,y2", r#""x1" and "x2""#),
            ("x_err,y_err,cx,cy", r#""x_err" and "cx""#),
            ("x,y,Y", r#""y" and "Y""#),
            ("easting,northing,lon,lat", r#""easting" and "lon""#),
        ] {
            assert!(axes(header).unwrap().unwrap_err().contains(both), "{header}");
        }
    }

    #[test]
    fn letters_inside_other_words_name_nothing() {
        assert_eq!(axes("index,day"), None);
        assert_eq!(axes("x and y,count"), None);
    }
}
