//! An element's transform, from its attribute or from CSS.

use cssparser::{ParseError, Parser};
use kurbo::{Affine, Point, Rect};

use super::element::Element;
use super::length::{Axis, Units, split_unit};
use super::property::Property;
use super::tokens::{rest_of, tokenizer};

/// The transform from the coordinates of `element` to its parent's.
///
/// `outline_box` is the box round its own outline, if it has one, for `transform-box: fill-box`.
pub(super) fn of(element: &Element<'_>, outline_box: impl FnOnce() -> Option<Rect>) -> Affine {
    let (style, mut units) = (&element.style, element.units);
    for property in [Property::Translate, Property::Rotate, Property::Scale, Property::OffsetPath] {
        if style.has(property) {
            element.remark("The translate, rotate, scale or offset-path property is not applied");
        }
    }
    let (css, attribute) = (style.get(Property::Transform), element.attribute("transform"));
    // Apply no transform under `display: contents`, which leaves the element no box of its own.
    if css.is_none() && attribute.is_none() || style.is(Property::Display, "contents") {
        return Affine::IDENTITY;
    }

    // Measure percentages and the origin from the viewport, unless `transform-box` names another box.
    let mut corner = Point::ZERO;
    if style.has(Property::TransformBox) && !style.is(Property::TransformBox, "view-box") {
        let is_fill_box = style.is(Property::TransformBox, "fill-box content-box");
        match outline_box() {
            Some(bounds) if is_fill_box => {
                (corner, units.viewport) = (bounds.origin(), Some(bounds.size()))
            }
            _ => element.remark("The transform-box of a group or of a stroke is not applied"),
        }
    }

    let of_css = css.map(|text| parse_css(text, &units));
    let of_attribute = attribute.map(|text| {
        let svgtypes::Transform { a, b, c, d, e, f } = text.parse().ok()?;
        Some(Affine::new([a, b, c, d, e, f]))
    });
    if of_css.or(of_attribute) == Some(None) {
        element.remark("A transform that is not understood is left out");
    }
    let Some(transform) = of_css.flatten().or(of_attribute.flatten()) else {
        return Affine::IDENTITY;
    };

    // Turn the whole picture about its middle by default, as a box on a web page is turned.
    let usual_origin = if element.is_root() { "center" } else { "0 0" };
    let origin = parse_origin(style.get(Property::TransformOrigin).unwrap_or(usual_origin), &units);
    let origin = corner.to_vec2() + origin.to_vec2();
    Affine::translate(origin) * transform * Affine::translate(-origin)
}

/// Parses a `transform` in CSS. `None` if it is not valid, or works in three dimensions.
fn parse_css(text: &str, units: &Units<'_>) -> Option<Affine> {
    let mut transform = Affine::IDENTITY;
    if text.eq_ignore_ascii_case("none") {
        return Some(transform);
    }
    let mut input = tokenizer(text);
    while !input.is_exhausted() {
        let name = input.expect_function().ok()?.to_ascii_lowercase();
        let arguments = input.parse_nested_block(arguments).ok()?;
        transform *= css_function(&name, &arguments, units)?;
    }
    Some(transform)
}

/// Reads the arguments of a function, as text.
fn arguments<'i>(input: &mut Parser<'i>) -> Result<Vec<&'i str>, ParseError<()>> {
    input.parse_comma_separated(|argument| Ok(rest_of(argument)))
}

/// The transform that one CSS function makes.
fn css_function(name: &str, arguments: &[&str], units: &Units<'_>) -> Option<Affine> {
    let length = |text: &str, axis| {
        // Reject a bare number other than 0, since CSS, unlike an attribute, needs a unit.
        let (number, unit) = split_unit(text)?;
        if unit.is_empty() && number != 0.0 { None } else { units.length(text, axis) }
    };
    Some(match (name, arguments) {
        ("translate" | "translatex", &[x]) => Affine::translate((length(x, Axis::X)?, 0.0)),
        ("translatey", &[y]) => Affine::translate((0.0, length(y, Axis::Y)?)),
        ("translate", &[x, y]) | ("translate3d", &[x, y, _]) => {
            Affine::translate((length(x, Axis::X)?, length(y, Axis::Y)?))
        }
        ("translatez", [_]) => Affine::IDENTITY,
        ("scale", &[both]) => Affine::scale(factor(both)?),
        ("scale", &[x, y]) | ("scale3d", &[x, y, _]) => {
            Affine::scale_non_uniform(factor(x)?, factor(y)?)
        }
        ("scalex", &[x]) => Affine::scale_non_uniform(factor(x)?, 1.0),
        ("scaley", &[y]) => Affine::scale_non_uniform(1.0, factor(y)?),
        ("rotate" | "rotatez", &[angle]) => Affine::rotate(radians(angle)?),
        ("skew" | "skewx", &[x]) => Affine::skew(radians(x)?.tan(), 0.0),
        ("skewy", &[y]) => Affine::skew(0.0, radians(y)?.tan()),
        ("skew", &[x, y]) => Affine::skew(radians(x)?.tan(), radians(y)?.tan()),
        ("matrix", _) => {
            let numbers: Option<Vec<f64>> = arguments.iter().map(|text| factor(text)).collect();
            Affine::new(numbers?.try_into().ok()?)
        }
        _ => return None,
    })
}

/// Parses a bare number, or a percentage.
fn factor(text: &str) -> Option<f64> {
    let (number, unit) = split_unit(text)?;
    match unit.as_str() {
        "" => Some(number),
        "%" => Some(number / 100.0),
        _ => None,
    }
}

/// Parses an angle.
fn radians(text: &str) -> Option<f64> {
    let (number, unit) = split_unit(text)?;
    match unit.as_str() {
        "" if number == 0.0 => Some(0.0),
        "rad" => Some(number),
        "deg" => Some(number.to_radians()),
        "grad" => Some((number * 0.9).to_radians()),
        "turn" => Some((number * 360.0).to_radians()),
        _ => None,
    }
}

/// Parses a `transform-origin`, as an offset from the corner of its box.
fn parse_origin(text: &str, units: &Units<'_>) -> Point {
    let text = text.to_ascii_lowercase();
    let mut words = text.split_whitespace();
    let [mut x, mut y] = [(); 2].map(|()| words.next().unwrap_or("center"));
    if ["top", "bottom"].contains(&x) || ["left", "right"].contains(&y) {
        (x, y) = (y, x);
    }
    let offset = |word, axis| match word {
        "left" | "top" => 0.0,
        "center" => units.length("50%", axis).unwrap_or(0.0),
        "right" | "bottom" => units.length("100%", axis).unwrap_or(0.0),
        length => units.length(length, axis).unwrap_or(0.0),
    };
    Point::new(offset(x, Axis::X), offset(y, Axis::Y))
}
