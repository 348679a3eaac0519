//! Files past the stated limits get a quick refusal that names the limit.

use crate::fixture::*;
use flagplot_core::content::Item;
use flagplot_core::{Game, Save};
use serde_json::json;

fn package(id: &str, more: &str) -> String {
    format!(r#"Package(format: 1, api: 1, id: "{id}", kind: Mod, title: "A mod", games: ["picket"], {more})"#)
}

#[test]
fn a_game_has_no_more_packages_than_its_save_could_hold() {
    let content = picket();
    for link in 0..200 {
        let needs = if link == 0 { String::new() } else { format!(r#"needs: ["m{}"]"#, link - 1) };
        content.write(&format!("mods/m{link}/package.ron"), package(&format!("m{link}"), &needs));
        content.write(&format!("mods/m{link}/init.lua"), "");
    }
    assert_eq!(content.bundle(&["m198"]).unwrap().packages().len(), 200);
    assert!(content.bundle(&["m199"]).unwrap_err().message.contains("at most 200 packages"));
}

#[test]
fn a_file_that_lies_too_deep_is_refused_and_not_left_out() {
    let content = picket();
    content.add_mod("deep", "");
    content.write(&format!("mods/deep/{}rule.lua", "a/".repeat(33)), "");
    assert!(Item::read(&content.path("mods/deep")).err().unwrap().message.contains("over 32 deep"));
}

#[test]
fn only_the_format_field_gives_a_files_format() {
    let content = picket();
    content.add_mod("house", "");
    let read = |text: String| {
        content.write("mods/house/package.ron", text);
        Item::read(&content.path("mods/house")).err().map(|problem| problem.message)
    };
    assert_eq!(read(format!("// format: 2, one day\n{}", package("house", ""))), None);
    for newer in ["Package(format : 2, novelty: Some([1]))", r#"(title: "format: 1,", novelty: New(1), format: 2)"#] {
        assert_eq!(read(newer.into()).unwrap(), "this is format 2; this Flagplot reads up to 1");
    }
}

#[test]
fn a_history_of_over_a_million_entries_is_refused() {
    let save = json!(modded("").unwrap().save()).to_string();
    let flooded =
        save.replacen(r#""history":["#, &format!(r#""history":[{}"reveal""#, r#""reveal","#.repeat(1_000_000)), 1);
    assert!(Save::from_bytes(flooded.as_bytes()).unwrap_err().message.contains("over 1000000 moves"));
}

#[test]
fn a_repeated_blank_does_not_multiply_a_line_of_the_log() {
    let mut game = modded("").unwrap();
    game.deploy();
    game.say(&[pieces(&["Runner"]), path(&["0202"]), option("done")]);
    let mut save = json!(game.save());
    let event =
        save["log"].as_array_mut().unwrap().iter_mut().find(|event| event["blanks"]["runner"].is_array()).unwrap();
    event["blanks"]["runner"][0]["word"] = json!("x".repeat(10_000));
    event["entry"]["text"] = json!("{runner}".repeat(1000));
    let log = Game::load(Save::from_bytes(save.to_string().as_bytes()).unwrap()).unwrap().log("blue");
    assert!((10_000..100_000).contains(&log.iter().map(|entry| entry.text.len()).max().unwrap()));
}

#[test]
fn a_rating_is_below_zero_only_where_its_column_allows() {
    assert!(modded("units.patch('Runner', { move = -1 })").err().unwrap().message.contains("cannot be below 0"));
    let luck = "units.declare({ ratings = { { id = 'luck', name = 'Luck', signed = true } } })";
    modded(&format!("{luck} units.patch('Runner', {{ luck = -1 }})")).unwrap();
}

#[test]
fn a_rating_keeps_to_the_values_of_its_column() {
    let steps = "units.declare({ ratings = { { id = 'steps', name = 'Steps', values = { 1, 2 } } } })";
    modded(&format!("{steps} units.patch('Runner', {{ steps = 2 }})")).unwrap();
    let refusal = modded(&format!("{steps} units.patch('Runner', {{ steps = 0 }})")).err().unwrap();
    assert!(refusal.message.contains("steps of Runner is 0; write 1 or 2"), "{refusal}");
}

#[test]
fn a_problem_does_not_pass_on_a_terminals_escapes() {
    assert_eq!(flagplot_core::Problem::new("a\u{1b}[2Jb").hint("c").to_string(), "a [2Jb\n    hint: c");
}
