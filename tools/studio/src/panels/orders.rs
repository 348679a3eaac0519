//! Standing orders. A game by mail has a second set, for while the other player has it.

use crate::play::{Act, Scene};
use crate::widgets::{self, bold, note};
use crate::worker::Intent;
use egui::{Id, Ui};

pub fn orders_ui(ui: &mut Ui, scene: &Scene, acts: &mut Vec<Act>) {
    let (snapshot, id) = (scene.snapshot, Id::unique("orders away"));
    let post = snapshot.post.as_ref().filter(|_| {
        let mut is_away = ui.data(|data| data.get_temp(id)).unwrap_or(true);
        ui.horizontal(|ui| {
            ui.selectable_value(&mut is_away, true, "During their turn");
            ui.selectable_value(&mut is_away, false, "During mine");
        });
        ui.data_mut(|data| data.insert_temp(id, is_away));
        is_away
    });
    let side = scene.side_name(&snapshot.view.side);
    ui.label(note(match post {
        Some(_) => "These go with your next file. Each time that you must be asked costs an exchange of files.".into(),
        None => format!(
            "Standing orders answer routine decisions for the {side} side, so that you are not asked each time."
        ),
    }));
    for order in &scene.reference().orders {
        ui.add_space(3.0);
        ui.label(bold(&order.title));
        let current = post.map_or(&snapshot.orders, |post| &post.away).get(&order.kind).unwrap_or(&order.default);
        if let Some(key) = widgets::choose(ui, &order.title, current, order.choices.iter().cloned()) {
            let kind = order.kind.clone();
            acts.push(Act::Send(if post.is_some() {
                Intent::AwayOrder { kind, key }
            } else {
                Intent::StandingOrder { kind, key }
            }));
        }
    }
}
