//! Where P is: under the pointer, or held still where a mouse could never put it.

use super::snap::{is_on, point_on};
use super::{Editor, Notice, Pointer};
use crate::geometry::{Point, Segment};
use crate::scene::{Probe, Scene, View, check_point};
use crate::text::format_short;

/// P, the point that both hit tests are asked about. It follows the pointer unless it is held.
pub(crate) struct QueryPoint {
    held: Option<Point>,
    /// Where P is while it is not held and the pointer is off the plot.
    resting: Option<Point>,
    /// The radius that P keeps for as long as it is held, such as that of the probe that it is on.
    held_radius: Option<f64>,
    /// What the tolerance came to in scene units, where a change of size must not change it.
    fixed_tolerance: Option<f64>,
    /// The radius that the scene's view gives, which stays when P is let go.
    view_radius: Option<f64>,
    drag: Option<PointDrag>,
}

/// A press on a held P, which may turn out to be a drag or a click.
struct PointDrag {
    /// Where P was when the button went down.
    from: Point,
    press: Pointer,
    has_moved: bool,
}

impl QueryPoint {
    /// P as a scene's view remembers it.
    pub(super) fn from_view(view: &View) -> Self {
        let held = if view.held { view.p } else { None };
        Self {
            held,
            resting: view.p,
            held_radius: None,
            fixed_tolerance: None,
            view_radius: view.radius,
            drag: None,
        }
    }

    /// Where P is: where it is held, or else under `pointer`, or else where it last rested.
    pub fn position(&self, pointer: Option<Pointer>) -> Option<Point> {
        self.held.or(pointer.map(|pointer| pointer.at)).or(self.resting)
    }

    /// Where P is held, if it is.
    pub fn held(&self) -> Option<Point> {
        self.held
    }

    /// A radius in scene units that stands in for the tolerance: the held P's own, or else the view's.
    pub fn radius_override(&self) -> Option<f64> {
        self.held_radius.or(self.view_radius).or(self.fixed_tolerance)
    }

    /// The radius round P, in scene units.
    pub fn radius(&self, scene: &Scene, units_per_px: f64) -> f64 {
        self.radius_override().unwrap_or(scene.tolerance_px() * units_per_px)
    }

    /// Holds P still at `at`, unless that is beyond a scene's limits.
    pub(super) fn hold(&mut self, at: Point) {
        if check_point(at).is_ok() {
            self.held = Some(at);
        }
    }

    /// Holds P on `probe`, with its radius.
    pub(super) fn hold_on_probe(&mut self, probe: &Probe) {
        self.held = Some(probe.at);
        self.held_radius = Some(probe.radius);
    }

    /// Whether P is held, and a press at `pointer` would grab it.
    pub fn would_be_grabbed_by(&self, pointer: Pointer) -> bool {
        let is_near = |p: Point| p.distance_to(pointer.at) <= pointer.grab_radius();
        !pointer.command && self.held.is_some_and(is_near)
    }

    /// Whether the button went down on P, and is still down.
    pub fn is_dragged(&self) -> bool {
        self.drag.is_some()
    }

    /// Starts to drag P, if it is held.
    pub(super) fn start_drag(&mut self, press: Pointer) {
        self.drag = self.held.map(|from| PointDrag { from, press, has_moved: false });
    }

    /// Moves P to `to`, once `pointer` has left the place of the press.
    ///
    /// A mere click leaves P alone, since its last digits may have taken some trouble to set.
    pub(super) fn drag_to(&mut self, pointer: Pointer, to: Point) {
        if let Some(drag) = &mut self.drag
            && (drag.has_moved || pointer.has_left(drag.press.at))
        {
            drag.has_moved = true;
            self.hold(to);
        }
    }

    /// Ends any drag. If it was a mere click on P, returns that click, moved exactly onto P.
    pub(super) fn end_drag(&mut self) -> Option<Pointer> {
        let drag = self.drag.take()?;
        if drag.has_moved { None } else { Some(Pointer { at: drag.from, ..drag.press }) }
    }

    /// Ends any drag, and puts P back where it was.
    pub(super) fn cancel_drag(&mut self) {
        if let Some(drag) = self.drag.take() {
            self.hold(drag.from);
        }
    }
}

/// The ways to place P, and to set its radius.
impl Editor {
    /// Holds P still at `at`, unless that is beyond a scene's limits.
    pub fn hold_p(&mut self, at: Point) {
        self.workspace.query.hold(at);
    }

    /// Holds P in line with the vertex whose x is nearest to `p`, so that the scanline meets it.
    pub fn hold_p_at_vertex_x(&mut self, p: Point) -> Option<Notice> {
        let xs = self.scene().all_vertices().map(|vertex| vertex.x);
        let Some(x) = xs.min_by(|a, b| (a - p.x).abs().total_cmp(&(b - p.x).abs())) else {
            return Some("There is no vertex to line P up with".to_owned());
        };
        self.hold_p(Point::new(x, p.y));
        None
    }

    /// Holds P on `edge` near `p`, exactly if floats allow. The notice says so if they do not.
    pub fn hold_p_on(&mut self, edge: Segment, p: Point, units_per_px: f64) -> Option<Notice> {
        let at = point_on(edge, p, units_per_px);
        self.hold_p(at);
        if is_on(edge, at) {
            return None;
        }
        let gap = format_short(edge.project(at).distance());
        Some(format!("Rounding to floats leaves P {gap} off this edge"))
    }

    /// Lets P follow the pointer again, without any radius that it was held with.
    pub fn let_go_of_p(&mut self) {
        let query = &mut self.workspace.query;
        query.held_radius = None;
        query.fixed_tolerance = None;
        query.resting = query.held.take().or(query.resting);
    }

    /// Sets where P will be when the pointer leaves the plot.
    pub fn rest_p_at(&mut self, at: Point) {
        self.workspace.query.resting = Some(at);
    }

    /// Gives a held P this `radius` in scene units, until it is let go.
    pub fn fix_radius(&mut self, radius: f64) {
        self.workspace.query.held_radius = Some(radius);
    }

    /// Makes the tolerance come to `radius` at any zoom until P is let go. With `None` it follows the zoom.
    pub fn fix_tolerance(&mut self, radius: Option<f64>) {
        self.workspace.query.fixed_tolerance = radius;
    }

    /// Goes back to the scene's tolerance for the radius.
    pub fn use_tolerance(&mut self) {
        let query = &mut self.workspace.query;
        query.held_radius = None;
        query.view_radius = None;
        query.fixed_tolerance = None;
    }
}
