//! The table editors: the units, and each results table with its odds.

use super::bench::Job;
use super::grid::{Grid, Sheet};
use super::heat::Heat;
use super::parts::{body_ui, line_ui, list_ui, search_ui};
use super::{Act, Dialog};
use crate::theme::{Face, palette};
use crate::widgets::{self, bold, count, note, source_in_words, title};
use egui::{Align, Label, Layout, ScrollArea, Ui, vec2};
use flagplot_core::view::Sourced;
use flagplot_workshop::Edit;
use flagplot_workshop::sheet::NewUnits;
use flagplot_workshop::table::{Holds, Table, UNITS, shown};
use flagplot_workshop::variant::{Loaded, Picture};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

pub struct Tables {
    chosen: String,
    search: String,
    /// The word that a column must hold, by column.
    filters: BTreeMap<usize, String>,
    only_changed: bool,
    adds_units: bool,
    grid: Grid,
    heat: Heat,
    /// Values that have been typed and not yet loaded, by row and column.
    pending: BTreeMap<(usize, usize), Value>,
}

impl Default for Tables {
    fn default() -> Self {
        let (filters, grid, heat, pending) = Default::default();
        Self {
            chosen: UNITS.into(),
            search: String::new(),
            filters,
            only_changed: false,
            adds_units: false,
            grid,
            heat,
            pending,
        }
    }
}

fn is_modded(cell: &Sourced, picture: &Picture) -> bool {
    picture.mods.iter().flat_map(|(_, package)| package).any(|package| package.manifest.id == cell.source)
}

/// A cell as it is without the user's edits, unless those added its row.
fn base_of<'a>(loaded: &'a Loaded, table: &Table, (row, column): (usize, usize)) -> Option<&'a Sourced> {
    let base = loaded.base.iter().find(|base| base.id == table.id)?;
    let column = base.columns.iter().position(|one| one.id == table.columns[column].id)?;
    Some(&base.rows.iter().find(|one| one.key == table.rows[row].key)?.cells[column])
}

impl Tables {
    pub fn choose(&mut self, id: &str) {
        *self = Self { chosen: id.into(), ..Self::default() };
    }

    pub fn forget_pending(&mut self) {
        self.pending.clear();
    }

    /// The job of reading a file into the chosen table.
    pub fn importing(&self) -> impl Fn(PathBuf) -> Job + use<> {
        let (table, new_units) = (self.chosen.clone(), if self.adds_units { NewUnits::Add } else { NewUnits::Refuse });
        move |from| Job::Import { table: table.clone(), from, new_units }
    }

