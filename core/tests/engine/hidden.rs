//! Players get a view, never the state.

use crate::fixture::*;
use flagplot_core::view::Subject;
use flagplot_core::{Answer, Game, Level, Undo};
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};

const BACKS: [&str; 3] = ["0502", "0503", "0602"];
/// Where the mine is in each twin. Blue keeps out of both, since meeting it would rightly tell.
const MINES: [&str; 2] = ["0501", "0604"];
const REDS: [&str; 4] = ["Gunboat", "Decoy", "Decoy-2", "Mine"];

fn each<T, R: std::fmt::Debug>(items: &[T], ask: impl FnMut(&T) -> R) -> String {
    format!("{:?}", Vec::from_iter(items.iter().map(ask)))
}

/// Everything that Blue can find out, by the way of finding it.
fn inquire(game: &mut Game) -> BTreeMap<&'static str, String> {
    let mut found = BTreeMap::from([
        ("view", format!("{:?}", game.view("blue").unwrap())),
        ("log", format!("{:?}", game.log("blue"))),
        ("undo", each(&[Undo::Fair, Undo::Free], |how| game.undo_refusal("blue", *how))),
    ]);
    if game.to_move() == Some("blue") {
        let ids = [&REDS[..], &["?1", "?4", "?5", "?6"]].concat();
        let places = [&BACKS[..], &MINES, &["0702"]].concat();
        found.extend([
            ("captain", format!("{:?}", game.advice(Level::Captain).unwrap())),
            ("random", format!("{:?}", game.advice(Level::Random).unwrap())),
            ("why piece", each(&ids, |id| game.why(&Subject::Piece(id.to_string())))),
            ("why place", each(&places, |at| game.why(&Subject::Place(at.to_string())))),
            ("refusal", each(&ids, |id| refusal(game.answer("blue", &pieces(&[id]))))),
            ("preview", each(&places, |at| game.preview(&path(&[at])))),
            ("odds", each(&places, |at| game.odds(&path(&[at])))),
        ]);
    }
    found
}

fn red_answer(game: &mut Game, twin: usize) -> Answer {
    let decision = game.decision();
    match (&*decision.kind, decision.suggested) {
        ("fire", _) => option("hold"),
        ("watch", _) => pieces(&[["Gunboat", "Mine"][twin]]),
        (_, Answer::Assign(one)) if one.contains_key("Mine") => assign(&[("Mine", MINES[twin])]),
        _ => assign(&[0, 1, 2].map(|n| (REDS[n], BACKS[(n + twin) % 3]))),
    }
}

/// Plays twin games that differ in which back is the gunboat, where the mine is and who is on alert.
/// Returns the ways in which Blue could tell them apart, and how often a move was interrupted.
fn play_twins(lua: &str, seeds: u64) -> (BTreeSet<&'static str>, usize) {
    let mut twins = [0, 1].map(|_| modded(lua).unwrap());
    let (mut told, mut interruptions) = (BTreeSet::new(), 0);
    for seed in 0..seeds {
        twins.iter_mut().for_each(|game| game.restart(seed).unwrap());
        loop {
            let [a, b] = twins.each_mut().map(inquire);
            told.extend(a.keys().filter(|way| a.get(*way) != b.get(*way)));
            if twins[0].to_move() == Some("red") {
                interruptions += usize::from(twins[0].decision().kind == "fire");
                for (twin, game) in twins.iter_mut().enumerate() {
                    let answer = red_answer(game, twin);
                    game.say(&[answer]);
                }
            } else if twins[0].to_move() == Some("blue") {
                let answer = match twins[0].advice(Level::ALL[seed as usize % 2]).unwrap() {
                    Answer::Path(path) if path.iter().any(|at| MINES.contains(&&**at)) => option("stay"),
                    answer => answer,
                };
                twins.iter_mut().for_each(|game| game.give(&answer).unwrap());
            } else {
                break;
            }
        }
    }
    (told, interruptions)
}

#[test]
fn twin_states_look_the_same_to_the_other_side() {
    let (told, interruptions) = play_twins("", 40);
    assert_eq!(told, BTreeSet::new());
    assert!(interruptions >= 20, "only {interruptions} moves were interrupted");
}

#[test]
fn without_concealment_the_twins_are_told_apart() {
    let (told, _) = play_twins("rules.replace(pieces, 'conceal', function() end)", 6);
    assert_eq!(told, BTreeSet::from(["captain", "log", "odds", "refusal", "view", "why piece"]));
}

