//! Which forces the chart shows. A campaign has too many reinforcements to draw them all at once.

use crate::editor::Desk;
use crate::widgets;
use egui::Ui;
use std::collections::BTreeSet;

/// With more later arrivals than this, the chart opens on the forces at the start.
const FEW_WAVES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Showing {
    All,
    /// Under the default options, those that enter with this wave and in this turn. With neither, at the start.
    Entering((Option<u32>, Option<u32>)),
}

const AT_START: Showing = Showing::Entering((None, None));

impl Showing {
    /// What the author has chosen, if the scenario still has such forces, or else what suits it.
    pub fn of(chosen: Option<Self>, desk: &Desk) -> Self {
        let choices = Self::choices(desk);
        let usual = if choices.len() > FEW_WAVES + 2 { AT_START } else { Self::All };
        chosen.filter(|chosen| choices.contains(chosen)).unwrap_or(usual)
    }

    fn choices(desk: &Desk) -> BTreeSet<Self> {
        (0..desk.file.deployment.len())
            .map(|line| Self::Entering(desk.file.entry(line)))
            .chain([Self::All, AT_START])
            .collect()
    }

    /// The lines of the deployment that it takes in.
    pub fn lines(self, desk: &Desk) -> BTreeSet<usize> {
        let (file, all) = (&desk.file, || Vec::from_iter(0..desk.file.deployment.len()));
        let Self::Entering(entry) = self else { return all().into_iter().collect() };
        let in_play = desk.bundle.as_ref().map_or_else(all, |bundle| file.in_play(bundle.option_values()));
        in_play.into_iter().filter(|line| file.entry(*line) == entry).collect()
    }

    /// Returns another, if one is chosen.
    pub fn ui(self, ui: &mut Ui, desk: &Desk) -> Option<Self> {
        let choices = Self::choices(desk);
        let name = |showing| match showing {
            Self::All => "Show every force".into(),
            Self::Entering((Some(wave), _)) => format!("Show wave {wave}"),
            Self::Entering((_, Some(turn))) => format!("Show those of turn {turn}"),
            Self::Entering(_) => "Show those at the start".into(),
        };
        let is_useful = choices.len() > 2 || desk.file.deployment.iter().any(|line| !line.when.is_empty());
        is_useful
            .then(|| widgets::choose(ui, "Forces shown", &self, choices.into_iter().map(|one| (one, name(one)))))?
    }
}
