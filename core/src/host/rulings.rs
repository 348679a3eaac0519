//! The way into `rulings.lua`.

use super::mirror::from_data;
use super::world::Mode;
use super::{Host, sandbox};
use crate::{Problem, Ruling};
use mlua::{Function, Table};

impl Host {
    fn ruler(&self, name: &str) -> Result<Function, Problem> {
        self.refuel();
        self.enter(Mode::Looking, || {
            let env = self.sandbox.raw_get("lib_globals")?;
            let script = sandbox::compile(&self.lua, "rulings.lua", include_str!("rulings.lua"), env)?;
            script.call::<Table>(())?.raw_get(name)
        })
    }

    /// Why a ruling cannot be carried out, if it cannot.
    pub fn objection(&self, ruling: &Ruling) -> Result<Option<String>, Problem> {
        let ruling = self.checked(from_data(&self.lua, ruling))?;
        self.words(self.look(&self.ruler("objection")?, ruling)?)
    }

    pub fn carry_out(&self, ruling: &Ruling) -> Result<(), Problem> {
        let carry_out = self.ruler("carry_out")?;
        self.enter(Mode::Playing, || carry_out.call(from_data(&self.lua, ruling)?))
    }

    pub fn referee_changes(&self, piece: &str) -> Result<Vec<(String, String)>, Problem> {
        let slot = self.scene().state.find(piece);
        let slot = slot.ok_or_else(|| Problem::new(format!("there is no piece '{piece}'")))?;
        let changes = self.ruler("changes")?;
        self.read("changes", &changes, self.look(&changes, self.piece(slot)?)?)
    }
}
