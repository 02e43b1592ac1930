//! The grid, which is `egui_plot`'s part. It is told the view, and never moves it.

use egui::{Sense, Ui, UiBuilder, Vec2};
use egui_plot::{GridInput, GridMark, PlotBounds};

use super::Plot;
use crate::figure::{Axes, Ink};
use crate::geometry::TickStep;
use crate::gui::style::colour;

impl Plot {
    /// Shows the paper and its grid.
    pub fn show_grid(&self, ui: &mut Ui) {
        ui.painter().rect_filled(self.frame, 0.0, colour(ui, Ink::Paper));
        let mut axes = Axes::of(&self.viewport);
        if self.has_whole_grid {
            axes.lines = TickStep::decimal(1.0);
        }
        let plot = egui_plot::Plot::new("plot")
            .min_size(Vec2::ONE)
            .invert_y(self.viewport.y_down)
            .auto_bounds(false)
            .sense(Sense::hover())
            .allow_drag(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .allow_axis_zoom_drag(false)
            .allow_double_click_reset(false)
            .show_x(false)
            .show_y(false)
            .show_axes(false)
            .show_background(false)
            .x_grid_spacer(|input| grid_marks(axes, &input))
            .y_grid_spacer(|input| grid_marks(axes, &input))
            .grid_color(colour(ui, Ink::Faint.faded(0.16)))
            .grid_spacing(4.0..=200.0);
        plot.show(&mut ui.new_child(UiBuilder::new().max_rect(self.frame)), |plot_ui| {
            let world = self.viewport.world();
            let bounds =
                PlotBounds::from_min_max([world.min.x, world.min.y], [world.max.x, world.max.y]);
            plot_ui.set_plot_bounds(bounds);
        });
    }
}

/// The lines along one axis, in the form that `egui_plot` wants.
fn grid_marks(axes: Axes, input: &GridInput) -> Vec<GridMark> {
    let lines = |grid: TickStep| {
        let values = grid.lines_between(input.bounds.0, input.bounds.1);
        values.map(move |value| GridMark { value, step_size: grid.step() })
    };
    let mut marks: Vec<_> = lines(axes.numbered).chain(lines(axes.lines)).collect();
    // Sort stably and drop repeats, so that a numbered line wins over the plain one at the same place.
    marks.sort_by(|a, b| a.value.total_cmp(&b.value));
    marks.dedup_by_key(|mark| mark.value);
    marks
}
