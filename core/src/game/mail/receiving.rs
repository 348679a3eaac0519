//! Checking a turn file, by playing it on the receiver's own copy of the game.

use super::{Cover, LONGEST_MESSAGE, Post, TurnFile, keys};
use crate::Problem;
use crate::content::Bundle;
use crate::game::Game;
use crate::history::{Answered, Record};
use crate::stored::{ENGINE, disagreeing};

const MOST_REMEMBERED: usize = 1 << 20;

fn altered(how: impl std::fmt::Display) -> Problem {
    Problem::new(format!("this turn file is refused: {how}"))
        .hint("your copy of the game is unchanged; ask the other player to send the turn again")
}

impl TurnFile {
    pub(super) fn bundle(&self) -> Result<Bundle, Problem> {
        if self.rules.len() > 1 {
            return Err(altered("the rules were changed during the game"));
        }
        self.rules.bundles()?.pop().ok_or_else(disagreeing)
    }

    /// The side that it is for.
    pub(super) fn receiver(&self, bundle: &Bundle) -> Result<String, Problem> {
        match bundle.sides() {
            [one, other] | [other, one] if one.id == self.from => Ok(other.id.clone()),
            _ => Err(disagreeing()),
        }
    }
}

impl Game {
    /// The receiver's copy of a game that it has no record of, before any of the file's history.
    pub(super) fn joining(file: &TurnFile, bundle: Bundle) -> Result<Self, Problem> {
        let post = Post::new(file.game, &file.receiver(&bundle)?);
        Self::posted(bundle, file.seed, post)
    }

    /// Takes the first file of a game, in which only the sender can have played.
    pub(super) fn join(&mut self, file: &TurnFile) -> Result<(), Problem> {
        self.catch_up(file, |_, _| Ok(false))?;
        self.take_over(file, None)
    }

    /// Takes a later file, with no earlier copy to hold it against. Its history must still obey the rules and its dice.
    pub(super) fn rejoin(&mut self, file: &TurnFile) -> Result<(), Problem> {
        self.host.scene_mut().reseeds.clone_from(&file.reseeds);
        self.catch_up(file, |game, recorded| game.play_recorded(recorded).map(|()| true))?;
        self.take_over(file, None)
    }

    /// Takes the reply to the file that this player last sent. Returns whether the sender's dice were pledged.
    pub(super) fn receive(&mut self, file: &TurnFile) -> Result<bool, Problem> {
        let post = self.post.clone().ok_or_else(disagreeing)?;
        let (sent, share) = self.expecting(&post, file)?;
        if file.bundle()?.fingerprint() != self.bundle().fingerprint() {
            return Err(altered("its rules are not those that the game began with"));
        } else if file.seed != self.seed() {
            return Err(altered("its dice have been changed"));
        } else if !file.history.starts_with(&self.host.scene().tape.records) {
            return Err(altered("the earlier history has been changed"));
        }
        let pledge = post.heard.map(|cover| cover.pledge);
        if file.cover.share.is_some_and(|share| Some(share.hash()) != pledge) {
            return Err(altered("its dice are not those that the sender's last file pledged"));
        }
        self.reseed(keys::seed(sent.salt, file.cover.share));
        self.catch_up(file, |game, _| Ok(game.follow_from_afar(&sent.orders)))?;
        // What follows would be rolled again, on the next turn's dice.
        if self.follow_from_afar(&sent.orders) {
            return Err(altered("it stops at a question that your standing orders answer"));
        }
        self.take_over(file, Some(share))?;
        Ok(pledge.is_none() || file.cover.share.is_some())
    }

    /// What went with the file that this one must answer.
    fn expecting(&self, post: &Post, file: &TurnFile) -> Result<(Cover, keys::Token), Problem> {
        let (number, files) = (file.number, post.files);
        match post.sent.clone().filter(|_| post.waiting) {
            _ if number <= files => {
                Err(Problem::new(format!("this is file {number} of the game, and {files} have passed"))
                    .hint("it has been read already; continue the game from Home"))
            }
            Some(sent) if number == files + 1 => Ok(sent),
            _ => Err(Problem::new(format!("this is file {number} of the game, but your copy has only seen {files}"))
                .hint("bring your later copy here and open it first; if that is lost, move this one out of saves/")),
        }
    }

