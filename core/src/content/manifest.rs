//! The `package.ron` and `scenario.ron` formats.

use super::{Deployment, RuleOption};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The newest version of `package.ron` that this build reads.
pub const PACKAGE_FORMAT: u32 = 1;
/// The newest version of `scenario.ron` that this build reads.
pub const SCENARIO_FORMAT: u32 = 1;
/// The newest version of the Lua API that this build provides.
pub const API_VERSION: u32 = 1;

/// A game, a system that games share, or a mod.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Package", deny_unknown_fields)]
pub struct Manifest {
    pub format: u32,
    pub api: u32,
    pub id: String,
    pub kind: Kind,
    pub title: String,
    #[serde(default)]
    pub description: String,
    /// Who published the original.
    #[serde(default)]
    pub credit: String,
    /// For a mod: the games or systems that it suits.
    #[serde(default)]
    pub games: Vec<String>,
    /// For a mod: the only scenarios that it suits.
    #[serde(default)]
    pub scenarios: Vec<String>,
    /// Packages that load before this one.
    #[serde(default)]
    pub needs: Vec<String>,
    /// Mods that load before this one if they are in play, and whose changes it may replace.
    #[serde(default)]
    pub after: Vec<String>,
    #[serde(default)]
    pub conflicts: Vec<String>,
    #[serde(default)]
    pub options: Vec<RuleOption>,
    /// For a game: its sides.
    #[serde(default)]
    pub sides: Vec<Side>,
    /// For a game: its map, relative to the package.
    #[serde(default)]
    pub map: Option<String>,
    /// For a game: the regions that its rules name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub regions: Vec<KnownRegion>,
}

/// A region that a game's rules name. A map that lacks it gets one made of `terrains`, or an empty one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnownRegion {
    pub id: String,
    pub name: String,
    /// What the rules do with it.
    #[serde(default)]
    pub note: String,
    #[serde(default)]
    pub terrains: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    System,
    Game,
    Mod,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Side {
    pub id: String,
    pub name: String,
    /// As `#rrggbb`.
    pub colour: String,
    /// Its counters have round corners, so that sides differ by more than hue.
    #[serde(default)]
    pub round: bool,
}

/// A scenario as it is stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Scenario", deny_unknown_fields)]
pub struct ScenarioFile {
    pub format: u32,
    pub game: String,
    pub title: String,
    /// A sentence or two, for the list of scenarios.
    #[serde(default)]
    pub summary: String,
    /// Paragraphs.
    #[serde(default)]
    pub briefing: Vec<String>,
    /// What `rules.lua` does, in words.
    #[serde(default)]
    pub special_rules: Vec<String>,
    pub turns: u32,
    /// For a guided game, the side that the learner plays.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub learner: Option<String>,
    /// Its own names for the game's sides, by id.
    #[serde(default)]
    pub side_names: BTreeMap<String, String>,
    /// A map of its own, relative to the scenario; otherwise the game's.
    #[serde(default)]
    pub map: Option<String>,
    /// The regions in play; all of the map if empty.
    #[serde(default)]
    pub sheets: Vec<String>,
    /// Mods that it cannot do without.
    #[serde(default)]
    pub needs: Vec<String>,
    /// Options that it fixes.
    #[serde(default)]
    pub options: BTreeMap<String, String>,
    /// Options of its own. One with the id of a package's option narrows that one's values.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<RuleOption>,
    /// In the order of setting up.
    #[serde(default)]
    pub deployment: Vec<Deployment>,
}

impl ScenarioFile {
    /// The game's sides, as this scenario names them.
    pub fn sides(&self, game: &Manifest) -> Vec<Side> {
        let name = |side: &Side| self.side_names.get(&side.id).unwrap_or(&side.name).clone();
        game.sides.iter().map(|side| Side { name: name(side), ..side.clone() }).collect()
    }
}
