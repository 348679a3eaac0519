//! The panels around the chart. Each draws a scene, and hands back what the player asked for.

mod card;
mod counters;
mod displays;
mod forces;
mod log;
mod odds;
mod orders;
mod records;
mod score;
mod sequence;
mod tables;

pub use card::{card_ui, face_card_ui};
pub use counters::{counter_ui, counters_ui};
pub use displays::displays_ui;
pub use forces::{forces_ui, out_of_play_ui};
pub use log::log_ui;
pub use odds::{odds_ui, outcomes_ui};
pub use orders::orders_ui;
pub use score::terms_ui;
pub use sequence::{sequence_ui, track_ui};
pub use tables::Tables;

use crate::house;
use crate::play::{Act, Request};
use crate::widgets::note;
use egui::Ui;
use egui_dock::{DockState, NodeIndex};
use flagplot_core::Problem;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tab {
    Chart,
    Forces,
    Displays,
    Score,
    Sequence,
    Log,
    Tables,
    Orders,
    Key,
    Problems,
}

impl Tab {
    pub const BESIDE_CHART: [Self; 9] = [
        Self::Forces,
        Self::Displays,
        Self::Score,
        Self::Sequence,
        Self::Log,
        Self::Tables,
        Self::Orders,
        Self::Key,
        Self::Problems,
    ];

    pub fn title(self) -> String {
        format!("{self:?}")
    }
}

pub fn default_layout() -> DockState<Tab> {
    let mut layout = DockState::new(vec![Tab::Chart]);
    let tree = layout.main_surface_mut();
    let [chart, beside] = tree.split_right(NodeIndex::root(), 0.735, Tab::BESIDE_CHART[..4].to_vec());
    tree[chart].set_tab_bar_hidden(true);
    tree.split_below(beside, 0.52, Tab::BESIDE_CHART[4..8].to_vec());
    layout
}

/// Brings a panel to the front. A closed one comes back beside another.
pub fn open(layout: &mut DockState<Tab>, tab: Tab) {
    if layout.find_tab(&tab).is_none() {
        let neighbour = Tab::BESIDE_CHART.iter().rev().find_map(|other| layout.find_tab(other));
        match neighbour {
            Some(path) => layout[path.node_path()].append_tab(tab),
            None => drop(layout.main_surface_mut().split_right(NodeIndex::root(), 0.735, vec![tab])),
        }
    }
    let path = layout.find_tab(&tab).expect("it has just been added");
    layout.set_active_tab(path).expect("it has just been found");
}

/// Brings a panel to the front, unless the player has closed it. Returns the one that it covers.
pub fn bring_forward(layout: &mut DockState<Tab>, tab: Tab) -> Option<Tab> {
    let leaf = layout[layout.find_tab(&tab)?.node_path()].get_leaf()?;
    let covered = *leaf.tabs.get(leaf.active.0).filter(|front| ![tab, Tab::Chart].contains(front))?;
    open(layout, tab);
    Some(covered)
}

pub fn problems_ui(ui: &mut Ui, problems: &[Problem], acts: &mut Vec<Act>) {
    let errands = problems.iter().filter_map(|problem| house::problem_ui(ui, problem));
    acts.extend(errands.map(|errand| Act::Request(Request::House(errand))));
    ui.label(note(match problems {
        [] => "There are no problems.",
        _ => "The game keeps the last rules that loaded. Mend the file and save it, and they reload.",
    }));
}
