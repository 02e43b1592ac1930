//! The exercises for each quantity that a page can ask for.

use super::crossing::SideTest;
use super::givens::{Givens, name_of};
use super::ink::InkClick;
use super::question::{Exercise, Quantity};
use super::ring_questions::RingQuestions;
use super::typed::MAX_SIZE;
use crate::figure::Row;
use crate::geometry::Point;
use crate::phrases::phrase;
use crate::pick::{HitKind, explain, pick, pick_all};
use crate::scene::{SelectRule, Shape, Unknown};
use crate::select::{Reason, RegionTrace};

/// The most red points whose heights are asked for, and the most shapes that are asked about.
const MAX_ASKED: usize = 8;
pub(super) const NO_P: &str =
    "there is no P, since the scene is empty or its view shows a selection test";
pub(super) const NO_EDGE: &str = "the scene has no edge in focus";
pub(super) const NO_REGION: &str = "the scene's view shows no selection test";

impl Unknown {
    /// Whether it is about the one edge in focus.
    pub(crate) fn is_about_edge(self) -> bool {
        self <= Self::Height
    }

    /// Whether it is part of the test of nearness, or leads up to that.
    pub(crate) fn is_about_projection(self) -> bool {
        self <= Self::InReach
    }

    /// Whether it is found along the scanline.
    pub(crate) fn is_about_scanline(self) -> bool {
        (Self::Height..=Self::Inside).contains(&self)
    }
}

impl Givens {
    /// The exercises that ask for `unknown`, or why it cannot be asked here.
    pub fn ask(&self, unknown: Unknown) -> Result<Vec<Exercise>, String> {
        if matches!(unknown, Unknown::Below | Unknown::Winding | Unknown::Inside)
            && let Some(click) = self.shape().and_then(|shape| self.click_on(shape))
            && (InkClick { width: 0.0, radius: 0.0, ..click }).check_rounding().is_err()
        {
            return Err("P is on the outline on paper, but just off it once the decimals are rounded to binary".to_owned());
        }
        let mut exercises = match unknown {
            Unknown::Hit => vec![self.ask_hit()?],
            Unknown::Taken => self.ask_taken()?,
            Unknown::RedPoints => {
                let ring = self.ring()?;
                if ring.explanation.red_points().len() > MAX_ASKED {
                    return Err(format!("there are more than {MAX_ASKED} red points"));
                }
                ring.ask_red_points()
            }
            Unknown::Below => vec![self.ring()?.ask_count_below()],
            Unknown::Winding => vec![self.ring()?.ask_winding()],
            Unknown::Inside => vec![self.ring()?.ask_inside()],
            _ => vec![self.ask_about_edge(unknown)?],
        };
        for exercise in &mut exercises {
            exercise.unknown = Some(unknown);
            if !exercise.answer.numbers().iter().all(|number| number.abs() <= MAX_SIZE) {
                return Err("its answer is too large to type".to_owned());
            }
        }
        Ok(exercises)
    }

    /// The rows that work out those of `unknowns` that have a value here.
    pub fn rows(&self, unknowns: &[Unknown]) -> Vec<Row> {
        let lines = unknowns.iter().filter_map(|&unknown| self.ask(unknown).ok()).flatten();
        lines.map(|line| line.working).collect()
    }

