//! Taking answers back.

use super::Game;
use crate::history::{By, Record};
use crate::{Refusal, Rejection};

/// How far undo may reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undo {
    /// Not past anything that told the player something: for play against an opponent.
    Fair,
    /// Past anything but an edit or a change of rules. The dice go back too, so they fall the same way again.
    Free,
}

impl Game {
    /// Why a side cannot undo now, if it cannot.
    pub fn undo_refusal(&self, side: &str, how: Undo) -> Option<Refusal> {
        self.undo_target(side, how).err()
    }

    /// Goes back to the last decision that a side answered other than by standing order.
    pub fn undo(&mut self, side: &str, how: Undo) -> Result<(), Rejection> {
        let target = self.undo_target(side, how)?;
        self.rolling = None;
        let mut earlier = self.checkpoints.iter().rev();
        let checkpoint = earlier.find(|one| one.records <= target).cloned();
        let checkpoint = checkpoint.unwrap_or_else(|| self.opening());
        self.host.scene_mut().tape.truncate(target);
        Ok(self.rewind(&checkpoint)?)
    }

    /// The position in the history of the answer to take back.
    fn undo_target(&self, side: &str, how: Undo) -> Result<usize, Refusal> {
        let side = self.own_side(side).map_err(|problem| Refusal::new(problem.message))?;
        let how = if self.post.is_some() { Undo::Fair } else { how };
        let records = &self.host.scene().tape.records;
        let is_own = |record: &Record| match record {
            Record::Answer(one) => one.side == side && one.by != By::Order,
            _ => false,
        };
        let target = records.iter().rposition(is_own);
        let target = target.ok_or_else(|| Refusal::new("There is nothing to take back."))?;
        if self.post.as_ref().is_some_and(|post| post.is_sent(target)) {
            return Err(Refusal::new("That has been sent already."));
        }
        let asked = self.open.as_ref().map(|open| &open.question);
        let still_secret = asked.is_some_and(|question| question.side == side && question.secret);
        let barrier = records[target..].iter().find_map(|record| match record {
            Record::Rules { .. } => Some("The rules have changed since."),
            Record::Edit { .. } | Record::Ruling { .. } => Some("The game has been edited since."),
            _ if how == Undo::Free => None,
            Record::Roll(_) | Record::Fixed(_) | Record::Typed(_) => Some("A die has been rolled since."),
            Record::Reveal => Some("Something hidden has been learnt since."),
            Record::Answer(one) if one.side != side => Some("The other side has answered since."),
            Record::Answer(one) if one.secret && !still_secret => Some("Secret orders stand once given."),
            Record::Answer(_) => None,
        });
        // That the other side is being asked may itself show where a hidden piece is.
        let passed_on = how == Undo::Fair && asked.is_some_and(|question| question.side != side);
        let scouting = passed_on && self.host.scene().state.may_have_secrets();
        barrier.or(scouting.then_some("The other side is deciding.")).map_or(Ok(target), |why| Err(Refusal::new(why)))
    }
}
