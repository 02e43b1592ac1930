//! Paints marks with egui.

use egui::{Color32, FontFamily, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use kurbo::{Affine, BezPath};
use vello_cpu::{Pixmap, RenderContext, Resources};

use super::style::{colour_in, math_family, text_family, theme};
use crate::figure::{Block, Face, Ink, LineStyle, Mark, Paint, PieceShape, Run, RunContent, Theme};
use crate::geometry::{Bounds, Capsule, Point, Segment};

/// The steps by which text is painted again in the paper's colour, to make a halo.
const HALO: [Vec2; 4] = [vec2(-1.5, 0.0), vec2(1.5, 0.0), vec2(0.0, -1.5), vec2(0.0, 1.5)];

/// A painter of marks, which are measured from its `origin`.
pub(super) struct MarkPainter {
    pub painter: Painter,
    origin: Pos2,
    theme: Theme,
    /// How many of the window's pixels one of the marks' is.
    scale: f32,
    has_halos: bool,
}

impl MarkPainter {
    /// A painter of marks at their own size, with their (0, 0) at `origin`.
    pub fn new(painter: Painter, origin: Pos2) -> Self {
        Self { theme: theme(painter.ctx()), painter, origin, scale: 1.0, has_halos: false }
    }

    /// The same painter, which gives text a halo so that it can be read over a line.
    pub fn with_halos(self) -> Self {
        Self { has_halos: true, ..self }
    }

    /// The same painter, which paints everything `scale` times as large.
    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// Where a point of the marks is in the window.
    fn at(&self, p: Point) -> Pos2 {
        self.origin + vec2(p.x as f32, p.y as f32) * self.scale
    }

    /// Where a rectangle of the marks is in the window.
    pub fn rect(&self, bounds: Bounds) -> Rect {
        Rect::from_min_max(self.at(bounds.min), self.at(bounds.max))
    }

    fn colour(&self, paint: impl Into<Paint>) -> Color32 {
        colour_in(self.theme, paint.into())
    }

    /// Paints one mark. A raster needs a texture, which only the plot keeps, so it is left out.
    pub fn paint(&self, mark: &Mark) {
        let painter = &self.painter;
        let pen = |style: LineStyle| {
            Stroke::new(style.width as f32 * self.scale, self.colour(style.paint))
        };
        match *mark {
            Mark::Line(Segment { v1, v2 }, style) => {
                let ends = [self.at(v1), self.at(v2)];
                match style.dash.map(|dash| dash as f32 * self.scale) {
                    Some(dash) => painter.extend(Shape::dashed_line(&ends, pen(style), dash, dash)),
                    None => drop(painter.line_segment(ends, pen(style))),
                }
            }
            Mark::Stroke { ref lines, radius, ink } => {
                for &line in lines {
                    self.paint(&Mark::Area(Capsule::new(line, radius).corners(), ink.into()));
                }
            }
            Mark::Area(ref corners, paint) => {
                let corners = corners.iter().map(|&corner| self.at(corner)).collect();
                painter.add(Shape::convex_polygon(corners, self.colour(paint), Stroke::NONE));
            }
            Mark::Circle { centre, radius, fill, rim } => {
                let fill = fill.map_or(Color32::TRANSPARENT, |paint| self.colour(paint));
                let radius = radius as f32 * self.scale;
                painter.circle(self.at(centre), radius, fill, rim.map(pen).unwrap_or_default());
            }
            Mark::Columns(ref strips, paint) => {
                let (mut mesh, fill) = (Mesh::default(), self.colour(paint));
                for &strip in &**strips {
                    mesh.add_colored_rect(self.rect(strip), fill);
                }
                painter.add(mesh);
            }
            Mark::Raster(_) => {}
            Mark::Inset { frame, ref marks } => {
                let rect = self.rect(frame);
                let inset =
                    Self { painter: painter.with_clip_rect(rect), origin: rect.min, ..*self };
                marks.iter().for_each(|mark| inset.paint(mark));
            }
            Mark::Text { corner, ref block } => self.paint_block(corner, block),
        }
    }

    /// Paints `block` with its top left at `corner`.
    pub fn paint_block(&self, corner: Point, block: &Block) {
        let runs = Self { painter: self.painter.clone(), origin: self.at(corner), ..*self };
        if self.has_halos {
            for run in &block.runs {
                runs.paint_run(run, true);
            }
        }
        for run in &block.runs {
            runs.paint_run(run, false);
        }
    }

    /// Paints the words or the formula of `run`, or else only its halo.
    fn paint_run(&self, run: &Run, is_halo: bool) {
        let glyphs = match &run.content {
            RunContent::Words(text, face) => {
                let ink = (!is_halo).then_some(run.ink);
                return self.paint_letters(run.start, text, text_family(*face), run.size, ink);
            }
            RunContent::Formula(glyphs) => glyphs,
        };
        for piece in &glyphs.pieces {
            let ink = (!is_halo).then_some(run.ink_of(piece.term));
            match (&piece.shape, ink) {
                (PieceShape::Letters { start, size, font, text }, _) => {
                    let family = font.map_or(text_family(Face::Regular), math_family);
                    self.paint_letters(run.place(*start), text, family, size * run.size, ink);
                }
                (PieceShape::Rule, Some(ink)) => {
                    self.paint_rule(run.place_bounds(piece.bounds), ink)
                }
                (PieceShape::Outline(outline), Some(ink)) => {
                    let into_block =
                        Affine::translate((run.start.x, run.start.y)) * Affine::scale(run.size);
                    self.paint_outline(
                        &(into_block * outline),
                        run.place_bounds(piece.bounds),
                        ink,
                    );
                }
                (_, None) => {}
            }
        }
    }

    /// Paints `text` with its baseline starting at `start`. With no `ink`, it paints the halo.
    fn paint_letters(
        &self,
        start: Point,
        text: &str,
        family: FontFamily,
        size: f64,
        ink: Option<Ink>,
    ) {
        // Round the size to a quarter of a pixel, since each size takes room in a texture and a fitted row has many.
        let size = ((size as f32 * self.scale * 4.0).round() / 4.0).max(1.0);
        let galley = self.painter.layout_no_wrap(
            text.to_owned(),
            FontId::new(size, family),
            Color32::PLACEHOLDER,
        );
        let Some(first) = galley.rows.first().and_then(|row| row.glyphs.first()) else { return };
        let corner = self.at(start) - vec2(0.0, first.pos.y);
        match ink {
            Some(ink) => self.painter.galley(corner, galley, self.colour(ink)),
            None => {
                for step in HALO {
                    self.painter.galley(
                        corner + step,
                        galley.clone(),
                        self.colour(Ink::Paper.faded(0.7)),
                    );
                }
            }
        }
    }

    /// Paints a rule on whole pixels, so that it is sharp and never too thin to see.
    fn paint_rule(&self, bounds: Bounds, ink: Ink) {
        let (rect, density) = (self.rect(bounds), self.painter.pixels_per_point());
        if rect.area() > 0.0 {
            let size = (rect.size() * density).round().max(Vec2::splat(1.0)) / density;
            let corner = ((rect.center() - size / 2.0) * density).round() / density;
            let mut mesh = Mesh::default();
            mesh.add_colored_rect(Rect::from_min_size(corner, size), self.colour(ink));
            self.painter.add(mesh);
        }
    }

    /// Fills `outline`, which lies within `bounds`, a pixel at a time. egui fills only convex shapes.
    fn paint_outline(&self, outline: &BezPath, bounds: Bounds, ink: Ink) {
        let density = self.painter.pixels_per_point();
        let visible = self.rect(bounds).expand(1.0).intersect(self.painter.clip_rect());
        let corner = (visible.min * density).floor();
        let size = (visible.size() * density).ceil();
        let shift = self.origin * density - corner;
        let transform = Affine::translate((f64::from(shift.x), f64::from(shift.y)))
            * Affine::scale((self.scale * density).into());
        let [width, height] = [size.x, size.y].map(|side| side as u16);
        if width == 0 || height == 0 {
            return;
        }

        let mut mesh = Mesh::default();
        let covered = coverage(&(transform * outline), width, height);
        for (y, row) in covered.chunks(width.into()).enumerate() {
            let mut x = 0.0;
            for stretch in row.chunk_by(|a, b| a == b) {
                let pixels = Rect::from_min_size(
                    corner + vec2(x, y as f32),
                    vec2(stretch.len() as f32, 1.0),
                );
                if stretch[0] > 0 {
                    mesh.add_colored_rect(
                        pixels / density,
                        self.colour(ink.faded(f32::from(stretch[0]) / 255.0)),
                    );
                }
                x += pixels.width();
            }
        }
        self.painter.add(mesh);
    }
}

/// How much of each pixel of an image `outline` covers, row by row, from 0 to 255.
pub(super) fn coverage(outline: &BezPath, width: u16, height: u16) -> Vec<u8> {
    let (mut context, mut pixels) = (RenderContext::new(width, height), Pixmap::new(width, height));
    context.fill_path(outline);
    context.flush();
    context.render(&mut pixels, &mut Resources::new());
    pixels.data().iter().map(|pixel| pixel.a).collect()
}
