//! The referee, who sees everything and can move or change any piece.

use super::Game;
use super::views::whole_view_of;
use crate::history::Record;
use crate::log::Entry;
use crate::view::View;
use crate::{Problem, Refusal, Rejection};
use serde::{Deserialize, Serialize};

/// Something done outside the rules. Pieces go by their true ids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "lowercase", deny_unknown_fields)]
#[non_exhaustive]
pub enum Ruling {
    /// The referee sees every side's secrets.
    Look {},
    Move {
        piece: String,
        place: String,
    },
    /// One of those that [`Game::referee_changes`] lists.
    Change {
        piece: String,
        change: String,
    },
    Set {
        piece: String,
        field: String,
        value: Setting,
    },
    Remove {
        piece: String,
    },
    /// Brings back a piece that has left play.
    Restore {
        piece: String,
        place: String,
    },
    Add {
        unit: String,
        side: String,
        place: String,
    },
}

/// A value that the referee can give to a field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Setting {
    Flag(bool),
    Number(i32),
    Text(String),
}

impl Game {
    /// Carries out a ruling, and notes it in the log.
    pub fn rule(&mut self, ruling: Ruling) -> Result<(), Rejection> {
        let mark = self.editable().map_err(|problem| Refusal::new(problem.message))?;
        if let Ruling::Move { place, .. } | Ruling::Restore { place, .. } | Ruling::Add { place, .. } = &ruling
            && self.host.board.place(place).is_none()
        {
            return Err(Refusal::new(format!("There is no place '{place}' in play.")).into());
        }
        if let Ruling::Add { side, .. } = &ruling {
            self.side(side)?;
        }
        if let Some(why) = self.host.objection(&ruling)? {
            return Err(Refusal::new(why).into());
        }
        let edit = Record::Ruling { ruling, step: mark.checkpoint.state.steps };
        // A step that has neither rolled nor been answered simply starts afresh.
        let is_fresh = mark.records == mark.checkpoint.records;
        let too_late = || Refusal::new("The present step has already acted on that. Finish or undo it first.").into();
        match (self.fits_open_step(&edit, &mark)?, is_fresh) {
            (true, _) => Ok(self.insert_edit(edit, &mark)?),
            (false, true) => self.insert_edit(edit, &mark).map_err(|_| too_late()),
            (false, false) => Err(too_late()),
        }
    }

    /// The true position and the whole log, from a side's place at the table. While the game goes on and has
    /// secrets, the look is itself noted in the log, once until somebody answers again.
    pub fn referee_view(&mut self, side: &str) -> Result<(View, Vec<Entry>), Rejection> {
        let side = self.side(side)?;
        if self.result.is_none() {
            let mark = self.editable().map_err(|problem| Refusal::new(problem.message))?;
            if self.has_secrets() && !self.has_looked(mark.checkpoint.records) {
                self.rule(Ruling::Look {})?;
            }
        }
        let view = whole_view_of(&self.host, self.open.as_ref(), side)?;
        Ok((View { result: self.result.clone(), edited: self.is_edited(), ..view }, self.read_log(None)))
    }

    /// Whether a look is among the edits with which the open step began.
    fn has_looked(&self, start: usize) -> bool {
        let scene = self.host.scene();
        let mut edits =
            scene.tape.records[..start].iter().rev().take_while(|record| !matches!(record, Record::Answer(_)));
        edits.any(|record| matches!(record, Record::Ruling { ruling: Ruling::Look {}, .. }))
    }

    /// The ids and titles of what the game lets the referee do to a piece, such as damaging it.
    pub fn referee_changes(&mut self, piece: &str) -> Result<Vec<(String, String)>, Problem> {
        self.editable()?;
        self.host.referee_changes(piece)
    }

    /// The ids of the units that the referee can add.
    pub fn unit_ids(&self) -> Vec<String> {
        let mut ids: Vec<String> = self.host.unit_ids().iter().map(ToString::to_string).collect();
        ids.sort();
        ids
    }
}
