//! What a user stored with the first version of each format opens and plays on. Never regenerate `tests/formats/1`.

use crate::fixture::*;
use serde_json::{Value, json};
use std::path::Path;

fn stored() -> Content {
    Content::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1"))
}

/// What was noted of a game when its file was written.
fn noted(files: &Content, name: &str) -> Value {
    let notes: Value = serde_json::from_slice(&std::fs::read(files.path("as-written.json")).unwrap()).unwrap();
    notes[name].clone()
}

#[test]
fn a_save_opens_in_the_middle_of_its_combat_and_plays_to_the_end() {
    let files = stored();
    for save in ["2nd-fleet.flagplot", "red-october.flagplot"] {
        let noted = noted(&files, save);
        assert_eq!(files.run(&format!("replay {save} --json")).json()["digest"], noted["digest"]);
        let ask = |flags| files.feed(&format!("drive {save} {flags}"), br#"{"command": "decision"}"#).json();
        assert_eq!(ask("")["decision"]["prompt"], noted["prompt"]);
        assert!(ask("--players captain")["result"]["level"].is_string());
    }
}

#[test]
fn a_game_by_mail_takes_its_reply_and_is_answered() {
    let files = stored();
    let status = files.run("mail receive reply.flagturn --json").json();
    assert_eq!((&status["files"], &status["to_move"]), (&json!(4), &json!("nato")));
    assert_eq!(status["message"], "Your move, Admiral.");
    let save = Path::new(status["save"].as_str().unwrap()).file_name().unwrap().display();
    assert_eq!(files.run(&format!("mail send home/saves/{save} --player captain --json")).json()["files"], 5);
}

#[test]
fn a_turn_file_stands_in_for_a_lost_copy() {
    let files = stored();
    std::fs::remove_dir_all(files.path("home/saves")).unwrap();
    assert_eq!(files.run("mail receive reply.flagturn --accept --json").json()["to_move"], "nato");
}

#[test]
fn a_mod_passes_its_own_tests_and_plays_in_a_stock_scenario() {
    let files = stored();
    assert!(files.run("test mods/night-repairs").ok().ends_with(" 0 failed\n"));
    assert_eq!(files.run("sim 2nd-fleet/02 --mod night-repairs --json").json()["finished"], 1);
}

#[test]
fn a_scenario_on_its_own_map_has_no_problems_and_plays_from_its_folder_and_its_zip() {
    let files = stored();
    files.run("check scenarios/2nd-fleet/falklands").ok();
    let [folder, zip] =
        ["2nd-fleet/falklands", "falklands.zip"].map(|scenario| files.run(&format!("sim {scenario} --json")).json());
    assert_eq!((&folder["finished"], &folder["digest"]), (&json!(1), &zip["digest"]));
}
