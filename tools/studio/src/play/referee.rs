//! The referee's controls: a piece in hand, and what can be done to it.

use super::handling::{Aim, Meaning};
use super::prompt::say_ui;
use super::scene::{Act, Scene};
use super::tray;
use crate::panels::counter_ui;
use crate::widgets::{self, bold, note, primary, section};
use crate::worker::{Bench, Held, Intent, Mode, Whistle};
use egui::{Align, DragValue, Id, Layout, Rect, ScrollArea, TextEdit, Ui};
use flagplot_core::view::PieceView;
use flagplot_core::{Ruling, Setting};
use serde_json::Value;

const UNITS_LISTED: usize = 12;

fn whistle(whistle: Whistle) -> Act {
    Act::Send(Intent::Referee(whistle))
}

impl<'a> Scene<'a> {
    /// The piece that the referee has in hand.
    pub fn under_ruling(&self) -> Option<&'a PieceView> {
        let Mode::Referee(Bench { held: Some(Held::Piece(id)), .. }) = &self.snapshot.mode else { return None };
        self.piece(id)
    }

    /// What the referee's click could do.
    pub(super) fn rulings(&self, bench: &Bench, aim: &Aim) -> Vec<Meaning> {
        let meaning = |label, wanted| Meaning { label, act: whistle(wanted), answer: None };
        let putting = aim.place.clone().and_then(|place| {
            let at = self.sheet().in_words(&place);
            Some(match (bench.held.clone()?, self.under_ruling()) {
                (Held::Unit { unit, side }, _) => (format!("Add {unit} at {at}"), Ruling::Add { unit, side, place }),
                (Held::Piece(piece), Some(held)) if held.removed.is_some() => {
                    (format!("Bring {} back at {at}", self.name(&piece)), Ruling::Restore { piece, place })
                }
                (_, held) if held?.at.as_ref() == Some(&place) => return None,
                (Held::Piece(piece), _) => {
                    (format!("Move {} to {at}", self.name(&piece)), Ruling::Move { piece, place })
                }
            })
        });
        let other = aim.piece.clone().filter(|id| self.under_ruling().is_none_or(|held| held.id != *id));
        let taking =
            other.map(|id| meaning(format!("Pick up {}", self.name(&id)), Whistle::Hold(Some(Held::Piece(id)))));
        putting.map(|(label, ruling)| meaning(label, Whistle::Rule(ruling))).into_iter().chain(taking).collect()
    }
}

/// From right to left.
pub fn bar_ui(ui: &mut Ui, scene: &Scene, bench: &Bench, acts: &mut Vec<Act>) {
    acts.extend(ui.add(primary(ui, "Back to the game")).clicked().then(|| whistle(Whistle::End)));
    let hint = match (&bench.held, scene.under_ruling()) {
        (None, _) => "Click any counter, on the chart or in the force list. Each change is noted in the log.",
        (_, Some(piece)) if piece.removed.is_none() => {
            "Click a place to move it there, or change it at the left. Esc puts it down."
        }
        _ => "Click the place for it. Esc puts it down.",
    };
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        say_ui(ui, "Play has stopped for the referee", None, hint)
    });
}

pub fn tray_ui(ui: &Ui, scene: &Scene, bench: &Bench, chart: Rect, acts: &mut Vec<Act>) {
    tray::frame_ui(ui, chart, |ui| {
        ScrollArea::vertical().max_height(chart.height() - 90.0).auto_shrink([false, true]).show(ui, |ui| match scene
            .under_ruling()
        {
            Some(piece) => piece_ui(ui, scene, bench, piece, acts),
            None => units_ui(ui, scene, bench, acts),
        });
    });
}

fn piece_ui(ui: &mut Ui, scene: &Scene, bench: &Bench, piece: &PieceView, acts: &mut Vec<Act>) {
    ui.horizontal_top(|ui| {
        counter_ui(ui, scene, piece, 62.0, acts);
        ui.vertical(|ui| {
            ui.label(bold(scene.name(&piece.id)).size(15.0));
            ui.label(note(&piece.counter.subtitle));
            ui.label(note(piece.removed.as_deref().map(widgets::sentence).unwrap_or_default()));
        });
    });
    if piece.removed.is_some() {
        return;
    }
    let mut rulings = Vec::new();
    ui.horizontal_wrapped(|ui| {
        for (change, _) in bench.changes.iter().filter(|(_, title)| ui.button(title).clicked()) {
            rulings.push(Ruling::Change { piece: piece.id.clone(), change: change.clone() });
        }
        if ui.button("Take out of play").on_hover_text("It does not count as a loss").clicked() {
            rulings.push(Ruling::Remove { piece: piece.id.clone() });
        }
    });
    ui.collapsing("Everything the rules note about it", |ui| {
        for (field, value) in &piece.fields {
            let value = ui.push_id((&piece.id, field), |ui| field_ui(ui, field, value)).inner;
            rulings.extend(value.map(|value| Ruling::Set { piece: piece.id.clone(), field: field.clone(), value }));
        }
    });
    ui.label(note("Its ratings are changed under House rules."));
    acts.extend(rulings.into_iter().map(|ruling| whistle(Whistle::Rule(ruling))));
}

/// Only switches and numbers can be set here, since the rules would not know another word.
fn field_ui(ui: &mut Ui, field: &str, value: &Value) -> Option<Setting> {
    let name = widgets::sentence(&field.replace('_', " "));
    if let Some(mut flag) = value.as_bool() {
        return ui.checkbox(&mut flag, name).changed().then_some(Setting::Flag(flag));
    }
    let (now, id) = (i32::try_from(value.as_i64()?).ok()?, ui.scope_id());
    let mut wanted =
        ui.data(|data| data.get_temp(id)).filter(|(was, _): &(i32, i32)| *was == now).map_or(now, |(_, wanted)| wanted);
    let row = ui.horizontal(|ui| {
        ui.add(DragValue::new(&mut wanted).speed(0.1)).accessible_name(&name);
        ui.label(&name);
        wanted != now && ui.small_button("Set").clicked()
    });
    ui.data_mut(|data| data.insert_temp(id, (now, wanted)));
    row.inner.then_some(Setting::Number(wanted))
}

fn units_ui(ui: &mut Ui, scene: &Scene, bench: &Bench, acts: &mut Vec<Act>) {
    section(ui, "Add a unit");
    let (id, sides) = (Id::unique("unit to add"), &scene.reference().sides);
    let (mut sought, mut side): (String, usize) = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    side = side.min(sides.len() - 1);
    ui.horizontal(|ui| {
        sides.iter().enumerate().for_each(|(index, one)| drop(ui.radio_value(&mut side, index, &one.name)))
    });
    let field = TextEdit::singleline(&mut sought).hint_text("Its name, as on the counter");
    ui.add(field.desired_width(f32::INFINITY)).accessible_name("Unit to add");
    let part = sought.trim().to_lowercase();
    let found = bench.units.iter().filter(|unit| !part.is_empty() && unit.to_lowercase().contains(&part));
    ui.horizontal_wrapped(|ui| {
        for unit in found.take(UNITS_LISTED) {
            let held = Some(Held::Unit { unit: unit.clone(), side: sides[side].id.clone() });
            if ui
                .add(egui::Button::new(unit).selected(held == bench.held))
                .accessible_name(format!("Add {unit}"))
                .clicked()
            {
                acts.push(whistle(Whistle::Hold(held)));
            }
        }
    });
    ui.data_mut(|data| data.insert_temp(id, (sought, side)));
}
