//! The Advanced Game's books, as the window keeps them.

use crate::player::{Player, home, repository};
use egui::Key;
use flagplot_core::content::{Selection, Sources};
use flagplot_core::{Answer, Game, Level, Seat};
use flagplot_studio::Start;
use tempfile::TempDir;

/// A game between captains, taken over by a person at the first decision of a kind that is not best passed over.
fn taken_over(home: &TempDir, scenario: &str, options: &[(&str, &str)], kind: &str) -> Player {
    let options = options.iter().map(|(id, value)| (id.to_string(), value.to_string())).collect();
    let bundle = Sources::folder(&repository()).read().bundle(&Selection { options, ..Selection::of(scenario) });
    let mut game = Game::new(bundle.unwrap(), 1).unwrap();
    loop {
        let side = game.to_move().unwrap_or_else(|| panic!("no '{kind}' came up")).to_owned();
        let decision = game.view(&side).unwrap().decision.unwrap();
        if decision.kind == kind && decision.suggested != Answer::Option("none".into()) {
            game.set_seat(&side, Seat::Human);
            game.set_standing_order(&side, kind, "ask").ok();
            break;
        }
        game.set_seat(&side, Seat::Computer(Level::Captain));
        game.play(Level::Captain).unwrap();
    }
    let path = home.path().join("game.flagplot");
    game.save().write(&path).unwrap();
    Player::new(&repository(), home, Start::Save { path, seats: [].into() }, 1.0)
}

#[test]
fn the_campaign_has_its_tracks_its_roster_and_its_overlays() {
    let home = home();
    let options = [("season", "january-february"), ("logistics", "true"), ("strategy", "unrestricted")];
    let mut player = taken_over(&home, "2nd-fleet/10", &options, "segment");
    player.click("Displays");
    for words in ["armistice", "strategy", "reinforcements", "ground forces", "logistics roster"] {
        assert!(
            player.words().iter().any(|said| said.to_lowercase().contains(words)),
            "{words}: {:#?}",
            player.words()
        );
    }
    player.click("Overlays");
    for overlay in ["SOSUS", "Bases open to invasion", "Darkness"] {
        player.expect(overlay);
    }
}

#[test]
fn what_is_due_for_replenishment_takes_one_key() {
    let home = home();
    let mut player = taken_over(&home, "2nd-fleet/10", &[("logistics", "true")], "replenish");
    player.expect("Choose the units that replenish");
    assert!(!player.sees(" replenishes "));
    player.press(Key::Enter);
    player.expect(" replenishes ");
}
