//! A point to be moved until a teacher's condition holds.

use super::expression::{Value, evaluate};
use super::givens::Givens;
use super::unknowns::{NO_EDGE, NO_P, NO_REGION};
use crate::geometry::{Bounds, Point, TickStep};
use crate::pick::{Location, pick};
use crate::scene::{Handle, Slip, Unknown};
use crate::select::select;

/// Each name that a condition can use, with the quantity whose row shows it as the point moves.
pub(crate) const NAMES: [(&str, Option<Unknown>); 24] = [
    ("P", None),
    ("v1", None),
    ("v2", None),
    ("a", Some(Unknown::A)),
    ("b", Some(Unknown::B)),
    ("t", Some(Unknown::T)),
    ("C", Some(Unknown::Closest)),
    ("d", Some(Unknown::DistanceSquared)),
    ("r", None),
    ("w", None),
    ("shadow", Some(Unknown::Shadow)),
    ("angle", Some(Unknown::Angle)),
    ("cos", Some(Unknown::Cosine)),
    ("in_reach", Some(Unknown::InReach)),
    ("red_points", Some(Unknown::RedPoints)),
    ("below", Some(Unknown::Below)),
    ("winding", Some(Unknown::Winding)),
    ("inside", Some(Unknown::Inside)),
    ("on_outline", Some(Unknown::Inside)),
    ("hit", Some(Unknown::Hit)),
    ("q1", None),
    ("q2", None),
    ("c", None),
    ("taken", Some(Unknown::Taken)),
];
/// The most places that are tried on one grid, in the search for a solution.
const MAX_PLACES: f64 = 40_000.0;
/// The most shapes and edges that are copied in that search, so that it does not stop the window.
const MAX_SEARCH_COST: usize = 500_000;

/// A task whose condition makes sense, does not hold yet, and can be met.
pub(crate) struct Goal {
    pub handle: Handle,
    until: String,
    slips: Vec<Slip>,
    /// The coarsest grid that has a solution. The point moves on it.
    pub grid: TickStep,
    /// The solution that is nearest to where the point starts.
    pub solution: Point,
    /// The quantities that the condition is about.
    pub unknowns: Vec<Unknown>,
}

impl Goal {
    /// The task of moving `handle` from where the `givens` have it, or why that cannot be done.
    pub fn new(
        givens: &Givens,
        handle: Handle,
        until: &str,
        slips: &[Slip],
    ) -> Result<Self, String> {
        let start =
            givens.place_of(handle).ok_or(if handle == Handle::P { NO_P } else { NO_EDGE })?;
        let in_condition = |text: &str, why: String| format!("in `{text:.60}`, {why}");
        for slip in slips {
            givens.holds(&slip.when).map_err(|why| in_condition(&slip.when, why))?;
        }
        if givens.holds(until).map_err(|why| in_condition(until, why))? {
            return Err(format!("`{until:.60}` holds already, before anything is moved"));
        }
        for grid in grids(givens.bounds) {
            let mut places = places(givens.bounds, grid);
            if places.len().saturating_mul(givens.cost_of_moving(handle)) > MAX_SEARCH_COST {
                return Err(format!(
                    "the scene is too large to search for a place where `{until:.60}` holds"
                ));
            }
            places.sort_by(|a, b| a.distance_to(start).total_cmp(&b.distance_to(start)));
            let solves = |&at: &Point| {
                givens.moved(handle, at).is_some_and(|it| it.holds(until) == Ok(true))
            };
            if let Some(solution) = places.into_iter().find(solves) {
                let (until, slips) = (until.to_owned(), slips.to_vec());
                return Ok(Self {
                    handle,
                    unknowns: givens.unknowns_in(&until),
                    until,
                    slips,
                    grid,
                    solution,
                });
            }
        }
        Err(format!("`{until:.60}` holds at no point of the grid that is in view"))
    }

    /// Whether the condition holds for these `givens`.
    pub fn is_met(&self, givens: &Givens) -> bool {
        givens.holds(&self.until) == Ok(true)
    }

    /// The first of the slips that these `givens` show, if any.
    pub fn slip(&self, givens: &Givens) -> Option<&Slip> {
        self.slips.iter().find(|slip| givens.holds(&slip.when) == Ok(true))
    }
}

