//! Host functions for loading: modules, declarations and who made them.

use super::mirror::{BUILT_IN, from_data, keys, poke};
use super::sandbox;
use super::scripts::Scripts;
use super::usage::MOST_LINES_COUNTED;
use super::world::{Mode, Registrar, World};
use crate::content::Bundle;
use crate::problem::unknown;
use crate::review::Finding;
use crate::state::{Declared, Visible};
use crate::value::Value;
use mlua::{Error, Function, Result, Table};
use serde_json::json;
use std::rc::Rc;
use std::sync::Arc;

fn loading(world: &World) -> Result<&str> {
    match &world.mode {
        Mode::Loading(package) => Ok(package),
        _ => Err(Error::runtime("this works only while the rules load")),
    }
}

fn declare(
    list: &mut Vec<Declared>,
    (name, default, visible): (String, Value, String),
    allowed: [(&str, Visible); 3],
) -> Result<()> {
    let found = allowed.iter().find(|(word, _)| *word == visible);
    let words = allowed.map(|(word, _)| word);
    let &(_, visible) = found.ok_or_else(|| Error::runtime(unknown("visibility", &visible, words)))?;
    if default == Value::Nil {
        Err(Error::runtime(format!("'{name}' needs a default; use false for none")))
    } else if list.iter().any(|earlier| *earlier.name == name) {
        Err(Error::runtime(format!("'{name}' is already declared; choose another name")))
    } else {
        list.push(Declared { name: name.into(), default, visible });
        Ok(())
    }
}

/// Whether `package` is `other`, or needs it or asks to load after it, however indirectly.
fn needs(bundle: &Bundle, package: &str, other: &str) -> bool {
    let found = bundle.packages.iter().find(|one| one.manifest.id == package);
    let mut direct = found.into_iter().flat_map(|one| one.manifest.needs.iter().chain(&one.manifest.after));
    // Packages load after their needs, so looking only backwards cannot go round in a circle.
    let position = |id: &str| bundle.packages.iter().position(|one| one.manifest.id == id);
    package == other || direct.any(|need| position(need) < position(package) && needs(bundle, need, other))
}

/// The innermost file and line being run that is not the engine's.
fn caller(lua: &mlua::Lua, scripts: &Scripts) -> (String, Option<usize>) {
    let mut frames = (1..).map_while(|level| {
        lua.inspect_stack(level, |frame| {
            (frame.source().short_src.unwrap_or_default().into_owned(), frame.current_line())
        })
    });
    frames.find(|(file, _)| scripts.packaged(file).is_some()).unwrap_or_default()
}

