//! Spaces, backs and boxes, in The Hunt for Red October.

use crate::player::{Did, Player, home, repository, start};
use egui::{Key, Modifiers, Pos2};
use flagplot_core::Seat;
use flagplot_core::content::{Selection, Sources};
use flagplot_studio::Start;

const THE_HUNT: &str = "red-october/02";

/// Sets up by hand and plays to the result. Returns what was done.
fn play_the_hunt(side: &str) -> Vec<Did> {
    let home = home();
    let mut player = Player::new(&repository(), &home, start(THE_HUNT, &[side]), 1.0);
    player.click("To the chart");
    let mut done = Vec::new();
    while !player.sees("Back to the scenarios") {
        assert!(done.len() < 500, "the game does not end: {:#?}", player.words());
        let suggestion = player.suggestion();
        done.push(player.follow(&suggestion));
    }
    player.expect("The game is over");
    done
}

#[test]
fn red_october_is_sailed_to_the_end_of_the_hunt_by_clicking() {
    assert!(play_the_hunt("nato").contains(&Did::Move));
}

#[test]
fn red_october_is_hunted_to_the_end_by_clicking() {
    let done = play_the_hunt("soviet");
    assert!(done.contains(&Did::Select) && done.contains(&Did::Move), "{done:?}");
}

#[test]
fn a_click_in_the_arm_of_a_concave_space_is_in_it_and_one_in_its_bay_is_not() {
    let board = Sources::folder(&repository()).read().bundle(&Selection::of(THE_HUNT)).unwrap().board().unwrap();
    let sea = board.place("white-sea").unwrap();
    let centre = |id| Pos2::from(board.centre(board.place(id).unwrap()));
    let well_within = |point: Pos2, id| {
        let around = [(0.1, 0.1), (0.1, -0.1), (-0.1, 0.1), (-0.1, -0.1)];
        around.iter().all(|(x, y)| board.place_at([point.x + x, point.y + y]) == board.place(id))
    };
    // Two arms of the White Sea, with the Kola peninsula between them.
    let grid = (-40..40).flat_map(|x| (-40..40).map(move |y| egui::vec2(x as f32, y as f32) / 8.0));
    let water: Vec<_> =
        grid.map(|step| centre("white-sea") + step).filter(|at| well_within(*at, "white-sea")).collect();
    let mut pairs = water.iter().flat_map(|a| water.iter().map(|b| (*a, a.lerp(*b, 0.5))));
    let (arm, bay) = pairs.find(|(_, between)| well_within(*between, "kola")).unwrap();

    let home = home();
    let mut player = Player::new(&repository(), &home, start(THE_HUNT, &["nato"]), 1.0);
    player.click("To the chart");
    let [here, there] = ["Place White Sea", "Place North Cape"].map(|label| player.find(label).rect().center());
    let scale = here.distance(there) / centre("white-sea").distance(centre("north-cape"));
    let on_screen = |point: Pos2| here + (point - Pos2::from(board.centre(sea))) * scale;
    player.click_at(on_screen(bay), Modifiers::NONE);
    player.expect("Set up Red October");
    player.click_at(on_screen(arm), Modifiers::NONE);
    player.expect("Red October at White Sea");
    assert!(!player.sees("white-sea"), "{:#?}", player.words());
}

#[test]
fn a_ship_is_moved_to_another_box_and_a_formation_against_the_rules_is_not_taken() {
    let home = home();
    let mut player = Player::new(&repository(), &home, start("red-october/04", &["nato"]), 1.0);
    player.click("To the chart");
    player.play_until(|player, _| player.sees("Arrange your ships"));
    player.click("All here: Task Force Alpha: centre");
    player.press(Key::Enter);
    player.expect("Arrange your ships");

    player.press(Key::Escape);
    let box_of_saipan = |player: &Player| {
        let top = player.in_tray("Saipan").unwrap().rect().top();
        let mut boxes = player.listed("All here: ").into_iter();
        boxes.rfind(|name| player.find(&format!("All here: {name}")).rect().top() < top).unwrap()
    };
    assert_eq!(box_of_saipan(&player), "Task Force Alpha: centre");
    player.click_at(player.in_tray("Saipan").unwrap().rect().center(), Modifiers::NONE);
    player.click("Put here: Task Force Alpha: ASW screen");
    assert_eq!(box_of_saipan(&player), "Task Force Alpha: ASW screen");
}

