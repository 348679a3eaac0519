//! Changing the rules in mid-game. The past never changes.

use super::views::{reference_of, view_of};
use super::{Checkpoint, Game};
use crate::Problem;
use crate::content::Bundle;
use crate::history::{DIVERGED, Record};
use crate::host::{Host, Open, Scene, Stop};
use crate::state::State;
use crate::stored::MAX_EDITIONS;

/// When new rules take effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reloaded {
    /// They are the rules in force, or the game is over.
    Unchanged,
    Now,
    /// The open step would have gone differently, so it finishes under the old rules.
    AfterStep,
}

impl Game {
    /// Rises each time that new rules take effect.
    pub fn edition(&self) -> usize {
        self.edition
    }

    /// Whether new rules are waiting for the open step to end.
    pub fn reload_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// Builds new rules aside and changes to them. If they fail, the old ones keep running.
    pub fn reload(&mut self, bundle: Bundle) -> Result<Reloaded, Problem> {
        self.unless_by_mail("its rules cannot be changed")?;
        let checkpoint = self.checkpoints.back().filter(|_| self.open.is_some());
        let is_new = bundle.fingerprint() != self.host.bundle.fingerprint();
        let Some(checkpoint) = checkpoint.filter(|_| is_new).cloned() else {
            self.waiting = None;
            return Ok(Reloaded::Unchanged);
        };
        if self.editions.len() >= MAX_EDITIONS {
            let problem =
                Problem::new(format!("this game has had {MAX_EDITIONS} versions of its rules, and can take no more"));
            return Err(problem.hint("start a new game to use these"));
        }
        let host = Host::load(bundle)?;
        reference_of(&host)?;
        let open = self.replay_under(&host, &checkpoint)?;
        if open.is_none() {
            host.set_state(host.adopt(&self.host.scene().state)?)?;
        }
        for side in 0..host.schema.sides.len() as u8 {
            view_of(&host, open.as_ref(), side)?;
        }
        if open.is_none() {
            self.waiting = Some(host);
            return Ok(Reloaded::AfterStep);
        }
        self.waiting = None;
        let (edition, step) = (self.editions.len(), checkpoint.state.steps);
        self.editions.push(host.bundle.clone());
        self.install(host, edition, None)?;
        let change = Record::Rules { edition, step };
        (self.host.scene_mut().tape.records).insert(checkpoint.records, change);
        self.checkpoints.clear();
        self.rewind(&Checkpoint { records: checkpoint.records + 1, edition, ..checkpoint })?;
        Ok(Reloaded::Now)
    }

    /// The decision that the open step comes to under other rules, if it gets there by the same events.
    fn replay_under(&self, host: &Host, checkpoint: &Checkpoint) -> Result<Option<Open>, Problem> {
        let real = self.host.scene();
        let records = real.tape.records[checkpoint.records..].to_vec();
        let length = records.len();
        host.swap_scene(real.beside(host.adopt(&checkpoint.state)?, records))?;
        match host.begin() {
            Ok(Stop::Asked(open)) => {
                let trial = host.scene();
                let same = trial.tape.records.len() == length && trial.log == real.log[checkpoint.events..];
                Ok(same.then_some(open))
            }
            Err(problem) if !problem.message.contains(DIVERGED) => Err(problem),
            _ => Ok(None),
        }
    }

    /// As a step starts, takes up the rules that the history or a reload calls for.
    pub(super) fn change_rules(&mut self) -> Result<(), Problem> {
        loop {
            let (edition, step) = (self.edition + 1, self.host.scene().state.steps);
            let change = Record::Rules { edition, step };
            let recorded = self.host.scene().tape.peek().map(|next| *next == change);
            match recorded {
                Some(true) => {
                    let host = self.load_edition(edition)?;
                    let state = host.adopt(&self.host.scene().state)?;
                    self.install(host, edition, Some(state))?;
                    self.host.scene_mut().tape.position += 1;
                }
                Some(false) => return Ok(()),
                None => return self.take_up_waiting(edition, change),
            }
        }
    }

    /// Where the waiting rules lack this step, they wait for the next.
    fn take_up_waiting(&mut self, edition: usize, change: Record) -> Result<(), Problem> {
        let state = self.waiting.as_ref().and_then(|host| {
            host.refuel();
            host.adopt(&self.host.scene().state).ok()
        });
        if let Some(host) = self.waiting.take_if(|_| state.is_some()) {
            self.editions.push(host.bundle.clone());
            self.install(host, edition, state)?;
            self.host.scene_mut().tape.record(change);
        }
        Ok(())
    }

    /// Readies the host for a rewind. Rules that the history no longer reaches go back to waiting.
    pub(super) fn return_to_edition(&mut self, edition: usize) -> Result<(), Problem> {
        if edition == self.edition && (self.under_test || !self.host.is_strained()) {
            return Ok(());
        }
        let is_change = |record: &&Record| matches!(record, Record::Rules { .. });
        let changes = (self.host.scene().tape.records.iter().filter(is_change)).count();
        self.install(self.load_edition(edition)?, edition, None)?;
        if self.editions.len() > changes + 1 {
            self.waiting = self.editions.pop().map(Host::load).transpose()?;
        }
        Ok(())
    }

    fn load_edition(&self, edition: usize) -> Result<Host, Problem> {
        let missing = || Problem::new("the history names rules that the save does not hold");
        Host::load(self.editions.get(edition).ok_or_else(missing)?.clone())
    }

    /// Moves the game to another host, with a state that fits it. Without one, a rewind must follow.
    fn install(&mut self, host: Host, edition: usize, state: Option<State>) -> Result<(), Problem> {
        let state = state.unwrap_or_else(|| State::new(host.schema.clone()));
        host.set_state(state)?;
        let state = host.scene().state.clone();
        let scene = std::mem::take(&mut *self.host.scene_mut());
        *host.scene_mut() = Scene { state, ..scene };
        self.open = None;
        (self.host, self.edition) = (host, edition);
        Ok(())
    }
}
