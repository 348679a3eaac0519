//! The game's own displays: cards, boards and boxes of counters.

use super::counters::counters_ui;
use super::records;
use crate::play::{Act, Scene};
use crate::theme::palette;
use crate::widgets::{self, bold, note};
use egui::{CollapsingHeader, Ui};
use flagplot_core::view::PanelBox;

/// With more counters than this, boxes start folded, or they would bury the tracks.
const CAMPAIGN: usize = 150;

pub fn displays_ui(ui: &mut Ui, scene: &Scene, acts: &mut Vec<Act>) {
    let panels = &scene.snapshot.view.panels;
    if panels.is_empty() {
        ui.label(note("Nothing is on the displays."));
    }
    let in_use = scene.display_in_use().map(|panel| &panel.title);
    let followed = egui::Id::unique("display followed");
    let fresh =
        in_use.is_some() && ui.data(|data| data.get_temp::<Option<String>>(followed)).flatten().as_ref() != in_use;
    ui.data_mut(|data| data.insert_temp(followed, in_use.cloned()));
    let is_large = scene.reference().scenario.deployment.iter().map(|line| line.units.len()).sum::<usize>() > CAMPAIGN;
    for panel in panels {
        let folded = panel.folded || is_large && panel.tracks.is_empty() && !panel.boxes.is_empty();
        let wanted = fresh && in_use == Some(&panel.title);
        let header = CollapsingHeader::new(bold(&panel.title)).default_open(!folded).open(wanted.then_some(true));
        let shown = header.show_unindented(ui, |ui| {
            panel.tracks.iter().for_each(|track| records::track_ui(ui, track));
            // On an area map, small boxes go two abreast, so that a whole card is in sight.
            let small = |part: &PanelBox| scene.sheet().has_spaces() && part.pieces.len() <= 2 && part.text.len() < 40;
            let pairs = panel.boxes.chunk_by(|a, b| small(a) && small(b)).flat_map(|run| run.chunks(2));
            for pair in pairs {
                match pair {
                    [only] => box_ui(ui, scene, only, acts),
                    _ => ui.columns(2, |columns| {
                        for (ui, part) in columns.iter_mut().zip(pair) {
                            ui.vertical(|ui| box_ui(ui, scene, part, acts));
                        }
                    }),
                }
            }
            panel.sheet.iter().for_each(|sheet| records::sheet_ui(ui, scene, sheet, acts));
        });
        if wanted {
            shown.header_response.scroll_to_me(Some(egui::Align::TOP));
        }
    }
}

fn box_ui(ui: &mut Ui, scene: &Scene, part: &PanelBox, acts: &mut Vec<Act>) {
    widgets::card(ui).inner_margin(7).show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(bold(&part.title).size(12.5).color(palette(ui).accent));
        if !part.text.is_empty() {
            ui.label(note(&part.text));
        }
        if !part.pieces.is_empty() {
            ui.add_space(3.0);
            counters_ui(ui, scene, &scene.pieces(&part.pieces), 48.0, acts);
        }
    });
}
