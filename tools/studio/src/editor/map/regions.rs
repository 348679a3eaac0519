//! Painting zones and other regions.

use super::bench::{Bench, Pointer};
use super::fields;
use super::stroke::Brush;
use crate::chart::Canvas;
use crate::widgets::{self, section};
use egui::{Button, Key, Rect, Stroke, Ui};
use flagplot_core::board::map_file::{Look, Region};
use flagplot_workshop::map::{Map, Revision, brush};

const LOOKS: [(Look, &str); 6] = [
    (Look::Border, "Outlined and named"),
    (Look::Plain, "Not shown"),
    (Look::Hatch, "Hatched"),
    (Look::Shallows, "As shallows"),
    (Look::Floes, "As floes"),
    (Look::Ice, "As ice"),
];

#[derive(Clone, Copy, Default, PartialEq)]
enum Doing {
    #[default]
    Adding,
    Erasing,
    Naming,
}

#[derive(Default)]
pub struct RegionTool {
    chosen: String,
    /// The one listed. Regions of no layer have the empty one.
    layer: Option<String>,
    doing: Doing,
    new_name: String,
}

/// Each layer's id and name: the game's, the map's others, and none.
fn layers(bench: &Bench) -> Vec<(String, String)> {
    let mut layers = Vec::from_iter(bench.vocabulary.layers.iter().map(|one| (one.id.clone(), one.name.clone())));
    for layer in bench.map.file().regions.iter().map(|region| &region.layer) {
        if !layer.is_empty() && layers.iter().all(|(id, _)| id != layer) {
            layers.push((layer.clone(), widgets::sentence(layer)));
        }
    }
    layers.push((String::new(), "Other".into()));
    layers
}

fn change(map: &mut Revision, id: &str, how: impl FnOnce(&mut Region)) -> Result<(), String> {
    map.region(id).map(how)
}

