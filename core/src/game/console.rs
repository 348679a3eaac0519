//! The console: reading a running game with Lua, and editing it.

use super::Game;
use crate::Problem;
use crate::history::Record;
use crate::host::ONLY_A_STEP;

const LONGEST_CODE: usize = 20_000;

/// What came of a line typed at the console.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Console {
    /// It changed nothing. These are the lines that it printed, then its results.
    Read(Vec<String>),
    Edited,
    /// The open step has already acted on what the edit changes, so the edit waits for that step to end.
    EditWaiting,
}

impl Game {
    /// Runs a line of Lua. It reads only what `side` may see. If it writes, it is run on the true
    /// position instead, and the game is marked as edited.
    pub fn console(&mut self, side: &str, code: &str) -> Result<Console, Problem> {
        if code.len() > LONGEST_CODE {
            return Err(Problem::new(format!("the console takes at most {LONGEST_CODE} bytes at once")));
        }
        match self.host.in_view(self.own_side(side)?, || self.host.evaluate(code)) {
            Err(problem) if problem.message.starts_with(ONLY_A_STEP) => self.edit(code),
            read => read.map(Console::Read),
        }
    }

    fn edit(&mut self, code: &str) -> Result<Console, Problem> {
        let mark = self.editable()?;
        let edit = Record::Edit { code: code.into(), step: mark.checkpoint.state.steps };
        if self.fits_open_step(&edit, &mark)? && self.waiting_edits.is_empty() {
            return self.insert_edit(edit, &mark).map(|()| Console::Edited);
        }
        self.waiting_edits.push(code.into());
        Ok(Console::EditWaiting)
    }
}
