//! Collects marks in screen coordinates, cut down to what can be seen.
//!
//! The cutting is done here, in `f64`, because a painter loses a line whose ends are far away.

use std::mem::take;
use std::sync::Arc;

use super::drawing::Drawing;
use super::label::{Label, LabelKind};
use super::placing::{Obstacles, PlacedLabel};
use super::raster::Raster;
use super::target::{Outline, Target};
use crate::figure::{Block, Ink, LineStyle, Mark, Paint, Term, Viewport};
use crate::geometry::{Bounds, Point, Segment, Vector};

/// The marks for a blank rectangle to write on, with a thin rim.
fn plate(frame: Bounds, rim: Ink) -> [Mark; 2] {
    let area = |frame: Bounds, paint| Mark::Area(frame.corners().to_vec(), paint);
    [area(frame, rim.faded(0.6)), area(frame.grown(-1.0), Ink::Paper.into())]
}

/// A picture that is being drawn. It collects marks, and places the labels at the end.
pub(crate) struct Canvas {
    pub viewport: Viewport,
    marks: Vec<Mark>,
    /// The index of the first mark of the working.
    working_start: usize,
    labels: Vec<Label>,
    /// The texts that are written only if nothing else wants their frames. Later ones go first.
    spare_texts: Vec<(Bounds, Block)>,
    obstacles: Obstacles,
}

impl Canvas {
    /// The most parts that are highlighted one by one. More could not be told apart.
    pub const MAX_MARKED: usize = 2000;
    /// A spare text may cover a faint line, but no edge and no dot.
    const MAX_SPARE_TEXT_COST: f64 = 2.5;
    /// How far a plate keeps from P.
    const ROOM_ROUND_P_PX: f64 = 16.0;

    pub fn new(viewport: Viewport) -> Self {
        Self {
            viewport,
            marks: Vec::new(),
            working_start: 0,
            labels: Vec::new(),
            spare_texts: Vec::new(),
            obstacles: Obstacles::default(),
        }
    }

    /// How much of the picture so far an inset in `frame` would hide. `None` if something has that place.
    pub(super) fn cost_of_inset(&self, frame: Bounds) -> Option<f64> {
        let is_free = self.obstacles.is_free(frame, self.viewport.screen());
        is_free.then(|| self.obstacles.cost_of_covering(frame))
    }

    /// Draws a finished picture in `frame`, on a plate of its own, and keeps labels out of that.
    pub(super) fn inset(&mut self, frame: Bounds, picture: Drawing) {
        self.obstacles.reserved.push(frame);
        // Leave a blank margin round it, so that no line of the plot seems to run on into it.
        self.marks.push(Mark::Area(frame.grown(6.0).corners().to_vec(), Ink::Paper.into()));
        self.marks.push(Mark::Area(frame.grown(1.5).corners().to_vec(), Ink::Outline.into()));
        self.marks.push(Mark::Area(frame.corners().to_vec(), Ink::Paper.into()));
        self.marks.push(Mark::Inset { frame, marks: picture.marks });
    }

    /// Notes that the scene is drawn, and that the marks from here on are the working.
    pub(super) fn begin_working(&mut self) {
        self.working_start = self.marks.len();
    }

    /// The finished picture, with the labels placed on top.
    pub fn finish(mut self) -> Drawing {
        let screen = self.viewport.screen();
        let labels = self.obstacles.place(take(&mut self.labels), screen);
        for (frame, block) in take(&mut self.spare_texts).into_iter().rev() {
            if self.obstacles.is_free(frame, screen)
                && self.obstacles.cost_of_covering(frame) < Self::MAX_SPARE_TEXT_COST
            {
                self.obstacles.reserved.push(frame);
                self.text(frame.min, block);
            }
        }
        for PlacedLabel { label, block, frame, leader } in labels {
            self.marks.extend(leader.map(|line| Mark::Line(line, LineStyle::dotted(Ink::Faint))));
            if let LabelKind::Callout(rim) = label.kind {
                self.marks.extend(plate(frame, rim));
            }
            if let Some(term) = label.term {
                self.target(term, Outline::Frame(frame));
            }
            self.text(frame.centre() - block.size * 0.5, block);
        }
        Drawing {
            marks: self.marks,
            working_start: self.working_start,
            targets: self.obstacles.targets,
        }
    }

    /// The marks with no labels, for a picture that is too small to read.
    pub fn finish_without_text(self) -> Vec<Mark> {
        self.marks
    }

    /// Notes that the mark with this `outline` stands for `term`.
    pub(super) fn target(&mut self, term: Term, outline: Outline) {
        let outline = match outline {
            Outline::Line(line) => self.visible_part(line).map(Outline::Line),
            Outline::Circle { radius, .. } if radius > self.viewport.size_px.length() => None,
            _ => Some(outline),
        };
        self.obstacles.targets.extend(outline.map(|outline| Target { term, outline }));
    }

