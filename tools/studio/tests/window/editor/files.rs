//! Copies, trial games, recovery, outside changes and export.

use super::{Author, SKIRMISH, read};
use crate::player::{Player, home, repository};
use flagplot_core::content::read_files;
use flagplot_studio::Start;
use flagplot_workshop::Draft;

#[test]
fn stock_is_edited_as_a_copy_which_home_then_lists() {
    let (home, stock) = (home(), repository().join("scenarios/2nd-fleet/01-standing-naval-force-atlantic"));
    let before = read(&stock);
    let player = Player::new(&repository(), &home, Start::Home, 1.0);
    let folder = home.path().join("scenarios/2nd-fleet/scenario-1-standing-naval-force-atlantic-copy");
    let mut author = Author { player, folder, home };
    author.click("Scenario 1: Standing Naval Force Atlantic");
    author.click("Edit a copy");
    author.click("Remove: At 2906");
    author.choose("File", "Home");
    author.click("Save and leave");
    assert_eq!(read(&author.folder).deployment.len(), before.deployment.len() - 1);
    assert_eq!(read(&stock), before);

    author.expect("YOUR SCENARIOS");
    author.click("Edit");
    author.expect("Saved");
    assert!(!author.sees("At 2906"));
}

#[test]
fn a_trial_game_plays_what_is_unsaved_and_coming_back_loses_nothing() {
    let mut author = Author::with_skirmish();
    author.drag_to("Knox at 2314", "2513");
    author.click("Play from here");
    author.click("To the chart");
    author.expect("Knox at 2513");
    author.click("Back to the editor");
    author.click("Playtest");
    author.expect("Run some games");
    author.click("Back to the editor");
    assert_eq!(author.text("scenario.ron"), SKIRMISH);
    assert!(!author.home.path().join("saves").exists(), "a trial is not a game to continue");
    author.expect("Knox at 2513");
    author.click("Undo");
    author.expect("Knox at 2314");
}

#[test]
fn unsaved_work_outlives_a_crash_unless_it_is_discarded() {
    let mut author = Author::with_skirmish();
    author.drag_to("Knox at 2314", "2513");
    // A second and a half.
    author.harness.run_steps(30);
    let again = Player::new(&repository(), &author.home, Start::Home, 1.0);
    std::mem::forget(std::mem::replace(&mut author.player, again));
    author.click("Recover Skirmish");
    author.expect("Knox at 2513");
    assert_eq!(author.text("scenario.ron"), SKIRMISH);

    author.choose("File", "Home");
    author.click("Discard them");
    author.expect("YOUR SCENARIOS");
    assert!(!author.sees("Recover"));
}

#[test]
fn a_file_broken_outside_is_shown_as_text_until_it_is_mended() {
    let mut author = Author::with_skirmish();
    let path = author.folder.join("scenario.ron");
    std::fs::write(&path, SKIRMISH.replace("turns:", "turms:")).unwrap();
    author.wait_for("did you mean 'turns'");
    std::fs::write(&path, SKIRMISH.replace("2314", "2513")).unwrap();
    author.wait_for("Knox at 2513");
}

#[test]
fn the_exported_zip_has_the_unsaved_work_and_the_mods_that_it_needs() {
    let mut author = Author::with_skirmish();
    author.click("Scenario");
    author.reach("Fog of war");
    author.choose("File", "Export as a zip…");
    author.press(egui::Key::Enter);
    let zip = author.home.path().join("exports/skirmish.zip");
    assert_eq!(read(&zip).needs, ["fog-of-war"]);
    let files = read_files(&zip).unwrap();
    assert!(files.contains_key("mods/fog-of-war/init.lua"), "{:?}", files.keys());
}

#[test]
fn looking_at_every_page_of_a_stock_scenario_changes_no_byte() {
    for id in ["2nd-fleet/03-north-cape-landing", "red-october/04-mag-to-norway"] {
        let (home, stock) = (home(), read_files(&repository().join("scenarios").join(id)).unwrap());
        let folder = home.path().join("mine");
        Draft::new(stock.clone(), &folder, home.path()).unwrap().save().unwrap();
        let player = Player::new(&repository(), &home, Start::Edit { path: folder.clone() }, 1.0);
        let mut author = Author { player, folder, home };
        let force = author.expect("Open: In ");
        author.reach(&force);
        for page in ["Scenario", "Map", "New units", "Special rules", "Victory"] {
            author.click(page);
        }
        if let Some(condition) = author.read("Open: ") {
            author.click(&condition);
        }
        author.saved();
        assert!(read_files(&author.folder).unwrap() == stock, "{id} has changed");
    }
}
