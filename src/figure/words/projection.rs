//! The projection as formulas with their numbers.

use super::{Depth, Narrator, Rounded, Row, RowForm, Section, Topic, VectorRows};
use crate::figure::{FlatEdge, Ink, Prose, Reveal, Term};
use crate::geometry::{Case, Projection};
use crate::phrases::phrase;
use crate::pick::Nearest;
use crate::text::{format_distinct, format_short};

/// A row, with the stage at which it is revealed and the least depth at which it is shown.
type StagedRow = (Reveal, Depth, Row);

impl Narrator<'_> {
    /// The projection onto a part of the shape at this position, as far as `reveal`.
    pub fn projection(
        &self,
        shape: usize,
        nearest: &Nearest,
        reveal: Reveal,
        depth: Depth,
    ) -> Section {
        let mut rows = self.vector_rows(nearest);
        rows.extend(self.closest_point_rows(nearest));
        rows.extend(self.distance_rows(nearest, depth == Depth::Story));
        rows.retain(|&(stage, least_depth, _)| stage <= reveal && least_depth <= depth);
        Section {
            topic: Topic::Projection,
            subject: phrase!(
                "working.part-of",
                part = nearest.part().in_words(),
                shape = self.name(shape)
            ),
            rows: rows.into_iter().map(|(.., row)| row).collect(),
        }
    }

    /// The rows for the edge's ends, the two vectors and their products.
    fn vector_rows(&self, nearest: &Nearest) -> Vec<StagedRow> {
        let rows = VectorRows {
            edge: nearest.segment,
            p: self.trace.p,
            projection: *nearest.projection(),
            shows_arithmetic: false,
        };
        let [v1, v2] =
            [nearest.segment.v1, nearest.segment.v2].map(|end| self.point(end).equated());
        vec![
            (Reveal::Edge, Depth::Code, Row::equation(Term::V1, format!("v₁ {v1},  v₂ {v2}"))),
            (Reveal::A, Depth::Story, rows.a()),
            (Reveal::B, Depth::Story, rows.b()),
            (Reveal::DotProducts, Depth::Code, rows.a_dot_b()),
            (Reveal::DotProducts, Depth::Code, rows.b_dot_b()),
            (Reveal::Projection, Depth::All, rows.length()),
            (Reveal::Projection, Depth::All, rows.unit()),
        ]
    }

    /// The rows for t, its clamps and the closest point.
    fn closest_point_rows(&self, nearest: &Nearest) -> Vec<StagedRow> {
        let (projection, case) = (nearest.projection(), nearest.projection().case());
        let shadow = format!("t b {}", Rounded::vector(projection.vector).equated());
        let mut rows = vec![
            (Reveal::Projection, Depth::Story, t_row(projection).tall()),
            (Reveal::Projection, Depth::All, Row::equation(Term::T, shadow)),
            (Reveal::Closest, Depth::All, Row::sentence(case_test(projection)).about(Term::T)),
        ];
        if self.is_illustrated {
            let prose = Prose::with_math(Ink::Text, &case.outcome());
            let form = RowForm::Figure(FlatEdge::of(projection, nearest.distance.is_zero()));
            rows.push((Reveal::Closest, Depth::Story, Row { prose, term: None, form }));
        }
        let closest = match case {
            Case::Point | Case::Start => "v₁",
            Case::Interior => "v₁ + t b",
            Case::End => "v₂",
        };
        let closest = format!("C = {closest} {}", self.point(projection.closest()).equated());
        rows.push((Reveal::Closest, Depth::Story, Row::equation(Term::Closest, closest)));
        rows
    }

    /// The rows for the distance and the radius, and the one that compares their squares, which says it all if it `is_brief`.
    fn distance_rows(&self, nearest: &Nearest, is_brief: bool) -> Vec<StagedRow> {
        let d = nearest.projection().distance();
        let reach = nearest.width / 2.0 + self.trace.radius;
        let is_in_reach = nearest.is_within(self.trace.radius);
        let (d2, r2) = format_distinct(d * d, (reach * reach).min(f64::MAX));
        let is_too_close_to_show = d2 == r2 && !is_in_reach;
        let square = |length: f64, text| {
            Rounded::new(length * length, text)
                .inexact_if(length != 0.0 && !(length * length).is_normal())
        };
        let (d2, r2) = (square(d, d2).inexact_if(is_too_close_to_show), square(reach, r2));

        let name = if nearest.width > 0.0 { "(w/2 + r)²" } else { "r²" };
        let squared = self.reach_squared(nearest.width).equated_to(r2.clone());
        let mut radius_row = Row::equation(Term::Radius, format!("{name} {squared}"));
        // Add the radius in pixels only if there is no width, which makes the row long enough already.
        if let Some(px) = self.tolerance_px
            && nearest.width == 0.0
        {
            let aside = Prose::words(Ink::Faint, "  (").then_math(Ink::Faint, "r");
            radius_row =
                radius_row.then(aside.then(Ink::Faint, format!(" is {} px)", format_short(px))));
        }

        // Put the reach's numbers into the test itself, where the story has no row for them.
        let radius = Rounded::short(self.trace.radius);
        let limit = match (is_brief, r2.is_exact) {
            (true, _) if radius.is_exact && nearest.width == 0.0 => {
                format!("{}² {}", radius.operand(), r2.equated())
            }
            (true, _) => format!("{name} {}", r2.equated()),
            (false, true) => r2.text.clone(),
            (false, false) => name.to_owned(),
        };
        let (relation, outcome) =
            if is_in_reach { ('≤', "working.in-reach") } else { ('>', "working.out-of-reach") };
        let mut outcome = Prose::words(Ink::Text, ": ").then_bold(Ink::Text, phrase!(outcome));
        if is_too_close_to_show {
            let aside = phrase!("working.too-close");
            outcome = outcome.then(Ink::Faint, format!(" ({aside})"));
        }
        let test = Row::equation(Term::Distance, format!("d² {relation} {limit}")).then(outcome);

        let squared_distance = format!("d² = ‖P − C‖² {}", d2.equated());
        let distance = format!("d = √⟨d²⟩ {}", Rounded::short(d).equated());
        vec![
            (Reveal::Distance, Depth::Story, Row::equation(Term::Distance, squared_distance)),
            (Reveal::Distance, Depth::All, Row::equation(Term::Distance, distance)),
            (Reveal::Reach, Depth::Code, radius_row),
            (Reveal::Reach, Depth::Story, test),
        ]
    }

    /// The square of the reach for a shape of this `width`, with its numbers put in.
    fn reach_squared(&self, width: f64) -> Rounded {
        let (half, radius) = (Rounded::short(width / 2.0), Rounded::short(self.trace.radius));
        if width > 0.0 {
            Rounded::made_of(format!("({half} + {radius})²"), &[&half, &radius])
        } else {
            Rounded::made_of(format!("{}²", radius.operand()), &[&radius])
        }
    }
}

