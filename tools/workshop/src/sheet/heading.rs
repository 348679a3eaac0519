//! Finding a table's headings in a spreadsheet, under any title and in any order.

use super::grid::Grid;
use super::text::{find, folded, looks_like_a_date};
use crate::table::{Table, UNITS};
use flagplot_core::{Problem, unknown};
use std::collections::BTreeMap;

/// Columns that are for people, and are not read.
const REMARKS: [&str; 8] = ["estimated", "changed", "note", "notes", "comment", "comments", "remarks", "source"];
/// How far down a sheet the headings are looked for.
const ROWS_SEARCHED: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Key,
    Column(usize),
    Remark,
}

pub struct Heading {
    pub row: usize,
    /// By the spreadsheet's column; none for a heading that means nothing here.
    pub meanings: BTreeMap<usize, Option<Meaning>>,
    /// The spreadsheet's column that holds the rows' keys.
    pub key: usize,
}

/// A spreadsheet's name for a column: A, B, …, AA.
pub fn letters(column: usize) -> String {
    match column {
        0 => String::new(),
        _ => letters((column - 1) / 26) + &char::from(b'A' + ((column - 1) % 26) as u8).to_string(),
    }
}

fn meaning(table: &Table, text: &str) -> Option<Meaning> {
    let ids = Vec::from_iter(table.columns.iter().map(|column| &column.id));
    let headings = Vec::from_iter(table.columns.iter().map(|column| &column.heading));
    let word = folded(text);
    match find(text, &ids).or_else(|| find(text, &headings)) {
        _ if word == table.key_heading() => Some(Meaning::Key),
        Some(column) => Some(Meaning::Column(column)),
        None => REMARKS.contains(&&*word).then_some(Meaning::Remark),
    }
}

impl Heading {
    /// The first row that names the keys and something else. In a results table, the corner may hold anything.
    fn of(table: &Table, grid: &Grid) -> Option<Self> {
        grid.rows.iter().take(ROWS_SEARCHED).find_map(|(&row, cells)| {
            let mut meanings = BTreeMap::from_iter(cells.iter().map(|(&at, text)| (at, meaning(table, text))));
            let mut columns = meanings.iter().filter(|(_, meaning)| matches!(meaning, Some(Meaning::Column(_))));
            let corner = columns.next().map(|(at, _)| at - 1).filter(|_| table.id != UNITS);
            let corner = corner.filter(|&at| at > 0 && columns.count() + 1 == table.columns.len());
            let named = meanings.iter().find(|(_, meaning)| **meaning == Some(Meaning::Key)).map(|(&at, _)| at);
            let key = named.filter(|_| cells.len() > 1).or(corner)?;
            meanings.insert(key, Some(Meaning::Key));
            Some(Self { row, meanings, key })
        })
    }

    /// The grid that holds the table, and its headings.
    pub fn find<'a>(table: &Table, grids: &'a [Grid]) -> Result<(&'a Grid, Self), Problem> {
        let mut found = Vec::from_iter(grids.iter().filter_map(|grid| Some((grid, Self::of(table, grid)?))));
        let is_named = |grid: &Grid| grid.sheet.as_ref().is_some_and(|name| folded(name) == folded(&table.id));
        if found.iter().any(|(grid, _)| is_named(grid)) {
            found.retain(|(grid, _)| is_named(grid));
        }
        let sheets = Vec::from_iter(found.iter().filter_map(|(grid, _)| grid.sheet.as_deref()));
        if sheets.len() > 1 {
            let message = format!("the sheets {} could each be the table", sheets.join(", "));
            return Err(Problem::new(message).hint(format!("name the right one '{}'", table.id)));
        }
        found.into_iter().max_by_key(|(_, heading)| heading.meanings.values().flatten().count()).ok_or_else(|| {
            let (key, first) = (table.key_heading(), table.columns.last().map_or("", |column| &column.id));
            Problem::new(format!("no row of headings has a column '{key}' and another, such as '{first}'"))
                .hint("`flagplot export` writes a sheet to start from")
        })
    }

    /// What is wrong with each heading that is unknown or repeated, by column.
    pub fn faults(&self, table: &Table, grid: &Grid) -> impl Iterator<Item = (usize, String)> {
        let fault = move |(&at, meaning): (&usize, &Option<Meaning>)| {
            let text = grid.rows[&self.row].get(&at)?;
            let twin = self.meanings.range(..at).find(|(_, other)| *other == meaning);
            let why = match (meaning, twin) {
                (None, _) if looks_like_a_date(text) => {
                    format!("'{text}' looks like a date; format the row as text and type the heading again")
                }
                (None, _) => unknown("column", text, table.columns.iter().map(|column| &column.id)),
                (Some(Meaning::Remark), _) | (_, None) => return None,
                (_, Some((&twin, _))) => format!("'{text}' repeats column {}", letters(twin)),
            };
            Some((at, why))
        };
        self.meanings.iter().filter_map(fault)
    }
}