    /// The rectangle that marks are cut to: the screen, and enough beyond it that a cut end never
    /// shows.
    fn clip_bounds(&self) -> Bounds {
        self.viewport.screen().grown(20.0)
    }

    /// The part of `segment` that is on or near the screen, if any.
    pub fn visible_part(&self, segment: Segment) -> Option<Segment> {
        let clip_bounds = self.clip_bounds();
        clip_bounds
            .clip(segment)
            .map(|Segment { v1, v2 }| Segment::new(clip_bounds.clamp(v1), clip_bounds.clamp(v2)))
    }

    /// Draws a line between two points of the screen.
    pub fn line(&mut self, segment: Segment, stroke: LineStyle) {
        if let Some(visible) = self.visible_part(segment) {
            self.obstacles.add_line(visible, stroke);
            self.marks.push(Mark::Line(visible, stroke));
        }
    }

    /// Draws a line through these points of the screen and back to the first. Dashes go on round corners.
    pub(super) fn ring(&mut self, corners: &[Point], stroke: LineStyle) {
        let mut travelled = 0.0;
        for side in Segment::sides_of(corners) {
            match stroke.dash {
                // Skip a side that is shorter than a dash if it falls in a gap of the pattern, and otherwise draw it.
                Some(dash) if side.length() < dash && travelled % (2.0 * dash) >= dash => {}
                _ => self.line(side, stroke),
            }
            travelled += side.length();
        }
    }

    /// Paints every point within `radius` of any of `lines`, which are on or near the screen.
    pub(super) fn stroke(&mut self, lines: Vec<Segment>, radius: f64, ink: Ink) {
        self.marks.push(Mark::Stroke { lines, radius, ink });
    }

    /// Draws an edge of the shape at this position, between two points of the screen.
    pub(super) fn edge(&mut self, shape: usize, segment: Segment, stroke: LineStyle) {
        if let Some(visible) = self.visible_part(segment) {
            self.obstacles.add_edge(shape, visible);
            self.obstacles.add_line(visible, stroke);
            self.marks.push(Mark::Line(visible, stroke));
        }
    }

    /// Enough of the endless line through `point` in the direction `unit` to cross the screen.
    pub(super) fn across_screen(&self, point: Point, unit: Vector) -> Segment {
        let clip_bounds = self.clip_bounds();
        let middle = point + unit * (clip_bounds.centre() - point).dot(unit);
        let half = unit * clip_bounds.size().length();
        Segment::new(middle - half, middle + half)
    }

    /// Draws the endless line through `point` in the direction `unit`.
    pub fn endless_line(&mut self, point: Point, unit: Vector, stroke: LineStyle) {
        self.line(self.across_screen(point, unit), stroke);
    }

    /// Draws an arrow from the segment's v₁ to its v₂.
    pub fn arrow(&mut self, Segment { v1: tail, v2: tip }: Segment, stroke: LineStyle) {
        let Some(unit) = (tip - tail).unit() else { return };
        let head = (8.0 + 2.2 * stroke.width).min(0.6 * tail.distance_to(tip));
        let (neck, barb) = (tip - unit * head, unit.perpendicular() * (0.42 * head));
        self.line(Segment::new(tail, neck + unit), stroke);
        if self.viewport.screen().grown(head).contains(tip) {
            self.marks.push(Mark::Area(vec![tip, neck + barb, neck - barb], stroke.paint));
            for corner in [neck + barb, neck - barb] {
                self.obstacles.add_line(Segment::new(tip, corner), stroke);
            }
        }
    }

    /// Fills a small convex polygon. One that is not wholly on or near the screen is left out.
    pub fn polygon(&mut self, corners: Vec<Point>, paint: impl Into<Paint>) {
        if corners.iter().all(|&corner| self.clip_bounds().contains(corner)) {
            // Reserve only 70% of the mark's box against labels, since a diamond leaves the corners free.
            if let Some(spot) = Bounds::around(corners.iter().copied()) {
                self.obstacles.add_spot(Bounds::centred(spot.centre(), spot.size() * 0.7));
            }
            self.marks.push(Mark::Area(corners, paint.into()));
        }
    }

    /// Fills a small upright square.
    pub fn square(&mut self, centre: Point, half_side: f64, ink: Ink) {
        self.polygon(Bounds::new(centre, centre).grown(half_side).corners().to_vec(), ink);
    }

