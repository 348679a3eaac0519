//! Counters in the author's hand, and what putting them down would do.

use super::Forces;
use crate::editor::{Desk, Kit};
use crate::widgets::{count, sentence};
use egui::{Response, Ui};
use flagplot_core::content::{Deployment, ScenarioFile};
use flagplot_workshop::order_of_battle::{self as order, Berth, Entries, Entry};
use std::collections::BTreeMap;

pub struct Hand {
    pub load: Load,
    /// It is put down when the button comes up, and not by a further click.
    pub dragged: bool,
}

pub enum Load {
    /// From the palette.
    New(Box<Deployment>),
    Copy(Vec<Deployment>),
    /// The selected pieces, held by one of their lines.
    Selection {
        grip: usize,
    },
}

/// Where each line of a load goes.
#[derive(Default)]
pub struct Plan {
    pub berths: BTreeMap<usize, Berth>,
    /// Set-up areas that only get a new middle.
    pub middles: BTreeMap<usize, String>,
}

impl Hand {
    pub fn is_put_down(&self, ui: &Ui, on: &Response) -> bool {
        if self.dragged {
            on.contains_pointer() && ui.input(|input| input.pointer.primary_released())
        } else {
            on.clicked()
        }
    }
}

/// Whether a line sets up within some range of one place.
fn is_ring(line: &Deployment) -> bool {
    line.area
        .as_ref()
        .is_some_and(|area| area.places.len() == 1 && area.regions.is_empty() && area.range > 0 && !area.invert)
}

impl Forces {
    /// The lines in hand, cut down to the units in hand, without those that ride on another of them.
    pub(super) fn lines_of(&self, load: &Load, file: &ScenarioFile) -> Vec<(usize, Deployment)> {
        match load {
            Load::New(line) => vec![(0, (**line).clone())],
            Load::Copy(lines) => lines.iter().cloned().enumerate().filter(|(_, line)| line.aboard.is_none()).collect(),
            Load::Selection { .. } => {
                let in_hand = |index: usize| {
                    let line = &file.deployment[index];
                    let carrier = line.aboard.as_ref().and_then(|id| order::entry_of(file, id));
                    let held = self.selected.range((index, 0)..(index + 1, 0));
                    let units = held.map(|(_, unit)| line.units[*unit].clone()).collect();
                    let rides = carrier.is_some_and(|carrier| self.selected.contains(&carrier));
                    (!rides).then(|| (index, Deployment { units, ..line.clone() }))
                };
                self.selected_lines().into_iter().filter_map(in_hand).collect()
            }
        }
    }

    fn is_in_hand(&self, load: &Load, entry: Entry) -> bool {
        matches!(load, Load::Selection { .. }) && self.selected.contains(&entry)
    }

    /// For a load put on one piece: aboard it, or else into its line.
    pub(super) fn plan_onto(&self, load: &Load, file: &ScenarioFile, kit: &Kit, entry: Entry) -> Option<Plan> {
        let berth = |(index, line): (usize, Deployment)| {
            let host = &file.deployment[entry.0];
            let is_own = matches!(load, Load::Selection { .. }) && index == entry.0;
            let joins = is_kindred(kit, &line, host) && !is_own;
            let aboard = can_carry(kit, file, entry, &line).then_some(Berth::Aboard(entry));
            Some((index, aboard.or(joins.then_some(Berth::Line(entry.0)))?))
        };
        let berths = self.lines_of(load, file).into_iter().map(berth).collect::<Option<_>>()?;
        (!self.is_in_hand(load, entry)).then_some(Plan { berths, ..Plan::default() })
    }

    /// For a load put on the chart, and perhaps on a pile there. On a hex map, its lines keep their formation.
    pub(super) fn plan(
        &self,
        load: &Load,
        file: &ScenarioFile,
        kit: &Kit,
        place: &str,
        pile: &[Entry],
    ) -> Result<Plan, String> {
        let (lines, moving) = (self.lines_of(load, file), matches!(load, Load::Selection { .. }));
        let start = |index: usize, line: &Deployment| {
            let place = if moving { self.anchors.of(index) } else { line.at.as_deref() };
            kit.sheet.centre(place.filter(|_| !kit.sheet.has_spaces())?)
        };
        let grip = match load {
            Load::Selection { grip } => file.deployment.get(*grip).and_then(|line| start(*grip, line)),
            _ => lines.iter().find_map(|(index, line)| start(*index, line)),
        };
        let mut plan = Plan::default();
        for (index, line) in &lines {
            let to = match (start(*index, line), grip, kit.sheet.centre(place)) {
                (Some(start), Some(grip), Some(aim)) => kit.sheet.name_at(aim + (start - grip)),
                _ => Some(place),
            };
            let to = to.ok_or("Some of them would be off the map.")?;
            let is_whole = moving && line.units.len() == file.deployment[*index].units.len();
            if moving
                && self.anchors.of(*index) == Some(to)
                && line.aboard.is_none()
                && (is_whole || line.area.is_none())
            {
                continue;
            } else if is_whole && is_ring(line) {
                plan.middles.insert(*index, to.into());
            } else {
                let pile = if to == place { pile } else { &[] };
                plan.berths.insert(*index, self.berth(load, file, kit, line, to, pile)?);
            }
        }
        Ok(plan)
    }