/// The grids that a point can move on within `bounds`, coarsest first: whole steps, halves and tenths.
pub(crate) fn grids(bounds: Bounds) -> impl Iterator<Item = TickStep> {
    let whole = TickStep::decimal(bounds.longer_side() / 5.0);
    let finer = [0.45, 0.09].map(|share| TickStep::numbered(share * whole.step()));
    let is_few = move |grid: &TickStep| {
        bounds.size().x * bounds.size().y / grid.step().powi(2) <= MAX_PLACES
    };
    [whole].into_iter().chain(finer.into_iter().filter(is_few))
}

/// The point of `grid` that is nearest to `to`, and well within `bounds`.
pub(crate) fn snapped(bounds: Bounds, grid: TickStep, to: Point) -> Point {
    grid.snap(bounds.grown(-0.51 * grid.step()).clamp(to))
}

/// Every point of `grid` that a student can reach within `bounds`.
fn places(bounds: Bounds, grid: TickStep) -> Vec<Point> {
    let [min, max] = [bounds.min, bounds.max].map(|corner| snapped(bounds, grid, corner));
    let lines =
        |min: f64, max: f64| grid.lines_between(min - grid.step() / 4.0, max + grid.step() / 4.0);
    lines(min.x, max.x)
        .flat_map(|x| lines(min.y, max.y).map(move |y| Point::new(x + 0.0, y + 0.0)))
        .collect()
}

impl Givens {
    /// Whether `condition` holds, or what is wrong with it.
    fn holds(&self, condition: &str) -> Result<bool, String> {
        evaluate(condition, &mut |name| self.value_of(name))?.truth()
    }

    /// The quantities that `condition` is about, in the order in which they are worked out.
    fn unknowns_in(&self, condition: &str) -> Vec<Unknown> {
        let mut unknowns = Vec::new();
        let _ = evaluate(condition, &mut |name| {
            unknowns.extend(NAMES.iter().find(|(known, _)| *known == name).and_then(|(_, it)| *it));
            self.value_of(name)
        });
        let has = |unknown| unknowns.contains(&unknown);
        if has(Unknown::A) && has(Unknown::B) {
            let is_cross =
                condition.contains("cross") || condition.replace(' ', "").contains("b×a");
            unknowns.push(if is_cross { Unknown::Cross } else { Unknown::ADotB });
        }
        unknowns.sort_unstable();
        unknowns.dedup();
        unknowns
    }

    /// The value of one of the [`NAMES`], or why it has none.
    fn value_of(&self, name: &str) -> Result<Value, String> {
        use Value::{Number, Truth};
        let place = |point: Point| Value::Pair(point - Point::default());
        let edge = || self.points().ok_or(NO_EDGE);
        let points = || self.p().and_then(|_| edge());
        let explanation = || self.ring().map(|ring| ring.explanation);
        let region = || self.diagram.region.as_ref().ok_or(NO_REGION);
        let corner = |index: usize| {
            region()?.0.points().get(index).copied().ok_or("the region has too few points")
        };
        let angle = || points().map(|it| it.a().angle_to(it.b()).unwrap_or(f64::NAN));
        Ok(match name {
            "P" | "p" => place(self.p()?),
            "v1" | "v₁" => place(edge()?.v1),
            "v2" | "v₂" => place(edge()?.v2),
            "a" => Value::Pair(points()?.a()),
            "b" => Value::Pair(edge()?.b()),
            "t" => Number(points()?.projection().t()),
            "C" => place(points()?.projection().closest()),
            "d" => Number(points()?.projection().distance()),
            "r" => Number(self.diagram.radius),
            "w" => Number(self.click()?.width),
            "shadow" => Number(points()?.shadow_length()),
            "angle" | "θ" => Number(angle()?.abs().to_degrees()),
            "cos" => Number(angle()?.cos()),
            "in_reach" => Truth(self.p().and(self.click())?.is_hit()),
            "red_points" => Number(explanation()?.red_points().len() as f64),
            "below" => Number(explanation()?.count_below() as f64),
            "winding" => Number(explanation()?.winding_count.winding as f64),
            "inside" => Truth(explanation()?.location() == Location::Inside),
            "on_outline" => Truth(explanation()?.location() == Location::Boundary),
            "hit" => Truth(pick(self.scene(), self.p()?, self.diagram.radius).is_some()),
            "q1" | "q₁" => place(corner(0)?),
            "q2" | "q₂" => place(corner(1)?),
            "c" => Value::Pair(corner(1)? - corner(0)?),
            "taken" => {
                let (region, rule) = region()?;
                Truth(!select(self.scene(), region, *rule).is_empty())
            }
            _ => {
                let names = NAMES.map(|(name, _)| name).join(", ");
                return Err(format!("`{name:.20}` means nothing. The names are {names}"));
            }
        })
    }
}
