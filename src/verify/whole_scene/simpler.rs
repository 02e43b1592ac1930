//! Variations of a question about a scene that have fewer shapes, fewer vertices or rounder numbers.

use super::sent_shape::{SentPath, SentShape};
use super::{SceneQuestion, SentScene};
use crate::geometry::{Bounds, Point};
use crate::graph::Fill;
use crate::verify::chance::rounded;
use crate::verify::question::shortened;

/// Variations that may be simpler than `question`, with the largest cuts first.
pub(super) fn simpler_questions(question: &SceneQuestion) -> impl Iterator<Item = SceneQuestion> {
    let (shapes, points) = (question.sent.shapes(), question.query.points());
    let bounds = Bounds::around(question.points())
        .unwrap_or(Bounds::new(Point::default(), Point::default()));
    // Round to the power of ten that cuts the scene into about twenty steps.
    let grid = 10_f64.powf((bounds.longer_side().max(1e-30) / 20.0).log10().round());

    let fewer_shapes = shortened(shapes);
    let plainer = shapes.iter().enumerate().flat_map(move |(index, shape)| {
        plainer_shapes(shape, rounded(bounds.min, grid), grid)
            .map(move |plain| [&shapes[..index], &[plain], &shapes[index + 1..]].concat())
    });
    let other_scenes = fewer_shapes
        .chain(plainer)
        .filter(|shapes| !shapes.is_empty())
        .filter_map(SentScene::with_shapes);

    let rounder_points =
        [grid, grid / 10.0].map(|step| points.iter().map(|&p| rounded(p, step)).collect());
    let other_points = shortened(points).chain(rounder_points);
    let other_queries = other_points.filter_map(|points| question.query.through(points));

    let origin = rounded(bounds.min, grid);
    let moves: [Box<dyn Fn(Point) -> Point>; 2] =
        [Box::new(move |p| Point::default() + (p - origin)), Box::new(move |p| rounded(p, grid))];
    let moved = moves.into_iter().filter_map(move |change| {
        let sent =
            SentScene::with_shapes(shapes.iter().map(|shape| shape.map_points(&change)).collect())?;
        Some((sent, question.query.through(points.iter().copied().map(&change).collect())?))
    });

    let with_scenes = other_scenes.map(|sent| (sent, question.query.clone()));
    let with_queries = other_queries.map(|query| (question.sent.clone(), query));
    with_scenes.chain(with_queries).chain(moved).map(|(sent, query)| SceneQuestion {
        sent,
        query,
        origin: question.origin.clone(),
    })
}

/// Variations of one shape. The first is a dot in the `corner`, which keeps the other shapes' indexes as they are.
fn plainer_shapes(shape: &SentShape, corner: Point, grid: f64) -> impl Iterator<Item = SentShape> {
    let whole = [
        SentShape::path([corner].into_iter().collect(), 0.0),
        SentShape { width: 0.0, ..shape.clone() },
        SentShape { fill: Fill::Hollow, ..shape.clone() },
        shape.map_points(|p| rounded(p, grid)),
    ];
    let fewer_paths = shortened(&shape.paths);
    let shorter_paths = shape.paths.iter().enumerate().flat_map(move |(index, path)| {
        let shorter = shortened(&path.vertices);
        shorter.filter(|vertices| vertices.len() >= if path.is_closed { 3 } else { 1 }).map(
            move |vertices| {
                let mut paths = shape.paths.clone();
                paths[index] = SentPath { vertices: vertices.into_iter().collect(), ..*path };
                paths
            },
        )
    });
    let other_paths = fewer_paths.chain(shorter_paths).filter(|paths| !paths.is_empty());
    whole.into_iter().chain(other_paths.map(|paths| SentShape { paths, ..*shape }))
}
