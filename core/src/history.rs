//! The history of a game: all that came from outside the rules, in order.

use crate::value::{Name, Value};
use crate::{Answer, Level, Ruling};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Record {
    Answer(Answered),
    /// A roll of the seeded dice.
    Roll(i64),
    /// A roll that was fixed ahead.
    Fixed(i64),
    /// A roll that a player was asked for.
    Typed(i64),
    /// A player learnt something hidden. It ends undo, and replay does not depend on it.
    Reveal,
    /// The game is played under this edition of the rules from the start of a step. The step is
    /// given by its number, because those just before it may have left no record.
    Rules {
        edition: usize,
        step: u64,
    },
    /// Lua from the console, run as a step starts.
    Edit {
        code: String,
        step: u64,
    },
    /// The referee's doing, as a step starts.
    Ruling {
        ruling: Ruling,
        step: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Answered {
    pub side: u8,
    pub kind: Name,
    /// With pieces under their true ids.
    pub answer: Answer,
    pub by: By,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
    /// It had one possible answer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forced: bool,
    /// What the captain stored while it answered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub memory: Option<Value>,
}

/// Who gave an answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum By {
    Player,
    Order,
    Computer(Level),
}

/// Where rolls come from once the history and the fixed rolls have run out.
#[derive(Clone, Debug, Default)]
pub(crate) enum Source {
    #[default]
    Seeded,
    /// Nowhere: a rule test must fix every roll.
    None,
    /// The seeded dice of an imagined game. Each roll is noted, to be run again with other faces.
    Noted(Vec<Noted>),
    /// The faces that a player has typed. After them, the next die is noted, and play goes on with the seeded dice
    /// only to find out what it is for.
    Typed { faces: VecDeque<i64>, wanted: Option<Noted> },
}

/// A die, and the position of its roll: in the history or, for one that is wanted, in the log.
#[derive(Clone, Debug)]
pub(crate) struct Noted {
    pub faces: Range<i64>,
    pub position: usize,
}

/// A history with a reading position. Before the end the game is replaying; at the end it records.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tape {
    pub records: Vec<Record>,
    pub position: usize,
    pub fixed: VecDeque<i64>,
    pub source: Source,
    /// Replaying stops at the first answer from this position on, and leaves its decision open.
    pub pause: Option<usize>,
    /// About how much memory the captains' memories take in the records made here.
    pub remembered: usize,
}

pub(crate) const DIVERGED: &str = "the recorded game does not fit these rules";

/// How far back an event's roll is looked for.
const RECENT: usize = 64;

impl Record {
    pub fn face(&self) -> Option<i64> {
        match self {
            Self::Roll(face) | Self::Fixed(face) | Self::Typed(face) => Some(*face),
            _ => None,
        }
    }

    pub fn is_edit(&self) -> bool {
        matches!(self, Self::Edit { .. } | Self::Ruling { .. })
    }

    fn remembered(&self) -> usize {
        match self {
            Self::Answer(Answered { memory: Some(memory), .. }) => memory.bytes(),
            _ => 0,
        }
    }
}

impl Tape {
    pub fn peek(&self) -> Option<&Record> {
        self.records.get(self.position)
    }

    pub fn record(&mut self, record: Record) {
        self.remembered += record.remembered();
        self.records.insert(self.position, record);
        self.position += 1;
    }

    /// Forgets all from `length` on. Fixed rolls go back in the queue.
    pub fn truncate(&mut self, length: usize) {
        for record in self.records.drain(length..).rev() {
            self.remembered = self.remembered.saturating_sub(record.remembered());
            if let Record::Fixed(value) = record {
                self.fixed.push_front(value);
            }
        }
    }

    pub fn reveal(&mut self) {
        match self.peek() {
            Some(Record::Reveal) => self.position += 1,
            Some(_) => {}
            None => self.record(Record::Reveal),
        }
    }

    /// Whether the latest die to show this face was fixed or typed.
    pub fn was_supplied(&self, face: i64) -> bool {
        let mut recent = self.records[..self.position].iter().rev().take(RECENT);
        recent.find(|record| record.face() == Some(face)).is_some_and(|record| !matches!(record, Record::Roll(_)))
    }

    /// The face that a player has typed for this die, if they type dice and have.
    pub fn typed(&mut self, die: &Range<i64>, events: usize) -> Option<i64> {
        let is_new = self.peek().is_none() && self.fixed.is_empty();
        let (true, Source::Typed { faces, wanted }) = (is_new, &mut self.source) else { return None };
        let face = faces.pop_front().filter(|face| wanted.is_none() && die.contains(face));
        match face {
            Some(face) => self.record(Record::Typed(face)),
            None => drop(wanted.get_or_insert(Noted { faces: die.clone(), position: events })),
        }
        face
    }

    /// Rolls a die. `seeded` gives the next face of the game's own dice, from 0.
    pub fn roll(&mut self, faces: Range<i64>, seeded: impl FnOnce() -> u32) -> Result<i64, String> {
        let lowest = faces.start;
        if let Some(record) = self.peek() {
            let value = match *record {
                Record::Roll(value) if value == lowest + i64::from(seeded()) => value,
                Record::Fixed(value) | Record::Typed(value) if faces.contains(&value) => value,
                _ => return Err(format!("{DIVERGED}: it has no such roll here")),
            };
            self.position += 1;
            return Ok(value);
        }
        let (record, value): (fn(i64) -> Record, i64) = match (self.fixed.pop_front(), &mut self.source) {
            (Some(value), _) if faces.contains(&value) => (Record::Fixed, value),
            (Some(value), _) => {
                let highest = faces.end - 1;
                return Err(format!("{value} was fixed for a die of {lowest} to {highest}"));
            }
            (None, Source::Seeded | Source::Typed { .. }) => (Record::Roll, lowest + i64::from(seeded())),
            (None, Source::None) => {
                return Err("a die is rolled here; fix it with t.dice".into());
            }
            (None, Source::Noted(dice)) => {
                dice.push(Noted { faces, position: self.position });
                (Record::Fixed, lowest + i64::from(seeded()))
            }
        };
        self.record(record(value));
        Ok(value)
    }
}
