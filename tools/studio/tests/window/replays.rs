//! The timeline, branches, and what goes into an after-action report.

use crate::player::{Player, home, repository};
use egui::{Key, Modifiers, ViewportCommand};
use flagplot_core::content::{Selection, Sources};
use flagplot_core::{Game, Level};
use flagplot_studio::Start;
use tempfile::TempDir;

fn finished(home: &TempDir) -> (Player, String) {
    let mut game =
        Game::new(Sources::folder(&repository()).read().bundle(&Selection::of("2nd-fleet/02")).unwrap(), 1).unwrap();
    let result = game.play_out(|_| Level::Captain).unwrap();
    let path = home.path().join("over.flagplot");
    game.save().write(&path).unwrap();
    (Player::new(&repository(), home, Start::Replay { path }, 1.0), result.level)
}

#[test]
fn a_finished_game_is_stepped_through_and_branched_from() {
    let home = home();
    let (mut player, result) = finished(&home);
    assert!(!player.sees(&result) && !player.sees("sets up La Jolla"));
    let timeline = player.find("Timeline").rect();
    player.click_at(timeline.right_center() - egui::vec2(1.0, 0.0), Modifiers::NONE);
    player.expect(&result);
    player.press(Key::Comma);
    assert!(!player.sees(&result));

    player.click("Whose view");
    player.click("Soviet view");
    player.click_at(timeline.center(), Modifiers::NONE);
    let turn = player.expect(" of 9");
    player.click("Play on from here");
    player.expect("This is a new game");
    assert!(player.sees(&turn) && !player.sees("The game is over") && !player.sees("Timeline"));
    assert_eq!(std::fs::read_dir(home.path().join("saves")).unwrap().count(), 1);
}

#[test]
fn the_log_and_the_chart_are_exported() {
    let home = home();
    let mut player = Player::with_submarines(&repository(), &home);
    player.game_menu("Export the log…");
    player.name_file(&home.path().join("report"));
    let text = std::fs::read_to_string(home.path().join("report.txt")).unwrap();
    assert!(
        text.starts_with("2nd Fleet  ·  Scenario 2: Sink the Boomers!  ·  Turn 1")
            && text.contains("Turn 1, AM. [3.0]"),
        "{text}"
    );

    // With no display, the test takes the screenshot that the window asks for.
    player.game_menu("Export the chart…");
    player.click("File name or path");
    let chart = player.find("Chart").rect();
    player.find("Save").click_accesskit();
    player.wait_until(|player| {
        let commands = player.harness.output().viewport_output.values().flat_map(|output| &output.commands);
        let screen = || egui::ColorImage::filled([1280, 800], egui::Color32::RED).into();
        let wanted =
            commands.filter_map(|one| if let ViewportCommand::Screenshot(taken) = one { Some(taken) } else { None });
        wanted.inspect(|taken| (*taken).clone().complete(screen())).count() > 0
    });
    player.settle();
    let picture = image::open(&player.expect("Wrote ")["Wrote ".len()..]).unwrap();
    assert!(
        (picture.width() as f32 - chart.width()).abs() <= 1.0
            && (picture.height() as f32 - chart.height()).abs() <= 1.0
    );
}

#[test]
fn a_window_that_is_killed_has_saved_its_last_move() {
    let home = home();
    let mut player = Player::with_submarines(&repository(), &home);
    player.click(&player.counter("La Jolla").unwrap());
    let place = player.lit_places().remove(0);
    player.click(&format!("Place {place}"));
    // Nothing that runs on the way out gets to run.
    std::mem::forget(player);

    let mut player = Player::new(&repository(), &home, Start::Home, 1.0);
    player.click("Continue");
    player.press(Key::F);
    assert_eq!(player.counter("La Jolla"), Some(format!("La Jolla at {place}")));
}
