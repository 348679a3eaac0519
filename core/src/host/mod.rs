//! The script host: one interpreter with one bundle's rules loaded, reused from game to game.

mod api_board;
mod api_loading;
mod api_play;
mod api_state;
mod console;
mod decide;
mod freeze;
mod imagining;
mod load;
mod mirror;
mod present;
mod request;
mod rollout;
mod rulings;
mod sandbox;
mod scripts;
mod sequence;
mod shortcuts;
mod staff;
mod step;
mod testing;
mod usage;
mod world;

pub(crate) use decide::Advice;
pub(crate) use imagining::Point;
pub(crate) use load::{syntax_problem, syntax_problems};
pub(crate) use present::Thing;
pub(crate) use request::Open;
pub(crate) use rollout::{Inquiry, Outcome, Terms};
pub(crate) use scripts::{api_scripts, scripts_of};
pub(crate) use step::Stop;
pub(crate) use testing::{Command, Reply};
pub(crate) use world::{ONLY_A_STEP, Scene};

use crate::Problem;
use crate::board::Board;
use crate::content::Bundle;
use crate::state::{Schema, State};
use crate::value::Name;
use mlua::{FromLuaMulti, Function, IntoLuaMulti, Lua, Table};
use rustc_hash::FxHashMap;
use sandbox::Budget;
use scripts::Scripts;
use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;
use std::sync::Arc;
use world::{Mode, World};

pub(crate) struct Host {
    pub bundle: Bundle,
    pub board: Arc<Board>,
    pub schema: Arc<Schema>,
    pub orders: Vec<crate::view::StandingOrder>,
    world: Rc<RefCell<World>>,
    budget: Rc<Budget>,
    scripts: Rc<Scripts>,
    /// What `sandbox.lua` and `reports.lua` return.
    sandbox: Table,
    reports: Table,
    /// Marks the lists' entries that have applied. Its first item says whether a real step is running.
    fired: Table,
    sequence: sequence::Sequence,
    procedures: FxHashMap<Name, Function>,
    /// The function that a rule test last asked to have run.
    test_step: RefCell<Option<Function>>,
    staff: RefCell<staff::Staff>,
    lua: Lua,
}

impl Host {
    pub fn scene(&self) -> Ref<'_, Scene> {
        Ref::map(self.world.borrow(), |world| &world.scene)
    }

    /// For anything but the state's pieces and variables, which Lua mirrors.
    pub fn scene_mut(&self) -> RefMut<'_, Scene> {
        RefMut::map(self.world.borrow_mut(), |world| &mut world.scene)
    }

    pub fn set_state(&self, state: State) -> Result<State, Problem> {
        let shown = self.world.borrow_mut().show(&self.lua, state);
        shown.map_err(|error| self.problem(&error))
    }

    /// Sets the scene aside for another, whose state fits these rules.
    pub fn swap_scene(&self, mut scene: Scene) -> Result<Scene, Problem> {
        let state = self.set_state(std::mem::take(&mut scene.state))?;
        let mut present = self.scene_mut();
        scene.state = std::mem::replace(&mut present.state, state);
        Ok(std::mem::replace(&mut *present, scene))
    }

    /// Gives scripts their full allowance of work again.
    pub fn refuel(&self) {
        // The interpreter does not collect when it runs out, so a hog's leavings would starve the rest.
        if self.is_strained() && self.lua.used_memory() > sandbox::MEMORY / 4 {
            let _ = self.lua.gc_collect();
        }
        self.budget.refill();
    }

    /// How much scripts have run since they were last refuelled.
    pub fn work_done(&self) -> u64 {
        self.budget.burnt()
    }

    /// Whether a script has hit a limit, after which the interpreter should be rebuilt.
    pub fn is_strained(&self) -> bool {
        self.budget.strained.get()
    }

    /// Runs `work` while scripts see only what `side` knows.
    pub fn in_view<T, E: From<Problem>>(&self, side: u8, work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        if self.world.borrow().in_view || !self.scene().state.has_secrets_from(side) {
            return work();
        }
        let seen = self.scene().state.seen_by(side);
        let truth = self.set_state(seen)?;
        self.world.borrow_mut().in_view = true;
        let result = work();
        self.world.borrow_mut().in_view = false;
        self.set_state(truth)?;
        result
    }

    /// The captured variables that scripts have changed; each would break saves and undo.
    pub fn audit(&self) -> Vec<Problem> {
        let changed = self.world.borrow().frozen.changed(&self.lua);
        let problem = |(name, file, line): (String, String, usize)| {
            let text = self.scripts.packaged(&file).map_or("", |one| &one.text);
            Problem::new(format!("the local variable '{name}' changes during play"))
                .in_file(file)
                .at_line(text, line)
                .hint("saves and undo would lose it; keep it in lib.state instead")
        };
        match changed {
            Ok(changed) => changed.into_iter().map(problem).collect(),
            Err(error) => vec![self.problem(&error)],
        }
    }

    fn problem(&self, error: &mlua::Error) -> Problem {
        if matches!(error, mlua::Error::MemoryError(_)) {
            self.budget.strained.set(true);
        }
        self.scripts.problem(error)
    }

    /// Runs scripts in a mode, under the limits.
    fn enter<T>(&self, mode: Mode, work: impl FnOnce() -> mlua::Result<T>) -> Result<T, Problem> {
        let before = std::mem::replace(&mut self.world.borrow_mut().mode, mode);
        let result = sandbox::limited(&self.lua, true, work);
        self.world.borrow_mut().mode = before;
        result.map_err(|error| self.problem(&error))
    }

    /// Calls a function that may only read. An error that names no line is laid at its door.
    fn look<R: FromLuaMulti>(&self, function: &Function, arguments: impl IntoLuaMulti) -> Result<R, Problem> {
        (self.enter(Mode::Looking, || function.call(arguments))).map_err(|problem| self.blame(function, problem))
    }

    fn blame(&self, function: &Function, problem: Problem) -> Problem {
        let info = function.info();
        match self.scripts.packaged(&info.short_src.unwrap_or_default()) {
            Some(script) if problem.file.is_none() => {
                (problem.in_file(&script.file)).at_line(&script.text, info.line_defined.unwrap_or(1))
            }
            _ => problem,
        }
    }

    /// Calls a function of `reports.lua`.
    fn report<R: FromLuaMulti>(&self, name: &str, arguments: impl IntoLuaMulti) -> Result<R, Problem> {
        self.look(&self.reporter(name)?, arguments)
    }

    fn reporter(&self, name: &str) -> Result<Function, Problem> {
        self.checked(self.reports.raw_get(name))
    }

    fn checked<T>(&self, result: mlua::Result<T>) -> Result<T, Problem> {
        result.map_err(|error| self.problem(&error))
    }
}