    /// P, or why there is none.
    pub(super) fn p(&self) -> Result<Point, &'static str> {
        self.diagram.p.ok_or(NO_P)
    }

    /// The questions about the shape's red points, or why there are none.
    pub(super) fn ring(&self) -> Result<RingQuestions<'_>, &'static str> {
        let shape = self.shape().ok_or("the scene has no shape")?;
        Ok(RingQuestions::new(shape, self.p()?, self.scene().y_down()))
    }

    /// The click at the edge, with its shape's width, or why there is none.
    pub fn click(&self) -> Result<InkClick, &'static str> {
        let (points, (_, shape)) = self.points().zip(self.edge()).ok_or(NO_EDGE)?;
        Ok(InkClick { points, width: shape.width(), radius: self.diagram.radius })
    }

    /// The click on `shape` as a student would work it out. There is none unless the scene is a page, since any other is about the engine.
    fn click_on(&self, shape: &Shape) -> Option<InkClick> {
        self.scene().page()?;
        InkClick::on_nearest(shape, self.diagram.p?, self.diagram.radius)
    }

    /// The exercise for an `unknown` that is about the edge.
    fn ask_about_edge(&self, unknown: Unknown) -> Result<Exercise, &'static str> {
        use Unknown::{
            A, ADotB, Angle, B, BDotB, Closest, Cosine, Cross, DistanceSquared, Height, Length,
            Reach, Shadow, T, Unit,
        };
        let click = self.click()?;
        let points = click.points;
        if !matches!(unknown, B | Length | Unit | BDotB | Reach) {
            self.p()?;
        }
        Ok(match unknown {
            Unit | Angle | Shadow | Cosine | T if points.v1 == points.v2 => {
                return Err("the edge has no length");
            }
            Angle | Cosine if points.p == points.v1 => {
                return Err("P is on v₁, so there is no angle");
            }
            Height if points.crossing().is_none() => {
                return Err("the edge has no red point, since P.x is not in its band");
            }
            A => points.ask_a(),
            B => points.ask_b(),
            Length => points.ask_length(),
            Unit => points.ask_unit(),
            ADotB => points.ask_a_dot_b(),
            BDotB => points.ask_b_dot_b(),
            Angle => points.ask_angle(),
            Shadow => points.ask_shadow(),
            Cosine => points.ask_cosine(),
            Cross => SideTest::of_p(points).ask(),
            T => points.ask_t(),
            Closest => points.ask_closest(),
            DistanceSquared => points.ask_distance_squared(),
            Reach => click.ask_reach(),
            Height => points.ask_height("$y =$".to_owned()),
            _ => {
                click.check_rounding()?;
                click.ask_hit()
            }
        })
    }

    /// Asks what the click hits, among the shapes that are nearest to it.
    fn ask_hit(&self) -> Result<Exercise, &'static str> {
        let (p, shapes) = (self.p()?, self.scene().shapes());
        // Put the engine's pick first, since the topmost shape in reach need not be the nearest.
        let mut hits = Vec::from_iter(pick(self.scene(), p, self.diagram.radius));
        hits.extend(pick_all(self.scene(), p, self.diagram.radius));
        let rank = |position: usize| hits.iter().position(|hit| hit.shape() == position);
        let distance = |position: usize| {
            let explanation = explain(&shapes[position], p);
            explanation.nearest().map_or(u64::MAX, |it| it.projection().distance().to_bits())
        };
        let mut offered = self.scene().index().positions_in(self.bounds);
        offered.extend(hits.first().map(|hit| hit.shape()).filter(|hit| !offered.contains(hit)));
        offered.sort_by_cached_key(|&position| {
            (rank(position).unwrap_or(usize::MAX), distance(position))
        });
        offered.truncate(MAX_ASKED);
        for click in offered.iter().filter_map(|&position| self.click_on(&shapes[position])) {
            click.check_rounding()?;
        }
        offered.sort_by_key(|&position| shapes[position].name());

        let working = match hits.first() {
            None => phrase!("working.hits-nothing"),
            Some(hit) => {
                let key = if hit.kind() == HitKind::Outline {
                    "working.hits-outline"
                } else {
                    "working.hits-inside"
                };
                phrase!(key, name = name_of(&shapes[hit.shape()]))
            }
        };
        let right = offered.iter().position(|&position| rank(position) == Some(0));
        let hint = phrase!("hint.hit");
        let mut question = Exercise::new(
            phrase!("ask.hit"),
            Quantity::Choice(right.unwrap_or(offered.len())),
            Row::with_math(&working),
            hint,
        );
        for (option, &position) in offered.iter().enumerate() {
            question.options.push(name_of(&shapes[position]));
            let key = match rank(position) {
                Some(_) => "mistake.beaten",
                None => "mistake.not-reached",
            };
            question = question.mistake(Quantity::Choice(option), key);
        }
        question.options.push(phrase!("option.nothing"));
        Ok(question)
    }

    /// Asks of each shape in view whether the region takes it.
    fn ask_taken(&self) -> Result<Vec<Exercise>, &'static str> {
        let (region, rule) = self.diagram.region.clone().ok_or(NO_REGION)?;
        let trace = RegionTrace::new(self.scene(), region, rule, None);
        let mut positions = self.scene().index().positions_in(self.bounds);
        if positions.is_empty() {
            return Err("no shape is in view");
        }
        // Keep the shapes nearest to the region, if there are too many to ask about them all.
        let middle = trace.region.outline().index().bounds().unwrap_or(self.bounds).centre();
        positions.sort_by_cached_key(|&position| {
            let bounds = self.scene().shapes()[position].index().bounds();
            bounds.map(|bounds| bounds.squared_distance_lower_bound(middle).to_bits())
        });
        positions.truncate(MAX_ASKED);
        positions.sort_unstable();

        let (lead, hint) = match rule {
            SelectRule::Touching => ("ask.touches", "hint.touches"),
            SelectRule::Within => ("ask.within", "hint.within"),
        };
        let ask = |position: usize| {
            let (name, working) =
                (name_of(&self.scene().shapes()[position]), trace.working(position));
            let why = phrase!(match working.reason {
                Reason::Crosses { .. } => "working.why-crosses",
                Reason::Meets(_) => "working.why-meets",
                Reason::VertexInside(_) => "working.why-inside",
                Reason::VertexOutside(_) => "working.why-outside",
                Reason::Apart(_) => "working.why-apart",
            });
            let key = if working.is_taken { "working.taken" } else { "working.left" };
            let (right, row) =
                (usize::from(!working.is_taken), Row::with_math(&phrase!(key, name, why)));
            Exercise::new(phrase!(lead, name), Quantity::Choice(right), row, phrase!(hint))
                .among(&["option.yes", "option.no"])
        };
        Ok(positions.into_iter().map(ask).collect())
    }
}
