//! A question about a whole scene: its line, and the answers that are right.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use super::sent_scene::named_by_index;
use super::sent_shape::SentShape;
use super::{Query, SentScene, features, simpler};
use crate::geometry::Point;
use crate::graph::Fill;
use crate::pick::{Hit, pick, pick_all};
use crate::scene::{RegionKind, Scene, SceneError, SelectRule};
use crate::select::select;
use crate::text::format_roundtrip;
use crate::verify::example_scene::example_scene;
use crate::verify::question::{Complexity, point_in_words, points_in_words, write_numbers};
use crate::verify::{Askable, Question, QuestionKind, Reply};

/// The most shapes that a report lists. A scene of the user's that would not shrink may have thousands.
const MAX_LISTED_SHAPES: usize = 15;

/// A click or a region, and the scene to try it on.
#[derive(Clone, Debug)]
pub(crate) struct SceneQuestion {
    pub sent: SentScene,
    pub query: Query,
    /// The user's file and test that it comes from, if it does.
    pub origin: Option<Arc<str>>,
}

impl SceneQuestion {
    pub fn new(sent: SentScene, query: Query) -> Self {
        Self { sent, query, origin: None }
    }

    pub(super) fn scene(&self) -> &Scene {
        self.sent.scene()
    }

    /// The indexes of the shapes that the engine picks or takes.
    pub fn engines_shapes(&self) -> BTreeSet<usize> {
        match &self.query {
            Query::Click { p, radius } => {
                pick(self.scene(), *p, *radius).iter().map(Hit::shape).collect()
            }
            Query::Region(region, rule) => {
                select(self.scene(), region, *rule).into_iter().collect()
            }
        }
    }

    /// Whether the shape at `position` is filled, and wholly surrounds the region. Good editors take it or leave it.
    pub fn is_backdrop(&self, position: usize) -> bool {
        let Query::Region(region, _) = &self.query else { return false };
        let shape = &self.scene().shapes()[position];
        let is_inside = |&p: &Point| shape.index().winding_at(p).is_inside(shape.fill());
        region.points().first().is_some_and(is_inside)
            && !select(self.scene(), region, SelectRule::Touching).contains(&position)
    }

    /// Each vertex of the scene, and then each point of the query.
    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        self.scene().all_vertices().chain(self.query.points().iter().copied())
    }

    /// What it asks, without the shapes.
    fn query_in_words(&self) -> String {
        let (region, rule) = match &self.query {
            Query::Click { p, radius } => {
                return format!(
                    "Which shape does a click at {} hit, within {}?",
                    point_in_words(*p),
                    format_roundtrip(*radius)
                );
            }
            Query::Region(region, rule) => (region, rule),
        };
        let verb = if *rule == SelectRule::Within { "are within" } else { "touch" };
        let points = points_in_words(region.points());
        match region.kind() {
            RegionKind::Box => format!("Which shapes {verb} the box dragged between {points}?"),
            RegionKind::Lasso => format!("Which shapes {verb} the lasso {points}?"),
            RegionKind::Sweep => format!(
                "Which shapes does an eraser of width {} touch, as it goes through {points}?",
                format_roundtrip(region.width())
            ),
        }
    }
}

impl Askable for SceneQuestion {
    fn kind(&self) -> QuestionKind {
        self.query.kind()
    }

    fn threshold(&self) -> Option<f64> {
        if let Query::Click { radius, .. } = self.query { Some(radius) } else { None }
    }

    fn origin(&self) -> Option<&Arc<str>> {
        self.origin.as_ref()
    }

    fn parse_answer(&self, line: &str) -> Result<Reply, String> {
        if line == "-1" {
            return Ok(Reply::Shapes(BTreeSet::new()));
        }
        let (count, is_pick) = (self.sent.shapes().len(), self.kind() == QuestionKind::Pick);
        let shapes: Result<BTreeSet<usize>, _> = line.split_whitespace().map(str::parse).collect();
        match shapes {
            Ok(shapes)
                if shapes.iter().all(|&index| index < count) && (!is_pick || shapes.len() == 1) =>
            {
                Ok(Reply::Shapes(shapes))
            }
            _ if is_pick => {
                Err(format!("the index of a shape, counted from 0 and so under {count}, or -1"))
            }
            _ => Err(format!(
                "the indexes of shapes, counted from 0 and so under {count}, with spaces between them, or -1"
            )),
        }
    }

    fn correct_reply(&self) -> Reply {
        Reply::Shapes(self.engines_shapes())
    }

    fn accepts(&self, reply: &Reply) -> bool {
        let (Reply::Shapes(theirs), right) = (reply, self.engines_shapes()) else { return false };
        match self.query {
            _ if *theirs == right => true,
            Query::Click { p, radius } => pick_all(self.scene(), p, radius)
                .first()
                .is_some_and(|topmost| theirs.contains(&topmost.shape())),
            Query::Region(..) => {
                right.is_subset(theirs)
                    && theirs.difference(&right).all(|&extra| self.is_backdrop(extra))
            }
        }
    }

    fn is_fair(&self) -> bool {
        self.is_clear_by(self.margin_for_single_precision())
    }

    fn skill(&self) -> &'static str {
        features::skill_of(self)
    }

    fn features(&self) -> Vec<&'static str> {
        features::of(self)
    }

    fn in_words(&self) -> String {
        let (mut lines, shapes) = (vec![self.query_in_words()], self.sent.shapes());
        let listed = shapes.iter().enumerate().take(MAX_LISTED_SHAPES);
        lines.extend(listed.map(|(index, shape)| format!("  shape {index}: {}", shape.in_words())));
        if shapes.len() > MAX_LISTED_SHAPES {
            lines.push(format!("  and {} more shapes", shapes.len() - MAX_LISTED_SHAPES));
        }
        lines.join("\n")
    }

    fn troubles(&self) -> Vec<bool> {
        vec![!self.sent.shapes().iter().all(SentShape::is_plain), !self.has_plain_region()]
    }

    fn complexity(&self) -> Complexity {
        let shapes = self.sent.shapes();
        // Count a fill as one more digit, so that a ring is hollow unless it has to be filled.
        let styles = shapes.iter().flat_map(|shape| {
            [shape.width * 10.0, if shape.fill == Fill::Hollow { 0.0 } else { 10.0 }]
        });
        Complexity::of(
            self.points().count() + shapes.len(),
            self.points(),
            &styles.collect::<Vec<_>>(),
        )
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Question> + '_> {
        Box::new(simpler::simpler_questions(self).map(Question::Scene))
    }

    fn to_scene(&self, reply: &Reply, note: String) -> Result<Scene, SceneError> {
        example_scene(
            named_by_index(self.sent.shapes())?,
            &self.query,
            reply.beside(&self.correct_reply()),
            note,
        )
    }
}

impl fmt::Display for SceneQuestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind().name())?;
        write_numbers(f, self.query.numbers())?;
        f.write_str(self.sent.text())
    }
}