pub(super) fn register(to: &Registrar, bundle: &Bundle, scripts: &Rc<Scripts>) -> Result<()> {
    let scenario = &bundle.scenario;
    let facts = json!({
        "id": scenario.id,
        "game": scenario.file.game,
        "title": scenario.file.title,
        "turns": scenario.file.turns,
        "special_rules": scenario.file.special_rules,
        "deployment": Vec::from_iter(scenario.file.in_play(&bundle.options).into_iter().map(|line| scenario.file.for_scripts(line))),
        "options": bundle.options,
    });
    to.host.raw_set("scenario", from_data(to.lua, &facts)?)?;
    (to.host).raw_set("sides", from_data(to.lua, &bundle.sides())?)?;

    let all = scripts.clone();
    to.add("resolve", move |_, _, name: String| all.resolve(&name).map_err(Error::runtime))?;
    let all = scripts.clone();
    let authored = Vec::from_iter(bundle.mods().map(|one| format!("{}.", one.manifest.id)).chain(["scenario.".into()]));
    to.add("compile", move |lua, world, (name, env): (String, Table)| {
        let script = all.get(&name).ok_or_else(|| Error::runtime(&name))?;
        if !authored.iter().any(|package| name.starts_with(package)) || script.text.lines().count() > MOST_LINES_COUNTED
        {
            return sandbox::compile(lua, &script.file, &script.text, env);
        }
        let chunk = sandbox::compile_counting(lua, &script.file, &script.text, env)?;
        world.counted.push((script.clone(), chunk.clone()));
        Ok(chunk)
    })?;
    to.add("loading", |_, world, ()| Ok(loading(world).is_ok()))?;
    to.add("may_load", |_, world, ()| Ok(loading(world).is_ok() || world.mode == Mode::Testing))?;
    let (all, rules) = (scripts.clone(), bundle.clone());
    to.add("origin", move |lua, world, ()| {
        let package = loading(world)?;
        let (file, line) = caller(lua, &all);
        let is_own = package == "scenario" && file.starts_with(&format!("{}/", rules.scenario.folder.root));
        let is_mod = rules.mods().any(|one| one.manifest.id == package);
        let origin = json!({"package": package, "mod": is_mod, "own": is_own, "file": file, "line": line});
        from_data(lua, &origin)
    })?;
    to.add("is_lenient", |_, world, ()| Ok(world.complaints.is_some()))?;
    let all = scripts.clone();
    to.add("complain", move |lua, world, (error, about): (mlua::Value, Table)| {
        let mut problem = all.problem(&match error {
            mlua::Value::Error(error) => *error,
            other => Error::runtime(world.words(lua, other).unwrap_or_default()),
        });
        let (file, line) = caller(lua, &all);
        if let Some((script, line)) = all.packaged(&file).zip(line) {
            let near = about.raw_get::<Option<String>>("near")?.map(|near| format!("\"{near}\""));
            let holds = |text: &str| near.as_ref().is_some_and(|near| text.contains(near));
            let below = script.text.lines().skip(line.saturating_sub(1)).position(holds);
            problem = problem.in_file(file).at_line(&script.text, line + below.unwrap_or(0));
        }
        let position = |key| Ok::<_, Error>(about.raw_get::<Option<usize>>(key)?.and_then(|n| n.checked_sub(1)));
        let finding = Finding { condition: position("condition")?, level: position("level")?, ..problem.into() };
        world.budget.copy(4096)?;
        world.complaints.iter_mut().for_each(|complaints| complaints.push(finding.clone()));
        Ok(())
    })?;
    let rules = bundle.clone();
    to.add("needs", move |_, _, (package, other): (String, String)| Ok(needs(&rules, &package, &other)))?;
    to.add("unknown", |_, world, (what, name, known): (String, mlua::Value, Table)| {
        let known = keys(&known);
        world.budget.burn(known.len() as u64 * 100)?;
        Ok(unknown(&what, &name.as_string().map_or(name.type_name().into(), |n| n.to_string_lossy()), known))
    })?;
    to.add("poke", |_, world, (table, key, value): (Table, mlua::Value, mlua::Value)| {
        loading(world)?;
        poke(&table, key, value)
    })?;

    to.add("declare_variable", |lua, world, (name, default, visible): (String, mlua::Value, String)| {
        loading(world)?;
        let default = world.mirror.value(&default)?;
        let mirror = &world.mirror;
        poke(&mirror.variables, &*name, mirror.to_lua(lua, &default)?)?;
        let allowed = [("all", Visible::All), ("none", Visible::None), ("per-side", Visible::PerSide)];
        declare(&mut Arc::make_mut(&mut world.schema).variables, (name, default, visible), allowed)
    })?;
    to.add("declare_field", |_, world, (name, default, visible): (String, mlua::Value, String)| {
        loading(world)?;
        if BUILT_IN.contains(&name.as_str()) {
            return Err(Error::runtime(format!("every piece has '{name}' already")));
        }
        let default = world.mirror.value(&default)?;
        let allowed = [("all", Visible::All), ("owner", Visible::Owner), ("back", Visible::Back)];
        declare(&mut Arc::make_mut(&mut world.schema).fields, (name, default, visible), allowed)
    })?;
    to.add("add_test", |_, world, test: (String, Function)| {
        if world.mode != Mode::Testing {
            return Err(Error::runtime("tests belong in a file under tests/"));
        }
        world.budget.copy(4096)?;
        world.tests.push(test);
        Ok(())
    })
}
