//! The same packages, seed and answers give the same game.

use crate::fixture::*;
use flagplot_core::content::Item;
use flagplot_core::{Game, Level};
use std::collections::BTreeSet;

#[test]
fn a_reused_interpreter_and_fresh_ones_on_other_threads_play_the_same_games() {
    let bundle = picket().bundle(&[]).unwrap();
    let mut reused = Game::ready(bundle.clone()).unwrap();
    let mut digests = BTreeSet::new();
    for seed in 0..12 {
        let (bundle, level) = (bundle.clone(), Level::ALL[seed as usize % 2]);
        let fresh = std::thread::spawn(move || {
            let mut game = Game::new(bundle, seed).unwrap();
            game.play_out(|_| level).unwrap();
            game.picture()
        });
        reused.restart(seed).unwrap();
        while reused.to_move().is_some() {
            reused.picture();
            reused.advice(Level::Random).unwrap();
            reused.play(level).unwrap();
        }
        assert_eq!(reused.picture(), fresh.join().unwrap());
        digests.insert(reused.digest());
    }
    assert!(digests.len() > 6, "the seed makes too little difference");
}

#[test]
fn tables_are_walked_in_sorted_order() {
    let walk = "(function(t, keys) for key in pairs(t) do table.insert(keys, key) end return keys end)";
    let content = picket();
    assert_eq!(evaluate(&content, &format!("{walk}({{ z = 1, a = 1, m = 1, 7, 7 }}, {{}})")), "1, 2, a, m and z");
    assert_eq!(evaluate(&content, "(next({ z = 1, a = 1, m = 1 }, 'a'))"), "m");
    assert_eq!(evaluate(&content, "{ tostring({}), tostring(pairs) }"), "table and function");
}

#[test]
fn check_finds_a_variable_kept_outside_the_state() {
    let content = picket();
    let lua = "local count = 0\nrules.wrap(phases, 'end_turn', function(inner) count = count + 1; inner() end)";
    content.add_mod("house", lua);
    let problems = content.library().check(&Item::read(&content.path("mods/house")).unwrap());
    assert_eq!(problems.len(), 1, "{problems:?}");
    assert_problem(&problems[0], "house/init.lua:2", "'count' changes during play");
}

#[test]
fn the_digest_ignores_wording_and_who_answered_but_not_the_dice() {
    let content = picket();
    let digest = |die, by_captain| {
        let mut game = content.game(&[]);
        game.run_into_the_gunboat();
        game.fix_dice(&[die]).unwrap();
        match by_captain {
            true => game.play(Level::Captain).unwrap(),
            false => game.say(&[option("fire")]),
        }
        game.digest()
    };
    let stock = digest(1, false);
    assert_ne!(digest(2, false), stock);
    content.edit(MOVEMENT, "fires at", "shoots at");
    assert_eq!(digest(1, true), stock);
}
