//! The outlines of paths and of the basic shapes, in their own coordinates.
//!
//! SVG defines each basic shape as a path, which also fixes where its dashes start. So each is
//! written as path data, and one parser reads them all.

use kurbo::{BezPath, PathEl, Point, Vec2};
use svgtypes::{PathParser, PathSegment, SimplePathSegment, SimplifyingPathParser};

use super::element::Element;
use super::length::Axis;
use super::property::Property;
use crate::format::import::builder::too_many_vertices;
use crate::scene::{MAX_COUNT, check_number};

/// The most that one radius of an arc may exceed the other by. Past it, the arc has too many pieces.
const MAX_RADIUS_RATIO: f64 = 1e9;

/// The outline of `element`, whose tag is `name`. `None` if it is no shape, and empty if it has no size.
pub(super) fn of(name: &str, element: &Element<'_>) -> Result<Option<BezPath>, String> {
    let has = |property| element.geometry(property).is_some();
    let data = match name {
        "path" => match element.style.get(Property::D) {
            // Take the data from between the quotes, since CSS writes `path("…")`, or `none`.
            Some(css) => css.split(['"', '\'']).nth(1).unwrap_or_default(),
            None => element.attribute("d").unwrap_or_default(),
        },
        "rect" => &rectangle(element, radii(element)),
        "image" if !has(Property::Width) || !has(Property::Height) => {
            element.remark("An image with no width or height is left out");
            ""
        }
        "image" | "foreignObject" => &rectangle(element, Vec2::ZERO),
        "circle" => &ellipse(element, Vec2::splat(element.length(Property::R).unwrap_or(0.0))),
        "ellipse" => &ellipse(element, radii(element)),
        "line" => {
            let [x1, y1, x2, y2] =
                [("x1", Axis::X), ("y1", Axis::Y), ("x2", Axis::X), ("y2", Axis::Y)]
                    .map(|(name, axis)| element.attribute_length(name, axis).unwrap_or(0.0));
            &format!("M {x1} {y1} L {x2} {y2}")
        }
        "polyline" | "polygon" => match element.attribute("points").map(str::trim) {
            None | Some("") => "",
            // Spoil each letter but an exponent's, since in a list of points a path's command is an error.
            Some(points) => &format!(
                "M {}",
                points.replace(|c: char| c.is_ascii_alphabetic() && !"eE".contains(c), "?")
            ),
        },
        _ => return Ok(None),
    };
    let mut path = parse_path(data, element)?;
    if name == "polygon" && !path.elements().is_empty() {
        path.close_path();
    }
    Ok(Some(path))
}

/// The path that `data` describes, as far as it is valid, which is how far a browser draws it.
fn parse_path(data: &str, element: &Element<'_>) -> Result<BezPath, String> {
    if data.contains(['A', 'a']) {
        check_arcs(data)?;
    }
    let (mut path, mut start) = (BezPath::new(), Point::ZERO);
    for segment in SimplifyingPathParser::from(data) {
        match segment {
            Ok(SimplePathSegment::MoveTo { x, y }) => {
                start = Point::new(x, y);
                path.move_to(start);
            }
            Ok(SimplePathSegment::LineTo { x, y }) => path.line_to((x, y)),
            Ok(SimplePathSegment::Quadratic { x1, y1, x, y }) => path.quad_to((x1, y1), (x, y)),
            Ok(SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y }) => {
                path.curve_to((x1, y1), (x2, y2), (x, y))
            }
            Ok(SimplePathSegment::ClosePath) => close(&mut path, start),
            Err(_) => {
                element.remark("A path or a list of points stops at an error in its data");
                break;
            }
        }
        check_last_segment(&path)?;
    }
    Ok(path)
}

/// Closes the subpath that began at `start`. A curve that ends a rounding error away would leave a sliver, and a false corner.
fn close(path: &mut BezPath, start: Point) {
    if let Some(PathEl::CurveTo(_, control, end)) = path.elements_mut().last_mut()
        && end.distance(start) < 1e-6 * end.distance(*control)
    {
        *end = start;
    }
    path.close_path();
}