    pub fn ui(&mut self, ui: &mut Ui, loaded: &Loaded, picture: &Picture, acts: &mut Vec<Act>) {
        let table = loaded.tables.iter().find(|table| table.id == self.chosen).unwrap_or(&loaded.tables[0]);
        if table.id != self.chosen {
            self.choose(&table.id);
        }
        let mut wanted = None;
        list_ui(ui, "tables", 236.0, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                for one in &loaded.tables {
                    let changed =
                        one.rows.iter().flat_map(|row| &row.cells).filter(|it| is_modded(it, picture)).count();
                    let aside = note(if changed > 0 { changed.to_string() } else { String::new() });
                    if line_ui(ui, one.id == table.id, &one.title, aside.color(palette(ui).modded)) {
                        wanted = Some(&one.id);
                    }
                }
            });
        });
        body_ui(ui, |ui| self.table_ui(ui, loaded, table, picture, acts));
        wanted.into_iter().for_each(|id| self.choose(id));
    }

    fn table_ui(&mut self, ui: &mut Ui, loaded: &Loaded, table: &Table, picture: &Picture, acts: &mut Vec<Act>) {
        let view = loaded.survey.tables.iter().find(|view| view.id == table.id);
        self.tools_ui(ui, table, acts);
        if let Some(view) = view {
            let words = format!("Rows: {}. Columns: {}. {}", view.row_title, view.column_title, view.note);
            ui.add(widgets::cited(&words, Some(&view.rule), Face::Text.at(12.0), palette(ui).muted));
        }
        let rows = self.rows(table, picture);
        let row = vec2(ui.available_width(), 28.0);
        let strip = ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(row);
            self.cell_ui(ui, loaded, table, &rows)
        });
        let part = self.grid.selected.and_then(|(row, _)| table.rows.get(row)).map(|row| row.key.as_str());
        view.into_iter().for_each(|view| self.heat.ui(ui, view, part));
        let typed = self.grid.ui(ui, &Sheet { table, rows: &rows, pending: &self.pending });
        let mut edits = Vec::new();
        for (at @ (row, column), value) in typed.into_iter().chain(strip.inner) {
            edits.push(Edit::Cell {
                table: table.id.clone(),
                row: table.rows[row].key.clone(),
                column: table.columns[column].id.clone(),
                stock: base_of(loaded, table, at).unwrap_or(&table.rows[row].cells[column]).value.clone(),
                value: value.clone(),
            });
            self.pending.insert(at, value);
        }
        acts.extend((!edits.is_empty()).then_some(Act::Do(Job::Edit(edits))));
    }

    /// The rows that hold every word searched for.
    fn rows(&self, table: &Table, picture: &Picture) -> Vec<usize> {
        let search = self.search.to_lowercase();
        let matches = |index: &usize| {
            let row = &table.rows[*index];
            let texts = || row.cells.iter().filter_map(|cell| cell.value.as_str()).chain([row.key.as_str()]);
            search.split_whitespace().all(|word| texts().any(|text| text.to_lowercase().contains(word)))
                && self.filters.iter().all(|(at, word)| row.cells.get(*at).is_none_or(|cell| cell.value == *word))
                && (!self.only_changed || row.cells.iter().any(|cell| is_modded(cell, picture)))
        };
        (0..table.rows.len()).filter(matches).collect()
    }

    fn tools_ui(&mut self, ui: &mut Ui, table: &Table, acts: &mut Vec<Act>) {
        ui.horizontal(|ui| {
            ui.label(title(&table.title, 26.0));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let export = ui.button("Export a spreadsheet…");
                acts.extend(export.clicked().then(|| Act::Ask(Dialog::export_table(table.clone()))));
                let import = ui.button("Import a spreadsheet…").on_hover_text("CSV, TSV or xlsx. Or drop it here.");
                acts.extend(import.clicked().then(|| Act::Ask(Dialog::import_table(self.importing()))));
                if table.id == UNITS {
                    let why = "When importing, a row with an unknown id is a new unit, and not a misspelling.";
                    ui.checkbox(&mut self.adds_units, "Add new units").on_hover_text(why);
                }
            });
        });
        ui.horizontal_wrapped(|ui| {
            search_ui(ui, if table.id == UNITS { "Find a unit" } else { "Find a row" }, &mut self.search, 170.0);
            self.filters_ui(ui, table);
            ui.checkbox(&mut self.only_changed, "Only changed rows");
            ui.allocate_ui(vec2(220.0, 20.0), widgets::sources_key_ui);
        });
    }

    /// A list for each column that sorts the units into a few kinds, such as their side or type.
    fn filters_ui(&mut self, ui: &mut Ui, table: &Table) {
        for (at, column) in table.columns.iter().enumerate().filter(|(_, column)| column.holds == Holds::Attribute) {
            let words = BTreeSet::from_iter(table.rows.iter().filter_map(|row| row.cells[at].value.as_str()));
            if words.len() < 2 || words.len() * 3 > table.rows.len() {
                continue;
            }
            let any = (None, format!("Any {}", column.heading.to_lowercase()));
            let choices = [any].into_iter().chain(words.iter().map(|word| (Some(word.to_string()), word.to_string())));
            let (name, current) = (format!("Show by {}", column.id), self.filters.get(&at).cloned());
            match ui.allocate_ui(vec2(106.0, 24.0), |ui| widgets::choose(ui, &name, &current, choices)).inner {
                Some(Some(word)) => drop(self.filters.insert(at, word)),
                Some(None) => drop(self.filters.remove(&at)),
                None => {}
            }
        }
    }

    /// What is known of the selected cell. Returns new values for it, or for its column.
    fn cell_ui(&mut self, ui: &mut Ui, loaded: &Loaded, table: &Table, rows: &[usize]) -> Vec<((usize, usize), Value)> {
        let selected = self.grid.selected.filter(|(row, column)| rows.contains(row) && *column < table.columns.len());
        let Some(at @ (row, column)) = selected else {
            ui.label(note(match rows {
                [] => "No row matches.",
                _ => "Click a cell and type. Enter keeps the value, and Esc leaves it. N is none.",
            }));
            return Vec::new();
        };
        let (cell, heading) = (&table.rows[row].cells[column], &table.columns[column].heading);
        let mut values = Vec::new();
        ui.label(bold(format!("{}, {heading}", table.rows[row].key)));
        if let Some(why) = &self.grid.refusal {
            ui.add(Label::new(bold(widgets::sentence(why)).color(palette(ui).danger)).truncate());
            return values;
        }
        let in_words = |cell: &Sourced| match &*cell.source {
            "" => shown(&cell.value),
            source => format!("{} ({})", shown(&cell.value), source_in_words(source)),
        };
        match base_of(loaded, table, at).filter(|base| base.value != cell.value) {
            Some(base) => {
                ui.label(format!("is {}, and was {}", in_words(cell), in_words(base)));
                values.extend(ui.button("Take back").clicked().then(|| (at, base.value.clone())));
            }
            None => drop(ui.label(format!("is {}", in_words(cell)))),
        }
        let number =
            |row: usize| self.pending.get(&(row, column)).unwrap_or(&table.rows[row].cells[column].value).as_i64();
        let numbers = Vec::from_iter(rows.iter().filter_map(|&row| Some((row, number(row)?))));
        if numbers.len() > 1 && table.columns[column].holds != Holds::Attribute {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for (words, by) in [("+1", 1), ("−1", -1)] {
                    if ui.button(words).accessible_name(format!("{words} down the column")).clicked() {
                        // A number that is not negative stays so: few ratings can be.
                        let moved = |now: i64| now.saturating_add(by).max(if now < 0 { i64::MIN } else { 0 });
                        values.extend(numbers.iter().map(|&(row, now)| ((row, column), moved(now).into())));
                    }
                }
                ui.add(Label::new(note(format!("This column, in the {} shown", count(rows.len(), "row")))).truncate());
            });
        }
        values
    }
}
