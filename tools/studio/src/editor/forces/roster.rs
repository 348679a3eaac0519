//! The order of battle: a card for each force, in the order of setting up. The selected one opens into its form.

use super::Forces;
use super::showing::Showing;
use crate::editor::forms::{self, Clicked};
use crate::editor::{Desk, Kit};
use crate::theme::palette;
use crate::widgets::{self, count, note, section, sentence};
use egui::{Align, Button, ScrollArea, Ui, Vec2};
use flagplot_core::content::Deployment;
use flagplot_workshop::order_of_battle::{self as order, Berth};

impl Forces {
    pub fn roster_ui(&mut self, ui: &mut Ui, desk: &mut Desk, kit: &Kit) {
        self.anchors.keep_up(desk, kit);
        section(ui, "Order of battle");
        let showing = Showing::of(self.showing, desk);
        self.showing = showing.ui(ui, desk).or(self.showing);
        let shown = showing.lines(desk);
        ui.horizontal_wrapped(|ui| {
            for side in &kit.sides {
                let lines = shown.iter().map(|line| &desk.file.deployment[*line]).filter(|line| line.side == side.id);
                widgets::side_chip(ui, side);
                ui.label(note(count(lines.map(|line| line.units.len()).sum(), "unit")));
            }
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if desk.file.deployment.is_empty() {
                ui.add_space(8.0);
                ui.label("Drag a counter from the palette to the chart, or click it and then a place.");
                ui.label(note("Shift-click gathers several. Aircraft go on a base or a carrier."));
            }
            let (first, reveal) = (self.selected.first().map(|(line, _)| *line), std::mem::take(&mut self.reveal));
            for index in 0..desk.file.deployment.len() {
                let card = ui.push_id(index, |ui| self.force_ui(ui, desk, kit, index, first == Some(index))).response;
                if reveal && first == Some(index) && !ui.clip_rect().contains_rect(card.rect.shrink(2.0)) {
                    let at_once = egui::style::ScrollAnimation::none();
                    ui.scroll_to_rect_animation(card.rect, Some(Align::Min), at_once);
                }
            }
        });
    }

    fn force_ui(&mut self, ui: &mut Ui, desk: &mut Desk, kit: &Kit, index: usize, open: bool) {
        let Some(line) = desk.file.deployment.get(index).cloned() else { return };
        let heading = heading(kit, &line);
        let top = ui.cursor().min;
        let clicked = forms::card_ui(ui, "", &heading, open, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = Vec2::ZERO;
                let size = if open { 42.0 } else { 31.0 };
                (0..line.units.len()).for_each(|unit| self.piece_ui(ui, desk, kit, (index, unit), size));
            });
            let findings = desk.review.findings.iter().filter(|finding| finding.deployment == Some(index));
            for finding in findings {
                ui.label(note(sentence(&finding.problem.message)).color(palette(ui).danger));
            }
            if open && self.selected.first().is_some_and(|(first, _)| *first == index) {
                self.actions_ui(ui, desk, index);
                self.line_ui(ui, desk, kit);
            }
        });
        let stripe = egui::Rect::from_min_max(top, egui::pos2(top.x + 4.0, ui.min_rect().bottom()));
        ui.painter().rect_filled(stripe, egui::CornerRadius { nw: 5, sw: 5, ne: 0, se: 0 }, kit.colour(&line.side));
        match clicked {
            Some(Clicked::Remove) => {
                self.select_line(&desk.file, index);
                self.remove(desk);
            }
            Some(Clicked::Heading) if open && self.selected_lines().len() == 1 => self.deselect(),
            Some(Clicked::Heading) => {
                self.select(ui, order::whole(&desk.file, index).collect());
                (self.fan, self.reveal) = (None, true);
                self.anchors.of(index).into_iter().for_each(|place| desk.look_at(place));
            }
            None => {}
        }
    }

    fn actions_ui(&mut self, ui: &mut Ui, desk: &mut Desk, index: usize) {
        let (lines, file) = (self.selected_lines(), &desk.file);
        let is_part = lines.iter().any(|line| order::whole(file, *line).any(|entry| !self.selected.contains(&entry)));
        let one_side = lines.iter().all(|line| file.deployment[*line].side == file.deployment[index].side);
        let last = file.deployment.len() - 1;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let mut button = |shown: bool, name: &str, help: &str| {
                shown && ui.add(Button::new(note(name).strong())).on_hover_text(help).clicked()
            };
            if button(lines.len() > 1 && one_side, "Join", "Puts the selected units into this force") {
                self.change(desk, "Join", |file, selected| order::shift(file, selected, |_| Some(Berth::Line(index))));
            } else if button(is_part, "Split off", "Makes the selected units a force of their own") {
                self.change(desk, "Split off", order::detach);
            } else if button(true, "Remove", "Removes the selected units (Delete)") {
                self.remove(desk);
            } else if button(lines.len() == 1 && index > 0, "Earlier", "Sets this force up before the one above") {
                self.change(desk, "Reorder", |file, _| order::reorder(file, index, index - 1));
            } else if button(lines.len() == 1 && index < last, "Later", "Sets this force up after the one below") {
                self.change(desk, "Reorder", |file, _| order::reorder(file, index, index + 1));
            }
        });
    }
}

/// "Group at Bodo (3516), turn 3, patrol".
fn heading(kit: &Kit, line: &Deployment) -> String {
    let map = kit.sheet.board.file();
    let place = match (&line.at, &line.aboard, &line.area) {
        (Some(at), ..) if kit.sheet.centre(at).is_none() => format!("at {at}, which is not on the map"),
        (Some(at), ..) => format!("at {}", kit.sheet.in_words(at)),
        (_, Some(carrier), _) => format!("aboard {}", kit.piece_name(carrier)),
        (.., Some(area)) => {
            let region =
                |id: &String| map.regions.iter().find(|one| one.id == *id).map_or(id.clone(), |one| one.name.clone());
            let names: Vec<_> = area
                .places
                .iter()
                .map(|place| kit.sheet.in_words(place))
                .chain(area.regions.iter().map(region))
                .collect();
            let names =
                if names.len() > 3 { format!("{} and {} more", names[0], names.len() - 1) } else { names.join(" or ") };
            match (area.invert, area.range) {
                _ if names.is_empty() => "in an area".into(),
                (true, _) => format!("away from {names}"),
                (_, 0) => format!("in {names}"),
                (_, range) => format!("within {range} of {names}"),
            }
        }
        _ => "nowhere yet".into(),
    };
    let place = if line.group { format!("{} {place}", kit.authoring.group) } else { place };
    let notes = [
        line.turn.map(|turn| format!("turn {turn}")),
        line.wave.map(|wave| format!("wave {wave}")),
        (!line.when.is_empty()).then(|| "optional".into()),
        line.mission.as_ref().map(|mission| mission.kind.name().to_lowercase()),
    ];
    sentence(&Vec::from_iter([place].into_iter().chain(notes.into_iter().flatten())).join(", "))
}
