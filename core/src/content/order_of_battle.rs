//! A scenario's order of battle, as `scenario.ron` has it. Values that say nothing are not written.

use super::ScenarioFile;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// One line of an order of battle. It has one of `at`, `aboard` and `area`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deployment {
    pub side: String,
    /// Unit ids; one is repeated for several pieces.
    pub units: Vec<String>,
    /// Values for the pieces' fields.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fields: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<String>,
    /// The id of the piece that carries them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub aboard: Option<String>,
    /// Where the owner may put them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub area: Option<Area>,
    /// All in one place.
    #[serde(default, skip_serializing_if = "is_default")]
    pub together: bool,
    /// Each in a place of its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub apart: bool,
    /// Its ships start as one formation, and so in one place.
    #[serde(default, skip_serializing_if = "is_default")]
    pub group: bool,
    /// At least this far from one another.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spacing: u32,
    /// Farther than this from every enemy on the map; 1 is "not next to the enemy".
    #[serde(default, skip_serializing_if = "is_default")]
    pub clear_of_enemy: Option<u32>,
    /// For reinforcements: the turn at whose start they enter.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turn: Option<u32>,
    /// For reinforcements with no fixed turn: the number by which the rules call for them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wave: Option<u32>,
    /// It is in play only while each of these options has one of its values here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: BTreeMap<String, Vec<String>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mission: Option<Mission>,
    /// The area in words; if empty, the game finds some.
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
}

/// What the computer player does with a line's pieces. A human player is free.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    pub kind: MissionKind,
    /// A piece's id.
    #[serde(default, skip_serializing_if = "is_default")]
    pub target: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub area: Option<Area>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum MissionKind {
    /// Stay with a friendly `target`.
    Escort,
    /// Go to an `area`, and fight whatever comes into it.
    #[default]
    Patrol,
    /// Attack an enemy `target`, or whatever is in an `area`.
    Strike,
    /// Go to an `area` without turning aside.
    Transit,
}

/// A set of places: those listed plus the regions, grown by `range`, then narrowed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Area {
    #[serde(skip_serializing_if = "is_default")]
    pub places: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub regions: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub range: u32,
    /// Keeps what lies in one of these regions.
    #[serde(skip_serializing_if = "is_default")]
    pub only: Vec<String>,
    /// Drops what lies in these regions.
    #[serde(skip_serializing_if = "is_default")]
    pub except: Vec<String>,
    /// Takes everything else.
    #[serde(skip_serializing_if = "is_default")]
    pub invert: bool,
}

impl MissionKind {
    pub const ALL: [Self; 4] = [Self::Escort, Self::Patrol, Self::Strike, Self::Transit];

    pub fn name(self) -> &'static str {
        match self {
            Self::Escort => "Escort",
            Self::Patrol => "Patrol",
            Self::Strike => "Strike",
            Self::Transit => "Transit",
        }
    }
}

impl Area {
    /// Whether it names nothing to start from.
    pub fn is_empty(&self) -> bool {
        self.places.is_empty() && self.regions.is_empty() && !self.invert
    }
}

impl ScenarioFile {
    /// The line of the carrier that a line is aboard.
    fn carrier(&self, index: usize) -> Option<&Deployment> {
        let (id, earlier) = (self.deployment[index].aboard.as_ref()?, &self.deployment[..index]);
        earlier.iter().rfind(|line| line.units.contains(id))
    }

    /// A line's wave and turn, which sort in the order of entering. Aircraft that have neither come with their carrier.
    pub fn entry(&self, index: usize) -> (Option<u32>, Option<u32>) {
        let line = &self.deployment[index];
        let line = self.carrier(index).filter(|_| line.wave.or(line.turn).is_none()).unwrap_or(line);
        (line.wave, line.turn)
    }

    /// The positions of the lines that are in play under some options.
    pub fn in_play(&self, options: &BTreeMap<String, String>) -> Vec<usize> {
        let fits = |line: &Deployment| {
            line.when.iter().all(|(id, values)| options.get(id).is_some_and(|one| values.contains(one)))
        };
        Vec::from_iter(
            (0..self.deployment.len())
                .filter(|&index| fits(&self.deployment[index]) && self.carrier(index).is_none_or(fits)),
        )
    }

    /// A line as `lib.scenario` has it.
    pub(crate) fn for_scripts(&self, index: usize) -> serde_json::Value {
        let (stored, (wave, turn)) = (&self.deployment[index], self.entry(index));
        let mut line = serde_json::json!(Deployment { wave, turn, ..stored.clone() });
        line["fields"] = serde_json::json!(stored.fields);
        line["together"] = stored.together.into();
        line["apart"] = stored.apart.into();
        line["text"] = stored.text.as_str().into();
        if let Some(mission) = &stored.mission {
            line["mission"]["kind"] = mission.kind.name().to_lowercase().into();
        }
        line
    }

    /// The positions of the deployment's lines, in the order in which they enter the game.
    pub(crate) fn arrivals(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.deployment.len());
        order.sort_by_cached_key(|&index| self.entry(index));
        order
    }

    /// For each line, the ids that its pieces get: a unit's id, then `F14-2` and so on, in the order of entering.
    pub fn piece_ids(&self) -> Vec<Vec<String>> {
        let (mut ids, mut counts) = (vec![Vec::new(); self.deployment.len()], BTreeMap::new());
        for index in self.arrivals() {
            for unit in &self.deployment[index].units {
                let count = *counts.entry(unit).and_modify(|count| *count += 1).or_insert(1);
                ids[index].push(if count == 1 { unit.clone() } else { format!("{unit}-{count}") });
            }
        }
        ids
    }
}
