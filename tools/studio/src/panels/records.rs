//! A display's tracks, and its sheet of records.

use crate::chart::Look;
use crate::play::{Act, Scene};
use crate::theme::{Face, palette};
use crate::widgets::{bold, note};
use egui::{Align2, Frame, Margin, Role, Sense, Ui, WidgetInfo, vec2};
use flagplot_core::view::{Sheet, SheetRow, Track};

const ROW: f32 = 19.0;
const TYPE: f32 = 12.0;
const GUTTER: f32 = 5.0;

pub fn track_ui(ui: &mut Ui, track: &Track) {
    let palette = palette(ui);
    ui.label(bold(&track.title).size(12.5).color(palette.accent));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for (number, part) in (1..).zip(&track.boxes) {
            let (fill, ink) = match number.cmp(&track.current) {
                std::cmp::Ordering::Less => (palette.sunken, palette.muted),
                std::cmp::Ordering::Equal => (palette.accent, palette.on_accent),
                std::cmp::Ordering::Greater => (palette.raised, palette.ink),
            };
            let text = ui.painter().layout_no_wrap(part.label.clone(), Face::Text.at(12.0), ink);
            let size = vec2((text.size().x + 12.0).max(24.0), 22.0);
            let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
            ui.painter().rect(rect, 3.0, fill, (1.0, palette.line), egui::StrokeKind::Inside);
            ui.painter().galley(rect.center() - text.size() / 2.0, text, ink);
            if number == track.current {
                response
                    .widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{}: {}", track.title, part.label)));
            }
            if !part.note.is_empty() {
                response.on_hover_text(&part.note);
            }
        }
    });
    let here = track.current.checked_sub(1).and_then(|index| track.boxes.get(index));
    if let Some(here) = here.filter(|here| !here.note.is_empty()) {
        ui.label(note(&here.note));
    }
}

/// The width that each column needs, in full-sized type.
fn column_widths(ui: &Ui, sheet: &Sheet) -> Vec<f32> {
    let width = |text: &String| {
        ui.painter().layout_no_wrap(text.clone(), Face::Bold.at(TYPE), palette(ui).ink).size().x + GUTTER
    };
    let column = |(index, heading): (usize, &String)| {
        let cells = sheet.rows.iter().filter_map(|row| row.cells.get(index));
        cells.max_by_key(|cell| cell.len()).map_or(0.0, width).max(width(heading))
    };
    sheet.headings.iter().enumerate().map(column).collect()
}

pub fn sheet_ui(ui: &mut Ui, scene: &Scene, sheet: &Sheet, acts: &mut Vec<Act>) {
    let palette = palette(ui);
    let widths = column_widths(ui, sheet);
    let stretch = ui.available_width() / widths.iter().sum::<f32>();
    // In a narrow pane the type shrinks, by half points, so that columns do not run together.
    let size = ((TYPE * stretch * 2.0).floor() / 2.0).clamp(7.0, TYPE);
    let line_ui = |ui: &mut Ui, cells: &[String], face: Face, ink, fill| {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
        // A long roster is mostly out of sight.
        if ui.is_rect_visible(rect) {
            let painter = ui.painter_at(rect);
            painter.rect_filled(rect, 0.0, if response.hovered() { palette.lit } else { fill });
            let mut left = 0.0;
            for (column, (cell, width)) in cells.iter().zip(&widths).enumerate() {
                let (x, align) = match column {
                    0 => (4.0, Align2::LEFT_CENTER),
                    _ => ((left + width / 2.0) * stretch, Align2::CENTER_CENTER),
                };
                painter.text(rect.left_center() + vec2(x, 0.0), align, cell, face.at(size), ink);
                left += width;
            }
            response.widget_info(|| WidgetInfo::labeled(Role::Row, true, cells.join(" ")));
        }
        response
    };
    Frame::new().inner_margin(Margin::ZERO).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        line_ui(ui, &sheet.headings, Face::Bold, palette.muted, palette.sunken);
        for (index, SheetRow { cells, warning, piece }) in sheet.rows.iter().enumerate() {
            let (face, ink) = if warning.is_empty() { (Face::Text, palette.ink) } else { (Face::Bold, palette.danger) };
            let mut response =
                line_ui(ui, cells, face, ink, if index % 2 == 0 { palette.raised } else { palette.paper });
            if !warning.is_empty() {
                response = response.on_hover_text(warning);
            }
            if let Some(piece) = piece.as_ref().filter(|_| response.hovered()).and_then(|id| scene.piece(id)) {
                acts.push(Act::Point(piece.id.clone()));
                acts.extend(response.clicked().then(|| Act::Look(Look::At(Vec::from_iter(piece.at.clone())))));
            }
        }
    });
}
