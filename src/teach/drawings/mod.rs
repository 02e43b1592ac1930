//! The special drawings that a page can name, for ideas that the engine's own picture does not show.
//!
//! Each takes its points from the page's scene, so a copy of the course can change those.

mod dot_product;
mod red_points;
mod regions;
mod vectors;

use crate::figure::{Diagram, Row};
use crate::phrases::phrase;
use crate::practice::{Givens, Points, working};
use crate::scene::Page;

const PROGRAM: &str = "program";

/// A picture with a name, and the live numbers that go with it.
pub(super) struct PageDrawing {
    name: &'static str,
    needs: Needs,
    /// The flag is whether it may show the answers.
    draw: fn(&Givens, Points, bool) -> Diagram,
    rows: fn(&Givens, Points) -> Vec<Row>,
}

/// What a drawing needs of a scene, besides an edge.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Needs {
    OnlyTheEdge,
    P,
    Region,
}

/// Every drawing. Files rely on these names.
const DRAWINGS: &[PageDrawing] = &[
    PageDrawing::new("bounding-box", Needs::P, vectors::bounding_box, vectors::bounding_box_rows),
    PageDrawing::new("components-of-a", Needs::P, vectors::components_of_a, |_, it| {
        vec![it.rows().a()]
    }),
    PageDrawing::new("components-of-b", Needs::OnlyTheEdge, vectors::components_of_b, |_, it| {
        vec![it.rows().b()]
    }),
    PageDrawing::new("length", Needs::OnlyTheEdge, vectors::length, |_, it| {
        vec![it.rows().b(), it.rows().length()]
    }),
    PageDrawing::new("unit-vector", Needs::OnlyTheEdge, vectors::unit, |_, it| {
        vec![it.rows().b(), it.rows().length(), it.rows().unit()]
    }),
    PageDrawing::new("ahead-and-behind", Needs::P, dot_product::ahead_and_behind, |_, it| {
        vec![it.rows().a(), it.rows().a_dot_b(), working::angle(it)]
    }),
    PageDrawing::new("shadow", Needs::P, dot_product::shadow, dot_product::shadow_rows),
    PageDrawing::new("cosine", Needs::P, dot_product::cosine, dot_product::cosine_rows),
    PageDrawing::new(
        "two-shadows",
        Needs::P,
        dot_product::two_shadows,
        dot_product::two_shadows_rows,
    ),
    PageDrawing::new("fraction", Needs::P, dot_product::fraction, |_, it| {
        vec![it.rows().a_dot_b(), it.rows().b_dot_b(), working::t(it)]
    }),
    PageDrawing::new("closest-point", Needs::P, dot_product::closest_point, |_, it| {
        vec![it.rows().b_dot_b(), working::t(it), working::closest(it)]
    }),
    PageDrawing::new("red-point", Needs::P, red_points::one, |_, it| {
        vec![working::gradient(it), working::height(it)]
    }),
    PageDrawing::new("hidden-shape", Needs::P, red_points::hidden_shape, red_points::counting_rows),
    PageDrawing::new("directions", Needs::P, red_points::directions, red_points::winding_rows),
    PageDrawing::new("left-and-right", Needs::P, regions::left_and_right, regions::side_rows),
    PageDrawing::new("two-segments", Needs::Region, regions::two_segments, regions::crossing_rows),
    PageDrawing::new("two-boxes", Needs::Region, regions::two_boxes, regions::box_rows),
    PageDrawing::new(
        PROGRAM,
        Needs::OnlyTheEdge,
        |_, _, _| Diagram::new(None, None),
        |_, _| Vec::new(),
    ),
];

impl PageDrawing {
    const fn new(
        name: &'static str,
        needs: Needs,
        draw: fn(&Givens, Points, bool) -> Diagram,
        rows: fn(&Givens, Points) -> Vec<Row>,
    ) -> Self {
        Self { name, needs, draw, rows }
    }

    /// The drawing that `page` names if it names one, or why that cannot be made of these `givens`.
    pub fn of(page: &Page, givens: &Givens) -> Result<Option<&'static Self>, String> {
        let name = page.drawing.trim();
        if name.is_empty() {
            return Ok(None);
        }
        let Some(drawing) = DRAWINGS.iter().find(|drawing| drawing.name == name) else {
            let names: Vec<_> = DRAWINGS.iter().map(|drawing| drawing.name).collect();
            return Err(format!(
                "there is no drawing called {name:?}. The drawings are {}",
                names.join(", ")
            ));
        };
        let has_region =
            givens.diagram.region.as_ref().is_some_and(|(region, _)| region.points().len() > 1);
        let missing = match drawing.needs {
            _ if drawing.is_program() => return Ok(Some(drawing)),
            _ if givens.edge().is_none() => "an edge",
            Needs::P if givens.diagram.p.is_none() => "P",
            Needs::Region if !has_region => "a selection test in its view",
            _ => return Ok(Some(drawing)),
        };
        Err(format!("the drawing {name:?} needs {missing}"))
    }

    /// Whether it draws P.
    pub fn has_p(&self) -> bool {
        self.needs == Needs::P
    }

    /// Whether it is the program that the course ends with, which is text and no picture.
    pub fn is_program(&self) -> bool {
        self.name == PROGRAM
    }

    /// The picture of `givens`, which shows its answers once it `is_revealed`.
    pub fn diagram(&self, givens: &Givens, is_revealed: bool) -> Diagram {
        givens
            .points()
            .map_or(Diagram::new(None, None), |points| (self.draw)(givens, points, is_revealed))
    }

    /// The live numbers for `givens`.
    pub fn rows(&self, givens: &Givens) -> Option<Vec<Row>> {
        Some((self.rows)(givens, givens.points()?))
    }
}

/// The row that says whether the claim in the phrase called `key` `holds`.
fn claim_row(key: &str, holds: bool) -> Row {
    Row::with_math(&phrase!(
        key,
        answer = phrase!(if holds { "picture.yes" } else { "picture.no" })
    ))
}
