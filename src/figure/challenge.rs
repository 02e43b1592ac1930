//! Another hit test that is set against the engine in a picture: a pitfall, or the user's own program.

use super::words::contrast;
use super::{Ink, Prose, describe_answer};
use crate::geometry::Point;
use crate::pick::PickTrace;
use crate::pitfall::{Comparison, Pitfall, select_with};
use crate::scene::Answer;
use crate::select::{RegionTrace, amended};

/// What a challenger makes of the click or the region that is on show.
///
/// It may have come a moment after its question, so it holds all that is said of it.
#[derive(Clone)]
pub(crate) enum Challenge {
    /// It has no other answer to show for the click, and this sentence says how it stands.
    Remark(Prose),
    /// Its answer to the click at `p` is not the `right` one.
    Click { name: ChallengerName, p: Point, theirs: Answer, right: Answer },
    /// The shapes that it wrongly takes or leaves: the position of each, and whether it takes it.
    Region { name: ChallengerName, misjudged: Vec<(usize, bool)> },
}

/// How a picture speaks of a challenger.
#[derive(Clone, Copy)]
pub(crate) struct ChallengerName {
    /// The word before its answer in a callout, such as "faulty".
    pub tag: &'static str,
    /// The words before its answer in a sentence, such as "The faulty test says".
    pub says: &'static str,
}

impl Challenge {
    /// The challenger's name and the shapes that it takes, if it is about the region of `trace`.
    pub(super) fn shapes_taken(
        &self,
        trace: &RegionTrace<'_>,
    ) -> Option<(ChallengerName, Vec<usize>)> {
        let Self::Region { name, misjudged } = self else { return None };
        let mut theirs = amended(&trace.taken, misjudged);
        // Drop any shape that has been deleted since the challenger answered.
        theirs.retain(|&position| position < trace.scene.shapes().len());
        // Claim no agreement from an answer to an earlier region, whose mistakes happen not to show in this one.
        let is_outdated = !misjudged.is_empty() && theirs == trace.taken;
        (!is_outdated).then_some((*name, theirs))
    }

    /// The challenge of the pitfall in `comparison` to the click in `trace`.
    pub(super) fn of_click(comparison: &Comparison<'_>, trace: &PickTrace<'_>) -> Self {
        let [theirs, right] = [comparison.hit, trace.hit].map(|hit| Answer::of(trace.scene, hit));
        if theirs == right {
            return Self::remark("Here both tests say ", &right);
        }
        let name = ChallengerName { tag: "faulty", says: "The faulty test says" };
        Self::Click { name, p: trace.p, theirs, right }
    }

    /// The challenge of `pitfall` to the selection in `trace`.
    pub(super) fn of_region(pitfall: Pitfall, trace: &RegionTrace<'_>) -> Self {
        let theirs = select_with(trace.scene, &trace.region, trace.rule, Some(pitfall));
        let only_in = |these: &[usize], those: &[usize], is_taken: bool| -> Vec<_> {
            let extra = these.iter().filter(|position| those.binary_search(position).is_err());
            extra.map(|&position| (position, is_taken)).collect()
        };
        let misjudged =
            [only_in(&theirs, &trace.taken, true), only_in(&trace.taken, &theirs, false)].concat();
        Self::Region {
            name: ChallengerName { tag: "faulty", says: "The faulty test takes" },
            misjudged,
        }
    }

    /// The remark that has these opening `words`, and ends in `answer`.
    pub fn remark(words: &str, answer: &Answer) -> Self {
        Self::Remark(
            Prose::words(Ink::Text, words).then_bold(Ink::Text, describe_answer(answer, None)),
        )
    }

    /// The sentence that goes in place of the engine's verdict on a click.
    pub(super) fn click_caption(&self) -> Option<Prose> {
        match self {
            Self::Remark(prose) => Some(prose.clone()),
            Self::Click { name, theirs, right, .. } => Some(contrast(
                name.says,
                describe_answer(theirs, None),
                describe_answer(right, None),
            )),
            Self::Region { .. } => None,
        }
    }
}
