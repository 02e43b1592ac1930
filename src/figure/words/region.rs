//! A selection by a region in words: what it takes, and the working for one shape.

use std::collections::BTreeSet;

use super::pitfall::faulty;
use super::verdict::contrast;
use super::{Rounded, Row, Section, Topic};
use crate::figure::{Ink, Prose, Term};
use crate::geometry::{Point, Segment};
use crate::pitfall::{Pitfall, count_vertices_taken};
use crate::scene::{RegionKind, Scene, SelectRule, SelectionTest, Shape};
use crate::select::{Approach, Reason, RegionTrace, ShapeWorking, names_at};
use crate::text::{format_at_scale, format_count, format_distinct, quoted};

/// The most names that a sentence lists. More are only counted.
const MAX_NAMED: usize = 3;

impl RegionTrace<'_> {
    /// The sentence that says what the region takes.
    pub fn verdict(&self) -> Prose {
        let start = Prose::words(Ink::Text, format!("The {} {} ", self.noun(), self.verb()));
        start.then_bold(Ink::Text, self.describe_shapes(&self.taken))
    }

    /// The sentence that asks what the region takes.
    pub fn question(&self) -> Prose {
        let relation = if self.rule == SelectRule::Within { "are within" } else { "touch" };
        Prose::words(Ink::Text, format!("Which shapes {relation} the {}?", self.noun()))
    }

    /// The sentence that sets the shapes that a challenger test takes, `theirs`, beside the right ones.
    pub fn contrast(&self, opening: &str, theirs: &[usize]) -> Prose {
        let right = self.describe_shapes(&self.taken);
        if theirs == self.taken {
            return Prose::words(Ink::Text, "Here both tests take ").then_bold(Ink::Text, right);
        }
        contrast(opening, self.describe_shapes(theirs), right)
    }

    /// Why one shape is taken or left, in a few words.
    pub fn why(&self, working: &ShapeWorking) -> String {
        let noun = self.noun();
        match working.reason {
            Reason::Crosses { part, .. } => format!("{part} crosses the {noun}"),
            Reason::Meets(approach) if self.shape_of(working).width() > 0.0 => {
                format!("the ink of {} meets the {noun}", approach.part)
            }
            Reason::Meets(approach) => format!("{} meets the {noun}", approach.part),
            Reason::VertexInside(_) if self.rule == SelectRule::Within => {
                format!("every vertex is inside the {noun}")
            }
            Reason::VertexInside(vertex) => format!("vertex {vertex} is inside the {noun}"),
            Reason::VertexOutside(vertex) => format!("vertex {vertex} is outside the {noun}"),
            Reason::Apart(_) if self.shape_of(working).vertices().is_empty() => {
                "it has no vertices".to_owned()
            }
            Reason::Apart(_) if self.is_in_fill_of(self.shape_of(working)) => {
                format!("it surrounds the {noun}, and a fill does not count")
            }
            Reason::Apart(_) if self.region.kind() == RegionKind::Sweep => {
                format!("nothing meets the {noun}")
            }
            Reason::Apart(_) => format!("it is wholly outside the {noun}"),
        }
    }

    /// The working for one shape, as formulas with their numbers.
    pub fn section(&self, working: &ShapeWorking) -> Section {
        let shape = self.shape_of(working);
        let mut rows = match working.reason {
            Reason::Crosses { edge, border, .. } => self.crossing_rows(edge, border),
            Reason::Meets(approach) => self.approach_rows(shape, approach, true),
            Reason::Apart(Some(approach)) => self.approach_rows(shape, approach, false),
            Reason::Apart(None) => Vec::new(),
            Reason::VertexInside(vertex) | Reason::VertexOutside(vertex) => {
                let at = self.point(shape.vertices()[vertex]);
                vec![
                    Row::with_math(&format!(
                        "No edge meets the {}, so the vertices decide",
                        self.noun()
                    )),
                    Row::with_math(&format!("Vertex {vertex} is at ${at}$")),
                ]
            }
        };
        let outcome = if working.is_taken { "Taken" } else { "Not taken" };
        let outcome = Prose::default().then_bold(Ink::Text, outcome);
        rows.push(Row::sentence(outcome.then(Ink::Text, format!(": {}", self.why(working)))));
        Section { topic: Topic::Region(self.rule), subject: quoted(shape.name()), rows }
    }

    /// The working of `pitfall`, which tests only vertices, for the shape at this position.
    pub fn pitfall_section(&self, pitfall: Pitfall, position: usize) -> Section {
        let shape = &self.scene.shapes()[position];
        let (count, all) =
            (count_vertices_taken(shape, &self.region, self.rule), shape.vertices().len());
        let rows = vec![
            faulty(&format!("the {} {} {count} of {all} vertices", self.noun(), self.verb())),
            faulty("no edge is tested"),
        ];
        Section { topic: Topic::Pitfall(pitfall), subject: quoted(shape.name()), rows }
    }

    /// The rows that show each of two segments to have the other's ends on its two sides.
    fn crossing_rows(&self, edge: Segment, border: Segment) -> Vec<Row> {
        let side = |term, name: &str, line: Segment, end: Point| {
            let value = Rounded::short(line.cross_product(end)).equated();
            Row::equation(term, format!("{name} {value}"))
        };
        let arrow = |line: Segment| Rounded::vector(line.v2 - line.v1).equated();
        vec![
            Row::with_math(&format!("$b = v₂ − v₁ {}$", arrow(edge))).about(Term::B),
            side(Term::Q1, "b × (q₁ − v₁)", edge, border.v1),
            side(Term::Q2, "b × (q₂ − v₁)", edge, border.v2),
            Row::with_math("The signs differ: $b$ parts $q₁$ from $q₂$"),
            Row::with_math(&format!("$c = q₂ − q₁ {}$", arrow(border))).about(Term::Border),
            side(Term::V1, "c × (v₁ − q₁)", border, edge.v1),
            side(Term::V2, "c × (v₂ − q₁)", border, edge.v2),
            Row::with_math("The signs differ: $c$ parts $v₁$ from $v₂$"),
        ]
    }

    /// The rows for the nearest pair of points, which are near enough if the shape `meets` the region.
    fn approach_rows(&self, shape: &Shape, approach: Approach, meets: bool) -> Vec<Row> {
        let reach = shape.width().midpoint(self.region.width());
        let (d_text, reach_text) = format_distinct(approach.distance, reach);
        let (d, reach) = (Rounded::new(approach.distance, d_text), Rounded::new(reach, reach_text));
        let [ours, theirs] = [shape.width(), self.region.width()].map(Rounded::short);
        let widths = Rounded::made_of(format!("({ours} + {theirs})/2"), &[&ours, &theirs]);
        let (relation, outcome) =
            if meets { ('≤', ": they meet") } else { ('>', ": they are apart") };
        let [from, to] = [approach.on_shape, approach.on_region].map(|end| self.point(end));
        vec![
            Row::with_math("No edges cross. The nearest points are"),
            Row::with_math(&format!("${from}$ and ${to}$")),
            Row::equation(Term::Distance, format!("d {}", d.equated())),
            Row::with_math(&format!("$w₁$ is the shape's width, and $w₂$ the {}'s", self.noun()))
                .about(Term::Width),
            Row::equation(Term::Width, format!("(w₁ + w₂)/2 {}", widths.equated_to(reach.clone()))),
            Row::equation(Term::Distance, format!("d {relation} {reach}"))
                .then(Prose::words(Ink::Text, outcome)),
        ]
    }

    /// Whether the region starts inside `shape`, where a click would hit it.
    fn is_in_fill_of(&self, shape: &Shape) -> bool {
        self.region
            .points()
            .first()
            .is_some_and(|&p| shape.index().winding_at(p).is_inside(shape.fill()))
    }

    fn shape_of(&self, working: &ShapeWorking) -> &Shape {
        &self.scene.shapes()[working.shape]
    }

    /// What the region is called.
    fn noun(&self) -> &'static str {
        self.region.kind().name()
    }

    /// What the region does to a shape that it takes.
    fn verb(&self) -> &'static str {
        if self.rule == SelectRule::Within { "encloses" } else { "touches" }
    }

    /// The shapes at these `positions`: by name if they are few, and else by their number.
    fn describe_shapes(&self, positions: &[usize]) -> String {
        if positions.len() > MAX_NAMED {
            return format!("{} shapes", format_count(positions.len()));
        }
        describe_names(&names_at(self.scene, positions))
    }

    /// A point as it is shown. Far from the origin it gets more digits, to differ from its neighbours.
    fn point(&self, p: Point) -> Rounded {
        let scale =
            self.region.outline().index().bounds().map_or(0.0, |bounds| bounds.longer_side());
        let [x, y] = [p.x, p.y].map(|value| Rounded::new(value, format_at_scale(value, scale)));
        Rounded::pair(&x, &y)
    }
}

