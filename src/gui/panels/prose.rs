//! Typeset text as widgets, whose terms can be pointed at.

use egui::accesskit::Role;
use egui::{Pos2, Rect, Response, Sense, Ui, WidgetInfo, vec2};

use super::Controls;
use crate::figure::{Block, Drawing, FlatEdge, Ink, Mark, Prose, Row, Term};
use crate::geometry::{Bounds, Point, Vector};
use crate::gui::paint::MarkPainter;
use crate::gui::style::{colour, space, text_size};
use crate::phrases::phrase;

impl Controls<'_> {
    /// Shows `prose` at this font `size`, wrapped to the width that is left.
    pub(super) fn prose(&mut self, ui: &mut Ui, prose: &Prose, size: f32) -> Response {
        self.block(ui, &prose.wrapped(size.into(), ui.available_width().into()))
    }

    /// As [`Self::prose`], with a gap at each line break.
    pub(super) fn paragraphs(&mut self, ui: &mut Ui, prose: &Prose, size: f32) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = (0.9 * size).round();
            // Wrap a little short, so that a full stop that hangs over the end of a line does not widen the panel.
            let width = ui.available_width() - space::SMALL;
            for paragraph in prose.paragraphs() {
                self.block(ui, &paragraph.wrapped(size.into(), width.into()));
            }
        });
    }

    /// Shows text that has been laid out.
    pub(super) fn block(&mut self, ui: &mut Ui, block: &Block) -> Response {
        let response = add_block(ui, block);
        let painter = MarkPainter::new(ui.painter().clone(), response.rect.min);
        let symbols = block.terms().into_iter().map(|(term, bounds)| (term, painter.rect(bounds)));
        match response.hover_pos().and_then(|pointer| term_at(symbols, pointer)) {
            Some(term) => self.point_at(term, response),
            None => response,
        }
    }

    /// Shows a `row` of working at this font `size`. It is lit while its term is pointed at.
    pub(super) fn row(&mut self, ui: &mut Ui, row: &Row, size: f64) -> Response {
        let row_size = Vector::new(ui.available_width().into(), row.height(size));
        let (rect, response) =
            ui.allocate_exact_size(vec2(row_size.x as f32, row_size.y as f32), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, row));
        if !ui.is_rect_visible(rect) {
            return response;
        }
        let painter = MarkPainter::new(ui.painter().clone(), rect.min);
        let marks = row.marks(Bounds::new(Point::default(), Point::default() + row_size), size);
        let symbols = symbols_in(&marks, &painter);

        let symbol =
            response.hover_pos().and_then(|pointer| term_at(symbols.iter().copied(), pointer));
        let pointed = if symbol.is_none() && response.hovered() { row.term } else { symbol };
        let lit = pointed.or(self.lit);
        if lit.is_some() && lit == row.term {
            ui.painter().rect_filled(
                rect.expand2(vec2(space::SMALL, 0.0)),
                space::SMALL,
                colour(ui, Ink::Lit),
            );
        } else {
            for (_, symbol) in symbols.iter().filter(|(term, _)| Some(*term) == lit) {
                ui.painter().rect_filled(symbol.expand(2.0), space::SMALL, colour(ui, Ink::Lit));
            }
        }
        for mark in &marks {
            painter.paint(mark);
        }

        response.context_menu(|ui| {
            if ui.button(phrase!("button.copy-row")).clicked() {
                ui.ctx().copy_text(row.prose.to_latex());
            }
        });
        match pointed {
            Some(term) => self.point_at(term, response),
            None => response,
        }
    }

    /// Makes room for a `row` that is the figure of an `edge`, and returns it with its painter, to be painted later.
    pub(super) fn figure(
        &mut self,
        ui: &mut Ui,
        row: &Row,
        edge: FlatEdge,
        size: f64,
    ) -> (MarkPainter, Drawing) {
        let room = vec2(ui.available_width(), row.height(size) as f32);
        let (rect, response) = ui.allocate_exact_size(room, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, row));
        let drawing = edge.draw(rect.width().into(), size);
        let pointer = response.hover_pos().map(|at| at - rect.min);
        if let Some(term) =
            pointer.and_then(|at| drawing.term_at(Point::new(at.x.into(), at.y.into())))
        {
            self.point_at(term, response);
        }
        (MarkPainter::new(ui.painter_at(rect), rect.min), drawing)
    }

    /// Lights the mark of `term`, and gives the widget that it is in a tooltip with its meaning.
    fn point_at(&mut self, term: Term, widget: Response) -> Response {
        self.lit = Some(term);
        widget.on_hover_ui(|ui| {
            let width = ui.spacing().tooltip_width - 2.0 * space::MEDIUM;
            add_block(
                ui,
                &Prose::with_math(Ink::Text, &term.meaning())
                    .wrapped(text_size::BODY.into(), width.into()),
            );
        })
    }
}

/// Adds `block` as a label. A screen reader is given its plain text.
pub(super) fn add_block(ui: &mut Ui, block: &Block) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(block.size.x as f32, block.size.y as f32), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &block.text));
    if ui.is_rect_visible(rect) {
        MarkPainter::new(ui.painter().clone(), rect.min).paint_block(Point::default(), block);
    }
    response
}

/// Where in the window each piece of a term's symbol is, among the `marks` of `painter`.
fn symbols_in(marks: &[Mark], painter: &MarkPainter) -> Vec<(Term, Rect)> {
    let mut symbols = Vec::new();
    for mark in marks {
        if let Mark::Text { corner, block } = mark {
            let shift = vec2(corner.x as f32, corner.y as f32);
            symbols.extend(
                block
                    .terms()
                    .into_iter()
                    .map(|(term, bounds)| (term, painter.rect(bounds).translate(shift))),
            );
        }
    }
    symbols
}

/// The term of the nearest of `symbols` that the `pointer` is on or just beside.
fn term_at(symbols: impl Iterator<Item = (Term, Rect)>, pointer: Pos2) -> Option<Term> {
    let distances = symbols.map(|(term, rect)| (term, rect.distance_to_pos(pointer)));
    let near = distances.filter(|&(_, distance)| distance <= space::SMALL);
    near.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(term, _)| term)
}
