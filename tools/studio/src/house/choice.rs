//! The mods and options that were last chosen for each game.

use flagplot_core::content::{Library, Scenario, Selection};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Choices(BTreeMap<String, Selection>);

impl Choices {
    pub fn remember(&mut self, game: &str, selection: &Selection) {
        self.0.insert(game.into(), selection.clone());
    }

    /// As much of the last choice as is installed and suits a scenario.
    pub fn for_scenario(&self, library: &Library, scenario: &Scenario) -> Selection {
        let last = self.0.get(&scenario.file.game).cloned().unwrap_or_default();
        let mut selection = Selection { scenario: scenario.id.clone(), ..last };
        let suiting = library.mods_for_scenario(scenario);
        selection.mods.retain(|id| suiting.iter().any(|package| package.manifest.id == *id));
        if let Ok(offered) = library.options(&selection) {
            selection.options.retain(|id, value| offered.iter().any(|one| one.id == *id && one.values.contains(value)));
            // An option may need one that has just been dropped.
            for (id, value) in selection.options.clone() {
                selection.set_option(&offered, &id, &value);
            }
        }
        selection
    }
}
