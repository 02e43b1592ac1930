//! GeoJSON, WKT, tables and lists of points, as other programs write them.

use crate::import::{converted, picks_in, refusal};
use crate::{hitlab, scene_file};

const RING: &str = "[[0, 0], [6, 0], [6, 6], [0, 6], [0, 0]]";
const POLYGON: &str = "POLYGON ((0 0, 6 0, 6 6, 0 6, 0 0))";

/// A map of the `odd` feature, and then a good square called "field".
fn map_with(odd: &str) -> String {
    let field = format!(
        r#"{{"geometry": {{"coordinates": [{RING}], "type": "Polygon"}}, "properties": {{"name": "field"}}, "type": "Feature"}}"#
    );
    format!("{{\"features\": [\n{odd},\n{field}], \"type\": \"FeatureCollection\"}}")
}

/// A feature called "odd", with a geometry of this `kind`.
fn feature(kind: &str, coordinates: &str) -> String {
    format!(
        r#"{{"type": "Feature", "id": "odd", "geometry": {{"type": "{kind}", "coordinates": {coordinates}}}}}"#
    )
}

#[test]
fn one_odd_geometry_does_not_refuse_a_map() {
    for (kind, coordinates, at_9_9, remark) in [
        ("Point", "[]", "-", "no geometry"),
        ("Point", "null", "-", "no geometry"),
        ("Point", "[NaN, NaN]", "-", "not a finite number."),
        ("Point", "[9, 9, null]", "odd", "Z or M of a point."),
        ("Point", r#"["9", "9.0"]"#, "odd", ""),
        ("Point", "[[]]", "-", "no geometry"),
        ("MultiPoint", "[[], [9, 9]]", "odd", ""),
        (
            "LineString",
            "[[8, 9], null, nan, [inf, 1], [10, 9]]",
            "odd",
            "not a finite number (3 times)",
        ),
        (
            "LineString",
            "[[8, 9], [-Infinity, 0], [null, 1], [10, 9]]",
            "odd",
            "not a finite number (2 times)",
        ),
        ("MultiLineString", "[[], [[8, 9], [10, 9]]]", "odd", ""),
        ("MultiPolygon", "[[], [[]], [[[8, 8], [12, 8], [8, 12]], []]]", "odd", ""),
    ] {
        let (found, said) = picks_in(map_with(&feature(kind, coordinates)), "1 1;9 9");
        assert_eq!(found, format!("field;{at_9_9}"), "{coordinates}");
        assert!(
            said.contains(remark) && said.is_empty() == remark.is_empty(),
            "{coordinates}: {said}"
        );
    }
}

#[test]
fn one_odd_property_does_not_refuse_a_map() {
    let deep = format!("{}{}", "[".repeat(500), "]".repeat(500));
    for (members, name) in [
        (r#""properties": {"depth": NaN, "name": "NaN \" Infinity"}"#, "NaN \" Infinity"),
        (r#""properties": {"huge": 1e999, "broken": "\ud800", "NAME": 7}"#, "7"),
        (r#""properties": [], "id": null"#, "shape 0"),
        (r#""properties": {"type": "Topology"}"#, "Topology"),
        (r#""properties": {"arcs": 1, "objects": 2, "name": "Topology"}"#, "Topology"),
        (r#""properties": {"name": {"en": "x"}}, "id": 12, "bbox": "none""#, "12"),
        (&format!(r#""properties": {{"tree": {deep}, "kind": "well"}}"#), "well"),
    ] {
        let odd = format!(
            r#"{{"type": "Feature", {members}, "geometry": {{"type": "Point", "coordinates": [9, 9]}}}}"#
        );
        assert_eq!(picks_in(map_with(&odd), "1 1;9 9"), (format!("field;{name}"), String::new()));
    }
}

#[test]
fn an_empty_feature_or_a_stray_geometry_is_counted() {
    for (odd, remark) in [
        ("{}", "null or empty."),
        ("null", "null or empty."),
        (r#"{"type": "Feature", "geometry": ""}"#, "no geometry"),
    ] {
        let (found, said) = picks_in(map_with(odd), "1 1");
        assert!(found == "field" && said.contains(remark), "{odd}: {found} {said}");
    }
    let stray = r#"{"geometry": {"type": "Point", "coordinates": [9, 9]}, "#;
    let (found, said) = picks_in(map_with("null").replacen('{', stray, 1), "1 1;9 9");
    assert!(found == "field;-" && said.contains("belongs to no feature."), "{found} {said}");
}

#[test]
fn no_row_before_the_first_good_geometry_is_lost_in_silence() {
    for (text, line) in [
        ("POLYGON ((oops))\nPOINT (1 1)", 1),
        ("# roads\nPOLYGON ((0 0,\n4 0, 4 4, 0 0))\nPOINT (1 1)", 2),
        ("name,wkt\na,BOX(0 0)\nb,POINT (1 1)", 2),
        ("name,wkt\na,unknown\nb,POINT (1 1)", 2),
    ] {
        assert!(refusal(text).contains(&format!("line {line}: ")), "{text}");
    }
    let (found, said) =
        picks_in("Wells;;\nname;centre;geom\na;;N/A\nb;POINT (5 5);POINT (1 1)", "1 1");
    assert_eq!(found, "b");
    for remark in
        ["above the header.", "no geometry as an empty shape.", "every column of WKT but one."]
    {
        assert!(said.contains(remark), "{said}");
    }
}

#[test]
fn a_geometry_that_cannot_be_read_is_an_error_with_its_line() {
    assert!(refusal(map_with(&feature("Polygon", RING))).contains("line 2, column"));
    let lines = format!("{}\n\n{}", feature("Point", "[1, 2]"), feature("Circle", "[1, 2]"));
    let end_of_geometry = feature("Circle", "[1, 2]").len() - 1;
    let said = refusal(lines);
    assert!(
        said.contains(&format!(r#"line 3, column {end_of_geometry}: "Circle" is no type"#)),
        "{said}"
    );
}

#[test]
fn a_band_almost_round_the_world_is_a_box() {
    for ring in [
        "[[-179.9, 0], [179.9, 0], [179.9, 10], [-179.9, 10], [-179.9, 0]]",
        "[[-179.9, 0], [179.9, 0], [179.9, 5], [179.9, 10], [-179.9, 10], [-179.9, 5]]",
    ] {
        let found = picks_in(feature("Polygon", &format!("[{ring}]")), "0 5;179.95 5");
        assert_eq!(found, ("odd;-".to_owned(), String::new()));
    }
}

#[test]
fn the_type_of_an_object_counts_wherever_it_stands() {
    let point = |x: u8| format!(r#"{{"type": "Point", "coordinates": [{x}, 0]}}"#);
    for (kind, picks) in [("Feature", "shape 0;-"), ("FeatureCollection", "-;shape 0")] {
        let text = format!(
            r#"{{"geometry": {}, "features": [{}], "type": "{kind}"}}"#,
            point(1),
            point(9)
        );
        assert_eq!(picks_in(&text, "1 0;9 0").0, picks, "{text}");
    }
}

#[test]
fn wkt_may_have_empty_members_and_straight_surfaces() {
    for text in [
        "GeometryCollection (MultiPoint (EMPTY, (9 9)), POINT EMPTY, Triangle ((0 0, 9 0, 0 9, 0 0)))",
        "MULTIPOLYGON (EMPTY, ((0 0, 6 0, NaN NaN, 6 6, 0 6, 0 0), EMPTY))",
        "MULTISURFACE Z (((0 0 NaN, 6 0 1, 6 6 1, 0 6 1, 0 0 1)))",
        "MULTISURFACE (CURVEPOLYGON (COMPOUNDCURVE ((0 0, 6 0, 6 6), LINESTRING (6 6, 0 6, 0 0))))",
    ] {
        assert_eq!(picks_in(text, "1 2;7 7").0, "shape 0;-", "{text}");
    }
    let arcs = refusal("POINT (1 1)\nCURVEPOLYGON (CIRCULARSTRING (0 0, 2 0, 0 0))");
    assert!(arcs.contains("line 2") && arcs.contains("CONVERT_TO_LINEAR"), "{arcs}");
    assert!(refusal("LINESTRNG (0 0, 1 1)").contains("expected a type of geometry"));
}

#[test]
fn a_table_with_a_column_of_wkt_is_read_with_its_names() {
    for text in [
        format!("WKT,Name\n\"{POLYGON}\",\"Field, east\"\n\"POINT (9 9)\",well\n"),
        format!(
            "Parcels of 2026\r\n\r\nid;name;geom\r\n1;Field, east;{POLYGON}\r\n2;well;\"SRID=4326;POINT (9 9)\"\r\n"
        ),
        format!(
            "\u{FEFF}note\tgeometry\tsite_name\n\"a\nb\"\t\tnothing\n\t{POLYGON}\tField, east\n\tPOINT (9 9)\twell"
        ),
        format!("name,ST_AsText(geom)\n\"Field, east\",\"{POLYGON}\"\n,\nwell,POINT (9 9)"),
        format!("name, wkt\n\"Field, east\", \"{POLYGON}\"\nwell, \"POINT (9 9)\""),
        format!("name WKT\n\"Field, east\" \"{POLYGON}\"\nwell \"POINT (9 9)\""),
        format!(
            " name | st_astext\n------+------\n Field, east | {POLYGON}\n well | POINT(9 9)\n(2 rows)\n"
        ),
    ] {
        assert_eq!(picks_in(&text, "1 1;9 9;7 7").0, "Field, east;well;-", "{text}");
    }
    for text in [
        format!("wkt\n{POLYGON}\nPOINT (9 9)"),
        format!(" st_astext\n-----\n {POLYGON}\n POINT(9 9)\n(2 rows)"),
        format!("\"{POLYGON}\",7\nPOINT (9 9),8"),
    ] {
        assert_eq!(picks_in(&text, "1 1;9 9").0, "shape 0;shape 1", "{text}");
    }
    assert_eq!(picks_in("well|POINT (1 1)", "1 1").0, "shape 0");
    let cut_short = refusal("name,wkt\nwell,POINT (9 9)\nroad,\"LINESTRING (0 0, 1\"\n");
    assert!(cut_short.contains("line 3: "), "{cut_short}");
}

#[test]
fn a_file_of_no_known_format_is_told_which_there_are() {
    let wkb = "0101000000000000000000F03F0000000000000040";
    let cases: [Vec<u8>; 8] = [
        format!(r#"{{"features": [{{"attributes": {{}}, "geometry": {{"rings": [{RING}]}}}}]}}"#)
            .into(),
        format!(r#"{{"shapes": [{{"label": "leaf", "points": {RING}}}]}}"#).into(),
        r#"{"version": 0.6, "elements": [{"type": "node", "lat": 1, "lon": 2}]}"#.into(),
        r#"{"type": "Topology", "objects": {}, "arcs": []}"#.into(),
        wkb.into(),
        format!("id,geom\n1,\\x{wkb}").into(),
        "<kml><Placemark/></kml>".into(),
        b"\0\0\x27\x0A\0\0\xFF".into(),
    ];
    for bytes in cases {
        let said = refusal(bytes);
        assert!(said.contains("SVG, WKT, GeoJSON") && said.contains("ogr2ogr"), "{said}");
    }
}

#[test]
fn geojson_with_other_text_round_it_is_not_taken_for_a_list_of_points() {
    let map = map_with(&feature("Point", "[9, 9]"));
    for text in [
        format!("// Fields [2 of them], {{exported}} in May\n{map}"),
        format!("```json\n{map}\n```\n"),
        format!("var fields = {map};"),
        format!("export const shapes = [\n{map}\n];"),
    ] {
        let (found, said) = picks_in(text.clone(), "1 1;9 9;7.5 7.5");
        assert_eq!(found, "field;odd;-", "{text}");
        assert!(said.contains("Left out the text round the GeoJSON"), "{said}");
    }
    let said = refusal(format!("// Two maps\nvar one = {map};\nvar two = {map};"));
    assert!(said.contains("line 4, column") && said.contains("not valid GeoJSON"), "{said}");
}

#[test]
fn a_scene_is_a_scene_whatever_its_comments_and_notes_say() {
    let shapes = r#"shapes: [(name: "dot", vertices: [(1, 1)], edges: [])]"#;
    for text in [
        format!("// Empty but for a dot\n({shapes})"),
        format!("/* Point (1 1) */ Scene(note: \"as WKT, POINT (1 1), it is short\", {shapes})"),
    ] {
        assert_eq!(picks_in(text, "1 1"), ("dot".to_owned(), String::new()));
    }
    assert!(refusal("(shpes: [(vertices: [(0, 0), (1, 1)])])").contains("did you mean `shapes`"));
}

#[test]
fn a_list_of_points_opens_as_a_path_or_if_it_closes_as_a_ring() {
    for (text, wanted, remark) in [
        ("array([[0., 0.],\n [6., 0.],\n [6., 6.]])", "points;-", "open path"),
        ("{ ImVec2(0.f, 0.f), ImVec2(6.f, 0.f), ImVec2(6.f, 6.f) }", "points;-", "open path"),
        ("y;x\n0;0\n0;6\n6;6\n0;0", "points;points", r#"x from "x""#),
        ("name,x,y\nshapes,0,0\nb,6,0", "points;-", "open path"),
        (RING, "points;points", "a ring"),
    ] {
        let (found, said) = picks_in(text, "3 0;5 1");
        assert!(found == wanted && said.contains(remark), "{text}: {found} {said}");
    }
    assert_eq!(converted(RING).0.shapes()[0].vertices().len(), 4);
}

#[test]
fn pick_reads_lists_and_tables_and_says_which_columns_it_used() {
    for (input, remark) in [
        ("[[ 1.  2.]\n [30.  4.]]", ""),
        ("points = [(1, 2),\r\n  (30, 4)]", ""),
        (
            "# x y\n1.0e+00 2.0e+00\n3.0e+01 4.0e+00\n",
            r#"Line 1 is taken for a header, with x from "x" and y from "y""#,
        ),
        ("long_name,lat,lon\n\"a,\nb\",2,1\nc,4,30", r#"x from "lon" and y from "lat""#),
    ] {
        let run = hitlab(&["pick", "scenes/house.ron"], input);
        assert_eq!(
            run.out, "(1.0, 2.0) inside 'house'\n(30.0, 4.0) miss\n",
            "{input}: {}",
            run.err
        );
        assert!(run.err.contains(remark) && run.err.is_empty() == remark.is_empty(), "{}", run.err);
    }
    let run = hitlab(&["pick", "scenes/house.ron"], "x0,y0,x1,y1\n1,2,3,4");
    assert!(run.status == 2 && run.out.is_empty() && run.err.contains(r#""x0" and "x1""#));
}

#[test]
fn no_message_passes_on_a_terminal_escape() {
    let escape = "\u{1B}]0;title\u{7}\u{9B}2J";
    for text in [
        format!("(shapes: [], {escape}: 1)"),
        format!("(shapes: [(fill: r#{escape}, vertices: [], edges: [])])"),
        format!("(view: (overlays: [\"{escape}\"], pitfall: \"{escape}\"), shapes: [])"),
        format!("POLYGON (({escape} 0, 1 1))"),
        format!("POINT (1 1) {escape}"),
        format!("<svg {escape}/>"),
        "<a\u{9B}2J/>".to_owned(),
        r#"{"type": "\u001b[2J", "coordinates": []}"#.to_owned(),
        format!("x {escape},y\n1,2"),
        escape.to_owned(),
    ] {
        let (_file, path) = scene_file(&text);
        let said = hitlab(&["pick", &path, "0", "0"], "").err
            + &hitlab(&["pick", "scenes/house.ron"], &text).err;
        assert!(
            !said.is_empty() && !said.contains(|c: char| c.is_control() && c != '\n'),
            "{said:?}"
        );
    }
    assert!(!hitlab(&["pick", escape, "0", "0"], "").err.contains('\u{1B}'));
}
