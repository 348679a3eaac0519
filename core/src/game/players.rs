//! Who answers: people, their standing orders, and computer players.

use super::Game;
use crate::history::By;
use crate::host::Advice;
use crate::problem::unknown;
use crate::view::{GameResult, StandingOrder};
use crate::{Answer, Problem, Refusal};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// A game that has not ended after this many answers never will, so computer players give it up.
const ANSWER_LIMIT: u64 = 200_000;
const STUMBLES_KEPT: usize = 20;

/// The keys of one side's standing orders, by kind of decision.
pub(super) type Orders = std::collections::BTreeMap<String, String>;

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Any legal answer.
    Random,
    /// The game's doctrine.
    Captain,
    /// A shallow search over the captain's answer and a few others.
    Admiral,
}

/// Who plays a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    #[default]
    Human,
    Computer(Level),
}

impl Level {
    pub const ALL: &[Self] = &[Self::Random, Self::Captain, Self::Admiral];
    /// Those that play a whole game in moments.
    pub const QUICK: &[Self] = &[Self::Random, Self::Captain];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Random => "random",
            Self::Captain => "captain",
            Self::Admiral => "admiral",
        })
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.iter().find(|level| level.to_string() == name);
        (found.copied()).ok_or_else(|| unknown("level", name, Self::ALL.iter().map(Self::to_string)))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}

impl FromStr for Seat {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let levels = Level::ALL.iter().map(Level::to_string);
        match (name, name.parse()) {
            ("human", _) => Ok(Self::Human),
            (_, Ok(level)) => Ok(Self::Computer(level)),
            (_, Err(_)) => Err(unknown("player", name, levels.chain(["human".into()]))),
        }
    }
}

impl Game {
    pub fn seat(&self, side: &str) -> Seat {
        self.seats.get(side).copied().unwrap_or_default()
    }

    /// Notes who plays a side. It is saved; the caller still makes each player move.
    pub fn set_seat(&mut self, side: &str, seat: Seat) {
        self.seats.insert(side.into(), seat);
    }

    /// What a computer player would answer now.
    pub fn advice(&mut self, level: Level) -> Result<Answer, Problem> {
        self.own_open().map_err(|refusal| Problem::new(refusal.why))?;
        let pick = self.advise(level)?.pick;
        self.deciding(|host, _| Ok(pick.answer(&host.scene().state, &host.board)))
    }

    /// Has a computer player answer the open decision.
    pub fn play(&mut self, level: Level) -> Result<(), Problem> {
        self.own_open().map_err(|refusal| Problem::new(refusal.why))?;
        self.play_as(level, By::Computer(level))
    }

    /// Has computer players finish the game.
    pub fn play_out(&mut self, level_of: impl Fn(&str) -> Level) -> Result<GameResult, Problem> {
        while let Some(side) = self.to_move() {
            self.play(level_of(side))?;
        }
        self.result.clone().ok_or_else(|| Problem::new("no game is being played"))
    }

    /// Answers from scripts that the rules refused, so that a fallback was played; the first few.
    pub fn stumbles(&self) -> &[Problem] {
        &self.stumbles
    }

    /// The key of a side's standing order for a kind of decision.
    pub fn standing_order(&self, side: &str, kind: &str) -> String {
        self.order_among(self.orders.get(side), kind, |order| &order.default)
    }

    /// The key that somebody has chosen, if it is still on offer, or else the default.
    pub(super) fn order_among(
        &self,
        chosen: Option<&Orders>,
        kind: &str,
        default: fn(&StandingOrder) -> &String,
    ) -> String {
        let Some(order) = self.declared_order(kind) else {
            return "ask".into();
        };
        let offered = |key: &&String| order.choices.iter().any(|(known, _)| known == *key);
        chosen.and_then(|orders| orders.get(kind)).filter(offered).unwrap_or(default(order)).clone()
    }

    pub fn set_standing_order(&mut self, side: &str, kind: &str, key: &str) -> Result<(), Refusal> {
        self.own_side(side).map_err(|problem| Refusal::new(problem.message))?;
        self.vet_order(kind, key)?;
        (self.orders.entry(side.into()).or_default()).insert(kind.into(), key.into());
        Ok(())
    }

    pub(super) fn vet_order(&self, kind: &str, key: &str) -> Result<(), Refusal> {
        let none = || Refusal::new(format!("'{kind}' takes no standing orders."));
        let order = self.declared_order(kind).ok_or_else(none)?;
        let keys = || order.choices.iter().map(|(key, _)| key);
        if !keys().any(|known| known == key) {
            return Err(Refusal::new(unknown("standing order", key, keys())));
        }
        Ok(())
    }

    /// Answers the open decision by standing order. False if it is left to the player.
    pub fn follow_orders(&mut self) -> Result<bool, Problem> {
        if let Some(is_answered) = self.follow_by_mail() {
            return Ok(is_answered);
        }
        let (Some(side), Some(open)) = (self.to_move(), &self.open) else {
            return Ok(false);
        };
        let kind = &open.question.kind;
        let key = self.standing_order(side, kind);
        let is_default =
            self.post.is_none() && self.orders.get(side).is_none_or(|orders| !orders.contains_key(&**kind));
        let is_taught = key != "ask" && is_default && self.deciding(|host, open| host.lesson(open))?.is_some();
        if is_taught || self.rolling.is_some() { Ok(false) } else { self.follow(&key) }
    }

    pub(super) fn follow(&mut self, key: &str) -> Result<bool, Problem> {
        match key {
            "ask" => return Ok(false),
            "captain" => self.play_as(Level::Captain, By::Order)?,
            key => match self.deciding(|host, open| host.follow(open, key))? {
                Some(pick) => self.apply(&pick, By::Order, None)?,
                None => return Ok(false),
            },
        }
        Ok(true)
    }

    fn declared_order(&self, kind: &str) -> Option<&StandingOrder> {
        self.host.orders.iter().find(|order| order.kind == kind)
    }

    fn advise(&self, level: Level) -> Result<Advice, Problem> {
        let side = self.open.as_ref().map_or(0, |open| open.question.side);
        let (stream, memory) = (self.host.stream(side), self.host.memory(side));
        match level {
            Level::Random => self.deciding(|host, open| host.random_answer(open, stream)),
            Level::Captain => self.deciding(|host, open| host.captain(open, stream, memory)),
            Level::Admiral => self.improve(self.advise(Level::Captain)?),
        }
    }

    fn play_as(&mut self, level: Level, by: By) -> Result<(), Problem> {
        if self.host.scene().state.answered.iter().sum::<u64>() >= ANSWER_LIMIT {
            return Err(Problem::new(format!("the game has not ended after {ANSWER_LIMIT} answers")));
        }
        if self.rolling.is_some() {
            return Err(Problem::new("a die is waiting to be typed in"));
        }
        let advice = self.advise(level)?;
        let is_news = |one: &Problem| self.stumbles.len() < STUMBLES_KEPT && !self.stumbles.contains(one);
        self.stumbles.extend(advice.stumble.filter(is_news));
        self.apply(&advice.pick, by, advice.memory)
    }
}