#[test]
fn the_battle_board_comes_forward_for_a_battle_and_then_gives_way() {
    let home = home();
    let mut player = Player::under_way(&repository(), &home, start("red-october/01", &["nato"]));
    assert!(!player.sees("Reading a piece"));
    player.play_until(|player, _| player.sees("give your pieces their targets"));
    player.expect("Battle board");
    player.play_until(|player, _| player.sees("Choose ships to move") || player.sees("Choose a space to search"));
    assert!(!player.sees("Reading a piece"));
}

#[test]
fn hot_seat_hides_each_side_from_the_other() {
    let home = home();
    let mut player = Player::new(&repository(), &home, start("red-october/01", &["nato", "soviet"]), 1.0);
    player.click("To the chart");
    if player.sees("Show the Soviet chart") {
        player.click("Show the Soviet chart");
    }
    player.click("Set up for me");
    assert!(!player.sees("Alfa") && !player.sees("Suggest"), "{:#?}", player.words());
    player.click("Show the NATO chart");
    player.press(Key::F);
    player.expect("Soviet submarine at ");
    assert!(!player.sees("Alfa"), "{:#?}", player.words());
}

#[test]
fn a_search_shows_its_odds_and_the_contact_is_picked_from_among_backs() {
    let home = home();
    let mut player = Player::under_way(&repository(), &home, start("red-october/01", &["nato"]));
    player.click("Orders");
    player.find("Which contact you have found").scroll_to_me();
    player.harness.run_steps(12);
    player.click("Which contact you have found");
    player.click("Ask me");
    let search = player.play_until(|_, suggestion| suggestion.starts_with("Search "));
    player.press(Key::Escape);
    player.hover(&search);
    let odds = player.find(&player.expect("% detected")).rect();
    assert!(odds.width() > odds.height(), "the odds are written across the tooltip, not down it");

    player.play_until(|player, _| player.sees("Point at the"));
    player.press(Key::Escape);
    player.click("Log");
    let detected = |player: &Player| player.listed("The NATO side detects").len();
    let before = detected(&player);
    player.click_at(player.in_tray("Soviet submarine").unwrap().rect().center(), Modifiers::NONE);
    assert!(detected(&player) > before, "{:#?}", player.words());
}

#[test]
fn in_hot_seat_a_standing_order_does_not_tell_whether_red_october_can_search() {
    // Some games end before she has twice had nothing to search for.
    assert!((2..8).any(is_called_despite_a_standing_order), "NATO was never called again");
}

fn is_called_despite_a_standing_order(seed: u64) -> bool {
    let (home, seats) = (home(), ["nato", "soviet"].map(|side| (side.into(), Seat::Human)).into());
    let start = Start::Scenario { selection: Selection::of(THE_HUNT), seed: Some(seed), seats };
    let mut player = Player::new(&repository(), &home, start, 1.0);
    player.click("To the chart");
    let mut ordered = false;
    for _ in 0..200 {
        if let Some(button) = player.read("Show the ") {
            player.click(&button);
        }
        if player.sees("Red October has no search to make") {
            if std::mem::replace(&mut ordered, true) {
                return true;
            }
            player.click("Options");
            let routine = player.expect("Ask if");
            player.click(&routine);
        } else if player.sees("The game is over") {
            break;
        } else {
            player.suggestion();
            player.press(Key::Enter);
        }
    }
    false
}

#[test]
fn in_hot_seat_the_hunters_do_not_inherit_the_view_of_red_october() {
    let hunters_chart = |zoomed: bool| {
        let home = home();
        let mut player = Player::new(&repository(), &home, start(THE_HUNT, &["nato", "soviet"]), 1.0);
        player.click("To the chart");
        let mut sailed = false;
        for _ in 0..60 {
            if let Some(button) = player.read("Show the ") {
                player.click(&button);
                if sailed && button.contains("Soviet") {
                    let counters = player.words().into_iter().filter(|words| words.ends_with(" at Severomorsk"));
                    return (player.words(), counters.map(|label| player.find(&label).rect()).collect::<Vec<_>>());
                }
            }
            if player.sees("Set up for me") {
                player.click("Set up for me");
                continue;
            }
            let suggestion = player.suggestion();
            if player.counter("Red October").is_some() && suggestion.starts_with("Move to") {
                sailed = true;
                (0..if zoomed { 3 } else { 0 }).for_each(|_| player.click("Zoom in"));
            }
            player.press(Key::Enter);
        }
        panic!("Red October never sailed: {:#?}", player.words());
    };
    assert_eq!(hunters_chart(true), hunters_chart(false));
}
