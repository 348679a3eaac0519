//! The guided games and the rules reference.

use crate::player::{Player, home, repository};
use egui::Key;
use flagplot_studio::Start;

#[test]
fn a_new_user_who_presses_start_is_taught_from_the_first_decision() {
    for (game, first_lesson) in
        [("2nd Fleet", "The chart and the counters"), ("The Hunt for Red October", "Read the rule")]
    {
        let home = home();
        let mut player = Player::new(&repository(), &home, Start::Home, 1.0);
        player.click(game);
        player.click("Start");
        player.click("To the chart");
        player.expect(first_lesson);
        player.click("Read the rule");
        player.expect("Rules reference");
        assert!(!player.sees("has no page"));
    }
}

#[test]
fn a_rule_number_leads_to_its_page_and_the_reference_can_be_searched() {
    let home = home();
    let mut player = Player::with_submarines(&repository(), &home);
    player.click("Look up 4.3");
    assert_eq!(
        player.words().iter().filter(|words| words.starts_with("4.3 ")).count(),
        2,
        "in the contents, and on the page"
    );
    player.click("Find in the rules");
    player.find("Find in the rules").type_text("sosus");
    player.settle();
    player.click(&player.expect("19.0 "));
    assert!(!player.sees("6.0 "));
    player.click("Back");
    player.expect("4.3 ");
    player.click("Close window");
    player.press(Key::F1);
    player.expect("Rules reference");
}
