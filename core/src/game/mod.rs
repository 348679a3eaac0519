//! A game in progress: starting it, and playing each answer up to the next decision.

mod admiral;
mod checkpoints;
mod console;
mod digest;
mod edits;
mod mail;
mod odds;
mod players;
mod referee;
mod reload;
mod replay;
mod save;
mod testing;
mod typed_dice;
mod undo;
mod views;

pub use console::Console;
pub use mail::{Arrival, MailStatus, Postbox, TurnFile};
pub use players::{Level, Seat};
pub use referee::{Ruling, Setting};
pub use reload::Reloaded;
pub use replay::{Eyes, Moment, Replay};
pub use save::Save;
pub(crate) use testing::Tester;
pub use typed_dice::WantedDie;
pub use undo::Undo;

use crate::board::Board;
use crate::content::Bundle;
use crate::decision::Pick;
use crate::dice::Reseed;
use crate::history::{By, DIVERGED};
use crate::host::{Host, Open, Scene, Stop};
use crate::problem::unknown;
use crate::state::State;
use crate::value::Value;
use crate::view::{GameResult, Score};
use crate::{Answer, Problem, Refusal, Rejection, deployment};
use checkpoints::{Checkpoint, Mark};
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

/// A script's allowance is refilled at each decision, so what it can heap up over many has limits too.
const MAX_STATE_BYTES: usize = 24 << 20;
const MAX_MEMORY_BYTES: usize = 48 << 20;

/// One game. It owns an interpreter, so it stays on the thread that made it.
pub struct Game {
    host: Host,
    /// Each version of the rules that it has been played under, and which one the host has.
    editions: Vec<Bundle>,
    edition: usize,
    /// New rules that take effect when the open step ends.
    waiting: Option<Host>,
    /// Lua from the console that runs then.
    waiting_edits: Vec<String>,
    open: Option<Open>,
    /// The last is the open step's; the others had answers.
    checkpoints: VecDeque<Checkpoint>,
    result: Option<GameResult>,
    seats: BTreeMap<String, Seat>,
    /// By side.
    orders: BTreeMap<String, players::Orders>,
    /// For a game played by mail.
    post: Option<mail::Post>,
    /// The players roll their own dice.
    types_dice: bool,
    /// An answer that waits for one of those.
    rolling: Option<typed_dice::Rolling>,
    stumbles: Vec<Problem>,
    /// For the admiral; none for one a core.
    threads: Option<std::num::NonZeroUsize>,
    /// A rule test lives in the interpreter, which therefore cannot be rebuilt.
    under_test: bool,
}

impl Game {
    /// Loads the rules and plays up to the first decision.
    pub fn new(bundle: Bundle, seed: u64) -> Result<Self, Problem> {
        let mut game = Self::ready(bundle)?;
        game.restart(seed)?;
        Ok(game)
    }

    /// Loads the rules and checks the scenario. Play begins with [`Game::restart`].
    pub fn ready(bundle: Bundle) -> Result<Self, Problem> {
        let game = Self::idle(bundle)?;
        deployment::vet(&game.host).map(|()| game)
    }

    /// The rules loaded, and nothing running.
    pub(crate) fn idle(bundle: Bundle) -> Result<Self, Problem> {
        Ok(Self {
            host: Host::load(bundle.clone())?,
            editions: vec![bundle],
            edition: 0,
            waiting: None,
            waiting_edits: Vec::new(),
            open: None,
            checkpoints: VecDeque::new(),
            result: None,
            seats: BTreeMap::new(),
            orders: BTreeMap::new(),
            post: None,
            types_dice: false,
            rolling: None,
            stumbles: Vec::new(),
            threads: None,
            under_test: false,
        })
    }

    /// Starts another game under the present rules, without loading them again.
    pub fn restart(&mut self, seed: u64) -> Result<(), Problem> {
        self.clear(seed)?;
        self.rewind(&self.opening())
    }

    fn clear(&mut self, seed: u64) -> Result<(), Problem> {
        (self.editions, self.edition) = (vec![self.host.bundle.clone()], 0);
        (self.waiting, self.open, self.result) = (None, None, None);
        (self.post, self.rolling) = (None, None);
        self.checkpoints.clear();
        self.waiting_edits.clear();
        self.stumbles.clear();
        let scene = Scene { state: State::new(self.host.schema.clone()), seed, ..Scene::default() };
        self.host.swap_scene(scene).map(drop)
    }

    /// The rules in force.
    pub fn bundle(&self) -> &Bundle {
        &self.host.bundle
    }

    pub fn board(&self) -> Arc<Board> {
        self.host.board.clone()
    }

    pub fn seed(&self) -> u64 {
        self.host.scene().seed
    }

