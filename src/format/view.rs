//! Reading a scene's `view`, where nothing is an error: what cannot be used becomes a warning.

use ron::Value;

use crate::geometry::Point;
use crate::scene::{View, check_point};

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
        "held" => view.held = value.into_rust().or(Err("should be true or false"))?,
        "overlays" => {
            view.overlays = Some(value.into_rust().or(Err("should be a list of names in quotes"))?);
        }
        "pitfall" => view.pitfall = Some(value.into_rust().or(Err("should be a name in quotes"))?),
        _ => return Err("this hitlab does not know"),
    }
    Ok(())
}

fn point(value: Value) -> Option<Point> {
    let point = Point::from(value.into_rust::<(f64, f64)>().ok()?);
    check_point(point).is_ok().then_some(point)
}
