//! Lists of points out of a program, a debugger or a spreadsheet.

mod bracketed;
mod columns;
mod table;

use std::collections::{HashMap, HashSet};

pub(crate) use table::PointTable;

use super::Opened;
use super::builder::SceneBuilder;
use crate::geometry::Point;
use crate::scene::Style;

/// The words in the name of a column that say which shape each row belongs to.
const GROUP_WORDS: &str = "shape group polygon ring path line stroke track part feature fid series";

/// Bare points in order, which do not say whether they are a ring or a path.
pub(crate) struct PointList {
    /// There is at least one.
    pub points: Vec<Point>,
    /// What the user should know of how they were read.
    pub remarks: Vec<String>,
    /// The name of the shape that each point belongs to. Those with none make one shape.
    groups: Vec<String>,
}

impl PointList {
    /// Reads a table with a point in each row, or else number pairs in brackets.
    pub(super) fn read(text: &str) -> Result<Self, String> {
        Self::read_table(text).or_else(|why| Self::read_bracketed(text)?.ok_or(why))
    }

    /// Reads `text` as a table.
    fn read_table(text: &str) -> Result<Self, String> {
        let (mut table, mut points, mut rows) = (PointTable::default(), Vec::new(), Vec::new());
        for line in text.lines() {
            if let Some((p, other_cells)) = table.read_line(line)? {
                points.push(p);
                rows.push(other_cells);
            }
        }
        table.finish()?;
        if points.is_empty() {
            return Err("there are no points in it".to_owned());
        }
        let names = table.other_names();
        let mut list = Self { points, remarks: table.remarks, groups: Vec::new() };
        let columns = group_columns(&names, &rows);
        let mut labels = vec![""; columns.len()];
        for cells in &rows {
            // Carry a label down over blank cells, as a spreadsheet's merged cells are saved.
            for (label, &column) in labels.iter_mut().zip(&columns) {
                *label = if cells[column].is_empty() { label } else { &cells[column] };
            }
            list.groups.push(labels.join(" "));
        }
        let remark = |&column: &usize| format!("Each value of {:?} makes a shape.", names[column]);
        list.remarks.extend(columns.iter().map(remark));
        Ok(list)
    }

    /// Reads `text` as a list in brackets. It gives `None`, and no error, if the text is no such list.
    pub fn read_bracketed(text: &str) -> Result<Option<Self>, String> {
        let mut remarks = Vec::new();
        let points = bracketed::bracketed_points(text, &mut remarks)?;
        Ok(points.map(|points| Self { points, remarks, groups: Vec::new() }))
    }

    /// Whether `text` has a point in a row before its first fault, which shows that it is meant as a table.
    pub(super) fn starts_as_a_table(text: &str) -> bool {
        let mut table = PointTable::default();
        text.lines().map_while(|line| table.read_line(line).ok()).any(|row| row.is_some())
    }

    /// Whether `text` could be the start of a list in brackets, which has to be read whole.
    pub fn may_be_bracketed(text: &str) -> bool {
        text.contains(bracketed::OPENERS)
    }

    /// A scene with a shape for each group, or else one called `name`. Each is a ring if `is_ring` says so.
    pub fn into_scene(
        self,
        name: &str,
        mut is_ring: impl FnMut(&[Point]) -> bool,
    ) -> Result<Opened, String> {
        let (mut shapes, mut positions): (Vec<(&str, Vec<Point>)>, _) =
            (Vec::new(), HashMap::new());
        for (index, &p) in self.points.iter().enumerate() {
            let name =
                self.groups.get(index).filter(|own| !own.is_empty()).map_or(name, String::as_str);
            let position = *positions.entry(name).or_insert(shapes.len());
            if position == shapes.len() {
                shapes.push((name, Vec::new()));
            }
            shapes[position].1.push(p);
        }
        let mut builder = SceneBuilder::default();
        for (name, points) in shapes {
            if is_ring(&points) {
                builder.add_ring(&points)?;
            } else {
                builder.add_path(&points)?;
            }
            builder.end_shape(name, Style::default())?;
        }
        Ok(Opened { remarks: self.remarks, ..builder.finish()? })
    }
}

