//! Long runs of every stock scenario. They take many minutes, so they run only on request:
//!
//! `cargo test --release --no-default-features -p flagplot --test soak -- --ignored --nocapture`

use flagplot_core::content::{Selection, Sources};
use serde_json::Value;
use std::collections::BTreeSet;
use std::process::Command;

const PLAYERS: [&str; 2] = ["random", "captain"];

/// Runs a command that must succeed without a warning, and returns its JSON.
fn flagplot(arguments: &str) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flagplot"));
    command.current_dir(env!("CARGO_MANIFEST_DIR")).env("FLAGPLOT_HOME", env!("CARGO_TARGET_TMPDIR"));
    let output = command.args(arguments.split_whitespace()).arg("--json").output().unwrap();
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && complaints.is_empty(), "flagplot {arguments}\n{complaints}");
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Each scenario, how many games make a full run of it, and the flags for its options' other values.
fn scenarios() -> Vec<(String, usize, Vec<String>)> {
    let describe = |scenario: &Value| {
        let id = scenario["id"].as_str().unwrap().to_owned();
        let options = scenario["options"].as_array().unwrap();
        let flag = |id: &Value, value: &Value| format!(" --option {id}={value}").replace('"', "");
        let flags = options.iter().flat_map(|option| {
            let needs =
                options.iter().filter(|other| option["needs"].as_array().is_some_and(|ids| ids.contains(&other["id"])));
            let needs: String = needs.map(|need| flag(&need["id"], &need["values"][1])).collect();
            let others = option["values"].as_array().unwrap().iter().skip(1);
            others.map(move |value| needs.clone() + &flag(&option["id"], value))
        });
        let games = match &id {
            id if id.ends_with("advanced-game") => 10,
            id if id.starts_with("red-october/08") => 20,
            id if id.starts_with("7th-fleet") || ("2nd-fleet/06".."2nd-fleet/99").contains(&id.as_str()) => 100,
            _ => 200,
        };
        (id, games, flags.collect())
    };
    let only = std::env::var("SOAK_ONLY").unwrap_or_default();
    let list = flagplot("list");
    list["scenarios"].as_array().unwrap().iter().map(describe).filter(|(id, ..)| id.contains(&only)).collect()
}

/// Plays games that must all finish, and returns their digest.
fn sim(scenario: &str, games: usize, flags: &str) -> Value {
    let report = flagplot(&format!("sim {scenario} --games {games} {flags}"));
    assert_eq!(report["finished"], games, "{scenario} {flags}");
    let shown: String = flags.chars().take(60).collect();
    println!("{scenario} {shown}: {games} games, wins {}, mean score {}", report["wins"], report["mean_score"]);
    report["digest"].clone()
}

#[test]
#[ignore = "slow"]
fn without_options() {
    for (scenario, games, _) in scenarios() {
        PLAYERS.iter().for_each(|players| drop(sim(&scenario, games, &format!("--players {players}"))));
    }
}

#[test]
#[ignore = "slow"]
fn with_all_options() {
    for (scenario, games, flags) in scenarios().into_iter().filter(|(.., flags)| !flags.is_empty()) {
        for players in PLAYERS {
            sim(&scenario, games, &format!("--players {players} {}", flags.join(" ")));
        }
    }
}

#[test]
#[ignore = "slow"]
fn with_each_option_alone() {
    for (scenario, games, flags) in scenarios() {
        for (players, flag) in PLAYERS.iter().flat_map(|players| flags.iter().map(move |flag| (players, flag))) {
            sim(&scenario, games.div_ceil(100), &format!("--players {players} {flag}"));
        }
    }
}

#[test]
#[ignore = "slow"]
fn on_one_thread_and_on_three() {
    for (scenario, games, _) in scenarios() {
        for players in PLAYERS {
            let [one, three] =
                [1, 3].map(|jobs| sim(&scenario, games / 10, &format!("--players {players} --jobs {jobs}")));
            assert_eq!(one, three, "{scenario}, {players}");
        }
    }
}

/// Each mod alone and all that go together, on a scenario of each game and on any that a mod names.
#[test]
#[ignore = "slow"]
fn with_mods() {
    let library = Sources::folder(env!("CARGO_MANIFEST_DIR").as_ref()).read();
    let named = library.mods().flat_map(|one| one.manifest.scenarios.iter().map(String::as_str));
    for scenario in BTreeSet::from_iter(named.chain(["2nd-fleet/06", "7th-fleet/tsushima", "red-october/06"])) {
        let mut together = Selection::of(scenario);
        for id in library.mods_for_scenario(&library.scenario(scenario).unwrap()).iter().map(|one| &one.manifest.id) {
            sim(scenario, 50, &format!("--players random --mod {id}"));
            together.mods.push(id.clone());
            if let Err(problem) = library.bundle(&together) {
                assert!(problem.message.contains("conflicts with"), "{problem}");
                together.mods.pop();
            }
        }
        sim(scenario, 50, &format!("--players random --mod {}", together.mods.join(" --mod ")));
    }
}
