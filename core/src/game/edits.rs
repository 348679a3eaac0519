//! Changes to the position from outside the rules. Each is kept in the history and made as a step starts, so an
//! edited game still replays.

use super::{Game, Mark};
use crate::Problem;
use crate::history::Record;
use crate::host::Stop;
use crate::state::State;

impl Game {
    /// Whether the position has ever been changed outside the rules.
    pub fn is_edited(&self) -> bool {
        let tape = &self.host.scene().tape;
        tape.records[..tape.position].iter().any(Record::is_edit)
    }

    pub(super) fn editable(&self) -> Result<Mark, Problem> {
        self.unless_by_mail("its position cannot be edited")?;
        self.mark().ok_or_else(|| Problem::new("the game is over, so it cannot be edited"))
    }

    /// Whether an edit, made at the start of the open step, leads to the same position as it would now.
    pub(super) fn fits_open_step(&self, edit: &Record, mark: &Mark) -> Result<bool, Problem> {
        let now = self.host.scene().state.clone();
        let wanted = self.aside(now, Vec::new(), |game| game.carry_out(edit))?;
        let records = self.host.scene().tape.records[mark.checkpoint.records..].to_vec();
        let length = records.len();
        let replayed = self.aside(mark.checkpoint.state.clone(), records, |game| {
            game.carry_out(edit)?;
            let is_open = matches!(game.host.begin()?, Stop::Asked(_)) && game.host.scene().tape.position == length;
            is_open.then_some(()).ok_or_else(Problem::default)
        });
        Ok(replayed.is_ok_and(|other| other.pieces == wanted.pieces && other.variables == wanted.variables))
    }

    /// Makes an edit at the start of the open step. If a script then fails, the game is as it was.
    pub(super) fn insert_edit(&mut self, edit: Record, mark: &Mark) -> Result<(), Problem> {
        self.rolling = None;
        let start = mark.checkpoint.records;
        self.host.scene_mut().tape.records.insert(start, edit);
        self.rewind(&mark.checkpoint).or_else(|problem| {
            self.host.scene_mut().tape.records.remove(start);
            self.go_back(mark).and(Err(problem))
        })
    }

    /// The position that `work` leads to from another, with the game itself left as it is.
    fn aside(
        &self,
        state: State,
        records: Vec<Record>,
        work: impl FnOnce(&Self) -> Result<(), Problem>,
    ) -> Result<State, Problem> {
        let scene = self.host.scene().beside(state, records);
        let real = self.host.swap_scene(scene)?;
        let worked = work(self);
        let trial = self.host.swap_scene(real)?;
        worked.map(|()| trial.state)
    }

    /// As a step starts, makes the next edit that the history or the console calls for. False if there is none.
    pub(super) fn make_edit(&mut self) -> Result<bool, Problem> {
        let now = self.host.scene().state.steps;
        let next = self.host.scene().tape.peek().map(|record| match record {
            Record::Edit { step, .. } | Record::Ruling { step, .. } if *step == now => Some(record.clone()),
            _ => None,
        });
        let edit = match next {
            Some(Some(edit)) => {
                self.host.scene_mut().tape.position += 1;
                edit
            }
            None if !self.waiting_edits.is_empty() => {
                let edit = Record::Edit { code: self.waiting_edits.remove(0), step: now };
                self.host.scene_mut().tape.record(edit.clone());
                edit
            }
            _ => return Ok(false),
        };
        self.carry_out(&edit).map(|()| true)
    }

    fn carry_out(&self, edit: &Record) -> Result<(), Problem> {
        self.host.between_steps(|host| match edit {
            Record::Edit { code, .. } => host.edit(code),
            Record::Ruling { ruling, .. } => host.carry_out(ruling),
            _ => Ok(()),
        })
    }
}
