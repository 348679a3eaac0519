//! The admiral's look ahead: one answer, played forward once by the captains in an imagined game.

use super::world::{Mind, Mode};
use super::{Host, Open, Point, Scene, Stop};
use crate::Problem;
use crate::decision::{Pick, Question};
use crate::dice::Stream;
use crate::history::By;
use crate::value::Value;
use mlua::{Table, Value as Any};
use std::time::Instant;

/// No more of a script's candidates are read.
const MOST_CANDIDATES: usize = 12;
/// Each reading of the clock has a run of the imagined dice to itself, this long.
const DICE_A_TICK: u64 = 1 << 12;

/// How a game wants a search made.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    pub effort: f64,
    pub margin: f64,
    pub horizon: f64,
}

/// A decision to be searched. It holds nothing that its side may not know.
pub(crate) struct Inquiry {
    pub start: Point,
    pub question: Question,
    /// The captain's answer is first.
    pub candidates: Vec<Pick>,
    /// What the captain stored as it answered.
    pub memory: Option<Value>,
    pub horizon: f64,
    /// A rollout that takes more work, or ends later, is given up.
    pub most_work: u64,
    pub deadline: Instant,
}

/// What a position at the horizon was worth to the side, and the work of getting there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outcome {
    pub standing: f64,
    pub work: u64,
}

impl Host {
    pub fn search_terms(&self, open: &Open) -> Result<Terms, Problem> {
        let (effort, margin, horizon) = self.report("search_terms", &open.request)?;
        Ok(Terms { effort, margin, horizon })
    }

    /// The legal answers that the scripts want tried. Call it in the deciding side's view.
    pub fn candidates(&self, open: &Open, stream: Stream, memory: Value) -> Result<Vec<Pick>, Problem> {
        let answers: Table = self.think("candidates", open, Mind { stream, memory }).0?;
        let mut picks = Vec::new();
        for answer in answers.sequence_values::<Any>().take(MOST_CANDIDATES) {
            picks.extend(self.proposed(open, "a candidate", self.checked(answer)?)?.ok());
        }
        Ok(picks)
    }

    /// None if it cannot be told: the step depends on hidden facts, the work is too great, or the rules fail on what
    /// has been imagined. The scene is lost.
    pub fn rollout(&self, inquiry: &Inquiry, candidate: usize, seed: u64) -> Option<Outcome> {
        self.play_forward(inquiry, &inquiry.candidates[candidate], seed).ok().flatten()
    }

    fn play_forward(&self, inquiry: &Inquiry, pick: &Pick, seed: u64) -> Result<Option<Outcome>, Problem> {
        let side = &*self.schema.sides[usize::from(inquiry.question.side)];
        self.swap_scene(Scene::imagined(inquiry.start.state.clone(), Vec::new(), seed))?;
        self.refuel();
        let suppose = self.reporter("suppose")?;
        self.enter(Mode::Playing, || suppose.call::<()>(side))?;
        let state = self.scene().state.clone();
        self.swap_scene(Scene::imagined(state, inquiry.start.records.clone(), seed))?;
        let Some(open) = self.reopen(&inquiry.question) else { return Ok(None) };
        let (mut work, mut clock) = (0, self.report::<f64>("clock", ())?);
        let mut stop = self.answer(open, pick, By::Player, inquiry.memory.clone())?;
        let is_over = loop {
            work += self.work_done();
            self.refuel();
            if work > inquiry.most_work || Instant::now() > inquiry.deadline {
                return Ok(None);
            }
            stop = match stop {
                Stop::Settled(thread) => self.carry_on(thread)?,
                Stop::Asked(open) => {
                    let side = open.question.side;
                    let (stream, memory) = (self.stream(side), self.memory(side));
                    let advice = self.in_view(side, || self.captain(&open, stream, memory))?;
                    self.answer(open, &advice.pick, By::Player, advice.memory)?
                }
                Stop::Done if self.next_task()? => {
                    let before = std::mem::replace(&mut clock, self.report("clock", ())?);
                    if clock >= inquiry.horizon {
                        break false;
                    } else if clock != before {
                        self.scene_mut().state.rolled = u64::from(clock as u32) * DICE_A_TICK;
                    }
                    self.begin()?
                }
                Stop::Done => break true,
            };
        };
        let standing: f64 = self.report("standing", (side, is_over))?;
        Ok(standing.is_finite().then(|| Outcome { standing, work: work + self.work_done() }))
    }
}
