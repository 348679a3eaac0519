//! The log: plain sentences, each combat unfolding to its dice, modifiers and table cell.

use crate::chart::Look;
use crate::play::{Act, Scene};
use crate::theme::{Face, palette};
use crate::widgets::{self, bold, note, signed};
use egui::collapsing_header::{CollapsingState, paint_default_icon};
use egui::{Align2, Label, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2};
use flagplot_core::log::{Cell, Entry, Roll, Term};

/// How many events are shown at first, and how many more on each request.
const PAGE: usize = 120;

pub fn log_ui(ui: &mut Ui, scene: &Scene, acts: &mut Vec<Act>) {
    let events: Vec<&[Entry]> = scene.snapshot.log.chunk_by(|_, next| next.detail).collect();
    let id = ui.scope_id().with("shown");
    let shown = ui.data(|data| data.get_temp(id)).unwrap_or(PAGE);
    let skipped = events.len().saturating_sub(shown);
    let latest = events.iter().rposition(|event| event.iter().any(|entry| entry.cell.is_some()));
    ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(3.0, 4.0);
        ui.spacing_mut().interact_size.y = 15.0;
        ui.spacing_mut().indent = 15.0;
        if skipped > 0 && ui.button("Show earlier").clicked() {
            ui.data_mut(|data| data.insert_temp(id, shown + PAGE));
        }
        for (index, event) in events.iter().enumerate().skip(skipped) {
            let cited = events[skipped..index].last().and_then(|before| before[0].rule.as_ref());
            ui.push_id(index, |ui| event_ui(ui, scene, event, cited, Some(index) == latest, acts));
        }
    });
}

fn has_working(entry: &Entry) -> bool {
    entry.roll.is_some() || entry.cell.is_some() || !entry.terms.is_empty()
}

/// The latest event that used a table starts unfolded. `cited` is the rule of the event before.
fn event_ui(ui: &mut Ui, scene: &Scene, event: &[Entry], cited: Option<&String>, latest: bool, acts: &mut Vec<Act>) {
    let (head, details) = (&event[0], &event[1..]);
    let folds = !details.is_empty() || has_working(head);
    let mut fold = CollapsingState::load_with_default_open(ui.ctx(), ui.scope_id().with(latest), latest);
    ui.horizontal_top(|ui| {
        let (_, icon) = ui.allocate_exact_size(Vec2::splat(13.0), if folds { Sense::click() } else { Sense::hover() });
        if folds {
            icon.widget_info(|| egui::WidgetInfo::labeled(egui::Role::DisclosureTriangle, true, "Details"));
            paint_default_icon(ui, fold.openness(ui.ctx()), &icon);
        }
        if icon.clicked() {
            fold.toggle(ui);
        }
        sentence_ui(ui, head, cited, acts);
    });
    if folds {
        fold.show_body_unindented(ui, |ui| {
            ui.indent("details", |ui| {
                working_ui(ui, scene, head, acts);
                for entry in details {
                    sentence_ui(ui, entry, head.rule.as_ref(), acts);
                    working_ui(ui, scene, entry, acts);
                }
            })
        });
    }
}

/// A rule that has just been `cited` is not cited again.
fn sentence_ui(ui: &mut Ui, entry: &Entry, cited: Option<&String>, acts: &mut Vec<Act>) {
    let palette = palette(ui);
    let strike = entry.from.is_some() && entry.path.is_empty();
    let colour = if entry.at.is_some() || entry.detail { palette.ink } else { palette.muted };
    let font = if strike { Face::Bold } else { Face::Text }.at(12.5);
    let rule = entry.rule.as_deref().filter(|_| entry.rule.as_ref() != cited);
    let words = widgets::cited(&entry.text, rule, font, colour);
    let Some(at) = entry.at.as_ref().or(entry.path.last()) else {
        return drop(ui.add(words));
    };
    if ui.add(words.clickable()).on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
        acts.push(Act::Look(Look::At(entry.from.iter().chain([at]).cloned().collect())));
    }
}

fn working_ui(ui: &mut Ui, scene: &Scene, entry: &Entry, acts: &mut Vec<Act>) {
    entry.terms.iter().for_each(|term| term_ui(ui, scene, term));
    if let Some(roll) = &entry.roll {
        roll_ui(ui, scene, roll);
    }
    if let Some(cell) = &entry.cell {
        cell_ui(ui, scene, cell, acts);
    }
}

fn term_ui(ui: &mut Ui, scene: &Scene, term: &Term) {
    ui.horizontal_top(|ui| {
        ui.add_sized([24.0, 14.0], Label::new(bold(signed(term.value)).size(12.0)));
        let package = term.package.as_ref().filter(|package| scene.reference().mods.contains(package));
        let (name, colour) = match package {
            Some(package) => (format!("{}, from {package}", term.name), palette(ui).modded),
            None => (term.name.clone(), palette(ui).muted),
        };
        ui.add(widgets::cited(&name, term.rule.as_deref(), Face::Text.at(12.0), colour));
    });
}

fn roll_ui(ui: &mut Ui, scene: &Scene, roll: &Roll) {
    let palette = palette(ui);
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(egui::vec2(24.0, 18.0), Sense::hover());
        let die = egui::Rect::from_center_size(rect.center(), Vec2::splat(18.0));
        ui.painter().rect(die, 4.0, palette.raised, Stroke::new(1.2, palette.ink), StrokeKind::Inside);
        ui.painter().text(die.center(), Align2::CENTER_CENTER, roll.natural, Face::Narrow.at(13.0), palette.ink);
        let how = if roll.typed { "Typed in" } else { "Rolled" };
        ui.label(note(match roll.modifiers.is_empty() {
            true => format!("{how} {}", roll.natural),
            false => format!("{how} {}, modified to {}", roll.natural, roll.total),
        }));
    });
    roll.modifiers.iter().for_each(|term| term_ui(ui, scene, term));
}

fn cell_ui(ui: &mut Ui, scene: &Scene, cell: &Cell, acts: &mut Vec<Act>) {
    let table = scene.reference().tables.iter().find(|table| table.id == cell.table);
    let title = table.map_or(&cell.table, |table| &table.title);
    let source = widgets::source_in_words(&cell.source);
    let words = format!("{title}, row {}, column {}: {} ({source})", cell.row, cell.column, cell.value);
    if ui.link(egui::RichText::new(words).size(12.0)).clicked() {
        acts.push(Act::Consult(cell.clone()));
    }
}
