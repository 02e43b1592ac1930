//! What geographic features have in common, whether they come as GeoJSON or as WKT.

use super::remarks::Remarks;
use crate::geometry::Point;

/// The keys that name a feature, best first.
const NAME_KEYS: [&str; 6] = ["name", "title", "label", "name_en", "admin", "id"];

/// How good a property or a column called `key` is as a feature's name, with 0 for the best.
pub(super) fn name_rank(key: &str) -> Option<usize> {
    let key = key.trim().to_lowercase();
    let rank = NAME_KEYS.iter().position(|wanted| *wanted == key);
    rank.or(key.contains("name").then_some(NAME_KEYS.len()))
}

/// The point for a geographic position, or `None` if its x or y is not finite. What is dropped is
/// counted.
pub(super) fn flat_point(x: f64, y: f64, has_z_or_m: bool, remarks: &Remarks) -> Option<Point> {
    if !x.is_finite() || !y.is_finite() {
        remarks.add("Left out a point whose x or y is not a finite number");
        return None;
    }
    if has_z_or_m {
        remarks.add("Left out the Z or M of a point");
    }
    Some(Point::new(x, y))
}
