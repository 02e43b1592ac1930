//! Finds each label a place: beside what it names, off other labels and, if it can, off the lines.

use super::label::{Label, LabelKind, LabelPlace, Subject};
use super::target::{Outline, Target};
use crate::figure::{Block, LineStyle, Term};
use crate::geometry::{Bounds, Point, Segment, Vector};
use std::f64::consts::TAU;

/// The most marks of each kind that labels dodge. In a denser picture it would not help.
const MAX_OBSTACLES: usize = 600;
const MAX_LABELS: usize = 120;
/// A label that comes this near to a line counts as covering it.
const LINE_CLEARANCE_PX: f64 = 2.0;
const RIM_CHORDS: u8 = 16;
/// The most labels that get a leader line. More would be a tangle.
const MAX_LEADERS: usize = 6;
/// How much less a place that needs a leader must hide, to be taken.
const LEADER_COST: f64 = 4.0;
/// The highest cost at which an optional label is still shown. It may cover a fine line, but no edge.
const MAX_OPTIONAL_COST: f64 = 7.4;
/// The highest cost at which a label that has a shorter form is still shown whole. It may cross the scanline, and no more.
const MAX_COST_UNSHORTENED: f64 = 4.7;
/// The least gap between two labels side by side, and between two above each other.
///
/// Side by side they need more, or "3" and "4" would read as "34", and two symbols as a product.
pub(super) const LABEL_GAP: Vector = Vector::new(18.0, 4.0);
/// Marks that are closer than this look like one, and distances that differ by less look equal.
const SAME_PLACE_PX: f64 = 1.5;
/// Dots that are closer than this overlap or touch, and are seen as one cluster.
pub(super) const CLUSTER_PX: f64 = 12.0;

/// What is in a picture, as far as its labels must take notice of it.
#[derive(Default)]
pub(super) struct Obstacles {
    /// The marks of the working.
    pub targets: Vec<Target>,
    /// The rectangles that no label may cover.
    pub reserved: Vec<Bounds>,
    /// Each line, and the cost of covering it.
    lines: Vec<(Segment, f64)>,
    /// The boxes of dots and other small marks.
    spots: Vec<Bounds>,
    /// The scene's edges, each with the position of its shape.
    edges: Vec<(usize, Segment)>,
}

/// A label that has found its place.
pub(super) struct PlacedLabel {
    pub label: Label,
    pub block: Block,
    pub frame: Bounds,
    /// A line to its mark, if there was no clear place beside that.
    pub leader: Option<Segment>,
}

impl Obstacles {
    /// Notes a line. The bolder its `stroke`, the more it costs to cover.
    pub fn add_line(&mut self, line: Segment, stroke: LineStyle) {
        if self.lines.len() < MAX_OBSTACLES {
            let cost = 4.0 * stroke.width.min(4.0) * f64::from(stroke.paint.opacity);
            self.lines.push((line, cost));
        }
    }

    /// Notes the rim of a circle, as a ring of chords. A label would cross two of those, so each has half of the cost.
    pub fn add_rim(&mut self, centre: Point, radius: f64, stroke: LineStyle) {
        let on_rim = |step: u8| {
            let (sin, cos) = (f64::from(step) * TAU / f64::from(RIM_CHORDS)).sin_cos();
            centre + Vector::new(cos, sin) * radius
        };
        for step in 0..RIM_CHORDS {
            let chord = Segment::new(on_rim(step), on_rim(step + 1));
            self.add_line(chord, LineStyle { width: stroke.width / 2.0, ..stroke });
        }
    }

    /// Notes a dot or another small mark, by its box.
    pub fn add_spot(&mut self, spot: Bounds) {
        if self.spots.len() < MAX_OBSTACLES {
            self.spots.push(spot);
        }
    }

    /// Notes an edge of the shape at this position.
    pub fn add_edge(&mut self, shape: usize, edge: Segment) {
        if self.edges.len() < MAX_OBSTACLES {
            self.edges.push((shape, edge));
        }
    }

    /// Gives each label a place, which is then reserved. One that finds none is left out.
    pub fn place(&mut self, mut labels: Vec<Label>, screen: Bounds) -> Vec<PlacedLabel> {
        for label in &mut labels {
            label.anchors.retain(|(anchor, _)| screen.contains(*anchor));
        }
        labels.retain(|label| !label.anchors.is_empty());
        // Within a kind, place the names of points first, so that no line's name takes the place of a point's.
        labels.sort_by_key(|label| (label.kind, matches!(label.subject, Subject::Line(_))));

        let (mut placed, mut leaders) = (Vec::new(), 0);
        for mut label in labels.into_iter().take(MAX_LABELS) {
            let mut place = self.place_beside(&label, screen);
            if place.is_none_or(|place| place.cost > MAX_COST_UNSHORTENED) && label.shorten() {
                place = self.place_beside(&label, screen);
            }
            let (block, size) = label.block_and_size();
            let mut leader = None;
            // Lead a needed label away if it has no place beside its mark, or only one that hides more.
            let cost = place.map_or(f64::INFINITY, |place| place.cost);
            // A red point's number is known by its height, so it stays near if it can.
            let most =
                if label.kind == LabelKind::RedNumber { f64::MAX } else { MAX_OPTIONAL_COST };
            if cost > most
                && !label.is_optional()
                && leaders < MAX_LEADERS
                && let Some(&far) =
                    self.free_places(label.places(size, &[18.0, 36.0, 60.0]), screen).first()
                && far.cost + LEADER_COST < cost
            {
                place = Some(far);
                leader = Some(Segment::new(far.anchor, far.frame.grown(1.0).clamp(far.anchor)));
                leaders += 1;
            }
            if let Some(LabelPlace { frame, .. }) = place {
                self.reserved.push(frame);
                placed.push(PlacedLabel { label, block, frame, leader });
            }
        }
        placed
    }

