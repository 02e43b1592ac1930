//! A scene with too many edges to stroke, as pixels. It is drawn at the detail that can be seen.

use std::ops::Range;

use super::stroke::{BROAD_PX, RIM_PX, THIN_PX};
use crate::figure::{Ink, Mark, Viewport};
use crate::geometry::{Bounds, Capsule, Point, Segment, Vector};
use crate::index::{DetailLimits, OutlineDetail};
use crate::scene::Shape;

/// The size below which a chain of edges looks like a straight line, and a shape like a blot.
pub(super) const SPECK_PX: f64 = 3.0;

/// The size below which anything looks like a dot, so that its vertices need not be fetched.
const DOT_PX: f64 = 1.5;

/// The breadth below which a long chain of edges looks straight: it strays a pixel to each side at most.
const STRAIGHT_PX: f64 = 2.0;

/// An image of a scene's fills and outlines: rows of logical pixels, from the top left.
pub(crate) struct Raster {
    pub width: usize,
    pub pixels: Vec<Option<Ink>>,
    screen: Bounds,
    world: Bounds,
    /// The point of the scene at the top left.
    origin: Point,
    /// The pixels to a unit along each axis. It is negative where the axis is flipped.
    scale: Vector,
}

impl Raster {
    /// A blank image of `viewport`.
    pub(super) fn new(viewport: &Viewport) -> Self {
        let [width, height] =
            [viewport.size_px.x, viewport.size_px.y].map(|side| side.ceil() as usize);
        Self {
            width,
            pixels: vec![None; width * height],
            screen: viewport.screen(),
            world: viewport.world(),
            origin: viewport.world_from_screen(Point::default()),
            scale: viewport.flipped(Vector::new(1.0, 1.0)) * viewport.units_per_px().recip(),
        }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width.max(1)
    }

    /// The same picture as strips, for a painter that has no images.
    pub fn to_marks(&self) -> [Mark; 3] {
        let corner = |x: usize, y: usize| Point::new(x as f64, y as f64);
        [Ink::Fill, Ink::Marker, Ink::Outline].map(|ink| {
            let stretches = self.row_stretches(ink);
            let strips =
                stretches.map(|(y, xs)| Bounds::new(corner(xs.start, y), corner(xs.end, y + 1)));
            Mark::Columns(strips.collect(), ink.into())
        })
    }

