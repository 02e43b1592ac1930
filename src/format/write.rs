//! From a scene to RON text.
//!
//! The layout is made here, not by ron's pretty-printer, to give each vertex, edge and probe one
//! line. Rust's `{:?}` of a float is the shortest text that reads back to the same bits.

use std::fmt::{self, Display, Formatter, Write};

use super::keywords::{answer_keyword, region_keyword};
use super::{VERSION, page};
use crate::geometry::Point;
use crate::progress::{self, Cancelled};
use crate::scene::{Probe, RegionKind, Scene, SelectionTest, Shape, Style, View, edges_in_order};

/// The text of a scene file. The same scene always gives the same text, and loses no bit in it.
pub fn to_ron(scene: &Scene) -> String {
    to_ron_unless_cancelled(scene).expect("a thread that can be cancelled does not call this")
}

/// As [`to_ron`], but it reports its progress and can be cancelled.
pub(crate) fn to_ron_unless_cancelled(scene: &Scene) -> Result<String, Cancelled> {
    let lines = |shape: &Shape| 1 + shape.vertices().len() + shape.edges().len();
    progress::begin(|| scene.shapes().iter().map(lines).sum::<usize>() + scene.probes().len());
    let mut text = String::new();
    write!(text, "{}", fmt::from_fn(|f| write_scene(f, scene))).map_err(|_| Cancelled)?;
    Ok(text)
}

fn write_scene(f: &mut Formatter<'_>, scene: &Scene) -> fmt::Result {
    writeln!(f, "(")?;
    writeln!(f, "    version: {VERSION},")?;
    writeln!(f, "    title: {},", quoted(scene.title()))?;
    writeln!(f, "    note: {},", quoted(scene.note()))?;
    writeln!(f, "    tolerance: {:?},", scene.tolerance_px())?;
    writeln!(f, "    y_down: {},", scene.y_down())?;
    if let Some(asked) = scene.page() {
        page::write(f, asked)?;
    }
    write_view(f, &scene.settings().view)?;
    write_list(f, "    ", "shapes", scene.shapes().iter().map(shape))?;
    write_list(f, "    ", "probes", scene.probes().iter().map(probe))?;
    if !scene.selection_tests().is_empty() {
        write_list(f, "    ", "selections", scene.selection_tests().iter().map(selection_test))?;
    }
    writeln!(f, ")")
}

/// Writes a field that holds a list, with one item a line.
fn write_list(
    f: &mut Formatter<'_>,
    indent: &str,
    field: &str,
    items: impl ExactSizeIterator<Item = impl Display>,
) -> fmt::Result {
    if items.len() == 0 {
        return writeln!(f, "{indent}{field}: [],");
    }
    writeln!(f, "{indent}{field}: [")?;
    for item in items {
        progress::advance(1).map_err(|Cancelled| fmt::Error)?;
        writeln!(f, "{indent}    {item},")?;
    }
    writeln!(f, "{indent}],")
}

/// Writes the fields of `view` that are set, or nothing if none is.
fn write_view(f: &mut Formatter<'_>, view: &View) -> fmt::Result {
    let fields = [
        view.region.map(|region| format!("region: ({}, {})", point(region.min), point(region.max))),
        view.size_px.map(|size| format!("size: ({:?}, {:?})", size.x, size.y)),
        view.one_to_one.then(|| "one_to_one: true".to_owned()),
        view.p.map(|p| format!("p: {}", point(p))),
        view.held.then(|| "held: true".to_owned()),
        view.radius.map(|radius| format!("radius: {radius:?}")),
        view.lock.map(|edge| format!("lock: ({}, {})", point(edge.v1), point(edge.v2))),
        view.selection.map(|index| format!("selection: {index}")),
        view.overlays.as_ref().map(|names| {
            format!("overlays: [{}]", comma_separated(names.iter().map(|name| quoted(name))))
        }),
        view.pitfall.as_ref().map(|name| format!("pitfall: {}", quoted(name))),
    ];
    if fields.iter().all(Option::is_none) {
        return Ok(());
    }
    writeln!(f, "    view: (")?;
    for field in fields.iter().flatten() {
        writeln!(f, "        {field},")?;
    }
    writeln!(f, "    ),")
}

