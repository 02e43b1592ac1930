//! Thinning a freehand path to the vertices that can be seen, by the Douglas–Peucker method.

use super::{Point, Segment};

/// Those of `points` that are needed for the path to pass within `tolerance` of them all.
///
/// A stretch becomes one edge if no point strays from that. Otherwise it is split at the point
/// that strays furthest. The distance is to the segment, so a path that doubles back keeps its turn.
pub(crate) fn simplify(points: &[Point], tolerance: f64) -> Vec<Point> {
    let Some(&start) = points.first() else { return Vec::new() };
    let mut kept = vec![start];
    let mut stretches = vec![(0, points.len() - 1)];
    while let Some((first, last)) = stretches.pop() {
        let edge = Segment::new(points[first], points[last]);
        let strays = (first + 1..last).map(|index| (index, edge.rough_distance_to(points[index])));
        match strays.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((furthest, distance)) if distance > tolerance => {
                stretches.extend([(furthest, last), (first, furthest)]);
            }
            _ => kept.push(points[last]),
        }
    }
    kept.dedup();
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wobble_goes_and_a_turn_stays() {
        let points = [(0.0, 0.0), (2.0, 0.1), (9.0, 0.0), (6.0, -0.1), (4.0, 0.0)].map(Point::from);
        assert_eq!(simplify(&points, 0.5), [points[0], points[2], points[4]]);
        assert_eq!(simplify(&[points[1]; 3], 0.5), [points[1]]);
    }

    #[test]
    fn every_point_of_a_spiral_stays_within_the_tolerance() {
        let on_spiral = |angle: f64| Point::new(angle * angle.cos(), angle * angle.sin());
        let points: Vec<Point> = (0..2000).map(|step| on_spiral(f64::from(step) / 100.0)).collect();
        let kept = simplify(&points, 0.1);
        assert!(kept.len() < 120, "{}", kept.len());
        for point in points {
            let is_near =
                |ends: &[Point]| Segment::new(ends[0], ends[1]).rough_distance_to(point) <= 0.1;
            assert!(kept.windows(2).any(is_near), "{point:?}");
        }
    }
}
