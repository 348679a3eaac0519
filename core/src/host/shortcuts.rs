//! Quick ways through the host functions that scripts call most. Each answers the usual case straight from the
//! interpreter's stack. All else, errors included, is left to the ordinary function of the same name.

use super::world::{Registrar, World};
use crate::board::Place;
use crate::state::Piece;
use crate::value::Slot;
use crate::visibility::Sight;
use mlua::{Function, LightUserData, Result, ffi};
use std::cell::RefCell;
use std::ffi::{c_int, c_void};
use std::rc::Rc;

/// What a shortcut's closure holds.
const ORDINARY: c_int = ffi::lua_upvalueindex(1);
const WORLD: c_int = ffi::lua_upvalueindex(2);
const PIECES: c_int = ffi::lua_upvalueindex(3);

const MOST_PIECES: usize = 96;

/// The arguments of the running call, counted from 1.
struct Arguments(*mut ffi::lua_State);

// SAFETY: it is made only for a running C function, where any small index may be read. No read allocates or raises.
impl Arguments {
    fn kind(&self, index: c_int) -> c_int {
        unsafe { ffi::lua_type(self.0, index) }
    }

    fn text(&self, index: c_int) -> Option<&str> {
        let mut length = 0;
        let start = (self.kind(index) == ffi::LUA_TSTRING)
            .then(|| unsafe { ffi::lua_tolstring(self.0, index, &mut length) })?;
        str::from_utf8(unsafe { std::slice::from_raw_parts(start.cast(), length) }).ok()
    }

    fn count(&self, index: c_int) -> Option<u32> {
        let number = (self.kind(index) == ffi::LUA_TNUMBER).then(|| unsafe { ffi::lua_tonumber(self.0, index) })?;
        (f64::from(number as u32) == number).then_some(number as u32)
    }

    fn table(&self, index: c_int) -> Option<*const c_void> {
        (self.kind(index) == ffi::LUA_TTABLE).then(|| unsafe { ffi::lua_topointer(self.0, index) })
    }

    fn place(&self, index: c_int, world: &World) -> Option<Place> {
        world.board.place(self.text(index)?)
    }

    /// The inner option is none for every side.
    fn side(&self, index: c_int, world: &World) -> Option<Option<u8>> {
        match self.kind(index) {
            ffi::LUA_TNONE | ffi::LUA_TNIL => Some(None),
            _ => self
                .text(index)
                .and_then(|id| world.schema.sides.iter().position(|side| **side == *id))
                .map(|side| Some(side as u8)),
        }
    }
}

/// An answer that owns nothing: running out of memory while it is pushed jumps over Rust's frames.
trait Reply: Copy {
    /// # Safety
    /// A shortcut must be running.
    unsafe fn push(&self, state: *mut ffi::lua_State);
}

impl Reply for bool {
    unsafe fn push(&self, state: *mut ffi::lua_State) {
        unsafe { ffi::lua_pushboolean(state, (*self).into()) }
    }
}

impl Reply for f64 {
    unsafe fn push(&self, state: *mut ffi::lua_State) {
        unsafe { ffi::lua_pushnumber(state, *self) }
    }
}

#[derive(Clone, Copy)]
struct Pieces {
    slots: [u16; MOST_PIECES],
    count: usize,
}

impl Pieces {
    /// In the order of [`State::listed`](crate::state::State::listed). None if there are too many.
    fn placed(world: &World, side: Option<u8>, test: impl Fn(Place) -> bool) -> Option<Self> {
        let all = &world.scene.state.pieces;
        let wanted = |piece: &Piece| {
            side.is_none_or(|side| piece.side == side) && piece.place.is_some_and(&test) && piece.seen != Sight::Absent
        };
        let mut found = Self { slots: [0; MOST_PIECES], count: 0 };
        for (slot, _) in all.iter().enumerate().filter(|(_, piece)| wanted(piece)) {
            *found.slots.get_mut(found.count)? = slot.try_into().ok()?;
            found.count += 1;
        }
        found.slots[..found.count].sort_by_key(|&slot| all[Slot::from(slot)].seen);
        Some(found)
    }
}

