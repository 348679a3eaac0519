//! The pages that come between the player and the chart: briefing, curtain and victory.

use super::scene::{Act, Request, Scene};
use crate::filing::Filing;
use crate::panels;
use crate::theme::{self, Face, palette};
use crate::widgets::{self, note, primary, section, title};
use crate::worker::{Cueing, Intent};
use egui::{CentralPanel, Frame, Key, RichText, ScrollArea, Ui, vec2};
use flagplot_core::content::{ScenarioFile, Side};

/// A scenario's story and special rules.
pub fn story_ui(ui: &mut Ui, scenario: &ScenarioFile) {
    for paragraph in &scenario.briefing {
        ui.label(RichText::new(paragraph).font(Face::Title.at(17.5)).line_height(Some(22.0)));
        ui.add_space(3.0);
    }
    if !scenario.special_rules.is_empty() {
        section(ui, "Special rules");
    }
    for rule in &scenario.special_rules {
        ui.horizontal_top(|ui| {
            ui.label("•");
            ui.add(egui::Label::new(rule).wrap());
        });
    }
}

fn page(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let room = ui.ctx().content_rect().height() - 230.0;
    ScrollArea::vertical().max_height(room).min_scrolled_height(room).auto_shrink([false, true]).show(ui, |ui| {
        ui.set_width(ui.available_width() - 10.0);
        contents(ui);
    });
    ui.add_space(10.0);
}

pub fn entered(ui: &Ui) -> bool {
    ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter))
}

/// Returns whether it has been closed.
pub fn briefing_ui(ui: &Ui, scene: &Scene, acts: &mut Vec<Act>) -> bool {
    let reference = scene.reference();
    let dialog = widgets::dialog(ui, "briefing", 640.0, |ui| {
        let turns = widgets::count(reference.scenario.turns as usize, "turn");
        ui.label(note(format!("{}  ·  {turns}", reference.game_title)));
        ui.label(title(&reference.scenario.title, 34.0));
        page(ui, |ui| {
            if !reference.terms.is_empty() {
                ui.label(widgets::bold(format!("Played with: {}", reference.terms.join("; "))));
            }
            story_ui(ui, &reference.scenario);
            panels::terms_ui(ui, scene, false, acts);
        });
        ui.horizontal(|ui| {
            let close = ui.add(primary(ui, "To the chart").min_size(vec2(130.0, 30.0))).clicked();
            let humans =
                reference.sides.iter().filter(|side| scene.snapshot.seats[&side.id] == flagplot_core::Seat::Human);
            let is_here = |side: &&Side| scene.snapshot.post.as_ref().is_none_or(|post| post.status.side == side.id);
            if let [side] = humans.filter(is_here).collect::<Vec<_>>()[..] {
                ui.label("You command");
                widgets::side_chip(ui, side);
            }
            close || entered(ui)
        })
        .inner
    });
    let closed = dialog.inner || dialog.should_close();
    acts.extend(closed.then_some(Act::Send(Intent::Begin)));
    closed
}

/// Returns whether it has been closed.
pub fn victory_ui(ui: &Ui, scene: &Scene, acts: &mut Vec<Act>) -> bool {
    let Some(result) = &scene.snapshot.view.result else { return true };
    let dialog = widgets::dialog(ui, "victory", 560.0, |ui| {
        let winner = result.winner.as_deref().and_then(|side| scene.art.side(side));
        let fill = winner.map_or(theme::NAVY, widgets::side_colour);
        Frame::new().fill(fill).corner_radius(4).inner_margin(16).show(ui, |ui| {
            ui.vertical_centered(|ui| {
                let ink = theme::ink_on(fill);
                ui.label(RichText::new(&scene.reference().scenario.title).font(Face::Italic.at(18.0)).color(ink));
                ui.label(title(&result.level, 36.0).color(ink));
            });
        });
        page(ui, |ui| {
            panels::terms_ui(ui, scene, true, acts);
            panels::out_of_play_ui(ui, scene, acts);
        });
        ui.horizontal(|ui| {
            let (words, request) = match scene.snapshot.post.as_ref().is_some_and(|post| post.is_ready) {
                true => ("Send the last turn…", Request::File(Filing::Send)),
                false => {
                    (crate::way_back::button(ui).unwrap_or("Back to the scenarios"), Request::Start(crate::Start::Home))
                }
            };
            let leaving = ui.add(primary(ui, words)).clicked().then_some(Act::Request(request));
            let replaying = ui.button("Replay the game").clicked().then_some(Act::Send(Intent::Replay(Cueing::Begin)));
            let closed = ui.button("Look at the chart").clicked() || leaving.is_some() || replaying.is_some();
            acts.extend(leaving.or(replaying));
            closed
        })
        .inner
    });
    dialog.inner || dialog.should_close()
}

/// Hides everything while the players change places.
pub fn curtain_ui(ui: &mut Ui, scene: &Scene, acts: &mut Vec<Act>) {
    let side = scene.side_name(&scene.snapshot.view.side);
    CentralPanel::no_frame().frame(Frame::new().fill(theme::NAVY)).show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.add_space(ui.available_height() * 0.36);
            ui.label(title(format!("{side} to play"), 46.0).color(theme::CREAM));
            let words = "What comes next is secret. Other players should look away.";
            ui.label(RichText::new(words).font(Face::Italic.at(20.0)).color(theme::CREAM.gamma_multiply(0.8)));
            ui.add_space(22.0);
            let words = widgets::bold(format!("Show the {side} chart")).color(theme::NAVY);
            let button = egui::Button::new(words).fill(theme::BRASS).stroke((1.0, palette(ui).offer));
            if ui.add(button.min_size(vec2(200.0, 38.0))).clicked() {
                acts.push(Act::Send(Intent::LiftCurtain));
            }
        });
    });
}
