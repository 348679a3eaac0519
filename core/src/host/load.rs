//! Loading a bundle: the API, each package in order, the scenario, the mods; then all is frozen.

use super::freeze::Frozen;
use super::mirror::Mirror;
use super::scripts::Scripts;
use super::sequence::Sequence;
use super::world::{Mode, Registrar, Scene, World};
use super::{Host, api_board, api_loading, api_play, api_state, sandbox, shortcuts};
use crate::Problem;
use crate::content::{Bundle, Kind};
use crate::review::Finding;
use crate::state::{Schema, State};
use crate::survey::{Export, Script};
use mlua::{Function, Lua, Table, Value};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

/// Every syntax error in a bundle, even in files that nothing requires.
pub(crate) fn syntax_problems(bundle: &Bundle) -> Vec<Problem> {
    syntax_problems_in(&Scripts::of(bundle))
}

pub(crate) fn syntax_problem(script: &Script) -> Option<Problem> {
    syntax_problems_in(&Scripts::from_iter([script.clone()])).pop()
}

fn syntax_problems_in(scripts: &Scripts) -> Vec<Problem> {
    let lua = Lua::new();
    let errors =
        (scripts.iter()).filter_map(|script| sandbox::compile(&lua, &script.file, &script.text, lua.globals()).err());
    errors.map(|error| scripts.problem(&error)).collect()
}

/// The modules to run, each with the package that answers for what it does.
fn entry_points(bundle: &Bundle) -> Vec<(&str, String)> {
    let scenario = &bundle.scenario;
    // A mod that the scenario needs comes before it, with all that loads ahead of that mod.
    let before = |package: &crate::content::Package| {
        package.manifest.kind != Kind::Mod || scenario.file.needs.contains(&package.manifest.id)
    };
    let split = bundle.packages.iter().rposition(before).map_or(0, |last| last + 1);
    let ids = bundle.packages.iter().map(|package| package.manifest.id.as_str());
    let mut points: Vec<_> = ids.map(|id| (id, format!("{id}.init"))).collect();
    let own = ["units", "rules", "victory"].into_iter();
    let own = own.filter(|name| scenario.folder.files.contains_key(&format!("{name}.lua")));
    points.splice(split..split, own.map(|name| ("scenario", format!("scenario.{name}"))));
    points
}

impl Host {
    pub fn load(bundle: Bundle) -> Result<Self, Problem> {
        Self::load_with(bundle, None)
    }

    /// Loads on past faults in the scenario's own Lua, and keeps them as [`Host::complaints`]. Not for play.
    pub fn load_leniently(bundle: Bundle) -> Result<Self, Problem> {
        Self::load_with(bundle, Some(Vec::new()))
    }

    pub fn complaints(&self) -> Vec<Finding> {
        self.world.borrow().complaints.clone().unwrap_or_default()
    }

    fn load_with(bundle: Bundle, complaints: Option<Vec<Finding>>) -> Result<Self, Problem> {
        let scripts = Rc::new(Scripts::of(&bundle));
        let board = Arc::new(bundle.board()?);
        let mut host = Self::bare(bundle, board, &scripts).map_err(|e| scripts.problem(&e))?;
        host.world.borrow_mut().complaints = complaints;
        let require: Function = host.checked(host.sandbox.raw_get("require"))?;
        for (package, module) in entry_points(&host.bundle) {
            host.refuel();
            let loaded =
                host.enter(Mode::Loading(package.into()), || require.call::<()>(&*module)).map_err(|problem| {
                    match (&problem.file, scripts.get(&module)) {
                        (None, Some(script)) => problem.in_file(&script.file),
                        _ => problem,
                    }
                });
            match (loaded, &mut host.world.borrow_mut().complaints) {
                (Err(problem), Some(complaints)) if package == "scenario" => complaints.push(problem.into()),
                (loaded, _) => loaded?,
            }
        }
        host.refuel();
        host.world.borrow_mut().mode = Mode::Looking;
        host.finish_loading().map_err(|e| scripts.problem(&e))?;
        host.set_state(State::new(host.schema.clone()))?;
        host.orders = host.gather("orders", ())?;
        Ok(host)
    }

