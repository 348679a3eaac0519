//! Saves load, replay and outlast the rules; a bad one is an error, never a crash.

use crate::fixture::*;
use flagplot_core::{Game, Level, Problem, Save, Seat, Undo};
use serde_json::{Value, json};
use std::path::Path;

fn mid_combat() -> Game {
    let mut game = picket().game(&[]);
    game.run_into_the_gunboat();
    game
}

fn read(save: &Value) -> Result<Save, Problem> {
    Save::from_bytes(save.to_string().as_bytes())
}

#[test]
fn save_load_replay_and_undo_agree_at_scattered_points() {
    let mut game = picket().game(&[]);
    for seed in 0..12 {
        let level = Level::ALL[seed as usize % 2];
        game.restart(seed).unwrap();
        let mut copies = Vec::new();
        for count in seed.. {
            let Some(side) = game.to_move().map(String::from) else { break };
            let before = game.picture();
            game.play(level).unwrap();
            if count % 7 == 0 {
                game.assert_restorable();
                let mut copy = Game::load(game.saved()).unwrap();
                copy.undo(&side, Undo::Free).unwrap();
                assert_eq!(copy.picture(), before);
                copies.push(copy);
            }
        }
        game.assert_restorable();
        for mut copy in copies {
            copy.play_out(|_| level).unwrap();
            assert_eq!(copy.picture(), game.picture());
        }
    }
}

#[test]
fn a_save_keeps_the_seats_and_the_fixed_dice() {
    let (mut game, folder) = (mid_combat(), picket());
    game.set_seat("red", Seat::Computer(Level::Random));
    game.fix_dice(&[6]).unwrap();
    game.save().write(&folder.path("saves/one.flagplot")).unwrap();
    let save = Save::read(&folder.path("saves/one.flagplot")).unwrap();
    assert_eq!(save.title(), "The strait");
    let mut game = Game::load(save).unwrap();
    assert_eq!([game.seat("blue"), game.seat("red")], [Seat::Human, Seat::Computer(Level::Random)]);
    game.say(&[option("fire")]);
    assert_eq!(game.last_event("shot").roll.unwrap().natural, 6);
}

/// Each file in `tests/saves` was written in its format as Red was asked whether to fire. Never rewrite one.
#[test]
fn a_save_of_every_format_loads_matches_its_digest_and_plays_on() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves");
    for format in 1..=json!(mid_combat().save())["format"].as_u64().unwrap() {
        let save = Save::read(&folder.join(format!("format-{format}.flagplot"))).unwrap();
        let mut game = Game::load(save.clone()).unwrap();
        assert_eq!(game.digest(), json!(save)["digest"]);
        assert_eq!(game.decision().kind, "fire");
        assert_eq!(game.finish(), Game::replay(save).unwrap().finish());
    }
}

#[test]
fn a_newer_format_is_refused_naming_both_versions() {
    let message =
        read(&json!({"format": 7, "kind": "save", "engine": "3.2.1", "all": "different"})).unwrap_err().message;
    assert!(message.contains("format 7, from Flagplot 3.2.1") && message.contains("up to format 1"), "{message}");
}

#[test]
fn a_save_opens_unchanged_after_the_stock_rules_change() {
    let content = picket();
    let mut game = content.game(&[]);
    game.run_into_the_gunboat();
    let save = game.saved();
    content.edit(INIT, "move = 3,", "move = 1,");
    let mut loaded = Game::load(save).unwrap();
    assert_eq!(loaded.picture(), game.picture());
    assert_eq!(loaded.finish(), game.finish());
}

#[test]
fn a_cut_or_corrupted_file_is_reported_as_damaged() {
    let bytes = mid_combat().save().to_bytes();
    // A gzip header's first ten bytes hold a time and other fields that nothing checks.
    for at in (10..bytes.len()).step_by(97) {
        let mut flipped = bytes.clone();
        flipped[at] ^= 0x55;
        for bad in [&bytes[..at], &flipped, b"", b"[]"] {
            assert!(Save::from_bytes(bad).unwrap_err().message.contains("damaged"));
        }
    }
}

#[test]
fn replay_catches_an_altered_position_roll_or_answer() {
    let mut game = mid_combat();
    game.say(&[option("fire"), option("done")]);
    let honest = json!(game.save());
    let history = honest["history"].as_array().unwrap();
    let roll = history.iter().position(|record| record.get("roll").is_some()).unwrap();
    let alterations = [
        ("/state/pieces/0/at".into(), json!("0601")),
        ("/state/answered/0".into(), json!(99)),
        (format!("/history/{roll}/roll"), json!(history[roll]["roll"].as_i64().unwrap() % 6 + 1)),
        ("/history/4/answer/answer/path".into(), json!(["0802"])),
        ("/digest".into(), json!("0")),
    ];
    for (pointer, value) in alterations {
        let mut altered = honest.clone();
        *altered.pointer_mut(&pointer).unwrap() = value;
        assert!(Game::replay(read(&altered).unwrap()).is_err(), "{pointer}");
    }
}

/// The pointer to each value, but only within the first and last item of a list.
fn pointers(value: &Value, at: String, found: &mut Vec<String>) {
    match value {
        Value::Object(map) => map.iter().for_each(|(key, inner)| {
            pointers(inner, format!("{at}/{}", key.replace('/', "~1")), found);
        }),
        Value::Array(items) => (items.iter().enumerate())
            .filter(|(index, _)| [0, items.len() - 1].contains(index))
            .for_each(|(index, inner)| pointers(inner, format!("{at}/{index}"), found)),
        _ => {}
    }
    found.push(at);
}

#[test]
fn a_tampered_save_is_refused_or_plays_but_never_panics_or_hangs_in_limbo() {
    let (honest, mut all) = (json!(mid_combat().save()), Vec::new());
    pointers(&honest, String::new(), &mut all);
    let mut refused = 0;
    for pointer in &all {
        let values = match honest.pointer(pointer).unwrap() {
            Value::Number(_) => vec![json!(200), json!(u32::MAX), json!(u64::MAX)],
            Value::String(_) => vec![json!("é")],
            Value::Array(_) => vec![json!([])],
            _ => vec![Value::Null, json!({"piece": 99}), json!("idle")],
        };
        for value in values {
            let mut save = honest.clone();
            *save.pointer_mut(pointer).unwrap() = value;
            let Ok(mut game) = read(&save).and_then(Game::load) else {
                refused += 1;
                continue;
            };
            assert!(game.to_move().is_some() || game.result().is_some(), "{pointer}");
            let _ = (game.view("blue"), game.log("red"), game.odds(&option("fire")));
            let _ = (game.play_out(|_| Level::Captain), game.undo("blue", Undo::Free), game.save());
        }
    }
    assert!(refused > 100, "only {refused} were refused");
}

#[test]
fn a_zip_a_huge_file_and_deep_nesting_are_each_named() {
    assert!(Save::from_bytes(b"PK\x03\x04").unwrap_err().message.contains("a zip, not a save"));
    let deep = format!(
        r#"{{"format": 1, "kind": "save", "engine": "", "history": [{{"answer": {{"memory": {}"#,
        "[".repeat(100_000)
    );
    assert!(Save::from_bytes(deep.as_bytes()).unwrap_err().message.contains("damaged"));
    let folder = picket();
    std::fs::File::create(folder.path("huge")).unwrap().set_len((256 << 20) + 1).unwrap();
    assert!(Save::read(&folder.path("huge")).unwrap_err().message.contains("over 256 MB"));
}
