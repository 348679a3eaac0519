//! Reading a spreadsheet as changes to a table. Whatever is in doubt is refused by row, column and cause.

use super::grid::{self, Grid};
use super::heading::{Heading, Meaning, letters};
use super::text::{find, folded};
use crate::table::{Holds, Table, UNITS, shown};
use crate::{Edit, HouseRule};
use flagplot_core::content::Library;
use flagplot_core::{Problem, unknown};
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::Path;

/// Whether a row with an unknown id is a new unit, or a misspelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewUnits {
    Refuse,
    Add,
}

const MOST_FAULTS: usize = 100;
const MOST_UNITS: usize = 10_000;

/// What a spreadsheet says of a table.
pub struct Import {
    file: String,
    sheet: Option<String>,
    /// One for every cell that it gives, changed or not, in the table's own order; each with its row and column.
    edits: Vec<(Edit, Place)>,
    /// What was passed over, for the user to read.
    pub notes: Vec<String>,
}

/// A row, and a column with its heading.
#[derive(Clone)]
struct Place(usize, usize, String);

struct Reading<'a> {
    table: &'a Table,
    heading: &'a Heading,
    new_units: NewUnits,
    /// By the table's row and column. New units count on from its last row.
    values: BTreeMap<(usize, usize), (Value, Place)>,
    keys: Vec<String>,
    faults: Vec<(Place, String)>,
    notes: Vec<String>,
    empty: usize,
}

impl Import {
    /// Reads CSV, TSV or xlsx against the stock table, and reports every problem in it.
    pub fn read(table: &Table, path: &Path, new_units: NewUnits) -> Result<Self, Vec<Problem>> {
        let file = path.display().to_string();
        let whole = |problem: Problem| vec![problem.in_file(&file)];
        let grids = grid::read(path).map_err(whole)?;
        let (grid, heading) = Heading::find(table, &grids).map_err(whole)?;
        let reading = Reading::of(table, grid, &heading, new_units);
        let mut import = Self { file, sheet: grid.sheet.clone(), edits: reading.edits(), notes: reading.notes };
        if !reading.faults.is_empty() {
            return Err(reading.faults.iter().map(|(place, why)| import.problem(place, why)).collect());
        } else if import.edits.is_empty() {
            return Err(vec![
                import.problem(&Place(heading.row, heading.key, String::new()), "no values follow the headings"),
            ]);
        } else if reading.empty > 0 {
            import.notes.push(format!("empty cells keep their values: there are {}", reading.empty));
        }
        Ok(import)
    }

    /// How many values differ from stock, counting a new unit as one.
    pub fn differences(&self) -> usize {
        self.edits.iter().filter(|(edit, _)| edit.is_a_change()).count()
    }

    pub(crate) fn edits(&self) -> impl Iterator<Item = &Edit> {
        self.edits.iter().map(|(edit, _)| edit)
    }

    /// Writes the differences into a mod. If the game refuses one, nothing is written.
    pub fn apply(&self, house_rule: &mut HouseRule, library: &Library, game: &str) -> Result<(), Problem> {
        let edits = Vec::from_iter(self.edits().cloned());
        house_rule.edit(library, game, &edits).map_err(|problem| {
            let line = problem.source_line.as_deref().unwrap_or_default();
            let guilty = self.edits.iter().find(|(edit, _)| line.starts_with(&edit.prefix()));
            guilty.map_or(problem.clone(), |(_, place)| self.problem(place, &problem.message))
        })
    }

    fn problem(&self, Place(row, column, heading): &Place, why: &str) -> Problem {
        let sheet = self.sheet.as_ref().map_or(String::new(), |name| format!("sheet '{name}', "));
        let heading = if heading.is_empty() { String::new() } else { format!(" ({heading})") };
        let message = format!("{sheet}row {row}, column {}{heading}: {why}", letters(*column));
        Problem { line: Some(*row), ..Problem::new(message).in_file(&self.file) }
    }
}

impl<'a> Reading<'a> {
    fn of(table: &'a Table, grid: &Grid, heading: &'a Heading, new_units: NewUnits) -> Self {
        let keys = table.rows.iter().map(|row| row.key.clone()).collect();
        let faults = heading.faults(table, grid).take(MOST_FAULTS);
        let faults = faults.map(|(at, why)| (Place(heading.row, at, String::new()), why)).collect();
        let mut reading =
            Self { table, heading, new_units, values: BTreeMap::new(), keys, faults, notes: Vec::new(), empty: 0 };
        // Headings may be repeated on each page.
        let rows = grid.rows.range(heading.row + 1..).filter(|(_, cells)| **cells != grid.rows[&heading.row]);
        for (&row, cells) in rows {
            if reading.faults.len() >= MOST_FAULTS {
                let why = "reading stopped here, after so many problems".into();
                reading.faults.push((Place(row, heading.key, String::new()), why));
                break;
            }
            match reading.row_of(row, cells) {
                Ok(Some(index)) => reading.read_row(index, row, cells),
                Ok(None) => {}
                Err(why) => reading.faults.push((Place(row, heading.key, table.key_heading().into()), why)),
            }
        }
        reading
    }

