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
        ("x;y\n1,5;2\n1.250;3", "line 3: \"1.250\" has another decimal mark"),
    ] {
        assert!(refusal(text).contains(wanted), "{text}");
    }
}

#[test]
fn bytes_that_are_not_unicode_matter_only_where_they_would_be_shown() {
    assert_eq!(picks_in(b"x;y;town\n0;0;Z\xFCrich\n4;0;Gen\xE8ve", "2 0").0, "points");
    for bytes in [&b"name;wkt\nZ\xFCrich;POINT (1 1)"[..], b"1\0 \x002\0\n\0"] {
        assert!(refusal(bytes).contains("save it as UTF-8"));
    }
}
