//! The referee's changes are in the log and in the history, and give no secret away.

use crate::fixture::*;
use flagplot_core::{Game, Ruling, Setting, Undo};

fn deployed() -> Game {
    let offer = "require('lib.referee').offer({ id = 'sink', title = 'Sink', applies = function(piece) return piece.side == 'blue' end,
        apply = function(piece) pieces.remove(piece, 'sunk') end })";
    let mut game = modded(offer).unwrap();
    game.deploy();
    game
}

fn told(game: &Game, side: &str) -> Vec<String> {
    game.log(side).into_iter().filter(|entry| entry.kind == "referee").map(|entry| entry.text).collect()
}

#[test]
fn each_act_changes_the_position_is_logged_and_replays() {
    let mut game = deployed();
    let (runner, other) = (|| "Runner".to_owned(), || "Runner-2".to_owned());
    assert_eq!(game.referee_changes("Runner").unwrap(), [("sink".into(), "Sink".into())]);
    game.rule(Ruling::Move { piece: runner(), place: "0702".into() }).unwrap();
    game.rule(Ruling::Change { piece: other(), change: "sink".into() }).unwrap();
    assert_eq!(game.piece("blue", "Runner-2").removed.as_deref(), Some("sunk"));
    game.rule(Ruling::Restore { piece: other(), place: "0103".into() }).unwrap();
    game.rule(Ruling::Set { piece: other(), field: "moved".into(), value: Setting::Flag(true) }).unwrap();
    game.rule(Ruling::Add { unit: runner(), side: "blue".into(), place: "0101".into() }).unwrap();
    game.rule(Ruling::Remove { piece: runner() }).unwrap();

    assert_eq!(game.piece("blue", "Runner-2").at.as_deref(), Some("0103"));
    assert_eq!(game.decision().suggested, pieces(&["Runner-3"]), "one has moved and one has gone");
    let told = told(&game, "blue");
    assert_eq!(
        [&told[0], &told[told.len() - 1]],
        ["The referee moves Runner to 0702.", "The referee takes Runner out of play."]
    );
    assert!(game.view("red").unwrap().edited && game.undo("red", Undo::Free).is_err());
    game.finish();
    game.assert_restorable();
}

#[test]
fn the_other_side_learns_that_a_hidden_piece_was_changed_but_not_how() {
    let mut game = deployed();
    game.rule(Ruling::Move { piece: "Mine".into(), place: "0302".into() }).unwrap();
    assert_eq!(told(&game, "blue"), ["The referee changes a hidden piece."]);
    assert_eq!(told(&game, "red")[1], "The referee moves Mine to 0302.");
}

#[test]
fn a_look_at_the_secrets_is_logged_once_until_play_goes_on() {
    let mut game = deployed();
    for _ in 0..2 {
        assert!(game.referee_view("blue").unwrap().0.pieces.iter().any(|piece| piece.id == "Mine"));
    }
    assert_eq!(told(&game, "red"), ["The referee looks at every side's secrets."]);
    game.say(&[option("done")]);
    game.referee_view("blue").unwrap();
    assert_eq!(told(&game, "red").len(), 2);
}

#[test]
fn a_refused_or_mistaken_ruling_changes_nothing() {
    let mut game = deployed();
    game.say(&[pieces(&["Runner"]), path(&["0402"]), option("done"), pieces(&["Mine"])]);
    game.say(&[pieces(&["Runner"]), path(&["0502", "0602"])]);
    let before = game.picture();
    assert!(refusal(game.rule(Ruling::Remove { piece: "Runner".into() })).why.contains("in the middle of something"));
    for ruling in [
        Ruling::Move { piece: "Runer-2".into(), place: "0101".into() },
        Ruling::Move { piece: "Runner-2".into(), place: "9999".into() },
        Ruling::Change { piece: "Decoy".into(), change: "sink".into() },
        Ruling::Restore { piece: "Decoy".into(), place: "0101".into() },
        Ruling::Set { piece: "Decoy".into(), field: "colour".into(), value: Setting::Number(1) },
        Ruling::Add { unit: "Runner".into(), side: "green".into(), place: "0101".into() },
    ] {
        assert!(game.rule(ruling.clone()).is_err(), "{ruling:?}");
        assert_eq!(game.picture(), before);
    }
}