    /// The table's row that a spreadsheet's row is about; none for a subheading or a footnote.
    fn row_of(&mut self, row: usize, cells: &BTreeMap<usize, String>) -> Result<Option<usize>, String> {
        let key = cells.get(&self.heading.key);
        if let Some(index) = key.and_then(|key| find(key, &self.keys)) {
            return Ok(Some(index));
        }
        let is_prose = |text: &String| text.contains(char::is_alphabetic) && !text.contains([';', '\t', ',', '\n']);
        match (key, cells.first_key_value()) {
            (_, Some((&at, text))) if cells.len() == 1 && at <= self.heading.key && is_prose(text) => {
                self.notes.push(format!("row {row} has no values and was passed over: {text}"));
                Ok(None)
            }
            (None, _) => Err("it is empty, but the row has values".into()),
            (Some(key), _) if self.table.id != UNITS => Err(unknown("row", key, &self.keys)),
            (Some(key), _) if self.new_units == NewUnits::Refuse => {
                let advice = "to add it as a new unit, import with --add, or in the window with Add new units";
                Err(format!("{} ({advice})", unknown("unit", key, &self.keys)))
            }
            _ if self.keys.len() >= MOST_UNITS => Err(format!("a game has room for {MOST_UNITS} units")),
            (Some(key), _) => {
                self.keys.push(key.clone());
                Ok(Some(self.keys.len() - 1))
            }
        }
    }

    fn read_row(&mut self, index: usize, row: usize, cells: &BTreeMap<usize, String>) {
        let is_column = |meaning: &Option<Meaning>| matches!(meaning, Some(Meaning::Column(_)));
        self.empty += self.heading.meanings.iter().filter(|(at, it)| is_column(it) && !cells.contains_key(at)).count();
        for (&at, text) in cells {
            let column = match self.heading.meanings.get(&at) {
                Some(Some(Meaning::Column(column))) => *column,
                Some(_) => continue,
                None => {
                    let why =
                        format!("'{text}' is under no heading; has the row slipped, or is a comma not in quotes?");
                    self.faults.push((Place(row, at, String::new()), why));
                    continue;
                }
            };
            let place = Place(row, at, self.table.columns[column].id.clone());
            match (self.value(index, column, text), self.values.get(&(index, column))) {
                (Err(why), _) => self.faults.push((place, why)),
                (Ok(value), Some((other, Place(earlier, ..)))) if value != *other => {
                    let (key, other) = (&self.keys[index], shown(other));
                    self.faults.push((place, format!("{key} has {text} here, and {other} in row {earlier}")));
                }
                (Ok(value), _) => drop(self.values.insert((index, column), (value, place))),
            }
        }
    }

    fn value(&self, index: usize, column: usize, text: &str) -> Result<Value, String> {
        match self.table.rows.get(index).map(|row| &row.cells[column].value) {
            Some(stock) if folded(&shown(stock)) == folded(text) => Ok(stock.clone()),
            Some(stock) if self.table.columns[column].holds == Holds::Class => {
                Err(format!("a unit's class cannot be changed from '{}'; change its ratings instead", shown(stock)))
            }
            _ => self.table.value(column, text),
        }
    }

    fn edits(&self) -> Vec<(Edit, Place)> {
        let (table, stock_rows) = (self.table, self.table.rows.len());
        let changed = self.values.range(..(stock_rows, 0));
        let changed = changed.filter(|((_, column), _)| table.columns[*column].holds != Holds::Class);
        let changed = changed
            .map(|(&(row, column), (value, place))| (Edit::cell(table, row, column, value.clone()), place.clone()));
        let added = (stock_rows..self.keys.len()).filter_map(|row| {
            let given = self.values.range((row, 0)..(row + 1, 0));
            let (_, (_, Place(line, ..))) = given.clone().next()?;
            let fields = given.map(|(&(_, column), (value, _))| (table.columns[column].id.clone(), value.clone()));
            let edit = Edit::NewUnit { id: self.keys[row].clone(), fields: fields.collect() };
            Some((edit, Place(*line, self.heading.key, table.key_heading().into())))
        });
        changed.chain(added).collect()
    }
}
