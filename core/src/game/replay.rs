//! Going through a game again, to watch it or to branch from it.

use super::views::{view_of, whole_view_of};
use super::{Checkpoint, Game, Mark, Save};
use crate::log::{Entry, Event};
use crate::state::Cursor;
use crate::view::{Reference, View};
use crate::{Problem, Refusal, fresh_seed};
use std::sync::Arc;

/// A checkpoint is kept for every so many decisions, and the rest are replayed from it.
const KEEP_EVERY: usize = 24;

/// Whose view a replay shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Eyes {
    Side(String),
    /// Everything, secrets included.
    All,
}

/// A place on the timeline: one at which there is something new in the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Where play stands, such as "Turn 2 of 6, PM".
    pub turn: Arc<str>,
    /// The first thing to have happened since the moment before.
    pub text: String,
}

/// A decision, or the end.
struct Halt {
    records: usize,
    events: usize,
    turn: Arc<str>,
}

/// A game's history, with a position in it.
pub struct Replay {
    game: Game,
    log: Vec<Event>,
    halts: Vec<Halt>,
    kept: Vec<Checkpoint>,
    is_over: bool,
    eyes: Eyes,
    /// What those eyes see, each with its halt.
    moments: Vec<(usize, Moment)>,
    at: usize,
}

impl Replay {
    /// Plays the whole history through once, and stands at its start.
    pub fn open(save: Save) -> Result<Self, Problem> {
        let game = Game::holding(save, 0)?;
        let start = Mark { checkpoint: game.opening(), records: 0 };
        Self::starting(game, &start)
    }

    /// Only what has happened since a moment.
    pub(super) fn since(save: Save, start: &Mark) -> Result<Self, Problem> {
        Self::starting(Game::holding(save, start.checkpoint.edition)?, start)
    }

    fn starting(mut game: Game, start: &Mark) -> Result<Self, Problem> {
        let (mut halts, mut kept) = (Vec::<Halt>::new(), vec![start.checkpoint.clone()]);
        game.host.scene_mut().tape.pause = Some(start.records);
        game.rewind(&start.checkpoint)?;
        let mut cursor = Cursor::Idle;
        loop {
            let (records, events) = (game.host.scene().tape.position, game.host.scene().log.len());
            let before = std::mem::replace(&mut cursor, game.host.scene().state.cursor.clone());
            let same_turn = halts.last().filter(|_| before == cursor && game.result.is_none());
            let turn = same_turn.map_or_else(|| game.progress().into(), |last| last.turn.clone());
            halts.push(Halt { records, events, turn });
            if game.open.is_none() || game.host.scene().tape.peek().is_none() {
                break;
            } else if halts.len() % KEEP_EVERY == 0 {
                kept.extend(game.checkpoints.back().cloned());
            }
            game.play_back_to(records + 1)?;
        }
        let own = game.post.as_ref().map(|post| post.side.clone());
        let eyes = Eyes::Side(own.unwrap_or_else(|| game.bundle().sides()[0].id.clone()));
        let (log, is_over) = (game.host.scene().log.clone(), game.result.is_some());
        let mut replay = Self { game, log, halts, kept, is_over, eyes, moments: Vec::new(), at: 0 };
        replay.find_moments()?;
        replay.seek(0).map(|()| replay)
    }

    /// Either side's, and once the game is over both at once. While a game by mail goes on, only one's own.
    pub fn open_eyes(&self) -> Vec<Eyes> {
        let own = self.game.post.as_ref().filter(|_| !self.is_over).map(|post| &post.side);
        let sides = self.game.bundle().sides().iter().filter(|side| own.is_none_or(|own| *own == side.id));
        sides.map(|side| Eyes::Side(side.id.clone())).chain(self.is_over.then_some(Eyes::All)).collect()
    }

    pub fn eyes(&self) -> &Eyes {
        &self.eyes
    }

    /// Changes the view, and keeps as near to the same place as those eyes' timeline allows.
    pub fn look_through(&mut self, eyes: Eyes) -> Result<(), Problem> {
        if let Eyes::Side(side) = &eyes {
            self.game.side(side)?;
        }
        if !self.open_eyes().contains(&eyes) {
            return Err(Problem::new("that view opens only when the game is over"));
        }
        let halt = self.moments[self.at].0;
        self.eyes = eyes;
        self.find_moments()?;
        self.seek(self.moments.partition_point(|(other, _)| *other <= halt) - 1)
    }

