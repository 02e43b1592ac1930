//! Marks as pixels, lettered in the window's own fonts.

mod other_scripts;

use kurbo::{Affine, BezPath, Cap, Circle, Line, Rect, Shape as _, Stroke};
use vello_cpu::color::AlphaColor;
use vello_cpu::{Pixmap, RenderContext, Resources};

use super::Figure;
use super::lettering::{Lettering, Words, lettering_of, rect};
use crate::figure::{Block, Ink, LineStyle, Mark, Paint, Theme};
use crate::geometry::{Bounds, Point, Segment};
use other_scripts::SystemFonts;

/// The PNG's pixels to one of the screen's. Two stay sharp on a slide.
const SCALE: f64 = 2.0;
/// The most pixels along a side, which is a little under the most that the rasteriser can count.
const MAX_SIDE: f64 = 65_000.0;
/// How far a circle's path may stray from it, in pixels of the screen.
const TOLERANCE_PX: f64 = 0.02;

/// The contents of a PNG file of `figure`.
pub(super) fn write(figure: &Figure) -> Result<Vec<u8>, String> {
    let sides = [figure.size.x, figure.size.y].map(|side| side.ceil() * SCALE);
    if sides.iter().any(|&side| side > MAX_SIDE) {
        return Err("the figure is too large".to_owned());
    }
    let [width, height] = sides.map(|side| side as u16);
    let mut painter = PixelPainter {
        context: RenderContext::new(width, height),
        resources: Resources::new(),
        theme: figure.theme,
        system_fonts: None,
    };
    painter.figure(figure);

    let mut pixels = Pixmap::new(width, height);
    painter.context.flush();
    painter.context.render(&mut pixels, &mut painter.resources);
    pixels.into_png().map_err(|error| error.to_string())
}

/// Paints marks with a rasteriser, in the colours of one theme.
struct PixelPainter {
    context: RenderContext,
    resources: Resources,
    theme: Theme,
    /// They are looked up only for a script that ours lack, since the figure then depends on the machine.
    system_fonts: Option<SystemFonts>,
}

impl PixelPainter {
    /// Paints the whole figure.
    fn figure(&mut self, figure: &Figure) {
        let paper = Rect::new(0.0, 0.0, self.context.width().into(), self.context.height().into());
        self.fill(&paper.to_path(TOLERANCE_PX), Ink::Paper.into());
        self.context.set_transform(Affine::scale(SCALE));
        self.within(figure.frame, |painter| {
            painter.marks(&figure.plot);
            let rim = rect(figure.frame).with_origin((0.0, 0.0));
            painter.stroke(&rim.to_path(TOLERANCE_PX), Figure::rim(), Cap::Butt);
        });
        self.marks(&figure.margins);
    }

    fn marks(&mut self, marks: &[Mark]) {
        for mark in marks {
            self.mark(mark);
        }
    }

    fn mark(&mut self, mark: &Mark) {
        match mark {
            Mark::Line(line, style) => self.stroke(&path_of_lines(&[*line]), *style, Cap::Butt),
            Mark::Stroke { lines, radius, ink } => {
                self.stroke(
                    &path_of_lines(lines),
                    LineStyle::solid(*ink, 2.0 * radius),
                    Cap::Round,
                );
            }
            Mark::Area(corners, paint) => self.fill(&path_of_polygon(corners), *paint),
            Mark::Circle { centre, radius, fill, rim } => {
                let circle = Circle::new((centre.x, centre.y), *radius).to_path(TOLERANCE_PX);
                if let Some(paint) = fill {
                    self.fill(&circle, *paint);
                }
                if let Some(style) = rim {
                    self.stroke(&circle, *style, Cap::Butt);
                }
            }
            Mark::Columns(strips, paint) => {
                // Fill the strips as one path, or a seam would show between each and the next.
                let sides = strips.iter().flat_map(|&strip| rect(strip).path_elements(0.0));
                self.fill(&sides.collect(), *paint);
            }
            Mark::Raster(raster) => self.marks(&raster.to_marks()),
            Mark::Inset { frame, marks } => self.within(*frame, |painter| painter.marks(marks)),
            Mark::Text { corner, block } => {
                self.translated(*corner, |painter| painter.block(block))
            }
        }
    }

