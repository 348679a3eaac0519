//! Rust owns the state; Lua reads it from read-only tables that are kept equal to it.

use super::sandbox::Budget;
use crate::problem::unknown;
use crate::state::{MAX_SIDES, Piece, Schema, State};
use crate::value::{Name, Slot, Value};
use crate::visibility::Sight;
use mlua::{Error, IntoLua, Lua, Result, Table};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::rc::Rc;
use std::sync::Arc;

/// The fields that every piece has.
pub(super) const BUILT_IN: [&str; 6] = ["id", "unit", "side", "at", "removed", "last_at"];

const MAX_DEPTH: usize = 24;
const MAX_TEXT: usize = 20_000;
/// What one stored value counts for in the budget, besides its text.
const VALUE_BYTES: usize = 48;

pub(super) struct Mirror {
    pub variables: Table,
    /// A piece keeps one table for good, so references to it stay current.
    tables: Vec<Table>,
    /// The same, as a Lua list.
    pub by_slot: Table,
    slots: FxHashMap<*const c_void, Slot>,
    /// How many of the tables are pieces of the state now shown.
    live: usize,
    strict_piece: Table,
    pub units: FxHashMap<Name, Table>,
    /// The lists of pieces in play by side, of all in play, and of all ever made.
    pub lists: [Option<Table>; MAX_SIDES + 2],
    budget: Rc<Budget>,
}

/// The text keys of a table.
pub(super) fn keys(table: &Table) -> Vec<String> {
    let keys = table.pairs::<mlua::Value, mlua::Value>().flatten();
    (keys.filter_map(|(key, _)| Some(key.as_string()?.to_string_lossy()))).collect()
}

/// A metatable that answers an unknown key with an error and the nearest name.
fn strict(lua: &Lua, what: &'static str) -> Result<Table> {
    let index = lua.create_function(move |_, (table, key): (Table, mlua::Value)| {
        Err::<(), _>(Error::runtime(unknown(what, &key.to_string()?, keys(&table))))
    })?;
    lua.create_table_from([("__index", index)])
}

pub(super) fn poke(table: &Table, key: impl IntoLua, value: impl IntoLua) -> Result<()> {
    let was_frozen = table.is_readonly();
    table.set_readonly(false);
    let result = table.raw_set(key, value);
    table.set_readonly(was_frozen);
    result
}

pub(super) fn frozen(table: Table) -> Table {
    table.set_readonly(true);
    table
}

/// The built-in fields that are text or false.
fn texts<'a>(piece: &'a Piece, schema: &'a Schema) -> [(&'static str, Option<&'a Name>); 5] {
    let side = schema.sides.get(usize::from(piece.side));
    [
        ("id", Some(&piece.id)),
        ("side", side.filter(|_| piece.seen != Sight::Absent)),
        ("at", piece.at.as_ref()),
        ("removed", piece.removed.as_ref()),
        ("last_at", piece.last_at.as_ref()),
    ]
}

impl Mirror {
    pub fn new(lua: &Lua, budget: Rc<Budget>) -> Result<Self> {
        let variables = lua.create_table()?;
        variables.set_metatable(Some(strict(lua, "state variable")?))?;
        Ok(Self {
            variables: frozen(variables),
            tables: Vec::new(),
            by_slot: lua.create_table()?,
            slots: FxHashMap::default(),
            live: 0,
            strict_piece: strict(lua, "field of a piece")?,
            units: FxHashMap::default(),
            lists: Default::default(),
            budget,
        })
    }

    pub fn table(&self, slot: Slot) -> Result<&Table> {
        let table = self.tables.get(slot).filter(|_| slot < self.live);
        table.ok_or_else(|| Error::runtime("the state refers to a piece that does not exist"))
    }

    pub fn list(&self, lua: &Lua, slots: &[Slot]) -> Result<Table> {
        let list = lua.create_table_with_capacity(slots.len(), 0)?;
        for (index, &slot) in slots.iter().enumerate() {
            list.raw_seti(index + 1, self.table(slot)?)?;
        }
        Ok(list)
    }

    /// The piece that a Lua value is, if it is one.
    pub fn slot_of(&self, value: &mlua::Value) -> Option<Slot> {
        self.slot_at(value.as_table()?.to_pointer())
    }

    pub fn slot_at(&self, table: *const c_void) -> Option<Slot> {
        self.slots.get(&table).copied().filter(|&slot| slot < self.live)
    }

