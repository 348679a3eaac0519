//! Play by mail. Each player keeps a copy of the game; a turn file carries the history from one to the other, and the
//! receiver's copy plays it again. Nothing in a file is taken as the position.

mod keys;
mod postbox;
mod receiving;
mod turn_file;

pub use postbox::{Arrival, Postbox};
pub use turn_file::TurnFile;

use super::Game;
use super::players::Orders;
use crate::content::Bundle;
use crate::host::Open;
use crate::stored::disagreeing;
use crate::{Problem, Refusal, Seat};
use keys::Token;
use serde::{Deserialize, Serialize};

const LONGEST_MESSAGE: usize = 2000;

/// One player's side of a game by mail.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Post {
    /// The same in both copies.
    id: Token,
    /// Whose copy this is.
    pub side: String,
    /// How many files have passed, either way.
    files: u32,
    /// The length of the history as the last of them passed.
    settled: usize,
    /// The standing orders that the next file will carry.
    away: Orders,
    /// This side's share in the dice of its present turn, to be shown in the next file.
    share: Option<Token>,
    /// What came with the other player's last file.
    heard: Option<Cover>,
    /// What went with this player's last file, and the share in the next turn's dice that it pledged.
    sent: Option<(Cover, Token)>,
    /// The last file was this player's.
    waiting: bool,
}

/// What a turn file carries beside the game.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Cover {
    message: String,
    /// The sender's standing orders, for while the receiver has the game.
    orders: Orders,
    /// The sender's share in the dice of the receiver's turn.
    salt: Token,
    /// The sender's share in the dice of the turn in this file, as its last file pledged it.
    share: Option<Token>,
    /// The hash of its share in the dice of its next turn.
    pledge: Token,
}

/// Where a game by mail stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MailStatus {
    /// Whose copy it is.
    pub side: String,
    /// How many files have passed, either way.
    pub files: u32,
    /// The last of them was this player's.
    pub waiting: bool,
    /// What the other player last wrote.
    pub message: String,
}

impl Post {
    fn new(id: Token, side: &str) -> Self {
        let (side, away) = (side.into(), Orders::new());
        Self { id, side, files: 0, settled: 0, away, share: None, heard: None, sent: None, waiting: false }
    }

    pub fn status(&self) -> MailStatus {
        let message = self.heard.as_ref().map(|cover| cover.message.clone()).unwrap_or_default();
        MailStatus { side: self.side.clone(), files: self.files, waiting: self.waiting, message }
    }

    /// Whether the other player has seen this much of the history.
    pub fn is_sent(&self, position: usize) -> bool {
        position < self.settled
    }

    /// For one read from a save.
    pub fn vet(&self, bundle: &Bundle) -> Result<(), Problem> {
        let is_sound = bundle.sides().len() == 2 && bundle.sides().iter().any(|side| side.id == self.side);
        (is_sound && self.files < u32::MAX - 1).then_some(()).ok_or_else(disagreeing)
    }
}

impl Game {
    /// Starts a game by mail, with fresh dice, as one of its two sides.
    pub fn by_mail(bundle: Bundle, side: &str) -> Result<Self, Problem> {
        Self::posted(bundle, crate::fresh_seed(), Post::new(Token::fresh(), side))
    }

    fn posted(mut bundle: Bundle, seed: u64, post: Post) -> Result<Self, Problem> {
        if bundle.sides().len() != 2 {
            return Err(Problem::new("only a game with two sides can be played by mail"));
        }
        // A path on one player's disk is nothing to the other.
        bundle.selection.scenario.clone_from(&bundle.scenario.id);
        bundle.selection.mods = bundle.mods().map(|one| one.manifest.id.clone()).collect();
        let mut game = Self::new(bundle, seed)?;
        game.side(&post.side)?;
        game.set_seat(&post.side, Seat::Human);
        game.post = Some(post);
        Ok(game)
    }

    /// None unless it is played by mail.
    pub fn mail(&self) -> Option<MailStatus> {
        self.post.as_ref().map(Post::status)
    }

    /// The key of the standing order that answers for this player while the other has the game.
    pub fn away_order(&self, kind: &str) -> String {
        self.order_among(Some(&self.away_orders()), kind, |order| &order.away)
    }

