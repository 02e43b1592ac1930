//! Things that float over the plot.

use egui::{Align2, Area, Id, Order, Pos2, Rect, Ui};

/// Shows `contents` over the plot, with their `pivot` at `at`, and returns the rectangle that they take.
pub(super) fn float(
    ui: &Ui,
    name: &str,
    pivot: Align2,
    at: Pos2,
    contents: impl FnOnce(&mut Ui),
) -> Rect {
    let area =
        Area::new(Id::unique(name)).order(Order::Middle).fade_in(false).pivot(pivot).fixed_pos(at);
    area.show(ui.ctx(), contents).response.rect
}
