//! Two players, each at a window with a home of its own.

use crate::player::{Player, home, repository};
use egui::Key;
use flagplot_core::TurnFile;
use flagplot_studio::Start;
use std::path::{Path, PathBuf};

/// Takes the admiral's advice until the turn can be sent, and sends it.
fn send(player: &mut Player, folder: &Path, number: u32) -> PathBuf {
    while !player.sees("Send the turn…") {
        if player.sees("Set up for me") {
            player.click("Set up for me");
        } else {
            player.suggestion();
            player.press(Key::Enter);
        }
    }
    player.click("Send the turn…");
    player.click("Message");
    player.find("Message").type_text("Good hunting");
    let file = folder.join(format!("{number}.flagturn"));
    player.name_file(&file);
    player.expect("Waiting for the");
    file
}

#[test]
fn a_game_is_started_from_home_and_turns_pass_both_ways() {
    let (post, homes) = (tempfile::tempdir().unwrap(), [home(), home()]);
    let [mut nato, mut soviet] = [0, 1].map(|index| Player::new(&repository(), &homes[index], Start::Home, 1.0));
    nato.click("Choose Scenario 2: Sink the Boomers!");
    nato.click("Who plays Soviet");
    nato.click("A friend, by mail");
    nato.click("Start");
    nato.click("To the chart");
    let first = send(&mut nato, post.path(), 1);

    soviet.click("Open a turn…");
    soviet.name_file(&first);
    soviet.click("To the chart");
    soviet.expect("A turn from the NATO player");
    soviet.expect("Good hunting");
    soviet.click("Watch what happened");
    assert!(!soviet.sees("On to my turn"), "it ends by itself");
    let second = send(&mut soviet, post.path(), 2);

    let mut altered = serde_json::json!(TurnFile::read(&second).unwrap());
    altered["seed"] = 1.into();
    std::fs::write(post.path().join("altered.flagturn"), altered.to_string()).unwrap();
    nato.click("Open their reply…");
    nato.name_file(&post.path().join("altered.flagturn"));
    nato.expect("its dice have been changed");
    nato.click("Close");
    nato.expect("by mail: sent");
    nato.click("Open a turn…");
    nato.name_file(&second);
    nato.click("Skip to my turn");
    nato.expect("Suggest");
    nato.game_menu("Referee");
    assert!(!nato.sees("Play has stopped for the referee"));

    let elsewhere = home();
    let mut stranger = Player::new(&repository(), &elsewhere, Start::Turn { path: second, trusted: false }, 1.0);
    stranger.expect("of which you have no copy here");
    stranger.click("Play on with it");
    stranger.expect("A turn from the Soviet player");
}
