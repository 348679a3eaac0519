//! The bar across the top: menus, the scenario's name and the turn track.

use super::keys;
use super::scene::{Act, Request, Scene};
use crate::citation;
use crate::filing::Filing;
use crate::house::Errand;
use crate::panels::{self, Tab};
use crate::settings::Settings;
use crate::theme::{self, Face};
use crate::widgets::{self, bold};
use crate::worker::{Cueing, Intent, Mode, Whistle};
use egui::{Align, Color32, Frame, Layout, Margin, Panel, RichText, Stroke, Ui};
use flagplot_core::content::Side;

/// A navy bar, on any screen.
pub fn bar(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(theme::NAVY).inner_margin(Margin::symmetric(10, 0));
    Panel::top("masthead").frame(frame).exact_size(38.0).resizable(false).show_separator_line(false).show(ui, |ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        for (widget, wash) in
            [(&mut widgets.inactive, 0), (&mut widgets.hovered, 30), (&mut widgets.active, 45), (&mut widgets.open, 30)]
        {
            widget.weak_bg_fill = Color32::from_white_alpha(wash);
            widget.bg_stroke = Stroke::new(1.0, Color32::TRANSPARENT);
            widget.fg_stroke.color = theme::CREAM;
        }
        ui.horizontal_centered(contents);
    });
}

pub fn masthead_ui(ui: &mut Ui, scene: &Scene, settings: &mut Settings, acts: &mut Vec<Act>) {
    bar(ui, |ui| {
        ui.label(widgets::title(&scene.reference().scenario.title, 21.0).color(theme::CREAM));
        ui.add_space(10.0);
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.menu_button("Game", |ui| game_menu_ui(ui, scene, acts));
        ui.menu_button("Panels", |ui| {
            for tab in Tab::BESIDE_CHART {
                let mut shown = settings.layout.find_tab(&tab).is_some();
                match (ui.checkbox(&mut shown, tab.title()).changed(), shown) {
                    (true, true) => panels::open(&mut settings.layout, tab),
                    (true, false) => settings.layout.retain_tabs(|other| *other != tab),
                    (false, _) => {}
                }
            }
            ui.separator();
            if ui.button("Reset the layout").clicked() {
                settings.layout = panels::default_layout();
            }
        });
        ui.menu_button("Settings", |ui| settings.menu_ui(ui));
        ui.menu_button("Keys", |ui| {
            egui::Grid::new("keys").show(ui, |ui| {
                for (key, action) in keys::SUMMARY {
                    ui.label(bold(key));
                    ui.label(action);
                    ui.end_row();
                }
            });
        });
        if ui.button("Briefing").clicked() {
            acts.push(Act::Briefing);
        }
        if ui.button("Rules").on_hover_text("The rules reference (F1)").clicked() {
            citation::consult(ui.ctx(), None);
        }
        if ui.button("House rules").clicked() {
            acts.push(Act::Request(Request::House(Errand::Mods)));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| status_ui(ui, scene, acts));
    });
}

fn game_menu_ui(ui: &mut Ui, scene: &Scene, acts: &mut Vec<Act>) {
    let snapshot = scene.snapshot;
    let file = |filing| Act::Request(Request::File(filing));
    let mut items = |ui: &mut Ui, items: &[(&str, Act)]| {
        acts.extend(items.iter().filter(|(name, _)| ui.button(*name).clicked()).map(|(_, act)| act.clone()));
        ui.separator();
    };
    let home = Act::Request(Request::Start(crate::Start::Home));
    items(ui, &[("Save as…", file(Filing::SaveAs)), ("Open…", file(Filing::Open)), ("Home", home)]);
    let replay = ("Replay the game", Act::Send(Intent::Replay(Cueing::Begin)));
    items(ui, &[replay, ("Export the chart…", file(Filing::Picture)), ("Export the log…", file(Filing::Log))]);
    let is_open = snapshot.post.is_none() && matches!(snapshot.mode, Mode::Play) && snapshot.view.result.is_none();
    let why_not = if snapshot.post.is_some() { "Not in a game by mail" } else { "Only while the game is being played" };
    let referee = ui.add_enabled(is_open, egui::Button::new("Referee")).on_disabled_hover_text(why_not);
    if referee.on_hover_text("See everything, and move or change any piece. The log notes it.").clicked() {
        acts.push(Act::Send(Intent::Referee(Whistle::Begin)));
    }
    let mut types_dice = snapshot.types_dice;
    let own_dice = ui.add_enabled(is_open, egui::Checkbox::new(&mut types_dice, "Roll my own dice"));
    if own_dice.on_hover_text("The game asks for each die. The log notes it.").on_disabled_hover_text(why_not).changed()
    {
        acts.push(Act::Send(Intent::TypeDice(types_dice)));
    }
    ui.separator();
    let is_here = |side: &&Side| snapshot.post.as_ref().is_none_or(|post| post.status.side == side.id);
    for side in scene.reference().sides.iter().filter(is_here) {
        ui.menu_button(format!("{} is played by", side.name), |ui| {
            for (seat, name) in widgets::seat_choices() {
                if ui.radio(scene.snapshot.seats.get(&side.id) == Some(&seat), name).clicked() {
                    acts.push(Act::Send(Intent::Seat { side: side.id.clone(), seat }));
                }
            }
        });
    }
}

/// From right to left.
fn status_ui(ui: &mut Ui, scene: &Scene, acts: &mut Vec<Act>) {
    ui.spacing_mut().item_spacing.x = 12.0;
    let snapshot = scene.snapshot;
    if let Some(track) = &snapshot.view.track {
        let words = if snapshot.outdated || snapshot.reload_waiting { 380.0 } else { 150.0 };
        let words = words + if snapshot.view.edited { 50.0 } else { 0.0 };
        panels::track_ui(ui, track, (ui.available_width() - words).clamp(60.0, 480.0));
        ui.label(bold(&track.title).color(theme::CREAM));
    }
    let notice = |text: &str| RichText::new(text).font(Face::Bold.at(12.5)).color(theme::BRASS);
    if snapshot.view.edited {
        ui.label(notice("Edited")).on_hover_text("The referee or the console has stepped in. The log says how.");
    }
    if snapshot.outdated {
        let why = "This save has its own copy of the rules, and the installed ones differ.";
        if ui.button(notice("Update to the installed rules")).on_hover_text(why).clicked() {
            acts.push(Act::Send(Intent::UpdateRules));
        }
    } else if snapshot.reload_waiting {
        ui.label(notice("New rules apply when this step ends"));
    }
}
