//! Saves: one file with the rules, the state, the open step and the history.

use super::mail::Post;
use super::players::Orders;
use super::{Checkpoint, Game, MailStatus, Seat};
use crate::Problem;
use crate::dice::Reseed;
use crate::history::{Record, Tape};
use crate::log::Event;
use crate::state::State;
use crate::stored::{self, ENGINE, Format, StoredRules, disagreeing};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

const FORMAT: Format = Format { kind: "save", newest: 1 };

/// A saved game. It opens the same way whatever rules are installed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    format: u32,
    kind: String,
    /// The version of Flagplot that wrote it.
    engine: String,
    title: String,
    progress: String,
    seed: u64,
    reseeds: Vec<Reseed>,
    seats: BTreeMap<String, Seat>,
    orders: BTreeMap<String, Orders>,
    pub(super) post: Option<Post>,
    rules: StoredRules,
    #[serde(deserialize_with = "stored::bounded")]
    pub(super) history: Vec<Record>,
    fixed_dice: Vec<i64>,
    types_dice: bool,
    waiting_edits: Vec<String>,
    digest: String,
    /// As the open step started: the edition in force, the length of the history, the log and the state.
    edition: usize,
    records: usize,
    #[serde(deserialize_with = "stored::bounded")]
    log: Vec<Event>,
    state: State,
}

impl Save {
    pub const EXTENSION: &str = "flagplot";

    /// The scenario's title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Where play stands, or the result.
    pub fn progress(&self) -> &str {
        &self.progress
    }

    /// None unless it is played by mail.
    pub fn mail(&self) -> Option<MailStatus> {
        self.post.as_ref().map(Post::status)
    }

    /// The same for the save in a file, without reading the rest of it.
    pub(super) fn mail_in(path: &Path) -> Option<MailStatus> {
        #[derive(Deserialize)]
        struct Envelope {
            post: Post,
        }
        FORMAT.read(path).ok().map(|Envelope { post }| post.status())
    }

    pub fn read(path: &Path) -> Result<Self, Problem> {
        FORMAT.read(path)
    }

    pub fn write(&self, path: &Path) -> Result<(), Problem> {
        FORMAT.write(path, self, self.history.len().max(self.log.len()))
    }

    /// Reads a save, compressed or not.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        FORMAT.unpack(bytes)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        stored::pack(self)
    }
}

impl Game {
    pub fn save(&mut self) -> Save {
        let progress = self.progress();
        let checkpoint = self.checkpoints.back().cloned().unwrap_or_else(|| self.opening());
        let scene = self.host.scene();
        Save {
            format: FORMAT.newest,
            kind: FORMAT.kind.into(),
            engine: ENGINE.into(),
            title: self.bundle().scenario.file.title.clone(),
            progress,
            seed: scene.seed,
            reseeds: scene.reseeds.clone(),
            seats: self.seats.clone(),
            orders: self.orders.clone(),
            post: self.post.clone(),
            rules: StoredRules::of(&self.editions),
            history: scene.tape.records.clone(),
            fixed_dice: scene.tape.fixed.clone().into(),
            types_dice: self.types_dice,
            waiting_edits: self.waiting_edits.clone(),
            digest: self.digest(),
            edition: checkpoint.edition,
            records: checkpoint.records,
            log: scene.log[..checkpoint.events].to_vec(),
            state: checkpoint.state,
        }
    }

    /// Where play stands, or the result.
    pub(super) fn progress(&self) -> String {
        if let Some(result) = &self.result {
            return result.level.clone();
        }
        let side = self.post.as_ref().and_then(|post| self.side(&post.side).ok()).unwrap_or(0);
        self.host.refuel();
        let track: Result<Option<crate::view::Track>, Problem> =
            self.host.in_view(side, || self.host.gather("track", ()));
        track.ok().flatten().map(|track| track.title).unwrap_or_default()
    }

    /// Opens a save where it stopped, replaying only its open step.
    pub fn load(save: Save) -> Result<Self, Problem> {
        let checkpoint = Checkpoint {
            state: save.state.clone(),
            records: save.records,
            events: save.log.len(),
            edition: save.edition,
            stored: 0,
        };
        if save.records > save.history.len() {
            return Err(disagreeing());
        }
        let waiting_edits = save.waiting_edits.clone();
        let mut game = Self::holding(save, checkpoint.edition)?;
        game.rewind(&checkpoint)?;
        game.waiting_edits = waiting_edits;
        match game.open.is_some() || game.result.is_some() {
            true => Ok(game),
            false => Err(disagreeing()),
        }
    }

    /// Plays a save's history again from the start, and checks that it comes to the same game.
    pub fn replay(save: Save) -> Result<Self, Problem> {
        let digest = save.digest.clone();
        let stored = Self::load(save.clone())?;
        let mut game = Self::holding(save, 0)?;
        game.rewind(&game.opening())?;
        let position = |game: &Self| (game.host.scene().state.clone(), game.digest());
        match game.digest() == digest && position(&game) == position(&stored) {
            true => Ok(game),
            false => Err(Problem::new("the history does not lead to the saved position")
                .hint("the file was altered, or a script keeps something outside the state")),
        }
    }

    /// A game with a save's rules, history and log, and no position yet.
    pub(super) fn holding(save: Save, edition: usize) -> Result<Self, Problem> {
        let editions = save.rules.bundles()?;
        let mut game = Self::idle(editions.get(edition).ok_or_else(disagreeing)?.clone())?;
        if let Some(post) = &save.post {
            post.vet(game.bundle())?;
        }
        (game.editions, game.edition) = (editions, edition);
        (game.seats, game.orders) = (save.seats, save.orders);
        (game.post, game.types_dice) = (save.post, save.types_dice);
        let mut scene = game.host.scene_mut();
        (scene.seed, scene.reseeds, scene.log) = (save.seed, save.reseeds, save.log);
        scene.tape = Tape { records: save.history, fixed: save.fixed_dice.into(), ..Tape::default() };
        drop(scene);
        Ok(game)
    }
}