    /// Paints the letters of `block`, each over its halo.
    fn block(&mut self, block: &Block) {
        for (lettering, ink) in block.runs.iter().flat_map(lettering_of) {
            let outline = match lettering {
                Lettering::Outline(outline) => outline,
                Lettering::Words(words) => match words.outline() {
                    Some(outline) => outline,
                    None => {
                        self.words_in_other_scripts(&words, ink);
                        continue;
                    }
                },
            };
            self.stroke(&outline, Figure::halo(), Cap::Butt);
            self.fill(&outline, ink.into());
        }
    }

    /// Paints words that our own font cannot set by itself.
    fn words_in_other_scripts(&mut self, words: &Words<'_>, ink: Ink) {
        let stretches = self.system_fonts.get_or_insert_with(SystemFonts::new).shape(words);
        for is_halo in [true, false] {
            self.set_pen(Figure::halo(), Cap::Butt);
            if !is_halo {
                self.set_paint(ink.into());
            }
            for stretch in &stretches {
                let run = self.context.glyph_run(&mut self.resources, &stretch.font);
                let run = run.font_size(words.size as f32).normalized_coords(&stretch.variation);
                let (run, glyphs) = (run.hint(false), stretch.glyphs.iter().copied());
                // Go on past a glyph that its font cannot draw, since all the others have been drawn.
                let _ = if is_halo { run.stroke_glyphs(glyphs) } else { run.fill_glyphs(glyphs) };
            }
        }
    }

    /// Lets `paint` measure from the corner of `frame`, and cuts off what it paints at the rim.
    fn within(&mut self, frame: Bounds, paint: impl FnOnce(&mut Self)) {
        self.context.push_clip_rect(&rect(frame));
        self.translated(frame.min, paint);
        self.context.pop_clip();
    }

    /// Lets `paint` measure from `corner`.
    fn translated(&mut self, corner: Point, paint: impl FnOnce(&mut Self)) {
        let outer = *self.context.transform();
        self.context.set_transform(outer * Affine::translate((corner.x, corner.y)));
        paint(self);
        self.context.set_transform(outer);
    }

    fn fill(&mut self, path: &BezPath, paint: Paint) {
        self.set_paint(paint);
        self.context.fill_path(path);
    }

    fn stroke(&mut self, path: &BezPath, style: LineStyle, cap: Cap) {
        self.set_pen(style, cap);
        self.context.stroke_path(path);
    }

    fn set_pen(&mut self, LineStyle { paint, width, dash }: LineStyle, cap: Cap) {
        let dashes = dash.into_iter().flat_map(|dash| [dash, dash]);
        self.context.set_stroke(Stroke::new(width).with_caps(cap).with_dashes(0.0, dashes));
        self.set_paint(paint);
    }

    fn set_paint(&mut self, paint: Paint) {
        let [r, g, b] = paint.ink.rgb(self.theme);
        self.context.set_paint(AlphaColor::from_rgb8(r, g, b).with_alpha(paint.opacity));
    }
}

/// A path of separate `lines`.
fn path_of_lines(lines: &[Segment]) -> BezPath {
    // Give a dot the least length that has round ends, since a line of none is not stroked.
    const DOT_LENGTH_PX: f64 = 1e-3;
    let line = |&Segment { v1, v2 }: &Segment| {
        let end_x = if v1 == v2 { v2.x + DOT_LENGTH_PX } else { v2.x };
        Line::new((v1.x, v1.y), (end_x, v2.y)).path_elements(0.0)
    };
    lines.iter().flat_map(line).collect()
}

/// The path round these `corners`.
fn path_of_polygon(corners: &[Point]) -> BezPath {
    let mut path = BezPath::new();
    if let [first, rest @ ..] = corners {
        path.move_to((first.x, first.y));
        for corner in rest {
            path.line_to((corner.x, corner.y));
        }
        path.close_path();
    }
    path
}
