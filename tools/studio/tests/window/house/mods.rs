//! The mod manager.

use super::{Modder, at_home, in_house, write_mod};
use crate::player::{Player, home, repository};
use egui::Key;

const PATCH: &str = "-- A first line.\nrequire('lib.units').patch('Rsvlt', { defense = 3 })";

#[test]
fn weaker_carriers_are_made_played_exported_and_installed_in_another_home() {
    let homes = [home(), home()];
    let zip = homes[0].path().join("for-a-friend.zip");
    let mut player = at_home(&homes[0]);
    player.click("New house rule");
    player.write("Soft carriers");
    player.press(Key::Enter);
    player.click("Show by side");
    player.click("nato");
    player.fill("Find a unit", "cv");
    player.click(&player.expect("Rsvlt, Defense: 9"));
    player.click("−1 down the column");
    player.expect("Inpdn, Defense: 7 (set by soft-carriers)");
    player.click("Share as one file…");
    player.enter("File name or path", zip.to_str().unwrap());
    player.click("Back to the scenario");
    player.click("Start");
    player.expect("Played with: Soft carriers");

    let mut friend = at_home(&homes[1]);
    friend.drop_file(&zip);
    friend.expect("Installed Soft carriers, and turned it on");
    friend.expect("Changes defense of Rsvlt from 9 to 8");
    assert!(!friend.sees("defense of Kiev"));
    friend.click("Back to the scenario");
    drop(friend);

    // The choice outlives the window.
    let mut friend = at_home(&homes[1]);
    friend.expect("With 1 mod");
    friend.click("Start");
    friend.expect("Played with: Soft carriers");
}

#[test]
fn a_file_that_is_no_zip_is_refused() {
    let home = home();
    let (mut player, zip) = (in_house(&home), home.path().join("notes.zip"));
    std::fs::write(&zip, "not a zip").unwrap();
    player.click("Install a zip…");
    player.enter("File name or path", zip.to_str().unwrap());
    player.expect("A mod or a scenario is a folder, or a zip of one");
    assert!(!home.path().join("mods").exists());
}

#[test]
fn a_conflict_names_both_mods_with_their_lines_and_can_be_settled() {
    let home = home();
    write_mod(&home, "a-glass-jaw", "", PATCH);
    let mut player = in_house(&home);
    player.click("Play with Tougher carriers");
    player.click("Play with a-glass-jaw");
    let conflict = player.expect("both replace defense of Rsvlt");
    assert!(
        conflict.contains("a-glass-jaw/init.lua:2") && conflict.contains("tougher-carriers/init.lua:"),
        "{conflict}"
    );
    player.click("Let a-glass-jaw overrule Tougher carriers");
    player.click("Tables");
    player.expect("Rsvlt, Defense: 3 (set by a-glass-jaw)");
}

#[test]
fn order_and_options_reach_a_running_game() {
    let home = home();
    let init = |letter: &str| {
        format!(
            "local option = require('lib.scenario').options.shout\n\
             require('lib.rules').wrap(require('fleet.combat.asw'), 'range', function(inner, piece)\n\
               return piece and inner(piece) or '{letter}' .. tostring(option)\nend)"
        )
    };
    write_mod(&home, "a-one", "options: [(id: \"shout\", title: \"Shout\")]", &init("A"));
    write_mod(&home, "a-two", "", &init("B").replace("require('lib.scenario').options.shout", "''"));
    let mut player = Player::with_submarines(&repository(), &home);
    let outermost = |player: &mut Player, answer: &str| {
        player.click("Scripts");
        player.enter("Console line", "require('fleet.combat.asw').range()");
        player.find(answer);
        player.click("Mods");
    };
    for label in ["House rules", "Play with a-one", "Play with a-two"] {
        player.click(label);
    }
    outermost(&mut player, "B");
    player.click("Load a-two earlier");
    outermost(&mut player, "Afalse");
    player.find("Shout").click_accesskit();
    player.settle();
    outermost(&mut player, "Atrue");
    // Its option goes with it.
    player.click("Play with a-one");
    assert!(!player.sees("until this is mended"));
}

#[test]
fn a_copy_of_a_stock_mod_takes_its_place_and_the_edits() {
    let home = home();
    let mut player = in_house(&home);
    player.click("Play with Tougher carriers");
    player.expect("Changes defense of Rsvlt from 9 to 10");
    player.click("Copy it to change it");
    player.click("Tables");
    player.enter("Rsvlt, Defense: 10 (set by tougher-carriers-my-version)", "9");
    player.expect("Rsvlt, Defense: 9 (set by tougher-carriers-my-version)");
}

#[test]
fn a_mod_that_cannot_be_read_is_mended_in_the_pane() {
    let home = home();
    write_mod(&home, "a-slip", "gamez: []", PATCH);
    let mut player = in_house(&home);
    player.expect("a-slip/package.ron:2");
    player.find("Show line 2 of package.ron").click_accesskit();
    player.settle();
    player.write("Package(format: 1, api: 1, id: \"a-slip\", kind: Mod, title: \"Mended\")");
    player.click("Save script");
    player.click("Mods");
    player.find("Play with Mended");
}
