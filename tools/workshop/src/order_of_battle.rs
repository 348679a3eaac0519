//! Changing a scenario's deployment. A piece's id depends on its order ("F14", "F14-2"), so each change here renames
//! whatever refers to one, and keeps a carrier's line above those of its aircraft.

use flagplot_core::content::{Deployment, ScenarioFile};
use std::collections::{BTreeMap, BTreeSet};

/// A piece: the index of its line, and its own among the line's units.
pub type Entry = (usize, usize);
pub type Entries = BTreeSet<Entry>;

/// Where pieces are put.
#[derive(Clone, Debug, PartialEq)]
pub enum Berth {
    At(String),
    Aboard(Entry),
    /// In a line that exists, with its area, its turn and its mission.
    Line(usize),
}

/// A line, with a tag for each of its pieces that outlasts any reordering: at first, its id.
struct Tagged {
    line: Deployment,
    tags: Vec<String>,
}

struct Roll {
    lines: Vec<Tagged>,
    /// Every tag that there has been.
    known: BTreeSet<String>,
    /// The tags of the pieces that the change is about.
    marked: BTreeSet<String>,
}

impl Roll {
    fn of(file: &ScenarioFile, marked: &Entries) -> Self {
        let ids = file.piece_ids();
        Self {
            known: ids.iter().flatten().cloned().collect(),
            marked: marked.iter().filter_map(|&(line, unit)| ids.get(line)?.get(unit).cloned()).collect(),
            lines: file.deployment.iter().cloned().zip(ids).map(|(line, tags)| Tagged { line, tags }).collect(),
        }
    }

    /// Takes the marked pieces out of a line, as a line like it.
    fn take(&mut self, index: usize) -> Tagged {
        let Tagged { line, tags } = &mut self.lines[index];
        let pieces = std::mem::take(&mut line.units).into_iter().zip(std::mem::take(tags));
        let (taken, left): (Vec<_>, Vec<_>) = pieces.partition(|(_, tag)| self.marked.contains(tag));
        let (units, taken) = taken.into_iter().unzip();
        let taken = Tagged { line: Deployment { units, ..line.clone() }, tags: taken };
        (line.units, *tags) = left.into_iter().unzip();
        taken
    }

    /// Adds lines whose pieces, and the references among them, go by tags that are new.
    fn append(&mut self, lines: &[Deployment]) {
        let alone = Self::of(&ScenarioFile { deployment: lines.to_vec(), ..Default::default() }, &Entries::new());
        for Tagged { mut line, tags } in alone.lines {
            let fresh = |tag: &String| format!("\0{tag}");
            references(&mut line).filter(|tag| alone.known.contains(*tag)).for_each(|tag| *tag = fresh(tag));
            let tags: Vec<_> = tags.iter().map(fresh).collect();
            self.marked.extend(tags.clone());
            self.known.extend(tags.clone());
            self.lines.push(Tagged { line, tags });
        }
    }

    /// Sends the marked pieces of each line where `berth` says. A line that goes whole stays the same line.
    fn send(&mut self, berth: impl Fn(usize) -> Option<Berth>) {
        let tags: Vec<_> = self.lines.iter().map(|one| one.tags.clone()).collect();
        let mut split = Vec::new();
        let is_marked = |index: &usize| tags[*index].iter().any(|tag| self.marked.contains(tag));
        for index in Vec::from_iter((0..tags.len()).filter(is_marked)) {
            let (at, aboard) = match berth(index) {
                Some(Berth::At(place)) => (Some(place), None),
                Some(Berth::Aboard((line, unit))) => (None, Some(tags[line][unit].clone())),
                Some(Berth::Line(other)) if other != index => {
                    let taken = self.take(index);
                    self.lines[other].line.units.extend(taken.line.units);
                    self.lines[other].tags.extend(taken.tags);
                    continue;
                }
                _ => continue,
            };
            if (&at, &aboard) != (&self.lines[index].line.at, &self.lines[index].line.aboard) {
                let mut taken = self.take(index);
                settle(&mut taken.line, at, aboard);
                split.push((index + 1, taken));
            }
        }
        split.into_iter().rev().for_each(|(index, taken)| self.lines.insert(index, taken));
    }

    /// Writes the lines back, and says where the marked pieces now are.
    fn finish(mut self, file: &mut ScenarioFile) -> Entries {
        let present: BTreeSet<_> = self.lines.iter().flat_map(|one| one.tags.clone()).collect();
        let is_gone = |tag: &String| self.known.contains(tag) && !present.contains(tag);
        self.lines.retain(|one| !one.tags.is_empty() && !one.line.aboard.as_ref().is_some_and(is_gone));
        for index in (0..self.lines.len()).rev() {
            let carrier = self.lines[index].line.aboard.as_ref();
            let below = carrier.and_then(|carrier| self.lines.iter().position(|one| one.tags.contains(carrier)));
            if let Some(below) = below.filter(|below| *below > index) {
                self.lines[index..=below].rotate_left(1);
            }
        }
        file.deployment = self.lines.iter().map(|one| one.line.clone()).collect();
        let ids: BTreeMap<_, _> = self.lines.iter().flat_map(|one| &one.tags).zip(file.piece_ids().concat()).collect();
        for line in &mut file.deployment {
            let is_lost = |tag: &String| self.known.contains(tag) && !ids.contains_key(tag);
            line.mission.take_if(|mission| mission.target.as_ref().is_some_and(is_lost));
            references(line).for_each(|tag| *tag = ids.get(tag).unwrap_or(tag).clone());
        }
        let entries = self
            .lines
            .iter()
            .enumerate()
            .flat_map(|(line, one)| one.tags.iter().enumerate().map(move |(unit, tag)| ((line, unit), tag)));
        entries.filter(|(_, tag)| self.marked.contains(*tag)).map(|(entry, _)| entry).collect()
    }
}

