//! The fill of a shape in a small view, found from the few edges that are in it.

use crate::figure::Viewport;
use crate::geometry::{Bounds, Crossing, Point, Segment};
use crate::scene::Scene;

/// A stretch of a column that is shorter than this has no middle that is clear of its edges.
const MIN_STRETCH_PX: f64 = 0.01;

/// One column of pixels, as the edges in view cut it.
struct Column {
    /// Where it is cut, from the top of the view to the bottom, both included.
    ys: Vec<f64>,
    /// The indexes of the edges that cross it, from the top down. `None` is the top or the bottom of the view.
    order: Vec<Option<usize>>,
    /// How many ends of the edges are to its left.
    ends_passed: usize,
}

impl Column {
    /// The column whose middle is `x_px` from the left of `viewport`.
    fn new(edges: &[Segment], viewport: &Viewport, x_px: f64) -> Self {
        let (x, bottom) = (viewport.world_from_screen(Point::new(x_px, 0.0)).x, viewport.size_px.y);
        let mut cuts = vec![(None, 0.0), (None, bottom)];
        for (index, &edge) in edges.iter().enumerate() {
            if let Some(crossing) = Crossing::new(edge, x) {
                cuts.push((
                    Some(index),
                    viewport.screen_from_world(Point::new(x, crossing.approximate_y())).y,
                ));
            }
        }
        cuts.sort_by(|a, b| a.1.total_cmp(&b.1));
        let (order, mut ys): (Vec<_>, Vec<_>) = cuts.into_iter().unzip();
        ys.retain(|y| (0.0..=bottom).contains(y));
        let ends = edges.iter().flat_map(|edge| [edge.v1, edge.v2]);
        Self { ys, order, ends_passed: ends.filter(|end| end.x <= x).count() }
    }

    /// Whether each of its stretches is sure to be on the same side of the outline as that of the `last` column.
    fn continues(&self, last: &Self) -> bool {
        let are_clear = last.ys.windows(2).all(|pair| pair[1] - pair[0] >= MIN_STRETCH_PX);
        are_clear
            && self.ys.len() == last.ys.len()
            && self.order == last.order
            && self.ends_passed == last.ends_passed
    }
}

/// The inside of the shape at `position` as upright strips on the screen, by a test between each two edges in view.
pub(super) fn close_up_strips(scene: &Scene, position: usize, viewport: &Viewport) -> Vec<Bounds> {
    let (shape, size) = (&scene.shapes()[position], viewport.size_px);
    let parts = shape.index().parts_in(viewport.world());
    let edges: Vec<_> = parts.into_iter().map(|part| shape.graph().segment(part)).collect();
    let has_inside = |stretch: &Bounds| {
        scene.index().has_inside(
            position,
            viewport.world_from_screen(stretch.centre()),
            &mut |_, _| {},
        )
    };
    let width = if edges.is_empty() { size.x } else { 1.0 };
    let (mut strips, mut last, mut are_inside) = (Vec::new(), None, Vec::new());
    for left in (0..(size.x / width).ceil() as u32).map(f64::from) {
        let column = Column::new(&edges, viewport, left + width / 2.0);
        let stretches: Vec<_> = column
            .ys
            .windows(2)
            .map(|pair| Bounds::new((left, pair[0]), (left + width, pair[1])))
            .collect();
        // Keep the last column's answers where they must still hold, since a test in a large web is slow.
        if !last.as_ref().is_some_and(|last| column.continues(last)) {
            are_inside = stretches.iter().map(has_inside).collect();
        }
        let tested = stretches.into_iter().zip(&are_inside);
        strips.extend(tested.filter_map(|(stretch, &is_inside)| is_inside.then_some(stretch)));
        last = Some(column);
    }
    strips
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Vector;
    use crate::scene::Shape;

    #[test]
    fn a_close_up_is_filled_just_where_the_shape_has_its_inside() {
        let mut random = fastrand::Rng::with_seed(1);
        let view = Bounds::new((1.3, 1.3), (4.7, 4.7));
        let viewport = Viewport::filled_by(view, Vector::new(40.0, 40.0), false);
        let mut filled = 0;
        for _ in 0..60 {
            let corners = (0..7).map(|_| (f64::from(random.u8(..7)), f64::from(random.u8(..7))));
            let scene = Scene::new([Shape::ring("ring", corners).unwrap()]).unwrap();
            let strips = close_up_strips(&scene, 0, &viewport);
            for _ in 0..200 {
                let pixel = Point::new(f64::from(random.u8(..40)) + 0.5, 40.0 * random.f64());
                let is_inside =
                    scene.index().has_inside(0, viewport.world_from_screen(pixel), &mut |_, _| {});
                assert_eq!(
                    strips.iter().any(|strip| strip.contains(pixel)),
                    is_inside,
                    "{pixel:?} {:?}",
                    scene.shapes()
                );
                filled += usize::from(is_inside);
            }
        }
        assert!(filled > 2000, "{filled}");
    }
}
