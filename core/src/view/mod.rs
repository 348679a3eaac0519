//! What a player is shown. Everything here has been through one side's eyes: a piece goes by its
//! id if that side knows it, and by a handle if not.

use crate::content::{ScenarioFile, Side};
use crate::log::Entry;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One side's picture of a game at one moment.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub side: String,
    /// Who must decide; none once the game is over.
    pub to_move: Option<String>,
    /// The open decision, if it is this side's.
    pub decision: Option<Decision>,
    /// The ids of the present step and of those around it, outermost first.
    pub step: Vec<String>,
    pub track: Option<Track>,
    /// In play or removed, in a stable order.
    pub pieces: Vec<PieceView>,
    pub variables: BTreeMap<String, serde_json::Value>,
    pub panels: Vec<Panel>,
    pub overlays: Vec<Overlay>,
    pub score: Score,
    pub result: Option<GameResult>,
    /// Somebody has changed the position outside the rules.
    pub edited: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PieceView {
    pub id: String,
    pub side: String,
    /// None while concealed.
    pub unit: Option<String>,
    pub at: Option<String>,
    /// How it left play.
    pub removed: Option<String>,
    pub fields: BTreeMap<String, serde_json::Value>,
    pub counter: Counter,
}

/// A piece's face. Colours are `#rrggbb`; an empty one is left to the window.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Counter {
    pub name: String,
    pub title: String,
    pub subtitle: String,
    pub fill: String,
    pub ink: String,
    pub border: String,
    pub symbol: String,
    /// Left, centre and right, above the symbol.
    pub top: Vec<String>,
    /// Left, centre and right, below the name.
    pub bottom: Vec<String>,
    pub damaged: bool,
    /// It has acted, or cannot.
    pub spent: bool,
    pub badges: Vec<Badge>,
    pub card: Vec<CardRow>,
    pub notes: Vec<String>,
    /// Shown in a panel only, though it has a place.
    pub off_chart: bool,
    /// Pieces at one place are piled by this.
    pub pile: String,
    /// The lowest is on top of its pile.
    pub rank: i64,
    /// Its heading in the force list.
    pub section: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Badge {
    pub text: String,
    pub title: String,
    pub colour: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CardRow {
    pub name: String,
    pub value: String,
    /// `printed`, `estimated`, a package's id, or empty for what is not a rating.
    pub source: String,
}

/// A display beside the map.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Panel {
    pub title: String,
    pub tracks: Vec<Track>,
    pub boxes: Vec<PanelBox>,
    pub sheet: Option<Sheet>,
    /// Closed until the player opens it.
    pub folded: bool,
}

/// A table of records, such as a roster.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sheet {
    pub headings: Vec<String>,
    pub rows: Vec<SheetRow>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SheetRow {
    pub cells: Vec<String>,
    /// If not empty, the row stands out.
    pub warning: String,
    pub piece: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PanelBox {
    pub title: String,
    pub text: String,
    pub pieces: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Overlay {
    /// Overlays of one title are switched on and off together.
    pub title: String,
    pub colour: String,
    pub places: Vec<String>,
    /// A few letters to draw at each place; if empty, the places are outlined.
    pub marker: String,
    /// The places are tinted too, however many they are.
    pub shade: bool,
    /// Off until the player asks.
    pub optional: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Track {
    pub title: String,
    pub boxes: Vec<TrackBox>,
    /// Counted from 1.
    pub current: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TrackBox {
    pub label: String,
    pub note: String,
}

/// The score as things stand.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// Whose points are counted.
    pub side: String,
    pub total: i64,
    pub lines: Vec<ScoreLine>,
    /// Highest first.
    pub levels: Vec<VictoryLevel>,
    /// The level that the total earns.
    pub level: VictoryLevel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreLine {
    pub text: String,
    pub points: i64,
    /// The pieces that scored.
    pub pieces: Vec<String>,
    /// The condition's price with its sign, such as "+1.5": for each piece, or times a rating.
    pub each: Option<String>,
    /// The name of that rating.
    pub times: Option<String>,
    /// Where it is earned.
    pub places: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct VictoryLevel {
    /// The lowest score that earns it; none for the last.
    pub from: Option<i64>,
    pub name: String,
    pub winner: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub level: String,
    /// None for a draw.
    pub winner: Option<String>,
    pub score: i64,
}

/// A question for a player. It is answered with one of `options`, or as `shape` says.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Decision {
    pub side: String,
    pub kind: String,
    pub prompt: String,
    pub rule: Option<String>,
    #[serde(flatten)]
    pub shape: Shape,
    pub options: Vec<Choice>,
    /// Always legal.
    pub suggested: crate::Answer,
    /// Where it happens.
    pub at: Option<String>,
    /// The pieces to light.
    pub acting: Vec<String>,
    /// Whether answers of its shape have odds worth showing.
    pub odds: bool,
    /// Other sides must not watch it being answered.
    pub secret: bool,
    /// Part of the set-up, which one click can finish.
    pub setup: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Lesson>,
}

/// What a guided game says beside a decision.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lesson {
    pub title: String,
    /// Paragraphs.
    pub text: Vec<String>,
    pub rule: Option<String>,
    /// To be ringed on the chart.
    pub places: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "shape", rename_all = "lowercase")]
pub enum Shape {
    /// Only the options.
    Option,
    Pieces {
        from: Vec<String>,
        min: usize,
        max: usize,
        /// A click on a piece answers with the first bundle that holds it.
        bundles: Vec<Vec<String>>,
    },
    Place {
        places: Vec<String>,
    },
    /// Answered with waypoints, of which the last is the end.
    Path {
        from: String,
        allowance: u32,
        /// Where it can end, and what that costs.
        reach: BTreeMap<String, u32>,
    },
    Split {
        over: Vec<String>,
        total: i64,
        min_targets: usize,
        max_targets: usize,
    },
    Order {
        of: Vec<String>,
    },
    Assign {
        /// Each piece with the slots open to it.
        pieces: Vec<(String, Vec<String>)>,
        /// Words for each slot; empty when the slots are places.
        labels: BTreeMap<String, String>,
        on_map: bool,
        /// A piece may be left out.
        optional: bool,
    },
}

/// One option of a decision.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Choice {
    pub key: String,
    pub label: String,
    /// A place to light as a target; a click there takes the option.
    pub at: Option<String>,
    pub odds: bool,
    /// The Done button takes it.
    pub done: bool,
    /// Shown but not offered, for this reason.
    pub refused: Option<crate::Refusal>,
}

/// Something that a player points at, to learn why it is not offered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Piece(String),
    Place(String),
    Slot { piece: String, slot: String },
}

/// What an answer is likely to do.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Odds {
    /// False for a sample.
    pub exact: bool,
    /// How many ways the dice were run.
    pub runs: usize,
    /// The pieces whose condition may change.
    pub pieces: Vec<PieceOdds>,
    /// Whatever else may change, such as a base; each with its name in the place of an id.
    pub others: Vec<PieceOdds>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PieceOdds {
    pub piece: String,
    /// Each new condition, with its chance from 0 to 1.
    pub outcomes: BTreeMap<String, f64>,
}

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

/// The log as one side sees it.
pub type Log = Vec<Entry>;
