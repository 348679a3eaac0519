//! Painting terrain.

use super::bench::{Bench, Pointer};
use super::fields;
use super::stroke::Brush;
use crate::chart::{self, Canvas};
use crate::theme::palette;
use crate::widgets::{note, section};
use egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2};
use flagplot_core::authoring::MapVocabulary;
use flagplot_core::board::map_file::{Look, Terrain};
use flagplot_workshop::map::{Map, brush};

#[derive(Default)]
pub struct TerrainTool {
    chosen: usize,
    untinted: bool,
}

/// In play, the coast is left to show which hexes are which. An author needs to see them told apart.
fn tint(map: &Map, vocabulary: &MapVocabulary, terrain: &Terrain) -> Option<Color32> {
    let index = map.file().terrain.iter().position(|one| one.id == terrain.id)?;
    match terrain.look {
        _ if terrain.id == vocabulary.water || !map.file().spaces.is_empty() => None,
        Look::Land => Some(Color32::from_rgb(140, 104, 48).gamma_multiply(0.3)),
        Look::Plain if terrain.id == vocabulary.mixed => Some(fields::hue(1).gamma_multiply(0.2)),
        Look::Plain => Some(fields::hue(index + 2).gamma_multiply(0.2)),
        _ => None,
    }
}

fn swatch(ui: &Ui, rect: Rect, look: Look, tint: Option<Color32>) {
    let (painter, palette) = (ui.painter(), palette(ui));
    let corners: Vec<Pos2> =
        (0..6).map(|n| rect.center() + Vec2::angled(n as f32 * std::f32::consts::FRAC_PI_3) * 14.0).collect();
    painter.add(Shape::convex_polygon(corners.clone(), palette.sea, Stroke::NONE));
    chart::paint_look(painter, palette, look, corners.clone(), 7);
    let edge = Stroke::new(1.0, palette.grid.gamma_multiply(0.6));
    painter.add(Shape::convex_polygon(corners, tint.unwrap_or_default(), edge));
}

impl TerrainTool {
    pub fn panel_ui(&mut self, ui: &mut Ui, bench: &Bench, brush: &mut Brush) {
        let (board, terrains) = (&bench.map.board, &bench.map.file().terrain);
        section(ui, "Brush");
        brush.ui(ui);
        section(ui, "Paint with");
        for (index, terrain) in terrains.iter().enumerate() {
            let count = board.places().filter(|&place| board.in_region(place, &terrain.id)).count().to_string();
            let tint = tint(&bench.map, &bench.vocabulary, terrain).filter(|_| !self.untinted);
            let picture = |ui: &Ui, rect| swatch(ui, rect, terrain.look, tint);
            if fields::entry(ui, &terrain.name, &count, index == self.chosen, picture).clicked() {
                self.chosen = index;
            }
        }
        if let Some(terrain) = terrains.get(self.chosen).filter(|terrain| !terrain.note.is_empty()) {
            ui.label(note(format!("{}: {}", terrain.name, terrain.note)).color(palette(ui).ink));
        }
        ui.add_space(4.0);
        let mut tinted = !self.untinted;
        if !bench.has_spaces() && ui.checkbox(&mut tinted, "Tint the hexes by terrain").changed() {
            self.untinted = !tinted;
        }
        fields::hint(ui, "Click or drag to paint. Shift-click picks up a terrain. Drag with the right button to pan.");
    }

    pub fn underlay(&self, map: &Map, vocabulary: &MapVocabulary, canvas: &Canvas) {
        let (board, visible) = (&canvas.sheet.board, canvas.camera.visible().expand(1.0));
        for terrain in board.file().terrain.iter().filter(|_| !self.untinted) {
            let Some(tint) = tint(map, vocabulary, terrain) else { continue };
            let seen = board.places().filter(|&place| visible.contains(canvas.sheet.middle(place)));
            canvas.fill(seen.filter(|&place| board.terrain(place).id == terrain.id), tint);
        }
    }

    pub fn chart_ui(&mut self, bench: &mut Bench, pointer: &Pointer, brush: &mut Brush) {
        let (board, terrains) = (&pointer.board, &pointer.board.file().terrain);
        if let Some(place) = pointer.place().filter(|_| pointer.shift && pointer.clicked) {
            self.chosen = terrains.iter().position(|one| one == board.terrain(place)).unwrap_or(0);
        } else if let Some(terrain) = terrains.get(self.chosen)
            && let Some(places) =
                brush.stroke(pointer, pointer.canvas.palette.accent, |at| brush::same_terrain(board, at))
        {
            bench.revise(&format!("Paint {}", terrain.name.to_lowercase()), |map| map.paint(&places, &terrain.id));
        }
    }
}
