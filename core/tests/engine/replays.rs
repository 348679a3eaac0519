//! The timeline of a game, and branches from it.

use crate::fixture::*;
use flagplot_core::view::View;
use flagplot_core::{Eyes, Level, Replay, Ruling, log};

fn blue() -> Eyes {
    Eyes::Side("blue".into())
}

#[test]
fn each_moment_in_any_order_shows_what_the_player_saw_at_the_time() {
    let mut game = picket().game(&[]);
    let mut seen = Vec::new();
    loop {
        let view = View { decision: None, to_move: None, ..game.view("blue").unwrap() };
        seen.push((view, game.log("blue")));
        if game.play(Level::Captain).is_err() {
            break;
        }
    }
    let mut replay = Replay::open(game.saved()).unwrap();
    replay.look_through(blue()).unwrap();
    let count = replay.moments().len();
    assert!(count > 4 && seen.len() > count);
    for moment in (0..count).chain((0..count).rev()).chain([count - 1, 1, count - 2]) {
        replay.seek(moment).unwrap();
        let shown = (replay.view().unwrap(), replay.log());
        let first = seen.iter().find(|(_, log)| *log == shown.1);
        assert_eq!(Some(&shown), if moment + 1 == count { seen.last() } else { first }, "moment {moment}");
    }
}

#[test]
fn both_sides_are_shown_at_once_only_when_the_game_is_over() {
    let mut game = picket().game(&[]);
    game.run_into_the_gunboat();
    assert!(Replay::open(game.saved()).unwrap().look_through(Eyes::All).is_err());
    game.finish();
    let mut replay = Replay::open(game.saved()).unwrap();
    for (eyes, has_mine) in [(blue(), false), (Eyes::All, true)] {
        replay.look_through(eyes).unwrap();
        replay.seek(1).unwrap();
        assert_eq!(replay.view().unwrap().pieces.iter().any(|piece| piece.id == "Mine"), has_mine);
    }
}

#[test]
fn a_branch_keeps_the_past_plays_on_and_saves() {
    let content = picket();
    let mut game = content.game(&[]);
    game.run_into_the_gunboat();
    game.rule(Ruling::Move { piece: "Decoy".into(), place: "0503".into() }).unwrap();
    content.edit(INIT, "guns = 2", "guns = 1");
    game.reload(content.bundle(&[]).unwrap()).unwrap();
    game.finish();
    let count = Replay::open(game.saved()).unwrap().moments().len();
    for moment in 0..count {
        let mut replay = Replay::open(game.saved()).unwrap();
        replay.look_through(blue()).unwrap();
        replay.seek(moment).unwrap();
        let (past, is_end) = (replay.log(), replay.view().unwrap().result.is_some());
        let Ok(mut branch) = replay.branch() else {
            assert!(is_end);
            continue;
        };
        assert_eq!(branch.log("blue"), past);
        branch.assert_restorable();
        branch.play_out(|_| Level::Random).unwrap();
        branch.assert_restorable();
    }
}

#[test]
fn the_log_as_text_has_the_die_its_modifiers_and_the_cell() {
    let mut game = picket().game(&[]);
    game.run_into_the_gunboat();
    game.fix_dice(&[4]).unwrap();
    game.say(&[option("fire")]);
    let story = "Gunboat fires at Runner.\n  Die: 4 (typed in)\n  Table gunnery, row 4, column 2+: hit (estimated)\nRunner sinks.\n";
    let text = log::as_text(&game.log("blue"));
    assert!(text.ends_with(story), "{text}");
}
