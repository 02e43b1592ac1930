//! An element's stroke, as a centre line with a width or else as the outline of what it paints.
//!
//! A shape's ink is exactly a solid stroke with round ends and corners. That form shows the
//! projection, so it is kept wherever it is within a pixel of the stroke.

use i_overlay::core::overlay_rule::OverlayRule;
use kurbo::{Affine, BezPath, Cap, Join, PathEl, PathSeg, Shape as _, Stroke, StrokeOpts, Vec2};

use super::Result;
use super::element::Element;
use super::geometry::{FlatShape, Geometry, Polyline, is_dot};
use super::length::Axis;
use super::property::Property;
use crate::graph::Fill;
use crate::scene::check_radius;

/// What a dash or a gap costs of the budget.
const DASH_STEPS: f64 = 5.0;
/// The most lengths in a pattern of dashes.
const MAX_PATTERN: usize = 1000;

/// A path and the pen that strokes it, in the coordinates in which the pen is round.
pub(super) struct StrokedPath {
    path: BezPath,
    pen: Stroke,
    /// The transform from those coordinates to the picture's.
    transform: Affine,
}

impl StrokedPath {
    /// The stroke of `element` along its `outline`.
    pub fn of(element: &Element<'_>, outline: &BezPath) -> Self {
        let (style, transform) = (&element.style, element.transform);
        let length = |text: &str| element.units.length(text, Axis::Diagonal);
        let keyword = |property| style.get(property).map(str::to_ascii_lowercase);
        let cap = match keyword(Property::StrokeLinecap).as_deref() {
            Some("round") => Cap::Round,
            Some("square") => Cap::Square,
            _ => Cap::Butt,
        };
        let join = match keyword(Property::StrokeLinejoin).as_deref() {
            Some("round") => Join::Round,
            Some("bevel") => Join::Bevel,
            _ => Join::Miter,
        };
        let [width, limit, offset] =
            [Property::StrokeWidth, Property::StrokeMiterlimit, Property::StrokeDashoffset]
                .map(|property| style.get(property).and_then(length));
        let mut pen = Stroke::new(width.unwrap_or(1.0)).with_caps(cap).with_join(join);
        pen.miter_limit = limit.unwrap_or(4.0);
        if let Some(pattern) = dash_pattern(element) {
            let declared = element.attribute_length("pathLength", Axis::X).unwrap_or(0.0);
            let unit = if declared > 0.0 { length_of(outline) / declared } else { 1.0 };
            pen.dash_offset = offset.unwrap_or(0.0) * unit;
            pen.dash_pattern = pattern.iter().map(|dash| dash * unit).collect();
        }
        if style.is(Property::VectorEffect, "non-scaling-stroke") {
            return Self { path: transform * outline, pen, transform: Affine::IDENTITY };
        }
        Self { path: outline.clone(), pen, transform }
    }

    /// The shape that a click hits: the stroke, and the inside if there is a `fill`.
    pub fn into_shape(mut self, fill: Fill, geometry: &Geometry) -> Result<FlatShape> {
        let mut lines = geometry.lines(&(self.transform * &self.path))?;
        let most_scale = self.transform.spectral_norm();
        let mean_scale = self.transform.determinant().abs().sqrt();
        let width = self.pen.width * mean_scale;
        check_radius(width).map_err(|fault| format!("the width of its stroke: {fault}"))?;
        self.settle_dashes(geometry.pixel / most_scale, geometry)?;
        if self.pen.width == 0.0 {
            let lines = if fill == Fill::Hollow { Vec::new() } else { lines };
            return Ok(FlatShape::new(lines, fill, 0.0));
        }

        let stray =
            self.pen.width / 2.0 * (self.stray(fill) * most_scale + most_scale - mean_scale);
        if stray > geometry.pixel + geometry.noise() {
            let area = self.painted_area(&lines, fill, geometry)?;
            return Ok(FlatShape::new(area, Fill::NonZero, 0.0));
        }
        if !self.pen.dash_pattern.is_empty() && fill == Fill::Hollow {
            let dashes =
                kurbo::dash(self.path.iter(), self.pen.dash_offset, &self.pen.dash_pattern);
            lines = geometry.lines(&(self.transform * BezPath::from_iter(dashes)))?;
        }
        // Leave out what has no length, since a flat end paints nothing there.
        lines.retain(|line| self.pen.end_cap != Cap::Butt || !is_dot(line));
        Ok(FlatShape::new(lines, fill, width))
    }

    /// Makes the pen solid if every point of its gaps is within `pixel` of a dash, and otherwise pays for the dashes.
    ///
    /// A pen whose dashes paint nothing is left with no width.
    fn settle_dashes(&mut self, pixel: f64, geometry: &Geometry) -> Result<()> {
        let pattern = &self.pen.dash_pattern;
        // Go through the pattern twice, since each length of an odd list is a gap the second time.
        let alternate = |skip| pattern.iter().chain(pattern).skip(skip).step_by(2);
        let period: f64 = pattern.iter().sum();
        if period > 0.0 && self.pen.end_cap == Cap::Butt && alternate(0).all(|&dash| dash == 0.0) {
            self.pen.width = 0.0;
        }
        if self.pen.width == 0.0 || alternate(1).all(|gap| gap / 2.0 <= pixel) {
            self.pen.dash_pattern.clear();
            return Ok(());
        }
        let repeats = length_of(&self.path) / period + self.path.subpaths().count() as f64;
        let is_paid =
            geometry.steps.try_to_spend((DASH_STEPS * repeats * pattern.len() as f64) as usize);
        if is_paid && pattern.len() <= MAX_PATTERN {
            Ok(())
        } else {
            Err("it has too many dashes".to_owned())
        }
    }

