//! A form for each shape of answer that has parts.

use super::draft::Draft;
use super::scene::{Act, Scene};
use crate::panels::{counter_ui, counters_ui, outcomes_ui};
use crate::theme::palette;
use crate::widgets::{self, bold, note};
use egui::{Button, ComboBox, Label, Sense, Slider, Stroke, Ui};
use flagplot_core::Answer;
use flagplot_core::view::Subject;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The width of a counter in a form.
pub const COUNTER: f32 = 52.0;

pub fn pieces_ui(ui: &mut Ui, scene: &Scene, from: &[String], allowed: RangeInclusive<usize>, acts: &mut Vec<Act>) {
    // Room for the badges.
    ui.add_space(4.0);
    counters_ui(ui, scene, &scene.pieces(from), COUNTER, acts);
    let (min, max) = allowed.into_inner();
    if max > 1 {
        let range = if min == max { min.to_string() } else { format!("{min} to {max}") };
        ui.label(note(format!("Choose {range}. So far: {}.", scene.draft.picked().len())));
    }
}

/// A counter, with its name over whatever `beside` adds.
fn row_ui(
    ui: &mut Ui,
    scene: &Scene,
    id: &str,
    acts: &mut Vec<Act>,
    beside: impl FnOnce(&mut Ui, &mut Vec<Act>),
) -> egui::Rect {
    let row = ui.push_id(id, |ui| {
        ui.add_space(2.0);
        ui.horizontal_top(|ui| {
            if let Some(piece) = scene.piece(id) {
                counter_ui(ui, scene, piece, COUNTER, acts);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.add(Label::new(bold(scene.name(id))).truncate());
                beside(ui, acts);
            });
        })
    });
    row.response.rect
}

pub fn split_ui(ui: &mut Ui, scene: &Scene, over: &[String], total: i64, acts: &mut Vec<Act>) {
    let shares = scene.draft.shares();
    let left = total - shares.values().sum::<i64>();
    let whole = left == 0 && scene.decision().is_some_and(|decision| decision.odds);
    let odds = whole.then(|| scene.oracle.odds(&Answer::Split(shares.clone()))).flatten().flatten();
    let sample = if odds.is_some_and(|odds| !odds.exact) { " The odds are approximate." } else { "" };
    ui.label(note(format!("{total} to share out, {left} left.{sample}")));
    for id in over {
        row_ui(ui, scene, id, acts, |ui, acts| {
            let before = shares.get(id).copied().unwrap_or(0);
            let mut share = before;
            ui.horizontal(|ui| {
                ui.spacing_mut().slider_width = 122.0;
                ui.spacing_mut().button_padding.y = 1.0;
                ui.name_inputs(format!("Share for {}", scene.name(id)), |ui| {
                    ui.add(Slider::new(&mut share, 0..=total))
                });
                if ui.button("All").accessible_name(format!("All on {}", scene.name(id))).clicked() {
                    share = total;
                }
            });
            if share != before {
                acts.push(Act::Draft(scene.draft.sharing(id, share, total)));
            }
            let chances = odds.and_then(|odds| odds.pieces.iter().find(|chances| chances.piece == *id));
            match chances {
                Some(chances) => drop(ui.horizontal(|ui| outcomes_ui(ui, scene, chances))),
                None => {
                    drop(ui.label(note(if odds.is_some() && before > 0 { "No chance of any effect" } else { " " })))
                }
            }
        });
    }
}

