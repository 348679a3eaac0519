//! Host functions for the board, and reading areas and routes from Lua.

use super::mirror::{from_data, whole};
use super::world::{Registrar, World};
use crate::board::route::{MAX_COST, Obstacle, Route};
use crate::board::{Place, Places};
use crate::content::Area;
use crate::problem::unknown;
use mlua::{BorrowedStr, Error, FromLua, IntoLuaMulti, Lua, Result, Table, Value};
use serde_json::json;
use std::sync::Arc;

/// What a search of the whole map counts for in the budget.
const SEARCH_FUEL: u64 = 1000;
const MAX_OBSTACLES: usize = 200;

pub(super) fn unknown_key(what: &str, key: &str, known: &str) -> Error {
    Error::runtime(unknown(&format!("key of {what}"), key, known.split_whitespace()))
}

/// Calls `read` with each key of a table that has a value other than `false`.
pub(super) fn each_field(table: &Table, mut read: impl FnMut(&str, Value) -> Result<()>) -> Result<()> {
    table.for_each(|key: BorrowedStr, value: Value| match value {
        Value::Boolean(false) => Ok(()),
        value => read(&key, value).map_err(|error| match error {
            Error::FromLuaConversionError { from, .. } => {
                Error::runtime(format!("`{}` cannot be a {from} here", &*key))
            }
            other => other,
        }),
    })
}

fn cost(value: &Value) -> Result<u32> {
    Ok(whole(value)?.clamp(0, MAX_COST.into()) as u32)
}

impl World {
    pub fn place(&self, name: &str) -> Result<Place> {
        self.board.require(name).map_err(Error::runtime)
    }

    fn places(&self, list: &Table) -> Result<Vec<Place>> {
        (list.sequence_values::<BorrowedStr>().map(|name| self.place(&name?))).collect()
    }

    pub fn names(&self, lua: &Lua, places: impl IntoIterator<Item = Place>) -> Result<Table> {
        let list = lua.create_sequence_from(places.into_iter().map(|p| self.board.name(p)))?;
        self.budget.burn(list.raw_len() as u64)?;
        Ok(list)
    }

    pub fn words(&self, lua: &Lua, value: Value) -> Result<String> {
        Ok(self.mirror.text(&FromLua::from_lua(value, lua)?)?.to_string())
    }

    /// Text, or none for nil and false.
    pub fn optional_words(&self, lua: &Lua, value: Value) -> Result<Option<String>> {
        match value {
            Value::Nil | Value::Boolean(false) => Ok(None),
            value => self.words(lua, value).map(Some),
        }
    }

    pub fn area(&self, lua: &Lua, value: &Value) -> Result<Arc<Places>> {
        let table = match value {
            Value::String(id) => {
                return self.board.region(&id.to_str()?).cloned().map_err(Error::runtime);
            }
            Value::Table(table) => table,
            other => {
                return Err(Error::runtime(format!("expected an area, got {}", other.type_name())));
            }
        };
        if let Some(known) = self.areas.borrow().get(&table.to_pointer()) {
            return Ok(known.clone());
        }
        let mut area = Area::default();
        let list = |value| -> Result<Vec<String>> {
            let items = Table::from_lua(value, lua)?;
            items.sequence_values().map(|item| self.words(lua, item?)).collect()
        };
        each_field(table, |key, value| {
            match key {
                "places" => area.places = list(value)?,
                "regions" => area.regions = list(value)?,
                "only" => area.only = list(value)?,
                "except" => area.except = list(value)?,
                "range" => area.range = cost(&value)?,
                "invert" => area.invert = true,
                _ => {
                    return Err(unknown_key("an area", key, "places regions range only except invert"));
                }
            }
            Ok(())
        })?;
        let places = Arc::new(self.board.area(&area).map_err(Error::runtime)?);
        // What is kept costs nothing, or the admiral's count of work would depend on the interpreter's past.
        if self.frozen.holds(table) {
            (self.areas.borrow_mut()).insert(table.to_pointer(), places.clone());
        } else {
            self.budget.burn(u64::from(area.range.min(30)) * 30)?;
        }
        Ok(places)
    }

