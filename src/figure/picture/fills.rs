//! Fills, from the engine's own spans, a column of pixels at a time.

use std::sync::Arc;

use crate::figure::Viewport;
use crate::geometry::{Bounds, Point};
use crate::pick::inside_stretches;
use crate::scene::{Fill, Scene, Shape};

/// The strips that shade each shape in one view. They stay good until it or the scene changes.
#[derive(Default)]
pub(crate) struct Fills(Vec<Arc<[Bounds]>>);

impl Fills {
    pub fn new(scene: &Scene, viewport: &Viewport, column_px: f64) -> Self {
        Self(scene.shapes().iter().map(|shape| strips(shape, viewport, column_px).into()).collect())
    }

    pub fn of(&self, shape: usize) -> Arc<[Bounds]> {
        self.0.get(shape).cloned().unwrap_or_default()
    }
}

fn strips(shape: &Shape, viewport: &Viewport, column_px: f64) -> Vec<Bounds> {
    let screen = viewport.screen();
    let corners = shape.vertices().iter().map(|&vertex| viewport.screen_from_world(vertex));
    let seen = Bounds::around(corners).filter(|seen| seen.overlaps(screen));
    let Some(seen) = seen.filter(|_| shape.fill() != Fill::Hollow) else { return Vec::new() };

    let first = (screen.clamp(seen.min).x / column_px).floor() as u32;
    let end = (screen.clamp(seen.max).x / column_px).ceil() as u32;
    let mut strips = Vec::new();
    for left in (first..end).map(|column| f64::from(column) * column_px) {
        let x = viewport.world_from_screen(Point::new(left + column_px / 2.0, 0.0)).x;
        for (low, high) in inside_stretches(shape, x) {
            let [from, to] = [low, high].map(|y| viewport.screen_from_world(Point::new(x, y)).y);
            let corner = |x, y| screen.clamp(Point::new(x, y));
            let strip = Bounds::between(corner(left, from), corner(left + column_px, to));
            if strip.size().y > 0.0 {
                strips.push(strip);
            }
        }
    }
    strips
}
