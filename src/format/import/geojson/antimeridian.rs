//! Rings that were drawn on a globe, and step from longitude 180 to −180 as if it were no distance.
//!
//! GeoJSON forbids that, but TopoJSON's world maps do it. Left alone, Russia is a stripe across Canada.

use crate::geometry::Point;

/// The width of the world, in degrees of longitude.
const WORLD: f64 = 360.0;
/// The longest edge, in degrees, that a coast can have. A ring with a longer one is a wide area.
const LONGEST_EDGE: f64 = 30.0;

/// The ring's pieces on each side of the antimeridian, if it crosses it.
pub(super) fn cut(ring: &[Point]) -> Option<Vec<Vec<Point>>> {
    let edges = || ring.iter().copied().zip(ring.iter().copied().cycle().skip(1));
    let width = |(from, to): (Point, Point)| (to.x - from.x).abs();
    let jumps: Vec<f64> = edges().map(width).filter(|&width| width > WORLD - 1.0).collect();
    let is_on_a_globe = ring.iter().all(|p| p.x.abs() <= 180.0 && p.y.abs() <= 90.0);
    // Decide whether an edge right across the map is meant, as in a box round the world or a ring along a pole.
    let is_meant = match jumps[..] {
        [only] => only == WORLD,
        _ => jumps.len() % 2 == 1 || ring.iter().all(|p| p.x.abs() == 180.0),
    };
    let is_detailed =
        edges().all(|edge| width(edge) > WORLD - 1.0 || edge.0.distance_to(edge.1) < LONGEST_EDGE);
    if jumps.is_empty() || !is_detailed || !is_on_a_globe || is_meant || is_a_wide_box(ring) {
        return None;
    }

    let mut pieces = Vec::new();
    let mut piece = Vec::new();
    for (from, to) in edges() {
        piece.push(from);
        if width((from, to)) > WORLD - 1.0 {
            let (side, step) = (180_f64.copysign(from.x), WORLD - width((from, to)));
            let y = if step > 0.0 { from.lerp(to, (side - from.x).abs() / step).y } else { from.y };
            piece.push(Point::new(side, y));
            if jumps.len() == 1 {
                // Close the ring along the top or the bottom of the map, since it goes round a pole.
                piece.extend([side, -side].map(|x| Point::new(x, 90_f64.copysign(y))));
            } else {
                pieces.push(std::mem::take(&mut piece));
            }
            piece.push(Point::new(-side, y));
        }
    }
    // Join the last stretch to the first piece, which it leads back to.
    match pieces.first_mut() {
        Some(first) => drop(first.splice(..0, piece)),
        None => pieces.push(piece),
    }
    for piece in &mut pieces {
        piece.dedup();
    }
    Some(pieces)
}

/// Whether the ring crosses the map between two upright sides, as a box does and a coast does not.
fn is_a_wide_box(ring: &[Point]) -> bool {
    let mut corners = ring.to_vec();
    corners.dedup();
    if corners.first() == corners.last() {
        corners.pop();
    }
    (0..corners.len()).any(|first| {
        let [before, from, to, after] =
            [0, 1, 2, 3].map(|step| corners[(first + step) % corners.len()]);
        let has_upright_sides =
            before.x == from.x && after.x == to.x && (before.y < from.y) == (after.y < to.y);
        (to.x - from.x).abs() > WORLD - 1.0 && has_upright_sides
    })
}