    fn obstacle(&self, lua: &Lua, table: &Table) -> Result<Arc<Obstacle>> {
        if let Some(known) = self.obstacles.borrow().get(&table.to_pointer()) {
            return Ok(known.clone());
        }
        let mut obstacle = Obstacle::default();
        each_field(table, |key, value| {
            match key {
                "area" => obstacle.area = Some(self.area(lua, &value)?),
                "hexside" => {
                    let feature = self.board.feature(&self.words(lua, value)?);
                    obstacle.hexsides = feature.map_err(Error::runtime)?;
                }
                "closed" => obstacle.closed = true,
                "stop" => obstacle.stop = true,
                "no_end" => obstacle.no_end = true,
                "avoid" => obstacle.avoid = true,
                "reserve" => obstacle.reserve = true,
                "cost" => obstacle.cost = Some(cost(&value)?.max(1)),
                "why" => obstacle.why = Some(self.words(lua, value)?),
                "rule" => obstacle.rule = Some(self.words(lua, value)?),
                _ => {
                    let known = "area hexside closed stop no_end avoid reserve cost why rule";
                    return Err(unknown_key("an obstacle", key, known));
                }
            }
            Ok(())
        })?;
        let obstacle = Arc::new(obstacle);
        if self.frozen.holds(table) {
            (self.obstacles.borrow_mut()).insert(table.to_pointer(), obstacle.clone());
        }
        Ok(obstacle)
    }

    pub fn route(&self, lua: &Lua, table: &Table) -> Result<Route> {
        let (mut from, mut allowance, mut rule, mut obstacles) = (None, None, None, Vec::new());
        each_field(table, |key, value| {
            match key {
                "from" => from = Some(self.place(&self.words(lua, value)?)?),
                "allowance" => allowance = Some(cost(&value)?),
                "rule" => rule = Some(self.words(lua, value)?),
                "obstacles" => {
                    for obstacle in Table::from_lua(value, lua)?.sequence_values() {
                        if obstacles.len() == MAX_OBSTACLES {
                            return Err(Error::runtime(format!("a route has at most {MAX_OBSTACLES} obstacles")));
                        }
                        obstacles.push(self.obstacle(lua, &obstacle?)?);
                    }
                }
                _ => return Err(unknown_key("a route", key, "from allowance rule obstacles")),
            }
            Ok(())
        })?;
        self.budget.burn(SEARCH_FUEL)?;
        let missing = || Error::runtime("a route needs `from` and `allowance`");
        Ok(Route { from: from.ok_or_else(missing)?, allowance: allowance.ok_or_else(missing)?, rule, obstacles })
    }

    fn regions(&self, layer: &str) -> Vec<serde_json::Value> {
        let board = &self.board;
        let all = board.file().regions.iter().filter(|region| region.layer == layer);
        let all: Vec<_> = (all.filter_map(|region| Some((region, board.region(&region.id).ok()?))))
            .filter(|(_, places)| !places.is_empty())
            .collect();
        (all.iter())
            .map(|(region, places)| {
                let around: Vec<Place> = (places.iter().flat_map(|place| board.neighbours(place)))
                    .filter(|&place| !places.contains(place))
                    .collect();
                let touches = all.iter().filter(|(_, other)| around.iter().any(|&p| other.contains(p)));
                let touches: Vec<&String> = touches.map(|(other, _)| &other.id).collect();
                json!({"id": region.id, "name": region.name, "touches": touches})
            })
            .collect()
    }
}

type Text = BorrowedStr;

