//! The outlines of paths and of the basic shapes, in their own coordinates.

use kurbo::{BezPath, PathEl, Point, Rect, Vec2};
use svgtypes::{
    NumberListParser, PathParser, PathSegment, SimplePathSegment, SimplifyingPathParser,
};

use super::element::Element;
use super::length::Axis;
use super::property::Property;
use crate::format::import::remarks::Remarks;
use crate::scene::{MAX_COUNT, check_number};

/// How far along its tangents the controls of a quarter circle lie, as a share of the radius.
const QUARTER_CIRCLE_CONTROL: f64 = 0.552_284_749_830_793_4;
/// The most that one radius of an arc may exceed the other by. Past it, the arc has too many pieces.
const MAX_RADIUS_RATIO: f64 = 1e9;
const CUT_SHORT: &str = "cut short, paths and lists of points with an error in their data";

/// The outline of `element`, whose tag is `name`. `None` if it is no shape, and empty if it has no size.
pub(super) fn of(
    name: &str,
    element: &Element<'_>,
    remarks: &mut Remarks,
) -> Result<Option<BezPath>, String> {
    Ok(Some(match name {
        "path" => path(element, remarks)?,
        "rect" => rectangle(element, remarks),
        "circle" => {
            let radius = element.length(Property::R, remarks).unwrap_or(0.0);
            ellipse(element.point(Property::Cx, Property::Cy, remarks), Vec2::new(radius, radius))
        }
        "ellipse" => {
            ellipse(element.point(Property::Cx, Property::Cy, remarks), radii(element, remarks))
        }
        "line" => line(element, remarks),
        "polyline" => polyline(element, false, remarks)?,
        "polygon" => polyline(element, true, remarks)?,
        _ => return Ok(None),
    }))
}

/// The outline of a `path`, as far as its data is valid, which is how far a browser draws it.
fn path(element: &Element<'_>, remarks: &mut Remarks) -> Result<BezPath, String> {
    let data = match element.style.get(Property::D) {
        // Take the data from between the quotes, since CSS writes `path("…")`, or `none`.
        Some(css) => css.split(['"', '\'']).nth(1).unwrap_or_default(),
        None => element.attribute("d").unwrap_or_default(),
    };
    if data.contains(['A', 'a']) {
        check_arcs(data)?;
    }
    let mut path = BezPath::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment {
            Ok(SimplePathSegment::MoveTo { x, y }) => path.move_to((x, y)),
            Ok(SimplePathSegment::LineTo { x, y }) => path.line_to((x, y)),
            Ok(SimplePathSegment::Quadratic { x1, y1, x, y }) => path.quad_to((x1, y1), (x, y)),
            Ok(SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y }) => {
                path.curve_to((x1, y1), (x2, y2), (x, y))
            }
            Ok(SimplePathSegment::ClosePath) => path.close_path(),
            Err(_) => {
                remarks.add(CUT_SHORT);
                break;
            }
        }
        check_last_segment(&path)?;
    }
    Ok(path)
}