/// Some shapes' names as a list, such as "'field' and 'road'".
pub(crate) fn describe_names(names: &BTreeSet<String>) -> String {
    let names: Vec<String> = names.iter().map(|name| quoted(name)).collect();
    match &names[..] {
        [] => "no shape".to_owned(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

/// Why what was `found`, by `pitfall` or else by the engine, is not what `test` expects.
///
/// It tells of the first shape that they differ on. There is none if the test passes.
pub(crate) fn why_selection_fails(
    scene: &Scene,
    test: &SelectionTest,
    found: &BTreeSet<String>,
    pitfall: Option<Pitfall>,
) -> Option<String> {
    let name = found.symmetric_difference(&test.expect).next()?;
    let Some(id) = scene.id_of(name) else {
        return Some(format!("The scene has no shape called {}", quoted(name)));
    };
    let trace = RegionTrace::new(scene, test.region.clone(), test.rule, None);
    let working = trace.working(scene.position_of(id));
    if let Some(pitfall) = pitfall
        && working.is_taken != found.contains(name)
    {
        let section = trace.pitfall_section(pitfall, working.shape);
        let rows: Vec<_> = section.rows.iter().map(ToString::to_string).collect();
        return Some(format!("{}: {}", section.heading(), rows.join("; ")));
    }
    let outcome = if working.is_taken { "taken" } else { "not taken" };
    Some(format!("{} is {outcome}, since {}", quoted(name), trace.why(&working)))
}