fn references(line: &mut Deployment) -> impl Iterator<Item = &mut String> {
    line.aboard.iter_mut().chain(line.mission.iter_mut().flat_map(|mission| &mut mission.target))
}

/// Gives a line a place or a carrier, and takes away all that belongs to a set-up area.
pub fn settle(line: &mut Deployment, at: Option<String>, aboard: Option<String>) {
    let Deployment { side, units, fields, group, turn, wave, when, mission, .. } = std::mem::take(line);
    // Aircraft arrive with their carrier.
    let [turn, wave] = [turn, wave].map(|number| number.filter(|_| aboard.is_none()));
    *line = Deployment { side, units, fields, group, turn, wave, when, mission, at, aboard, ..Deployment::default() };
}

/// Every piece of a line.
pub fn whole(file: &ScenarioFile, line: usize) -> impl Iterator<Item = Entry> + use<> {
    (0..file.deployment.get(line).map_or(0, |line| line.units.len())).map(move |unit| (line, unit))
}

/// The piece with an id.
pub fn entry_of(file: &ScenarioFile, id: &str) -> Option<Entry> {
    let ids = file.piece_ids();
    ids.iter().enumerate().find_map(|(line, ids)| Some((line, ids.iter().position(|one| one == id)?)))
}

/// Adds lines, each at its berth if it has one. Like the rest, it returns where the pieces concerned now are.
pub fn add(file: &mut ScenarioFile, lines: &[Deployment], berth: impl Fn(usize) -> Option<Berth>) -> Entries {
    let (mut roll, first) = (Roll::of(file, &Entries::new()), file.deployment.len());
    roll.append(lines);
    roll.send(|index| berth(index.checked_sub(first)?));
    roll.finish(file)
}

/// Moves pieces; `berth` is asked for each of their lines.
pub fn shift(file: &mut ScenarioFile, pieces: &Entries, berth: impl Fn(usize) -> Option<Berth>) -> Entries {
    let mut roll = Roll::of(file, pieces);
    roll.send(berth);
    roll.finish(file)
}

/// Removes pieces, with what is aboard them and the missions that name them.
pub fn remove(file: &mut ScenarioFile, pieces: &Entries) -> Entries {
    let mut roll = Roll::of(file, pieces);
    (0..roll.lines.len()).for_each(|index| drop(roll.take(index)));
    roll.finish(file)
}

/// Removes every piece of a unit.
pub fn remove_unit(file: &mut ScenarioFile, id: &str) {
    let entries = (0..file.deployment.len()).flat_map(|line| whole(file, line));
    let pieces = entries.filter(|&(line, unit)| file.deployment[line].units[unit] == id).collect();
    remove(file, &pieces);
}

/// Follows a change of a unit's id.
pub fn rename_unit(file: &mut ScenarioFile, old: &str, new: &str) {
    let mut roll = Roll::of(file, &Entries::new());
    let units = roll.lines.iter_mut().flat_map(|one| &mut one.line.units);
    units.filter(|unit| *unit == old).for_each(|unit| *unit = new.into());
    roll.finish(file);
}

/// Gives pieces lines of their own, like those that they leave.
pub fn detach(file: &mut ScenarioFile, pieces: &Entries) -> Entries {
    let mut roll = Roll::of(file, pieces);
    for index in (0..roll.lines.len()).rev() {
        let taken = roll.take(index);
        roll.lines.insert(index + 1, taken);
    }
    roll.finish(file)
}

/// Puts a line before or after another in the order of setting up.
pub fn reorder(file: &mut ScenarioFile, line: usize, to: usize) -> Entries {
    let mut roll = Roll::of(file, &whole(file, line).collect());
    let moved = roll.lines.remove(line);
    roll.lines.insert(to.min(roll.lines.len()), moved);
    roll.finish(file)
}

/// Pieces and what is aboard them, as lines that stand alone: for [`add`].
pub fn copy(file: &ScenarioFile, pieces: &Entries) -> Vec<Deployment> {
    let mut roll = Roll::of(file, pieces);
    let is_marked = |tag: &String| roll.marked.contains(tag);
    let carried = roll.lines.iter().filter(|one| one.line.aboard.as_ref().is_some_and(is_marked));
    let carried: Vec<_> = carried.flat_map(|one| one.tags.clone()).collect();
    roll.marked.extend(carried);
    roll.lines = (0..roll.lines.len()).map(|index| roll.take(index)).collect();
    for one in &mut roll.lines {
        one.line.aboard.take_if(|carrier| !roll.marked.contains(carrier));
    }
    let mut alone = ScenarioFile::default();
    roll.finish(&mut alone);
    alone.deployment
}