    pub fn slot(&self, value: &mlua::Value) -> Result<Slot> {
        self.slot_of(value).ok_or_else(|| {
            let (kind, advice) = match value.is_string() {
                true => ("text", "; pieces.get finds a piece by its id"),
                false => (value.type_name(), ""),
            };
            Error::runtime(format!("expected a piece, got {kind}{advice}"))
        })
    }

    /// Makes the tables show `new`, given that they show `old`.
    pub fn show(&mut self, lua: &Lua, old: &State, new: &State) -> Result<()> {
        self.grow(lua, new.pieces.len())?;
        let mut backs_changed = false;
        let listing = |piece: &Piece| (piece.side, piece.seen, piece.removed.is_some());
        if !Arc::ptr_eq(&old.pieces, &new.pieces) {
            if old.pieces.len() != new.pieces.len() {
                self.lists = Default::default();
            }
            for (slot, piece) in new.pieces.iter().enumerate() {
                match old.pieces.get(slot) {
                    Some(before) if Arc::ptr_eq(before, piece) => {}
                    before => {
                        backs_changed |= before.is_some_and(|before| before.seen != piece.seen);
                        if before.is_none_or(|before| listing(before) != listing(piece)) {
                            self.lists = Default::default();
                        }
                        self.write(lua, slot, before.map(|p| &**p), piece, &new.schema)?;
                    }
                }
            }
        }
        let values = new.schema.variables.iter().zip(new.variables.iter());
        for (index, (declared, value)) in values.enumerate() {
            if backs_changed || old.variables.get(index) != Some(value) {
                poke(&self.variables, &*declared.name, self.to_lua(lua, value)?)?;
            }
        }
        Ok(())
    }

    pub fn grow(&mut self, lua: &Lua, count: usize) -> Result<()> {
        while self.tables.len() < count {
            let table = lua.create_table()?;
            table.set_metatable(Some(self.strict_piece.clone()))?;
            self.by_slot.raw_push(&table)?;
            self.slots.insert(table.to_pointer(), self.tables.len());
            self.tables.push(frozen(table));
        }
        self.live = count;
        Ok(())
    }

    /// Writes what differs between the piece that a table shows and the one that it should.
    pub fn write(&self, lua: &Lua, slot: Slot, old: Option<&Piece>, new: &Piece, schema: &Schema) -> Result<()> {
        let table = self.table(slot)?;
        let write = || {
            let before = old.map(|old| texts(old, schema));
            for (index, (name, text)) in texts(new, schema).into_iter().enumerate() {
                match text {
                    _ if before.is_some_and(|before| before[index].1 == text) => {}
                    Some(text) => table.raw_set(name, &**text)?,
                    None => table.raw_set(name, false)?,
                }
            }
            match &new.unit {
                _ if old.is_some_and(|old| old.unit == new.unit) => {}
                Some(unit) => table.raw_set("unit", self.unit(unit)?)?,
                None => table.raw_set("unit", false)?,
            }
            for (index, (declared, value)) in schema.fields.iter().zip(&new.fields).enumerate() {
                if old.is_none_or(|old| old.fields.get(index) != Some(value)) {
                    table.raw_set(&*declared.name, self.to_lua(lua, value)?)?;
                }
            }
            Ok(())
        };
        table.set_readonly(false);
        let written = write();
        table.set_readonly(true);
        written
    }

    pub fn unit(&self, id: &str) -> Result<&Table> {
        (self.units.get(id)).ok_or_else(|| Error::runtime(unknown("unit", id, self.units.keys())))
    }

    /// A read-only copy.
    pub fn to_lua(&self, lua: &Lua, value: &Value) -> Result<mlua::Value> {
        match value {
            Value::Nil => Ok(mlua::Nil),
            Value::Bool(flag) => flag.into_lua(lua),
            Value::Int(number) => (*number as f64).into_lua(lua),
            Value::Text(text) => (**text).into_lua(lua),
            Value::Piece(slot) => self.table(*slot)?.into_lua(lua),
            Value::List(items) => {
                let table = lua.create_table_with_capacity(items.len(), 0)?;
                for (index, item) in items.iter().enumerate() {
                    table.raw_seti(index + 1, self.to_lua(lua, item)?)?;
                }
                frozen(table).into_lua(lua)
            }
            Value::Map(map) => {
                let table = lua.create_table_with_capacity(0, map.len())?;
                for (key, item) in map.iter() {
                    table.raw_set(&**key, self.to_lua(lua, item)?)?;
                }
                frozen(table).into_lua(lua)
            }
        }
    }

