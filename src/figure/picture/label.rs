//! A piece of text that names a mark, and the places that it could take.

use std::f64::consts::FRAC_PI_4;

use crate::figure::{Block, Ink, Prose, Term};
use crate::geometry::{Bounds, Point, Segment, Vector};

/// The font size of the smaller labels.
pub(super) const REMARK_SIZE: f64 = 14.0;

/// A piece of text that has yet to be given a place near what it names.
pub(super) struct Label {
    pub prose: Prose,
    pub kind: LabelKind,
    pub subject: Subject,
    /// The term that it stands for, if any.
    pub term: Option<Term>,
    /// Points that it could stand beside, best first, each with the side that would suit it.
    pub anchors: Vec<(Point, Vector)>,
    /// How far it keeps from its anchor, in pixels.
    gap: f64,
    /// What it says instead, and as which kind of label, where the whole of it has no clear place.
    shorter: Option<(LabelKind, Prose)>,
}

/// What a label is for, which sets its size and its turn in choosing a place, earliest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum LabelKind {
    /// The number of a red point, which keeps to one side of the scanline.
    RedNumber,
    /// A name that the reader cannot do without, such as a point's with its coordinates.
    Name,
    /// A vertex's coordinates, or a probe's number.
    Number,
    /// A message on a plate of its own, whose rim has this ink.
    Callout(Ink),
    /// What the formulas call something. From here on, a label with no clear place is left out.
    Symbol,
    /// The number of an edge that the words speak of.
    EdgeNumber,
    /// A few words on part of the working.
    Remark,
    /// Background information.
    Caption,
}

/// What a label names. It must be nearer to that than to any mark that it could be taken to name.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    /// The point that it is anchored to.
    Point,
    Line(Segment),
    /// The shape at this position in the stack.
    Shape(usize),
    /// No one mark.
    Area,
}

/// A frame that a label could take beside `anchor`, and the cost of its straying from the best.
#[derive(Clone, Copy)]
pub(super) struct LabelPlace {
    pub frame: Bounds,
    pub anchor: Point,
    pub cost: f64,
}

impl Label {
    /// A label of a point, with no anchor yet. One that is given none is not shown.
    pub fn new(kind: LabelKind, prose: Prose) -> Self {
        let subject = if let LabelKind::Callout(_) = kind { Subject::Area } else { Subject::Point };
        Self { prose, kind, subject, term: None, anchors: Vec::new(), gap: 8.0, shorter: None }
    }

    /// A label that is the symbol of `term`, in a formula's `notation`.
    pub fn symbol(term: Term, notation: &str) -> Self {
        Self::new(LabelKind::Symbol, Prose::math(notation)).of(term)
    }

    /// As [`Self::symbol`], for a label that is shown however crowded its place is.
    pub fn name(term: Term, notation: &str) -> Self {
        Self { kind: LabelKind::Name, ..Self::symbol(term, notation) }
    }

    /// A label that is `text` just as it stands.
    pub fn words(kind: LabelKind, text: impl Into<String>, ink: Ink) -> Self {
        Self::new(kind, Prose::words(ink, text))
    }

    /// The label, standing for `term`.
    pub fn of(self, term: Term) -> Self {
        Self { term: Some(term), ..self }
    }

    /// The label, as the name of `subject`.
    pub fn naming(self, subject: Subject) -> Self {
        Self { subject, ..self }
    }

    /// The label, with a place to try on that `side` of `anchor`.
    pub fn at(self, anchor: Point, side: Vector) -> Self {
        self.at_any([(anchor, side)])
    }

    /// The label, with more places to try: each an anchor and a side of it, best first.
    pub fn at_any(mut self, anchors: impl IntoIterator<Item = (Point, Vector)>) -> Self {
        self.anchors.extend(anchors);
        self
    }

    /// The label, with places to try in each corner of the `screen`, and clear of its top and bottom.
    pub fn in_a_corner(mut self, screen: Bounds) -> Self {
        for inset in [Vector::new(1.0, 1.0), Vector::new(1.0, 60.0)] {
            let corners = Bounds::new(screen.min + inset, screen.max - inset).corners();
            self = self.at_any(
                [1, 0, 2, 3].map(|index| (corners[index], screen.centre() - corners[index])),
            );
        }
        self
    }

    /// The label, kept `gap` pixels from its anchor.
    pub fn with_gap(self, gap: f64) -> Self {
        Self { gap, ..self }
    }

    /// The label, which becomes `prose` of this `kind` where the whole of it would lie on an edge.
    pub fn or_just(self, kind: LabelKind, prose: Prose) -> Self {
        Self { shorter: Some((kind, prose)), ..self }
    }

    /// Changes it to its shorter form, and returns whether it had one.
    pub fn shorten(&mut self) -> bool {
        let Some(shorter) = self.shorter.take() else { return false };
        (self.kind, self.prose) = shorter;
        true
    }

    /// Whether it can be left out, where it would cover too much.
    pub fn is_optional(&self) -> bool {
        self.kind >= LabelKind::Symbol
    }

    /// Its text laid out, and the size that it takes with any plate.
    pub fn block_and_size(&self) -> (Block, Vector) {
        let block = self.prose.unwrapped(match self.kind {
            LabelKind::Name | LabelKind::Symbol => 18.0,
            LabelKind::RedNumber => 16.0,
            LabelKind::Number => 15.0,
            LabelKind::EdgeNumber => 13.0,
            LabelKind::Callout(_) | LabelKind::Remark | LabelKind::Caption => REMARK_SIZE,
        });
        let has_plate = matches!(self.kind, LabelKind::Callout(_));
        let size = block.size + if has_plate { Vector::new(16.0, 12.0) } else { Vector::default() };
        (block, size)
    }

    /// The places round its anchors for a frame of this `size`, at each of these further `distances`.
    pub fn places(&self, size: Vector, distances: &[f64]) -> Vec<LabelPlace> {
        let turns: &[f64] = match (self.kind, self.subject) {
            (LabelKind::RedNumber, _) => &[0.0],
            (_, Subject::Line(_)) => &[0.0, 4.0],
            _ => &[0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0],
        };
        let mut places = Vec::new();
        for (choice, &(anchor, side)) in self.anchors.iter().enumerate() {
            for &turn in turns {
                let (sin, cos) = (side.y.atan2(side.x) + turn * FRAC_PI_4).sin_cos();
                // Push the label's centre out until its nearest side or corner clears the anchor.
                let lean = |part: f64| (2.5 * part).clamp(-1.0, 1.0) / 2.0;
                let to_centre = Vector::new(lean(cos) * size.x, lean(sin) * size.y);
                places.extend(distances.iter().map(|further| {
                    let centre = anchor + Vector::new(cos, sin) * (self.gap + further) + to_centre;
                    let cost = 0.3 * choice as f64 + 0.5 * turn.abs() + 0.3 * further;
                    LabelPlace { frame: Bounds::centred(centre, size), anchor, cost }
                }));
            }
        }
        places
    }
}
