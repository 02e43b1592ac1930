//! Tables of points that could be misread in silence, and their encodings.

use crate::import::{converted, picks_in, refusal};

#[test]
fn a_column_that_groups_the_rows_makes_a_shape_of_each_group() {
    let (found, said) =
        picks_in("x,y,road\n0,0,north\n4,0,north\n0,9,south\n4,9,south", "2 0;2 9;2 4.5");
    assert!(found == "north;south;-" && said.contains(r#"Each value of "road""#), "{found} {said}");
    assert_eq!(converted("x,y,note\n0,0,a\n4,0,b\n0,9,c\n4,9,d").0.shapes().len(), 1);
}

#[test]
fn a_row_of_totals_is_never_a_point_in_silence() {
    let (scene, said) = converted("name,x,y\na,1,2\nb,3,4\nTotal,4,6");
    assert!(scene.shapes()[0].vertices().len() == 2 && said.contains("Left out line 4"), "{said}");
    assert!(converted("x,y\n1,2\n3,4\n4,6").1.contains("Line 4 is the sum"));
}

#[test]
fn a_short_row_or_a_second_decimal_mark_is_an_error_with_its_line() {
    for (text, wanted) in [
        ("id,x,y,z\n1,2,3,4\n5,6,7", "line 3: it has 3 cells"),
        ("x;y\n1,5;2,5\n3,5\n4,5;1,5", "line 3: "),
        ("1\t2\n3,5", "line 2: "),
        (r#"[{"u": 1, "v": 2}, {"v": 3, "u": 4}]"#, "in one order"),
        ("[(0, w, 5), (1, h, 7)]", "is not a pair"),
        ("x;y\n1,5;2\n1.250;3", "line 3: \"1.250\" has another decimal mark"),
    ] {
        assert!(refusal(text).contains(wanted), "{text}");
    }
}

#[test]
fn bytes_that_are_not_unicode_matter_only_where_they_would_be_shown() {
    assert_eq!(picks_in(b"x;y;town\n0;0;Z\xFCrich\n4;0;Gen\xE8ve", "2 0").0, "points");
    for bytes in
        [&b"name;wkt\nZ\xFCrich;POINT (1 1)"[..], b"1\0 \x002\0\n\0", b"Gr\xF6\xDFe,b,c\n1,2,3"]
    {
        assert!(refusal(bytes).contains("save it as UTF-8"));
    }
}

#[test]
fn groups_may_be_small_nested_or_labelled_only_once() {
    for (text, wanted) in [
        ("shape,x,y\nA,0,0\nA,4,0\nA,4,3\nB,9,9\nC,1,9", "A 3;B 1;C 1"),
        ("shape,x,y\nA,0,0\n,4,0\n,4,3\nB,1,1\n,2,5", "A 3;B 2"),
        ("id,part,x,y\n7,0,0,0\n7,0,4,0\n7,1,5,5\n8,0,1,1\n8,0,2,5", "7 0 2;7 1 1;8 0 2"),
        ("shape,id,x,y\nA,1,0,0\nA,2,4,0\nB,1,1,1\nB,2,2,5", "A 2;B 2"),
        (
            "shape,side,x,y\nA,low,0,0\nA,low,4,0\nA,high,4,4\nA,high,0,4\nB,top,1,1\nB,top,2,5",
            "A 4;B 2",
        ),
        ("name,x,y\nstart,0,0\n,4,0\n,4,4\nend,0,9", "points 4"),
        ("name,x,y\nA,0,0\nB,4,0\nB,4,0\nC,4,4\nD,0,9", "points 5"),
        ("X,Y,L1\n0,0,1\n4,0,1\n1,1,2\n2,5,2", "1 2;2 2"),
        ("name,x,y\na,1,2\n# b,50,60\nc,3,7", "points 2"),
    ] {
        let scene = converted(text).0;
        let shapes = scene
            .shapes()
            .iter()
            .map(|shape| format!("{} {}", shape.name(), shape.vertices().len()));
        assert_eq!(shapes.collect::<Vec<_>>().join(";"), wanted, "{text}");
    }
}

#[test]
fn a_valid_file_is_not_taken_for_another_format_or_column() {
    for text in [
        "name,geometry,centroid\na,,POINT(7 8)\nb,POINT(4 3),POINT(7 8)",
        "# Source: survey\nParcels\nFrom:,city\nname,wkt\na,POINT(4 3)",
        "\"type\",\"Feature\",\"x\",\"y\"\na,b,4,3",
        r#"{"type": "Feature", "properties": {"arcs": 1}, "geometry": {"type": "Point", "coordinates": [4, 3]}}"#,
        "Point(lat: 3, lon: 4)",
        "name,geom_src,wkt\na,,POINT(4 3)",
        "[{'x': 4, 'y': 3, 'colour': '#fff'}]",
    ] {
        assert!(!picks_in(text, "4 3").0.contains('-'), "{text}");
    }
    let nested = format!(
        "{}{}",
        r#"{"features": ["#.repeat(2000),
        r#"], "type": "FeatureCollection"}"#.repeat(2000)
    );
    assert!(refusal(nested).contains("line 1"));
}

#[test]
fn a_table_with_one_bad_cell_is_not_told_that_it_is_no_table() {
    let said = refusal("x,y\n1,2\n3,oops");
    assert!(said.contains("line 3: ") && said.lines().count() == 1, "{said}");
}
