//! The one door through which packages change rules, and the record of who changed what.

use crate::fixture::*;
use flagplot_core::Game;
use flagplot_core::view::Shape;
use serde_json::json;

fn with_mods(mods: &[(&str, &str)]) -> Content {
    let content = picket();
    mods.iter().for_each(|(id, lua)| content.add_mod(id, lua));
    content
}

fn allowance(mut game: Game) -> u32 {
    game.deploy();
    game.say(&[pieces(&["Runner"])]);
    let Shape::Path { allowance, .. } = game.decision().shape else { panic!("no move is asked for") };
    allowance
}

fn changing_allowance(sum: &str) -> String {
    let change = format!("local route = inner(runner); route.allowance = route.allowance {sum}; return route");
    format!("rules.wrap(movement, 'route', function(inner, runner) {change} end)")
}

/// The gunboat, on alert, fires with a natural 3.
fn shot(mut game: Game) -> flagplot_core::log::Entry {
    game.deploy();
    game.say(&[pieces(&["Runner"]), path(&["0402"]), option("done"), pieces(&["Gunboat"])]);
    game.fix_dice(&[3]).unwrap();
    game.say(&[pieces(&["Runner"]), path(&["0502"]), option("fire")]);
    game.last_event("shot")
}

const REPLACE: &str = "rules.replace(movement, 'route', function(r) return { from = r.at, allowance = 5 } end)";

#[test]
fn wrappers_stack_in_load_order_and_stay_around_a_replacement() {
    let (plus, twice) = (changing_allowance("+ 1"), changing_allowance("* 2"));
    let content = with_mods(&[("plus", &plus), ("twice", &twice), ("five", REPLACE)]);
    assert_eq!(allowance(content.game(&["plus", "twice"])), (3 + 1) * 2);
    assert_eq!(allowance(content.game(&["twice", "plus"])), 3 * 2 + 1);
    assert_eq!(allowance(content.game(&["five"])), 5);
    assert_eq!(allowance(content.game(&["plus", "five"])), 5 + 1);
    assert_eq!(allowance(content.game(&["five", "plus"])), 5 + 1);
}

#[test]
fn a_scenario_uses_the_same_door_and_loads_before_the_mods() {
    let content = with_mods(&[("twice", &changing_allowance("* 2"))]);
    let locals = "local rules, movement = require('lib.rules'), require('picket.movement')\n".to_owned();
    content.write("scenarios/picket/the-strait/rules.lua", locals + &changing_allowance("+ 1"));
    assert_eq!(allowance(content.game(&["twice"])), (3 + 1) * 2);
}

#[test]
fn a_rule_handed_on_as_a_step_a_condition_or_a_modifier_meets_its_override() {
    let mut game = modded("rules.replace(phases, 'turns_remain', function() return false end)").unwrap();
    game.deploy();
    game.say(&[option("done")]);
    assert_eq!(game.result().unwrap().level, "Red victory");

    let one = "local one = { bonus = function() return 1 end }
        movement.gunnery:add({ id = 'bonus', value = one.bonus })
        return one";
    let content =
        with_mods(&[("one", one), ("two", "rules.replace(require('one'), 'bonus', function() return 2 end)")]);
    assert_eq!(shot(content.game(&["one", "two"])).roll.unwrap().total, 3 + 1 + 2);
}

#[test]
fn two_mods_that_define_or_replace_the_same_thing_are_both_named_in_either_order() {
    let clashes = [
        REPLACE,
        "tables.patch('gunnery', 1, '1', 'hit')",
        "units.patch('Runner', { move = 4 })",
        "movement.gunnery:drop('alert')",
        "captain.on('fire', function() end)",
        "movement.gunnery:add({ id = 'swell', value = -1 })",
        "units.add({ id = 'Tug' })",
        "units.class({ id = 'Tug' })",
        "units.declare({ ratings = { { id = 'armour', name = 'Armour' } } })",
        "tables.define({ id = 'mines', title = 'Mines', columns = {}, rows = {} })",
        "state.declare({ mist = { default = 0 } })",
        "pieces.declare({ fuel = { default = 0 } })",
        "sequence.insert({ id = 'dusk', run = function() end })",
        "sequence.procedure('dusk', function() end)",
    ];
    for lua in clashes {
        let content = with_mods(&[("one", &format!("\n{lua}")), ("two", &format!("\n\n{lua}"))]);
        for order in [["one", "two"], ["two", "one"]] {
            let message = content.problem(&order).message;
            assert!(message.contains("one/init.lua:2") && message.contains("two/init.lua:3"), "{lua}: {message}");
        }
    }
}

