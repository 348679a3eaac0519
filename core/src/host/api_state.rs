//! Host functions for pieces and variables. Every change to the state comes through here.

use super::mirror::{frozen, poke};
use super::world::{Registrar, World};
use crate::problem::unknown;
use crate::state::{Declared, MAX_PIECES, MAX_SIDES, Piece, Task, defaults};
use crate::value::{Slot, Value};
use crate::visibility::Sight;
use mlua::{BorrowedStr, Error, Lua, Result, Table};
use std::sync::Arc;

fn index_of(declared: &[Declared], name: &str, what: &str) -> Result<usize> {
    let names = || declared.iter().map(|one| &*one.name);
    (names().position(|known| known == name)).ok_or_else(|| Error::runtime(unknown(what, name, names())))
}

impl World {
    fn stored(&self, name: &str, value: &mlua::Value) -> Result<Value> {
        match self.mirror.value(value)? {
            Value::Nil => Err(Error::runtime(format!("'{name}' cannot be nil; use false for none"))),
            value => Ok(value),
        }
    }

    /// Changes a piece's built-in fields.
    fn alter(&mut self, lua: &Lua, slot: Slot, change: impl FnOnce(&mut Piece)) -> Result<()> {
        let state = &mut self.scene.state;
        let before = state.pieces[slot].clone();
        change(state.piece_mut(slot));
        (self.mirror).write(lua, slot, Some(&before), &state.pieces[slot], &self.schema)
    }

    fn set_field(&mut self, lua: &Lua, slot: Slot, name: &str, value: &mlua::Value) -> Result<()> {
        let stored = self.stored(name, value)?;
        let table = self.mirror.table(slot)?;
        match (name, &stored) {
            ("at", Value::Text(_) | Value::Bool(false)) => {
                let place = match &stored {
                    Value::Text(name) => Some(self.board.require(name).map_err(Error::runtime)?),
                    _ => None,
                };
                let piece = self.scene.state.piece_mut(slot);
                if let (Some(how), Some(_)) = (&piece.removed, place) {
                    return Err(Error::runtime(format!("{} has left play: {how}", piece.id)));
                }
                (piece.at, piece.place) = (place.map(|p| self.board.shared_name(p)), place);
                poke(table, name, value)
            }
            ("at", _) => Err(Error::runtime("a place is text, such as \"0642\", or false")),
            ("unit", Value::Text(unit)) if self.scene.imagined => {
                self.mirror.unit(unit)?;
                self.alter(lua, slot, |piece| piece.unit = Some(unit.clone()))
            }
            _ => {
                let index = index_of(&self.schema.fields, name, "field to set")?;
                if self.scene.state.pieces[slot].fields[index] != stored {
                    poke(table, name, self.mirror.to_lua(lua, &stored)?)?;
                    self.scene.state.piece_mut(slot).fields[index] = stored;
                }
                Ok(())
            }
        }
    }

    fn create_piece(&mut self, lua: &Lua, unit: &str, side: &str) -> Result<Table> {
        self.playing("create a piece")?;
        let side = self.side(side)?;
        let state = &mut self.scene.state;
        let slot = state.pieces.len();
        if slot >= MAX_PIECES {
            return Err(Error::runtime(format!("a game has at most {MAX_PIECES} pieces")));
        }
        self.budget.burn(slot as u64)?;
        let alike = state.pieces.iter().filter(|p| p.unit.as_deref() == Some(unit));
        let ids = (alike.count() + 1..).map(|number| match number {
            1 => unit.to_owned(),
            _ => format!("{unit}-{number}"),
        });
        let id = ids.into_iter().find(|id| state.find(id).is_none());
        let piece = Piece {
            id: id.unwrap_or_default().into(),
            unit: Some(unit.into()),
            side,
            fields: defaults(&self.schema.fields),
            ..Piece::default()
        };
        self.mirror.grow(lua, slot + 1)?;
        self.mirror.write(lua, slot, None, &piece, &self.schema)?;
        self.mirror.lists = Default::default();
        Arc::make_mut(&mut state.pieces).push(piece.into());
        self.mirror.table(slot).cloned()
    }

    fn optional_side(&self, side: Option<BorrowedStr>) -> Result<Option<u8>> {
        side.map(|side| self.side(&side)).transpose()
    }

    fn list(&self, lua: &Lua, side: Option<u8>, test: impl Fn(&Piece) -> bool) -> Result<Table> {
        let wanted = |piece: &Piece| side.is_none_or(|side| piece.side == side) && test(piece);
        let list = self.mirror.list(lua, &self.scene.state.listed(wanted))?;
        Ok(frozen(list))
    }

    fn kept_list(&mut self, index: usize, make: impl FnOnce(&Self) -> Result<Table>) -> Result<Table> {
        match &self.mirror.lists[index] {
            Some(list) => Ok(list.clone()),
            None => {
                let list = make(self)?;
                Ok(self.mirror.lists[index].insert(list).clone())
            }
        }
    }

    fn near(&self, lua: &Lua, place: &str, range: u32, side: Option<BorrowedStr>) -> Result<Table> {
        let centre = self.board.require(place).map_err(Error::runtime)?;
        self.list(lua, self.optional_side(side)?, |piece| match range {
            0 => piece.place == Some(centre),
            _ => (piece.place).is_some_and(|place| self.board.distance(centre, place) <= range),
        })
    }

    fn set_sight(&mut self, slot: Slot, only: Option<u8>, sight: Sight) {
        let sides = self.schema.sides.len();
        let piece = self.scene.state.piece_mut(slot);
        piece.sight.resize(sides, Sight::Known);
        let mut revealed = false;
        for (side, seen) in (0..).zip(&mut piece.sight) {
            if side != piece.side && only.is_none_or(|only| only == side) {
                revealed |= std::mem::discriminant(seen) != std::mem::discriminant(&sight) && sight < *seen;
                *seen = sight;
            }
        }
        if revealed && !self.scene.imagined {
            self.scene.tape.reveal();
        }
    }
}

