//! Taking answers back: fairly, and freely.

use crate::fixture::*;
use flagplot_core::{Game, Level, Undo};

fn barrier(game: &mut Game, side: &str) -> String {
    let before = game.picture();
    let why = refusal(game.undo(side, Undo::Fair)).why;
    assert_eq!(game.picture(), before);
    why
}

/// Plays random answers, and returns who gave each and the game before it.
fn wander(game: &mut Game, answers: usize) -> Vec<(String, Picture)> {
    let step = |_| {
        let before = (game.to_move()?.to_owned(), game.picture());
        game.play(Level::Random).unwrap();
        Some(before)
    };
    (0..answers).map_while(step).collect()
}

fn unwind(game: &mut Game, trail: Vec<(String, Picture)>) {
    for (side, picture) in trail.into_iter().rev() {
        game.undo(&side, Undo::Free).unwrap();
        assert_eq!(game.picture(), picture);
    }
}

#[test]
fn fair_undo_takes_back_a_quiet_move_and_stops_at_the_other_sides_answer() {
    let mut game = picket().game(&[]);
    assert_eq!(barrier(&mut game, "red"), "There is nothing to take back.");
    game.deploy();
    let before = game.picture();
    game.say(&[pieces(&["Runner"]), path(&["0402"])]);
    game.undo("blue", Undo::Fair).unwrap();
    game.undo("blue", Undo::Fair).unwrap();
    assert_eq!(game.picture(), before);
    assert_eq!(barrier(&mut game, "red"), "Secret orders stand once given.");
    game.say(&[option("done")]);
    assert_eq!(barrier(&mut game, "blue"), "The other side is deciding.");
    game.say(&[pieces(&["Mine"])]);
    assert_eq!(barrier(&mut game, "blue"), "The other side has answered since.");
}

#[test]
fn fair_undo_stops_at_a_roll_and_at_a_revelation() {
    let cases = [
        ("dice.roll(dice.d6)", "A die has been rolled since."),
        ("pieces.reveal(pieces.get('Decoy'))", "Something hidden has been learnt since."),
        ("pieces.conceal(pieces.get('Mine'), 'back')", "Something hidden has been learnt since."),
    ];
    for (lua, why) in cases {
        let mut game = modded(&format!("events.on('move', function() {lua} end)")).unwrap();
        game.deploy();
        game.say(&[pieces(&["Runner"]), path(&["0202"])]);
        assert_eq!(barrier(&mut game, "blue"), why);
        assert_eq!(barrier(&mut Game::load(game.saved()).unwrap(), "blue"), why);
    }
}

#[test]
fn after_free_undo_the_dice_fall_the_same_way() {
    for fixed in [&[][..], &[2]] {
        let mut game = picket().game(&[]);
        game.run_into_the_gunboat();
        game.fix_dice(fixed).unwrap();
        game.say(&[option("fire")]);
        let after = game.picture();
        for _ in 0..5 {
            game.undo("red", Undo::Free).unwrap();
            game.say(&[option("fire")]);
            assert_eq!(game.picture(), after);
        }
    }
}

#[test]
fn free_undo_walks_a_finished_game_back_to_its_start_and_it_plays_the_same_again() {
    let mut game = picket().game(&[]);
    for seed in 0..10 {
        game.restart(seed).unwrap();
        let trail = wander(&mut game, 1000);
        let end = game.picture();
        assert!(game.result().is_some());
        unwind(&mut game, trail);
        wander(&mut game, 1000);
        assert_eq!(game.picture(), end);
    }
}

#[test]
fn undo_restores_what_the_captain_remembers() {
    let mut game = picket().game(&[]);
    game.deploy();
    game.say(&[pieces(&["Runner"])]);
    game.play(Level::Captain).unwrap();
    let after = game.picture();
    game.undo("blue", Undo::Fair).unwrap();
    game.play(Level::Captain).unwrap();
    assert_eq!(game.picture(), after);
}

#[test]
fn undo_reaches_past_the_kept_checkpoints_and_back_through_a_loaded_game() {
    let content = picket();
    content.edit(SCENARIO, "turns: 4", "turns: 200");
    let mut game = content.game(&[]);
    let trail = wander(&mut game, 200);
    assert_eq!(trail.len(), 200);
    let save = game.saved();
    unwind(&mut game, trail.clone());
    unwind(&mut Game::load(save).unwrap(), trail);
}

#[test]
fn fair_undo_stops_where_a_rule_bars_it() {
    let step = "ask.option({ side = 'blue', kind = 'look', options = { 'left', 'right' } }) \
                sequence.bar_undo() \
                ask.option({ side = 'blue', kind = 'go', options = { 'left', 'right' } })";
    let mut game = modded(&first_step(step)).unwrap();
    game.say(&[option("left")]);
    assert!(game.undo_refusal("blue", Undo::Fair).unwrap().why.contains("hidden"));
    assert_eq!(game.undo_refusal("blue", Undo::Free), None);
}
