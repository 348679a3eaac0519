//! Typing in the face of a real die.

use super::keys::keys_are_free;
use super::prompt::say_ui;
use super::scene::{Act, Scene};
use super::tray;
use crate::widgets::{self, bold, note};
use crate::worker::Intent;
use egui::{Align, Button, DragValue, Event, Id, Layout, Rect, Ui, vec2};
use flagplot_core::WantedDie;

/// A die with more faces than this is typed into a field.
const MOST_BUTTONS: i64 = 12;
const STORY_LINES: usize = 12;

/// From right to left.
pub fn bar_ui(ui: &mut Ui, scene: &Scene, die: &WantedDie, acts: &mut Vec<Act>) {
    if ui.button("Roll for me").on_hover_text("The program rolls the rest of this action's dice").clicked() {
        acts.push(Act::Send(Intent::Die(None)));
    }
    let faces = die.lowest..=die.highest;
    let face = if die.highest - die.lowest < MOST_BUTTONS {
        ui.spacing_mut().item_spacing.x = 4.0;
        let is_clicked = |face: &i64| {
            let button = Button::new(bold(face.to_string()).size(15.0)).min_size(vec2(34.0, 34.0)).corner_radius(7);
            ui.add(button).accessible_name(format!("The die shows {face}")).clicked()
        };
        let clicked = faces.clone().rev().filter(is_clicked).last();
        clicked.or(typed(ui, die))
    } else {
        let id = Id::unique("die face");
        let mut face = ui.data(|data| data.get_temp(id)).unwrap_or(die.lowest);
        let is_given = ui.add(widgets::primary(ui, "Take it")).clicked();
        ui.add(DragValue::new(&mut face).range(faces)).accessible_name("The die shows");
        ui.data_mut(|data| data.insert_temp(id, face));
        is_given.then_some(face)
    };
    acts.extend(face.map(|face| Act::Send(Intent::Die(Some(face)))));
    let topic = die.rule.as_ref().and_then(|rule| scene.snapshot.edition.handbook.topic(rule));
    let purpose =
        topic.filter(|topic| !topic.title.is_empty()).map(|topic| format!(": {}", topic.title)).unwrap_or_default();
    let headline = format!("Roll a die of {} to {}{purpose}", die.lowest, die.highest);
    let layout = Layout::left_to_right(Align::Center);
    ui.with_layout(layout, |ui| {
        say_ui(ui, &headline, die.rule.as_deref(), "Click what it shows, or press the number.")
    });
}

/// On a die of 1 to 10, the key 0 is 10.
fn typed(ui: &Ui, die: &WantedDie) -> Option<i64> {
    let digit = |event: &Event| if let Event::Text(text) = event { text.parse::<i64>().ok() } else { None };
    let digit = ui.input(|input| input.events.iter().find_map(digit)).filter(|_| keys_are_free(ui))?;
    Some(if digit == 0 && die.lowest == 1 && die.highest == 10 { 10 } else { digit })
}

/// What has led up to the roll, which the log does not have yet.
pub fn story_ui(ui: &Ui, die: &WantedDie, chart: Rect) {
    if !die.story.is_empty() {
        tray::frame_ui(ui, chart, |ui| {
            widgets::section(ui, "Before the roll");
            for entry in &die.story[die.story.len().saturating_sub(STORY_LINES)..] {
                ui.label(if entry.detail { note(&entry.text) } else { entry.text.as_str().into() });
            }
        });
    }
}
