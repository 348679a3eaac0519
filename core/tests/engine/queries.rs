//! The quick ways through the commonest calls give what the ordinary ones would.

use crate::fixture::*;

fn after(steps: &str, expression: &str) -> String {
    evaluate(&picket(), &format!("(function() {steps} return {expression} end)()"))
}

#[test]
fn pieces_are_found_however_many_there_are() {
    // 0101 is next to 0102, and two from 0103.
    for count in [1, 96, 97, 200] {
        let crowd = format!(
            "for _ = 1, {count} do pieces.create('Runner', 'blue', {{ at = '0101' }}) end
            pieces.create('Mine', 'red', {{ at = '0102' }})"
        );
        let counts =
            "{ #pieces.at('0101'), #pieces.at('0101', 'red'), #pieces.near('0102', 1), #pieces.near('0103', 1) }";
        assert_eq!(after(&crowd, counts), format!("{count}, 0, {} and 1", count + 1));
    }
}

#[test]
fn a_bad_argument_is_still_reported_at_its_line() {
    for (call, words) in [
        ("board.distance('0101', '9999')", "not a hex in play"),
        ("board.is('0101', 'shaol')", "did you mean 'shoal'?"),
        ("pieces.at('0101', 'bleu')", "did you mean 'blue'?"),
        ("table.insert(pieces.at('0101'), 1)", "read"),
    ] {
        let content = picket();
        content.add_mod("house", &first_step(call));
        assert_problem(&content.problem(&["house"]), &content.place_of("mods/house/init.lua", call), words);
    }
}

#[test]
fn paths_are_given_for_the_ends_in_reach() {
    let paths = "local paths = board.paths({ from = '0101', allowance = 2 }, { '0103', '0104' })";
    assert_eq!(after(paths, "{ paths[1], paths[2] }"), "0102, 0103 and false");
}

#[test]
fn an_update_changes_only_its_keys_and_survives_a_save() {
    let lua = "state.declare({ log = { default = { kept = { 1, 2 }, hex = '0101' } } })\n".to_owned()
        + &first_step(
            "local before = state.now.log
            state.update('log', { hex = '0102', added = true })
            local now = state.now.log
            events.emit('note', { text = '{it}', it = { before.hex, now.hex, now.added, now.kept, (pcall(table.insert, now, 1)) } })",
        );
    let mut game = modded(&lua).unwrap();
    assert_eq!(game.log("blue")[0].text, "0101, 0102, true, 1, 2 and false");
    game.assert_restorable();
}

#[test]
fn a_cached_answer_lasts_until_something_changes() {
    let steps = "local calls = 0
        local turn = cache.answers(function(extra) calls = calls + 1 return extra and state.now.turn + extra end)
        local first = { turn(10), turn(10), turn(20), tostring(turn()), tostring(turn()), calls }
        state.set('turn', 5)";
    let step = first_step(&format!("{steps} events.emit('note', {{ text = '{{it}}', it = {{ first, turn(10) }} }})"));
    let game = modded(&format!("local cache = require('lib.cache')\n{step}")).unwrap();
    assert_eq!(game.log("blue")[0].text, "11, 11, 21, nil, nil, 3 and 15");
}

#[test]
fn a_cached_answer_does_not_reach_a_view() {
    let lua = "local count = require('lib.cache').answers(function() return #pieces.all() end)\n".to_owned()
        + &first_step(
            "pieces.conceal(pieces.create('Mine', 'red', { at = '0101' }), 'absent')
            assert(count() == 1)
            ask.option({ side = 'blue', kind = 'look', options = { 'a', 'b' }, prompt = function() return count() .. ' seen' end })",
        );
    assert_eq!(modded(&lua).unwrap().decision().prompt, "0 seen");
}
