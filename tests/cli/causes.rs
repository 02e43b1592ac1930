//! The causes that `hitlab verify` names, and those that it does not.

use crate::verify::{catches, failures, verify};

#[test]
fn mistakes_in_measuring_are_named() {
    for name in ["no-clamp", "reversed-clamp", "zero-length"] {
        catches(
            &[],
            &format!("{name} skip-polygon"),
            &[&format!("segment-{name}"), &format!("near-{name}"), &format!("stroke-{name}")],
        );
    }
    catches(
        &[],
        "unsquared-radius skip-polygon",
        &["near-unsquared-radius", "stroke-unsquared-radius"],
    );
}

#[test]
fn mistakes_in_scanning_are_named_for_either_ray() {
    for name in ["bounding-box", "no-swap", "integer-gradient", "closed-interval"] {
        for ray in ["", "level-ray"] {
            catches(
                &[],
                &format!("{name} {ray} skip-segment skip-near"),
                &[&format!("polygon-{name}")],
            );
        }
    }
}

#[test]
fn two_mistakes_are_told_apart_and_an_unknown_one_is_not_named() {
    catches(
        &[],
        "no-clamp zero-length never-inside skip-near skip-stroke",
        &["segment-no-clamp", "segment-zero-length", "polygon-false-miss"],
    );
}

#[test]
fn single_precision_fails_only_when_strict() {
    catches(
        &["--strict", "--ask", "polygon"],
        "plain-floats",
        &["polygon-plain-floats", "polygon-rounding"],
    );
}

/// In single precision, each habit alone gives one failure of this `kind`, with the name beside it.
fn names(kind: &str, habits_and_names: &[(&str, &str)]) {
    for (habit, name) in habits_and_names {
        catches(&["--ask", kind], &format!("plain-floats {habit}"), &[&format!("{kind}-{name}")]);
    }
}

/// As [`names`], for habits that are called what their failures are.
fn names_alike(kind: &str, habits: &[&str]) {
    names(kind, &habits.iter().map(|&habit| (habit, habit)).collect::<Vec<_>>());
}

#[test]
fn mistakes_in_a_strokes_reach_are_named() {
    names_alike("stroke", &["ignore-width", "full-width", "unzoomed-tolerance", "unpadded-box"]);
    names_alike("stroke", &["zoomed-width", "ignore-tolerance", "tolerance-times-zoom"]);
    names("stroke", &[("half-reach", "scaled-reach")]);
}

#[test]
fn mistakes_in_walking_a_stroke_are_named() {
    names_alike("stroke", &["vertices-only", "last-edge-missed", "path-closed", "dot-missed"]);
    names("stroke", &[("no-clamp-at-1", "one-sided-clamp")]);
}

#[test]
fn the_kinds_with_no_width_show_the_mistakes_that_they_can() {
    names_alike("near", &["unpadded-box", "vertices-only", "first-edge-missed", "path-closed"]);
    names("near", &[("triple-reach", "scaled-reach")]);
    names("segment", &[("no-clamp-at-0", "one-sided-clamp")]);
    for habits in ["closing-edge-missed", "closing-edge-missed level-ray non-zero"] {
        names("polygon", &[(habits, "closing-edge-missed")]);
    }
}

#[test]
fn mistakes_in_selecting_by_a_box_are_named() {
    names_alike(
        "box",
        &["vertices-only", "unsorted-corners", "last-edge-missed", "path-closed", "sides-only"],
    );
    names("box", &[("unsorted-inside-test", "unsorted-corners")]);
}

#[test]
fn other_common_slips_are_named() {
    names_alike("near", &["unsquared-length", "no-caps", "first-edge-only", "squared-radius"]);
    names_alike("segment", &["squared-distance"]);
    names_alike("stroke", &["fixed-reach"]);
    names_alike("box", &["within-only"]);
}

#[test]
fn a_rightly_padded_box_hides_no_cause() {
    names("near", &[("padded-box no-clamp", "no-clamp")]);
    names("stroke", &[("padded-box no-clamp-at-0", "one-sided-clamp")]);
}