    /// Draws a blank rectangle of this `size` to write on, as near to a corner as there is room, and clear of P.
    pub(super) fn plate_in_a_corner(&mut self, size: Vector) -> Bounds {
        let screen = self.viewport.screen();
        let frames = [8.0, 64.0].into_iter().flat_map(|inset| {
            let half = size * 0.5 + Vector::new(8.0, inset);
            let centres = Bounds::new(screen.min + half, screen.max - half).corners();
            centres.map(|centre| Bounds::centred(centre, size))
        });
        let frames: Vec<Bounds> = frames.collect();
        let p = self.obstacles.targets.iter().find(|target| target.term == Term::P);
        let is_clear = |frame: &&Bounds| {
            self.obstacles.is_free(**frame, screen)
                && p.is_none_or(|p| p.outline.gap_to(**frame) > Self::ROOM_ROUND_P_PX)
        };
        let frame = *frames.iter().find(is_clear).unwrap_or(&frames[0]);
        self.obstacles.reserved.push(frame);
        self.marks.extend(plate(frame, Ink::Faint));
        frame
    }

    /// Writes `block` with its top left at `corner` on blank paper, and keeps labels clear of it.
    pub(super) fn caption(&mut self, corner: Point, block: Block) {
        let frame = Bounds::new(corner, corner + block.size);
        self.obstacles.reserved.push(frame);
        self.marks.push(Mark::Area(frame.grown(3.0).corners().to_vec(), Ink::Paper.into()));
        self.text(corner, block);
    }

    /// Writes `block` with its top left at `corner`, whatever else is there.
    pub(super) fn text(&mut self, corner: Point, block: Block) {
        self.marks.push(Mark::Text { corner, block });
    }

    /// Writes `block` with its middle at `centre`, unless a label or a mark turns out to be there.
    pub(in crate::figure) fn text_if_room(&mut self, centre: Point, block: Block) {
        self.spare_texts.push((Bounds::centred(centre, block.size), block));
    }

    /// Shades the part of the screen that is, for each `(point, normal)`, on the normal's side.
    pub fn shade(&mut self, sides: &[(Point, Vector)], paint: Paint) {
        let corners = self.area_within(sides);
        if corners.len() > 2 {
            self.marks.push(Mark::Area(corners, paint));
        }
    }

    /// The corners of the part of the screen that [`Self::shade`] would shade for these `sides`.
    pub fn area_within(&self, sides: &[(Point, Vector)]) -> Vec<Point> {
        let mut corners = self.viewport.screen().corners().to_vec();
        for &(point, normal) in sides {
            let kept = Segment::sides_of(&corners)
                .filter_map(|border| border.cut(|p| (p - point).dot(normal)));
            corners = kept.flat_map(|border| [border.v1, border.v2]).collect();
            corners.dedup_by(|a, b| a.distance_to(*b) < 0.5);
            if corners.len() > 1 && corners[0].distance_to(corners[corners.len() - 1]) < 0.5 {
                corners.pop();
            }
        }
        corners
    }

    /// Draws a circle with a fill, a rim or both.
    pub fn circle(
        &mut self,
        centre: Point,
        radius: f64,
        fill: Option<Paint>,
        rim: Option<LineStyle>,
    ) {
        // Skip a circle that is far larger than the view, since egui's polygon for it would not look round.
        let is_drawable = radius < 4.0 * self.clip_bounds().size().length();
        if is_drawable && self.viewport.screen().grown(radius).contains(centre) {
            if radius < 12.0 {
                // Reserve only 70% of the circle's box against labels, since it leaves the corners free.
                self.obstacles.add_spot(Bounds::new(centre, centre).grown(0.7 * radius));
            } else if let Some(rim) = rim {
                self.obstacles.add_rim(centre, radius, rim);
            }
            self.marks.push(Mark::Circle { centre, radius, fill, rim });
        }
    }

    /// Draws a filled circle.
    pub fn dot(&mut self, centre: Point, radius: f64, paint: impl Into<Paint>) {
        self.circle(centre, radius, Some(paint.into()), None);
    }

    /// Draws a dot with nothing in it, for a point that does not count.
    pub fn hollow_dot(&mut self, centre: Point, radius: f64, ink: Ink) {
        self.circle(centre, radius, Some(Ink::Paper.into()), Some(LineStyle::solid(ink, 2.0)));
    }

    /// Covers the screen with an image of a crowded scene.
    pub(super) fn raster(&mut self, raster: Arc<Raster>) {
        self.marks.push(Mark::Raster(raster));
    }

    /// Draws the four sides of a rectangle that is given in scene units.
    pub fn frame(&mut self, world: Bounds, stroke: LineStyle) {
        for side in Segment::sides_of(&world.corners()) {
            self.line(self.viewport.screen_segment(side), stroke);
        }
    }

    /// Fills upright strips that abut, such as those of a shape's inside.
    pub fn columns(&mut self, strips: Arc<[Bounds]>, paint: Paint) {
        self.marks.push(Mark::Columns(strips, paint));
    }

    /// Adds a label, which is given its place when the canvas is finished.
    pub(super) fn label(&mut self, label: Label) {
        self.labels.push(label);
    }
}
