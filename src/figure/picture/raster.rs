//! A scene with too many edges to stroke, as pixels. It is drawn at the detail that can be seen.

use std::ops::Range;

use crate::figure::{Ink, Viewport};
use crate::geometry::{Bounds, Point, Segment};
use crate::scene::Shape;

/// A chain of edges in a box this small looks just like a straight line.
const SPECK_PX: f64 = 3.0;

/// Rows of logical pixels, from the top left.
pub(crate) struct Raster {
    pub width: usize,
    pub pixels: Vec<Option<Ink>>,
}

impl Raster {
    pub(super) fn new(viewport: &Viewport) -> Self {
        let [width, height] =
            [viewport.size_px.x, viewport.size_px.y].map(|side| side.ceil() as usize);
        Self { width, pixels: vec![None; width * height] }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width.max(1)
    }

    /// Each row's stretches of `ink`.
    pub fn runs(&self, ink: Ink) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.pixels.chunks(self.width.max(1)).enumerate().flat_map(move |(y, row)| {
            let mut x = 0;
            row.chunk_by(|a, b| a == b).filter_map(move |run| {
                x += run.len();
                (run[0] == Some(ink)).then(|| (y, x - run.len()..x))
            })
        })
    }

    pub(super) fn fill(&mut self, strip: Bounds) {
        for y in strip.min.y.round() as usize..strip.max.y.round() as usize {
            self.set(Point::new(strip.min.x, y as f64), Ink::Fill);
        }
    }

    pub(super) fn outline(&mut self, shape: &Shape, viewport: &Viewport) {
        let (world, speck) = (viewport.world(), SPECK_PX * viewport.pixel());
        let mut line = |segment| self.line(viewport.screen(), viewport.screen_segment(segment));
        shape.tree().walk(world, |node| {
            let size = node.bounds.size();
            if size.x.max(size.y) < speck
                && let Some(chord) = shape.chord(node.items.clone())
            {
                line(chord);
                return false;
            }
            node.items.take_while(|_| node.is_leaf).for_each(|item| line(shape.item(item).1));
            true
        });
    }

    fn line(&mut self, screen: Bounds, line: Segment) {
        let is_within = screen.contains(line.v1) && screen.contains(line.v2);
        let Some(line) = (if is_within { Some(line) } else { screen.clip(line) }) else { return };
        let step = line.v2 - line.v1;
        let count = step.x.abs().max(step.y.abs()).min(screen.max.x + screen.max.y) as u32 + 1;
        let step = step * f64::from(count).recip();
        (0..count).for_each(|index| self.set(line.v1 + step * f64::from(index), Ink::Outline));
    }

    fn set(&mut self, p: Point, ink: Ink) {
        let (x, y) = (p.x as u32 as usize, p.y as u32 as usize);
        if x < self.width
            && let Some(pixel) = self.pixels.get_mut(y * self.width + x)
        {
            *pixel = Some(ink);
        }
    }
}
