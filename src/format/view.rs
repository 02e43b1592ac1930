//! Reading a scene's `view`, where nothing is an error: what cannot be used becomes a warning.

use ron::Value;

use crate::geometry::{Bounds, Point};
use crate::scene::{View, check_point, check_radius};

pub(super) fn read(value: Value) -> View {
    let mut view = View::default();
    let fields = match value {
        Value::Map(fields) => fields,
        Value::Unit => return view,
        _ => {
            view.warnings.0.push("view: ignored, since it is not `(field: value, …)`".to_owned());
            return view;
        }
    };
    for (key, value) in fields {
        let key: String = key.into_rust().unwrap_or_default();
        if let Err(why) = set(&mut view, &key, value) {
            view.warnings.0.push(format!("view: ignored `{}`, which {why}", key.escape_debug()));
        }
    }
    if view.held && view.p.is_none() {
        view.warnings.0.push("view: ignored `held`, which needs a `p`".to_owned());
    }
    view
}

fn set(view: &mut View, key: &str, value: Value) -> Result<(), &'static str> {
    match key {
        "p" => view.p = Some(point(value).ok_or("should be a point such as (1.0, 2.0)")?),
        "region" => {
            view.region =
                Some(region(value).ok_or("should be two corners such as ((0, 0), (8, 6))")?)
        }
        "zoom" => {
            view.zoom = Some(
                positive(value).filter(|&zoom| zoom > 0.0).ok_or("should be a number above 0")?,
            )
        }
        "radius" => {
            view.radius = Some(
                positive(value)
                    .filter(|&radius| check_radius(radius).is_ok())
                    .ok_or("should be a distance")?,
            )
        }
        "lock" => {
            view.lock =
                Some(value.into_rust().or(Err("should be a shape's name and an edge's index"))?)
        }
        "held" => view.held = value.into_rust().or(Err("should be true or false"))?,
        "overlays" => {
            view.overlays = Some(value.into_rust().or(Err("should be a list of names in quotes"))?);
        }
        "pitfall" => view.pitfall = Some(value.into_rust().or(Err("should be a name in quotes"))?),
        _ => return Err("this hitlab does not know"),
    }
    Ok(())
}

fn positive(value: Value) -> Option<f64> {
    value.into_rust().ok().filter(|number| (0.0..f64::INFINITY).contains(number))
}

/// A window can see past the largest scene, so the corners need only be finite.
fn region(value: Value) -> Option<Bounds> {
    let (a, b): ((f64, f64), (f64, f64)) = value.into_rust().ok()?;
    let (a, b) = (Point::from(a), Point::from(b));
    (a != b && a.distance_to(b).is_finite()).then(|| Bounds::between(a, b))
}

fn point(value: Value) -> Option<Point> {
    let point = Point::from(value.into_rust::<(f64, f64)>().ok()?);
    check_point(point).is_ok().then_some(point)
}
