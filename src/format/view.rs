//! Reading a scene's `view`, where nothing is an error: what cannot be used becomes a warning.

use ron::Value;

use crate::geometry::{Bounds, Point, Segment, Vector};
use crate::scene::{View, check_point, check_radius};

/// Reads the `view` field of a scene file, with a warning for each part that is ignored.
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
        if let Err(why) = set_field(&mut view, &key, value) {
            view.warnings.0.push(format!("view: ignored `{}`, which {why}", key.escape_debug()));
        }
    }
    if view.held && view.p.is_none() {
        view.held = false;
        view.warnings.0.push("view: ignored `held`, which needs a `p`".to_owned());
    }
    view
}

/// Sets the field named `key`, or says what is wrong with its value.
fn set_field(view: &mut View, key: &str, value: Value) -> Result<(), &'static str> {
    const TWO_POINTS: &str = "should be two points, such as ((0, 0), (8, 6))";
    let flag = |value: Value| value.into_rust().or(Err("should be true or false"));
    match key {
        "region" => {
            view.region =
                Some(segment(value).map(|ends| Bounds::new(ends.v1, ends.v2)).ok_or(TWO_POINTS)?)
        }
        "size" => {
            view.size_px =
                Some(size(value).ok_or("should be a width and a height, from 100 to 8000")?)
        }
        "one_to_one" => view.one_to_one = flag(value)?,
        "p" => view.p = Some(point(value).ok_or("should be a point such as (1.0, 2.0)")?),
        "held" => view.held = flag(value)?,
        "radius" => {
            let radius = value.into_rust().ok().filter(|&radius| check_radius(radius).is_ok());
            view.radius = Some(radius.ok_or("should be a distance")?);
        }
        "lock" => view.lock = Some(segment(value).ok_or(TWO_POINTS)?),
        "selection" => {
            view.selection =
                Some(value.into_rust().or(Err("should be the number of a selection test"))?)
        }
        "overlays" => {
            view.overlays = Some(value.into_rust().or(Err("should be a list of names in quotes"))?);
        }
        "pitfall" => view.pitfall = Some(value.into_rust().or(Err("should be a name in quotes"))?),
        _ => return Err("this hitlab does not know"),
    }
    Ok(())
}

/// Reads a width and a height in pixels, each from 100 to 8000.
fn size(value: Value) -> Option<Vector> {
    let (width, height) = value.into_rust().ok()?;
    [width, height]
        .iter()
        .all(|side| (100.0..=8000.0).contains(side))
        .then(|| Vector::new(width, height))
}

/// Reads two points. They need only be finite, since a window can see past the largest scene.
fn segment(value: Value) -> Option<Segment> {
    let (v1, v2): ((f64, f64), (f64, f64)) = value.into_rust().ok()?;
    Some(Segment::new(v1.into(), v2.into())).filter(|segment| segment.length().is_finite())
}

/// Reads a point that is within a scene's limits.
fn point(value: Value) -> Option<Point> {
    let point = Point::from(value.into_rust::<(f64, f64)>().ok()?);
    check_point(point).is_ok().then_some(point)
}
