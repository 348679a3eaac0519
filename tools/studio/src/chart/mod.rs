//! The chart: the map, the counters on it, and the pointer over them.

mod backdrop;
mod camera;
mod canvas;
pub mod cues;
mod key;
mod lettering;
mod marks;
mod piles;
mod pointer;
mod sheet;
mod spaces;
mod steering;
mod terrain;

pub use camera::Camera;
pub use canvas::Canvas;
pub use key::key_ui;
pub use lettering::{paint as paint_names, paint_border, paint_compass, paint_site};
pub use piles::pile_middle;
pub use sheet::Sheet;
pub use steering::Look;
pub use terrain::{hexside_stroke, paint as paint_terrain, paint_look, paint_tracing};

use crate::play::{Act, Scene};
use crate::settings::Pace;
use crate::theme::palette;
use crate::widgets;
use crate::worker::Snapshot;
use backdrop::Backdrop;
use cues::Reel;
use egui::{Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};
use pointer::{Pointer, Surface};
use std::collections::BTreeMap;
use std::sync::Arc;
use steering::Steering;

#[derive(Default)]
pub struct Chart {
    backdrop: Backdrop,
    steering: Steering,
    pointer: Pointer,
    reel: Option<Reel>,
    /// The overlays that the player has switched on or off, by title.
    switched: BTreeMap<String, bool>,
}

impl Chart {
    /// Queues the moves and strikes that lead from one snapshot to the next.
    pub fn animate(&mut self, before: &Arc<Snapshot>, after: &Snapshot) {
        match after.log.get(before.log.len()..).filter(|_| !after.hurried && !after.curtain) {
            Some(news) => (self.reel.get_or_insert_with(|| Reel::new(before.clone()))).extend(cues::of(news)),
            None => self.reel = None,
        }
        self.reel.take_if(|reel| reel.playing().is_none());
    }

    /// The words for the move or strike being shown.
    pub fn caption(&self) -> Option<&str> {
        Some(&self.reel.as_ref()?.playing()?.text)
    }

    pub fn outcome(&self) -> &[String] {
        self.reel.as_ref().map_or(&[], Reel::outcome)
    }

    pub fn skip(&mut self) {
        self.reel = None;
    }

    /// Closes the menu of a place. Returns whether one was open.
    pub fn dismiss(&mut self) -> bool {
        std::mem::take(&mut self.pointer).has_menu()
    }

    /// Frames the action as on opening.
    pub fn reframe(&mut self) {
        self.steering = Steering::default();
    }

    /// Where a place is on the screen, or would be.
    pub fn position(&self, scene: &Scene, place: &str) -> Option<egui::Pos2> {
        Some(self.steering.camera()?.screen_from_map(scene.sheet().centre(place)?))
    }

    pub fn look(&mut self, look: Look) {
        self.steering.wanted = Some(look);
    }

    /// `covered` is the width at the left that something else lies over.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, covered: f32, acts: &mut Vec<Act>) {
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Chart"));
        if !rect.is_positive() {
            return;
        }
        self.play_reel(ui, scene);
        let following = self.reel.as_ref().and_then(Reel::playing).map(|cue| &cue.places[..]);
        let camera = self.steering.steer(ui, &response, scene, following, covered);
        let mut canvas = Canvas { painter: ui.painter_at(rect), camera, sheet: scene.sheet(), palette: palette(ui) };

        canvas.painter.rect_filled(rect, 0.0, canvas.palette.sunken);
        lettering::paint_border(&canvas);
        canvas.painter = ui.painter_at(rect.intersect(camera.screen_rect(canvas.sheet.bounds)));
        self.backdrop.paint(&canvas);
        canvas.painter = ui.painter_at(rect);
        let piles = piles::lay_out(&canvas, scene, self.reel.as_ref());
        let mut shown = marks::overlays(&self.reel.as_ref().map_or(scene.snapshot, |reel| &reel.before).view);
        shown.retain(|overlay| *self.switched.get(&overlay.title).unwrap_or(&!overlay.optional));
        shown
            .iter()
            .filter(|overlay| overlay.marker.is_empty())
            .for_each(|overlay| marks::paint_outline(&canvas, overlay));
        if self.reel.is_none() {
            marks::paint_offers(&canvas, scene);
        }

