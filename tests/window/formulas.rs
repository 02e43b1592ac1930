//! The typeset working, and its link with the picture.

use egui::{Event, Key, Shape, pos2};

use crate::driver::Window;

const LINE: &str = r#"shapes: [(name: "line", vertices: [(0, 0), (8, 4)], edges: [(0, 1)])]"#;

/// The ends of each line on the plot that has the glow of a term that is pointed at.
fn glows(window: &Window) -> Vec<[egui::Pos2; 2]> {
    let glows = window.painted().filter_map(|shape| match shape {
        Shape::LineSegment { points, stroke } if stroke.width == 14.0 => Some(*points),
        _ => None,
    });
    glows.collect()
}

#[test]
fn pointing_at_a_row_lights_its_mark_and_says_what_it_means() {
    let mut window = Window::held_at((2.0, 4.0), LINE);
    assert!(glows(&window).is_empty());
    let row = window.rect_of("a = P − v₁");
    window.frame(Event::PointerMoved(pos2(row.right() - 2.0, row.center().y)));
    let [[flat_tail, _], [tail, tip]] = glows(&window)[..] else {
        panic!("only a should be lit, on the plot and laid flat")
    };
    assert!(window.rect_of("on the edge").contains(flat_tail));
    assert!(tail.distance(window.position((0.0, 0.0))) < 0.5);
    assert!(tip.distance(window.position((2.0, 4.0))) < 0.5);

    window.settle();
    window.settle();
    window.assert_shows("a is the arrow from v₁ to P");
}

#[test]
fn pointing_at_a_mark_lights_its_row() {
    let mut window = Window::held_at((2.0, 4.0), LINE);
    let is_lit = |window: &Window, row: &str| {
        let row = window.rect_of(row);
        let is_behind_row =
            |rect: egui::Rect| rect.contains_rect(row) && rect.height() == row.height();
        window.painted().any(|shape| matches!(shape, Shape::Rect(it) if is_behind_row(it.rect)))
    };
    for (at, lit) in
        [((1.0, 2.0), [true, false]), ((7.0, 3.5), [false, true]), ((6.0, 0.5), [false; 2])]
    {
        window.hover(at);
        assert_eq!(["a = P − v₁", "b = v₂ − v₁"].map(|row| is_lit(&window, row)), lit, "{at:?}");
    }
}

#[test]
fn no_row_moves_or_wraps_as_p_moves_even_with_long_numbers() {
    let mut window = Window::on(
        "(shapes: [(vertices: [(-6378137.123, 4649776.987), (-6377001.456, 4650999.321)], edges: [(0, 1)])])",
    );
    let mut random = fastrand::Rng::with_seed(13);
    let mut layouts = Vec::new();
    for _ in 0..20 {
        window.hover((-6_378_200.0 + 1200.0 * random.f64(), 4_649_800.0 + 1100.0 * random.f64()));
        let rows = ["a = P", "b = v₂", "t = a·b", "C = v", "d² = ‖", "r² ", "Red points of"];
        layouts.push(rows.map(|row| window.rect_of(row)));
    }
    layouts.dedup();
    assert_eq!(layouts.len(), 1);
}

#[test]
fn the_working_is_copied_as_latex() {
    let mut window = Window::held_at((2.0, 4.0), LINE);
    window.key(Key::Num6);
    window.press("Edit");
    window.press("Copy the working as LaTeX");
    let latex = &window.clipboard;
    assert!(latex.starts_with("% Projection onto edge 0 of 'line'\n\\begin{align*}\n"), "{latex}");
    assert!(latex.contains(r"\mathbf{a} &= P - v_1 = (2, 4) \\"), "{latex}");
    assert!(latex.contains(r"= \frac{32}{80} = 0.4"), "{latex}");
}

#[test]
fn a_mistake_in_a_notes_formula_shows_as_it_was_typed() {
    let window = Window::on(&format!(r#"(note: "Is $t^2$ or $\\frac{{1$ larger?", {LINE})"#));
    window.assert_shows(r"Is t^2 or $\frac{1$ larger?");
}
