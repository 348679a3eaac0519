//! The Scenario page: its title and briefing, its length, and the sheets, options and mods that it is played with.

use super::forms::{self, chip, paragraphs_ui, row, text_ui};
use super::{Desk, Kit};
use crate::widgets::{self, note, section};
use egui::{ScrollArea, Ui};
use flagplot_core::content::{RuleOption, ScenarioFile};

/// The layer of a map's regions that are its sheets.
const SHEETS: &str = "sheet";

pub fn ui(ui: &mut Ui, desk: &mut Desk, kit: &Kit) {
    let mut file = desk.file.clone();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.label(widgets::title("The scenario", 24.0));
        row(ui, "Title", |ui| text_ui(ui, "Title", "", 1, &mut file.title));
        let mut summary = file.summary.clone();
        if row(ui, "Summary", |ui| {
            text_ui(ui, "Summary", "A sentence or two, for the list of scenarios", 2, &mut summary)
        })
        .changed()
        {
            file.summary = summary.replace('\n', " ");
        }
        row(ui, "Turns", |ui| forms::number_ui(ui, "Turns", &mut file.turns, 1..=999));
        side_names_ui(ui, desk, &mut file);
        sheets_ui(ui, kit, &mut file.sheets);
        section(ui, "Briefing");
        paragraphs_ui(ui, "Briefing", "The situation, and what each side must do", 7, &mut file.briefing);
        mods_ui(ui, desk, &mut file);
        options_ui(ui, desk, &mut file);
        super::choices::choices_ui(ui, &mut file);
        ui.add_space(8.0);
    });
    if file != desk.file {
        desk.edit("Change the scenario", |stored| *stored = file);
    }
}

fn side_names_ui(ui: &mut Ui, desk: &Desk, file: &mut ScenarioFile) {
    for side in desk.game().into_iter().flat_map(|game| &game.manifest.sides) {
        let (label, mut name) = (format!("{} side", side.name), file.side_names.remove(&side.id).unwrap_or_default());
        row(ui, &label, |ui| text_ui(ui, &label, "Another name for it, if you like", 1, &mut name));
        file.side_names.extend(Some((side.id.clone(), name.trim().to_owned())).filter(|(_, name)| !name.is_empty()));
    }
}

fn sheets_ui(ui: &mut Ui, kit: &Kit, chosen: &mut Vec<String>) {
    let sheets: Vec<_> = kit.sheet.board.file().regions.iter().filter(|region| region.layer == SHEETS).collect();
    if sheets.len() < 2 && chosen.is_empty() {
        return;
    }
    row(ui, "Map sheets", |ui| {
        chosen.retain(|id| sheets.iter().any(|sheet| sheet.id == *id) || !chip(ui, id));
        let mut on: Vec<_> = sheets.iter().map(|sheet| chosen.is_empty() || chosen.contains(&sheet.id)).collect();
        let boxes =
            sheets.iter().zip(&mut on).map(|(sheet, on)| ui.checkbox(on, widgets::sentence(&sheet.name)).changed());
        if boxes.filter(|changed| *changed).count() > 0 && on.contains(&true) {
            let kept = sheets.iter().zip(&on).filter(|(_, kept)| **kept && on.contains(&false));
            *chosen = kept.map(|(sheet, _)| sheet.id.clone()).collect();
        }
    });
}

fn mods_ui(ui: &mut Ui, desk: &Desk, file: &mut ScenarioFile) {
    let mods = desk.library.mods_for(&file.game).into_iter().map(|package| &package.manifest);
    let mods: Vec<_> = mods.filter(|one| one.scenarios.is_empty() || file.needs.contains(&one.id)).collect();
    if mods.is_empty() && file.needs.is_empty() {
        return;
    }
    section(ui, "House rules that it needs");
    file.needs.retain(|id| mods.iter().any(|one| one.id == *id) || !chip(ui, id));
    for manifest in mods {
        let mut on = file.needs.contains(&manifest.id);
        if ui.checkbox(&mut on, &manifest.title).on_hover_text(&manifest.description).changed() {
            file.needs.retain(|id| *id != manifest.id);
            file.needs.extend(on.then(|| manifest.id.clone()));
            file.options.retain(|id, _| manifest.options.iter().all(|option| option.id != *id));
        }
    }
}

fn options_ui(ui: &mut Ui, desk: &Desk, file: &mut ScenarioFile) {
    let options: Vec<&RuleOption> = desk.bundle.iter().flat_map(|bundle| bundle.rule_options()).collect();
    if options.is_empty() && file.options.is_empty() {
        return;
    }
    section(ui, "Optional rules");
    ui.label(note("Fix those that the scenario depends on, and leave the rest to the players."));
    file.options.retain(|id, _| options.iter().any(|option| option.id == *id) || !chip(ui, id));
    for option in options {
        let words = |value: &str| match value {
            "true" => "Always on".into(),
            "false" => "Always off".into(),
            other => widgets::value_in_words(other),
        };
        let values = option.values.iter().map(|value| (Some(value.clone()), words(value)));
        let values = [(None, "Players choose".into())].into_iter().chain(values);
        ui.horizontal(|ui| {
            let fixed = file.options.get(&option.id).cloned();
            match ui.allocate_ui(egui::vec2(135.0, 24.0), |ui| widgets::choose(ui, &option.title, &fixed, values)).inner
            {
                Some(Some(value)) => file.options.insert(option.id.clone(), value),
                Some(None) => file.options.remove(&option.id),
                None => None,
            };
            ui.add(egui::Label::new(widgets::note(&option.title).size(13.0).strong()).truncate());
        });
    }
}
