//! Unions and intersections of polygons, by `i_overlay`, within a budget.
//!
//! An area is a list of rings that do not cross, with its holes running the other way.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::clip::FloatClip;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::float::single::SingleFloatOverlay;
use i_overlay::string::clip::ClipRule;

use super::Result;
use super::geometry::{Geometry, Polyline};
use crate::geometry::Segment;
use crate::graph::Fill;

/// What a crossing costs of the budget, where an edge costs one step.
const CROSSING_STEPS: usize = 8;

impl Geometry {
    /// The area that `rings` cover under a `fill` rule.
    pub fn area(&self, rings: &[Polyline], fill: Fill) -> Result<Vec<Polyline>> {
        self.pay_for(rings, &[])?;
        let rule = if fill == Fill::EvenOdd { FillRule::EvenOdd } else { FillRule::NonZero };
        Ok(rings.simplify_shape_as::<i64>(rule).into_iter().flatten().collect())
    }

    /// The union or the intersection of two lists of rings, each under the non-zero rule.
    pub fn combine(
        &self,
        a: &[Polyline],
        rule: OverlayRule,
        b: &[Polyline],
    ) -> Result<Vec<Polyline>> {
        self.pay_for(a, b)?;
        Ok(a.overlay_as::<i64>(&b, rule, FillRule::NonZero).into_iter().flatten().collect())
    }

    /// The parts of `lines` that lie in `area`, or along its edge.
    pub fn lines_in(&self, lines: &[Polyline], area: &[Polyline]) -> Result<Vec<Polyline>> {
        self.pay_for(lines, area)?;
        let rule = ClipRule { invert: false, boundary_included: true };
        Ok(lines.clip_by_as::<i64>(&area, FillRule::NonZero, rule))
    }

    /// Takes the cost of an operation from the budget, by its edges and their crossings.
    ///
    /// A scribble of n edges has about n² crossings, so they are estimated from a sample of the pairs.
    pub fn pay_for(&self, a: &[Polyline], b: &[Polyline]) -> Result<()> {
        let ends = a.iter().chain(b).flat_map(|line| line.windows(2));
        let edges: Vec<_> =
            ends.map(|ends| Segment { v1: ends[0].into(), v2: ends[1].into() }).collect();
        let mut random = fastrand::Rng::with_seed(1);
        let crossed = edges
            .iter()
            .filter(|edge| edge.crosses(edges[random.u32(..edges.len() as u32) as usize]));
        let crossings = crossed.count().saturating_mul(edges.len() / 2 * CROSSING_STEPS);
        if self.steps.try_to_spend(crossings.saturating_add(edges.len() + 1)) {
            Ok(())
        } else {
            Err("its clips and wide strokes would take too long to work out".to_owned())
        }
    }
}
