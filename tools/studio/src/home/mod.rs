//! The home screen: continue a game, or choose a scenario and who plays it.

mod authoring;
mod launch;
mod preview;
mod recent;

use crate::citation;
use crate::filing::Filing;
use crate::house::{Choices, Errand, Subject};
use crate::play::{self, Request};
use crate::settings::Settings;
use crate::theme::{self, Face, palette};
use crate::widgets::{self, count, note, section, title};
use authoring::Authoring;
use egui::{
    Align, CentralPanel, Frame, Layout, Margin, Panel, RichText, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo,
    vec2,
};
use flagplot_core::Problem;
use flagplot_core::content::{Handbook, Library, Manifest, Scenario, Sources};
use flagplot_workshop::scenarios::is_own;
use launch::Launch;
use preview::Preview;
use recent::Recent;
use std::path::Path;

struct Entry {
    scenario: Scenario,
    game: Manifest,
    /// The user made it, and edits it in place.
    own: bool,
    /// Made one to a frame, so that the screen comes up at once.
    preview: Option<Result<Preview, Problem>>,
}

pub struct Home {
    library: Library,
    recent: Recent,
    authoring: Authoring,
    entries: Vec<Entry>,
    chosen: Option<(usize, Launch)>,
}

impl Home {
    pub fn new(sources: &Sources, home: &Path, choices: &Choices) -> Self {
        let library = sources.read();
        let mut entries = Vec::new();
        for game in library.games().map(|package| &package.manifest) {
            let mut scenarios: Vec<_> = library.scenarios().filter(|scenario| scenario.file.game == game.id).collect();
            scenarios.sort_by_key(|scenario| (!is_own(scenario, home), scenario.file.learner.is_none()));
            entries.extend(scenarios.into_iter().map(|scenario| Entry {
                own: is_own(scenario, home),
                scenario: scenario.clone(),
                game: Manifest { sides: scenario.file.sides(game), ..game.clone() },
                preview: None,
            }));
        }
        let mut home =
            Self { library, recent: Recent::read(home), authoring: Authoring::new(home), entries, chosen: None };
        home.choose(0, choices);
        home
    }

    /// Reads what is installed again, and keeps the scenario that was chosen and who plays it.
    pub fn reread(&mut self, sources: &Sources, home: &Path, choices: &Choices) {
        let old = std::mem::replace(self, Self::new(sources, home, choices));
        let Some((chosen, mut launch)) = old.chosen else { return };
        if let Some(index) = self.entries.iter().position(|entry| entry.scenario.id == old.entries[chosen].scenario.id)
        {
            launch.recall(&self.library, &self.entries[index].scenario, choices);
            self.chosen = Some((index, launch));
        }
    }

    pub fn subject(&self) -> Option<Subject> {
        let (index, launch) = self.chosen.as_ref()?;
        let scenario = &self.entries[*index].scenario.file;
        Some(Subject {
            game: scenario.game.clone(),
            title: scenario.title.clone(),
            selection: launch.selection.clone(),
        })
    }

    /// For the chosen scenario.
    pub fn handbook(&self) -> Option<Handbook> {
        Some(self.library.handbook(&self.library.bundle(&self.chosen.as_ref()?.1.selection).ok()?))
    }

    pub fn is_busy(&self) -> bool {
        self.unpreviewed().is_some()
    }

    /// Whether a scenario is of the chosen one's game.
    fn is_listed(&self, entry: &Entry) -> bool {
        self.chosen.as_ref().is_some_and(|(chosen, _)| self.entries[*chosen].game.id == entry.game.id)
    }

    fn unpreviewed(&self) -> Option<usize> {
        self.entries.iter().position(|entry| entry.preview.is_none() && self.is_listed(entry))
    }

    pub fn choose_where(&mut self, is_wanted: impl Fn(&Scenario) -> bool, choices: &Choices) {
        if let Some(index) = self.entries.iter().position(|entry| is_wanted(&entry.scenario)) {
            self.choose(index, choices);
        }
    }

    fn choose(&mut self, index: usize, choices: &Choices) {
        let launch = |entry: &Entry| (index, Launch::new(&self.library, &entry.scenario, &entry.game.sides, choices));
        self.chosen = self.entries.get(index).map(launch);
    }