    /// What a player has chosen for their own turn holds for the other's too, unless they say otherwise.
    fn away_orders(&self) -> Orders {
        let Some(post) = &self.post else { return Orders::new() };
        let usual = self.orders.get(&post.side).into_iter().flatten().filter(|(_, key)| *key != "ask");
        usual.chain(&post.away).map(|(kind, key)| (kind.clone(), key.clone())).collect()
    }

    /// It takes effect with the next file sent.
    pub fn set_away_order(&mut self, kind: &str, key: &str) -> Result<(), Refusal> {
        self.vet_order(kind, key)?;
        self.post_mut()?.away.insert(kind.into(), key.into());
        Ok(())
    }

    /// Whether there is a turn to send: the other player must decide, or has yet to see how the game ended.
    pub fn is_ready_to_send(&self) -> bool {
        let Some(post) = self.post.as_ref().filter(|post| !post.waiting) else { return false };
        match self.to_move() {
            Some(side) => side != post.side,
            None => post.files == 0 || self.host.scene().tape.records.len() > post.settled,
        }
    }

    /// Closes this player's turn, and gives its file. Until a reply comes, it gives that same file again.
    pub fn send(&mut self, message: &str) -> Result<TurnFile, Refusal> {
        while self.follow_by_mail() == Some(true) {}
        let (is_ready, settled) = (self.is_ready_to_send(), self.host.scene().tape.records.len());
        let (is_over, orders) = (self.result.is_some(), self.away_orders());
        let post = self.post_mut()?;
        if message.chars().count() > LONGEST_MESSAGE {
            return Err(Refusal::new(format!("A message has at most {LONGEST_MESSAGE} letters.")));
        } else if is_ready {
            let next = Token::fresh();
            let cover =
                Cover { message: message.into(), orders, salt: Token::fresh(), share: post.share, pledge: next.hash() };
            (post.files, post.settled, post.waiting) = (post.files + 1, settled, true);
            post.sent = Some((cover, next));
        }
        let unsent =
            if is_over { "The game is over, and both players have seen it." } else { "It is still your move." };
        self.turn_file().ok_or_else(|| Refusal::new(unsent))
    }

    fn post_mut(&mut self) -> Result<&mut Post, Refusal> {
        self.post.as_mut().ok_or_else(|| Refusal::new("This game is not played by mail."))
    }

    /// Where mail decides whose orders apply, follows the other player's and says whether they answered.
    pub(super) fn follow_by_mail(&mut self) -> Option<bool> {
        let side = self.to_move()?;
        let post = self.post.as_ref().filter(|post| post.waiting || post.side != side)?;
        let theirs = post.heard.as_ref().filter(|_| !post.waiting).map(|cover| cover.orders.clone());
        Some(theirs.is_some_and(|orders| self.follow_from_afar(&orders)))
    }

    /// An order that fails leaves the question to its owner, so that it cannot hold up the other player's turn.
    fn follow_from_afar(&mut self, orders: &Orders) -> bool {
        let key =
            self.open.as_ref().map(|open| self.order_among(Some(orders), &open.question.kind, |order| &order.away));
        key.is_some_and(|key| self.follow(&key).unwrap_or(false))
    }

    /// A side whose secrets may be shown: in a game by mail, only the player's own until it is over.
    pub(super) fn own_side(&self, id: &str) -> Result<u8, Problem> {
        let side = self.side(id)?;
        match &self.post {
            Some(post) if post.side != id && self.result.is_none() => {
                Err(Problem::new(format!("this game is played by mail, and this is the {} player's copy", post.side)))
            }
            _ => Ok(side),
        }
    }

    /// The open decision, unless it is the other player's in a game by mail.
    pub(super) fn own_open(&self) -> Result<&Open, Refusal> {
        match (&self.post, self.to_move()) {
            (Some(post), Some(side)) if post.side != side => Err(Refusal::new("It is the other player's move.")),
            _ => self.open(),
        }
    }

    pub(super) fn unless_by_mail(&self, what: &str) -> Result<(), Problem> {
        self.post.as_ref().map_or(Ok(()), |_| Err(Problem::new(format!("this game is played by mail, so {what}"))))
    }
}