/// Refuses path data with an arc so large that turning it into curves would not end.
fn check_arcs(data: &str) -> Result<(), String> {
    for segment in PathParser::from(data).map_while(Result::ok) {
        if let PathSegment::EllipticalArc { rx, ry, x, y, .. } = segment {
            [rx, ry, x, y]
                .into_iter()
                .try_for_each(check_number)
                .map_err(|fault| fault.to_string())?;
            let (least, most) = (rx.abs().min(ry.abs()), rx.abs().max(ry.abs()));
            if least > 0.0 && most > least * MAX_RADIUS_RATIO {
                return Err(format!(
                    "an arc with radii of {rx:e} and {ry:e} is too thin to follow"
                ));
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
        return Err(format!("it comes to more than {MAX_COUNT} vertices, which is the limit"));
    }
    Ok(())
}

/// The outline of a `line`.
fn line(element: &Element<'_>, remarks: &mut Remarks) -> BezPath {
    let mut coordinate = |name, axis| {
        element
            .attribute(name)
            .and_then(|text| element.units.length(text, axis, remarks))
            .unwrap_or(0.0)
    };
    let mut path = BezPath::new();
    path.move_to((coordinate("x1", Axis::X), coordinate("y1", Axis::Y)));
    path.line_to((coordinate("x2", Axis::X), coordinate("y2", Axis::Y)));
    path
}

/// The outline of a `polyline`, or of a `polygon` if it `is_closed`.
fn polyline(
    element: &Element<'_>,
    is_closed: bool,
    remarks: &mut Remarks,
) -> Result<BezPath, String> {
    let mut numbers =
        NumberListParser::from(element.attribute("points").unwrap_or_default().trim());
    let mut path = BezPath::new();
    while let Some(x) = numbers.next() {
        let (Ok(x), Some(Ok(y))) = (x, numbers.next()) else {
            remarks.add(CUT_SHORT);
            break;
        };
        if path.elements().is_empty() {
            path.move_to((x, y))
        } else {
            path.line_to((x, y))
        }
        check_last_segment(&path)?;
    }
    if is_closed && path.elements().len() > 1 {
        path.close_path();
    }
    Ok(path)
}

/// The `rx` and `ry` of an element. If it has only one, that stands for both.
fn radii(element: &Element<'_>, remarks: &mut Remarks) -> Vec2 {
    let [x, y] = [Property::Rx, Property::Ry]
        .map(|property| element.length(property, remarks).filter(|&radius| radius >= 0.0));
    Vec2::new(x.or(y).unwrap_or(0.0), y.or(x).unwrap_or(0.0))
}

/// The outline of a `rect`, from its top left, with any rounding of its corners.
fn rectangle(element: &Element<'_>, remarks: &mut Remarks) -> BezPath {
    let origin = element.point(Property::X, Property::Y, remarks);
    let size = element.point(Property::Width, Property::Height, remarks).to_vec2();
    let mut path = BezPath::new();
    if size.x <= 0.0 || size.y <= 0.0 {
        return path;
    }
    let Rect { x0, y0, x1, y1 } = Rect::from_points(origin, origin + size);
    let radii = radii(element, remarks);
    let (rx, ry) = (radii.x.min(size.x / 2.0), radii.y.min(size.y / 2.0));
    if rx == 0.0 || ry == 0.0 {
        path.move_to((x0, y0));
        for corner in [(x1, y0), (x1, y1), (x0, y1)] {
            path.line_to(corner);
        }
    } else {
        path.move_to((x0 + rx, y0));
        for [from, corner, to] in [
            [(x1 - rx, y0), (x1, y0), (x1, y0 + ry)],
            [(x1, y1 - ry), (x1, y1), (x1 - rx, y1)],
            [(x0 + rx, y1), (x0, y1), (x0, y1 - ry)],
            [(x0, y0 + ry), (x0, y0), (x0 + rx, y0)],
        ] {
            path.line_to(from);
            add_quarter_ellipse(&mut path, [from, corner, to].map(Point::from));
        }
    }
    path.close_path();
    path
}

/// The outline of a `circle` or an `ellipse`, from its rightmost point.
fn ellipse(centre: Point, radii: Vec2) -> BezPath {
    let mut path = BezPath::new();
    if radii.x <= 0.0 || radii.y <= 0.0 {
        return path;
    }
    let at = |(x, y): (f64, f64)| centre + Vec2::new(x * radii.x, y * radii.y);
    path.move_to(at((1.0, 0.0)));
    for (x, y) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
        add_quarter_ellipse(&mut path, [(x, y), (x - y, y + x), (-y, x)].map(at));
    }
    path.close_path();
    path
}

/// Adds the curve that rounds off `corner`, between the points `from` and `to` on its two sides.
fn add_quarter_ellipse(path: &mut BezPath, [from, corner, to]: [Point; 3]) {
    let control = |end: Point| end.lerp(corner, QUARTER_CIRCLE_CONTROL);
    path.curve_to(control(from), control(to), to);
}

/// Whether some subpath has points that are not all in line, so that filling it paints something.
pub(super) fn encloses_something(outline: &BezPath) -> bool {
    let (mut start, mut direction) = (Point::ZERO, Vec2::ZERO);
    for &segment in outline.elements() {
        let points: &[Point] = match segment {
            PathEl::MoveTo(to) => {
                start = to;
                direction = Vec2::ZERO;
                continue;
            }
            PathEl::LineTo(to) => &[to],
            PathEl::QuadTo(a, to) => &[a, to],
            PathEl::CurveTo(a, b, to) => &[a, b, to],
            PathEl::ClosePath => continue,
        };
        for &point in points {
            if direction == Vec2::ZERO {
                direction = point - start;
            } else if direction.cross(point - start) != 0.0 {
                return true;
            }
        }
    }
    false
}
