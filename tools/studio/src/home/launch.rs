//! The choices made before a game: who plays, optional rules and mods.

use crate::Start;
use crate::house::{self, Choices, Errand};
use crate::widgets::{self, note, primary, section};
use egui::{Ui, vec2};
use flagplot_core::content::{Library, RuleOption, Scenario, Selection, Side};
use flagplot_core::{Level, Problem, Seat};
use std::collections::BTreeMap;

pub struct Launch {
    pub selection: Selection,
    /// None for a friend who plays by mail.
    seats: BTreeMap<String, Option<Seat>>,
    seed: String,
    /// Those that the scenario and the chosen mods offer, or why they do not go together.
    options: Result<Vec<RuleOption>, Problem>,
}

impl Launch {
    pub fn new(library: &Library, scenario: &Scenario, sides: &[Side], choices: &Choices) -> Self {
        let selection = choices.for_scenario(library, scenario);
        let human = scenario.file.learner.as_ref().or(sides.first().map(|side| &side.id));
        let seat = |side: &Side| if Some(&side.id) == human { Seat::Human } else { Seat::Computer(Level::Captain) };
        Self {
            seats: sides.iter().map(|side| (side.id.clone(), Some(seat(side)))).collect(),
            seed: String::new(),
            options: library.options(&selection),
            selection,
        }
    }

    /// Takes up the mods and options as they were last chosen.
    pub fn recall(&mut self, library: &Library, scenario: &Scenario, choices: &Choices) {
        self.selection = choices.for_scenario(library, scenario);
        self.options = library.options(&self.selection);
    }

    pub fn rules_ui(
        &mut self,
        ui: &mut Ui,
        library: &Library,
        scenario: &Scenario,
        choices: &mut Choices,
    ) -> Option<Errand> {
        let before = self.selection.clone();
        let mods = library.mods_for_scenario(scenario);
        section(ui, "House rules");
        let buttons = ui.horizontal(|ui| {
            let manage = ui.button("Manage mods…").clicked().then_some(Errand::Mods);
            ui.button("New house rule…").clicked().then_some(Errand::NewMod).or(manage)
        });
        for manifest in mods.iter().map(|package| &package.manifest) {
            let needed = scenario.file.needs.contains(&manifest.id);
            let mut on = needed || self.selection.mods.contains(&manifest.id);
            if ui.add_enabled(!needed, egui::Checkbox::new(&mut on, &manifest.title)).changed() {
                self.selection.mods.retain(|id| *id != manifest.id);
                self.selection.mods.extend(on.then(|| manifest.id.clone()));
                let chosen = std::mem::take(&mut self.selection.options);
                self.options = library.options(&self.selection);
                let offered = |(id, _): &(String, String)| self.options.iter().flatten().any(|option| option.id == *id);
                self.selection.options = chosen.into_iter().filter(offered).collect();
            }
            ui.label(note(&manifest.description));
        }
        match &self.options {
            Err(problem) => widgets::problem_ui(ui, problem),
            Ok(options) => {
                if let Some((id, value)) = house::options_ui(ui, options, &self.selection.options) {
                    self.selection.set_option(options, &id, &value);
                }
            }
        }
        section(ui, "Dice");
        ui.horizontal(|ui| {
            let label = ui.label("Seed");
            let field = egui::TextEdit::singleline(&mut self.seed).char_limit(18).hint_text("random");
            ui.add(field.desired_width(120.0)).labelled_by(label.id);
            self.seed.retain(|digit| digit.is_ascii_digit());
            ui.label(note(match self.seats.values().any(Option::is_none) {
                true => "A game by mail takes no seed: its dice come from both players' files.",
                false => "The same seed and the same moves give the same game.",
            }));
        });
        if self.selection != before {
            choices.remember(&scenario.file.game, &self.selection);
        }
        buttons.inner
    }

    /// Who plays each side, and the button that starts the game.
    pub fn seats_ui(&mut self, ui: &mut Ui, sides: &[Side]) -> Option<Start> {
        for side in sides {
            widgets::side_chip(ui, side);
            let name = format!("Who plays {}", side.name);
            let chosen = ui.allocate_ui(vec2(150.0, 26.0), |ui| {
                let by_mail = (sides.len() == 2).then(|| (None, "A friend, by mail".into()));
                let choices = widgets::seat_choices().map(|(seat, name)| (Some(seat), name)).chain(by_mail);
                widgets::choose(ui, &name, &self.seats[&side.id], choices)
            });
            if chosen.inner.is_some_and(|seat| seat.is_none() || self.seats.values().any(Option::is_none)) {
                self.seats.values_mut().for_each(|seat| *seat = Some(Seat::Human));
            }
            self.seats.extend(chosen.inner.map(|seat| (side.id.clone(), seat)));
            ui.add_space(8.0);
        }
        let button = primary(ui, "Start").min_size(vec2(110.0, 34.0));
        let start = ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let start = ui.add_enabled(self.options.is_ok(), button);
            // They are remembered from game to game, and their list may be out of sight.
            if let mods @ [_, ..] = &self.selection.mods[..] {
                let words =
                    note(format!("With {}", widgets::count(mods.len(), "mod"))).color(crate::theme::palette(ui).modded);
                ui.add(egui::Label::new(words).truncate()).on_hover_text(mods.join(", "));
            }
            start
        });
        start.inner.clicked().then(|| {
            let seats =
                BTreeMap::from_iter(self.seats.iter().filter_map(|(side, seat)| Some((side.clone(), (*seat)?))));
            let selection = self.selection.clone();
            match seats.keys().next().filter(|_| seats.len() < sides.len()) {
                Some(side) => Start::Mail { selection, side: side.clone() },
                None => Start::Scenario { selection, seed: self.seed.parse().ok(), seats },
            }
        })
    }
}