    /// The farthest that round ink along the path is from the stroke, as a share of half its width.
    fn stray(&self, fill: Fill) -> f64 {
        let at_an_end = match self.pen.end_cap {
            Cap::Round => 0.0,
            Cap::Square => 2_f64.sqrt() - 1.0,
            Cap::Butt => 1.0,
        };
        // A filled shape's ink goes all the way round it, across gaps and between the ends of an open path.
        let at_a_gap = if fill == Fill::Hollow { at_an_end } else { 1.0 };
        let mut stray: f64 = if self.pen.dash_pattern.is_empty() { 0.0 } else { at_a_gap };
        for subpath in self.path.subpaths().filter(|subpath| subpath.len() > 1) {
            let mut directions: Vec<_> =
                kurbo::segments(subpath.iter().copied()).filter_map(end_directions).collect();
            if subpath.last() == Some(&PathEl::ClosePath) && !directions.is_empty() {
                directions.push(directions[0]);
            } else if matches!(subpath, [_, PathEl::LineTo(_)])
                || subpath[0].end_point() == subpath[subpath.len() - 1].end_point()
            {
                stray = stray.max(at_an_end);
            } else {
                stray = stray.max(at_a_gap);
            }
            for pair in directions.windows(2) {
                stray = stray.max(self.stray_at_corner(pair[0][1], pair[1][0]));
            }
        }
        stray
    }

    /// As [`Self::stray`], for a turn from the direction `before` to `after`.
    fn stray_at_corner(&self, before: Vec2, after: Vec2) -> f64 {
        let cosine = (before.cross(after).atan2(before.dot(after)) / 2.0).cos();
        match self.pen.join {
            Join::Round => 0.0,
            Join::Miter if cosine * self.pen.miter_limit >= 1.0 => 1.0 / cosine - 1.0,
            Join::Miter | Join::Bevel => 1.0 - cosine,
        }
    }

    /// The rings round the stroke, together with what `lines` enclose if there is a `fill`.
    fn painted_area(
        &self,
        lines: &[Polyline],
        fill: Fill,
        geometry: &Geometry,
    ) -> Result<Vec<Polyline>> {
        let reach = self.path.control_box().inflate(self.pen.width / 2.0, self.pen.width / 2.0);
        let tolerance = geometry.tolerance(self.transform.transform_rect_bbox(reach))?
            / self.transform.spectral_norm();
        let outline = kurbo::stroke(&self.path, &self.pen, &StrokeOpts::default(), tolerance);
        let mut rings = geometry.lines(&(self.transform * outline))?;
        // Stroke each edge by itself too if the pen is wider than the path, whose inner outline then turns inside out.
        if self.pen.dash_pattern.is_empty()
            && self.path.control_box().size().min_side() < self.pen.width
            && self.path.elements().contains(&PathEl::ClosePath)
        {
            let (inverse, pen) =
                (self.transform.inverse(), Stroke::new(self.pen.width).with_caps(Cap::Butt));
            let edges = lines
                .iter()
                .flat_map(|line| line.windows(2))
                .flat_map(path_through)
                .map(|step| inverse * step);
            let bars = geometry.lines(
                &(self.transform * kurbo::stroke(edges, &pen, &StrokeOpts::default(), tolerance)),
            )?;
            rings = geometry.combine(&rings, OverlayRule::Union, &bars)?;
        }
        if fill == Fill::Hollow {
            // Keep the rings of a scribble as they are, since they pick the same and only look less tidy.
            return Ok(geometry.area(&rings, Fill::NonZero).unwrap_or(rings));
        }
        geometry.combine(&geometry.area(lines, fill)?, OverlayRule::Union, &rings)
    }
}

/// The area that `shape` covers, ink and all.
pub(super) fn area_of(shape: &FlatShape, geometry: &Geometry) -> Result<Vec<Polyline>> {
    if shape.style.width == 0.0 {
        return geometry.area(&shape.lines, shape.style.fill);
    }
    let path = shape.lines.iter().flat_map(|line| path_through(line)).collect();
    let ink =
        StrokedPath { path, pen: Stroke::new(shape.style.width), transform: Affine::IDENTITY };
    ink.painted_area(&shape.lines, shape.style.fill, geometry)
}

/// The steps of an open path through `points`.
fn path_through(points: &[[f64; 2]]) -> impl Iterator<Item = PathEl> {
    let lines = points[1..].iter().map(|&[x, y]| PathEl::LineTo((x, y).into()));
    [PathEl::MoveTo((points[0][0], points[0][1]).into())].into_iter().chain(lines)
}

/// The lengths of the dashes and gaps of `element`, unless it has none or one of them is not valid.
fn dash_pattern(element: &Element<'_>) -> Option<Vec<f64>> {
    let text = element.style.get(Property::StrokeDasharray).filter(|&text| text != "none")?;
    let words = text.split([' ', ',', '\t', '\n']).filter(|word| !word.is_empty());
    let length = |word| element.units.length(word, Axis::Diagonal).filter(|&dash| dash >= 0.0);
    words.take(MAX_PATTERN + 1).map(length).collect()
}

/// The length of `path`, to a millionth of its size.
fn length_of(path: &BezPath) -> f64 {
    path.perimeter(1e-6 * path.control_box().size().max_side())
}

/// The directions in which `segment` starts and ends. One that stays at a point has none.
fn end_directions(segment: PathSeg) -> Option<[Vec2; 2]> {
    let curve = segment.to_cubic();
    let controls = [curve.p0, curve.p1, curve.p2, curve.p3];
    let second = controls.into_iter().find(|&control| control != curve.p0)?;
    let last_but_one = controls.into_iter().rfind(|&control| control != curve.p3)?;
    Some([second - curve.p0, curve.p3 - last_but_one])
}
