//! What to play: how many games, between whom, and what to compare them with.

use crate::widgets::{self, note, section};
use egui::{DragValue, Grid, Ui};
use flagplot_core::content::{Bundle, Library, Selection};
use flagplot_core::{Level, Problem};
use flagplot_lab::Trial;
use std::collections::BTreeMap;
use std::num::NonZeroUsize;

pub struct Plan {
    library: Library,
    pub bundle: Bundle,
    players: BTreeMap<String, Level>,
    games: usize,
    seed: u32,
    /// A scenario to play with no mods or options.
    baseline: Option<String>,
}

impl Plan {
    pub fn new(library: Library, selection: &Selection) -> Result<Self, Problem> {
        let bundle = library.bundle(selection)?;
        let players = bundle.sides().iter().map(|side| (side.id.clone(), Level::Captain)).collect();
        let mut plan = Self { library, bundle, players, games: 100, seed: 0, baseline: None };
        plan.baseline = (!plan.changes().is_empty()).then(|| plan.bundle.selection().scenario.clone());
        Ok(plan)
    }

    /// The mods and options that the player has chosen, in words.
    fn changes(&self) -> Vec<String> {
        let (bundle, needs) = (&self.bundle, &self.bundle.scenario().file.needs);
        let mods = bundle.mods().map(|one| &one.manifest).filter(|one| !needs.contains(&one.id));
        let options = bundle.rule_options().iter().filter_map(|option| {
            let value = bundle.selection().options.get(&option.id).filter(|value| **value != option.values[0])?;
            Some(if value == "true" { option.title.clone() } else { format!("{}: {value}", option.title) })
        });
        mods.map(|one| one.title.clone()).chain(options).collect()
    }

    pub fn trial(&self) -> Result<Trial, Problem> {
        let baseline = self.baseline.as_ref().map(|scenario| self.library.bundle(&Selection::of(scenario)));
        Ok(Trial {
            bundle: self.bundle.clone(),
            baseline: baseline.transpose()?,
            players: self.players.clone(),
            seed: self.seed.into(),
            games: NonZeroUsize::new(self.games).unwrap_or(NonZeroUsize::MIN),
            jobs: None,
        })
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        section(ui, "Players");
        Grid::new("players").spacing([10.0, 6.0]).show(ui, |ui| {
            for side in self.bundle.sides() {
                widgets::side_chip(ui, side);
                let levels = Level::ALL.iter().rev().map(|level| (*level, widgets::sentence(&level.to_string())));
                let choose = |ui: &mut Ui| {
                    widgets::choose(ui, &format!("Who plays {}", side.name), &self.players[&side.id], levels)
                };
                let chosen = ui.allocate_ui(egui::vec2(150.0, 26.0), choose).inner;
                self.players.extend(chosen.map(|level| (side.id.clone(), level)));
                ui.end_row();
            }
        });
        section(ui, "Dice");
        Grid::new("dice").spacing([10.0, 6.0]).show(ui, |ui| {
            ui.label("How many games");
            ui.add(DragValue::new(&mut self.games).range(1..=100_000)).accessible_name("Number of games");
            ui.end_row();
            ui.label("From seed");
            ui.add(DragValue::new(&mut self.seed)).accessible_name("First seed");
            ui.end_row();
        });
        // The widest that a 95% interval can be is about one over the root of the games.
        let reach = (100.0 / (self.games as f64).sqrt()).clamp(1.0, 50.0);
        ui.label(note(format!(
            "Win rates will be good to about {} either way.",
            widgets::count(reach.round() as usize, "point")
        )));
        self.rules_ui(ui);
    }

    fn rules_ui(&mut self, ui: &mut Ui) {
        section(ui, "Rules");
        let changes = self.changes();
        if changes.is_empty() {
            ui.label(note("No house rules or options. To test some, choose them on Home first."));
        }
        changes.iter().for_each(|change| drop(ui.label(change)));
        section(ui, "Compare with");
        let (own, scenario) = (&self.bundle.selection().scenario, self.bundle.scenario());
        let stock = (!changes.is_empty()).then(|| (Some(own.clone()), "The same without them".to_owned()));
        let others = self.library.scenarios().filter(|other| other.file.game == scenario.file.game && other.id != *own);
        let others = others.map(|other| (Some(other.id.clone()), other.file.title.clone()));
        let choices = [(None, "Nothing".to_owned())].into_iter().chain(stock).chain(others);
        self.baseline = widgets::choose(ui, "Baseline", &self.baseline, choices).unwrap_or(self.baseline.take());
    }
}
