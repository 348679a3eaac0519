//! Changing the rules in mid-game.

use crate::fixture::*;
use flagplot_core::{Game, Level, Problem, Reloaded, Undo};

fn reload(game: &mut Game, content: &Content) -> Result<Reloaded, Problem> {
    game.reload(content.library().bundle(game.bundle().selection())?)
}

fn under_fire() -> (Game, Content) {
    let content = picket();
    let mut game = content.game(&[]);
    game.run_into_the_gunboat();
    (game, content)
}

#[test]
fn a_changed_cell_decides_the_very_next_shot() {
    let (mut game, content) = under_fire();
    let before = game.picture();
    content.edit(INIT, r#"{ 1, "miss", "miss" }"#, r#"{ 1, "miss", "hit" }"#);
    assert_eq!(reload(&mut game, &content), Ok(Reloaded::Now));
    assert_eq!((game.edition(), game.picture()), (1, before));
    game.fix_dice(&[1]).unwrap();
    game.say(&[option("fire")]);
    assert_eq!(game.piece("blue", "Runner").removed.unwrap(), "sunk");
    game.assert_restorable();
}

#[test]
fn tests_and_line_endings_are_no_change_of_rules() {
    let (mut game, content) = under_fire();
    content.write(INIT, content.read(INIT).replace('\n', "\r\n"));
    content.write("scripts/picket/tests/more.lua", "-- to do");
    assert_eq!(reload(&mut game, &content), Ok(Reloaded::Unchanged));
    assert_eq!(game.edition(), 0);
}

/// Blue has chosen a runner, and then the rules change to allow only the other.
fn waiting() -> (Game, Content) {
    let content = picket();
    let mut game = content.game(&[]);
    game.deploy();
    game.say(&[pieces(&["Runner"])]);
    content.edit(MOVEMENT, "if not piece.moved then", "if not piece.moved and piece.id ~= 'Runner' then");
    content.edit(MOVEMENT, "enters {at}", "sails into {at}");
    assert_eq!(reload(&mut game, &content), Ok(Reloaded::AfterStep));
    (game, content)
}

#[test]
fn a_step_that_would_have_gone_differently_finishes_under_the_old_rules() {
    let (mut game, _content) = waiting();
    assert_eq!((game.edition(), game.reload_waiting()), (0, true));
    game.say(&[path(&["0202"])]);
    assert_eq!((game.edition(), game.reload_waiting()), (1, false));
    assert_eq!(game.last_event("move").text, "Runner sails into 0202.");
    assert_eq!(game.undo_refusal("blue", Undo::Free).unwrap().why, "The rules have changed since.");
    game.assert_restorable();
}

#[test]
fn putting_the_old_rules_back_cancels_those_that_wait() {
    let (mut game, _content) = waiting();
    assert_eq!(reload(&mut game, &picket()), Ok(Reloaded::Unchanged));
    game.say(&[path(&["0202"])]);
    assert_eq!(game.last_event("move").text, "Runner enters 0202.");
}

#[test]
fn waiting_rules_that_fail_when_they_start_change_nothing_and_can_be_mended() {
    let (mut game, content) = waiting();
    content.edit(MOVEMENT, "local runner = move.runner", "local runner = move.runer.id");
    assert_eq!(reload(&mut game, &content), Ok(Reloaded::AfterStep));
    let before = game.picture();
    assert_problem(&fault(game.give(&path(&["0202"]))), &content.place_of(MOVEMENT, "runer"), "attempt to index");
    assert_eq!((game.edition(), game.reload_waiting(), game.picture()), (0, true, before));
    content.edit(MOVEMENT, "move.runer.id", "move.runner");
    assert_eq!(reload(&mut game, &content), Ok(Reloaded::AfterStep));
    game.say(&[path(&["0202"])]);
    assert_eq!(game.edition(), 1);
    game.assert_restorable();
}

#[test]
fn rules_that_do_not_load_or_do_not_fit_leave_the_game_running() {
    let cases = [
        (PHASES, "function phases.watch()", "function phases.watch(", "Expected identifier"),
        (INIT, r#"id = "run""#, r#"id = "dash""#, "unknown step: 'run'"),
        (INIT, r#"procedure("advance""#, r#"procedure("proceed""#, "nothing runs as 'advance'"),
        (INIT, r#"id = "Decoy""#, r#"id = "Dummy""#, "unknown unit: 'Decoy'"),
        (MOVEMENT, "shot.firer, shot.target", "shot.firer, shot.target.target", "unknown field of a piece"),
        (SCENARIO, "turns: 4,", r#"turns: 4, sheets: ["west", "east"],"#, "not on the map"),
    ];
    for (file, old, new, words) in cases {
        let (mut game, content) = under_fire();
        let before = game.picture();
        content.edit(file, old, new);
        let problem = reload(&mut game, &content).unwrap_err().to_string();
        assert!(problem.contains(words), "{problem}");
        assert_eq!((game.edition(), game.picture()), (0, before));
        assert_eq!(game.finish(), under_fire().0.finish());
    }
}

#[test]
fn a_fault_in_play_is_mended_without_losing_the_game() {
    let (mut game, content) = under_fire();
    content.edit(MOVEMENT, "roll.total", "roll.total + firer.luck");
    assert_eq!(reload(&mut game, &content), Ok(Reloaded::Now));
    let before = game.picture();
    assert_problem(&fault(game.give(&option("fire"))), &content.place_of(MOVEMENT, "luck"), "'luck'");
    assert_eq!(game.picture(), before);
    content.edit(MOVEMENT, " + firer.luck", "");
    assert_eq!(reload(&mut game, &content), Ok(Reloaded::Now));
    assert_eq!(game.finish(), under_fire().0.finish());
    game.assert_restorable();
}

#[test]
fn new_fields_and_variables_start_at_their_defaults_and_old_ones_keep_their_values() {
    let (mut game, content) = under_fire();
    content.edit(INIT, "pieces.declare({", "pieces.declare({ ammunition = { default = 7 },");
    content.edit(INIT, "state.declare({", "state.declare({ mist = { default = 'thin' },");
    assert_eq!(reload(&mut game, &content), Ok(Reloaded::Now));
    let (runner, variables) = (game.piece("blue", "Runner").fields, game.view("blue").unwrap().variables);
    assert_eq!((&runner["ammunition"], &runner["moved"]), (&7.into(), &true.into()));
    assert_eq!((&variables["mist"], &variables["turn"]), (&"thin".into(), &2.into()));
    game.assert_restorable();
}

#[test]
fn a_step_that_left_no_record_still_replays_under_the_rules_of_its_time() {
    let content = picket();
    let mut game = content.game(&[]);
    game.deploy();
    game.say(&[option("done")]);
    content.edit(PHASES, "state.now.turn + 1", "state.now.turn + 2");
    assert_eq!(reload(&mut game, &content), Ok(Reloaded::Now));
    assert_eq!(game.view("blue").unwrap().variables["turn"], 2);
    game.assert_restorable();
}

#[test]
fn a_game_reloaded_again_and_again_saves_replays_and_undoes() {
    for seed in 0..4 {
        let content = picket();
        let mut game = Game::new(content.bundle(&[]).unwrap(), seed).unwrap();
        for count in seed.. {
            let Some(side) = game.to_move().map(String::from) else { break };
            if count % 5 == 0 {
                content.edit(MOVEMENT, "{runner} ", "{runner} now ");
                let past = game.log("red");
                assert_eq!(reload(&mut game, &content), Ok(Reloaded::Now));
                assert_eq!(game.log("red"), past);
            }
            let before = game.picture();
            game.play(Level::Captain).unwrap();
            if count % 10 == 0 {
                let mut copy = Game::load(game.saved()).unwrap();
                copy.undo(&side, Undo::Free).unwrap();
                assert_eq!(copy.picture(), before);
            }
        }
        assert!(game.edition() >= 3);
        game.assert_restorable();
    }
}
