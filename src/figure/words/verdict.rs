//! The outcome of a pick in one sentence.

use super::Narrator;
use crate::figure::{Ink, Prose, format_point};
use crate::pick::{HitKind, Nearest};
use crate::text::{format_distinct, format_roundtrip, format_short, quoted};

impl Narrator<'_> {
    /// The sentence that says what a click would hit, and why.
    pub fn verdict(&self) -> Prose {
        let start = Prose::words(Ink::Text, "A click here ");
        let outcome = match self.trace.hit {
            Some(hit) => format!("hits {}", self.name(hit.shape())),
            None => "misses".to_owned(),
        };
        let verdict =
            start.then_bold(Ink::Text, outcome).then(Ink::Text, format!(": {}", self.reason()));
        match self.trace.focus {
            Some(focus) if focus.is_kept => {
                verdict.then(Ink::Faint, ". The working stays on a farther edge")
            }
            _ => verdict,
        }
    }

    /// The same as a report of a click that has been made, which scripts may read.
    pub fn report(&self) -> String {
        match self.trace.hit {
            Some(hit) => format!("Selected {}: {}", self.name(hit.shape()), self.reason()),
            None => format!("Nothing selected: {}", self.reason()),
        }
    }

    /// The sentence that asks what the click hits.
    pub fn question(&self) -> Prose {
        let (p, radius) = self.p_and_radius();
        Prose::with_math(
            Ink::Text,
            &format!("What does a click at $P = {p}$ hit, with a radius of {radius}?"),
        )
    }

    /// The sentence that says where the click is, and asks nothing.
    pub fn click(&self) -> Prose {
        let (p, radius) = self.p_and_radius();
        Prose::with_math(
            Ink::Text,
            &format!("The click is at $P = {p}$, with a radius of {radius}."),
        )
    }

    /// P and the radius with every digit, or it could be another click than the one that is answered.
    fn p_and_radius(&self) -> (String, String) {
        let radius = match self.tolerance_px {
            Some(px) => format!("{} px", format_short(px)),
            None => format_roundtrip(self.trace.radius),
        };
        (format_point(self.trace.p), radius)
    }

    /// Why the click hits what it does, or why it misses.
    ///
    /// With a tolerance in pixels it has no numbers, so that it changes only when the reason does.
    fn reason(&self) -> String {
        let Some(hit) = self.trace.hit else { return self.why_a_miss() };
        let (_, explanation) = self.trace.explained_shape(hit.shape());
        match (hit.kind(), explanation.span_holding_p(), explanation.nearest()) {
            (HitKind::Outline, _, Some(nearest)) if nearest.distance.is_zero() => {
                format!("P is exactly on {}", nearest.part())
            }
            (HitKind::Outline, _, Some(nearest)) if nearest.is_on_ink() => {
                format!("P is on the ink of {}", nearest.part())
            }
            (HitKind::Outline, _, Some(nearest)) if self.tolerance_px.is_some() => {
                format!("{}{} is in reach", ink_of(nearest), nearest.part())
            }
            (HitKind::Outline, _, Some(nearest)) => {
                let (distance, radius) = self.distance_and_radius(nearest);
                format!(
                    "P is {distance} from {}{}, within {radius}",
                    ink_of(nearest),
                    nearest.part()
                )
            }
            (_, Some(span), _) => {
                format!("P is between red points {} and {}", span.from + 1, span.to + 1)
            }
            _ => "P is inside".to_owned(),
        }
    }

    /// The reason that nothing is hit.
    fn why_a_miss(&self) -> String {
        if self.tolerance_px.is_some() && self.trace.focus.is_some() {
            return "P is inside no shape, and no edge is in reach".to_owned();
        }
        let nearest = self.trace.nearest_shape().and_then(|index| {
            let (shape, explanation) = self.trace.explained_shape(index);
            Some((shape, *explanation.nearest()?))
        });
        let Some((shape, nearest)) = nearest else { return "the scene has no vertices".to_owned() };
        let (distance, _) = self.distance_and_radius(&nearest);
        let name = quoted(shape.name());
        format!("P is inside no shape, and {distance} from {}{name}", ink_of(&nearest))
    }

    /// The distance to the part or its ink, and the radius, as text, with enough digits to tell them apart.
    fn distance_and_radius(&self, nearest: &Nearest) -> (String, String) {
        let gap = nearest.projection().distance() - nearest.width / 2.0;
        format_distinct(gap.max(0.0), self.trace.radius)
    }
}

/// The words that go before a part's name, if distances are to the ink round it.
fn ink_of(nearest: &Nearest) -> &'static str {
    if nearest.width > 0.0 { "the ink of " } else { "" }
}

/// The sentence that goes on from `start` with a wrong answer, and then gives the right one.
pub(in crate::figure) fn contrast(start: &str, theirs: String, right: String) -> Prose {
    Prose::words(Ink::Text, format!("{start} "))
        .then_bold(Ink::Pitfall, theirs)
        .then(Ink::Text, ", but the right answer is ")
        .then_bold(Ink::Text, right)
}
