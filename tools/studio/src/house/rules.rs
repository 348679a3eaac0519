//! The rule browser: all that a mod can override.

use super::bench::Job;
use super::parts::{body_ui, line_ui, list_ui, place_ui, search_ui};
use super::{Act, Errand};
use crate::lua_pane::highlighted;
use crate::theme::{Face, palette};
use crate::widgets::{self, bold, count, note, primary, section, title};
use egui::{Label, RichText, ScrollArea, Ui};
use flagplot_core::survey::ExportKind;
use flagplot_workshop::rules::Rule;
use flagplot_workshop::variant::Loaded;

const ROW: f32 = 24.0;

#[derive(Default)]
pub struct Rules {
    search: String,
    only_overridden: bool,
    /// A rule's name.
    chosen: String,
}

impl Rules {
    pub fn ui(&mut self, ui: &mut Ui, loaded: &Loaded, acts: &mut Vec<Act>) {
        let is_wanted = |rule: &&Rule| {
            (!self.only_overridden || !rule.overrides.is_empty())
                && (self.search.is_empty() || rule.matches(&self.search))
        };
        let rules = Vec::from_iter(loaded.rules.iter().filter(is_wanted));
        let chosen = rules.iter().find(|rule| rule.name() == self.chosen).or(rules.first()).copied();
        list_ui(ui, "rules", (ui.available_width() * 0.3).min(440.0), |ui| {
            search_ui(ui, "Find by word or rule number", &mut self.search, f32::INFINITY);
            ui.horizontal(|ui| {
                ui.checkbox(&mut self.only_overridden, "Only those overridden");
                ui.label(note(count(rules.len(), "rule")));
            });
            self.list_ui(ui, &rules, chosen);
        });
        body_ui(ui, |ui| {
            let Some(rule) = chosen else { return };
            ScrollArea::vertical().id_salt(rule.name()).auto_shrink(false).show(ui, |ui| rule_ui(ui, rule, acts));
        });
    }

    fn list_ui(&mut self, ui: &mut Ui, rules: &[&Rule], chosen: Option<&Rule>) {
        // A module's heading, then its rules.
        let modules = rules.chunk_by(|a, b| a.module == b.module);
        let lines = Vec::from_iter(
            modules.flat_map(|all| [(all[0], true)].into_iter().chain(all.iter().map(|it| (*it, false)))),
        );
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, lines.len(), |ui, range| {
            for &(rule, is_heading) in &lines[range] {
                let (size, layout) =
                    (egui::vec2(ui.available_width(), ROW), egui::Layout::left_to_right(egui::Align::Center));
                ui.allocate_ui_with_layout(size, layout, |ui| {
                    ui.set_height(ROW);
                    if is_heading {
                        return drop(
                            ui.label(RichText::new(&rule.module).font(Face::Narrow.at(13.0)).color(palette(ui).accent)),
                        );
                    }
                    let number = rule.number.as_deref().unwrap_or_default();
                    let aside = match rule.overrides.is_empty() {
                        true => note(number),
                        false => note(format!("overridden  {number}")).color(palette(ui).modded),
                    };
                    if line_ui(ui, chosen.is_some_and(|one| std::ptr::eq(one, rule)), &rule.export.name, aside) {
                        self.chosen = rule.name();
                    }
                });
            }
        });
    }
}

fn rule_ui(ui: &mut Ui, rule: &Rule, acts: &mut Vec<Act>) {
    ui.label(title(rule.name(), 28.0));
    let kind = match (rule.export.kind, &rule.export.value) {
        (ExportKind::Function, _) => "A procedure. An override runs around it".into(),
        (ExportKind::List, _) => "A list. An override adds an entry, or drops one".into(),
        (ExportKind::Constant, Some(value)) => format!("A constant, now {value}. An override replaces it"),
        (ExportKind::Constant, None) => "A table. An override replaces it".into(),
    };
    let number = rule.number.as_ref().map_or(String::new(), |number| format!("Rule {number}  ·  "));
    ui.label(note(format!("{number}{kind}")));
    ui.label(title(if rule.doc.is_empty() { &rule.module_doc } else { &rule.doc }, 17.5));
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        let start =
            ui.add(primary(ui, "Override this")).on_hover_text("Starts a script in your mod that changes nothing yet.");
        acts.extend(start.clicked().then(|| Act::Do(Job::Override(Box::new(rule.clone())))));
        acts.extend(
            ui.button("Read its file").clicked().then(|| Act::Run(Errand::Script(rule.file.clone(), rule.line))),
        );
    });
    if !rule.overrides.is_empty() {
        section(ui, "Overridden by");
    }
    for change in &rule.overrides {
        ui.horizontal_wrapped(|ui| {
            ui.label(bold(format!("{} {change}", change.package)).color(palette(ui).modded));
            place_ui(ui, change, "", acts);
        });
    }
    if !rule.export.entries.is_empty() {
        section(ui, "Entries");
    }
    for entry in &rule.export.entries {
        let words = format!("{}, from {}", entry.id, entry.package);
        ui.add(widgets::cited(&words, entry.rule.as_deref(), Face::Text.at(13.5), palette(ui).ink));
    }
    if !rule.source.is_empty() {
        section(ui, "Source");
        let types = String::from_iter(rule.annotations.iter().map(|line| format!("---{line}\n")));
        widgets::card(ui).fill(palette(ui).paper).show(ui, |ui| {
            ScrollArea::horizontal().auto_shrink([false, true]).show(ui, |ui| {
                ui.add(Label::new(highlighted(ui, &(types + &rule.source))).extend().selectable(true));
            });
        });
    }
}
