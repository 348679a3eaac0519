//! The referee, and the players' own dice.

use crate::player::{Player, home, repository, scenario};
use egui::Key;

#[test]
fn the_referee_moves_an_enemy_ship_sinks_another_and_play_goes_on() {
    let home = home();
    let mut player = Player::with_submarines(&repository(), &home);
    player.click(&player.counter("La Jolla").unwrap());
    let place = player.lit_places().remove(0);
    let there = player.find(&format!("Place {place}")).rect().center();
    player.press(Key::Escape);

    player.game_menu("Referee");
    player.click(&player.counter("La Jolla").unwrap());
    player.click("Damage");
    player.expect("The referee changes");
    player.click_at(there, egui::Modifiers::NONE);
    assert_eq!(player.counter("La Jolla"), Some(format!("La Jolla at {place}")));
    player.click("Back to the game");
    player.expect("Choose a submarine");
    player.expect("Edited");
}

#[test]
fn each_die_is_asked_for_and_the_log_says_that_it_was_typed() {
    let home = home();
    let mut player = Player::new(&repository(), &home, scenario(2, &["nato"]), 1.0);
    player.click("To the chart");
    player.game_menu("Roll my own dice");
    player.click("Set up for me");
    while !player.sees("Roll a die of 0 to 9") {
        player.suggestion();
        player.press(Key::Enter);
    }
    while player.sees("Roll a die") {
        player.click("The die shows 7");
    }
    player.game_menu("Export the log…");
    player.name_file(&home.path().join("log.txt"));
    let text = std::fs::read_to_string(home.path().join("log.txt")).unwrap();
    let dice = Vec::from_iter(text.lines().filter(|line| line.contains("Die:")));
    assert!(!dice.is_empty() && dice.iter().all(|line| line.contains("Die: 7 (typed in)")), "{text}");
}
