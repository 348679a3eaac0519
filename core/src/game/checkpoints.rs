//! The core takes a checkpoint as each step starts and records answers and dice. Undo, loading,
//! reloading, odds and recovery from a fault all restore a checkpoint and replay from it.

use super::Game;
use crate::Problem;
use crate::history::Record;
use crate::state::{Cursor, State};
use std::sync::Arc;

/// Older checkpoints are dropped; undo that far back replays from the start.
const CHECKPOINTS: usize = 64;
/// They are also dropped once scripts have stored this much since.
const MAX_CHECKPOINT_BYTES: usize = 32 << 20;

/// The state as a step starts, and how long the history and the log were.
#[derive(Clone)]
pub(super) struct Checkpoint {
    pub state: State,
    pub records: usize,
    pub events: usize,
    pub edition: usize,
    /// The scene's `stored` at the time.
    pub stored: usize,
}

/// An open decision: its step's checkpoint, and how long the history was.
#[derive(Clone)]
pub(super) struct Mark {
    pub checkpoint: Checkpoint,
    pub records: usize,
}

impl Game {
    /// The checkpoint before the first step. Its state takes the first edition's defaults.
    pub(super) fn opening(&self) -> Checkpoint {
        let mut state = State::default();
        Arc::make_mut(&mut state.schema).sides = self.host.schema.sides.clone();
        state.cursor = Cursor::Start;
        Checkpoint { state, records: 0, events: 0, edition: 0, stored: 0 }
    }

    /// The present moment, unless the game is over.
    pub(super) fn mark(&self) -> Option<Mark> {
        let checkpoint = self.checkpoints.back().filter(|_| self.open.is_some())?.clone();
        Some(Mark { checkpoint, records: self.host.scene().tape.position })
    }

    /// Forgets all that has happened since a moment.
    pub(super) fn go_back(&mut self, mark: &Mark) -> Result<(), Problem> {
        self.host.scene_mut().tape.truncate(mark.records);
        self.rewind(&mark.checkpoint)
    }

    pub(super) fn take_checkpoint(&mut self) {
        let scene = self.host.scene();
        let had_answers = |last: &Checkpoint| {
            let since = scene.tape.records.get(last.records..scene.tape.position);
            (since.into_iter().flatten()).any(|record| matches!(record, Record::Answer(_)))
        };
        if self.checkpoints.back().is_some_and(|last| !had_answers(last)) {
            self.checkpoints.pop_back();
        } else if self.checkpoints.len() == CHECKPOINTS {
            self.checkpoints.pop_front();
        }
        self.checkpoints.push_back(Checkpoint {
            state: scene.state.clone(),
            records: scene.tape.position,
            events: scene.log.len(),
            edition: self.edition,
            stored: scene.stored,
        });
        while self.checkpoints.pop_front_if(|one| scene.stored - one.stored > MAX_CHECKPOINT_BYTES).is_some() {}
    }

    /// Restores a checkpoint and replays whatever history follows it.
    pub(super) fn rewind(&mut self, checkpoint: &Checkpoint) -> Result<(), Problem> {
        (self.open, self.result) = (None, None);
        self.return_to_edition(checkpoint.edition)?;
        self.host.refuel();
        let state = match Arc::ptr_eq(&checkpoint.state.schema, &self.host.schema) {
            true => checkpoint.state.clone(),
            false => self.host.adopt(&checkpoint.state)?,
        };
        self.host.set_state(state)?;
        let mut scene = self.host.scene_mut();
        scene.tape.position = checkpoint.records;
        scene.log.truncate(checkpoint.events);
        scene.log_bytes = scene.log.iter().map(|event| event.bytes).sum();
        let is_step = scene.state.running.is_some();
        drop(scene);
        self.checkpoints.retain(|one| one.records < checkpoint.records);
        if is_step {
            self.start_step()?;
        }
        self.proceed(self.host.begin()?)
    }
}
