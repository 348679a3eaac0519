//! The game's tables, with the last cell used lit.

use crate::house::Errand;
use crate::play::{Act, Request, Scene};
use crate::theme::{Face, palette};
use crate::widgets::{self, note};
use egui::{
    Align, Galley, Rect, RichText, Role, ScrollArea, Sense, StrokeKind, TextStyle, TextWrapMode, Ui, Vec2, WidgetInfo,
    WidgetText, vec2,
};
use flagplot_core::log::Cell;
use flagplot_core::view::TableView;
use serde_json::Value;
use std::sync::Arc;

const ROW: f32 = 19.0;

#[derive(Default)]
pub struct Tables {
    chosen: String,
    lit: Option<Cell>,
    /// The place in the log of the last cell used.
    latest: Option<usize>,
    /// The lit cell has yet to be scrolled to.
    unseen: bool,
}

impl Tables {
    pub fn consult(&mut self, cell: Cell) {
        self.chosen.clone_from(&cell.table);
        (self.lit, self.unseen) = (Some(cell), true);
    }

    /// Lights the last cell that the log has used, if that is news.
    pub fn follow(&mut self, log: &[flagplot_core::log::Entry]) {
        let latest = log.iter().rposition(|entry| entry.cell.is_some());
        if std::mem::replace(&mut self.latest, latest) != latest {
            self.lit = None;
            if let Some(cell) = latest.and_then(|index| log[index].cell.clone()) {
                self.consult(cell);
            }
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, acts: &mut Vec<Act>) {
        let tables = &scene.reference().tables;
        let Some(table) = tables.iter().find(|table| table.id == self.chosen).or(tables.first()) else {
            return drop(ui.label(note("This game has no tables.")));
        };
        let choices = tables.iter().map(|table| (table.id.clone(), table.title.clone()));
        ui.horizontal(|ui| {
            let room = vec2((ui.available_width() - 56.0).max(60.0), 24.0);
            if let Some(id) = ui.allocate_ui(room, |ui| widgets::choose(ui, "Table", &table.id, choices)).inner {
                self.chosen = id;
            }
            if ui.button("Edit").accessible_name("Edit this table").clicked() {
                acts.push(Act::Request(Request::House(Errand::Table(table.id.clone()))));
            }
        });
        let width = ui.available_width();
        widgets::sources_key_ui(ui);
        ScrollArea::both().id_salt(&table.id).auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(width - 8.0);
            ui.label(note(format!("Rows: {}. Columns: {}.", table.row_title, table.column_title)));
            self.grid_ui(ui, table);
            ui.set_max_width(width - 8.0);
            let font = Face::Text.at(12.0);
            ui.add(widgets::cited(&table.note, Some(&table.rule), font, palette(ui).muted));
        });
    }

    /// Row and column 0 are the headings, which stay in sight as the rest scrolls.
    fn grid_ui(&mut self, ui: &mut Ui, table: &TableView) {
        let (palette, grid) = (palette(ui), Grid::lay_out(ui, table));
        let (rect, response) = ui.allocate_exact_size(grid.size(), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Table, true, grid.spoken()));
        let lit = self.lit.as_ref().filter(|cell| cell.table == table.id).and_then(|cell| {
            let row = table.rows.iter().position(|row| row.name == cell.row)?;
            Some((row + 1, table.columns.iter().position(|name| *name == cell.column)? + 1))
        });
        let scrolled = (ui.clip_rect().min - rect.min).max(Vec2::ZERO);
        let mut pointed = None;
        for (row, cells) in grid.cells.iter().enumerate().rev() {
            for (column, words) in cells.iter().enumerate().rev() {
                let pinned = vec2(f32::from(column == 0), f32::from(row == 0)) * scrolled;
                let cell = grid.cell(row, column).translate(rect.min.to_vec2() + pinned);
                let plain = match row % 2 {
                    _ if row == 0 || column == 0 => palette.sunken,
                    0 => palette.paper,
                    _ => palette.raised,
                };
                let lines = lit.map_or(0, |lit| u8::from(lit.0 == row) + u8::from(lit.1 == column));
                ui.painter().rect_filled(cell, 0.0, plain.lerp_to_gamma(palette.lit, f32::from(lines) / 2.0));
                ui.painter().galley(cell.center() - words.size() / 2.0, words.clone(), palette.ink);
                if lines == 2 {
                    ui.painter().rect_stroke(cell, 0.0, (2.0, palette.offer), StrokeKind::Inside);
                    if std::mem::take(&mut self.unseen) {
                        ui.scroll_to_rect(cell, Some(Align::Center));
                    }
                }
                if response.hover_pos().is_some_and(|at| cell.contains(at)) {
                    pointed = row.checked_sub(1).zip(column.checked_sub(1));
                }
            }
        }
        if let Some((row, column)) = pointed.map(|(row, column)| (&table.rows[row], column)) {
            let source = widgets::source_in_words(&row.cells[column].source);
            response.on_hover_text_at_pointer(format!("{}, {}: {source}", row.name, table.columns[column]));
        }
    }
}

/// A table's text, and where each row and column begins and the last ends.
struct Grid {
    cells: Vec<Vec<Arc<Galley>>>,
    lefts: Vec<f32>,
    tops: Vec<f32>,
}

impl Grid {
    fn lay_out(ui: &Ui, table: &TableView) -> Self {
        let heading = |text: &str| RichText::new(text).font(Face::Narrow.at(11.5));
        let lay = |text| WidgetText::from(text).into_galley(ui, Some(TextWrapMode::Wrap), 90.0, TextStyle::Body);
        let top = std::iter::once("").chain(table.columns.iter().map(String::as_str));
        let mut cells = vec![top.map(heading).map(lay).collect::<Vec<_>>()];
        for row in &table.rows {
            let values = row.cells.iter().map(|cell| widgets::sourced(ui, &in_words(&cell.value), &cell.source, 12.5));
            cells.push(std::iter::once(heading(&row.name)).chain(values).map(lay).collect());
        }
        let width = |column: usize| cells.iter().map(|row| row[column].size().x).fold(14.0, f32::max) + 6.0;
        let widths: Vec<f32> = (0..cells[0].len()).map(width).collect();
        let spare = ((ui.available_width() - widths.iter().sum::<f32>()) / widths.len() as f32).clamp(0.0, 30.0);
        let height = |row: &Vec<Arc<Galley>>| row.iter().map(|words| words.size().y + 3.0).fold(ROW, f32::max);
        Self {
            lefts: running_totals(widths.iter().map(|width| (width + spare).floor())),
            tops: running_totals(cells.iter().map(height)),
            cells,
        }
    }

    fn size(&self) -> Vec2 {
        vec2(self.lefts[self.lefts.len() - 1], self.tops[self.tops.len() - 1])
    }

    fn cell(&self, row: usize, column: usize) -> Rect {
        Rect::from_x_y_ranges(self.lefts[column]..=self.lefts[column + 1], self.tops[row]..=self.tops[row + 1])
    }

    fn spoken(&self) -> String {
        let line = |row: &Vec<Arc<Galley>>| row.iter().map(|words| words.text()).collect::<Vec<_>>().join(", ");
        self.cells.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

fn running_totals(sizes: impl Iterator<Item = f32>) -> Vec<f32> {
    let mut totals = vec![0.0];
    sizes.for_each(|size| totals.push(totals[totals.len() - 1] + size));
    totals
}

fn in_words(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Bool(true) => "yes".into(),
        Value::Bool(false) | Value::Null => "–".into(),
        other => other.to_string(),
    }
}
