//! Lays out a figure's page: the plot, its caption beneath, and any working at its side.

use super::svg::{self, WordsAs};
use crate::figure::{Axes, Ink, LineStyle, Mark, Picture, Prose, Section, Theme, Viewport};
use crate::geometry::{Bounds, Point, Segment, Vector};

const MARGIN_PX: f64 = 12.0;
const CAPTION_SIZE: f64 = 18.0;
const WORKING_SIZE: f64 = 17.0;
const WORKING_WIDTH_PX: f64 = 380.0;

/// A finished figure: the picture, with its caption and any of its working.
pub(crate) struct Figure {
    pub(super) theme: Theme,
    pub(super) size: Vector,
    pub(super) title: String,
    pub(super) description: String,
    /// Where the plot is on the page. Its marks are measured from its corner, and cut off at its rim.
    pub(super) frame: Bounds,
    /// The marks within the frame.
    pub(super) plot: Vec<Mark>,
    /// The marks outside the frame, measured from the page's corner.
    pub(super) margins: Vec<Mark>,
}

impl Figure {
    /// Draws `picture` in `viewport`, with `caption` beneath it and `sections` at its side.
    pub fn new(
        picture: &Picture<'_>,
        viewport: Viewport,
        theme: Theme,
        caption: Option<Prose>,
        sections: &[Section],
    ) -> Self {
        let mut plot = grid(viewport);
        plot.extend(picture.still(viewport).finish().marks);

        let corner = Point::new(MARGIN_PX, MARGIN_PX);
        let frame = Bounds::new(corner, corner + viewport.size_px);
        let (mut margins, mut far_corner) = (Vec::new(), frame.max);
        if let Some(caption) = caption {
            let block = caption.wrapped(CAPTION_SIZE, frame.size().x);
            let corner = Point::new(frame.centre().x - block.size.x / 2.0, frame.max.y + MARGIN_PX);
            far_corner.y = corner.y + block.size.y;
            margins.push(Mark::Text { corner, block });
        }
        let mut next = Point::new(frame.max.x + 2.0 * MARGIN_PX, 2.0 * MARGIN_PX);
        for section in sections {
            next.y = add_section(&mut margins, section, next) + 2.0 * MARGIN_PX;
            far_corner =
                Point::new(next.x + WORKING_WIDTH_PX, far_corner.y.max(next.y - MARGIN_PX));
        }

        // Leave the title and the note out of a question's metadata, since either could give the answer away.
        let [title, description] = [picture.scene.title(), picture.scene.note()]
            .map(|text| if picture.is_question() { String::new() } else { text.to_owned() });
        let size = Vector::new(far_corner.x + MARGIN_PX, far_corner.y + MARGIN_PX);
        Self { theme, size, title, description, frame, plot, margins }
    }

    /// The figure as an SVG element.
    pub fn to_svg(&self) -> String {
        svg::write(self, WordsAs::Text)
    }

    /// The figure as an SVG element that needs no font, for a browser to turn into pixels.
    #[cfg(target_arch = "wasm32")]
    pub fn to_outlined_svg(&self) -> String {
        svg::write(self, WordsAs::Outlines)
    }

    /// The contents of a file of the figure, or why it cannot be made.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn to_bytes(&self, format: super::ImageFormat) -> Result<Vec<u8>, String> {
        match format {
            super::ImageFormat::Svg => Ok(self.to_svg().into_bytes()),
            super::ImageFormat::Png => super::png::write(self),
        }
    }

    /// The line round the plot. Its outer half is cut off.
    pub(super) fn rim() -> LineStyle {
        LineStyle::solid(Ink::Faint.faded(0.5), 2.0)
    }

    /// The line round each letter, which keeps it readable over the picture.
    pub(super) fn halo() -> LineStyle {
        LineStyle::solid(Ink::Paper.faded(0.8), 3.0)
    }
}

/// Adds the marks of `section` with its top left at `corner`, and returns the y of its bottom.
fn add_section(marks: &mut Vec<Mark>, section: &Section, corner: Point) -> f64 {
    let (title, subject) = section.title();
    let heading =
        Prose::default().then_bold(Ink::Text, title).then(Ink::Faint, format!("  {subject}"));
    let heading = heading.fitted(WORKING_SIZE * 0.94, WORKING_WIDTH_PX);
    let mut top = corner.y + 1.5 * WORKING_SIZE;
    marks.push(Mark::Text { corner, block: heading });
    for row in &section.rows {
        let row_corner = Point::new(corner.x, top);
        let size = Vector::new(WORKING_WIDTH_PX, row.height(WORKING_SIZE));
        marks.extend(row.marks(Bounds::new(row_corner, row_corner + size), WORKING_SIZE));
        top += size.y;
    }
    top
}

/// The grid's lines, as marks.
fn grid(viewport: Viewport) -> Vec<Mark> {
    let Vector { x: right, y: bottom } = viewport.size_px;
    let mut marks = Vec::new();
    let axes = Axes::of(&viewport);
    // Draw both grids, so that a numbered line is drawn twice and comes out darker.
    for step in [axes.lines, axes.numbered] {
        let [xs, ys] = Axes::lines_in_view(&viewport, step);
        let upright =
            xs.into_iter().map(|(_, x)| Segment::new(Point::new(x, 0.0), Point::new(x, bottom)));
        let level =
            ys.into_iter().map(|(_, y)| Segment::new(Point::new(0.0, y), Point::new(right, y)));
        let stroke = LineStyle::solid(Ink::Faint.faded(0.07), 1.0);
        marks.extend(upright.chain(level).map(|line| Mark::Line(line, stroke)));
    }
    marks
}