    /// The best place for `label` that needs no leader, if there is one.
    fn place_beside(&self, label: &Label, screen: Bounds) -> Option<LabelPlace> {
        let distances: &[f64] = match label.kind {
            LabelKind::Callout(_) => &[0.0, 25.0, 50.0],
            LabelKind::Number => &[0.0],
            LabelKind::RedNumber => &[0.0, 8.0, 18.0],
            LabelKind::Name => &[0.0, 9.0, 16.0],
            _ => &[0.0, 9.0],
        };
        let (_, size) = label.block_and_size();
        self.free_places(label.places(size, distances), screen)
            .into_iter()
            .take_while(|place| !label.is_optional() || place.cost <= MAX_OPTIONAL_COST)
            .find(|&place| self.is_nearest_to_its_subject(label, place))
    }

    /// Whether `frame` is on the `screen`, and clear of all that is reserved.
    pub fn is_free(&self, frame: Bounds, screen: Bounds) -> bool {
        let spaced = Bounds::new(frame.min - LABEL_GAP, frame.max + LABEL_GAP);
        let inside = screen.grown(-2.0);
        inside.contains(frame.min)
            && inside.contains(frame.max)
            && !self.reserved.iter().any(|other| other.overlaps(spaced))
    }

    /// How much a label in `frame` would hide.
    pub fn cost_of_covering(&self, frame: Bounds) -> f64 {
        let near = frame.grown(LINE_CLEARANCE_PX);
        let lines = self
            .lines
            .iter()
            .filter(|(line, _)| line.bounds().overlaps(near) && near.clip(*line).is_some());
        let spots = self.spots.iter().filter(|spot| spot.overlaps(frame));
        lines.map(|(_, cost)| cost).sum::<f64>() + 12.0 * spots.count() as f64
    }

    /// Only those lines and spots that a label within `area` could hide.
    fn coverable_within(&self, area: Bounds) -> Self {
        let area = area.grown(LINE_CLEARANCE_PX);
        Self {
            lines: self
                .lines
                .iter()
                .filter(|(line, _)| line.bounds().overlaps(area))
                .copied()
                .collect(),
            spots: self.spots.iter().filter(|spot| spot.overlaps(area)).copied().collect(),
            ..Self::default()
        }
    }

    /// Those of `places` that are free, cheapest first, with what they cover counted in their costs.
    fn free_places(&self, mut places: Vec<LabelPlace>, screen: Bounds) -> Vec<LabelPlace> {
        places.retain(|place| self.is_free(place.frame, screen));
        let nearby = self.coverable_within(
            places.iter().map(|place| place.frame).fold(Bounds::EMPTY, Bounds::union),
        );
        for place in &mut places {
            place.cost += nearby.cost_of_covering(place.frame);
        }
        places.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        places
    }

    /// Whether at `place`, no mark that `label` could be taken to name is nearer than its own.
    fn is_nearest_to_its_subject(
        &self,
        label: &Label,
        LabelPlace { frame, anchor, .. }: LabelPlace,
    ) -> bool {
        let own = match label.subject {
            Subject::Area => return true,
            Subject::Point | Subject::Shape(_) => Outline::Point(anchor),
            Subject::Line(line) => Outline::Line(line),
        };
        let own_gap = own.gap_to(frame);
        let is_nearer = |rival: Outline| {
            // Between two points, compare distances to the label's middle too, since that is how a reader pairs them.
            let are_points = matches!((own, rival), (Outline::Point(_), Outline::Point(_)));
            let is_nearer_middle =
                rival.distance_to(frame.centre()) < own.distance_to(frame.centre());
            rival.gap_to(frame) + SAME_PLACE_PX < own_gap || are_points && is_nearer_middle
        };
        let nearby = frame.grown(own_gap.max(own.distance_to(frame.centre())));
        !self.rivals(label, anchor, nearby).into_iter().any(is_nearer)
    }

    /// The marks other than its own that `label`, beside `anchor`, could be taken to name: those of the same sort.
    ///
    /// It leaves out those that do not reach into `nearby`.
    fn rivals(&self, label: &Label, anchor: Point, nearby: Bounds) -> Vec<Outline> {
        let targets = |is_rival: fn(&&Target) -> bool| {
            self.targets.iter().filter(is_rival).map(|target| target.outline)
        };
        let dots = self.spots.iter().map(|spot| Outline::Point(spot.centre()));
        let edges = |own: Option<usize>| {
            let others = self.edges.iter().filter(move |&&(shape, _)| Some(shape) != own);
            others.map(|&(_, edge)| Outline::Line(edge))
        };
        let lines = targets(|target| matches!(target.outline, Outline::Line(_)));
        let mut rivals: Vec<Outline> = match (label.kind, label.subject) {
            (LabelKind::RedNumber, _) => {
                targets(|target| matches!(target.term, Term::RedPoint(_))).collect()
            }
            (LabelKind::EdgeNumber, _) => edges(None).chain(lines).chain(dots).collect(),
            (_, Subject::Shape(own)) => edges(Some(own)).chain(lines).chain(dots).collect(),
            (_, Subject::Line(_)) => lines.chain(dots).collect(),
            (_, Subject::Point | Subject::Area) => dots.collect(),
        };
        // Leave out any rival at the anchor, since no place could be clear of it. P and a red number name a whole cluster.
        let names_a_cluster = label.term == Some(Term::P) || label.kind == LabelKind::RedNumber;
        let near_px = if names_a_cluster { CLUSTER_PX } else { SAME_PLACE_PX };
        rivals
            .retain(|rival| rival.bounds().overlaps(nearby) && rival.distance_to(anchor) > near_px);
        rivals
    }
}
