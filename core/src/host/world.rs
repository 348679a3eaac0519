//! What the functions given to Lua share with the host.

use super::freeze::Frozen;
use super::mirror::Mirror;
use super::sandbox::{Budget, limited};
use crate::board::route::Obstacle;
use crate::board::{Board, Places};
use crate::dice::{Reseed, Stream};
use crate::history::{Record, Tape};
use crate::log::Event;
use crate::problem::unknown;
use crate::review::Finding;
use crate::state::{Schema, State, Task};
use crate::survey::Script;
use crate::value::{Name, Value};
use mlua::{Error, FromLuaMulti, Function, IntoLuaMulti, Lua, Result, Table};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::rc::Rc;
use std::sync::Arc;

/// A game, real or imagined, as far as it has got.
#[derive(Debug, Default)]
pub(crate) struct Scene {
    pub state: State,
    pub tape: Tape,
    pub log: Vec<Event>,
    pub log_bytes: usize,
    /// How many bytes steps have handed to the engine, ever.
    pub stored: usize,
    pub seed: u64,
    pub reseeds: Vec<Reseed>,
    /// What the running step has pushed.
    pub pushed: Vec<Task>,
    /// It is being run for its odds.
    pub imagined: bool,
}

impl Scene {
    /// A scene to try something in, with this one's dice.
    pub fn beside(&self, state: State, records: Vec<Record>) -> Self {
        let tape = Tape { records, ..Tape::default() };
        Self { state, tape, seed: self.seed, reseeds: self.reseeds.clone(), ..Self::default() }
    }
}

/// How the error starts when a script that may only read tries to write.
pub(crate) const ONLY_A_STEP: &str = "only a step can";

/// What scripts may do now.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Mode {
    /// Declare and override, for this package.
    Loading(String),
    /// Run a step: change the state, roll and ask.
    Playing,
    /// Only read.
    Looking,
    /// Only read, and load a rule test's files.
    Testing,
}

/// What a computer player has while it thinks.
pub(super) struct Mind {
    pub stream: Stream,
    pub memory: Value,
}

pub(super) struct World {
    pub scene: Scene,
    pub mode: Mode,
    /// Whether the state is one side's view, with the truth set aside.
    pub in_view: bool,
    pub changes: Cell<u64>,
    pub mirror: Mirror,
    pub board: Arc<Board>,
    pub budget: Rc<Budget>,
    /// The declarations made so far; complete once loading ends.
    pub schema: Arc<Schema>,
    /// By id.
    pub side_names: FxHashMap<Name, Name>,
    pub mind: Option<Mind>,
    pub tests: Vec<(String, Function)>,
    /// In a lenient load, the faults that were passed over.
    pub complaints: Option<Vec<Finding>>,
    /// The scenario's and the mods' scripts, compiled to count the lines that they run.
    pub counted: Vec<(Script, Function)>,
    pub frozen: Frozen,
    /// What frozen tables have been read as, by their addresses.
    pub areas: RefCell<FxHashMap<*const c_void, Arc<Places>>>,
    pub obstacles: RefCell<FxHashMap<*const c_void, Arc<Obstacle>>>,
}

impl World {
    /// Guards whatever would change the game.
    pub fn playing(&self, what: &str) -> Result<()> {
        let when = match self.mode {
            Mode::Playing => {
                self.touch();
                return Ok(());
            }
            Mode::Loading(_) => "while the rules load",
            Mode::Looking => "in a condition, a check, a suggestion, a display or the captain",
            Mode::Testing => "in a test, outside t.run",
        };
        Err(Error::runtime(format!("{ONLY_A_STEP} {what}; it cannot be done {when}")))
    }

    /// Notes that what scripts can read may have changed.
    pub fn touch(&self) {
        self.changes.set(self.changes.get() + 1);
    }

    /// A number that stays the same only while all that scripts can read does.
    pub fn version(&self) -> f64 {
        if matches!(self.mode, Mode::Loading(_)) {
            self.touch();
        }
        self.changes.get() as f64
    }

    pub fn side(&self, id: &str) -> Result<u8> {
        let sides = &self.schema.sides;
        let index = sides.iter().position(|side| **side == *id);
        Ok(index.ok_or_else(|| Error::runtime(unknown("side", id, sides)))? as u8)
    }

    /// Shows scripts another state, and returns the one that they saw.
    pub fn show(&mut self, lua: &Lua, state: State) -> Result<State> {
        self.touch();
        self.mirror.show(lua, &self.scene.state, &state)?;
        Ok(std::mem::replace(&mut self.scene.state, state))
    }
}

/// Fills the `host` table that `scripts/lib` requires.
pub(super) struct Registrar<'a> {
    pub lua: &'a Lua,
    pub host: &'a Table,
    pub world: &'a Rc<RefCell<World>>,
}

impl Registrar<'_> {
    /// The function never calls back into scripts, so the world is never borrowed twice.
    pub fn add<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        function: impl Fn(&Lua, &mut World, A) -> Result<R> + 'static,
    ) -> Result<()> {
        let world = self.world.clone();
        let function = self.lua.create_function(move |lua, arguments| {
            limited(lua, false, || function(lua, &mut world.borrow_mut(), arguments))
        })?;
        self.host.raw_set(name, function)
    }
}