type Any = mlua::Value;

pub(super) fn register(to: &Registrar) -> Result<()> {
    (to.host).raw_set("variables", &to.world.borrow().mirror.variables)?;
    to.add("set_variable", |lua, world, (name, value): (BorrowedStr, Any)| {
        world.playing("change the state")?;
        let index = index_of(&world.schema.variables, &name, "state variable")?;
        let stored = world.stored(&name, &value)?;
        poke(&world.mirror.variables, &*name, world.mirror.to_lua(lua, &stored)?)?;
        Arc::make_mut(&mut world.scene.state.variables)[index] = stored;
        Ok(())
    })?;
    // `copy` is a clone of the variable's table, so that only what changes need be converted.
    to.add("update_variable", |lua, world, (name, changes, copy): (BorrowedStr, Any, Table)| {
        world.playing("change the state")?;
        let index = index_of(&world.schema.variables, &name, "state variable")?;
        let changes = world.mirror.value(&changes);
        let (Value::Map(old), Ok(Value::Map(changes))) = (&world.scene.state.variables[index], changes) else {
            return Ok(false);
        };
        let mut new = (**old).clone();
        for (key, change) in changes.iter() {
            copy.raw_set(&**key, world.mirror.to_lua(lua, change)?)?;
            new.insert(key.clone(), change.clone());
        }
        world.budget.copy(new.len() * size_of::<Value>())?;
        poke(&world.mirror.variables, &*name, frozen(copy))?;
        Arc::make_mut(&mut world.scene.state.variables)[index] = Value::Map(new.into());
        Ok(true)
    })?;
    to.add("version", |_, world, ()| Ok(world.version()))?;
    to.add("set_field", |lua, world, (piece, name, value): (Any, BorrowedStr, Any)| {
        world.playing("change a piece")?;
        world.set_field(lua, world.mirror.slot(&piece)?, &name, &value)
    })?;
    to.add("create_piece", |lua, world, (unit, side): (BorrowedStr, BorrowedStr)| {
        world.create_piece(lua, &unit, &side)
    })?;
    to.add("remove_piece", |lua, world, (piece, how): (Any, mlua::LuaString)| {
        world.playing("remove a piece")?;
        let how = world.mirror.text(&how)?;
        world.mirror.lists = Default::default();
        world.alter(lua, world.mirror.slot(&piece)?, |piece| {
            piece.last_at = piece.at.take().or(piece.last_at.take());
            (piece.place, piece.removed) = (None, Some(how));
        })
    })?;

    to.add("restore_piece", |lua, world, piece: Any| {
        world.playing("restore a piece")?;
        world.mirror.lists = Default::default();
        world.alter(lua, world.mirror.slot(&piece)?, |piece| (piece.removed, piece.last_at) = (None, None))
    })?;
    to.add("is_awaited", |_, world, piece: Any| {
        let (slot, state) = (world.mirror.slot(&piece)?, &world.scene.state);
        let has_it = |task: &Task| matches!(task, Task::Procedure(_, about) if about.mentions(&|one| one == slot));
        Ok(state.agenda.iter().chain(&state.running).any(has_it))
    })?;
    to.add("has_secrets", |_, world, ()| Ok(world.scene.state.may_have_secrets()))?;

    to.add("is_piece", |_, world, value: Any| Ok(world.mirror.slot_of(&value).is_some()))?;
    to.add("piece", |_, world, id: BorrowedStr| {
        let state = &world.scene.state;
        let known = || (0..state.pieces.len()).filter_map(|slot| state.name(slot));
        let slot = state.find(&id).ok_or_else(|| Error::runtime(unknown("piece", &id, known())))?;
        world.mirror.table(slot).cloned()
    })?;
    to.add("pieces", |lua, world, side: Option<BorrowedStr>| {
        let side = world.optional_side(side)?;
        world.kept_list(side.map_or(MAX_SIDES, usize::from), |world| {
            world.list(lua, side, |piece| piece.removed.is_none())
        })
    })?;
    to.add("every_piece", |lua, world, ()| world.kept_list(MAX_SIDES + 1, |world| world.list(lua, None, |_| true)))?;
    to.add("pieces_at", |lua, world, (place, side): (BorrowedStr, _)| world.near(lua, &place, 0, side))?;
    to.add("pieces_near", |lua, world, (place, range, side): (BorrowedStr, u32, _)| {
        world.near(lua, &place, range, side)
    })?;

    to.add("conceal", |_, world, (piece, how): (Any, BorrowedStr)| {
        world.playing("conceal a piece")?;
        let sight = match &*how {
            "back" => Sight::Back(0),
            "absent" => Sight::Absent,
            other => {
                return Err(Error::runtime(unknown("concealment", other, ["back", "absent"])));
            }
        };
        world.set_sight(world.mirror.slot(&piece)?, None, sight);
        Ok(())
    })?;
    to.add("reveal", |_, world, (piece, side): (Any, _)| {
        world.playing("reveal a piece")?;
        let (slot, side) = (world.mirror.slot(&piece)?, world.optional_side(side)?);
        world.set_sight(slot, side, Sight::Known);
        Ok(())
    })?;
    to.add("known_to", |_, world, (side, piece): (BorrowedStr, Any)| {
        let piece = &world.scene.state.pieces[world.mirror.slot(&piece)?];
        Ok(piece.sight(world.side(&side)?) == Sight::Known)
    })
}
