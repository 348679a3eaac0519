//! Reopening the open decision in a game imagined from one side's view.

use super::{Host, Open, Scene, Stop};
use crate::Problem;
use crate::decision::Question;
use crate::history::{Record, Source, Tape};
use crate::state::State;

/// The state as a step starts, and the history of that step so far.
#[derive(Clone)]
pub(crate) struct Point {
    pub state: State,
    pub records: Vec<Record>,
}

impl Scene {
    pub fn imagined(state: State, records: Vec<Record>, seed: u64) -> Self {
        let tape = Tape { records, source: Source::Noted(Vec::new()), ..Tape::default() };
        Self { state, tape, seed, imagined: true, ..Self::default() }
    }
}

impl Host {
    /// Replays the imagined scene's step up to its decision. None if, without the hidden facts, it goes another way.
    pub fn reopen(&self, real: &Question) -> Option<Open> {
        let mut stop = self.begin();
        while let Ok(Stop::Settled(thread)) = stop {
            stop = self.carry_on(thread);
        }
        let Ok(Stop::Asked(open)) = stop else { return None };
        let asked = &open.question;
        let fits = asked.form.pieces() == real.form.pieces() && asked.options == real.options;
        (fits && asked.side == real.side && asked.kind == real.kind).then_some(open)
    }

    /// Runs `work`, which may show scripts any scene, and puts the real one back.
    pub fn aside<T>(&self, work: impl FnOnce() -> T) -> Result<T, Problem> {
        let state = self.scene().state.clone();
        let real = self.swap_scene(Scene::imagined(state, Vec::new(), 0))?;
        let result = work();
        self.swap_scene(real).map(|_| result)
    }
}
