//! Running a line typed at the console.

use super::world::Mode;
use super::{Host, sandbox};
use crate::Problem;
use crate::log::{Entry, Event, Mention};
use mlua::{Function, MultiValue, Table};

/// Enough for any answer that a person will read.
const MOST_LINES: usize = 200;
const LONGEST_LINE: usize = 4000;

impl Host {
    /// Runs a line that may only read, and returns what it printed, then its results.
    pub fn evaluate(&self, code: &str) -> Result<Vec<String>, Problem> {
        self.run_line(Mode::Looking, code)
    }

    /// Runs a line that may change the game, and says so in the log.
    pub fn edit(&self, code: &str) -> Result<(), Problem> {
        let entry = Entry { kind: "edit".into(), text: "The game is edited: {code}".into(), ..Entry::default() };
        let blanks = [("code".into(), vec![Mention { word: code.into(), unknown_to: 0 }])].into();
        self.scene_mut().log.push(Event { entry, blanks, movers: Vec::new(), seen_by: None, bytes: code.len() });
        self.run_line(Mode::Playing, code).map(drop)
    }

    fn run_line(&self, mode: Mode, code: &str) -> Result<Vec<String>, Problem> {
        self.refuel();
        self.enter(mode, || {
            let env = self.sandbox.raw_get("lib_globals")?;
            let console = sandbox::compile(&self.lua, "console.lua", include_str!("console.lua"), env)?;
            let (globals, print, lines): (Table, Function, Table) = console.call(&self.sandbox)?;
            let compile = |text: &str| sandbox::compile(&self.lua, "console", text, globals.clone());
            let line = compile(&format!("return {code}")).or_else(|_| compile(code))?;
            print.call::<()>(line.call::<MultiValue>(())?)?;
            let shorten = |line: mlua::LuaString| line.to_string_lossy().chars().take(LONGEST_LINE).collect();
            lines.sequence_values().take(MOST_LINES).map(|line| line.map(shorten)).collect()
        })
    }
}