    /// The side that must decide; none once the game is over.
    pub fn to_move(&self) -> Option<&str> {
        let side = self.open.as_ref()?.question.side;
        Some(&self.host.schema.sides[usize::from(side)])
    }

    pub fn result(&self) -> Option<&GameResult> {
        self.result.as_ref()
    }

    /// Answers the open decision and plays up to the next.
    pub fn answer(&mut self, side: &str, answer: &Answer) -> Result<(), Rejection> {
        let side = self.side(side)?;
        if self.own_open()?.question.side != side {
            return Err(Refusal::new("It is not your move.").into());
        }
        let pick = self.deciding(|host, open| host.judge(open, answer))?;
        Ok(self.apply(&pick, By::Player, None)?)
    }

    /// Makes these the next rolls, after any that are fixed already.
    pub fn fix_dice(&mut self, rolls: &[i64]) -> Result<(), Problem> {
        self.unless_by_mail("its dice cannot be fixed")?;
        self.host.scene_mut().tape.fixed.extend(rolls);
        Ok(())
    }

    pub(crate) fn host(&self) -> &Host {
        &self.host
    }

    fn side(&self, id: &str) -> Result<u8, Problem> {
        let sides = &self.host.schema.sides;
        let side = self.host.scene().state.side(id);
        side.ok_or_else(|| Problem::new(unknown("side", id, sides)))
    }

    fn open(&self) -> Result<&Open, Refusal> {
        (self.open.as_ref()).ok_or_else(|| Refusal::new("The game is over."))
    }

    /// Runs `work` on the open decision, in the deciding side's view.
    fn deciding<T, E: From<Problem>>(&self, work: impl FnOnce(&Host, &Open) -> Result<T, E>) -> Result<T, E> {
        let open = self.open().map_err(|refusal| Problem::new(refusal.why))?;
        self.host.refuel();
        (self.host).in_view(open.question.side, || work(&self.host, open))
    }

    /// Plays an answer. If a script then fails, the game goes back to before the answer.
    fn apply(&mut self, pick: &Pick, by: By, memory: Option<Value>) -> Result<(), Problem> {
        if self.types_dice {
            return self.apply_with_own_dice(pick, by, memory);
        }
        let Some(before) = self.mark() else { return Ok(()) };
        self.play_pick(pick, by, memory).or_else(|problem| self.go_back(&before).and(Err(problem)))
    }

    fn play_pick(&mut self, pick: &Pick, by: By, memory: Option<Value>) -> Result<(), Problem> {
        let Some(open) = self.open.take() else { return Ok(()) };
        let stored = self.host.scene().stored;
        let stop = self.host.answer(open, pick, by, memory)?;
        self.proceed(stop).and_then(|()| self.weigh(stored))
    }

    /// Has the dice come from another seed from now on.
    fn reseed(&mut self, seed: u64) {
        let scene = &mut *self.host.scene_mut();
        let from = scene.state.rolled;
        scene.reseeds.retain(|one| one.from < from);
        scene.reseeds.push(Reseed { from, seed });
    }

    /// Refuses a game that has grown too large. The state is weighed once for each megabyte stored.
    fn weigh(&self, stored_before: usize) -> Result<(), Problem> {
        let scene = self.host.scene();
        if scene.stored >> 20 != stored_before >> 20 && scene.state.bytes() > MAX_STATE_BYTES {
            Err(Problem::new("the game's state has grown too large").hint("does a rule add to it without end?"))
        } else if scene.tape.remembered > MAX_MEMORY_BYTES {
            Err(Problem::new("the captain has remembered too much").hint("keep less with captain.remember"))
        } else {
            Ok(())
        }
    }

    /// Runs steps until one asks something that the history does not answer, or the game ends.
    fn proceed(&mut self, mut stop: Stop) -> Result<(), Problem> {
        loop {
            stop = match stop {
                Stop::Asked(open) => {
                    self.open = Some(open);
                    return Ok(());
                }
                Stop::Settled(thread) => self.host.carry_on(thread)?,
                Stop::Done if self.host.next_task()? => {
                    self.change_rules()?;
                    self.start_step()?;
                    self.host.begin()?
                }
                Stop::Done => return self.conclude(),
            };
        }
    }

    fn start_step(&mut self) -> Result<(), Problem> {
        while self.make_edit()? {
            self.change_rules()?;
        }
        self.take_checkpoint();
        Ok(())
    }

    fn conclude(&mut self) -> Result<(), Problem> {
        if self.host.scene().tape.peek().is_some() {
            return Err(Problem::new(format!("{DIVERGED}: it goes on after the end")));
        }
        if self.host.scene().state.finishing {
            let Score { total, level, .. } = self.host.gather("score", ())?;
            self.result = Some(GameResult { level: level.name, winner: level.winner, score: total });
        }
        Ok(())
    }
}