        let markers = marks::markers(&canvas, &shown, &piles);
        let rooms: Vec<_> = piles.iter().map(|pile| (pile.place, pile.room())).collect();
        lettering::paint(&canvas, scene.art, &rooms, markers.iter().map(|marker| marker.rect).collect());
        // An area map with north at the top can spare the room.
        if !canvas.sheet.has_spaces() || canvas.sheet.board.file().bearing != 0 {
            lettering::paint_compass(&canvas, rect.right_top() + vec2(-50.0, 50.0));
        }
        piles.iter().for_each(|pile| pile.paint(&canvas, scene));
        markers.iter().for_each(|marker| marker.ui(ui, &canvas));
        if let Some(reel) = &self.reel {
            let pieces = reel.before.view.pieces.iter();
            let movers: Vec<_> = pieces.filter(|piece| reel.movers().contains(&piece.id)).collect();
            if let Some(at) = reel.paint(&canvas) {
                piles::paint_loose(&canvas, scene, &movers, at, false);
            }
            if response.clicked() {
                acts.push(Act::Skip);
            }
        } else {
            let surface = Surface { canvas: &canvas, scene, piles: &piles, response: &response };
            let hovering_path = self.pointer.ui(ui, &surface, acts);
            marks::paint_plans(&canvas, scene, &piles, hovering_path);
            if !response.contains_pointer() && !self.pointer.has_fan() {
                marks::paint_whereabouts(&canvas, scene, covered);
            }
        }
        if response.secondary_clicked() {
            acts.push(Act::Back);
        }
        self.steering.paint_beacon(ui, &canvas);
        let pointed = response.hover_pos().and_then(|at| canvas.sheet.name_at(camera.map_from_screen(at)));
        self.controls_ui(ui, rect, scene, pointed.map(|place| key::describe(scene, place, &shown)));
    }

    fn play_reel(&mut self, ui: &Ui, scene: &Scene) {
        self.reel.take_if(|_| scene.pace == Pace::Instant);
        // Behind a dialog, such as the briefing, it waits.
        let unseen = ui.memory(|memory| memory.top_modal_layer().is_some());
        if let Some(reel) = self.reel.as_mut().filter(|_| !unseen) {
            if !self.steering.is_gliding() {
                reel.advance(ui.input(|input| input.stable_dt).min(0.25) / scene.pace.factor());
            }
            ui.ctx().request_repaint();
        }
        self.reel.take_if(|reel| reel.playing().is_none());
    }

    /// `place` describes the one under the pointer.
    fn controls_ui(&mut self, ui: &mut Ui, chart: Rect, scene: &Scene, place: Option<String>) {
        let strip = Rect::from_min_size(chart.left_bottom() + vec2(10.0, -36.0), vec2(chart.width() - 20.0, 26.0));
        let mut ui =
            ui.new_child(UiBuilder::new().max_rect(strip).layout(egui::Layout::left_to_right(egui::Align::Center)));
        ui.spacing_mut().item_spacing.x = 3.0;
        for (sign, name, look) in [("−", "Zoom out", Look::Further), ("+", "Zoom in", Look::Closer)] {
            if ui.button(sign).accessible_name(name).on_hover_text(name).clicked() {
                self.look(look);
            }
        }
        if ui.button("Frame").on_hover_text("Show every counter (F)").clicked() {
            self.look(Look::Everything);
        }
        let overlays = marks::overlays(&scene.snapshot.view);
        let titles: BTreeMap<_, _> = overlays.iter().map(|overlay| (&overlay.title, !overlay.optional)).collect();
        if !titles.is_empty() {
            ui.menu_button("Overlays", |ui| {
                for (title, default) in titles {
                    ui.checkbox(self.switched.entry(title.clone()).or_insert(default), title);
                }
            });
        }
        if let Some(words) = place {
            let frame = widgets::card(&ui).inner_margin(egui::Margin::symmetric(8, 4));
            frame.show(&mut ui, |ui| ui.add(egui::Label::new(egui::RichText::new(words).size(12.5)).truncate()));
        }
    }
}
