//! The forms for a scenario's own choices, and for the lines of its deployment that depend on options.

use super::forms::{self, chip, row, text_ui};
use crate::widgets::{self, note, section, value_in_words};
use egui::Ui;
use flagplot_core::content::{RuleOption, ScenarioFile};
use std::collections::BTreeMap;

/// "Sea state" gives "sea-state".
fn id_of(words: &str) -> String {
    let words = words.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join("-").to_lowercase()
}

pub fn choices_ui(ui: &mut Ui, file: &mut ScenarioFile) {
    section(ui, "Choices of its own");
    ui.label(note("The players make these before the game. A force can be in play for only some of the answers."));
    let mut dropped = None;
    for (index, choice) in file.choices.iter_mut().enumerate() {
        let number = index + 1;
        row(ui, &format!("Choice {number}"), |ui| {
            dropped = forms::sign_button(ui, "×", &format!("Take out choice {number}")).then_some(index).or(dropped);
            text_ui(ui, &format!("Title of choice {number}"), "What is chosen", 1, &mut choice.title);
        });
        let mut answers = choice.values.join(", ");
        let name = format!("Answers of choice {number}");
        if row(ui, "Answers", |ui| text_ui(ui, &name, "The usual one first, with commas", 1, &mut answers)).changed() {
            let mut values: Vec<String> = Vec::new();
            for value in answers.split(',').map(id_of) {
                values.extend(Some(value).filter(|value| !value.is_empty() && !values.contains(value)));
            }
            if !values.is_empty() {
                choice.values = values;
            }
        }
    }
    if let Some(choice) = dropped.map(|index| file.choices.remove(index)) {
        file.deployment.iter_mut().for_each(|line| drop(line.when.remove(&choice.id)));
        file.options.remove(&choice.id);
    }
    if ui.button("Add a choice").clicked() {
        let id = (1..).map(|number| format!("choice-{number}")).find(|id| file.choices.iter().all(|one| one.id != *id));
        let (id, values) = (id.unwrap_or_default(), vec!["low".into(), "high".into()]);
        file.choices.push(RuleOption {
            id,
            title: "Readiness".into(),
            values,
            needs: Vec::new(),
            section: String::new(),
        });
    }
}

/// "Season: winter"
fn in_words(options: &[RuleOption], id: &str, value: &str) -> String {
    let title = options.iter().find(|option| option.id == id).map_or(id, |option| &option.title);
    format!("{title}: {}", value_in_words(value).to_lowercase())
}

/// The values of options under which a line is in play.
pub fn when_ui(ui: &mut Ui, options: &[RuleOption], when: &mut BTreeMap<String, Vec<String>>) {
    if options.is_empty() && when.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        for (id, values) in when.iter_mut() {
            values.retain(|value| !chip(ui, &in_words(options, id, value)));
        }
        when.retain(|_, values| !values.is_empty());
        let settings = options.iter().flat_map(|option| option.values.iter().map(|value| (&option.id, value)));
        let settings = settings.filter(|(id, value)| !when.get(*id).is_some_and(|values| values.contains(value)));
        let settings = settings.map(|(id, value)| ((id.clone(), value.clone()), in_words(options, id, value)));
        let added = forms::menu(ui, "Only when…", "Only when", |ui| forms::menu_list(ui, settings));
        if let Some((id, value)) = added {
            when.entry(id).or_default().push(value);
        }
    });
    if when.values().any(|values| values.len() > 1) || when.len() > 1 {
        ui.label(widgets::note("It is in play when each option named has one of its values here."));
    }
}