/// Refuses path data with an arc so large that turning it into curves would not end.
fn check_arcs(data: &str) -> Result<(), String> {
    for segment in PathParser::from(data).map_while(Result::ok) {
        if let PathSegment::EllipticalArc { rx, ry, x, y, .. } = segment {
            for number in [rx, ry, x, y] {
                check_number(number).map_err(|fault| fault.to_string())?;
            }
            let (least, most) = (rx.abs().min(ry.abs()), rx.abs().max(ry.abs()));
            if least > 0.0 && most > least * MAX_RADIUS_RATIO {
                return Err(format!("an arc with radii of {rx:e} and {ry:e} is too thin"));
            }
        }
    }
    Ok(())
}

/// Refuses a path that has just gone further, or grown longer, than a scene allows.
fn check_last_segment(path: &BezPath) -> Result<(), String> {
    if let Some(end) = path.elements().last().and_then(|segment| segment.end_point()) {
        check_number(end.x).and(check_number(end.y)).map_err(|fault| fault.to_string())?;
    }
    // Refuse a path only at twice the limit, since a ring of three vertices can take five segments.
    if path.elements().len() > 2 * MAX_COUNT {
        return Err(too_many_vertices());
    }
    Ok(())
}

/// The `rx` and `ry` of an element. If it has only one, that stands for both.
fn radii(element: &Element<'_>) -> Vec2 {
    let [x, y] = [Property::Rx, Property::Ry]
        .map(|property| element.length(property).filter(|&radius| radius >= 0.0));
    Vec2::new(x.or(y).unwrap_or(0.0), y.or(x).unwrap_or(0.0))
}

/// The path data of a `rect`, from its top left, with its corners rounded by `radii`.
fn rectangle(element: &Element<'_>, radii: Vec2) -> String {
    let Point { x: left, y: top } = element.point(Property::X, Property::Y);
    let Point { x: width, y: height } = element.point(Property::Width, Property::Height);
    let (right, bottom) = (left + width, top + height);
    let (rx, ry) = (radii.x.min(width / 2.0), radii.y.min(height / 2.0));
    if width <= 0.0 || height <= 0.0 {
        return String::new();
    } else if rx == 0.0 || ry == 0.0 {
        return format!("M {left} {top} H {right} V {bottom} H {left} Z");
    }
    // Each side is straight between these, and an arc leads on to the next.
    let (x0, x1, y0, y1) = (left + rx, right - rx, top + ry, bottom - ry);
    let arc = format!("A {rx} {ry} 0 0 1");
    format!(
        "M {x0} {top} H {x1} {arc} {right} {y0} V {y1} {arc} {x1} {bottom} \
         H {x0} {arc} {left} {y1} V {y0} {arc} {x0} {top} Z"
    )
}

/// The path data of a `circle` or an `ellipse`, from its rightmost point.
fn ellipse(element: &Element<'_>, Vec2 { x: rx, y: ry }: Vec2) -> String {
    if rx <= 0.0 || ry <= 0.0 {
        return String::new();
    }
    let Point { x, y } = element.point(Property::Cx, Property::Cy);
    let (arc, left, right, top, bottom) =
        (format!("A {rx} {ry} 0 0 1"), x - rx, x + rx, y - ry, y + ry);
    format!("M {right} {y} {arc} {x} {bottom} {arc} {left} {y} {arc} {x} {top} {arc} {right} {y} Z")
}

/// Whether some subpath has points that are not all in line, so that filling it paints something.
pub(super) fn encloses_something(outline: &BezPath) -> bool {
    outline.subpaths().any(|subpath| {
        let start = subpath[0].end_point().unwrap_or_default();
        let curves = kurbo::segments(subpath.iter().copied()).map(|segment| segment.to_cubic());
        let mut offsets =
            curves.flat_map(|curve| [curve.p1, curve.p2, curve.p3]).map(|p| p - start);
        let direction = offsets.find(|&offset| offset != Vec2::ZERO).unwrap_or_default();
        // Allow for rounding, since the controls of a straight segment are worked out.
        offsets.any(|offset| {
            direction.cross(offset).abs() > 1e-12 * direction.hypot() * offset.hypot()
        })
    })
}