    pub fn text(&self, text: &mlua::LuaString) -> Result<Name> {
        let bytes = text.as_bytes();
        if bytes.len() > MAX_TEXT {
            return Err(Error::runtime(format!("text is limited to {MAX_TEXT} bytes")));
        }
        self.budget.copy(bytes.len())?;
        Ok(str::from_utf8(&bytes).map_or_else(|_| String::from_utf8_lossy(&bytes).into(), Name::from))
    }

    pub fn value(&self, value: &mlua::Value) -> Result<Value> {
        self.nested(value, 0)
    }

    fn nested(&self, value: &mlua::Value, depth: usize) -> Result<Value> {
        self.budget.copy(VALUE_BYTES)?;
        let refuse = |what: &str| Err(Error::runtime(format!("{what} cannot be stored")));
        if let Some(slot) = self.slot_of(value) {
            return Ok(Value::Piece(slot));
        }
        match value {
            mlua::Value::Nil => Ok(Value::Nil),
            mlua::Value::Boolean(flag) => Ok(Value::Bool(*flag)),
            mlua::Value::Integer(_) | mlua::Value::Number(_) => whole(value).map(Value::Int),
            mlua::Value::String(text) => self.text(text).map(Value::Text),
            mlua::Value::Table(_) if depth >= MAX_DEPTH => refuse("a table that holds itself, or is nested this deep,"),
            mlua::Value::Table(table) => {
                let (length, mut map) = (table.raw_len(), BTreeMap::new());
                self.budget.copy(length * VALUE_BYTES)?;
                let (mut items, mut filled) = (vec![Value::Nil; length], 0);
                table.for_each(|key: mlua::Value, item: mlua::Value| {
                    let item = self.nested(&item, depth + 1)?;
                    match key {
                        mlua::Value::String(key) => drop(map.insert(self.text(&key)?, item)),
                        mlua::Value::Integer(index) if (1..=length).contains(&(index as usize)) => {
                            items[index as usize - 1] = item;
                            filled += 1;
                        }
                        _ => {
                            return refuse("a table with gaps, or keys that are not text,").map(drop);
                        }
                    }
                    Ok(())
                })?;
                match (length, map.len()) {
                    _ if filled < length => refuse("a list with gaps"),
                    (_, 0) => Ok(Value::List(items.into())),
                    (0, _) => Ok(Value::Map(map.into())),
                    _ => refuse("a table that is both a list and keyed by text"),
                }
            }
            other => refuse(&format!("a {}", other.type_name())),
        }
    }
}

/// A Lua number that is whole and exact.
pub(super) fn whole(value: &mlua::Value) -> Result<i64> {
    const EXACT: f64 = 9e15;
    let number = match *value {
        mlua::Value::Integer(number) => number as f64,
        mlua::Value::Number(number) => number,
        _ => {
            return Err(Error::FromLuaConversionError { from: value.type_name(), to: "i64".into(), message: None });
        }
    };
    match number.fract() == 0.0 && number.abs() < EXACT {
        true => Ok(number as i64),
        false => Err(Error::runtime(format!("{number} is not a whole number; round it with math.floor or math.ceil"))),
    }
}

/// A read-only Lua copy of anything that serialises. What is null is left out.
pub(super) fn from_data(lua: &Lua, data: &impl serde::Serialize) -> Result<mlua::Value> {
    fn convert(lua: &Lua, json: &serde_json::Value) -> Result<mlua::Value> {
        use serde_json::Value as Json;
        let table = lua.create_table()?;
        match json {
            Json::Null => return Ok(mlua::Nil),
            Json::Bool(flag) => return flag.into_lua(lua),
            Json::Number(number) => return number.as_f64().into_lua(lua),
            Json::String(text) => return text.as_str().into_lua(lua),
            Json::Array(items) => {
                (items.iter()).try_for_each(|item| table.raw_push(convert(lua, item)?))?;
            }
            Json::Object(map) => {
                (map.iter()).try_for_each(|(key, v)| table.raw_set(&**key, convert(lua, v)?))?;
            }
        }
        frozen(table).into_lua(lua)
    }
    convert(lua, &serde_json::to_value(data).map_err(Error::external)?)
}
