//! The dice of a game by mail. A turn's come from two shares: one that its player pledged before seeing the other,
//! and one that the opponent chose without seeing the first. So neither can pick them.

use crate::fresh_seed;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::fmt;

/// 128 bits, written in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Token(u128);

impl Token {
    pub fn fresh() -> Self {
        Self(u128::from(fresh_seed()) << 64 | u128::from(fresh_seed()))
    }

    pub fn hash(self) -> Self {
        hash(&format!("pledge {self}"))
    }
}

/// The seed of a turn's dice. A player's first turn has no pledge before it.
pub(super) fn seed(salt: Token, share: Option<Token>) -> u64 {
    hash(&format!("dice {salt} {}", share.map(String::from).unwrap_or_default())).0 as u64
}

fn hash(text: &str) -> Token {
    Token(Sha256::digest(text).iter().take(16).fold(0, |bits, byte| bits << 8 | u128::from(*byte)))
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        token.to_string()
    }
}

impl TryFrom<String> for Token {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&text, 16).map(Self)
    }
}
