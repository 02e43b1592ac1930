//! A backdrop's raster on the graphics card.

use std::ops::Range;
use std::sync::Arc;

use egui::{Color32, ColorImage, Painter, Pos2, Rect, TextureHandle, TextureOptions, Ui, pos2};

use crate::figure::{Ink, Raster, Theme};
use crate::gui::style::{colour, theme};

/// A raster in the colours of one theme. It is in tiles, since a card limits the size of a texture.
pub(super) struct RasterTexture {
    raster: Arc<Raster>,
    theme: Theme,
    /// Each tile's place in the raster, and its texture.
    tiles: Vec<(Rect, TextureHandle)>,
}

impl RasterTexture {
    /// Uploads `raster` in the colours of the present theme.
    pub fn new(raster: Arc<Raster>, ui: &Ui) -> Self {
        let side = ui.input(|input| input.max_texture_side);
        let bands = |length: usize| {
            (0..length).step_by(side).map(move |start| start..length.min(start + side))
        };
        let mut tiles = Vec::new();
        for rows in bands(raster.height()) {
            for columns in bands(raster.width) {
                let (left, right) = (columns.start as f32, columns.end as f32);
                let place =
                    Rect::from_x_y_ranges(left..=right, rows.start as f32..=rows.end as f32);
                let image = tile_image(&raster, columns, rows.clone(), ui);
                tiles.push((place, ui.ctx().load_texture("scene", image, TextureOptions::LINEAR)));
            }
        }
        Self { raster, theme: theme(ui.ctx()), tiles }
    }

    /// Whether it is of this very `raster`, in the present theme.
    pub fn shows(&self, raster: &Arc<Raster>, ui: &Ui) -> bool {
        Arc::ptr_eq(&self.raster, raster) && self.theme == theme(ui.ctx())
    }

    /// Paints it with its top left at `corner`.
    pub fn paint(&self, painter: &Painter, corner: Pos2) {
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        for (place, texture) in &self.tiles {
            painter.image(texture.id(), place.translate(corner.to_vec2()), whole, Color32::WHITE);
        }
    }
}

/// These `columns` and `rows` of `raster`, in colour.
fn tile_image(raster: &Raster, columns: Range<usize>, rows: Range<usize>, ui: &Ui) -> ColorImage {
    // Paint the outlines faded, since a solid mass of edges would swallow the working drawn over it.
    let paints = [Ink::Fill.faded(0.82), Ink::Marker.into(), Ink::Outline.faded(0.7)];
    let [fill, marker, outline] = paints.map(|paint| colour(ui, paint));
    let size = [columns.len(), rows.len()];
    let mut pixels = Vec::with_capacity(columns.len() * rows.len());
    for row in rows {
        pixels.extend(raster.pixels[row * raster.width..][columns.clone()].iter().map(|ink| {
            match ink {
                None => Color32::TRANSPARENT,
                Some(Ink::Fill) => fill,
                Some(Ink::Marker) => marker,
                Some(_) => outline,
            }
        }));
    }
    ColorImage::new(size, pixels)
}
