//! The controls for a game's options.

use crate::widgets::{self, bold, note, section};
use egui::{CollapsingHeader, Ui};
use flagplot_core::content::RuleOption;
use std::collections::BTreeMap;

type Chosen = BTreeMap<String, String>;

/// Returns the id and the value of an option that is changed.
pub fn options_ui(ui: &mut Ui, options: &[RuleOption], chosen: &Chosen) -> Option<(String, String)> {
    let mut sections: Vec<&str> = vec![""];
    for option in options {
        sections.extend(Some(&*option.section).filter(|name| !sections.contains(name)));
    }
    if !options.is_empty() {
        section(ui, "Optional rules");
    }
    let mut changed = None;
    for name in sections {
        let part = Vec::from_iter(options.iter().filter(|option| option.section == name));
        let is_set = |option: &&&RuleOption| chosen.get(&option.id).is_some_and(|value| *value != option.values[0]);
        let heading = match part.iter().filter(is_set).count() {
            0 => name.to_owned(),
            count => format!("{name}: {count} chosen"),
        };
        let mut list = |ui: &mut Ui| changed = columns_ui(ui, options, &part, chosen).or(changed.take());
        match name {
            "" => list(ui),
            _ => drop(CollapsingHeader::new(bold(heading)).id_salt(name).show(ui, list)),
        }
    }
    changed
}

fn columns_ui(ui: &mut Ui, all: &[RuleOption], part: &[&RuleOption], chosen: &Chosen) -> Option<(String, String)> {
    let columns = if part.len() > 3 { (ui.available_width() / 240.0).clamp(1.0, 3.0) as usize } else { 1 };
    let mut changed = None;
    ui.columns(columns, |uis| {
        for (ui, options) in uis.iter_mut().zip(part.chunks(part.len().div_ceil(columns).max(1))) {
            ui.vertical(|ui| {
                for option in options {
                    changed = option_ui(ui, option, chosen).map(|value| (option.id.clone(), value)).or(changed.take());
                    let needs = all.iter().filter(|other| option.needs.contains(&other.id));
                    needs.for_each(|need| drop(ui.label(note(format!("Needs {}", need.title)))));
                }
            });
        }
    });
    changed
}

fn option_ui(ui: &mut Ui, option: &RuleOption, chosen: &Chosen) -> Option<String> {
    let current = chosen.get(&option.id).or(option.values.first())?;
    if option.is_switch() {
        let mut on = current == "true";
        ui.checkbox(&mut on, &option.title).changed().then(|| on.to_string())
    } else {
        ui.label(&option.title);
        let values = option.values.iter().map(|value| (value.clone(), widgets::value_in_words(value)));
        widgets::choose(ui, &option.title, current, values)
    }
}
