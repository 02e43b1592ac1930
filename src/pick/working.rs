//! One pick in a whole scene, with the edge and the shape that best show how it came about.

use super::{Explanation, Hit, Nearest, explain, pick};
use crate::geometry::Point;
use crate::scene::{EdgeId, Part, Scene, Shape};

/// What the picture, the panel and the command line all read.
pub(crate) struct Working<'a> {
    pub scene: &'a Scene,
    pub p: Point,
    pub radius: f64,
    pub hit: Option<Hit>,
    /// One for each shape, in order.
    pub explanations: Vec<Explanation>,
    /// The edge whose projection is shown: the locked one, else the picked shape's nearest, else
    /// the nearest of all.
    pub focus: Option<Focus>,
    /// The shape whose red points are numbered.
    pub scanned: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Focus {
    pub shape: usize,
    pub nearest: Nearest,
    pub is_locked: bool,
}

impl<'a> Working<'a> {
    pub fn new(scene: &'a Scene, p: Point, radius: f64, locked: Option<EdgeId>) -> Self {
        let hit = pick(scene, p, radius);
        let explanations: Vec<_> = scene.shapes().iter().map(|shape| explain(shape, p)).collect();
        let picked = hit.map(|hit| hit.shape());

        let focus = match locked {
            Some(EdgeId { shape, edge }) => {
                let nearest = Nearest::on(&scene.shapes()[shape], Part::Edge(edge), p);
                Some(Focus { shape, nearest, is_locked: true })
            }
            None => picked.or_else(|| nearest_shape(&explanations, |_| true)).and_then(|shape| {
                Some(Focus { shape, nearest: *explanations[shape].nearest()?, is_locked: false })
            }),
        };

        let is_crossed = |explanation: &Explanation| !explanation.red_points().is_empty();
        let mut preferred = picked.into_iter().chain(focus.map(|focus| focus.shape));
        let scanned = preferred
            .find(|&shape| is_crossed(&explanations[shape]))
            .or_else(|| nearest_shape(&explanations, is_crossed));

        Self { scene, p, radius, hit, explanations, focus, scanned }
    }

    pub fn shape(&self, index: usize) -> (&'a Shape, &Explanation) {
        (&self.scene.shapes()[index], &self.explanations[index])
    }

    /// The shape whose red points are talked about, even if it has none.
    pub fn scanned_or_focus(&self) -> Option<usize> {
        self.scanned.or(self.focus.map(|focus| focus.shape))
    }

    /// The shape that is nearest to P, whether in reach or not.
    pub fn nearest_shape(&self) -> Option<usize> {
        nearest_shape(&self.explanations, |_| true)
    }
}

/// Of equally near shapes, the topmost.
fn nearest_shape(shapes: &[Explanation], wanted: impl Fn(&Explanation) -> bool) -> Option<usize> {
    let wanted = shapes.iter().enumerate().rev().filter(|(_, shape)| wanted(shape));
    let distances = wanted.filter_map(|(index, shape)| Some((index, shape.nearest()?.distance)));
    distances.min_by(|(_, a), (_, b)| a.compare(b)).map(|(index, _)| index)
}