    /// A host with only the API loaded.
    fn bare(bundle: Bundle, board: Arc<crate::board::Board>, scripts: &Rc<Scripts>) -> mlua::Result<Self> {
        let (lua, budget) = sandbox::interpreter()?;
        let sides = bundle.sides().iter();
        let schema = Arc::new(Schema {
            sides: sides.clone().map(|side| side.id.as_str().into()).collect(),
            ..Schema::default()
        });
        let world = Rc::new(RefCell::new(World {
            scene: Scene::default(),
            mode: Mode::Loading("lib".into()),
            in_view: false,
            changes: 0.into(),
            mirror: Mirror::new(&lua, budget.clone())?,
            board: board.clone(),
            budget: budget.clone(),
            schema: schema.clone(),
            side_names: sides.map(|side| ((*side.id).into(), (*side.name).into())).collect(),
            mind: None,
            tests: Vec::new(),
            complaints: None,
            counted: Vec::new(),
            frozen: Frozen::default(),
            areas: RefCell::default(),
            obstacles: RefCell::default(),
        }));
        let functions = lua.create_table()?;
        let fired = lua.create_sequence_from([false])?;
        functions.raw_set("fired", &fired)?;
        functions.raw_set("cached", lua.create_table()?)?;
        let registrar = Registrar { lua: &lua, host: &functions, world: &world };
        api_loading::register(&registrar, &bundle, scripts)?;
        api_state::register(&registrar)?;
        api_board::register(&registrar)?;
        api_play::register(&registrar)?;
        shortcuts::register(&registrar)?;
        let builder = sandbox::compile(&lua, "sandbox.lua", include_str!("sandbox.lua"), lua.globals())?;
        let sandbox: Table = builder.call(functions)?;
        for globals in ["globals", "lib_globals"] {
            // Globals never change, so the interpreter may cache them and inline built-ins.
            sandbox.raw_get::<Table>(globals)?.set_safeenv(true);
        }
        let env = sandbox.raw_get("lib_globals")?;
        let reports = sandbox::compile(&lua, "reports.lua", include_str!("reports.lua"), env)?.call(())?;
        Ok(Self {
            bundle,
            board,
            schema,
            orders: Vec::new(),
            world,
            budget,
            scripts: scripts.clone(),
            sandbox,
            reports,
            fired,
            sequence: Sequence::default(),
            procedures: Default::default(),
            test_step: RefCell::default(),
            staff: RefCell::default(),
            lua,
        })
    }

    fn finish_loading(&mut self) -> mlua::Result<()> {
        let report = |name: &str| self.reports.raw_get::<Function>(name);
        report("bind")?.call::<()>(())?;
        let current = report("current")?;
        let (root, procedures): (Table, Table) = report("tree")?.call(())?;
        let units: Vec<Table> = report("all_units")?.call(())?;
        self.sequence = Sequence::read(&root, &current)?;
        for entry in procedures.pairs::<String, Function>() {
            let (name, run) = entry?;
            self.procedures.insert(name.into(), current.call(run)?);
        }
        // Rule tests load more files later, so the list of modules itself stays open.
        let loaded: Table = self.sandbox.raw_get("loaded")?;
        let modules = loaded.pairs::<Value, Value>().map(|entry| Ok(entry?.1));
        let modules = modules.collect::<mlua::Result<Vec<_>>>()?;
        let spared = ["loaded", "loading", "names", "cached"].map(|name| self.sandbox.raw_get(name));
        let mut spared = spared.into_iter().collect::<mlua::Result<Vec<Value>>>()?;
        let mut world = self.world.borrow_mut();
        spared.extend([&world.mirror.variables, &self.fired].map(|table| Value::Table(table.clone())));
        world.touch();
        world.frozen = Frozen::new(&self.lua, modules, &spared)?;
        for unit in units {
            let id: String = unit.raw_get("id")?;
            world.mirror.units.insert(id.into(), unit);
        }
        self.schema = world.schema.clone();
        Ok(())
    }

    pub fn exports(&self) -> Result<Vec<Export>, Problem> {
        self.gather("exports", self.checked(self.sandbox.raw_get::<Table>("loaded"))?)
    }

    pub fn unit_ids(&self) -> Vec<crate::value::Name> {
        self.world.borrow().mirror.units.keys().cloned().collect()
    }
}