/// A shape as RON, over several lines.
fn shape(shape: &Shape) -> impl Display {
    const INDENT: &str = "            ";
    let edge = |&(v1, v2): &(usize, usize)| fmt::from_fn(move |f| write!(f, "({v1}, {v2})"));
    // Name every field, so that a new one fails to compile here until it is saved.
    let Style { fill, width } = shape.style();
    fmt::from_fn(move |f| {
        writeln!(f, "(")?;
        writeln!(f, "{INDENT}name: {},", quoted(shape.name()))?;
        writeln!(f, "{INDENT}fill: {},", fill.name())?;
        if width > 0.0 {
            writeln!(f, "{INDENT}width: {width:?},")?;
        }
        let field = vertex_field(shape);
        write_list(f, INDENT, field, shape.vertices().iter().copied().map(point))?;
        if field == "vertices" {
            write_list(f, INDENT, "edges", shape.edges().iter().map(edge))?;
        } else {
            progress::advance(shape.edges().len()).map_err(|Cancelled| fmt::Error)?;
        }
        write!(f, "        )")
    })
}

/// The field for the vertices of `shape`. That of a plain ring or path implies its edges.
fn vertex_field(shape: &Shape) -> &'static str {
    let count = shape.vertices().len();
    let is_plain = |is_ring| shape.edges().iter().copied().eq(edges_in_order(0..count, is_ring));
    if count >= 3 && is_plain(true) {
        "ring"
    } else if count >= 1 && is_plain(false) {
        "path"
    } else {
        "vertices"
    }
}

/// A probe as one line of RON, without the fields that have their defaults.
fn probe(probe: &Probe) -> impl Display {
    fmt::from_fn(move |f| {
        write!(f, "(at: {}", point(probe.at))?;
        if probe.radius.to_bits() != 0 {
            write!(f, ", radius: {:?}", probe.radius)?;
        }
        match (answer_keyword(&probe.expect), probe.expect.shape_name().map(quoted)) {
            ("", Some(name)) => write!(f, ", expect: {name}")?,
            (word, Some(name)) => write!(f, ", expect: {word}({name})")?,
            (word, None) => write!(f, ", expect: {word}")?,
        }
        if let Some(case) = probe.case {
            write!(f, ", case: {case:?}")?;
        }
        if !probe.note.is_empty() {
            write!(f, ", note: {}", quoted(&probe.note))?;
        }
        write!(f, ")")
    })
}

/// A selection test as one line of RON, without the fields that have their defaults.
fn selection_test(test: &SelectionTest) -> impl Display {
    fmt::from_fn(move |f| {
        let region = &test.region;
        let points = comma_separated(region.points().iter().copied().map(point));
        write!(f, "(region: {}", region_keyword(region.kind()))?;
        match region.kind() {
            RegionKind::Box => write!(f, "({points})")?,
            RegionKind::Lasso => write!(f, "([{points}])")?,
            RegionKind::Sweep => write!(f, "([{points}], {:?})", region.width())?,
        }
        if test.is_within() {
            write!(f, ", within: true")?;
        }
        write!(f, ", expect: [{}]", comma_separated(test.expect.iter().map(|name| quoted(name))))?;
        if !test.note.is_empty() {
            write!(f, ", note: {}", quoted(&test.note))?;
        }
        write!(f, ")")
    })
}

/// `items` on one line, with commas between them.
fn comma_separated(items: impl Iterator<Item = impl Display>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// A point as a RON pair.
fn point(Point { x, y }: Point) -> impl Display {
    fmt::from_fn(move |f| write!(f, "({x:?}, {y:?})"))
}

/// `text` as a RON string. RON has Rust's escapes, so this is its `{:?}`.
fn quoted(text: &str) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{text:?}"))
}