/// The columns that sort `rows` into groups: those that are named so and stand in runs, or else the first that could.
fn group_columns(names: &[String], rows: &[Vec<String>]) -> Vec<usize> {
    let (mut certain, mut possible) = (Vec::new(), Vec::new());
    for (column, name) in names.iter().enumerate() {
        let is_called = |words: &str| words.split(' ').any(|word| columns::has_word(name, word));
        let runs: Vec<_> = rows.chunk_by(|a, b| a[column] == b[column]).collect();
        let distinct = runs.iter().map(|run| &run[0][column]).collect::<HashSet<_>>().len();
        let is_word =
            |run: &&[Vec<String>]| run.len() > 1 && run[0][column].contains(char::is_alphabetic);
        let is_sure = is_called(GROUP_WORDS) || ["L1", "L2", "L3"].contains(&name.as_str());
        let is_few = (is_sure || is_called("name label id")) && distinct <= rows.len() / 2;
        if distinct > 1 && runs.len() < rows.len() && (is_sure || is_few) {
            certain.push(column);
        } else if distinct > 1 && (is_few || runs.len() == distinct && runs.iter().all(is_word)) {
            possible.push(column);
        }
    }
    if certain.is_empty() { possible.into_iter().take(1).collect() } else { certain }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_from_programs_read_alike() {
        for text in [
            "[[0,0.5],[4,-1],[2,3]]",
            "ImVec2 pts[3] = { ImVec2(0.f, .5f), ImVec2(4.0f, -1.f), // 2nd (of 3)\n ImVec2(2, 3e0f) };",
            "[0] {x=0.00000000 y=0.5 }\n[1] {x=4 y=-1 }\n[2] {x=2 y=3 }",
            r#"[{"x": 0, "y": 0.5}, {"x": 4, "y": -1}, {"x": 2, "y": 3}]"#,
            "[[ 0.   0.5]\n [ 4.  -1. ]\n [ 2.   3. ]]",
            "[{lat: 0.5, lng: 0}, {lat: -1, lng: 4}, {lat: 3, lng: 2}]",
            "Survey (3, 2026)\nx,y\n0,0.5\n4,-1\n2,3",
            "[[[0, 0.5]], [[4, -1]], [[2, 3]]]",
            "let all: [Vec2; 3] = [vec2(0.0, 0.5), vec2(4_f32, -1.0), vec2(2.0, 3.0)];",
            "$1 = std::vector of length 3, capacity 4 = {{x = 0, y = 0.5}, {x = 4, y = -1}, {x = 2, y = 3}}",
            "([0] = (x = 0, y = 0.5), [1] = (x = 4, y = -1), [2] = (x = 2, y = 3))",
            "{0: (0, 0.5), 1: (4, -1), 2: (2, 3)}",
            "[(np.float64(0.0), np.float64(0.5)), (np.int64(4), np.int64(-1)), (2, 3)]",
            "[LatLng(0.5, 0), LatLng(-1, 4), LatLng(3, 2)]",
            " x | y\n---+-----\n 0 | 0.5\n 4 | -1\n 2 | 3\n(3 rows)",
            r#"[{"name": "Pier 39", "posY": 0.5, "posX": 0}, {"posY": -1, "posX": 4}, {"posX": 2, "posY": 3}]"#,
            "np.int32([(0, 0.5), (np.uint8(4), -1), (2, 3)])",
            "[(0, 0.5), # (9, 9),\n (4, -1), /* (8, 8), */ (2, 3)]",
            r##"[{"x":0,"y":0.5,"size":[5,6]}, {"x":4,"y":-1,"tags":[]}, {"url":"//a#b","x":2,"y":3}]"##,
            "let all: [(f32, f32); 3] = [(0.0, 0.5), (4.0, -1.0), (2.0, 3.0)];",
            "all: list[tuple[int, float]] = [(0, 0.5), (4, -1), (2, 3)]",
            "from_latlon = [(0, 0.5), (4, -1), (2, 3)]\nundefined",
            "[{u: 0, v: 0.5}, {u: 4, v: -1}, {u: 2, v: 3}]",
            "(list (vec 0 0.5) (vec 4 -1) (vec 2 3))",
            "{ {.x = 0, .y = 0.5}, {.y = -1, .x = 4}, {.x = 2, .y = 3} }",
            "x (mm)\ty (mm)\r\n0\t0,5\r\n4\t-1\r\n2\t3\r\n",
        ] {
            let wanted = [(0.0, 0.5), (4.0, -1.0), (2.0, 3.0)].map(Point::from);
            assert_eq!(PointList::read(text).map(|list| list.points), Ok(wanted.into()), "{text}");
        }
    }

    #[test]
    fn the_fields_that_are_used_are_named_when_there_are_others() {
        let list =
            PointList::read("[{x: 1, y: 2, pressure: 0.5}, {x: 3, y: 4, pressure: 1}]").unwrap();
        assert_eq!(list.points, [(1.0, 2.0), (3.0, 4.0)].map(Point::from));
        assert_eq!(list.remarks, [r#"Each x is from "x" and each y from "y"."#]);
    }

    #[test]
    fn what_is_not_pairs_is_refused() {
        for text in [
            "[[0,0,0],[1,1,1]]",
            "(1/2, 3), (4, 5)",
            "[1, 2, 3]",
            "[0, 0, 1, 4, 0, 1]",
            "[[0,0],[4,NaN],[4,3]]",
            "(0,0), (w,h), (4,3)",
            "[[0,0],[4,1],[4",
            "[[0. 0.]\n [1. 2.]\n ...\n [8. 9.]]",
            "Survey (3, 2026)\nx,y\n0,0.5\n4,oops",
            r#"{"vertices": [[0, 0], [4, 1]], "edges": [[0, 1]]}"#,
            "[[[0, 0], [9, 0], [0, 9]], [[1, 1], [2, 1], [1, 2]]]",
            "[1, 2, nan, 4, 5, nan]",
            "[[1, 2], [3], [5, 6]]",
            r#"[{"x": 1, "y": 2}, {"x": 3}]"#,
            r#"[{"name": "Pier 39", "x": 1}]"#,
            "[(1, 2), 3, 4, (5, 6)]",
            "[(1, 2), None, (5, 6)]",
            "[1 2 3; 4 5 6]",
            r#"{"x": [1, 2], "y": [3, 9]}"#,
            r#"[{"id": 7, "x": 3}, {"id": 8, "x": 1}]"#,
            "(0 0 1, 4 0 1)",
            "{\n0, 0, 1,\n4, 0, 1\n}",
            "[{X=1,5, Y=2,5}, {X=3,5, Y=4}]",
            "[{x: 10 + 5, y: 1}, {x: 2, y: 3}]",
            "(1, 2), None, (5, 6)",
            "[(1, 2), null]",
            "x <- c(1, 2)\ny <- c(3, 4)",
            "{x: 10, y: 20, points: [[0, 0], [4, 1]]}",
            "hello",
            "",
        ] {
            assert!(PointList::read(text).is_err(), "{text}");
        }
    }
}
