//! The file that passes between the players.

use super::Cover;
use super::keys::Token;
use crate::dice::Reseed;
use crate::game::Game;
use crate::history::Record;
use crate::stored::{self, ENGINE, Format, StoredRules};
use crate::{Problem, home};
use serde::{Deserialize, Serialize};
use std::path::Path;

const FORMAT: Format = Format { kind: "turn file", newest: 1 };

/// A game by mail up to the end of one player's turn. It has the rules and the whole history, so that any one file
/// can stand in for a lost copy of the game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TurnFile {
    format: u32,
    kind: String,
    /// The version of Flagplot that wrote it.
    pub(super) engine: String,
    pub(super) game: Token,
    /// Counted from 1, over both players' files.
    pub(super) number: u32,
    /// The sender's side.
    pub(super) from: String,
    pub(super) cover: Cover,
    pub(super) seed: u64,
    pub(super) reseeds: Vec<Reseed>,
    #[serde(deserialize_with = "stored::bounded")]
    pub(super) history: Vec<Record>,
    pub(super) rules: StoredRules,
}

impl TurnFile {
    pub const EXTENSION: &str = "flagturn";

    pub fn read(path: &Path) -> Result<Self, Problem> {
        FORMAT.read(path)
    }

    pub fn write(&self, path: &Path) -> Result<(), Problem> {
        FORMAT.write(path, self, self.history.len())
    }

    /// Reads a turn file, compressed or not.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        FORMAT.unpack(bytes)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        stored::pack(self)
    }
}

impl Game {
    /// A name for the file that [`Game::send`] would give, such as `the-big-push-3fa2-007.flagturn`: the scenario,
    /// the game and the file's number.
    pub fn turn_file_name(&self) -> Option<String> {
        let (post, title) = (self.post.as_ref()?, home::stem(&self.bundle().scenario.file.title));
        let number = post.files + u32::from(!post.waiting);
        Some(format!("{title}-{}-{number:03}.{}", &post.id.to_string()[..4], TurnFile::EXTENSION))
    }

    /// The file that this player last sent, while it is unanswered.
    pub(super) fn turn_file(&self) -> Option<TurnFile> {
        let (post, scene) = (self.post.as_ref().filter(|post| post.waiting)?, self.host.scene());
        Some(TurnFile {
            format: FORMAT.newest,
            kind: FORMAT.kind.into(),
            engine: ENGINE.into(),
            game: post.id,
            number: post.files,
            from: post.side.clone(),
            cover: post.sent.as_ref()?.0.clone(),
            seed: scene.seed,
            reseeds: scene.reseeds.clone(),
            history: scene.tape.records.clone(),
            rules: StoredRules::of(&self.editions),
        })
    }
}