impl RegionTool {
    fn listed<'a>(&self, map: &'a Map) -> impl Iterator<Item = &'a Region> {
        map.file().regions.iter().filter(|region| Some(&region.layer) == self.layer.as_ref())
    }

    pub fn panel_ui(&mut self, ui: &mut Ui, bench: &mut Bench, brush: &mut Brush) {
        let (map, layers) = (bench.map.clone(), layers(bench));
        self.layer.take_if(|layer| layers.iter().all(|(id, _)| id != layer));
        let layer = self.layer.get_or_insert_with(|| layers[0].0.clone()).clone();
        let covers = bench.vocabulary.layers.iter().any(|one| one.id == layer && one.covers);
        section(ui, "Layer");
        let next_layer = (layers.len() > 1).then(|| fields::tabs(ui, &layer, layers)).flatten();
        let chosen = self.listed(&map).find(|region| region.id == self.chosen).or(self.listed(&map).next());
        self.chosen = chosen.map(|region| region.id.clone()).unwrap_or_default();

        ui.spacing_mut().item_spacing.y = 1.0;
        let mut clicked = None;
        egui::ScrollArea::vertical().id_salt(&layer).max_height(190.0).show(ui, |ui| {
            for (index, region) in self.listed(&map).enumerate() {
                let size = map.board.places().filter(|&place| map.board.in_region(place, &region.id)).count();
                let picture =
                    |ui: &Ui, rect: Rect| _ = ui.painter().rect_filled(rect.shrink(5.0), 3.0, fields::hue(index));
                if fields::entry(ui, &region.name, &size.to_string(), region.id == self.chosen, picture).clicked() {
                    clicked = Some(region.id.clone());
                }
            }
        });
        ui.spacing_mut().item_spacing.y = 5.0;
        ui.add_space(5.0);
        let noun = if layer.is_empty() { "region" } else { &layer };
        ui.horizontal(|ui| {
            let field = fields::typing(ui, &format!("Name of a new {noun}"), &mut self.new_name, 190.0);
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if ui.button(format!("Add {noun}")).clicked() || entered {
                let typed = std::mem::take(&mut self.new_name);
                let name = if typed.trim().is_empty() { format!("New {noun}") } else { typed };
                clicked = bench.revise(&format!("Add {name}"), |map| map.add_region(&name, &layer));
                self.doing = Doing::Adding;
            }
        });
        if let Some(region) = chosen {
            self.region_ui(ui, bench, region, covers, brush);
        }
        self.chosen = clicked.unwrap_or(std::mem::take(&mut self.chosen));
        self.layer = next_layer.or(Some(layer));
    }

    fn region_ui(&mut self, ui: &mut Ui, bench: &mut Bench, region: &Region, covers: bool, brush: &mut Brush) {
        let Region { id, name, layer, .. } = region;
        section(ui, name);
        if let Some(known) = bench.vocabulary.regions.iter().find(|known| known.id == *id) {
            let follows = if known.terrains.is_empty() { "" } else { " It follows the terrain." };
            ui.label(format!("{}{follows}", known.note));
        }
        let mut doings = vec![(Doing::Adding, "Paint"), (Doing::Erasing, "Erase"), (Doing::Naming, "Move its name")];
        doings.retain(|(doing, _)| match doing {
            Doing::Adding => true,
            Doing::Erasing => !covers,
            Doing::Naming => region.look == Look::Border,
        });
        let now = doings.iter().map(|(doing, _)| *doing).find(|doing| *doing == self.doing).unwrap_or_default();
        self.doing =
            fields::tabs(ui, &now, doings.into_iter().map(|(doing, name)| (doing, name.into()))).unwrap_or(now);
        brush.ui(ui);
        if let Some(new) = fields::text(ui, "Name", id, name, false) {
            bench.revise(&format!("Rename {name}"), |map| change(map, id, |region| region.name = new));
        }
        let looks = LOOKS.map(|(look, name)| (look, name.to_owned()));
        if let Some(look) =
            fields::row(ui, "On the chart", |ui| widgets::choose(ui, "On the chart", &region.look, looks))
        {
            bench.revise(&format!("Restyle {name}"), |map| change(map, id, |region| region.look = look));
        }
        fields::row(ui, "Rules call it", |ui| ui.code(id));
        if ui.add(Button::new(format!("Delete {name}")).truncate()).clicked() {
            bench.revise(&format!("Delete {name}"), |map| map.remove_region(id));
        }
        let rule = if covers { format!("Every {} is in one {layer}. ", bench.noun()) } else { String::new() };
        fields::hint(ui, format!("{rule}Click or drag to paint. Shift-click picks the one under the pointer."));
    }

    pub fn underlay(&self, map: &Map, canvas: &Canvas) {
        let board = &canvas.sheet.board;
        for (index, region) in self.listed(map).enumerate() {
            let (is_chosen, hue) = (region.id == self.chosen, fields::hue(index));
            let places = board.places().filter(|&place| board.in_region(place, &region.id));
            if is_chosen {
                canvas.area(&places.collect(), hue.gamma_multiply(0.4), Stroke::new(2.5, hue));
            } else if !region.layer.is_empty() {
                canvas.fill(places, hue.gamma_multiply(0.13));
            }
        }
    }

    pub fn chart_ui(&mut self, bench: &mut Bench, pointer: &Pointer, brush: &mut Brush) {
        let (map, palette) = (bench.map.clone(), pointer.canvas.palette);
        let Some(Region { id, name, .. }) = self.listed(&map).find(|region| region.id == self.chosen) else { return };
        let clicked = pointer.place().filter(|_| pointer.clicked);
        let fill = |place| brush::same_region(&map.board, place, id);
        if let Some(place) = clicked.filter(|_| pointer.shift) {
            let under = self.listed(&map).find(|region| map.board.in_region(place, &region.id));
            self.chosen = under.map_or(id, |region| &region.id).clone();
        } else if self.doing == Doing::Naming {
            pointer.light(&pointer.name(), palette.accent);
            if let Some(place) = clicked {
                bench.revise(&format!("Move the name of {name}"), |revision| match map.board.in_region(place, id) {
                    true => change(revision, id, |region| region.label_at = pointer.name()),
                    false => Err(format!("the name of {name} goes inside it")),
                });
            }
        } else if self.doing == Doing::Erasing {
            if let Some(places) = brush.stroke(pointer, palette.danger, fill) {
                bench.revise(&format!("Erase from {name}"), |map| map.shrink_region(id, &places));
            }
        } else if let Some(places) = brush.stroke(pointer, palette.accent, fill) {
            bench.revise(&format!("Paint {name}"), |map| map.extend_region(id, &places));
        }
    }
}
