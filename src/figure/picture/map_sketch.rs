//! A map that is made one sample at a time, from coarse to fine, and can be shown at any moment.

use std::collections::BTreeMap;

use super::HitMap;
use super::hit_map::COLUMN_PX;
use super::tint::Tint;
use crate::figure::Viewport;
use crate::geometry::{Bounds, Point, Segment};

use crate::scene::Scene;

/// How many cells apart the samples of a pass can be, from coarse to fine.
const STEPS: [usize; 5] = [16, 8, 4, 2, 1];
/// The passes, in order. What has been found is made sharp before anything thinner is looked for.
///
/// The lines come last, since a thin area that has not been found yet would pass for one.
const PASSES: [Pass; 8] = [
    Pass::Everywhere(16),
    Pass::Everywhere(8),
    Pass::Everywhere(4),
    Pass::Borders(2),
    Pass::Borders(1),
    Pass::Everywhere(2),
    Pass::Borders(1),
    Pass::VertexLines,
];

/// The spacing of the samples along a line through a vertex.
const LINE_STEP_PX: f64 = 6.0;

/// The samples that have been taken of a view, and those that are still to come.
pub(crate) struct MapSketch {
    pub viewport: Viewport,
    legend: &'static [Tint],
    /// The size of the view in square cells, each as wide as a column of a [`HitMap`].
    columns: usize,
    rows: usize,
    /// The sample of each cell that has one, column by column.
    cells: Vec<Option<Sample>>,
    lines: Vec<VertexLine>,
    /// The index in [`PASSES`] of the next pass.
    pass: usize,
    /// What is left of this pass, with the next at its end.
    queue: Vec<Spot>,
    taken: usize,
}

/// One round of sampling, with how many cells apart its samples are.
#[derive(Clone, Copy)]
enum Pass {
    Everywhere(usize),
    /// Only where the samples round about differ.
    Borders(usize),
    VertexLines,
}

/// The tint that was found at one point, if there was one.
type Sample = Option<Tint>;

/// A line across the view through a vertex. Some mistakes show only there, where no cell falls by chance.
struct VertexLine {
    /// A point on it.
    through: Point,
    is_level: bool,
    /// From the top, or from the left.
    samples: Vec<Sample>,
}

/// A place to sample.
#[derive(Clone, Copy)]
enum Spot {
    Cell {
        column: usize,
        row: usize,
    },
    /// So many steps along the line with this index.
    OnLine {
        line: usize,
        step: usize,
    },
}

impl MapSketch {
    /// A map of `scene` in `viewport`, with the tints of this `legend` and no samples yet.
    ///
    /// It also samples lines through the vertices in view: at most `max_lines` vertical and horizontal ones.
    pub fn new(
        viewport: Viewport,
        scene: &Scene,
        legend: &'static [Tint],
        max_lines: [usize; 2],
    ) -> Self {
        let [columns, rows] =
            [viewport.size_px.x, viewport.size_px.y].map(|px| (px / COLUMN_PX).ceil() as usize);
        let world = viewport.world();
        let mut lines = Vec::new();
        for (is_level, limit) in [false, true].into_iter().zip(max_lines) {
            let across = |p: Point| if is_level { p.y } else { p.x };
            let in_view = across(world.min)..=across(world.max);
            let places = scene.all_vertices().map(across).filter(|place| in_view.contains(place));
            for place in thinned(places.collect(), limit) {
                let through = if is_level {
                    Point::new(world.min.x, place)
                } else {
                    Point::new(place, world.min.y)
                };
                lines.push(VertexLine { through, is_level, samples: Vec::new() });
            }
        }
        let cells = vec![None; columns * rows];
        let mut sketch = Self {
            viewport,
            legend,
            columns,
            rows,
            cells,
            lines,
            pass: 0,
            queue: Vec::new(),
            taken: 0,
        };
        sketch.fill_queue();
        sketch
    }

    /// The points of the scene to sample next: at most `count`, and none only once the map is finished.
    pub fn next_points(&self, count: usize) -> Vec<Point> {
        self.queue.iter().rev().take(count).map(|&spot| self.point_at(spot)).collect()
    }

    fn point_at(&self, spot: Spot) -> Point {
        match spot {
            Spot::Cell { column, row } => {
                let [x, y] = [column, row].map(|index| (index as f64 + 0.49) * COLUMN_PX);
                self.viewport.world_from_screen(Point::new(x, y))
            }
            Spot::OnLine { line, step } => {
                let (line, along) = (&self.lines[line], (step as f64 + 0.49) * LINE_STEP_PX);
                line.onto(self.viewport.world_from_screen(Point::new(along, along)), line.through)
            }
        }
    }

    /// Records the tint at the first of the [next points](Self::next_points).
    pub fn record(&mut self, sample: Option<Tint>) {
        match self.queue.pop() {
            Some(Spot::Cell { column, row }) => self.cells[column * self.rows + row] = Some(sample),
            Some(Spot::OnLine { line, .. }) => self.lines[line].samples.push(sample),
            None => {}
        }
        self.taken += 1;
        self.fill_queue();
    }

    /// How many samples have been taken.
    pub fn taken_count(&self) -> usize {
        self.taken
    }

    /// About how many samples the whole map takes.
    pub fn expected_count(&self) -> usize {
        self.cells.len() / 4 + self.lines.iter().map(|line| self.length_of(line)).sum::<usize>()
    }

    /// About what share of the samples have been taken. It is 1 only when the map is finished.
    pub fn progress(&self) -> f32 {
        if self.queue.is_empty() {
            1.0
        } else {
            (self.taken as f32 / self.expected_count() as f32).min(0.99)
        }
    }

