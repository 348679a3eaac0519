//! What passes between the window and the worker.

use super::oracle::{Query, Reply};
use crate::chart::Sheet;
use crate::settings::Preferences;
use flagplot_core::content::{Handbook, Selection};
use flagplot_core::log::Entry;
use flagplot_core::view::{Reference, View};
use flagplot_core::{Answer, Console, Eyes, MailStatus, Moment, Problem, Refusal, Ruling, Seat, WantedDie};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

pub(super) enum Mail {
    Intent { serial: u64, intent: Intent },
    FilesChanged,
    Stop,
}

/// What the player wants of the game.
#[derive(Clone, Debug)]
pub enum Intent {
    Answer(Answer),
    /// Put down the selected force, and select the one that holds this piece.
    Switch(String),
    /// Put down the selected force, which has done nothing.
    Deselect,
    /// The captain finishes this side's set-up.
    SetUp,
    Undo,
    StandingOrder {
        kind: String,
        key: String,
    },
    Seat {
        side: String,
        seat: Seat,
    },
    /// The player has read the briefing.
    Begin,
    /// No more pauses until a person must decide.
    Hurry,
    /// The right player is at the screen.
    LiftCurtain,
    Prefer(Preferences),
    /// Takes the place of any queries not yet answered.
    Ask(Vec<Query>),
    SaveAs(PathBuf),
    UpdateRules,
    /// Play on under the installed rules, with these mods and options.
    ChangeRules(Selection),
    /// A line of Lua.
    Console(String),
    /// A standing order for while the other player has the game.
    AwayOrder {
        kind: String,
        key: String,
    },
    /// Close the turn, and write its file.
    Post {
        path: PathBuf,
        message: String,
    },
    TypeDice(bool),
    /// With no face, the program rolls.
    Die(Option<i64>),
    Referee(Whistle),
    Replay(Cueing),
}

/// What the referee wants.
#[derive(Clone, Debug)]
pub enum Whistle {
    Begin,
    Hold(Option<Held>),
    Rule(Ruling),
    End,
}

/// What the referee has in hand.
#[derive(Clone, Debug, PartialEq)]
pub enum Held {
    Piece(String),
    /// One that is to be added.
    Unit {
        unit: String,
        side: String,
    },
}

/// What the viewer of a replay wants.
#[derive(Clone, Debug)]
pub enum Cueing {
    Begin,
    Seek(usize),
    Play(bool),
    LookThrough(Eyes),
    Branch,
    End,
}

pub enum Report {
    /// The game could not be opened, or cannot go on.
    Failed(Problem),
    /// A turn file needs the player's trust, for these reasons.
    Doubted(Vec<String>),
    /// Something that the player asked for has not been done.
    Mishap(Problem),
    Snapshot(Arc<Snapshot>),
    Reply {
        serial: u64,
        query: Query,
        reply: Reply,
    },
    Notice(Notice),
    Problems(Vec<Problem>),
    Console(Result<Console, Problem>),
    /// There is nothing left to do, after this many intents.
    Idle {
        intents: usize,
    },
}

/// A passing message.
#[derive(Clone, Debug)]
pub enum Notice {
    News(String),
    Refused(Refusal),
}

/// What changes only with the rules.
pub struct Edition {
    pub reference: Reference,
    pub sheet: Sheet,
    pub handbook: Arc<Handbook>,
}

/// The game at one moment, as the side at the screen may see it.
#[derive(Clone)]
pub struct Snapshot {
    /// Rises whenever the game or its rules change.
    pub serial: u64,
    pub edition: Arc<Edition>,
    /// It has a decision only while the game waits for this player.
    pub view: View,
    pub log: Vec<Entry>,
    pub seats: BTreeMap<String, Seat>,
    /// This side's standing orders, by kind.
    pub orders: BTreeMap<String, String>,
    pub undo_refusal: Option<Refusal>,
    pub selected: Option<Selected>,
    /// Nothing may be shown until the player says that the others have looked away.
    pub curtain: bool,
    /// What led here is not to be animated.
    pub hurried: bool,
    /// A script fault has stopped play until the rules are mended.
    pub stalled: bool,
    pub reload_waiting: bool,
    /// The installed rules differ from those of this save.
    pub outdated: bool,
    /// The mods and options that the player wants, which may not have loaded.
    pub selection: Selection,
    pub mode: Mode,
    /// For a game by mail.
    pub post: Option<Post>,
    pub types_dice: bool,
    pub die: Option<WantedDie>,
}

#[derive(Clone)]
pub enum Mode {
    Play,
    /// Play is paused, and the view is the true position.
    Referee(Bench),
    /// Play is paused, and the view is of the past.
    Replay(Timeline),
}

#[derive(Clone, Default)]
pub struct Bench {
    pub held: Option<Held>,
    /// The ids and titles of what can be done to the piece in hand.
    pub changes: Vec<(String, String)>,
    pub units: Arc<[String]>,
}

#[derive(Clone)]
pub struct Timeline {
    pub moments: Arc<[Moment]>,
    pub at: usize,
    pub is_playing: bool,
    pub eyes: Eyes,
    pub open_eyes: Vec<Eyes>,
    pub branch_refusal: Option<Refusal>,
    /// It holds only what a turn file has brought.
    pub is_news: bool,
}

#[derive(Clone)]
pub struct Post {
    pub status: MailStatus,
    /// There is a turn to send.
    pub is_ready: bool,
    pub file_name: String,
    /// The standing orders for while the other player has the game, by kind.
    pub away: BTreeMap<String, String>,
    /// Something irregular about the file that has just come.
    pub caution: Option<String>,
}

/// The choice of force that led to the open decision.
#[derive(Clone)]
pub struct Selected {
    /// The pieces that were offered and not chosen.
    pub others: Vec<String>,
    /// The forces that one click could select.
    pub forces: Vec<Vec<String>>,
    /// The force has done nothing yet.
    pub fresh: bool,
}