#[test]
fn half_the_reach_is_told_from_an_unsquared_radius() {
    let run = verify(&["--ask", "near"], "half-reach");
    assert_eq!(failures(&run), ["near-scaled-reach"]);
    assert!(run.out.contains("about 0.5 times as far"), "{}", run.out);
}

#[test]
fn where_two_causes_fit_both_are_given() {
    for (habit, name) in [
        ("only-5", "near-unsquared-radius-or-scaled-reach"),
        ("always-5", "near-fixed-radius-or-unsquared-radius"),
    ] {
        let run = verify(&["--ask", "near"], &format!("unsquared-radius {habit}"));
        assert_eq!(failures(&run), [name]);
        assert!(run.out.contains("  or, just as likely: "), "{}", run.out);
    }
}

#[test]
fn a_bug_that_only_overlaps_a_known_one_is_caught_and_not_named() {
    for (kind, habit, symptom) in [
        ("near", "two-short", "near-false-miss"),
        ("near", "three-more", "near-false-hit"),
        ("stroke", "greater-of-both", "stroke-false-miss"),
        ("stroke", "small-dots", "stroke-false-miss"),
        ("stroke", "small-buffer", "stroke-false-miss"),
    ] {
        let run = verify(&["--ask", kind], habit);
        assert_eq!(failures(&run), [symptom], "{habit}");
        assert!(!run.out.contains("likely cause"), "{}", run.out);
    }
}

#[test]
fn a_bug_on_long_paths_is_not_counted_under_another() {
    let run = verify(&["--ask", "stroke"], "full-width small-buffer");
    assert_eq!(failures(&run), ["stroke-full-width", "stroke-false-miss"]);
}

#[test]
fn a_whiteboard_with_many_bugs_at_once_has_each_named() {
    let bugs =
        "full-width last-edge-missed unpadded-box unsorted-corners unzoomed-tolerance dot-missed";
    let run = verify(&["--ask", "stroke,box"], &format!("plain-floats {bugs}"));
    let mut named: Vec<_> = failures(&run).iter().map(|it| it.split_once('-').unwrap().1).collect();
    named.sort_unstable();
    named.dedup();
    let mut wanted: Vec<_> = bugs.split(' ').collect();
    wanted.sort_unstable();
    assert_eq!(named, wanted, "{}", run.out);
}

#[test]
fn a_coordinate_that_is_cut_to_an_integer_is_caught_with_any_seed() {
    for seed in ["0", "1", "2", "3"] {
        let run = verify(&["--ask", "polygon", "--seed", seed], "truncated-end level-ray");
        assert!(run.status == 1 && !run.out.contains("likely cause"), "{}", run.out);
    }
}

#[test]
fn single_precision_is_not_blamed_for_a_tolerance_or_a_truncation() {
    for habits in ["has-a-tolerance", "has-a-relative-tolerance", "truncated-end"] {
        let run = verify(&["scenes", "--strict", "--ask", "polygon"], habits);
        assert!(run.status == 1 && !run.out.contains("plain-floats"), "{}", run.out);
    }
}

#[test]
fn a_false_hit_on_an_edge_of_no_length_is_not_put_down_to_nan() {
    let run = verify(&[], "dot-is-zero skip-polygon skip-box");
    assert_eq!(failures(&run), ["segment-zero-length", "near-zero-length", "stroke-zero-length"]);
    assert!(run.out.contains("measure from P to that point") && !run.out.contains("NaN"));
}

#[test]
fn the_commonest_published_mistakes_are_named() {
    names_alike("polygon", &["convex-only", "one-direction", "stale-previous", "short-ray"]);
    names_alike(
        "near",
        &["axis-gap", "sum-of-distances", "signed-distance", "straight-edge-missed"],
    );
}

#[test]
fn where_no_cause_fits_the_report_says_what_the_failures_have_in_common() {
    let run = verify(&["--ask", "stroke"], "small-buffer");
    assert!(
        run.out.contains("in common: These come only on paths of over 100 vertices"),
        "{}",
        run.out
    );
}
