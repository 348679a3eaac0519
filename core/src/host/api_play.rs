//! Host functions for a running game: dice, the agenda, the log, and a computer player's own things.

use super::api_board::each_field;
use super::mirror::whole;
use super::world::{Mind, Registrar, World};
use crate::dice;
use crate::log::{self, Cell, Entry, Event, Mention, Roll, Term};
use crate::state::Task;
use crate::value::Value;
use crate::visibility::Sight;
use mlua::{Error, FromLua, Lua, LuaString, Result, Table};
use std::collections::BTreeMap;

/// What these count for in the budget, besides their text.
const EVENT_BYTES: usize = 1024;
const ROLL_BYTES: usize = 256;
/// The budget is refilled at each decision, but the log only grows.
const MAX_LOG_BYTES: usize = 96 << 20;
const MAX_AGENDA: usize = 10_000;

impl World {
    fn mind(&mut self) -> Result<&mut Mind> {
        (self.mind.as_mut()).ok_or_else(|| Error::runtime("only the captain can do this; rules use lib.dice"))
    }

    fn terms(&self, lua: &Lua, list: mlua::Value) -> Result<Vec<Term>> {
        let term = |term: Result<Table>| {
            let term = term?;
            self.budget.copy(ROLL_BYTES)?;
            Ok(Term {
                name: self.words(lua, term.raw_get("name")?)?,
                value: whole(&term.raw_get("value")?)?,
                rule: self.optional_words(lua, term.raw_get("rule")?)?,
                package: self.optional_words(lua, term.raw_get("package")?)?,
            })
        };
        let list = Option::<Table>::from_lua(list, lua)?;
        list.iter().flat_map(Table::sequence_values).map(term).collect()
    }

    fn mentions(&self, value: &Value, mentions: &mut Vec<Mention>) -> Result<()> {
        let sides = 0..self.schema.sides.len() as u8;
        let (word, unknown_to) = match value {
            Value::Piece(slot) => {
                let piece = &self.scene.state.pieces[*slot];
                let blind = sides.filter(|&side| piece.sight(side) != Sight::Known);
                (piece.id.to_string(), blind.map(|side| 1 << side).sum())
            }
            Value::List(items) => {
                return items.iter().try_for_each(|item| self.mentions(item, mentions));
            }
            Value::Text(text) => (self.side_names.get(text).unwrap_or(text).to_string(), 0),
            Value::Int(number) => (number.to_string(), 0),
            Value::Bool(flag) => (flag.to_string(), 0),
            Value::Nil | Value::Map(_) => return Err(Error::runtime("")),
        };
        mentions.push(Mention { word, unknown_to });
        Ok(())
    }

    fn blank(&self, table: &Table, name: &str) -> Result<Vec<Mention>> {
        let mut mentions = Vec::new();
        let value = self.mirror.value(&table.raw_get(name)?)?;
        self.mentions(&value, &mut mentions).map_err(|_| {
            Error::runtime(format!("the event needs `{name}`: text, a number, a piece or a list of them"))
        })?;
        Ok(mentions)
    }