impl Reply for Pieces {
    unsafe fn push(&self, state: *mut ffi::lua_State) {
        unsafe {
            ffi::lua_createtable(state, self.count as c_int, 0);
            for index in 0..self.count {
                ffi::lua_rawgeti_(state, PIECES, c_int::from(self.slots[index]) + 1);
                ffi::lua_rawseti_(state, -2, index as c_int + 1);
            }
            ffi::lua_setreadonly(state, -1, 1);
        }
    }
}

trait Shortcut {
    const NAME: &str;
    fn answer(world: &World, arguments: &Arguments) -> Option<impl Reply + use<Self>>;
}

macro_rules! shortcuts {
    ($($type:ident $name:literal => |$world:ident, $arguments:ident| $answer:expr;)*) => {
        $(
            struct $type;
            impl Shortcut for $type {
                const NAME: &str = $name;
                fn answer($world: &World, $arguments: &Arguments) -> Option<impl Reply + use<>> {
                    $answer
                }
            }
        )*

        /// Call it once the ordinary functions are registered.
        pub(super) fn register(to: &Registrar) -> Result<()> {
            $(install::<$type>(to)?;)*
            Ok(())
        }
    };
}

shortcuts! {
    Distance "distance" => |world, given| {
        Some(f64::from(world.board.distance(given.place(1, world)?, given.place(2, world)?)))
    };
    Version "version" => |world, _given| Some(world.version());
    IsIn "is_in" => |world, given| {
        let place = given.place(1, world)?;
        match given.table(2) {
            Some(table) => Some(world.areas.try_borrow().ok()?.get(&table)?.contains(place)),
            None => Some(world.board.region(given.text(2)?).ok()?.contains(place)),
        }
    };
    IsPiece "is_piece" => |world, given| Some(given.table(1).and_then(|table| world.mirror.slot_at(table)).is_some());
    KnownTo "known_to" => |world, given| {
        let piece = world.scene.state.pieces.get(world.mirror.slot_at(given.table(2)?)?)?;
        Some(piece.sight(given.side(1, world)??) == Sight::Known)
    };
    PiecesAt "pieces_at" => |world, given| {
        let centre = given.place(1, world)?;
        Pieces::placed(world, given.side(2, world)?, |place| place == centre)
    };
    PiecesNear "pieces_near" => |world, given| {
        let (centre, range) = (given.place(1, world)?, given.count(2)?);
        Pieces::placed(world, given.side(3, world)?, |place| world.board.distance(centre, place) <= range)
    };
}

unsafe extern "C-unwind" fn call<S: Shortcut>(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: `install` made this closure. The ordinary function in it keeps the world alive, a C function may push
    // a few values unchecked, and the borrow ends before anything that could raise an error.
    unsafe {
        let world = &*ffi::lua_tolightuserdata(state, WORLD).cast::<RefCell<World>>();
        let reply = world.try_borrow().ok().and_then(|world| S::answer(&world, &Arguments(state)));
        if let Some(reply) = reply {
            reply.push(state);
        } else {
            ffi::lua_pushvalue(state, ORDINARY);
            ffi::lua_insert(state, 1);
            ffi::lua_call(state, ffi::lua_gettop(state) - 1, 1);
        }
    }
    1
}

fn install<S: Shortcut>(to: &Registrar) -> Result<()> {
    let world = LightUserData(Rc::as_ptr(to.world).cast_mut().cast());
    let held = (to.host.raw_get::<Function>(S::NAME)?, world, to.world.borrow().mirror.by_slot.clone());
    // SAFETY: the three values are all that is on the stack, and the closure takes them.
    let function: Function = unsafe { to.lua.exec_raw(held, |state| ffi::lua_pushcclosure(state, call::<S>, 3)) }?;
    to.host.raw_set(S::NAME, function)
}