    fn berth(
        &self,
        load: &Load,
        file: &ScenarioFile,
        kit: &Kit,
        line: &Deployment,
        place: &str,
        pile: &[Entry],
    ) -> Result<Berth, String> {
        let known = line.units.iter().filter(|unit| kit.authoring.unit(unit).is_some());
        let refusal = known.into_iter().find_map(|unit| kit.authoring.may_stand(unit, place).err());
        let lines_here = || (0..file.deployment.len()).filter(|index| self.anchors.of(*index) == Some(place));
        let here: Vec<_> = lines_here().flat_map(|index| order::whole(file, index)).collect();
        let candidates = pile.iter().chain(here.iter().filter(|_| refusal.is_some()));
        let carriers =
            candidates.filter(|entry| !self.is_in_hand(load, **entry) && can_carry(kit, file, **entry, line));
        if let Some(carrier) = carriers.min_by_key(|entry| is_full(kit, file, **entry)) {
            return Ok(Berth::Aboard(*carrier));
        } else if let Some(why) = refusal {
            return Err(sentence(why));
        }
        // A new unit joins the force that it is dropped on, or one like it that starts there.
        let is_plain =
            |line: &Deployment| line.at.is_some() && line.turn.or(line.wave).is_none() && line.when.is_empty();
        let fixed = lines_here().filter(|index| is_plain(&file.deployment[*index]));
        let mut hosts = pile.iter().map(|(index, _)| *index).chain(fixed).filter(|_| matches!(load, Load::New(_)));
        Ok(hosts
            .find(|index| is_kindred(kit, line, &file.deployment[*index]))
            .map_or(Berth::At(place.into()), Berth::Line))
    }

    pub(super) fn put_down(&mut self, desk: &mut Desk, kit: &Kit, plan: &Plan) {
        let Some(hand) = self.hand.take() else { return };
        let mut berths = plan.berths.clone();
        // New aircraft join those that are aboard already.
        if let (Load::New(_), Some(&Berth::Aboard((line, unit)))) = (&hand.load, berths.get(&0)) {
            let carrier = desk.file.piece_ids().swap_remove(line).swap_remove(unit);
            let wing = desk.file.deployment.iter().position(|line| line.aboard.as_ref() == Some(&carrier));
            berths.extend(wing.map(|wing| (0, Berth::Line(wing))));
        }
        let berth = |index: usize| berths.get(&index).cloned();
        let mut add = |verb: &str, lines: &[Deployment]| {
            let units: Vec<_> = lines.iter().flat_map(|line| &line.units).collect();
            let what = if let [unit] = units[..] { unit.clone() } else { count(units.len(), "unit") };
            desk.edit(&format!("{verb} {what}"), |file| self.selected = order::add(file, lines, berth));
        };
        match &hand.load {
            Load::New(line) => add("Add", std::slice::from_ref(&**line)),
            Load::Copy(lines) => add("Paste", lines),
            Load::Selection { .. } => self.change(desk, "Move", |file, selected: &Entries| {
                for (index, middle) in &plan.middles {
                    let line = &mut file.deployment[*index];
                    line.area.iter_mut().for_each(|area| area.places = vec![middle.clone()]);
                    line.text.clear();
                }
                order::shift(file, selected, berth)
            }),
        }
        self.keep_up(&desk.file);
        (self.reveal, self.fan) = (true, None);
        // A counter of which there may be many stays in hand, for the next click.
        let is_common = |unit: &String| kit.authoring.unit(unit).is_some_and(|unit| !unit.unique);
        if matches!(&hand.load, Load::New(line) if !hand.dragged && line.units.iter().all(is_common)) {
            self.hand = Some(hand);
        }
    }
}

pub fn can_carry(kit: &Kit, file: &ScenarioFile, (index, unit): Entry, line: &Deployment) -> bool {
    let host = &file.deployment[index];
    host.side == line.side && line.units.iter().all(|rider| kit.authoring.may_carry(&host.units[unit], rider))
}

/// How many pieces start aboard one.
pub fn riders(file: &ScenarioFile, id: &str) -> usize {
    file.deployment.iter().filter(|line| line.aboard.as_deref() == Some(id)).map(|line| line.units.len()).sum()
}

fn is_full(kit: &Kit, file: &ScenarioFile, (line, unit): Entry) -> bool {
    let capacity = kit.authoring.unit(&file.deployment[line].units[unit]).and_then(|unit| unit.capacity);
    capacity.is_some_and(|capacity| riders(file, &file.piece_ids()[line][unit]) >= capacity as usize)
}

/// Whether one line's units are of a side and a kind with another's.
fn is_kindred(kit: &Kit, line: &Deployment, host: &Deployment) -> bool {
    let kind = |unit: &String| kit.authoring.unit(unit).map(|unit| &unit.kind);
    let carrier = host.aboard.as_deref().map(|id| kit.unit_of(id));
    let fits = |unit: &String| {
        host.units.iter().any(|other| kind(other) == kind(unit))
            && carrier.is_none_or(|carrier| kit.authoring.may_carry(carrier, unit))
    };
    line.side == host.side && line.units.iter().all(fits)
}