    pub fn ui(&mut self, ui: &mut Ui, settings: &mut Settings) -> Option<Request> {
        if let Some(entry) = self.unpreviewed().map(|index| &mut self.entries[index]) {
            entry.preview = Some(Preview::new(&self.library, &entry.scenario, &entry.game.sides));
            ui.ctx().request_repaint();
        }
        let mut request = None;
        play::bar(ui, |ui| {
            ui.add_space(10.0);
            ui.label(title("FLAGPLOT", 22.0).extra_letter_spacing(4.0).color(theme::CREAM));
            ui.label(RichText::new("naval wargames").font(Face::Italic.at(18.0)).color(theme::BRASS));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.menu_button("Settings", |ui| settings.menu_ui(ui));
                request = ui.button("Open a save…").clicked().then_some(Request::File(Filing::Open));
                if ui.button("Open a turn…").on_hover_text("A file from a friend, in a game by mail").clicked() {
                    request = Some(Request::File(Filing::Receive));
                }
                if ui.button("New house rule").clicked() {
                    request = Some(Request::House(Errand::NewMod));
                }
                let game = self.subject().map(|subject| subject.game);
                let game = game.or_else(|| Some(self.library.games().next()?.manifest.id.clone()));
                if let Some(game) = game.filter(|_| ui.button("New scenario").clicked()) {
                    self.authoring.ask_for_scenario(game);
                }
            });
        });
        let frame = Frame::new().fill(palette(ui).paper).inner_margin(Margin::symmetric(20, 12));
        let width = (ui.available_width() * 0.42).min(640.0);
        let continued = Panel::left("scenarios")
            .frame(frame)
            .exact_size(width)
            .resizable(false)
            .show(ui, |ui| ScrollArea::vertical().show(ui, |ui| self.list_ui(ui, &settings.choices)).inner);
        let started = self.scenario_ui(ui, &mut settings.choices);
        let created = self.authoring.dialog_ui(ui, &self.library);
        continued.inner.or(created).map(Request::Start).or(started).or(request)
    }

    fn list_ui(&mut self, ui: &mut Ui, choices: &Choices) -> Option<crate::Start> {
        let continued = self.authoring.unsaved_ui(ui).or(self.recent.ui(ui));
        let mut clicked = self.games_ui(ui);
        for (index, entry) in self.entries.iter().enumerate().filter(|(_, entry)| self.is_listed(entry)) {
            if index == 0 || self.entries[index - 1].game.id != entry.game.id {
                ui.label(note(&entry.game.description));
                ui.add_space(4.0);
            }
            let above = index.checked_sub(1).map(|above| &self.entries[above]).filter(|above| self.is_listed(above));
            if entry.own != above.is_some_and(|above| above.own) {
                section(ui, if entry.own { "Your scenarios" } else { "Installed scenarios" });
            }
            let chosen = self.chosen.as_ref().is_some_and(|(chosen, _)| *chosen == index);
            if entry_ui(ui, entry, chosen).clicked() {
                clicked = Some(index);
            }
        }
        if let Some(index) = clicked {
            self.choose(index, choices);
            ui.ctx().request_repaint();
        }
        if self.entries.is_empty() {
            ui.label("No scenarios are installed.");
        }
        if !self.library.problems().is_empty() {
            section(ui, "Could not be read");
        }
        self.library.problems().iter().for_each(|problem| widgets::problem_ui(ui, problem));
        continued
    }

    /// A tab for each game. Returns the first scenario of the one clicked.
    fn games_ui(&self, ui: &mut Ui) -> Option<usize> {
        let (mut clicked, palette) = (None, palette(ui));
        let mut firsts: Vec<_> = self.entries.iter().enumerate().collect();
        firsts.dedup_by_key(|(_, entry)| entry.game.id.clone());
        // The titles shrink to stay on one line, while they can be read.
        let lay =
            |entry: &Entry| ui.painter().layout_no_wrap(entry.game.title.clone(), Face::Title.at(26.0), palette.ink);
        let wanted: f32 = firsts.iter().map(|(_, entry)| lay(entry).size().x).sum();
        let size = (26.0 * (ui.available_width() - 22.0 * firsts.len() as f32) / wanted).clamp(19.0, 26.0).floor();
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(22.0, 8.0);
            for (index, entry) in firsts {
                let listed = self.is_listed(entry);
                let words = title(&entry.game.title, size).color(if listed { palette.ink } else { palette.muted });
                let tab = ui.add(egui::Button::new(words).frame(false)).on_hover_cursor(egui::CursorIcon::PointingHand);
                let line = if listed || tab.hovered() { (3.0, palette.accent) } else { (1.5, palette.line) };
                ui.painter().hline(tab.rect.x_range(), tab.rect.bottom() + 1.0, line);
                clicked = clicked.or((tab.clicked() && !listed).then_some(index));
            }
        });
        ui.add_space(4.0);
        clicked
    }

    fn scenario_ui(&mut self, ui: &mut Ui, choices: &mut Choices) -> Option<Request> {
        let frame = Frame::new().fill(palette(ui).raised).inner_margin(Margin::symmetric(26, 0));
        let Some((index, launch)) = &mut self.chosen else {
            CentralPanel::no_frame().frame(frame).show(ui, |_| ());
            return None;
        };
        let Entry { scenario, game, own, preview } = &self.entries[*index];
        let start = Panel::bottom("seats").frame(frame).exact_size(62.0).resizable(false).show(ui, |ui| {
            ui.add_space(14.0);
            let row = vec2(ui.available_width(), 34.0);
            ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| launch.seats_ui(ui, &game.sides))
                .inner
        });
        let (mut errand, mut opened) = (None, None);
        CentralPanel::no_frame().frame(frame).show(ui, |ui| {
            let height = ui.available_height() * 0.38;
            ScrollArea::vertical().id_salt(&scenario.id).auto_shrink(false).show(ui, |ui| {
                ui.add_space(18.0);
                let (map, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
                match preview {
                    Some(Ok(preview)) => preview.paint(ui, map),
                    Some(Err(problem)) => widgets::problem_ui(ui, problem),
                    None => {}
                }
                ui.set_max_width(ui.available_width().min(820.0));
                ui.add_space(8.0);
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    if ui.button(if *own { "Edit" } else { "Edit a copy" }).clicked() {
                        opened = Some(crate::Start::Edit { path: scenario.id.clone().into() });
                    }
                    if ui.button("Playtest").on_hover_text("Has the computer play it many times").clicked() {
                        opened = Some(crate::Start::Lab { selection: launch.selection.clone() });
                    }
                    if ui.button("Read the rules").clicked() {
                        citation::consult(ui.ctx(), None);
                    }
                    ui.vertical(|ui| ui.label(title(&scenario.file.title, 34.0)));
                });
                play::story_ui(ui, &scenario.file);
                errand = launch.rules_ui(ui, &self.library, scenario, choices);
                ui.add_space(6.0);
                ui.label(note(&game.credit));
                ui.add_space(12.0);
            });
        });
        start.inner.or(opened).map(Request::Start).or(errand.map(Request::House))
    }
}

