//! The players' own dice.

use crate::fixture::*;
use flagplot_core::Game;

fn firing() -> Game {
    let mut game = picket().game(&[]);
    game.run_into_the_gunboat();
    game.type_dice(true).unwrap();
    game.say(&[option("fire")]);
    game
}

#[test]
fn the_game_waits_for_the_die_and_the_log_says_that_it_was_typed() {
    // Two guns hit on 4 to 6.
    for (face, fate) in [(3, None), (4, Some("sunk"))] {
        let mut game = firing();
        let die = game.wanted_die("red").unwrap();
        assert_eq!((die.lowest, die.highest), (1, 6));
        assert!(game.log("red").iter().all(|entry| entry.kind != "shot"));
        assert_eq!(refusal(game.give_die(Some(7))).why, "This die shows 1 to 6.");
        game.give_die(Some(face)).unwrap();
        let roll = game.last_event("shot").roll.unwrap();
        assert!(roll.natural == face && roll.typed && game.wanted_die("red").is_none());
        assert_eq!(game.piece("blue", "Runner").removed.as_deref(), fate);
        game.assert_restorable();
        assert!(Game::load(game.saved()).unwrap().types_dice());
    }
}

#[test]
fn the_program_rolls_its_usual_die_on_request_or_when_typing_is_turned_off() {
    let mut usual = picket().game(&[]);
    usual.run_into_the_gunboat();
    usual.say(&[option("fire")]);
    let (mut asked, mut turned_off) = (firing(), firing());
    asked.give_die(None).unwrap();
    turned_off.type_dice(false).unwrap();
    assert_eq!([asked.picture(), turned_off.picture()], [usual.picture(), usual.picture()]);
    assert!(!usual.last_event("shot").roll.unwrap().typed);
}

#[test]
fn dice_in_one_step_are_asked_for_in_turn_with_what_has_happened_between() {
    let step = "ask.option({ side = 'red', kind = 'go', prompt = 'Go?', options = { 'go', 'stay' } })
        for _ = 1, 2 do local roll = dice.roll(dice.d6); events.emit('note', { text = '{n}', n = roll.total, roll = roll, rule = '9.9' }) end";
    let mut game = modded(&first_step(step)).unwrap();
    game.type_dice(true).unwrap();
    game.say(&[option("go")]);
    assert_eq!(game.wanted_die("blue").unwrap().rule.as_deref(), Some("9.9"));
    game.give_die(Some(5)).unwrap();
    assert_eq!(game.wanted_die("blue").unwrap().story[0].text, "5");
    game.give_die(Some(2)).unwrap();
    assert_eq!(Vec::from_iter(game.log("blue").into_iter().map(|entry| entry.text)), ["5", "2"]);
}