    /// Each unbroken stretch of `ink` in a row, as the row and the columns.
    pub fn row_stretches(&self, ink: Ink) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.pixels.chunks(self.width.max(1)).enumerate().flat_map(move |(y, row)| {
            let mut x = 0;
            row.chunk_by(|a, b| a == b).filter_map(move |stretch| {
                x += stretch.len();
                (stretch[0] == Some(ink)).then(|| (y, x - stretch.len()..x))
            })
        })
    }

    /// Fills a strip that is one pixel wide.
    pub(super) fn fill(&mut self, strip: Bounds) {
        for y in strip.min.y.round() as usize..strip.max.y.round() as usize {
            self.set(Point::new(strip.min.x, y as f64), Ink::Fill);
        }
    }

    /// Inks every pixel that a speck's box, in scene units, touches.
    pub(super) fn blot(&mut self, speck: Bounds) {
        let Bounds { min, max } = Bounds::new(self.to_pixels(speck.min), self.to_pixels(speck.max));
        if max.x < 0.0 || max.y < 0.0 {
            return;
        }
        let (left, right) = (min.x as usize, self.width.min(max.x as usize + 1));
        for y in min.y as usize..max.y as usize + 1 {
            let row = y * self.width;
            if let Some(pixels) = self.pixels.get_mut(row + left..row + right) {
                pixels.fill(Some(Ink::Outline));
            }
        }
    }

    /// Draws the edges of `shape` with their ink, at the detail that can be seen.
    pub(super) fn outline(&mut self, shape: &Shape) {
        let width_px = shape.width() * self.scale.x;
        if width_px > THIN_PX {
            self.ink(shape, width_px / 2.0, Ink::Outline);
            if width_px >= BROAD_PX {
                self.ink(shape, width_px / 2.0 - RIM_PX, Ink::Marker);
            }
            return;
        }
        let limits =
            self.in_scene_units(DetailLimits { dot: DOT_PX, line: SPECK_PX, thin: STRAIGHT_PX });
        shape.index().visit_outline(self.world, limits, |detail| match detail {
            OutlineDetail::Line(line) => self.line(line),
            OutlineDetail::Dot(bounds) => {
                let diagonal = Segment::new(self.to_pixels(bounds.min), self.to_pixels(bounds.max));
                self.set(diagonal.at(0.2), Ink::Outline);
                self.set(diagonal.at(0.8), Ink::Outline);
            }
        });
    }

    /// Gives `ink` to each pixel whose middle is within `radius_px` of the outline of `shape`.
    fn ink(&mut self, shape: &Shape, radius_px: f64, ink: Ink) {
        // Simplify the outline by no more than a pixel, since the rim of broad ink shows any short cut.
        let limits = self.in_scene_units(DetailLimits { dot: 1.0, line: DOT_PX, thin: 1.0 });
        // Join tiny neighbouring edges, since round ends are slow to paint and the index joins only whole leaves.
        let mut lines: Vec<Segment> = Vec::new();
        shape.index().visit_outline(self.world.grown(shape.width() / 2.0), limits, |detail| {
            let Segment { v1, v2 } = match detail {
                OutlineDetail::Line(line) => line,
                OutlineDetail::Dot(bounds) => Segment::new(bounds.centre(), bounds.centre()),
            };
            let line = Segment::new(self.to_pixels(v1), self.to_pixels(v2));
            match lines.last_mut() {
                Some(last)
                    if last.v2 == line.v1
                        && last.bounds().union(line.bounds()).longer_side() < DOT_PX =>
                {
                    last.v2 = line.v2;
                }
                _ => lines.push(line),
            }
        });
        let (screen, near) = (self.screen, self.screen.grown(radius_px));
        for line in lines.into_iter().filter_map(|line| near.clip(line)) {
            self.capsule(line, radius_px, ink);
            if 2.0 * radius_px > screen.max.x.min(screen.max.y)
                && screen.corners().iter().all(|&corner| line.rough_distance_to(corner) < radius_px)
            {
                return;
            }
        }
    }

    /// Gives `ink` to each pixel whose middle is within `radius` of `line`. Both are in pixels.
    fn capsule(&mut self, line: Segment, radius: f64, ink: Ink) {
        // Swap x and y, so that the capsule's vertical spans become stretches of the raster's rows.
        let swap = |p: Point| Point::new(p.y, p.x);
        let swapped = Capsule::new(Segment::new(swap(line.v1), swap(line.v2)), radius);
        let Bounds { min, max } = line.bounds().grown(radius);
        let rows = self.pixels.chunks_mut(self.width.max(1)).enumerate();
        for (y, row) in rows.take((max.y + 0.5) as usize).skip((min.y + 0.5) as usize) {
            if let Some((left, right)) = swapped.span_at(y as f64 + 0.5) {
                let [left, right] = [left, right].map(|x| ((x + 0.5) as usize).min(row.len()));
                row[left..right].fill(Some(ink));
            }
        }
    }

    /// The same limits in scene units.
    #[inline]
    fn in_scene_units(&self, in_pixels: DetailLimits) -> DetailLimits {
        let [dot, line, thin] =
            [in_pixels.dot, in_pixels.line, in_pixels.thin].map(|px| px / self.scale.x);
        DetailLimits { dot, line, thin }
    }

    /// Where a point of the scene is in the image.
    #[inline]
    fn to_pixels(&self, p: Point) -> Point {
        Point::new((p.x - self.origin.x) * self.scale.x, (p.y - self.origin.y) * self.scale.y)
    }

    /// Draws a segment of the scene, one pixel wide.
    #[inline]
    fn line(&mut self, Segment { v1, v2 }: Segment) {
        let (line, screen) = (Segment::new(self.to_pixels(v1), self.to_pixels(v2)), self.screen);
        let is_within = screen.contains(line.v1) && screen.contains(line.v2);
        let Some(line) = (if is_within { Some(line) } else { screen.clip(line) }) else { return };
        let step = line.v2 - line.v1;
        let count = step.x.abs().max(step.y.abs()).min(screen.max.x + screen.max.y) as u32 + 1;
        if count == 1 {
            return self.set(line.v1, Ink::Outline);
        }
        let step = step * f64::from(count).recip();
        for index in 0..count {
            self.set(line.v1 + step * f64::from(index), Ink::Outline);
        }
    }

    /// Inks the pixel at `p`, unless that is outside the image.
    #[inline]
    fn set(&mut self, p: Point, ink: Ink) {
        if let (Ok(x), Ok(y)) = (usize::try_from(p.x as i32), usize::try_from(p.y as i32))
            && x < self.width
            && let Some(pixel) = self.pixels.get_mut(y * self.width + x)
        {
            *pixel = Some(ink);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_flat_stroke_that_turns_back_is_drawn_over_its_whole_length() {
        // It goes out to x = 90 and back to 40, so its chord would cover less than half of it.
        let xs = (0..=900).chain((400..900).rev()).map(|step| f64::from(step) / 10.0);
        let stroke = Shape::path("stroke", xs.map(|x| (x, 50.5 + 0.2 * x.sin()))).unwrap();
        let view = Bounds::new((0.0, 0.0), (100.0, 100.0));
        let mut raster = Raster::new(&Viewport::filled_by(view, Vector::new(100.0, 100.0), true));
        raster.outline(&stroke);
        assert_eq!(raster.row_stretches(Ink::Outline).collect::<Vec<_>>(), [(50, 0..90)]);
    }

    #[test]
    fn a_flat_stroke_far_from_the_origin_is_no_longer_than_it_should_be() {
        let stroke = Shape::path("stroke", (20..=30).map(|x| (1e9 + f64::from(x), 50.5))).unwrap();
        let view = Bounds::new((1e9, 0.0), (1e9 + 100.0, 100.0));
        let mut raster = Raster::new(&Viewport::filled_by(view, Vector::new(100.0, 100.0), true));
        raster.outline(&stroke);
        assert_eq!(raster.row_stretches(Ink::Outline).collect::<Vec<_>>(), [(50, 20..30)]);
    }

    #[test]
    fn a_blot_is_cut_off_at_each_side_of_the_image() {
        let view = Bounds::new((0.0, 0.0), (10.0, 10.0));
        let mut raster = Raster::new(&Viewport::filled_by(view, Vector::new(10.0, 10.0), true));
        for corner in [(-1.5, -1.5), (9.5, 4.5), (4.5, 9.5), (-5.0, 7.0), (12.0, 2.0), (2.0, -5.0)]
        {
            raster.blot(Bounds::new(corner, Point::from(corner) + Vector::new(2.0, 2.0)));
        }
        let wanted = [(0, 0..1), (4, 9..10), (5, 9..10), (6, 9..10), (9, 4..7)];
        assert_eq!(raster.row_stretches(Ink::Outline).collect::<Vec<_>>(), wanted);
    }
}
