//! Odds agree with the rules, because they are the rules.

use crate::fixture::*;
use flagplot_core::Game;
use flagplot_core::view::Odds;

/// Brings a runner to 0402, beside the gunboat, and chooses it again.
fn approach(game: &mut Game) {
    game.deploy();
    game.say(&[pieces(&["Runner"]), path(&["0402"]), option("done"), pieces(&["Mine"]), pieces(&["Runner"])]);
}

fn odds_of(game: &mut Game, waypoints: &[&str]) -> Odds {
    let before = game.picture();
    let odds = game.odds(&path(waypoints)).unwrap().unwrap();
    assert_eq!(game.picture(), before);
    odds
}

fn sinking(odds: &Odds) -> f64 {
    assert_eq!(odds.pieces[0].piece, "Runner");
    odds.pieces[0].outcomes["sunk"]
}

#[test]
fn odds_equal_playing_every_face_of_the_die_with_and_without_a_mod() {
    // The gunboat hits on 4 to 6; with -1, on 5 and 6; with the cell for 1 changed, on that too.
    let mods = [("", 3), ("movement.gunnery:add({ id = 'swell', value = -1 })", 2)];
    for (lua, faces) in mods.into_iter().chain([("tables.patch('gunnery', 1, '2+', 'hit')", 4)]) {
        let mut game = modded(lua).unwrap();
        approach(&mut game);
        let (odds, save) = (odds_of(&mut game, &["0502"]), game.saved());
        let sinks = |face: &i64| {
            let mut game = Game::load(save.clone()).unwrap();
            game.fix_dice(&[*face]).unwrap();
            game.say(&[path(&["0502"]), option("fire")]);
            game.piece("blue", "Runner").removed.is_some()
        };
        assert_eq!((1..=6).filter(sinks).count(), faces);
        assert_eq!((odds.exact, odds.runs), (true, 6));
        assert!((sinking(&odds) - faces as f64 / 6.0).abs() < 1e-9);
    }
}

#[test]
fn odds_follow_a_move_past_each_interruption_and_take_every_back_for_a_gunboat() {
    let mut game = picket().game(&[]);
    approach(&mut game);
    let odds = odds_of(&mut game, &["0502", "0503", "0504"]);
    // Three faces sink it at once; after each of the other three a second die is rolled.
    assert_eq!(odds.runs, 3 + 3 * 6);
    assert!((sinking(&odds) - 0.75).abs() < 1e-9);
    assert_eq!(odds_of(&mut game, &["0403"]).pieces, []);
}

#[test]
fn too_many_dice_give_a_labelled_sample() {
    let mut game = modded("events.on('shot', function() for _ = 1, 5 do dice.roll(dice.d6) end end)").unwrap();
    approach(&mut game);
    let odds = odds_of(&mut game, &["0502"]);
    assert!(!odds.exact);
    // Four standard deviations of the mean of 600 tosses is 0.082.
    assert!((sinking(&odds) - 0.5).abs() < 0.082);
}

#[test]
fn rules_too_slow_to_run_hundreds_of_times_have_no_odds() {
    for dice in [3, 5] {
        let slow = format!("for _ = 1, {dice} do dice.roll(dice.d6) end; for _ = 1, 2e6 do end");
        let mut game = modded(&format!("events.on('shot', function() {slow} end)")).unwrap();
        approach(&mut game);
        assert_eq!(game.odds(&path(&["0502"])), Ok(None));
    }
}

#[test]
fn asking_for_odds_leaves_the_dice_alone() {
    let [mut curious, mut plain] = [0, 1].map(|_| picket().game(&[]));
    approach(&mut curious);
    approach(&mut plain);
    odds_of(&mut curious, &["0502"]);
    assert_eq!(curious.finish(), plain.finish());
}

#[test]
fn there_are_no_odds_where_the_open_step_has_shown_a_piece() {
    let lua = "rules.wrap(movement, 'route', function(inner, runner)
          pieces.reveal(pieces.get('Decoy'))
          return inner(runner)
        end)";
    let mut game = modded(lua).unwrap();
    game.deploy();
    game.say(&[pieces(&["Runner"])]);
    assert_eq!(game.odds(&path(&["0402"])), Ok(None));
}