fn entry_ui(ui: &mut Ui, entry: &Entry, chosen: bool) -> egui::Response {
    let (file, palette) = (&entry.scenario.file, palette(ui));
    let card = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
        let edge = if chosen || ui.response().hovered() { palette.accent } else { palette.line };
        let fill = palette.raised.lerp_to_gamma(palette.lit, if chosen { 0.4 } else { 0.0 });
        widgets::card(ui).fill(fill).stroke((1.0, edge)).inner_margin(8).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                let (map, _) = ui.allocate_exact_size(vec2(124.0, 86.0), Sense::hover());
                if let Some(Ok(preview)) = entry.preview.as_ref().filter(|_| ui.is_rect_visible(map)) {
                    preview.paint(ui, map);
                }
                ui.add_space(4.0);
                ui.vertical(|ui| {
                    ui.take_available_width();
                    ui.spacing_mut().item_spacing.y = 2.0;
                    ui.label(title(&file.title, 21.0).color(palette.ink));
                    let counters = file.deployment.iter().map(|line| line.units.len()).sum();
                    let mut size = count(file.turns as usize, "turn");
                    // A scenario's script may deal the forces instead.
                    if counters > 0 {
                        size += &format!("  ·  {}", count(counters, "counter"));
                    }
                    if file.learner.is_some() {
                        size = format!("Start here  ·  {size}");
                    }
                    ui.label(RichText::new(size).font(Face::Bold.at(12.0)).color(palette.accent));
                    ui.label(note(&file.summary));
                });
            });
        });
    });
    let label = format!("Choose {}", file.title);
    card.response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, &label));
    card.response.on_hover_cursor(egui::CursorIcon::PointingHand)
}
