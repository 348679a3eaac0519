//! The key to the chart.

use super::{lettering, marks, terrain};
use crate::play::Scene;
use crate::theme::{self, palette};
use crate::widgets::{self, bold, note, section};
use egui::{Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};
use flagplot_core::board::map_file::{Look, Site};
use flagplot_core::view::Overlay;
use std::borrow::Cow;
use std::collections::BTreeMap;

pub fn key_ui(ui: &mut Ui, scene: &Scene) {
    let (file, palette) = (scene.sheet().board.file(), palette(ui));

    section(ui, "Terrain");
    let terrains = file.terrain.iter().map(|terrain| (&terrain.name, &*terrain.note, terrain.look));
    let regions = file.regions.iter().filter(|region| !matches!(region.look, Look::Plain | Look::Border));
    for (name, words, look) in terrains.chain(regions.map(|region| (&region.name, "", region.look))) {
        entry(ui, name, words, |painter, rect| {
            let corner = |n| rect.center() + Vec2::angled(n as f32 * std::f32::consts::FRAC_PI_3) * 17.0;
            let patch = Rect::from_center_size(rect.center(), vec2(32.0, rect.height() - 4.0));
            let corners: Vec<Pos2> = match scene.sheet().has_spaces() {
                true => vec![patch.left_top(), patch.right_top(), patch.right_bottom(), patch.left_bottom()],
                false => (0..6).map(corner).collect(),
            };
            painter.add(Shape::convex_polygon(corners.clone(), palette.sea, Stroke::NONE));
            terrain::paint_look(painter, palette, look, corners.clone(), 7);
            painter.add(Shape::closed_line(corners, Stroke::new(1.0, palette.grid.gamma_multiply(0.5))));
        });
    }
    for (index, feature) in file.hexsides.iter().enumerate() {
        entry(ui, &feature.name, "", line(terrain::hexside_stroke(palette, index, 60.0)));
    }
    if let Some(region) = file.regions.iter().find(|region| region.look == Look::Border) {
        let name = widgets::sentence(format!("{} border", region.layer).trim());
        entry(ui, &name, "", line(terrain::boundary_stroke(palette, 60.0)));
    }
    let kinds: BTreeMap<_, _> =
        (file.sites.iter().rev()).flat_map(|site| site.kinds.iter().map(move |kind| (kind, site))).collect();
    for (kind, site) in kinds {
        let site = Site { kinds: vec![kind.clone()], ..site.clone() };
        entry(ui, site_name(scene, kind), "In its owner's colour.", |painter, rect| {
            lettering::paint_site(painter, scene.art, &site, rect.center(), 22.0);
        });
    }

    section(ui, "Marks");
    entry(ui, "Yours to choose", "", line(Stroke::new(3.0, palette.offer)));
    entry(ui, "Selected", "", line(Stroke::new(3.0, palette.accent)));
    entry(ui, "Target", "", line(Stroke::new(3.0, palette.danger)));
    let overlays = marks::overlays(&scene.snapshot.view);
    let colours: BTreeMap<_, _> = overlays.iter().map(|overlay| (&overlay.title, &overlay.colour)).collect();
    for (title, colour) in colours {
        entry(ui, title, "", line(Stroke::new(2.0, theme::colour(colour).unwrap_or(palette.accent))));
    }

    section(ui, "Numbers");
    widgets::sources_key_ui(ui);
    ui.add_space(6.0);
    ui.label(note(&file.credit));
    ui.label(note(&scene.reference().credit));
}

/// A place in one line: its name, its terrain, what is built there, and the regions and overlays that cover it.
pub fn describe(scene: &Scene, name: &str, overlays: &[Cow<Overlay>]) -> String {
    let (board, mut parts) = (&scene.sheet().board, vec![scene.sheet().in_words(name)]);
    let Some(place) = board.place(name) else { return parts.remove(0) };
    parts.push(board.terrain(place).name.clone());
    for site in board.file().sites.iter().filter(|site| site.at == name) {
        let owner = site.side.as_deref().map(|side| format!(" ({})", scene.side_name(side))).unwrap_or_default();
        parts.extend(site.kinds.iter().map(|kind| format!("{}{owner}", site_name(scene, kind))));
    }
    let regions = board.file().regions.iter().filter(|region| region.look != Look::Plain);
    let regions = regions.filter(|region| board.in_region(place, &region.id));
    parts.extend(regions.map(|region| format!("{} {}", region.name, region.layer).trim().to_owned()));
    for overlay in overlays.iter().filter(|overlay| overlay.places.iter().any(|covered| covered == name)) {
        let words = marks::in_words(overlay);
        if !parts.contains(&words) {
            parts.push(words);
        }
    }
    parts.join("  ·  ")
}

fn site_name<'a>(scene: &Scene<'a>, kind: &'a str) -> &'a str {
    scene.reference().symbols.iter().rfind(|symbol| symbol.id == kind).map_or(kind, |symbol| &symbol.name)
}

fn entry(ui: &mut Ui, name: &str, words: &str, sample: impl FnOnce(&Painter, Rect)) {
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(38.0, if words.is_empty() { 18.0 } else { 32.0 }), Sense::hover());
        sample(ui.painter(), rect);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(bold(name));
            if !words.is_empty() {
                ui.label(note(words));
            }
        });
    });
}

fn line(stroke: Stroke) -> impl FnOnce(&Painter, Rect) {
    move |painter, rect| {
        painter.hline(rect.x_range().shrink(3.0), rect.center().y, stroke);
    }
}
