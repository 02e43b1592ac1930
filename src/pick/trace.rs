//! One pick in a whole scene, with the edge and the shape that best show how it came about.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::{Explanation, Hit, Nearest, explain, pick, plain};
use crate::geometry::{Bounds, Case, Point};
use crate::graph::Part;
use crate::scene::{EdgeId, Scene, Shape};

/// A debug build checks each traced pick against the plain one, in scenes of up to this many parts.
const MAX_PARTS_CHECKED: usize = 200;
/// How many times as far from P as the nearest part another may be, and still be kept in focus.
const MAX_KEPT_RATIO: f64 = 2.0;

/// A pick with its working, which the picture, the panel and the command line all read.
///
/// It names shapes by their positions in the stack.
pub(crate) struct PickTrace<'a> {
    pub scene: &'a Scene,
    pub p: Point,
    pub radius: f64,
    pub hit: Option<Hit>,
    /// The part whose projection is shown: the locked edge, else the picked shape's nearest part,
    /// else the nearest of all, unless another is [kept](Self::keeping_focus_on).
    pub focus: Option<Focus>,
    /// The shape whose red points are numbered. There is none if the scanline crosses nothing.
    pub scanned: Option<usize>,
    /// Each shape's explanation, worked out when it is first asked for.
    explanations: RefCell<HashMap<usize, Rc<Explanation>>>,
}

/// The part whose projection is shown, and the shape that it belongs to.
#[derive(Clone, Copy)]
pub(crate) struct Focus {
    pub shape: usize,
    pub nearest: Nearest,
    /// Whether the user chose it, so that it need not be the nearest.
    pub is_locked: bool,
    /// Whether it has been [kept](PickTrace::keeping_focus_on) though another is nearer.
    pub is_kept: bool,
}

impl<'a> PickTrace<'a> {
    /// Picks at `p`, and chooses what to show of it. A `locked` edge is always the one in focus.
    pub fn new(scene: &'a Scene, p: Point, radius: f64, locked: Option<EdgeId>) -> Self {
        let hit = pick(scene, p, radius);
        if cfg!(debug_assertions) && p.is_finite() && scene.part_count() <= MAX_PARTS_CHECKED {
            assert_eq!(hit, plain::pick(scene, p, radius), "the index is wrong at {p:?}");
        }
        let focus = find_focus(scene, p, hit, locked);
        let scanned = find_scanned_shape(scene, p, hit, focus);
        Self { scene, p, radius, hit, focus, scanned, explanations: RefCell::default() }
    }

    /// The same pick with the focus kept on this `part` of the shape at `position`, while P goes round its end.
    ///
    /// Whoever is looking for a clamp then finds it. The part must be nearly as near as the nearest, and
    /// just as near if something is hit, so that its working still explains the answer.
    pub fn keeping_focus_on(self, position: usize, part: Part) -> Self {
        let Some(usual) = self.focus.filter(|focus| !focus.is_locked) else { return self };
        let nearest = Nearest::on(&self.scene.shapes()[position], part, self.p);
        let [kept, least] = [nearest, usual.nearest].map(|part| *part.projection());
        let is_near_enough = match self.hit {
            Some(hit) => hit.shape() == position && kept.closest() == least.closest(),
            None => kept.distance() <= MAX_KEPT_RATIO * least.distance(),
        };
        if !is_near_enough || !matches!(kept.case(), Case::Start | Case::End) {
            return self;
        }
        let is_kept = kept.distance() > least.distance();
        let focus = Some(Focus { shape: position, nearest, is_locked: false, is_kept });
        Self { focus, scanned: find_scanned_shape(self.scene, self.p, self.hit, focus), ..self }
    }

    /// The shape at `position`, and the working of both hit tests on it.
    pub fn explained_shape(&self, position: usize) -> (&'a Shape, Rc<Explanation>) {
        let shape = &self.scene.shapes()[position];
        let mut known = self.explanations.borrow_mut();
        let explanation = known.entry(position).or_insert_with(|| Rc::new(explain(shape, self.p)));
        (shape, Rc::clone(explanation))
    }

    /// The shape whose red points are talked about, even if it has none.
    pub fn scanned_or_focus(&self) -> Option<usize> {
        self.scanned.or(self.focus.map(|focus| focus.shape))
    }

    /// The shape that is nearest to P, whether in reach or not.
    pub fn nearest_shape(&self) -> Option<usize> {
        let (position, _) =
            self.scene.index().nearest_shape(self.p, Bounds::EVERYWHERE, |_| true)?;
        Some(position)
    }
}

/// Chooses [`PickTrace::focus`].
fn find_focus(scene: &Scene, p: Point, hit: Option<Hit>, locked: Option<EdgeId>) -> Option<Focus> {
    let (shape, part) = match (locked, hit) {
        (Some(locked), _) => (scene.position_of(locked.shape), Part::Edge(locked.edge)),
        (None, Some(hit)) => (hit.shape(), scene.shapes()[hit.shape()].index().nearest_part(p)?.0),
        (None, None) => scene.index().nearest_shape(p, Bounds::EVERYWHERE, |_| true)?,
    };
    let nearest = Nearest::on(&scene.shapes()[shape], part, p);
    Some(Focus { shape, nearest, is_locked: locked.is_some(), is_kept: false })
}

/// The first shape with a red point among the picked one, the one in focus, and the nearest.
fn find_scanned_shape(
    scene: &Scene,
    p: Point,
    hit: Option<Hit>,
    focus: Option<Focus>,
) -> Option<usize> {
    let is_crossed = |shape: &Shape| !shape.index().crossings(p.x).is_empty();
    for preferred in [hit.map(|hit| hit.shape()), focus.map(|focus| focus.shape)] {
        if preferred.is_some_and(|position| is_crossed(&scene.shapes()[position])) {
            return preferred;
        }
    }
    let (position, _) = scene.index().nearest_shape(p, Bounds::scanline(p.x), is_crossed)?;
    Some(position)
}