pub(super) fn register(to: &Registrar) -> Result<()> {
    let board = to.world.borrow().board.clone();
    let sites = board.file().sites.iter().filter(|site| board.place(&site.at).is_some());
    (to.host).raw_set("sites", from_data(to.lua, &Vec::from_iter(sites))?)?;

    let names = board.file().spaces.iter().map(|space| (&space.id, &space.name));
    (to.host).raw_set("space_names", from_data(to.lua, &std::collections::BTreeMap::from_iter(names))?)?;

    let terrains = board.file().terrain.iter().map(|one| (&one.id, one.name.to_lowercase()));
    let names = terrains.chain(board.file().regions.iter().map(|one| (&one.id, one.name.clone())));
    (to.host).raw_set("region_names", from_data(to.lua, &std::collections::BTreeMap::from_iter(names))?)?;

    to.add("distance", |_, world, (a, b): (Text, Text)| Ok(world.board.distance(world.place(&a)?, world.place(&b)?)))?;
    to.add("neighbours", |lua, world, place: Text| world.names(lua, world.board.neighbours(world.place(&place)?)))?;
    to.add("terrain", |lua, world, place: Text| lua.create_string(&world.board.terrain(world.place(&place)?).id))?;
    to.add("is_in", |lua, world, (place, area): (Text, Value)| {
        Ok(world.area(lua, &area)?.contains(world.place(&place)?))
    })?;
    to.add("places", |lua, world, area: Value| world.names(lua, world.area(lua, &area)?.iter()))?;
    to.add("hexside", |_, world, (a, b, feature): (Text, Text, Text)| {
        world.board.feature(&feature).map_err(Error::runtime)?;
        Ok(world.board.hexside(world.place(&a)?, world.place(&b)?, &feature))
    })?;
    to.add("region_of", |lua, world, (place, layer): (Text, Text)| {
        let place = world.place(&place)?;
        let mut regions = world.board.file().regions.iter();
        let found = regions.find(|one| one.layer == *layer && world.board.in_region(place, &one.id));
        found.map(|region| lua.create_string(&region.id)).transpose()
    })?;
    to.add("regions", |lua, world, layer: Text| {
        world.budget.burn(SEARCH_FUEL)?;
        from_data(lua, &world.regions(&layer))
    })?;
    to.add("reach", |lua, world, route: Table| {
        let reach = world.route(lua, &route)?.reach(&world.board);
        let costs = lua.create_sequence_from(reach.iter().map(|&(_, cost)| cost))?;
        Ok((world.names(lua, reach.iter().map(|&(place, _)| place))?, costs))
    })?;
    to.add("path", |lua, world, (route, waypoints): (Table, Table)| {
        match world.route(lua, &route)?.path(&world.board, &world.places(&waypoints)?) {
            Ok((path, cost)) => (world.names(lua, path)?, cost).into_lua_multi(lua),
            Err(refusal) => (Value::Nil, refusal.why, refusal.rule).into_lua_multi(lua),
        }
    })?;
    to.add("paths", |lua, world, (route, ends): (Table, Table)| {
        let (route, paths) = (world.route(lua, &route)?, lua.create_table()?);
        for end in world.places(&ends)? {
            world.budget.burn(SEARCH_FUEL / 10)?;
            match route.path(&world.board, &[end]) {
                Ok((path, _)) => paths.raw_push(world.names(lua, path)?)?,
                Err(_) => paths.raw_push(false)?,
            }
        }
        Ok(paths)
    })?;
    to.add("travel", |lua, world, (route, goal, places): (Table, Value, Table)| {
        let (goal, places) = (world.area(lua, &goal)?, world.places(&places)?);
        let costs = world.route(lua, &route)?.travel(&world.board, &goal, &places).into_iter();
        lua.create_sequence_from(costs.map(|cost| cost.map_or(Value::Boolean(false), |n| Value::Number(n.into()))))
    })?;
    to.add("lines", |lua, world, (a, b): (Text, Text)| {
        let lines = world.board.lines(world.place(&a)?, world.place(&b)?);
        let lines = lines.into_iter().map(|line| world.names(lua, line));
        lua.create_sequence_from(lines.collect::<Result<Vec<_>>>()?)
    })
}
