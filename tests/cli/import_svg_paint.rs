//! What an SVG paints beyond plain outlines: strokes of every kind, clips, boxes and text.

use hitlab::Fill;

use crate::import::{converted, picks_in, refusal};
use crate::import_svg::{assert_picks, line, square, svg};

#[test]
fn a_stroke_picks_as_it_is_painted() {
    let peak = |attributes: &str| {
        format!(
            r#"<path id="a" d="M50 150 L100 50 L150 150" fill="none" stroke="red" stroke-width="20" {attributes}/>"#
        )
    };
    for (shape, points, wanted) in [
        (line(r#"stroke-width="20" stroke-linecap="butt""#), "21 59;19 50", "a;-"),
        (line(r#"stroke-width="20" stroke-linecap="square""#), "11 59;9 50", "a;-"),
        (peak(r#"stroke-linejoin="miter""#), "100 29;100 27", "a;-"),
        (peak(r#"stroke-linejoin="miter" stroke-miterlimit="2""#), "100 46;100 45", "a;-"),
        (peak(r#"stroke-linejoin="bevel""#), "100 46;100 45", "a;-"),
        (peak(r#"style="fill: red""#), "100 149;100 152;45 145", "a;-;a"),
        (line(r#"stroke-width="4" transform="scale(1 3)""#), "50 155.9;50 156.1;17.9 150", "a;-;-"),
        (line(r#"stroke-dasharray="10,20""#), "25 50;40 50;55 50", "a;-;a"),
        (line(r#"stroke-dasharray="10" stroke-dashoffset="-10""#), "25 50;35 50", "-;a"),
        (line(r#"stroke-dasharray="1 1" pathLength="2""#), "45 50;55 50", "a;-"),
        (line(r#"stroke-dasharray="0 20" stroke-width="8""#), "43 50;50 50", "a;-"),
        (line(r#"stroke-dasharray="0 2" stroke-linecap="butt""#) + r#"<circle r="1"/>"#, "40 50", "-"),
(square(r#"fill="none" stroke="red" stroke-width="160" stroke-linejoin="bevel""#), "30 30;60 30", "a;a"),
(r#"<circle id="a" r="5" fill="none" stroke="red" stroke-width="40" transform="scale(1 2)"/>"#.to_owned(), "0 0;0 49;26 0", "a;a;-"),
        (line(r#"stroke-dasharray="10 -20""#), "40 50", "a"),
        (line(r#"stroke-dasharray="1e-9 1e-9""#), "40 50", "a"),
        (
            square(r#"stroke="red" stroke-width="8" stroke-dasharray="20" stroke-linecap="butt""#),
            "20 7;40 7;40 11",
            "a;-;a",
        ),
        (
            r#"<polygon id="a" points="80 40" stroke="red" stroke-width="8"/>"#.to_owned(),
            "83 40",
            "a",
        ),
        (
            r#"<path d="M80 40 z" stroke="red" stroke-linecap="butt"/>"#.to_owned() + &square(""),
            "80 40",
            "-",
        ),
        (format!(r#"<g stroke-width="8">{}</g>"#, line(r#"stroke-width="null""#)), "50 53", "a"),
        (line(r#"style="stroke: ThreeDShadow""#).replace(r#"stroke="red""#, ""), "50 50", "a"),
    ] {
        assert_picks(&shape, points, wanted);
    }
}

#[test]
fn a_stroke_keeps_its_centre_line_while_that_is_within_a_pixel() {
    for (attributes, fill, width, edges) in [
        (r#"stroke-width="40""#, Fill::Hollow, 40.0, 1),
        (r#"stroke-width="2" stroke-linecap="butt""#, Fill::Hollow, 2.0, 1),
        (r#"stroke-width="4" stroke-linecap="square""#, Fill::Hollow, 4.0, 1),
        (r#"stroke-width="2" stroke-dasharray="10 10""#, Fill::Hollow, 2.0, 3),
        (r#"stroke-width="2" clip-path="url(#c)""#, Fill::Hollow, 2.0, 1),
        (r#"stroke-width="2.1" stroke-linecap="butt""#, Fill::NonZero, 0.0, 4),
    ] {
        let clip = r#"<clipPath id="c"><rect width="50" height="99"/></clipPath>"#;
        let (scene, _) = converted(&svg(&format!("{clip}{}", line(attributes))));
        let shape = &scene.shapes()[0];
        assert_eq!(
            (shape.fill(), shape.width(), shape.edges().len()),
            (fill, width, edges),
            "{attributes}"
        );
    }
}

#[test]
fn a_clip_path_cuts_a_shape() {
    let left = r#"<rect width="30" height="99"/>"#;
    let top = r#"<clipPath id="top"><rect width="99" height="30"/></clipPath>"#;
    let frame = r#"<path d="M0 0H99V99H0Z M30 30H60V60H30Z"/>"#;
    // The points are the middles of the square's quarters, row by row.
    for (attributes, inside, wanted) in [
        ("", left, "a;-;a;-"),
        ("", "", "-;-;-;-"),
        ("", r#"<g><rect width="99" height="99"/></g>"#, "-;-;-;-"),
        (r#"display="none""#, left, "a;a;a;a"),
        (
            "",
            r#"<rect width="30" height="99" fill="none"/><circle cx="40" cy="40" r="3"/>"#,
            "a;-;a;a",
        ),
        ("", r#"<rect width="99" height="99" visibility="hidden"/>"#, "-;-;-;-"),
        ("", r##"<use href="#a" x="20"/>"##, "-;a;-;a"),
        (r#"transform="translate(30)""#, left, "-;a;-;a"),
        (r#"clip-path="url(#top)""#, left, "a;-;-;-"),
        (r#"clip-path="url(#c)""#, left, "a;-;a;-"),
        (r#"clip-rule="evenodd""#, frame, "a;a;a;-"),
        (r#"fill-rule="evenodd""#, frame, "a;a;a;a"),
        (
            r#"clipPathUnits="objectBoundingBox""#,
            r#"<rect y="0.5" width="1" height="1"/>"#,
            "-;-;a;a",
        ),
    ] {
        let clips = format!(
            r#"{top}<clipPath id="c" {attributes}>{inside}</clipPath><circle cx="150" r="1"/>"#
        );
        assert_picks(
            &(clips + &square(r#"clip-path="url(#c)""#)),
            "20 20;40 20;20 40;40 40",
            wanted,
        );
    }
    let moved = format!(
        r#"{top}<g transform="translate(0 100)" clip-path="url('#top')">{}</g>"#,
        square("")
    );
    assert_picks(&moved, "20 120;20 140", "a;-");
    let nested = format!(r#"{top}<svg y="100" clip-path="url(#top)">{}</svg>"#, square(""));
    assert_picks(&nested, "20 120;20 140", "a;-");
    assert_picks(&square(r#"clip-path="url(#missing)""#), "20 20", "a");
}

#[test]
fn a_viewport_cuts_strokes_and_is_sized_by_attributes_alone() {
    let wide = line(r#"stroke-width="20""#);
    assert_picks(
        &format!(r#"<svg width="99" height="55" style="height: 9px">{wide}</svg>"#),
        "50 54;50 56",
        "a;-",
    );
    assert_picks(
        &format!(r#"<svg width="99" height="55" overflow="visible">{wide}</svg>"#),
        "50 56",
        "a",
    );
}

#[test]
fn a_use_finds_an_encoded_id_and_keeps_to_conditions() {
    let shapes = r#"<defs><rect id="a b" width="9" height="9"/><rect id="fr" width="99" height="9" systemLanguage="fr"/></defs>"#;
    assert_picks(
        &format!(r##"{shapes}<use id="u" href="#a%20b"/><use href="#fr"/>"##),
        "5 5;50 5",
        "u;-",
    );
}

#[test]
fn an_image_or_a_foreign_object_is_its_box() {
    for tag in ["image", "foreignObject"] {
        let shape = square(r#"fill="none" stroke="red" stroke-width="9""#).replace("rect", tag);
        assert_picks(&shape, "11 11;8 30", "a;-");
    }
}

#[test]
fn text_is_an_estimated_box_named_by_its_id_or_its_words() {
    for (text, points, wanted) in [
        (
            r#"<text x="100" y="50"> Hit
            <tspan>me</tspan> </text>"#,
            "101 45;135 45;99 45;160 45;101 30",
            "Hit me;Hit me;-;-;-",
        ),
        (r#"<text id="t" x="100" y="50" text-anchor="end">Hit me</text>"#, "99 45;101 45", "t;-"),
        (
            r#"<text x="100" y="50" text-anchor="middle" dominant-baseline="central">Hit</text>"#,
            "95 58;105 42;100 38",
            "Hit;Hit;-",
        ),
        (
            r#"<text y="50"><tspan x="9">a long line</tspan><tspan x="9" dy="2em">b</tspan></text>"#,
            "12 78;40 78;40 45",
            "a long line b;-;a long line b",
        ),
    ] {
        let (found, said) = picks_in(svg(text), points);
        assert!(found == wanted && said.contains("is an estimate"), "{text}: {found} {said}");
    }
}

#[test]
fn what_is_painted_is_taken_if_pointer_events_leaves_only_labels() {
    let label =
        r#"<foreignObject width="100%" height="100%" pointer-events="none"/><text y="99">a</text>"#;
    let (found, said) =
        picks_in(svg(&(square(r#"pointer-events="none""#) + label)), "30 30;150 150");
    assert!(found == "a;-" && said.contains("Took what is painted"), "{found} {said}");
}

#[test]
fn a_clip_takes_its_percentages_from_its_own_viewport() {
    let clip = r#"<clipPath id="c"><rect width="50%" height="50%"/></clipPath>"#;
    let whole = r#"<rect id="a" width="200" height="200" clip-path="url(#c)"/>"#;
    let inner = r#"<rect id="b" width="40" height="40" clip-path="url(#c)"/>"#;
    let nested = |inside: &str| format!(r#"<svg width="40" height="40">{inside}</svg>"#);
    assert_picks(&format!("{clip}{}{whole}", nested(inner)), "90 90;110 110", "a;-");
    assert_picks(&format!("{clip}{whole}{}", nested(inner)), "30 30;90 90", "b;a");
    assert_picks(
        &format!(r#"{whole}<symbol viewBox="0 0 20 20">{clip}</symbol>"#),
        "90 90;110 110",
        "a;-",
    );
    assert_picks(&format!("{whole}{}", nested(clip)), "10 10;30 30", "a;-");
}

#[test]
fn endless_dashes_and_a_clipped_scribble_are_refused() {
    let dashed = r#"<path d="M0 0H1e9" stroke="red" stroke-dasharray="5"/>"#;
    assert!(refusal(svg(dashed)).contains("line 1, <path>: it has too many dashes"));

    let mut random = fastrand::Rng::with_seed(1);
    let points: String = (0..40_000).map(|_| format!("{} ", random.f32() * 200.0)).collect();
    let scribble = format!(r#"<polygon id="a" points="{points}"/>"#);
    assert_picks(&scribble, "300 0", "-");
    assert!(
        refusal(svg(&format!(r#"<svg width="99">{scribble}</svg>"#)))
            .contains("would take too long")
    );
}

#[test]
fn the_deepest_picture_opens() {
    assert_picks(
        &format!("{}{}{}", "<g>".repeat(250), square(""), "</g>".repeat(250)),
        "30 30",
        "a",
    );
}

#[test]
fn every_circle_keeps_its_centre_line() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut circle = |_| {
        let [x, y, r] = [(); 3].map(|()| random.u8(10..200));
        format!(
            r#"<circle cx="{x}" cy="{y}" r="{r}" stroke="red" stroke-width="6" stroke-linejoin="miter"/>"#
        )
    };
    let (scene, _) = converted(&svg(&(0..100).map(&mut circle).collect::<String>()));
    assert!(scene.shapes().len() == 100 && scene.shapes().iter().all(|shape| shape.width() == 6.0));
}
