//! Finds the shapes that are near a place, without looking at the others.

use super::Shape;
use crate::geometry::{Bounds, BoxTree, Point};

/// The shapes' boxes, sorted so that neighbours in the plane are neighbours in the tree.
#[derive(Clone, Debug)]
pub(crate) struct Stack {
    shapes: Vec<usize>,
    tree: BoxTree<0>,
}

impl Stack {
    pub(super) fn new(shapes: &[Shape]) -> Self {
        let boxes =
            shapes.iter().enumerate().filter_map(|(index, it)| Some((it.tree().bounds()?, index)));
        let mut shapes: Vec<_> = boxes.collect();
        arrange(&mut shapes);
        Self {
            tree: BoxTree::new(shapes.len(), |item| shapes[item].0),
            shapes: shapes.iter().map(|it| it.1).collect(),
        }
    }

    /// Mends the tree after the vertices of shape `index` have moved.
    pub(super) fn refit(&mut self, index: usize, shape: &Shape) {
        if let Some((item, bounds)) =
            self.shapes.iter().position(|&it| it == index).zip(shape.tree().bounds())
        {
            self.tree.refit(item, |_| bounds);
        }
    }

    /// Shows `visit` the index of each shape whose box overlaps `window`, in no useful order.
    pub fn search(&self, window: Bounds, mut visit: impl FnMut(usize)) {
        self.tree.search(window, |item| visit(self.shapes[item]));
    }

    /// The same, until `visit` is false.
    pub fn search_while(&self, window: Bounds, mut visit: impl FnMut(usize) -> bool) {
        let mut goes_on = true;
        self.tree.walk(window, |node| {
            goes_on = goes_on && (!node.is_leaf || visit(self.shapes[node.items.start]));
            goes_on
        });
    }

    /// The same, but where shapes are together in a box under `size`, `lump` is shown just that box.
    pub fn search_coarsely(
        &self,
        window: Bounds,
        size: f64,
        mut lump: impl FnMut(Bounds),
        mut visit: impl FnMut(usize),
    ) {
        self.tree.walk(window, |node| {
            let is_small = node.bounds.longer_side() < size;
            if is_small {
                lump(node.bounds);
            } else if node.is_leaf {
                visit(self.shapes[node.items.start]);
            }
            !is_small
        });
    }

    /// The shapes whose boxes overlap `window`, bottom first.
    pub fn find(&self, window: Bounds) -> Vec<usize> {
        let mut found = Vec::new();
        self.search(window, |index| found.push(index));
        found.sort_unstable();
        found
    }

    /// As [`BoxTree::search_outward`], with the index of each shape.
    pub fn search_outward(&self, p: Point, window: Bounds, mut visit: impl FnMut(usize) -> f64) {
        self.tree.search_outward(p, window, |item| visit(self.shapes[item]));
    }
}

/// Halves the shapes along their longer side, again and again, where the tree's runs will part them.
fn arrange(shapes: &mut [(Bounds, usize)]) {
    let Some(centres) = Bounds::around(shapes.iter().map(|(bounds, _)| bounds.centre()))
        .filter(|_| shapes.len() > 8)
    else {
        return;
    };
    let is_wide = centres.size().x > centres.size().y;
    let along =
        |(bounds, _): &(Bounds, usize)| if is_wide { bounds.centre().x } else { bounds.centre().y };
    let half = shapes.len().next_power_of_two() / 2;
    shapes.select_nth_unstable_by(half, |a, b| along(a).total_cmp(&along(b)));
    let (first, second) = shapes.split_at_mut(half);
    arrange(first);
    arrange(second);
}
