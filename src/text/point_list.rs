//! Lists of points out of a program, a debugger or a spreadsheet.

use super::PointTable;
use super::bracketed::{OPENERS, bracketed_points};
use crate::geometry::Point;
use crate::scene::{Scene, SceneError, Shape};

/// Bare points in order, which do not say whether they are a ring or a path.
pub(crate) struct PointList {
    /// There is at least one.
    pub points: Vec<Point>,
    /// What the user should know of how they were read.
    pub remarks: Vec<String>,
}

impl PointList {
    /// Reads a table with a point in each row, or else number pairs in brackets.
    pub fn read(text: &str) -> Result<Self, String> {
        let mut table = PointTable::default();
        match table.read_all(text) {
            Ok(points) => Self { points, remarks: table.take_remarks() }.unless_empty(),
            Err(why) => Self::read_bracketed(text)?.ok_or(why),
        }
    }

    /// Reads `text` as a list in brackets. It gives `None`, and no error, if the text is no such list.
    pub fn read_bracketed(text: &str) -> Result<Option<Self>, String> {
        let mut remarks = Vec::new();
        let points = bracketed_points(text, &mut remarks)?;
        points.map(|points| Self { points, remarks }.unless_empty()).transpose()
    }

    fn unless_empty(self) -> Result<Self, String> {
        if self.points.is_empty() { Err("there are no points in it".to_owned()) } else { Ok(self) }
    }

    /// Whether `text` could be the start of a list in brackets, which has to be read whole.
    pub fn may_be_bracketed(text: &str) -> bool {
        text.contains(OPENERS)
    }

    /// Whether the last point repeats the first, with enough between them to enclose something.
    pub fn is_closed(&self) -> bool {
        self.points.len() > 3 && self.points.first() == self.points.last()
    }

    /// A scene of one shape called `name`: a ring through the points, or an open path.
    pub fn to_scene(&self, name: &str, is_ring: bool) -> Result<Scene, SceneError> {
        let points = match &self.points[..] {
            [first, rest @ .., last] if is_ring && first == last => &self.points[..=rest.len()],
            all => all,
        };
        let points = points.iter().copied();
        Scene::new([if is_ring { Shape::ring(name, points)? } else { Shape::path(name, points)? }])
    }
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
            "[0 0.5; 4 -1; 2 3]",
            "[(np.float64(0.0), np.float64(0.5)), (np.int64(4), np.int64(-1)), (2, 3)]",
            "[LatLng(0.5, 0), LatLng(-1, 4), LatLng(3, 2)]",
            " x | y\n---+-----\n 0 | 0.5\n 4 | -1\n 2 | 3\n(3 rows)",
            r#"[{"name": "Pier 39", "posY": 0.5, "posX": 0}, {"posY": -1, "posX": 4}, {"posX": 2, "posY": 3}]"#,
            "{ 0, 0.5, 4, -1, 2, 3 }",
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
    fn fields_that_are_not_coordinates_are_said_to_be_left_out() {
        let list =
            PointList::read("[{x: 1, y: 2, pressure: 0.5}, {x: 3, y: 4, pressure: 1}]").unwrap();
        assert_eq!(list.points, [(1.0, 2.0), (3.0, 4.0)].map(Point::from));
        assert_eq!(
            list.remarks,
            [r#"x is from "x" and y from "y", and other fields are left out"#]
        );
    }

    #[test]
    fn what_is_not_pairs_is_refused() {
        for text in [
            "[[0,0,0],[1,1,1]]",
            "(1/2, 3), (4, 5)",
            "[1, 2, 3]",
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
            "POINT (3 1)\nPOINT EMPTY\nPOINT (8 1)",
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
