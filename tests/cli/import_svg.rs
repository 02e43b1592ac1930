//! SVG as programs export it and people write it. The expected picks are those of a browser.

use crate::import::{converted, picks, picks_in, refusal};

/// A picture of 200 by 200 with `inside` in it. Its strokes are round, unless they say otherwise.
pub fn svg(inside: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200" stroke-linecap="round" stroke-linejoin="round">{inside}</svg>"#
    )
}

/// Asserts what is picked at `points` in a picture of `inside`, and that nothing was left out.
#[track_caller]
pub fn assert_picks(inside: &str, points: &str, wanted: &str) {
    assert_eq!(picks_in(svg(inside), points), (wanted.to_owned(), String::new()), "{inside}");
}

/// A square from 10 to 50 called "a", with more `attributes`.
pub fn square(attributes: &str) -> String {
    format!(r#"<rect id="a" x="10" y="10" width="40" height="40" {attributes}/>"#)
}

/// The middle of [`square`], and a point on its side.
const MIDDLE_AND_SIDE: &str = "30 30;10 30";

#[test]
fn a_diagram_opens_with_its_connectors() {
    let (scene, said) = converted(include_str!("../files/diagram.svg"));
    assert_eq!(scene.shapes().len(), 7);
    let remarks: Vec<_> = said.lines().map(|line| line.split_once(".ron: ").unwrap().1).collect();
    let wanted = ["A label in HTML is left out, since only a browser can place it."];
    assert_eq!(remarks, wanted);
    let found = picks("diagram.svg", "60.5 100;200 190.5;300.5 120;60 30;60 190;300 30;200 120");
    assert_eq!(found, "shape 0;shape 3;shape 3;shape 2;shape 5;shape 6;-");
}

#[test]
fn a_misspelt_value_leaves_the_one_beneath_it_in_force() {
    assert_picks(
        &(square("")
            + &square(r#"display="none" style="display: nnoe""#).replace("\"a\"", "\"b\"")),
        "30 30",
        "a",
    );
    assert_picks(&square(r#"display="none" style="display: inline flow""#), "30 30", "a");
    let open = r#"<svg width="20" height="20" overflow="visible" style="overflow: hiden">"#;
    assert_picks(&format!("{open}{}</svg>", square("")), "30 30", "a");
    let clip = r#"<clipPath id="c"><rect width="30" height="99"/></clipPath>"#;
    assert_picks(
        &(clip.to_owned() + &square(r#"clip-path="url(#c)" style="clip-path: nnoe""#)),
        "20 20;40 20",
        "a;-",
    );
    assert_picks(
        r#"<rect id="a" width="1em" height="1em" font-size="50" style="font-size: lrage"/>"#,
        "45 45",
        "a",
    );
    let dashed = r#"<path id="a" d="M0 9H99" stroke="red" stroke-dasharray="30" style="stroke-dasharray: x"/>"#;
    assert_picks(dashed, "15 9;45 9", "a;-");
}

#[test]
fn a_list_of_points_stops_at_a_command_of_a_path() {
    let polygon = r#"<polygon id="a" points="0,0 1e1,0 10,10 L 50 50 H 3"/>"#;
    let (scene, said) = converted(&svg(polygon));
    assert_eq!(scene.shapes()[0].vertices().len(), 3);
    assert!(said.contains("stops at an error"), "{said}");
}

#[test]
fn any_colour_paints() {
    for colour in [
        "light-dark(#000, var(--dark, #fff))",
        "oklch(60% 0.2 30)",
        "color-mix(in srgb, red, blue)",
        "var(--unset, teal)",
        "transparent",
        "#1234",
        "url(#missing) red",
        "CurrentColor",
    ] {
        assert_picks(
            &square(&format!(r#"style="fill: none; stroke: {colour}""#)),
            MIDDLE_AND_SIDE,
            "-;a",
        );
        assert_picks(&square(&format!(r#"fill="none" style="fill: {colour}""#)), "30 30", "a");
    }
}

#[test]
fn a_reference_paints_only_if_it_leads_to_a_gradient() {
    let shape = square(r#"fill="url('#fade')" stroke="red""#);
    assert_picks(&format!(r#"<linearGradient id="fade"/>{shape}"#), MIDDLE_AND_SIDE, "a;a");
    assert_picks(&shape, MIDDLE_AND_SIDE, "-;a");
}

#[test]
fn context_paint_is_that_of_the_use() {
    let shape = square(r#"fill="context-stroke" stroke="context-fill""#);
    assert_picks(
        &format!(r##"<defs>{shape}</defs><use id="u" href="#a"/>"##),
        MIDDLE_AND_SIDE,
        "-;u",
    );
}

#[test]
fn a_selector_sees_nothing_outside_a_used_copy() {
    let rules = "<style>defs rect, use rect { fill: none } g > rect { x: 100px }</style>";
    let used = format!(r##"<defs><g id="g">{}</g></defs><use id="u" href="#g"/>"##, square(""));
    assert_picks(&format!("{rules}{used}"), "30 30;120 30", "-;u");
}

#[test]
fn a_variable_can_turn_paint_off_and_a_bad_colour_is_ignored() {
    let hollow = square(r#"style="fill: var(--inner); stroke: red""#);
    assert_picks(
        &format!(
            r#"<g style="--off: none; --inner: var(--off)"><g style="--off: red">{hollow}</g></g>"#
        ),
        MIDDLE_AND_SIDE,
        "-;a",
    );
    assert_picks(
        &format!(r#"<g fill="none" style="--inner: var(--inner)">{hollow}</g>"#),
        MIDDLE_AND_SIDE,
        "-;a",
    );

    assert_picks(&square(r#"fill="none" stroke="red" style="fill: null""#), MIDDLE_AND_SIDE, "-;a");
}

#[test]
fn an_odd_declaration_spoils_nothing_after_it() {
    for odd in [
        "--n:2",
        "font:bold 9px/1.2 'a;b'",
        "opacity:calc((1 + 2)/(3))",
        "--set:{a:b;c:d}",
        "*zoom:1",
        "nonsense",
        "/* fill:red; */",
        "src:url(data:a;b)",
    ] {
        let block = format!("{odd};fill:none;stroke:red");
        assert_picks(&square(&format!(r#"style="{block}""#)), MIDDLE_AND_SIDE, "-;a");
        assert_picks(
            &format!("<style>rect {{{block}}}</style>{}", square("")),
            MIDDLE_AND_SIDE,
            "-;a",
        );
    }
}

#[test]
fn rules_cascade_by_importance_specificity_and_order() {
    for (rules, wanted) in [
        ("#a { fill: none } .b { fill: red }", "-"),
        (".b { fill: none } .c { fill: red }", "a"),
        ("rect { fill: none !important } #a { fill: red }", "-"),
        ("g > rect:not(.z):nth-child(1) { fill: none }", "-"),
        (":root :is(circle, [class~=c]) { FILL: NONE }", "-"),
        ("rect:hover, svg > rect { fill: none }", "a"),
        ("@media screen { rect { fill: none } } @media print { rect { fill: red } }", "-"),
        ("rect { x: 100px }", "-"),
        ("rect { fill: VAR(--missing, none) }", "-"),
    ] {
        let shape = square(r#"class="b c" fill="blue" stroke="red""#);
        assert_picks(&format!("<style>{rules}</style><g>{shape}</g>"), "30 30", wanted);
    }
}

#[test]
fn pointer_events_decide_what_a_click_hits() {
    for (attributes, wanted) in [
        (r#"pointer-events="none""#, "-;-"),
        (r#"fill="none" pointer-events="all""#, "a;a"),
        (r#"fill="none" pointer-events="visibleFill""#, "a;a"),
        (r#"pointer-events="stroke""#, "-;a"),
        (r#"visibility="hidden" pointer-events="painted""#, "a;a"),
        (r#"visibility="hidden" pointer-events="visible""#, "-;-"),
        (r#"fill="none" pointer-events="painted""#, "-;-"),
        (r#"display="none" pointer-events="all""#, "-;-"),
        (r#"fill="none" stroke="red" stroke-width="0""#, "-;-"),
        (r#"opacity="0""#, "a;a"),
    ] {
        let other = r#"<circle cx="150" r="1"/>"#;
        assert_picks(
            &format!("{other}<g {attributes}>{}</g>", square("")),
            MIDDLE_AND_SIDE,
            wanted,
        );
    }
}

#[test]
fn a_line_with_only_a_fill_is_not_there() {
    let lines = r#"<line x2="90"/><path d="M0 20H40H90"/><line id="inked" y1="40" x2="90" y2="40" stroke="red"/>"#;
    assert_picks(lines, "30 0;30 20;30 40", "-;-;inked");
}

#[test]
fn a_use_places_a_symbol_once() {
    let symbol = r#"<symbol id="s" viewBox="0 0 2 1"><rect width="2" height="1"/></symbol>"#;
    let used =
        r##"<use id="u" href="#s" x="10" width="40" height="40" transform="translate(100 20)"/>"##;
    assert_picks(
        &format!("{symbol}{used}"),
        "111 31;149 49;109 40;130 29;130 51;230 60",
        "u;u;-;-;-;-",
    );
}

#[test]
fn transforms_and_units_are_applied() {
    for (attributes, inside, outside) in [
        (r#"style="transform: scaleY(3)""#, "30 140", "30 20"),
        (r#"style="transform: translate(50%, 2em)""#, "130 80", "130 40"),
        (r#"style="transform: rotate(0.5turn); transform-origin: center""#, "170 170", "30 30"),
        (
            r#"transform="scale(2)" style="transform-box: fill-box; transform-origin: right bottom""#,
            "-25 -25",
            "55 55",
        ),
        (r#"transform="translate(100)" style="transform: none""#, "30 30", "130 30"),
        (r#"style="width: 5rem; height: 1in""#, "89 105", "91 105"),
        (r#"style="font: 300 20px/2 serif; width: 4em; height: 10vh""#, "89 29", "89 31"),
    ] {
        assert_picks(&square(attributes), &format!("{inside};{outside}"), "a;-");
    }
}

#[test]
fn what_is_not_applied_is_counted() {
    for (inside, remark) in [
        (
            square(r#"style="transform: perspective(9px) rotateX(9deg)""#),
            "A transform that is not understood",
        ),
        (square(r#"transform="spin(3)""#), "A transform that is not understood"),
        (square(r#"style="rotate: 9deg""#), "translate, rotate"),
        (
            r#"<g transform="scale(2)" style="transform-box: fill-box"/>"#.to_owned(),
            "transform-box",
        ),
        (square(r#"style="width: calc(1px + 2px)""#), "such as calc()"),
        (square(r#"rx="2cqw""#), "unit is not understood"),
        (square(r#"style="all: unset""#), "reset of all styles"),
        (square(r#"rx="2ex""#), "is an estimate"),
        ("<style>g:has(rect) { fill: none }</style>".to_owned(), "selector is not understood"),
        (
            "<style>@media (min-width: 9px) { g { fill: none } }</style>".to_owned(),
            "@media or the like",
        ),
        ("<style>g { rect { fill: none } }</style>".to_owned(), "that is nested"),
        ("<style>@import 'more.css';</style>".to_owned(), "style sheet outside the file"),
        (r#"<path d="M0 0H9V9L5"/>"#.to_owned(), "error in its data"),
        (r#"<polygon points="0,0 9,0 9,9 5"/>"#.to_owned(), "error in its data"),
        (r#"<use href="more.svg#g"/>"#.to_owned(), "not in the file"),
        (square(r#"clip-path="circle(9px)""#), "A clip that is a CSS shape"),
        (r#"<image href="photo.png"/>"#.to_owned(), "An image with no width"),
        ("<text><textPath>round</textPath></text>".to_owned(), "Text along a path"),
        (
            r#"<circle r="9"><animate attributeName="r" to="1"/></circle>"#.to_owned(),
            "An animation",
        ),
    ] {
        let (_, said) = converted(&svg(&inside));
        assert!(said.contains(remark), "{inside}: {said}");
    }
}

#[test]
fn an_id_that_looks_like_css_stays_as_it_is() {
    assert_picks(
        r#"<rect id="transform:5px 9deg" width="9" height="9"/>"#,
        "1 1",
        "transform:5px 9deg",
    );
}

#[test]
fn good_files_in_unusual_xml_open() {
    let used =
        r##"<defs><rect id="r" width="9" height="9"/></defs><use id="é" xlink:href="#r"/></svg>"##;
    let size = r#"width="9" height="9""#;
    let in_dtd = r#"<!DOCTYPE svg [<!-- <a> --><!ATTLIST svg xmlns:xlink CDATA #FIXED "http://www.w3.org/1999/xlink">]>"#;
    let by_entity = r#"<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>"#;
    let brackets = "<b ".repeat(400);
    for text in [
        format!("<svg {size}>{used}"),
        format!("{in_dtd}<svg>{used}"),
        format!(r#"{by_entity}<svg xmlns="&ns;" inkscape:version="1" {size}>{used}"#),
        format!("<svg {size}><!--{brackets}--><desc><![CDATA[{brackets}]]></desc>{used}"),
    ] {
        assert_eq!(picks_in(&text, "1 1"), ("é".to_owned(), String::new()), "{text}");
    }
    let text = format!("<?xml version='1.0' encoding='windows-1252'?><svg {size}>{used}");
    let one_byte_each: Vec<u8> = text.chars().map(|c| c as u8).collect();
    assert_eq!(picks_in(one_byte_each, "1 1").0, "é");
    assert_eq!(picks_in(format!("\u{FEFF}{text}"), "1 1").0, "é", "a byte-order mark comes first");
}

#[test]
fn many_shapes_may_share_a_clip_and_many_classes() {
    let teeth = " h1 v1 h1 v-1".repeat(5000);
    let clip = format!(r#"<clipPath id="c"><path d="M0 -9{teeth} H34000 V9 H0"/></clipPath>"#);
    let rules: String = (0..3000)
        .map(|class| format!(".c{class}{{fill:{}}}", ["none", "red"][class % 2]))
        .collect();
    let rectangle = |n: usize| {
        format!(r#"<rect class="c{}" x="{n}" width="1" height="1" clip-path="url(#c)"/>"#, n % 3000)
    };
    let rectangles: String = (0..35_000).map(rectangle).collect();
    let picture = format!("{clip}<style>{rules}</style>{rectangles}");
    assert_picks(&picture, "33998.5 0.5;33999.5 0.5;34001.5 0.5", "-;shape 16999;-");
}

#[test]
fn a_long_selector_is_matched_without_backtracking_and_an_endless_one_is_refused() {
    let nested = |rule: &str| {
        format!(
            "<style>{rule} {{ fill: none }}</style>{}{}{}",
            "<g>".repeat(28),
            square(""),
            "</g>".repeat(28)
        )
    };
    assert_picks(&nested(&format!("text {}rect", "g ".repeat(15))), "30 30", "a");

    let endless = format!("{}text{} rect", ":is(".repeat(14), " g)".repeat(14));
    assert!(refusal(svg(&nested(&endless))).contains("style rules would take too long"));
}

/// A level line from (20, 50) to (80, 50) called "a", with more `attributes`.
pub fn line(attributes: &str) -> String {
    format!(r#"<path id="a" d="M 20 50 H 80" stroke="red" {attributes}/>"#)
}

#[test]
fn a_stroke_picks_by_its_ink() {
    assert_picks(&line(r#"stroke-width="40""#), "50 69;50 71;1 50;5 35", "a;-;a;-");
    assert_picks(&line(""), "50 50.4;50 50.6", "a;-");
    assert_picks(&line(r#"style="stroke-width: 7.5pt""#), "50 54.9;50 55.1", "a;-");
    assert_picks(&line(r#"stroke-width="5%""#), "50 54.9;50 55.1", "a;-");
    assert_picks(&square(r#"stroke-width="20" stroke="none""#), "5 30;30 30", "-;a");
}

#[test]
fn a_width_is_inherited_and_goes_through_transforms() {
    let in_group =
        |inside: &str| format!(r#"<g stroke-width="4" transform="scale(2)">{inside}</g>"#);
    assert_picks(&in_group(&line("")), "100 103.9;100 104.1", "a;-");
    assert_picks(&in_group(&line(r#"transform="rotate(90 50 50)""#)), "103.9 60;104.1 60", "a;-");
    assert_picks(
        &in_group(&line(r#"vector-effect="non-scaling-stroke""#)),
        "100 101.9;100 102.1",
        "a;-",
    );
    let in_ems =
        format!(r#"<g font-size="10" stroke-width="1em">{}</g>"#, line(r#"font-size="2""#));
    assert_picks(&in_ems, "50 54.9;50 55.1", "a;-");
}

#[test]
fn a_rule_for_each_of_thousands_of_elements_is_matched_within_the_limit() {
    for selector in ["#gN path", r#"[data-id="N"]"#] {
        let numbered = |text: &str| -> String {
            (0..5000).map(|number| text.replace('N', &number.to_string())).collect()
        };
        let (_file, path) = crate::scene_file(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg"><style>{}</style>{}</svg>"#,
            numbered(&format!("{selector}{{stroke:red;stroke-width:.5}}")),
            numbered(r#"<g id="gN"><path id="pN" data-id="N" fill="none" d="M0 N h9"/></g>"#),
        ));
        let run = crate::hitlab(&["pick", &path, "4", "4321.2", "--radius", "0"], "");
        assert!(run.out.contains("Selected 'p4321'"), "{}{}", run.out, run.err);
    }
}