    /// The map as it now stands.
    pub fn to_map(&self) -> HitMap {
        let (mut areas, mut lines) = (BTreeMap::<Tint, Vec<Bounds>>::new(), Vec::new());
        for column in 0..self.columns {
            let left = column as f64 * COLUMN_PX;
            let tints: Vec<Sample> = (0..self.rows).map(|row| self.tint_of(column, row)).collect();
            for (tint, top, bottom) in stretches(&tints, COLUMN_PX) {
                areas
                    .entry(tint)
                    .or_default()
                    .push(Bounds::new(Point::new(left, top), Point::new(left + COLUMN_PX, bottom)));
            }
        }
        for line in &self.lines {
            let through = self.viewport.screen_from_world(line.through);
            let at = |along: f64| line.onto(Point::new(along, along), through);
            let only_here: Vec<Sample> = (line.samples.iter().enumerate())
                .map(|(index, sample)| {
                    sample.filter(|&tint| {
                        !self.is_near(tint, at((index as f64 + 0.5) * LINE_STEP_PX))
                    })
                })
                .collect();
            for (tint, from, to) in stretches(&only_here, LINE_STEP_PX) {
                // Add a line only if it has more than one sample, since a lone one is just the tip of an area.
                if to - from > LINE_STEP_PX {
                    lines.push((tint, Segment::new(at(from), at(to))));
                }
            }
        }
        HitMap { viewport: self.viewport, legend: self.legend, areas, lines }
    }

    /// Starts the next pass that has anything to sample, once this one is over.
    fn fill_queue(&mut self) {
        while self.queue.is_empty()
            && let Some(&pass) = PASSES.get(self.pass)
        {
            self.pass += 1;
            self.queue = self.spots_of(pass);
            self.queue.reverse();
        }
    }

    /// The places that `pass` samples, less those that have been sampled.
    fn spots_of(&self, pass: Pass) -> Vec<Spot> {
        let mut spots = Vec::new();
        let (Pass::Everywhere(step) | Pass::Borders(step)) = pass else {
            for (index, line) in self.lines.iter().enumerate() {
                spots.extend(
                    (0..self.length_of(line)).map(|step| Spot::OnLine { line: index, step }),
                );
            }
            return spots;
        };
        for column in (0..self.columns).step_by(step) {
            for row in (0..self.rows).step_by(step) {
                if self.sample_of(column, row).is_none()
                    && (matches!(pass, Pass::Everywhere(_))
                        || self.is_on_a_border(column, row, step))
                {
                    spots.push(Spot::Cell { column, row });
                }
            }
        }
        spots
    }

    /// How many samples `line` has when it is finished.
    fn length_of(&self, line: &VertexLine) -> usize {
        let size = self.viewport.size_px;
        (if line.is_level { size.x } else { size.y } / LINE_STEP_PX).ceil() as usize
    }

    /// The sample of a cell, if the cell is in view and has one.
    fn sample_of(&self, column: usize, row: usize) -> Option<Sample> {
        if column < self.columns && row < self.rows {
            self.cells[column * self.rows + row]
        } else {
            None
        }
    }

    /// The tint of a cell, which is that of the nearest sample in the finest pass that has reached it.
    fn tint_of(&self, column: usize, row: usize) -> Sample {
        STEPS.iter().rev().find_map(|&step| {
            let nearest =
                |index: usize, count: usize| (index + step / 2).min(count - 1) / step * step;
            self.sample_of(nearest(column, self.columns), nearest(row, self.rows))
        })?
    }

    /// Whether the samples within `reach` of a cell differ from each other, or there are none beyond it.
    fn is_on_a_border(&self, column: usize, row: usize, reach: usize) -> bool {
        if column + 1 == self.columns || row + 1 == self.rows {
            return true;
        }
        let mut around =
            cells_round(column, row, reach).filter_map(|(column, row)| self.sample_of(column, row));
        around.next().is_some_and(|first| around.any(|other| other != first))
    }

    /// Whether an area of this `tint` is at or beside a place on the screen.
    fn is_near(&self, tint: Tint, at: Point) -> bool {
        let [column, row] = [at.x, at.y].map(|px| (px / COLUMN_PX) as usize);
        cells_round(column, row, 2)
            .any(|(column, row)| self.sample_of(column, row) == Some(Some(tint)))
    }
}

impl VertexLine {
    /// `p` moved straight across onto the line, which goes `through` that point in the same coordinates.
    fn onto(&self, p: Point, through: Point) -> Point {
        if self.is_level { Point::new(p.x, through.y) } else { Point::new(through.x, p.y) }
    }
}

/// The cells that are at most `reach` columns and rows from one. Some may be out of view.
fn cells_round(column: usize, row: usize, reach: usize) -> impl Iterator<Item = (usize, usize)> {
    let span = move |index: usize| index.saturating_sub(reach)..=index + reach;
    span(column).flat_map(move |column| span(row).map(move |row| (column, row)))
}

/// At most `limit` of the different `values`, in order and evenly spread among them.
fn thinned(mut values: Vec<f64>, limit: usize) -> Vec<f64> {
    values.sort_by(f64::total_cmp);
    values.dedup();
    let kept = values.len().min(limit);
    (0..kept).map(|index| values[index * values.len() / kept]).collect()
}

/// The tinted stretches of a row of `samples` that are `step_px` apart, as their tint, start and end in pixels.
fn stretches(samples: &[Option<Tint>], step_px: f64) -> Vec<(Tint, f64, f64)> {
    let mut end = 0.0;
    let stretches = samples.chunk_by(|a, b| a == b).filter_map(|alike| {
        let start = end;
        end += alike.len() as f64 * step_px;
        Some((alike[0]?, start, end))
    });
    stretches.collect()
}