    fn side(&self) -> Result<Option<u8>, Problem> {
        match &self.eyes {
            Eyes::Side(side) => self.game.side(side).map(Some),
            Eyes::All => Ok(None),
        }
    }

    /// Only decisions that added to this view's log count, since how many others there were may be a secret.
    fn find_moments(&mut self) -> Result<(), Problem> {
        let side = self.side()?;
        self.moments = vec![(0, Moment { turn: self.halts[0].turn.clone(), text: String::new() })];
        for (number, pair) in (1..).zip(self.halts.windows(2)) {
            let news = self.log[pair[0].events..pair[1].events].iter().filter_map(|event| event.read(side));
            let news = news.min_by_key(|entry| entry.detail).map(|entry| entry.text);
            if let Some(text) = news.or_else(|| (number + 1 == self.halts.len()).then(String::new)) {
                self.moments.push((number, Moment { turn: pair[1].turn.clone(), text }));
            }
        }
        Ok(())
    }

    /// The first is the start, and the last is where the game stands.
    pub fn moments(&self) -> impl ExactSizeIterator<Item = &Moment> {
        self.moments.iter().map(|(_, moment)| moment)
    }

    /// The present moment's position among them.
    pub fn at(&self) -> usize {
        self.at
    }

    /// Goes to a moment, or to the last if there are not so many.
    pub fn seek(&mut self, moment: usize) -> Result<(), Problem> {
        self.at = moment.min(self.moments.len() - 1);
        let target = self.halts[self.moments[self.at].0].records;
        let checkpoint = &self.kept[self.kept.partition_point(|one| one.records <= target).saturating_sub(1)];
        let position = self.game_position();
        let game = &mut self.game;
        if game.open.is_some() && (checkpoint.records..=target).contains(&position) {
            return game.play_back_to(target);
        }
        let mut scene = game.host.scene_mut();
        let missing = self.log.get(scene.log.len()..checkpoint.events).unwrap_or_default();
        scene.log.extend_from_slice(missing);
        scene.tape.pause = Some(target);
        drop(scene);
        game.checkpoints.clear();
        game.rewind(checkpoint)
    }

    fn game_position(&self) -> usize {
        self.game.host.scene().tape.position
    }

    /// It has no decision.
    pub fn view(&mut self) -> Result<View, Problem> {
        let (game, open) = (&self.game, self.game.open.as_ref());
        let view = match self.side()? {
            Some(side) => view_of(&game.host, None, side)?,
            None => whole_view_of(&game.host, open, 0)?,
        };
        Ok(View { result: game.result.clone(), edited: game.is_edited(), to_move: None, ..view })
    }

    /// The log so far.
    pub fn log(&self) -> Vec<Entry> {
        self.side().map_or(Vec::new(), |side| self.game.read_log(side))
    }

    /// Which of the game's versions of the rules is in force at this moment.
    pub fn edition(&self) -> usize {
        self.game.edition
    }

    pub fn bundle(&self) -> &crate::content::Bundle {
        self.game.bundle()
    }

    pub fn board(&self) -> Arc<crate::board::Board> {
        self.game.board()
    }

    pub fn reference(&mut self) -> Result<Reference, Problem> {
        self.game.reference()
    }

    /// Why there can be no branch from here, if there cannot.
    pub fn branch_refusal(&self) -> Option<Refusal> {
        match (&self.game.post, &self.game.result) {
            (Some(_), _) if !self.is_over => Some(Refusal::new("A game by mail can be branched once it is over.")),
            (_, Some(_)) => Some(Refusal::new("The game ends here. Go back to an earlier moment.")),
            _ => None,
        }
    }

    /// A new game that goes on from the present moment, with fresh dice.
    pub fn branch(self) -> Result<Game, Refusal> {
        if let Some(refusal) = self.branch_refusal() {
            return Err(refusal);
        }
        let (position, mut game) = (self.game_position(), self.game);
        let mut scene = game.host.scene_mut();
        scene.tape.truncate(position);
        scene.tape.fixed.clear();
        scene.tape.pause = None;
        drop(scene);
        game.editions.truncate(game.edition + 1);
        game.post = None;
        game.reseed(fresh_seed());
        Ok(game)
    }
}

impl Game {
    /// Goes on replaying, up to the first answer from a position in the history on.
    fn play_back_to(&mut self, position: usize) -> Result<(), Problem> {
        self.host.scene_mut().tape.pause = Some(position);
        let Some(open) = self.open.take() else { return Ok(()) };
        self.host.refuel();
        let stop = self.host.unpause(open)?;
        self.proceed(stop)
    }
}
