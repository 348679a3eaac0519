//! The admiral, on a wager whose worth can be worked out by hand.

use crate::fixture::*;
use flagplot_core::{Answer, Game, Level};
use std::num::NonZeroUsize;

/// Blue chooses "safe", as the captain does, or "bold". Then `payoff` is scored, and the game ends. `earlier` runs in
/// the step before, and `before` in the same step.
fn wager_after(earlier: &str, before: &str, payoff: &str) -> Game {
    let terms = format!(
        "state.declare({{ won = {{ default = 0 }}, shown = {{ default = 0 }}, secret = {{ default = 0, visible = 'none' }} }})
        require('lib.victory').add({{ text = 'Winnings', score = function() return state.now.won end }})
        require('lib.admiral').consider('wager', function() return {{ 'not offered', 'bold' }} end)
        sequence.procedure('wager', function()
          {before}
          local key = ask.option({{ side = 'blue', kind = 'wager', prompt = '?', suggest = 'safe',
            options = {{ {{ key = 'safe' }}, {{ key = 'bold' }} }} }})
          state.set('won', {payoff})
          sequence.finish()
        end)\n"
    );
    modded(&(terms + &first_step(&format!("{earlier} sequence.push('wager')")))).unwrap()
}

fn wager(payoff: &str) -> Game {
    wager_after("", "", payoff)
}

fn choice(game: &mut Game) -> Answer {
    let before = game.picture();
    let answer = game.advice(Level::Admiral).unwrap();
    assert_eq!(game.picture(), before);
    answer
}

#[test]
fn it_overrules_the_captain_only_for_a_better_expectation() {
    // A die averages 3.5.
    for (safe, expected) in [(1, "bold"), (6, "safe")] {
        let mut game = wager(&format!("key == 'safe' and {safe} or dice.roll(dice.d6).total"));
        assert_eq!(game.advice(Level::Captain).unwrap(), option("safe"));
        assert_eq!(choice(&mut game), option(expected));
    }
}

#[test]
fn it_does_not_foresee_the_dice() {
    let mut game = wager("key == 'safe' and 50 or dice.roll(dice.d6).total == 6 and 60 or 0");
    game.fix_dice(&[6]).unwrap();
    assert_eq!(choice(&mut game), option("safe"));
    game.say(&[option("bold")]);
    assert_eq!(game.result().unwrap().score, 60);
}

#[test]
fn it_gives_the_same_answers_on_any_number_of_threads() {
    // A close call, so that the seeds differ.
    let mut game = wager("key == 'safe' and 3 or dice.roll(dice.d6).total");
    let [one, three] = [1, 3].map(|threads| {
        game.set_threads(NonZeroUsize::new(threads).unwrap());
        Vec::from_iter((0..30).map(|seed| game.restart(seed).map(|()| choice(&mut game)).unwrap()))
    });
    assert_eq!(one, three);
    assert!(one.contains(&option("safe")) && one.contains(&option("bold")));
}

#[test]
fn it_cannot_use_a_hidden_fact() {
    for (name, expected) in [("shown", "bold"), ("secret", "safe")] {
        let mut game =
            wager_after(&format!("state.set('{name}', 9)"), "", &format!("key == 'safe' and 1 or state.now.{name}"));
        assert_eq!(choice(&mut game), option(expected));
    }
}

#[test]
fn it_answers_as_the_captain_in_a_step_that_has_rolled_in_secret() {
    let mut game = wager_after("", "local hidden = dice.roll(dice.d6).total", "key == 'safe' and 0 or hidden");
    assert_eq!(choice(&mut game), option("safe"));
}

#[test]
fn it_answers_as_the_captain_where_imagined_play_fails_or_never_ends() {
    for trap in ["error('no')", "(function() while true do end end)()"] {
        let mut game = wager(&format!("key == 'safe' and 0 or {trap}"));
        game.play(Level::Admiral).unwrap();
        assert_eq!(game.result().unwrap().score, 0);
    }
}
