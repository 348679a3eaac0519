//! What a player is shown. Everything here has been through one side's eyes: a piece goes by its
//! id if that side knows it, and by a handle if not.

mod decision;
mod reference;

pub use decision::{Choice, Decision, Lesson, Odds, PieceOdds, Shape, Subject};
pub use reference::{Die, Reference, Sourced, StandingOrder, StepView, Symbol, TableRow, TableView, UnitTable};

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

/// The log as one side sees it.
pub type Log = Vec<Entry>;