    /// Plays the file's new answers. `own` answers for the receiver, or says that nothing may.
    fn catch_up(
        &mut self,
        file: &TurnFile,
        own: impl Fn(&mut Self, &Answered) -> Result<bool, Problem>,
    ) -> Result<(), Problem> {
        let mut agreed = 0;
        loop {
            agreed = self.compare(file, agreed)?;
            let Some(next) = file.history.get(agreed) else { break };
            let (Record::Answer(recorded), Some(side)) = (next, self.to_move()) else {
                return Err(altered(unforeseen(next)));
            };
            if side == file.from {
                self.play_recorded(recorded)?;
            } else if !own(self, recorded)? {
                return Err(altered(format!(
                    "it answers for you at '{}', which your orders leave to you",
                    recorded.kind
                )));
            }
        }
        if self.to_move() == Some(&file.from) {
            return Err(altered("it stops before the sender's turn is over"));
        }
        match self.host.scene().reseeds == file.reseeds {
            true => Ok(()),
            false => Err(altered("its dice have been changed")),
        }
    }

    fn play_recorded(&mut self, recorded: &Answered) -> Result<(), Problem> {
        let open = self.open.as_ref().ok_or_else(disagreeing)?;
        self.host.refuel();
        // The reason could give away what the sender's pieces are.
        let illegal = |_| altered(format!("the rules do not allow its answer at '{}'", open.question.kind));
        let pick = self.host.judge_recorded(open, &recorded.answer)?.map_err(illegal)?;
        if recorded.memory.as_ref().is_some_and(|it| it.mentions(&|_| true) || it.bytes() > MOST_REMEMBERED) {
            return Err(altered("it has the captain remember a piece, or over a megabyte"));
        }
        self.apply(&pick, recorded.by, recorded.memory.clone())
    }

    /// Holds what this copy has worked out against the file, and returns how much that is.
    fn compare(&self, file: &TurnFile, agreed: usize) -> Result<usize, Problem> {
        let records = &self.host.scene().tape.records;
        let claims = file.history.iter().map(Some).chain(std::iter::repeat(None));
        let how = match records.iter().zip(claims).skip(agreed).find(|(ours, theirs)| Some(*ours) != *theirs) {
            None => return Ok(records.len()),
            Some((_, None)) => "its history is cut short".into(),
            Some((Record::Roll(ours), Some(Record::Roll(theirs)))) => {
                format!("a die shows {theirs} where the game's dice give {ours}")
            }
            Some((Record::Answer(ours), Some(Record::Answer(_))))
                if *self.host.schema.sides[usize::from(ours.side)] != file.from =>
            {
                format!("its answer for you at '{}' is not the one that your standing orders give", ours.kind)
            }
            Some((_, Some(theirs))) => unforeseen(theirs).into(),
        };
        Err(match file.engine == ENGINE {
            true => altered(how),
            false => altered(how).hint(format!(
                "it is from another version of Flagplot; yours is {ENGINE}, and both players need the same"
            )),
        })
    }

    /// Begins the receiver's turn.
    fn take_over(&mut self, file: &TurnFile, share: Option<keys::Token>) -> Result<(), Problem> {
        self.reseed(keys::seed(file.cover.salt, share));
        let offered = file.cover.orders.iter().filter(|(kind, key)| self.vet_order(kind, key).is_ok());
        let orders = offered.map(|(kind, key)| (kind.clone(), key.clone())).collect();
        let post = self.post.as_mut().filter(|_| file.number < u32::MAX - 1).ok_or_else(disagreeing)?;
        let is_shown = |letter: &char| !letter.is_control() || *letter == '\n';
        let message = file.cover.message.chars().filter(is_shown).take(LONGEST_MESSAGE).collect();
        (post.files, post.settled, post.waiting) = (file.number, file.history.len(), false);
        (post.share, post.heard) = (share, Some(Cover { message, orders, ..file.cover }));
        Ok(())
    }
}

/// What is wrong with a record that the receiver's copy did not come to by itself.
fn unforeseen(record: &Record) -> &'static str {
    match record {
        Record::Fixed(_) | Record::Typed(_) => "it has a die that was typed in",
        Record::Rules { .. } => "the rules were changed during the game",
        Record::Edit { .. } | Record::Ruling { .. } => "the position was edited",
        Record::Answer(_) | Record::Roll(_) | Record::Reveal => "its history does not follow from the rules",
    }
}