/// The row for t.
pub(crate) fn t_row(projection: &Projection) -> Row {
    if projection.case() == Case::Point {
        let why = phrase!("working.no-dividing");
        let why = Prose::with_math(Ink::Text, &format!(": {why}"));
        return Row::equation(Term::T, "t = 0").then(why);
    }
    let t = Rounded::short(projection.t());
    let looks_unclamped =
        projection.case() != Case::Interior && ["0", "1"].contains(&t.text.as_str());
    let t = t.inexact_if(looks_unclamped);
    let [top, bottom] = [projection.a_dot_b, projection.b_dot_b].map(Rounded::short);
    // Leave out the fraction if b·b has underflowed, as it does for a very short edge.
    let working = if projection.b_dot_b.is_normal() {
        Rounded::made_of(format!("[{top} / {bottom}]"), &[&top, &bottom]).equated_to(t)
    } else {
        t.equated()
    };
    Row::equation(Term::T, format!("t = [a·b / b·b] {working}"))
}

/// The row for the angle between a and b.
pub(super) fn angle_row(projection: &Projection) -> Row {
    match projection.a.angle_to(projection.b) {
        Some(angle) => {
            let degrees = Rounded::short(angle.abs().to_degrees()).equated();
            Row::equation(Term::Angle, format!("θ {degrees}°,  a·b = ‖a‖‖b‖ cos θ"))
        }
        None => {
            Row::sentence(Prose::with_math(Ink::Text, "An arrow of no length has no angle $θ$"))
        }
    }
}

/// The test that chose the case, and what it is called.
pub(super) fn case_test(projection: &Projection) -> Prose {
    let case = projection.case();
    Prose::math(case.condition()).then(Ink::Text, format!(": case {}", case.name()))
}

impl Case {
    /// What is true of a and b in this case, as a formula.
    pub(in crate::figure) fn condition(self) -> &'static str {
        match self {
            Self::Point => "b·b = 0",
            Self::Start => "a·b < 0",
            Self::Interior => "0 ≤ a·b ≤ b·b",
            Self::End => "a·b > b·b",
        }
    }

    /// What becomes of the projection in this case, with its formulas between dollar signs.
    pub(in crate::figure) fn outcome(self) -> String {
        phrase!(match self {
            Self::Point => "picture.no-length",
            Self::Start => "picture.clamp-to-start",
            Self::Interior => "picture.on-the-edge",
            Self::End => "picture.clamp-to-end",
        })
    }
}