    fn event(&self, lua: &Lua, kind: &LuaString, table: &Table) -> Result<Event> {
        let copied = self.budget.copied();
        self.budget.copy(EVENT_BYTES)?;
        let mut event =
            Event { entry: Entry::default(), blanks: BTreeMap::new(), movers: Vec::new(), seen_by: None, bytes: 0 };
        let entry = &mut event.entry;
        entry.kind = self.mirror.text(kind)?.to_string();
        each_field(table, |key, value| {
            match key {
                "text" => entry.text = self.words(lua, value)?,
                "rule" => entry.rule = Some(self.words(lua, value)?),
                "at" => entry.at = Some(self.words(lua, value)?),
                "from" => entry.from = Some(self.words(lua, value)?),
                "detail" => entry.detail = true,
                "seen_by" => event.seen_by = Some(self.side(&self.words(lua, value)?)?),
                "movers" => event.movers = self.blank(table, key)?,
                "terms" => entry.terms = self.terms(lua, value)?,
                "path" => {
                    for place in Table::from_lua(value, lua)?.sequence_values() {
                        self.budget.copy(32)?;
                        entry.path.push(self.words(lua, place?)?);
                    }
                }
                "roll" => {
                    let roll = Table::from_lua(value, lua)?;
                    let natural = whole(&roll.raw_get("natural")?)?;
                    entry.roll = Some(Roll {
                        natural,
                        typed: self.scene.tape.was_supplied(natural),
                        total: whole(&roll.raw_get("total")?)?,
                        modifiers: self.terms(lua, roll.raw_get("modifiers")?)?,
                    });
                }
                "cell" => {
                    let cell = Table::from_lua(value, lua)?;
                    let part = |key| self.words(lua, cell.raw_get(key)?);
                    entry.cell = Some(Cell {
                        table: part("table")?,
                        row: part("row")?,
                        column: part("column")?,
                        value: self.blank(&cell, "value")?.pop().map(|one| one.word).unwrap_or_default(),
                        source: part("source")?,
                    });
                }
                _ => {}
            }
            Ok(())
        })?;
        for name in log::parts(&event.entry.text).filter_map(|(_, blank)| blank) {
            event.blanks.insert(name.into(), self.blank(table, name)?);
        }
        Ok(Event { bytes: self.budget.copied() - copied, ..event })
    }
}

pub(super) fn register(to: &Registrar) -> Result<()> {
    to.add("roll", |_, world, (sides, lowest, is_shuffle): (u32, i32, bool)| {
        world.playing("roll dice")?;
        world.budget.copy(ROLL_BYTES)?;
        if sides == 0 {
            return Err(Error::runtime("a die needs at least one side"));
        }
        let scene = &mut world.scene;
        let seeded = || {
            scene.state.rolled += 1;
            dice::face(scene.seed, &scene.reseeds, scene.state.rolled - 1, sides)
        };
        let faces = i64::from(lowest)..i64::from(lowest) + i64::from(sides);
        let typed = if is_shuffle { None } else { scene.tape.typed(&faces, scene.log.len()) };
        let roll = typed.map_or_else(|| scene.tape.roll(faces, seeded), Ok);
        roll.map(|face| face as f64).map_err(Error::runtime)
    })?;
    to.add("log", |lua, world, (kind, event): (LuaString, Table)| {
        world.playing("write to the log")?;
        if !world.scene.imagined {
            let event = world.event(lua, &kind, &event)?;
            if world.scene.log_bytes + event.bytes > MAX_LOG_BYTES {
                return Err(Error::runtime("the log is full; the rules write too much to it"));
            }
            world.scene.log_bytes += event.bytes;
            world.scene.log.push(event);
        }
        Ok(())
    })?;
    to.add("push", |_, world, (name, arguments): (LuaString, mlua::Value)| {
        world.playing("push a procedure")?;
        if world.scene.pushed.len() + world.scene.state.agenda.len() >= MAX_AGENDA {
            return Err(Error::runtime(format!("{MAX_AGENDA} procedures are waiting already")));
        }
        let task = Task::Procedure(world.mirror.text(&name)?, world.mirror.value(&arguments)?);
        world.scene.pushed.push(task);
        Ok(())
    })?;
    to.add("finish", |_, world, ()| {
        world.playing("end the game")?;
        world.scene.state.finishing = true;
        Ok(())
    })?;
    to.add("bar_undo", |_, world, ()| {
        world.playing("bar undo")?;
        if !world.scene.imagined {
            world.scene.tape.reveal();
        }
        Ok(())
    })?;
    to.add("imagining", |_, world, ()| Ok(world.scene.imagined))?;

    to.add("random", |_, world, count: usize| Ok(1 + world.mind()?.stream.below(count)))?;
    to.add("recall", |lua, world, ()| match world.mind()?.memory.clone() {
        Value::Nil => lua.create_table().map(mlua::Value::Table),
        memory => world.mirror.to_lua(lua, &memory),
    })?;
    to.add("remember", |_, world, memory: mlua::Value| {
        let memory = world.mirror.value(&memory)?;
        if memory.mentions(&|_| true) {
            return Err(Error::runtime("the captain remembers ids, not pieces"));
        }
        world.mind()?.memory = memory;
        world.touch();
        Ok(())
    })
}