#[test]
fn lists_that_scripts_make_do_not_give_away_the_backs_by_their_order() {
    let lua = "state.declare({ roster = { default = {} } })
        rules.wrap(phases, 'watch', function(inner) inner(); state.set('roster', pieces.all('red')) end)
        rules.wrap(ask, 'pieces', function(inner, request)
          request.acting, request.bundles = pieces.all('red'), {}
          for n, piece in ipairs(pieces.all()) do request.bundles[n] = { piece } end
          return inner(request)
        end)";
    assert_eq!(play_twins(lua, 4).0, BTreeSet::new());
}

#[test]
fn a_view_holds_backs_by_handle_and_no_absent_piece() {
    let mut game = picket().game(&[]);
    game.deploy();
    let blue = game.view("blue").unwrap();
    let shown = blue.pieces.iter().map(|piece| (&*piece.id, piece.unit.as_deref(), piece.at.as_deref().unwrap()));
    let runners = [("Runner", Some("Runner"), "0102"), ("Runner-2", Some("Runner"), "0102")];
    // Handles 1 to 3 were given before the backs were placed.
    let backs = [("?4", None, "0502"), ("?5", None, "0504"), ("?6", None, "0605")];
    assert_eq!(Vec::from_iter(shown), [&runners[..], &backs].concat());
    assert_eq!(game.piece("red", "Mine").fields["alert"], true);
    assert_eq!(game.view("red").unwrap().variables["signal"], json!({"red": "Mine"}));
    assert_eq!(game.view("red").unwrap().decision, None);
}

#[test]
fn a_side_cannot_tell_whether_the_other_has_set_its_entry_of_a_variable() {
    let mut game = picket().game(&[]);
    let before = game.view("blue").unwrap().variables;
    game.deploy();
    assert_eq!(game.view("blue").unwrap().variables, before);
}

#[test]
fn a_piece_concealed_again_gets_a_new_handle_and_the_log_keeps_what_was_known() {
    let mut game = picket().game(&[]);
    game.run_into_the_gunboat();
    game.fix_dice(&[1]).unwrap();
    game.say(&[option("fire")]);
    assert_eq!(game.piece("blue", "Gunboat").at.unwrap(), "0502");
    game.say(&[option("done")]);
    assert_eq!(game.piece("blue", "?7").at.unwrap(), "0502");
    let ids = Vec::from_iter(game.view("blue").unwrap().pieces.into_iter().map(|piece| piece.id));
    assert_eq!(ids, ["Runner", "Runner-2", "?5", "?6", "?7"]);
    assert!(game.log("blue").iter().any(|entry| entry.text == "Gunboat fires at Runner."));
}

#[test]
fn the_log_names_a_piece_only_to_those_who_know_it() {
    let mut game = picket().game(&[]);
    game.run_into_the_gunboat();
    game.say(&[option("hold")]);
    let note = |side| game.log(side).into_iter().find(|entry| entry.kind == "note").unwrap().text;
    assert_eq!([note("blue"), note("red")], ["a hidden piece holds its fire.", "Gunboat holds its fire."]);
}

#[test]
fn backs_that_look_alike_get_their_handles_at_random() {
    let lua = "for _, unit in ipairs({ 'Gunboat', 'Decoy' }) do
          pieces.conceal(pieces.create(unit, 'red', { at = '0701' }), 'back')
        end
        local chosen = ask.pieces({ side = 'blue', kind = 'guess', from = pieces.all('red'), max = 1 })
        pieces.reveal(chosen[1])";
    let mut game = modded(&first_step(lua)).unwrap();
    let mut found = 0;
    for seed in 0..100 {
        game.restart(seed).unwrap();
        game.say(&[pieces(&["?1"])]);
        found += usize::from(game.view("blue").unwrap().pieces[0].id == "Gunboat");
    }
    // Four standard deviations of a binomial(100, 0.5) is 20.
    assert!((30..=70).contains(&found), "{found}");
}

#[test]
fn the_refusal_to_undo_does_not_tell_whether_anything_is_hidden() {
    let refusal_with = |red: &str| {
        let lua = format!(
            "ask.option({{ side = 'blue', kind = 'a', options = {{ 'x', 'y' }} }}); {red}
            ask.option({{ side = 'red', kind = 'b', options = {{ 'x', 'y' }} }})"
        );
        let mut game = modded(&first_step(&lua)).unwrap();
        game.say(&[option("x")]);
        game.undo_refusal("blue", Undo::Fair).unwrap()
    };
    assert_eq!(refusal_with(""), refusal_with("pieces.conceal(pieces.create('Mine', 'red'), 'absent')"));
}