#[test]
fn a_mod_may_replace_what_a_mod_that_it_needs_has_replaced() {
    let content = with_mods(&[("five", REPLACE), ("six", &REPLACE.replace('5', "6"))]);
    content.edit("mods/six/package.ron", "games:", r#"needs: ["five"], games:"#);
    assert_eq!(allowance(content.game(&["six", "five"])), 6);
}

#[test]
fn a_modifier_is_added_or_dropped_alone_and_the_log_names_its_package() {
    let terms = |lua| {
        let terms = shot(modded(lua).unwrap()).roll.unwrap().modifiers.into_iter();
        Vec::from_iter(terms.map(|term| format!("{} {:+} from {}", term.name, term.value, term.package.unwrap())))
    };
    let add = "movement.gunnery:add({ id = 'swell', name = 'Swell', value = -2 })";
    assert_eq!(terms(add), ["On alert +1 from picket", "Swell -2 from house"]);
    let change = "movement.gunnery:drop('alert'); movement.gunnery:add({ id = 'alert', value = 2 })";
    assert_eq!(terms(change), ["alert +2 from house"]);
}

#[test]
fn every_cell_and_rating_says_where_it_came_from() {
    let content =
        with_mods(&[("house", "tables.patch('gunnery', 4, '2+', 'miss'); units.patch('Decoy', { move = 2 })")]);
    content.edit(INIT, "columns =", r#"printed = { { 6, "1", "hit" }, { 5, "1", "hit" } }, columns ="#);
    let flagplot_core::survey::Survey { units, tables, .. } = content.bundle(&["house"]).unwrap().survey().unwrap();
    let moves = units.columns.iter().position(|column| column == "move").unwrap();
    let moves = units.rows[..3].iter().map(|row| &row[moves]);
    let sourced = |value: serde_json::Value, source: &str| json!({"value": value, "source": source});
    let expected = [sourced(3.into(), "printed"), sourced(1.into(), "estimated"), sourced(2.into(), "house")];
    assert_eq!(json!(Vec::from_iter(moves)), json!(expected));
    // Row 5 no longer holds what was printed.
    let source = |row: usize, column: usize| &*tables[0].rows[row - 1].cells[column].source;
    assert_eq!([source(6, 0), source(5, 0), source(4, 1)], ["printed", "estimated", "house"]);
    let cell = shot(content.game(&["house"])).cell.unwrap();
    assert_eq!([cell.row, cell.value, cell.source], ["4", "miss", "house"]);
}

#[test]
fn steps_are_inserted_skipped_and_dropped() {
    let lua = "local function step(id, when)
          return { id = id, when = when, run = function() events.emit('note', { text = id }) end }
        end
        sequence.insert(step('last'))
        sequence.insert(step('dusk'), { into = 'turn' })
        sequence.insert(step('dawn', function() return state.now.turn == 2 end), { before = 'watch' })
        sequence.insert(step('noon'), { after = 'watch' })
        sequence.drop('run')";
    let content = with_mods(&[("house", lua)]);
    content.edit(SCENARIO, "turns: 4", "turns: 2");
    let mut game = content.game(&["house"]);
    game.finish();
    let log = Vec::from_iter(game.log("blue").into_iter().map(|entry| entry.text));
    assert_eq!(log, ["noon", "dusk", "dawn", "noon", "dusk", "last"]);
}

#[test]
fn listeners_run_in_load_order_and_may_ask() {
    let asks = "events.on('move', function(move)
          local key = ask.option({ side = 'red', kind = 'sight', options = { 'hail', 'wait' } })
          events.emit('note', { text = key .. ' {it}', it = move.runner })
        end)";
    let notes = "events.on('move', function() events.emit('note', { text = 'later' }) end)";
    let mut game = with_mods(&[("asks", asks), ("notes", notes)]).game(&["asks", "notes"]);
    game.deploy();
    game.say(&[pieces(&["Runner"]), path(&["0202"]), option("hail")]);
    let log = Vec::from_iter(game.log("blue").into_iter().map(|entry| entry.text));
    assert_eq!(log, ["Runner enters 0202.", "hail Runner", "later"]);
}

#[test]
fn a_misspelling_is_caught_at_its_line_with_the_nearest_name() {
    let loading = [
        ("rules.wrap(movement, 'rout', pairs)", "route"),
        ("local _ = movement.fier", "fire"),
        ("local _ = ipair", "ipairs"),
        ("units.patch('Runer', {})", "Runner"),
        ("units.patch('Runner', { mvoe = 1 })", "move"),
        ("tables.patch('gunery', 1, '1', 'hit')", "gunnery"),
        ("movement.gunnery:drop('alret')", "alert"),
        ("events.on('snuk', pairs)", "sunk"),
        ("sequence.insert({ id = 'a', run = pairs, titel = 'A' })", "title"),
        ("sequence.insert({ id = 'a', run = pairs }, { afetr = 'run' })", "after"),
        ("sequence.insert({ id = 'a', run = pairs }, { after = 'wacth' })", "watch"),
        ("state.declare({ plan = { default = 0, visable = 'none' } })", "visible"),
        ("pieces.declare({ plan = { default = 0, visible = 'onwer' } })", "owner"),
        ("victory.add({ text = 'A', who = { id = 'Runer' }, fate = 'sunk', points = 1 })", "Runner"),
    ];
    let playing = [
        ("local _ = state.now.trun", "turn"),
        ("local _ = pieces.create('Decoy', 'red').mvoed", "moved"),
        ("local _ = units.get('Decoy').gnus", "guns"),
        ("pieces.create('Decoy', 'red', { alret = true })", "alert"),
        ("sequence.push('advnace')", "advance"),
        ("ask.option({ side = 'red', kind = 'a', optoins = {} })", "options"),
        ("board.places({ regoins = {} })", "regions"),
    ];
    let loading = loading.map(|(lua, name)| (format!("\n{lua}"), name));
    for (lua, name) in loading.into_iter().chain(playing.map(|(lua, name)| (first_step(&format!("\n{lua}")), name))) {
        let words = format!("did you mean '{name}'?");
        assert_problem(&modded(&lua).err().expect(&lua), "house/init.lua:2", &words);
    }
    let mut game = modded("\nrules.replace(display, 'counter', function() return { nmae = 'A' } end)").unwrap();
    assert_problem(&game.view("red").unwrap_err(), "house/init.lua:2", "nmae");
}
