//! The edge that was last in focus, so that it can stay there while P goes round its end.

use std::cell::Cell;

use crate::geometry::Point;
use crate::graph::Part;
use crate::pick::PickTrace;

/// The longest step in which P counts as going on its way. A longer one is a jump to another question.
const MAX_STEP_PX: f64 = 80.0;

/// Remembers the focus from one pick to the next. Asking twice about one P gives one answer.
#[derive(Default)]
pub(super) struct KeptFocus(Cell<Option<LastFocus>>);

#[derive(Clone, Copy)]
struct LastFocus {
    /// The revision of the scene, in which `shape` and `part` mean something.
    revision: u64,
    p: Point,
    shape: usize,
    part: Part,
}

impl KeptFocus {
    /// `trace`, with the last focus kept if it can be. The scene is at this `revision`.
    pub fn follow<'a>(
        &self,
        mut trace: PickTrace<'a>,
        revision: u64,
        units_per_px: f64,
    ) -> PickTrace<'a> {
        if let Some(last) = self.0.get()
            && last.revision == revision
            && last.p.distance_to(trace.p) <= MAX_STEP_PX * units_per_px
        {
            trace = trace.keeping_focus_on(last.shape, last.part);
        }
        let p = trace.p;
        self.0.set(trace.focus.map(|focus| LastFocus {
            revision,
            p,
            shape: focus.shape,
            part: focus.nearest.part(),
        }));
        trace
    }
}