pub fn order_ui(ui: &mut Ui, scene: &Scene, of: &[String], acts: &mut Vec<Act>) {
    let order = match &scene.draft.answer {
        Some(Answer::Order(order)) => order,
        _ => of,
    };
    let mut shift = None;
    for (index, id) in order.iter().enumerate() {
        let grip = ui.cursor().with_max_y(ui.cursor().top() + COUNTER + 6.0).with_max_x(ui.max_rect().right());
        let grip = ui.interact(grip, ui.scope_id().with(("grip", id)), Sense::DRAG);
        let row = row_ui(ui, scene, id, acts, |ui, _| {
            ui.horizontal(|ui| {
                let moves = [("Top", 0), ("Up", index.saturating_sub(1)), ("Down", (index + 1).min(order.len() - 1))];
                for (word, to) in moves {
                    let button = ui.add_enabled(to != index, Button::new(word).small());
                    if button.accessible_name(format!("{word}: {}", scene.name(id))).clicked() {
                        shift = Some((index, to));
                    }
                }
                ui.label(note(format!("{} of {}", index + 1, order.len())));
            });
        });
        if let Some(pointer) = grip.interact_pointer_pos().filter(|_| grip.dragged()) {
            ui.painter().rect_stroke(grip.rect, 4.0, Stroke::new(1.5, palette(ui).accent), egui::StrokeKind::Inside);
            let rows = ((pointer.y - row.center().y) / (row.height() + ui.spacing().item_spacing.y)).round();
            shift = Some((index, index.saturating_add_signed(rows as isize).min(order.len() - 1)));
        }
        grip.on_hover_cursor(egui::CursorIcon::Grab);
    }
    if let Some((from, to)) = shift.filter(|(from, to)| from != to) {
        let mut order = order.to_vec();
        let moved = order.remove(from);
        order.insert(to, moved);
        acts.push(Act::Draft(Answer::Order(order).into()));
    }
}

pub fn placing_ui(ui: &mut Ui, scene: &Scene, pieces: &[(String, Vec<String>)], acts: &mut Vec<Act>) {
    let counters: Vec<_> = pieces.iter().filter_map(|(id, _)| scene.piece(id)).collect();
    counters_ui(ui, scene, &counters, COUNTER, acts);
    let next = scene.draft.in_hand.as_ref().map(|id| format!(" In hand: {}.", scene.name(id)));
    let placed = scene.draft.slots().len();
    ui.label(note(format!("{placed} of {} placed.{}", pieces.len(), next.unwrap_or_default())));
}

pub fn slots_ui(
    ui: &mut Ui,
    scene: &Scene,
    pieces: &[(String, Vec<String>)],
    labels: &BTreeMap<String, String>,
    optional: bool,
    acts: &mut Vec<Act>,
) {
    let slots = scene.draft.slots();
    let words = |slot: Option<&String>| slot.map_or("None", |slot| labels.get(slot).unwrap_or(slot)).to_owned();
    // Those that the suggestion uses come first, so that none is confirmed unseen.
    let mut pieces: Vec<_> = pieces.iter().collect();
    if let Some(Answer::Assign(suggested)) = scene.decision().map(|decision| &decision.suggested) {
        pieces.sort_by_key(|(id, _)| !suggested.contains_key(id));
    }
    for (id, open) in pieces {
        row_ui(ui, scene, id, acts, |ui, acts| {
            let closed = labels.keys().filter(|slot| !open.contains(slot));
            let choices = optional.then_some(None).into_iter().chain(open.iter().chain(closed).map(Some));
            let list = ComboBox::from_id_salt("slot").width(ui.available_width() - 12.0).height(420.0).wrap();
            let list = list.selected_text(words(slots.get(id))).show_ui(ui, |ui| {
                for slot in choices {
                    let button =
                        Button::selectable(slots.get(id) == slot, words(slot)).wrap_mode(egui::TextWrapMode::Extend);
                    let button = ui.add_enabled(slot.is_none_or(|slot| open.contains(slot)), button);
                    let button = button.on_disabled_hover_ui(|ui| why_not_ui(ui, scene, id, slot));
                    if button.clicked() {
                        let mut slots = slots.clone();
                        slots.remove(id);
                        slots.extend(slot.map(|slot| (id.clone(), slot.clone())));
                        acts.push(Act::Draft(Draft::from(Answer::Assign(slots))));
                    }
                }
            });
            list.response.accessible_name(format!("Choice for {}", scene.name(id)));
        });
    }
}

pub fn why_not_ui(ui: &mut Ui, scene: &Scene, piece: &str, slot: Option<&String>) {
    let subject = slot.map(|slot| Subject::Slot { piece: piece.into(), slot: slot.clone() });
    match subject.and_then(|subject| scene.oracle.why(subject)).flatten() {
        Some(refusal) => widgets::refusal_ui(ui, refusal),
        None => drop(ui.label("Not open to this counter.")),
    }
}
