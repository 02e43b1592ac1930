//! Marks as SVG.

use std::fmt::{self, Display, Formatter, Write as _};

use kurbo::{BezPath, PathEl};

use super::Figure;
use super::lettering::{Lettering, Words, lettering_of};
use crate::figure::{Block, Ink, LineStyle, Mark, Paint, Run, Theme};
use crate::geometry::{Bounds, Point, Segment};

/// How words are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WordsAs {
    /// As text, which can be searched and edited, in whichever font the viewer has.
    Text,
    /// As the outlines of our own font, which look the same on every machine.
    Outlines,
}

/// The SVG text of `figure`.
pub(super) fn write(figure: &Figure, words_as: WordsAs) -> String {
    fmt::from_fn(|f| SvgWriter { f, theme: figure.theme, words_as }.figure(figure)).to_string()
}

/// Whether `bytes` are those of a figure. Those of earlier releases start alike, so [`FONT`] must not change.
pub(crate) fn is_figure(bytes: &[u8]) -> bool {
    let first_line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    String::from_utf8_lossy(first_line).contains(&format!("{FONT}>"))
}

/// An SVG element of `block`, which was laid out at this font `size`, to stand in a line of HTML.
///
/// It is measured in ems, so it follows the size of the words round it.
pub(super) fn inline(block: &Block, size: f64) -> String {
    let lengths = [block.size.x, block.size.y, block.baseline - block.size.y];
    let [width, height, rise] = lengths.map(|length| px(length / size));
    let style =
        format!("width:{width}em;height:{height}em;vertical-align:{rise}em;overflow:visible");
    let element = fmt::from_fn(|f| {
        let (view, label) = (point(Point::default() + block.size), escaped(&block.text));
        write!(f, r#"<svg role="img" aria-label="{label}" viewBox="0,0 {view}" style="{style}">"#)?;
        let mut writer = SvgWriter { f, theme: Theme::Light, words_as: WordsAs::Text };
        block.runs.iter().try_for_each(|run| writer.run(run))?;
        write!(f, "</svg>")
    });
    element.to_string().replace('\n', "")
}

/// Writes marks as SVG elements, in the colours of one theme.
struct SvgWriter<'a, 'b> {
    f: &'a mut Formatter<'b>,
    theme: Theme,
    words_as: WordsAs,
}

impl SvgWriter<'_, '_> {
    /// Writes the whole document.
    fn figure(&mut self, figure: &Figure) -> fmt::Result {
        let (width, height) = (figure.size.x.ceil(), figure.size.y.ceil());
        let (corner, plot) = (figure.frame.min, figure.frame.size());
        let plot_size = format!(r#"width="{}" height="{}""#, px(plot.x), px(plot.y));
        writeln!(
            self.f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" {FONT}>"#
        )?;
        for (tag, text) in [("title", &figure.title), ("desc", &figure.description)] {
            if !text.is_empty() {
                writeln!(self.f, "<{tag}>{}</{tag}>", escaped(text))?;
            }
        }
        writeln!(
            self.f,
            r#"<rect width="{width}" height="{height}" {}/>"#,
            self.paint("fill", Ink::Paper.into())
        )?;
        writeln!(self.f, r#"<svg x="{}" y="{}" {plot_size}>"#, px(corner.x), px(corner.y))?;
        figure.plot.iter().try_for_each(|mark| self.mark(mark))?;
        let rim = self.stroke(Figure::rim());
        writeln!(self.f, "<rect {plot_size} fill=\"none\" {rim}/>\n</svg>")?;
        figure.margins.iter().try_for_each(|mark| self.mark(mark))?;
        writeln!(self.f, "</svg>")
    }

    /// Writes the elements for one mark.
    fn mark(&mut self, mark: &Mark) -> fmt::Result {
        match mark {
            Mark::Line(Segment { v1, v2 }, stroke) => {
                writeln!(
                    self.f,
                    r#"<path d="M{}L{}" {}/>"#,
                    point(*v1),
                    point(*v2),
                    self.stroke(*stroke)
                )
            }
            Mark::Stroke { lines, radius, ink } => {
                let stroke = self.stroke(LineStyle::solid(*ink, px(2.0 * radius)));
                write!(self.f, r#"<path fill="none" stroke-linecap="round" {stroke} d=""#)?;
                for line in lines {
                    write!(self.f, "M{}L{}", point(line.v1), point(line.v2))?;
                }
                writeln!(self.f, r#""/>"#)
            }
            Mark::Area(corners, paint) => {
                let corners: Vec<_> = corners.iter().copied().map(point).collect();
                writeln!(
                    self.f,
                    r#"<polygon points="{}" {}/>"#,
                    corners.join(" "),
                    self.paint("fill", *paint)
                )
            }
            Mark::Circle { centre, radius, fill, rim } => {
                let fill =
                    fill.map_or(r#"fill="none""#.to_owned(), |paint| self.paint("fill", paint));
                let rim = rim.map(|rim| self.stroke(rim)).unwrap_or_default();
                let [x, y, radius] = [centre.x, centre.y, *radius].map(px);
                writeln!(self.f, r#"<circle cx="{x}" cy="{y}" r="{radius}" {fill} {rim}/>"#)
            }
            Mark::Columns(strips, _) if strips.is_empty() => Ok(()),
            Mark::Columns(strips, paint) => {
                // Write the strips as one path with no smoothing, or a seam would show between each and the next.
                write!(
                    self.f,
                    r#"<path shape-rendering="crispEdges" {} d=""#,
                    self.paint("fill", *paint)
                )?;
                for &Bounds { min, max } in &**strips {
                    write!(self.f, "M{}H{}V{}H{}Z", point(min), px(max.x), px(max.y), px(min.x))?;
                }
                writeln!(self.f, r#""/>"#)
            }
            Mark::Raster(raster) => raster.to_marks().iter().try_for_each(|mark| self.mark(mark)),
            Mark::Inset { frame, marks } => {
                let [x, y, width, height] =
                    [frame.min.x, frame.min.y, frame.size().x, frame.size().y].map(px);
                writeln!(self.f, r#"<svg x="{x}" y="{y}" width="{width}" height="{height}">"#)?;
                marks.iter().try_for_each(|mark| self.mark(mark))?;
                writeln!(self.f, "</svg>")
            }
            Mark::Text { corner, block } => self.block(*corner, block),
        }
    }

    /// Writes `block` as a group that has its plain text as a label. A halo keeps it readable over lines.
    fn block(&mut self, corner: Point, block: &Block) -> fmt::Result {
        let (label, halo) = (escaped(&block.text), self.stroke(Figure::halo()));
        let place = format!(r#"transform="translate({})""#, point(corner));
        writeln!(
            self.f,
            r#"<g role="img" aria-label="{label}" {place} {halo} paint-order="stroke">"#
        )?;
        block.runs.iter().try_for_each(|run| self.run(run))?;
        writeln!(self.f, "</g>")
    }

    /// Writes the words and the outlines of `run`.
    fn run(&mut self, run: &Run) -> fmt::Result {
        lettering_of(run).iter().try_for_each(|(lettering, ink)| match lettering {
            Lettering::Words(words) => self.words(words, *ink),
            Lettering::Outline(outline) => self.outline(outline, *ink),
        })
    }

    /// Writes a filled `outline`.
    fn outline(&mut self, outline: &BezPath, ink: Ink) -> fmt::Result {
        writeln!(self.f, r#"<path d="{}" {}/>"#, path_data(outline), self.paint("fill", ink.into()))
    }

    /// Writes `words`, as an outline if that is wanted and our font can set them.
    fn words(&mut self, words: &Words<'_>, ink: Ink) -> fmt::Result {
        if self.words_as == WordsAs::Outlines
            && let Some(outline) = words.outline()
        {
            return self.outline(&outline, ink);
        }
        let Words { start, text, face, size } = *words;
        let fill = self.paint("fill", ink.into());
        let [x, y, font_size] = [start.x, start.y, size].map(px);
        let mut font = format!(r#"font-size="{font_size}" font-weight="{}""#, face.weight());
        // Hold the words to the width that they were laid out in, or a wider font would run over the next.
        if text.chars().nth(1).is_some() && face.has_letters_of(text) {
            let width = px(face.width_of(text) * size);
            font += &format!(r#" textLength="{width}" lengthAdjust="spacingAndGlyphs""#);
        }
        // Ask for the spaces again on each `text`, since Chromium does not pass that down from the root.
        writeln!(
            self.f,
            r#"<text x="{x}" y="{y}" {font} {fill} xml:space="preserve">{}</text>"#,
            escaped(text)
        )
    }

    /// The attributes that give `property`, which is "fill" or "stroke", this colour and opacity.
    fn paint(&self, property: &str, paint: Paint) -> String {
        let [r, g, b] = paint.ink.rgb(self.theme);
        let colour = format!(r##"{property}="#{r:02x}{g:02x}{b:02x}""##);
        if paint.opacity < 1.0 {
            format!(r#"{colour} {property}-opacity="{}""#, paint.opacity)
        } else {
            colour
        }
    }

    /// The attributes for a stroke.
    fn stroke(&self, LineStyle { paint, width, dash }: LineStyle) -> String {
        let dashes =
            dash.map(|dash| format!(r#" stroke-dasharray="{}""#, px(dash))).unwrap_or_default();
        format!(r#"{} stroke-width="{width}"{dashes}"#, self.paint("stroke", paint))
    }
}

/// The attributes that all of the text inherits.
const FONT: &str = r#"font-family="'Inter Variable', Inter, Arial, Helvetica, sans-serif" xml:space="preserve" stroke-linejoin="round""#;

/// A length rounded to a hundredth of a pixel, to keep the file short.
fn px(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

/// A point as `x,y`.
fn point(p: Point) -> String {
    format!("{},{}", px(p.x), px(p.y))
}

/// `path` as the `d` of a path element.
fn path_data(path: &BezPath) -> String {
    let at = |p: kurbo::Point| point(Point::new(p.x, p.y));
    let commands = path.iter().map(|element| match element {
        PathEl::MoveTo(to) => format!("M{}", at(to)),
        PathEl::LineTo(to) => format!("L{}", at(to)),
        PathEl::QuadTo(control, to) => format!("Q{} {}", at(control), at(to)),
        PathEl::CurveTo(first, second, to) => format!("C{} {} {}", at(first), at(second), at(to)),
        PathEl::ClosePath => "Z".to_owned(),
    });
    commands.collect()
}

/// `text` escaped for XML or HTML. Characters that XML cannot hold at all become U+FFFD.
pub(crate) fn escaped(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|c| match c {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            '"' => f.write_str("&quot;"),
            '\t' | '\n' => f.write_char(c),
            '\0'..' ' | '\u{FFFE}' | '\u{FFFF}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(c),
        })
    })
}
