//! The axes, their numbers and the spacing of the grid, for the window and for figures alike.

use super::{Canvas, Ink, LineStyle, Prose, Viewport};
use crate::geometry::{Bounds, Point, TickStep, Vector};
use crate::text::format_at_scale;

/// The spacing of a view's grid lines, and how they are numbered.
#[derive(Clone, Copy)]
pub(crate) struct Axes {
    /// The spacing of all the lines.
    pub lines: TickStep,
    /// The spacing of the lines that get a number. Each of those is one of the `lines` too.
    pub numbered: TickStep,
}

impl Axes {
    /// The font size of the numbers.
    const NUMBER_SIZE: f64 = 12.5;
    /// How far the numbers are from their axis, or from the rim if it is out of view.
    const NUMBER_GAP: f64 = 5.0;

    /// The axes for `viewport`. Longer numbers get more room between them.
    pub fn of(viewport: &Viewport) -> Self {
        let units_per_px = viewport.units_per_px();
        let farthest = viewport.centre().x.abs().max(units_per_px);
        let digits = (farthest / units_per_px).log10().max(farthest.log10().abs().min(6.0));
        let room_px = (20.0 + 8.0 * digits).max(44.0);
        Self {
            lines: TickStep::visible(units_per_px),
            numbered: TickStep::numbered(units_per_px * room_px),
        }
    }

    /// For x and then y, each multiple of `step` that is in view, and its place on the screen.
    pub fn lines_in_view(viewport: &Viewport, step: TickStep) -> [Vec<(f64, f64)>; 2] {
        let Bounds { min, max } = viewport.world();
        let screen = |x, y| viewport.screen_from_world(Point::new(x, y));
        [
            step.lines_between(min.x, max.x).map(|x| (x, screen(x, min.y).x)).collect(),
            step.lines_between(min.y, max.y).map(|y| (y, screen(min.x, y).y)).collect(),
        ]
    }

    /// Draws the axes through the origin. Their numbers keep to the rim while they are out of view.
    pub fn draw(self, canvas: &mut Canvas) {
        let screen = canvas.viewport.screen();
        let origin = screen.grown(50.0).clamp(canvas.viewport.screen_from_world(Point::default()));
        for way in [Vector::new(1.0, 0.0), Vector::new(0.0, 1.0)] {
            canvas.endless_line(origin, way, LineStyle::solid(Ink::Faint.faded(0.45), 1.2));
        }

        let [xs, ys] = Self::lines_in_view(&canvas.viewport, self.numbered);
        let numbers = xs.into_iter().map(|x| (x, true)).chain(ys.into_iter().map(|y| (y, false)));
        for ((value, place), is_x) in numbers {
            // Write the number with enough digits to differ from its neighbours.
            let text = format_at_scale(value, 100.0 * self.numbered.step());
            let number = Prose::words(Ink::Faint, text).unwrapped(Self::NUMBER_SIZE);
            let half = number.size * 0.5 + Vector::new(Self::NUMBER_GAP, Self::NUMBER_GAP);
            let inside = Bounds::new(screen.min + half, screen.max - half);
            let beside_axes = inside.clamp(origin + Vector::new(-half.x, half.y));
            let centre = match is_x {
                _ if value == 0.0 && screen.contains(origin) => beside_axes,
                true => Point::new(place, beside_axes.y),
                false => Point::new(beside_axes.x, place),
            };
            canvas.text_if_room(centre, number);
        }
    }
}
