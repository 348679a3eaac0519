//! What a player can look up: the sequence of play, the tables, the symbols and the standing orders.

use crate::content::{ScenarioFile, Side};
use serde::{Deserialize, Serialize};

/// What does not change until the rules do.
#[derive(Clone, Debug, PartialEq)]
pub struct Reference {
    pub scenario_id: String,
    pub scenario: ScenarioFile,
    pub game_title: String,
    pub credit: String,
    pub sides: Vec<Side>,
    /// The ids of the mods in play.
    pub mods: Vec<String>,
    /// The mods and the changed options, in words.
    pub terms: Vec<String>,
    pub sequence: StepView,
    pub tables: Vec<TableView>,
    pub symbols: Vec<Symbol>,
    pub orders: Vec<StandingOrder>,
}

/// The sequence of play.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StepView {
    pub id: String,
    /// A step without one is not shown.
    pub title: Option<String>,
    pub rule: Option<String>,
    pub steps: Vec<StepView>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableView {
    pub id: String,
    pub title: String,
    pub rule: String,
    pub note: String,
    /// What is rolled on it, if the game says.
    pub die: Option<Die>,
    /// Whether the game vets the value of a cell as it loads.
    pub checked: bool,
    pub row_title: String,
    pub column_title: String,
    pub columns: Vec<String>,
    pub rows: Vec<TableRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Die {
    pub sides: u32,
    pub lowest: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableRow {
    /// In a table of several parts, the part's id, a space and the heading.
    pub name: String,
    pub cells: Vec<Sourced>,
}

/// A rating or a cell, and where it came from: `printed`, `estimated` or a package's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sourced {
    pub value: serde_json::Value,
    #[serde(default)]
    pub source: String,
}

/// A game's unit table.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct UnitTable {
    /// `id`, `class`, the attributes, then the ratings.
    pub columns: Vec<String>,
    /// The columns' names as players read them.
    pub headings: Vec<String>,
    /// The position of the first rating among the columns.
    pub first_rating: usize,
    /// Only ratings have a source.
    pub rows: Vec<Vec<Sourced>>,
}

/// A silhouette, or the symbol for a kind of site.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Symbol {
    pub id: String,
    pub name: String,
    /// Filled polygons as x, y, x, y… in a box 100 wide and high, y down.
    pub shapes: Vec<Vec<i32>>,
}

/// An answer that a player may give once for a kind of routine decision.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StandingOrder {
    pub kind: String,
    pub title: String,
    pub default: String,
    /// In play by mail, the default while the other player has the game.
    pub away: String,
    /// Keys and labels, starting with `ask` and `captain`.
    pub choices: Vec<(String, String)>,
}
